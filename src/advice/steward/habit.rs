//! Worse ways to play than the steward's own, to measure what choosing well is worth.

use super::ground::{self, Descent};
use super::{Decision, labour, leasing, spare_cash};
use crate::dice::Subject;
use crate::sim::{Chore, HexId, Order, Reason, View, whim};
use crate::units::Money;

/// Even a spendthrift keeps this many weeks' wages.
const WEEKS_OF_WAGES: u32 = 2;

/// Something that an owner can have more or less of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lever {
    Teams,
    Surveyors,
    Leases,
    Roads,
    Smelters,
    Credit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Habit {
    #[default]
    Usual,
    /// Never gets more of it.
    Without(Lever),
    /// Gets all of it that the purse allows.
    Most(Lever),
    /// Signs an extra team and an extra surveyor every month.
    Hiring,
    /// Staffs as the steward does, but picks at random among the hexes, veins and purchases.
    Haphazard,
}

impl Lever {
    pub const ALL: [Self; 6] =
        [Self::Teams, Self::Surveyors, Self::Leases, Self::Roads, Self::Smelters, Self::Credit];

    pub fn name(self) -> &'static str {
        match self {
            Self::Teams => "teams",
            Self::Surveyors => "surveyors",
            Self::Leases => "leases",
            Self::Roads => "roads",
            Self::Smelters => "smelters",
            Self::Credit => "credit",
        }
    }

    fn is_pulled_by(self, order: &Order) -> bool {
        matches!(
            (self, order),
            (Self::Teams, Order::Recruit { .. })
                | (Self::Surveyors, Order::Hire { .. })
                | (Self::Leases, Order::Bid { .. })
                | (Self::Roads, Order::Road { .. })
                | (Self::Smelters, Order::Build { .. })
                | (Self::Credit, Order::Borrow { .. })
        )
    }

    /// Each order that would get more of it, the most first.
    fn more(self, view: View) -> Vec<Order> {
        match self {
            Self::Teams => {
                (1..=view.realm.fair.teams).rev().map(|teams| Order::Recruit { teams }).collect()
            }
            Self::Surveyors => vec![Order::Hire { name: None }],
            Self::Leases => {
                leasing::shortlist(view).into_iter().map(|hex| bid(view, hex)).collect()
            }
            Self::Roads => {
                let towns =
                    |hex| view.realm.towns().map(move |(to, _)| Order::Road { hex, to: Some(to) });
                view.leases().flat_map(towns).collect()
            }
            Self::Smelters => {
                let sizes = view.rules.smelters.iter().rev();
                sizes.map(|smelter| Order::Build { size: smelter.name, count: 1 }).collect()
            }
            Self::Credit => vec![Order::Borrow { amount: view.credit_left() }],
        }
    }
}

fn bid(view: View, hex: HexId) -> Order {
    Order::Bid { hex, amount: view.reserve_on(hex) + view.rules.leases.reserve.times(2_u32) }
}

fn can_afford(view: View, order: &Order) -> bool {
    let wages = view.rules.crews.usual().wage.times(view.teams_at_work() * WEEKS_OF_WAGES);
    view.check(order)
        .is_ok_and(|quote| quote.cost <= Money::ZERO || quote.cost <= view.cash() - wages)
}

impl Habit {
    pub(super) fn does(self, chore: Chore) -> bool {
        self != Self::Haphazard || !matches!(chore, Chore::Survey | Chore::Dig | Chore::Build)
    }

    pub(super) fn allows(self, order: &Order) -> bool {
        match (self, order) {
            (Self::Without(lever), _) => !lever.is_pulled_by(order),
            (Self::Most(Lever::Surveyors) | Self::Hiring, Order::Dismiss { .. }) => false,
            (Self::Most(Lever::Credit), Order::Repay { .. }) => false,
            _ => true,
        }
    }

    /// The orders that it gives each week, after the steward's.
    pub(super) fn orders(self, view: View) -> Vec<Decision> {
        let is_new_month = view.realm.week.0.is_multiple_of(view.rules.calendar.weeks_a_month);
        let mut orders = match self {
            Self::Most(lever) => {
                Vec::from_iter(lever.more(view).into_iter().find(|it| can_afford(view, it)))
            }
            Self::Hiring if is_new_month => {
                vec![Order::Recruit { teams: 1 }, Order::Hire { name: None }]
            }
            Self::Haphazard => at_random(view, is_new_month),
            Self::Usual | Self::Without(_) | Self::Hiring => Vec::new(),
        };
        orders.retain(|order| can_afford(view, order));
        orders.into_iter().map(|order| order.because(Reason::BestProspect)).collect()
    }
}

fn at_random(view: View, is_new_month: bool) -> Vec<Order> {
    let luck = whim(view.realm.week).and(view.cash().0.unsigned_abs());
    let hexes = || view.realm.hexes.iter().map(|hex| hex.id);
    let mut orders = Vec::new();
    for (place, who) in (0_u32..).zip(&view.surveyors).filter(|(_, who)| who.task.is_none()) {
        let surveys = hexes().map(|hex| Order::Survey { hex, depth: None, by: Some(who.id()) });
        orders.extend(one_of(view, surveys, luck.and(place)));
    }
    let spare = spare_cash(view);
    if labour::sites_to_be_manned(view, spare) > 0 {
        orders.extend(one_of(view, diggings(view, spare), luck.and(u32::MAX)));
    }
    if is_new_month {
        let free: Vec<HexId> = hexes().filter(|hex| view.realm[*hex].lease.is_none()).collect();
        let lease = free.get(luck.pick(free.len().max(1))).map(|hex| bid(view, *hex));
        let levers = [Lever::Surveyors, Lever::Roads, Lever::Smelters];
        let each = levers.map(|lever| one_of(view, lever.more(view).into_iter(), luck));
        let purchases = each.into_iter().chain([lease]).flatten();
        let within_means =
            purchases.filter(|it| view.check(it).is_ok_and(|quote| quote.cost <= spare));
        orders.extend(one_of(view, within_means, luck.and(u32::MAX - 1)));
    }
    orders
}

fn diggings(view: View<'_>, spare: Money) -> impl Iterator<Item = Order> {
    let teams = view.realm.settings.teams_per_face;
    let prospects = view.domain.mines.iter().filter(move |mine| ground::is_prospect(view, mine));
    let approaches = prospects.map(move |mine| Order::Teams { mine: mine.id, teams, kind: None });
    let descents = view.leases().filter_map(move |hex| Descent::of(view, hex));
    let shafts = descents.map(move |it| Order::Shaft { hex: it.hex, to: None, teams, kind: None });
    approaches
        .chain(shafts)
        .filter(move |it| view.check(it).is_ok_and(|quote| quote.wages <= spare))
}

fn one_of(view: View, orders: impl Iterator<Item = Order>, luck: Subject) -> Option<Order> {
    let mut open: Vec<Order> = orders.filter(|order| can_afford(view, order)).collect();
    (!open.is_empty()).then(|| open.swap_remove(luck.pick(open.len())))
}
