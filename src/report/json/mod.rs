//! The JSON that scripts rely on. Fields may be added, and never renamed or removed.
//!
//! `adit schema` is made from these types, and prints their doc comments as its descriptions.

pub mod balance;
mod books;
mod changes;
mod charter;
mod country;
mod facts;
mod failure;
mod files;
mod handout;
mod history;
mod inbox;
mod journal;
mod marked;
mod mine;
mod notes;
mod odds;
mod owners;
mod post;
mod prospects;
mod rolled;
mod scenario;
mod site;
mod status;
mod towns;
mod tunnel;
mod twist;
mod values;
mod warning;
mod works;

pub use books::Ledger;
pub use changes::{Advance, Amended, Given, Imported, Landed, Passage, Stop};
pub use country::Country;
pub use failure::{Code, Failure, Reason, RefusedOrder};
pub use files::{Checked, FileKind, ListedCampaign, ListedOrder, ListedScenario, Restored};
pub use handout::{Filed, Handout, Messages, Sent};
pub use history::History;
pub use journal::Entry;
pub use marked::Marked;
pub use mine::{Map, MineMap};
pub use odds::{Appraisal, Forecast, Medals};
pub use owners::{ByOwner, Owned};
pub use post::{Correspondent, Outcome, Posted};
pub use rolled::Rolled;
pub use status::Status;
pub use values::Streamed;
