//! What a plot's choices turn on, in words: the veins in hand, the towns and the bargains.

use std::cmp::Reverse;

use super::charters;
use super::words::{self, list_or};
use crate::rules::{Privilege, Story, Twist};
use crate::sim::{HexId, Mart, Mine, TownId, View};
use crate::units::{Key, Money};

const MOST_VEINS: usize = 3;

/// What a player needs to know of the whole domain, to weigh the choices.
pub fn holdings(view: View, story: &Story) -> Option<String> {
    if story.twists().any(|it| is_a_bet_on_lives(view, it)) {
        return Some(lives_in_hand(view));
    }
    story.twists().any(|it| is_a_bet_on_goods(view, it)).then(|| goods_in_hand(view))
}

fn privileges<'a>(view: View<'a>, twist: Twist) -> &'a [Privilege] {
    let Twist::Grant(name) = twist else { return &[] };
    view.bargain(name).map_or(&[], |bargain| &bargain.privileges)
}

fn is_a_bet_on_goods(view: View, twist: Twist) -> bool {
    privileges(view, twist).iter().any(Privilege::names_goods)
}

fn is_a_bet_on_lives(view: View, twist: Twist) -> bool {
    privileges(view, twist).iter().any(|it| matches!(it, Privilege::Valuer(_)))
}

fn lives_in_hand(view: View) -> String {
    let mut open: Vec<&Mine> = view.mines.iter().filter(|mine| mine.is_open()).collect();
    open.sort_by_key(|mine| Reverse(mine.last_week.net()));
    let each = open.iter().take(MOST_VEINS).map(|mine| {
        let weeks = view.weeks_to_dig(mine, view.likely_life(mine).0);
        let sure = if mine.known_life().is_some() { "" } else { "perhaps " };
        format!("{} for {sure}{weeks} wk", mine.last_week.net().rounded().figure())
    });
    let all = view.last_weeks(|week| week.net()).rounded().figure();
    format!("Your veins clear {all} a week; the best, {}.", list_or(each, "nothing"))
}

fn goods_in_hand(view: View) -> String {
    let count =
        |goods: Key| charters::undug(view).filter(|it| it.believed() == Some(goods)).count();
    let mut undug: Vec<(Key, usize)> = view.goods().map(|goods| (goods, count(goods))).collect();
    undug.retain(|(_, count)| *count > 0);
    undug.sort_by_key(|(_, count)| Reverse(*count));
    let undug = undug.iter().map(|(goods, count)| format!("{count} {}", words::goods(*goods)));
    format!("{} Yet to dig: {}.", charters::trade(view), list_or(undug, "nothing"))
}

/// What an upheaval would mean today. Where it turns on veins that are yet to be dug, a sum for
/// those that are open would mislead.
pub fn measure(view: View, twist: Twist) -> Option<String> {
    match twist {
        Twist::Open(town) => out_of_reach(view, view.realm.town_called(town)?),
        Twist::Grow(town, classes) => growth(view, view.realm.town_called(town)?, classes),
        _ if is_a_bet_on_goods(view, twist) || is_a_bet_on_lives(view, twist) => None,
        _ => {
            let weekly = view.weekly_change_by(twist).rounded();
            (weekly != Money::ZERO).then(|| format!("{}/wk today", weekly.signed()))
        }
    }
}

/// Of finding a hex's lost adit.
pub fn adit(view: View, hex: HexId) -> String {
    let weekly = view.weekly_change_by(Twist::Adit).rounded().signed();
    let undug = charters::undug(view).filter(|mine| mine.hex == hex).count();
    let label = view.realm[hex].called();
    format!("hex {label} gets its way out ({weekly}/wk today; {undug} more to dig there)")
}

fn out_of_reach(view: View, town: TownId) -> Option<String> {
    let reaches = |hex: &HexId| view.reach(*hex).iter().any(|way| way.mart == Mart::Town(town));
    let held = view.leases().count();
    (held > 0).then(|| format!("now {} of your {held}", view.leases().filter(reaches).count()))
}

fn growth(view: View, town: TownId, classes: i32) -> Option<String> {
    let town = &view.realm[town];
    let appetite = |class| view.rules.towns.appetite(class);
    let times = appetite(town.class_after(classes)).buys(appetite(town.class));
    (times > 1).then(|| format!("it buys {times} times as much"))
}

pub fn town_called(view: View, name: Key) -> String {
    let town = view.realm.town_called(name).map(|town| view.realm[town].name.to_string());
    town.unwrap_or_else(|| words::capital(name))
}

pub fn bargain(view: View, twist: Twist) -> String {
    let privileges = privileges(view, twist);
    let terms = charters::terms(view.rules, privileges).replace("; ", ", ");
    let moves_prices = privileges.iter().any(|it| matches!(it, Privilege::Prices { .. }));
    if moves_prices { format!("{terms} to the end") } else { terms }
}
