//! A scenario's goals and dues, and how near the domain is to them.

use super::settings;
use crate::advice::pace;
use crate::report::words::{self, capital, in_thousands};
use crate::report::{Doc, Tone, leases};
use crate::sim::{Contest, Ending, Goals, Medal, Outcome, Scenario, View};
use crate::units::{Money, plural};

const MOST_DUES: usize = 12;
const ROUND_END: Money = Money::gp(1_000);
const ROUND_WEEKLY: Money = Money::gp(100);

fn goal((medal, worth): (Medal, Money)) -> String {
    format!("{} {}", words::medal(medal), worth.figure())
}

/// `bronze 5,000, silver 9,000, gold 14,000`.
pub fn goals(goals: Goals) -> String {
    words::list(goals.each().map(goal))
}

/// `Silver needed 3,302 gp more.`
pub fn shortfall(goals: Goals, outcome: Outcome) -> Option<String> {
    let (medal, goal) = goals.next_after(outcome.worth)?;
    let short = (goal - outcome.worth).rounded();
    let text = format!("{} needed {short} more.", capital(words::medal(medal)));
    (outcome.ending == Ending::Deadline).then_some(text)
}

pub fn briefing(view: View) -> Doc {
    let mut doc = Doc::new(view.title());
    if let Some(scenario) = &view.scenario {
        doc.append(terms(view, scenario));
    }
    if view.scenario.is_none() {
        doc.append(leases::rivalry(view));
    }
    doc.section(settings::announced(view));
    doc
}

fn terms(view: View, scenario: &Scenario) -> Doc {
    // The first paragraph is a summary for lists, unless it is all there is.
    let story = match scenario.briefing.as_slice() {
        [_summary, story @ ..] if !story.is_empty() => story,
        all => all,
    };
    let mut doc = Doc::default();
    for paragraph in story {
        doc.say(paragraph);
    }
    doc.fact("Goals", format_args!("{} gp at {}", goals(scenario.goals), scenario.deadline));
    let share = view.rules.market.smelter_worth_percent;
    doc.fact("Counting", format_args!("cash, stock, and {share}% of what smelters cost"));
    if let Some(weeks) = view.valued_weeks() {
        let weeks = plural(weeks, "week");
        doc.fact(
            "At the end",
            format_args!("a valuer adds what your open veins would clear in {weeks} more"),
        );
    }
    if let Some(Contest { name, metals, prize, from, .. }) = &view.realm.contest {
        let metals = words::any_of(metals);
        doc.fact("A prize", format_args!("{name}: {prize} for raising most {metals} after {from}"));
    }
    if !scenario.dues.is_empty() {
        let dues = scenario.dues.iter().map(|due| format!("{} in {}", due.amount, due.week));
        doc.fact("Dues", words::list(dues.take(MOST_DUES)));
    }
    doc
}

pub fn progress(view: View) -> Option<String> {
    let scenario = view.scenario.as_ref()?;
    if let Some(outcome) = scenario.outcome {
        return Some(words::verdict(outcome));
    }
    let worth = view.net_worth();
    let unmet = scenario.goals.next_after(worth);
    let (medal, goal) = unmet.unwrap_or((Medal::Gold, scenario.goals.gold));
    let held = match scenario.goals.medal_for(worth) {
        Some(held) if held != medal => format!(" ({} met)", words::medal(held)),
        _ => String::new(),
    };
    let left = match scenario.dues.front() {
        Some(due) => {
            format!("{} due in {} wk", due.amount.figure(), (due.week - view.realm.week).0)
        }
        None => format!("{} left", plural((scenario.deadline - view.realm.week).0, "week")),
    };
    let worth = worth.rounded().figure();
    Some(format!("{worth} of {} for {}{held}; {left}", goal.figure(), words::medal(medal)))
}

/// Net worth and what makes it up, for a narrow panel.
pub fn standing(view: View) -> Doc {
    let column = |sum: Money| format!("{:>11}", sum.figure());
    let worth = view.net_worth();
    let mut doc = Doc::new("Net worth");
    doc.fact("Cash", column(view.cash().rounded()));
    doc.fact("Stock", column(view.stock_value().rounded()));
    doc.fact("Smelters", column(view.smelter_value().rounded()));
    let others =
        [("Bids", view.set_aside()), ("Deposits", view.deposits()), ("Debt", -view.debt())];
    for (name, sum) in others {
        if sum != Money::ZERO {
            doc.fact(name, column(sum.rounded()));
        }
    }
    doc.fact("In all", column(worth.rounded()));
    if let Some(scenario) = &view.scenario {
        for (medal, goal) in scenario.goals.each() {
            let tone = if worth >= goal { Tone::Good } else { Tone::Faint };
            doc.fact_in(tone, capital(words::medal(medal)), column(goal));
        }
    }
    doc
}

/// From a scenario's second quarter, what each medal needs. In its last, the likely end.
pub fn pace(view: View) -> Option<String> {
    let scenario = view.running_scenario()?;
    let Some((low, high)) = pace::likely_end(view) else { return needs(view, scenario) };
    let middle = (low + high).share(1, 2);
    let mut nearest = scenario.goals.each();
    nearest.sort_by_key(|(_, goal)| (*goal - middle).0.unsigned_abs());
    nearest[..2].sort();
    let is_gold_safe = low >= scenario.goals.gold;
    let [low, high] = [low, high].map(|sum| in_thousands(sum.down_to(ROUND_END)));
    let named = |(medal, goal): &(Medal, Money)| {
        format!("{} {}", words::medal(*medal), in_thousands(*goal))
    };
    let nearest = capital(words::list(nearest[..2].iter().map(named)));
    let aside = if view.realm.contest.is_some() { ", prize aside" } else { "" };
    let stake = leases::nearest_rival(view).filter(|_| is_gold_safe);
    let stake = stake.map_or(nearest, |rival| format!("Gold looks safe; {rival}"));
    Some(format!("Likely end{aside}: {low}-{high}. {stake}"))
}

fn needs(view: View, scenario: &Scenario) -> Option<String> {
    if view.realm.week.0 < scenario.deadline.0 / 4 {
        return None;
    }
    let weekly = |sum: Money| sum.down_to(ROUND_WEEKLY).figure();
    let unmet = scenario.goals.each().into_iter().filter(|(_, goal)| *goal > view.net_worth());
    let need = |(place, (medal, goal)): (usize, (Medal, Money))| {
        let verb = if place == 0 { " needs" } else { "" };
        Some(format!("{}{verb} {}", words::medal(medal), weekly(pace::weekly_need(view, goal)?)))
    };
    let needs = words::list(unmet.enumerate().filter_map(need));
    let clearing = weekly(pace::weekly_profit(view));
    (!needs.is_empty()).then(|| format!("Veins clear {clearing}/wk; {needs}"))
}
