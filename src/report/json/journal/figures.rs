//! Turning an event into its kind and figures.

use super::affair::Affair;
use super::detail::{Motive, Standing, Turn};
use super::kind::Kind;
use crate::report::json::facts::{Closed, Delivery, Fall, Meeting, Ore, Outcome};
use crate::report::json::scenario::{Ending, Medal};
use crate::report::json::site::{Depths, Digging, Job};
use crate::report::json::tunnel::Stage;
use crate::report::json::values::in_stone;
use crate::report::words::nth;
use crate::sim::{Event, Stretch, View, word};

pub fn kind(view: View, event: &Event) -> Kind {
    match *event {
        Event::Sent { ref who, job, weeks } => {
            Kind::Sent { who: who.clone(), job: Job::of(view, job), weeks }
        }
        Event::Recalled { ref who } => Kind::Recalled { who: who.clone() },
        Event::Hired { ref who } => Kind::Hired { who: who.clone() },
        Event::Dismissed { ref who } => Kind::Dismissed { who: who.clone() },
        Event::FoundNothing { ref who, layer, retrying, .. } => {
            Kind::FoundNothing { who: who.clone(), layer: Depths::of(view, layer), retrying }
        }
        Event::Counted { ref who, layer, veins, .. } => {
            Kind::Counted { who: who.clone(), layer: Depths::of(view, layer), veins }
        }
        Event::Found { ref who, mine, report } => {
            Kind::Found { who: who.clone(), reported: report, approach_ft: view[mine].approach() }
        }
        Event::Opinion { ref who, report, .. } => {
            Kind::Opinion { who: who.clone(), reported: report }
        }
        Event::Staffed { teams, kind, .. } => Kind::Staffed { teams, crew: kind },
        Event::DigStaffed { site, teams, kind } => {
            Kind::DigStaffed { dig: Digging::of(view, site), teams, crew: kind }
        }
        Event::DigFinished { site } => Kind::DigFinished { dig: Digging::of(view, site) },
        Event::Unpaid { teams, staff, for_reserve, .. } => {
            Kind::Unpaid { teams, staff, for_reserve }
        }
        Event::Struck { ore, reported, .. } => Kind::Struck { ore: Ore::of(ore), reported },
        Event::StoppedAtLoss { loss, .. } => Kind::StoppedAtLoss { loss_cp: loss.0 },
        Event::Section { face, turn, heading, .. } => {
            Kind::Section { face: nth(face), turn: turn.map(Turn::of), heading_deg: heading }
        }
        Event::FaceClosed { face, why, .. } => {
            Kind::FaceClosed { face: nth(face), why: Closed::of(why) }
        }
        Event::VeinRegained { face, .. } => Kind::VeinRegained { face: nth(face) },
        Event::PlayedOut { .. } => Kind::PlayedOut,
        Event::LayerReached { layer, .. } => Kind::LayerReached { layer: Depths::of(view, layer) },
        Event::TooHot { .. } => Kind::TooHot,
        Event::Cooled { .. } => Kind::Cooled,
        Event::Rotting { soundness, .. } => Kind::Rotting { soundness_percent: soundness },
        Event::Fell { ref fall, .. } => Kind::Fell(Fall::of(fall)),
        Event::RepairOrdered { work, .. } => Kind::RepairOrdered { miner_weeks: work },
        Event::Repaired { cost, .. } => Kind::Repaired { cost_cp: cost.0 },
        Event::DigOutOrdered { .. } => Kind::DigOutOrdered,
        Event::DugOut { .. } => Kind::DugOut,
        Event::BrokeThrough { stage, .. } => {
            Kind::BrokeThrough { stage: Stage::of(view.rules, stage) }
        }
        Event::Explored { number, stage, .. } => {
            Kind::Explored { stage_number: nth(number), stage: Stage::of(view.rules, stage) }
        }
        Event::Arrived { destination, .. } => Kind::Arrived { destination },
        Event::Treasure { amount, .. } => Kind::Treasure { amount_cp: amount.0 },
        Event::CaveIn { stage, .. } => Kind::CaveIn { stage_number: nth(stage) },
        Event::RoofHeld { stage, .. } => Kind::RoofHeld { stage_number: nth(stage) },
        Event::Walled { .. } => Kind::Walled,
        Event::Champions { won, .. } => Kind::Champions { won },
        Event::Quiet { .. } => Kind::Quiet,
        Event::Met(ref meeting) => Kind::Met(Meeting::of(meeting)),
        Event::Answered { item, word, unasked } => Kind::Answered { item, word, unasked },
        Event::Gambled { won, cash, consequence, .. } => {
            Kind::Gambled { won, outcome: Outcome::of(consequence, cash) }
        }
        Event::StoryBegan(ref tale) => Kind::StoryBegan { story: tale.story },
        Event::StoryEnded { ref tale, word, won } => {
            Kind::StoryEnded { story: tale.story, word, won }
        }
        Event::Planned { plan, .. } => Kind::OreOrder { ore_order: word(plan) },
        Event::MetalOrder { hold, floor } => Kind::MetalOrder { hold, floor_percent: floor },
        Event::Sold { metal, amount, price } => {
            Kind::Sold { metal, stone: in_stone(amount), amount_cp: price.0 }
        }
        Event::Built { size, count } => Kind::Built { size, count },
        Event::Cutters { count } => Kind::Cutters { count },
        Event::Contracted { capacity } => Kind::Contracted { capacity_stone: capacity },
        Event::PriceSet { metal, percent, .. } => Kind::PriceSet { metal, percent },
        Event::Offered(ref offer) => Kind::Offered(Delivery::of(offer)),
        Event::Delivered(ref contract) => Kind::Delivered(Delivery::of(contract)),
        Event::Undelivered(ref contract) => Kind::Undelivered(Delivery::of(contract)),
        Event::Standing(order) => Kind::Standing(Standing::of(order)),
        Event::StewardGiven { ref chores } => {
            Kind::StewardGiven { chores: chores.iter().copied().map(word).collect() }
        }
        Event::Steward(reason) => Kind::Steward(Motive::of(reason)),
        Event::Renamed { ref old, .. } => Kind::Renamed { old: old.clone() },
        Event::DuePaid { amount, ref reason, forced_sale } => {
            Kind::DuePaid { amount_cp: amount.0, reason: reason.clone(), forced_sale }
        }
        Event::Ended(outcome) => Kind::Ended {
            ending: Ending::of(outcome.ending),
            medal: outcome.medal.map(Medal::of),
            net_worth_cp: outcome.worth.0,
        },
        Event::Taken { ref by, .. } => Kind::Taken { by: by.clone() },
        Event::Freed { .. } => Kind::Freed,
        Event::Lapsed { .. } => Kind::Lapsed,
        Event::Paid { ref to, amount, ref reason } => {
            Kind::Paid { to: to.clone(), amount_cp: amount.0, reason: reason.clone() }
        }
        Event::Received { ref from, amount, ref reason } => {
            Kind::Received { from: from.clone(), amount_cp: amount.0, reason: reason.clone() }
        }
        Event::Told { ref to, .. } => Kind::Told { to: to.clone() },
        Event::Heard { ref from, new_veins, .. } => Kind::Heard { from: from.clone(), new_veins },
        Event::MineGiven { ref to, price, .. } => {
            Kind::MineGiven { to: to.clone(), price_cp: price.0 }
        }
        Event::MineGained { ref from, price, .. } => {
            Kind::MineGained { from: from.clone(), price_cp: price.0 }
        }
        Event::Partnered { ref name, shares, level, henchman } => {
            Kind::Partnered { who: name.clone(), shares, level, henchman }
        }
        Event::Dividend { ref to, amount } => {
            Kind::Dividend { to: to.clone(), amount_cp: amount.0 }
        }
        Event::Borrowed { amount, rate } => {
            Kind::Borrowed { amount_cp: amount.0, rate_percent: rate.number() }
        }
        Event::Repaid { amount } => Kind::Repaid { amount_cp: amount.0 },
        Event::WrittenOff { amount } => Kind::WrittenOff { amount_cp: amount.0 },
        Event::InterestUnpaid { amount } => Kind::InterestUnpaid { amount_cp: amount.0 },
        Event::Raced { ref winner, .. } => Kind::Raced { winner: winner.clone() },
        Event::Affair(ref affair) => Kind::Affair(Affair::of(affair)),
        Event::Cash { amount, ref reason } => {
            Kind::Cash { amount_cp: amount.0, reason: reason.clone() }
        }
        Event::Edited { ref subject, ref old, ref new } => {
            Kind::Edited { subject: subject.clone(), old: old.clone(), new: new.clone() }
        }
        Event::Note(ref note) | Event::NoteOn { text: ref note, .. } => {
            Kind::Note { note: note.clone() }
        }
        Event::Stocked { stretch, ref text, .. } => Kind::Stocked {
            stage: match stretch {
                Stretch::Stage(place) => Some(nth(place)),
                Stretch::End => None,
            },
            note: text.clone(),
        },
        Event::Revealed { ore, life, .. } => Kind::Revealed { ore: Ore::of(ore), life },
        Event::VeinsRolled { layer, veins, .. } => {
            Kind::VeinsRolled { layer: Depths::of(view, layer), veins }
        }
        Event::VeinRolled { ore, depth, life, .. } => {
            Kind::VeinRolled { ore: Ore::of(ore), depth_ft: depth, life }
        }
        Event::Identified { correctly, .. } => Kind::Identified { correctly },
        Event::TunnelRolled { .. } => Kind::TunnelRolled,
    }
}
