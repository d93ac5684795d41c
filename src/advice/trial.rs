//! One run of the real week tick, on dice that are not the campaign's own.

use super::odds::{Evidence, Grounds, Odds};
use super::{Progress, Steward, is_hopeless};
use crate::dice::{Dice, Purpose, Roller};
use crate::rules::Rules;
use crate::sim::{
    Act, Actor, Campaign, Ending, Lode, Medal, Mine, Ore, Outcome, TrialGround, Vein, View,
    roll_life,
};
use crate::units::{MinerWeeks, Money};

/// Where every trial begins.
pub struct Start {
    ground: TrialGround,
    /// Who gives the orders of a plan.
    actor: Actor,
    /// For a player's forecast, the odds of each unstruck mine's ore. Its secrets are drawn anew
    /// in each trial.
    guesses: Option<Vec<Odds>>,
}

/// What a trial is to do.
pub(super) struct Course<'a> {
    pub plan: &'a [Act],
    pub weeks: u32,
    /// The weeks, counted from the start and rising, after which it notes the cash.
    pub marks: &'a [u32],
}

pub(super) struct Trial {
    pub cash: Money,
    pub worth: Money,
    pub path: Vec<Money>,
    pub ruined: bool,
    pub medal: Option<Medal>,
    /// How many weeks pass before the mines have paid for themselves, and go on having done so.
    pub even_after: Option<u32>,
}

impl Start {
    /// From all that `actor` may know.
    pub fn of(campaign: &Campaign, actor: Actor) -> Self {
        match campaign.truth_for(actor) {
            Some(truth) => Self { ground: TrialGround::from_truth(truth), actor, guesses: None },
            None => Self::from_knowledge(campaign.view(actor)),
        }
    }

    pub fn from_knowledge(view: View) -> Self {
        let mut grounds = Grounds::default();
        let guess = |mine: &Mine| match mine.ore {
            Some(_) => Odds::new(),
            None => Evidence::of(view, mine).odds(view.rules, &mut grounds),
        };
        let guesses = Some(view.mines.iter().map(guess).collect());
        Self { ground: TrialGround::from_knowledge(view), actor: view.owner.into(), guesses }
    }

    pub(super) fn view(&self) -> View<'_> {
        self.ground.view()
    }

    pub(super) fn has_every_owner(&self) -> bool {
        self.guesses.is_none() || !self.view().realm.has_several_owners()
    }

    /// Stops at a scenario's deadline.
    pub fn weeks_within(&self, weeks: u32) -> u32 {
        self.view().weeks_to_deadline().map_or(weeks, |left| weeks.min(left))
    }

    /// A campaign on which to read and check a plan without learning anything from it.
    pub fn rehearsal(&self) -> Campaign {
        self.imagine(0)
    }

    fn imagine(&self, number: u32) -> Campaign {
        let seed = TrialGround::seed(number);
        let view = self.view();
        let dice = &mut Roller::silent(seed);
        let lodes = self.guesses.as_ref().map(|guesses| {
            let mines = view.mines.iter().zip(guesses);
            mines.map(|(mine, odds)| imagine_lode(view.rules, mine, odds, dice)).collect()
        });
        self.ground.trial(seed, lodes)
    }

    pub(super) fn trial(
        &self,
        number: u32,
        course: &Course,
        steward: &mut Steward,
        progress: &Progress,
    ) -> Trial {
        let mut campaign = self.imagine(number);
        let dice = &mut campaign.dice();
        for act in course.plan {
            // A later order can be refused in the trials where an earlier one's gamble went badly.
            campaign.act(self.actor, act, dice).ok();
        }
        let is_behind =
            |campaign: &Campaign| campaign.view(self.actor).ledger.returns() < Money::ZERO;
        let mut even_after = (!is_behind(&campaign)).then_some(0);
        let mut played = 0;
        let mut play_to = |campaign: &mut Campaign, week: u32| {
            while played < week
                && !progress.is_cancelled()
                && steward.play_week(campaign, dice).is_ok()
            {
                played += 1;
                if played <= course.weeks {
                    even_after = even_after.or(Some(played)).filter(|_| !is_behind(campaign));
                }
            }
        };

        let mut path = Vec::with_capacity(course.marks.len());
        for &week in course.marks {
            play_to(&mut campaign, week);
            path.push(campaign.view(self.actor).cash());
        }
        play_to(&mut campaign, course.weeks);
        let view = campaign.view(self.actor);
        let worth = view.net_worth();
        let cash = view.cash();
        let defaulted = outcome(view).is_some_and(|outcome| outcome.ending == Ending::Defaulted);
        let ruined = defaulted || is_hopeless(view);

        // A medal is won at the deadline, however far ahead the rest looks.
        let to_deadline = view.weeks_to_deadline().unwrap_or(0);
        play_to(&mut campaign, course.weeks + to_deadline);
        let medal = outcome(campaign.view(self.actor)).and_then(|outcome| outcome.medal);
        Trial { cash, worth, path, ruined, medal, even_after }
    }
}

fn outcome(view: View) -> Option<Outcome> {
    view.scenario.as_ref()?.outcome
}

/// One way that a mine's secrets could be, given what is known of it.
fn imagine_lode(rules: &Rules, mine: &Mine, odds: &[(Ore, f64)], dice: &mut Roller) -> Lode {
    let buried = draw_ore(mine, odds, dice).map(|ore| {
        let heading = *dice.on(mine.luck.throw(Purpose::Direction), &rules.veins.direction);
        Vein { ore, heading }
    });
    if mine.spent {
        return Lode { life: MinerWeeks::ZERO, buried };
    }
    if let Some(life) = mine.known_life() {
        return Lode { life, buried };
    }
    let least = mine.least_life.max(mine.worked + MinerWeeks(1));
    Lode { life: roll_life(&rules.veins.life, dice, mine.luck, least) - mine.worked, buried }
}

fn draw_ore(mine: &Mine, odds: &[(Ore, f64)], dice: &mut Roller) -> Option<Ore> {
    let (last, _) = odds.last()?;
    let roll = dice.count(mine.luck.throw(Purpose::MineType), Dice::d(10_000));
    let mut point = (f64::from(roll) - 0.5) / 1e4;
    for (ore, chance) in odds {
        point -= chance;
        if point < 0.0 {
            return Some(*ore);
        }
    }
    Some(*last)
}
