//! An open campaign in the dashboard.

use std::sync::mpsc::Sender;

use super::failure::Failure;
use super::forecaster::Forecaster;
use super::job::Job;
use super::next_week::NextWeek;
use super::replay::Replay;
use super::search::Search;
use crate::dice::Wanted;
use crate::game::{Attempt, Session, Stopped};
use crate::sim::{Actor, OwnerId, View};
use crate::tui::keymap::Keymap;
use crate::tui::message::Message;
use crate::tui::offer::Telling;
use crate::tui::scene::{Focus, Past, Scene, Secrets, Table};
use crate::tui::tab::Tab;

pub struct Play {
    pub session: Session,
    pub actor: Actor,
    /// The owner whose domain the focus and the dialogs are of.
    seat: Option<OwnerId>,
    pub focus: Focus,
    pub forecaster: Forecaster,
    search: Option<Search>,
    /// The passage that a prompt for a die has stopped.
    pub awaiting_die: Option<Passage>,
    /// A long passage, being played in the background.
    pub running: Option<Job<Arrival>>,
    next_week: Option<NextWeek>,
    pub replay: Option<Replay>,
    /// Why the latest play is not on disk.
    pub unsaved: Option<String>,
    /// What has been typed at the order line, oldest first.
    pub typed: Vec<String>,
}

/// An order or some weeks, being played on a copy of the campaign.
pub struct Passage {
    pub attempt: Attempt,
    /// An order's words, for the history.
    pub words: Option<String>,
    pub telling: Telling,
}

/// A passage that has ended, or that wants a die.
pub struct Arrival {
    pub passage: Passage,
    pub result: Result<Stopped, Wanted>,
}

impl Play {
    pub fn new(session: Session, actor: Actor) -> Self {
        let mut focus = Focus::default();
        focus.rank_mines(session.campaign().view(actor));
        Self {
            forecaster: Forecaster::new(session.campaign(), actor),
            seat: actor.seat(session.campaign().realm()),
            session,
            actor,
            focus,
            search: None,
            awaiting_die: None,
            running: None,
            next_week: None,
            replay: None,
            unsaved: None,
            typed: Vec::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        self.session.campaign().view(self.actor)
    }

    pub fn scene<'a>(&'a self, keymap: &'a Keymap) -> Scene<'a> {
        Scene {
            view: self.view(),
            actor: self.actor,
            secrets: self.session.campaign().truth_for(self.actor).map(Secrets::new),
            table: Table::new(self.session.campaign(), self.giver()),
            past: Past::new(self.session.history(), self.actor),
            focus: &self.focus,
            outlook: self.forecaster.outlook(),
            found: self.search.as_ref().map(|search| search.found.as_slice()),
            typed: &self.typed,
            motion: self.replay.as_ref().map(|replay| replay.motion(self.actor)),
            keymap,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || self.forecaster.is_running()
    }

    /// One thread at a time, so that a run of orders does not pile them up.
    pub fn look_ahead(&mut self) {
        let campaign = self.session.campaign();
        let is_stale = |week: &NextWeek| !week.follows(campaign, self.giver()) && week.is_ready();
        if self.next_week.as_ref().is_none_or(is_stale) {
            self.next_week = NextWeek::start(campaign, self.giver());
        }
    }

    /// The coming week, if it has been played from this very state.
    pub fn take_next_week(&mut self) -> Option<(Attempt, Stopped)> {
        let giver = self.giver();
        self.next_week.take_if(|week| week.follows(self.session.campaign(), giver))?.played()
    }

    /// The actor, less the name of an owner who has gone.
    pub fn giver(&self) -> Actor {
        if self.view().seat().is_some() { self.actor } else { self.actor.seated(None) }
    }

    pub fn has_moved(&self) -> bool {
        self.seat != self.view().seat()
    }

    /// Keeps only the campaign and the actor. A run in the background is dropped.
    pub fn start_afresh(&mut self) {
        let Self {
            session,
            actor,
            seat,
            focus,
            forecaster,
            search,
            awaiting_die,
            running,
            next_week,
            replay,
            unsaved: _,
            typed,
        } = self;
        *seat = actor.seat(session.campaign().realm());
        *focus = Focus::default();
        focus.rank_mines(session.campaign().view(*actor));
        *forecaster = Forecaster::new(session.campaign(), *actor);
        *search = None;
        *awaiting_die = None;
        *running = None;
        *next_week = None;
        *replay = None;
        typed.clear();
    }

    pub fn dismiss_judge(&mut self) {
        self.actor = self.actor.without_secrets();
        self.search = None;
        self.typed.clear();
        self.focus.forget_searches();
        self.forecaster.clear_plan();
    }

    /// Brings the screen in front up to date with the campaign.
    pub fn keep_up(&mut self, dashboard: &Sender<Message>) -> Result<(), Failure> {
        self.focus.rank_mines(self.session.campaign().view(self.actor));
        if self.focus.tab == Tab::Journal {
            self.search_journal();
        }
        self.forecaster.follow(self.session.campaign(), self.actor);
        if self.focus.tab == Tab::Forecast {
            return self.forecaster.work(dashboard);
        }
        self.forecaster.leave();
        Ok(())
    }

    fn search_journal(&mut self) {
        let Some(filter) = self.focus.filter(Tab::Journal) else {
            self.search = None;
            return;
        };
        let campaign = self.session.campaign();
        let is_fresh = |search: &Search| search.answers(campaign, self.actor, filter);
        if !self.search.as_ref().is_some_and(is_fresh) {
            self.search = Some(Search::run(campaign, self.actor, filter));
        }
    }
}
