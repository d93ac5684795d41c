//! `sinkers=on`: contractors who open and survey a hex's next layer, for cash and no teams.

use crate::sim::{Account, Affair, HexId, Quote, Refusal, Sim, Sinking, Surveyor, Switch, View};
use crate::units::{Feet, Name, Week, limits};

/// Their reports are as good as a usual surveyor's.
const NAME: &str = "The master sinker";

impl View<'_> {
    pub fn has_sinkers(self) -> bool {
        self.realm.settings.sinkers == Switch::On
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
        let fee = sinkers.fee.times(u64::from(self.underground.hirings) + 1);
        let cost = wages.times(sinkers.wages_times) + fee;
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
        }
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
