//! Adit, a terminal mine management simulator.
//!
//! The interface for other programs is the command line with `--json`; see `docs/commands.md`.
//! Imports run one way, down this list:
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | arguments, and a file for each group of commands |
//! | `tui` | the dashboard |
//! | `game`, `report` | an open campaign; words, maps and exports |
//! | `store`, `advice` | files; appraisal, the steward and forecasts |
//! | `sim` | orders, events and the week tick |
//! | `rules` | the ruleset's types |
//! | `dice`, `units` | keyed dice; quantities and limits |

mod advice;
mod cli;
mod dice;
mod game;
mod paint;
mod report;
mod rules;
mod sim;
mod store;
mod tui;
mod units;

#[cfg(test)]
mod tests;

/// Runs the `adit` command with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
