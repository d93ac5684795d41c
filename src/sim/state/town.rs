//! Towns, their prices, the news that moves those, and the roads on their way to them.

use serde::{Deserialize, Serialize};

use super::{HexId, OwnerId, Price, TownId, TunnelId};
use crate::units::{Key, Money, Name, Week, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Town {
    pub name: Name,
    pub hex: HexId,
    pub class: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: bool,
    /// Every hex reaches it, however far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open_to_all: bool,
    /// Through this week, no goods go to it that could go elsewhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cut_off: Option<Week>,
    pub stalls: Stalls,
}

/// Somewhere that buys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mart {
    /// It stands for a town at no distance, while the map has none.
    Market,
    Town(TownId),
    /// At the end of one of this owner's tunnels.
    Buried(TunnelId),
}

/// Goods that have no stall yet sell at their usual price.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stalls(pub Vec<Stall>);

/// A town's trade in one metal, or in gems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stall {
    pub goods: Key,
    /// Under `prices=market`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rolled: Option<Price>,
    /// The judge's modifier.
    #[serde(default, skip_serializing_if = "is_default")]
    pub demand: i32,
    /// What each owner has sold that has not yet cleared, at its usual price.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gluts: Vec<(OwnerId, Money)>,
    /// Each recent change to what it really pays, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub past: Vec<Price>,
}

/// What an owner has sold of one thing in one town, since the last week began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Receipt {
    pub goods: Key,
    pub town: Name,
    pub price: Money,
    pub haulage: Money,
}

/// It is known from when it is listed, and moves prices from `from` through `until`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    pub kind: Key,
    /// With none, it holds everywhere above ground.
    pub town: Option<TownId>,
    pub from: Week,
    pub until: Week,
}

/// A road that is paid for, and is being built from its mine's end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roadwork {
    pub by: OwnerId,
    pub from: HexId,
    pub to: TownId,
    /// Each hex that is still to do, and the week that it will be done.
    pub hexes: Vec<(HexId, Week)>,
}

/// An old tunnel that is sound from end to end, and comes out somewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Underway {
    pub tunnel: TunnelId,
    pub exit: Exit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Exit {
    Surface(HexId),
    Town { name: Name, class: u32, stalls: Stalls },
}

impl Stalls {
    pub fn of(&self, goods: Key) -> Option<&Stall> {
        self.0.iter().find(|stall| stall.goods == goods)
    }

    pub(in crate::sim) fn entry(&mut self, goods: Key) -> &mut Stall {
        let place = self.0.iter().position(|stall| stall.goods == goods).unwrap_or_else(|| {
            let stall =
                Stall { goods, rolled: None, demand: 0, gluts: Vec::new(), past: Vec::new() };
            self.0.push(stall);
            self.0.len() - 1
        });
        &mut self.0[place]
    }
}

impl Stall {
    pub fn glut(&self) -> Money {
        self.gluts.iter().map(|(_, glut)| *glut).sum()
    }

    pub fn glut_of(&self, owner: OwnerId) -> Money {
        self.gluts.iter().filter(|(seller, _)| *seller == owner).map(|(_, glut)| *glut).sum()
    }
}
