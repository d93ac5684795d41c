//! The first screen: am I making money, and what needs me?

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, Tab, columns, fitting, is_wide, mine_offers, stack};
use crate::advice;
use crate::report::map::Aspect;
use crate::report::palette::GREY;
use crate::report::{self, Doc, DocLine, Tone, journal, words, works};
use crate::sim::{Event, Mine, Place, View, Weight};
use crate::tui::action::Action;
use crate::tui::dialogs::Form;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::widgets::{List, Rows, Surface};
use crate::tui::{menus, theme};
use crate::units::{Feet, Money, Name, plural};

pub struct Overview;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sort {
    #[default]
    Activity,
    Name,
    Net,
    Ore,
}

impl Sort {
    fn name(self) -> &'static str {
        match self {
            Self::Activity => "activity",
            Self::Name => "name",
            Self::Net => "net",
            Self::Ore => "ore",
        }
    }
}

/// Staffed mines; idle ones that would pay; prospects, richest report first; then the rest.
fn activity(view: View, mine: &Mine) -> (u8, Reverse<Money>, Feet) {
    let group = match mine.ore {
        _ if mine.is_played_out() => 4,
        _ if mine.crew.teams > 0 => 0,
        None => 2,
        Some(_) if view.team_profit(mine) > Some(Money::ZERO) => 1,
        Some(_) => 3,
    };
    let reported = mine.believed().and_then(|metal| view.rules.metals.find(metal));
    let richness = reported.map_or(Money::gp(1_000), |metal| metal.price.times(metal.ore.0));
    if group == 2 {
        (group, Reverse(richness), mine.approach() - mine.dug)
    } else {
        (group, Reverse(Money::ZERO), Feet::ZERO)
    }
}

pub fn listed_mines<'a>(scene: &Scene<'a>) -> Vec<&'a Mine> {
    let filter = scene.focus.filter(Tab::Overview);
    let wanted = |mine: &&Mine| {
        filter.is_empty()
            || report::mine::row(scene.view, mine).join(" ").to_lowercase().contains(filter)
    };
    let mut mines: Vec<&Mine> = scene.view.domain.mines.iter().filter(wanted).collect();
    match scene.focus.sort {
        Sort::Activity => mines.sort_by_cached_key(|mine| activity(scene.view, mine)),
        Sort::Name => mines.sort_by_cached_key(|mine| Name::fold(&mine.name)),
        Sort::Net => mines.sort_by_key(|mine| Reverse(mine.last_week.net())),
        Sort::Ore => mines.sort_by_key(|mine| (mine.believed(), Reverse(mine.ore))),
    }
    mines
}

impl Screen for Overview {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let goal = report::scenario::progress(scene.view);
        let [top, area] = stack(area, [Length(goal.is_some().into()), Fill(1)]);
        goal.into_iter().for_each(|goal| draw_goal(scene, surface, top, &goal));
        let [left, right] = columns(
            area,
            [
                Fill(1),
                Length(if is_wide(area) { area.width - area.width.max(140) * 4 / 7 } else { 0 }),
            ],
        );
        let (mines, roomy) = (listed_mines(scene), area.height >= 30);
        let (middle, least) = if roomy { (9, 19) } else { (7, 12) };
        let [list, middle, bottom] = stack(
            left,
            [
                fitting(mines.len().max(2) + 1, area.height.saturating_sub(least).max(6)),
                Length(middle),
                Fill(1),
            ],
        );
        draw_mines(scene, surface, list, &mines, self.rows(scene));

        let picture = |surface: &mut Surface, area: Rect, aspect: Aspect| match scene.mine() {
            Some(mine) => surface.workings(area, scene.view, mine, aspect),
            None => surface.empty(area, "Workings", "Your first mine will be drawn here."),
        };
        let [beside, summary] =
            columns(middle, [Fill(1), Length(if left.width > 84 { 54 } else { 50 })]);
        surface.doc(summary, &summary_of(scene, summary.inner(Margin::new(2, 1))));
        if is_wide(area) {
            let [plan, side, cash] = stack(right, [Fill(4), Fill(3), Fill(3)]);
            picture(surface, plan, Aspect::Plan);
            picture(surface, side, Aspect::Side);
            surface.cash_chart(cash, scene.view);
            surface.doc(beside, &report::scenario::standing(scene.view));
        } else {
            picture(surface, beside, Aspect::Side);
        }
        draw_news(scene, surface, bottom);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let mines = listed_mines(scene);
        Rows::new(
            mines.len(),
            mines.iter().position(|mine| Some(mine.id) == scene.focus.mine).unwrap_or(0),
        )
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        listed_mines(scene)
            .get(row)
            .into_iter()
            .for_each(|mine| focus.select(Place::Mine(mine.id)));
    }

    fn subject(&self, scene: &Scene) -> String {
        scene.mine().map_or("Overview".into(), |mine| mine.name.to_string())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let open = scene
            .mine()
            .map(|mine| Offer::new("Look at its workings", Deed::Show(Place::Mine(mine.id))));
        let search =
            Offer::new("Filter the mines", Deed::Ask(Form::filter)).key(Action::Search, "filter");
        let (own, others): (Vec<_>, Vec<_>) = mine_offers(scene)
            .into_iter()
            .partition(|offer| offer.shortcut.is_some_and(|(_, word)| !word.is_empty()));
        open.into_iter()
            .chain(own)
            .chain(menus::growth(scene))
            .chain(others)
            .chain([search])
            .collect()
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        if action == Action::Sort {
            focus.sort = [Sort::Name, Sort::Net, Sort::Ore, Sort::Activity][focus.sort as usize];
        }
        action == Action::Sort || self.move_selection(scene, action, focus)
    }
}

fn draw_goal(scene: &Scene, surface: &mut Surface, area: Rect, goal: &str) {
    let (worth, goals) =
        (scene.view.net_worth(), scene.view.scenario.iter().flat_map(|it| it.goals.each()));
    let next = goals.map(|(_, goal)| goal).find(|goal| worth < *goal).unwrap_or(worth);
    let bar = words::bar(
        worth.max(Money::ZERO).0.unsigned_abs(),
        next.0.unsigned_abs(),
        if is_wide(area) { 30 } else { 8 },
    );
    surface.put(
        Line::from(vec![
            " Goal ".fg(GREY),
            Span::styled(bar, theme::CHART),
            " ".into(),
            goal.into(),
        ]),
        area,
    );
}

fn draw_mines(scene: &Scene, surface: &mut Surface, area: Rect, mines: &[&Mine], rows: Rows) {
    let (view, filter) = (scene.view, scene.focus.filter(Tab::Overview));
    let advice = match () {
        () if !filter.is_empty() => "No mine matches. {back} shows them all.",
        () if view.hexes.is_empty() && scene.is_judge() => {
            "No hexes yet. Add them on the Map screen, and then your mines."
        }
        () if view.hexes.is_empty() => {
            "No hexes yet. The judge adds them, from the judge's view ({judge})."
        }
        () if view.surveyors[0].task.is_some() => {
            "The survey is under way. Press {next-event} to wait for its result."
        }
        () => "No mines yet. Press {survey} to survey a hex for veins.",
    };
    if mines.is_empty() {
        return surface.empty(area, "Mines", &scene.keymap.fill(advice));
    }
    let sorted = if scene.focus.sort == Sort::Activity {
        String::new()
    } else {
        format!(" by {}", scene.focus.sort.name())
    };
    let title = format!(
        "Mines{sorted}{}",
        if filter.is_empty() { String::new() } else { format!(" with '{filter}'") }
    );
    let mut columns = report::mine::COLUMNS.to_vec();
    columns.extend(scene.truth.map(|_| ">Life"));
    surface.list(area, List { title: &title, columns: &columns, rows }, |place| {
        let (mine, mut cells) = (mines[place], report::mine::row(view, mines[place]).to_vec());
        if let Some([ore, life]) =
            scene.truth.map(|campaign| report::truth::lode(campaign, mine.id))
        {
            if mine.ore.is_none() {
                cells[1] += &format!(" {ore}");
            }
            cells.push(life);
        }
        let tone = match mine.crew.teams {
            _ if mine.is_played_out() => Tone::Faint,
            1.. if view.at_work(mine) == 0 || view.fall_percent(mine) > 0 => Tone::Warning,
            1.. if view.team_profit(mine).is_some_and(|profit| profit < Money::ZERO) => Tone::Bad,
            _ => Tone::Plain,
        };
        (cells, tone)
    });
}

/// The smelters, the advice on the selected mine, and the staff: one by one, or else counted.
fn summary_of(scene: &Scene, room: Rect) -> Doc {
    let (view, mut doc) = (scene.view, Doc::new("Works"));
    doc.fact("Smelters", works::load(view, 12));
    if let Some(mine) = scene.mine().filter(|mine| !mine.is_played_out()) {
        match report::mine::routes(view, mine) {
            Some(routes) => {
                let (shoring, tone) = report::mine::shoring(view, mine);
                doc.fact("Team-week", routes);
                doc.fact_in(tone, "Shoring", shoring);
            }
            None => doc.append(report::mine::prospect(view, mine)),
        }
    }
    let mut in_full = doc.clone();
    in_full.append(works::staff(view));
    if in_full.lines(room.width.into()).len() <= room.height.into() {
        return in_full;
    }
    let free = view.surveyors.iter().filter(|who| who.task.is_none()).count();
    doc.fact_in(
        if free > 0 { Tone::Warning } else { Tone::Plain },
        "Surveyors",
        format_args!("{} at work, {free} free", view.surveyors.len() - free),
    );
    let (digs, cutters) = (view.underground.digs.len(), view.works.cutters.len());
    doc.fact("Others", format_args!("{}, {}", plural(digs, "dig"), plural(cutters, "cutter")));
    doc
}

/// A hint, then warnings, then the latest of the journal in the room that is left.
fn draw_news(scene: &Scene, surface: &mut Surface, area: Rect) {
    let (view, warnings, mut doc) = (scene.view, advice::warnings(scene.view), Doc::default());
    let inner = surface.panel(area, "What needs you, and the latest news");
    let (width, height) = (usize::from(inner.width), usize::from(inner.height));
    let hint = advice::hint(view, &warnings);
    hint.iter().for_each(|hint| doc.fact_in(Tone::Heading, "Hint", scene.keymap.fill(hint)));
    if let Some(item) = view.inbox.items.back().filter(|_| hint.is_none()) {
        doc.fact_in(
            Tone::Warning,
            "Inbox",
            format_args!(
                "{} ({} answers)",
                report::inbox::headline(view, item),
                scene.keymap.key(Action::Inbox)
            ),
        );
    }
    for (text, tone) in
        warnings.iter().take(height.div_ceil(2)).map(|it| report::advice::warning(view, it))
    {
        doc.fact_in(tone, "Now", text);
    }
    let recent = view.journal.entries.iter().rev().take(400);
    for entry in recent
        .filter(|it| {
            it.event.weight() > Weight::Routine || matches!(it.event, Event::Section { .. })
        })
        .take(height)
    {
        doc.fact_in(
            journal::tone(&entry.event),
            format_args!("Wk {}", entry.week.0),
            journal::sentence(view, &entry.event),
        );
    }
    let lines: Vec<DocLine> = doc.lines(width);
    surface.lines(inner, lines);
}
