//! Turns of fortune: stories whose stake is weeks of a mine's earnings, or a share of a prize or of
//! the purse.

use super::telling::Choosing;
use super::weighing::Race;
use crate::dice::Subject;
use crate::rules::{Scene, Stories};
use crate::sim::{Contest, Mine, OwnerId, Place, Sim, Tale, View};
use crate::units::{Key, Money, Week};

const LAST_WEEKS: u32 = 3;
const WEEKS_BETWEEN_VENTURES: Week = Week(12);
/// A race has no shape before so many weeks of it have been run.
const WEEKS_TO_TAKE_SHAPE: Week = Week(2);

impl<'a> View<'a> {
    /// Of a scenario that is running.
    pub fn is_last_quarter(self) -> bool {
        let has_come = |deadline: Week| (deadline - self.realm.week).0 <= deadline.0 / 4;
        self.running_scenario().is_some_and(|scenario| has_come(scenario.deadline))
    }

    fn is_second_half(self) -> bool {
        let has_come = |deadline: Week| (deadline - self.realm.week).0 <= deadline.0 / 2;
        self.running_scenario().is_some_and(|scenario| has_come(scenario.deadline))
    }

    /// At last week's pace, and with no prize.
    pub(super) fn worth_at_the_end(self) -> Money {
        let weekly: Money = self.mines.iter().map(|mine| mine.last_week.net()).sum();
        self.net_worth() + weekly.times(self.weeks_to_deadline().unwrap_or(0))
    }

    /// The pace may be out by a third, and a venture can win about twice its stake.
    fn could_move_a_medal(self, stake: Money) -> bool {
        let end = self.worth_at_the_end();
        let doubt = (end - self.net_worth()).max(Money::ZERO).share(1, 3);
        let mut goals = self.running_scenario().into_iter().flat_map(|it| it.goals.each());
        goals.any(|(_, goal)| (goal - end).max(end - goal) <= stake.times(2_u32) + doubt)
    }

    /// None, unless there is idle cash enough to change the result.
    fn venture_stake(self, stories: &Stories) -> Option<Money> {
        let is_recent = |&(name, week): &(Key, Week)| {
            self.realm.week - week < WEEKS_BETWEEN_VENTURES
                && stories.tales.find(name).is_some_and(|it| it.at == Scene::Venture)
        };
        if !self.is_second_half() || self.tales.told.iter().any(is_recent) {
            return None;
        }
        let idle = self.cash() - self.next_due().map_or(Money::ZERO, |due| due.amount);
        let stake = self.stake_of(stories, idle.share(stories.venture_percent.into(), 100));
        let is_great = stake > self.stake_for_teams(stories).times(2_u32);
        let matters = !self.is_beneath_notice(stories, stake) && self.could_move_a_medal(stake);
        (is_great && matters).then_some(stake)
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
            None | Some(Scene::Turn | Scene::Race | Scene::Venture | Scene::Return) => false,
            Some(_) => true,
        };
        self.realm.week >= self.tales.next && (follows_a_small_one || self.is_second_half())
    }

    pub(super) fn best_earner(self) -> Option<&'a Mine> {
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
            let stake =
                round_stake(contest.prize.share(stories.race_percent.into(), 100).min(lead));
            let tale = Tale { stake: stake.max(stories.least_stake), rival: Some(rival), ..usual };
            if self.tell_one_of(stories, &[Scene::Race], tale, Choosing::Close, luck) {
                return true;
            }
        }
        let view = self.view();
        let is_great =
            stake > view.stake_for_teams(stories) && !view.is_beneath_notice(stories, stake);
        let turn = is_great.then_some((Scene::Turn, stake));
        let venture = view.venture_stake(stories).map(|stake| (Scene::Venture, stake));
        [venture, turn].into_iter().flatten().any(|(scene, stake)| {
            self.tell_one_of(stories, &[scene], Tale { stake, ..usual }, Choosing::Close, luck)
        })
    }
}

pub(super) fn round_stake(sum: Money) -> Money {
    const STEP: Money = Money::gp(50);
    sum.down_to(STEP)
}
