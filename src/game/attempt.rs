//! Play that may have to stop and ask for a real die.
//!
//! A week is played from its start with the faces given so far. If it wants another, that week is
//! thrown away, to be played again with one more face. So cancelling leaves no trace.

use super::{Stop, Stopped, advance};
use crate::dice::{Audience, Roller, Wanted};
use crate::sim::{Act, Actor, Campaign, Rolling};
use crate::store::TypedDice;

#[derive(Clone)]
pub enum Work {
    Weeks(u32, Stop),
    Order(Act),
}

#[derive(Clone)]
pub struct Attempt {
    /// With every finished week played.
    pub campaign: Campaign,
    pub work: Work,
    pub actor: Actor,
    asks: Option<Audience>,
    faces: Vec<Option<u16>>,
    /// The faces of the play that is finished.
    used: Vec<Option<u16>>,
}

impl Attempt {
    /// To be asked for a secret roll is itself a secret, so only the judge is.
    pub fn new(campaign: Campaign, work: Work, actor: Actor) -> Self {
        let asks = match campaign.realm().settings.dice {
            Rolling::Auto => None,
            Rolling::Players => Some(Audience::Players),
            Rolling::All => Some(if actor.is_judge() { Audience::Secret } else { Audience::Open }),
        };
        Self { campaign, work, actor, asks, faces: Vec::new(), used: Vec::new() }
    }

    /// `None` leaves the die to the program.
    pub fn supply(&mut self, face: Option<u16>) {
        self.faces.push(face);
    }

    /// For the history.
    pub fn typed_dice(&self) -> Option<TypedDice> {
        TypedDice::of(self.asks?, self.used.clone())
    }

    fn dice(&self) -> Roller {
        match self.asks {
            Some(audience) => self.campaign.real_dice(self.actor, audience, self.faces.clone()),
            None => self.campaign.dice(),
        }
    }

    /// Plays on until the work stops, or a die is wanted. `go_on` is asked after each week.
    pub fn run(&mut self, mut go_on: impl FnMut() -> bool) -> Result<Stopped, Wanted> {
        let actor = self.actor;
        match self.work.clone() {
            Work::Order(act) => self.play(|campaign, dice| match campaign.act(actor, &act, dice) {
                Ok(()) => Stopped::AtTheEnd,
                Err(refusal) => Stopped::Refused(refusal),
            }),
            Work::Weeks(weeks, stop) if self.asks.is_none() => {
                // No die will be wanted, so there is nothing to throw away.
                let dice = &mut self.dice();
                Ok(advance(&mut self.campaign, dice, weeks, stop, actor, |_| go_on()))
            }
            // A week that is played alone cannot tell how long its business has waited.
            Work::Weeks(weeks, Stop::ForChoice) => {
                self.run_week_by_week(weeks, Stop::ForNews, go_on)
            }
            Work::Weeks(weeks, stop) => self.run_week_by_week(weeks, stop, go_on),
        }
    }

    fn run_week_by_week(
        &mut self,
        weeks: u32,
        stop: Stop,
        mut go_on: impl FnMut() -> bool,
    ) -> Result<Stopped, Wanted> {
        let actor = self.actor;
        for left in (0..weeks).rev() {
            let stopped =
                self.play(|campaign, dice| advance(campaign, dice, 1, stop, actor, |_| true))?;
            if stopped != Stopped::AtTheEnd || left == 0 {
                return Ok(stopped);
            }
            self.work = Work::Weeks(left, stop);
            if !go_on() {
                return Ok(Stopped::Interrupted);
            }
        }
        Ok(Stopped::AtTheEnd)
    }

    /// Plays on a copy, and keeps it unless it wanted a die.
    fn play(
        &mut self,
        play: impl FnOnce(&mut Campaign, &mut Roller) -> Stopped,
    ) -> Result<Stopped, Wanted> {
        let mut copy = self.campaign.clone();
        let mut dice = self.dice();
        let stopped = play(&mut copy, &mut dice);
        if let Some(wanted) = dice.wanted() {
            return Err(wanted.clone());
        }
        self.campaign = copy;
        self.used.append(&mut self.faces);
        Ok(stopped)
    }
}
