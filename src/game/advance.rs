//! Passing time.

use crate::advice::{Steward, Warning, warnings};
use crate::dice::Roller;
use crate::sim::{Campaign, Chore, Event, Refusal, View, Weight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    AtTheEnd,
    /// At the first week that brings something to decide.
    ForNews,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stopped {
    AtTheEnd,
    ForNews,
    Interrupted,
    /// Time has reached one of its limits.
    Refused(Refusal),
}

/// Plays up to `weeks`, asking `go_on` after each. The campaign is always left at a week's end.
pub fn advance(
    campaign: &mut Campaign,
    dice: &mut Roller,
    weeks: u32,
    stop: Stop,
    mut go_on: impl FnMut(&Roller) -> bool,
) -> Stopped {
    let mut steward = Steward::default();
    let watching = stop == Stop::ForNews;
    let mut was_short = watching && is_short(campaign.view());
    for week in 1..=weeks {
        let (entries, items) =
            (campaign.domain.journal.entries.len(), campaign.domain.inbox.numbered);
        if let Err(refusal) = steward.play_week(campaign, dice) {
            return Stopped::Refused(refusal);
        }
        if watching {
            let (view, short) = (campaign.view(), is_short(campaign.view()));
            let news = view.entries_after(entries).any(|it| calls_for_player(view, &it.event));
            let posted = view.inbox.numbered > items && !view.policy.delegates(Chore::Inbox);
            if news || posted || (short && !was_short) {
                return Stopped::ForNews;
            }
            was_short = short;
        }
        if !go_on(dice) && week < weeks {
            return Stopped::Interrupted;
        }
    }
    Stopped::AtTheEnd
}

/// News is no reason to stop if the steward has every chore that it calls for.
fn calls_for_player(view: View, event: &Event) -> bool {
    let chores: &[Chore] = match event {
        Event::FoundNothing { .. } | Event::Counted { .. } | Event::LayerReached { .. } => {
            &[Chore::Survey]
        }
        Event::Found { .. } | Event::DigFinished { .. } => &[Chore::Survey, Chore::Dig],
        Event::StoppedAtLoss { .. } | Event::FaceClosed { .. } => &[Chore::Staff],
        Event::PriceSet { .. } => &[Chore::Sell],
        Event::Met(_) | Event::Offered(_) | Event::Rotting { .. } | Event::BrokeThrough { .. } => {
            &[Chore::Inbox]
        }
        _ => return event.weight() == Weight::News,
    };
    event.weight() == Weight::News && !chores.iter().all(|chore| view.policy.delegates(*chore))
}

fn is_short(view: View) -> bool {
    warnings(view)
        .iter()
        .any(|warning| matches!(warning, Warning::DueShort { .. } | Warning::Hopeless))
}
