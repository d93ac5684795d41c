//! The moment after time has passed, in which the pictures and figures catch up with it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::paint::Motion;
use crate::sim::{Actor, Campaign};

const LENGTH: Duration = Duration::from_millis(800);

pub struct Replay {
    before: Arc<Campaign>,
    began: Instant,
    /// As of the frame that is being drawn.
    progress: f64,
}

impl Replay {
    pub fn from(before: Arc<Campaign>) -> Self {
        Self { before, began: Instant::now(), progress: 0.0 }
    }

    /// None, once it is over.
    pub fn at(self, now: Instant) -> Option<Self> {
        let progress = now.duration_since(self.began).div_duration_f64(LENGTH);
        (progress < 1.0).then_some(Self { progress, ..self })
    }

    pub fn motion(&self, actor: Actor) -> Motion<'_> {
        Motion { then: self.before.view(actor), progress: self.progress }
    }
}
