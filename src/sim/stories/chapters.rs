//! A scenario's plot: when its stories are told, what they stake, and what their choices are worth.

use super::weighing::{Position, lead_of_best};
use crate::rules::{CERTAIN, Chapter, Course, Plot, Stories, Story, Twist};
use crate::sim::{Place, Sim, Tale, View, luck};
use crate::units::{Key, Money, Week, limits};

const ROUND_STAKE: Money = Money::gp(1_000);
const ROUND_HAGGLE: Money = Money::gp(100);
/// What a bargain's stake may become, the likeliest first.
const PERCENTS_OF_A_STAKE: [u64; 9] = [100, 140, 70, 200, 50, 280, 35, 400, 25];
/// Of a stake. Answers that are nearer than this are as near as need be.
const PERCENT_OF_A_DIFFERENCE: u64 = 10;
/// No other story begins in so many weeks before a chapter.
const WEEKS_OF_QUIET: u32 = 2;
/// An owner who is heading for less than this part of bronze has run aground.
const PART_OF_BRONZE: i64 = 6;
/// The weeks that are left are taken to earn at most this many times what today does.
const MOST_GROWTH: u64 = 4;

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

    /// On average, with what it leads to.
    pub fn worth_of_course(self, stories: &Stories, tale: Tale, course: &Course) -> Money {
        self.worth_from(Position::of(self, tale), stories, tale, course)
    }

    /// The same, for one who has several choices to weigh in that position.
    pub(super) fn worth_from(
        self,
        at: Position,
        stories: &Stories,
        tale: Tale,
        course: &Course,
    ) -> Money {
        at.worth(stories, course, &|it| self.can_bear(it, tale))
            + self.worth_beyond(stories, tale, course)
    }

    /// To the whole domain, and to any promise.
    fn worth_beyond(self, stories: &Stories, tale: Tale, course: &Course) -> Money {
        let ahead = |twists: &[Twist]| -> Money {
            twists.iter().map(|twist| self.worth_ahead(stories, tale, *twist)).sum()
        };
        let odds = course.odds(tale.guarded);
        let won = ahead(&course.win.twists).share(odds.into(), CERTAIN.into());
        let lost = ahead(&course.lose.twists).share((CERTAIN - odds).into(), CERTAIN.into());
        ahead(&course.cost) + won + lost + self.worth_to_promise(tale, course)
    }

    /// Whoever offers a bargain knows what it is worth to this owner. So its stake is the one at
    /// which the best two answers are nearest, of those that put no answer out of reach.
    fn haggled(self, stories: &Stories, story: &Story, usual: Tale) -> Tale {
        if !story.twists().any(Twist::is_upheaval) {
            return usual;
        }
        let can_pay = |tale: Tale, it: &Course| tale.price_of(it) <= self.means().max(Money::ZERO);
        let open: Vec<&Course> = story.choices.iter().filter(|it| can_pay(usual, it)).collect();
        let beyond: Vec<Money> =
            open.iter().map(|course| self.worth_beyond(stories, usual, course)).collect();
        let gap_in_percent = |tale: &Tale| {
            let at = Position::of(self, *tale);
            let bears = |twist| self.can_bear(twist, *tale);
            let at_the_site = open.iter().map(|course| at.worth(stories, course, &bears));
            let worths = at_the_site.zip(&beyond).map(|(near, far)| near + *far);
            let gap = lead_of_best(worths).unwrap_or_default();
            gap.times(100_u32).buys(tale.stake) / PERCENT_OF_A_DIFFERENCE
        };
        let staking = |percent: u64| {
            let stake = usual.stake.share(percent, 100).min(limits::MONEY).down_to(ROUND_HAGGLE);
            Tale { stake, ..usual }
        };
        let tales = PERCENTS_OF_A_STAKE.into_iter().map(staking);
        let tales = tales.filter(|tale| tale.stake > Money::ZERO);
        let in_reach = tales.filter(|tale| open.iter().all(|course| can_pay(*tale, course)));
        in_reach.min_by_key(gap_in_percent).unwrap_or(usual)
    }

    /// Of the twists that a `Position` cannot weigh.
    fn worth_ahead(self, stories: &Stories, tale: Tale, twist: Twist) -> Money {
        let weeks = self.weeks_of_full_earnings().unwrap_or_else(|| self.charter_weeks());
        match twist {
            _ if !self.can_bear(twist, tale) => Money::ZERO,
            Twist::Shut(_, weeks) => self.weekly_change_by(twist).times(weeks),
            Twist::Adit | Twist::Open(_) | Twist::Grow(..) => {
                self.with_growth(self.weekly_change_by(twist).times(weeks))
            }
            Twist::Grant(name) => self.with_growth(self.reckon_bargain(name)),
            Twist::Revoke(name) => -self.with_growth(self.reckon_bargain(name)),
            Twist::Later(story, _) => self.with_growth(self.worth_of_sequel(stories, tale, story)),
            _ => Money::ZERO,
        }
    }

    /// Were it told today. What it leads to in turn is not counted.
    fn worth_of_sequel(self, stories: &Stories, tale: Tale, story: Key) -> Money {
        let tale = Tale { story, ..tale };
        let leads_on = |course: &&Course| course.twists().any(|it| matches!(it, Twist::Later(..)));
        let courses = self.plotted_story(story).into_iter().flat_map(|story| &story.choices);
        let worths = courses.filter(|it| !leads_on(it));
        worths.map(|course| self.worth_of_course(stories, tale, course)).max().unwrap_or_default()
    }

    fn reckon_bargain(self, name: Key) -> Money {
        let reckoner = self.reckoner();
        let privileges = self.bargain(name).into_iter().flat_map(|it| &it.privileges);
        privileges.map(|privilege| reckoner.reckon(privilege)).sum()
    }

    /// A young domain will be much larger by the end.
    fn with_growth(self, sum: Money) -> Money {
        let played = u64::from(self.realm.week.0.max(1));
        let left = u64::from(self.weeks_to_deadline().unwrap_or(0));
        sum.share((played + left / 2).min(MOST_GROWTH * played), played as i64)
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

    /// One of a chapter's stories, of those that have anything to fall on.
    fn draw_from(&self, chapter: &Chapter, stories: &Stories) -> Option<Tale> {
        let view = self.view();
        let now = self.realm.week;

        let names = &chapter.stories;
        let luck = luck::chapter(now, self.world.seed);
        let mut blank = view.plotted_tale(stories, *names.first()?)?;
        if chapter.stake > Money::ZERO {
            blank.stake = chapter.stake;
        }
        let can_tell = |name: &&Key| {
            view.plotted_story(**name).is_some_and(|story| view.can_tell(story, blank))
        };
        let drawn = names.iter().filter(can_tell).min_by_key(|it| luck::lot(luck, it).number())?;
        let tale = Tale { story: *drawn, ..blank };
        if chapter.stake > Money::ZERO {
            return Some(tale);
        }
        Some(view.haggled(stories, view.plotted_story(*drawn)?, tale))
    }
}
