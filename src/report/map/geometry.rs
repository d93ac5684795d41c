//! Where a mine's workings lie, in feet. The foot of the approach is at x = 0, and y runs down
//! the page: south in plan, and deeper from the side.

use crate::sim::{Leg, Mine, Tunnel, View};
use crate::units::Feet;

/// The rules give a tunnel's stages no length, so each is sketched at this one.
const STAGE_FEET: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    Plan,
    /// With the faces laid out straight: the first to the right, the second to the left.
    Side,
}

impl Aspect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plan => "plan",
            Self::Side => "side",
        }
    }
}

pub type Point = (f64, f64);

pub struct Section {
    pub face: usize,
    pub leg: Leg,
    pub from: Feet,
    pub to: Feet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Approach,
    Undug,
    Face,
    Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Foot,
    /// A face's end, by its number from 1, and whether it is open.
    End(usize, bool),
    Fall,
    Mouth(String),
    /// Known stages, by the initial of their element.
    Stage(char, bool),
}

#[derive(Default)]
pub struct Drawing {
    pub strokes: Vec<(Point, Point, Stroke)>,
    pub marks: Vec<(Point, Mark)>,
    /// Each with the direction of its tunnel, as a step of one foot.
    pub braces: Vec<(Point, Point)>,
    /// The depth at each turn.
    pub depths: Vec<(Point, Feet)>,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

pub fn sections(mine: &Mine) -> impl Iterator<Item = Section> {
    mine.faces.iter().enumerate().flat_map(move |(index, face)| {
        face.legs().filter(|leg| leg.run > Feet::ZERO).scan(mine.depth, move |depth, leg| {
            let from = std::mem::replace(depth, leg.depth_from(*depth));
            Some(Section { face: index, leg, from, to: *depth })
        })
    })
}

fn bearing(heading: u16) -> Point {
    let (east, north) = f64::from(heading).to_radians().sin_cos();
    (east, -north)
}

fn along(from: Point, step: Point, feet: f64) -> Point {
    (from.0 + step.0 * feet, from.1 + step.1 * feet)
}

/// A straight part of a passage: how far along it starts, where, its step a foot, and its length.
#[derive(Clone, Copy)]
struct Run(f64, Point, Point, f64);

/// The point `feet` along a passage, and the passage's direction there.
fn locate(runs: &[Run], feet: f64) -> (Point, Point) {
    let Run(start, from, step, _) =
        runs[runs.partition_point(|run| run.0 < feet).saturating_sub(1)];
    (along(from, step, feet - start), step)
}

impl Drawing {
    pub fn of(view: View, mine: &Mine, aspect: Aspect) -> Self {
        let (mut drawing, length, dug) =
            (Self::default(), f64::from(mine.approach().0), f64::from(mine.dug.0));
        let foot = (0.0, if aspect == Aspect::Side { mine.depth.0.into() } else { 0.0 });
        let first_heading =
            mine.faces.iter().flat_map(|face| face.legs()).next().map_or(0, |leg| leg.heading);
        let step = match (aspect, mine.level_approach) {
            (Aspect::Side, None) => (0.0, 1.0),
            (Aspect::Plan, None) => (0.0, 0.0),
            // It meets the vein square on, so from the side it is seen end on once the faces are open.
            (Aspect::Side, Some(_)) => (f64::from(mine.faces.is_empty()), 0.0),
            (Aspect::Plan, Some(_)) => bearing(first_heading % 360 + 90),
        };
        let mouth = along(foot, step, -length);
        let approach = vec![Run(0.0, mouth, step, dug)];
        drawing.strokes.push((along(mouth, step, dug), foot, Stroke::Undug));
        drawing.lay(view, &approach, Stroke::Approach);
        drawing.marks.push((foot, Mark::Foot));

        let faces: Vec<Vec<Run>> =
            (0..mine.faces.len()).map(|face| drawing.trace(mine, face, foot, aspect)).collect();
        for (index, runs) in faces.iter().enumerate() {
            drawing.lay(view, runs, Stroke::Face);
            let face = &mine.faces[index];
            drawing.marks.push((
                locate(runs, face.length().0.into()).0,
                Mark::End(index + 1, face.closed.is_none() && !mine.spent),
            ));
        }
        let mut ends = std::collections::BTreeMap::new();
        for tunnel in view.underground.tunnels.iter().filter(|tunnel| tunnel.mine == mine.id) {
            let (at, step) = locate(&faces[tunnel.face], tunnel.at.0.into());
            let aside = if tunnel.id.0 % 2 == 0 { (-step.1, step.0) } else { (step.1, -step.0) };
            let (mouth, aside) =
                tunnel.after.and_then(|id| ends.get(&id).copied()).unwrap_or((at, aside));
            ends.insert(tunnel.id, (drawing.sketch(tunnel, mouth, aside, aspect), aside));
        }
        for fall in &mine.shoring.falls {
            let runs = fall.face.and_then(|face| faces.get(face)).unwrap_or(&approach);
            drawing.marks.push((locate(runs, fall.at.0.into()).0, Mark::Fall));
        }
        drawing
    }

    fn trace(&mut self, mine: &Mine, face: usize, foot: Point, aspect: Aspect) -> Vec<Run> {
        let (mut at, mut start, mut depth) = (foot, 0.0, mine.depth);
        let run = |leg: Leg| {
            let step = match aspect {
                Aspect::Plan => bearing(leg.heading),
                Aspect::Side => (if face == 0 { 1.0 } else { -1.0 }, f64::from(leg.slope) / 100.0),
            };
            let run = Run(start, at, step, leg.run.0.into());
            (at, start, depth) = (along(at, step, run.3), start + run.3, leg.depth_from(depth));
            self.depths.push((at, depth));
            run
        };
        mine.faces[face].legs().map(run).collect()
    }

    fn lay(&mut self, view: View, runs: &[Run], stroke: Stroke) {
        self.strokes.extend(
            runs.iter()
                .map(|&Run(_, from, step, length)| (from, along(from, step, length), stroke)),
        );
        let every = f64::from(view.rules.digging.brace_every.0);
        let count = (runs.iter().map(|run| run.3).sum::<f64>() / every) as u32;
        // No map could show more braces than this apart.
        if count <= 2_000 {
            self.braces.extend(
                (1..=count)
                    .map(|brace| locate(runs, f64::from(brace) * every))
                    .filter(|(_, step)| *step != (0.0, 0.0)),
            );
        }
    }

    /// Returns where its known stages end.
    fn sketch(&mut self, tunnel: &Tunnel, mouth: Point, step: Point, aspect: Aspect) -> Point {
        let stages =
            if aspect == Aspect::Plan && !tunnel.walled { &tunnel.stages[..] } else { &[] };
        let mut at = mouth;
        for stage in stages {
            let (from, initial) = (at, format!("{:?}", stage.element).remove(0));
            at = along(at, step, STAGE_FEET);
            self.strokes.push((from, at, Stroke::Stage));
            self.marks.push((at, Mark::Stage(initial, stage.condition.is_blocked())));
        }
        if tunnel.after.is_none() {
            self.marks.push((
                mouth,
                Mark::Mouth(format!("{}{}", tunnel.id, if tunnel.walled { "#" } else { "" })),
            ));
        }
        at
    }

    /// Of everything, or of all but the way down to a vein that is struck.
    pub fn bounds(&self, with_approach: bool) -> Bounds {
        let wanted = self.strokes.iter().filter(|(.., stroke)| {
            with_approach || !matches!(stroke, Stroke::Approach | Stroke::Undug)
        });
        let start = Bounds { least: self.marks[0].0, most: self.marks[0].0 };
        wanted.flat_map(|(from, to, _)| [*from, *to]).fold(
            start,
            |Bounds { least, most }, (x, y)| Bounds {
                least: (least.0.min(x), least.1.min(y)),
                most: (most.0.max(x), most.1.max(y)),
            },
        )
    }
}

impl Bounds {
    pub fn size(self) -> Point {
        (self.most.0 - self.least.0, self.most.1 - self.least.1)
    }

    pub fn centre(self) -> Point {
        (self.least.0.midpoint(self.most.0), self.least.1.midpoint(self.most.1))
    }
}

/// The least of 10, 20, 50, 100... that is at least `feet`.
pub fn round_length(feet: f64) -> f64 {
    let lengths = (1..12).flat_map(|power| [1.0, 2.0, 5.0].map(|first| first * 10_f64.powi(power)));
    lengths.into_iter().find(|length| *length >= feet).unwrap_or(feet)
}
