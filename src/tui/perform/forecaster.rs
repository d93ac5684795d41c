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

/// The trials of each run in turn. A rough answer comes at once, and later runs sharpen it.
const STAGES: [u32; 3] = if cfg!(test) { [8, 16, 64] } else { [64, 400, 2_000] };

pub struct Forecaster {
    /// What the figures and the plan are of, and for whom.
    campaign: Arc<Campaign>,
    actor: Actor,
    /// A year, if not chosen.
    weeks: Option<u32>,
    plan: Vec<Planned>,
    rehearsal: Option<Campaign>,
    /// Carrying on as now, at each stage. A change of plan leaves these as they are.
    usual: [Run; STAGES.len()],
    tried: [Run; STAGES.len()],
}

#[derive(Default)]
enum Run {
    #[default]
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
            Self::Done(forecast) => forecast.trials.into(),
        }
    }

    fn done(&self) -> Option<&Forecast> {
        match self {
            Self::Done(forecast) => Some(forecast),
            Self::Due | Self::Running(_) | Self::Lost => None,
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
            usual: Default::default(),
            tried: Default::default(),
        }
    }

    pub fn is_running(&self) -> bool {
        self.usual.iter().chain(&self.tried).any(|run| matches!(run, Run::Running(_)))
    }

    pub fn outlook(&self) -> Outlook<'_> {
        let rehearsal = self.rehearsal.as_ref().map(|rehearsal| rehearsal.view(self.actor));
        Outlook { plan: &self.plan, rehearsal, figures: self.figures() }
    }

    fn figures(&self) -> Figures<'_> {
        let ready = |stage: usize| {
            let tried = if self.plan.is_empty() { None } else { Some(self.tried[stage].done()?) };
            let is_rough = stage + 1 < STAGES.len();
            Some(Figures::Ready { usual: self.usual[stage].done()?, tried, is_rough })
        };
        if self.usual.iter().chain(&self.tried).any(|run| matches!(run, Run::Lost)) {
            return Figures::Lost;
        }
        (0..STAGES.len()).rev().find_map(ready).unwrap_or_else(|| {
            let runs = if self.plan.is_empty() { 1 } else { 2 };
            let trials_done = self.usual[0].trials_done() + self.tried[0].trials_done();
            Figures::Coming { trials_done, trials: u64::from(STAGES[0]) * runs }
        })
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
        self.tried = Default::default();
        Ok(())
    }

    pub fn clear_plan(&mut self) {
        self.plan.clear();
        self.rehearsal = None;
        self.tried = Default::default();
    }

    pub fn look_ahead(&mut self, weeks: u32) {
        self.weeks = Some(weeks);
        self.forget_figures();
    }

    fn forget_figures(&mut self) {
        self.usual = Default::default();
        self.tried = Default::default();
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
        for run in self.usual.iter_mut().filter(|run| matches!(run, Run::Running(_))) {
            *run = Run::Due;
        }
    }

    /// Takes in the runs that have ended, and starts those that are due.
    pub fn work(&mut self, dashboard: &Sender<Message>) -> Result<(), Failure> {
        for (stage, trials) in STAGES.into_iter().enumerate() {
            self.usual[stage].collect()?;
            self.tried[stage].collect()?;
            if matches!(self.usual[stage], Run::Due) {
                self.usual[stage] = self.start(Vec::new(), trials, dashboard);
            }
            if matches!(self.tried[stage], Run::Due) && !self.plan.is_empty() {
                let plan = self.plan.iter().map(|order| order.act.clone()).collect();
                self.tried[stage] = self.start(plan, trials, dashboard);
            }
            let has_tried = self.plan.is_empty() || self.tried[stage].done().is_some();
            if self.usual[stage].done().is_none() || !has_tried {
                break;
            }
        }
        Ok(())
    }

    fn start(&self, plan: Vec<Act>, trials: u32, dashboard: &Sender<Message>) -> Run {
        let campaign = Arc::clone(&self.campaign);
        let actor = self.actor;
        let weeks = self.weeks.unwrap_or(campaign.rules().calendar.weeks_a_year());
        Run::Running(Job::start(dashboard, move |progress| {
            advice::forecast(&Start::of(&campaign, actor), weeks, trials, &plan, progress)
        }))
    }
}
