//! The heat of deep rock, which stops work in a hex until it is dealt with.

use crate::sim::{Account, Cooling, Event, Heat, HexId, Matter, Quote, Refusal, Sim, View};
use crate::units::{Feet, limits};

impl View<'_> {
    /// The depth below which nobody in this hex can work.
    pub fn floor(self, hex: HexId) -> Feet {
        match self.domain[hex].heat {
            Heat::DealtWith => limits::DEPTH,
            Heat::Unmet | Heat::Met => self.rules.heat.limit,
        }
    }

    pub(in crate::sim) fn check_heat(self, hex: HexId, depth: Feet) -> Result<(), Refusal> {
        let limit = self.floor(hex);
        if depth > limit {
            return Err(Refusal::TooHot { hex: self.realm[hex].label.clone(), limit });
        }
        Ok(())
    }

    pub(in crate::sim) fn check_cool(self, hex: HexId) -> Result<Quote, Refusal> {
        self.check_lease(hex)?;
        if self.domain[hex].heat == Heat::DealtWith {
            Err(Refusal::AlreadyCool(self.realm[hex].label.clone()))
        } else if self.realm.settings.heat == Cooling::Judge {
            Err(Refusal::HouseRuleOff("heat=pay; without it, the judge rules on heat"))
        } else {
            Ok(Quote::costing(self.rules.heat.cooling))
        }
    }
}

impl Sim<'_> {
    pub fn meet_heat(&mut self, hex: HexId) {
        if self.domain[hex].heat == Heat::Unmet {
            self.domain[hex].heat = Heat::Met;
            self.log(Event::TooHot { hex });
            self.post(Matter::Heat(hex), None);
        }
    }

    pub fn execute_cool(&mut self, hex: HexId) {
        self.book(Account::Building, -self.rules.heat.cooling);
        self.cool(hex);
    }

    pub fn cool(&mut self, hex: HexId) {
        self.domain[hex].heat = Heat::DealtWith;
        self.withdraw(|matter| *matter == Matter::Heat(hex));
        self.log(Event::Cooled { hex });
    }
}
