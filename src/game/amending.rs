//! Amending the past: an old step's orders are replaced, and all since is played again.
//!
//! Dice are keyed, so whatever the change does not touch comes out as it did. The result is one new
//! step, and the steps before it stay as they were, to be undone to.

use super::replay::Replay;
use super::{Error, Session};
use crate::sim::{Actor, Campaign, Judge, OwnerId};
use crate::store::{Amendment, Cause, HistoryRefusal, Step};
use crate::units::{Money, Text, Week};

/// What the judge asks for.
#[derive(Clone)]
pub struct Amend {
    /// As `history` counts.
    pub back: usize,
    /// With none, the step's orders are dropped.
    pub orders: Vec<String>,
    /// They go ahead of the step, which stands.
    pub ahead: bool,
    /// Whose orders they are, if not those of whoever took the step.
    pub owner: Option<OwnerId>,
}

/// The campaign as it would be. Nothing has changed until it is kept.
pub struct Amended {
    pub campaign: Campaign,
    /// When the step was taken.
    pub week: Week,
    pub amendment: Amendment,
    judge: Judge,
}

#[derive(Debug, thiserror::Error)]
pub enum BadAmendment {
    #[error(
        "that step ({0}) has no orders to replace; orders can be put in before it, with --before"
    )]
    NoOrders(String),
    #[error("that step is an amendment; undo it, or amend again the step that it changed")]
    OfAnAmendment,
    #[error("a post holds each owner's orders; say whose to replace with --as")]
    WhosePost,
    #[error("the new orders do not fit. {0}")]
    Misfit(Box<Error>),
    #[error("step {back} ({week}) would no longer fit. {why}. Amend or drop that step first")]
    NoLongerFits { back: usize, week: Week, why: Box<Error> },
    #[error("step {back} ({label}) is not recorded fully enough to be played again")]
    Unrecorded { back: usize, label: String },
    #[error(
        "the steps since then do not lead to the present when they are played again, as after a \
         return to a checkpoint from before an amendment, or under another version of Adit"
    )]
    Unfaithful,
}

impl Amend {
    pub fn try_on(self, session: &Session, judge: Judge) -> Result<Amended, Error> {
        let history = session.history();
        let script = history.script(self.back)?;
        let place = history.present().checked_sub(self.back).ok_or(HistoryRefusal::TooFar)?;
        let step = &history.steps()[place];
        let week = history.steps()[place - 1].week;
        self.check(step, week)?;

        let mut amendments: Vec<&Amendment> = script.amendments().collect();
        let replay = Replay { session, script: &script, judge };
        // What differs must be the amendment's doing alone.
        match replay.play(&amendments) {
            Ok(same) if landmarks(&same) == landmarks(session.campaign()) => {}
            Ok(_)
            | Err(Error::Amendment(BadAmendment::NoLongerFits { .. } | BadAmendment::Misfit(_))) => {
                return Err(BadAmendment::Unfaithful.into());
            }
            Err(other) => return Err(other),
        }

        let Self { orders, ahead, owner, .. } = self;
        let was = Text::made(step.turn.cause.label(Step::BRIEF));
        let amendment = Amendment { turn: step.turn.number, was, orders, ahead, owner };
        amendments.push(&amendment);
        let mut campaign = replay.play(&amendments)?;
        campaign.mark_amended(judge);
        Ok(Amended { campaign, week, amendment, judge })
    }

    fn check(&self, step: &Step, week_before: Week) -> Result<(), BadAmendment> {
        let label = || step.turn.cause.label(Step::BRIEF);
        match step.turn.cause {
            _ if step.turn.number == 0 => {
                Err(BadAmendment::Unrecorded { back: self.back, label: label() })
            }
            Cause::Amended(_) => Err(BadAmendment::OfAnAmendment),
            _ if self.ahead => Ok(()),
            Cause::Orders { .. } | Cause::Imported { .. } => Ok(()),
            Cause::Post { .. } => self.owner.map(drop).ok_or(BadAmendment::WhosePost),
            Cause::Labelled(_) if step.week == week_before => Ok(()),
            Cause::Began
            | Cause::Opened
            | Cause::EditedByHand
            | Cause::Unrecorded
            | Cause::Advance { .. }
            | Cause::Previewed
            | Cause::Return(_)
            | Cause::Retraced { .. }
            | Cause::Labelled(_) => Err(BadAmendment::NoOrders(label())),
        }
    }
}

/// Enough of a campaign to tell that play has taken the same course.
fn landmarks(campaign: &Campaign) -> (Week, Vec<(Money, Money, usize)>) {
    let views = campaign.turn_order().map(|owner| campaign.view(owner));
    let owners = views.map(|view| (view.cash(), view.net_worth(), view.mines.len()));
    (campaign.realm().week, owners.collect())
}

impl Amended {
    pub fn keep(self, session: &mut Session) {
        let judge = Actor::Judge(self.judge, None);
        session.commit(self.campaign, Cause::Amended(self.amendment), judge);
    }
}
