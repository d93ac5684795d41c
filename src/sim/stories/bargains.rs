//! What a plot's choices are worth to the whole domain, and what is asked for them.

use super::weighing::{Position, lead_of_best};
use crate::rules::{CERTAIN, Course, Privilege, Stories, Story, Twist};
use crate::sim::{Tale, View};
use crate::units::{Key, Money, limits};

const ROUND_STAKE: Money = Money::gp(100);
/// What a bargain's stake may become, the likeliest first.
const PERCENTS_OF_A_STAKE: [u64; 8] = [100, 140, 70, 200, 50, 280, 35, 25];
/// Of a stake. Answers that are nearer than this are as near as need be.
const PERCENT_OF_A_DIFFERENCE: u64 = 10;
/// The weeks that are left are taken to earn at most this many times what today does.
const MOST_GROWTH: u64 = 4;

/// How the weeks to come are counted.
#[derive(Clone, Copy)]
enum Outlook {
    /// As the owner is shown it.
    AsToday,
    /// A young domain will be much larger by the end.
    Growing,
}

/// A story at the stake that makes it hardest to answer.
pub(super) struct Haggled {
    pub tale: Tale,
    /// How far its best answer is ahead of the next, in percent of the stake.
    pub lead: u64,
}

impl View<'_> {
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
            + self.worth_beyond(stories, tale, course, Outlook::Growing)
    }

    /// Whoever offers a bargain knows what it is worth to this owner today. So its stake is the one
    /// at which the best two answers are nearest, of those that put no answer out of reach.
    pub(super) fn haggled(self, stories: &Stories, story: &Story, usual: Tale) -> Haggled {
        let unhaggled = Haggled { tale: usual, lead: 0 };
        if !story.twists().any(Twist::is_upheaval) {
            return unhaggled;
        }
        let can_pay = |tale: Tale, it: &Course| tale.price_of(it) <= self.means().max(Money::ZERO);
        let beyond = |course| (course, self.worth_beyond(stories, usual, course, Outlook::AsToday));
        let courses: Vec<(&Course, Money)> = story.choices.iter().map(beyond).collect();
        let position = Position::of(self, usual);
        let staking = |percent: u64| {
            let stake = usual.stake.share(percent, 100).min(limits::MONEY).down_to(ROUND_STAKE);
            let tale = Tale { stake, ..usual };
            let is_in_reach = |(course, _): &&(&Course, Money)| can_pay(tale, course);
            let mut wanted = courses.iter().filter(|(course, _)| can_pay(usual, course));
            if stake == Money::ZERO || !wanted.all(|it| is_in_reach(&it)) {
                return None;
            }
            let at = Position { stake, ..position };
            let bears = |twist| self.can_bear(twist, tale);
            let worth = |&(course, far): &(&Course, Money)| at.worth(stories, course, &bears) + far;
            let lead = lead_of_best(courses.iter().filter(is_in_reach).map(worth))?;
            Some(Haggled { tale, lead: lead.times(100_u32).buys(stake) })
        };
        let tales = PERCENTS_OF_A_STAKE.into_iter().filter_map(staking);
        tales.min_by_key(|it| it.lead / PERCENT_OF_A_DIFFERENCE).unwrap_or(unhaggled)
    }

    /// To the whole domain, and to any promise.
    fn worth_beyond(
        self,
        stories: &Stories,
        tale: Tale,
        course: &Course,
        outlook: Outlook,
    ) -> Money {
        let ahead = |twists: &[Twist]| -> Money {
            twists.iter().map(|twist| self.worth_ahead(stories, tale, *twist, outlook)).sum()
        };
        let odds = course.odds(tale.guarded);
        let won = ahead(&course.win.twists).share(odds.into(), CERTAIN.into());
        let lost = ahead(&course.lose.twists).share((CERTAIN - odds).into(), CERTAIN.into());
        ahead(&course.cost) + won + lost + self.worth_to_promise(tale, course)
    }

    /// Of the twists that a `Position` cannot weigh.
    fn worth_ahead(self, stories: &Stories, tale: Tale, twist: Twist, outlook: Outlook) -> Money {
        let as_today = match twist {
            _ if !self.can_bear(twist, tale) => return Money::ZERO,
            Twist::Shut(_, weeks) => return self.weekly_change_by(twist).times(weeks),
            Twist::Adit | Twist::Open(_) | Twist::Grow(..) => self.to_the_end(twist),
            Twist::Grant(name) => self.worth_of_bargain(name),
            Twist::Revoke(name) => -self.worth_of_bargain(name),
            Twist::Later(story, _) => self.worth_of_sequel(stories, tale, story),
            _ => return Money::ZERO,
        };
        match outlook {
            Outlook::AsToday => as_today,
            Outlook::Growing => self.with_growth(as_today),
        }
    }

    fn to_the_end(self, twist: Twist) -> Money {
        let weeks = self.weeks_of_full_earnings().unwrap_or_else(|| self.charter_weeks());
        self.weekly_change_by(twist).times(weeks)
    }

    /// Were it told today. What it leads to in turn is not counted.
    fn worth_of_sequel(self, stories: &Stories, tale: Tale, story: Key) -> Money {
        let tale = Tale { story, ..tale };
        let leads_on = |course: &&Course| course.twists().any(|it| matches!(it, Twist::Later(..)));
        let courses = self.plotted_story(story).into_iter().flat_map(|story| &story.choices);
        let worths = courses.filter(|it| !leads_on(it));
        worths.map(|course| self.worth_of_course(stories, tale, course)).max().unwrap_or_default()
    }

    /// What moves income is tried on today's veins. The rest is reckoned as a charter's would be.
    fn worth_of_bargain(self, name: Key) -> Money {
        let privileges = self.bargain(name).map_or(&[][..], |it| &it.privileges);
        let (tried, reckoned): (Vec<&Privilege>, Vec<&Privilege>) =
            privileges.iter().partition(|it| it.moves_income());
        let mut worth = Money::ZERO;
        if !tried.is_empty() {
            // Veins give out, and the next may be of any metal.
            let lasts = if tried.iter().any(|it| it.names_goods()) { 2 } else { 1 };
            worth += self.to_the_end(Twist::Grant(name)).share(1, lasts);
        }
        if !reckoned.is_empty() {
            let reckoner = self.reckoner();
            worth += reckoned.into_iter().map(|privilege| reckoner.reckon(privilege)).sum();
        }
        worth
    }

    fn with_growth(self, sum: Money) -> Money {
        let played = u64::from(self.realm.week.0.max(1));
        let left = u64::from(self.weeks_to_deadline().unwrap_or(0));
        sum.share((played + left / 2).min(MOST_GROWTH * played), played as i64)
    }
}
