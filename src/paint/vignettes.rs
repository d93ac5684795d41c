//! The smaller pictures: the title, the banners over a briefing and an ending, and the yard.

use ratatui::layout::Size;

use super::art::{ART, Scale, Sprite};
use super::canvas::{Backing, Canvas, Dot, Label};
use super::grain::{grain, swell};
use super::hues::Ink;
use super::landscape::Landscape;
use crate::report::words;
use crate::sim::{HexId, Medal, View};
use crate::units::{Key, Tenths};

#[derive(Clone, Copy)]
pub enum Banner {
    Dawn,
    /// Under snow, if there is no medal.
    Ending(Option<Medal>),
}

fn backdrop(landscape: &Landscape, canvas: &mut Canvas) {
    let thickness = (canvas.height() - landscape.horizon).max(3);
    let layer = |row: i32| ((row - landscape.horizon).max(0) * 3 / thickness) as u32;
    landscape.paint_sky(canvas);
    landscape.paint_ground(canvas, &Vec::from_iter((0..canvas.height()).map(layer)));
}

/// Each of its dots becomes a square, with a shadow.
fn enlarge(canvas: &mut Canvas, sprite: Sprite, middle: Dot, times: i32, tint: Ink) {
    let corner = middle - euclid::vec2(sprite.width(), sprite.height()) * times / 2;
    for shadow in [Some(ART.inks.plate), None] {
        let offset = i32::from(shadow.is_some());
        for (x, y, ink) in sprite.dots(tint) {
            let top = corner.y + y * times + offset;
            for across in 0..times {
                let x = corner.x + x * times + across + offset;
                canvas.column(x, top, top + times - 1, shadow.unwrap_or(ink));
            }
        }
    }
}

pub fn title(cells: Size) -> Canvas {
    let mut canvas = Canvas::new(cells);
    let width = canvas.width();
    let mut landscape = Landscape::of_terrain("mountains", canvas.height() * 2 / 3);
    backdrop(&landscape, &mut canvas);

    let gold = ART.ore(Key::literal("gold"));
    let shaft = width / 7;
    let level = landscape.horizon.midpoint(canvas.height()) + 2;
    let face = width * 3 / 4;
    let dip = f64::from(canvas.height() - level) * 0.6;
    let floor = |x: i32| level + (swell(x, 17, 4) * dip) as i32;
    for x in shaft - 1..=shaft {
        canvas.column(x, landscape.surface(x), floor(x), ART.inks.void);
    }
    for x in shaft..face {
        let ink = if x % 7 == 0 { ART.inks.timber[0] } else { ART.inks.void };
        canvas.column(x, floor(x) - 2, floor(x), ink);
    }
    canvas.sprite(Dot::new(width / 2, floor(width / 2)), Sprite::named("cart", Scale::Large), gold);
    canvas.column(face, floor(face) - 2, floor(face), ART.inks.miner);
    canvas.dot(face, floor(face) - 2, ART.inks.lamp);
    for x in face + 1..width {
        let thinning = f64::from(x - face) / f64::from(width - face);
        for y in (floor(x) - 3..=floor(x) + 1).filter(|y| grain(x, *y) > 0.15 + thinning * 0.8) {
            canvas.dot(x, y, gold);
        }
    }
    landscape.build(&mut canvas, shaft, "headframe", gold);
    landscape.heap(&mut canvas, shaft + 1, 3, gold);
    landscape.smelter(&mut canvas, width * 7 / 8, true);
    landscape.plant(&mut canvas);

    let times = (width / 40).min(landscape.horizon / 7).max(1);
    let middle = Dot::new(width / 2, landscape.horizon / 2 - 1);
    enlarge(&mut canvas, Sprite::named("name", Scale::Large), middle, times, ART.inks.medals[2]);
    canvas
}

impl Banner {
    pub fn paint(self, cells: Size) -> Canvas {
        let mut canvas = Canvas::new(cells);
        let width = canvas.width();
        let mut landscape = Landscape::of_terrain("mountains", canvas.height() - 2);
        let (season, building) = match self {
            Self::Dawn => (0, "windlass"),
            Self::Ending(Some(_)) => (2, "headframe"),
            Self::Ending(None) => (3, "ruin"),
        };
        landscape.season = &ART.seasons[season];
        backdrop(&landscape, &mut canvas);
        landscape.build(&mut canvas, width / 5, building, ART.inks.spoil);
        match self {
            Self::Dawn => landscape.build(&mut canvas, width / 2, "surveyor", ART.inks.spoil),
            Self::Ending(Some(medal)) => {
                let ink = ART.inks.medals[medal as usize];
                landscape.heap(&mut canvas, width / 5, 3, ink);
                landscape.smelter(&mut canvas, width * 4 / 5, true);
                landscape.occupy(width / 2, 12);
                let middle = Dot::new(width / 2, 5);
                enlarge(&mut canvas, Sprite::named("medal", Scale::Large), middle, 1, ink);
            }
            Self::Ending(None) => {}
        }
        landscape.plant(&mut canvas);
        if let Self::Ending(medal) = self {
            let ink = medal.map_or(ART.inks.lettering, |medal| ART.inks.medals[medal as usize]);
            let verdict = format!("  {}  ", medal.map_or("no medal", words::medal).to_uppercase());
            canvas.label(
                Label::new(verdict, ink, Backing::Selected),
                [Dot::new(width / 2, canvas.height() - 1)],
            );
        }
        canvas
    }
}

/// The smelters, lit as far as they were used last week, and a stack of each metal in store.
pub fn yard(view: View, hex: HexId, cells: Size) -> Canvas {
    let mut canvas = Canvas::new(cells);
    let mut landscape = Landscape::of(view, hex, (canvas.height() - 5).max(1));
    backdrop(&landscape, &mut canvas);
    let sign_row = canvas.height() - 1;
    let step = Sprite::named("smelter", landscape.scale()).width() + 3;
    let owned: u32 = view.works.smelters.iter().map(|(_, count)| count).sum();
    let shown = owned.min((canvas.width() / 2 / step) as u32);
    let lit = (view.last_week.smelted.0 * u64::from(shown)).div_ceil(view.capacity().0.max(1));
    for place in 0..shown {
        landscape.smelter(&mut canvas, step / 2 + 1 + step * place as i32, u64::from(place) < lit);
    }
    let sign = match owned {
        0 => "no smelters".into(),
        _ => format!("{} of {} smelted", view.last_week.smelted.0, view.capacity()),
    };
    canvas.label(Label::new(sign, ART.inks.lettering, Backing::Plate), [Dot::new(0, sign_row)]);

    let held: Vec<(Key, Tenths)> =
        view.works.metal.iter().filter(|(_, it)| *it > Tenths::ZERO).collect();
    for (place, (metal, amount)) in (0..).zip(&held) {
        let x = canvas.width() - canvas.width() / 2 * (2 * place + 1) / (2 * held.len() as i32);
        let courses = (amount.0.ilog(4) as i32).clamp(1, 4);
        for course in 0..courses {
            for ingot in 0..courses - course {
                let across = 4 * ingot - 2 * (courses - course - 1);
                let foot = Dot::new(x + across, landscape.surface(x) - 1 - course);
                canvas.sprite(foot, Sprite::named("ingot", Scale::Large), ART.ore(*metal));
            }
        }
        landscape.occupy(x, 4 * courses);
        let label = Label::new(metal.to_string(), ART.ore(*metal), Backing::Plate);
        canvas.label(label, [Dot::new(x, sign_row), Dot::new(x, sign_row - 2)]);
    }
    for mine in view.mines.iter().filter(|mine| mine.last_week.ore.0 > 0).take(6) {
        let ore = mine.believed().map_or(ART.inks.spoil, |metal| ART.ore(metal));
        let near = step * shown as i32 + 6 + 2 * (mine.id.0 % 12) as i32;
        landscape.build_near(&mut canvas, near, "cart", ore);
    }
    landscape.plant(&mut canvas);
    canvas
}
