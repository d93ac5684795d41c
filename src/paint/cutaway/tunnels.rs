//! Old tunnels, as far as they are known. The rules give their stages no length or slope.

use super::gallery::Gallery;
use super::plots::{Plots, Subject};
use super::stage::Stage;
use crate::paint::art::{ART, Scale};
use crate::paint::canvas::Dot;
use crate::paint::grain::grain;
use crate::rules::Element;
use crate::sim::Tunnel;

/// Only this many of the newest are looked through.
const MOST_SEARCHED: usize = 2_000;
/// The dark beyond the last known stage, in dots.
const FADE: i32 = 6;

/// Where a tunnel's name goes.
pub struct Mouth<'a> {
    pub tunnel: &'a Tunnel,
    pub at: Dot,
}

impl<'a> Stage<'a> {
    pub fn sketch_tunnels(&mut self, plots: &Plots, galleries: &[Vec<Gallery>]) -> Vec<Mouth<'a>> {
        let most = match (plots.subject, self.landscape.scale()) {
            (Subject::Mine(_), Scale::Large) => 4,
            (Subject::Mine(_), Scale::Small) | (Subject::Hex { .. }, Scale::Large) => 1,
            (Subject::Hex { .. }, Scale::Small) => 0,
        };
        let mut counts = vec![0; plots.each.len()];
        let mut mouths = Vec::new();
        let newest = self.view.domain.underground.tunnels.iter().rev().take(MOST_SEARCHED);
        for tunnel in newest.filter(|tunnel| !tunnel.walled) {
            let Some(place) = plots.each.iter().position(|plot| plot.mine.id == tunnel.mine) else {
                continue;
            };
            if counts[place] == most {
                continue;
            }
            let Some(gallery) = galleries[place].get(tunnel.face) else { continue };
            let stage_length = (plots.each[place].reach / 6).clamp(3, 9);
            let opening = gallery.at(tunnel.at);
            let at = self.sketch(tunnel, opening, gallery.way, stage_length, counts[place]);
            mouths.push(Mouth { tunnel, at });
            counts[place] += 1;
        }
        mouths
    }

    /// It slants away from its gallery, further if others have gone before it, and then runs level.
    fn sketch(
        &mut self,
        tunnel: &Tunnel,
        opening: Dot,
        way: i32,
        stage_length: i32,
        earlier: i32,
    ) -> Dot {
        let headroom = self.headroom();
        let drop = (headroom + 1) * (1 + earlier / 2);
        let has_room_below = opening.y + drop < self.canvas.height();
        let has_room_above = opening.y - drop - headroom > self.landscape.horizon + 1;
        let goes_up = has_room_above && (earlier % 2 == 1 || !has_room_below);
        let slant = if goes_up { -1 } else { 1 };
        let known = stage_length * tunnel.stages.len().min(4) as i32;
        let has_room_ahead = (0..self.canvas.width()).contains(&(opening.x + way * (known + FADE)));
        let way = if has_room_ahead { way } else { -way };
        let floor_at =
            |step: i32| Dot::new(opening.x + way * step, opening.y + slant * step.min(drop));

        for step in 1..=known {
            let stage = tunnel.stages[(step - 1) as usize * tunnel.stages.len() / known as usize];
            let at = floor_at(step);
            // Its roof is rough, as no gallery's is.
            let roof = at.y + 1 - headroom - i32::from(grain(step, opening.y) < 0.45);
            self.canvas.column(at.x, roof, at.y, ART.inks.old_void);
            let is_strewn = stage.element == Element::Watery || step % 2 == 0;
            let height = i32::from(
                stage.element == Element::Airy
                    || (stage.element == Element::Fiery && step % 4 == 0),
            );
            if is_strewn {
                let lowest = if stage.element == Element::Airy { at.y - 1 } else { at.y };
                self.canvas.column(at.x, at.y - height, lowest, ART.element(stage.element));
            }
            if stage.condition.is_blocked() && step % stage_length == 0 {
                self.canvas.column(at.x, at.y + 1 - headroom, at.y, ART.inks.danger);
            }
        }
        for step in (1..=FADE).filter(|_| tunnel.destination.is_none()) {
            let at = floor_at(known + step);
            let darkness = 1.15 - f64::from(step) / f64::from(FADE);
            for y in (at.y - headroom..=at.y + 1).filter(|y| grain(step, *y) < darkness) {
                self.canvas.dot_behind(at.x, y, ART.inks.unknown);
            }
        }
        if self.motion.is_some_and(|motion| tunnel.id.0 >= motion.then.underground.tunnels.len()) {
            self.burst(opening, 11.0, ART.element(tunnel.stages[0].element));
        }
        floor_at(known + 3)
    }
}
