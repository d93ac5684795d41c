//! An owner's orders.

use clap::{Args, Subcommand, ValueEnum};

use crate::game::language::values::{
    Staffing, count, feet, number, percent, staffing, teams, tenths,
};
use crate::sim::{Chore, Plan, Repair, Switch};
use crate::units::{Feet, Key, Money, Name, Tenths};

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
    /// Hire sinkers to open a hex's next layer and find its veins (sinkers=on)
    Sinkers { hex: String },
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
    /// Settle whatever in the inbox is small beside the purse
    Trifles { switch: Switch },
    /// Let the foreman buy and dig what is cheap and obvious
    Foreman { switch: Switch },
    /// Keep guards with the teams (encounters=play)
    Guards { switch: Switch },
    /// Move teams to ore that counts for a scenario's prize
    Race {
        /// Of their tally, that veins on auto count as profit; 0 stops racing
        #[arg(value_parser = percent)]
        percent: u32,
    },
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
