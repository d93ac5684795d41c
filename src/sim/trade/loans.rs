//! Loans, their interest, and the limit of an owner's credit.

use std::cmp::Reverse;

use crate::sim::{Account, Event, Loan, Quote, Refusal, Sim, Switch, View};
use crate::units::{Money, Percent, limits};

impl View<'_> {
    fn interest_on(self, rate: Percent, weekly_balances: Money) -> Money {
        rate.spread(weekly_balances, self.rules.calendar.weeks_a_month)
    }

    /// What has accrued since it was last paid.
    pub fn interest_due(self, loan: Loan) -> Money {
        self.interest_on(loan.rate, loan.weekly_balances)
    }

    pub fn weekly_interest(self) -> Money {
        self.loans.iter().map(|loan| self.interest_on(loan.rate, loan.balance)).sum()
    }

    /// What `repay` can pay off.
    pub fn principal(self) -> Money {
        self.loans.iter().map(|loan| loan.balance).sum()
    }

    /// With the interest that has accrued.
    pub fn debt(self) -> Money {
        self.principal() + self.loans.iter().map(|loan| self.interest_due(*loan)).sum()
    }

    /// What the paying veins would clear in a week, with every team that they can take.
    pub fn earning_power(self) -> Money {
        let open = self.mines.iter().filter(|mine| mine.is_open());
        let profits = open.map(|mine| {
            let profit = self.team_profit(mine).unwrap_or_default().max(Money::ZERO);
            profit.times(self.room(mine).max(1))
        });
        profits.sum()
    }

    /// The most debt that a lender will allow, under `credit=on`.
    pub fn credit_limit(self) -> Money {
        self.credit_limit_if_worth(self.net_worth())
    }

    fn credit_limit_if_worth(self, worth: Money) -> Money {
        let rules = &self.rules.owners;
        let on_worth = worth.max(Money::ZERO).share(rules.credit_worth_percent.into(), 100);
        (on_worth + self.earning_power().times(rules.credit_weeks)).min(limits::MONEY)
    }

    /// What could be borrowed now.
    pub fn credit_left(self) -> Money {
        match self.realm.settings.credit {
            Switch::On => (self.credit_limit() - self.debt()).max(Money::ZERO),
            Switch::Off => Money::ZERO,
        }
    }

    /// The purse, with all that the lender would add to it.
    pub fn means(self) -> Money {
        self.cash() + self.credit_left()
    }

    pub(in crate::sim) fn check_borrow(self, amount: Money) -> Result<Quote, Refusal> {
        if self.realm.settings.credit == Switch::Off {
            return Err(Refusal::HouseRuleOff("credit=on; without it, the judge makes loans"));
        }
        Refusal::unless_positive("a loan", amount)?;
        if amount > self.credit_left() {
            return Err(Refusal::NoCredit { left: self.credit_left(), limit: self.credit_limit() });
        }
        let rate = self.rules.owners.interest;
        self.check_loan(amount, rate)?;
        let old = self.loans.iter().find(|loan| loan.rate == rate).map(|loan| loan.balance);
        let old = old.unwrap_or_default();
        let weekly = self.interest_on(rate, old + amount) - self.interest_on(rate, old);
        Ok(Quote { cost: -amount, weekly, ..Quote::FREE })
    }

    fn check_loan(self, amount: Money, rate: Percent) -> Result<(), Refusal> {
        Refusal::past_money("debt in gp", self.principal() + amount)?;
        Refusal::past_money("cash in gp", self.cash() + amount)?;
        let others = self.loans.iter().filter(|loan| loan.rate != rate).count();
        Refusal::past("loans at different rates", others + 1, limits::LOANS)
    }

    pub(in crate::sim) fn check_repay(self, amount: Money) -> Result<Quote, Refusal> {
        Refusal::unless_positive("a repayment", amount)?;
        if amount > self.principal() {
            return Err(Refusal::NotOwed { owed: self.principal() });
        }
        let mut left = amount;
        let mut weekly = -self.weekly_interest();
        for loan in &self.loans {
            let part = left.min(loan.balance);
            weekly += self.interest_on(loan.rate, loan.balance - part);
            left -= part;
        }
        Ok(Quote { cost: amount, weekly, ..Quote::FREE })
    }

    /// Money that leaves for good may not leave a debtor past their limit.
    pub(in crate::sim) fn check_outlay(
        self,
        what: &'static str,
        amount: Money,
    ) -> Result<Quote, Refusal> {
        Refusal::unless_positive(what, amount)?;
        if self.realm.settings.credit == Switch::On && amount <= self.cash() {
            let limit = self.credit_limit_if_worth(self.net_worth() - amount);
            if self.debt() > limit {
                return Err(Refusal::OverLimit { debt: self.debt(), limit });
            }
        }
        Ok(Quote::costing(amount))
    }
}

impl Sim<'_> {
    pub fn execute_borrow(&mut self, amount: Money, rate: Percent) {
        let loans = &mut self.domain.loans;
        match loans.iter_mut().find(|loan| loan.rate == rate) {
            Some(loan) => loan.balance += amount,
            None => loans.push(Loan { balance: amount, rate, weekly_balances: Money::ZERO }),
        }
        loans.sort_by_key(|loan| Reverse(loan.rate));
        self.book(Account::Loans, amount);
        self.log(Event::Borrowed { amount, rate });
    }

    /// As much of what the purse lacks as the lender will allow.
    pub fn borrow_to_hold(&mut self, wanted: Money) {
        let amount = (wanted - self.domain.cash()).min(self.view().credit_left());
        if self.view().check_borrow(amount).is_ok() {
            self.execute_borrow(amount, self.rules.owners.interest);
        }
    }

    pub fn execute_repay(&mut self, amount: Money) {
        self.reduce_debt(amount);
        self.book(Account::Loans, -amount);
        self.log(Event::Repaid { amount });
    }

    /// The judge lends a sum, or writes off one that is less than zero.
    pub fn rule_loan(&mut self, amount: Money, rate: Option<Percent>) -> Result<(), Refusal> {
        if amount < Money::ZERO {
            self.view().check_repay(-amount)?;
            self.reduce_debt(-amount);
            self.log(Event::WrittenOff { amount: -amount });
            return Ok(());
        }
        let rate = rate.unwrap_or(self.rules.owners.interest);
        Refusal::unless_positive("a loan", amount)?;
        self.view().check_loan(amount, rate)?;
        self.execute_borrow(amount, rate);
        Ok(())
    }

    /// The dearest loan first. Interest that has accrued is still due at the month's end.
    fn reduce_debt(&mut self, mut amount: Money) {
        for loan in &mut self.domain.loans {
            let part = amount.min(loan.balance);
            loan.balance -= part;
            amount -= part;
        }
        self.close_settled_loans();
    }

    fn close_settled_loans(&mut self) {
        self.domain.loans.retain(|loan| loan.balance + loan.weekly_balances > Money::ZERO);
    }

    #[inline]
    pub fn charge_interest(&mut self) {
        if self.domain.loans.is_empty() {
            return;
        }
        for loan in &mut self.domain.loans {
            loan.weekly_balances += loan.balance;
        }
        if self.view().is_month_end() {
            self.pay_interest();
        }
    }

    /// What the purse cannot meet is a cost all the same, and is borrowed.
    fn pay_interest(&mut self) {
        let mut unpaid = Money::ZERO;
        for place in 0..self.domain.loans.len() {
            let due = self.view().interest_due(self.domain.loans[place]);
            let short = due - due.min(self.domain.cash().max(Money::ZERO));
            let loan = &mut self.domain.loans[place];
            loan.weekly_balances = Money::ZERO;
            loan.balance = (loan.balance + short).min(limits::MONEY);
            self.book(Account::Interest, -due);
            self.book(Account::Loans, short);
            unpaid += short;
        }
        self.close_settled_loans();
        if unpaid > Money::ZERO {
            self.log(Event::InterestUnpaid { amount: unpaid });
        }
    }
}
