//! How a scenario came out, and what the players never found.

use std::cmp::Reverse;

use super::{par, race, sources, terms};
use crate::report::journal::dated;
use crate::report::{Doc, Tone, chart, stories, words};
use crate::sim::{Actor, Campaign, Deposit, Event, HexId, Ore, OwnerId, Truth, View};
use crate::store::Record;
use crate::units::{Key, MinerWeeks, Money};

const CHART_WIDTH: usize = 48;
const CHART_HEIGHT: usize = 5;
const MOST_HIGH_POINTS: usize = 5;
/// Of mines, and again of unfound veins.
const MOST_MISSED: usize = 3;
/// A longer life than this could not have been worked out in any scenario.
const LONGEST_USEFUL_LIFE: MinerWeeks = MinerWeeks(300);

/// A line of the ending, with the money that decides whether it earns its place.
struct Tale {
    worth: Money,
    text: String,
}

/// Nothing, until the scenario is over. The seed and the secrets are told only in hindsight.
/// `stewards` is the same game as the steward played it.
pub fn ending(
    campaign: &Campaign,
    actor: Actor,
    stewards: Option<&Campaign>,
    best: &[Record],
) -> Option<Doc> {
    let truth = campaign.hindsight(actor);
    let view = campaign.view(actor);
    let scenario = view.scenario.as_ref()?;
    let outcome = scenario.outcome?;

    let mut doc = Doc::new(format_args!("{}: the end", view.title()));
    let tone = if outcome.medal.is_some() { Tone::Good } else { Tone::Bad };
    doc.say_in(tone, format_args!("{}.", words::verdict(outcome)));
    if let Some(text) = terms::shortfall(scenario.goals, outcome) {
        doc.say(text);
    }
    if let Some(place) = race::place(view, outcome) {
        doc.say(place);
    }
    // Whoever has played on has books that run past the end.
    let are_books_final = outcome.week == view.realm.week;
    let is_comparable = are_books_final && outcome.week == scenario.deadline;
    let stewards = stewards.map(|stewards| stewards.view(OwnerId::FIRST));
    if let Some(stewards) = stewards.filter(|_| is_comparable) {
        doc.say(sources::verdict(view, stewards));
    }
    let worths: Vec<Money> = scenario.worth.iter().copied().chain([outcome.worth]).collect();
    doc.picture(chart::columns(&worths, CHART_WIDTH, CHART_HEIGHT), String::new());
    doc.fact("Goals", terms::goals(scenario.goals));
    if let Some(best) = view.mines.iter().max_by_key(|mine| mine.all_time.net()) {
        let net = best.all_time.net().rounded().signed();
        doc.fact("Best mine", format_args!("{}, {}: {net} gp", best.name, words::ore(best)));
    }
    if let Some(seed) = truth.map(Truth::seed) {
        let id = scenario.id;
        doc.fact("To share", format_args!("adit new NAME --scenario {id} --seed {seed}"));
    }
    if scenario.marked {
        let why = "you undid past something that you had learned, or the judge or real dice had a hand in it";
        doc.fact_in(Tone::Warning, "Marked", why);
    }
    doc.section(race::race(view));
    if let Some(stewards) = stewards.filter(|_| are_books_final) {
        doc.section(sources::table(view, stewards));
    }
    if let Some(stewards) = stewards {
        doc.section(par::beside(view, stewards));
    }

    if let Some(truth) = truth {
        doc.section(race::rivals(truth));
        doc.section(missed(truth));
    }
    doc.section(high_points(view));
    doc.section(best_results(scenario.id, best));
    Some(doc)
}

fn tell_richest(doc: &mut Doc, mut tales: Vec<Tale>, most: usize) {
    tales.sort_by_key(|tale| Reverse(tale.worth));
    for tale in tales.into_iter().take(most) {
        doc.item(Tone::Plain, tale.text);
    }
}

fn missed(truth: Truth) -> Doc {
    let mut doc = Doc::new("What you never found out");
    tell_richest(&mut doc, left_in_mines(truth), MOST_MISSED);
    tell_richest(&mut doc, never_found(truth), MOST_MISSED);
    doc
}

fn vein_worth(view: View, hex: HexId, ore: Ore, life: MinerWeeks) -> Money {
    let profit = view.yield_of(hex, ore, view.capacity()) - view.rules.crews.usual().wage;
    profit.times(life.min(LONGEST_USEFUL_LIFE).0)
}

fn left_in_mines(truth: Truth) -> Vec<Tale> {
    let view = truth.view();
    let mut tales = Vec::new();
    for known in view.listed_mines() {
        let name = &known.name;
        let lode = truth.lode(known.id);
        let life = lode.life;
        if let Some(vein) = lode.buried {
            let ore = vein.ore;
            let report = words::ore(known).replace('?', "");
            let truly = if known.revealed.is_some() { String::new() } else { format!("{ore}, ") };
            let text =
                format!("The {report} you passed over at {name} was {truly}good for {life}.");
            tales.push(Tale { worth: vein_worth(view, known.hex, ore, life), text });
        } else if let Some(ore) = known.ore
            && known.is_open()
        {
            let text = format!("{name} still had {life} in it.");
            tales.push(Tale { worth: vein_worth(view, known.hex, ore, life), text });
        }
    }
    tales
}

fn never_found(truth: Truth) -> Vec<Tale> {
    let view = truth.view();
    let mut tales = Vec::new();
    for layer in truth.layers() {
        let ground = words::capital(words::hex_layer(view, layer.hex, layer.layer));
        for Deposit { vein, life } in layer.unfound {
            let text = format!("{ground} hid {}, good for {life}.", vein.ore);
            tales.push(Tale { worth: vein_worth(view, layer.hex, vein.ore, life), text });
        }
    }
    tales
}

/// The strikes that paid best, and the adventures that ended well.
fn high_points(view: View) -> Doc {
    let mut tales = Vec::new();
    for entry in &view.journal.entries {
        let Some(worth) = prize(view, &entry.event) else { continue };
        let mut text = dated(view, entry);
        if let Event::Struck { .. } = entry.event {
            text += &format!("; it went on to clear {}", worth.rounded());
        }
        tales.push(Tale { worth, text });
    }
    let mut doc = Doc::new("High points");
    tell_richest(&mut doc, tales, MOST_HIGH_POINTS);
    doc
}

/// What an event won, if it is of a kind to boast of.
fn prize(view: View, event: &Event) -> Option<Money> {
    match *event {
        Event::Struck { mine, .. } => {
            let net = view[mine].all_time.net();
            (net > Money::ZERO).then_some(net)
        }
        Event::Treasure { amount, .. } => Some(amount),
        Event::StoryEnded { ref tale, word, won } => {
            Some(stories::takings(view, **tale, word, won)).filter(|gain| *gain > Money::ZERO)
        }
        Event::Delivered(delivery) => Some(delivery.bonus),
        Event::Champions { won, .. } => won.then_some(view.rules.play.champions),
        Event::Affair(_)
        | Event::Sent { .. }
        | Event::Recalled { .. }
        | Event::Hired { .. }
        | Event::Dismissed { .. }
        | Event::FoundNothing { .. }
        | Event::Counted { .. }
        | Event::Found { .. }
        | Event::Opinion { .. }
        | Event::Staffed { .. }
        | Event::DigStaffed { .. }
        | Event::DigFinished { .. }
        | Event::Unpaid { .. }
        | Event::StoppedAtLoss { .. }
        | Event::Section { .. }
        | Event::FaceClosed { .. }
        | Event::VeinRegained { .. }
        | Event::PlayedOut { .. }
        | Event::LayerReached { .. }
        | Event::TooHot { .. }
        | Event::Cooled { .. }
        | Event::Rotting { .. }
        | Event::Fell { .. }
        | Event::RepairOrdered { .. }
        | Event::Repaired { .. }
        | Event::DigOutOrdered { .. }
        | Event::DugOut { .. }
        | Event::BrokeThrough { .. }
        | Event::Explored { .. }
        | Event::Arrived { .. }
        | Event::CaveIn { .. }
        | Event::RoofHeld { .. }
        | Event::Walled { .. }
        | Event::Quiet { .. }
        | Event::Met(_)
        | Event::StoryBegan(_)
        | Event::Answered { .. }
        | Event::Gambled { .. }
        | Event::Planned { .. }
        | Event::MetalOrder { .. }
        | Event::Sold { .. }
        | Event::Built { .. }
        | Event::Cutters { .. }
        | Event::Contracted { .. }
        | Event::PriceSet { .. }
        | Event::Offered(_)
        | Event::Undelivered(_)
        | Event::Standing(_)
        | Event::StewardGiven { .. }
        | Event::Steward(_)
        | Event::Renamed { .. }
        | Event::DuePaid { .. }
        | Event::Ended(_)
        | Event::Taken { .. }
        | Event::Freed { .. }
        | Event::Lapsed { .. }
        | Event::Paid { .. }
        | Event::Received { .. }
        | Event::Told { .. }
        | Event::Heard { .. }
        | Event::MineGiven { .. }
        | Event::MineGained { .. }
        | Event::Partnered { .. }
        | Event::Dividend { .. }
        | Event::Borrowed { .. }
        | Event::Repaid { .. }
        | Event::WrittenOff { .. }
        | Event::InterestUnpaid { .. }
        | Event::Raced { .. }
        | Event::Cash { .. }
        | Event::Edited { .. }
        | Event::Note(_)
        | Event::NoteOn { .. }
        | Event::Stocked { .. }
        | Event::Revealed { .. }
        | Event::VeinsRolled { .. }
        | Event::VeinRolled { .. }
        | Event::Identified { .. }
        | Event::TunnelRolled { .. } => None,
    }
}

fn best_results(scenario: Key, records: &[Record]) -> Doc {
    let rows = records.iter().filter(|record| record.scenario == scenario).map(|record| {
        let mark = if record.marked { "marked" } else { "" };
        [
            record.medal.map_or("none", words::medal).into(),
            record.worth.to_string(),
            record.seed.to_string(),
            mark.into(),
        ]
    });
    let mut doc = Doc::new("Best results");
    doc.table(["Medal", ">Net worth", ">Seed", ""], rows);
    doc
}
