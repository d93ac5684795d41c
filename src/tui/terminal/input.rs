//! Reading the terminal, and putting together what reached it in pieces.
//!
//! A slow link can part an escape sequence after its Esc, and Windows hands over a paste key by
//! key. Either would otherwise be taken for a run of hotkeys.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, panic, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, MouseEventKind};
use crossterm::terminal;

use crate::tui::key::typed_letter;
use crate::tui::message::Message;

/// How long an Esc waits for the rest of a sequence.
const SEQUENCE_GAP: Duration = Duration::from_millis(100);
/// Shorter than the gap between the repeats of a held key.
const PASTE_GAP: Duration = Duration::from_millis(5);
/// Two fingers can come down together, but hardly three.
const SHORTEST_PASTE: usize = 3;
const PASTE_START: &str = "\x1b[200~";

trait Source {
    /// None, if nothing comes in time.
    fn within(&mut self, patience: Duration) -> io::Result<Option<Event>>;
    fn wait(&mut self) -> io::Result<Event>;
}

struct Console;

impl Source for Console {
    fn within(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        event::poll(patience)?.then(event::read).transpose()
    }

    fn wait(&mut self) -> io::Result<Event> {
        event::read()
    }
}

#[derive(PartialEq)]
enum Pastes {
    Bracketed,
    KeyByKey,
}

struct Reader<S> {
    source: S,
    pastes: Pastes,
    /// Read in looking for the rest of something, of which they were no part.
    unread: VecDeque<Event>,
}

/// Input has a thread of its own, because crossterm never returns from reading a dead terminal.
pub fn watch(dashboard: Sender<Message>) {
    let size = terminal::size().ok();
    thread::spawn(move || {
        if let Some(resize) = missed_resize(size) {
            dashboard.send(Message::Input(resize)).ok();
        }
        // However the reading ends, a dashboard that hears no keys must end too.
        panic::catch_unwind(|| pass_on(&dashboard)).ok();
        dashboard.send(Message::End).ok();
    });
}

/// Crossterm hears of none until it is first polled, which may be after the first frame.
fn missed_resize(before: Option<(u16, u16)>) -> Option<Event> {
    event::poll(Duration::ZERO).ok()?;
    let (columns, rows) = terminal::size().ok().filter(|size| Some(*size) != before)?;
    Some(Event::Resize(columns, rows))
}

fn pass_on(dashboard: &Sender<Message>) {
    let pastes = if cfg!(windows) { Pastes::KeyByKey } else { Pastes::Bracketed };
    let mut reader = Reader { source: Console, pastes, unread: VecDeque::new() };
    while let Ok(event) = reader.read() {
        if !is_idle(&event) && dashboard.send(Message::Input(event)).is_err() {
            return;
        }
    }
}

fn is_idle(event: &Event) -> bool {
    match event {
        Event::Mouse(mouse) => mouse.kind == MouseEventKind::Moved,
        Event::Key(key) => key.kind == KeyEventKind::Release,
        _ => false,
    }
}

/// What an event would be in pasted text.
fn letter_of(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => typed_letter(key),
    }
}

fn text_of(events: &[Event]) -> String {
    events.iter().filter_map(letter_of).collect()
}

impl<S: Source> Reader<S> {
    fn read(&mut self) -> io::Result<Event> {
        let event = match self.unread.pop_front() {
            Some(event) => event,
            None => self.source.wait()?,
        };
        match event.as_key_press_event() {
            Some(key) if key.code == KeyCode::Esc => Ok(self.rest_of_sequence()?.unwrap_or(event)),
            Some(_) if self.pastes == Pastes::KeyByKey => self.paste_from(event),
            _ => Ok(event),
        }
    }

    /// The next event, if it is a letter and comes in time.
    fn next_letter(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        while self.unread.is_empty() {
            let Some(event) = self.source.within(patience)? else { return Ok(None) };
            if !is_idle(&event) {
                self.unread.push_back(event);
            }
        }
        Ok(self.unread.pop_front_if(|event| letter_of(event).is_some()))
    }

    fn letters(&mut self, gap: Duration) -> io::Result<Vec<Event>> {
        let mut letters = Vec::new();
        while let Some(letter) = self.next_letter(gap)? {
            letters.push(letter);
        }
        Ok(letters)
    }

    fn put_back(&mut self, events: Vec<Event>) {
        for event in events.into_iter().rev() {
            self.unread.push_front(event);
        }
    }

    /// What an Esc that has just been read turns out to begin, if anything.
    fn rest_of_sequence(&mut self) -> io::Result<Option<Event>> {
        let mut letters = Vec::new();
        while let Some(letter) = self.next_letter(SEQUENCE_GAP)? {
            letters.push(letter);
            let sequence = format!("\x1b{}", text_of(&letters));
            if sequence == PASTE_START {
                return Ok(Some(Event::Paste(text_of(&self.letters(SEQUENCE_GAP)?))));
            }
            if !sequence[1..].starts_with(['[', 'O']) {
                break;
            }
            match terminput::Event::parse_from(sequence.as_bytes()) {
                Ok(Some(event)) => return Ok(terminput_crossterm::to_crossterm(event).ok()),
                Ok(None) => {}
                Err(_) => break,
            }
        }
        self.put_back(letters);
        Ok(None)
    }

    /// The paste that `first` begins, or else `first` itself.
    fn paste_from(&mut self, first: Event) -> io::Result<Event> {
        let Some(letter) = letter_of(&first) else { return Ok(first) };
        let rest = self.letters(PASTE_GAP)?;
        if 1 + rest.len() >= SHORTEST_PASTE {
            return Ok(Event::Paste(format!("{letter}{}", text_of(&rest))));
        }
        self.put_back(rest);
        Ok(first)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers, MouseEvent};

    use super::*;

    /// Events, each with the time that passes before it.
    struct Script(VecDeque<(Duration, Event)>);

    impl Source for Script {
        fn within(&mut self, patience: Duration) -> io::Result<Option<Event>> {
            Ok(self.0.pop_front_if(|(delay, _)| *delay <= patience).map(|(_, event)| event))
        }

        fn wait(&mut self) -> io::Result<Event> {
            let (_, event) = self.0.pop_front().ok_or(io::ErrorKind::UnexpectedEof)?;
            Ok(event)
        }
    }

    fn key(code: KeyCode) -> Event {
        Event::Key(code.into())
    }

    fn typed(letter: char) -> Event {
        key(match letter {
            '\x1b' => KeyCode::Esc,
            '\r' => KeyCode::Enter,
            _ => KeyCode::Char(letter),
        })
    }

    /// Each part arrives at once, `gap` milliseconds after the last. Windows also sends releases.
    fn heard(parts: &[&str], gap: u64, pastes: Pastes) -> Vec<Event> {
        let mut script = VecDeque::new();
        for part in parts {
            let mut delay = Duration::from_millis(gap);
            for press in part.chars().map(typed) {
                let kind = KeyEventKind::Release;
                let release = Event::Key(KeyEvent { kind, ..press.as_key_event().unwrap() });
                script.push_back((std::mem::take(&mut delay), press));
                if pastes == Pastes::KeyByKey {
                    script.push_back((Duration::ZERO, release));
                }
            }
        }
        let mut reader = Reader { source: Script(script), pastes, unread: VecDeque::new() };
        std::iter::from_fn(|| reader.read().ok()).filter(|event| !is_idle(event)).collect()
    }

    fn as_typed(text: &str) -> Vec<Event> {
        text.chars().map(typed).collect()
    }

    #[test]
    fn a_sequence_that_arrives_in_pieces_is_one_key() {
        let slowly = |parts: &[&str]| heard(parts, 30, Pastes::Bracketed);
        assert_eq!(slowly(&["\x1b", "OQ"]), [key(KeyCode::F(2))]);
        assert_eq!(slowly(&["\x1b", "[", "1", "2", "~"]), [key(KeyCode::F(2))]);
        assert_eq!(slowly(&["\x1b", "[Aq"]), [key(KeyCode::Up), typed('q')]);
        assert_eq!(slowly(&["\x1b", "\x1b", "[B"]), [typed('\x1b'), key(KeyCode::Down)]);
        assert_eq!(slowly(&["\x1b", "[200~q\ru"]), [Event::Paste("q\nu".into())]);
        let kind = MouseEventKind::ScrollUp;
        let wheel = MouseEvent { kind, column: 9, row: 4, modifiers: KeyModifiers::NONE };
        assert_eq!(slowly(&["\x1b", "[<64;10;5M"]), [Event::Mouse(wheel)]);
    }

    #[test]
    fn keys_typed_after_an_esc_stay_keys() {
        assert_eq!(heard(&["\x1b", "O", "A"], 300, Pastes::Bracketed), as_typed("\x1bOA"));
        for rest in ["u", "O", "Oj", "O\r", "é"] {
            let keys = heard(&["\x1b", rest], 30, Pastes::Bracketed);
            assert_eq!(keys, as_typed(&format!("\x1b{rest}")));
        }
    }

    #[test]
    fn a_paste_that_arrives_as_keys_is_one_paste() {
        let keys = heard(&[":", "q\rn u", "\r"], 200, Pastes::KeyByKey);
        assert_eq!(keys, [typed(':'), Event::Paste("q\nn u".into()), typed('\r')]);
    }

    #[test]
    fn quick_or_held_keys_are_no_paste() {
        assert_eq!(heard(&["+"; 5], 30, Pastes::KeyByKey), as_typed("+++++"));
        assert_eq!(heard(&["3\r"], 0, Pastes::KeyByKey), as_typed("3\r"));
        assert_eq!(heard(&["+++\r"], 0, Pastes::Bracketed), as_typed("+++\r"));
    }
}
