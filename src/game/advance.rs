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
            (campaign.view().journal.entries.len(), campaign.view().inbox.numbered);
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

fn calls_for_player(view: View, event: &Event) -> bool {
    let meaning = event.meaning();
    let delegated = |chore: &Chore| view.policy.delegates(*chore);
    let left_to_steward = !meaning.chores.is_empty() && meaning.chores.iter().all(delegated);
    meaning.weight == Weight::News && !left_to_steward
}

fn is_short(view: View) -> bool {
    warnings(view)
        .iter()
        .any(|warning| matches!(warning, Warning::DueShort { .. } | Warning::Hopeless))
}
