//! Keeps the Forecast screen's figures up to date, and holds the plan that is being tried.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::failure::Failure;
use super::job::{Died, Job};
use crate::advice::{self, Forecast, Start};
use crate::game::language;
use crate::sim::{Act, Actor, Campaign};
use crate::tui::message::Message;
use crate::tui::scene::{Figures, Outlook, Planned};

const TRIALS: u32 = if cfg!(test) { 64 } else { 2_000 };

pub struct Forecaster {
    /// What the figures and the plan are of, and for whom.
    campaign: Arc<Campaign>,
    actor: Actor,
    /// A year, if not chosen.
    weeks: Option<u32>,
    plan: Vec<Planned>,
    rehearsal: Option<Campaign>,
    /// Carrying on as now. A change of plan leaves this one as it is.
    usual: Run,
    tried: Run,
}

enum Run {
    Due,
    Running(Job<Option<Forecast>>),
    Done(Box<Forecast>),
    Lost,
}

impl Run {
    fn collect(&mut self) -> Result<(), Failure> {
        let Self::Running(job) = self else { return Ok(()) };
        match job.outcome() {
            None => {}
            Some(Ok(Some(forecast))) => *self = Self::Done(Box::new(forecast)),
            Some(Ok(None)) => *self = Self::Due,
            Some(Err(Died)) => {
                *self = Self::Lost;
                return Err(Failure::ForecastDied);
            }
        }
        Ok(())
    }

    fn trials_done(&self) -> u64 {
        match self {
            Self::Due | Self::Lost => 0,
            Self::Running(job) => job.done(),
            Self::Done(_) => TRIALS.into(),
        }
    }
}

impl Forecaster {
    pub fn new(campaign: &Arc<Campaign>, actor: Actor) -> Self {
        Self {
            campaign: Arc::clone(campaign),
            actor,
            weeks: None,
            plan: Vec::new(),
            rehearsal: None,
            usual: Run::Due,
            tried: Run::Due,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.usual, Run::Running(_)) || matches!(self.tried, Run::Running(_))
    }

    pub fn outlook(&self) -> Outlook<'_> {
        let rehearsal = self.rehearsal.as_ref().map(|rehearsal| rehearsal.view(self.actor));
        Outlook { plan: &self.plan, rehearsal, figures: self.figures() }
    }

    fn figures(&self) -> Figures<'_> {
        match (&self.usual, &self.tried) {
            (Run::Done(usual), _) if self.plan.is_empty() => Figures::Ready { usual, tried: None },
            (Run::Done(usual), Run::Done(tried)) => Figures::Ready { usual, tried: Some(tried) },
            (Run::Lost, _) | (_, Run::Lost) => Figures::Lost,
            (usual, tried) => {
                let runs = if self.plan.is_empty() { 1 } else { 2 };
                let trials_done = usual.trials_done() + tried.trials_done();
                Figures::Coming { trials_done, trials: u64::from(TRIALS) * runs }
            }
        }
    }

    /// The order is carried out after the plan's earlier ones, so it may rely on them.
    pub fn try_order(&mut self, act: Act) -> Result<(), Failure> {
        let mut rehearsal = match &self.rehearsal {
            Some(rehearsal) => rehearsal.clone(),
            None => Start::of(&self.campaign, self.actor).rehearsal(),
        };
        let words = language::spell(rehearsal.view(self.actor), &act);
        let mut dice = rehearsal.dice();
        rehearsal.act(self.actor, &act, &mut dice)?;
        self.rehearsal = Some(rehearsal);
        self.plan.push(Planned { act, words });
        self.tried = Run::Due;
        Ok(())
    }

    pub fn clear_plan(&mut self) {
        self.plan.clear();
        self.rehearsal = None;
        self.tried = Run::Due;
    }

    pub fn look_ahead(&mut self, weeks: u32) {
        self.weeks = Some(weeks);
        self.forget_figures();
    }

    fn forget_figures(&mut self) {
        self.usual = Run::Due;
        self.tried = Run::Due;
    }

    /// Drops whatever was worked out for another state of the campaign, or for another actor.
    pub fn follow(&mut self, campaign: &Arc<Campaign>, actor: Actor) {
        if !Arc::ptr_eq(&self.campaign, campaign) {
            self.campaign = Arc::clone(campaign);
            self.clear_plan();
            self.forget_figures();
        }
        if self.actor != actor {
            self.actor = actor;
            self.forget_figures();
        }
    }

    /// Leaving the screen cancels a run, and the plan that it was for.
    pub fn leave(&mut self) {
        if !self.is_running() {
            return;
        }
        self.clear_plan();
        if matches!(self.usual, Run::Running(_)) {
            self.usual = Run::Due;
        }
    }

    /// Takes in the runs that have ended, and starts those that are due.
    pub fn work(&mut self, dashboard: &Sender<Message>) -> Result<(), Failure> {
        self.usual.collect()?;
        self.tried.collect()?;
        if matches!(self.usual, Run::Due) {
            self.usual = self.start(Vec::new(), dashboard);
        }
        if matches!(self.tried, Run::Due) && !self.plan.is_empty() {
            let plan = self.plan.iter().map(|order| order.act.clone()).collect();
            self.tried = self.start(plan, dashboard);
        }
        Ok(())
    }

    fn start(&self, plan: Vec<Act>, dashboard: &Sender<Message>) -> Run {
        let campaign = Arc::clone(&self.campaign);
        let actor = self.actor;
        let weeks = self.weeks.unwrap_or(campaign.rules().calendar.weeks_a_year());
        Run::Running(Job::start(dashboard, move |progress| {
            advice::forecast(&Start::of(&campaign, actor), weeks, TRIALS, &plan, progress)
        }))
    }
}
