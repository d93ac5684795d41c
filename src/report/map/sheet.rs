//! A map as a picture file: SVG as it is drawn, or PNG with fonts that are built in.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};
use skrifa::{FontRef, MetadataProvider};
use svg::Document;

use super::{atlas, battle_map, mine_sheet};
use crate::sim::{Mine, Truth, View};
use crate::units::{grouped, limits};

/// A PNG has this many pixels to each of the SVG's, unless that would make it too large.
const SHARPNESS: f32 = 2.0;
const LONGEST_SIDE: f32 = 8_000.0;

pub struct Sheet {
    document: Document,
    /// Its pixels measure a grid, so a PNG has the very same.
    is_exact: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Undrawn {
    #[error(
        "that PNG would be {width} by {height} pixels, and the limit is {} in all; an SVG has none",
        grouped(limits::PIXELS)
    )]
    TooLarge { width: u32, height: u32 },
    #[error("the map cannot be drawn: {0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl Sheet {
    pub fn of_country(view: View, truth: Option<Truth>) -> Self {
        Self { document: atlas::draw(view, truth), is_exact: false }
    }

    pub fn of_mine(view: View, truth: Option<Truth>, mine: &Mine) -> Self {
        Self { document: mine_sheet::draw(view, truth, mine), is_exact: false }
    }

    pub fn of_plan(view: View, truth: Option<Truth>, mine: &Mine) -> Self {
        Self { document: battle_map::draw(view, truth, mine), is_exact: true }
    }

    pub fn svg(&self) -> String {
        self.document.to_string()
    }

    pub fn svg_file(&self) -> Vec<u8> {
        (self.svg() + "\n").into_bytes()
    }

    pub fn png(&self) -> Result<Vec<u8>, Undrawn> {
        let resolvers = Resolvers { font: &BuiltIn, ..Resolvers::default() };
        let tree = Tree::from_str(&in_known_letters(&self.svg()), &Options::default(), &resolvers);
        let tree = tree.map_err(|why| Undrawn::Failed(why.into()))?;

        let size = tree.size();
        let fitting = LONGEST_SIDE / size.width().max(size.height());
        let scale = if self.is_exact { 1.0 } else { fitting.min(SHARPNESS) };
        let [width, height] =
            [size.width(), size.height()].map(|side| (side * scale).max(1.0) as u32);
        let is_allowed = u64::from(width) * u64::from(height) <= limits::PIXELS;
        let pixmap = is_allowed.then(|| Pixmap::new(width, height)).flatten();
        let mut pixmap = pixmap.ok_or(Undrawn::TooLarge { width, height })?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(|why| Undrawn::Failed(why.into()))
    }
}

/// DejaVu Sans Condensed, whatever font is asked for.
struct BuiltIn;

const PLAIN: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);

impl FontResolver for BuiltIn {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() > 500 { BOLD } else { PLAIN })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        Some(PLAIN)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let face = if key == BOLD {
            dejavu::sans_condensed::bold
        } else {
            dejavu::sans_condensed::regular
        };
        Some(FontData::new(face(), 0))
    }
}

/// A letter that the font lacks is spelt in Latin ones, which say more than an empty box.
fn in_known_letters(svg: &str) -> String {
    let letters = FontRef::new(dejavu::sans_condensed::regular()).map(|font| font.charmap()).ok();
    let mut known = String::with_capacity(svg.len());
    for letter in svg.chars() {
        if letter.is_ascii()
            || letters.as_ref().is_some_and(|letters| letters.map(letter).is_some())
        {
            known.push(letter);
        } else {
            known += &deunicode::deunicode_char(letter).unwrap_or("?").replace(['<', '>', '&'], "");
        }
    }
    known
}
