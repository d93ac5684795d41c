//! Leases are sold by sealed bid. The highest bidder pays what the next would have.

use std::cmp::Reverse;

use crate::dice::Roller;
use crate::sim::{
    Account, Affair, Auction, Bid, Campaign, Domain, HexId, Lease, Part, Quote, Refusal, Sim, View,
};
use crate::units::{Money, Text, Week};

/// Of two that are equal, the greater is the poorer owner's, and then the earlier owner's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tender {
    /// What the bid counts for, with any charter.
    weight: Money,
    worth: Reverse<Money>,
    place: Reverse<usize>,
    amount: Money,
}

impl Domain {
    pub fn bid_for(&self, hex: HexId) -> Option<Money> {
        self.bids.iter().find(|bid| bid.hex == hex).map(|bid| bid.amount)
    }

    /// In bids.
    pub fn set_aside(&self) -> Money {
        self.bids.iter().map(|bid| bid.amount).sum()
    }
}

impl View<'_> {
    /// The week that a bid made now would be settled in.
    pub fn auction_closes(self, hex: HexId) -> Week {
        let rules = self.rules;
        let weeks =
            if self.is_rush_week() { rules.rushes.auction_weeks } else { rules.leases.weeks };
        let fresh = self.realm.week + Week(weeks);
        self.realm.auction_of(hex).map_or(fresh, |auction| auction.closes)
    }

    /// The least that this owner may bid for a hex. Their other bids count as won.
    pub fn reserve_on(self, hex: HexId) -> Money {
        let others = self.bids.iter().filter(|bid| bid.hex != hex).count();
        self.reserve_after(others) + self.realm[hex].premium
    }

    /// For one more hex, with no rumour in it.
    pub fn next_reserve(self) -> Money {
        self.reserve_after(self.bids.len())
    }

    /// The first hex that an owner holds does not raise it.
    fn reserve_after(self, bids: usize) -> Money {
        let rise = Money::gp(self.realm.settings.lease_rise.into());
        let hexes = (self.leases().count() + bids).saturating_sub(1);
        self.rules.leases.reserve + rise.times(hexes as u64)
    }

    /// A bid of nothing withdraws the one before.
    pub(in crate::sim) fn check_bid(self, hex: HexId, amount: Money) -> Result<Quote, Refusal> {
        if !self.has_leases() {
            return Err(Refusal::HouseRuleOff("leases=auction"));
        }
        if let Some(holder) = self.realm[hex].holder() {
            let hex = self.realm[hex].label.clone();
            return Err(Refusal::Leased { hex, holder: self.realm[holder].name.clone() });
        }
        let before = self.bid_for(hex);
        let reserve = self.reserve_on(hex);
        let withdraws = amount == Money::ZERO && before.is_some();
        if amount < reserve && !withdraws {
            return Err(Refusal::UnderReserve { reserve });
        }
        let weeks = (!withdraws).then(|| (self.auction_closes(hex) - self.realm.week).0.into());
        Ok(Quote { weeks, ..Quote::costing(amount - before.unwrap_or_default()) })
    }
}

impl Sim<'_> {
    pub fn execute_bid(&mut self, hex: HexId, amount: Money) {
        let closes = self.view().auction_closes(hex);
        if self.realm.auction_of(hex).is_none() {
            self.realm.auctions.push(Auction { hex, opened_by: self.domain.owner, closes });
            let by = self.view().title().clone();
            self.proclaim(Affair::AuctionOpened { by, hex, closes, part: Part::Bystander });
        }
        self.return_bid(hex);
        if amount > Money::ZERO {
            self.domain.bids.push(Bid { hex, amount });
            self.book_for_lease(hex, "bid for", -amount);
        }
        self.report(Affair::Bid { hex, amount, closes });
    }

    fn return_bid(&mut self, hex: HexId) {
        if let Some(amount) = self.domain.bid_for(hex) {
            self.domain.bids.retain(|bid| bid.hex != hex);
            self.book_for_lease(hex, "bid returned for", amount);
        }
    }

    fn book_for_lease(&mut self, hex: HexId, what: &str, amount: Money) {
        let label = &self.realm[hex].label;
        let note = self.keeps_records().then(|| Text::made(format_args!("{what} {label}")));
        self.book_noted(Account::Leases, amount, note);
    }
}

impl Campaign {
    pub(in crate::sim) fn close_auctions(&mut self, dice: &mut Roller) {
        let now = self.realm.week;
        while let Some(auction) = self.realm.auctions.iter().find(|it| it.closes <= now) {
            self.close_auction(auction.hex, dice);
        }
    }

    fn close_auction(&mut self, hex: HexId, dice: &mut Roller) {
        let mut tenders: Vec<Tender> =
            (0..self.domains.len()).filter_map(|place| self.tender(place, hex)).collect();
        tenders.sort();
        let Some(Tender { place: Reverse(winner), amount, .. }) = tenders.pop() else {
            self.announce(&Affair::AuctionVoid { hex });
            return self.call_off_auction(hex, true, dice);
        };
        let second = tenders.last().map_or(Money::ZERO, |next| next.weight);
        let second = second.share_up(100, self.view_at(winner).privileges().bids.percent().into());
        let reserve = self.view_at(winner).reserve_after(0) + self.realm[hex].premium;
        let price = second.max(reserve).min(amount);
        let to = self.view_at(winner).title().clone();
        self.announce(&Affair::LeaseSold { to, hex, price, part: Part::Bystander });
        self.call_off_auction(hex, true, dice);
        self.sim(winner, dice).during_week().book_for_lease(hex, "lease of", -price);
        let holder = self.domains[winner].owner;
        self.grant_lease(hex, Some(Lease { holder, price, since: self.realm.week }), dice);
        self.hand_on_workings(hex, winner, dice);
    }

    fn tender(&self, place: usize, hex: HexId) -> Option<Tender> {
        let view = self.view_at(place);
        let amount = view.bid_for(hex)?;
        let weight = view.privileges().bids.of(amount);
        Some(Tender { weight, amount, worth: Reverse(view.net_worth()), place: Reverse(place) })
    }

    /// Every bid goes back to its purse.
    pub(in crate::sim) fn call_off_auction(
        &mut self,
        hex: HexId,
        in_week: bool,
        dice: &mut Roller,
    ) {
        let closes = self.view_at(0).auction_closes(hex);
        self.realm.auctions.retain(|auction| auction.hex != hex);
        for place in 0..self.domains.len() {
            let mut sim = Sim { in_week, ..self.sim(place, dice) };
            // An auction that runs its course has its own news.
            if !in_week && sim.domain.bid_for(hex).is_some() {
                sim.report(Affair::Bid { hex, amount: Money::ZERO, closes });
            }
            sim.return_bid(hex);
        }
    }
}
