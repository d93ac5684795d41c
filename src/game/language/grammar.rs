//! The orders as they are typed. A field's name is its kind: `choices` offers mines for `mine`,
//! and `prose` keeps a `text` or a `reason` as it was typed.

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::values::{
    Staffing, class, count, face, feet, heading, miner_weeks, number, percent, quality, signed,
    staffing, stone, stretch, teams, tenths,
};
use crate::rules::{Element, Span};
use crate::sim::{Care, Chore, Plan, Repair, Stretch, Switch};
use crate::units::{Feet, Key, MinerWeeks, Money, Name, Percent, Quality, Stone, Tenths};

#[derive(Parser)]
#[command(name = "", no_binary_name = true)]
pub enum Line {
    #[command(flatten)]
    Player(PlayerLine),
    #[command(flatten)]
    Judge(JudgeLine),
}

#[derive(Subcommand)]
pub enum PlayerLine {
    /// Survey a hex for veins, or find its next approach
    Survey {
        hex: String,
        /// In feet; the shallowest unfinished layer if not given
        #[arg(long, value_parser = feet)]
        depth: Option<Feet>,
        #[command(flatten)]
        by: By,
    },
    /// Have another surveyor name a vein's metal
    Opinion {
        mine: String,
        #[command(flatten)]
        by: By,
    },
    /// Take a surveyor off their job
    Recall { surveyor: String },
    /// Hire another surveyor
    Hire {
        #[arg(id = "candidate", value_name = "NAME")]
        name: Option<Name>,
    },
    /// Let a surveyor go
    Dismiss { surveyor: String },
    /// Set how many teams work a mine
    Teams {
        mine: String,
        /// 0 stops work; auto gives it teams while they pay best here
        #[arg(value_parser = staffing)]
        teams: Staffing,
        /// Kinds other than miners are a house rule
        #[arg(long)]
        crew: Option<String>,
    },
    /// Say what is done with a mine's ore or stones
    Ore { mine: String, plan: Plan },
    /// Sell metal each week, or hold it
    Metal {
        order: Keeping,
        /// Sell only at this percentage of the usual price, or more
        #[arg(long, value_parser = percent)]
        at: Option<u32>,
        #[command(flatten)]
        to: To,
    },
    /// Sell metal from the store now
    Sell {
        /// Every metal if not given
        metal: Option<String>,
        /// All of it if not given
        #[arg(value_parser = tenths)]
        stone: Option<Tenths>,
        #[command(flatten)]
        to: To,
    },
    /// Build smelters
    Build {
        size: String,
        #[arg(value_parser = count, default_value = "1")]
        count: u32,
    },
    /// Set how many gem cutters are employed
    Cutters {
        #[arg(value_parser = count)]
        count: u32,
    },
    /// Sink a shaft from a hex's deepest point
    Shaft {
        hex: String,
        /// In feet; the top of the next layer if not given
        #[arg(long, value_parser = feet)]
        to: Option<Feet>,
        #[command(flatten)]
        gang: Gang,
    },
    /// Pay to deal with a hex's heat (heat=pay)
    Cool { hex: String },
    /// Renew a mine's worn braces (timber=rots)
    Repair {
        mine: String,
        #[arg(default_value = "pay")]
        how: Repair,
    },
    /// Have a mine's teams dig out its falls
    Digout { mine: String },
    /// Send a surveyor down a tunnel, a stage a week
    Explore {
        tunnel: String,
        #[command(flatten)]
        by: By,
    },
    /// Clear a tunnel's blocked stage
    Clear {
        tunnel: String,
        #[command(flatten)]
        gang: Gang,
    },
    /// Shore a tunnel's nearest ruined stage
    Shore {
        tunnel: String,
        #[command(flatten)]
        gang: Gang,
    },
    /// Wall a tunnel off for good
    Wall { tunnel: String },
    /// Send champions against a horror (encounters=play)
    Champions { tunnel: String },
    /// Settle an item in the inbox
    Answer {
        #[arg(value_parser = number)]
        item: usize,
        answer: Key,
    },
    /// Give a standing order
    #[command(subcommand)]
    Standing(StandingLine),
    /// Hand chores to the steward, or take them back
    Steward {
        switch: Switch,
        /// Every chore if not given
        chore: Vec<Chore>,
    },
    /// Rename a mine
    Rename { mine: String, name: Name },
    /// Rename the domain
    Title { name: Name },
    /// Show or hide a scenario's hints
    Hints { switch: Switch },
    /// End the scenario now, with no medal
    Retire,
    /// End the scenario now, with the medal that you have earned
    Finish,
    /// Take a partner, or change their shares
    Partner {
        name: Name,
        /// 0 ends the partnership
        #[arg(value_parser = count)]
        shares: u32,
        /// Their class level; as it was, or 1, if not given
        #[arg(long, value_parser = count)]
        level: Option<u32>,
        /// They get half experience
        #[arg(long, conflicts_with = "not_henchman")]
        henchman: bool,
        /// They are a henchman no longer
        #[arg(long)]
        not_henchman: bool,
    },
    /// Pay cash out to the partners, by their shares
    Dividend { amount: Money },
    /// Pay another owner
    Pay {
        owner: String,
        amount: Money,
        /// Shown in both ledgers
        reason: Option<String>,
    },
    /// Pass your surveys of a hex on to another owner
    Tell { owner: String, hex: String },
    /// Borrow cash, at interest (credit=on)
    Borrow { amount: Money },
    /// Pay off debt, the dearest first
    Repay { amount: Money },
    /// Sign more teams (labour=scarce)
    Recruit {
        #[arg(value_parser = teams, default_value = "1")]
        count: u32,
    },
    /// Make a sealed bid for a hex's lease (leases=auction)
    Bid {
        hex: String,
        /// The most that you would pay; 0 withdraws your bid
        amount: Money,
    },
    /// Build a road from a hex to a town (markets=towns)
    Road {
        hex: String,
        /// The nearest if not given
        #[arg(long = "to")]
        town: Option<String>,
    },
}

#[derive(Args)]
pub struct To {
    /// Wherever nets most if not given (markets=towns)
    #[arg(long = "to", value_name = "TOWN")]
    pub market: Option<String>,
}

#[derive(Args)]
pub struct By {
    /// The first who is free if not given
    #[arg(long = "by")]
    pub surveyor: Option<String>,
}

#[derive(Args)]
pub struct Gang {
    /// As many as fit if not given; 0 stops work
    #[arg(long, value_parser = teams)]
    pub teams: Option<u32>,
    /// Kinds other than miners are a house rule
    #[arg(long)]
    pub crew: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Keeping {
    Sell,
    Hold,
}

#[derive(Subcommand)]
pub enum StandingLine {
    /// Try a failed survey again
    Retry { switch: Switch },
    /// Go on to a layer's next approach
    Next { switch: Switch },
    /// Stop work on a strike that would lose money
    StopLoss { switch: Switch },
    /// Keep this much cash back from digging that does not yet pay
    Reserve { amount: Money },
    /// Repair timber when it is worn, and dig out falls
    Repairs { how: Upkeep },
    /// Put each vein on auto as it is struck
    Auto { switch: Switch },
    /// Send each free surveyor to the likeliest ground
    Roam { switch: Switch },
    /// Settle whatever is small beside the purse: inbox items, and digging for idle teams
    Trifles { switch: Switch },
    /// Keep guards with the teams (encounters=play)
    Guards { switch: Switch },
    /// Choose the kind of team that new sites get
    Crew { crew: String },
    /// Turn on retry, next, auto, roam and trifles
    Usual,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Upkeep {
    Pay,
    Work,
    Off,
}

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
        /// For `at`, after the column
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
