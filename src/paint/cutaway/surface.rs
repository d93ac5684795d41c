//! What stands above the workings: headframes, heaps, smelters and surveyors.

use super::plots::{Plot, Plots};
use super::stage::{Stage, ore_ink};
use crate::paint::art::{ART, Scale};
use crate::paint::canvas::{Backing, Dot, Label};
use crate::sim::Job;
use crate::units::{Stone, plural};

const MOST_SMELTERS: u32 = 3;

impl Stage<'_> {
    pub fn furnish_surface(&mut self, plots: &Plots) {
        if let Some(shaft) = plots.shaft {
            self.landscape.build(&mut self.canvas, shaft.x, "headframe", ART.inks.spoil);
        }
        for plot in plots.each.iter().filter(|plot| plot.mine.level_approach.is_none()) {
            let mine = plot.mine;
            let name = match mine.ore {
                _ if mine.is_over() => "ruin",
                Some(_) => "headframe",
                None if mine.is_begun() || mine.crew.teams > 0 => "windlass",
                None => "stake",
            };
            self.landscape.build(&mut self.canvas, plot.x, name, ore_ink(mine));
        }
        self.show_idlers();
        self.show_smelters();
        let mouth = |plot: &Plot| match plots.shaft {
            Some(shaft) if plot.mine.level_approach.is_some() => shaft.x,
            _ => plot.x,
        };
        for plot in &plots.each {
            self.show_output(plot, mouth(plot));
        }
        self.show_surveyors();
        for plot in &plots.each {
            self.show_spoil(plot, mouth(plot));
        }
        self.landscape.plant(&mut self.canvas);
    }

    /// They belong to no one hex, and so stand in each that is the owner's to dig.
    fn show_smelters(&mut self) {
        let owned: u32 = self.view.works.smelters.iter().map(|(_, count)| count).sum();
        let most = if self.landscape.scale() == Scale::Large { MOST_SMELTERS } else { 1 };
        let shown = owned.min(most) * u32::from(self.view.may_dig(self.hex));
        let capacity = self.view.capacity().0.max(1);
        let lit = (self.view.last_week.smelted.0 * u64::from(shown)).div_ceil(capacity);
        for place in 0..shown {
            let near = self.canvas.width() * (5 + 3 * place as i32) / 16;
            self.landscape.smelter(&mut self.canvas, near, u64::from(place) < lit);
        }
    }

    /// A heap is a dot higher for each time that it is `times` as large.
    fn heap_height(&self, amount: u64, times: u64) -> i32 {
        let most = if self.landscape.scale() == Scale::Large { 5 } else { 2 };
        amount.checked_ilog(times).map_or(0, |steps| (steps as i32 + 1).min(most))
    }

    fn show_output(&mut self, &Plot { mine, .. }: &Plot, mouth: i32) {
        let height = self.heap_height(mine.stock.0.saturating_add(mine.stones()), 4);
        if height > 0 {
            self.landscape.heap(&mut self.canvas, mouth + 1, height, ore_ink(mine));
        } else if mine.last_week.ore > Stone::ZERO {
            self.landscape.build_near(&mut self.canvas, mouth + 1, "cart", ore_ink(mine));
        }
    }

    fn show_spoil(&mut self, &Plot { mine, .. }: &Plot, mouth: i32) {
        let height = self.heap_height(mine.worked.0 / 4, 3);
        if height > 0 {
            self.landscape.heap(&mut self.canvas, mouth - 1, height, ART.inks.spoil);
        }
    }

    fn show_idlers(&mut self) {
        let employed = self.view.teams_employed().unwrap_or(0);
        let idle = employed.saturating_sub(self.view.teams_at_work());
        let near = self.canvas.width() / 4;
        if idle > 0
            && let Some(x) =
                self.landscape.build_near(&mut self.canvas, near, "idlers", ART.inks.spoil)
        {
            let label = Label::new(
                format!("{} idle", plural(idle, "team")),
                ART.inks.lettering,
                Backing::Plate,
            );
            self.canvas.label(label, [Dot::new(x, self.landscape.surface(x) + 2)]);
        }
    }

    fn show_surveyors(&mut self) {
        let view = self.view;
        let is_here = |job: &Job| match *job {
            Job::Survey { hex, .. } => hex == self.hex,
            Job::Opinion(mine) => view[mine].hex == self.hex,
            Job::Explore(_) => false,
        };
        let here = view.surveyors.iter().filter_map(|who| Some(who.task?.job)).filter(is_here);
        for place in 0..here.count().min(3) as i32 {
            let near = self.canvas.width() * (13 - 5 * place) / 16;
            self.landscape.build_near(&mut self.canvas, near, "surveyor", ART.inks.spoil);
        }
    }
}
