//! What the steward expects of a charter.

use super::{as_seen, spare_cash};
use crate::rules::{Privilege, Style};
use crate::sim::{SaleLot, View};
use crate::units::Money;

/// What a domain adds to itself in a charter's term is at most this many times its size.
const MOST_GROWTH: u32 = 2;

/// After its price. Cash that is scarce counts double, since it would be put to work at once.
pub fn merit(view: View, lot: SaleLot) -> Money {
    let Some(charter) = view.unsold_charter(lot.charter) else { return Money::ZERO };
    if lot.price > spare_cash(view).max(Money::ZERO) {
        return -lot.price;
    }
    let reckoner = view.reckoner();
    let to_taste = |privilege| as_seen(view, taste(privilege), reckoner.reckon(privilege));
    let gain: Money = charter.privileges.iter().map(to_taste).sum();
    // The county reckons by today, and a young domain will be much larger by the end.
    let played = view.realm.week.0.max(1);
    let growth = gain.share(view.charter_weeks().min(MOST_GROWTH * played).into(), played.into());
    let is_scarce = view.cash() - view.debt() < view.signing_fee(1).times(4_u32) + lot.price;
    gain + growth - lot.price.times(if is_scarce { 2_u32 } else { 1 })
}

/// So that a rival's charters show its style.
fn taste(privilege: &Privilege) -> fn(&Style) -> u32 {
    match privilege {
        Privilege::Appetite(_) | Privilege::Haulage(_) => |style| style.roads,
        Privilege::Signing(_) | Privilege::Teams(_) => |style| style.teams,
        Privilege::Blasting(_) | Privilege::Shafts => |style| style.depth,
        Privilege::Assay | Privilege::Preference(_) => |style| style.bids,
        Privilege::Prices { .. }
        | Privilege::Furnaces(_)
        | Privilege::Foresight
        | Privilege::Toll(_)
        | Privilege::Interest(_)
        | Privilege::Tally(_)
        | Privilege::Valuer(_)
        | Privilege::Bounty(_) => |_| 100,
    }
}
