//! What a campaign is made of. These types are the save format: see `docs/files.md` before
//! changing one.

mod charter;
mod company;
mod contest;
mod crew;
mod domain;
mod face;
mod grid;
mod ground;
mod hex;
mod hexes;
mod lease;
mod ledger;
mod mine;
mod notes;
mod pending;
mod realm;
mod report;
mod scenario;
mod settings;
mod tales;
mod town;
mod underground;
mod works;
mod world;

pub use charter::*;
pub use company::*;
pub use contest::*;
pub use crew::*;
pub use domain::*;
pub use face::*;
pub use grid::*;
pub use ground::*;
pub use hex::*;
pub use hexes::*;
pub use lease::*;
pub use ledger::*;
pub use mine::*;
pub use notes::*;
pub use pending::*;
pub use realm::*;
pub use report::*;
pub use scenario::*;
pub use settings::*;
pub use tales::*;
pub use town::*;
pub use underground::*;
pub use works::*;
pub use world::*;

/// An id is a position in its list, and nothing is ever taken out of those lists.
macro_rules! id {
    ($name:ident of $owner:ty: $($list:ident).+ => $item:ty) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub usize);

        impl std::ops::Index<$name> for $owner {
            type Output = $item;
            fn index(&self, id: $name) -> &$item {
                &self.$($list).+[id.0]
            }
        }

        impl std::ops::IndexMut<$name> for $owner {
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self.$($list).+[id.0]
            }
        }
    };
}

id!(OwnerId of Realm: owners => Owner);
id!(HexId of Realm: hexes => Hex);
id!(TownId of Realm: towns => Town);
id!(VeinId of World: veins => Charted);
id!(MineId of Domain: mines => Mine);
id!(TunnelId of Domain: underground.tunnels => Tunnel);
id!(SumId of Domain: recurring => Recurring);

impl std::ops::Index<HexId> for Domain {
    type Output = Ground;
    fn index(&self, hex: HexId) -> &Ground {
        self.ground.of(hex)
    }
}

impl std::ops::IndexMut<HexId> for Domain {
    fn index_mut(&mut self, hex: HexId) -> &mut Ground {
        self.ground.entry(hex)
    }
}

/// Users count from 1.
impl std::fmt::Display for SumId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.0.saturating_add(1))
    }
}

impl std::fmt::Display for TunnelId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "T{}", self.0.saturating_add(1))
    }
}

/// The word that users type for one of a fixed set of choices.
pub fn word(choice: impl clap::ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
