//! Smelters, the store, the staff and the standing orders.

use std::cmp::Reverse;

use super::sentence::metal_order;
use super::words::{self, bar, list_or, on_off, spelt};
use super::{Doc, Tone, mine};
use crate::rules::Metal;
use crate::sim::{Hiring, Prices, Surveyor, View, word};
use crate::units::{Money, Stone, Tenths, plural};

/// Last week's use of the domain's own smelters.
pub fn load(view: View, cells: usize) -> String {
    let (smelted, capacity) = (view.last_week.smelted, view.capacity());
    match capacity {
        Stone::ZERO => format!("none owned; {} hired out", view.last_week.hired_out),
        _ => format!("{} {}/{capacity}", bar(smelted.0, capacity.0, cells), smelted.0),
    }
}

pub fn smelters(view: View) -> Doc {
    let mut doc = Doc::new("Smelters");
    let owned = view.works.smelters.iter().filter(|(_, count)| *count > 0);
    doc.fact("Smelters", list_or(owned.map(|(size, count)| format!("{count} {size}")), "none"));
    doc.fact("Load", load(view, 10));
    doc.fact(
        "For hire",
        match view.settings.hired_smelting {
            Hiring::Always => "always to be had".into(),
            Hiring::Contract => format!("{} left this month", view.market.contracted),
            Hiring::Never => "never".to_owned(),
        },
    );
    doc.fact("Ore waiting", view.mines.iter().map(|mine| mine.stock).sum::<Stone>());
    doc
}

pub fn surveyor(view: View, who: &Surveyor) -> String {
    who.task.map_or("free".into(), |task| {
        format!(
            "{}, {} wk",
            words::job(view, task.job).replace("surveying hex", "surveying").replace(" ft", ""),
            task.weeks_left
        )
    })
}

/// Everyone who works outside the mines.
pub fn staff(view: View) -> Doc {
    let mut doc = Doc::new("Staff");
    for who in &view.surveyors {
        doc.fact_in(
            if who.task.is_none() { Tone::Warning } else { Tone::Plain },
            &who.name,
            surveyor(view, who),
        );
    }
    for dig in &view.underground.digs {
        doc.fact(
            plural(dig.crew.teams, "team"),
            format_args!("{}; {} left", words::site(view, dig.site), view.work_left(dig.site)),
        );
    }
    if !view.works.cutters.is_empty() || view.gems_waiting() > Money::ZERO {
        doc.fact(
            "Cutters",
            format_args!(
                "{}, with stones worth {} cut",
                view.works.cutters.len(),
                view.gems_waiting()
            ),
        );
    }
    doc
}

pub fn standing_orders(view: View) -> Doc {
    let (policy, mut doc) = (&view.policy, Doc::new("Standing orders"));
    doc.fact("Metal", metal_order(policy.hold_metal, policy.price_floor));
    doc.fact(
        "Surveys",
        format_args!(
            "retry {}, next {}",
            on_off(policy.retry_surveys),
            on_off(policy.next_approach)
        ),
    );
    doc.fact(
        "Purse",
        format_args!("stop-loss {}, reserve {}", on_off(policy.stop_loss), policy.reserve),
    );
    doc.fact("Repairs", policy.repairs.map_or("off".into(), spelt));
    doc.fact("Steward", list_or(policy.steward.iter().copied().map(word), "off"));
    doc
}

pub fn contracts(view: View) -> Doc {
    let mut doc = Doc::new("Contracts and recurring sums");
    for it in &view.market.deliveries {
        doc.item(
            Tone::Warning,
            format_args!(
                "{} of {} to sell by {}, for a bonus of {}",
                it.amount, it.metal, it.due, it.bonus
            ),
        );
    }
    for (number, it) in view.sums() {
        doc.item(
            Tone::Plain,
            format_args!(
                "Sum {number}: {} gp every {}, {}",
                it.amount.signed(),
                plural(it.every_weeks, "week"),
                it.reason
            ),
        );
    }
    doc
}

/// The best `most` of the open mines.
pub fn team_weeks(view: View, most: usize) -> Doc {
    let mut doc = Doc::new("A team-week's profit by each route, gp");
    let open = view.mines.iter().filter(|it| it.is_open());
    let mut rows: Vec<_> =
        open.filter_map(|it| Some((it, mine::profits(view, it, it.ore?)))).collect();
    rows.sort_by_key(|(_, profits)| Reverse(profits.iter().max().copied()));
    doc.table(
        ["Mine", "Order", ">Raw", ">Hired", ">Own"],
        rows.into_iter().take(most).map(|(it, profits)| {
            let [raw, hired, own] = profits.map(|sum| sum.map_or("-".into(), Money::column));
            [it.name.to_string(), word(it.plan), raw, hired, own]
        }),
    );
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "Each open mine will be listed here.");
    }
    doc
}

pub const STORE_COLUMNS: [&str; 5] = ["Metal", ">gp/st", ">In store", ">Loads", ">Worth"];

pub fn store_row(view: View, metal: &Metal) -> [String; 5] {
    let (held, price) = (view.works.metal.of(metal.name), view.price(metal).figure());
    let price = if view.settings.prices == Prices::Market {
        format!("{price} {:>3}%", view.price_percent(metal.name))
    } else {
        price
    };
    let loads = format!("{:.2}", held.0 as f64 / 10.0 / metal.load.0 as f64);
    let stock = [held.to_string(), loads, view.value_of(metal.name, held).figure()];
    let [held, loads, worth] =
        if held == Tenths::ZERO { ["-"; 3].map(String::from) } else { stock };
    [metal.name.to_string(), price, held, loads, worth]
}
