//! Prices an order, or says why it cannot be given. It sees only what the players know.

use crate::sim::{Job, Order, Place, Refusal, Standing, View};
use crate::units::Money;

/// What an order will cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quote {
    /// Paid at once. A sale costs less than nothing.
    pub cost: Money,
    /// Wages for each week that it runs.
    pub weekly: Money,
    /// Until it is done, where that is known.
    pub weeks: Option<u64>,
    /// All the wages until it is done.
    pub wages: Money,
}

impl Quote {
    pub const FREE: Self =
        Self { cost: Money::ZERO, weekly: Money::ZERO, weeks: None, wages: Money::ZERO };

    pub(in crate::sim) fn costing(cost: Money) -> Self {
        Self { cost, ..Self::FREE }
    }

    pub(in crate::sim) fn weekly(weekly: Money) -> Self {
        Self { weekly, ..Self::FREE }
    }
}

impl View<'_> {
    pub fn check(self, order: &Order) -> Result<Quote, Refusal> {
        let quote = self.price_of(order)?;
        if quote.cost > Money::ZERO && quote.cost > self.cash() {
            return Err(Refusal::TooDear { cost: quote.cost, cash: self.cash() });
        }
        Ok(quote)
    }

    /// An id can outlive its mine, hex or tunnel: undo takes those away.
    pub(in crate::sim) fn check_place(self, place: Place) -> Result<(), Refusal> {
        let exists = match place {
            Place::Hex(hex) => self.realm.hexes.get(hex).is_some(),
            Place::Mine(mine) => self.mines.get(mine.0).is_some_and(|mine| !mine.removed),
            Place::Tunnel(tunnel) => {
                self.underground.tunnels.get(tunnel.0).is_some_and(|it| !self[it.mine].removed)
            }
        };
        if exists { Ok(()) } else { Err(Refusal::Gone(place)) }
    }

    /// As `check`, but for whether the purse can meet it.
    pub fn price_of(self, order: &Order) -> Result<Quote, Refusal> {
        if self.seat().is_none() {
            return Err(Refusal::which_owner(self.realm));
        }
        if let Some(place) = order.place() {
            self.check_place(place)?;
        }
        match *order {
            Order::Survey { hex, depth, ref by } => {
                self.check_job(self.survey_job(hex, depth)?, by)
            }
            Order::Opinion { mine, ref by } => self.check_job(Job::Opinion(mine), by),
            Order::Explore { tunnel, ref by } => self.check_job(Job::Explore(tunnel), by),
            Order::Recall { ref surveyor } => self.check_recall(surveyor),
            Order::Hire { ref name } => self.check_hire(name.as_ref()),
            Order::Dismiss { ref surveyor } => self.check_dismiss(surveyor),
            Order::Teams { mine, teams, kind } => self.check_teams(mine, teams, kind),
            Order::Auto { mine, kind } => self.check_auto(mine, kind),
            Order::Recruit { teams } => self.check_recruit(teams),
            Order::Bid { hex, amount } => self.check_bid(hex, amount),
            Order::Road { hex, to } => self.check_road(hex, to),
            Order::Metal { to: Some(mart), .. } => {
                self.check_chosen(mart)?;
                Ok(Quote::FREE)
            }
            Order::Shaft { hex, to, teams, kind } => {
                self.check_dig(self.shaft_site(hex, to, teams)?, teams, kind)
            }
            Order::Clear { tunnel, teams, kind } => {
                self.check_dig(self.clearing_order(tunnel, teams)?, teams, kind)
            }
            Order::Shore { tunnel, teams, kind } => {
                self.check_dig(self.shoring_order(tunnel, teams)?, teams, kind)
            }
            Order::Wall { tunnel } => self.check_wall(tunnel),
            Order::Champions { tunnel } => self.check_champions(tunnel),
            Order::Cool { hex } => self.check_cool(hex),
            Order::Sinkers { hex } => self.check_sinkers(hex),
            Order::Repair { mine, how } => self.check_repair(mine, how),
            Order::DigOut { mine } => self.check_dig_out(mine),
            Order::Sell { metal, amount, to } => self.check_sell(metal, amount, to),
            Order::Build { size, count } => self.check_build(size, count),
            Order::Cutters { count } => self.check_cutters(count),
            Order::Answer { item, word } => self.check_answer(item, word),
            Order::Rename { mine, ref name } => {
                self.check_mine_name(name, Some(mine))?;
                Ok(Quote::FREE)
            }
            Order::Title { ref name } => {
                self.realm.check_owner_name(name, Some(self.owner))?;
                Ok(Quote::FREE)
            }
            Order::Partner { ref name, terms } => self.check_partner(name, terms),
            Order::Dividend { amount } => self.check_dividend(amount),
            Order::Pay { to, amount, .. } => self.check_pay(to, amount),
            Order::Tell { to, hex } => self.check_tell(to, hex),
            Order::Borrow { amount } => self.check_borrow(amount),
            Order::Repay { amount } => self.check_repay(amount),
            Order::Standing(Standing::Reserve(cash)) if cash < Money::ZERO => {
                Err(Refusal::NegativeReserve)
            }
            Order::Standing(Standing::Reserve(cash)) => {
                Refusal::past_money("a reserve in gp", cash)?;
                Ok(Quote::FREE)
            }
            Order::Standing(Standing::Guards(true)) => self.check_guards(),
            Order::Standing(Standing::Race(percent @ 1..)) => self.check_race(percent),
            Order::Finish => self.check_finish(),
            Order::Hints { .. } if self.scenario.is_none() => Err(Refusal::NoScenario),
            Order::Retire if self.running_scenario().is_none() => Err(Refusal::NoScenario),
            Order::Ore { .. }
            | Order::Metal { .. }
            | Order::Standing(_)
            | Order::Steward { .. }
            | Order::Hints { .. }
            | Order::Retire => Ok(Quote::FREE),
        }
    }
}
