//! The domain as an order would leave it, told as the few things that differ. Nothing is copied.

use crate::sim::trade::Posting;
use crate::sim::{
    Crew, Delivery, Dig, Mart, Mine, MineId, Order, Plan, Site, Standing, View, Wish,
};
use crate::units::{Key, MinerWeeks, Money, Stone};

#[derive(Clone, Copy)]
pub struct WhatIf<'a> {
    pub(super) view: View<'a>,
    pub(super) cash: Money,
    pub(super) reserve: Money,
    pub(super) capacity: Stone,
    pub(super) hired_surveyors: usize,
    pub(super) cutters: usize,
    pub(super) interest: Money,
    pub(super) guards: bool,
    /// As `standing race` has it.
    pub(super) race: u32,
    hold_metal: bool,
    price_floor: u32,
    pub(super) sell_to: Option<Mart>,
    /// With none, labour is free.
    pub(super) employed: Option<u32>,
    /// The teams would be dealt out anew.
    pub(super) redeals: bool,
    /// Those that have been made.
    pub(super) promises: &'a [Delivery],
    /// A commission that would be taken.
    pub(super) promise: Option<Delivery>,
    /// The one mine whose orders differ.
    posting: Option<Posting<'a>>,
    /// The one dig that differs, or is new.
    dig: Option<Dig>,
}

impl<'a> View<'a> {
    /// With nothing changed yet.
    pub fn what_if(self) -> WhatIf<'a> {
        WhatIf {
            view: self,
            cash: self.cash(),
            reserve: self.policy.reserve,
            capacity: self.capacity(),
            hired_surveyors: self.surveyors.len() - 1,
            cutters: self.works.cutters.len(),
            interest: self.weekly_interest(),
            guards: self.policy.guards,
            race: self.policy.race,
            hold_metal: self.policy.hold_metal,
            price_floor: self.policy.price_floor,
            sell_to: self.policy.sell_to,
            employed: self.teams_employed(),
            redeals: false,
            promises: &self.domain.market.deliveries,
            promise: None,
            posting: None,
            dig: None,
        }
    }

    /// None for an order that is refused, or that turns on luck or on what it opens up.
    pub fn after(self, order: &Order) -> Option<WhatIf<'a>> {
        let mut then = self.what_if().paying(self.check(order).ok()?.cost);
        then.redeals = self.deals_teams() && order.may_move_teams();
        let posting = |id| self.posting(&self.domain[id]);
        let of_kind = |id, kind: Option<Key>| {
            let now: Posting = posting(id);
            Posting { kind: kind.map_or(now.kind, |kind| &self.rules.crews[kind]), ..now }
        };
        match *order {
            Order::Teams { mine, teams, kind } => {
                then.posting = Some(Posting { teams, wish: Wish::Met, ..of_kind(mine, kind) });
            }
            Order::Auto { mine, kind } => {
                then.posting = Some(Posting { wish: Wish::Auto, ..of_kind(mine, kind) });
                then.redeals = true;
            }
            Order::Recruit { teams } => then = then.signing(teams),
            Order::Ore { mine, plan } => then.posting = Some(Posting { plan, ..posting(mine) }),
            Order::Shaft { hex, to, teams, kind } => {
                then.dig = Some(self.staffed(self.shaft_site(hex, to, teams).ok()?, teams, kind));
            }
            Order::Clear { tunnel, teams, kind } => {
                then.dig =
                    Some(self.staffed(self.clearing_order(tunnel, teams).ok()?, teams, kind));
            }
            Order::Shore { tunnel, teams, kind } => {
                then.dig = Some(self.staffed(self.shoring_order(tunnel, teams).ok()?, teams, kind));
            }
            Order::Build { size, count } => {
                then = then.adding_capacity(self.rules.smelters[size].capacity.times(count));
            }
            Order::Metal { hold, floor, to } => {
                then.sell_to = to;
                then.hold_metal = hold;
                then.price_floor = floor;
            }
            Order::Hire { .. } => then.hired_surveyors += 1,
            Order::Dismiss { .. } => then.hired_surveyors -= 1,
            Order::Cutters { count } => then.cutters = count as usize,
            Order::Standing(Standing::Reserve(reserve)) => then.reserve = reserve,
            Order::Standing(Standing::Guards(on)) => then.guards = on,
            Order::Standing(Standing::Race(percent)) => then = then.racing(percent),
            Order::Survey { .. }
            | Order::Opinion { .. }
            | Order::Explore { .. }
            | Order::Recall { .. }
            | Order::Standing(_)
            | Order::Steward { .. }
            | Order::Rename { .. }
            | Order::Title { .. }
            | Order::Hints { .. }
            | Order::Retire
            | Order::Finish
            | Order::Bid { .. }
            | Order::Road { .. }
            | Order::Sinkers { .. }
            | Order::Partner { .. }
            | Order::Dividend { .. }
            | Order::Pay { .. }
            | Order::Tell { .. } => {}
            Order::Borrow { .. } | Order::Repay { .. } => {
                then.interest += self.price_of(order).ok()?.weekly;
            }
            // A sale can meet a delivery, and so bring in more than its price.
            Order::Sell { .. }
            | Order::Wall { .. }
            | Order::Champions { .. }
            | Order::Cool { .. }
            | Order::Repair { .. }
            | Order::DigOut { .. }
            | Order::Answer { .. } => return None,
        }
        Some(then)
    }

    fn staffed(self, site: Site, teams: u32, kind: Option<Key>) -> Dig {
        Dig { site, crew: Crew::of(teams, self.crew_kind_at(site, kind)), done: MinerWeeks::ZERO }
    }
}

impl<'a> WhatIf<'a> {
    pub fn paying(self, cost: Money) -> Self {
        Self { cash: self.cash - cost, ..self }
    }

    pub fn adding_capacity(self, more: Stone) -> Self {
        Self { capacity: self.capacity + more, redeals: self.view.deals_teams(), ..self }
    }

    pub fn signing(self, teams: u32) -> Self {
        Self { employed: self.employed.map(|employed| employed + teams), ..self }
    }

    pub fn promising(self, delivery: Delivery) -> Self {
        Self { promise: Some(delivery), redeals: true, ..self }
    }

    pub fn racing(self, percent: u32) -> Self {
        Self { race: percent, redeals: true, ..self }
    }

    pub fn promising_nothing(self) -> Self {
        Self { promises: &[], redeals: true, ..self }
    }

    /// So many of the teams that are employed go nowhere.
    pub fn leaving_idle(self, teams: u32) -> Self {
        Self { employed: self.employed.map(|employed| employed.saturating_sub(teams)), ..self }
    }

    pub(in crate::sim) fn with_free_labour(self) -> Self {
        Self { employed: None, ..self }
    }

    /// With none, metal is held.
    pub(super) fn floor(&self) -> Option<u32> {
        (!self.hold_metal).then_some(self.price_floor)
    }

    pub(super) fn plan_of(&self, mine: MineId) -> Plan {
        let changed = self.posting.filter(|posting| posting.mine.id == mine);
        changed.map_or(self.view[mine].plan, |posting| posting.plan)
    }

    pub(super) fn sells(&self, metal: Key) -> bool {
        !self.hold_metal && self.view.price_percent(metal) >= self.price_floor
    }

    /// Every mine that has teams or holds anything, in order.
    pub(super) fn postings(&self) -> impl Iterator<Item = Posting<'a>> {
        let is_bare = |mine: &Mine| {
            !mine.crew.is_wanted() && mine.stock == Stone::ZERO && mine.gems.is_empty()
        };
        self.view.domain.mines.iter().filter_map(move |mine| match self.posting {
            Some(posting) if posting.mine.id == mine.id => Some(posting),
            _ if is_bare(mine) => None,
            _ => Some(self.view.posting(mine)),
        })
    }

    /// In the order that they are paid. A new one comes last.
    pub(super) fn digs(&self) -> impl Iterator<Item = &Dig> {
        let changed = self.dig.as_ref();
        let begun = self.view.domain.underground.digs.iter().map(move |dig| {
            changed.filter(|changed| changed.site.is_same_work(dig.site)).unwrap_or(dig)
        });
        begun.chain(changed.filter(|changed| self.view.dig_at(changed.site).is_none()))
    }
}
