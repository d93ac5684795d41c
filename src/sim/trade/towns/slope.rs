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

    pub fn cleared(self) -> Self {
        Self { glut: Money::ZERO, ..self }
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
        self.total_for(self.glut + goods) - self.total_for(self.glut)
    }

    /// The area under the slope, from no glut to this much. It is divided last, so that a sum that
    /// should come out whole does.
    fn total_for(self, glut: Money) -> Money {
        let glut = glut.0 as f64;
        let appetite = self.appetite.0 as f64;
        let sag = f64::from(self.sag_percent);
        let least = f64::from(self.least_percent);
        let falling = if sag > 0.0 { glut.min(appetite * (100.0 - least) / sag) } else { glut };
        let area = falling * (200.0 * appetite - sag * falling)
            + (glut - falling) * 2.0 * least * appetite;
        Money((f64::from(self.percent) * area / (20_000.0 * appetite)) as i64)
    }

    /// What each copper piece's worth takes off that share, until it is down to the least.
    pub(super) fn fall(self) -> f64 {
        f64::from(self.percent) * f64::from(self.sag_percent) / (10_000.0 * self.appetite.0 as f64)
    }

    /// What goods sell for under any glut, as a share of their usual price.
    pub(super) fn least_share(self) -> f64 {
        let least = if self.sag_percent == 0 { 100 } else { self.least_percent };
        f64::from(self.percent) * f64::from(least) / 10_000.0
    }
}
