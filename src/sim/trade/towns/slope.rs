//! How a price falls as goods are sold. Amounts of goods are sums of money, at their usual price.

use crate::units::Money;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slope {
    /// Of the usual price, with no glut.
    pub percent: u32,
    pub glut: Money,
    pub appetite: Money,
    /// What each appetite's worth of glut takes off.
    pub sag_percent: u32,
    pub least_percent: u32,
}

impl Slope {
    /// Any amount sells at one price.
    pub(super) fn flat(percent: u32) -> Self {
        Self { percent, glut: Money::ZERO, appetite: Money(1), sag_percent: 0, least_percent: 100 }
    }

    pub fn after(self, sold: Money) -> Self {
        Self { glut: self.glut + sold, ..self }
    }

    /// What the next of the goods sells for, as a share of its usual price.
    pub(super) fn share(self) -> f64 {
        f64::from(self.percent) * self.left_by_glut() / 10_000.0
    }

    /// The percentage of the price that the glut leaves.
    pub fn left_by_glut(self) -> f64 {
        let sag = f64::from(self.sag_percent) * self.glut.0 as f64 / self.appetite.0 as f64;
        (100.0 - sag).max(self.least_percent.into())
    }

    /// Of the usual price, to the nearest.
    pub fn percent_now(self) -> u32 {
        (self.share() * 100.0).round() as u32
    }

    /// What so much would fetch if selling it moved nothing.
    pub fn price(self, goods: Money) -> Money {
        let hundredths = (f64::from(self.percent) * self.left_by_glut()) as u64;
        goods.share(hundredths, 10_000)
    }

    /// What so much really fetches. It is the difference of two running totals, so that selling in
    /// parts comes to the very same sum.
    pub fn fetch(self, goods: Money) -> Money {
        let fetched = self.total_for(self.glut + goods) - self.total_for(self.glut);
        Money(i64::try_from(fetched).unwrap_or(i64::MAX))
    }

    /// The area under the slope, from no glut to this much.
    fn total_for(self, glut: Money) -> i128 {
        let glut = i128::from(glut.0);
        let appetite = i128::from(self.appetite.0);
        let sag = i128::from(self.sag_percent);
        let least = i128::from(self.least_percent);
        let to_floor = (appetite * (100 - least)).checked_div(sag).unwrap_or(glut);
        let falling = glut.min(to_floor);
        let area =
            falling * (200 * appetite - sag * falling) + (glut - falling) * 2 * least * appetite;
        i128::from(self.percent) * area / (20_000 * appetite)
    }

    /// How much can be sold before the price is under `share` of the usual.
    pub(super) fn room_above(self, share: f64) -> f64 {
        let left = share * 10_000.0 / f64::from(self.percent);
        if left > 100.0 {
            0.0
        } else if left <= f64::from(self.least_percent) || self.sag_percent == 0 {
            f64::INFINITY
        } else {
            let glut = (100.0 - left) * self.appetite.0 as f64 / f64::from(self.sag_percent);
            (glut - self.glut.0 as f64).max(0.0)
        }
    }
}
