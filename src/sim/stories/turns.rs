//! Turns of fortune: stories whose stake is weeks of a mine's earnings, or a share of a prize.

use super::telling::Choosing;
use super::weighing::Race;
use crate::dice::Subject;
use crate::rules::{Scene, Stories};
use crate::sim::{Contest, Mine, OwnerId, Place, Sim, Tale, View};
use crate::units::{Money, Week};

const LAST_WEEKS: u32 = 3;

/// A race has no shape before so many weeks of it have been run.
const WEEKS_TO_TAKE_SHAPE: Week = Week(2);

impl<'a> View<'a> {
    /// At last week's pace, and with no prize.
    pub(super) fn worth_at_the_end(self) -> Money {
        let weekly = self.last_weeks(|week| week.net());
        self.net_worth() + weekly.times(self.weeks_to_earn().unwrap_or(0))
    }

    /// No story is begun so near a deadline.
    pub(super) fn is_ending(self) -> bool {
        self.weeks_to_deadline().is_some_and(|left| left < LAST_WEEKS)
    }

    fn last_scene(self) -> Option<Scene> {
        let (name, _) = self.tales.told.last()?;
        Some(self.story(*name)?.at)
    }

    pub(super) fn is_turn_due(self) -> bool {
        let follows_a_small_one = match self.last_scene() {
            None | Some(Scene::Turn | Scene::Race | Scene::Chapter | Scene::Promise) => false,
            Some(_) => true,
        };
        self.realm.week >= self.tales.next && (follows_a_small_one || self.is_second_half())
    }

    pub fn best_earner(self) -> Option<&'a Mine> {
        let open = self.domain.mines.iter().filter(|mine| mine.is_open());
        open.max_by_key(|mine| mine.last_week.net())
    }

    /// The contest, with the best placed of the others, if that is a rival and the race is open.
    fn race(self) -> Option<(&'a Contest, OwnerId)> {
        let contest =
            self.contest().filter(|it| self.realm.week >= it.from + WEEKS_TO_TAKE_SHAPE)?;
        let (other, _) = contest.tallies.iter().find(|(owner, _)| *owner != self.owner)?;
        // What a rival did to the count would be news to nobody but that rival.
        let has_a_rival = self.realm[*other].rival && !self.realm[self.owner].rival;
        (has_a_rival && Race::of(self, contest, *other).is_open()).then_some((contest, *other))
    }
}

impl Sim<'_> {
    /// Returns whether there was one to tell.
    pub(super) fn tell_turn(&mut self, stories: &Stories, luck: Subject) -> bool {
        let view = self.view();
        let Some(mine) = view.best_earner() else { return false };
        if view.is_ending() {
            return false;
        }
        let usual = view.blank_tale(stories, Place::Mine(mine.id), luck);
        let left = mine.known_life().map_or(u64::MAX, |life| view.weeks_to_dig(mine, life.0));
        let weeks = left.min(stories.turn_weeks.into());
        let stake = view.stake_of(stories, mine.last_week.net().times(weeks));
        let race = view.race().filter(|_| view.last_scene() != Some(Scene::Race));
        if let Some((contest, rival)) = race {
            // No one story may swamp the count.
            let lead = contest.tallies.first().map_or(Money::ZERO, |(_, tally)| tally.share(1, 2));
            let in_full = contest.prize.share(stories.race_percent.into(), 100);
            let stake = round_stake(in_full.min(lead)).max(stories.least_stake);
            let tale = Tale { stake, rival: Some(rival), ..usual };
            let is_worth_asking = stake >= in_full.share(1, 2);
            if is_worth_asking
                && self.tell_one_of(stories, &[Scene::Race], tale, Choosing::Close, luck)
            {
                return true;
            }
        }
        let view = self.view();
        let is_great =
            stake > view.stake_for_teams(stories) && !view.is_beneath_notice(stories, stake);
        let tale = Tale { stake, ..usual };
        is_great && self.tell_one_of(stories, &[Scene::Turn], tale, Choosing::Close, luck)
    }
}

pub(super) fn round_stake(sum: Money) -> Money {
    const STEP: Money = Money::gp(50);
    sum.down_to(STEP)
}
