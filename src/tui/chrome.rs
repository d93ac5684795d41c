//! The frame around every screen: header, tabs, notice and footer.

use crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::action::Action;
use super::app::App;
use super::keymap::Keymap;
use super::play::{Play, Scene};
use super::screens::{self, Tab};
use super::theme;
use super::widgets::{Surface, Target, clipped};
use crate::advice::weekly_net;
use crate::report::Tone;
use crate::report::palette::GREY;
use crate::units::Money;

const SMALLEST: Size = Size::new(80, 24);

/// A key, what it does, and what a click on it means.
type Hint = (String, &'static str, Target);

impl App {
    pub fn draw(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let mut surface = Surface::new(
            frame.buffer_mut(),
            self.play.as_ref().is_some_and(|play| play.actor.is_judge()),
        );
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let notice =
                self.keymap.fill("Adit needs 80x24. Enlarge the window, or press {quit} to quit.");
            surface.put(Paragraph::new(notice).wrap(Wrap { trim: true }), area);
            surface.drawn.too_small = true;
        } else {
            self.draw_all(&mut surface, area);
        }
        self.drawn = surface.drawn;
        self.drawn.cursor.into_iter().for_each(|cursor| frame.set_cursor_position(cursor));
        theme::honour_no_color(frame.buffer_mut());
    }

    fn draw_all(&self, surface: &mut Surface, area: Rect) {
        let failure = self
            .play
            .as_ref()
            .and_then(|play| play.unsaved.as_ref())
            .map(|why| (format!("NOT SAVED: {why}"), Tone::Bad));
        let (notice, tone) = failure.or(self.notice.clone()).unwrap_or_default();
        let notice = crate::units::printable(&notice);
        let mut lines = textwrap::wrap(&notice, usize::from(area.width) - 2);
        lines.truncate(4);
        let heights = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(lines.len() as u16),
            Constraint::Length(1),
        ];
        let [header, tabs, body, status, footer] = area.layout(&Layout::vertical(heights));

        let scene = self.play.as_ref().map(|play| play.scene(&self.keymap));
        match self.play.as_ref().zip(scene) {
            Some((play, scene)) => {
                draw_header(surface, header, play, &scene);
                draw_tabs(surface, tabs, &scene);
                scene.focus.tab.screen().draw(&scene, surface, body);
            }
            None => screens::title::draw(&self.title, &self.keymap, surface, body),
        }
        surface
            .put(Text::from_iter(lines).style(theme::tone(tone)), status.inner(Margin::new(1, 0)));
        let hints = match (self.dialogs.last(), &scene) {
            (Some(dialog), _) => {
                surface.drawn.targets.clear();
                dialog.draw(self, surface, body);
                let hint = |&(key, word, code): &(&str, &'static str, KeyCode)| {
                    (self.keymap.fill(key), word, Target::Key(code))
                };
                dialog.hints().iter().map(hint).collect()
            }
            (None, Some(scene)) => play_hints(scene, footer.width),
            (None, None) => {
                [(Action::Select, "choose"), (Action::Help, "help"), (Action::Quit, "quit")]
                    .map(|it| hint(&self.keymap, it))
                    .into()
            }
        };
        draw_footer(surface, footer, hints);
    }
}

fn draw_header(surface: &mut Surface, area: Rect, play: &Play, scene: &Scene) {
    let (view, net) = (scene.view, weekly_net(scene.view).rounded());
    let (date, waiting) = (view.date(view.week), view.inbox.items.len());
    let figures = Line::from(vec![
        format!("Week {}", view.week.0).bold(),
        format!(" year {} month {}  ", date.year, date.month).fg(GREY),
        view.cash().to_string().bold(),
        Span::styled(
            format!(" {}/wk  ", net.signed()),
            theme::tone(if net < Money::ZERO { Tone::Bad } else { Tone::Good }),
        ),
        Span::styled(
            format!("Inbox {waiting} "),
            if waiting > 0 { theme::tone(Tone::Warning).bold() } else { theme::FAINT },
        ),
    ]);
    let room = usize::from(area.width).saturating_sub(figures.width() + 1);
    let title = if play.actor.is_judge() {
        scene.keymap.fill(" JUDGE'S VIEW  {hide} hides")
    } else {
        format!(" {}", view.title)
    };
    surface.put(clipped(&title, room).bold(), area);
    surface.put(figures.right_aligned(), area);
    if play.actor.is_judge() {
        surface.buffer.set_style(area, theme::JUDGE.reversed());
    }
}

fn draw_tabs(surface: &mut Surface, area: Rect, scene: &Scene) {
    let mut x = area.x;
    for (number, tab) in (1..).zip(Tab::ALL) {
        let digit = if area.width >= 100 { format!("{} ", number % 10) } else { String::new() };
        let label = match tab == scene.focus.tab {
            true => Span::styled(format!("[{digit}{tab:?}]"), theme::KEY),
            false => Span::raw(format!(" {digit}{tab:?} ")),
        };
        let cells = Rect { x, width: label.width() as u16, ..area };
        surface.put(label, cells);
        surface.drawn.targets.push((cells, Target::Tab(tab)));
        x = cells.right();
    }
}

fn hint(keymap: &Keymap, (action, word): (Action, &'static str)) -> Hint {
    (keymap.key(action).to_owned(), word, Target::Action(action))
}

/// The screen's own keys fill whatever room the fixed ones leave.
fn play_hints(scene: &Scene, width: u16) -> Vec<Hint> {
    let hints = |keys: &[(Action, &'static str)]| {
        keys.iter().map(|it| hint(scene.keymap, *it)).collect::<Vec<_>>()
    };
    let first =
        hints(&[(Action::Week, "week"), (Action::NextEvent, "next"), (Action::Select, "act")]);
    let last = hints(&[(Action::NextScreen, "screen"), (Action::Help, "help")]);
    let mut own: Vec<_> = scene.focus.tab.screen().keys(scene);
    own.extend(
        screens::offers(scene)
            .iter()
            .filter_map(|offer| offer.shortcut)
            .filter(|(_, word)| !word.is_empty()),
    );
    own.extend([(Action::Undo, "undo"), (Action::Command, "order"), (Action::Quit, "quit")]);

    let size = |(key, word, _): &Hint| key.len() + word.len() + 3;
    let mut room = usize::from(width + 1).saturating_sub(first.iter().chain(&last).map(size).sum());
    let fitting = hints(&own)
        .into_iter()
        .take_while(|hint| room.checked_sub(size(hint)).map(|left| room = left).is_some());
    first.into_iter().chain(fitting.collect::<Vec<_>>()).chain(last).collect()
}

fn draw_footer(surface: &mut Surface, area: Rect, hints: Vec<Hint>) {
    let mut x = area.x + 1;
    for (key, word, target) in hints {
        let line = Line::from(vec![Span::styled(key, theme::KEY), " ".into(), word.into()]);
        let cells = Rect { x, width: line.width() as u16, ..area }.intersection(area);
        surface.put(line, cells);
        surface.drawn.targets.push((cells, target));
        x = cells.right() + 2;
    }
}
