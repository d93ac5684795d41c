//! Which key means which action. Help and footers read it, so they follow a rebinding.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::Action;
use crate::game::Error;
use crate::store;
use crate::units::{limits, nearest};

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

/// Keys are held by name, an action's first key first.
pub struct Keymap(Vec<(String, Action)>);

/// The letter that a key types, if it types one. AltGr letters arrive with both Ctrl and Alt.
pub fn typed_letter(key: KeyEvent) -> Option<char> {
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| key.modifiers.contains(it));
    key.code.as_char().filter(|letter| control == alt && !letter.is_control())
}

fn name(key: KeyEvent) -> Option<String> {
    match (key.code, NAMED.iter().find(|(code, _)| *code == key.code)) {
        (_, Some((_, name))) => Some((*name).into()),
        (KeyCode::F(number), _) => Some(format!("F{number}")),
        (KeyCode::Char(letter), _) if typed_letter(key).is_some() => Some(letter.into()),
        (KeyCode::Char(letter), _) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            Some(format!("Ctrl-{letter}"))
        }
        _ => None,
    }
}

/// The key that `name` would call `typed`.
pub fn key_named(typed: &str) -> Option<KeyEvent> {
    let special =
        NAMED.map(|(code, _)| code).into_iter().chain((1..=12).map(KeyCode::F)).map(KeyEvent::from);
    let mut keys = special.chain(
        ('a'..='z').map(|letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)),
    );
    let letter = typed.parse().ok().map(|letter| KeyEvent::from(KeyCode::Char(letter)));
    letter.or_else(|| {
        keys.find(|key| name(*key).is_some_and(|name| name.eq_ignore_ascii_case(typed)))
    })
}

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: &'static Action| {
            action.usual_keys().iter().map(|key| ((*key).to_owned(), *action))
        };
        Self(Action::ALL.iter().flat_map(keys).collect())
    }
}

impl Keymap {
    pub fn load() -> Result<Self, Error> {
        let Ok(path) = store::config_file("keys.ron") else { return Ok(Self::default()) };
        match store::read_text(&path, limits::FILE_BYTES) {
            Err(error) if error.is_missing() => Ok(Self::default()),
            text => Self::with(store::parse(&text?, &path)?)
                .map_err(|why| format!("{}: {why}", path.display()).into()),
        }
    }

    /// An action that is listed has only the keys listed.
    pub fn with(changes: Vec<(String, Vec<String>)>) -> Result<Self, String> {
        let mut keys = Self::default().0;
        keys.retain(|(_, action)| {
            !changes.iter().any(|(name, _)| name.eq_ignore_ascii_case(action.name()))
        });
        for (typed, wanted) in &changes {
            let action = *Action::ALL
                .iter()
                .find(|it| it.name().eq_ignore_ascii_case(typed))
                .ok_or_else(|| {
                    let guess = nearest(typed, Action::ALL.iter().map(|it| it.name()));
                    format!(
                        "there is no action '{typed}'; {}",
                        guess.map_or("the help screen lists them".into(), |it| format!(
                            "did you mean {it}?"
                        ))
                    )
                })?;
            for key in wanted {
                let key = key_named(key).and_then(name).ok_or(format!(
                    "'{key}' is not a key; write it like w, W, Space, F5 or Ctrl-w"
                ))?;
                if let Some((_, other)) = keys.iter().find(|(taken, _)| *taken == key) {
                    return Err(format!(
                        "{key} is the key of both {} and {typed}; give one of them another",
                        other.name()
                    ));
                }
                keys.push((key, action));
            }
        }
        let keyless = Action::ALL.iter().find(|action| keys.iter().all(|(_, it)| it != *action));
        keyless.map_or(Ok(Self(keys)), |action| {
            Err(format!("{} needs at least one key", action.name()))
        })
    }

    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        let name = name(key)?;
        self.0.iter().find(|(key, _)| *key == name).map(|(_, action)| *action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, it)| *it == action).map(|(key, _)| key.as_str())
    }

    pub fn key(&self, action: Action) -> &str {
        self.keys(action).next().unwrap_or_default()
    }

    /// Puts keys in place of `{action}`.
    pub fn fill(&self, text: &str) -> String {
        Action::ALL.iter().fold(text.to_owned(), |text, it| {
            text.replace(&format!("{{{}}}", it.name()), self.key(*it))
        })
    }
}
