//! Why a command failed, and the exit code that says so.

use std::io;
use std::path::PathBuf;

use crate::dice::BadDice;
use crate::report::map::Undrawn;
use crate::units::{Week, plural};
use crate::{game, store, tui};

const REFUSED: u8 = 1;
pub const USAGE: u8 = 2;
const IN_USE: u8 = 3;

pub type Done = Result<(), Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Game(game::Error),
    #[error(transparent)]
    Dashboard(tui::Error),
    /// The file is the one that the orders were read from.
    #[error("nothing was changed. {}{why}", in_file(file))]
    Batch { file: Option<PathBuf>, why: game::Error },
    /// A scenario file that reads well, but cannot be started.
    #[error("{}: {why}", file.display())]
    Scenario { file: PathBuf, why: game::Error },
    #[error("{} already exists; choose another name, or replace it with --force", .0.display())]
    Exists(PathBuf),
    #[error("{} may be a campaign, so no export replaces it", .0.display())]
    OverASave(PathBuf),
    #[error("{campaign} has no backup that opens")]
    NoBackup { campaign: String },
    #[error(
        "there is no such campaign that opens; {campaign} has replaced {}",
        plural(*last, "campaign")
    )]
    NotSetAside { campaign: String, last: u64 },
    #[error("--as names an owner in a campaign: adit play CAMPAIGN --as OWNER")]
    OwnerOfNothing,
    #[error("a preview shows the future, so it needs --judge")]
    PreviewNeedsJudge,
    #[error("a post reads every owner's orders, so it needs --judge")]
    PostNeedsJudge,
    #[error("the map is the judge's, so an import needs --judge")]
    ImportNeedsJudge,
    #[error("the report would begin after {since}, and end at {until}")]
    Backwards { since: Week, until: Week },
    #[error("Obsidian notes hold the whole campaign as it stands, so they take no --until")]
    UntilInNotes,
    #[error(
        "--everyone is for the judge's post to a whole table, so it needs --judge and --format discord"
    )]
    EveryonesPost,
    #[error("the past is the judge's, so an amendment needs --judge")]
    AmendNeedsJudge,
    #[error("a PNG is not for a terminal; name a file with --out")]
    PngNeedsFile,
    #[error(transparent)]
    Picture(Undrawn),
    #[error("a post must pass at least a week")]
    PostNeedsTime,
    #[error("more than one file came ({0}); send only one")]
    SeveralFiles(String),
    /// An owner is not told where the judge keeps their files.
    #[error("the file cannot be read: {}", .0.cause())]
    Unread(store::Error),
    #[error("interrupted after {}, at the end of {reached}", plural(*passed, "week"))]
    Interrupted { passed: u32, reached: Week },
    #[error("{asked} has not come: it is {now}")]
    WeekToCome { asked: Week, now: Week },
    #[error("the forecast was cancelled")]
    Cancelled,
    #[error("a hex needs --terrain, such as hills or underground")]
    NoTerrain,
    #[error("there is no roll '{typed}'; did you mean {guess}?")]
    MisspeltRoll { typed: String, guess: &'static str },
    #[error(transparent)]
    Dice(BadDice),
    #[error("{}: {source}", path.display())]
    Unwritten { path: PathBuf, source: io::Error },
    #[error("cannot write: {0}")]
    Output(io::Error),
}

fn in_file(file: &Option<PathBuf>) -> String {
    match file {
        Some(file) => format!("{}, ", file.display()),
        None => String::new(),
    }
}

/// Whatever can go wrong in play, from a refusal to a bad file.
impl<Cause: Into<game::Error>> From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::Game(cause.into())
    }
}

impl Error {
    /// A reader such as `head` has seen enough, which is no failure.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn exit_code(&self) -> u8 {
        let in_use = matches!(self, Self::Game(game::Error::Store(store::Error::InUse(_))));
        if in_use { IN_USE } else { REFUSED }
    }
}
