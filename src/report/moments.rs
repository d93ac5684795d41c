//! The turns of fortune, each with a headline.

use super::words::{self, capital};
use super::{Tone, affairs, commissions};
use crate::advice::{Heading, Moment, Reckoning};
use crate::sim::{Affair, Delivery, HexId, Medal, Mine, OwnerId, Part, View};
use crate::units::Money;

const MOST_RACERS: usize = 2;
const ROUND_TALLY: Money = Money::gp(100);
/// In bytes: about three lines.
const LONGEST_BANNER: usize = 200;

pub struct Banner {
    pub headline: String,
    /// One for each moment that has this headline.
    pub texts: Vec<String>,
    pub tone: Tone,
}

impl Banner {
    fn new(tone: Tone, headline: &str, text: String) -> Self {
        Self { headline: headline.into(), texts: vec![text], tone }
    }

    pub fn text(&self) -> String {
        self.texts.join(" ")
    }

    /// The first sentence of each text.
    pub fn gist(&self) -> String {
        let each = self.texts.iter().filter_map(|text| text.split_inclusive(". ").next());
        words::joined(each.map(str::trim_end), " ")
    }
}

/// Those with one headline are told together.
pub fn banners(view: View, moments: Vec<Moment>) -> Vec<Banner> {
    let mut banners: Vec<Banner> = Vec::new();
    for next in moments.into_iter().map(|moment| banner(view, moment)) {
        let has_room = |it: &&mut Banner| it.text().len() + next.text().len() <= LONGEST_BANNER;
        match banners.iter_mut().filter(has_room).find(|it| it.headline == next.headline) {
            Some(alike) => alike.texts.extend(next.texts),
            None => banners.push(next),
        }
    }
    banners
}

fn banner(view: View, moment: Moment) -> Banner {
    let good = |headline: &str, text: String| Banner::new(Tone::Good, headline, text);
    let bad = |headline: &str, text: String| Banner::new(Tone::Bad, headline, text);
    match moment {
        Moment::RichStrike(mine) => good("A rich strike", strike(view, &view[mine])),
        Moment::Proved(mine) => proof(view, &view[mine]),
        Moment::Sunk(hex) => good("A new layer", sinking(view, hex)),
        Moment::GaveOut(mine) => {
            bad("Played out", format!("{} is finished. {}", view[mine].name, epitaph(&view[mine])))
        }
        Moment::Passed(rival) => {
            good(&format!("You pass {}", view.realm[rival].name), race(view, rival))
        }
        Moment::PassedBy(rival) => {
            bad(&format!("{} passes you", view.realm[rival].name), race(view, rival))
        }
        Moment::Delivered(Delivery { metal, bonus, .. }) => good(
            "Delivered",
            format!("The {metal} is all there. Your deposit comes back, with {bonus}."),
        ),
        Moment::FellShort(delivery) => bad(
            "Short weight",
            format!(
                "The {} is {} short. There is no bonus, and {} is lost.",
                delivery.metal,
                delivery.amount.whole(),
                commissions::loss(delivery)
            ),
        ),
        Moment::Medal(medal) => good(&capital(words::medal(medal)), reached(view, medal)),
        Moment::Affair(Affair::Rush { source, hex, metal }) => {
            let talk =
                format!("{} has seen {metal} in {}", capital(source), view.realm[*hex].called());
            let known = view.prize_in(*hex).and_then(Mine::revealed_ore);
            let known = known.map(|ore| format!(" (you know it for {ore})")).unwrap_or_default();
            Banner::new(Tone::Warning, "A rush", talk + &known + &drawback(view, *hex))
        }
        Moment::Affair(sale @ Affair::LeaseSold { hex, part: Part::Principal, .. }) => {
            let is_begun =
                |mine: &&Mine| mine.hex == *hex && mine.is_rumoured() && mine.crew.is_wanted();
            let begun = view
                .mines
                .iter()
                .find(is_begun)
                .map(|mine| format!(" Digging has begun at {}.", mine.name));
            good(
                "Lease won",
                format!("{}.{}", affairs::sentence(view, sale), begun.unwrap_or_default()),
            )
        }
        Moment::Affair(affair) => {
            let (headline, tone) = headline(view, affair);
            Banner::new(tone, headline, affairs::sentence(view, affair) + ".")
        }
    }
}

/// Ends the sentence, with the reason if a rumour's ground is not among the business.
fn drawback(view: View, hex: HexId) -> String {
    let reserve = view.reserve_on(hex);
    if reserve > view.means() {
        format!(", but you cannot raise {reserve}.")
    } else if Reckoning::is_worth_a_bid(view, hex) {
        ".".into()
    } else {
        format!(", but it is dear at {reserve}.")
    }
}

fn headline(view: View, affair: &Affair) -> (&'static str, Tone) {
    match affair {
        Affair::LeaseSold { .. } => ("Outbid", Tone::Bad),

        Affair::Overrun { .. } => ("Something wakes", Tone::Bad),
        Affair::ContestOpened { .. } => ("The last race", Tone::Warning),
        Affair::ContestWon { by, .. } if by == view.title() => ("The prize", Tone::Good),
        Affair::ContestWon { .. } => ("The prize", Tone::Bad),
        _ => ("A way out", Tone::Good),
    }
}

fn proof(view: View, mine: &Mine) -> Banner {
    let hex = view.realm[mine.hex].called();
    let text = format!("{}, in {hex}, is {}", mine.name, words::ore_in_full(mine));
    match mine.first_report().filter(|_| mine.is_doubted()) {
        Some(said) => {
            let headline = if mine.was_rumoured() { "A false rumour" } else { "A false report" };
            Banner::new(Tone::Bad, headline, format!("{text}, not {said}."))
        }
        None => Banner::new(Tone::Good, "A true rumour", text + "."),
    }
}

fn sinking(view: View, hex: HexId) -> String {
    let layer = view.deepest_layer(hex);
    let is_there =
        |mine: &&Mine| mine.hex == hex && view.rules.survey.layer_at(mine.depth) == layer;
    let found = view.mines.iter().filter(is_there).map(words::ore);
    let found = words::list_or(found, "no vein");
    let opened = words::hex_layer(view, hex, layer);
    let missed = if view.odds_of_adit(hex).is_some() { " They missed the way out." } else { "" };
    format!("The sinkers have opened {opened}, and report {found}.{missed}")
}

pub fn epitaph(mine: &Mine) -> String {
    format!(
        "It was {}, and made {} gp.",
        words::ore_in_full(mine),
        mine.all_time.net().rounded().signed()
    )
}

fn strike(view: View, mine: &Mine) -> String {
    let profit = super::mine::Profits::of(view, mine).map_or(Money::ZERO, |profits| profits.best());
    let reported = mine.reports.last().map(|report| report.metal);
    let mistaken = reported.filter(|metal| Some(*metal) != mine.believed());
    let instead = mistaken.map(|metal| format!(", not {metal}")).unwrap_or_default();
    format!(
        "{} strikes {}{instead}. A team there can clear {} a week.",
        mine.name,
        words::ore_in_full(mine),
        profit.rounded()
    )
}

fn race(view: View, rival: OwnerId) -> String {
    let worth = |owner| view.realm.standings.iter().find(|(id, _)| *id == owner).map(|it| it.1);
    let own = worth(view.owner).unwrap_or_default();
    format!(
        "The month's standings put your worth at {own}, and theirs at {}.",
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

/// `6,000 gp for most tin. So far: you 900, Corvin 700. If the veins last: you 3,900, Corvin 4,100`.
pub fn contest(view: View) -> Option<String> {
    let contest = view.contest()?;
    let heading = Heading::of(view, contest);
    let own = view.seat().map(|owner| (owner, heading.own));
    // Whoever has raised most is named, though their pace may have dropped.
    let leader = contest.tallies.first().map(|(owner, _)| *owner);
    let all = own.into_iter().chain(heading.others).enumerate();
    let named = all.filter(|(place, (owner, _))| *place < MOST_RACERS || Some(*owner) == leader);
    let racers: Vec<(OwnerId, Money)> = named.map(|(_, racer)| racer).collect();
    let count = |owner: OwnerId, tally: Money| {
        let name = if Some(owner) == view.seat() { "you" } else { &view.realm[owner].name };
        format!("{name} {}", tally.down_to(ROUND_TALLY).figure())
    };
    let so_far = racers.iter().map(|&(owner, _)| count(owner, contest.tally_of(owner)));
    let ends = racers.iter().map(|&(owner, end)| count(owner, end));
    Some(format!(
        "{} for most {}. So far: {}. If the veins last: {}",
        contest.prize,
        words::any_of(&contest.metals),
        words::list(so_far),
        words::list(ends)
    ))
}
