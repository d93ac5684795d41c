//! Passing time, for the shell and the dashboard alike.

use super::choosing::Watch;
use crate::advice::{Steward, is_short};
use crate::dice::Roller;
use crate::sim::{Actor, Campaign, Chore, Event, OwnerId, Refusal, View, Weight};

/// What may cut a span short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// A script gets the very span that it asked for, even past a scenario's deadline.
    Never,
    /// When a scenario ends.
    AtTheEnd,
    /// Then too, and at the first week that brings a real choice.
    ForChoice,
    /// At the first week that brings any news.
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

/// How things stood before a week, to tell what it brought.
struct Before {
    entries: usize,
    inbox_number: u32,
    in_scenario: bool,
    short: bool,
}

/// Plays up to `weeks`, asking `go_on` after each. The campaign is always left at a week's end.
pub fn advance(
    campaign: &mut Campaign,
    dice: &mut Roller,
    weeks: u32,
    stop: Stop,
    actor: Actor,
    mut go_on: impl FnMut(&Roller) -> bool,
) -> Stopped {
    let mut steward = Steward::default();
    let watching = watching(campaign, actor);
    let watches: Vec<Option<Watch>> = watching
        .iter()
        .map(|owner| (stop == Stop::ForChoice).then(|| Watch::of(campaign.view(*owner))))
        .collect();
    for week in 1..=weeks {
        let before: Vec<Before> =
            watching.iter().map(|owner| Before::of(campaign.view(*owner), stop)).collect();
        if let Err(refusal) = steward.play_week(campaign, dice) {
            return Stopped::Refused(refusal);
        }
        let mut each = watching.iter().zip(before).zip(&watches);
        if each
            .any(|((owner, it), watch)| it.calls_for(stop, campaign.view(*owner), watch.as_ref()))
        {
            return Stopped::ForNews;
        }
        if !go_on(dice) && week < weeks {
            return Stopped::Interrupted;
        }
    }
    Stopped::AtTheEnd
}

/// The owners for whose news time may stop. A player must not learn that another has had any.
fn watching(campaign: &Campaign, actor: Actor) -> Vec<OwnerId> {
    match actor.seat(campaign.realm()) {
        Some(owner) => vec![owner],
        None if actor.is_judge() => {
            let is_played = |owner: &OwnerId| !campaign.view(*owner).policy.delegates_all();
            campaign.turn_order().filter(is_played).collect()
        }
        None => Vec::new(),
    }
}

impl Before {
    fn of(view: View, stop: Stop) -> Self {
        Self {
            entries: view.journal.entries.len(),
            inbox_number: view.inbox.numbered,
            in_scenario: view.running_scenario().is_some(),
            short: matches!(stop, Stop::ForChoice | Stop::ForNews) && is_short(view),
        }
    }

    fn calls_for(&self, stop: Stop, now: View, watch: Option<&Watch>) -> bool {
        let has_ended = self.in_scenario && now.running_scenario().is_none();
        match stop {
            Stop::Never => false,
            Stop::AtTheEnd => has_ended,
            Stop::ForChoice => {
                let has_choice =
                    |watch: &Watch| watch.has_choice(now, self.entries, self.inbox_number);
                has_ended || (!self.short && is_short(now)) || watch.is_some_and(has_choice)
            }
            Stop::ForNews => {
                let mut entries = now.entries_after(self.entries);
                let news = entries.any(|entry| calls_for_player(now, &entry.event));
                let posted = now.inbox.numbered > self.inbox_number;
                let asked = posted && !now.policy.delegates(Chore::Inbox);
                news || asked || (!self.short && is_short(now))
            }
        }
    }
}

fn calls_for_player(view: View, event: &Event) -> bool {
    let meaning = event.meaning();
    let delegated = |chore: &Chore| view.policy.delegates(*chore);
    let left_to_steward = !meaning.chores.is_empty() && meaning.chores.iter().all(delegated);
    meaning.weight == Weight::News && !left_to_steward
}
