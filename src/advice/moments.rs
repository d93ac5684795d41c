//! The turns of fortune that deserve more than a line in the journal.

use crate::sim::{Affair, Delivery, Entry, Event, HexId, Medal, Mine, MineId, OwnerId, Part, View};
use crate::units::{Key, Money};

/// A strike is rich if a team there clears this many times its wage.
const WAGES_IN_A_RICH_STRIKE: u32 = 4;
const RICHER_VEINS_TO_OUTSHINE: usize = 2;
/// A false report is a moment if it named a metal worth this many times the true one.
const TIMES_OVERSOLD: u32 = 10;
/// A mine's end is a moment if it made this part of the owner's net worth.
const PART_OF_A_FORTUNE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment<'a> {
    RichStrike(MineId),
    /// A vein that was bid for on hearsay has been reached, and is false, poor or already spent. Or
    /// one that was reported as something far better.
    Proved(MineId),
    /// Sinkers have opened this hex's next layer.
    Sunk(HexId),
    /// A mine that had made much of the owner's fortune, or whose metal is promised.
    GaveOut(MineId),
    /// An auction won or lost, a contest begun or ended, a way out found.
    Affair(&'a Affair),
    Delivered(Delivery),
    FellShort(Delivery),
    Passed(OwnerId),
    PassedBy(OwnerId),
    /// Net worth has reached it for the first time.
    Medal(Medal),
}

/// How good a struck vein is. It goes by the best route, whether or not there is a smelter for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Richness {
    Worthless,
    Fair,
    Rich,
}

fn profit_at_best(view: View, mine: &Mine) -> Option<Money> {
    let smelter = view.rules.smelters.usual().capacity.max(view.capacity());
    Some(view.yield_of(mine.hex, mine.ore?, smelter) - view.rules.crews.usual().wage)
}

/// To an owner with several richer veins open, it is no great news.
fn is_outshone(view: View, mine: &Mine) -> bool {
    let profit = profit_at_best(view, mine);
    let richer = view.mines.iter().filter(|it| it.is_open() && profit_at_best(view, it) > profit);
    richer.count() >= RICHER_VEINS_TO_OUTSHINE
}

pub fn richness(view: View, mine: &Mine) -> Option<Richness> {
    let wage = view.rules.crews.usual().wage;
    let profit = profit_at_best(view, mine)?;
    Some(match profit {
        _ if profit <= Money::ZERO => Richness::Worthless,
        _ if profit >= wage.times(WAGES_IN_A_RICH_STRIKE) => Richness::Rich,
        _ => Richness::Fair,
    })
}

fn is_a_rush_that_is_over(view: View, affair: &Affair) -> bool {
    matches!(*affair, Affair::Rush { hex, .. } if view.realm[hex].lease.is_some())
}

fn is_own_adit(view: View, affair: &Affair) -> bool {
    matches!(affair, Affair::AditFound { by, .. } if by == view.title())
}

fn was_oversold(view: View, mine: &Mine) -> bool {
    let price = |metal: Option<Key>| Some(view.rules.metals.find(metal?)?.price);
    let prices = price(mine.first_report()).zip(price(mine.believed()));
    prices.is_some_and(|(said, found)| said >= found.times(TIMES_OVERSOLD))
}

impl<'a> Moment<'a> {
    pub fn of(view: View, entry: &'a Entry) -> Option<Self> {
        match &entry.event {
            Event::Struck { mine, .. } => {
                let struck = &view[*mine];
                let is_a_letdown = struck.was_rumoured() && struck.is_doubted();
                let is_rich = richness(view, struck) == Some(Richness::Rich);
                if is_rich && !is_a_letdown && !struck.is_over() && !is_outshone(view, struck) {
                    return Some(Self::RichStrike(*mine));
                }
                let is_news = struck.was_rumoured() || was_oversold(view, struck);
                (is_news && struck.revealed.is_none()).then_some(Self::Proved(*mine))
            }

            Event::PlayedOut { mine } => {
                let made = view[*mine].all_time.net();
                let was_great =
                    made > Money::ZERO && made.times(PART_OF_A_FORTUNE) >= view.net_worth();
                let metal = view[*mine].believed();
                let was_promised = view
                    .market
                    .deliveries
                    .iter()
                    .any(|it| it.is_commission() && Some(it.metal) == metal);
                (was_great || was_promised).then_some(Self::GaveOut(*mine))
            }
            Event::Delivered(delivery) => Some(Self::Delivered(*delivery)),
            Event::Undelivered(delivery) => Some(Self::FellShort(*delivery)),
            Event::Affair(affair) if is_a_rush_that_is_over(view, affair) => None,
            Event::Affair(affair) if is_own_adit(view, affair) => Some(Self::Affair(affair)),
            Event::Affair(affair) => matches!(
                **affair,
                Affair::LeaseSold { part: Part::Principal | Part::Outbid(_), .. }
                    | Affair::ContestOpened { .. }
                    | Affair::Rush { .. }
                    | Affair::ContestWon { .. }
                    | Affair::WayOut { .. }
                    | Affair::Overrun { .. }
            )
            .then_some(Self::Affair(affair)),
            _ => None,
        }
    }
}

/// Between two states of one owner's domain.
pub fn moments<'a>(then: View, now: View<'a>) -> Vec<Moment<'a>> {
    let entries = now.domain.entries_after(then.journal.entries.len());
    let mut moments: Vec<Moment> = entries.filter_map(|entry| Moment::of(now, entry)).collect();
    let sunk = then.underground.sinkings.iter().filter(|it| it.done <= now.realm.week);
    moments.extend(sunk.map(|sinking| Moment::Sunk(sinking.hex)));
    moments.extend(overtaking(then, now));
    moments.extend(new_medal(then, now).map(Moment::Medal));
    moments
}

fn overtaking<'a>(then: View, now: View) -> Vec<Moment<'a>> {
    // Level owners are listed in the order that they joined, which is nobody's doing.
    let lead = |view: View, other: OwnerId| {
        let worth = |owner| view.realm.standings.iter().find(|(id, _)| *id == owner).map(|it| it.1);
        Some(worth(view.owner)? - worth(other)?)
    };
    let change = |&(other, _): &(OwnerId, Money)| match (
        lead(then, other)?.0.signum(),
        lead(now, other)?.0.signum(),
    ) {
        (-1, 1) => Some(Moment::Passed(other)),
        (1, -1) => Some(Moment::PassedBy(other)),
        _ => None,
    };
    now.realm.standings.iter().filter_map(change).collect()
}

fn new_medal(then: View, now: View) -> Option<Medal> {
    let reached = now.running_scenario()?.reached;
    let before = then.running_scenario()?;
    // A save from the first release does not say what it had reached.
    reached.filter(|_| reached > before.reached.max(before.goals.medal_for(then.net_worth())))
}
