//! The list of mines, whose selection the overview and the Mine screen share.

use ratatui::prelude::*;

use crate::advice::team_loss;
use crate::report::{self, Tone};
use crate::sim::{Mine, Place, View};
use crate::tui::scene::{Focus, Scene, Sort};
use crate::tui::tab::Tab;
use crate::tui::theme;
use crate::tui::widgets::{List, Row, Rows, Surface};

/// Of `report::mine::COLUMNS`.
const ORE_COLUMN: usize = 1;

pub const NO_MINES: &str = "No mines yet. Press {survey} to survey a hex for veins.";
pub const NO_HEXES: &str = "No hexes yet. The judge adds them, from the judge's view ({judge}).";

pub fn rows(scene: &Scene) -> Rows {
    rows_of(scene, &scene.mines())
}

fn rows_of(scene: &Scene, mines: &[&Mine]) -> Rows {
    let selected = mines.iter().position(|mine| Some(mine.id) == scene.focus.mine);
    Rows::new(mines.len(), selected.unwrap_or(0))
}

pub fn select(scene: &Scene, row: usize, focus: &mut Focus) {
    if let Some(mine) = scene.mines().get(row) {
        focus.select(Place::Mine(mine.id));
    }
}

pub fn subject(scene: &Scene) -> String {
    scene.mine().map_or("Overview".into(), |mine| mine.name.to_string())
}

pub fn draw(scene: &Scene, surface: &mut Surface, area: Rect, mines: &[&Mine]) {
    if mines.is_empty() {
        return surface.empty(area, "Mines", &scene.keymap.fill(why_empty(scene)));
    }
    let mut columns = report::mine::COLUMNS.to_vec();
    if scene.is_judge() {
        columns.push(">Life");
    }
    let list = List { title: &title(scene.focus), columns: &columns, rows: rows_of(scene, mines) };
    list.draw(surface, area, |place| row(scene, mines[place]));
    let folded = scene.view.listed_mines().count() - mines.len();
    if folded > 0 && scene.focus.filter(Tab::Overview).is_none() {
        let caption =
            scene.keymap.fill(&format!(" {folded} more, spent or poor: {{unfold}} shows them "));
        let border = Rect { x: area.x + 2, y: area.bottom() - 1, width: area.width - 4, height: 1 };
        surface.put(Span::styled(caption, theme::FAINT), border);
    }
}

fn why_empty(scene: &Scene) -> &'static str {
    let view = scene.view;
    if scene.focus.filter(Tab::Overview).is_some() {
        "No mine matches. {back} shows them all."
    } else if view.realm.hexes.is_empty() && scene.is_judge() {
        "No hexes yet. Add them on the Map screen, and then your mines."
    } else if view.realm.hexes.is_empty() {
        NO_HEXES
    } else if view.surveyors[0].task.is_some() {
        "The survey is under way. Press {next-event} to wait for its result."
    } else {
        NO_MINES
    }
}

fn title(focus: &Focus) -> String {
    let sorted = match focus.sort {
        Sort::Activity => "Mines",
        Sort::Name => "Mines by name",
        Sort::Net => "Mines by net",
        Sort::Ore => "Mines by ore",
    };
    match focus.filter(Tab::Overview) {
        Some(filter) => format!("{sorted} with '{}'", filter.words),
        None => sorted.into(),
    }
}

fn row(scene: &Scene, mine: &Mine) -> Row {
    let mut cells = report::mine::row(scene.view, mine).to_vec();
    cells[ORE_COLUMN] = report::mine::graded_ore(scene.view, mine);
    if let Some(secrets) = scene.secrets {
        let lode = secrets.lode(mine.id);
        if mine.ore.is_none() {
            cells[ORE_COLUMN] += &format!(" {}", lode.ore);
        }
        cells.push(lode.life);
    }
    Row { cells, tone: tone(scene.view, mine) }
}

fn tone(view: View, mine: &Mine) -> Tone {
    if mine.is_over() {
        Tone::Faint
    } else if mine.crew.asked() == 0 {
        Tone::Plain
    } else if view.at_work(mine) == 0 || view.fall_percent(mine) > 0 {
        Tone::Warning
    } else if team_loss(view, mine).is_some() {
        Tone::Bad
    } else {
        Tone::Plain
    }
}
