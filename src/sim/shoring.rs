//! Timber that rots (a house rule): wear, warnings, falls and repairs.

use super::{
    Account, Event, Fall, Matter, Mine, MineId, Quote, Refusal, Repair, Sim, Timbering, Tunnel,
    TunnelId, View,
};
use crate::dice::{Dice, Purpose};
use crate::rules::Element;
use crate::units::{Feet, MinerWeeks, Money};

impl View<'_> {
    /// Tenths of a percent of soundness that a mine loses each week.
    pub fn weekly_wear(self, mine: &Mine) -> u32 {
        let timber = &self.rules.timber;
        let wet = mine.shoring.damp || self.rules.terrains[self.domain[mine.hex].terrain].wet;
        let steps = mine.working_depth().0 / timber.depth_step.0;
        (timber.wear + if wet { timber.wet_wear } else { 0 })
            .saturating_add(steps.saturating_mul(timber.deep_wear))
    }

    /// The percent chance of a fall in a week of work.
    pub fn fall_percent(self, mine: &Mine) -> u32 {
        match self.settings.timber {
            Timbering::Sound => 0,
            Timbering::Rots => self.rules.timber.fall_percent(mine.shoring.soundness()),
        }
    }

    /// The braces that a repair would replace.
    pub fn worn_braces(self, mine: &Mine) -> u64 {
        (mine.braces(self.rules) * u64::from(mine.shoring.wear)).div_ceil(1000)
    }

    fn repair_work(self, mine: &Mine) -> MinerWeeks {
        MinerWeeks(self.worn_braces(mine).div_ceil(self.rules.timber.braces_a_miner_week.into()))
    }

    pub(super) fn check_repair(self, id: MineId, how: Repair) -> Result<Quote, Refusal> {
        let mine = &self.domain[id];
        if self.settings.timber == Timbering::Sound {
            return Err(Refusal::HouseRuleOff("timber=rots"));
        }
        match (self.worn_braces(mine), how) {
            (0, _) => Err(Refusal::Sound(mine.name.clone())),
            (worn, Repair::Pay) => Ok(Quote::costing(self.rules.timber.new_brace.times(worn))),
            (_, Repair::Work) if mine.crew.teams == 0 => Err(Refusal::NoTeams(mine.name.clone())),
            (_, Repair::Work) => {
                Ok(self.quote_work(self.repair_work(mine), mine.crew.teams, mine.crew.kind))
            }
        }
    }

    pub(super) fn check_dig_out(self, id: MineId) -> Result<Quote, Refusal> {
        let mine = &self.domain[id];
        if mine.shoring.falls.is_empty() {
            return Err(Refusal::NoFall(mine.name.clone()));
        }
        let rubble = mine.shoring.falls.iter().map(|fall| fall.rubble).sum();
        Ok(self.quote_work(rubble, mine.crew.teams.max(1), mine.crew.kind))
    }
}

impl Sim<'_> {
    pub(super) fn execute_repair(&mut self, mine: MineId, how: Repair) {
        let (view, worn) = (self.view(), &self.domain[mine]);
        let (cost, work) =
            (self.rules.timber.new_brace.times(view.worn_braces(worn)), view.repair_work(worn));
        match how {
            Repair::Pay => {
                self.book(Account::Upkeep, -cost);
                self.make_sound(mine, cost);
            }
            Repair::Work => {
                self.domain[mine].shoring.repairs = work;
                self.withdraw(|matter| *matter == Matter::Rot(mine));
                self.log(Event::RepairOrdered { mine, work });
            }
        }
    }

    pub(super) fn work_on_timber(&mut self, mine: MineId) {
        self.domain[mine].shoring.repairs -= MinerWeeks(1);
        if self.domain[mine].shoring.repairs == MinerWeeks::ZERO {
            self.make_sound(mine, Money::ZERO);
        }
    }

    fn make_sound(&mut self, mine: MineId, cost: Money) {
        let shoring = &mut self.domain[mine].shoring;
        (shoring.wear, shoring.warned, shoring.repairs) = (0, false, MinerWeeks::ZERO);
        self.withdraw(|matter| *matter == Matter::Rot(mine));
        self.log(Event::Repaired { mine, cost });
    }

    pub(super) fn execute_dig_out(&mut self, id: MineId) {
        let mine = &mut self.domain[id];
        (mine.shoring.digging_out, mine.crew.teams) = (true, mine.crew.teams.max(1));
        self.withdraw(|matter| *matter == Matter::Fall(id));
        self.log(Event::DigOutOrdered { mine: id });
    }

    /// The fall nearest the way in is dug first.
    pub(super) fn shift_rubble(&mut self, id: MineId) {
        let shoring = &mut self.domain[id].shoring;
        if let Some(fall) = shoring.falls.iter_mut().min_by_key(|fall| (fall.face, fall.at)) {
            fall.rubble -= MinerWeeks(1);
        }
        shoring.falls.retain(|fall| fall.rubble > MinerWeeks::ZERO);
        if shoring.falls.is_empty() {
            self.clear_falls(id);
            self.log(Event::DugOut { mine: id });
        }
    }

    pub(super) fn clear_falls(&mut self, id: MineId) {
        let mine = &mut self.domain[id];
        // The timber is no better than it was, so it warns again before it can fall again.
        (mine.shoring.falls, mine.shoring.digging_out, mine.shoring.warned) =
            (Vec::new(), false, false);
        if mine.is_played_out() {
            mine.crew.teams = 0;
        }
        self.withdraw(|matter| *matter == Matter::Fall(id));
    }

    /// After a tunnel is opened or walled off.
    pub(super) fn check_for_water(&mut self, id: TunnelId) {
        let (mine, is_wet) =
            (self.domain[id].mine, |it: &Tunnel| it.stages[0].element == Element::Watery);
        if is_wet(&self.domain[id]) {
            let mut tunnels = self.domain.underground.tunnels.iter().rev();
            self.domain[mine].shoring.damp =
                tunnels.any(|it| it.mine == mine && !it.walled && is_wet(it));
        }
    }

    /// Timber ages everywhere, but warns and falls only where teams are at work.
    pub(super) fn age_timber(&mut self) {
        if self.domain.settings.timber == Timbering::Sound {
            return;
        }
        for id in (0..self.domain.mines.len()).map(MineId) {
            let mine = &self.domain[id];
            if mine.is_played_out() || mine.braces(self.rules) == 0 {
                continue;
            }
            let (wear, odds) = (self.view().weekly_wear(mine), self.view().fall_percent(mine));
            let in_use = mine.last_week.wages > Money::ZERO;
            if in_use && mine.shoring.warned && odds > 0 && mine.shoring.falls.is_empty() {
                self.risk_fall(id, odds);
            }
            let shoring = &mut self.domain[id].shoring;
            shoring.wear = shoring.wear.saturating_add(wear).min(1000);
            if in_use
                && shoring.soundness() <= self.rules.timber.warn_at
                && shoring.repairs == MinerWeeks::ZERO
            {
                self.tend_timber(id);
            }
        }
    }

    fn tend_timber(&mut self, mine: MineId) {
        let order = self.domain.policy.repairs.map(|how| (how, super::Order::Repair { mine, how }));
        if let Some((how, _)) = order.filter(|(_, order)| self.view().check(order).is_ok()) {
            self.execute_repair(mine, how);
        } else if !std::mem::replace(&mut self.domain[mine].shoring.warned, true) {
            self.log(Event::Rotting { mine, soundness: self.domain[mine].shoring.soundness() });
            self.withdraw(|matter| *matter == Matter::Rot(mine));
            self.post(Matter::Rot(mine), None);
        }
    }

    fn risk_fall(&mut self, id: MineId, percent: u32) {
        self.dice.at_site(&self.domain[id].name);
        let throw = self.domain[id].luck.throw(Purpose::Fall).nth(self.domain.week.0);
        if self.dice.count(throw, Dice::d(100)) <= percent {
            self.fall(id);
        } else {
            self.dice.forget(1);
        }
    }

    /// The roof comes down somewhere along the workings: anywhere is as likely as anywhere else.
    pub(super) fn fall(&mut self, id: MineId) {
        let mine = &self.domain[id];
        let luck = mine.luck.and(self.domain.week.0).and(mine.shoring.falls.len() as u64);
        let faces = mine.faces.iter().enumerate().map(|(face, at)| (Some(face), at.length()));
        let stretches: Vec<_> = [(None, mine.dug)].into_iter().chain(faces).collect();
        let total: Feet = stretches.iter().map(|(_, length)| *length).sum();
        let percent = self.dice.count(luck.throw(Purpose::FallPlace), Dice::d(100));
        let mut at = Feet((u64::from(total.0) * u64::from(percent)).div_ceil(100) as u32);
        let stretch = stretches.into_iter().find(|(_, length)| {
            let here = at <= *length;
            at -= if here { Feet::ZERO } else { *length };
            here
        });
        let rubble = self.dice.count(luck.throw(Purpose::Rubble), self.rules.timber.rubble).max(1);
        let fall = Fall {
            face: stretch.and_then(|(face, _)| face),
            at,
            rubble: MinerWeeks(rubble.into()),
        };
        self.domain[id].shoring.falls.push(fall);
        self.log(Event::Fell { mine: id, fall });
        if self.domain.policy.repairs.is_some() {
            self.execute_dig_out(id);
        } else if self.domain[id].shoring.falls.len() == 1 {
            self.post(Matter::Fall(id), None);
        }
    }
}
