//! Every command and flag. Scripts rely on these: add, and never rename or remove.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, RangedI64ValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, value_parser};

use super::schema::Answering;
use crate::dice::parse_face;
use crate::game::language::{count_to, feet, quality};

use crate::rules::Span;
use crate::sim::Setting;
use crate::store;
use crate::units::{Feet, Name, Quality, limits};

const EXAMPLES: &str = "\
Examples:
  adit                                    the title screen
  adit new crow --scenario inheritance    a first game
  adit play crow                          its dashboard
  adit do crow 'survey 0202' 'teams Old 3'
  adit advance crow 3m
  adit handout crow --format html > crow.html
  adit roll vein --depth 600

CAMPAIGN is a name in the saves folder ($ADIT_HOME, or your data folder), or a path ending in .ron.
Exit codes: 0 done, 1 refused or bad file, 2 usage, 3 campaign in use.";

/// Run a mine by the book: a terminal simulator for tabletop players and their judge
#[derive(Parser)]
#[command(name = "adit", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Answer in JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// If it fails, say why in JSON, on the last line of stderr
    #[arg(long, global = true)]
    pub json_errors: bool,
    /// Show secrets, and allow the judge's orders
    #[arg(long, global = true)]
    pub judge: bool,
    /// See and act as this owner, in a campaign that has several
    #[arg(long = "as", global = true, value_name = "OWNER")]
    pub owner: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a campaign's dashboard
    Play { campaign: String },
    /// Start a campaign
    New(New),
    /// List the campaigns in the saves folder
    List,
    /// List the built-in scenarios
    Scenarios,
    /// Show the state of a campaign
    Status { campaign: String },
    /// Show a campaign's journal, with its dice
    Log {
        campaign: String,
        /// Only this week and later
        #[arg(long, value_name = "WEEK", default_value = "0")]
        since: u32,
        /// Only this many of the latest entries
        #[arg(long, value_name = "N")]
        last: Option<usize>,
    },
    /// Give orders: all are applied, or none
    #[command(
        after_help = "`adit orders` lists the orders. Example: adit do crow 'teams Old 3' 'ore Old best'"
    )]
    Do {
        campaign: String,
        /// Each in quotes
        #[arg(
            value_name = "ORDER",
            required_unless_present = "file",
            allow_negative_numbers = true
        )]
        orders: Vec<String>,
        /// A file of orders, one a line; - is standard input
        #[arg(long, conflicts_with = "orders", value_parser = path())]
        file: Option<PathBuf>,
    },
    /// List the orders; with --judge, the judge's too
    Orders,
    /// Pass time, and print a digest
    Advance(Advance),
    /// Take each owner's orders from a folder, pass time, and write each a report; needs --judge
    Post(Post),
    /// Take back the last do or advance
    Undo { campaign: String },
    /// Do again what was undone
    Redo { campaign: String },
    /// List the steps and checkpoints that can be returned to
    History { campaign: String },
    /// Name the present state, to return to later
    Checkpoint { campaign: String, name: Name },
    /// Return to a checkpoint, or go back a number of steps
    Rewind {
        campaign: String,
        #[arg(value_name = "CHECKPOINT|STEPS")]
        to: String,
    },
    /// Replace an old step's orders, and play all since again on the same luck; needs --judge
    #[command(
        after_help = "`adit history --judge` lists the steps. Example: adit amend crow 7 'teams Old 3' --judge --preview"
    )]
    Amend(Amend),
    /// Copy a damaged, deleted or replaced campaign's newest good backup to a new name
    Restore(Restore),
    /// Write a report for the players
    Handout(Handout),
    /// Add or update hexes, names, towns and roads from a CSV, TSV or Text Mapper file; needs --judge
    Import(Import),
    /// Draw a mine, or the hexes if no mine is named
    Map(Map),
    /// Show every line of the books
    Ledger {
        campaign: String,
        /// For a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Write it to this new file, marked as UTF-8 so that Excel reads its accents
        #[arg(long, value_name = "FILE", requires = "csv", value_parser = path())]
        out: Option<PathBuf>,
    },
    /// Roll dice, or on the tables, with no campaign
    Roll(Roll),
    /// Show a team-week's profit by each route, and smelter payback
    Appraise {
        metal: String,
        /// 1 to 10
        #[arg(value_parser = quality)]
        quality: Quality,
        /// Use this rules file
        #[arg(long, value_name = "FILE", value_parser = path())]
        rules: Option<PathBuf>,
    },
    /// Work out the odds of the weeks ahead; changes nothing
    Forecast(Forecast),
    /// Measure how hard a scenario is, and what its choices are worth
    Balance(Balance),
    /// Print the built-in rules file to edit, or a campaign's rules reference
    Rules { campaign: Option<String> },
    /// Validate a save, rules or scenario file
    Check { file: String },
    /// Print the JSON Schema of a command's answer or of an error, or of all by name
    Schema { command: Option<Answering> },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man {
        /// Write it into this folder instead, with a page for each command
        #[arg(long, value_name = "FOLDER", value_parser = path())]
        to: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct New {
    pub campaign: String,
    /// An id from `adit scenarios`, or a scenario file
    #[arg(long, value_name = "ID", default_value = "sandbox")]
    pub scenario: String,
    /// The same seed gives the same country and luck
    #[arg(long)]
    pub seed: Option<u64>,
    /// Change a setting, such as timber=rots
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = Setting::pair)]
    pub settings: Vec<(Setting, String)>,
    /// Choose one of the scenario's options, such as size=large
    #[arg(long = "with", value_name = "OPTION=VALUE")]
    pub options: Vec<String>,
    /// Play by this rules file
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub rules: Option<PathBuf>,
    /// Replace a campaign of the same name; `restore --replaced` brings it back
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Handout {
    pub campaign: String,
    /// Tell what has changed since this week; `last` is from before time last passed, and `post`
    /// follows on from the last report that was written with `post` for the same readers
    #[arg(long, value_name = "WEEK", default_value = "0", value_parser = since)]
    pub since: Since,
    /// And no later than this one
    #[arg(long, value_name = "WEEK")]
    pub until: Option<u32>,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: Medium,
    /// For discord, with --judge: one post with every player's news, for a table that shares it all
    #[arg(long)]
    pub everyone: bool,
    /// Write it to this new file; for obsidian, into this folder
    #[arg(long, value_name = "PATH", required_if_eq("format", "obsidian"), value_parser = path())]
    pub out: Option<PathBuf>,
    /// Replace the file if it is there
    #[arg(long, requires = "out")]
    pub force: bool,
}

#[derive(Clone, Copy)]
pub enum Since {
    Week(u32),
    Last,
    Post,
}

fn since(typed: &str) -> Result<Since, &'static str> {
    if typed.eq_ignore_ascii_case("last") {
        return Ok(Since::Last);
    } else if typed.eq_ignore_ascii_case("post") {
        return Ok(Since::Post);
    }
    typed.parse().map(Since::Week).map_err(|_| "give a week's number, last or post")
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Medium {
    /// Plain text
    Text,
    /// Markdown
    Md,
    /// One printable page, with maps and a chart
    Html,
    /// A short report, in messages under 2,000 characters
    Discord,
    /// A folder with a linked note for each mine, hex and month; needs --out
    Obsidian,
}

#[derive(Args)]
#[command(group = ArgGroup::new("image").conflicts_with("json"))]
pub struct Map {
    pub campaign: String,
    /// Or a tunnel, for its mine; or a hex, to read about it
    pub mine: Option<String>,
    /// As a sheet in SVG; a mine's is on a 10-ft grid
    #[arg(long, group = "image")]
    pub svg: bool,
    /// The same in PNG
    #[arg(long, group = "image")]
    pub png: bool,
    /// The mine's plan alone, at 70 pixels to a 10-ft square, for a virtual tabletop
    #[arg(long, requires = "mine", requires = "image")]
    pub plan: bool,
    /// Write the picture to this new file
    #[arg(long, value_name = "FILE", requires = "image", value_parser = path())]
    pub out: Option<PathBuf>,
    /// Replace the file if it is there
    #[arg(long, requires = "out")]
    pub force: bool,
}

#[derive(Args)]
pub struct Amend {
    pub campaign: String,
    /// The step's number under "Steps back" in `adit history --judge`
    pub back: usize,
    /// Each in quotes; they take the place of all the step's own
    #[arg(value_name = "ORDER", required_unless_present = "drop", allow_negative_numbers = true)]
    pub orders: Vec<String>,
    /// Give them before the step instead, which stands
    #[arg(long)]
    pub before: bool,
    /// Take the step's orders out, and give none
    #[arg(long, conflicts_with_all = ["orders", "before"])]
    pub drop: bool,
    /// Show what would differ, and keep nothing
    #[arg(long)]
    pub preview: bool,
}

#[derive(Args)]
pub struct Import {
    pub campaign: String,
    /// - is standard input
    #[arg(value_parser = path())]
    pub file: PathBuf,
    /// What one of the map's words means, such as coast=swamp
    #[arg(long, value_name = "WORD=TERRAIN")]
    pub terrain: Vec<String>,
    /// What one of a spreadsheet's columns holds: hex, column, row, terrain, name, town, class,
    /// road, or notes, which are secret. Such as Landmark=name
    #[arg(long, value_name = "HEADING=WHAT")]
    pub column: Vec<String>,
    /// Leave out the hexes' names, which the players would see
    #[arg(long)]
    pub no_names: bool,
}

#[derive(Args)]
pub struct Balance {
    /// An id or a file; every built-in scenario if not given
    pub scenario: Option<String>,
    #[arg(long, default_value = "200", value_parser = count_to(100_000))]
    pub seeds: u32,
    /// The first seed
    #[arg(long, value_name = "SEED", default_value = "1", value_parser = count_to(1_000_000_000))]
    pub from: u32,
    /// Measure every scenario's styles and trade-offs, as is done for one that is named
    #[arg(long)]
    pub full: bool,
    /// Measure instead how each choice in a plot's stories turns out
    #[arg(long, conflicts_with = "full")]
    pub plot: bool,
}

#[derive(Args)]
pub struct Restore {
    pub campaign: String,
    pub new_name: String,
    /// A campaign that once had this name: the latest, or the Nth to be replaced
    #[arg(long, value_name = "N")]
    pub replaced: Option<Option<u64>>,
}

#[derive(Args)]
pub struct Advance {
    pub campaign: String,
    /// 12, 12w, 3m, 1y, or to60 for "until week 60"
    pub span: Span,
    /// Halt at the first thing that needs a decision
    #[arg(long)]
    pub stop: bool,
    /// Show the digest and keep nothing; needs --judge
    #[arg(long)]
    pub preview: bool,
    /// Faces of real dice, in order; with --judge, for secret rolls too
    #[arg(long, value_name = "FACES", value_delimiter = ',', value_parser = parse_face)]
    pub dice: Vec<u16>,
}

#[derive(Args)]
pub struct Post {
    pub campaign: String,
    /// Orders are read from OWNER.txt in it, and reports written to OWNER-week-N.md
    #[arg(value_parser = path())]
    pub folder: PathBuf,
    /// 12, 12w, 3m, 1y, or to60 for "until week 60"
    pub span: Span,
}

#[derive(Args)]
pub struct Roll {
    /// Dice such as 2d10+10, or life, vein, hex or tunnel
    pub what: String,
    /// How many times
    #[arg(long, default_value = "1", value_parser = count_to(limits::REPEATS))]
    pub count: u32,
    #[arg(long)]
    pub seed: Option<u64>,
    /// Faces of real dice, in the order the rules call for them; 00 is 100
    #[arg(long, value_name = "FACES", value_delimiter = ',', value_parser = parse_face)]
    pub dice: Vec<u16>,
    /// For vein and hex: feet below ground
    #[arg(long, value_name = "FT", value_parser = feet)]
    pub depth: Option<Feet>,
    /// For hex: grass, hills, mountains, underground...
    #[arg(long)]
    pub terrain: Option<String>,
    /// For tunnel: rolled if not given
    #[arg(long, value_parser = count_to(limits::STAGES))]
    pub stages: Option<u32>,
    /// For tunnel: -1 if cursed and for each 500 ft down, +1 if blessed
    #[arg(long, default_value = "0", allow_negative_numbers = true, value_parser = modifier())]
    pub modifier: i32,
    /// Such as mithril=off
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = Setting::pair)]
    pub settings: Vec<(Setting, String)>,
    /// Use this rules file
    #[arg(long, value_name = "FILE", value_parser = path())]
    pub rules: Option<PathBuf>,
}

#[derive(Args)]
pub struct Forecast {
    pub campaign: String,
    /// 12, 12w, 3m, 1y, or to60 for "until week 60"
    pub span: Span,
    #[arg(long, default_value = "2000", value_parser = count_to(limits::REPEATS))]
    pub trials: u32,
    /// An order to compare with carrying on as now
    #[arg(long = "try", value_name = "ORDER")]
    pub plan: Vec<String>,
}

/// A shell leaves the `~` in `--file=~/orders.txt` as it is.
fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| match path.to_str() {
        Some(typed) => store::typed_path(typed),
        None => path,
    })
}

fn modifier() -> RangedI64ValueParser<i32> {
    let most = i64::from(limits::MODIFIER);
    value_parser!(i32).range(-most..=most)
}
