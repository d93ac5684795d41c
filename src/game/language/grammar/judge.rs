//! The judge's orders.

use clap::{Args, Subcommand, ValueEnum};

use crate::game::language::values::{
    class, count, face, feet, heading, miner_weeks, number, quality, signed, stone, stretch, teams,
    tenths,
};
use crate::rules::{Element, Span};
use crate::sim::{Care, Stretch};
use crate::units::{Feet, MinerWeeks, Money, Name, Percent, Quality, Stone, Tenths};

#[derive(Subcommand)]
pub enum JudgeLine {
    /// Add, change or remove a hex
    #[command(subcommand)]
    Hex(HexLine),
    /// Enter or remove a mine
    #[command(subcommand)]
    Mine(MineLine),
    /// Choose or reroll something about a mine
    Set { mine: String, field: MineField, value: String },
    /// Stop work at a mine until a date
    Pause {
        mine: String,
        /// A date such as 412 Bloom 2, or a span such as 3m or to60
        #[arg(required = true)]
        until: Vec<String>,
    },
    /// Put an encounter of your own in the inbox, to play at the table
    Encounter {
        /// A mine, hex or tunnel
        place: String,
        /// The players read it, so keep what they must not know for a note
        text: String,
        /// Work there stops until it is answered
        #[arg(long)]
        halt: bool,
    },
    /// Tell the players what a mine truly holds
    Reveal {
        mine: String,
        /// And how long it will last
        #[arg(long)]
        life: bool,
    },
    /// Make a prospect's report hearsay, and let every owner hear it
    Rumour {
        mine: String,
        /// Whose word it is
        source: Name,
        /// Only its owner hears
        #[arg(long)]
        alone: bool,
    },
    /// Break a face into a connecting tunnel
    Breakthrough {
        mine: String,
        #[arg(value_parser = face, default_value = "1")]
        face: usize,
    },
    /// Pick a closed face's vein up again past an obstacle
    Pickup {
        mine: String,
        #[arg(value_parser = face)]
        face: usize,
        /// Feet of dead rock to cross first
        #[arg(value_parser = feet)]
        barren: Feet,
    },
    /// Change a connecting tunnel
    #[command(subcommand)]
    Tunnel(TunnelLine),
    /// Give or take smelters
    #[command(subcommand)]
    Smelter(SmelterLine),
    /// Set the amount of a metal in store
    Stock {
        metal: String,
        #[arg(value_parser = tenths)]
        stone: Tenths,
    },
    /// Pay or charge the players
    Cash {
        /// Less than zero to charge them
        #[arg(allow_hyphen_values = true)]
        amount: Money,
        /// Shown in their ledger
        reason: Option<String>,
        /// Instead of now, at this interval: 2w, 1m, 1y
        #[arg(long)]
        every: Option<Span>,
        /// It counts toward net income, and so toward experience
        #[arg(long)]
        income: bool,
        /// Keep the reason from them
        #[arg(long)]
        secret: bool,
    },
    /// Stop a recurring sum
    StopCash {
        #[arg(value_parser = number)]
        sum: usize,
    },
    /// Set a surveyor's targets or name, or add weeks of delay
    Surveyor { surveyor: String, field: SurveyorField, value: String },
    /// Write in the judge's journal
    Note {
        text: String,
        /// In the players' journal instead
        #[arg(long)]
        public: bool,
        /// Attach it to this mine, hex or tunnel
        #[arg(long = "on")]
        place: Option<String>,
    },
    /// Take the notes off a mine, hex or tunnel
    Erase { place: String },
    /// Name the months
    Months {
        /// One for each month, in order; or none, to number them again
        #[arg(required = true)]
        names: Vec<String>,
    },
    /// Say what today's date is in the campaign
    Date {
        #[arg(value_parser = signed)]
        year: i32,
        /// By name or by number
        #[arg(default_value = "1")]
        month: String,
        #[arg(value_parser = count, default_value = "1")]
        week: u32,
    },
    /// Change a setting
    Setting { setting: String, value: Option<String> },
    /// Add or remove an owner
    #[command(subcommand)]
    Owner(OwnerLine),
    /// Move a mine to another owner
    Transfer {
        mine: String,
        owner: String,
        /// What they pay for it; nothing if not given
        #[arg(long = "for")]
        price: Option<Money>,
    },
    /// Set the share of a hex's sales that is tithed
    Tithe {
        hex: String,
        /// 0 lifts it
        percent: Percent,
        /// Who takes it; nobody if not given
        #[arg(long = "to")]
        owner: Option<String>,
    },
    /// Lend an owner cash
    Loan {
        /// Less than zero writes debt off
        #[arg(allow_hyphen_values = true)]
        amount: Money,
        /// Percent a month; 3 if not given
        #[arg(long)]
        rate: Option<Percent>,
    },
    /// Add, change or remove a town
    #[command(subcommand)]
    Town(TownLine),
    /// Set how many teams an owner employs, at no fee (labour=scarce)
    Employ {
        #[arg(value_parser = teams)]
        count: u32,
    },
}

#[derive(Subcommand)]
pub enum TownLine {
    /// Add a town, which buys under markets=towns
    Add {
        name: Name,
        #[arg(long)]
        hex: String,
        /// 1 (a great city) to 6 (a village); market-class if not given
        #[arg(long, value_parser = class)]
        class: Option<u32>,
    },
    /// Change a town's name, hex or class
    Set { town: String, field: TownField, value: String },
    /// Set a town's demand for a metal, or for gems
    Demand {
        town: String,
        goods: String,
        /// Each point is a tenth of the usual price
        #[arg(value_parser = signed)]
        modifier: i32,
    },
    /// Take a town off the map
    Remove { town: String },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TownField {
    Name,
    Hex,
    Class,
}

#[derive(Subcommand)]
pub enum OwnerLine {
    /// Add an owner, with a purse, people and secrets of their own
    Add {
        name: Name,
        /// 5,000 gp if not given
        #[arg(long)]
        cash: Option<Money>,
        /// The steward plays them, in this style
        #[arg(long = "rival")]
        style: Option<String>,
        /// How often a rival looks for new work; keen if not given
        #[arg(long, requires = "style")]
        care: Option<Care>,
    },
    /// Remove an owner, with all that they have
    Remove { owner: String },
}

#[derive(Subcommand)]
pub enum HexLine {
    /// Add a hex, under any label
    Add {
        label: Name,
        /// Rolled if not given
        terrain: Option<String>,
    },
    /// Choose or reroll something about a hex
    Set {
        hex: String,
        field: HexField,
        value: String,
        /// For `at`, after the column. For a lost adit, after the town: its chances in six
        row: Option<String>,
        /// For an omen: it bears on tunnels, and the players are not told
        #[arg(long)]
        secret: bool,
    },
    /// Take a hex that has no mine or town off the map
    Remove { hex: String },
    /// Choose or reroll how many veins a layer holds
    Veins {
        hex: String,
        /// A number, or roll
        count: String,
        #[command(flatten)]
        at: At,
    },
    /// Choose or reroll something about an unfound vein
    Vein {
        hex: String,
        #[arg(value_parser = number)]
        number: usize,
        field: VeinField,
        value: String,
        #[command(flatten)]
        at: At,
    },
    /// Tell the players how many veins a layer holds
    Reveal {
        hex: String,
        #[command(flatten)]
        at: At,
    },
}

#[derive(Args)]
pub struct At {
    /// Any depth in the layer, in feet
    #[arg(long, value_parser = feet, default_value = "0")]
    pub depth: Feet,
}

#[derive(Subcommand)]
pub enum MineLine {
    /// Enter a mine at no cost; whatever is left out is rolled to fit
    Add(Box<MineForm>),
    /// Remove a mine, with its vein, its stockpile and its tunnels
    Remove { mine: String },
}

#[derive(Args)]
pub struct MineForm {
    pub name: Name,
    #[arg(long)]
    pub hex: String,
    /// Rolled if not given
    #[arg(long, id = "ore", value_name = "METAL")]
    pub metal: Option<String>,
    /// 1 to 10; rolled if not given
    #[arg(long, value_parser = quality)]
    pub quality: Option<Quality>,
    /// In feet; rolled if not given
    #[arg(long, value_parser = feet)]
    pub depth: Option<Feet>,
    /// Miner-weeks left; rolled if not given
    #[arg(long, value_parser = miner_weeks)]
    pub life: Option<MinerWeeks>,
    /// Miner-weeks already worked on the vein
    #[arg(long, value_parser = miner_weeks)]
    pub worked: Option<MinerWeeks>,
    /// At work there now; none if not given
    #[arg(long, value_parser = teams)]
    pub teams: Option<u32>,
    /// Stone of ore in its stockpile
    #[arg(long, value_parser = stone)]
    pub stock: Option<Stone>,
    /// Feet of the approach already dug; all if not given
    #[arg(long, value_parser = feet)]
    pub dug: Option<Feet>,
    /// What the players take it for, until they strike it
    #[arg(long)]
    pub believed: Option<String>,
    /// N, NE, E... or degrees; rolled if not given
    #[arg(long, value_parser = heading)]
    pub direction: Option<u16>,
    /// Tell nobody: the next survey at its depth finds it
    #[arg(long)]
    pub secret: bool,
}

#[derive(Subcommand)]
pub enum TunnelLine {
    /// Choose or reroll how many stages it has
    Stages {
        tunnel: String,
        /// A number, or roll
        count: String,
    },
    /// Choose a stage, or reroll it by giving neither option
    Stage {
        tunnel: String,
        #[arg(value_parser = number)]
        number: usize,
        #[arg(long)]
        element: Option<Element>,
        /// The row, as a modified d4+d8
        #[arg(long, value_parser = signed)]
        total: Option<i32>,
    },
    /// Choose or reroll where it leads
    Destination { tunnel: String, destination: String },
    /// Rule that its horror is gone, or else its patrol
    #[command(alias = "kill", alias = "killed")]
    Banish { tunnel: String },
    /// Record how far the party explored it at the table
    Explored {
        tunnel: String,
        /// The last stage that they reached, or end
        #[arg(value_parser = stretch, default_value = "end")]
        stage: Stretch,
    },
    /// Record that the party opened its nearest blocked stage
    Cleared { tunnel: String },
    /// Stock a stage with your own text, secret until it is reached
    Text {
        tunnel: String,
        /// A number, or end
        #[arg(value_parser = stretch)]
        stage: Stretch,
        text: String,
    },
}

#[derive(Subcommand)]
pub enum SmelterLine {
    /// Give smelters at no cost
    Add {
        size: String,
        #[arg(value_parser = count, default_value = "1")]
        count: u32,
    },
    /// Take smelters away
    Remove {
        size: String,
        #[arg(value_parser = count, default_value = "1")]
        count: u32,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MineField {
    Metal,
    Quality,
    Life,
    Direction,
    Depth,
    Dug,
    Believed,
    LeastLife,
    Stock,
    Halted,
    Soundness,
    Fall,
    Hex,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum VeinField {
    Metal,
    Quality,
    Life,
    Direction,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum HexField {
    Terrain,
    Omen,
    Pacified,
    Cooled,
    Halted,
    Access,
    Road,
    Adit,
    Lease,
    At,
    Name,
    Label,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SurveyorField {
    Survey,
    Identify,
    Delay,
    Name,
}
