//! A scenario's plot: when its stories are told, and what they stake.

use super::bargains::Haggled;
use crate::rules::{Chapter, Plot, Stories, Story};
use crate::sim::{Place, Sim, Tale, View, luck};
use crate::units::{Key, Money, Week, limits};

const ROUND_STAKE: Money = Money::gp(1_000);
/// A bargain whose best answer leads by more than this percentage of its stake is no choice.
const MOST_LEAD: u64 = 30;
/// With no more than so many weeks to go, a chapter is told only if it could change the medal.
const WEEKS_OF_A_FINALE: u32 = 4;
/// No other story begins in so many weeks before a chapter.
const WEEKS_OF_QUIET: u32 = 2;
/// An owner who is heading for less than this part of bronze has run aground.
const PART_OF_BRONZE: i64 = 6;

impl<'a> View<'a> {
    /// It is only for the owner whose scenario is running.
    fn plot(self) -> Option<&'a Plot> {
        self.realm.plot.as_deref().filter(|_| self.running_scenario().is_some())
    }

    pub fn plotted_story(self, name: Key) -> Option<&'a Story> {
        self.realm.plot.as_ref()?.stories.find(name)
    }

    /// Or to one's sequel. None, if there will be no more. This week's counts, as 0.
    pub fn weeks_to_chapter(self) -> Option<u32> {
        let now = self.realm.week;
        let chapters = self.plot()?.chapters.iter().map(|chapter| chapter.week);
        let sequels = self.tales.coming.iter();
        let sequels = sequels.filter(|(_, tale)| self.plotted_story(tale.story).is_some());
        let weeks = chapters.chain(sequels.map(|(week, _)| *week));
        weeks.filter(|week| *week >= now).min().map(|week| (week - now).0)
    }

    /// If it is due: the purse is thin, little is in prospect, and there is time to use it.
    fn lifeline(self) -> Option<&'a Chapter> {
        let lifeline = self.plot()?.lifeline.as_ref().filter(|it| it.week <= self.realm.week)?;
        let is_told = self.tales.told.iter().any(|(name, _)| lifeline.stories.contains(name));
        let bronze = self.running_scenario()?.goals.bronze;
        let is_aground = || {
            self.worth_at_the_end() < bronze.share(1, PART_OF_BRONZE)
                && self.means() < lifeline.stake.share(2, 3)
        };
        (!is_told && !self.is_last_quarter() && is_aground()).then_some(lifeline)
    }

    /// It goes by what the veins could clear, so that nobody can look poor for a week.
    pub(super) fn plotted_tale(self, stories: &Stories, story: Key) -> Option<Tale> {
        let home = || self.leases().chain(self.realm.hexes.iter().map(|hex| hex.id)).next();
        let mine = self.best_earner().map(|mine| Place::Mine(mine.id));
        let place = mine.or_else(|| home().map(Place::Hex))?;
        let stake = self.likely_profit(stories.turn_weeks).min(limits::MONEY).down_to(ROUND_STAKE);
        let stake = stake.max(self.realm.plot.as_ref()?.least_stake);
        let usual = self.blank_tale(stories, place, luck::quiet_week(self.realm.week));
        Some(Tale { story, stake, ..usual })
    }

    /// The end is near, and no medal's goal is within two stakes of it.
    fn is_decided(self, stake: Money) -> bool {
        let is_finale = self.weeks_to_deadline().is_some_and(|left| left <= WEEKS_OF_A_FINALE);
        let Some(scenario) = self.running_scenario().filter(|_| is_finale) else { return false };
        let end = self.net_worth() + self.likely_profit(self.weeks_to_earn().unwrap_or(0));
        let reach = stake.times(2_u32);
        scenario.goals.each().iter().all(|(_, goal)| !(end - reach..=end + reach).contains(goal))
    }
}

impl Sim<'_> {
    pub(super) fn follow_the_plot(&mut self, stories: &Stories) {
        let view = self.view();
        let Some(weeks @ ..=WEEKS_OF_QUIET) = view.weeks_to_chapter() else {
            if let Some(tale) = view.lifeline().and_then(|it| self.draw_from(it, stories)) {
                self.begin_story(stories, tale);
            }
            return;
        };
        let after = self.realm.week + Week(weeks + 1);
        self.domain.tales.next = self.domain.tales.next.max(after);
        let chapters = self.view().plot().into_iter().flat_map(|plot| &plot.chapters);
        let mut due = chapters.filter(|chapter| chapter.week == self.realm.week);
        if let Some(tale) = due.find_map(|chapter| self.draw_from(chapter, stories)) {
            self.begin_story(stories, tale);
        }
    }

    /// One of a chapter's stories, of those that have anything to fall on and no plain answer.
    fn draw_from(&self, chapter: &Chapter, stories: &Stories) -> Option<Tale> {
        let view = self.view();
        let luck = luck::chapter(self.realm.week, self.world.seed);
        let mut blank = view.plotted_tale(stories, *chapter.stories.first()?)?;
        let has_set_stake = chapter.stake > Money::ZERO;
        if has_set_stake {
            blank.stake = chapter.stake;
        } else if view.is_decided(blank.stake) {
            return None;
        }
        let named = chapter.stories.iter().filter_map(|name| view.plotted_story(*name));
        let mut drawn: Vec<&Story> = named.collect();
        drawn.sort_by_key(|story| luck::lot(luck, &story.name).number());
        drawn.into_iter().filter(|story| view.can_tell(story, blank)).find_map(|story| {
            let tale = Tale { story: story.name, ..blank };
            if has_set_stake {
                return Some(tale);
            }
            let Haggled { tale, lead } = view.haggled(stories, story, tale);
            (lead <= MOST_LEAD).then_some(tale)
        })
    }
}
