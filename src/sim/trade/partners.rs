//! Partners: their shares, their dividends, and the experience that a month earns them.

use crate::rules::within;
use crate::sim::owners::Contents;
use crate::sim::{Account, Event, Quote, Refusal, Sim, Stake, Terms, View};
use crate::units::{Money, Name, Text, Week, limits};

/// A partner's part of a month.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portion<'a> {
    pub stake: &'a Stake,
    /// Their share of the net income, which may be a loss.
    pub income: Money,
    /// The income that earns nothing at their level.
    pub threshold: Money,
    pub experience: u64,
}

/// Of `sum`, for one of `partners`. Fractions round down.
fn share_of(sum: Money, stake: &Stake, partners: &[&Stake]) -> Money {
    let all: i128 = partners.iter().map(|stake| i128::from(stake.shares)).sum();
    Money((i128::from(sum.0) * i128::from(stake.shares)).div_euclid(all) as i64)
}

impl<'a> View<'a> {
    /// In the order that they joined.
    pub fn partners(self) -> Vec<&'a Stake> {
        self.partners_in(self.realm.week + Week(1))
    }

    pub fn has_had_partners(self) -> bool {
        !self.stakes.is_empty()
    }

    /// As they stood while a week was worked.
    fn partners_in(self, week: Week) -> Vec<&'a Stake> {
        let mut partners: Vec<&Stake> = Vec::new();
        for stake in self.domain.stakes.iter().take_while(|stake| stake.since < week) {
            let place = partners.iter().position(|known| known.name.is(&stake.name));
            match (place, stake.shares) {
                (Some(place), 0) => drop(partners.remove(place)),
                (Some(place), _) => partners[place] = stake,
                (None, 0) => {}
                (None, _) => partners.push(stake),
            }
        }
        partners
    }

    /// Shares count as they stood at the month's end.
    pub fn portions(self, month: u32, net_income: Money) -> Vec<Portion<'a>> {
        let partners = self.partners_in(*self.weeks_of_month(month).end());
        let rules = &self.rules.owners;
        let portion = |&stake: &&'a Stake| {
            let income = share_of(net_income, stake, &partners);
            let threshold = rules.threshold(stake.level);
            let percent = if stake.henchman { rules.henchman_percent } else { 100 };
            let experience = (income - threshold).share(percent.into(), 100).buys(Money::gp(1));
            Portion { stake, income, threshold, experience }
        };
        partners.iter().map(portion).collect()
    }

    /// What each partner would be paid. Odd coppers stay in the purse.
    pub fn dividend_of(self, amount: Money) -> Vec<(Name, Money)> {
        let partners = self.partners();
        let part = |stake: &&Stake| (stake.name.clone(), share_of(amount, stake, &partners));
        partners.iter().map(part).collect()
    }

    fn partner(self, name: &Name) -> Option<&'a Stake> {
        self.partners().into_iter().find(|stake| stake.name.is(name))
    }

    pub(in crate::sim) fn check_partner(self, name: &Name, terms: Terms) -> Result<Quote, Refusal> {
        Refusal::past("a partner's shares", terms.shares, limits::SHARES)?;
        Refusal::past("changes of partners", self.stakes.len() + 1, limits::STAKES_EVER)?;
        within("the level", terms.level.unwrap_or(0), 0..=self.rules.owners.highest_level())?;
        if self.partner(name).is_none() {
            if terms.shares == 0 {
                return Err(Refusal::NoPartner(name.clone()));
            }
            Refusal::past("partners", self.partners().len() + 1, limits::PARTNERS)?;
        }
        Ok(Quote::FREE)
    }

    pub(in crate::sim) fn check_dividend(self, amount: Money) -> Result<Quote, Refusal> {
        if self.partners().is_empty() {
            return Err(Refusal::NoPartners);
        }
        self.check_outlay("a dividend", amount)?;
        Ok(Quote::costing(self.dividend_of(amount).into_iter().map(|(_, part)| part).sum()))
    }
}

impl Sim<'_> {
    /// What the terms leave out stays as it was.
    pub fn execute_partner(&mut self, name: &Name, terms: Terms) {
        let old = self.view().partner(name);
        let stake = Stake {
            since: self.realm.week,
            name: old.map_or(name, |old| &old.name).clone(),
            shares: terms.shares,
            level: terms.level.or(old.map(|old| old.level)).unwrap_or(1),
            henchman: terms.henchman.or(old.map(|old| old.henchman)).unwrap_or(false),
        };
        let Stake { name, shares, level, henchman, .. } = stake.clone();
        self.domain.stakes.push_back(stake);
        self.log(Event::Partnered { name, shares, level, henchman });
    }

    /// A partner who is also another owner is paid into that purse.
    pub fn execute_dividend(&mut self, amount: Money) {
        for (name, part) in self.view().dividend_of(amount) {
            self.book_noted(Account::Dividends, -part, Some(Text::made(format_args!("to {name}"))));
            let purse = self.realm.owner_named(&name).filter(|owner| *owner != self.domain.owner);
            if let Some(owner) = purse {
                self.send(owner, Contents::Payment(part, Text::made("a dividend")));
            }
            self.log(Event::Dividend { to: name, amount: part });
        }
    }
}
