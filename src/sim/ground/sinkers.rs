//! `sinkers=on`: contractors who open and survey a hex's next layer, for cash and no teams.

use crate::dice::{Dice, Purpose, Subject};
use crate::sim::{
    Account, Affair, Contractors, HexId, Mine, Place, Quote, Refusal, Sim, Sinking, Surveyor, View,
    luck,
};
use crate::units::{Feet, Money, Name, Week, limits};

/// Their reports are as good as a usual surveyor's.
const NAME: &str = "The master sinker";

impl View<'_> {
    pub fn has_sinkers(self) -> bool {
        self.realm.settings.sinkers != Contractors::Off
    }

    /// For the next hiring, beside what they ask by the foot.
    pub fn sinkers_fee(self) -> Money {
        self.rules.sinkers.fee.times(u64::from(self.underground.hirings) + 1)
    }

    /// In six, for opening this layer. None, if they never wake anything.
    pub fn odds_of_waking(self, layer: u32) -> Option<u32> {
        let waking = &self.rules.waking;
        let in_six = waking.in_six_a_layer.saturating_mul(layer).min(waking.most_in_six);
        (self.realm.settings.sinkers == Contractors::Risky && in_six > 0).then_some(in_six)
    }

    /// What a hex's veins clear in a week. One that is new or was stopped is taken to have a gang.
    pub fn hex_net(self, hex: HexId) -> Money {
        let net = |mine: &Mine| {
            let is_wanted = mine.halt.is_some() || mine.crew.teams > 0;
            if mine.last_week.value > Money::ZERO || !is_wanted {
                return mine.last_week.net();
            }
            let teams = self.realm.settings.teams_per_face;
            self.team_profit(mine).unwrap_or_default().times(teams)
        };
        let open = self.mines.iter().filter(|mine| mine.hex == hex && mine.is_open());
        open.map(|mine| net(mine).max(Money::ZERO)).sum()
    }

    pub fn next_layers_top(self, hex: HexId) -> Feet {
        self.rules.survey.top_of(self.deepest_layer(hex) + 1)
    }

    pub fn sinking_in(self, hex: HexId) -> Option<Sinking> {
        self.underground.sinkings.iter().find(|sinking| sinking.hex == hex).copied()
    }

    pub(in crate::sim) fn check_sinkers(self, hex: HexId) -> Result<Quote, Refusal> {
        if !self.has_sinkers() {
            return Err(Refusal::HouseRuleOff("sinkers=on"));
        }
        self.check_lease(hex)?;
        if self.sinking_in(hex).is_some() {
            return Err(Refusal::SinkersAtWork(self.realm[hex].label.clone()));
        }
        let to = self.next_layers_top(hex);
        self.check_heat(hex, to)?;
        let sinkers = &self.rules.sinkers;
        let wages = self.rules.crews.usual().wage.times(self.work_for(to - self[hex].deepest).0);
        let cost = wages.times(sinkers.wages_times) + self.sinkers_fee();
        Ok(Quote { weeks: Some(sinkers.weeks.into()), ..Quote::costing(cost) })
    }
}

impl Sim<'_> {
    pub fn execute_sinkers(&mut self, hex: HexId) -> Result<(), Refusal> {
        let cost = self.view().check_sinkers(hex)?.cost;
        let to = self.view().next_layers_top(hex);
        let done = self.realm.week + Week(self.rules.sinkers.weeks);
        let underground = &mut self.domain.underground;
        underground.sinkings.push(Sinking { hex, to, done });
        underground.hirings = underground.hirings.saturating_add(1);
        self.book(Account::Building, -cost);
        self.report(Affair::SinkersHired { hex, to, cost, done });
        Ok(())
    }

    #[inline]
    pub fn finish_sinkings(&mut self) {
        let now = self.realm.week;
        while let Some(place) =
            self.domain.underground.sinkings.iter().position(|it| it.done <= now)
        {
            let Sinking { hex, to, .. } = self.domain.underground.sinkings.remove(place);
            self.open_and_survey(hex, to);
            self.break_in(hex, self.rules.survey.layer_at(to));
        }
    }

    /// Into a lost adit, or into where something lives.
    #[cold]
    fn break_in(&mut self, hex: HexId, layer: u32) {
        let luck = self.own(luck::sinking(self.realm[hex].luck(), layer));
        if self.comes_up(luck, Purpose::Adit, self.view().odds_of_adit(hex)) {
            self.find_adit(hex);
        }
        let wakes = self.comes_up(luck, Purpose::Waking, self.view().odds_of_waking(layer));
        if wakes && !self.tell_waking(hex, luck) {
            let until = self.overrun(hex, self.rules.waking.weeks);
            self.report(Affair::Overrun { hex, until });
        }
    }

    fn comes_up(&mut self, luck: Subject, purpose: Purpose, in_six: Option<u32>) -> bool {
        in_six.is_some_and(|in_six| self.dice.count(luck.throw(purpose), Dice::d(6)) <= in_six)
    }

    /// Stops its surveys, its approaches and its veins. Returns the last week of that.
    pub fn overrun(&mut self, hex: HexId, weeks: u32) -> Week {
        let here = self.domain.mines.iter().filter(|mine| mine.hex == hex && !mine.is_over());
        let mines: Vec<Place> = here.map(|mine| Place::Mine(mine.id)).collect();
        for place in mines.into_iter().chain([Place::Hex(hex)]) {
            self.stand_idle(place, weeks);
        }
        self.realm.week + Week(weeks)
    }

    #[cold]
    fn open_and_survey(&mut self, hex: HexId, to: Feet) {
        let master = Surveyor::new(Name::made(NAME), self.rules);
        let layer = self.rules.survey.layer_at(to);
        self.dice.at_site(&master.name);
        self.reach(hex, to);
        if self.domain[hex].survey(layer).veins.is_none() {
            self.count_veins(master.name.clone(), hex, layer);
        }
        while !self.domain[hex].survey(layer).is_finished()
            && self.domain.mines.len() < limits::MINES
        {
            self.find_approach(&master, hex, layer);
        }
    }
}
