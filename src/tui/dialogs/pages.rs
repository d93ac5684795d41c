//! The pages that open in a reader. Help is written from the keymap and the order grammar.

use crate::game::language;
use crate::report::books::Month;
use crate::report::{self, Doc, Tone, words};
use crate::sim::View;
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::PageName;
use crate::tui::scene::Scene;

const HOW_TO_PLAY: [&str; 5] = [
    "Survey a hex ({survey}). A vein that is found is only reported: gold? may be copper.",
    "Put teams on it ({more-teams}, or {fill} to fill it) to dig its approach. Striking it shows the truth.",
    "Teams then follow the vein. Its ore is smelted and sold each week.",
    "{next-event} runs until there is a choice, and {sitting} lists it. Every vein ends; deeper ones ({shaft}) are richer.",
    "{select} lists all that can be done with whatever is selected.",
];

type Applies = fn(View) -> bool;

const IN_THE_COUNTRY: [(Applies, &str); 3] = [
    (
        |view| view.has_towns(),
        "Every sale lowers a town's price ({market}). A road ({road}) brings another town in reach.",
    ),
    (
        |view| view.is_labour_scarce(),
        "Only signed teams work ({recruit}). An open vein on auto ({fill}) takes those that pay.",
    ),
    (
        |view| view.has_leases(),
        "Anyone may survey a free hex, but only its holder may dig. Bid for it with {bid}.",
    ),
];

const WORDS: [(&str, &str); 10] = [
    ("Q5", "quality: this ore is five tenths metal"),
    ("★, poor", "a team there clears four times its wage or more; it does not pay"),
    ("A4", "on auto, with four teams at work"),
    ("T2?", "an old tunnel, whose end is not yet known"),
    ("st, gp", "stone of weight; gold pieces"),
    ("miner-week", "one team's work for a week"),
    ("team-week", "what one team clears in a week by selling raw, hiring a smelter, or owning one"),
    ("N↘ S→", "the open faces: one runs north and down, and one south and level"),
    ("12 90%", "braces, and how sound they are if timber rots"),
    ("face", "a working end of a mine; each has two"),
];

pub fn named(name: PageName, scene: &Scene) -> Doc {
    let view = scene.view;
    match name {
        PageName::Briefing => {
            let mut doc = report::scenario::briefing(view);
            doc.append(report::status::purse(view));
            doc
        }
        PageName::Month { number } => Month::of(view, number).details(view),
        PageName::JournalEntry { place } => {
            scene.journal().get(place).map(|page| page.details(view)).unwrap_or_default()
        }
        PageName::Sums(mine) => report::sums::mine(view, &view[mine]),
        PageName::PriceSums { goods } => report::market::sums(view, goods),
        PageName::Sections(mine) => report::map::section_table(&view[mine]),
    }
}

pub fn help(keymap: &Keymap, view: Option<View>) -> Doc {
    let mut doc = Doc::new("Help");
    for line in HOW_TO_PLAY {
        doc.item(Tone::Plain, keymap.fill(line));
    }
    let is_living = view.is_some_and(View::has_living_country);
    for (_, line) in IN_THE_COUNTRY.iter().filter(|(applies, _)| view.is_some_and(applies)) {
        doc.item(Tone::Plain, keymap.fill(line));
    }
    for (word, meaning) in WORDS {
        doc.fact(word, meaning);
    }
    let row = |action: &Action| {
        [words::list(keymap.keys(*action)), action.help().into(), action.name().into()]
    };
    let is_shared = view.is_some_and(|view| view.realm.has_several_owners());
    let actions = Action::ALL.iter().filter(|action| is_shared || !action.needs_several_owners());
    let actions = actions.filter(|action| is_living || !action.needs_a_living_country());
    doc.table(["Key", "Does", "In keys.ron"], actions.map(row));

    let mut catalogue = language::catalogue();
    catalogue.retain(|order| view.is_none_or(|view| language::is_offered(view, &order.verbs)));
    doc.heading("Orders, for the order line");
    for order in catalogue.iter().filter(|order| !order.is_ruling) {
        doc.item(Tone::Plain, &order.usage);
    }
    doc.heading("The judge's orders");
    for ruling in catalogue.iter().filter(|order| order.is_ruling) {
        doc.item(Tone::Plain, &ruling.usage);
    }
    doc
}
