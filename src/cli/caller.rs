//! Answering whoever ran the command.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::error::{Done, Error};
use crate::game::language;
use crate::report::json::Failure;
use crate::report::{Doc, SECRET_MARK};
use crate::sim::{Actor, Campaign, Judge, Refusal};
use crate::units::printable;

pub type Out = BufWriter<StdoutLock<'static>>;

/// Who a command is run for, and the form in which they want its answer.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub json: bool,
    pub judge: Option<Judge>,
    /// As it was typed after `--as`. Only a campaign can say who that is.
    pub owner: Option<&'a str>,
}

impl Caller<'_> {
    pub fn is_judge(self) -> bool {
        self.judge.is_some()
    }

    pub fn actor_in(self, campaign: &Campaign) -> Result<Actor, Error> {
        let owner = self.owner.map(|typed| language::find_owner(campaign.realm(), typed));
        Ok(Actor::new(self.judge, owner.transpose()?))
    }

    /// For a report that means nothing without an owner.
    pub fn owner_in(self, campaign: &Campaign) -> Result<Actor, Error> {
        let actor = self.actor_in(campaign)?;
        match actor.seat(campaign.realm()) {
            Some(_) => Ok(actor),
            None => Err(Refusal::which_owner(campaign.realm()).into()),
        }
    }

    /// Only the form that is wanted is made.
    pub fn answer<J: Serialize>(
        self,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> J,
    ) -> Done {
        if self.json {
            print(|out| write_json(out, &json()))
        } else {
            print(|out| out.write_all(text().as_bytes()))
        }
    }

    pub fn report<J: Serialize>(self, doc: impl FnOnce() -> Doc, json: impl FnOnce() -> J) -> Done {
        self.answer(|| doc().text(), json)
    }
}

pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Done {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out).map_err(Error::Output)?;
    out.flush().map_err(Error::Output)
}

/// It replaces a file only if `forced` to, and a campaign never.
pub fn write_out(path: PathBuf, bytes: &[u8], forced: bool) -> Done {
    let may_be_save = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
    let file = if forced && !may_be_save { File::create(&path) } else { File::create_new(&path) };
    file.and_then(|mut file| file.write_all(bytes)).map_err(|source| match source.kind() {
        io::ErrorKind::AlreadyExists if may_be_save => Error::OverASave(path),
        io::ErrorKind::AlreadyExists => Error::Exists(path),
        _ => Error::Unwritten { path, source },
    })
}

/// On one line.
pub fn write_json(out: &mut Out, answer: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    writeln!(out)
}

/// A message can quote a path or a bad word, so it is made safe for the terminal.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable(&message.to_string())).ok();
}

/// On one line. Whatever `tell` would change in it is inside a string, so it stays JSON.
pub fn tell_json(failure: &Failure) {
    if let Ok(line) = serde_json::to_string(failure) {
        tell(line);
    }
}

/// With the judge's mark above it, if it holds secrets.
pub fn marked_if(secret: bool, text: String) -> String {
    if secret { format!("{SECRET_MARK}\n\n{text}") } else { text }
}
