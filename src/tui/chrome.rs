//! The frame around every screen: header, tabs, notice and footer.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::action::Action;
use super::dialogs::Dialog;
use super::keymap::Keymap;
use super::scene::Scene;
use super::tab::Tab;
use super::widgets::footer::{self, Hint};
use super::widgets::layout::stack;
use super::widgets::{Drawn, OfferList, Surface, Target, clipped, dye, tint_bars};
use super::{screens, theme};
use crate::advice::weekly_net;
use crate::paint::{Hues, season_name};
use crate::report::Tone;
use crate::report::palette::GREY;
use crate::sim::Actor;
use crate::units::{Money, printable};

const SMALLEST: Size = Size::new(80, 24);
const TOO_SMALL: &str = "Adit needs 80x24. Enlarge the window, or press {quit} to quit.";
const AMONG_OWNERS: &str = "{select} or a digit opens a domain. There, {previous-owner} and {next-owner} change owner and {owners} comes back.";
const MOST_NOTICE_LINES: usize = 4;
const SPARE_BESIDE_TABS: usize = 3;
const WIDEST_MONTH: usize = 12;
const WIDTH_FOR_THE_SEASON: u16 = 100;

/// A few words above the footer, until the next key.
#[derive(Clone, Default)]
pub struct Notice {
    text: String,
    tone: Tone,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Display) -> Self {
        Self { text: printable(&text.to_string()), tone }
    }

    /// It goes on a line of its own, and only once.
    pub fn add(&mut self, text: impl Display) {
        let line = printable(&text.to_string());
        if !self.text.ends_with(&line) {
            self.text += &format!("\n{line}");
        }
    }
}

/// All that one frame is drawn from.
pub struct Window<'a> {
    pub keymap: &'a Keymap,
    /// Without one, the title screen shows.
    pub scene: Option<Scene<'a>>,
    pub title: &'a OfferList,
    pub dialog: Option<&'a Dialog>,
    pub notice: Notice,
    pub hues: Hues,
}

impl Window<'_> {
    pub fn draw(&self, buffer: &mut Buffer) -> Drawn {
        let area = buffer.area;
        let actor = self.scene.map_or(Actor::Player, |scene| scene.actor);
        let mut surface = Surface::new(buffer, actor, self.hues);
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            let notice = Paragraph::new(self.keymap.fill(TOO_SMALL));
            surface.put(notice.wrap(Wrap { trim: true }), area);
            surface.drawn.too_small = true;
        } else {
            self.draw_all(&mut surface, area);
        }
        if let Some(scene) = self.scene.filter(|_| self.hues != Hues::None) {
            dye(surface.buffer, scene.view);
        }
        self.hues.fit(surface.buffer);
        surface.drawn
    }

    fn draw_all(&self, surface: &mut Surface, area: Rect) {
        let mut lines = textwrap::wrap(&self.notice.text, usize::from(area.width) - 2);
        lines.truncate(MOST_NOTICE_LINES);
        let [header, tabs, body, notice, footer] =
            stack(area, [Length(1), Length(1), Fill(1), Length(lines.len() as u16), Length(1)]);
        match &self.scene {
            Some(scene) => {
                draw_header(surface, header, scene);
                if scene.is_seated() {
                    draw_tabs(surface, tabs, scene);
                } else if scene.is_judge() {
                    let advice = format!(" {}", scene.keymap.fill(AMONG_OWNERS));
                    surface.put(Line::styled(advice, theme::FAINT), tabs);
                }
                screens::in_front(scene).draw(scene, surface, body);
                if self.hues != Hues::None {
                    tint_bars(surface.buffer);
                }
                if surface.drawn.cursor.is_none() {
                    surface.rest_cursor(body);
                }
            }
            None => screens::title::draw(self.title, self.keymap, surface, header.union(body)),
        }
        let text = Text::from_iter(lines).style(theme::tone(self.notice.tone));
        surface.put(text, notice.inner(Margin::new(1, 0)));
        if let Some(dialog) = self.dialog {
            surface.cover();
            dialog.draw(self.scene, self.keymap, surface, body);
        }
        footer::draw(surface, footer, &self.hints(footer.width));
    }

    fn hints(&self, width: u16) -> Vec<Hint> {
        let hint = |action, word| Hint::action(self.keymap, action, word);
        match (self.dialog, &self.scene) {
            (Some(dialog), _) => dialog.hints(self.keymap),
            (None, Some(scene)) if !scene.is_seated() => unseated_hints(scene),
            (None, Some(scene)) => play_hints(scene, width),
            (None, None) => vec![
                hint(Action::Select, "choose"),
                hint(Action::Help, "help"),
                hint(Action::Quit, "quit"),
            ],
        }
    }
}

fn draw_header(surface: &mut Surface, area: Rect, scene: &Scene) {
    let figures = figures(scene, area.width);
    let title = format!(" {}", whose(scene));
    let room = usize::from(area.width).saturating_sub(figures.width() + 1);
    surface.put(clipped(&title, room).bold(), area);
    surface.put(figures.right_aligned(), area);
    if scene.is_judge() {
        surface.buffer.set_style(area, theme::JUDGE.reversed());
    }
}

fn whose(scene: &Scene) -> String {
    let title = scene.view.title();
    let hides = scene.keymap.fill("{hide} hides");
    match (scene.is_judge(), scene.is_seated()) {
        (false, false) => "Between turns".into(),
        (false, true) => title.to_string(),
        (true, false) => format!("JUDGE'S VIEW of all owners  {hides}"),
        (true, true) if scene.has_several_owners() => format!("JUDGE: {title}  {hides}"),
        (true, true) => format!("JUDGE'S VIEW  {hides}"),
    }
}

fn figures(scene: &Scene, width: u16) -> Line<'static> {
    let view = scene.view;
    let season = if width >= WIDTH_FOR_THE_SEASON {
        format!(", {}", season_name(view))
    } else {
        String::new()
    };
    let date = view.date(view.realm.week);
    let month = clipped(&date.month_in_words(), WIDEST_MONTH);
    let mut line = Line::from(vec![
        format!("Week {}", view.realm.week.0).bold(),
        format!(" year {} {month}{season}  ", date.year).fg(GREY),
    ]);
    if view.seat().is_some() {
        line.extend(purse(scene));
    }
    line
}

fn purse(scene: &Scene) -> [Span<'static>; 3] {
    let view = scene.view;
    let cash = scene.motion.map_or(view.cash(), |motion| motion.counting(|view| view.cash(), view));
    // Among sums of thousands, the copper pieces are only clutter.
    let cash = if view.has_living_country() { cash.rounded() } else { cash };
    let net = weekly_net(view).rounded();
    let net_tone = if net < Money::ZERO { Tone::Bad } else { Tone::Good };
    let waiting = view.inbox.items.len();
    let inbox_style = if waiting > 0 { theme::tone(Tone::Warning).bold() } else { theme::FAINT };
    [
        cash.to_string().bold(),
        Span::styled(format!(" {}/wk  ", net.signed()), theme::tone(net_tone)),
        Span::styled(format!("Inbox {waiting} "), inbox_style),
    ]
}

/// With each one's key if there is room, and closed up if there is little.
fn draw_tabs(surface: &mut Surface, area: Rect, scene: &Scene) {
    let tabs = Tab::of(scene.view);
    let padded_width: usize = tabs.clone().map(|tab| tab.name().len() + 2).sum();
    let keys_width = 2 * tabs.clone().count() + SPARE_BESIDE_TABS;
    let shows_keys = padded_width + keys_width <= area.width.into();
    let is_tight = padded_width > area.width.into();
    let mut x = area.x;
    for tab in tabs {
        let name = match tab.digit() {
            _ if !shows_keys => tab.name().to_owned(),
            Some(digit) => format!("{digit} {}", tab.name()),
            None => format!("{} {}", scene.keymap.key(Action::Market), tab.name()),
        };
        let label = match (tab == scene.focus.tab, is_tight) {
            (true, false) => Span::styled(format!("[{name}]"), theme::CHART.bold().reversed()),
            (true, true) => Span::styled(format!(" [{name}]"), theme::CHART.bold()),
            (false, false) => Span::raw(format!(" {name} ")),
            (false, true) => Span::raw(format!(" {name}")),
        };
        let cells = Rect { x, width: label.width() as u16, ..area };
        surface.put(label, cells);
        surface.on_click(cells, Target::Tab(tab));
        x = cells.right();
    }
}

/// The screen's own keys fill whatever room the fixed ones leave.
fn play_hints(scene: &Scene, width: u16) -> Vec<Hint> {
    let hint = |action, word| Hint::action(scene.keymap, action, word);
    let mut hints = vec![
        hint(Action::Week, "week"),
        hint(Action::NextEvent, "next"),
        hint(Action::Select, "act"),
    ];
    let last = [hint(Action::NextScreen, "screen"), hint(Action::Help, "help")];
    let mut used: usize = hints.iter().chain(&last).map(Hint::width).sum();
    for hint in own_hints(scene) {
        used += hint.width();
        // The last has no gap after it, but the first has a space before it.
        if used > usize::from(width) + 1 {
            break;
        }
        hints.push(hint);
    }
    hints.extend(last);
    hints
}

fn unseated_hints(scene: &Scene) -> Vec<Hint> {
    let hint = |action, word| Hint::action(scene.keymap, action, word);
    let mut hints = if scene.is_judge() {
        vec![
            hint(Action::Week, "week"),
            hint(Action::NextEvent, "next"),
            hint(Action::Select, "open"),
            hint(Action::Orders, "rule"),
            hint(Action::Command, "order"),
            hint(Action::Menu, "menu"),
        ]
    } else {
        vec![
            hint(Action::Select, "play"),
            hint(Action::Judge, "judge"),
            hint(Action::Menu, "title screen"),
        ]
    };
    hints.extend([hint(Action::Help, "help"), hint(Action::Quit, "quit")]);
    hints
}

fn own_hints(scene: &Scene) -> Vec<Hint> {
    let hint = |action, word| Hint::action(scene.keymap, action, word);
    let mut hints = Vec::new();
    let (action, word) =
        if scene.is_judge() { (Action::Owners, "owners") } else { (Action::EndTurn, "end turn") };
    if scene.can_change_seats() && !scene.keymap.key(action).is_empty() {
        hints.push(hint(action, word));
    }
    if !scene.is_judge() && !scene.keymap.key(Action::Sitting).is_empty() {
        hints.push(hint(Action::Sitting, "to do"));
    }
    hints.extend(screens::in_front(scene).hints(scene));
    for offer in screens::offers(scene) {
        if let Some((action, word)) = offer.key.zip(offer.footer) {
            hints.push(hint(action, word));
        }
    }
    hints.push(hint(Action::Undo, "undo"));
    hints.push(hint(Action::Command, "order"));
    hints.push(hint(Action::Quit, "quit"));
    hints
}
