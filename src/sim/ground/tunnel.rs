//! Connecting tunnels: rolling their stages, and exploring them to the end.

use crate::dice::{Dice, Purpose, Roller, Subject};
use crate::rules::{Condition, Element, Finding, Tunnels};
use crate::sim::{
    Account, Beyond, Event, Given, HexId, Matter, Place, Refusal, Sim, Stage, Stocking, Stretch,
    Tunnel, TunnelId, View, luck,
};
use crate::units::{Feet, Money, limits};

/// The stages numbered `numbers`. Each horror or marvel changes the modifier for those after it.
pub fn roll_stages(
    tunnels: &Tunnels,
    dice: &mut Roller,
    luck: Subject,
    numbers: std::ops::Range<usize>,
    mut modifier: i32,
) -> Vec<Stage> {
    let roll = |number: usize| {
        let luck = luck::stage(luck, number);
        let face = dice.roll(luck.throw(Purpose::Element), Dice::d(4)) as i32;
        let total =
            dice.roll(luck.throw(Purpose::Tunnel).plus(face + modifier), tunnels.details.dice);
        let stage = Stage::rolled(tunnels, Element::ALL[face as usize - 1], total as i32);
        modifier += stage.carry(tunnels);
        stage
    };
    numbers.map(roll).collect()
}

/// Whether a stage's water is safe to drink, if it has any.
pub fn roll_water(
    tunnels: &Tunnels,
    dice: &mut Roller,
    luck: Subject,
    number: usize,
    stage: Stage,
) -> Option<bool> {
    let throw = luck::stage(luck, number).throw(Purpose::Water);
    (stage.element == Element::Watery)
        .then(|| dice.roll(throw, tunnels.hazard_die) >= tunnels.safe_water_on.into())
}

impl Stage {
    pub fn rolled(tunnels: &Tunnels, element: Element, total: i32) -> Self {
        Self { element, total, condition: *tunnels.details.row(total.into()), shored: false }
    }

    /// It goes by the roll: slaying a horror does not lift its shadow from what lies beyond.
    pub fn carry(self, tunnels: &Tunnels) -> i32 {
        tunnels.condition(*tunnels.details.row(self.total.into())).carry
    }
}

impl Tunnel {
    /// The modifier to whatever follows its known stages and then `more`.
    pub fn modifier_after(&self, tunnels: &Tunnels, more: &[Stage]) -> i32 {
        self.stages.iter().chain(more).fold(self.modifier, |sum, stage| sum + stage.carry(tunnels))
    }
}

impl View<'_> {
    /// Whether anyone can get to a tunnel's mouth.
    pub(in crate::sim) fn check_way_to(self, id: TunnelId) -> Result<(), Refusal> {
        let tunnel = &self.domain[id];
        let mine = &self.domain[tunnel.mine];
        if tunnel.walled {
            return Err(Refusal::Walled(id));
        }
        self.check_held(mine)?;
        self.check_lease(mine.hex)?;
        self.check_heat(mine.hex, tunnel.depth)?;
        let earlier = std::iter::successors(tunnel.after, |id| self.domain[*id].after);
        let mut earlier = earlier.map(|id| &self.domain[id]);
        let is_shut = earlier.any(|tunnel| tunnel.walled || tunnel.blocked_at().is_some());
        if is_shut || mine.shoring.blocks(tunnel.face, tunnel.at) {
            return Err(Refusal::CutOff(id));
        }
        Ok(())
    }

    pub fn check_explore(self, id: TunnelId) -> Result<(), Refusal> {
        self.check_way_to(id)?;
        let tunnel = &self.domain[id];
        if tunnel.destination.is_some() {
            Err(Refusal::Explored(id))
        } else if let Some(stage) = tunnel.horror_at() {
            Err(Refusal::Horror { tunnel: id, stage })
        } else if let Some(stage) = tunnel.blocked_at() {
            Err(Refusal::Blocked { tunnel: id, stage })
        } else {
            Ok(())
        }
    }

    /// What lies past a tunnel's known stages, where that is still only in the dice.
    pub(in crate::sim) fn roll_beyond(
        self,
        dice: &mut Roller,
        id: TunnelId,
        veiled: i32,
    ) -> Beyond {
        let tunnels = &self.rules.tunnels;
        let tunnel = &self.domain[id];
        let luck = tunnel.luck;
        let known = tunnel.stages.len();
        // A tunnel is at least as long as the part already seen.
        let mut counts = (0..100_u32).map(|attempt| {
            dice.count(luck.throw(Purpose::Stages).nth(attempt), tunnels.stages) as usize
        });
        let count = counts.find(|count| *count >= known).unwrap_or(0);
        let modifier_after = |more: &[Stage]| tunnel.modifier_after(tunnels, more) + veiled;
        let stages = roll_stages(tunnels, dice, luck, known..count, modifier_after(&[]));
        let throw = luck.throw(Purpose::Destination).plus(modifier_after(&stages));
        let destination = *dice.on(throw, &tunnels.destination);
        let safe_water = self.roll_safe_water(dice, id, &stages);
        Beyond { tunnel: id, stages, destination, safe_water, stocking: Stocking::default() }
    }

    /// The stages, known and then `unseen`, whose water is fit to drink.
    pub(in crate::sim) fn roll_safe_water(
        self,
        dice: &mut Roller,
        id: TunnelId,
        unseen: &[Stage],
    ) -> Vec<usize> {
        let tunnel = &self.domain[id];
        let all = tunnel.stages.iter().chain(unseen).enumerate();
        let safe = all.filter(|(number, stage)| {
            roll_water(&self.rules.tunnels, dice, tunnel.luck, *number, **stage) == Some(true)
        });
        safe.map(|(number, _)| number).collect()
    }
}

impl Sim<'_> {
    /// What lies past a tunnel's known stages, rolled now if it never has been.
    pub fn beyond(&mut self, id: TunnelId) -> &mut Beyond {
        let place = self.behind().place_beyond(id).unwrap_or_else(|place| {
            let veiled = self.behind().veiled_modifier(id);
            let (view, dice) = self.view_and_dice();
            let beyond = view.roll_beyond(dice, id, veiled);
            self.log_secret(Event::TunnelRolled { tunnel: id });
            self.behind().beyond.insert(place, beyond);
            place
        });
        &mut self.behind().beyond[place]
    }

    /// A surveyor's week in a tunnel. Returns whether they can go on.
    pub fn explore(&mut self, id: TunnelId) -> bool {
        let last = self.domain[id].stages.len() - 1;
        let passed = self.domain[id].stages[last];
        let is_crumbling = passed.condition == Condition::Crumbling && !passed.shored;
        if is_crumbling && self.risk_cave_in(id, last, 1) {
            return false;
        }
        let Some(stage) = self.go_on(id) else { return false };
        if stage.condition.is_blocked() {
            self.post_tunnel(id);
        }
        !stage.condition.is_blocked()
    }

    /// Into the next stage. With none left, the tunnel's end is reached.
    pub fn go_on(&mut self, id: TunnelId) -> Option<Stage> {
        let beyond = self.beyond(id);
        if beyond.stages.is_empty() {
            self.arrive(id);
            return None;
        }
        let stage = beyond.stages.remove(0);
        let number = self.domain[id].stages.len();
        self.domain[id].stages.push(stage);
        self.log(Event::Explored { tunnel: id, number, stage });
        self.uncover(id, Stretch::Stage(number));
        Some(stage)
    }

    /// The judge's text for a stretch is a secret no longer.
    fn uncover(&mut self, id: TunnelId, stretch: Stretch) {
        if let Some(text) = self.beyond(id).stocking.take(stretch) {
            self.domain[id].stocking.set(stretch, text.clone());
            self.log(Event::Stocked { tunnel: id, stretch, text });
        }
    }

    /// One roll for each of `days`. Returns whether the stage came down.
    pub fn risk_cave_in(&mut self, tunnel: TunnelId, stage: usize, days: u32) -> bool {
        let rules = &self.rules.tunnels;
        let luck = luck::cave_in(luck::stage(self.domain[tunnel].luck, stage), self.realm.week);
        let luck = self.own(luck);
        let mut rolls = (0..days)
            .map(|day| self.dice.roll(luck.throw(Purpose::CaveIn).nth(day), rules.hazard_die));
        let fell = rolls.any(|roll| roll >= rules.cave_in_on.into());
        if fell {
            self.set_condition(tunnel, stage, Condition::Blocked);
            self.log(Event::CaveIn { tunnel, stage });
            self.post_tunnel(tunnel);
        } else {
            self.log(Event::RoofHeld { tunnel, stage });
        }
        fell
    }

    fn arrive(&mut self, id: TunnelId) {
        let destination = self.beyond(id).destination;
        if self.view().stories().is_some() {
            let tunnels = self.domain.underground.tunnels.iter();
            self.domain[id].alike_before =
                tunnels.filter(|it| it.destination == Some(destination)).count();
        }
        self.domain[id].destination = Some(destination);
        self.withdraw(|matter| *matter == Matter::Breakthrough(id));
        self.log(Event::Arrived { tunnel: id, destination });
        self.uncover(id, Stretch::End);
        self.find_way_out(id);

        let tunnel = self.domain[id].clone();
        let hex = self.domain[tunnel.mine].hex;
        let luck = luck::destination(tunnel.luck);
        let finding = self.rules.tunnels.destinations[destination].finding;
        match finding {
            Finding::Lair(deeper) => {
                self.meet(Place::Tunnel(id), Some(tunnel.depth + deeper), luck)
            }
            Finding::FreshAir => self.cool(hex),
            Finding::TunnelBeyond => {
                let modifier = tunnel.modifier_after(&self.rules.tunnels, &[]);
                let modifier = modifier.clamp(-10 * limits::MODIFIER, 10 * limits::MODIFIER);
                let veiled = self.behind().veiled_modifier(id);
                let stocking = Stocking::default();
                let next = Tunnel {
                    luck,
                    modifier,
                    after: Some(id),
                    destination: None,
                    alike_before: 0,
                    stocking,
                    ..tunnel
                };
                self.open_tunnel(next, veiled);
            }
            Finding::OpenVein if self.domain.mines.len() >= limits::MINES => {}
            Finding::OpenVein => self.open_old_mine(hex, luck, tunnel.depth, Given::default()),
            Finding::WayDown(feet) => {
                let below = self.rules.survey.bottom_of(self.view().deepest_layer(hex));
                let feet = self.dice.count(luck.throw(Purpose::Descent), feet).max(1);
                self.reach(hex, below + Feet(feet));
            }
            Finding::Cache(gold) => {
                let amount = Money::gp(self.dice.count(luck.throw(Purpose::Treasure), gold).into());
                self.book(Account::Finds, amount);
                self.log(Event::Treasure { tunnel: id, amount });
            }
        }
        self.tell_tunnels_end(id, finding, luck);
    }

    /// A vein that needs no approach.
    pub fn open_old_mine(&mut self, hex: HexId, luck: Subject, depth: Feet, given: Given) {
        let deposit = self.roll_given(hex, luck, depth, given);
        let vein = self.add_vein(luck, deposit);
        let mine = self.add_mine(None, hex, vein, depth);
        self.domain[mine].level_approach = Some(Feet::ZERO);
        self.strike(mine);
        if self.domain.policy.auto_strikes {
            self.execute_auto(mine, None);
        }
    }
}
