//! The realm: the clock, the land and all else that every owner may see.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};

use super::{
    Auction, Contest, Entry, Grant, HexId, Hexes, HiringFair, Journal, News, Note, OwnerId,
    PastPrice, Price, Roadwork, Settings, Stalls, Tally, Town, TownId, Valuation,
};
use crate::rules::Plot;
use crate::sim::charters::KnownPrivileges;
use crate::sim::land::KnownWays;
use crate::units::{Money, Name, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Realm {
    pub week: Week,
    /// Weeks of the judge's calendar that had passed at week 0.
    pub calendar_start: i32,
    /// The judge's names for them: one for each, or none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub months: Vec<Name>,
    pub settings: Settings,
    /// Everyone who has ever been an owner, so that no id is used twice.
    pub owners: Vec<Owner>,
    pub hexes: Hexes,
    /// Under `prices=market`, each metal's price.
    pub prices: Tally<Price>,
    /// Each price that has since been replaced.
    pub past_prices: Vector<PastPrice>,
    /// Those that are gone too, so that no id is used twice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub towns: Vec<Town>,
    /// The stalls of the market that stands for a town while the map has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub market: Stalls,
    #[serde(default, skip_serializing_if = "is_default")]
    pub news: Vec<News>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub roadworks: Vec<Roadwork>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fair: HiringFair,
    #[serde(default, skip_serializing_if = "is_default")]
    pub auctions: Vec<Auction>,
    /// The ground of this week's rush.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rushed: Vec<HexId>,
    /// Where surveyors were last seen at work, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sightings: Vec<(HexId, OwnerId)>,
    /// Each owner's net worth as it was last published, rounded. The richest is first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub standings: Vec<(OwnerId, Money)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub contest: Option<Contest>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub valuation: Option<Valuation>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plot: Option<Arc<Plot>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grants: Vec<Grant>,
    /// The judge's, on hexes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    #[serde(skip)]
    pub(in crate::sim) ways: KnownWays,
    #[serde(skip)]
    pub(in crate::sim) privileges: KnownPrivileges,
    /// What has been told to everyone, since there was a second owner.
    pub gazette: Journal<Entry>,
}

/// What everybody knows of an owner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Owner {
    pub name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: bool,
    /// No player is meant when this owner is not named.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: bool,
}

impl OwnerId {
    /// The owner that a campaign starts with.
    pub const FIRST: Self = Self(0);
}

impl Realm {
    pub fn new(first_owner: Name, settings: Settings) -> Self {
        Self {
            week: Week::ZERO,
            calendar_start: 0,
            months: Vec::new(),
            notes: Vec::new(),
            settings,
            owners: vec![Owner::named(first_owner)],
            hexes: Hexes::default(),
            prices: Tally::default(),
            past_prices: Vector::new(),
            towns: Vec::new(),
            market: Stalls::default(),
            news: Vec::new(),
            roadworks: Vec::new(),
            fair: HiringFair::default(),
            auctions: Vec::new(),
            rushed: Vec::new(),
            sightings: Vec::new(),
            standings: Vec::new(),
            contest: None,
            valuation: None,
            plot: None,
            grants: Vec::new(),
            ways: KnownWays::default(),
            privileges: KnownPrivileges::default(),
            gazette: Journal::default(),
        }
    }

    /// The owners who are in the campaign now.
    pub fn present(&self) -> impl Iterator<Item = (OwnerId, &Owner)> + Clone {
        let all = (0..).map(OwnerId).zip(&self.owners);
        all.filter(|(_, owner)| !owner.gone)
    }

    pub fn has(&self, owner: OwnerId) -> bool {
        self.owners.get(owner.0).is_some_and(|owner| !owner.gone)
    }

    pub fn owner_named(&self, name: &str) -> Option<OwnerId> {
        self.present().find(|(_, owner)| owner.name.is(name)).map(|(id, _)| id)
    }

    /// Until there is a second owner, nothing about owners is shown.
    pub fn has_several_owners(&self) -> bool {
        self.present().nth(1).is_some()
    }

    /// Rivals keep no secrets from one who could read the save, and take no turn at the keyboard.
    pub fn has_several_players(&self) -> bool {
        self.lone_player().is_none()
    }

    /// The owner who is meant when none is named, if only one can be.
    pub fn lone_player(&self) -> Option<OwnerId> {
        let is_alone = !self.has_several_owners();
        let mut players = self.present().filter(|(_, owner)| is_alone || !owner.rival);
        let (first, _) = players.next()?;
        players.next().is_none().then_some(first)
    }

    /// Those that are on the map now.
    pub fn towns(&self) -> impl Iterator<Item = (TownId, &Town)> + Clone {
        let all = (0..).map(TownId).zip(&self.towns);
        all.filter(|(_, town)| !town.gone)
    }

    pub fn town_in(&self, hex: HexId) -> Option<(TownId, &Town)> {
        self.towns().find(|(_, town)| town.hex == hex)
    }

    pub fn auction_of(&self, hex: HexId) -> Option<Auction> {
        self.auctions.iter().find(|auction| auction.hex == hex).copied()
    }

    /// What the campaign is listed as.
    pub fn title(&self) -> &Name {
        let first = self.present().next().map(|(_, owner)| owner);
        &first.unwrap_or(&self.owners[0]).name
    }
}

impl Owner {
    pub fn named(name: Name) -> Self {
        Self { name, gone: false, rival: false }
    }
}
