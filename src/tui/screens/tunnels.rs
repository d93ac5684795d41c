//! Connecting tunnels, newest first, with their stages to read aloud.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, Tab, columns, fitting, is_wide, scroll_details, stack};
use crate::report::map::Aspect;
use crate::report::{self, tunnel};
use crate::sim::{Meetings, Place, Tunnel, TunnelId};
use crate::tui::action::Action;
use crate::tui::dialogs::Form;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::widgets::{List, Rows, Surface};

pub struct Tunnels;

fn cells(scene: &Scene, it: &Tunnel) -> Vec<String> {
    vec![
        it.id.to_string(),
        scene.view[it.mine].name.to_string(),
        it.depth.to_string(),
        it.stages.len().to_string(),
        tunnel::state(scene.view, it).0,
    ]
}

fn listed(scene: &Scene) -> Vec<TunnelId> {
    let (all, filter) = (
        (0..scene.view.underground.tunnels.len()).rev().map(TunnelId),
        scene.focus.filter(Tab::Tunnels),
    );
    all.filter(|id| {
        filter.is_empty()
            || cells(scene, &scene.view[*id]).join(" ").to_lowercase().contains(filter)
    })
    .collect()
}

fn selected<'a>(scene: &Scene<'a>) -> Option<&'a Tunnel> {
    listed(scene).get(Tunnels.rows(scene).selected).map(|id| &scene.view.domain[*id])
}

impl Screen for Tunnels {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(chosen) = selected(scene) else {
            let none =
                "No tunnels yet. After each 20 ft that a face is dug, it may break into one.";
            let advice = if scene.view.underground.tunnels.is_empty() {
                none
            } else {
                "No tunnel matches. {back} shows them all."
            };
            return surface.empty(area, "Tunnels", &scene.keymap.fill(advice));
        };
        let (view, all) = (scene.view, listed(scene));
        let [left, right] =
            columns(area, [Fill(1), Length(if is_wide(area) { area.width * 2 / 5 } else { 0 })]);
        let [list, details] = stack(left, [fitting(all.len() + 1, area.height / 3 + 1), Fill(1)]);
        let columns = &["Tunnel", "Mine", ">Depth", ">Stages known", "State"];
        surface.list(list, List { title: "Tunnels", columns, rows: self.rows(scene) }, |place| {
            (cells(scene, &view[all[place]]), tunnel::state(view, &view[all[place]]).1)
        });
        let mut doc = tunnel::details(view, chosen);
        scene.truth.iter().for_each(|truth| doc.append(report::truth::tunnel(*truth, chosen.id)));
        surface.details(details, &doc, scene.focus.scroll);
        if is_wide(area) {
            surface.workings(right, view, &view[chosen.mine], Aspect::Plan);
        }
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let all = listed(scene);
        Rows::new(all.len(), all.iter().position(|id| Some(*id) == scene.focus.tunnel).unwrap_or(0))
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        focus.tunnel = listed(scene).get(row).copied();
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let search =
            Offer::new("Filter the tunnels", Deed::Ask(Form::filter)).key(Action::Search, "filter");
        let Some(it) = selected(scene) else { return vec![search] };
        let draft = |label: &str, verbs: &str| Offer::draft(label, verbs, &[("tunnel", &it.id)]);
        let onward = match (it.horror_at(), it.blocked_at()) {
            (Some(_), _) if scene.view.settings.encounters == Meetings::Play => {
                draft("Send champions", "champions").key(Action::Explore, "champions")
            }
            (_, Some(_)) => draft("Clear the blocked stage", "clear").key(Action::Explore, "clear"),
            _ => draft("Explore it", "explore").key(Action::Explore, "explore"),
        };
        let mut offers = vec![
            onward,
            draft("Shore a ruined stage", "shore"),
            draft("Wall it off", "wall"),
            Offer::new("Look at its mine", Deed::Show(Place::Mine(it.mine))),
        ];
        if scene.is_judge() {
            offers.extend([
                draft("Judge: choose or reroll a stage", "tunnel stage"),
                draft("Judge: choose or reroll its length", "tunnel stages"),
                draft("Judge: choose or reroll its destination", "tunnel destination"),
                draft("Judge: its horror is gone", "tunnel banish"),
            ]);
        }
        offers.into_iter().chain([search]).collect()
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        scroll_details(action, focus) || self.move_selection(scene, action, focus)
    }
}
