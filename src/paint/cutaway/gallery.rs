//! The two faces of a mine, laid out straight: the first to the right, and the second to the left.

use super::plots::Plot;
use super::stage::{Stage, ore_ink};
use crate::advice::{Richness, richness};
use crate::paint::art::ART;
use crate::paint::canvas::Dot;
use crate::paint::grain::grain;
use crate::sim::{Closed, Face, Mine, Ore, Station};
use crate::units::Feet;

/// A vein that is just struck has this many dots of gallery each way.
const STUB: f64 = 2.0;
/// Kept beyond a face, for its ore.
const AHEAD: i32 = 4;
const DOTS_BETWEEN_BRACES: f64 = 4.0;

pub struct Gallery {
    /// 1 to the right, or -1.
    pub way: i32,
    /// Its floor, in each column from the foot.
    floor: Vec<Dot>,
    dots_a_foot: f64,
}

impl Gallery {
    pub fn at(&self, along: Feet) -> Dot {
        let step = (STUB + f64::from(along.0) * self.dots_a_foot) as usize;
        self.floor[step.min(self.floor.len() - 1)]
    }

    fn end(&self) -> Dot {
        self.floor[self.floor.len() - 1]
    }
}

/// The foot, and the end of each leg.
fn stations(mine: &Mine, face: &Face) -> Vec<Station> {
    let mut last = Station { length: Feet::ZERO, depth: mine.depth };
    let mut stations = vec![last];
    for leg in face.legs().filter(|leg| leg.run > Feet::ZERO) {
        last = Station { length: last.length + leg.run, depth: leg.depth_from(last.depth) };
        stations.push(last);
    }
    stations
}

fn depth_along(stations: &[Station], feet: f64) -> f64 {
    let passed = stations.partition_point(|station| f64::from(station.length.0) <= feet);
    let from = stations[passed.saturating_sub(1)];
    let Some(to) = stations.get(passed) else { return from.depth.0.into() };
    let share = (feet - f64::from(from.length.0)) / f64::from((to.length - from.length).0);
    f64::from(from.depth.0) * (1.0 - share) + f64::from(to.depth.0) * share
}

impl Stage<'_> {
    pub fn trace_galleries(&self, &Plot { mine, x, reach }: &Plot) -> Vec<Gallery> {
        // A long face is drawn ever smaller, so that it grows still and never leaves its plot.
        let room = (f64::from(reach - AHEAD) - STUB).max(1.0);
        let longest = mine.faces.iter().map(Face::length).max().unwrap_or_default();
        let dots_a_foot = room / (f64::from(longest.0) + (room * 0.6).max(10.0));
        let trace = |(index, face): (usize, &Face)| {
            let way = if index == 0 { 1 } else { -1 };
            let length =
                self.growing(mine, |it| it.faces.get(index).map_or(Feet::ZERO, Face::length));
            let stations = stations(mine, face);
            let floor_at = |step: i32| {
                let feet = ((f64::from(step) - STUB) / dots_a_foot).clamp(0.0, length);
                Dot::new(x + way * step, self.depths.row(depth_along(&stations, feet)))
            };
            let steps = (STUB + length * dots_a_foot).ceil() as i32;
            Gallery { way, floor: (0..=steps).map(floor_at).collect(), dots_a_foot }
        };
        mine.faces.iter().enumerate().map(trace).collect()
    }

    pub fn drive_galleries(&mut self, plot: &Plot, galleries: &[Gallery]) {
        let mine = plot.mine;
        let richness = richness(self.view, mine).filter(|_| !mine.is_over());
        for (index, gallery) in galleries.iter().enumerate() {
            self.hollow_out(mine, gallery);
            self.line_with_ore(mine, gallery, richness);
            self.brace(mine, gallery);
            match (mine.faces[index].closed, richness) {
                (Some(Closed::Magma), _) => self.show_magma(gallery),
                (None, Some(richness)) => self.show_face(mine, index, gallery, richness),
                (Some(Closed::VeinEnds | Closed::OpenAir), _) | (None, None) => {}
            }
            for fall in mine.shoring.falls.iter().filter(|fall| fall.face == Some(index)) {
                self.heap_rubble(mine, gallery.at(fall.at));
            }
        }
        if mine.ore.is_some() && self.earlier(mine).is_some_and(|then| then.ore.is_none()) {
            let foot = Dot::new(plot.x, self.depths.row_of(mine.depth) - 1);
            match richness {
                Some(Richness::Rich) => self.burst(foot, 16.0, ore_ink(mine)),
                Some(Richness::Fair) => self.burst(foot, 8.0, ore_ink(mine)),
                Some(Richness::Worthless) | None => self.burst(foot, 4.0, ART.inks.spoil),
            }
        }
    }

    fn roof(&self, floor: Dot) -> i32 {
        (floor.y + 1 - self.headroom()).max(self.landscape.surface(floor.x))
    }

    fn hollow_out(&mut self, mine: &Mine, gallery: &Gallery) {
        let air = if mine.is_over() { ART.inks.old_void } else { ART.inks.void };
        let mut behind = gallery.floor[0];
        for &floor in &gallery.floor {
            // Where it is steep, each column reaches back to the last.
            let roof = self.roof(floor).min(behind.y);
            self.canvas.column(floor.x, roof, floor.y.max(self.roof(behind)), air);
            behind = floor;
        }
    }

    /// The better the ore, the more of it shows in the walls.
    fn line_with_ore(&mut self, mine: &Mine, gallery: &Gallery, richness: Option<Richness>) {
        let quality = mine.ore.and_then(Ore::quality).map_or(5.0, |it| i64::from(it) as f64);
        let share = match richness {
            Some(Richness::Rich) => 0.35 + quality * 0.04,
            Some(Richness::Fair) => 0.1 + quality * 0.03,
            Some(Richness::Worthless) | None => 0.07,
        };
        // In a small picture it would drown the gallery.
        let share = share * f64::from(self.headroom() - 1) / 2.0;
        for (step, &floor) in (0..).zip(&gallery.floor) {
            for (side, y) in [(0, self.roof(floor) - 1), (1, floor.y + 1)] {
                let is_buried = y > self.landscape.surface(floor.x);
                if is_buried
                    && grain(step * gallery.way, 2 * (mine.id.0 % 64) as i32 + side) < share
                {
                    self.canvas.dot_behind(floor.x, y, ore_ink(mine));
                }
            }
        }
    }

    /// Where the real ones would crowd together, only some are drawn.
    fn brace(&mut self, mine: &Mine, gallery: &Gallery) {
        let apart = f64::from(self.view.rules.digging.brace_every.0) * gallery.dots_a_foot;
        let apart = apart * (DOTS_BETWEEN_BRACES / apart).ceil();
        let steps = (1..).map(|count| (STUB + f64::from(count) * apart) as usize);
        for step in steps.take_while(|step| step + 1 < gallery.floor.len()) {
            let floor = gallery.floor[step];
            let is_old = f64::from((gallery.floor.len() - step) as u32) > 2.5 * apart;
            self.canvas.column(floor.x, self.roof(floor), floor.y, self.timber(mine, is_old));
        }
    }

    fn show_face(&mut self, mine: &Mine, index: usize, gallery: &Gallery, richness: Richness) {
        let end = gallery.end();
        let length = match richness {
            _ if mine.faces[index].barren > Feet::ZERO => 0,
            Richness::Worthless => 1,
            Richness::Fair => 3,
            Richness::Rich => 5,
        };
        for step in 1..=length {
            let thickness = (length + 1 - step).min(self.headroom() + 1);
            let top = end.y - self.headroom() / 2 - (thickness - 1) / 2;
            for y in top..top + thickness {
                let is_glint = richness == Richness::Rich && (step + 2 * y) % 5 == 0;
                let ink = if is_glint { ART.inks.glint } else { ore_ink(mine) };
                self.canvas.dot_behind(end.x + gallery.way * step, y, ink);
            }
        }
        if self.view.at_work(mine) > 0 && self.view.face_obstacle(mine, index).is_none() {
            self.show_work(mine, gallery);
        }
    }

    /// A lamp at the face, and a cart that goes back from it each week.
    fn show_work(&mut self, mine: &Mine, gallery: &Gallery) {
        let last = gallery.floor.len() - 1;
        let end = gallery.end();
        let miner = gallery.floor[last - 1];
        self.canvas.column(miner.x, self.roof(miner) + 1, miner.y, ART.inks.miner);
        self.canvas.dot(miner.x, self.roof(miner), ART.inks.face);
        self.canvas.dot(end.x, end.y - 1, ART.inks.lamp);
        let Some(run) = last.checked_sub(5) else { return };
        let journey = self.motion.map_or(0.5, |motion| (0.5 + motion.progress) % 1.0);
        let cart = 1 + ((1.0 - journey) * run as f64) as usize;
        for floor in &gallery.floor[cart..cart + 2] {
            self.canvas.dot(floor.x, floor.y, ART.inks.spoil);
            self.canvas.dot(floor.x, floor.y - 1, ore_ink(mine));
        }
    }

    fn show_magma(&mut self, gallery: &Gallery) {
        let end = gallery.end();
        for step in 0..4 {
            let ink = if step % 2 == 0 { ART.inks.magma } else { ART.inks.ember };
            self.canvas.column(
                end.x + gallery.way * step,
                self.roof(end) + step / 2,
                end.y + 1,
                ink,
            );
        }
    }

    pub fn heap_rubble(&mut self, mine: &Mine, floor: Dot) {
        for aside in -1..=1_i32 {
            let top = self.roof(floor) - 1 + 2 * aside.abs();
            for y in top.min(floor.y)..=floor.y {
                let ink = if (aside + y) % 2 == 0 { ART.inks.danger } else { ART.inks.rubble };
                self.canvas.dot(floor.x + aside, y, ink);
            }
        }
        let falls = |mine: &Mine| mine.shoring.falls.len();
        if self.earlier(mine).is_some_and(|then| falls(then) < falls(mine)) {
            self.burst(floor, 7.0, ART.inks.rubble);
        }
    }
}
