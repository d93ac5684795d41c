//! The settings of a campaign, and the `KEY=VALUE` words for them.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::word;
use crate::rules::{Checked, within};
use crate::units::{Feet, is_default, limits};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub path: Path,
    pub mithril: Switch,
    pub approach_feet: Feet,
    pub teams_per_face: u32,
    pub hired_smelting: Hiring,
    pub market_class: u32,
    pub encounters: Meetings,
    /// One section in this many, or none if 0.
    pub breakthroughs: u32,
    pub prices: Prices,
    pub timber: Timbering,
    pub heat: Cooling,
    pub deliveries: Switch,
    pub dice: Rolling,
    #[serde(default = "off")]
    pub credit: Switch,
    #[serde(default = "one_market")]
    pub markets: Markets,
    #[serde(default = "free_labour")]
    pub labour: Supply,
    #[serde(default = "no_leases")]
    pub leases: Tenure,
    /// In gp: what each hex that an owner has won, or bids for, adds to their reserve.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lease_rise: u32,
    /// The weeks from one rush to the next, or none if 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rushes: u32,
    /// The weeks from one sale of charters to the next, or none if 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub charters: u32,
    #[serde(default = "no_sinkers", skip_serializing_if = "has_no_sinkers")]
    pub sinkers: Contractors,
    /// The weeks from one round of commissions to the next, or none if 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub commissions: u32,
}

const MOST_LEASE_RISE: u32 = 1_000_000;

macro_rules! choices {
    ($($name:ident: $($choice:ident)*;)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ValueEnum)]
        pub enum $name {
            $($choice,)*
        }
    )*};
}

choices! {
    Switch: On Off;
    Path: Printed Wander Off;
    Hiring: Always Contract Never;
    Meetings: Note Halt Play Off;
    Prices: Fixed Market;
    Timbering: Sound Rots;
    Cooling: Judge Pay;
    Rolling: Auto Players All;
    Markets: One Towns;
    Supply: Free Scarce;
    Tenure: Off Auction;
    Contractors: Off On Risky;
    Setting: Path Mithril ApproachFeet TeamsPerFace HiredSmelting MarketClass Encounters
        Breakthroughs Prices Timber Heat Deliveries Dice Credit Markets Labour Leases LeaseRise Rushes
        Charters Sinkers Commissions;
}

fn off() -> Switch {
    Switch::Off
}

fn no_sinkers() -> Contractors {
    Contractors::Off
}

fn has_no_sinkers(sinkers: &Contractors) -> bool {
    *sinkers == Contractors::Off
}

fn one_market() -> Markets {
    Markets::One
}

fn free_labour() -> Supply {
    Supply::Free
}

fn no_leases() -> Tenure {
    Tenure::Off
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            path: Path::Printed,
            mithril: Switch::On,
            approach_feet: Feet(2),
            teams_per_face: 3,
            hired_smelting: Hiring::Always,
            market_class: 3,
            encounters: Meetings::Note,
            breakthroughs: 6,
            prices: Prices::Fixed,
            timber: Timbering::Sound,
            heat: Cooling::Judge,
            deliveries: Switch::Off,
            dice: Rolling::Auto,
            credit: Switch::Off,
            markets: Markets::One,
            labour: Supply::Free,
            leases: Tenure::Off,
            lease_rise: 0,
            rushes: 0,
            charters: 0,
            sinkers: Contractors::Off,
            commissions: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadSetting {
    #[error("'{0}' is not KEY=VALUE")]
    NotAPair(String),
    #[error("{what} cannot be '{typed}'; choose from {}", choices.join(", "))]
    NotAChoice { what: String, typed: String, choices: Vec<String> },
    #[error("{} cannot be '{typed}'; the limit is 1 to {most}", word(*setting))]
    OutOfRange { setting: Setting, typed: String, most: u32 },
}

fn words<T: ValueEnum>() -> Vec<String> {
    T::value_variants().iter().cloned().map(word).collect()
}

fn choose<T: ValueEnum>(what: &str, typed: &str) -> Result<T, BadSetting> {
    T::from_str(typed.trim(), true).map_err(|_| BadSetting::NotAChoice {
        what: what.into(),
        typed: typed.into(),
        choices: words::<T>(),
    })
}

impl Setting {
    /// Reads `KEY=VALUE`.
    pub fn pair(typed: &str) -> Result<(Self, String), BadSetting> {
        let (key, value) =
            typed.split_once('=').ok_or_else(|| BadSetting::NotAPair(typed.into()))?;
        let setting = choose("a setting", &key.replace('_', "-"))?;
        Settings::default().set(setting, value)?;
        Ok((setting, value.to_owned()))
    }

    /// Its values, or none if it takes a number.
    pub fn choices(self) -> Vec<String> {
        match self {
            Self::Path => words::<Path>(),
            Self::Mithril | Self::Deliveries | Self::Credit => words::<Switch>(),
            Self::Sinkers => words::<Contractors>(),
            Self::HiredSmelting => words::<Hiring>(),
            Self::Encounters => words::<Meetings>(),
            Self::Prices => words::<Prices>(),
            Self::Timber => words::<Timbering>(),
            Self::Heat => words::<Cooling>(),
            Self::Dice => words::<Rolling>(),
            Self::Markets => words::<Markets>(),
            Self::Labour => words::<Supply>(),
            Self::Leases => words::<Tenure>(),
            Self::ApproachFeet
            | Self::TeamsPerFace
            | Self::MarketClass
            | Self::Breakthroughs
            | Self::LeaseRise
            | Self::Rushes
            | Self::Charters
            | Self::Commissions => Vec::new(),
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Path => word(self.path),
            Setting::Mithril => word(self.mithril),
            Setting::ApproachFeet => self.approach_feet.0.to_string(),
            Setting::TeamsPerFace => self.teams_per_face.to_string(),
            Setting::HiredSmelting => word(self.hired_smelting),
            Setting::MarketClass => self.market_class.to_string(),
            Setting::Encounters => word(self.encounters),
            Setting::Breakthroughs if self.breakthroughs == 0 => word(Switch::Off),
            Setting::Breakthroughs => self.breakthroughs.to_string(),
            Setting::Prices => word(self.prices),
            Setting::Timber => word(self.timber),
            Setting::Heat => word(self.heat),
            Setting::Deliveries => word(self.deliveries),
            Setting::Dice => word(self.dice),
            Setting::Credit => word(self.credit),
            Setting::Sinkers => word(self.sinkers),
            Setting::Markets => word(self.markets),
            Setting::Labour => word(self.labour),
            Setting::Leases => word(self.leases),
            Setting::LeaseRise if self.lease_rise == 0 => word(Switch::Off),
            Setting::LeaseRise => self.lease_rise.to_string(),
            Setting::Rushes if self.rushes == 0 => word(Switch::Off),
            Setting::Rushes => self.rushes.to_string(),
            Setting::Charters if self.charters == 0 => word(Switch::Off),
            Setting::Charters => self.charters.to_string(),
            Setting::Commissions if self.commissions == 0 => word(Switch::Off),
            Setting::Commissions => self.commissions.to_string(),
        }
    }

    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), BadSetting> {
        let key = &word(setting);
        let number = |most: u32| {
            let within = value.trim().parse().ok().filter(|n| (1..=most).contains(n));
            within.ok_or_else(|| BadSetting::OutOfRange { setting, typed: value.into(), most })
        };
        match setting {
            Setting::Path => self.path = choose(key, value)?,
            Setting::Mithril => self.mithril = choose(key, value)?,
            Setting::ApproachFeet => self.approach_feet = Feet(number(limits::DEPTH.0)?),
            Setting::TeamsPerFace => self.teams_per_face = number(limits::TEAMS)?,
            Setting::HiredSmelting => self.hired_smelting = choose(key, value)?,
            Setting::MarketClass => self.market_class = number(6)?,
            Setting::Encounters => self.encounters = choose(key, value)?,
            Setting::Breakthroughs if choose(key, value) == Ok(Switch::Off) => {
                self.breakthroughs = 0
            }
            Setting::Breakthroughs => self.breakthroughs = number(limits::SIDES)?,
            Setting::Prices => self.prices = choose(key, value)?,
            Setting::Timber => self.timber = choose(key, value)?,
            Setting::Heat => self.heat = choose(key, value)?,
            Setting::Deliveries => self.deliveries = choose(key, value)?,
            Setting::Dice => self.dice = choose(key, value)?,
            Setting::Credit => self.credit = choose(key, value)?,
            Setting::Sinkers => self.sinkers = choose(key, value)?,
            Setting::Markets => self.markets = choose(key, value)?,
            Setting::Labour => self.labour = choose(key, value)?,
            Setting::Leases => self.leases = choose(key, value)?,
            Setting::LeaseRise if choose(key, value) == Ok(Switch::Off) => self.lease_rise = 0,
            Setting::LeaseRise => self.lease_rise = number(MOST_LEASE_RISE)?,
            Setting::Rushes if choose(key, value) == Ok(Switch::Off) => self.rushes = 0,
            Setting::Rushes => self.rushes = number(limits::LAST_WEEK)?,
            Setting::Charters if choose(key, value) == Ok(Switch::Off) => self.charters = 0,
            Setting::Charters => self.charters = number(limits::LAST_WEEK)?,
            Setting::Commissions if choose(key, value) == Ok(Switch::Off) => self.commissions = 0,
            Setting::Commissions => self.commissions = number(limits::LAST_WEEK)?,
        }
        Ok(())
    }

    /// Those that differ from the book.
    pub fn changed(&self) -> impl Iterator<Item = Setting> {
        let all = Setting::value_variants().iter().copied();
        all.filter(|setting| self.get(*setting) != Self::default().get(*setting))
    }

    pub fn validate(&self) -> Checked {
        within("approach_feet", self.approach_feet, Feet(1)..=limits::DEPTH)?;
        within("teams_per_face", self.teams_per_face, 1..=limits::TEAMS)?;
        within("lease_rise", self.lease_rise, 0..=MOST_LEASE_RISE)?;
        within("commissions", self.commissions, 0..=limits::LAST_WEEK)?;
        within("market_class", self.market_class, limits::CLASSES)?;
        within("breakthroughs", self.breakthroughs, 0..=limits::SIDES)
    }
}
