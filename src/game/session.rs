//! An open campaign: locked, saved after every change, and able to go back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Error;
use super::saver::{Saver, Watcher};
use crate::sim::Actor;
use crate::sim::Campaign;
use crate::store::{self, Checkpoint, History, Step, Vault};
use crate::units::{Name, Text};

const MOST_CHECKPOINTS: usize = 50;

/// Why the history cannot do what was asked.
#[derive(Debug, thiserror::Error)]
pub enum HistoryRefusal {
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the history does not go that far")]
    TooFar,
    #[error("a judge's step is undone or redone only with --judge, or in the judge's view")]
    JudgesStep,
    #[error("only the judge can undo a judge's step")]
    JudgedSince,
    #[error("that earlier save is no longer kept")]
    NotKept,
    #[error("the limit for checkpoints is {MOST_CHECKPOINTS}; use a name again")]
    TooManyCheckpoints,
    #[error("there is no checkpoint '{typed}'")]
    NoSuchCheckpoint { typed: String },
}

pub struct Session {
    path: PathBuf,
    campaign: Arc<Campaign>,
    history: History,
    /// The states seen since opening, by snapshot number. Earlier ones are read from disk.
    seen: BTreeMap<u64, Arc<Campaign>>,
    saver: Saver,
}

impl Session {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (vault, campaign, history) =
            Vault::open(path).map_err(|error| super::with_backup(path, error))?;
        Ok(Self::over(path, vault, campaign, history))
    }

    pub fn create(path: &Path, campaign: Campaign, overwrite: bool) -> Result<Self, Error> {
        let (mut vault, mut history) = (Vault::create(path, overwrite)?, History::default());
        history.push(campaign.view().week, Text::made("began"), Actor::Owner);
        vault.write(&campaign, &history)?;
        Ok(Self::over(path, vault, campaign, history))
    }

    fn over(path: &Path, vault: Vault, campaign: Campaign, history: History) -> Self {
        let campaign = Arc::new(campaign);
        let seen = BTreeMap::from([(history.snapshot(), Arc::clone(&campaign))]);
        Self { path: path.to_owned(), campaign, history, seen, saver: Saver::start(vault) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// For a session that will save many times, without waiting.
    pub fn watch_saves(&self, watcher: Watcher) {
        self.saver.watch(watcher);
        self.saver.prepare(Arc::clone(&self.campaign));
    }

    /// Saves over a change that something else has made to the file.
    pub fn overrule(&self) {
        self.saver.overrule();
    }

    pub fn flush(&self) -> Result<(), store::Error> {
        self.saver.flush()
    }

    /// Makes `campaign` the present, as one step to undo.
    pub fn commit(&mut self, campaign: Campaign, label: impl std::fmt::Display, actor: Actor) {
        let has_ended = |campaign: &Campaign| campaign.view().running_scenario().is_none();
        if has_ended(&campaign) && !has_ended(&self.campaign) {
            // The result is in the campaign too, so the list of best results can afford to miss it.
            store::keep_result(&campaign).ok();
        }
        let label: String = crate::units::printable(&label.to_string())
            .replace('\n', " ")
            .chars()
            .take(120)
            .collect();
        self.history.push(campaign.view().week, Text::made(label), actor);
        self.settle(Arc::new(campaign));
    }

    fn settle(&mut self, campaign: Arc<Campaign>) {
        self.seen.insert(self.history.snapshot(), Arc::clone(&campaign));
        self.seen
            .retain(|number, _| self.history.steps.iter().any(|step| step.snapshot == *number));
        self.saver.save(Arc::clone(&campaign), self.history.clone());
        self.campaign = campaign;
    }

    /// Returns the step undone.
    pub fn undo(&mut self, actor: Actor) -> Result<Step, Error> {
        let undone = self.history.steps[self.history.present].clone();
        let place = self.history.present.checked_sub(1).ok_or(HistoryRefusal::NothingToUndo)?;
        self.go_to(place, actor).map(|()| undone)
    }

    pub fn redo(&mut self, actor: Actor) -> Result<Step, Error> {
        let place = self.history.present + 1;
        let redone = self.history.steps.get(place).ok_or(HistoryRefusal::NothingToRedo)?.clone();
        self.go_to(place, actor).map(|()| redone)
    }

    /// Undoes or redoes every step between the present and `place` in the history.
    pub fn go_to(&mut self, place: usize, actor: Actor) -> Result<(), Error> {
        let (from, to) = (place.min(self.history.present), place.max(self.history.present));
        let crossed = self.history.steps.get(from + 1..=to).ok_or(HistoryRefusal::TooFar)?;
        if !actor.is_judge() && crossed.iter().any(|step| step.judge) {
            return Err(HistoryRefusal::JudgesStep.into());
        }
        let mut campaign = self.recall(self.history.steps[place].snapshot)?;
        self.history.present = place;
        if self.mark_foreknowledge(&mut campaign) {
            self.history.steps[place].snapshot = self.history.next_number();
        }
        self.settle(campaign);
        Ok(())
    }

    fn recall(&self, snapshot: u64) -> Result<Arc<Campaign>, Error> {
        match self.seen.get(&snapshot) {
            Some(campaign) => Ok(Arc::clone(campaign)),
            None => match History::read_snapshot(&self.path, snapshot) {
                Err(error) if error.is_missing() => Err(HistoryRefusal::NotKept.into()),
                read => Ok(Arc::new(read?)),
            },
        }
    }

    /// Going back past a revealed secret marks a scenario's result. Returns whether it newly does.
    fn mark_foreknowledge(&self, earlier: &mut Arc<Campaign>) -> bool {
        let now = self.campaign.view().domain;
        let mut undone = now.entries_after(earlier.view().journal.entries.len());
        let knows = now.scenario.as_ref().is_some_and(|it| it.marked)
            || undone.any(|entry| entry.event.meaning().reveals);
        let newly =
            knows && earlier.view().running_scenario().is_some_and(|scenario| !scenario.marked);
        if newly {
            Arc::make_mut(earlier).mark_scenario();
        }
        newly
    }

    /// A checkpoint of the same name is replaced.
    pub fn checkpoint(&mut self, name: Name, actor: Actor) -> Result<(), Error> {
        self.flush()?;
        let (judge, snapshot) = (actor.is_judge(), self.history.snapshot());
        let checkpoints = &mut self.history.checkpoints;
        checkpoints.retain(|it| !(it.name.is(&name) && (judge || !it.judge)));
        if checkpoints.len() >= MOST_CHECKPOINTS {
            return Err(HistoryRefusal::TooManyCheckpoints.into());
        }
        checkpoints.push(Checkpoint { name, snapshot, week: self.campaign.view().week, judge });
        self.settle(Arc::clone(&self.campaign));
        Ok(self.flush()?)
    }

    /// Returning to a checkpoint is itself a step, so it can be undone.
    pub fn return_to(&mut self, name: &str, actor: Actor) -> Result<(), Error> {
        let checkpoint = self
            .history
            .checkpoints_for(actor)
            .find(|it| it.name.is(name))
            .ok_or(HistoryRefusal::NoSuchCheckpoint { typed: name.to_owned() })?;
        if !actor.is_judge() && checkpoint.snapshot < self.history.last_judged {
            return Err(HistoryRefusal::JudgedSince.into());
        }
        let (label, mut campaign) =
            (format!("back to {}", checkpoint.name), self.recall(checkpoint.snapshot)?);
        self.mark_foreknowledge(&mut campaign);
        self.history.push(campaign.view().week, Text::made(label), actor);
        self.settle(campaign);
        Ok(())
    }
}
