//! Connecting tunnels, newest first, with their stages to read aloud.

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::pictures;
use super::screen::Screen;
use crate::game::language::Draft;
use crate::report;
use crate::report::map::Camera;
use crate::sim::{Meetings, Place, Tunnel, TunnelId, View};
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::tab::Tab;
use crate::tui::widgets::layout::{columns, fitting, if_wide, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface};

const COLUMNS: [&str; 5] = ["Tunnel", "Mine", ">Depth", ">Stages known", "State"];

pub struct Tunnels;

fn row(view: View, tunnel: &Tunnel) -> Row {
    let (state, tone) = report::tunnel::state(view, tunnel);
    let cells = vec![
        tunnel.id.to_string(),
        view[tunnel.mine].name.to_string(),
        tunnel.depth.to_string(),
        tunnel.stages.len().to_string(),
        state,
    ];
    Row { cells, tone }
}

fn listed<'a>(scene: &Scene<'a>) -> Vec<&'a Tunnel> {
    let mut tunnels: Vec<&Tunnel> = scene.view.domain.listed_tunnels().rev().collect();
    if let Some(filter) = scene.focus.filter(Tab::Tunnels) {
        tunnels.retain(|tunnel| filter.admits(&row(scene.view, tunnel).cells.join(" ")));
    }
    tunnels
}

fn rows_of(scene: &Scene, tunnels: &[&Tunnel]) -> Rows {
    let selected = tunnels.iter().position(|tunnel| Some(tunnel.id) == scene.focus.tunnel);
    Rows::new(tunnels.len(), selected.unwrap_or(0))
}

impl Screen for Tunnels {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let view = scene.view;
        let tunnels = listed(scene);
        let rows = rows_of(scene, &tunnels);
        let Some(chosen) = tunnels.get(rows.selected) else {
            let advice = if view.listed_tunnels().next().is_none() {
                "No tunnels yet. After each 20 ft that a face is dug, it may break into one."
            } else {
                "No tunnel matches. {back} shows them all."
            };
            return pictures::empty(scene, surface, area, "Tunnels", advice);
        };
        let [left, right] = columns(area, [Fill(1), if_wide(area, area.width / 2)]);
        let [above, details] = stack(left, [fitting(rows.count + 1, area.height / 3 + 1), Fill(1)]);
        let list = List { title: "Tunnels", columns: &COLUMNS, rows };
        list.draw(surface, above, |place| row(view, tunnels[place]));

        let mut doc = report::tunnel::details(view, chosen);
        if let Some(secrets) = scene.secrets {
            doc.append(secrets.tunnel(chosen.id));
        }
        surface.details(details, &doc, scene.focus.scroll);
        if is_wide(area) {
            let [side, plan] = stack(right, [Fill(1), Fill(1)]);
            pictures::side(scene, surface, side, &view[chosen.mine]);
            pictures::plan(scene, surface, plan, &view[chosen.mine], Camera::default());
        }
    }

    fn rows(&self, scene: &Scene) -> Rows {
        rows_of(scene, &listed(scene))
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        focus.tunnel = listed(scene).get(row).map(|tunnel| tunnel.id);
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let tunnels = listed(scene);
        let mut offers = Vec::new();
        if let Some(chosen) = tunnels.get(rows_of(scene, &tunnels).selected) {
            offers.extend([
                onward(scene.view, chosen),
                Offer::draft("Shore a ruined stage", Draft::Shore { tunnel: chosen.id }),
                Offer::draft("Wall it off", Draft::Wall { tunnel: chosen.id }),
                Offer::show("Look at its mine", Place::Mine(chosen.mine)),
            ]);
            if scene.is_judge() {
                offers.extend(rulings(chosen.id));
            }
        }
        let filter = Offer::ask("Filter the tunnels", FormName::Filter);
        offers.push(filter.footer(Action::Search, "filter"));
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}

/// Whatever would let more of it be seen.
fn onward(view: View, tunnel: &Tunnel) -> Offer {
    let is_haunted =
        tunnel.horror_at().is_some() && view.realm.settings.encounters == Meetings::Play;
    let is_blocked = tunnel.blocked_at().is_some();
    let tunnel = tunnel.id;
    if is_haunted {
        Offer::draft("Send champions", Draft::Champions { tunnel })
            .footer(Action::Explore, "champions")
    } else if is_blocked {
        Offer::draft("Clear the blocked stage", Draft::Clear { tunnel })
            .footer(Action::Explore, "clear")
    } else {
        Offer::draft("Explore it", Draft::Explore { tunnel }).footer(Action::Explore, "explore")
    }
}

fn rulings(tunnel: TunnelId) -> [Offer; 8] {
    [
        Offer::draft("Judge: the party explored it", Draft::PartyExplored { tunnel }),
        Offer::draft("Judge: the party cleared its way", Draft::PartyCleared { tunnel }),
        Offer::draft("Judge: stock a stage with your own text", Draft::StockStage { tunnel }),
        Offer::draft("Judge: attach a note", Draft::NoteOn { place: Place::Tunnel(tunnel) }),
        Offer::draft("Judge: choose or reroll a stage", Draft::Stage { tunnel }),
        Offer::draft("Judge: choose or reroll its length", Draft::Stages { tunnel }),
        Offer::draft("Judge: choose or reroll its destination", Draft::Destination { tunnel }),
        Offer::draft("Judge: its horror or its patrol is gone", Draft::Banish { tunnel }),
    ]
}
