//! `commissions=N`: patrons who will bet on what an owner's veins can give. One that is taken is a
//! `Delivery` like any buyer's.

use std::cmp::Reverse;

use super::reserves::Reserves;
use crate::dice::{Roller, Subject};
use crate::rules::{Commissions, Patron};
use crate::sim::{Affair, Campaign, Delivery, Matter, Sim, View, luck};
use crate::units::{Key, Money, Week, limits};

const ROUND_SUM: Money = Money::gp(50);
/// If all have this chance, in percent, none is offered: there would be nothing to decide.
const NEARLY_SURE: u64 = 80;
/// A deposit leaves this many in the purse.
const WEEKS_OF_WAGES: u32 = 2;
const WEEKS_OF_A_LAST_PUSH: u32 = 3;
/// To wait longer would be to bet after seeing the cards.
const WEEKS_TO_ANSWER: u32 = 1;

impl<'a> View<'a> {
    /// None, if there will be no more. This week's count, as 0.
    pub fn weeks_to_commissions(self) -> Option<u32> {
        let Commissions { first_week, least_weeks_left, .. } = self.rules.commissions;
        let now = self.realm.week.0;
        let since = now.saturating_sub(first_week);
        let weeks =
            first_week + since.checked_next_multiple_of(self.realm.settings.commissions)? - now;
        let has_time = self.weeks_to_deadline().is_none_or(|left| left >= weeks + least_weeks_left);
        (self.has_towns() && has_time).then_some(weeks)
    }

    /// A metal's patrons take turns.
    pub fn patron(self, offer: Delivery) -> Option<&'a Patron> {
        let patrons = self.rules.commissions.patrons.iter().filter(|it| it.metal == offer.metal);
        let turn = offer.due.0 / self.realm.settings.commissions.max(1);
        patrons.clone().nth((turn as usize).checked_rem(patrons.count())?)
    }

    /// Until the date is near, it leaves a week in hand for a stoppage.
    pub fn reserves_by(self, metal: Key, due: Week) -> Reserves<'a> {
        let weeks = (due - self.realm.week).0;
        self.reserves(metal, weeks - u32::from(weeks > WEEKS_OF_A_LAST_PUSH))
    }

    /// Held by patrons, and still the owner's. A buyer's under `deliveries=on` is not counted.
    pub fn deposits(self) -> Money {
        let promises = self.market.deliveries.iter().filter(|it| it.is_commission());
        promises.map(|promise| promise.deposit).sum()
    }

    /// In percent, from here.
    pub fn chance_of_meeting(self, delivery: &Delivery) -> u64 {
        self.chance_from(&self.reserves_by(delivery.metal, delivery.due), delivery)
    }

    fn chance_from(self, reserves: &Reserves, delivery: &Delivery) -> u64 {
        let Delivery { metal, due, amount, .. } = *delivery;
        match reserves.chance_of(amount) {
            // One that needs its week in hand is not yet lost.
            0 => self.reserves(metal, (due - self.realm.week).0).chance_of(amount) / 2,
            chance => chance,
        }
    }

    /// On average: the bonus, and what comes back of the deposit.
    pub fn hope_from(self, promise: Delivery) -> Money {
        let reserves = self.reserves_by(promise.metal, promise.due);
        let bonus = promise.bonus.share(self.chance_from(&reserves, &promise), 100);
        bonus + promise.deposit - reserves.forfeit_on(promise)
    }

    /// What the teams that are digging for promises would earn more elsewhere, each week.
    pub fn cost_of_promises(self) -> Money {
        let now = self.what_if();
        (now.promising_nothing().deal().profit - now.deal().profit).max(Money::ZERO)
    }

    /// What its teams would have earned elsewhere, over all the weeks that it should take.
    pub fn forgone_for(self, offer: Delivery, reserves: &Reserves) -> Money {
        self.forgone_from(self.what_if().deal().profit, offer, reserves)
    }

    /// Given what the teams clear in a week without it.
    fn forgone_from(self, profit: Money, offer: Delivery, reserves: &Reserves) -> Money {
        let weekly = (profit - self.what_if().promising(offer).deal().profit).max(Money::ZERO);
        weekly.share(offer.amount.0, reserves.weekly.0.max(1) as i64)
    }

    fn commission_deposit(self) -> Money {
        let terms = &self.rules.commissions;
        let sales = self.usual_sales();
        // One who has borrowed to grow is worth little, and sells much.
        let of_worth = self.net_worth().share(terms.deposit_percent.into(), 100).max(sales);
        let wages = self.last_weeks(|week| week.wages).times(WEEKS_OF_WAGES);
        let deposit = of_worth.min(sales.times(terms.deposit_weeks)).min(self.cash() - wages);
        let is_a_trifle = deposit < sales.share(1, 2);
        if is_a_trifle { Money::ZERO } else { deposit.min(limits::MONEY).down_to(ROUND_SUM) }
    }

    /// Those that a patron might ask for, in no order of merit.
    fn metals_to_promise(self, due: Week, luck: Subject) -> Vec<(Key, Reserves<'a>)> {
        let is_free = |metal: &Key| self.market.deliveries.iter().all(|it| it.metal != *metal);
        let has_patron =
            |metal: &Key| self.rules.commissions.patrons.iter().any(|it| it.metal == *metal);
        let is_known = |metal: &Key| !self.veins_of(*metal).is_empty();
        let metals = self.rules.metals.keys().filter(has_patron).filter(is_free).filter(is_known);
        let mut metals: Vec<Key> = metals.collect();
        metals.sort_by_cached_key(|metal| luck::lot(luck, metal).number());
        metals.into_iter().map(|metal| (metal, self.reserves_by(metal, due))).collect()
    }

    /// The longest odds come last. The metals take turns, so one may be asked for in several amounts.
    fn commissions(self, due: Week, luck: Subject) -> Vec<Delivery> {
        let deposit = self.commission_deposit();
        if deposit <= Money::ZERO {
            return Vec::new();
        }
        let mut metals = self.metals_to_promise(due, luck);
        let profit = self.what_if().deal().profit;
        let mut offers: Vec<(u64, Delivery)> = Vec::new();
        for &usual in &self.rules.commissions.odds {
            let odds = self.odds_by_whim(usual, luck);
            let bet = |(place, (metal, reserves)): (usize, &(Key, Reserves))| {
                let amount = reserves.amount_at(odds);
                let is_new = offers.iter().all(|(_, it)| (it.metal, it.amount) != (*metal, amount));
                // Less than a week's digging would be no bet.
                if !is_new || amount <= reserves.weekly {
                    return None;
                }
                let offer = Delivery {
                    metal: *metal,
                    amount,
                    due,
                    deposit,
                    bonus: Money::ZERO,
                    asked: amount,
                    queried: false,
                };
                let whim = luck::lot(luck, metal).and(odds);
                let bonus = self.bonus_for(offer, reserves, profit, whim)?;
                Some((place, reserves.chance_of(amount), Delivery { bonus, ..offer }))
            };
            let Some((place, chance, offer)) = metals.iter().enumerate().find_map(bet) else {
                continue;
            };
            offers.push((chance, offer));
            metals[place..].rotate_left(1);
        }
        offers.sort_by_key(|(chance, _)| Reverse(*chance));
        let is_a_gift = offers.iter().all(|(chance, _)| *chance >= NEARLY_SURE);
        offers.into_iter().filter(|_| !is_a_gift).map(|(_, offer)| offer).collect()
    }

    /// Up to half of the whim, in points, either way.
    fn odds_by_whim(self, usual: u32, luck: Subject) -> u32 {
        let whim = self.rules.commissions.whim_percent;
        (usual + luck.and(usual).pick(whim as usize + 1) as u32).saturating_sub(whim / 2)
    }

    /// None, if it would take teams from far better ore, or a fair bonus is more than a patron pays.
    fn bonus_for(
        self,
        offer: Delivery,
        reserves: &Reserves,
        profit: Money,
        luck: Subject,
    ) -> Option<Money> {
        let Commissions { edge_percent, whim_percent, most_times, .. } = self.rules.commissions;
        let chance = reserves.chance_of(offer.amount).max(1);
        let risked = reserves.forfeit_on(offer) + offer.deposit.share(edge_percent.into(), 100);
        let for_the_risk = risked.share(100, chance as i64);
        let most = offer.deposit.times(most_times).min(limits::MONEY);
        if for_the_risk > most {
            return None;
        }
        let forgone = self.forgone_from(profit, offer, reserves);
        let fair = for_the_risk + forgone;
        if forgone > offer.deposit || fair > most {
            return None;
        }
        let whim = luck.pick(2 * whim_percent as usize + 1) as u64;
        let bonus = fair.share(u64::from(100 - whim_percent) + whim, 100);
        Some(bonus.min(most).down_to(ROUND_SUM))
    }
}

impl Campaign {
    /// After the teams have been dealt, so that the terms suit the week to come.
    #[inline(never)]
    pub(in crate::sim) fn offer_commissions(&mut self, dice: &mut Roller) {
        let first = self.view_at(0);
        if first.weeks_to_commissions() != Some(0) {
            return;
        }
        let weeks = self.rules.commissions.weeks.min(first.weeks_to_deadline().unwrap_or(u32::MAX));
        let due = self.realm.week + Week(weeks);
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().hear_from_patrons(due);
        }
    }
}

impl Sim<'_> {
    fn hear_from_patrons(&mut self, due: Week) {
        let luck = self.own(luck::commissions(self.realm.week, self.world.seed));
        let offers = self.view().commissions(due, luck);
        if !offers.is_empty() {
            self.post(Matter::Commissions(offers), Some(WEEKS_TO_ANSWER));
            self.put_off_stories();
        }
    }

    /// Whoever promises a metal that they have yet to reach means to dig for it.
    pub fn take_commission(&mut self, offer: Delivery) {
        let view = self.view();
        let veins = view.veins_of(offer.metal);
        let to_dig = veins.first().filter(|mine| mine.ore.is_none() && !mine.crew.is_wanted());
        let to_dig = to_dig.map(|mine| mine.id);
        let patron = view.patron(offer).map(|patron| patron.name.clone());
        if let Some(mine) = to_dig {
            self.execute_teams(mine, self.realm.settings.teams_per_face, None);
        }
        self.accept_delivery(offer);
        self.report(Affair::Commissioned { patron, offer });
    }
}
