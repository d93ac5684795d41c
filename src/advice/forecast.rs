//! Many trials, and what they come to.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::Steward;
use super::trial::{Course, Start, Trial};
use crate::sim::{Act, Medal, View};
use crate::units::{Money, Week};

/// The fan chart has at most this many steps, drawn from at most this many trials.
const FAN_STEPS: u32 = 24;
const FAN_TRIALS: u32 = 2_000;
const TRIALS_A_BATCH: u32 = 32;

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
    pub break_even: BreakEven,
    /// In a scenario, the chance of at least bronze, silver and gold at its deadline.
    pub medals: Option<[f64; 3]>,
    /// That deadline, if it lies beyond `weeks`.
    pub later_deadline: Option<Week>,
    /// A player's trials have no rivals in them, and so award no prize.
    pub counts_prize: bool,
    /// Each trial's final net worth, so that two plans can be compared on the same luck.
    pub worths: Vec<Money>,
}

/// When the mines will have paid back, in cash, all that has been spent on them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BreakEven {
    /// So far. Less than zero is still to be made up.
    pub returns: Money,
    /// The first week by which it has come in half of the trials.
    pub likely: Option<EvenBy>,
    /// The last week that was looked at.
    pub at_the_end: EvenBy,
}

/// The chance of having broken even by a week.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EvenBy {
    pub week: Week,
    pub chance: f64,
}

impl BreakEven {
    fn of(view: View, weeks: u32, trials: u32, even_after: impl Iterator<Item = u32>) -> Self {
        let mut even_after: Vec<u32> = even_after.collect();
        even_after.sort_unstable();
        let by = |weeks: u32| EvenBy {
            week: view.realm.week + Week(weeks),
            chance: even_after.partition_point(|it| *it <= weeks) as f64 / f64::from(trials),
        };
        let median = even_after.get(trials.saturating_sub(1) as usize / 2);
        Self {
            returns: view.ledger.returns(),
            likely: median.copied().map(by),
            at_the_end: by(weeks),
        }
    }
}

impl Progress {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

impl Spread {
    fn of(sums: impl Iterator<Item = Money>) -> Self {
        let mut sums: Vec<Money> = sums.collect();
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
    if plan.is_empty() {
        return Some((usual, None));
    }
    let tried = forecast(start, weeks, trials, plan, progress)?;
    Some((usual, Some(tried)))
}

/// Gives nothing if it is cancelled.
pub fn forecast(
    start: &Start,
    weeks: u32,
    trials: u32,
    plan: &[Act],
    progress: &Progress,
) -> Option<Forecast> {
    let weeks = start.weeks_within(weeks);
    let steps = weeks.clamp(1, FAN_STEPS);
    let marks: Vec<u32> = (0..=steps.min(weeks)).map(|step| step * weeks / steps).collect();
    let batches = run(start, &Course { plan, weeks, marks: &marks }, trials, progress)?;
    let runs = || batches.iter().flatten();

    let view = start.view();
    let fan = marks.iter().enumerate().map(|(step, week)| {
        let cash = runs().map_while(|run| run.path.get(step).copied());
        (view.realm.week + Week(*week), Spread::of(cash))
    });
    let deadline = view.running_scenario().map(|scenario| scenario.deadline);
    let share = |count: usize| count as f64 / f64::from(trials);
    let odds_of = |medal: Medal| share(runs().filter(|run| run.medal >= Some(medal)).count());
    Some(Forecast {
        trials,
        weeks,
        cash: Spread::of(runs().map(|run| run.cash)),
        worth: Spread::of(runs().map(|run| run.worth)),
        fan: fan.collect(),
        ruin: share(runs().filter(|run| run.ruined).count()),
        break_even: BreakEven::of(view, weeks, trials, runs().filter_map(|run| run.even_after)),
        medals: view.scenario.as_ref().map(|_| Medal::ALL.map(odds_of)),
        later_deadline: deadline.filter(|deadline| *deadline > view.realm.week + Week(weeks)),
        counts_prize: start.has_every_owner(),
        worths: runs().map(|run| run.worth).collect(),
    })
}

/// Dice are keyed by trial number, so the number of threads changes nothing.
fn run(
    start: &Start,
    course: &Course,
    trials: u32,
    progress: &Progress,
) -> Option<Vec<Vec<Trial>>> {
    let unmarked = Course { marks: &[], ..*course };
    let run_batch = |steward: &mut Steward, batch: u32| {
        let first = batch * TRIALS_A_BATCH;
        let mut run = Vec::new();
        for number in first..trials.min(first + TRIALS_A_BATCH) {
            let course = if number < FAN_TRIALS { course } else { &unmarked };
            run.push(start.trial(number, course, steward, progress));
        }
        progress.done.fetch_add(run.len() as u64, Relaxed);
        (!progress.is_cancelled()).then_some((batch, run))
    };
    // A bridge makes one steward for each thread, so its sums are worked out that few times.
    let batches = (0..trials.div_ceil(TRIALS_A_BATCH)).par_bridge();
    let done: BTreeMap<u32, Vec<Trial>> =
        batches.map_init(Steward::default, run_batch).collect::<Option<_>>()?;
    Some(done.into_values().collect())
}

impl Forecast {
    /// The share of trials in which this plan ends with more net worth than `other`.
    pub fn beats(&self, other: &Self) -> f64 {
        let better = self.worths.iter().zip(&other.worths).filter(|(ours, theirs)| ours > theirs);
        better.count() as f64 / f64::from(self.trials)
    }
}
