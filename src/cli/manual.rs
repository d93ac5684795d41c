//! Completion scripts and man pages, made from the arguments.

use std::io::Write;
use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::arguments::Cli;
use super::caller::print;
use super::error::{Done, Error};

pub fn completions(shell: Shell) -> Done {
    // `generate` panics if it cannot write, so it is not given stdout.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "adit", &mut script);
    print(|out| out.write_all(&script))
}

pub fn page() -> Done {
    print(|out| clap_mangen::Man::new(Cli::command()).render(out))
}

pub fn pages(folder: PathBuf) -> Done {
    let written = clap_mangen::generate_to(Cli::command(), &folder);
    written.map_err(|source| Error::Unwritten { path: folder, source })
}
