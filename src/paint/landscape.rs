//! The sky of a season, the horizon of a terrain, and the ground beneath.

use std::ops::Range;

use super::art::{ART, Land, Scale, Season, Skyline, Sprite};
use super::canvas::{Canvas, Dot};
use super::grain::{crag, grain, swell};
use super::hues::Ink;
use crate::sim::{HexId, View};

/// With a sky this many dots high there is room for the large sprites.
const TALL_SKY: i32 = 9;

pub struct Landscape {
    pub land: &'static Land,
    pub season: &'static Season,
    /// The row of the lowest turf.
    pub horizon: i32,
    /// Makes each hex's hills its own.
    pub salt: i32,
    /// Weeks gone by, for the clouds and the smoke.
    pub time: f64,
    /// The stretches of ground that something stands on.
    pub built: Vec<Range<i32>>,
}

fn season(view: View) -> &'static Season {
    let month = view.date(view.realm.week).month as usize - 1;
    &ART.seasons[month * ART.seasons.len() / view.rules.calendar.months_a_year as usize]
}

pub fn season_name(view: View) -> &'static str {
    &season(view).name
}

impl Landscape {
    pub fn of(view: View, hex: HexId, horizon: i32) -> Self {
        Self {
            season: season(view),
            salt: 7 * (hex.0 % 1_000) as i32,
            time: view.realm.week.0.into(),
            ..Self::of_terrain(&view.realm[hex].terrain, horizon)
        }
    }

    pub fn of_terrain(terrain: &str, horizon: i32) -> Self {
        let land = ART.land(terrain);
        Self { land, season: &ART.seasons[0], horizon, salt: 3, time: 0.0, built: Vec::new() }
    }

    pub fn scale(&self) -> Scale {
        if self.horizon >= TALL_SKY { Scale::Large } else { Scale::Small }
    }

    /// The row of the turf.
    pub fn surface(&self, x: i32) -> i32 {
        let relief = f64::from(self.horizon) / 5.0 * self.land.skyline.1;
        self.horizon - (swell(x, 28, self.salt + 5) * (relief + 0.9)) as i32
    }

    pub fn paint_sky(&self, canvas: &mut Canvas) {
        for y in 0..=self.horizon {
            let band = (y * 7 / (2 * self.horizon).max(1)).min(2);
            for x in 0..canvas.width() {
                canvas.dot(x, y, self.season.sky[band as usize]);
            }
        }
        if self.scale() == Scale::Large {
            let sun = Dot::new(canvas.width() * 7 / 8, 4);
            canvas.sprite(sun, Sprite::named("sun", Scale::Large), ART.inks.sun);
        }
        self.paint_clouds(canvas);
        let [near, far] = self.land.far;
        self.paint_range(canvas, far, 1.0, self.salt + 11);
        self.paint_range(canvas, near, 0.72, self.salt);
    }

    fn paint_clouds(&self, canvas: &mut Canvas) {
        let sprite = Sprite::named("cloud", self.scale());
        let circuit = f64::from(canvas.width() + 12);
        for cloud in 0..canvas.width() / 36 + 1 {
            let x = (grain(cloud, 40) * circuit + self.time * 2.0) % circuit;
            let y = grain(cloud, 41) * f64::from(self.horizon) / 4.0;
            for (across, down, _) in sprite.dots(ART.inks.cloud) {
                canvas.dot(x as i32 - 12 + across, y as i32 + down, ART.inks.cloud);
            }
        }
    }

    fn paint_range(&self, canvas: &mut Canvas, ink: Ink, share: f64, salt: i32) {
        let (shape, height) = self.land.skyline;
        let tallest = f64::from(self.horizon) * height * share;
        let span = (2 * self.horizon).max(14);
        let snowline = f64::from(self.horizon) * (0.05 + self.season.snow);
        for x in 0..canvas.width() {
            let rise = match shape {
                Skyline::Peaks => crag(x, span, salt),
                Skyline::Swells => 0.25 + 0.85 * swell(x, span, salt),
                Skyline::Treetops => 0.5 + 0.3 * swell(x, span, salt) + 0.35 * crag(x, 4, salt),
            };
            let top = self.horizon - (rise * tallest).round() as i32;
            canvas.column(x, top, self.horizon, ink);
            if shape == Skyline::Peaks {
                canvas.column(x, top, (snowline + grain(x, salt) * 1.5) as i32, ART.inks.snow);
            }
        }
    }

    /// `layers` has the layer of each row of the canvas.
    pub fn paint_ground(&self, canvas: &mut Canvas, layers: &[u32]) {
        let soil = if self.scale() == Scale::Large { 2 } else { 1 };
        for x in 0..canvas.width() {
            let surface = self.surface(x);
            let fold = (swell(x, 22, self.salt + 2) * 2.9 * f64::from(soil) / 2.0) as i32;
            for y in surface..canvas.height() {
                let ink = match y - surface {
                    0 => self.turf(x),
                    depth if depth <= soil && grain(x, y) < 0.12 => ART.inks.pebble,
                    depth if depth <= soil => ART.inks.soil,
                    _ => self.rock(x, y, y - fold, layers),
                };
                canvas.dot(x, y, ink);
            }
        }
    }

    fn turf(&self, x: i32) -> Ink {
        if self.land.pools && swell(x, 9, self.salt + 8) > 0.62 {
            return if grain(x, 9) < 0.3 { ART.inks.ripple } else { ART.inks.water };
        }
        self.land.bare.unwrap_or(self.season.turf)
    }

    /// `bed` is the row that this dot would be in if the strata lay flat.
    fn rock(&self, x: i32, y: i32, bed: i32, layers: &[u32]) -> Ink {
        let layer = layers.get(bed.max(0) as usize).or(layers.last());
        let [rock, speck] = ART.stratum(layer.copied().unwrap_or(0));
        let is_seam = bed % 7 == 3 && swell(x, 8, bed) > 0.55;
        if is_seam || grain(x + self.salt, y) < 0.035 { speck } else { rock }
    }

    /// Stands a sprite on the ground at `x`, whatever is there.
    pub fn build(&mut self, canvas: &mut Canvas, x: i32, name: &str, tint: Ink) {
        let sprite = Sprite::named(name, self.scale());
        canvas.sprite(Dot::new(x, self.surface(x) - 1), sprite, tint);
        self.occupy(x, sprite.width());
    }

    pub fn occupy(&mut self, x: i32, width: i32) {
        self.built.push(x - width / 2..x - width / 2 + width);
    }

    /// The middle of the nearest free stretch, no further off than `reach`.
    pub fn room_near(&self, canvas: &Canvas, x: i32, width: i32, reach: i32) -> Option<i32> {
        let is_free = |middle: &i32| {
            let left = middle - width / 2;
            let is_clear = |other: &Range<i32>| other.end < left || left + width < other.start;
            left >= 0 && left + width <= canvas.width() && self.built.iter().all(is_clear)
        };
        (0..=reach).flat_map(|step| [x + step, x - step]).find(is_free)
    }

    /// Returns where it stands, if there was room.
    pub fn build_near(
        &mut self,
        canvas: &mut Canvas,
        x: i32,
        name: &str,
        tint: Ink,
    ) -> Option<i32> {
        let width = Sprite::named(name, self.scale()).width();
        let x = self.room_near(canvas, x, width, 3 * width + 6)?;
        self.build(canvas, x, name, tint);
        Some(x)
    }

    pub fn heap(&mut self, canvas: &mut Canvas, near: i32, height: i32, ink: Ink) {
        let Some(x) = self.room_near(canvas, near, 2 * height + 1, 12) else { return };
        for aside in -height..=height {
            let foot = self.surface(x + aside) - 1;
            canvas.column(x + aside, foot + 1 - (height + 1 - aside.abs()).min(height), foot, ink);
        }
        self.occupy(x, 2 * height + 1);
    }

    /// It smokes if it is lit.
    pub fn smelter(&mut self, canvas: &mut Canvas, near: i32, is_lit: bool) {
        let fire = if is_lit { ART.inks.magma } else { ART.inks.plate };
        let Some(x) = self.build_near(canvas, near, "smelter", fire) else { return };
        let sprite = Sprite::named("smelter", self.scale());
        let chimney = Dot::new(x + sprite.width() / 4, self.surface(x) - sprite.height());
        for puff in (1..=6).filter(|_| is_lit) {
            let billow = grain(puff - (self.time * 6.0) as i32 % 1_000, x);
            for aside in 0..=(billow * f64::from(puff) / 1.5) as i32 {
                let drift = puff * puff / 4 + aside;
                canvas.dot(chimney.x + drift, chimney.y - (2 * puff + 1) / 3, ART.inks.smoke);
            }
        }
    }

    /// On whatever ground is left.
    pub fn plant(&mut self, canvas: &mut Canvas) {
        for x in 0..canvas.width() {
            if grain(x, self.salt + 20) * 100.0 >= f64::from(self.land.plants) * 1.5 {
                continue;
            }
            let kinds = &self.land.growth;
            let name = &kinds[(grain(x, self.salt + 21) * kinds.len() as f64) as usize];
            let width = Sprite::named(name, self.scale()).width();
            if self.room_near(canvas, x, width - 2, 0).is_some() {
                self.build(canvas, x, name, self.season.leaf);
            }
        }
    }
}
