//! Laying a sitting out in whatever room there is.

use ratatui::prelude::*;

use super::state::Sitting;

use crate::paint::{Atlas, Hues};
use crate::report::moments::Banner;
use crate::report::{Doc, DocLine, Tone};
use crate::sim::View;
use crate::tui::theme;
use crate::tui::widgets::layout::{fitting, stack};
use crate::tui::widgets::{Surface, Target, clipped, marker, padding, styled};

const WIDEST: u16 = 96;
const WIDEST_SUBJECT: usize = 25;
const LEAST_MAP_HEIGHT: u16 = 12;
const LEAST_BACKDROP: u16 = 4;

/// A line, and the place that a click on it chooses.
type Placed = (Line<'static>, Option<usize>);

/// Where a choice's terms go.
#[derive(Clone, Copy, PartialEq)]
enum Notes {
    Below,
    /// If they fit.
    Beside,
}

impl Sitting {
    pub fn draw(&self, view: Option<View>, surface: &mut Surface, area: Rect) {
        let width = (area.width - 4).min(WIDEST);
        let lines = self.lines(width.into(), usize::from(area.height) - 2);
        // It lies low, to leave the picture in sight.
        let [high, low] = stack(area, [Constraint::Fill(1), fitting(lines.len(), area.height)]);
        surface.dim(area);
        if let Some(view) = view {
            self.draw_map(view, surface, high);
        }
        // A sliver of the screen behind would be only a stray border.
        let hidden = if high.height < LEAST_BACKDROP { area } else { low };
        surface.put(ratatui::widgets::Clear, hidden);
        let inner = surface.popup_over_dimmed(low, &self.title, width, lines.len());
        let height = usize::from(inner.height);
        let is_chosen = |(_, place): &Placed| *place == Some(self.selected);
        let first =
            lines.iter().rposition(is_chosen).map_or(0, |last| (last + 1).saturating_sub(height));
        let cursor = lines.iter().position(is_chosen);
        for ((number, (line, place)), cells) in
            lines.iter().enumerate().skip(first).zip(inner.rows())
        {
            surface.put(line, cells);
            if let Some(place) = place {
                surface.on_click(cells, Target::Row(*place));
            }
            if cursor == Some(number) {
                surface.rest_cursor(cells);
            }
        }
        let more = if first + height < lines.len() { "more ↓  " } else { "" };
        surface.caption(inner, &format!("{more}{}", self.means));
    }

    /// For the selected business, if it is about ground that is not yet in the picture.
    fn draw_map(&self, view: View, surface: &mut Surface, area: Rect) {
        let row = self.selected.checked_sub(self.choices().len()).and_then(|it| self.rows.get(it));
        let hex = row.and_then(|row| row.business.ground(view));
        let can_be_seen = surface.hues == Hues::Full && area.height >= LEAST_MAP_HEIGHT;
        let Some(hex) = hex.filter(|_| can_be_seen) else { return };
        surface.put(ratatui::widgets::Clear, area);
        let inner =
            surface.frame(area, &format!("Hex {} in the country", view.realm[hex].called()));
        surface.picture(inner, |cells| Atlas { view, selected: hex, zoom: 0 }.paint(cells));
    }

    /// Where room is short, the gaps go first, then the lesson and the lesser news. Then the banners
    /// shrink to a line each, and the stakes go. A question and what came of the last answer are whole.
    fn lines(&self, width: usize, room: usize) -> Vec<Placed> {
        let outcome = self.news.first().filter(|_| self.has_acted);
        let outcome = outcome.map_or(0, |outcome| unplaced(outcome.lines(width)).len());
        let rows = self.row_lines(width);
        let mut question = self.question_lines(width, Notes::Below);
        if question.len() + outcome + self.banners.len() + self.stakes.len() > room {
            question = self.question_lines(width, Notes::Beside);
        }
        let left = room.saturating_sub(question.len() + outcome);
        let stakes = self.stakes_in(width, left.saturating_sub(self.banners.len()));
        let left = left - stakes.len();
        // Banners that have been read give way to the business.
        let for_rows = if self.is_news_read { rows.len() } else { 0 };
        let left = left.saturating_sub(for_rows).max(left.min(self.banners.len()));
        let banners = [self.banners_in(width, left), stakes].concat();
        let beside_question = room.saturating_sub(banners.len() + question.len()).max(outcome);
        let mut spare = room.saturating_sub(banners.len() + question.len() + rows.len());
        let mut news: Vec<Placed> = Vec::new();
        for item in self.news.iter().map(|item| unplaced(item.lines(width))) {
            let most = if news.is_empty() { beside_question } else { spare };
            if news.len() + item.len() <= most {
                news.extend(item);
            }
        }
        if !self.has_business() {
            news.push((Line::styled("Nothing needs you just now.", theme::FAINT), None));
        }
        spare = spare.saturating_sub(news.len());
        let mut lesson = Doc::default();
        if let Some(text) = &self.lesson {
            lesson.fact_in(Tone::Heading, "New", text);
        }
        let lesson = Some(unplaced(lesson.lines(width)))
            .filter(|lines| lines.len() <= spare)
            .unwrap_or_default();
        spare -= lesson.len();
        let mut lines = Vec::new();
        for part in [banners, news, question, rows, lesson].into_iter().filter(|it| !it.is_empty())
        {
            if !lines.is_empty() && spare > 0 {
                lines.push((Line::default(), None));
                spare -= 1;
            }
            lines.extend(part);
        }
        lines
    }

    /// The last are the most pressing.
    fn stakes_in(&self, width: usize, room: usize) -> Vec<Placed> {
        let mut lines = Vec::new();
        for (tone, text) in self.stakes.iter().rev() {
            let mut stake = Doc::default();
            stake.say_in(*tone, text);
            let stake = unplaced(stake.lines(width));
            if lines.len() + stake.len() <= room {
                lines.splice(..0, stake);
            }
        }
        lines
    }

    /// The earliest are cut to a line first. If that is too much, there are only the headlines.
    fn banners_in(&self, width: usize, room: usize) -> Vec<Placed> {
        if self.banners.len() > room {
            let headline = |it: &Banner| Span::styled(format!(" ◆ {} ", it.headline), badge(it));
            let mut line = Line::from_iter(self.banners.iter().map(headline));
            let later = Span::styled(" (told once you answer)", theme::FAINT);
            if line.width() + later.width() <= width {
                line.push_span(later);
            }
            return vec![(line, None)];
        }
        let mut each: Vec<Vec<Placed>> =
            self.banners.iter().map(|it| banner_lines(it, &it.text(), width)).collect();
        for (place, banner) in self.banners.iter().enumerate() {
            if each.iter().map(Vec::len).sum::<usize>() > room {
                let gist = clipped(&banner.gist(), width - indent_of(banner, width));
                each[place] = banner_lines(banner, &gist, width);
            }
        }
        each.concat()
    }

    fn lead(&self, place: usize, key: char) -> [Span<'static>; 2] {
        [
            Span::raw(marker(place == self.selected).to_string()),
            Span::styled(format!("{key} "), theme::KEY),
        ]
    }

    fn style_of(&self, place: usize, usual: Style) -> Style {
        if place == self.selected { theme::SELECTED } else { usual }
    }

    fn question_lines(&self, width: usize, notes: Notes) -> Vec<Placed> {
        let Some(question) = &self.question else { return Vec::new() };
        let title = Line::styled(clipped(&question.situation.title, width), theme::CHART.bold());
        let mut lines = vec![(title, None)];
        lines.extend(question.situation.lines(width).into_iter().map(|line| (styled(line), None)));
        for ((place, choice), key) in question.choices.iter().enumerate().zip('a'..) {
            for (number, part) in textwrap::wrap(&choice.label, width - 3).into_iter().enumerate() {
                let mut line = if number == 0 {
                    Line::from_iter(self.lead(place, key))
                } else {
                    Line::raw("   ")
                };
                line.push_span(Span::styled(part.into_owned(), self.style_of(place, Style::new())));
                lines.push((line, Some(place)));
            }
            let note = Span::styled(format!("  {}", choice.note), theme::FAINT);
            if let Some((line, _)) = lines.last_mut()
                && notes == Notes::Beside
                && line.width() + note.width() <= width
            {
                line.push_span(note);
                continue;
            }
            for part in
                textwrap::wrap(&choice.note, width - 5).into_iter().filter(|it| !it.is_empty())
            {
                lines.push((Line::styled(format!("     {part}"), theme::FAINT), Some(place)));
            }
        }
        if self.reminded_of == Some(question.item) {
            let reminder = "This wants an answer. Press the key again to go on without one.";
            lines.insert(1, (Line::styled(reminder, theme::tone(Tone::Warning)), None));
        }
        lines
    }

    fn row_lines(&self, width: usize) -> Vec<Placed> {
        let longest = self.rows.iter().map(|row| Line::raw(&row.offer.label).width()).max();
        let subject_width = (longest.unwrap_or(0) + 2).min(WIDEST_SUBJECT);
        let mut lines = Vec::new();
        for ((place, row), key) in (self.choices().len()..).zip(&self.rows).zip('1'..) {
            let subject = clipped(&row.offer.label, subject_width - 1);
            let gap = padding(&subject, subject_width);
            let terms = match &*row.offer.note {
                _ if row.is_taken && !row.is_open => "done",
                "" => "no longer to be had",

                terms => terms,
            };
            let usual = if row.is_open { Style::new() } else { theme::FAINT };
            let mut line = Line::from_iter(self.lead(place, key));
            line.push_span(Span::styled(subject, self.style_of(place, usual)));
            let mut parts = textwrap::wrap(terms, width - 3 - subject_width).into_iter();
            line.push_span(Span::styled(gap + &parts.next().unwrap_or_default(), usual));
            lines.push((line, Some(place)));
            let indent = " ".repeat(3 + subject_width);
            lines.extend(
                parts.map(|part| (Line::styled(format!("{indent}{part}"), usual), Some(place))),
            );
        }
        lines
    }
}

fn unplaced(lines: Vec<DocLine>) -> Vec<Placed> {
    let written = lines.into_iter().filter(|line| *line != DocLine::default());
    written.map(|line| (styled(line), None)).collect()
}

fn badge(banner: &Banner) -> Style {
    theme::tone(banner.tone).bold().reversed()
}

fn headline(banner: &Banner, width: usize) -> String {
    clipped(&format!(" ◆ {} ◆ ", banner.headline), width / 2)
}

fn indent_of(banner: &Banner, width: usize) -> usize {
    Line::raw(headline(banner, width)).width() + 1
}

fn banner_lines(banner: &Banner, text: &str, width: usize) -> Vec<Placed> {
    let style = theme::tone(banner.tone);
    let indent = " ".repeat(indent_of(banner, width));
    let options = textwrap::Options::new(width).initial_indent(&indent);
    let mut lines = Vec::new();
    for (number, part) in textwrap::wrap(text, options).iter().enumerate() {
        let mut line = Line::default();
        if number == 0 {
            line.push_span(Span::styled(headline(banner, width), badge(banner)));
            line.push_span(" ");
        }
        line.push_span(Span::styled(part.trim_start().to_owned(), style));
        lines.push((line, None));
    }
    lines
}
