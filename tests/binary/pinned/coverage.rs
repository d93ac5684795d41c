//! The pinned games, between them, throw every kind of dice and see every kind of event.
//!
//! The lists are the first release's. The format 1 save is left out of the count, since part of
//! its journal was written before the test began.

use std::collections::BTreeSet;

use super::{luck, steward};

const PURPOSES: &str = "\
    roll terrain omen veins survey approach identify type sub-table quality high-quality life \
    gem-class direction path curve stones value offers secure loads encounter creature number \
    reaction breakthrough stages element tunnel water destination cave-in treasure descent \
    gamble fall place rubble shift price buyer terms";

const EVENTS: &str = "\
    Sent Recalled Hired Dismissed FoundNothing Counted Found Opinion Staffed DigStaffed \
    DigFinished Unpaid Struck StoppedAtLoss Section FaceClosed VeinRegained PlayedOut \
    LayerReached TooHot Cooled Rotting Fell RepairOrdered Repaired DigOutOrdered DugOut \
    BrokeThrough Explored Arrived Treasure CaveIn RoofHeld Walled Champions Quiet Met Answered \
    Gambled Planned MetalOrder Sold Built Cutters Contracted PriceSet Offered Delivered \
    Undelivered Standing StewardGiven Steward Renamed DuePaid Ended Cash Edited Note Revealed \
    VeinsRolled VeinRolled Identified TunnelRolled";

/// The names of `all` that are not among those `seen`.
fn missing<'a>(all: &'a str, seen: &BTreeSet<&str>) -> Vec<&'a str> {
    all.split_whitespace().filter(|name| !seen.contains(name)).collect()
}

/// A save writes each journal entry as `event: Name` and its fields.
fn events_in(save: &str) -> impl Iterator<Item = &str> {
    let entries = save.split("event: ").skip(1);
    entries.filter_map(|entry| entry.split(|letter: char| !letter.is_alphabetic()).next())
}

#[test]
fn every_purpose_of_the_dice_is_pinned() {
    assert_eq!(PURPOSES.split_whitespace().count(), 42);
    let entries = luck::RUNS.values().flat_map(|run| &run.journal);
    let rolls = entries.flat_map(|entry| &entry.rolls);
    let journalled = rolls.map(|roll| roll.purpose.as_str()).collect();

    // No journal holds these three. `roll` is pinned through `adit roll --seed`, in luck.rs.
    // `stones` and `value` are pinned through the cash that blank's gem mine brings in.
    assert_eq!(missing(PURPOSES, &journalled), ["roll", "stones", "value"]);
    let books = &luck::RUNS["blank"].ledger;
    assert!(books.lines.iter().any(|line| line.account == "gems"));
}

#[test]
fn every_kind_of_event_is_pinned() {
    assert_eq!(EVENTS.split_whitespace().count(), 63);
    let by_hand = luck::RUNS.values().flat_map(|run| events_in(&run.save)).collect();
    let delegated = steward::RUNS.values().flat_map(|run| events_in(&run.save)).collect();

    assert_eq!(missing(EVENTS, &by_hand), ["StewardGiven", "Steward"]);
    assert!(missing("StewardGiven Steward", &delegated).is_empty());
}
