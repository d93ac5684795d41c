//! Autosave, on a thread of its own so that play never waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::sim::Campaign;
use crate::store::{Error, History, Vault};

/// Told the result of each save that nobody was waiting for.
pub type Watcher = Box<dyn Fn(Result<(), Error>) + Send>;

enum Request {
    Save(Arc<Campaign>, History),
    Watch(Watcher),
    Prepare(Arc<Campaign>),
    Overrule,
    Flush(Sender<Result<(), Error>>),
}

pub struct Saver {
    requests: Option<Sender<Request>>,
    thread: Option<std::thread::JoinHandle<()>>,
}

impl Saver {
    pub fn start(vault: Vault) -> Self {
        let (requests, inbox) = mpsc::channel();
        Self {
            requests: Some(requests),
            thread: Some(std::thread::spawn(move || serve(vault, &inbox))),
        }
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
        let (reply, answer) = mpsc::channel();
        self.send(Request::Flush(reply));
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

/// Of the states that pile up during one write, only the latest is written.
fn serve(mut vault: Vault, inbox: &Receiver<Request>) {
    let (mut unsaved, mut watcher) = (None, None);
    while let Ok(first) = inbox.recv() {
        let (mut waiting, mut due) = (None, false);
        for request in [first].into_iter().chain(inbox.try_iter()) {
            due |= !matches!(request, Request::Watch(_) | Request::Prepare(_));
            match request {
                Request::Save(campaign, history) => unsaved = Some((campaign, history)),
                Request::Watch(new) => watcher = Some(new),
                Request::Prepare(campaign) => vault.prepare(&campaign),
                Request::Overrule => vault.overrule(),
                Request::Flush(reply) => waiting = Some(reply),
            }
        }
        let to_write = unsaved.as_ref().filter(|_| due);
        let result = to_write.map(|(campaign, history)| vault.write(campaign, history));
        unsaved.take_if(|_| matches!(result, Some(Ok(()))));
        match (waiting, &watcher, result) {
            (Some(reply), _, result) => drop(reply.send(result.unwrap_or(Ok(())))),
            (None, Some(watcher), Some(result)) => watcher(result),
            _ => {}
        }
    }
}
