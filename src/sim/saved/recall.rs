//! What the players' journal says of each mine, where a save does not.

use crate::rules::Rules;
use crate::sim::{Affair, Domain, Event, Mine, Ore, Revealed};
use crate::units::MinerWeeks;

impl Domain {
    pub(super) fn recall(&mut self, rules: &Rules) {
        // The first release kept what was revealed only in the journal.
        let untold: Vec<bool> = self.mines.iter().map(|mine| mine.revealed.is_none()).collect();
        for entry in &self.journal.entries {
            if let Event::Staffed { mine, teams, .. } = entry.event {
                self.mines[mine.0].paused = teams == 0;
            }
            if let Event::Affair(affair) = &entry.event
                && let Affair::Automated { mine, .. } = **affair
            {
                self.mines[mine.0].paused = false;
            }
            if let Event::Revealed { mine, ore, life } = entry.event
                && untold[mine.0]
                && is_in(rules, ore)
            {
                self.mines[mine.0].recall_reveal(ore, life);
            }
        }
    }
}

impl Mine {
    /// A least life that could not have come from `left` was set by a later ruling.
    fn recall_reveal(&mut self, ore: Ore, left: Option<MinerWeeks>) {
        let life = match left {
            Some(left) => (left..=left + self.worked).contains(&self.least_life),
            None => self.revealed.is_some_and(|earlier| earlier.life),
        };
        self.revealed = Some(Revealed { ore, life });
    }
}

/// A journal may speak of an ore that has since been edited out of the rules.
fn is_in(rules: &Rules, ore: Ore) -> bool {
    match ore {
        Ore::Metal(metal, _) => rules.metals.find(metal).is_some(),
        Ore::Gems(class) => rules.gems.classes.find(class).is_some(),
    }
}
