//! One mine: its figures, and its workings in plan and from the side.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::overview::Overview;
use super::{Screen, columns, is_wide, scroll_details, stack};
use crate::report::map::{self, Aspect, Camera, Picture};
use crate::report::{self, Doc};
use crate::sim::{Mine, Place, Plan, Timbering, word};
use crate::tui::action::Action;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::{Rows, Surface};

use crate::units::{Money, plural};

const MOST_ZOOM: i32 = 10;

pub struct Workings;

/// What can be done with the selected mine, on whichever screen.
pub fn mine_offers(scene: &Scene) -> Vec<Offer> {
    let Some(mine) = scene.mine() else { return Vec::new() };
    let (view, name, teams) = (scene.view, &mine.name, mine.crew.teams);
    let draft = |label: &str, verbs: &str| Offer::draft(label, verbs, &[("mine", name)]);
    let mut offers = Vec::new();
    if !mine.is_played_out() {
        let losing = view.team_profit(mine).is_some_and(|profit| profit < Money::ZERO);
        let (fill, count) = if teams > 0 && (losing || teams >= view.room(mine)) {
            ("Stop work".into(), 0)
        } else {
            (format!("Fill it: {}", plural(view.room(mine), "team")), view.room(mine))
        };
        let (wanted, wage) = (
            if teams == 0 { view.room(mine) } else { teams },
            view.rules.crews[mine.crew.kind].wage,
        );
        offers.extend([
            Offer::give(
                format_args!("One more team, at {wage} a week"),
                &[&"teams", name, &(teams + 1)],
            )
            .key(Action::MoreTeams, ""),
            Offer::give(fill, &[&"teams", name, &count])
                .key(Action::Fill, if count == 0 { "stop" } else { "fill" }),
            Offer::give("One team fewer", &[&"teams", name, &teams.saturating_sub(1)])
                .key(Action::FewerTeams, ""),
            Offer::draft("Set its teams", "teams", &[("mine", name), ("teams", &wanted)])
                .key(Action::Teams, ""),
        ]);
    }
    let plan = if mine.plan == Plan::Hold { Plan::Best } else { mine.plan };
    offers.push(
        Offer::draft(
            "Say what is done with its ore",
            "ore",
            &[("mine", name), ("plan", &word(plan))],
        )
        .key(Action::Ore, "ore"),
    );
    if !mine.shoring.falls.is_empty() {
        offers.push(draft("Dig out the fall", "digout").key(Action::Repair, "dig out"));
    } else if view.settings.timber == Timbering::Rots {
        offers.push(draft("Renew its timber", "repair").key(Action::Repair, ""));
    }
    offers.extend(mine.ore.is_none().then(|| draft("Get a second opinion", "opinion")));
    offers.push(
        Offer::new(
            "Show the sums",
            Deed::Read(|scene| about(scene, |mine| report::sums::mine(scene.view, mine))),
        )
        .key(Action::Sums, ""),
    );
    offers.push(draft("Rename it", "rename"));
    if scene.is_judge() {
        offers.extend([
            draft("Judge: choose or reroll something", "set"),
            draft("Judge: reveal its truth", "reveal"),
        ]);
        offers.extend(mine.ore.map(|_| draft("Judge: force a breakthrough", "breakthrough")));
        let closed = mine.faces.iter().any(|face| face.closed.is_some());
        offers.extend(closed.then(|| draft("Judge: pick a closed face up again", "pickup")));
    }
    offers
}

fn about(scene: &Scene, write: impl Fn(&Mine) -> Doc) -> Doc {
    scene.mine().map(write).unwrap_or_default()
}

impl Screen for Workings {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let Some(mine) = scene.mine() else {
            return surface.empty(
                area,
                "Mine",
                &scene.keymap.fill("No mines yet. Press {survey} to survey a hex for veins."),
            );
        };
        let (view, camera, rows) = (scene.view, scene.focus.camera, self.rows(scene));
        let mut doc =
            scene.truth.map(|campaign| report::truth::mine(campaign, mine.id)).unwrap_or_default();
        doc.append(report::mine::details(view, mine));
        doc.title = format!("{} ({} of {})", mine.name, rows.selected + 1, rows.count);
        if area.height > 30 && map::sections(mine).nth(200).is_none() {
            doc.table(
                [">Face", ">Bearing", ">Length", ">To depth"],
                map::sections(mine).map(|it| {
                    [
                        (it.face + 1).to_string(),
                        format!("{:03}°", it.leg.heading),
                        it.leg.run.to_string(),
                        it.to.to_string(),
                    ]
                }),
            );
        }
        let [area, legend] = stack(area, [Fill(1), Length(1)]);
        let [details, pictures] =
            columns(area, [Length(if is_wide(area) { 58 } else { 46 }), Fill(1)]);
        surface.details(details, &doc, scene.focus.scroll);
        let zoom = if camera.zoom > 0 { format!(", x{}", 1 << camera.zoom) } else { String::new() };
        for (area, (aspect, title)) in stack(pictures, [Fill(5), Fill(4)])
            .into_iter()
            .zip([(Aspect::Plan, "Plan"), (Aspect::Side, "From the side")])
        {
            let inner = surface.panel(area, &format!("{title}{zoom}"));
            surface.put(Picture { view, mine, aspect, camera }, inner);
        }
        surface.put(Line::styled(map::LEGEND, theme::FAINT).centered(), legend);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Overview.rows(scene)
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        Overview.select(scene, row, focus);
    }

    fn subject(&self, scene: &Scene) -> String {
        Overview.subject(scene)
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let others = scene.mine().into_iter().flat_map(|mine| {
            [
                Offer::new(
                    "List its sections, for graph paper",
                    Deed::Read(|scene| about(scene, map::section_table)),
                ),
                Offer::new("Show its hex", Deed::Show(Place::Hex(mine.hex))),
            ]
        });
        mine_offers(scene).into_iter().chain(others).collect()
    }

    fn keys(&self, scene: &Scene) -> Vec<(Action, &'static str)> {
        match scene.focus.camera.zoom {
            0 => vec![(Action::Down, "next mine"), (Action::ZoomIn, "zoom")],
            _ => vec![(Action::ZoomIn, "in"), (Action::ZoomOut, "out"), (Action::Back, "fit")],
        }
    }

    /// The arrows change mine, until a zoom gives them something to pan.
    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        let Camera { zoom, pan: (x, y) } = focus.camera;
        let step = 0.25 / f64::from(1 << zoom);
        let panned =
            |x: f64, y: f64| Camera { zoom, pan: (x.clamp(-8.0, 8.0), y.clamp(-64.0, 8.0)) };
        focus.camera = match (action, zoom) {
            (Action::ZoomIn, _) => Camera { zoom: (zoom + 1).min(MOST_ZOOM), ..focus.camera },
            (Action::ZoomOut, 2..) => Camera { zoom: zoom - 1, ..focus.camera },
            (Action::ZoomOut, _) | (Action::Back, 1..) => Camera::default(),
            (Action::Left, 1..) => panned(x - step, y),
            (Action::Right, 1..) => panned(x + step, y),
            (Action::Up, 1..) => panned(x, y - step),
            (Action::Down, 1..) => panned(x, y + step),
            _ => return scroll_details(action, focus) || self.move_selection(scene, action, focus),
        };
        true
    }
}
