//! The first screen: am I making money, and what needs me?

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{mine_list, mine_offers, pictures, shared_offers};
use crate::advice;
use crate::paint::Subject;
use crate::report::palette::GREY;
use crate::report::{self, Doc, DocLine, Tone, journal, words, works};
use crate::sim::{Entry, Event, HexId, Job, Mine, Place, View, Weight};
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::layout::{columns, fitting, fitting_doc, is_wide, stack};
use crate::tui::widgets::{Rows, Surface, Target, bars, chart, styled};
use crate::units::{Money, Stone, plural};

/// How far back the journal is searched for news.
const RECENT_ENTRIES: usize = 400;

pub struct Overview;

impl Screen for Overview {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let aims = aims(scene, area);
        let [top, area] = stack(area, [Length((aims.width() > 0).into()), Fill(1)]);
        surface.put(aims, top);
        let mines = scene.mines();
        if is_wide(area) && area.height >= 30 {
            draw_roomy(scene, surface, area, &mines);
        } else {
            draw_compact(scene, surface, area, &mines);
        }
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

/// The goal and the standings, in a line.
fn aims(scene: &Scene, area: Rect) -> Line<'static> {
    let view = scene.view;
    let mut line = Line::default();
    let mut place = report::leases::place_in_standings(view);
    if let Some(goal) = report::scenario::progress(view) {
        let worth = view.net_worth();
        let medals = view.scenario.iter().flat_map(|scenario| scenario.goals.each());
        let next = medals.map(|(_, goal)| goal).find(|goal| worth < *goal).unwrap_or(worth);
        let reached =
            scene.motion.map_or(worth, |motion| motion.counting(|it| it.net_worth(), view));
        place = report::leases::rank(view);
        let for_place = place.as_ref().map_or(0, |place| " Place ".len() + place.len());
        let spare =
            usize::from(area.width).saturating_sub(" Goal  ".len() + goal.len() + for_place);
        let cells = spare.min(if is_wide(area) { 30 } else { 6 });
        let bar =
            words::bar(reached.max(Money::ZERO).0.unsigned_abs(), next.0.unsigned_abs(), cells);
        line.extend([" Goal ".fg(GREY), Span::styled(bar, theme::CHART), " ".into(), goal.into()]);
    }
    if let Some(place) = place {
        let gap = if line.width() > 0 && is_wide(area) { "     " } else { " " };
        line.extend([gap.into(), "Place ".fg(GREY), place.into()]);
    }
    line
}

/// The picture has most of the height, and two or three columns of panels the rest.
fn draw_roomy(scene: &Scene, surface: &mut Surface, area: Rect, mines: &[&Mine]) {
    let view = scene.view;
    let hex = hex_in_hand(scene);
    let picture_height = hex.map_or(0, |_| (area.height * 3 / 5).min(area.height - 14));
    let [above, below] = stack(area, [Length(picture_height), Fill(1)]);
    if let Some(hex) = hex {
        let inner = surface.frame(above, &pictures::hex_title(scene, hex));
        draw_cutaway(scene, surface, inner, hex, mines);
    }
    let has_three = area.width >= 156;
    let widths = match has_three {
        true => [Length(84.min(area.width / 2 - 2)), Fill(1), Length(area.width / 5 + 2)],
        false => [Length(80), Fill(1), Length(0)],
    };
    let [left, middle, right] = columns(below, widths);

    let [list, works] = stack(left, [fitting(mines.len().max(2) + 1, left.height - 2), Fill(1)]);
    mine_list::draw(scene, surface, list, mines);
    if works.height >= 5 {
        surface.doc(works, &summary_of(view, scene.mine(), works.inner(Margin::new(2, 1))));
    } else {
        surface.put(works_in_brief(scene), works.inner(Margin::new(1, 0)));
    }

    let owners = view.realm.standings.len();
    let worth = report::scenario::standing(view);
    let score_height = match owners {
        2.. => fitting(owners, 6),
        _ if has_three => fitting_doc(&worth, right.width, 8),
        _ => Length(0),
    };
    let [rest, score] = stack(if has_three { right } else { middle }, [Fill(1), score_height]);
    match owners {
        2.. => bars::standings(surface, score, view),
        _ => surface.doc(score, &worth),
    }
    if has_three {
        chart::cash(surface, rest, view);
    }
    let inner =
        surface.panel(if has_three { middle } else { rest }, "What needs you, and the latest news");
    surface.lines(inner, news(scene, inner.height.into()).lines(inner.width.into()));
}

/// Only the list has a border.
fn draw_compact(scene: &Scene, surface: &mut Surface, area: Rect, mines: &[&Mine]) {
    let lines_below = (area.height / 5 + 2).min(10);
    let most_for_list = (area.height * 2 / 5).max(5);
    let list_height = fitting(mines.len().max(2) + 1, most_for_list);
    let [picture, list, below] = stack(area, [Fill(1), list_height, Length(lines_below)]);
    if let Some(hex) = hex_in_hand(scene) {
        draw_cutaway(scene, surface, picture, hex, mines);
        let title = format!(" {} ", pictures::hex_title(scene, hex));
        surface.put(Span::styled(title, Style::reset().bold()), picture);
    }
    mine_list::draw(scene, surface, list, mines);
    let [figures, rest] = stack(below.inner(Margin::new(1, 0)), [Length(2), Fill(1)]);
    surface.put(works_in_brief(scene), figures);
    surface.lines(rest, news(scene, rest.height.into()).lines(rest.width.into()));
}

/// The works in one line, and the advice on the selected mine in another.
fn works_in_brief(scene: &Scene) -> Text<'static> {
    let view = scene.view;
    let closed_up = |fact: DocLine| {
        let lead = format!("{} ", fact.lead.trim_end());
        styled(DocLine { lead, text: fact.text.replace(" on average", "") + "  ", ..fact }).spans
    };
    let in_a_line =
        |doc: Doc| Line::from_iter(doc.lines(u16::MAX.into()).into_iter().flat_map(closed_up));
    let mut works = Doc::default();
    let has_smelters = view.capacity() > Stone::ZERO;
    works.fact("Smelters", if has_smelters { works::load(view, 6) } else { "none".into() });
    works.append(staff_counted(view));
    let selected = scene.mine().map(|mine| advice_on(view, mine)).unwrap_or_default();
    Text::from(vec![in_a_line(works), in_a_line(selected)])
}

/// That of the selected mine, or else one that is being surveyed.
fn hex_in_hand(scene: &Scene) -> Option<HexId> {
    let surveyed = scene.view.surveyors.iter().find_map(|who| match who.task?.job {
        Job::Survey { hex, .. } => Some(hex),
        Job::Opinion(_) | Job::Explore(_) => None,
    });
    // Once another has won its ground, a selected prospect has nothing more to show.
    let is_anothers =
        |mine: &&Mine| scene.view.realm[mine.hex].lease.is_some() && !scene.view.may_dig(mine.hex);
    let best = || {
        scene.view.domain.mines.iter().filter(|it| it.is_open()).max_by_key(|it| it.last_week.net())
    };
    let mine = scene.mine().filter(is_anothers).and_then(|_| best()).or(scene.mine());
    mine.map(|mine| mine.hex).or(surveyed).or(scene.hex().map(|hex| hex.id))
}

/// A click on a mine's label selects it.
fn draw_cutaway(scene: &Scene, surface: &mut Surface, area: Rect, hex: HexId, mines: &[&Mine]) {
    let subject = Subject::Hex { selected: scene.mine().map(|mine| mine.id) };
    for (cells, place) in pictures::cutaway(scene, surface, area, hex, subject) {
        if let Some(row) = mines.iter().position(|mine| Place::Mine(mine.id) == place) {
            surface.on_click(cells, Target::Row(row));
        }
    }
}

fn advice_on(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    match report::mine::routes(view, mine) {
        _ if mine.is_over() => {}
        Some(routes) => doc.fact("Team-week", routes),
        None => doc.append(report::mine::prospect(view, mine)),
    }
    doc
}

/// The smelters, the advice on the selected mine, and the staff: one by one, or else counted.
fn summary_of(view: View, mine: Option<&Mine>, room: Rect) -> Doc {
    let mut doc = Doc::new("Works");
    doc.fact("Smelters", works::load(view, 12));
    if let Some(mine) = mine {
        doc.append(advice_on(view, mine));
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
    doc.fact_in(tone, "Surveyors", format_args!("{busy} out, {free} free"));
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
fn news(scene: &Scene, height: usize) -> Doc {
    let view = scene.view;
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
    doc
}
