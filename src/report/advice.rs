//! Warnings, appraisals and forecasts, in words.

use super::words::{capital, percent, surveyor, when};
use super::{Doc, Tone, labour, leases};
use crate::advice::{Appraisal, BreakEven, EvenBy, Forecast, Spread, Warning};
use crate::rules::{Metal, Rules};
use crate::sim::{Gain, Hiring, Mine, View};
use crate::units::{Money, Quality, grouped, plural};

const MOST_WARNINGS: usize = 8;

pub fn warning(view: View, warning: &Warning) -> (String, Tone) {
    let bad = |text: String| (text, Tone::Bad);
    let mild = |text: String| (text, Tone::Warning);
    match *warning {
        Warning::Hopeless if view.running_scenario().is_some() => {
            bad("No paying vein is within your means. You can retire, and see what you missed."
                .into())
        }
        Warning::Hopeless => bad("No paying vein is within your means.".into()),
        Warning::Unpaid(count) => bad(unpaid(view, count, "stood down", " unpaid last week")),
        Warning::WagesShort(count) => {
            bad(unpaid(view, count, "will stand down next week", ", unpaid"))
        }
        Warning::DueShort { amount, week } => {
            bad(format!("{amount} is due in {week}, and you will be short."))
        }
        Warning::CashOut { weeks } => {
            bad(format!("At this rate the cash lasts {}.", plural(weeks, "week")))
        }
        Warning::Losing(mine, loss) => {
            bad(format!("{} loses {loss} a team-week.", view[mine].name))
        }
        Warning::Unsound(mine) => {
            let risk = view.fall_percent(&view[mine]);
            bad(format!("{} risks a fall: {risk}% a week.", view[mine].name))
        }
        Warning::Backlog { ore } => {
            mild(format!("{ore} of ore is waiting for a smelter or its fee."))
        }
        Warning::TeamsShort(teams) => {
            let short = plural(teams, "team");
            mild(format!("Your sites are {short} short. {}", labour::on_offer(view)))
        }
        Warning::IdleTeams(teams) => mild(labour::idle(view, teams)),
        Warning::TeamWouldPay(profit) => mild(format!(
            "Another team would clear about {} a week, and costs {} to sign.",
            profit.rounded(),
            view.signing_fee(1)
        )),
        Warning::LeaseLapsing(hex, week) => mild(format!(
            "The lease of hex {} lapses in {week} unless it is worked.",
            view.realm[hex].called()
        )),
        Warning::AtAuction(hex, week) => bad(format!(
            "Hex {} ({}) goes to the highest bid in {week}.",
            view.realm[hex].called(),
            leases::finds(view, hex)
        )),
        Warning::LockedOut(mine) => bad(format!(
            "The teams of {} stand by: you do not hold hex {}.",
            view[mine].name,
            view.realm[view[mine].hex].called()
        )),
        Warning::Stranded(mine) => bad(format!(
            "The ore of {} is piling up: it will not pay its haulage.",
            view[mine].name
        )),
        Warning::Glutted { mart, goods, percent } => mild(format!(
            "You have glutted {} with {}, and taken {}% off its price.",
            view.mart_name(mart),
            super::words::goods(goods),
            100 - percent
        )),
        Warning::SmelterWouldPay(size, weeks) => {
            mild(format!("A {size} smelter would repay its cost in {}.", plural(weeks, "week")))
        }
        Warning::WorthBidding(mine) => {
            let hex = view.realm[view[mine].hex].called();
            mild(format!(
                "{} looks worth its approach, and hex {hex} is free to bid for.",
                view[mine].name
            ))
        }
        Warning::IdleVein { mine, first, each } => mild(idle_vein(&view[mine], first, each)),
        Warning::WorthDigging(mine) => {
            mild(format!("{} looks worth its approach.", view[mine].name))
        }
        Warning::IdleSurveyor(ref who) => {
            mild(format!("{} is free to survey.", surveyor(view, &who.0)))
        }
    }
}

/// A reserve, if there is one, is given as the reason in place of `otherwise`.
fn unpaid(view: View, count: u32, did: &str, otherwise: &str) -> String {
    let reserve = view.policy.reserve;
    if reserve > Money::ZERO {
        return format!("{count} of your teams and staff {did}; the reserve is {reserve}.");
    }
    format!("{count} of your teams and staff {did}{otherwise}.")
}

fn idle_vein(mine: &Mine, first: Gain, each: bool) -> String {
    let who = if each { "each" } else { "the first" };
    let kept = if first.stock > Money::ZERO { ", counting what goes into stock" } else { "" };
    format!("{} has no teams; {who} would clear {} a week{kept}.", mine.name, first.total())
}

pub fn warnings(view: View) -> Doc {
    let mut doc = Doc::new("Warnings");
    for found in crate::advice::warnings(view).iter().take(MOST_WARNINGS) {
        let (text, tone) = warning(view, found);
        doc.item(tone, text);
    }
    doc
}

pub fn appraisal(
    rules: &Rules,
    metal: &Metal,
    price: Money,
    quality: Quality,
    hiring: Hiring,
) -> Doc {
    let appraisal = Appraisal::of(rules, metal, price, quality);
    let Appraisal { ore, wage, profit } = appraisal;
    let (won, mut doc) =
        (quality.metal_in(ore), Doc::new(format_args!("A team-week of {} Q{quality}", metal.name)));
    let value = price.share(won.0, 10);
    let raw = if quality == Quality::PURE {
        "It is pure, so it fetches all of that with no smelting".into()
    } else {
        format!("Raw ore fetches {}% of that", rules.market.raw_percent)
    };
    doc.say(format_args!("{ore} of ore holds {won} of metal at {price}: {value}. {raw}."));
    let routes = [
        ("Sold raw", profit.raw + wage, profit.raw),
        ("Hired smelting", value, profit.hire),
        ("Own smelter", value, profit.own),
    ];
    doc.table(
        ["gp", ">Sale", ">- Fee", ">- Wages", ">= Profit"],
        routes.map(|(route, sale, profit)| {
            [
                route.into(),
                sale.figure(),
                (sale - wage - profit).figure(),
                wage.figure(),
                profit.signed(),
            ]
        }),
    );
    doc.table(
        ["Smelter", ">Cost", ">Takes", ">Repays in miner-weeks", ">Weeks, kept full"],
        rules.smelters.iter().map(|smelter| {
            let [work, weeks] = appraisal
                .payback(smelter, hiring)
                .map_or(["-", "-"].map(String::from), |(work, weeks)| [work, weeks].map(grouped));
            [
                smelter.name.to_string(),
                smelter.cost.to_string(),
                smelter.capacity.to_string(),
                work,
                weeks,
            ]
        }),
    );
    doc
}

/// `tried` is the plan, and `usual` is carrying on as now.
pub fn forecast(view: View, usual: &Forecast, tried: Option<&Forecast>) -> Doc {
    let span = plural(usual.weeks, "week");
    let mut doc = Doc::new(format_args!("{span} ahead, over {}", plural(usual.trials, "trial")));
    let mut plans = vec![("as now", usual)];
    plans.extend(tried.map(|tried| ("the plan", tried)));
    let cash = plans.iter().map(|(plan, it)| spread_row("Cash", plan, it.cash));
    let worth = plans.iter().map(|(plan, it)| spread_row("Net worth", plan, it.worth));
    doc.table(
        ["gp at the end", ">Unlucky (10%)", ">Middling (50%)", ">Lucky (90%)"],
        cash.chain(worth),
    );
    for (plan, forecast) in &plans {
        doc.fact(capital(plan), odds(forecast));
    }
    if let Some(contest) = view.realm.contest.as_ref().filter(|_| !usual.counts_prize) {
        doc.fact("Left out", format_args!("the prize of {}", contest.prize));
    }
    for (plan, forecast) in &plans {
        let label = if *plan == "as now" { "Break even" } else { "With the plan" };
        doc.fact(label, break_even(view, forecast.break_even));
    }
    if let Some(tried) = tried {
        let better = tried.beats(usual);
        let worse = usual.beats(tried);
        let tone = if better > worse { Tone::Good } else { Tone::Warning };
        let verdict =
            format!("the plan ends richer in {}, poorer in {}", percent(better), percent(worse));
        doc.fact_in(tone, "Same luck", verdict);
    }
    doc
}

fn break_even(view: View, even: BreakEven) -> String {
    let by = |odds: EvenBy| format!("{} by {}", percent(odds.chance), when(view, odds.week));
    let so_far = match even.returns.rounded() {
        Money::ZERO => "level now".to_owned(),
        sum if sum < Money::ZERO => format!("{} behind now", -sum),
        sum => format!("{sum} ahead now"),
    };
    match even.likely {
        Some(odds) if odds.week == view.realm.week => {
            format!("{so_far}, and never behind in {}", percent(odds.chance))
        }
        Some(odds) if odds.chance < even.at_the_end.chance => {
            format!("{}; {}; {so_far}", by(odds), by(even.at_the_end))
        }
        Some(odds) => format!("{}; {so_far}", by(odds)),
        None => format!("only {}; {so_far}", by(even.at_the_end)),
    }
}

fn spread_row(what: &str, plan: &str, spread: Spread) -> [String; 4] {
    let figure = |sum: Money| sum.rounded().figure();
    [format!("{what}, {plan}"), figure(spread.low), figure(spread.middle), figure(spread.high)]
}

fn odds(forecast: &Forecast) -> String {
    let ruin = format!("ruin {}", percent(forecast.ruin));
    let Some([bronze, silver, gold]) = forecast.medals.map(|odds| odds.map(percent)) else {
        return ruin;
    };
    let medals = format!("bronze {bronze}, silver {silver}, gold {gold}");
    match forecast.later_deadline {
        Some(deadline) => format!("{ruin}; in {deadline}, {medals}"),
        None => format!("{ruin}, {medals}"),
    }
}
