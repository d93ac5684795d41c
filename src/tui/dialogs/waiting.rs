//! Shown while weeks pass on another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use ratatui::layout::Rect;

use crate::advice::Progress;
use crate::report::words;
use crate::tui::widgets::Surface;

pub struct Waiting {
    pub progress: Arc<Progress>,
    pub weeks: u32,
}

impl Waiting {
    /// The run stops at its week's end.
    pub fn cancel(&self) {
        self.progress.cancelled.store(true, Relaxed);
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let inner = surface.popup(area, "Time passes", 60, 1);
        let done = self.progress.done.load(Relaxed);
        let bar = words::bar(done, self.weeks.into(), 36);
        surface.put(format!("{bar} {done} of {} weeks", self.weeks), inner);
    }
}
