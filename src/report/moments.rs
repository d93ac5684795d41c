//! The turns of fortune, each with a headline.

use super::words::{self, capital};
use super::{Tone, affairs};
use crate::advice::Moment;
use crate::sim::{Affair, Delivery, Medal, Mine, OwnerId, Part, View};
use crate::units::Money;

const WEEKS_OF_LATE: usize = 12;
const WEEKS_AHEAD: u32 = 4;
const ROUND_PACE: Money = Money::gp(500);

pub struct Banner {
    pub headline: String,
    pub text: String,
    pub tone: Tone,
}

/// One week's rushes are told together.
pub fn banners(view: View, moments: Vec<Moment>) -> Vec<Banner> {
    let mut banners: Vec<Banner> = Vec::new();
    let mut follows_a_rush = false;
    for moment in moments {
        let next = banner(view, moment);
        let is_rush = matches!(moment, Moment::Affair(Affair::Rush { .. }));
        match banners.last_mut().filter(|_| is_rush && follows_a_rush) {
            Some(last) => last.text = format!("{} {}", last.text, next.text),
            None => banners.push(next),
        }
        follows_a_rush = is_rush;
    }
    banners
}

fn banner(view: View, moment: Moment) -> Banner {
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
        Moment::Delivered(Delivery { metal, bonus, .. }) => good(
            "Delivered",
            format!("The {metal} is all there. Your deposit comes back, with {bonus}."),
        ),
        Moment::FellShort(Delivery { metal, amount, deposit, .. }) => Banner {
            headline: "Short weight".into(),
            text: format!("The {metal} is {} short, and your {deposit} is lost.", amount.whole()),
            tone: Tone::Bad,
        },
        Moment::Medal(medal) => good(&capital(words::medal(medal)), reached(view, medal)),
        Moment::Affair(Affair::Rush { source, hex, metal }) => Banner {
            headline: "A rush".into(),
            text: format!("{} has seen {metal} in {}.", capital(source), view.realm[*hex].called()),
            tone: Tone::Warning,
        },
        Moment::Affair(sale @ Affair::LeaseSold { hex, part: Part::Principal, .. }) => {
            let is_begun =
                |mine: &&Mine| mine.hex == *hex && mine.is_rumoured() && mine.crew.is_wanted();
            let begun = view
                .mines
                .iter()
                .find(is_begun)
                .map(|mine| format!(" Digging has begun at {}.", mine.name));
            good("Sold", format!("{}.{}", affairs::sentence(view, sale), begun.unwrap_or_default()))
        }
        Moment::Affair(affair) => {
            let (headline, tone) = headline(view, affair);
            Banner { headline: headline.into(), text: affairs::sentence(view, affair) + ".", tone }
        }
    }
}

fn headline(view: View, affair: &Affair) -> (&'static str, Tone) {
    match affair {
        Affair::LeaseSold { .. } => ("Outbid", Tone::Bad),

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

/// In a scenario's second half: `Heading for ~58,000 gp (valuer ~9,000); bronze 36,000, silver 61,000`.
pub fn pace(view: View) -> Option<String> {
    let scenario = view.running_scenario().filter(|_| view.is_second_half())?;
    let left = view.weeks_to_deadline()?;
    let then = scenario.worth.iter().nth_back(WEEKS_OF_LATE - 1)?;
    let now = view.net_worth();
    let hoped = |it: &Delivery| (it.deposit + it.bonus).share(view.chance_of_meeting(it), 100);
    let promised: Money = view.market.deliveries.iter().map(hoped).sum();
    // Either alone misleads: the past counts windfalls and what was spent to grow, and no new vein is counted ahead.
    let lately = (now - *then).share(1, WEEKS_OF_LATE as i64).max(Money::ZERO);
    let ahead = view.likely_profit(WEEKS_AHEAD).share(1, WEEKS_AHEAD.into());
    let weekly = (lately + ahead).share(1, 2);
    let valued = view.likely_valuation();
    let near = left.min(WEEKS_AHEAD);
    let earned = view.likely_profit(near) + weekly.times(left - near);
    let end = now + promised + earned + valued.unwrap_or_default();
    let mut goals = scenario.goals.each();
    goals.sort_by_key(|(_, goal)| (*goal - end).0.unsigned_abs());
    goals[..2].sort();
    let nearest = goals[..2]
        .iter()
        .map(|(medal, goal)| format!("{} {}", words::medal(*medal), goal.figure()));
    let valuer = valued.map(|sum| format!(" (valuer ~{})", sum.down_to(ROUND_PACE).figure()));
    Some(format!(
        "Heading for ~{}{}; {}",
        end.down_to(ROUND_PACE),
        valuer.unwrap_or_default(),
        words::list(nearest)
    ))
}

/// `6,000 gp for most tin: you 3,900 (+300/wk), Corvin 4,100 (+250/wk)`.
pub fn contest(view: View) -> Option<String> {
    let contest = view.contest()?;
    let count = |owner: OwnerId| {
        let tally = contest.tally_of(owner).rounded().figure();
        format!("{tally} (+{}/wk)", contest.pace_of(owner).rounded().figure())
    };
    let terms = format!("{} for raising most {}", contest.prize, words::any_of(&contest.metals));
    let mut order = contest.likely_order(view.realm.week).into_iter();
    Some(match order.find(|owner| *owner != view.owner) {
        Some(other) => format!(
            "{terms}. Tally: you {}, {} {}",
            count(view.owner),
            view.realm[other].name,
            count(other)
        ),
        None => terms,
    })
}
