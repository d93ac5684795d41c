//! The words on a cutaway. The selected mine's go first, and any that find no room are left out.

use super::plots::{Plot, Plots, Subject};
use super::stage::{Stage, ore_ink};
use super::tunnels::Mouth;
use crate::paint::art::{ART, Scale};
use crate::paint::canvas::{Backing, Dot, Label};
use crate::report::{self, words};
use crate::sim::{Mine, Place};

/// Longer names are left to the list.
const LONGEST_NAME: usize = 20;

/// Below first, then above, then to the sides and further off.
fn around(at: Dot, aside: i32) -> impl Iterator<Item = Dot> {
    let rows = [3, 5, -5, 7, -7, 9, -1];
    [0, aside, -aside]
        .into_iter()
        .flat_map(move |across| rows.map(|down| Dot::new(at.x + across, at.y + down)))
}

impl Stage<'_> {
    pub fn write_labels(&mut self, plots: &Plots, mouths: &[Mouth]) {
        let is_selected = |plot: &&Plot| Some(plot.mine.id) == plots.subject.selected();
        let mut in_order: Vec<&Plot> = plots.each.iter().collect();
        in_order.sort_by_key(|plot| {
            (!is_selected(plot), plot.mine.is_over(), plot.mine.crew.teams == 0)
        });
        // A mine that is shown alone is named beside its picture.
        let is_alone = matches!(plots.subject, Subject::Mine(_));
        if is_alone && self.landscape.scale() == Scale::Small {
            in_order.clear();
        }
        for plot in &in_order {
            self.name_mine(plot, is_selected(plot));
        }
        for Mouth { tunnel, at } in mouths {
            let unknown = if tunnel.destination.is_none() { "?" } else { "" };
            let ink = ART.element(tunnel.stages[0].element);
            let kind = if self.landscape.scale() == Scale::Large { "tunnel " } else { "" };
            let label = Label::new(format!("{kind}{}{unknown}", tunnel.id), ink, Backing::Plate);
            self.canvas.label(label, [2, 4, -4, 0].map(|down| Dot::new(at.x, at.y + down)));
        }
        if let Some(shaft) = plots.shaft
            && let Some(aim) = shaft.aim.filter(|_| self.landscape.scale() == Scale::Large)
        {
            let label = Label::new(format!("to {aim}"), ART.inks.lettering, Backing::Plate);
            self.canvas.label(label, around(Dot::new(shaft.x, self.depths.row_of(aim) - 2), 7));
        }
        let apart = if self.landscape.scale() == Scale::Large { 6 } else { 5 };
        for depth in self.depths.marks(apart) {
            let label = Label::new(depth.to_string(), ART.inks.lettering, Backing::Bare);
            self.canvas.label(label, [Dot::new(0, self.depths.row_of(depth))]);
        }
        if plots.unshown > 0 {
            let label =
                Label::new(format!("and {} more", plots.unshown), ART.inks.faint, Backing::Plate);
            self.canvas.label(label, [Dot::new(self.canvas.width() - 1, self.canvas.height() - 1)]);
        }
    }

    fn name_mine(&mut self, &Plot { mine, x, reach }: &Plot, is_selected: bool) {
        let ore = self.ore_words(mine);
        let name = &mine.name;
        let is_short = name.chars().count() <= LONGEST_NAME;
        let ink = if mine.is_over() { ART.inks.faint } else { ore_ink(mine) };
        let label = |text: String| match is_selected {
            true => Label::new(format!(">{text} "), ink, Backing::Selected),
            false => Label::new(text, ink, Backing::Plate),
        };
        let in_full = label(format!("{name}, {ore}"));
        let has_room =
            is_short && (is_selected || (!mine.is_over() && in_full.width() <= 2 * reach + 2));
        let foot = Dot::new(x, self.depths.row_of(mine.depth));
        for label in has_room.then_some(in_full).into_iter().chain([label(ore)]) {
            let spots = around(foot, label.width() / 2 + 3);
            if let Some(cells) = self.canvas.label(label, spots) {
                return self.canvas.mark_place(cells, Place::Mine(mine.id));
            }
        }
    }

    fn ore_words(&self, mine: &Mine) -> String {
        if mine.is_played_out() {
            "spent".into()
        } else if !mine.shoring.falls.is_empty() {
            format!("{}, fall!", words::ore(mine))
        } else {
            report::mine::graded_ore(self.view, mine)
        }
    }
}
