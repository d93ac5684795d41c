//! Timber that rots (a house rule): wear, warnings, falls and repairs.

use crate::dice::{Dice, Purpose};
use crate::rules::Element;
use crate::sim::{
    Account, Event, Face, Fall, Matter, Mine, MineId, Order, Quote, Refusal, Repair, Sim,
    Timbering, Tunnel, TunnelId, View, luck,
};
use crate::units::{Feet, MinerWeeks, Money};

impl View<'_> {
    /// Tenths of a percent of soundness that a mine loses each week.
    pub fn weekly_wear(self, mine: &Mine) -> u32 {
        let timber = &self.rules.timber;
        let wet = mine.shoring.damp || self.rules.terrains[self.realm[mine.hex].terrain].wet;
        let from_water = if wet { timber.wet_wear } else { 0 };
        let steps_down = mine.working_depth().0 / timber.depth_step.0;
        let from_depth = steps_down.saturating_mul(timber.deep_wear);
        (timber.wear + from_water).saturating_add(from_depth)
    }

    /// The percent chance of a fall in a week of work.
    pub fn fall_percent(self, mine: &Mine) -> u32 {
        match self.realm.settings.timber {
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

    pub(in crate::sim) fn check_repair(self, id: MineId, how: Repair) -> Result<Quote, Refusal> {
        let mine = &self.domain[id];
        self.check_held(mine)?;
        if self.realm.settings.timber == Timbering::Sound {
            return Err(Refusal::HouseRuleOff("timber=rots"));
        }
        match (self.worn_braces(mine), how) {
            (0, _) => Err(Refusal::Sound(mine.name.clone())),
            (worn, Repair::Pay) => Ok(Quote::costing(self.rules.timber.new_brace.times(worn))),
            (_, Repair::Work) if !mine.crew.is_wanted() => Err(Refusal::NoTeams(mine.name.clone())),
            (_, Repair::Work) => {
                Ok(self.quote_work(self.repair_work(mine), mine.crew.teams, mine.crew.kind))
            }
        }
    }

    pub(in crate::sim) fn check_dig_out(self, id: MineId) -> Result<Quote, Refusal> {
        let mine = &self.domain[id];
        self.check_held(mine)?;
        self.check_lease(mine.hex)?;
        if mine.shoring.falls.is_empty() {
            return Err(Refusal::NoFall(mine.name.clone()));
        }
        let rubble = mine.shoring.falls.iter().map(|fall| fall.rubble).sum();
        Ok(self.quote_work(rubble, mine.crew.teams.max(1), mine.crew.kind))
    }
}

impl Sim<'_> {
    pub fn execute_repair(&mut self, mine: MineId, how: Repair) {
        match how {
            Repair::Pay => {
                let worn = self.view().worn_braces(&self.domain[mine]);
                let cost = self.rules.timber.new_brace.times(worn);
                self.book(Account::Upkeep, -cost);
                self.make_sound(mine, cost);
            }
            Repair::Work => {
                let work = self.view().repair_work(&self.domain[mine]);
                self.domain[mine].shoring.repairs = work;
                self.withdraw(|matter| *matter == Matter::Rot(mine));
                self.log(Event::RepairOrdered { mine, work });
            }
        }
    }

    pub fn work_on_timber(&mut self, mine: MineId) {
        self.domain[mine].shoring.repairs -= MinerWeeks(1);
        if self.domain[mine].shoring.repairs == MinerWeeks::ZERO {
            self.make_sound(mine, Money::ZERO);
        }
    }

    fn make_sound(&mut self, mine: MineId, cost: Money) {
        let shoring = &mut self.domain[mine].shoring;
        shoring.wear = 0;
        shoring.warned = false;
        shoring.repairs = MinerWeeks::ZERO;
        self.withdraw(|matter| *matter == Matter::Rot(mine));
        self.log(Event::Repaired { mine, cost });
    }

    pub fn execute_dig_out(&mut self, id: MineId) {
        let mine = &mut self.domain[id];
        mine.shoring.digging_out = true;
        if !mine.crew.is_wanted() {
            mine.crew.set(1);
        }
        self.withdraw(|matter| *matter == Matter::Fall(id));
        self.log(Event::DigOutOrdered { mine: id });
    }

    /// The fall nearest the way in is dug first.
    pub fn shift_rubble(&mut self, id: MineId) {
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

    pub fn clear_falls(&mut self, id: MineId) {
        let mine = &mut self.domain[id];
        mine.shoring.falls.clear();
        mine.shoring.digging_out = false;
        // The timber is no better than it was, so it warns again before it can fall again.
        mine.shoring.warned = false;
        if mine.is_played_out() {
            mine.crew.set(0);
        }
        self.withdraw(|matter| *matter == Matter::Fall(id));
    }

    /// After a tunnel is opened or walled off.
    pub fn check_for_water(&mut self, id: TunnelId) {
        let mine = self.domain[id].mine;
        let is_wet = |tunnel: &Tunnel| tunnel.stages[0].element == Element::Watery;
        if is_wet(&self.domain[id]) {
            let mut tunnels = self.domain.underground.tunnels.iter().rev();
            self.domain[mine].shoring.damp =
                tunnels.any(|it| it.mine == mine && !it.walled && is_wet(it));
        }
    }

    /// Timber ages everywhere, but warns and falls only where teams are at work.
    pub fn age_timber(&mut self) {
        if self.realm.settings.timber == Timbering::Sound {
            return;
        }
        for id in self.domain.mine_ids() {
            let mine = &self.domain[id];
            if mine.is_begun() && !mine.is_over() && mine.braces(self.rules) > 0 {
                self.age_timber_in(id);
            }
        }
    }

    fn age_timber_in(&mut self, id: MineId) {
        let mine = &self.domain[id];
        let wear = self.view().weekly_wear(mine);
        let in_use = mine.last_week.wages > Money::ZERO;
        if in_use && mine.shoring.warned && mine.shoring.falls.is_empty() {
            let percent = self.view().fall_percent(mine);
            if percent > 0 {
                self.risk_fall(id, percent);
            }
        }
        let shoring = &mut self.domain[id].shoring;
        shoring.wear = shoring.wear.saturating_add(wear).min(1000);
        let is_worn = shoring.soundness() <= self.rules.timber.warn_at;
        if in_use && is_worn && shoring.repairs == MinerWeeks::ZERO {
            self.tend_timber(id);
        }
    }

    /// Follows the standing order if it can, and otherwise warns once.
    fn tend_timber(&mut self, mine: MineId) {
        if let Some(how) = self.domain.policy.repairs
            && self.view().check(&Order::Repair { mine, how }).is_ok()
        {
            return self.execute_repair(mine, how);
        }
        let shoring = &mut self.domain[mine].shoring;
        if !shoring.warned {
            shoring.warned = true;
            let soundness = shoring.soundness();
            self.log(Event::Rotting { mine, soundness });
            self.withdraw(|matter| *matter == Matter::Rot(mine));
            self.post(Matter::Rot(mine), None);
        }
    }

    fn risk_fall(&mut self, id: MineId, percent: u32) {
        self.dice.at_site(&self.domain[id].name);
        let throw = self.domain[id].luck.throw(Purpose::Fall).nth(self.realm.week.0);
        if self.dice.count(throw, Dice::d(100)) <= percent {
            self.fall(id);
        } else {
            self.dice.forget(1);
        }
    }

    /// The roof comes down somewhere along the workings: anywhere is as likely as anywhere else.
    pub fn fall(&mut self, id: MineId) {
        let mine = &self.domain[id];
        let luck = luck::fall(mine.luck, self.realm.week, mine.shoring.falls.len());
        let percent = self.dice.count(luck.throw(Purpose::FallPlace), Dice::d(100));
        let rubble = self.dice.count(luck.throw(Purpose::Rubble), self.rules.timber.rubble).max(1);
        let fall = fall_in(mine, percent, MinerWeeks(rubble.into()));
        self.domain[id].shoring.falls.push(fall);
        self.log(Event::Fell { mine: id, fall });
        if self.domain.policy.repairs.is_some() {
            self.execute_dig_out(id);
        } else if self.domain[id].shoring.falls.len() == 1 {
            self.post(Matter::Fall(id), None);
        }
    }
}

/// A fall `percent` of the way along the approach and the faces, laid end to end.
fn fall_in(mine: &Mine, percent: u32, rubble: MinerWeeks) -> Fall {
    let total = mine.dug + mine.faces.iter().map(Face::length).sum();
    let mut at = Feet((u64::from(total.0) * u64::from(percent)).div_ceil(100) as u32);
    let mut stretch = None;
    let mut length = mine.dug;
    for (number, face) in mine.faces.iter().enumerate() {
        if at <= length {
            break;
        }
        at -= length;
        stretch = Some(number);
        length = face.length();
    }
    Fall { face: stretch, at, rubble }
}
