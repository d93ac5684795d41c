//! The ways in: shafts from the surface, drifts from the main shaft, and what is still to dig.

use super::plots::{MainShaft, Plot, Plots};
use super::stage::{Stage, ore_ink};
use crate::paint::art::{ART, Scale};
use crate::paint::canvas::Dot;
use crate::paint::hues::Ink;
use crate::units::Feet;

impl Stage<'_> {
    pub fn sink_shafts(&mut self, plots: &Plots) {
        for plot in &plots.each {
            match plot.mine.level_approach {
                None => self.sink_approach(plot),
                Some(length) => self.drive_approach(plot, length, plots.shaft),
            }
            if plot.mine.ore.is_none() {
                self.mark_report(plot);
            }
        }
        if let Some(MainShaft { x, depth, aim }) = plots.shaft {
            let sump = self.depths.row_of(depth);
            self.shaft(x, sump, ART.inks.void, ART.inks.timber[0]);
            if let Some(aim) = aim {
                self.plumb_line(x, sump, self.depths.row_of(aim));
                self.work_at(Dot::new(x, sump));
            }
        }
    }

    fn shaft(&mut self, x: i32, sump: i32, air: Ink, ladder: Ink) {
        let top = self.landscape.surface(x);
        self.canvas.column(x - 1, top, sump, air);
        self.canvas.column(x, top, sump, air);
        for rung in (top + 1..sump).step_by(3) {
            self.canvas.dot(x, rung, ladder);
        }
    }

    fn plumb_line(&mut self, x: i32, from: i32, to: i32) {
        for y in (from + 2..to).step_by(2) {
            self.canvas.dot_behind(x, y, ART.inks.guess);
        }
    }

    fn work_at(&mut self, sump: Dot) {
        self.canvas.dot(sump.x - 1, sump.y, ART.inks.lamp);
        self.canvas.dot(sump.x, sump.y, ART.inks.miner);
    }

    fn sink_approach(&mut self, &Plot { mine, x, .. }: &Plot) {
        let foot = self.depths.row_of(mine.depth);
        if !mine.is_begun() && mine.crew.teams == 0 {
            return self.plumb_line(x, self.landscape.surface(x), foot - 2);
        }
        let sump = self.depths.row(self.growing(mine, |mine| mine.dug));
        let air = if mine.is_over() { ART.inks.old_void } else { ART.inks.void };
        self.shaft(x, sump, air, self.timber(mine, true));
        self.plumb_line(x, sump, foot - 2);
        if mine.ore.is_none() && self.view.at_work(mine) > 0 {
            self.work_at(Dot::new(x, sump));
        }
        for fall in mine.shoring.falls.iter().filter(|fall| fall.face.is_none()) {
            self.heap_rubble(mine, Dot::new(x, self.depths.row_of(fall.at)));
        }
    }

    /// It really meets the vein square on. Here it is a thin line from the main shaft.
    fn drive_approach(&mut self, plot: &Plot, length: Feet, shaft: Option<MainShaft>) {
        let Some(shaft) = shaft else { return };
        let mine = plot.mine;
        let y = self.depths.row_of(mine.depth);
        let way = (plot.x - shaft.x).signum();
        let steps = (plot.x - shaft.x).abs();
        // An old mine that was found open has no approach to dig.
        let undug = f64::from(length.0) - self.growing(mine, |mine| mine.dug);
        let dug = (f64::from(steps) * (1.0 - undug / f64::from(length.0.max(1)))) as i32;
        for step in 0..steps {
            if step < dug {
                self.canvas.dot(shaft.x + way * step, y, ART.inks.drift);
            } else if step % 3 == 0 {
                self.canvas.dot_behind(shaft.x + way * step, y, ART.inks.faint);
            }
        }
        let head = Dot::new(shaft.x + way * dug.max(2), y);
        if mine.shoring.falls.iter().any(|fall| fall.face.is_none()) {
            self.heap_rubble(mine, Dot::new(shaft.x.midpoint(head.x), y));
        }
        if mine.ore.is_none() && self.view.at_work(mine) > 0 {
            self.work_at(head);
        }
    }

    /// A hollow mark, in the colour of what was reported.
    fn mark_report(&mut self, &Plot { mine, x, .. }: &Plot) {
        let y = self.depths.row_of(mine.depth);
        let outline: &[(i32, i32)] = match self.landscape.scale() {
            Scale::Large => &[(0, -2), (-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1), (0, 2)],
            Scale::Small => &[(0, -1), (-1, 0), (1, 0), (0, 1)],
        };
        for (across, down) in outline {
            self.canvas.dot_behind(x + across, y + down, ore_ink(mine));
        }
    }
}
