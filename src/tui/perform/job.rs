//! Work on another thread, which wakes the dashboard when it ends, however it ends.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::advice::Progress;
use crate::tui::message::Message;

/// Dropping it cancels the work, so a stale result can never arrive.
pub struct Job<T> {
    progress: Arc<Progress>,
    outcome: Receiver<Result<T, Died>>,
}

/// The work panicked.
#[derive(Debug, PartialEq)]
pub struct Died;

impl<T: Send + 'static> Job<T> {
    pub fn start(
        dashboard: &Sender<Message>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Self {
        let (report, outcome) = mpsc::channel();
        let job = Self { progress: Arc::default(), outcome };
        let progress = job.progress();
        let dashboard = dashboard.clone();
        std::thread::spawn(move || {
            // The work owns all that it changes, so a panic leaves nothing half done.
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&progress)));
            report.send(outcome.map_err(|_| Died)).ok();
            dashboard.send(Message::JobEnded).ok();
        });
        job
    }

    pub fn progress(&self) -> Arc<Progress> {
        Arc::clone(&self.progress)
    }

    pub fn done(&self) -> u64 {
        self.progress.done.load(Relaxed)
    }

    /// None, while it is still at work.
    pub fn outcome(&self) -> Option<Result<T, Died>> {
        self.outcome.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_panics_wakes_the_dashboard_and_is_known_to_have_died() {
        let (dashboard, messages) = mpsc::channel();
        let job = Job::start(&dashboard, |_| -> u32 { panic!("as the test asks") });
        assert!(matches!(messages.recv(), Ok(Message::JobEnded)));
        assert_eq!(job.outcome(), Some(Err(Died)));
    }
}
