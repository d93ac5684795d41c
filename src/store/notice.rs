//! What a user should know about their files, though their command went through.

use std::io;
use std::path::PathBuf;

use super::Error;

#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error("this folder cannot be locked ({0}), so run only one Adit at a time on this campaign")]
    Unlocked(io::Error),
    #[error("this folder cannot be synced ({0}), so a power cut could lose the latest play")]
    Unsynced(io::Error),
    #[error(
        "the history cannot be written ({0}), so this play has no backup, and may have no undo"
    )]
    NoHistory(Error),
    #[error("the history's index was not understood, and is kept as {}; its spare is in use", .0.display())]
    IndexMended(PathBuf),
    #[error(
        "the history's index was not understood, and is kept as {}. Undo starts afresh. Each \
         numbered file in the history is still a whole save",
        .0.display()
    )]
    IndexLost(PathBuf),
    #[error(
        "the campaign that was here before is set aside: `adit restore CAMPAIGN NEW-NAME \
         --replaced {0}` brings it back"
    )]
    SetAside(u64),
    #[error("the save is now in a newer format; the old file is kept as {}", .0.display())]
    OldFormatKept(PathBuf),
}
