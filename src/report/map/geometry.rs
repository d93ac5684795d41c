//! Where a mine's workings lie, in feet. The foot of the approach is at x = 0, and y runs down
//! the page: south in plan, and deeper from the side.

use std::collections::BTreeMap;

use euclid::default::{Box2D, Point2D, Vector2D};

use crate::report::words::nth;
use crate::rules::Element;
use crate::sim::{Leg, Mine, Truth, Tunnel, TunnelId, View};
use crate::units::Feet;

/// The rules give a tunnel's stages no length, so each is sketched at this one.
const STAGE_FEET: f64 = 15.0;
/// No map could show more than this many apart in one passage.
const MOST_BRACES: u32 = 2_000;

pub type Point = Point2D<f64>;
pub type Step = Vector2D<f64>;
pub type Bounds = Box2D<f64>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    Plan,
    /// With the faces laid out straight: the first to the right, the second to the left.
    Side,
}

pub struct Section {
    pub face: usize,
    pub leg: Leg,
    pub from: Feet,
    pub to: Feet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

/// A point in a passage, and where one more foot along it leads.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Point,
    pub step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Approach,
    Undug,
    Face,
    Stage(Element),
    /// A stage that only the judge knows of.
    Unexplored,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Foot,
    OpenFace { number: usize },
    ClosedFace,
    Fall,
    Mouth { name: String },
    Stage { initial: char, blocked: bool },
    Unexplored { key: String },
}

/// The stages that nobody has seen, of the tunnels off one mine. A player's map has none.
#[derive(Default)]
pub struct Unexplored(BTreeMap<TunnelId, usize>);

impl Unexplored {
    pub fn off(truth: Option<Truth>, mine: &Mine) -> Self {
        let Some(truth) = truth else { return Self::default() };
        let tunnels = truth.view().domain.underground.tunnels.iter();
        let open =
            tunnels.filter(|it| it.mine == mine.id && !it.walled && it.destination.is_none());
        Self(open.map(|tunnel| (tunnel.id, truth.beyond(tunnel.id).stages.len())).collect())
    }

    pub fn tunnels(&self) -> impl Iterator<Item = TunnelId> {
        self.0.keys().copied()
    }

    /// `1.3` is stage 3 of T1.
    pub fn key(tunnel: TunnelId, stage: usize) -> String {
        format!("{}.{}", nth(tunnel.0), nth(stage))
    }
}

#[derive(Default)]
pub struct Drawing {
    /// Of the approach.
    foot: Point,
    pub strokes: Vec<(Segment, Stroke)>,
    pub marks: Vec<(Point, Mark)>,
    pub braces: Vec<Spot>,
    /// The depth at each turn, and a place beside the passage to write it.
    pub depths: Vec<(Point, Feet)>,
}

/// A straight part of a passage.
#[derive(Clone, Copy)]
struct Run {
    start: Spot,
    /// The length of the passage before it.
    behind: f64,
    length: f64,
}

pub fn sections(mine: &Mine) -> impl Iterator<Item = Section> {
    mine.faces.iter().enumerate().flat_map(move |(index, face)| {
        let dug = face.legs().filter(|leg| leg.run > Feet::ZERO);
        dug.scan(mine.depth, move |depth, leg| {
            let from = *depth;
            *depth = leg.depth_from(from);
            Some(Section { face: index, leg, from, to: *depth })
        })
    })
}

fn bearing(heading: u16) -> Step {
    let (east, north) = f64::from(heading).to_radians().sin_cos();
    Step::new(east, -north)
}

fn to_the_right(step: Step) -> Step {
    Step::new(-step.y, step.x)
}

fn initial(element: Element) -> char {
    match element {
        Element::Earthy => 'E',
        Element::Watery => 'W',
        Element::Airy => 'A',
        Element::Fiery => 'F',
    }
}

impl Mark {
    /// Where two would run together, the lower is kept.
    pub fn precedence(&self) -> u8 {
        match self {
            Self::Fall => 0,
            Self::OpenFace { .. } | Self::ClosedFace => 1,
            Self::Mouth { .. } => 2,
            Self::Foot => 3,
            Self::Stage { .. } | Self::Unexplored { .. } => 4,
        }
    }
}

impl Spot {
    fn onward(self, feet: f64) -> Self {
        Self { at: self.at + self.step * feet, ..self }
    }

    /// A bar across the passage, which reaches this far to each side.
    pub fn across(self, reach: f64) -> Segment {
        let half = to_the_right(self.step) * (reach / self.step.length());
        Segment { from: self.at + half, to: self.at - half }
    }
}

impl Run {
    fn end(self) -> Point {
        self.start.onward(self.length).at
    }
}

/// The spot `feet` along a passage.
fn locate(passage: &[Run], feet: f64) -> Spot {
    let begun = passage.partition_point(|run| run.behind < feet);
    let run = passage[begun.saturating_sub(1)];
    run.start.onward(feet - run.behind)
}

fn approach_step(mine: &Mine, aspect: Aspect) -> Step {
    let is_level = mine.level_approach.is_some();
    match aspect {
        Aspect::Plan if is_level => bearing(mine.first_heading().unwrap_or(0) % 360 + 90),
        Aspect::Plan => Step::zero(),
        // It meets the vein square on, so it is seen end on once the faces are open.
        Aspect::Side if is_level && !mine.faces.is_empty() => Step::zero(),
        Aspect::Side if is_level => Step::new(1.0, 0.0),
        Aspect::Side => Step::new(0.0, 1.0),
    }
}

fn face_step(face: usize, leg: Leg, aspect: Aspect) -> Step {
    let descent = f64::from(leg.slope) / 100.0;
    match aspect {
        Aspect::Plan => bearing(leg.heading),
        Aspect::Side if face == 0 => Step::new(1.0, descent),
        Aspect::Side => Step::new(-1.0, descent),
    }
}

impl Drawing {
    pub fn of(view: View, mine: &Mine, aspect: Aspect) -> Self {
        Self::with(view, mine, aspect, &Unexplored::default())
    }

    pub fn with(view: View, mine: &Mine, aspect: Aspect, unexplored: &Unexplored) -> Self {
        let foot = match aspect {
            Aspect::Plan => Point::origin(),
            Aspect::Side => Point::new(0.0, mine.depth.0.into()),
        };
        let mut drawing = Self { foot, ..Self::default() };
        let approach = [drawing.lay_approach(view, mine, aspect)];
        let faces: Vec<Vec<Run>> =
            (0..mine.faces.len()).map(|face| drawing.lay_face(view, mine, face, aspect)).collect();
        let ends = drawing.sketch_tunnels(view, mine, &faces, aspect);
        for (tunnel, stages) in unexplored.0.iter().filter(|_| aspect == Aspect::Plan) {
            drawing.sketch_unexplored(&view[*tunnel], ends[tunnel], *stages);
        }
        for fall in &mine.shoring.falls {
            let face = fall.face.and_then(|face| faces.get(face));
            let passage = face.map_or(approach.as_slice(), Vec::as_slice);
            drawing.marks.push((locate(passage, fall.at.0.into()).at, Mark::Fall));
        }
        drawing
    }

    fn lay_approach(&mut self, view: View, mine: &Mine, aspect: Aspect) -> Run {
        let foot = Spot { at: self.foot, step: approach_step(mine, aspect) };
        let mouth = foot.onward(-f64::from(mine.approach().0));
        let dug = Run { start: mouth, behind: 0.0, length: mine.dug.0.into() };
        self.strokes.push((Segment { from: dug.end(), to: foot.at }, Stroke::Undug));
        self.lay(view, &[dug], Stroke::Approach);
        self.marks.push((foot.at, Mark::Foot));
        dug
    }

    fn lay_face(&mut self, view: View, mine: &Mine, index: usize, aspect: Aspect) -> Vec<Run> {
        let face = &mine.faces[index];
        let mut passage = Vec::new();
        let mut at = self.foot;
        let mut behind = 0.0;
        let mut depth = mine.depth;
        for leg in face.legs() {
            let start = Spot { at, step: face_step(index, leg, aspect) };
            let run = Run { start, behind, length: leg.run.0.into() };
            at = run.end();
            behind += run.length;
            depth = leg.depth_from(depth);
            let short_of_turn = start.onward((run.length - 8.0).max(0.0));
            self.depths.push((short_of_turn.at - to_the_right(start.step) * 13.0, depth));
            passage.push(run);
        }
        self.lay(view, &passage, Stroke::Face);
        let is_open = face.closed.is_none() && !mine.spent;
        let end = if is_open { Mark::OpenFace { number: nth(index) } } else { Mark::ClosedFace };
        self.marks.push((at, end));
        passage
    }

    fn lay(&mut self, view: View, passage: &[Run], stroke: Stroke) {
        for run in passage {
            self.strokes.push((Segment { from: run.start.at, to: run.end() }, stroke));
        }
        let every = f64::from(view.rules.digging.brace_every.0);
        let length: f64 = passage.iter().map(|run| run.length).sum();
        let count = (length / every) as u32;
        if count <= MOST_BRACES {
            let braces = (1..=count).map(|brace| locate(passage, f64::from(brace) * every));
            self.braces.extend(braces.filter(|brace| brace.step != Step::zero()));
        }
    }

    /// They leave to the right and the left in turn. One that lies beyond another carries on from it.
    fn sketch_tunnels(
        &mut self,
        view: View,
        mine: &Mine,
        faces: &[Vec<Run>],
        aspect: Aspect,
    ) -> BTreeMap<TunnelId, Spot> {
        let mut ends: BTreeMap<TunnelId, Spot> = BTreeMap::new();
        for tunnel in view.underground.tunnels.iter().filter(|tunnel| tunnel.mine == mine.id) {
            let opening = locate(&faces[tunnel.face], tunnel.at.0.into());
            let right = to_the_right(opening.step);
            let aside = if tunnel.id.0.is_multiple_of(2) { right } else { -right };
            let end_before = tunnel.after.and_then(|before| ends.get(&before).copied());
            let mouth = end_before.unwrap_or(Spot { step: aside, ..opening });
            ends.insert(tunnel.id, self.sketch(tunnel, mouth, aspect));
        }
        ends
    }

    fn sketch_unexplored(&mut self, tunnel: &Tunnel, mut end: Spot, stages: usize) {
        for stage in (tunnel.stages.len()..).take(stages) {
            let from = end.at;
            end = end.onward(STAGE_FEET);
            self.strokes.push((Segment { from, to: end.at }, Stroke::Unexplored));
            self.marks.push((end.at, Mark::Unexplored { key: Unexplored::key(tunnel.id, stage) }));
        }
    }

    /// Returns where its known stages end.
    fn sketch(&mut self, tunnel: &Tunnel, mouth: Spot, aspect: Aspect) -> Spot {
        let mut end = mouth;
        if aspect == Aspect::Plan && !tunnel.walled {
            for stage in &tunnel.stages {
                let from = end.at;
                end = end.onward(STAGE_FEET);
                let blocked = stage.condition.is_blocked();
                self.strokes.push((Segment { from, to: end.at }, Stroke::Stage(stage.element)));
                self.marks.push((end.at, Mark::Stage { initial: initial(stage.element), blocked }));
            }
        }
        if tunnel.after.is_none() {
            let wall = if tunnel.walled { "#" } else { "" };
            self.marks.push((mouth.at, Mark::Mouth { name: format!("{}{wall}", tunnel.id) }));
        }
        end
    }

    pub fn segments(&self, wanted: &[Stroke]) -> impl Iterator<Item = Segment> {
        let strokes = self.strokes.iter().filter(|(_, stroke)| wanted.contains(stroke));
        strokes.map(|(segment, _)| *segment)
    }

    pub fn stages(&self) -> impl Iterator<Item = Segment> {
        let stages = self.strokes.iter().filter(|(_, stroke)| matches!(stroke, Stroke::Stage(_)));
        stages.map(|(segment, _)| *segment)
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds_of(&[Stroke::Approach, Stroke::Undug, Stroke::Face])
    }

    pub fn bounds_past_approach(&self) -> Bounds {
        self.bounds_of(&[Stroke::Face])
    }

    /// With the tunnels.
    fn bounds_of(&self, wanted: &[Stroke]) -> Bounds {
        let segments =
            self.segments(wanted).chain(self.stages()).chain(self.segments(&[Stroke::Unexplored]));
        let ends = segments.flat_map(|segment| [segment.from, segment.to]);
        Bounds::from_points(ends.chain([self.foot]))
    }
}

/// The least of 10, 20, 50, 100... that is at least `feet`.
pub fn round_length(feet: f64) -> f64 {
    let tens = (1..12).map(|power| 10_f64.powi(power));
    let mut lengths = tens.flat_map(|ten| [ten, 2.0 * ten, 5.0 * ten]);
    lengths.find(|length| *length >= feet).unwrap_or(feet)
}
