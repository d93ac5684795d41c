//! The moment between one state of a domain and the next.

use crate::sim::View;
use crate::units::Money;

#[derive(Clone, Copy)]
pub struct Motion<'a> {
    /// What the same owner knew before time passed.
    pub then: View<'a>,
    /// From 0 to 1.
    pub progress: f64,
}

impl Motion<'_> {
    /// A sum on its way to what it is `now`.
    pub fn counting(self, sum: fn(View) -> Money, now: View) -> Money {
        Money(self.between(sum(self.then).0 as f64, sum(now).0 as f64) as i64).rounded()
    }

    /// It slows as it arrives.
    pub fn between(self, then: f64, now: f64) -> f64 {
        now + (then - now) * (1.0 - self.progress).powi(2)
    }
}
