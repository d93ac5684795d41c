//! The keyboard and the mouse. Keys are named as the footer shows them and `keys.ron` gives them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(KeyCode, &str); 16] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift-Tab"),
    (KeyCode::Up, "Up"),
    (KeyCode::Down, "Down"),
    (KeyCode::Left, "Left"),
    (KeyCode::Right, "Right"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::Backspace, "Backspace"),
    (KeyCode::Delete, "Del"),
    (KeyCode::Insert, "Ins"),
];

/// The same keys under a Russian layout and an American one.
const RUSSIAN: &str = "йцукенгшщзфывапролджячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЖЯЧСМИТЬ";
const AMERICAN: &str = "qwertyuiopasdfghjkl;zxcvbnmQWERTYUIOPASDFGHJKL:ZXCVBNM";

#[derive(Clone, Copy, PartialEq)]
pub enum Mouse {
    /// At the dashboard's tabs, rows and keys.
    Points,
    /// It is left to the terminal.
    SelectsText,
}

/// A Russian letter becomes the Latin one on the same key.
pub fn in_latin(key: KeyEvent) -> KeyEvent {
    let mut layout = RUSSIAN.chars().zip(AMERICAN.chars());
    match layout.find(|(russian, _)| key.code.is_char(*russian)) {
        Some((_, latin)) => KeyEvent { code: KeyCode::Char(latin), ..key },
        None => key,
    }
}

pub fn in_lower_case(key: KeyEvent) -> KeyEvent {
    match key.code {
        KeyCode::Char(letter) => {
            KeyEvent { code: KeyCode::Char(letter.to_ascii_lowercase()), ..key }
        }
        _ => key,
    }
}

/// The other key that a terminal sends in place of the one with this name.
pub fn sent_for(name: &str) -> Option<&'static str> {
    match name {
        "Ctrl-i" => Some("Tab"),
        "Ctrl-m" => Some("Enter"),
        _ => None,
    }
}

/// The letter that a key types, if it types one. AltGr letters arrive with both Ctrl and Alt.
pub fn typed_letter(key: KeyEvent) -> Option<char> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|letter| control == alt && !letter.is_control())
}

pub fn name(key: KeyEvent) -> Option<String> {
    if let Some((_, name)) = NAMED.iter().find(|(code, _)| *code == key.code) {
        return Some((*name).into());
    }
    if let Some(letter) = typed_letter(key) {
        return Some(letter.into());
    }
    match key.code {
        KeyCode::F(number) => Some(format!("F{number}")),
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(format!("Ctrl-{letter}"))
        }
        _ => None,
    }
}

/// The key that [`name`] would call `typed`.
pub fn named(typed: &str) -> Option<KeyEvent> {
    if let Ok(letter) = typed.parse() {
        return Some(KeyCode::Char(letter).into());
    }
    let special = NAMED.into_iter().map(|(code, _)| KeyEvent::from(code));
    let function = (1..=12).map(|number| KeyEvent::from(KeyCode::F(number)));
    let control =
        ('a'..='z').map(|letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
    let is_meant = |key: &KeyEvent| name(*key).is_some_and(|name| name.eq_ignore_ascii_case(typed));
    special.chain(function).chain(control).find(is_meant)
}
