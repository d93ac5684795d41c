//! The help page, written from the keymap and the order grammar.

use super::action::Action;
use super::keymap::Keymap;
use crate::game::language;
use crate::report::{Doc, Tone, words};

const HOW_TO_PLAY: [&str; 5] = [
    "Survey a hex ({survey}). A vein that is found is only reported: gold? may be copper.",
    "Put teams on it ({more-teams}, or {fill} to fill it) to dig its approach. Striking it shows the truth.",
    "Teams then follow the vein. Its ore is smelted and sold each week.",
    "Pass time with {next-event}. Every vein ends, so keep looking; deeper ones ({shaft}) are richer.",
    "{select} lists all that can be done with whatever is selected.",
];

const WORDS: [(&str, &str); 7] = [
    ("Q5", "quality: this ore is five tenths metal"),
    ("st, gp", "stone of weight; gold pieces"),
    ("miner-week", "one team's work for a week"),
    ("team-week", "what one team clears in a week by selling raw, hiring a smelter, or owning one"),
    ("N↘ S→", "the open faces: one runs north and down, and one south and level"),
    ("12 90%", "braces, and how sound they are if timber rots"),
    ("face", "a working end of a mine; each has two"),
];

pub fn page(keymap: &Keymap) -> Doc {
    let mut doc = Doc::new("Help");
    HOW_TO_PLAY.iter().for_each(|line| doc.item(Tone::Plain, keymap.fill(line)));
    WORDS.iter().for_each(|(word, meaning)| doc.fact(word, meaning));
    doc.table(
        ["Key", "Does", "In keys.ron"],
        Action::ALL
            .iter()
            .map(|it| [words::list(keymap.keys(*it)), it.help().into(), it.name().into()]),
    );
    for (heading, judge) in [("Orders, for the order line", false), ("The judge's orders", true)] {
        doc.heading(heading);
        language::catalogue()
            .iter()
            .filter(|it| it.is_ruling == judge)
            .for_each(|it| doc.item(Tone::Plain, &it.usage));
    }
    doc
}
