//! Taking each choice of a plot's stories in turn, to see whether any has one right answer.

use rayon::prelude::*;

use super::Error;
use super::balance::{Seeds, begun_by_steward, play_to_the_end, share_of_first_place};
use crate::advice::{Steward, loan_to_afford};
use crate::rules::Story;
use crate::sim::{Campaign, Item, Matter, Order, OwnerId};
use crate::store::ScenarioFile;
use crate::units::{Key, Money};

pub struct Dilemma {
    pub story: Key,
    /// The seeds on which it was told, and every choice could be paid for.
    pub told: usize,
    pub choices: Vec<Merit>,
}

pub struct Merit {
    pub word: Key,
    /// The share of those seeds on which it ends richest.
    pub best: f64,
    /// What it adds to the mean of all the choices' ends, as a share of that, on average.
    pub gain: f64,
}

/// A story, and the net worth at the end after each of its choices.
type Fork = (Key, Vec<Money>);

/// The steward plays up to each story, and on from each choice. It is empty if there is no plot.
pub fn dilemmas(scenario: &ScenarioFile, seeds: &Seeds) -> Result<Vec<Dilemma>, Error> {
    let Some(plot) = &scenario.plot else { return Ok(Vec::new()) };
    let play = |steward: &mut Steward, seed| forks(scenario, seed, steward);
    let games = seeds.clone().into_par_iter().map_init(Steward::default, play);
    let forks = games.collect::<Result<Vec<_>, _>>()?.concat();
    Ok(plot.stories.iter().filter_map(|story| dilemma(story, &forks)).collect())
}

fn forks(scenario: &ScenarioFile, seed: u64, steward: &mut Steward) -> Result<Vec<Fork>, Error> {
    let mut campaign = begun_by_steward(scenario, seed)?;
    let dice = &mut campaign.dice();
    let mut forks = Vec::new();
    while campaign.view(OwnerId::FIRST).running_scenario().is_some() {
        steward.play_week(&mut campaign, dice)?;
        for item in &campaign.view(OwnerId::FIRST).inbox.items {
            forks.extend(fork(&campaign, item, steward));
        }
    }
    Ok(forks)
}

fn fork(campaign: &Campaign, item: &Item, steward: &mut Steward) -> Option<Fork> {
    let Matter::Story(tale) = item.matter else { return None };
    let story = campaign.view(OwnerId::FIRST).plotted_story(tale.story)?;
    let answers = story.choices.iter().map(|it| Order::Answer { item: item.number, word: it.word });
    let ends = answers.map(|answer| end_after(campaign.clone(), &answer, steward));
    Some((story.name, ends.collect::<Option<_>>()?))
}

/// None, if the answer cannot be given.
fn end_after(mut campaign: Campaign, answer: &Order, steward: &mut Steward) -> Option<Money> {
    let dice = &mut campaign.dice();
    if let Some(amount) = loan_to_afford(campaign.view(OwnerId::FIRST), answer) {
        campaign.order(OwnerId::FIRST, &Order::Borrow { amount }, dice).ok()?;
    }
    campaign.order(OwnerId::FIRST, answer, dice).ok()?;
    let campaign = play_to_the_end(campaign, steward).ok()?;
    Some(campaign.view(OwnerId::FIRST).net_worth().max(Money(1)))
}

fn dilemma(story: &Story, forks: &[Fork]) -> Option<Dilemma> {
    let told = forks.iter().filter(|(name, _)| *name == story.name);
    let told: Vec<&[Money]> = told.map(|(_, ends)| &ends[..]).collect();
    let mean = |figure: &dyn Fn(&[Money]) -> f64| {
        told.iter().map(|ends| figure(ends)).sum::<f64>() / told.len() as f64
    };
    let merits = story.choices.iter().enumerate().map(|(place, course)| Merit {
        word: course.word,
        best: mean(&|ends| share_of_first_place(ends, place)),
        gain: mean(&|ends| gain_over_the_mean(ends, place)),
    });
    (!told.is_empty()).then(|| Dilemma {
        story: story.name,
        told: told.len(),
        choices: merits.collect(),
    })
}

fn gain_over_the_mean(ends: &[Money], place: usize) -> f64 {
    let mean = ends.iter().map(|end| end.0 as f64).sum::<f64>() / ends.len() as f64;
    ends[place].0 as f64 / mean - 1.0
}
