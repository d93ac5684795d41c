//! A hex cut open: its sky, its strata, and what one owner has dug there or heard of.

mod depths;
mod gallery;
mod labels;
mod plots;
mod shafts;
mod stage;
mod surface;
mod tunnels;

use ratatui::layout::Size;

use super::canvas::Canvas;
use super::landscape::Landscape;
use super::motion::Motion;
use crate::sim::{HexId, View};
use depths::Depths;
use plots::Plots;
pub use plots::Subject;
use stage::Stage;

#[derive(Clone, Copy)]
pub struct Cutaway<'a> {
    pub view: View<'a>,
    pub hex: HexId,
    pub subject: Subject,
    pub motion: Option<Motion<'a>>,
}

impl Cutaway<'_> {
    pub fn paint(self, cells: Size) -> Canvas {
        let Self { view, hex, subject, motion } = self;
        let mut canvas = Canvas::new(cells);
        if cells.width < 12 || cells.height < 4 {
            return canvas;
        }
        let horizon = (canvas.height() * 3 / 10).clamp(3, 17);
        let mut landscape = Landscape::of(view, hex, horizon);
        if let Some(motion) = motion {
            landscape.time = motion.between(motion.then.realm.week.0.into(), landscape.time);
        }
        let plots = Plots::lay_out(view, hex, subject, cells);
        let depths = Depths::fitting(plots.spans(), horizon + 1, canvas.height() - 1);
        landscape.paint_sky(&mut canvas);
        let layers = depths.layers(view, canvas.height());
        landscape.paint_ground(&mut canvas, &layers);

        let mut stage = Stage { canvas, landscape, depths, view, hex, motion };
        stage.sink_shafts(&plots);
        let galleries: Vec<_> = plots.each.iter().map(|plot| stage.trace_galleries(plot)).collect();
        let mouths = stage.sketch_tunnels(&plots, &galleries);
        for (plot, galleries) in plots.each.iter().zip(&galleries) {
            stage.drive_galleries(plot, galleries);
        }
        stage.furnish_surface(&plots);
        stage.write_labels(&plots, &mouths);
        stage.canvas
    }
}
