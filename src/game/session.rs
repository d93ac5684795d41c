//! An open campaign: locked, saved after every change, and able to go back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Error;
use super::saver::{Saver, Watcher};
use crate::sim::{Actor, Campaign, OwnerId, Refusal};
use crate::store::{self, Cause, History, HistoryRefusal, Notice, Told, Turn, Vault};
use crate::units::Name;

pub struct Session {
    path: PathBuf,
    campaign: Arc<Campaign>,
    history: History,
    /// The states seen since opening, by snapshot number. Earlier ones are read from disk.
    seen: BTreeMap<u64, Arc<Campaign>>,
    saver: Saver,
    /// Going back has marked a scenario's result, and nobody has been told.
    has_marked: bool,
}

impl Session {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (vault, campaign, history) =
            Vault::open(path).map_err(|error| super::with_backup(path, error))?;
        Ok(Self::over(path, vault, campaign, history))
    }

    pub fn create(path: &Path, campaign: Campaign, overwrite: bool) -> Result<Self, Error> {
        let (vault, history) = Vault::create(path, &campaign, overwrite)?;
        Ok(Self::over(path, vault, campaign, history))
    }

    fn over(path: &Path, vault: Vault, campaign: Campaign, history: History) -> Self {
        let campaign = Arc::new(campaign);
        let seen = BTreeMap::from([(history.now().snapshot, Arc::clone(&campaign))]);
        Self {
            path: path.to_owned(),
            campaign,
            history,
            seen,
            saver: Saver::start(vault),
            has_marked: false,
        }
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

    /// What has come up since this was last asked. Each kind is told once.
    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.saver.notices()
    }

    /// Makes `campaign` the present, as one step to undo.
    pub fn commit(&mut self, campaign: Campaign, cause: Cause, actor: Actor) {
        let has_ended = |campaign: &Campaign| !campaign.has_running_scenario();
        if has_ended(&campaign) && !has_ended(&self.campaign) {
            // The result is in the campaign too, so the list of best results can afford to miss it.
            store::keep_result(&campaign).ok();
        }
        let campaign = Arc::new(campaign);
        let turn = self.history.turn(actor, cause, &self.campaign, &campaign);
        self.history.push(campaign.realm(), turn);
        self.settle(campaign);
    }

    /// A scenario whose future has been seen is not won on its own terms.
    pub fn note_preview(&mut self, actor: Actor) {
        if self.campaign.has_clean_run() {
            let mut marked = Campaign::clone(&self.campaign);
            marked.mark_scenario();
            self.commit(marked, Cause::Previewed, actor);
        }
    }

    fn settle(&mut self, campaign: Arc<Campaign>) {
        self.seen.insert(self.history.now().snapshot, Arc::clone(&campaign));
        let steps = self.history.steps();
        self.seen.retain(|number, _| steps.iter().any(|step| step.snapshot == *number));
        self.saver.save(Arc::clone(&campaign), self.history.clone());
        self.campaign = campaign;
    }

    /// A player who is none of the owners has no steps to go back over.
    fn check_seat(&self, actor: Actor) -> Result<(), Refusal> {
        let realm = self.campaign.realm();
        if actor.is_judge() || actor.seat(realm).is_some() {
            Ok(())
        } else if actor.owner().is_some() {
            Err(Refusal::OwnerGone)
        } else {
            Err(Refusal::which_owner(realm))
        }
    }

    /// Returns the step undone.
    pub fn undo(&mut self, actor: Actor) -> Result<Told, Error> {
        let undone = self.history.step_back(0, actor)?;
        match self.rewind(1, actor) {
            Err(Error::History(HistoryRefusal::TooFar)) => {
                Err(HistoryRefusal::NothingToUndo.into())
            }
            rewound => rewound.map(|()| undone.told),
        }
    }

    /// Returns the step redone.
    pub fn redo(&mut self, actor: Actor) -> Result<Told, Error> {
        self.check_seat(actor)?;
        let redone = self.history.step_forward(actor)?;
        self.go_to(redone.place, actor)?;
        Ok(redone.told)
    }

    /// Undoes this many of the steps that the actor can see.
    pub fn rewind(&mut self, steps: usize, actor: Actor) -> Result<(), Error> {
        self.check_seat(actor)?;
        self.go_to(self.history.step_back(steps, actor)?.place, actor)
    }

    /// Undoes or redoes every step between the present and `place` in the actor's history.
    pub fn go_to(&mut self, place: usize, actor: Actor) -> Result<(), Error> {
        self.check_seat(actor)?;
        if let Some(owner) = self.history.one_of_several(actor) {
            return self.retrace(place, owner);
        }
        let mut campaign = self.recall(self.history.step_at(place, actor)?.snapshot)?;
        self.history.go_to(place);
        if self.mark_foreknowledge(&mut campaign) {
            self.history.renumber_present();
        }
        self.settle(campaign);
        Ok(())
    }

    fn retrace(&mut self, place: usize, owner: OwnerId) -> Result<(), Error> {
        let trail = self.history.trail(owner);
        if place == trail.present() {
            return Ok(());
        }
        let way = trail.way_to(place).ok_or(HistoryRefusal::TooFar)?;
        self.put_back(owner, way.snapshot, way.cause)
    }

    /// Takes one owner's part from a snapshot, and leaves all that the others have done.
    fn put_back(&mut self, owner: OwnerId, snapshot: u64, cause: Cause) -> Result<(), Error> {
        let then = self.recall(snapshot)?;
        let campaign = self.campaign.with_part_from(&then, owner);
        let mut campaign = Arc::new(campaign.ok_or(HistoryRefusal::NotYoursAlone)?);
        self.mark_foreknowledge(&mut campaign);
        let turn = self.history.turn(owner.into(), cause, &self.campaign, &campaign);
        self.history.push(campaign.realm(), Turn { recalled: Some(snapshot), ..turn });
        self.settle(campaign);
        Ok(())
    }

    pub(super) fn recall(&self, snapshot: u64) -> Result<Arc<Campaign>, Error> {
        match self.seen.get(&snapshot) {
            Some(campaign) => Ok(Arc::clone(campaign)),
            None => match History::read_snapshot(&self.path, snapshot) {
                Err(error) if error.is_missing() => Err(HistoryRefusal::NotKept.into()),
                read => Ok(Arc::new(read?)),
            },
        }
    }

    /// Going back past a revealed secret marks a scenario's result. Returns whether it newly does.
    fn mark_foreknowledge(&mut self, earlier: &mut Arc<Campaign>) -> bool {
        let Some(marked) = earlier.remembering(&self.campaign) else { return false };
        self.has_marked |= marked.is_marked() && !self.campaign.is_marked();
        *earlier = Arc::new(marked);
        true
    }

    /// If going back has marked a scenario's result. It is given once.
    pub fn warning_of_mark(&mut self) -> Option<&'static str> {
        let warning = "You had seen what came of it, so your result will be marked";
        std::mem::take(&mut self.has_marked).then_some(warning)
    }

    /// It is on disk when this returns, or else there is no such checkpoint.
    pub fn checkpoint(&mut self, name: Name, actor: Actor) -> Result<(), Error> {
        self.check_seat(actor)?;
        let mut history = self.history.clone();
        history.add_checkpoint(name, actor, self.campaign.realm())?;
        self.saver.record(history.clone())?;
        self.history = history;
        Ok(())
    }

    pub fn return_to(&mut self, name: &str, actor: Actor) -> Result<(), Error> {
        self.check_seat(actor)?;
        let checkpoint = self.history.way_back(name, actor)?;
        let cause = Cause::Return(checkpoint.name.clone());
        if let Some(owner) = self.history.one_of_several(actor) {
            return self.put_back(owner, checkpoint.snapshot, cause);
        }
        let mut campaign = self.recall(checkpoint.snapshot)?;
        self.mark_foreknowledge(&mut campaign);
        let turn = self.history.turn(actor, cause, &self.campaign, &campaign);
        self.history.return_to(&checkpoint, campaign.realm(), turn);
        self.settle(campaign);
        Ok(())
    }
}
