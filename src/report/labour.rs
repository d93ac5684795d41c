//! The teams that an owner employs, and who else could be signed.

use super::{Doc, Tone, words};
use crate::advice::gain_by_signing;
use crate::sim::{Candidate, Mine, Order, View};
use crate::units::{Money, Name, grouped, plural};

/// `7 of 9 at work`, or nothing while labour is free.
pub fn teams(view: View) -> Option<String> {
    Some(format!("{} of {} at work", view.teams_at_work(), view.teams_employed()?))
}

/// As a sentence.
pub fn on_offer(view: View) -> String {
    match view.realm.fair.teams {
        0 => format!("None can be signed until {}.", view.next_fair()),
        teams => format!("The towns offer {teams}; the next costs {}.", view.signing_fee(1)),
    }
}

/// As a sentence, with a vein that could take them.
pub fn idle(view: View, teams: u32) -> String {
    let verb = if teams == 1 { "has" } else { "have" };
    let idle = format!("{} of your teams {verb} no work", grouped(teams));
    let has_room = |mine: &&Mine| {
        let is_short = !mine.crew.is_auto() && (1..view.room(mine)).contains(&mine.crew.asked());
        is_short && view.team_profit(mine) > Some(Money::ZERO)
    };
    match view.mines.iter().find(has_room) {
        Some(mine) => format!("{idle}; {} has room, and is not on auto.", mine.name),
        None => format!("{idle}."),
    }
}

fn skills(who: &Candidate) -> String {
    format!("surveys on {}+, identifies on {}+", who.survey_target, who.identify_target)
}

pub fn fair(view: View) -> Doc {
    let mut doc = Doc::new("Labour");
    let Some(teams) = teams(view) else { return doc };
    if view.seat().is_some() {
        doc.fact("Teams", teams);
    }
    let offered = match view.realm.fair.teams {
        0 => format!("no teams until {}", view.next_fair()),
        teams => format!("{}; the next costs {}", plural(teams, "team"), view.signing_fee(1)),
    };
    doc.fact("To sign", offered);
    for who in &view.realm.fair.surveyors {
        doc.fact(&who.name, skills(who));
    }
    doc
}

pub fn of_recruiting(view: View, teams: u32) -> Doc {
    let mut doc = Doc::default();
    let employed = view.workforce.employed;
    let fee = view.privileges().signing.of(view.rules.labour.fee);
    doc.fact("Fee", format_args!("{fee} for each team employed before it"));
    let left = view.realm.fair.teams - teams;
    doc.fact(
        "Then",
        format_args!("{} employed; {left} more on offer this month", employed + teams),
    );
    let gain = gain_by_signing(view, teams).rounded();
    if gain > Money::ZERO {
        let settled = if view.has_towns() { " once prices settle" } else { "" };
        let repays = words::repayment(view, view.signing_fee(teams), gain);
        doc.fact("Change", format_args!("{} gp a week{settled}; {repays}", gain.signed()));
    } else if view.need().short > 0 {
        doc.fact("Change", "they go to digging that is short of teams");
    } else {
        doc.fact_in(Tone::Warning, "Change", "none yet: no site has work for them");
    }
    doc
}

pub fn of_hiring(view: View, name: Option<&Name>) -> Doc {
    let mut doc = Doc::default();
    if view.is_labour_scarce()
        && let Ok(who) = view.candidate(name)
    {
        doc.fact(&who.name, skills(who));
        doc.fact("Usual", format_args!("{}+ for each; lower is better", view.rules.survey.target));
    }
    doc
}

/// What a mine would really have after an order, where that may be other than what was ordered.
pub fn of_staffing(view: View, order: &Order) -> Doc {
    let mut doc = Doc::default();
    let (Order::Teams { mine, .. } | Order::Auto { mine, .. }) = *order else { return doc };
    let is_dealt = view.is_labour_scarce() || matches!(order, Order::Auto { .. });
    let Some(deal) = view.after(order).filter(|_| is_dealt).map(|then| then.deal()) else {
        return doc;
    };
    let teams = deal.mines.iter().find(|(id, _)| *id == mine).map_or(0, |(_, teams)| *teams);
    let gets = format!("{} this week", plural(teams, "team"));
    match deal.need.short {
        0 => doc.fact("It gets", gets),
        short => {
            doc.fact_in(
                Tone::Warning,
                "It gets",
                format_args!("{gets}; your sites are {short} short"),
            );
        }
    }
    doc
}
