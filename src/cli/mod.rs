//! The command line. Data goes to stdout and messages to stderr.

mod arguments;
mod campaigns;
mod changes;
mod odds;
mod reports;
mod roll;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use serde_json::Value;

use crate::game::{self, Error};
use crate::report::Doc;
use crate::sim::{Actor, Judge};
use crate::units::printable;
use crate::{rules, store, tui};
use arguments::{Cli, Command};

type Done = Result<(), Error>;

/// Who a command is run for, and the form in which they want its answer.
#[derive(Clone, Copy)]
struct Caller {
    json: bool,
    actor: Actor,
}

pub fn run() -> ExitCode {
    // Past a limit on file size, a write should fail like any other, and not kill the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            tell(error.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let actor = if cli.judge { Actor::Judge(Judge::admit()) } else { Actor::Owner };
    match dispatch(cli.command, Caller { json: cli.json, actor }) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("adit: {error}"));
            ExitCode::from(if matches!(error, Error::Store(store::Error::InUse(_))) {
                3
            } else {
                1
            })
        }
    }
}

fn dispatch(command: Option<Command>, caller: Caller) -> Done {
    let Some(command) = command else { return tui::run(None, caller.actor) };
    match command {
        Command::Play { campaign } => {
            tui::run(Some(&store::campaign_path(&campaign)?), caller.actor)
        }
        Command::New(new) => campaigns::new(caller, new),
        Command::List => campaigns::list(caller),
        Command::Scenarios => campaigns::scenarios(caller),
        Command::Check { file } => campaigns::check(caller, &file),
        Command::Restore { campaign, new_name } => campaigns::restore(caller, &campaign, &new_name),
        Command::Do { campaign, orders, file } => {
            changes::give(caller, &campaign, &orders, file.as_deref())
        }
        Command::Advance(advance) => changes::advance(caller, advance),
        Command::Undo { campaign } => {
            changes::step(caller, &campaign, "Undone", game::Session::undo)
        }
        Command::Redo { campaign } => {
            changes::step(caller, &campaign, "Redone", game::Session::redo)
        }
        Command::History { campaign } => changes::history(caller, &campaign),
        Command::Checkpoint { campaign, name } => changes::checkpoint(caller, &campaign, name),
        Command::Rewind { campaign, to } => changes::rewind(caller, &campaign, &to),
        Command::Status { campaign } => reports::status(caller, &campaign),
        Command::Log { campaign, since, last } => reports::log(caller, &campaign, since, last),
        Command::Handout { campaign, since, format } => {
            reports::handout(caller, &campaign, since, format)
        }
        Command::Map { campaign, mine, svg } => {
            reports::map(caller, &campaign, mine.as_deref(), svg)
        }
        Command::Ledger { campaign, csv } => reports::ledger(caller, &campaign, csv),
        Command::Orders => reports::orders(caller),
        Command::Rules { campaign: Some(campaign) } => reports::rules(caller, &campaign),
        Command::Rules { campaign: None } => {
            caller.answer(|| rules::SOURCE.into(), || serde_json::json!(rules::Rules::built_in()))
        }
        Command::Roll(roll) => roll::roll(caller, roll),
        Command::Appraise { metal, quality, rules } => {
            odds::appraise(caller, &metal, quality, rules.as_deref())
        }
        Command::Forecast(forecast) => odds::forecast(caller, forecast),
        Command::Balance { scenario, seeds } => odds::balance(caller, scenario.as_deref(), seeds),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "adit", &mut script);
            print(|out| out.write_all(&script))
        }
        Command::Man { to: None } => print(|out| clap_mangen::Man::new(Cli::command()).render(out)),
        Command::Man { to: Some(folder) } => clap_mangen::generate_to(Cli::command(), &folder)
            .map_err(|why| format!("{}: {why}", folder.display()).into()),
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Done {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(Error::Output)
}

/// A message can quote a path or a bad word, so it is made safe for the terminal.
fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable(&message.to_string())).ok();
}

impl Caller {
    fn answer(self, text: impl FnOnce() -> String, json: impl FnOnce() -> Value) -> Done {
        print(|out| {
            if self.json { writeln!(out, "{}", json()) } else { out.write_all(text().as_bytes()) }
        })
    }

    fn report(self, doc: impl FnOnce() -> Doc, json: impl FnOnce() -> Value) -> Done {
        self.answer(|| doc().text(), json)
    }
}
