//! Tests that run the real binary, each in a saves folder of its own.

mod advice;
mod amend;
mod bots;
mod commands;
#[cfg(unix)]
mod docs;
mod exports;
mod faults;
mod history;
mod home;
mod import;
mod kills;
mod maps;
mod notes;
mod owners;
mod pinned;
mod post;
#[cfg(unix)]
mod pty;
mod schema;
#[cfg(unix)]
mod signals;
mod systems;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_kinds;
mod typing;
mod undoing;
