//! Autosave, on a thread of its own so that play never waits for the disk.

use std::collections::HashSet;
use std::mem::{self, Discriminant};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::sim::Campaign;
use crate::store::{Error, History, Notice, Vault};

/// Told the result of each save that nobody was waiting for.
pub type Watcher = Box<dyn Fn(Result<(), Error>) + Send>;

enum Request {
    Save(Arc<Campaign>, History),
    Watch(Watcher),
    Prepare(Arc<Campaign>),
    Overrule,
    Flush(Waiter),
}

struct Waiter {
    /// A change to the history alone, to be recorded once the save is written.
    history: Option<History>,
    reply: Sender<Result<(), Error>>,
}

pub struct Saver {
    requests: Option<Sender<Request>>,
    notices: Receiver<Notice>,
    thread: Option<std::thread::JoinHandle<()>>,
}

impl Saver {
    pub fn start(vault: Vault) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, notices) = mpsc::channel();
        let mut worker =
            Worker { vault, unsaved: None, watcher: None, outbox, told: HashSet::new() };
        worker.pass_on_notices();
        let thread = std::thread::spawn(move || worker.serve(&inbox));
        Self { requests: Some(requests), notices, thread: Some(thread) }
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
    }

    pub fn save(&self, campaign: Arc<Campaign>, history: History) {
        self.send(Request::Save(campaign, history));
    }

    pub fn watch(&self, watcher: Watcher) {
        self.send(Request::Watch(watcher));
    }

    pub fn prepare(&self, campaign: Arc<Campaign>) {
        self.send(Request::Prepare(campaign));
    }

    pub fn overrule(&self) {
        self.send(Request::Overrule);
    }

    /// Waits until the latest state is on disk. A save that failed is tried once more.
    pub fn flush(&self) -> Result<(), Error> {
        self.wait(None)
    }

    /// The same, and then records a change to the history alone.
    pub fn record(&self, history: History) -> Result<(), Error> {
        self.wait(Some(history))
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.notices.try_iter()
    }

    fn wait(&self, history: Option<History>) -> Result<(), Error> {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Flush(Waiter { history, reply }));
        answer.recv().unwrap_or(Err(Error::AutosaveStopped))
    }
}

/// Finishes any pending save, and frees the lock.
impl Drop for Saver {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(std::thread::JoinHandle::join);
    }
}

struct Worker {
    vault: Vault,
    unsaved: Option<(Arc<Campaign>, History)>,
    watcher: Option<Watcher>,
    outbox: Sender<Notice>,
    told: HashSet<Discriminant<Notice>>,
}

impl Worker {
    /// Of the states that pile up during one write, only the latest is written.
    fn serve(&mut self, inbox: &Receiver<Request>) {
        while let Ok(first) = inbox.recv() {
            let mut waiter = None;
            let mut is_due = false;
            for request in [first].into_iter().chain(inbox.try_iter()) {
                is_due |= matches!(request, Request::Save(..) | Request::Overrule);
                match request {
                    Request::Save(campaign, history) => self.unsaved = Some((campaign, history)),
                    Request::Watch(watcher) => self.watcher = Some(watcher),
                    Request::Prepare(campaign) => self.vault.prepare(&campaign),
                    Request::Overrule => self.vault.overrule(),
                    Request::Flush(new) => waiter = Some(new),
                }
            }
            if let Some(waiter) = waiter {
                self.answer(waiter);
            } else if is_due && self.unsaved.is_some() {
                let result = self.write();
                if let Some(watcher) = &self.watcher {
                    watcher(result);
                }
            }
        }
    }

    fn answer(&mut self, waiter: Waiter) {
        let mut result = self.write();
        if let Some(history) = waiter.history {
            result = result.and_then(|()| self.vault.write_history(&history));
            self.pass_on_notices();
        }
        waiter.reply.send(result).ok();
    }

    fn write(&mut self) -> Result<(), Error> {
        let Some((campaign, history)) = &self.unsaved else { return Ok(()) };
        self.vault.write(campaign, history)?;
        self.unsaved = None;
        self.pass_on_notices();
        Ok(())
    }

    fn pass_on_notices(&mut self) {
        for notice in self.vault.take_notices() {
            if self.told.insert(mem::discriminant(&notice)) {
                self.outbox.send(notice).ok();
            }
        }
    }
}
