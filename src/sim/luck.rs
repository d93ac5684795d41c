//! Everything that dice are thrown about. A throw depends only on the seed, its `Purpose`, one of
//! these subjects and a counter, so this list is what gives a campaign the same luck for ever.
//!
//! Never change a function here. The released ones run names together, so that `A` and `1x` are
//! the same as `A1` and `x`. A new one starts with a tag of its own, and gives each name's length.

use super::OwnerId;
use crate::dice::Subject;
use crate::units::{Feet, MinerWeeks, Week};

fn run_on(subject: Subject, name: &str) -> Subject {
    if name.is_ascii() {
        return name.bytes().map(|byte| byte.to_ascii_lowercase()).fold(subject, Subject::and);
    }
    name.to_lowercase().bytes().fold(subject, Subject::and)
}

/// Starts a new kind of subject, which no released one can run into.
fn tagged(subject: Subject, tag: &str) -> Subject {
    named(subject.and(u64::MAX), tag)
}

fn named(subject: Subject, name: &str) -> Subject {
    run_on(subject.and(name.len() as u64), name)
}

// The country

pub fn hex(label: &str) -> Subject {
    run_on(Subject::WORLD, label)
}

/// A hex whose label another has had before it.
pub fn namesake(hex: Subject, id: usize) -> Subject {
    tagged(hex, "namesake").and(id as u64)
}

pub fn layer(hex: Subject, layer: u32) -> Subject {
    hex.and(layer)
}

/// By its place in the order in which the layer's veins are found. Its mine keeps this.
pub fn vein(layer: Subject, place: u32) -> Subject {
    layer.and(place)
}

pub fn entered_mine(hex: Subject, name: &str) -> Subject {
    run_on(hex, name)
}

pub fn sub_table(vein: Subject, table: &str) -> Subject {
    run_on(vein, table)
}

pub fn life(vein: Subject, attempt: u32) -> Subject {
    vein.and(attempt)
}

pub fn kind_of_name(mine: Subject) -> Subject {
    mine.and(1_u32)
}

pub fn first_name(mine: Subject) -> Subject {
    mine.and(2_u32)
}

// Digging

/// Where a face stands, at the end of a section.
pub fn section(mine: Subject, face: usize, length: Feet) -> Subject {
    mine.and(face as u64).and(length.0)
}

pub fn gems(mine: Subject, worked: MinerWeeks) -> Subject {
    mine.and(worked.0)
}

pub fn fall(mine: Subject, week: Week, earlier_falls: usize) -> Subject {
    mine.and(week.0).and(earlier_falls as u64)
}

// Tunnels

pub fn tunnel(section: Subject) -> Subject {
    run_on(section, "tunnel")
}

pub fn stage(tunnel: Subject, number: usize) -> Subject {
    tunnel.and(number as u64)
}

pub fn cave_in(stage: Subject, week: Week) -> Subject {
    stage.and(week.0)
}

/// Whatever lies at a tunnel's end keeps this, be it a mine or another tunnel.
pub fn destination(tunnel: Subject) -> Subject {
    run_on(tunnel, "destination")
}

// People

/// What one owner's people do about a subject. The first owner's is the subject itself, so a
/// campaign keeps its luck when others join. Geology and prices are never anyone's own.
pub fn owned(subject: Subject, owner: OwnerId) -> Subject {
    match owner {
        OwnerId::FIRST => subject,
        OwnerId(number) => tagged(subject, "owner").and(number as u64),
    }
}

/// Between owners who break ground on a vein in the same week.
pub fn race(vein: Subject, week: Week) -> Subject {
    tagged(vein, "race").and(week.0)
}

pub fn report(mine: Subject, earlier_reports: usize) -> Subject {
    run_on(mine, "report").and(earlier_reports as u64)
}

pub fn survey_meeting(layer: Subject, throws: u32, meeting: u32) -> Subject {
    layer.and(throws).and(meeting)
}

pub fn gamble(hex: Subject, who: &str, number: u32, met_in: Week) -> Subject {
    run_on(hex, who).and(number).and(met_in.0)
}

/// Which story an encounter, or the end of a tunnel, turns out to be.
pub fn story(encounter: Subject) -> Subject {
    tagged(encounter, "story")
}

/// A week in which no encounter has brought a story, and one is overdue.
pub fn quiet_week(week: Week) -> Subject {
    tagged(Subject::WORLD, "quiet week").and(week.0)
}

/// How a story's choice goes, and what it turns up.
pub fn tale(hex: Subject, story: &str, began: Week) -> Subject {
    named(tagged(hex, "tale"), story).and(began.0)
}

/// The veins that are cried in one week's rush.
pub fn rush(week: Week) -> Subject {
    tagged(Subject::WORLD, "rush").and(week.0)
}

/// One week's sale of charters.
pub fn charter_sale(week: Week, seed: u64) -> Subject {
    tagged(Subject::WORLD, "charter sale").and(week.0).and(seed)
}

/// One week's commissions.
pub fn commissions(week: Week, seed: u64) -> Subject {
    tagged(Subject::WORLD, "commissions").and(week.0).and(seed)
}

/// One week's chapter of a plot.
pub fn chapter(week: Week, seed: u64) -> Subject {
    tagged(Subject::WORLD, "chapter").and(week.0).and(seed)
}

/// Whether a charter comes up at its sale, a metal among commissions or a story in its chapter, and
/// on what terms.
pub fn lot(sale: Subject, name: &str) -> Subject {
    named(sale, name)
}

// Trade

pub fn month(number: u32) -> Subject {
    Subject::WORLD.and(number)
}

pub fn price(month: Subject, metal: &str) -> Subject {
    run_on(month, metal)
}

/// What a town does in a month. It goes by name, which a town keeps when it is moved.
pub fn town(month: Subject, name: &str) -> Subject {
    named(tagged(month, "town"), name)
}

pub fn stall(town: Subject, goods: &str) -> Subject {
    named(town, goods)
}

pub fn news(month: Subject) -> Subject {
    tagged(month, "news")
}

pub fn candidate(week: Week, number: u32) -> Subject {
    tagged(Subject::WORLD, "candidate").and(week.0).and(number)
}

/// Where a tunnel's end leads.
pub fn way_out(tunnel: Subject) -> Subject {
    tagged(tunnel, "way out")
}

/// What sinkers break into, as they open a layer.
pub fn sinking(hex: Subject, layer: u32) -> Subject {
    tagged(hex, "sinking").and(layer)
}

/// A new map's ranges, river and towns.
pub fn landscape() -> Subject {
    tagged(Subject::WORLD, "landscape")
}

/// One of the things about a subject that is picked with no die shown.
pub fn choice(subject: Subject, seed: u64, what: &str) -> Subject {
    tagged(subject, what).and(seed)
}

/// The order in which a scenario deals out a list of words.
pub fn deal(seed: u64, list: &str) -> Subject {
    named(tagged(Subject::WORLD, "deal"), list).and(seed)
}

/// The picks of a steward who chooses at random, in one week.
pub fn whim(week: Week) -> Subject {
    tagged(Subject::WORLD, "whim").and(week.0)
}

// Outside play

/// By the count of the judge's rerolls.
pub fn reroll(number: u32) -> Subject {
    run_on(Subject::WORLD, "reroll").and(number)
}

/// The seed of one of a forecast's trials.
pub fn trial(number: u32) -> Subject {
    run_on(Subject::WORLD, "forecast").and(number)
}
