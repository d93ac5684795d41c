//! Smelters, the store, the staff and the standing orders.

use std::cmp::Reverse;

use super::mine::Profits;
use super::words::{self, bar, list_or, on_off};
use super::{Doc, Tone};
use crate::rules::Metal;
use crate::sim::{Delivery, Hiring, Mine, Prices, Sinking, Surveyor, View, word};
use crate::units::{Money, Stone, Tenths, plural};

/// Last week's use of the domain's own smelters.
pub fn load(view: View, cells: usize) -> String {
    let capacity = view.capacity();
    if capacity == Stone::ZERO {
        return format!("none owned; {} hired out", view.last_week.hired_out);
    }
    let smelted = view.last_week.smelted.0;
    format!("{} {smelted}/{capacity}", bar(smelted, capacity.0, cells))
}

pub fn smelters(view: View) -> Doc {
    let owned = view.works.smelters.iter().filter(|(_, count)| *count > 0);
    let owned = owned.map(|(size, count)| format!("{count} {size}"));
    let furnaces = Some(view.privileges().furnaces).filter(|room| *room > Stone::ZERO);
    let owned = owned.chain(furnaces.map(|room| format!("{room} by charter")));
    let for_hire = match view.realm.settings.hired_smelting {
        Hiring::Always => "always to be had".into(),
        Hiring::Contract => format!("{} left this month", view.market.contracted),
        Hiring::Never => "never".into(),
    };
    let waiting: Stone = view.mines.iter().map(|mine| mine.stock).sum();

    let mut doc = Doc::new("Smelters");
    doc.fact("Smelters", list_or(owned, "none"));
    doc.fact("Load", load(view, 10));
    doc.fact("For hire", for_hire);
    doc.fact("Ore waiting", waiting);
    doc
}

/// Their job, cut short for a narrow panel.
pub fn surveyor(view: View, who: &Surveyor) -> String {
    let Some(task) = who.task else { return "free".into() };
    let job = words::job(view, task.job).replace("surveying hex", "surveying").replace(" ft", "");
    format!("{job}, {} wk", task.weeks_left)
}

/// Everyone who works outside the mines.
pub fn staff(view: View) -> Doc {
    let mut doc = Doc::new("Staff");
    for who in &view.surveyors {
        let tone = if who.task.is_none() { Tone::Warning } else { Tone::Plain };
        doc.fact_in(tone, &who.name, surveyor(view, who));
    }
    for dig in &view.underground.digs {
        let site = words::site(view, dig.site);
        let left = view.work_left(dig.site);
        doc.fact(words::teams_on(view, dig), format_args!("{site}; {left} left"));
    }
    for Sinking { hex, to, done } in &view.underground.sinkings {
        doc.fact("Sinkers", format_args!("hex {} to {to}, by {done}", view.realm[*hex].called()));
    }
    let cutters = view.works.cutters.len();
    let stones = view.gems_waiting();
    if cutters > 0 || stones > Money::ZERO {
        doc.fact("Cutters", format_args!("{cutters}, with stones worth {stones} cut"));
    }
    doc
}

pub fn standing_orders(view: View) -> Doc {
    let policy = &view.policy;
    let retry = on_off(policy.retry_surveys);
    let next = on_off(policy.next_approach);
    let stop_loss = on_off(policy.stop_loss);

    let mut doc = Doc::new("Standing orders");
    doc.fact("Metal", words::metal_order(policy.hold_metal, policy.price_floor));
    if let Some(mart) = policy.sell_to {
        doc.fact("Goods", format_args!("go to {}, where it is in reach", view.mart_name(mart)));
    }
    doc.fact("Surveys", format_args!("retry {retry}, next {next}"));
    if policy.roam {
        doc.fact("Surveyors", "go to the likeliest ground when free");
    }
    if policy.trifles {
        doc.fact("Trifles", "are settled unasked");
    }
    if policy.foreman {
        doc.fact("Foreman", "buys and digs what is cheap and obvious");
    }
    if view.usual_crew() != view.rules.crews.usual().name {
        doc.fact("New sites", format_args!("get {} (a house rule)", view.usual_crew()));
    }
    if policy.guards {
        doc.fact("Guards", "are kept with the teams");
    }
    if policy.race > 0 && view.realm.contest.is_some() {
        doc.fact("The prize", format_args!("{}% of a tally counts as profit", policy.race));
    }
    if policy.auto_strikes {
        doc.fact("Strikes", "go on auto");
    }
    doc.fact("Purse", format_args!("stop-loss {stop_loss}, reserve {}", policy.reserve));
    doc.fact("Repairs", policy.repairs.map_or("off".into(), word));
    doc.fact("Steward", list_or(policy.steward.iter().copied().map(word), "off"));
    doc
}

pub fn contracts(view: View) -> Doc {
    let mut doc = Doc::new("Contracts and recurring sums");
    for Delivery { metal, amount, due, bonus, .. } in &view.market.deliveries {
        let terms = format!("{amount} of {metal} to sell by {due}, for a bonus of {bonus}");
        doc.item(Tone::Warning, terms);
    }
    for (number, sum) in view.sums() {
        let amount = sum.amount.signed();
        let weeks = plural(sum.every_weeks, "week");
        let terms = format!("Sum {number}: {amount} gp every {weeks}, {}", sum.reason);
        doc.item(Tone::Plain, terms);
    }
    doc
}

/// The best `most` of the open mines.
pub fn team_weeks(view: View, most: usize) -> Doc {
    let mut open: Vec<(&Mine, Profits)> = Vec::new();
    for mine in view.mines.iter().filter(|mine| mine.is_open()) {
        if let Some(profits) = Profits::of(view, mine) {
            open.push((mine, profits));
        }
    }
    open.sort_by_key(|(_, profits)| Reverse(profits.best()));
    let rows = open.into_iter().take(most).map(|(mine, profits)| {
        let [raw, hired, own] = profits.in_words(Money::column);
        [mine.name.to_string(), word(mine.plan), raw, hired, own]
    });

    let mut doc = Doc::new("A team-week's profit by each route, gp");
    doc.table(["Mine", "Order", ">Raw", ">Hired", ">Own"], rows);
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "Each open mine will be listed here.");
    }
    doc
}

pub const STORE_COLUMNS: [&str; 5] = ["Metal", ">gp/st", ">In store", ">Loads", ">Worth"];

pub fn store_row(view: View, metal: &Metal) -> [String; 5] {
    let name = metal.name.to_string();
    let mut price = view.price(metal).figure();
    if view.realm.settings.prices == Prices::Market || view.has_towns() {
        price += &format!(" {:>3}%", view.price_percent(metal.name));
    }
    let held = view.works.metal.of(metal.name);
    if held == Tenths::ZERO {
        return [name, price, "-".into(), "-".into(), "-".into()];
    }
    let loads = held.0 as f64 / 10.0 / metal.load.0 as f64;
    let worth = match view.has_towns() {
        true => view.proceeds(metal.name, held, None),
        false => view.value_of(metal.name, held),
    };
    [name, price, held.to_string(), format!("{loads:.2}"), worth.figure()]
}
