//! Which key means which action. Help and footers read it, so they follow a rebinding.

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
    #[error("{key} is the key of both {} and {}; give one of them another", first.name(), second.name())]
    Shared { key: String, first: Action, second: Action },
    #[error("{} needs at least one key", .0.name())]
    Keyless(Action),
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
                let key = key::named(typed).and_then(key::name);
                keymap.bind(key.ok_or_else(|| BadKeys::NotAKey(typed.clone()))?, action)?;
            }
        }
        match Action::ALL.iter().find(|action| keymap.key(**action).is_empty()) {
            Some(action) => Err(BadKeys::Keyless(*action)),
            None => Ok(keymap),
        }
    }

    fn bind(&mut self, key: String, action: Action) -> Result<(), BadKeys> {
        if let Some(first) = self.bound_to(&key) {
            return Err(BadKeys::Shared { key, first, second: action });
        }
        self.bindings.push(Binding { key, action });
        Ok(())
    }

    fn bound_to(&self, key: &str) -> Option<Action> {
        self.bindings.iter().find(|binding| binding.key == key).map(|binding| binding.action)
    }

    pub fn action(&self, key: KeyEvent) -> Option<Action> {
        self.bound_to(&key::name(key)?)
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
