//! Writing handouts, notes, the ledger and maps.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use super::failure::Failure;
use super::play::Play;
use crate::report::map::Sheet;
use crate::report::{discord, handout, ledger, obsidian};
use crate::sim::Refusal;
use crate::tui::offer::{Export, Mapped};

/// Returns what to tell the user.
pub fn write(play: &Play, path: &Path, what: Export, secrets: bool) -> Result<String, Failure> {
    let unwritten = |source| Failure::Export { path: path.to_owned(), source };
    let whole_path = std::path::absolute(path).map_err(unwritten)?;
    let view = play.view();
    let truth = play.session.campaign().truth_for(play.actor).filter(|_| secrets);
    let mut bytes = Vec::new();
    match what {
        Export::Obsidian => {
            let leaves = obsidian::notebook(view, truth).write(path)?;
            return Ok(obsidian::receipt(&leaves, &whole_path, secrets));
        }
        Export::Ledger => ledger::csv_file(view, &mut bytes).map_err(unwritten)?,
        Export::DiscordForAll { since, until } => {
            let truth = play.session.campaign().truth_for(play.actor).ok_or(Refusal::JudgesOnly)?;
            bytes = discord::text(&discord::messages_of_everyone(truth, since, until)).into();
        }
        Export::Discord { since, until } => {
            bytes = discord::text(&discord::messages(view, since, until)).into();
        }
        Export::Handout { format, since, until } => {
            bytes = handout::of_span(view, truth, since, until, format).export(format).into();
        }
        Export::Map { subject, is_png } => {
            let sheet = match subject {
                Mapped::Country => Sheet::of_country(view, truth),
                Mapped::Mine(mine) => Sheet::of_mine(view, truth, &view[mine]),
                Mapped::Plan(mine) => Sheet::of_plan(view, truth, &view[mine]),
            };
            bytes = if is_png { sheet.png()? } else { sheet.svg_file() };
        }
    }
    File::create_new(path).and_then(|mut file| file.write_all(&bytes)).map_err(unwritten)?;
    Ok(format!("Written to {}.", whole_path.display()))
}
