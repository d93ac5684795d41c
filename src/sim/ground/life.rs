//! How long a vein may last, by all that its owner knows.

use crate::sim::{Mine, View};
use crate::units::MinerWeeks;

/// About one roll in so many is doubles, and gives a life beyond the die.
const ROLLS_TO_A_LONG_LIFE: u64 = 11;

impl View<'_> {
    fn usual_end(self) -> u64 {
        self.rules.veins.life.die.most().unsigned_abs()
    }

    pub fn has_outlasted_most(self, mine: &Mine) -> bool {
        mine.worked.0 >= self.usual_end()
    }

    /// Half of such veins have more left in them than this.
    pub fn likely_life(self, mine: &Mine) -> MinerWeeks {
        self.life_at(mine, 50)
    }

    /// So many in a hundred of such veins have less left in them than this.
    pub fn life_at(self, mine: &Mine, percentile: u64) -> MinerWeeks {
        if let Some(life) = mine.known_life() {
            return life;
        }
        let usual_end = self.usual_end();
        let sure = mine.worked.max(mine.least_life).0;
        let rolls = usual_end.saturating_sub(sure) + usual_end / ROLLS_TO_A_LONG_LIFE;
        let life = sure.saturating_add(rolls * percentile / 100);
        // One that outlasts the die is likely to last as long again.
        let life = if life >= usual_end { life.saturating_mul(2) } else { life };
        MinerWeeks(life) - mine.worked
    }
}
