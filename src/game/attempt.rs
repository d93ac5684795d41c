//! Play that may have to stop and ask for a real die.
//!
//! A week is played from its start with the faces given so far. If it wants another, that week is
//! thrown away, to be played again with one more face. So cancelling leaves no trace.

use super::{Stop, Stopped, advance};
use crate::dice::{Audience, Roller, Wanted};
use crate::sim::{Act, Actor, Campaign, Rolling};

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
}

impl Attempt {
    /// To be asked for a secret roll is itself a secret, so only the judge is.
    pub fn new(campaign: Campaign, work: Work, actor: Actor) -> Self {
        let asks = match campaign.view().settings.dice {
            Rolling::Auto => None,
            Rolling::Players => Some(Audience::Players),
            Rolling::All => Some(if actor.is_judge() { Audience::Secret } else { Audience::Open }),
        };
        Self { campaign, work, actor, asks, faces: Vec::new() }
    }

    /// `None` leaves the die to the program.
    pub fn supply(&mut self, face: Option<u16>) {
        self.faces.push(face);
    }

    fn dice(&self) -> Roller {
        match self.asks {
            Some(audience) => self.campaign.dice().typed(audience, self.faces.clone()),
            None => self.campaign.dice(),
        }
    }

    /// Plays on until the work stops, or a die is wanted. `go_on` is asked after each week.
    pub fn run(&mut self, mut go_on: impl FnMut() -> bool) -> Result<Stopped, Wanted> {
        loop {
            let (mut trial, mut dice) = (self.campaign.clone(), self.dice());
            let (stopped, left) = match self.work {
                Work::Order(ref act) => (
                    trial
                        .act(self.actor, act, &mut dice)
                        .map_or_else(Stopped::Refused, |()| Stopped::AtTheEnd),
                    0,
                ),
                Work::Weeks(weeks, stop) if self.asks.is_none() => {
                    (advance(&mut trial, &mut dice, weeks, stop, |_| go_on()), 0)
                }
                Work::Weeks(weeks, stop) => {
                    (advance(&mut trial, &mut dice, 1, stop, |_| true), weeks - 1)
                }
            };
            if let Some(wanted) = dice.wanted() {
                return Err(wanted.clone());
            }
            (self.campaign, self.faces) = (trial, Vec::new());
            match &mut self.work {
                Work::Weeks(weeks, _) if left > 0 && stopped == Stopped::AtTheEnd => *weeks = left,
                _ => return Ok(stopped),
            }
            if !go_on() {
                return Ok(Stopped::Interrupted);
            }
        }
    }
}
