//! Playing a scenario through on many seeds, to see how hard it is and what its choices are worth.

use std::ops::RangeInclusive;
use std::sync::Arc;

use clap::ValueEnum;
use rayon::prelude::*;

use super::{Error, NewCampaign};
use crate::advice::{Habit, Lever, Steward, is_hopeless};
use crate::rules::{Rules, Style};
use crate::sim::{Campaign, Chore, Ending, Medal, Order, OwnerId, Switch};
use crate::store::ScenarioFile;
use crate::units::{Key, Money};

pub type Seeds = RangeInclusive<u64>;

/// The style that is the plain steward's own, but that never borrows.
const DEBTLESS: &str = "debtless";

pub struct Record {
    /// The share of seeds that earned at least bronze, silver and gold.
    pub medals: [f64; 3],
    /// The share that defaulted, or ended with no way to go on.
    pub ruined: f64,
    /// Final net worth at 0%, 10%, 20%... 100% of the way from worst to best. A default counts as 0.
    pub deciles: [Money; 11],
    /// The same for each seed, in order.
    worths: Vec<Money>,
}

/// How other ways of playing compare with the steward's, on the same seeds.
pub struct Study {
    /// The share of seeds on which each style does best.
    pub styles: Vec<(Key, f64)>,
    pub trade_offs: Vec<TradeOff>,
    /// What an extra team and surveyor every month add to the median, as a share of it.
    pub hiring_gain: f64,
    /// The share of seeds on which the steward is ahead of one that picks at random.
    pub ahead_of_chance: f64,
}

/// What having none of something, and all of it, add to the median, as shares of it.
pub struct TradeOff {
    pub lever: Lever,
    pub none: f64,
    pub most: f64,
}

/// Who plays the first owner.
#[derive(Clone, Copy, Default)]
struct Player {
    is_idle: bool,
    style: Option<Key>,
    habit: Habit,
}

struct Finish {
    worth: Money,
    medal: Option<Medal>,
    is_ruined: bool,
}

/// Without the steward, no orders are given at all.
pub fn play_out(scenario: &ScenarioFile, seeds: &Seeds, steward: bool) -> Result<Record, Error> {
    record(scenario, seeds, Player { is_idle: !steward, ..Player::default() })
}

/// `steward` is its record on the same seeds.
pub fn study(scenario: &ScenarioFile, seeds: &Seeds, steward: &Record) -> Result<Study, Error> {
    let by_habit = |habit: Habit| {
        let style = (habit == Habit::Without(Lever::Credit)).then(|| Key::literal(DEBTLESS));
        record(scenario, seeds, Player { habit, style, ..Player::default() })
    };
    let gain = |habit| by_habit(habit).map(|other| other.gain_over(steward));
    let has_credit = scenario.own_settings().map_err(Error::InSettings)?.credit == Switch::On;
    let mut trade_offs = Vec::new();
    for lever in Lever::ALL.into_iter().filter(|lever| has_credit || *lever != Lever::Credit) {
        trade_offs.push(TradeOff {
            lever,
            none: gain(Habit::Without(lever))?,
            most: gain(Habit::Most(lever))?,
        });
    }
    let by_chance = by_habit(Habit::Haphazard)?;
    let ahead = steward.worths.iter().zip(&by_chance.worths).map(|(ours, theirs)| ours > theirs);
    Ok(Study {
        styles: best_styles(scenario, seeds)?,
        trade_offs,
        hiring_gain: gain(Habit::Hiring)?,
        ahead_of_chance: share(ahead),
    })
}

/// The median of what the steward adds to its net worth in each year of open-ended play.
pub fn income_by_year(
    scenario: &ScenarioFile,
    seeds: &Seeds,
    years: u32,
) -> Result<Vec<Money>, Error> {
    let rules = Rules::built_in();
    let play = |steward: &mut Steward, seed: u64| {
        let mut campaign = begin(scenario, seed, &rules, Player::default())?;
        let dice = &mut campaign.dice();
        let mut incomes = Vec::new();
        for _ in 0..years {
            let before = campaign.view(OwnerId::FIRST).net_worth();
            for _ in 0..rules.calendar.weeks_a_year() {
                steward.play_week(&mut campaign, dice)?;
            }
            incomes.push(campaign.view(OwnerId::FIRST).net_worth() - before);
        }
        Ok(incomes)
    };
    let plays = seeds.clone().into_par_iter().map_init(Steward::default, play);
    let plays: Vec<Vec<Money>> = plays.collect::<Result<_, Error>>()?;
    let median = |year: usize| deciles(plays.iter().map(|incomes| incomes[year]).collect())[5];
    Ok((0..years as usize).map(median).collect())
}

impl Record {
    pub fn median(&self) -> Money {
        self.deciles[5]
    }

    fn gain_over(&self, other: &Self) -> f64 {
        (self.median() - other.median()).0 as f64 / other.median().0.max(1) as f64
    }
}

fn share(each: impl Iterator<Item = bool>) -> f64 {
    let each: Vec<bool> = each.collect();
    each.iter().filter(|holds| **holds).count() as f64 / each.len() as f64
}

fn deciles(mut sums: Vec<Money>) -> [Money; 11] {
    sums.sort();
    std::array::from_fn(|tenth| sums[(sums.len() - 1) * tenth / 10])
}

/// Of one seed, for the way of playing in this place. Those that tie for it share it.
pub(super) fn share_of_first_place(ends: &[Money], place: usize) -> f64 {
    if ends.iter().any(|other| *other > ends[place]) {
        return 0.0;
    }
    1.0 / ends.iter().filter(|other| **other == ends[place]).count() as f64
}

fn best_styles(scenario: &ScenarioFile, seeds: &Seeds) -> Result<Vec<(Key, f64)>, Error> {
    let names: Vec<Key> = Rules::built_in().styles.keys().collect();
    let play =
        |style: &Key| record(scenario, seeds, Player { style: Some(*style), ..Player::default() });
    let records: Vec<Record> = names.iter().map(play).collect::<Result<_, _>>()?;
    let count = seeds.clone().count();
    let mut shares = vec![0.0; names.len()];
    for seed in 0..count {
        let ends: Vec<Money> = records.iter().map(|record| record.worths[seed]).collect();
        for (style, share) in shares.iter_mut().enumerate() {
            *share += share_of_first_place(&ends, style) / count as f64;
        }
    }
    Ok(names.into_iter().zip(shares).collect())
}

fn record(scenario: &ScenarioFile, seeds: &Seeds, player: Player) -> Result<Record, Error> {
    let rules = with_debtless_style();
    let play = |steward: &mut Steward, seed: u64| {
        steward.habit = player.habit;
        play_one(scenario, begin(scenario, seed, &rules, player)?, steward)
    };
    let plays = seeds.clone().into_par_iter().map_init(Steward::default, play);
    let results: Vec<Finish> = plays.collect::<Result<_, _>>()?;
    let worths: Vec<Money> = results.iter().map(|result| result.worth).collect();
    Ok(Record {
        medals: Medal::ALL.map(|medal| share(results.iter().map(|it| it.medal >= Some(medal)))),
        ruined: share(results.iter().map(|result| result.is_ruined)),
        deciles: deciles(worths.clone()),
        worths,
    })
}

fn with_debtless_style() -> Arc<Rules> {
    let mut rules = Rules::built_in();
    let style = Style::plain(Key::literal(DEBTLESS));
    Arc::make_mut(&mut rules).styles.add(style);
    rules
}

fn begin(
    scenario: &ScenarioFile,
    seed: u64,
    rules: &Arc<Rules>,
    player: Player,
) -> Result<Campaign, Error> {
    let new = NewCampaign {
        scenario: scenario.clone(),
        seed,
        settings: Vec::new(),
        rules: Arc::clone(rules),
    };
    let mut campaign = new.create()?.into_trial();
    hand_over(&mut campaign, !player.is_idle)?;
    Ok(campaign.in_style(OwnerId::FIRST, player.style))
}

pub(super) fn begun_by_steward(scenario: &ScenarioFile, seed: u64) -> Result<Campaign, Error> {
    begin(scenario, seed, &Rules::built_in(), Player::default())
}

pub(super) fn hand_over(campaign: &mut Campaign, on: bool) -> Result<(), Error> {
    let order = Order::Steward { chores: Chore::value_variants().into(), on };
    campaign.order(OwnerId::FIRST, &order, &mut campaign.dice())?;
    Ok(())
}

pub(super) fn play_to_the_end(
    mut campaign: Campaign,
    steward: &mut Steward,
) -> Result<Campaign, Error> {
    let dice = &mut campaign.dice();
    while campaign.view(OwnerId::FIRST).running_scenario().is_some() {
        steward.play_week(&mut campaign, dice)?;
    }
    Ok(campaign)
}

fn play_one(
    scenario: &ScenarioFile,
    campaign: Campaign,
    steward: &mut Steward,
) -> Result<Finish, Error> {
    let campaign = play_to_the_end(campaign, steward)?;
    let view = campaign.view(OwnerId::FIRST);
    let outcome = view.scenario.as_ref().and_then(|scenario| scenario.outcome);
    let outcome = outcome.ok_or(Error::NoGoals(scenario.id))?;
    let has_defaulted = outcome.ending == Ending::Defaulted;
    Ok(Finish {
        worth: if has_defaulted { Money::ZERO } else { outcome.worth },
        medal: outcome.medal,
        is_ruined: has_defaulted || is_hopeless(view),
    })
}
