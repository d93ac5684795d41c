//! What `adit roll` rolled, in words.

use super::{Doc, Tone, rolls, tunnel, words};
use crate::dice::Roll;
use crate::rules::Rules;
use crate::sim::{Deposit, Stage};
use crate::units::{Key, MinerWeeks, plural};

pub enum Rolled {
    Total(i64),
    Life(MinerWeeks),
    Vein(Deposit),
    Hex(Vec<Deposit>),
    Tunnel { stages: Vec<RolledStage>, destination: Key },
}

pub struct RolledStage {
    pub stage: Stage,
    /// None, if it has no water.
    pub safe_water: Option<bool>,
}

impl Rolled {
    pub fn text(&self, rules: &Rules, thrown: &[Roll]) -> String {
        let mut text = self.with_dice(rules, thrown);
        for ruling in rolls::rulings(rules, thrown) {
            text += &format!("  {ruling}");
        }
        text
    }

    fn with_dice(&self, rules: &Rules, thrown: &[Roll]) -> String {
        let dice = rolls::all(thrown);
        match self {
            Self::Total(total) => format!("{total}  ({})", dice.trim_start_matches("roll ")),
            Self::Life(life) => format!("{life}  ({dice})"),
            Self::Vein(deposit) => format!("{}  ({dice})", vein(deposit)),
            Self::Hex(veins) => {
                let lines: String = veins.iter().map(|it| format!("\n  {}", vein(it))).collect();
                format!("{}{lines}\n  ({dice})", plural(veins.len(), "vein"))
            }
            Self::Tunnel { stages, destination } => {
                let mut doc = stages_in_turn(rules, stages);
                tunnel::destination(&mut doc, rules, *destination);
                doc.say(format_args!("({dice})"));
                doc.text()
            }
        }
    }
}

fn vein(Deposit { vein, life }: &Deposit) -> String {
    format!("{}, {life}, running {}", vein.ore, words::compass(vein.heading))
}

fn stages_in_turn(rules: &Rules, stages: &[RolledStage]) -> Doc {
    let mut doc = Doc::default();
    for (number, rolled) in stages.iter().enumerate() {
        tunnel::stage(&mut doc, rules, number, rolled.stage, Tone::Plain);
        match rolled.safe_water {
            Some(true) => doc.item(Tone::Plain, "This water is safe."),
            Some(false) => doc.item(Tone::Plain, "This water is not safe."),
            None => {}
        }
    }
    doc
}
