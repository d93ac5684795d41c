//! Carrying out deeds.

use super::action::Action;
use super::app::{App, Request};
use super::dialogs::{Dialog, Form, Menu, OrderLine, Reader};
use super::offer::{Deed, FileDeed, Offer};
use super::screens::{self, Tab};
use super::{help, menus};
use crate::game::Stop;
use crate::game::language::{self, Word};
use crate::report::Tone;
use crate::sim::Actor;
use crate::sim::Place;

/// With the reason, if it could not be done.
pub type Performed = Result<(), String>;

impl App {
    pub fn perform(&mut self, deed: Deed) -> Performed {
        let play = match (deed.clone(), &mut self.play) {
            (Deed::File(deed), _) => return self.handle_file(deed),
            (Deed::Press(action), _) => return self.press(action),
            (_, None) => return Ok(()),
            (_, Some(play)) => play,
        };
        let (scene, actor) = (play.scene(&self.keymap), play.actor);
        match deed {
            Deed::Go(tab) => play.focus.go(tab),
            Deed::Show(place) => {
                play.focus.select(place);
                play.focus.go(match place {
                    Place::Hex(_) => Tab::Map,
                    Place::Mine(_) => Tab::Mine,
                    Place::Tunnel(_) => Tab::Tunnels,
                });
            }
            Deed::Give(words) => {
                let act = language::read_words(
                    scene.view,
                    &words.iter().map(Word::whole).collect::<Vec<_>>(),
                    actor,
                )?;
                return self.give(act, language::join(words.iter().map(String::as_str)));
            }
            Deed::Switch(words, list, row) => {
                self.perform(Deed::Give(words))?;
                let scene = self.play.iter().map(|play| play.scene(&self.keymap));
                self.dialogs.extend(scene.map(|scene| Dialog::Menu(list(&scene).at(row))));
            }
            Deed::Act(act, label) => return self.give(act, label),
            Deed::Pass { weeks, stop, preview } => return self.pass(weeks, stop, true, preview),
            Deed::Draft(verbs, given) => {
                self.dialogs.push(Dialog::Form(Form::order(&scene, &verbs, &given, false)))
            }
            Deed::DraftPlan(verbs) => {
                self.dialogs.push(Dialog::Form(Form::order(&scene, &verbs, &[], true)))
            }
            Deed::Read(write) => self.dialogs.push(Dialog::Reader(Reader::of(write(&scene)))),
            Deed::Choose(list) => self.dialogs.push(Dialog::Menu(list(&scene))),
            Deed::Ask(form) => self.dialogs.push(Dialog::Form(form(&scene))),
            Deed::Filter(text) => {
                (
                    play.focus.filters[play.focus.tab as usize],
                    play.focus.rows[play.focus.tab as usize],
                ) = (text, 0)
            }
            Deed::ShowSecrets => play.actor = Actor::Judge(crate::sim::Judge::admit()),
            Deed::Plan(order) => play.outlook.plan(order),
            Deed::ForecastWeeks(weeks) => play.outlook.look_ahead(weeks),
            Deed::Rewind(place) => {
                play.session.go_to(place, actor).map_err(|why| why.to_string())?
            }
            Deed::ReturnTo(name) => {
                play.session.return_to(&name, actor).map_err(|why| why.to_string())?
            }
            Deed::Checkpoint(name) => {
                play.session.checkpoint(name.clone(), actor).map_err(|why| why.to_string())?;
                self.say(Tone::Good, format_args!("Checkpoint {name} is kept."));
            }
            Deed::Press(_) | Deed::File(_) | Deed::Nothing => {}
        }
        Ok(())
    }

    fn press(&mut self, action: Action) -> Performed {
        match action {
            Action::Quit => return self.handle_file(FileDeed::Leave { quit: true, anyway: false }),
            Action::Repaint => self.request = Some(Request::Repaint),
            Action::Suspend => self.request = Some(Request::Suspend),
            Action::Help => self.dialogs.push(Dialog::Reader(Reader::of(help::page(&self.keymap)))),
            Action::Hide => self.hide_secrets(),
            _ if self.play.is_some() => return self.press_in_play(action),
            _ => return self.title.on_action(action).map_or(Ok(()), |deed| self.perform(deed)),
        }
        Ok(())
    }

    fn press_in_play(&mut self, action: Action) -> Performed {
        let Some(play) = &mut self.play else { return Ok(()) };
        let (scene, tab) = (play.scene(&self.keymap), play.focus.tab);
        let offers = screens::offers(&scene);
        if let Some(offer) =
            offers.iter().find(|offer| offer.shortcut.is_some_and(|(key, _)| key == action))
        {
            return self.perform(offer.deed.clone());
        }
        let mut focus = play.focus.clone();
        focus.scroll = focus.scroll.min(self.drawn.most_scroll);
        if tab.screen().steer(&scene, action, &mut focus) {
            play.focus = focus;
            return Ok(());
        }
        match action {
            Action::Week => return self.pass(1, Stop::AtTheEnd, false, false),
            Action::NextEvent => {
                let year = scene.view.rules.calendar.weeks_a_year();
                return self.pass(year, Stop::ForNews, false, false);
            }
            Action::Undo | Action::Redo => {
                let actor = play.actor;
                let (done, step) = if action == Action::Undo {
                    ("Undone", play.session.undo(actor))
                } else {
                    ("Redone", play.session.redo(actor))
                };
                self.say(
                    Tone::Plain,
                    format_args!("{done}: {}", step.map_err(|why| why.to_string())?.label),
                );
            }
            Action::Select => {
                self.dialogs.push(Dialog::Menu(Menu::of(tab.screen().subject(&scene), offers)))
            }
            Action::Command => self.dialogs.push(Dialog::Line(OrderLine::default())),
            Action::NextScreen | Action::Right => play.focus.go(tab.after(1)),
            Action::PreviousScreen | Action::Left => play.focus.go(tab.after(Tab::ALL.len() - 1)),
            Action::Back if !play.focus.filter(tab).is_empty() => {
                return self.perform(Deed::Filter(String::new()));
            }
            Action::Back => play.focus.go(Tab::Overview),
            Action::Judge if play.actor.is_judge() => self.hide_secrets(),
            Action::Judge => self.dialogs.push(Dialog::Menu(menus::confirm_judge(&self.keymap))),
            _ => {
                return menus::shortcut(&scene, action).map_or_else(
                    || Err("that key does nothing here".into()),
                    |offer: Offer| self.perform(offer.deed),
                );
            }
        }
        Ok(())
    }

    /// Whatever the judge had open, typed or worked out goes with the view.
    fn hide_secrets(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| play.actor.is_judge()) {
            let focus = &mut play.focus;
            play.actor = Actor::Owner;
            (play.search, play.typed) = Default::default();
            (focus.filters, focus.rows, focus.scroll) = Default::default();
            play.outlook.plan(None);
            self.cancel_dialogs();
        }
    }

    pub fn click_row(&mut self, row: usize) {
        let Some(play) = &mut self.play else {
            let deed = self.title.choose(row);
            return self.attempt(deed);
        };
        let (scene, mut focus) = (play.scene(&self.keymap), play.focus.clone());
        let screen = focus.tab.screen();
        if screen.rows(&scene).selected == row {
            return self.attempt(Deed::Press(Action::Select));
        }
        screen.select(&scene, row, &mut focus);
        play.focus = focus;
    }

    pub fn run_line(&mut self, line: &str) -> Performed {
        let Some(play) = &mut self.play else { return Ok(()) };
        play.typed.retain(|earlier| earlier != line);
        play.typed.extend(Some(line.to_owned()).filter(|line| !line.trim().is_empty()));
        let (view, actor): (_, Actor) = (play.session.campaign().view(), play.actor);
        match (
            line.trim().to_lowercase().as_str(),
            line.trim().to_lowercase().strip_prefix("advance "),
        ) {
            ("q" | "quit", _) => self.press(Action::Quit),
            ("help", _) => self.press(Action::Help),
            (_, Some(span)) => {
                let weeks = view.rules.calendar.weeks(span.parse()?, view.week)?;
                self.pass(weeks, Stop::AtTheEnd, true, false)
            }
            _ => language::read(view, line, actor)?
                .map_or(Ok(()), |act| self.perform(Deed::Act(act, line.trim().into()))),
        }
    }
}

macro_rules! told {
    ($($error:ty),*) => {$(
        impl From<$error> for String {
            fn from(error: $error) -> Self {
                error.to_string()
            }
        }
    )*};
}

told!(crate::units::Misread, crate::rules::BadSpan, language::Mistake);
