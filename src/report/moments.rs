//! The turns of fortune, each with a headline.

use super::words::{self, capital};
use super::{Tone, affairs};
use crate::advice::Moment;
use crate::sim::{Affair, Medal, Mine, OwnerId, Part, View};
use crate::units::Money;

const WEEKS_OF_LATE: usize = 12;
const ROUND_PACE: Money = Money::gp(500);

pub struct Banner {
    pub headline: String,
    pub text: String,
    pub tone: Tone,
}

pub fn banner(view: View, moment: Moment) -> Banner {
    let good =
        |headline: &str, text: String| Banner { headline: headline.into(), text, tone: Tone::Good };
    match moment {
        Moment::RichStrike(mine) => good("A rich strike", strike(view, &view[mine])),
        Moment::GaveOut(mine) => Banner {
            headline: "Played out".into(),
            text: format!("{} is finished. {}", view[mine].name, epitaph(&view[mine])),
            tone: Tone::Bad,
        },
        Moment::Passed(rival) => {
            good(&format!("You pass {}", view.realm[rival].name), race(view, rival))
        }
        Moment::PassedBy(rival) => Banner {
            tone: Tone::Bad,
            ..good(&format!("{} passes you", view.realm[rival].name), race(view, rival))
        },
        Moment::Medal(medal) => good(&capital(words::medal(medal)), reached(view, medal)),
        Moment::Affair(affair) => {
            let (headline, tone) = headline(view, affair);
            Banner { headline: headline.into(), text: affairs::sentence(view, affair) + ".", tone }
        }
    }
}

fn headline(view: View, affair: &Affair) -> (&'static str, Tone) {
    match affair {
        Affair::LeaseSold { part: Part::Outbid(_), .. } => ("Outbid", Tone::Bad),
        Affair::LeaseSold { .. } => ("Sold", Tone::Good),
        Affair::Rush { .. } => ("A rush", Tone::Warning),
        Affair::ContestOpened { .. } => ("The last race", Tone::Warning),
        Affair::ContestWon { by, .. } if by == view.title() => ("The prize", Tone::Good),
        Affair::ContestWon { .. } => ("The prize", Tone::Bad),
        _ => ("A way out", Tone::Good),
    }
}

pub fn epitaph(mine: &Mine) -> String {
    format!("It was {}, and made {} gp.", words::ore(mine), mine.all_time.net().rounded().signed())
}

fn strike(view: View, mine: &Mine) -> String {
    let profit = super::mine::Profits::of(view, mine).map_or(Money::ZERO, |profits| profits.best());
    format!(
        "{} is {}. A team there can clear {} a week.",
        mine.name,
        words::ore(mine),
        profit.rounded()
    )
}

fn race(view: View, rival: OwnerId) -> String {
    let worth = |owner| view.realm.standings.iter().find(|(id, _)| *id == owner).map(|it| it.1);
    let own = worth(view.owner).unwrap_or_default();
    format!(
        "The month's standings gave you {own} to their {}.",
        worth(rival).unwrap_or_default().figure()
    )
}

fn reached(view: View, medal: Medal) -> String {
    let goals = view.scenario.iter().flat_map(|scenario| scenario.goals.each());
    let worth = view.net_worth().rounded();
    match goals.into_iter().find(|(next, _)| *next > medal) {
        Some((next, goal)) => {
            format!("You are worth {worth}. {} needs {goal}.", capital(words::medal(next)))
        }
        None => format!("You are worth {worth}, and there is no better medal."),
    }
}

/// In a scenario's second half: `Your pace leads to 52,000 to 58,000 gp, before any prize; silver needs 61,000`.
pub fn pace(view: View) -> Option<String> {
    let scenario = view.running_scenario()?;
    let goals = scenario.goals;
    let left = view.weeks_to_deadline().filter(|left| *left <= scenario.deadline.0 / 2)?;
    let then = scenario.worth.iter().nth_back(WEEKS_OF_LATE - 1)?;
    let now = view.net_worth();
    // Either alone misleads: the past counts windfalls and what was spent to grow, and this week may not last.
    let lately = (now - *then).share(1, WEEKS_OF_LATE as i64).max(Money::ZERO);
    let mut ends = [lately, view.estimate().gain.total()]
        .map(|pace| (now + pace.times(left)).down_to(ROUND_PACE));
    ends.sort();
    let [low, high] = ends;
    let middle = (low + high).share(1, 2);
    let unmet = goals.each().into_iter().filter(|(_, goal)| *goal > now);
    let (medal, goal) = unmet.min_by_key(|(_, goal)| (*goal - middle).0.unsigned_abs())?;
    let end = if low == high { high.to_string() } else { format!("{} to {high}", low.figure()) };
    Some(format!(
        "Your pace leads to {end}, before any prize; {} needs {}",
        words::medal(medal),
        goal.figure()
    ))
}

/// `6,000 gp for most tin: you 3,900 (+300/wk), Corvin 4,100 (+250/wk)`.
pub fn contest(view: View) -> Option<String> {
    let contest = view.contest()?;
    let count = |owner: OwnerId| {
        let tally = contest.tally_of(owner).rounded().figure();
        format!("{tally} (+{}/wk)", contest.pace_of(owner).rounded().figure())
    };
    let terms =
        format!("{} for raising most {}, by worth", contest.prize, words::any_of(&contest.metals));
    let mut order = contest.likely_order(view.realm.week).into_iter();
    Some(match order.find(|owner| *owner != view.owner) {
        Some(other) => format!(
            "{terms}: you {}, {} {}",
            count(view.owner),
            view.realm[other].name,
            count(other)
        ),
        None => terms,
    })
}
