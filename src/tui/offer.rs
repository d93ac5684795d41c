//! What a screen or a dialog offers to do. The footer, the Enter menu and the keys all read offers.
//!
//! A deed is plain data. It names a menu, a form or a page, and `perform` builds that when it is
//! chosen, since offers are made for every frame.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::action::Action;
use super::tab::Tab;
use crate::game::language::Draft;
use crate::game::{Amend, NewCampaign, Stop};
use crate::report::Format;
use crate::rules::Rules;
use crate::sim::{Act, MineId, Order, OwnerId, Place, Setting, Standing};
use crate::store::ScenarioFile;
use crate::units::{Key, Money, Name, Week};

#[derive(Clone)]
pub struct Offer {
    pub label: String,
    /// Shown beneath the label in a menu.
    pub note: String,
    /// Shown above it, if it is the first of a group.
    pub heading: &'static str,
    pub key: Option<Action>,
    /// What the footer calls its key, if it has a place there.
    pub footer: Option<&'static str>,
    pub deed: Deed,
}

#[derive(Clone)]
pub enum Deed {
    Nothing,
    /// As if its key were pressed.
    Press(Action),
    Request(Request),
    SwitchMouse,
    File(FileDeed),

    Go(Tab),
    Show(Place),
    Filter(String),
    Read(PageName),
    Choose(MenuName),
    Ask(FormName),
    OpenOrderLine,
    OpenSitting,
    ShowSecrets,
    HideSecrets,
    /// Opens a menu of all that the screen in front offers.
    ListOffers,

    /// Opens an owner's domain at one of its screens.
    Sit(OwnerId, Tab),
    /// Leaves the keyboard to whoever plays next.
    EndTurn,
    ViewOwners,

    Give(Act),
    GiveFor(OwnerId, Act),
    /// The loan is a step of its own.
    GiveOnCredit {
        loan: Money,
        order: Order,
    },
    /// From a row of the menu of standing orders, which then opens again at that row.
    Switch {
        standing: Standing,
        row: usize,
    },
    /// What was typed at the order line.
    RunLine(String),
    Pass(Passing),

    Undo,
    Redo,
    /// To a place in the history.
    Rewind(usize),
    ReturnTo(Name),
    Checkpoint(Name),
    /// Shows what would differ.
    TryAmending(Amend),
    Amend(Amend),
    /// Adds an order to the forecast's plan.
    Try(Act),
    ClearPlan,
    LookAhead {
        weeks: u32,
    },
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Quit,
    Repaint,
    Suspend,
}

#[derive(Clone, Copy)]
pub enum PageName {
    Briefing,
    Month { number: u32 },
    JournalEntry { place: usize },
    Sums(MineId),
    PriceSums { goods: Key },
    Sections(MineId),
}

#[derive(Clone, Copy)]
pub enum MenuName {
    Campaign,
    History,
    Amend,
    StandingOrders,
    Orders(Aim),
    Rulings(Aim),
    Decision { item: u32 },
    ConfirmJudge,
}

#[derive(Clone)]
pub enum FormName {
    Order(Draft, Aim),
    Advance,
    LookAhead,
    Filter,
    Checkpoint,
    Amend { back: usize },
    Export,
    Import,
    SaveCopy,
}

/// Where an order goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// To the campaign.
    Give,
    /// To the campaign, from the judge for an owner whose domain is not in front.
    GiveFor(OwnerId),
    /// To the forecast's plan.
    Try,
}

#[derive(Clone, Copy)]
pub struct Passing {
    pub weeks: u32,
    pub stop: Stop,
    pub telling: Telling,
}

/// How the user hears what came of an order, or of time passing.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    Notice,
    /// A sitting, whether or not anything is asked.
    Sitting,
    Digest,
    /// A digest, and nothing is kept.
    Preview,
}

#[derive(Clone)]
pub enum FileDeed {
    ChooseScenario,
    /// Opens a scenario's form, unless it is ready to begin.
    SetUp(Box<ScenarioFile>),
    Found(Box<Founding>),
    Example,
    ChooseSave,
    AskPath,
    Open(PathBuf),
    OpenBackup(PathBuf),
    SaveCopy(PathBuf),
    Export {
        path: PathBuf,
        what: Export,
        secrets: bool,
    },
    Import {
        file: PathBuf,
        meanings: Vec<String>,
        columns: Vec<String>,
        with_names: bool,
    },
    Reload,
    Overrule,
    /// A failed save stops it.
    Leave(Exit),
    /// Whether or not the latest play is saved.
    Abandon(Exit),
}

#[derive(Clone, Copy)]
pub enum Exit {
    ToTitle,
    ToShell,
}

/// A campaign that is yet to be made.
#[derive(Clone)]
pub struct Founding {
    pub path: PathBuf,
    pub scenario: ScenarioFile,
    /// Left to chance, if none.
    pub seed: Option<u64>,
    pub settings: Vec<(Setting, String)>,
    pub rules: Arc<Rules>,
    pub overwrite: bool,
}

#[derive(Clone, Copy)]
pub enum Export {
    Handout { format: Format, since: Week, until: Week },
    Discord { since: Week, until: Week },
    DiscordForAll { since: Week, until: Week },
    Obsidian,
    Ledger,
    Map { subject: Mapped, is_png: bool },
}

#[derive(Clone, Copy)]
pub enum Mapped {
    Country,
    Mine(MineId),
    Plan(MineId),
}

impl Offer {
    pub fn new(label: impl Display, deed: Deed) -> Self {
        Self {
            label: label.to_string(),
            note: String::new(),
            heading: "",
            key: None,
            footer: None,
            deed,
        }
    }

    pub fn give(label: impl Display, order: Order) -> Self {
        Self::new(label, Deed::Give(Act::Order(order)))
    }

    /// Opens an order's form.
    pub fn draft(label: impl Display, draft: Draft) -> Self {
        Self::ask(label, FormName::Order(draft, Aim::Give))
    }

    pub fn ask(label: impl Display, form: FormName) -> Self {
        Self::new(label, Deed::Ask(form))
    }

    pub fn choose(label: impl Display, menu: MenuName) -> Self {
        Self::new(label, Deed::Choose(menu))
    }

    pub fn read(label: impl Display, page: PageName) -> Self {
        Self::new(label, Deed::Read(page))
    }

    pub fn show(label: impl Display, place: Place) -> Self {
        Self::new(label, Deed::Show(place))
    }

    pub fn file(label: impl Display, deed: FileDeed) -> Self {
        Self::new(label, Deed::File(deed))
    }

    pub fn key(self, action: Action) -> Self {
        Self { key: Some(action), ..self }
    }

    /// A key that is also named in the footer.
    pub fn footer(self, action: Action, word: &'static str) -> Self {
        Self { key: Some(action), footer: Some(word), ..self }
    }

    pub fn out_of_footer(self) -> Self {
        Self { footer: None, ..self }
    }

    pub fn note(self, note: impl Display) -> Self {
        Self { note: note.to_string(), ..self }
    }
}

impl Founding {
    pub fn with_seed(&self, seed: u64) -> NewCampaign {
        NewCampaign {
            scenario: self.scenario.clone(),
            seed,
            settings: self.settings.clone(),
            rules: Arc::clone(&self.rules),
        }
    }
}
