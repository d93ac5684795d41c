//! The sums that the judge has set to recur.

use crate::sim::{Account, Recurring, Sim, SumId, View};
use crate::units::{Money, Week};

impl View<'_> {
    /// Each spread evenly over its weeks.
    pub(super) fn weekly_sums(self) -> Money {
        self.sums().map(|(_, sum)| sum.amount.share(1, sum.every_weeks.max(1).into())).sum()
    }
}

impl Sim<'_> {
    pub fn pay_recurring(&mut self) {
        let now = self.realm.week;
        for id in (0..self.domain.recurring.len()).map(SumId) {
            let sum = &mut self.domain[id];
            if sum.stopped || sum.next > now {
                continue;
            }
            sum.next = now + Week(sum.every_weeks);
            let Recurring { amount, reason, income, .. } = sum.clone();
            self.book_noted(Account::for_ruling(amount, income), amount, Some(reason));
        }
    }
}
