//! Many runs of the real week tick, on dice that are not the campaign's own.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Steward, is_hopeless, odds};
use crate::dice::{Dice, Purpose, Roller, Subject};
use crate::rules::Rules;
use crate::sim::{
    Act, Actor, Campaign, Ending, Lode, Medal, Mine, Ore, TrialGround, Vein, View, roll_life,
};
use crate::units::{MinerWeeks, Money, Week};

/// The fan chart has at most this many steps, drawn from at most this many trials.
const FAN_STEPS: u32 = 24;
const FAN_TRIALS: u32 = 2_000;
const TRIALS_A_BATCH: u32 = 32;

/// Where every trial begins.
pub struct Start {
    ground: TrialGround,
    /// Who gives the orders of a plan.
    actor: Actor,
    /// For a player's forecast, the odds of each unstruck mine's ore. Its secrets are drawn anew
    /// in each trial.
    guesses: Option<Vec<Vec<(Ore, f64)>>>,
}

/// Shared with whoever is waiting.
#[derive(Default)]
pub struct Progress {
    pub done: AtomicU64,
    pub cancelled: AtomicBool,
}

/// The 10th, 50th and 90th percentiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub low: Money,
    pub middle: Money,
    pub high: Money,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub trials: u32,
    pub weeks: u32,
    pub cash: Spread,
    pub worth: Spread,
    pub fan: Vec<(Week, Spread)>,
    pub ruin: f64,
    /// In a scenario, the chance of at least bronze, silver and gold.
    pub medals: Option<[f64; 3]>,
    /// Each trial's final net worth, so that two plans can be compared on the same luck.
    pub worths: Vec<Money>,
}

struct Trial {
    cash: Money,
    worth: Money,
    path: Vec<Money>,
    ruined: bool,
    medal: Option<Medal>,
}

impl Start {
    /// From all that `actor` may know.
    pub fn of(campaign: &Campaign, actor: Actor) -> Self {
        match campaign.truth_for(actor) {
            Some(truth) => Self { ground: TrialGround::from_truth(truth), actor, guesses: None },
            None => Self::from_knowledge(campaign.view()),
        }
    }

    pub fn from_knowledge(view: View) -> Self {
        let guess = |mine: &Mine| match mine.ore {
            Some(_) => Vec::new(),
            None => odds::after_reports(view, mine, &odds::before_reports(view, mine.depth)),
        };
        let ground = TrialGround::from_knowledge(view);
        Self { ground, actor: Actor::Owner, guesses: Some(view.mines.iter().map(guess).collect()) }
    }

    /// Stops at a scenario's deadline.
    pub fn weeks_within(&self, weeks: u32) -> u32 {
        let view = self.ground.view();
        view.running_scenario()
            .map_or(weeks, |scenario| weeks.min((scenario.deadline - view.week).0))
    }

    /// A campaign on which to read and check a plan without learning anything from it.
    pub fn rehearsal(&self) -> Campaign {
        self.imagine(0).0
    }

    fn imagine(&self, number: u32) -> (Campaign, Roller) {
        let seed = Subject::WORLD.named("forecast").and(number).number();
        let mut dice = Roller::silent(seed);
        let view = self.ground.view();
        let lodes = self.guesses.as_ref().map(|guesses| {
            let mines = view.mines.iter().zip(guesses);
            mines.map(|(mine, odds)| imagine(view.rules, mine, odds, &mut dice)).collect()
        });
        (self.ground.trial(seed, lodes), dice)
    }

    fn trial(&self, number: u32, weeks: u32, plan: &[Act], progress: &Progress) -> Trial {
        let (mut campaign, mut dice) = self.imagine(number);
        let dice = &mut dice;
        // A later order can be refused in the trials where an earlier one's gamble went badly.
        plan.iter().for_each(|act| drop(campaign.act(self.actor, act, dice)));

        let (mut steward, mut path) = (Steward::default(), Vec::new());
        let mut marks = fan_weeks(weeks).filter(|_| number < FAN_TRIALS).peekable();
        let mut going = true;
        for week in 0..=weeks {
            if marks.next_if_eq(&week).is_some() {
                path.push(campaign.view().cash());
            }
            going = going
                && week < weeks
                && !progress.cancelled.load(Relaxed)
                && steward.play_week(&mut campaign, dice).is_ok();
        }
        let view = campaign.view();
        let outcome = view.scenario.as_ref().and_then(|scenario| scenario.outcome);
        let standing =
            view.running_scenario().and_then(|scenario| scenario.goals.medal_for(view.net_worth()));
        Trial {
            cash: view.cash(),
            worth: view.net_worth(),
            path,
            ruined: outcome.is_some_and(|it| it.ending == Ending::Defaulted) || is_hopeless(view),
            medal: outcome.map_or(standing, |outcome| outcome.medal),
        }
    }
}

/// One way that a mine's secrets could be, given what is known of it.
fn imagine(rules: &Rules, mine: &Mine, odds: &[(Ore, f64)], dice: &mut Roller) -> Lode {
    let least = mine.least_life.max(mine.worked + MinerWeeks(1));
    let life = match mine.spent {
        true => MinerWeeks::ZERO,
        false => roll_life(&rules.veins.life, dice, mine.luck, least) - mine.worked,
    };
    let buried = odds.last().map(|(last, _)| {
        let mut point =
            (f64::from(dice.count(mine.luck.throw(Purpose::MineType), Dice::d(10_000))) - 0.5)
                / 1e4;
        let drawn = odds.iter().find(|(_, chance)| {
            point -= chance;
            point < 0.0
        });
        let heading = *dice.on(mine.luck.throw(Purpose::Direction), &rules.veins.direction);
        Vein { ore: drawn.map_or(*last, |(ore, _)| *ore), heading }
    });
    Lode { life, buried }
}

fn fan_weeks(weeks: u32) -> impl Iterator<Item = u32> {
    let steps = weeks.clamp(1, FAN_STEPS);
    (0..=steps.min(weeks)).map(move |step| step * weeks / steps)
}

impl Spread {
    fn of(mut sums: Vec<Money>) -> Self {
        sums.sort_unstable();
        let at = |percent: usize| sums.get(sums.len() * percent / 100).copied().unwrap_or_default();
        Self { low: at(10), middle: at(50), high: at(90) }
    }
}

/// Carrying on as now, and the plan if there is one, on the same luck.
pub fn compare(
    start: &Start,
    weeks: u32,
    trials: u32,
    plan: &[Act],
    progress: &Progress,
) -> Option<(Forecast, Option<Forecast>)> {
    let usual = forecast(start, weeks, trials, &[], progress)?;
    Some((
        usual,
        if plan.is_empty() { None } else { Some(forecast(start, weeks, trials, plan, progress)?) },
    ))
}

/// Dice are keyed by trial number, so the number of threads changes nothing. Gives nothing if
/// it is cancelled.
pub fn forecast(
    start: &Start,
    weeks: u32,
    trials: u32,
    plan: &[Act],
    progress: &Progress,
) -> Option<Forecast> {
    let weeks = start.weeks_within(weeks);
    let batches = (0..trials.div_ceil(TRIALS_A_BATCH)).into_par_iter().map(|batch| {
        let numbers = batch * TRIALS_A_BATCH..trials.min((batch + 1) * TRIALS_A_BATCH);
        let run: Vec<Trial> =
            numbers.map(|number| start.trial(number, weeks, plan, progress)).collect();
        progress.done.fetch_add(run.len() as u64, Relaxed);
        (!progress.cancelled.load(Relaxed)).then_some(run)
    });
    let batches = batches.collect::<Option<Vec<_>>>()?;
    let runs = || batches.iter().flatten();
    let chance = |test: &dyn Fn(&Trial) -> bool| {
        runs().filter(|run| test(run)).count() as f64 / f64::from(trials)
    };
    let view = start.ground.view();
    let fan = fan_weeks(weeks).enumerate().map(|(step, week)| {
        (
            view.week + Week(week),
            Spread::of(runs().map_while(|run| run.path.get(step).copied()).collect()),
        )
    });
    let worths: Vec<Money> = runs().map(|run| run.worth).collect();
    Some(Forecast {
        trials,
        weeks,
        cash: Spread::of(runs().map(|run| run.cash).collect()),
        worth: Spread::of(worths.clone()),
        fan: fan.collect(),
        ruin: chance(&|run| run.ruined),
        medals: view.scenario.as_ref().map(|_| {
            [Medal::Bronze, Medal::Silver, Medal::Gold]
                .map(|medal| chance(&|run| run.medal >= Some(medal)))
        }),
        worths,
    })
}

impl Forecast {
    /// The share of trials in which this plan ends with more net worth than `other`.
    pub fn beats(&self, other: &Self) -> f64 {
        let better = self.worths.iter().zip(&other.worths).filter(|(ours, theirs)| ours > theirs);
        better.count() as f64 / f64::from(self.trials)
    }
}
