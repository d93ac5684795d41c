//! Short phrases that many reports share.

use std::fmt::Display;

use crate::rules::{Condition, Consequence, Mood, Rules, Turn};
use crate::sim::{
    Account, Closed, Dig, Ending, Fall, Halt, HexId, Job, Medal, Meeting, Mine, Obstacle, Ore,
    Outcome, Place, Site, Source, Survey, Surveyor, View,
};
use crate::units::{Key, Money, Week, grouped, plural};

pub fn capital(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => text,
    }
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(between)
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, ", ")
}

pub fn list_or(items: impl IntoIterator<Item = impl Display>, none: &str) -> String {
    let list = list(items);
    if list.is_empty() { none.into() } else { list }
}

/// `iron, lead and tin`.
pub fn any_of(items: &[impl Display]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", list(earlier)),
        _ => list(items),
    }
}

/// `pay, fight or wait`.
pub fn one_of(items: &[impl Display]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", list(earlier)),
        _ => list(items),
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

/// Never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        small if small > 0.0 && small < 0.5 => "<1%".into(),
        large if (99.5..99.999_999).contains(&large) => ">99%".into(),
        // A half that was summed in another order must not round the other way.
        other => format!("{:.0}%", (other * 1e9).round() / 1e9),
    }
}

/// `part` of `whole` as a bar of `cells`.
pub fn bar(part: u64, whole: u64, cells: usize) -> String {
    let scaled = u128::from(part.min(whole)) * cells as u128;
    let full = scaled.checked_div(whole.into()).unwrap_or(0) as usize;
    "█".repeat(full) + &"░".repeat(cells - full)
}

pub fn compass(heading: u16) -> &'static str {
    match heading % 360 {
        23..68 => "NE",
        68..113 => "E",
        113..158 => "SE",
        158..203 => "S",
        203..248 => "SW",
        248..293 => "W",
        293..338 => "NW",
        ..23 | 338.. => "N",
    }
}

pub fn slope(descent: i16) -> &'static str {
    match descent {
        0 => "level",
        1..100 => "shallow descent",
        100.. => "steep descent",
        -99..0 => "shallow ascent",
        ..=-100 => "steep ascent",
    }
}

pub fn turn(turn: Turn) -> &'static str {
    match turn {
        Turn::SteepDescent => "steep descent",
        Turn::ShallowDescent => "shallow descent",
        Turn::Right => "curves right",
        Turn::Left => "curves left",
        Turn::Straight => "straight",
        Turn::ShallowAscent => "shallow ascent",
        Turn::SteepAscent => "steep ascent",
        Turn::Ends => "the vein ends",
    }
}

/// JSON and CSV carry these words, so they never change.
pub fn account(account: Account) -> &'static str {
    match account {
        Account::Metal => "metal",
        Account::RawOre => "raw ore",
        Account::Gems => "gems",
        Account::Deliveries => "deliveries",
        Account::Finds => "finds",
        Account::Wages => "wages",
        Account::Staff => "staff",
        Account::OwnSmelting => "own smelting",
        Account::HiredSmelting => "hired smelting",
        Account::Upkeep => "upkeep",
        Account::Trouble => "trouble",
        Account::Building => "building",
        Account::Dues => "dues",
        Account::Judge => "judge",
        Account::Earnings => "other income",
        Account::Expenses => "other costs",
        Account::TithesTaken => "tithes taken",
        Account::TithesPaid => "tithes",
        Account::Interest => "interest",
        Account::Loans => "loans",
        Account::Dividends => "dividends",
        Account::Payments => "payments",
        Account::Haulage => "haulage",
        Account::Signing => "signing fees",
        Account::Leases => "leases",
        Account::Charters => "charters",
        Account::Valuation => "the valuer",
    }
}

/// JSON carries these words, so they never change.
pub fn condition(condition: Condition) -> &'static str {
    match condition {
        Condition::Horror => "horror",
        Condition::Blocked => "blocked",
        Condition::Crumbling => "crumbling",
        Condition::Ruined => "ruined",
        Condition::Abandoned => "abandoned",
        Condition::Good => "good",
        Condition::Travelled => "travelled",
        Condition::Patrolled => "patrolled",
        Condition::Marvellous => "marvellous",
    }
}

/// JSON carries these words, so they never change.
pub fn mood(mood: Mood) -> &'static str {
    match mood {
        Mood::Hostile => "hostile",
        Mood::Unfriendly => "unfriendly",
        Mood::Neutral => "neutral",
        Mood::Indifferent => "indifferent",
        Mood::Friendly => "friendly",
    }
}

/// A metal, or gems.
pub fn goods(goods: Key) -> String {
    if goods == Key::GEMSTONE { "gems".into() } else { goods.to_string() }
}

/// A market class, as the books print it.
pub fn class(class: u32) -> &'static str {
    ["I", "II", "III", "IV", "V", "VI"][class as usize - 1]
}

/// Haulage is reckoned in copper pieces.
pub fn copper(sum: Money) -> String {
    format!("{} cp", grouped(sum.0.unsigned_abs()))
}

pub fn medal(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "bronze",
        Medal::Silver => "silver",
        Medal::Gold => "gold",
    }
}

pub fn verdict(outcome: Outcome) -> String {
    let week = outcome.week;
    let worth = outcome.worth.rounded();
    match (outcome.ending, outcome.medal.map(medal)) {
        (Ending::Defaulted, _) => format!("A due went unpaid in {week}, and the mines are forfeit"),
        (Ending::Retired, Some(medal)) => {
            format!("{} medal, taken early in {week}, with a net worth of {worth}", capital(medal))
        }
        (Ending::Retired, None) => format!("You retired in {week}, worth {worth}"),
        (Ending::Deadline, Some(medal)) => {
            format!("{} medal, with a net worth of {worth}", capital(medal))
        }
        (Ending::Deadline, None) => format!("No medal, with a net worth of {worth}"),
    }
}

/// `101-500 ft`.
pub fn layer(view: View, layer: u32) -> String {
    let top = view.rules.survey.top_of(layer);
    let bottom = view.rules.survey.bottom_of(layer);
    format!("{}-{bottom}", grouped(top.0))
}

pub fn hex_layer(view: View, hex: HexId, number: u32) -> String {
    let label = view.realm[hex].called();
    match number {
        0 => format!("hex {label}"),
        _ => format!("hex {label} at {}", layer(view, number)),
    }
}

pub fn place(view: View, place: Place) -> String {
    match place {
        Place::Hex(hex) => format!("hex {}", view.realm[hex].called()),
        Place::Mine(mine) => view[mine].name.to_string(),
        Place::Tunnel(tunnel) => format!("{tunnel} off {}", view[view[tunnel].mine].name),
    }
}

pub fn job(view: View, job: Job) -> String {
    match job {
        Job::Survey { hex, layer } => format!("surveying {}", hex_layer(view, hex, layer)),
        Job::Opinion(mine) => format!("taking a second look at {}", view[mine].name),
        Job::Explore(tunnel) => format!("exploring {tunnel}"),
    }
}

pub fn site(view: View, site: Site) -> String {
    match site {
        Site::Shaft { hex, to, .. } => format!("sinking hex {} to {to}", view.realm[hex].called()),
        Site::Clear { tunnel, stage } => format!("clearing stage {} of {tunnel}", nth(stage)),
        Site::Shore { tunnel, stage } => format!("shoring stage {} of {tunnel}", nth(stage)),
    }
}

/// `3 teams`, or `3 of 50 teams` when the rest stand by.
pub fn teams_on(view: View, dig: &Dig) -> String {
    let at_work = view.at_work_on(dig);
    let ordered = plural(dig.crew.asked(), "team");
    if at_work == dig.crew.asked() { ordered } else { format!("{at_work} of {ordered}") }
}

/// Faces and stages are stored from 0, and users count them from 1.
pub fn nth(index: usize) -> usize {
    index.saturating_add(1)
}

/// Who makes up a team.
pub fn team(rules: &Rules) -> String {
    list(rules.digging.team.iter().map(|(count, who)| format!("{count} {who}")))
}

/// `week 12`, or `week 12, in Bloom` once the months have names.
pub fn when(view: View, week: Week) -> String {
    match view.date(week).month_name {
        Some(month) => format!("{week}, in {month}"),
        None => week.to_string(),
    }
}

/// Among several players, one who surveys in person goes by their title.
pub fn surveyor<'a>(view: View<'a>, name: &'a str) -> &'a str {
    if name == Surveyor::OWNER && view.realm.lone_player().is_none() { view.title() } else { name }
}

pub fn meeting(view: View, meeting: &Meeting) -> String {
    if meeting.source != Source::Dice {
        return format!(
            "At {}: {}",
            place(view, meeting.place),
            meeting.doing.trim_end_matches('.')
        );
    }
    let who = capital(&meeting.who);
    let mood = mood(meeting.mood);
    let place = place(view, meeting.place);
    format!("{who} ({}, {mood}) at {place}", meeting.number)
}

pub fn fall(fall: Fall) -> String {
    let stretch = match fall.face {
        Some(face) => format!("face {}", nth(face)),
        None => "the approach".into(),
    };
    format!("{} along {stretch}: {} to dig out", fall.at, fall.rubble)
}

pub fn closed(why: Closed) -> &'static str {
    match why {
        Closed::VeinEnds => "the vein ends",
        Closed::OpenAir => "it reaches open air",
        Closed::Magma => "it meets magma",
    }
}

pub fn halt(halt: Halt) -> String {
    match halt {
        Halt::Judge => "halted by the judge".into(),
        Halt::Item(number) => format!("halted: inbox #{number}"),
        Halt::Until(week) => format!("idle through {week}"),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Closed(why) => format!("closed: {}", closed(why)),
        Obstacle::Halted(why) => halt(why),
        Obstacle::Fall => "blocked by a fall".into(),
        Obstacle::Horror(tunnel) => format!("a horror in {tunnel}"),
        Obstacle::Taken(_) => "held by another owner".into(),
        Obstacle::NoLease => "needs the lease".into(),
        Obstacle::Heat => "too hot to work".into(),
    }
}

pub fn metal_order(hold: bool, floor: u32) -> String {
    if hold {
        "held in store".into()
    } else if floor == 0 {
        "sold each week".into()
    } else {
        format!("sold at {floor}% of its usual price or more")
    }
}

pub fn consequence(consequence: Consequence, cash: Money) -> String {
    let mut parts = Vec::new();
    if cash != Money::ZERO {
        parts.push(format!("{} gp", cash.signed()));
    }
    if consequence.idle_weeks > 0 {
        parts.push(format!("{} idle", plural(consequence.idle_weeks, "week")));
    }
    if consequence.pacifies {
        parts.push("the hex is pacified".into());
    }
    list_or(parts, "no harm done")
}

pub fn survey_state(survey: Survey) -> String {
    match survey.veins {
        None if survey.throws == 0 => "not surveyed".into(),
        None => format!("found nothing ({})", plural(survey.throws, "survey")),
        Some(0) => "no veins".into(),
        Some(veins) => format!("{} of {} found", survey.found, plural(veins, "vein")),
    }
}

/// A question mark means that it is only reported.
pub fn ore(mine: &Mine) -> String {
    if let Some(ore) = mine.revealed_ore().filter(|_| mine.ore.is_none()) {
        return ore.to_string();
    }
    match mine.ore {
        Some(Ore::Gems(class)) => class.to_string(),
        Some(ore @ Ore::Metal(..)) => ore.to_string(),
        None => format!("{}?", mine.believed().as_deref().unwrap_or_default()),
    }
}

/// For a sentence: `brilliant stones`, where a column has `brilliant`.
pub fn ore_in_full(mine: &Mine) -> String {
    mine.ore.map_or_else(|| ore(mine), |struck| struck.to_string())
}

/// `repays in 9 weeks`, and whether a scenario lasts that long.
pub fn repayment(view: View, cost: Money, weekly_gain: Money) -> String {
    let weeks = cost.0.unsigned_abs().div_ceil(weekly_gain.0.unsigned_abs().max(1));
    let is_too_late = view.weeks_to_earn().is_some_and(|left| weeks > left.into());
    let late = if is_too_late { ", which is too late" } else { "" };
    format!("repays in {}{late}", plural(weeks, "week"))
}

/// `44k`, of a sum in whole thousands.
pub fn in_thousands(sum: Money) -> String {
    if sum == Money::ZERO || sum != sum.toward_zero(Money::gp(1_000)) {
        return sum.figure();
    }
    format!("{}k", sum.share(1, 1_000).figure())
}
