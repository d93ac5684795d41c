//! Quotes, warnings, appraisals and forecasts, in words.

use super::words::{capital, list_or, percent};
use super::{Doc, Tone};
use crate::advice::{Appraisal, Forecast, SmelterCase, Spread, Warning};
use crate::rules::{Metal, Rules, Smelter};
use crate::sim::{Hiring, Job, Order, Quote, View};
use crate::units::{Money, Quality, grouped, plural};

pub fn quote(view: View, quote: Quote) -> String {
    let Quote { cost, weekly, weeks, wages } = quote;
    let parts = [
        (cost > Money::ZERO).then(|| format!("costs {cost}")),
        (cost < Money::ZERO).then(|| format!("brings {}", -cost)),
        (weekly > Money::ZERO).then(|| format!("{weekly} a week")),
        weeks.map(|weeks| format!("takes {}", plural(weeks, "week"))),
        (wages > Money::ZERO).then(|| format!("{wages} in all")),
    ];
    let left = match view.cash() - cost - wages {
        _ if quote == Quote::FREE => String::new(),
        left if left < Money::ZERO && wages > Money::ZERO => {
            format!("; {} more than the purse now holds", -left)
        }
        left => format!("; leaves {left}"),
    };
    capital(list_or(parts.into_iter().flatten(), "costs nothing")) + &left
}

/// What is worth knowing before an order is given, beyond its price.
pub fn counsel(view: View, order: &Order) -> Doc {
    let mut doc = Doc::default();
    match *order {
        Order::Teams { mine, .. } if view[mine].ore.is_none() => {
            return super::mine::prospect(view, &view[mine]);
        }
        Order::Teams { mine, .. } | Order::Ore { mine, .. } => {
            super::mine::routes(view, &view[mine])
                .into_iter()
                .for_each(|routes| doc.fact("A team-week", routes));
            doc.fact(
                "Room",
                format_args!(
                    "{}; own smelters take {} a week",
                    plural(view.room(&view[mine]), "team"),
                    view.capacity()
                ),
            );
        }
        Order::Wall { tunnel } if view[tunnel].stages[0].is_magma() => {
            doc.say_in(Tone::Warning, "A face lost to its magma stays lost.")
        }
        Order::Build { size, .. } => {
            doc.fact("Payback", smelter_case(view, &view.rules.smelters[size]))
        }
        Order::Survey { hex, depth, ref by } => {
            if let Ok(Job::Survey { layer, .. }) = view.survey_job(hex, depth) {
                let state = super::hex::survey_state(view[hex].survey(layer));
                let veins = if layer == 0 {
                    view.rules.terrains[view[hex].terrain].veins
                } else {
                    view.rules.survey.underground_veins
                };
                let named = by.as_ref().and_then(|id| view.surveyor(id));
                let free = view.surveyors.iter().find(|who| who.task.is_none());
                let who = named.or(free).unwrap_or(&view.surveyors[0]);
                doc.fact("Layer", format_args!("{}: {state}", super::words::layer(view, layer)));
                doc.fact(
                    "Odds",
                    format_args!(
                        "needs {}+ on {}; holds {veins} veins",
                        who.survey_target, view.rules.survey.die
                    ),
                );
            }
        }
        Order::Shaft { hex, .. } => {
            let next = view.deepest_layer(hex) + 1;
            let band = view.rules.veins.band(view.rules.survey.top_of(next));
            doc.fact("Now at", view[hex].deepest);
            doc.fact(
                "Next layer",
                format_args!(
                    "{}: {:+} to metal, {:+} to quality",
                    super::words::layer(view, next),
                    band.mine_type,
                    band.quality
                ),
            );
        }
        _ => {}
    }
    doc
}

pub fn smelter_case(view: View, smelter: &Smelter) -> String {
    match SmelterCase::of(view, smelter) {
        SmelterCase { weekly_gain, repays_in: Some(weeks) } => {
            format!("{}/wk, repays in {} wk", weekly_gain.rounded().signed(), grouped(weeks))
        }
        _ => "no ore dug now needs it".into(),
    }
}

pub fn warning(view: View, warning: &Warning) -> (String, Tone) {
    match *warning {
        Warning::Hopeless if view.running_scenario().is_some() => (
            "No paying vein is within your means. You can retire, and see what you missed.".into(),
            Tone::Bad,
        ),
        Warning::Hopeless => ("No paying vein is within your means.".into(), Tone::Bad),
        Warning::Unpaid(count) if view.policy.reserve > Money::ZERO => (
            format!(
                "{count} of your teams and staff stood down; the reserve is {}.",
                view.policy.reserve
            ),
            Tone::Bad,
        ),
        Warning::Unpaid(count) => {
            (format!("{count} of your teams and staff stood down unpaid last week."), Tone::Bad)
        }
        Warning::DueShort { amount, week } => {
            (format!("{amount} is due in {week}, and you will be short."), Tone::Bad)
        }
        Warning::CashOut { weeks } => {
            (format!("At this rate the cash lasts {}.", plural(weeks, "week")), Tone::Bad)
        }
        Warning::Losing(mine, loss) => {
            (format!("{} loses {loss} a team-week.", view[mine].name), Tone::Bad)
        }
        Warning::Unsound(mine) => (
            format!(
                "{} risks a fall: {}% a week.",
                view[mine].name,
                view.fall_percent(&view[mine])
            ),
            Tone::Bad,
        ),
        Warning::Backlog { ore } => {
            (format!("{ore} of ore is waiting for a smelter or its fee."), Tone::Warning)
        }
        Warning::IdleVein(mine, profit) => (
            format!("{} has no teams; each would clear {profit} a week.", view[mine].name),
            Tone::Warning,
        ),
        Warning::WorthDigging(mine) => {
            (format!("{} looks worth its approach.", view[mine].name), Tone::Warning)
        }
        Warning::IdleSurveyor(ref who) => (format!("{} is free to survey.", who.0), Tone::Warning),
    }
}

pub fn warnings(view: View) -> Doc {
    let mut doc = Doc::new("Warnings");
    for (text, tone) in
        crate::advice::warnings(view).into_iter().take(8).map(|it| warning(view, &it))
    {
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
    doc.say(format_args!(
        "{ore} of ore holds {won} of metal at {price}: {value}. Raw ore fetches {}% of that.",
        rules.market.raw_percent
    ));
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
pub fn forecast(usual: &Forecast, tried: Option<&Forecast>) -> Doc {
    let mut doc = Doc::new(format_args!(
        "{} ahead, over {}",
        plural(usual.weeks, "week"),
        plural(usual.trials, "trial")
    ));
    let plans: Vec<(&str, &Forecast)> =
        [("as now", usual)].into_iter().chain(tried.map(|it| ("the plan", it))).collect();
    let row = |what: &str, plan: &str, Spread { low, middle, high }| {
        let [low, middle, high] = [low, middle, high].map(|sum: Money| sum.rounded().figure());
        [format!("{what}, {plan}"), low, middle, high]
    };
    let cash = plans.iter().map(|(plan, it)| row("Cash", plan, it.cash));
    let worth = plans.iter().map(|(plan, it)| row("Net worth", plan, it.worth));
    doc.table(
        ["gp at the end", ">Unlucky (10%)", ">Middling (50%)", ">Lucky (90%)"],
        cash.chain(worth),
    );
    for (plan, it) in &plans {
        let medals = it.medals.map(|odds| odds.map(percent)).map(|[bronze, silver, gold]| {
            format!(", bronze {bronze}, silver {silver}, gold {gold}")
        });
        doc.fact(
            capital(plan),
            format_args!("ruin {}{}", percent(it.ruin), medals.unwrap_or_default()),
        );
    }
    if let Some(tried) = tried {
        let (better, worse) = (tried.beats(usual), usual.beats(tried));
        let tone = if better > worse { Tone::Good } else { Tone::Warning };
        doc.fact_in(
            tone,
            "Same luck",
            format_args!(
                "the plan ends richer in {}, poorer in {}",
                percent(better),
                percent(worse)
            ),
        );
    }
    doc
}
