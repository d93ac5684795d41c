//! Expressions such as `2d10+10`, `1d10*10` and `1d6+1d4`, and their odds.

use std::collections::BTreeMap;
use std::fmt;

/// The most terms with dice in them that one expression can have.
pub(super) const MOST_HANDFULS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    /// Those that are not used come last, and are empty.
    handfuls: [Handful; MOST_HANDFULS],
    plus: i32,
}

/// Dice that are all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Handful {
    pub count: u16,
    pub sides: u16,
    /// Less than zero, if they are taken from the total.
    pub times: i32,
}

/// One die of a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub sides: u16,
    times: i32,
}

impl Die {
    /// The face that a real die means by `shown`. A d10 marks its ten as 0.
    pub fn face(self, shown: u16) -> Option<u16> {
        match shown {
            0 if self.sides == 10 => Some(10),
            _ => (1..=self.sides).contains(&shown).then_some(shown),
        }
    }

    pub fn is_subtracted(self) -> bool {
        self.times < 0
    }
}

impl Handful {
    const EMPTY: Self = Self { count: 0, sides: 0, times: 0 };

    fn pips(self) -> u64 {
        u64::from(self.count) * u64::from(self.sides)
    }

    /// What it adds when every die shows `face`.
    fn all_showing(self, face: u16) -> i64 {
        i64::from(self.count) * i64::from(face) * i64::from(self.times)
    }

    fn variance(self) -> f64 {
        let of_one_die = (f64::from(self.sides).powi(2) - 1.0) / 12.0;
        of_one_die * f64::from(self.count) * f64::from(self.times).powi(2)
    }

    fn odds(self) -> Vec<(i64, f64)> {
        let sides = usize::from(self.sides);
        let mut chances = vec![1.0];
        for _ in 0..self.count {
            let mut next = vec![0.0; chances.len() + sides - 1];
            for (pips, chance) in chances.iter().enumerate() {
                for sum in &mut next[pips..pips + sides] {
                    *sum += chance / sides as f64;
                }
            }
            chances = next;
        }
        let totals = (i64::from(self.count)..).map(|pips| pips * i64::from(self.times));
        totals.zip(chances).collect()
    }
}

impl Dice {
    /// The most [`pips`](Self::pips) whose odds are counted out.
    pub const COUNTED_PIPS: u64 = 1_000;

    pub fn d(sides: u16) -> Self {
        Self::of(&[Handful { count: 1, sides, times: 1 }], 0)
    }

    pub(super) fn of(used: &[Handful], plus: i32) -> Self {
        let handful = |place| used.get(place).copied().unwrap_or(Handful::EMPTY);
        Self { handfuls: std::array::from_fn(handful), plus }
    }

    fn handfuls(self) -> impl Iterator<Item = Handful> {
        self.handfuls.into_iter().take_while(|handful| handful.count > 0)
    }

    /// In the order that they are thrown.
    pub fn each(self) -> impl Iterator<Item = Die> {
        self.handfuls().flat_map(|Handful { count, sides, times }| {
            std::iter::repeat_n(Die { sides, times }, count.into())
        })
    }

    pub fn count(self) -> usize {
        self.handfuls().map(|handful| usize::from(handful.count)).sum()
    }

    /// The total, when each die shows what `face` gives for it.
    pub fn total(self, mut face: impl FnMut(Die) -> u16) -> i64 {
        let thrown: i64 = self.each().map(|die| i64::from(face(die)) * i64::from(die.times)).sum();
        thrown + i64::from(self.plus)
    }

    pub fn least(self) -> i64 {
        self.total(|die| if die.is_subtracted() { die.sides } else { 1 })
    }

    pub fn most(self) -> i64 {
        self.total(|die| if die.is_subtracted() { 1 } else { die.sides })
    }

    /// The pips on dice that are all alike. For any dice, there are no more totals than this.
    pub fn pips(self) -> u64 {
        let ways = self.handfuls().map(Handful::pips).fold(1, u64::saturating_mul);
        let reach = self.handfuls().map(|handful| handful.all_showing(handful.sides));
        ways.min(reach.map(i64::unsigned_abs).sum())
    }

    /// The chance of `target` or more. Heaps of dice too large to count out follow a bell curve.
    pub fn chance_of(self, target: i64) -> f64 {
        if self.count() == 1 || self.pips() <= Self::COUNTED_PIPS {
            let enough = self.odds().into_iter().filter(|(total, _)| *total >= target);
            return enough.map(|(_, chance)| chance).sum::<f64>().min(1.0);
        }
        let mean = (self.least() + self.most()) as f64 / 2.0;
        let deviation = self.handfuls().map(Handful::variance).sum::<f64>().sqrt();
        // The logistic curve at this scale is within 1% of the normal one.
        1.0 / (1.0 + (1.702 * (target as f64 - 0.5 - mean) / deviation).exp())
    }

    /// Every total with its chance.
    pub fn odds(self) -> Vec<(i64, f64)> {
        let mut odds = self.handfuls().map(Handful::odds).reduce(odds_of_sum).unwrap_or_default();
        for (total, _) in &mut odds {
            *total += i64::from(self.plus);
        }
        odds
    }
}

fn odds_of_sum(one: Vec<(i64, f64)>, other: Vec<(i64, f64)>) -> Vec<(i64, f64)> {
    let mut totals = BTreeMap::new();
    for (total, chance) in one {
        for (added, then) in &other {
            *totals.entry(total + added).or_default() += chance * then;
        }
    }
    totals.into_iter().collect()
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, Handful { count, sides, times }) in self.handfuls().enumerate() {
            if times < 0 {
                f.write_str("-")?;
            } else if place > 0 {
                f.write_str("+")?;
            }
            if count != 1 {
                write!(f, "{count}")?;
            }
            write!(f, "d{sides}")?;
            if times.abs() != 1 {
                write!(f, "*{}", times.abs())?;
            }
        }
        if self.plus != 0 {
            write!(f, "{:+}", self.plus)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(typed: &str) -> Dice {
        typed.parse().unwrap()
    }

    #[test]
    fn the_chance_of_a_target_is_known_for_any_heap_of_dice() {
        assert!((dice("d20").chance_of(11) - 0.5).abs() < 1e-12);
        assert!(dice("1000d10000").chance_of(11) > 0.999_999);
        // The mean is 5,000,500, and one standard deviation is 91,287.
        assert!((dice("1000d10000").chance_of(5_091_787) - 0.1587).abs() < 0.01);
    }

    #[test]
    fn seven_is_one_throw_in_six() {
        let (total, chance) = dice("2d6").odds()[5];
        assert_eq!(total, 7);
        assert!((chance - 1.0 / 6.0).abs() < 1e-12);
    }

    #[test]
    fn unlike_dice_have_the_odds_of_all_their_pairs() {
        for (typed, least) in [("d6+d4", 2), ("d6-d4", -3)] {
            let ways = |(total, chance): (i64, f64)| (total, (chance * 24.0).round() as u32);
            let counted: Vec<_> = dice(typed).odds().into_iter().map(ways).collect();
            let expected: Vec<_> = (least..).zip([1, 2, 3, 4, 4, 4, 3, 2, 1]).collect();
            assert_eq!(counted, expected, "{typed}");
        }
    }

    #[test]
    fn pips_bound_the_number_of_totals() {
        assert_eq!(dice("10d100*5").pips(), 1_000);
        for typed in ["d100+d20", "d10*10+d10", "d20*400+d20*20-d20"] {
            assert!(dice(typed).odds().len() as u64 <= dice(typed).pips(), "{typed}");
        }
    }
}
