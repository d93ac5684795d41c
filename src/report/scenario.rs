//! A scenario's briefing, progress and ending, and the house rules that it announces.

use super::journal::sentence;
use super::words::{self, capital, list_or, spelt};
use super::{Doc, Tone, chart, truth};
use crate::rules::Rules;
use crate::sim::{Campaign, Ending, Entry, Event, Outcome, Setting, Settings, View, word};
use crate::store::Record;
use crate::units::{Money, plural};

/// What a setting's value does.
pub fn meaning(setting: Setting, value: &str) -> &'static str {
    match (setting, value) {
        (Setting::Path, "printed") => "veins turn or end by the printed table",
        (Setting::Path, "wander") => "veins turn, and end only when spent",
        (Setting::Path, _) => "veins run straight and level",
        (Setting::Mithril, "on") => "mithril can be found",
        (Setting::Mithril, _) => "pure platinum takes mithril's place",
        (Setting::ApproachFeet, _) => "feet of approach dug in a miner-week",
        (Setting::TeamsPerFace, _) => "teams that fit at one face or approach",
        (Setting::HiredSmelting, "always") => "someone will always smelt for a fee",
        (Setting::HiredSmelting, "contract") => "hired smelting is rolled for each month",
        (Setting::HiredSmelting, _) => "nobody smelts for hire",
        (Setting::MarketClass, _) => "1 to 6, for smelting contracts",
        (Setting::Encounters, "note") => "encounters wait in the inbox",
        (Setting::Encounters, "halt") => "encounters stop their site until answered",
        (Setting::Encounters, "play") => "encounters offer priced choices (house)",
        (Setting::Encounters, _) => "no encounters",
        (Setting::Breakthroughs, "off") => "no connecting tunnels",
        (Setting::Breakthroughs, _) => "1 section in this many meets a tunnel",
        (Setting::Prices, "fixed") => "metal sells at its printed price",
        (Setting::Prices, _) => "prices drift from 40% to 160% (borrowed)",
        (Setting::Timber, "sound") => "braces last for ever",
        (Setting::Timber, _) => "braces age; neglect brings falls (house)",
        (Setting::Heat, "judge") => "the judge rules on heat below 3,000 ft",
        (Setting::Heat, _) => "heat can be dealt with for money (house)",
        (Setting::Deliveries, "off") => "no delivery contracts",
        (Setting::Deliveries, _) => "buyers offer dated contracts (house)",
        (Setting::Dice, "auto") => "Adit rolls every die",
        (Setting::Dice, "players") => "the dashboard asks for the players' rolls",
        (Setting::Dice, _) => "it asks for all rolls that the view may see",
    }
}

fn pair(settings: &Settings, setting: Setting) -> String {
    format!("{}={}", word(setting), settings.get(setting))
}

pub fn rules_in_force(view: View) -> String {
    let own = (*view.rules != *Rules::built_in()).then(|| "the judge's own rules file".to_owned());
    list_or(view.settings.changed().map(|it| pair(&view.settings, it)).chain(own), "by the book")
}

pub fn briefing(view: View) -> Doc {
    let mut doc = Doc::new(&view.title);
    if let Some(scenario) = &view.scenario {
        scenario
            .briefing
            .iter()
            .skip(usize::from(scenario.briefing.len() > 1))
            .for_each(|text| doc.say(text));
        let goals = words::list(
            scenario
                .goals
                .each()
                .map(|(medal, worth)| format!("{} {}", spelt(medal), worth.figure())),
        );
        doc.fact("Goals", format_args!("{goals} gp at {}", scenario.deadline));
        doc.fact(
            "Counting",
            format_args!(
                "cash, stock, and {}% of what smelters cost",
                view.rules.market.smelter_worth_percent
            ),
        );
        if !scenario.dues.is_empty() {
            doc.fact(
                "Dues",
                words::list(
                    scenario
                        .dues
                        .iter()
                        .take(12)
                        .map(|due| format!("{} in {}", due.amount, due.week)),
                ),
            );
        }
    }
    let mut rules = Doc::new("House rules and settings");
    for setting in view.settings.changed() {
        rules.fact(pair(&view.settings, setting), meaning(setting, &view.settings.get(setting)));
    }
    if *view.rules != *Rules::built_in() {
        rules.fact("own rules", "this campaign has a rules file of its own");
    }
    doc.section(rules);
    doc
}

pub fn verdict(outcome: Outcome) -> String {
    let Outcome { week, ending, worth, medal } = outcome;
    match (ending, medal) {
        (Ending::Defaulted, _) => format!("A due went unpaid in {week}, and the mines are forfeit"),
        (Ending::Retired, _) => format!("You retired in {week}, worth {worth}"),
        (_, Some(medal)) => format!("{} medal, with a net worth of {worth}", capital(spelt(medal))),
        (_, None) => format!("No medal, with a net worth of {worth}"),
    }
}

pub fn progress(view: View) -> Option<String> {
    let scenario = view.scenario.as_ref()?;
    if let Some(outcome) = scenario.outcome {
        return Some(verdict(outcome));
    }
    let (worth, goals) = (view.net_worth(), scenario.goals.each());
    let (medal, goal) = goals.into_iter().find(|(_, goal)| worth < *goal).unwrap_or(goals[2]);
    let left = match scenario.dues.front() {
        Some(due) => format!("{} due in {} wk", due.amount.figure(), (due.week - view.week).0),
        None => format!("{} left", plural((scenario.deadline - view.week).0, "week")),
    };
    let held = scenario
        .goals
        .medal_for(worth)
        .filter(|held| *held != medal)
        .map(|held| format!(" ({} met)", spelt(held)));
    Some(format!(
        "{} of {} for {}{}; {left}",
        worth.rounded().figure(),
        goal.figure(),
        spelt(medal),
        held.unwrap_or_default()
    ))
}

/// Net worth and what makes it up, for a narrow panel.
pub fn standing(view: View) -> Doc {
    let mut doc = Doc::new("Net worth");
    for (part, sum) in [
        ("Cash", view.cash()),
        ("Stock", view.stock_value()),
        ("Smelters", view.smelter_value()),
        ("In all", view.net_worth()),
    ] {
        doc.fact(part, format_args!("{:>11}", sum.rounded().figure()));
    }
    for (medal, goal) in view.scenario.iter().flat_map(|it| it.goals.each()) {
        doc.fact_in(
            if view.net_worth() >= goal { Tone::Good } else { Tone::Faint },
            capital(spelt(medal)),
            format_args!("{:>11}", goal.figure()),
        );
    }
    doc
}

/// Nothing, until the scenario is over: it gives away secrets.
pub fn ending(campaign: &Campaign, best: &[Record]) -> Option<Doc> {
    let truth = campaign.hindsight()?;
    let view = campaign.view();
    let (scenario, outcome) = view.scenario.as_ref().and_then(|it| Some((it, it.outcome?)))?;
    let mut doc = Doc::new(format_args!("{}: the end", view.title));
    doc.say_in(
        if outcome.medal.is_some() { Tone::Good } else { Tone::Bad },
        format_args!("{}.", verdict(outcome)),
    );
    let worths: Vec<_> = scenario.worth.iter().copied().chain([outcome.worth]).collect();
    doc.picture(chart::columns(&worths, 48, 5), String::new());
    doc.fact(
        "Goals",
        words::list(
            scenario
                .goals
                .each()
                .map(|(medal, worth)| format!("{} {}", spelt(medal), worth.figure())),
        ),
    );
    if let Some(mine) = view.mines.iter().max_by_key(|mine| mine.all_time.net()) {
        doc.fact(
            "Best mine",
            format_args!(
                "{}, {}: {} gp",
                mine.name,
                super::mine::ore(mine),
                mine.all_time.net().signed()
            ),
        );
    }
    doc.fact(
        "To share",
        format_args!("adit new NAME --scenario {} --seed {}", scenario.id, truth.seed()),
    );
    if scenario.marked {
        doc.fact_in(
            Tone::Warning,
            "Marked",
            "a revealed secret was undone, or the terms were changed",
        );
    }
    doc.section(truth::missed(truth));
    doc.section(high_points(view));
    let mut results = Doc::new("Best results");
    results.table(
        ["Medal", ">Net worth", ">Seed", ""],
        best.iter().filter(|it| it.scenario == scenario.id).map(|it| {
            [
                it.medal.map_or("none".into(), spelt),
                it.worth.to_string(),
                it.seed.to_string(),
                if it.marked { "marked" } else { "" }.into(),
            ]
        }),
    );
    doc.section(results);
    Some(doc)
}

/// The strikes that paid best, and the adventures that ended well.
fn high_points(view: View) -> Doc {
    let prize = |entry: &Entry| match entry.event {
        Event::Struck { mine, .. } => {
            Some(view[mine].all_time.net()).filter(|net| *net > Money::ZERO)
        }
        Event::Treasure { amount, .. } => Some(amount),
        Event::Delivered(delivery) => Some(delivery.bonus),
        Event::Champions { won: true, .. } => Some(view.rules.play.champions),
        _ => None,
    };
    let mut best: Vec<_> =
        view.journal.entries.iter().filter_map(|entry| Some((prize(entry)?, entry))).collect();
    best.sort_by_key(|(prize, _)| std::cmp::Reverse(*prize));
    let mut doc = Doc::new("High points");
    for (prize, entry) in best.into_iter().take(5) {
        let earned = if matches!(entry.event, Event::Struck { .. }) {
            format!("; it went on to clear {}", prize.rounded())
        } else {
            String::new()
        };
        doc.item(
            Tone::Plain,
            format_args!("Week {}: {}{earned}", entry.week.0, sentence(view, &entry.event)),
        );
    }
    doc
}
