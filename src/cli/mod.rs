//! The command line. Data goes to stdout and messages to stderr.

mod amend;
mod arguments;
mod balance;
mod caller;
mod campaigns;
mod error;
mod failure;
mod handout;
mod history;
mod import;
mod manual;
mod map;
mod mending;
mod odds;
mod open;
mod orders;
mod post;
mod reports;
mod roll;
mod schema;
mod time;

use std::process::ExitCode;

use crate::sim::{Actor, Judge};
use crate::{store, tui};
use arguments::Command;
use caller::{Caller, tell, tell_json};
use error::{Done, Error, USAGE};

pub fn run() -> ExitCode {
    // Past a limit on file size, a write should fail like any other, and not kill the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).ok();
    let cli = match mending::parse(&Vec::from_iter(std::env::args_os())) {
        Ok(cli) => cli,
        Err(misuse) if misuse.use_stderr() => {
            return misused(&misuse);
        }
        Err(help) => help.exit(),
    };
    let judge = cli.judge.then(Judge::admit);
    let caller = Caller { json: cli.json, judge, owner: cli.owner.as_deref() };
    match dispatch(cli.command, caller) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            if cli.json_errors {
                tell_json(&failure::failure(&error));
            } else {
                tell(format_args!("adit: {error}"));
            }
            ExitCode::from(error.exit_code())
        }
    }
}

fn misused(misuse: &clap::Error) -> ExitCode {
    let message = misuse.render().to_string();
    // The arguments could not be parsed, so the flag is looked for among them as they are.
    if std::env::args_os().any(|argument| argument == "--json-errors") {
        tell_json(&failure::misuse(message.trim_end()));
    } else {
        tell(message.trim_end());
    }
    ExitCode::from(USAGE)
}

fn dispatch(command: Option<Command>, caller: Caller) -> Done {
    let Some(command) = command else { return play(caller, None) };
    match command {
        Command::Play { campaign } => play(caller, Some(&campaign)),
        Command::New(new) => campaigns::new(caller, new),
        Command::List => campaigns::list(caller),
        Command::Scenarios => campaigns::scenarios(caller),
        Command::Check { file } => campaigns::check(caller, &file),
        Command::Restore(restore) => campaigns::restore(caller, restore),
        Command::Do { campaign, orders, file } => {
            orders::give(caller, &campaign, &orders, file.as_deref())
        }
        Command::Orders => orders::list(caller),
        Command::Advance(advance) => time::advance(caller, advance),
        Command::Post(post) => post::post(caller, post),
        Command::Undo { campaign } => history::undo(caller, &campaign),
        Command::Redo { campaign } => history::redo(caller, &campaign),
        Command::History { campaign } => history::list(caller, &campaign),
        Command::Checkpoint { campaign, name } => history::checkpoint(caller, &campaign, name),
        Command::Rewind { campaign, to } => history::rewind(caller, &campaign, &to),
        Command::Amend(asked) => amend::amend(caller, asked),

        Command::Status { campaign } => reports::status(caller, &campaign),
        Command::Log { campaign, since, last } => reports::log(caller, &campaign, since, last),
        Command::Handout(asked) => handout::handout(caller, asked),
        Command::Import(asked) => import::import(caller, asked),
        Command::Map(asked) => map::map(caller, asked),
        Command::Ledger { campaign, csv: false, .. } => reports::ledger(caller, &campaign),
        Command::Ledger { campaign, csv: true, out } => {
            reports::spreadsheet(caller, &campaign, out)
        }
        Command::Rules { campaign: Some(campaign) } => reports::rules(caller, &campaign),
        Command::Rules { campaign: None } => reports::built_in_rules(caller),
        Command::Roll(roll) => roll::roll(caller, roll),
        Command::Appraise { metal, quality, rules } => {
            odds::appraise(caller, &metal, quality, rules.as_deref())
        }
        Command::Forecast(forecast) => odds::forecast(caller, forecast),
        Command::Balance(asked) => balance::balance(caller, asked),
        Command::Schema { command } => schema::schema(command),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { to: None } => manual::page(),
        Command::Man { to: Some(folder) } => manual::pages(folder),
    }
}

/// With no campaign, it starts at the title screen.
fn play(caller: Caller, campaign: Option<&str>) -> Done {
    let path = campaign.map(store::campaign_path).transpose()?;
    let actor = match (campaign, caller.owner) {
        (_, None) => Actor::new(caller.judge, None),
        (Some(campaign), Some(_)) => caller.actor_in(&open::campaign(campaign)?)?,
        (None, Some(_)) => return Err(Error::OwnerOfNothing),
    };
    tui::run(path.as_deref(), actor).map_err(|error| match error {
        tui::Error::Opening(cause) => Error::Game(cause),
        other => Error::Dashboard(other),
    })
}
