//! Where each message goes.

use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::backend::Backend;
use ratatui::layout::Position;
use ratatui::{Frame, Terminal};

use super::action::Action;
use super::chrome::{Notice, Window};
use super::dialogs::{Dialog, Reply};
use super::key::typed_letter;
use super::keymap::Keymap;
use super::message::Message;
use super::offer::{Deed, Request};
use super::perform::{self, Dashboard, Failure, files, time};
use super::scene::Scene;
use super::tab::Tab;
use super::widgets::{Cursor, Target};
use crate::report::Tone;
use crate::report::words::capital;

pub struct App {
    pub dashboard: Dashboard,
}

/// What a turn of the wheel stands for.
struct Wheel {
    arrow: KeyCode,
    step: Action,
    page: Action,
}

const WHEEL_UP: Wheel = Wheel { arrow: KeyCode::Up, step: Action::Up, page: Action::PageUp };
const WHEEL_DOWN: Wheel =
    Wheel { arrow: KeyCode::Down, step: Action::Down, page: Action::PageDown };

impl App {
    pub fn new(keymap: Keymap, sender: Sender<Message>) -> Self {
        Self { dashboard: Dashboard::new(keymap, sender) }
    }

    pub fn is_busy(&self) -> bool {
        self.dashboard.play.as_ref().is_some_and(|play| play.is_busy())
    }

    pub fn is_moving(&self) -> bool {
        self.dashboard.play.as_ref().is_some_and(|play| play.replay.is_some())
    }

    /// Brings any motion up to this instant, or with none cuts it short.
    pub fn move_to(&mut self, now: Option<Instant>) {
        if let Some(play) = &mut self.dashboard.play {
            play.replay = play.replay.take().zip(now).and_then(|(replay, now)| replay.at(now));
        }
    }

    /// A screen reader follows the cursor, so it rests on the selection, though it is hidden there.
    pub fn show<B: Backend>(&mut self, terminal: &mut Terminal<B>) -> Result<(), B::Error> {
        terminal.draw(|frame| self.draw(frame))?;
        if let Some(Cursor::Resting(at)) = self.dashboard.drawn.cursor {
            terminal.set_cursor_position(at)?;
        }
        // After the frame, which would otherwise share the processor with it.
        if let Some(play) = &mut self.dashboard.play {
            play.look_ahead();
        }
        Ok(())
    }

    fn draw(&mut self, frame: &mut Frame) {
        let dashboard = &self.dashboard;
        let notice = match dashboard.play.as_ref().and_then(|play| play.unsaved.as_ref()) {
            Some(why) => Notice::new(Tone::Bad, format_args!("NOT SAVED: {why}")),
            None => dashboard.notice.clone().unwrap_or_default(),
        };
        let window = Window {
            keymap: &dashboard.keymap,
            scene: dashboard.scene(),
            title: &dashboard.title,
            dialog: dashboard.dialogs.last(),
            notice,
            hues: dashboard.look.hues,
        };
        let drawn = window.draw(frame.buffer_mut());
        if let Some(Cursor::Typing(at)) = drawn.cursor {
            frame.set_cursor_position(at);
        }
        self.dashboard.drawn = drawn;
    }

    pub fn receive(&mut self, message: Message) -> Option<Request> {
        match message {
            Message::Input(event) => self.on_input(event),
            Message::Saved(result) => files::on_saved(&mut self.dashboard, result),
            Message::JobEnded => {}
            Message::Panicked => self.check_autosave(),
            Message::Suspend => self.dashboard.request = Some(Request::Suspend),
            Message::Resume => self.dashboard.request = Some(Request::Repaint),
            Message::End => self.dashboard.request = Some(Request::Quit),
        }
        let kept_up = perform::keep_up(&mut self.dashboard);
        self.report(kept_up);
        self.dashboard.request.take()
    }

    /// A job reports its own death, but the thread that saves would just fall silent.
    fn check_autosave(&mut self) {
        if let Some(play) = &self.dashboard.play {
            let result = play.session.flush();
            files::on_saved(&mut self.dashboard, result);
        }
    }

    fn on_input(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Mouse(mouse) => self.on_mouse(mouse),
            Event::Paste(text) => {
                if let Some(dialog) = self.dashboard.dialogs.last_mut() {
                    dialog.paste(&text);
                }
            }
            _ => {}
        }
    }

    fn on_key(&mut self, key: KeyEvent) {
        self.move_to(None);
        let is_living = self.dashboard.scene().is_some_and(|scene| scene.view.has_living_country());
        let is_in_use = |action: Action| is_living || !action.needs_a_living_country();
        let action = self.dashboard.keymap.action(key, is_in_use);
        let letter = typed_letter(key);
        let dialog = self.dashboard.dialogs.last();
        // While the window is too small to show a field, its text is kept as it is.
        let is_unseen = self.dashboard.drawn.too_small;
        let is_typing = letter.is_some() && dialog.is_some_and(Dialog::takes_text) && !is_unseen;
        match action {
            Some(action) if action.works_in_dialogs() && !is_typing => self.press(action),
            _ if is_unseen => {}
            _ if dialog.is_some() => {
                self.ask_dialog(|dialog, scene| dialog.on_key(key, action, scene));
            }
            Some(action) => self.press(action),
            None => {
                if let Some(tab) = letter.and_then(Tab::with_digit)
                    && self.dashboard.play.is_some()
                {
                    self.attempt(Deed::Go(tab));
                }
            }
        }
        if !is_typing && let Some(slip) = self.dashboard.keymap.slip(key, is_in_use) {
            self.dashboard.remark(slip);
        }
    }

    fn on_mouse(&mut self, mouse: MouseEvent) {
        let target = self.dashboard.drawn.target_at(Position::new(mouse.column, mouse.row));
        match (mouse.kind, target) {
            (MouseEventKind::ScrollUp, _) => self.on_wheel(&WHEEL_UP, target),
            (MouseEventKind::ScrollDown, _) => self.on_wheel(&WHEEL_DOWN, target),
            (MouseEventKind::Down(MouseButton::Left), Some(target)) => self.on_click(target),
            _ => {}
        }
    }

    fn on_wheel(&mut self, wheel: &Wheel, target: Option<Target>) {
        if !self.dashboard.dialogs.is_empty() {
            let arrow = wheel.arrow.into();
            self.ask_dialog(|dialog, scene| dialog.on_key(arrow, Some(wheel.step), scene));
        } else if target == Some(Target::Details) {
            self.press(wheel.page);
        } else {
            self.press(wheel.step);
        }
    }

    fn on_click(&mut self, target: Target) {
        self.move_to(None);
        let has_dialog = !self.dashboard.dialogs.is_empty();
        match target {
            Target::Key(code) => self.on_key(code.into()),
            Target::Row(row) if has_dialog => {
                self.ask_dialog(|dialog, scene| dialog.on_click(row, scene));
            }
            _ if has_dialog => {}
            Target::Row(row) => {
                let deed = perform::click_row(&mut self.dashboard, row);
                self.attempt(deed);
            }
            Target::Tab(tab) => self.attempt(Deed::Go(tab)),
            Target::Action(action) => self.press(action),
            Target::Details => {}
        }
    }

    /// A dialog whose deed is refused stays open, so that nothing typed is lost.
    fn ask_dialog(&mut self, ask: impl FnOnce(&mut Dialog, Option<Scene>) -> Reply) {
        let dashboard = &mut self.dashboard;
        let Some(mut dialog) = dashboard.dialogs.pop() else { return };
        let depth = dashboard.dialogs.len();
        dashboard.notice = None;
        let outcome = match ask(&mut dialog, dashboard.scene()) {
            Reply::Stay => return dashboard.dialogs.push(dialog),
            Reply::Close if matches!(dialog, Dialog::Dice(_)) => time::withhold_die(dashboard),
            Reply::Close => Ok(()),
            Reply::Face(face) => time::supply_die(dashboard, face),
            Reply::Refuse(objection) => {
                dashboard.dialogs.push(dialog);
                Err(objection.into())
            }
            Reply::DoAndStay(deed) => {
                dashboard.dialogs.push(dialog);
                perform::perform(dashboard, deed)
            }
            Reply::Do(deed) => {
                let outcome = perform::perform(dashboard, deed);
                if outcome.is_err() {
                    // Beneath any question that the refusal has raised.
                    dashboard.dialogs.insert(depth.min(dashboard.dialogs.len()), dialog);
                }
                outcome
            }
        };
        self.report(outcome);
    }

    fn press(&mut self, action: Action) {
        self.attempt(Deed::Press(action));
    }

    pub fn attempt(&mut self, deed: Deed) {
        self.dashboard.notice = None;
        let outcome = perform::perform(&mut self.dashboard, deed);
        self.report(outcome);
    }

    fn report(&mut self, outcome: Result<(), Failure>) {
        if let Err(failure) = outcome {
            self.refuse(failure);
        }
    }

    pub fn refuse(&mut self, failure: Failure) {
        self.dashboard.say(Tone::Bad, capital(failure));
    }
}
