//! The orders as they are typed. A field's name is its kind: `choices` offers mines for `mine`,
//! and `prose` keeps a `text` or a `reason` as it was typed.

mod judge;
mod owners;

use clap::Parser;

pub use judge::*;
pub use owners::*;

#[derive(Parser)]
#[command(name = "", no_binary_name = true)]
pub enum Line {
    #[command(flatten)]
    Player(PlayerLine),
    #[command(flatten)]
    Judge(JudgeLine),
}
