//! How long a vein may last, by all that its owner knows.

use crate::sim::{Mine, View};
use crate::units::MinerWeeks;

/// About one roll in so many is doubles, and gives a life beyond the die.
const ROLLS_TO_A_LONG_LIFE: u64 = 11;

/// Its second roll counts so many times over.
const LONG_LIFE_TIMES: u64 = 4;

impl MinerWeeks {
    /// At so many hundredths of a miner-week a week. To the nearest, and at least one.
    pub(in crate::sim) fn weeks_at(self, a_week: u64) -> u64 {
        (self.0.saturating_mul(100).saturating_add(a_week / 2) / a_week).max(1)
    }
}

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
        let end = match sure / usual_end.max(1) {
            0 => usual_end + usual_end / ROLLS_TO_A_LONG_LIFE,
            1..LONG_LIFE_TIMES => usual_end * (LONG_LIFE_TIMES + 1),
            _ => sure.saturating_mul(LONG_LIFE_TIMES),
        };
        let life = sure + (end - sure).saturating_mul(percentile) / 100;
        // One that is yet to outlast the die, and does, is likely to last as long again.
        let life = if sure < usual_end && life >= usual_end { 2 * life } else { life };
        MinerWeeks(life) - mine.worked
    }
}
