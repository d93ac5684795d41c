//! Warnings that only the living country gives: of teams, leases, haulage and gluts.

use super::Warning;
use super::warnings::SOON;
use crate::sim::{Auction, Mine, Plan, View};
use crate::units::{Money, Stone, Week};

/// A price that an owner has brought under this percentage of itself is worth a word.
const GLUTTED_AT: f64 = 70.0;
/// Another team is worth a word if its fee would come back in this many weeks.
const WEEKS_TO_REPAY: u32 = 12;

/// Those that cost something each week that they are left.
pub fn pressing(view: View) -> Vec<Warning> {
    let mut found = Vec::new();
    if view.has_leases() {
        found.extend(about_leases(view));
    }
    if view.is_labour_scarce() {
        found.extend(about_teams(view));
    }
    if view.has_towns() {
        let stranded = view.mines.iter().filter(|mine| is_stranded(view, mine));
        found.extend(stranded.map(|mine| Warning::Stranded(mine.id)));
    }
    found
}

/// The worst glut of this owner's making.
pub fn passing(view: View) -> Option<Warning> {
    let marts = view.marts().filter(|_| view.has_towns());
    let stalls = marts.flat_map(|mart| view.goods().map(move |goods| (mart, goods)));
    let gluts = stalls.filter_map(|(mart, goods)| {
        let stall = view.stall(mart, goods)?;
        let left = view.slope(mart, goods).left_by_glut();
        let is_own = stall.glut_of(view.owner).times(2_u32) > stall.glut();
        (is_own && left < GLUTTED_AT).then_some((left.round() as u32, mart, goods))
    });
    let (percent, mart, goods) = gluts.min()?;
    Some(Warning::Glutted { mart, goods, percent })
}

fn about_leases(view: View) -> Vec<Warning> {
    let manned = view.mines.iter().filter(|mine| mine.crew.is_wanted() && !mine.is_over());
    let locked_out = manned.filter(|mine| !view.may_dig(mine.hex));
    let mut found: Vec<Warning> = locked_out.map(|mine| Warning::LockedOut(mine.id)).collect();
    for &Auction { hex, closes, .. } in &view.realm.auctions {
        let has_finds = view.mines.iter().any(|mine| mine.hex == hex && !mine.is_over());
        if has_finds && view.bid_for(hex).is_none() {
            found.push(Warning::AtAuction(hex, closes));
        }
    }
    for hex in view.leases() {
        let soon = view.realm.week + Week(SOON as u32);
        if let Some(week) = view.lease_lapses(hex).filter(|week| *week <= soon) {
            found.push(Warning::LeaseLapsing(hex, week));
        }
    }
    found
}

fn about_teams(view: View) -> Option<Warning> {
    let need = view.need();
    let repays = |profit: &Money| view.signing_fee(1) <= profit.times(WEEKS_TO_REPAY);
    if need.short > 0 {
        Some(Warning::TeamsShort(need.short))
    } else if need.idle > 0 {
        Some(Warning::IdleTeams(need.idle))
    } else {
        need.next.filter(|_| view.realm.fair.teams > 0).filter(repays).map(Warning::TeamWouldPay)
    }
}

fn is_stranded(view: View, mine: &Mine) -> bool {
    let is_sent = matches!(mine.plan, Plan::Best | Plan::Raw) && !view.policy.hold_metal;
    is_sent && view.at_work(mine) > 0 && mine.stock > view.weekly_ore(mine).max(Stone(1))
}
