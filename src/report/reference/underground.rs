//! Connecting tunnels, and what is met in the dark.

use super::page::Page;
use super::source::Source::{Borrowed, Printed, Ruling};
use crate::report::tunnel;
use crate::report::words::{self, list};
use crate::rules::{Element, Rules, Tunnels};
use crate::sim::word;

pub fn tunnels(page: &mut Page, rules: &Rules) {
    let tunnels = &rules.tunnels;
    for ((face, element), options) in (1..).zip(Element::ALL).zip(&tunnels.elements) {
        let rule =
            format!("{}: {}, or {} if blocked", word(element), options.open, options.blocked);
        page.add(Printed, format!("Element d4: {face}"), rule);
    }
    page.table(Printed, "Element +", &tunnels.details, |condition| {
        let name = words::condition(condition);
        match tunnels.condition(condition).carry {
            0 => name.into(),
            carry => format!("{name}; {carry:+} to later rolls"),
        }
    });
    modifiers(page, tunnels);
    work(page, tunnels);
    page.table(Ruling, "Destination", &tunnels.destination, |destination| destination);
}

fn modifiers(page: &mut Page, tunnels: &Tunnels) {
    let Tunnels { cursed, blessed, depth_modifier, depth_step, .. } = tunnels;
    page.add(Printed, "Modifiers", format!("{cursed:+} cursed, {blessed:+} blessed"));
    page.add(Ruling, "Depth", format!("{depth_modifier:+} for each full {depth_step}"));
    page.add(Ruling, "Later rolls", "take the modifiers of all earlier stages, added up");
}

fn work(page: &mut Page, tunnels: &Tunnels) {
    let Tunnels { hazard_die, cave_in_on, safe_water_on, clearing, shoring, wall, .. } = tunnels;
    let hazards = format!("a cave-in on {cave_in_on}+, safe water on {safe_water_on}+");
    let days = tunnels.days_a_week;
    let rolls =
        format!("one for passing through, and {days} a week for digging; nobody is trapped");

    page.add(Printed, "Hazards", format!("on {hazard_die}: {hazards}"));
    page.add(Printed, "Ruined", tunnel::digging_rule(tunnels));
    page.add(Ruling, "Cave-in rolls", rolls);
    page.add(Ruling, "Length", format!("{} stages", tunnels.stages));
    page.add(Ruling, "Work", format!("{clearing} to clear, {shoring} to shore; a wall is {wall}"));
}

pub fn features(page: &mut Page, rules: &Rules) {
    for feature in rules.tunnels.features.iter() {
        page.add(Printed, feature.name, &feature.rule);
    }
    page.add(Ruling, "Marvels", "each element has a vehicle of its own");
    page.add(Ruling, "Water", "is rolled for once, in secret");
}

pub fn encounters(page: &mut Page, rules: &Rules) {
    let encounters = &rules.encounters;
    let check =
        format!("{} against the terrain; {}+ if pacified", encounters.die, encounters.pacified_on);
    let depth = format!("+1 for each full {}; a natural 1 is quiet", encounters.depth_step);

    page.add(Borrowed, "Check", check);
    page.add(Ruling, "Depth", depth);
    page.table(Borrowed, "Reaction", &encounters.reaction, words::mood);
    for (depth, bestiary) in &encounters.below {
        page.add(Ruling, format!("From {depth}"), format!("the {bestiary} table"));
    }
    for bestiary in encounters.bestiaries.iter() {
        let creatures = bestiary.creatures.iter();
        let creatures = creatures.map(|creature| format!("{} {}", creature.number, creature.name));
        page.add(Ruling, bestiary.name, list(creatures));
    }
}
