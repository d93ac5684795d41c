//! `adit schema`: the shape of each command's JSON, made from the types that print it.

use std::collections::BTreeMap;

use clap::ValueEnum;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use super::caller::{print, write_json};
use super::error::Done;
use crate::report::json::{self, ByOwner, Marked};
use crate::rules::Rules;
use crate::sim::word;

/// The commands that answer in JSON, and the error of any.
#[derive(Clone, Copy, ValueEnum)]
pub enum Answering {
    New,
    List,
    Scenarios,
    Status,
    Log,
    Do,
    Orders,
    Advance,
    Post,
    Undo,
    Redo,
    History,
    Checkpoint,
    Rewind,
    Amend,
    Restore,
    Handout,
    Import,
    Map,
    Ledger,
    Roll,
    Appraise,
    Forecast,
    Balance,
    Rules,
    Check,
    Error,
}

pub fn schema(command: Option<Answering>) -> Done {
    match command {
        Some(command) => print(|out| write_json(out, &command.schema())),
        None => print(|out| write_json(out, &all())),
    }
}

fn all() -> BTreeMap<String, Schema> {
    let commands = Answering::value_variants().iter();
    commands.map(|command| (word(*command), command.schema())).collect()
}

impl Answering {
    fn schema(self) -> Schema {
        let mut schema = match self {
            Self::New => schema_of::<json::Status>(),
            Self::Status => schema_of::<Marked<ByOwner<json::Status>>>(),
            Self::List => schema_of::<Vec<json::ListedCampaign>>(),
            Self::Scenarios => schema_of::<Vec<json::ListedScenario>>(),
            Self::Log => schema_of::<Vec<Marked<json::Owned<json::Entry>>>>(),
            Self::Do => schema_of::<Marked<ByOwner<json::Given>>>(),
            Self::Orders => schema_of::<Vec<json::ListedOrder>>(),
            Self::Advance => schema_of::<Marked<ByOwner<json::Advance>>>(),
            Self::Post => schema_of::<Marked<json::Posted>>(),
            Self::Undo | Self::Redo | Self::Checkpoint | Self::Rewind => {
                schema_of::<json::Landed>()
            }
            Self::History => schema_of::<Marked<json::History>>(),
            Self::Amend => schema_of::<Marked<json::Amended>>(),
            Self::Restore => schema_of::<json::Restored>(),
            Self::Handout => schema_of::<json::Sent<Marked<ByOwner<json::Handout>>>>(),
            Self::Import => schema_of::<json::Imported>(),
            Self::Map => schema_of::<Marked<json::Map>>(),
            Self::Ledger => schema_of::<Marked<ByOwner<json::Ledger>>>(),
            Self::Roll => schema_of::<json::Rolled>(),
            Self::Appraise => schema_of::<json::Appraisal>(),
            Self::Forecast => schema_of::<Marked<json::Forecast>>(),
            Self::Balance => schema_of::<Vec<json::balance::Balance>>(),
            Self::Rules => schema_of::<Rules>(),
            Self::Check => schema_of::<json::Checked>(),
            Self::Error => schema_of::<json::Failure>(),
        };
        schema.insert("title".into(), format!("adit {}", word(self)).into());
        schema
    }
}

/// Of what is printed, so a field that can be null is still a required one.
fn schema_of<Answer: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    settings.into_generator().into_root_schema_for::<Answer>()
}
