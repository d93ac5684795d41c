//! The first screen: am I making money, and what needs me?

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{mine_list, mine_offers, shared_offers};
use crate::advice;
use crate::report::map::Aspect;
use crate::report::palette::GREY;
use crate::report::{self, Doc, Tone, journal, words, works};
use crate::sim::{Entry, Event, Mine, Place, View, Weight};
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::layout::{columns, fitting, if_wide, is_wide, stack};
use crate::tui::widgets::{Rows, Surface, chart};
use crate::units::{Money, plural};

/// How far back the journal is searched for news.
const RECENT_ENTRIES: usize = 400;

pub struct Overview;

impl Screen for Overview {
    fn draw(&self, scene: &Scene, surface: &mut Surface, mut area: Rect) {
        let view = scene.view;
        if let Some(goal) = report::scenario::progress(view) {
            let [top, rest] = stack(area, [Length(1), Fill(1)]);
            draw_goal(view, surface, top, &goal);
            area = rest;
        }
        if let Some(place) = report::leases::place_in_standings(view) {
            let [top, rest] = stack(area, [Length(1), Fill(1)]);
            surface.put(Line::from(vec![" Place ".fg(GREY), place.into()]), top);
            area = rest;
        }
        let pictures_width = area.width.saturating_sub(area.width.max(140) * 4 / 7);
        let [left, right] = columns(area, [Fill(1), if_wide(area, pictures_width)]);

        let mines = scene.mines();
        let is_tall = area.height >= 30;
        let middle_height = if is_tall { 9 } else { 7 };
        let least_below = if is_tall { 19 } else { 12 };
        let most_for_list = area.height.saturating_sub(least_below).max(6);
        let list_height = fitting(mines.len().max(2) + 1, most_for_list);
        let [list, middle, bottom] = stack(left, [list_height, Length(middle_height), Fill(1)]);
        mine_list::draw(scene, surface, list, &mines);

        let mine = scene.mine();
        let summary_width = if left.width > 84 { 54 } else { 50 };
        let [beside, summary] = columns(middle, [Fill(1), Length(summary_width)]);
        surface.doc(summary, &summary_of(view, mine, summary.inner(Margin::new(2, 1))));
        if is_wide(area) {
            let [plan, side, cash] = stack(right, [Fill(4), Fill(3), Fill(3)]);
            draw_picture(view, mine, surface, plan, Aspect::Plan);
            draw_picture(view, mine, surface, side, Aspect::Side);
            chart::cash(surface, cash, view);
            surface.doc(beside, &report::scenario::standing(view));
        } else {
            draw_picture(view, mine, surface, beside, Aspect::Side);
        }
        draw_news(scene, surface, bottom);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        mine_list::rows(scene)
    }

    fn select(&self, scene: &Scene, row: usize, focus: &mut Focus) {
        mine_list::select(scene, row, focus);
    }

    fn subject(&self, scene: &Scene) -> String {
        mine_list::subject(scene)
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(mine) = scene.mine() {
            offers.push(Offer::show("Look at its workings", Place::Mine(mine.id)));
        }
        let (usual, rarer): (Vec<_>, Vec<_>) =
            mine_offers::all(scene).into_iter().partition(|offer| offer.footer.is_some());
        offers.extend(usual);
        offers.extend(shared_offers::growth(scene.view));
        offers.extend(rarer);
        let filter = Offer::ask("Filter the mines", FormName::Filter);
        offers.push(filter.footer(Action::Search, "filter"));
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        match action {
            Action::Sort => focus.sort = focus.sort.next(),
            Action::Unfold => focus.is_unfolded = !focus.is_unfolded,
            _ => return self.move_selection(scene, action, focus),
        }
        true
    }
}

fn draw_goal(view: View, surface: &mut Surface, area: Rect, goal: &str) {
    let worth = view.net_worth();
    let medals = view.scenario.iter().flat_map(|scenario| scenario.goals.each());
    let next = medals.map(|(_, goal)| goal).find(|goal| worth < *goal).unwrap_or(worth);
    let reached = worth.max(Money::ZERO).0.unsigned_abs();
    let cells = if is_wide(area) { 30 } else { 8 };
    let bar = Span::styled(words::bar(reached, next.0.unsigned_abs(), cells), theme::CHART);
    surface.put(Line::from(vec![" Goal ".fg(GREY), bar, " ".into(), goal.into()]), area);
}

fn draw_picture(
    view: View,
    mine: Option<&Mine>,
    surface: &mut Surface,
    area: Rect,
    aspect: Aspect,
) {
    match mine {
        Some(mine) => surface.workings(area, view, mine, aspect),
        None => surface.empty(area, "Workings", "Your first mine will be drawn here."),
    }
}

/// The smelters, the advice on the selected mine, and the staff: one by one, or else counted.
fn summary_of(view: View, mine: Option<&Mine>, room: Rect) -> Doc {
    let mut doc = Doc::new("Works");
    doc.fact("Smelters", works::load(view, 12));
    if let Some(mine) = mine.filter(|mine| !mine.is_over()) {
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
    if let Some(teams) = report::labour::teams(view) {
        in_full.fact("Teams", teams);
    }
    if in_full.lines(room.width.into()).len() <= room.height.into() {
        return in_full;
    }
    doc.append(staff_counted(view));
    doc
}

fn staff_counted(view: View) -> Doc {
    let free = view.surveyors.iter().filter(|who| who.task.is_none()).count();
    let busy = view.surveyors.len() - free;
    let tone = if free > 0 { Tone::Warning } else { Tone::Plain };
    let digs = plural(view.underground.digs.len(), "dig");
    let cutters = plural(view.works.cutters.len(), "cutter");
    let mut doc = Doc::default();
    doc.fact_in(tone, "Surveyors", format_args!("{busy} at work, {free} free"));
    match report::labour::teams(view) {
        Some(teams) => doc.fact("Teams", teams),
        None => doc.fact("Others", format_args!("{digs}, {cutters}")),
    }
    doc
}

fn is_news(entry: &&Entry) -> bool {
    entry.event.weight() > Weight::Routine || matches!(entry.event, Event::Section { .. })
}

/// A hint, then warnings, then the latest of the journal in the room that is left.
fn draw_news(scene: &Scene, surface: &mut Surface, area: Rect) {
    let view = scene.view;
    let inner = surface.panel(area, "What needs you, and the latest news");
    let height = usize::from(inner.height);
    let warnings = advice::warnings(view);
    let mut doc = Doc::default();
    if let Some(hint) = advice::hint(view, &warnings) {
        doc.fact_in(Tone::Heading, "Hint", scene.keymap.fill(hint));
    } else if let Some(item) = view.inbox.items.back() {
        let headline = report::inbox::headline(view, item);
        let key = scene.keymap.key(Action::Inbox);
        doc.fact_in(Tone::Warning, "Inbox", format_args!("{headline} ({key} answers)"));
    }
    if let Some(contest) = report::moments::contest(view) {
        doc.fact_in(Tone::Warning, "Prize", contest);
    }
    for warning in warnings.iter().take(height.div_ceil(2)) {
        let (text, tone) = report::advice::warning(view, warning);
        doc.fact_in(tone, "Now", text);
    }
    let recent = view.journal.entries.iter().rev().take(RECENT_ENTRIES);
    for Entry { week, event, .. } in recent.filter(is_news).take(height) {
        let sentence = journal::sentence(view, event);
        doc.fact_in(journal::tone_in(view, event), format_args!("Wk {}", week.0), sentence);
    }
    surface.lines(inner, doc.lines(inner.width.into()));
}
