//! What each of a story's choices is worth, to an owner in a given position.

use smallvec::SmallVec;

use super::twists::{MOST_IN_A_POCKET, STAKE_A_MINER_WEEK};
use crate::rules::{CERTAIN, Course, Stories, Story, Twist};
use crate::sim::{Contest, HexId, Mine, OwnerId, Tale, View};
use crate::units::{MinerWeeks, Money, limits};

/// What lasts is counted in full with this many weeks to go, and for less and less after.
const WEEKS_TO_PAY_IN_FULL: u64 = 32;
/// A vein is taken to last this many weeks more, and a hex to go on selling for this many.
const WEEKS_OF_A_VEIN: u64 = 8;
const WEEKS_OF_A_HEX: u64 = 24;
const WEEKS_TO_OPEN_GROUND: u64 = 8;
/// So many veins that are put off for a week cost a usual stake, and no more than these count.
const WAITING_TO_A_STAKE: i64 = 4;
const MOST_WAITING: usize = 4;
/// No sequel leads on further than this.
const MOST_SEQUELS: u32 = 2;

/// All that the worth of a choice depends on.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub stake: Money,
    /// By the teams alone. It is near what one more costs to sign.
    pub usual_stake: Money,
    pub is_guarded: bool,
    pub weeks_left: u64,
    /// In which new ground could still be worked. A valuer counts none of it.
    pub weeks_for_new_ground: u64,
    /// A coin now would be put to work at once.
    pub is_short_of_cash: bool,
    /// What a loss of cash on the die counts for, in percent.
    pub caution: u64,
    /// Last week's at the site.
    pub mine_net: Money,
    pub mine_sales: Money,
    pub hex_sales: Money,
    /// What stopping the whole hex would cost each week.
    pub hex_stoppage: Money,
    /// At the site, for one miner-week.
    pub team_profit: Money,
    pub smelter_cost: Money,
    /// The site's goods have only one market to go to.
    pub is_hemmed_in: bool,
    /// That the site's vein should last, at its present pace.
    pub vein_weeks: u64,
    pub race: Race,
}

/// How a contest stands against the best of the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Race {
    pub prize: Money,
    /// At the end, if both go on as they have.
    pub lead: Money,
    /// How far that may be out.
    pub doubt: Money,
}

impl Race {
    pub(super) fn of(view: View, contest: &Contest, rival: OwnerId) -> Self {
        let run = i64::from((view.realm.week - contest.from).0.max(1));
        let left = u64::from((contest.until - view.realm.week).0);
        let own = contest.tally_of(view.owner);
        let theirs = contest.tally_of(rival);
        let to_come = (own + theirs).share(left, run);
        Self {
            prize: contest.prize,
            lead: (own - theirs).share(run as u64 + left, run),
            doubt: to_come.share(1, 4) + contest.prize.share(1, 20),
        }
    }

    /// Either could still win it.
    pub(super) fn is_open(self) -> bool {
        self.lead.max(-self.lead) <= self.doubt.times(2_u32)
    }

    /// A prize, by the chance of winning it with so much more of a lead.
    fn hope(self, prize: Money, more: Money) -> Money {
        let lead = (self.lead + more).0 as f64;
        let doubt = self.doubt.0.max(1) as f64;
        let chance = 0.5 + 0.5 * lead / (lead * lead + doubt * doubt).sqrt();
        Money::nearest(prize.0 as f64 * chance)
    }
}

/// The more of one's worth is staked, the more a loss hurts. One who is heading for no medal has
/// nothing to lose.
fn caution(view: View, stake: Money) -> u64 {
    if view.running_scenario().is_some_and(|it| view.worth_at_the_end() < it.goals.bronze) {
        return 100;
    }
    100 + stake.times(300_u32).buys(view.net_worth()).min(100)
}

impl View<'_> {
    /// Each week: what its veins clear, and something for each that waits to be dug.
    pub(super) fn cost_of_stopping(self, hex: HexId, usual_stake: Money) -> Money {
        let is_waiting = |it: &&Mine| it.hex == hex && it.ore.is_none() && !it.is_over();
        let waiting = self.mines.iter().filter(is_waiting).take(MOST_WAITING).count();
        self.hex_net(hex) + usual_stake.share(waiting as u64, WAITING_TO_A_STAKE)
    }

    /// To the nearest, and at least one. It goes by last week's teams, as a story may have stopped them.
    pub fn weeks_to_dig(self, mine: &Mine, miner_weeks: u64) -> u64 {
        let kind = &self.rules.crews[mine.crew.kind];
        let paid = mine.last_week.wages.buys(kind.wage).min(limits::TEAMS.into());
        let a_week = paid.max(mine.crew.teams.into()).max(1) * u64::from(kind.pace);
        MinerWeeks(miner_weeks).weeks_at(a_week)
    }
}

impl Position {
    pub fn of(view: View, tale: Tale) -> Self {
        let mine = view.mine_in(tale).filter(|mine| mine.is_open());
        let hex = view.hex_of(tale.place);
        let usual_stake =
            view.rules.stories.as_ref().map_or(tale.stake, |it| view.stake_for_teams(it));
        let race = view.contest().zip(tale.rival).map(|(it, rival)| Race::of(view, it, rival));
        let in_hex = view.mines.iter().filter(|mine| mine.hex == hex);
        Self {
            stake: tale.stake,
            usual_stake,
            is_guarded: tale.guarded,
            weeks_left: view.weeks_to_earn().map_or(WEEKS_TO_PAY_IN_FULL, u64::from),
            weeks_for_new_ground: view.weeks_to_deadline().map_or(WEEKS_TO_PAY_IN_FULL, |left| {
                u64::from(left).saturating_sub(WEEKS_TO_OPEN_GROUND)
            }),
            is_short_of_cash: view.cash() < usual_stake.times(4_u32),
            caution: caution(view, tale.stake),
            mine_net: mine.map_or(Money::ZERO, |mine| mine.last_week.net().max(Money::ZERO)),
            mine_sales: mine.map_or(Money::ZERO, |mine| mine.last_week.value),
            hex_sales: in_hex.map(|mine| mine.last_week.value).sum(),
            hex_stoppage: view.cost_of_stopping(hex, usual_stake),
            team_profit: mine
                .and_then(|it| view.team_profit(it))
                .unwrap_or_default()
                .max(Money::ZERO),
            smelter_cost: view.rules.smelters.usual().cost,
            is_hemmed_in: view.has_towns() && view.reach(hex).len() == 1,
            vein_weeks: mine.map_or(0, |mine| view.weeks_to_dig(mine, view.likely_life(mine).0)),
            race: race.unwrap_or_default(),
        }
    }

    /// On average. `bears` says whether a twist has anything to fall on.
    pub fn worth(self, stories: &Stories, course: &Course, bears: &dyn Fn(Twist) -> bool) -> Money {
        self.worth_with_sequels(stories, course, bears, MOST_SEQUELS)
    }

    /// Whether the best that can be made of a story is a gain.
    pub fn is_welcome(self, stories: &Stories, story: &Story) -> bool {
        let early = Self { weeks_left: WEEKS_TO_PAY_IN_FULL, ..self };
        let mut choices = story.choices.iter();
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
                let choices = stories.tales.find(story).into_iter().flat_map(|it| &it.choices);
                choices.map(worth).max().unwrap_or_default()
            }
            twist => self.worth_of(twist),
        };
        let all = |twists: &[Twist]| {
            let lead = twists.iter().map(|twist| twist.lead(self.stake)).sum();
            let hope = |lead| self.race.hope(self.race.prize, lead);
            twists.iter().map(each).sum::<Money>() + hope(lead) - hope(Money::ZERO)
        };
        let odds = course.odds(self.is_guarded);
        let won = all(&course.win.twists).share(odds.into(), CERTAIN.into());
        let cash: Money = course.lose.twists.iter().map(|twist| twist.cash(self.stake)).sum();
        let dread = cash.min(Money::ZERO).share(self.caution - 100, 100);
        let lost =
            (all(&course.lose.twists) + dread).share((CERTAIN - odds).into(), CERTAIN.into());
        all(&course.cost) + won + lost
    }

    /// So many hundredths of the usual stake, for something that pays over the weeks to come.
    fn lasting(self, percent: u64) -> Money {
        let weeks = self.weeks_left.min(WEEKS_TO_PAY_IN_FULL);
        self.usual_stake.share(percent * weeks, 100 * WEEKS_TO_PAY_IN_FULL as i64)
    }

    /// As `lasting`, for what pays only through veins that are yet to be dug.
    fn prospective(self, percent: u64) -> Money {
        Self { weeks_left: self.weeks_left.min(self.weeks_for_new_ground), ..self }.lasting(percent)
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
            Twist::Teams(teams) => each(teams, self.lasting(100) + self.usual_stake.share(1, 5)),
            // With time in hand, an idle week only puts earnings off.
            Twist::Idle(weeks) => {
                let lost = self.mine_net.share(1, if has_time { 2 } else { 1 });
                -(lost + self.lasting(5)).times(weeks)
            }
            Twist::Overrun(weeks) => {
                let lost = self.hex_stoppage.share(if has_time { 2 } else { 3 }, 3);
                -(lost + self.lasting(20)).times(self.weeks_left.min(weeks.into()))
            }
            Twist::Pacify => self.lasting(25),
            Twist::Life(work) if has_time => each(work, self.team_profit.share(2, 3)),
            Twist::Life(work) => each(work, self.team_profit.share(1, 5)),
            Twist::Grade(steps) => each(steps, self.mine_sales.share(of_vein, 6)),
            Twist::Foresee => self.lasting(20),
            Twist::Assay => self.prospective(50),
            Twist::Vein => {
                let pocket = self.stake.min(STAKE_A_MINER_WEEK.times(MOST_IN_A_POCKET));
                pocket.share(2 * of_vein, WEEKS_OF_A_VEIN as i64)
            }
            // Its teams would earn something elsewhere.
            Twist::Close => -self.mine_net.times(self.vein_weeks.min(self.weeks_left)).share(3, 4),
            Twist::Prize(_) => self.race.hope(twist.of_stake(self.stake), Money::ZERO),
            Twist::Deeper => self.prospective(200),
            Twist::Surveyor(one) => each(one, self.prospective(80)),
            Twist::Skill(points) => self.prospective(20).times(points),
            Twist::Smelter(one) => each(one, self.smelter_cost.share(1, 2) + self.lasting(40)),
            Twist::Road(one) => each(one, self.lasting(130)),
            Twist::Lease(one) => each(one, self.prospective(100)),
            Twist::Demand(points) => each(points, self.mine_sales.share(of_vein, 10)),
            Twist::Tithe(percent) => {
                let weeks = self.weeks_left.min(WEEKS_OF_A_HEX);
                -self.hex_sales.share(u64::from(percent) * weeks, 100)
            }
            Twist::Underway if self.is_hemmed_in => self.lasting(1_000),
            Twist::Underway => self.lasting(350),
            // These are weighed with the rest of their choice.
            Twist::Later(..) | Twist::Tally(_) | Twist::Rival(_) => Money::ZERO,
            // These by what they would do to a promise.
            Twist::Grace(_) | Twist::Bonus(_) | Twist::Supply(_) | Twist::Release(_) => Money::ZERO,
            // And these by what they would do to the whole domain.
            Twist::Shut(..)
            | Twist::Adit
            | Twist::Open(_)
            | Twist::Grow(..)
            | Twist::Grant(_)
            | Twist::Revoke(_) => Money::ZERO,
        }
    }
}

/// How far the best of some worths is ahead of the next. None, unless there are two.
pub(super) fn lead_of_best(worths: impl Iterator<Item = Money>) -> Option<Money> {
    let mut worths: SmallVec<[Money; 4]> = worths.collect();
    worths.sort_unstable();
    let [.., next, best] = *worths else { return None };
    Some(best - next)
}
