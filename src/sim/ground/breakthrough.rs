//! A face breaking into a tunnel, and dealing with what stops work there.

use super::roll_stages;
use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Condition, Omen};
use crate::sim::{
    Account, Closed, Event, Job, Matter, Meetings, MineId, Quote, Refusal, Sim, Stocking, Tunnel,
    TunnelId, View, luck,
};

impl View<'_> {
    pub(in crate::sim) fn check_wall(self, id: TunnelId) -> Result<Quote, Refusal> {
        self.check_held(&self.domain[self.domain[id].mine])?;
        if self.domain[id].walled {
            Err(Refusal::Walled(id))
        } else {
            Ok(Quote::costing(self.rules.tunnels.wall))
        }
    }

    pub(in crate::sim) fn check_champions(self, id: TunnelId) -> Result<Quote, Refusal> {
        self.check_way_to(id)?;
        self.domain[id].horror_at().ok_or(Refusal::NoHorror(id))?;
        match self.realm.settings.encounters {
            Meetings::Play => Ok(Quote::costing(self.rules.play.champions)),
            _ => Err(Refusal::HouseRuleOff(
                "encounters=play; without it, the judge rules on horrors",
            )),
        }
    }
}

impl Sim<'_> {
    pub fn is_breakthrough(&mut self, luck: Subject) -> bool {
        let one_in = self.realm.settings.breakthroughs;
        one_in > 0 && self.dice.roll(luck.throw(Purpose::Breakthrough), Dice::d(one_in as u16)) == 1
    }

    pub fn break_through(&mut self, mine: MineId, face: usize, luck: Subject) {
        let rules = &self.rules.tunnels;
        let at = &self.domain[mine].faces[face];
        let steps_down = (at.depth().0 / rules.depth_step.0).min(1000) as i32;
        let hex = self.domain[mine].hex;
        let modifier_for = |omen: Omen| match omen {
            Omen::Plain => 0,
            Omen::Cursed => rules.cursed,
            Omen::Blessed => rules.blessed,
        };
        let omen = modifier_for(self.realm[hex].omen);
        let veiled = self.world.secret_omen(hex).map_or(0, |secret| modifier_for(secret) - omen);
        let tunnel = Tunnel {
            id: TunnelId(0),
            mine,
            face,
            at: at.length(),
            depth: at.depth(),
            luck: luck::tunnel(luck),
            modifier: omen + rules.depth_modifier * steps_down,
            after: None,
            stages: Vec::new(),
            destination: None,
            alike_before: 0,
            walled: false,
            assaults: 0,
            stocking: Stocking::default(),
        };
        self.open_tunnel(tunnel, veiled);
    }

    /// Gives a tunnel its id and its first stage, which the players see at once.
    pub fn open_tunnel(&mut self, tunnel: Tunnel, veiled: i32) {
        let id = TunnelId(self.domain.underground.tunnels.len());
        if veiled != 0 {
            self.behind().veiled.push((id, veiled));
        }
        let modifier = tunnel.modifier + veiled;
        let stages = roll_stages(&self.rules.tunnels, self.dice, tunnel.luck, 0..1, modifier);
        let stage = stages[0];
        self.domain.underground.tunnels.push_back(Tunnel { id, stages, ..tunnel });
        self.check_for_water(id);
        self.log(Event::BrokeThrough { tunnel: id, stage });
        self.log_secret(Event::TunnelRolled { tunnel: id });
        self.post_tunnel(id);
        self.bar_face(id);
    }

    /// Puts a tunnel in the inbox as it now stands.
    pub fn post_tunnel(&mut self, id: TunnelId) {
        self.withdraw_tunnel(id);
        if self.domain[id].horror_at().is_some() {
            let play = self.realm.settings.encounters == Meetings::Play;
            self.post(Matter::Horror(id), play.then_some(self.rules.play.weeks_to_answer));
        } else {
            self.post(Matter::Breakthrough(id), None);
        }
    }

    pub fn withdraw_tunnel(&mut self, id: TunnelId) {
        self.withdraw(
            |matter| matches!(matter, Matter::Breakthrough(it) | Matter::Horror(it) if *it == id),
        );
    }

    pub fn set_condition(&mut self, id: TunnelId, stage: usize, condition: Condition) {
        let was_magma = self.domain[id].stages[0].is_magma();
        self.domain[id].stages[stage].condition = condition;
        // Only a pool that the face itself ran into ends the face; a later cave-in does not.
        if stage == 0 && (was_magma || !self.domain[id].stages[0].is_magma()) {
            self.bar_face(id);
        }
    }

    /// Makes a face's state agree with the first stage of the tunnel that opens from it.
    pub fn bar_face(&mut self, id: TunnelId) {
        let tunnel = &self.domain[id];
        let Tunnel { mine, face, walled, .. } = *tunnel;
        let first = tunnel.stages[0];
        if tunnel.after.is_some() || self.domain[mine].faces[face].length() != tunnel.at {
            return;
        }
        let at = &mut self.domain[mine].faces[face];
        at.barrier.take_if(|barrier| *barrier == id);
        if first.condition == Condition::Horror && !walled {
            at.barrier = Some(id);
        }
        if first.is_magma() {
            self.close_face(mine, face, Closed::Magma);
        } else {
            at.closed.take_if(|why| *why == Closed::Magma);
        }
    }

    pub fn execute_wall(&mut self, id: TunnelId) {
        self.book(Account::Upkeep, -self.rules.tunnels.wall);
        self.domain[id].walled = true;
        self.domain.underground.digs.retain(|dig| dig.site.tunnel() != Some(id));
        for surveyor in &mut self.domain.surveyors {
            surveyor.task.take_if(|task| task.job == Job::Explore(id));
        }
        let Tunnel { mine, face, .. } = self.domain[id];
        self.domain[mine].faces[face].barrier.take_if(|barrier| *barrier == id);
        self.check_for_water(id);
        self.withdraw_tunnel(id);
        self.log(Event::Walled { tunnel: id });
    }

    pub fn execute_champions(&mut self, id: TunnelId) {
        let play = &self.rules.play;
        self.book(Account::Trouble, -play.champions);
        let luck = self.own(self.domain[id].luck);
        let tunnel = &mut self.domain[id];
        let throw = luck.throw(Purpose::Gamble).nth(tunnel.assaults);
        tunnel.assaults = tunnel.assaults.saturating_add(1);
        let won = self.dice.count(throw, Dice::d(6)) <= play.champions_win;
        self.log(Event::Champions { tunnel: id, won });
        if won {
            self.banish_horror(id);
        } else {
            self.post_tunnel(id);
        }
    }

    /// A stage whose horror is gone is still blocked.
    pub fn banish_horror(&mut self, id: TunnelId) {
        if let Some(stage) = self.domain[id].horror_at() {
            self.set_condition(id, stage, Condition::Blocked);
            self.post_tunnel(id);
        }
    }
}
