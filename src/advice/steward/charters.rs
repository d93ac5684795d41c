//! What the steward expects of a charter.

use super::as_seen;
use crate::rules::{Privilege, Style};
use crate::sim::{Mine, SaleLot, Takings, View};
use crate::units::Money;

/// What a domain adds to itself in a charter's term is at most this many times its size.
const MOST_GROWTH: u32 = 2;
/// An owner signs a team about this often.
const WEEKS_A_TEAM: u32 = 2;
/// And digs through to a vein about this often.
const WEEKS_A_STRIKE: i64 = 3;
/// A layer that is opened today yields nothing for this long.
const WEEKS_TO_WORK_A_LAYER: u32 = 14;

/// After its price. Cash that is scarce counts double, since it would be put to work at once.
pub fn merit(view: View, lot: SaleLot) -> Money {
    let Some(charter) = view.unsold_charter(lot.charter) else { return Money::ZERO };
    let gain: Money = charter.privileges.iter().map(|privilege| gain(view, privilege)).sum();
    let is_scarce = view.cash() < view.signing_fee(1).times(4_u32) + lot.price;
    gain - lot.price.times(if is_scarce { 2_u32 } else { 1 })
}

/// A weekly sum over a charter's term. A young domain will be much larger by the end of it.
fn grown(view: View, weekly: Money, weeks: u32) -> Money {
    let played = view.realm.week.0.max(1);
    let sum = weekly.times(weeks);
    sum + sum.share(weeks.min(MOST_GROWTH * played).into(), played.into())
}

fn last_week(view: View, figure: impl Fn(&Takings) -> Money) -> Money {
    view.mines.iter().map(|mine| figure(&mine.last_week)).sum()
}

fn changed(sum: Money, percent: i32) -> Money {
    Money(sum.share(percent.unsigned_abs().into(), 100).0 * i64::from(percent.signum()))
}

/// Over its whole term.
fn gain(view: View, privilege: &Privilege) -> Money {
    let weeks = view.charter_weeks();
    // Last week may have been a poor one.
    let so_far = view.net_worth().share(1, view.realm.week.0.max(1).into());
    let weekly_sales = last_week(view, |week| week.value).max(so_far);
    let sales = grown(view, weekly_sales, weeks);
    let to_taste = |keenness: fn(&Style) -> u32, sum: Money| as_seen(view, keenness, sum);
    match *privilege {
        Privilege::Prices { ref goods, percent, others } => {
            let is_named = |mine: &&Mine| mine.ore.is_some_and(|ore| goods.contains(&ore.metal()));
            let now: Money = view.mines.iter().filter(is_named).map(|it| it.last_week.value).sum();
            // Veins give out, and the next may be of any metal.
            let by_chance = sales.share(goods.len() as u64, view.goods().count() as i64);
            let named = (grown(view, now, weeks) + by_chance).share(1, 2);
            changed(named, percent) + changed(sales - named, others)
        }
        Privilege::Appetite(percent) => {
            to_taste(|style| style.roads, changed(sales, 25 * percent / (100 + percent)))
        }
        Privilege::Haulage(percent) => {
            let haulage = last_week(view, |week| week.haulage).max(weekly_sales.share(1, 50));
            to_taste(|style| style.roads, -changed(grown(view, haulage, weeks), percent))
        }
        Privilege::Signing(percent) => {
            to_taste(|style| style.teams, -changed(view.signing_fee(weeks / WEEKS_A_TEAM), percent))
        }
        Privilege::Teams(teams) => to_taste(|style| style.teams, view.signing_fee(teams)),
        Privilege::Furnaces(room) => {
            let hired_out = view.last_week.hired_out.max(room);
            let fees = last_week(view, |week| week.fees).share(room.0, hired_out.0 as i64);
            grown(view, fees.share(1, 2), weeks)
        }
        Privilege::Assay => to_taste(|style| style.bids, changed(sales, 9)),
        Privilege::Foresight => changed(sales, 9),
        Privilege::Blasting(percent) => {
            to_taste(|style| style.depth, changed(sales, 25 * percent / (100 + percent)))
        }
        Privilege::Shafts => {
            let in_use = sales
                .share(weeks.saturating_sub(WEEKS_TO_WORK_A_LAYER).into(), weeks.max(1).into());
            to_taste(|style| style.depth, changed(in_use, 15))
        }
        Privilege::Preference(percent) => {
            to_taste(|style| style.bids, changed(sales, 5 * percent / (100 + percent)))
        }
        Privilege::Toll(percent) => {
            let others = view.realm.present().count() as u64 - 1;
            changed(sales, percent as i32).times(others)
        }
        Privilege::Interest(percent) => {
            view.interest_on_deposit(view.cash() + sales.share(1, 6), percent).times(weeks)
        }
        Privilege::Tally(percent) => {
            let prize = view.realm.contest.as_ref().map_or(Money::ZERO, |contest| contest.prize);
            changed(prize, percent / 3)
        }
        Privilege::Bounty(sum) => sum.share(weeks.into(), WEEKS_A_STRIKE),
    }
}
