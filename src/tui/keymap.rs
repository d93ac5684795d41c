//! Which key means which action. Help and footers read it, so they follow a rebinding.

use std::fmt;

use crossterm::event::KeyEvent;

use super::action::Action;
use super::key;
use crate::units::nearest;

/// An action's first key comes first.
pub struct Keymap {
    bindings: Vec<Binding>,
}

struct Binding {
    key: String,
    action: Action,
}

/// What `keys.ron` holds: the names of actions, each with the names of its keys.
pub type Rebindings = Vec<(String, Vec<String>)>;

#[derive(Debug, thiserror::Error)]
pub enum BadKeys {
    #[error("there is no action '{typed}'; did you mean {guess}?")]
    MisspeltAction { typed: String, guess: &'static str },
    #[error("there is no action '{0}'; the help screen lists them")]
    UnknownAction(String),
    #[error("'{0}' is not a key; write it like w, W, Space, F5 or Ctrl-w")]
    NotAKey(String),
    #[error("a terminal sends {key} as {sent}, so it would never arrive; choose another key")]
    NeverArrives { key: String, sent: &'static str },
    #[error("{key} is the key of both {} and {}; give one of them another", first.name(), second.name())]
    Shared { key: String, first: Action, second: Action },
    #[error("{} needs at least one key", .0.name())]
    Keyless(Action),
}

/// Why the letters may not be doing what the footer says.
pub enum Slip {
    CapsLock,
    Layout(char),
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CapsLock => {
                f.write_str("Caps Lock seems to be on, and some capitals are keys of their own.")
            }
            Self::Layout(letter) => write!(
                f,
                "No key is {letter}. Adit's keys are Latin letters: change layout, or rebind them."
            ),
        }
    }
}

fn key_named(typed: &str) -> Result<String, BadKeys> {
    let key = key::named(typed).and_then(key::name);
    let key = key.ok_or_else(|| BadKeys::NotAKey(typed.into()))?;
    match key::sent_for(&key) {
        Some(sent) => Err(BadKeys::NeverArrives { key, sent }),
        None => Ok(key),
    }
}

fn action_named(typed: &str) -> Result<Action, BadKeys> {
    if let Some(action) = Action::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(typed)) {
        return Ok(*action);
    }
    Err(match nearest(typed, Action::ALL.iter().map(|it| it.name())) {
        Some(guess) => BadKeys::MisspeltAction { typed: typed.into(), guess },
        None => BadKeys::UnknownAction(typed.into()),
    })
}

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for &action in Action::ALL {
            for &key in action.usual_keys() {
                bindings.push(Binding { key: key.into(), action });
            }
        }
        Self { bindings }
    }
}

impl Keymap {
    /// An action that is listed has only the keys listed.
    pub fn with(changes: &Rebindings) -> Result<Self, BadKeys> {
        let mut keymap = Self::default();
        for (typed, _) in changes {
            let action = action_named(typed)?;
            keymap.bindings.retain(|binding| binding.action != action);
        }
        for (typed, keys) in changes {
            let action = action_named(typed)?;
            for typed in keys {
                keymap.bind(key_named(typed)?, action)?;
            }
        }
        let lacks_key = |action: &&Action| action.needs_a_key() && keymap.key(**action).is_empty();
        match Action::ALL.iter().find(lacks_key) {
            Some(action) => Err(BadKeys::Keyless(*action)),
            None => Ok(keymap),
        }
    }

    fn bind(&mut self, key: String, action: Action) -> Result<(), BadKeys> {
        self.bindings.retain(|binding| binding.key != key || binding.action.needs_a_key());
        if let Some(first) = self.bound_to(&key) {
            return Err(BadKeys::Shared { key, first, second: action });
        }
        self.bindings.push(Binding { key, action });
        Ok(())
    }

    fn bound_to(&self, key: &str) -> Option<Action> {
        self.bindings.iter().find(|binding| binding.key == key).map(|binding| binding.action)
    }

    fn exactly(&self, key: KeyEvent, is_in_use: impl Fn(Action) -> bool) -> Option<Action> {
        self.bound_to(&key::name(key)?).filter(|action| is_in_use(*action))
    }

    /// A letter with no action of its own is taken for the plain one on the same key.
    pub fn action(&self, key: KeyEvent, is_in_use: impl Fn(Action) -> bool) -> Option<Action> {
        let latin = key::in_latin(key);
        [key, latin, key::in_lower_case(latin)]
            .into_iter()
            .find_map(|key| self.exactly(key, &is_in_use))
    }

    pub fn slip(&self, key: KeyEvent, is_in_use: impl Fn(Action) -> bool) -> Option<Slip> {
        let latin = key::in_latin(key);
        let letter = key::typed_letter(latin).filter(|letter| letter.is_alphabetic())?;
        if self.exactly(key, &is_in_use).or(self.exactly(latin, &is_in_use)).is_some() {
            return None;
        }
        match letter {
            'a'..='z' => None,
            'A'..='Z' => Some(Slip::CapsLock),
            _ => Some(Slip::Layout(letter)),
        }
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = &str> {
        let bindings = self.bindings.iter().filter(move |binding| binding.action == action);
        bindings.map(|binding| binding.key.as_str())
    }

    pub fn key(&self, action: Action) -> &str {
        self.keys(action).next().unwrap_or_default()
    }

    /// Puts keys in place of `{action}`.
    pub fn fill(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for &action in Action::ALL {
            let blank = format!("{{{}}}", action.name());
            text = text.replace(&blank, self.key(action));
        }
        text
    }
}
