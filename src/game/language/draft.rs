//! An order that is still to be filled in: which one it is, and the parts already known.

use clap::{Arg, Command};

use super::catalogue::Listed;
use super::names::place_name;
use crate::sim::{HexId, MineId, OwnerId, Place, Plan, TownId, TunnelId, View, word};
use crate::units::{Feet, Key, Money, Name};

const ROUND_LOAN: Money = Money::gp(100);

#[derive(Clone)]
pub enum Draft {
    /// Any order of the catalogue, with nothing known.
    Listed(Verbs),

    Survey {
        hex: HexId,
        depth: Option<Feet>,
    },
    Shaft {
        hex: HexId,
    },
    Cool {
        hex: HexId,
    },
    Sinkers {
        hex: HexId,
    },
    Opinion {
        mine: MineId,
    },
    Teams {
        mine: MineId,
        teams: u32,
    },
    Ore {
        mine: MineId,
        plan: Plan,
    },
    Repair {
        mine: MineId,
    },
    DigOut {
        mine: MineId,
    },
    Rename {
        mine: MineId,
    },
    Explore {
        tunnel: TunnelId,
    },
    Clear {
        tunnel: TunnelId,
    },
    Shore {
        tunnel: TunnelId,
    },
    Wall {
        tunnel: TunnelId,
    },
    Champions {
        tunnel: TunnelId,
    },
    Hire,
    Recall,
    Dismiss,
    Build,
    Cutters {
        count: usize,
    },
    Metal,
    Sell {
        metal: Option<Key>,
    },
    Race {
        percent: u32,
    },
    Reserve {
        amount: Money,
    },
    Repairs,
    Steward,
    Retire,
    Finish,
    Partner,
    Shares {
        name: Name,
        shares: u32,
    },
    Dividend,
    Pay,
    Tell {
        hex: HexId,
    },
    Borrow,
    Repay {
        amount: Money,
    },
    Recruit,
    Bid {
        hex: HexId,
        amount: Money,
    },
    Road {
        hex: HexId,
        to: Option<TownId>,
    },

    AddHex,
    SetHex {
        hex: HexId,
    },
    Veins {
        hex: HexId,
    },
    SetVein {
        hex: HexId,
    },
    AddMine {
        hex: HexId,
    },
    SetMine {
        mine: MineId,
    },
    Reveal {
        mine: MineId,
    },
    Breakthrough {
        mine: MineId,
    },
    PickUp {
        mine: MineId,
    },
    Stage {
        tunnel: TunnelId,
    },
    Stages {
        tunnel: TunnelId,
    },
    Destination {
        tunnel: TunnelId,
    },
    Banish {
        tunnel: TunnelId,
    },
    PartyExplored {
        tunnel: TunnelId,
    },
    PartyCleared {
        tunnel: TunnelId,
    },
    StockStage {
        tunnel: TunnelId,
    },
    Encounter {
        place: Place,
    },
    NoteOn {
        place: Place,
    },
    Pause {
        mine: MineId,
    },
    RemoveMine {
        mine: MineId,
    },
    RemoveHex {
        hex: HexId,
    },
    Months,
    AddSmelter,
    Stock {
        metal: Key,
    },
    Cash,
    StopCash,
    Note,
    Date,
    Setting,
    PublicNote,
    AddOwner,
    RemoveOwner {
        owner: OwnerId,
    },
    Transfer {
        mine: MineId,
    },
    Tithe {
        hex: HexId,
    },
    Loan,
    AddTown {
        hex: HexId,
    },
    SetTown {
        town: TownId,
    },
    Demand {
        goods: Key,
    },
}

/// Only the catalogue gives these, so they always name an order.
#[derive(Clone)]
pub struct Verbs(String);

/// A draft as the grammar sees it, ready to be made into a form.
pub struct Blank {
    pub verbs: String,
    command: Command,
    presets: Vec<Preset>,
}

struct Preset {
    argument: &'static str,
    value: String,
}

impl Draft {
    pub fn of(order: &Listed) -> Self {
        Self::Listed(Verbs(order.verbs.clone()))
    }

    pub fn blank(&self, view: View) -> Blank {
        let at_hex = |verbs, hex: HexId| Blank::of(verbs).with("hex", &view.realm[hex].label);
        let at_mine = |verbs, mine: MineId| Blank::of(verbs).with("mine", &view[mine].name);
        let at_tunnel = |verbs, tunnel: TunnelId| Blank::of(verbs).with("tunnel", tunnel);
        match *self {
            Self::Listed(Verbs(ref verbs)) => Blank::of(verbs),

            Self::Survey { hex, depth: None } => at_hex("survey", hex),
            Self::Survey { hex, depth: Some(depth) } => {
                at_hex("survey", hex).with("depth", depth.0)
            }
            Self::Shaft { hex } => at_hex("shaft", hex),
            Self::Cool { hex } => at_hex("cool", hex),
            Self::Sinkers { hex } => at_hex("sinkers", hex),
            Self::Opinion { mine } => at_mine("opinion", mine),
            Self::Teams { mine, teams } => at_mine("teams", mine).with("teams", teams),
            Self::Ore { mine, plan } => at_mine("ore", mine).with("plan", word(plan)),
            Self::Repair { mine } => at_mine("repair", mine),
            Self::DigOut { mine } => at_mine("digout", mine),
            Self::Rename { mine } => at_mine("rename", mine),
            Self::Explore { tunnel } => at_tunnel("explore", tunnel),
            Self::Clear { tunnel } => at_tunnel("clear", tunnel),
            Self::Shore { tunnel } => at_tunnel("shore", tunnel),
            Self::Wall { tunnel } => at_tunnel("wall", tunnel),
            Self::Champions { tunnel } => at_tunnel("champions", tunnel),
            Self::Hire => Blank::of("hire"),
            Self::Recall => Blank::of("recall"),
            Self::Dismiss => Blank::of("dismiss"),
            Self::Build => Blank::of("build"),
            Self::Cutters { count } => Blank::of("cutters").with("count", count),
            Self::Metal => Blank::of("metal"),
            Self::Sell { metal: None } => Blank::of("sell"),
            Self::Sell { metal: Some(metal) } => Blank::of("sell").with("metal", metal),
            Self::Race { percent } => Blank::of("standing race").with("percent", percent),
            Self::Reserve { amount } => {
                Blank::of("standing reserve").with("amount", amount.figure())
            }
            Self::Repairs => Blank::of("standing repairs"),
            Self::Steward => Blank::of("steward"),
            Self::Retire => Blank::of("retire"),
            Self::Finish => Blank::of("finish"),
            Self::Partner => Blank::of("partner"),
            Self::Shares { ref name, shares } => {
                Blank::of("partner").with("name", name).with("shares", shares)
            }
            Self::Dividend => Blank::of("dividend"),
            Self::Pay => Blank::of("pay"),
            Self::Tell { hex } => at_hex("tell", hex),
            Self::Borrow => match view.credit_left().share(1, 2).down_to(ROUND_LOAN) {
                Money::ZERO => Blank::of("borrow"),
                half => Blank::of("borrow").with("amount", half.figure()),
            },
            Self::Repay { amount } => Blank::of("repay").with("amount", amount.figure()),
            Self::Recruit => Blank::of("recruit"),
            Self::Bid { hex, amount } => at_hex("bid", hex).with("amount", amount.figure()),
            Self::Road { hex, to: None } => at_hex("road", hex),
            Self::Road { hex, to: Some(to) } => {
                at_hex("road", hex).with("town", &view.realm[to].name)
            }

            Self::AddHex => Blank::of("hex add"),
            Self::SetHex { hex } => at_hex("hex set", hex),
            Self::Veins { hex } => at_hex("hex veins", hex),
            Self::SetVein { hex } => at_hex("hex vein", hex),
            Self::AddMine { hex } => at_hex("mine add", hex),
            Self::SetMine { mine } => at_mine("set", mine),
            Self::Reveal { mine } => at_mine("reveal", mine),
            Self::Breakthrough { mine } => at_mine("breakthrough", mine),
            Self::PickUp { mine } => at_mine("pickup", mine),
            Self::Stage { tunnel } => at_tunnel("tunnel stage", tunnel),
            Self::Stages { tunnel } => at_tunnel("tunnel stages", tunnel),
            Self::Destination { tunnel } => at_tunnel("tunnel destination", tunnel),
            Self::Banish { tunnel } => at_tunnel("tunnel banish", tunnel),
            Self::PartyExplored { tunnel } => at_tunnel("tunnel explored", tunnel),
            Self::PartyCleared { tunnel } => at_tunnel("tunnel cleared", tunnel),
            Self::StockStage { tunnel } => {
                at_tunnel("tunnel text", tunnel).with("stage", view[tunnel].stages.len() + 1)
            }
            Self::Encounter { place } => {
                Blank::of("encounter").with("place", place_name(view, place))
            }
            Self::NoteOn { place } => Blank::of("note").with("place", place_name(view, place)),
            Self::Pause { mine } => at_mine("pause", mine),
            Self::RemoveMine { mine } => at_mine("mine remove", mine),
            Self::RemoveHex { hex } => at_hex("hex remove", hex),
            Self::Months => Blank::of("months"),
            Self::AddSmelter => Blank::of("smelter add"),
            Self::Stock { metal } => Blank::of("stock").with("metal", metal),
            Self::Cash => Blank::of("cash"),
            Self::StopCash => Blank::of("stop-cash"),
            Self::Note => Blank::of("note"),
            Self::Date => Blank::of("date"),
            Self::Setting => Blank::of("setting"),
            Self::PublicNote => Blank::of("note").with("public", "yes"),
            Self::AddOwner => Blank::of("owner add"),
            Self::RemoveOwner { owner } => {
                Blank::of("owner remove").with("owner", &view.realm[owner].name)
            }
            Self::Transfer { mine } => at_mine("transfer", mine),
            Self::Tithe { hex } => at_hex("tithe", hex),
            Self::Loan => Blank::of("loan"),
            Self::AddTown { hex } => at_hex("town add", hex),
            Self::SetTown { town } => Blank::of("town set").with("town", &view.realm[town].name),
            Self::Demand { goods } => Blank::of("town demand").with("goods", goods),
        }
    }
}

impl Blank {
    fn of(verbs: &str) -> Self {
        let command = super::GRAMMAR.with_borrow(|grammar| {
            let order = verbs.split(' ').try_fold(grammar, Command::find_subcommand);
            order.expect("a test opens every draft").clone()
        });
        Self { verbs: verbs.into(), command, presets: Vec::new() }
    }

    fn with(mut self, argument: &'static str, value: impl ToString) -> Self {
        debug_assert!(self.arguments().any(|it| it.get_id() == argument), "no {argument} to set");
        self.presets.push(Preset { argument, value: value.to_string() });
        self
    }

    pub fn about(&self) -> String {
        self.command.get_about().map(ToString::to_string).unwrap_or_default()
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Arg> {
        self.command.get_arguments()
    }

    pub fn preset(&self, argument: &Arg) -> Option<&str> {
        let preset = self.presets.iter().find(|preset| argument.get_id() == preset.argument)?;
        Some(&preset.value)
    }
}
