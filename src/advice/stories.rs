//! What each of a story's choices is worth, to an owner in a given position.

use crate::rules::{CERTAIN, Course, Stories, Twist};
use crate::sim::{Tale, View};
use crate::units::{Key, Money};

/// What lasts is counted in full with this many weeks to go, and for less and less after.
const WEEKS_TO_PAY_IN_FULL: u64 = 32;
/// A vein is taken to last this many weeks more, and a hex to go on selling for this many.
const WEEKS_OF_A_VEIN: u64 = 8;
const WEEKS_OF_A_HEX: u64 = 24;
/// No sequel leads on further than this.
const MOST_SEQUELS: u32 = 2;

/// All that the worth of a choice depends on.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub stake: Money,
    pub is_guarded: bool,
    pub weeks_left: u64,
    /// A coin now would be put to work at once.
    pub is_short_of_cash: bool,
    /// Last week's at the site.
    pub mine_net: Money,
    pub mine_sales: Money,
    pub hex_sales: Money,
    /// At the site, for one miner-week.
    pub team_profit: Money,
    pub smelter_cost: Money,
    /// The site's goods have only one market to go to.
    pub is_hemmed_in: bool,
}

impl Position {
    pub fn of(view: View, tale: Tale) -> Self {
        let mine = view.mine_in(tale).filter(|mine| mine.is_open());
        let hex = view.hex_of(tale.place);
        let in_hex = view.mines.iter().filter(|mine| mine.hex == hex);
        Self {
            stake: tale.stake,
            is_guarded: tale.guarded,
            weeks_left: view.weeks_to_deadline().map_or(WEEKS_TO_PAY_IN_FULL, u64::from),
            is_short_of_cash: view.cash() < tale.stake.times(4_u32),
            mine_net: mine.map_or(Money::ZERO, |mine| mine.last_week.net().max(Money::ZERO)),
            mine_sales: mine.map_or(Money::ZERO, |mine| mine.last_week.value),
            hex_sales: in_hex.map(|mine| mine.last_week.value).sum(),
            team_profit: mine
                .and_then(|it| view.team_profit(it))
                .unwrap_or_default()
                .max(Money::ZERO),
            smelter_cost: view.rules.smelters.usual().cost,
            is_hemmed_in: view.has_towns() && view.reach(hex).len() == 1,
        }
    }

    /// On average. `bears` says whether a twist has anything to fall on.
    pub fn worth(self, stories: &Stories, course: &Course, bears: &dyn Fn(Twist) -> bool) -> Money {
        self.worth_with_sequels(stories, course, bears, MOST_SEQUELS)
    }

    /// Whether the best that can be made of a story is a gain.
    pub fn is_welcome(self, stories: &Stories, story: Key) -> bool {
        let early = Self { weeks_left: WEEKS_TO_PAY_IN_FULL, ..self };
        let mut choices = stories.tales[story].choices.iter();
        choices.any(|course| early.worth(stories, course, &|_| true) > Money::ZERO)
    }

    fn worth_with_sequels(
        self,
        stories: &Stories,
        course: &Course,
        bears: &dyn Fn(Twist) -> bool,
        sequels: u32,
    ) -> Money {
        let each = |twist: &Twist| match *twist {
            twist if !bears(twist) => Money::ZERO,
            Twist::Later(story, weeks) if sequels > 0 && u64::from(weeks) < self.weeks_left => {
                let then = Self { weeks_left: self.weeks_left - u64::from(weeks), ..self };
                let worth = |course| then.worth_with_sequels(stories, course, bears, sequels - 1);
                stories.tales[story].choices.iter().map(worth).max().unwrap_or_default()
            }
            twist => self.worth_of(twist),
        };
        let all = |twists: &[Twist]| twists.iter().map(each).sum::<Money>();
        let odds = course.odds(self.is_guarded);
        let won = all(&course.win.twists).share(odds.into(), CERTAIN.into());
        let lost = all(&course.lose.twists).share((CERTAIN - odds).into(), CERTAIN.into());
        all(&course.cost) + won + lost
    }

    /// So many hundredths of the stake, for something that pays over the weeks to come.
    fn lasting(self, percent: u64) -> Money {
        let weeks = self.weeks_left.min(WEEKS_TO_PAY_IN_FULL);
        self.stake.share(percent * weeks, 100 * WEEKS_TO_PAY_IN_FULL as i64)
    }

    fn worth_of(self, twist: Twist) -> Money {
        let each = |count: i32, worth: Money| Money(worth.0.saturating_mul(count.into()));
        let of_vein = self.weeks_left.min(WEEKS_OF_A_VEIN);
        let has_time = self.weeks_left > WEEKS_OF_A_VEIN;
        match twist {
            Twist::Cash(_) | Twist::PayRival(_) if self.is_short_of_cash && has_time => {
                twist.cash(self.stake).share(3, 2)
            }
            Twist::Cash(_) | Twist::PayRival(_) => twist.cash(self.stake),
            Twist::Teams(teams) => each(teams, self.lasting(100) + self.stake.share(1, 5)),
            // With time in hand, an idle week only puts earnings off.
            Twist::Idle(weeks) => {
                let lost = if has_time { self.mine_net.share(1, 2) } else { self.mine_net };
                -(lost + self.lasting(5)).times(weeks)
            }
            Twist::Pacify => self.lasting(25),
            Twist::Life(work) if has_time => each(work, self.team_profit.share(2, 3)),
            Twist::Life(work) => each(work, self.team_profit.share(1, 5)),
            Twist::Grade(steps) => each(steps, self.mine_sales.share(of_vein, 6)),
            Twist::Foresee => self.lasting(20),
            Twist::Assay => self.lasting(50),
            Twist::Vein => self.lasting(250) + self.stake.share(1, 2),
            Twist::Deeper => self.lasting(200),
            Twist::Surveyor(one) => each(one, self.lasting(80)),
            Twist::Skill(points) => self.lasting(20).times(points),
            Twist::Smelter(one) => each(one, self.smelter_cost.share(1, 2) + self.lasting(40)),
            Twist::Road(one) => each(one, self.lasting(130)),
            Twist::Lease(one) => each(one, self.lasting(100)),
            Twist::Demand(points) => each(points, self.mine_sales.share(of_vein, 10)),
            Twist::Tithe(percent) => {
                let weeks = self.weeks_left.min(WEEKS_OF_A_HEX);
                -self.hex_sales.share(u64::from(percent) * weeks, 100)
            }
            Twist::Underway if self.is_hemmed_in => self.lasting(1_000),
            Twist::Underway => self.lasting(350),
            Twist::Later(..) => Money::ZERO,
        }
    }
}
