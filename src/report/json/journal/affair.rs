//! The kinds of event that only the living country has.

use schemars::JsonSchema;
use serde::Serialize;

use crate::report::json::facts::Delivery;
use crate::report::json::towns::Standing;
use crate::report::json::values::Copper;
use crate::sim::{self, Part};
use crate::units::{Feet, Key, Name, Week};

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Affair {
    /// Teams were signed.
    Recruited {
        /// How many.
        teams: u32,
        /// For them all.
        fee_cp: Copper,
        /// How many there are now.
        employed: u32,
    },
    /// A mine was put on `auto`.
    Automated {
        /// Its teams' kind.
        crew: Key,
    },
    /// The town that goods go to was chosen.
    SellingTo {
        /// Null for wherever they net most.
        town: Option<Name>,
    },
    /// A tunnel proved to be a road.
    WayOut {
        /// A buried town's name, or a hex's label.
        to: Name,
        /// It is a buried town.
        buried: bool,
    },
    /// This owner made, changed or withdrew a bid.
    Bid {
        /// 0 if it was withdrawn.
        amount_cp: Copper,
        /// When the auction closes.
        closes_week: Week,
    },
    /// Something that sinkers woke stopped all work in a hex.
    Overrun {
        /// The last idle week.
        through_week: Week,
    },
    /// A hex's lost adit was found.
    AditFound {
        /// By whom.
        by: Name,
        /// Where it leads.
        town: Name,
    },
    /// Sinkers were paid to open a hex's next layer.
    SinkersHired {
        /// The top of it.
        depth_ft: Feet,
        /// What they were paid.
        cost_cp: Copper,
        /// When its veins will be found.
        done_week: Week,
    },
    /// A commission was taken.
    Commissioned {
        /// Who gave it; null if the rules name nobody.
        patron: Option<Name>,
        #[serde(flatten)]
        terms: Delivery,
    },
    /// A valuer paid for the open veins, at a scenario's deadline.
    Valued {
        /// The weeks of their profit that were counted.
        weeks: u32,
        /// For them all.
        amount_cp: Copper,
    },
    /// A town's price was rolled.
    TownPrice {
        /// Where.
        town: Name,
        /// A metal, or `gemstone`.
        metal: Key,
        /// Of its usual price, before demand, news and glut.
        percent: u32,
    },
    /// News was heard that will move prices.
    News {
        /// One of the rules' kinds of news.
        news: Key,
        /// Null if it holds everywhere.
        town: Option<Name>,
        /// The first week that it holds in.
        first_week: Week,
        /// The last.
        last_week: Week,
    },
    /// An owner began to sell something in a town.
    Selling {
        /// Who.
        by: Name,
        /// A metal, or `gemstone`.
        metal: Key,
        /// Where.
        town: Name,
    },
    /// A road was paid for.
    RoadBegun {
        /// Who paid.
        by: Name,
        /// Where it goes.
        town: Name,
        /// Until it is done.
        weeks: u32,
        /// What was paid.
        cost_cp: Copper,
        /// Places on its way that the map has no hex for, and that stay unpaved.
        gaps: u32,
    },
    /// A road was finished.
    RoadOpened {
        /// Who paid.
        by: Name,
        /// Where it goes.
        town: Name,
    },
    /// A season's surveyors came seeking work.
    Candidates {
        /// Best first.
        names: Vec<Name>,
    },
    /// An owner's surveyors were seen in a free hex.
    Seen {
        /// The owner.
        who: Name,
    },
    /// The standings were published.
    Standings {
        /// The richest first.
        standings: Vec<Standing>,
    },
    /// A first bid was made for a hex.
    AuctionOpened {
        /// Who made it.
        by: Name,
        /// When the auction closes.
        closes_week: Week,
    },
    /// A story gave a hex a road, or took it away.
    Paved {
        /// It has one now.
        road: bool,
    },
    /// A story gave an owner a lease, or took it away.
    Deeded {
        /// Who.
        holder: Name,
        /// They hold it now.
        gained: bool,
    },
    /// Every owner heard of a rich vein in a free hex.
    Rush {
        /// Who says so.
        source: Name,
        /// What they say it holds.
        metal: Key,
    },
    /// Charters were offered to every owner.
    CharterSale {
        /// Their names in the rules.
        charters: Vec<Key>,
    },
    /// An owner bought a charter.
    Chartered {
        /// Who.
        by: Name,
        /// Its name in the rules.
        charter: Key,
        /// The last week that it holds in.
        last_week: Week,
    },
    /// A charter's term ran out.
    CharterLapsed {
        /// Whose it was.
        holder: Name,
        /// Its name in the rules.
        charter: Key,
    },
    /// A contest's weeks began.
    ContestOpened {
        /// What it is called.
        name: Name,
        /// Those that count.
        metals: Vec<Key>,
        /// For whoever raises most.
        prize_cp: Copper,
        /// The last week that counts.
        last_week: Week,
    },
    /// A contest ended.
    ContestWon {
        /// What it is called.
        name: Name,
        /// Who won.
        by: Name,
        /// What they were paid.
        prize_cp: Copper,
    },
    /// An auction closed with no bid.
    AuctionVoid,
    /// An auction closed.
    LeaseSold {
        /// Who won.
        to: Name,
        /// What they paid.
        price_cp: Copper,
        /// This owner's losing bid; null if they made none.
        outbid_cp: Option<Copper>,
    },
    /// A lease was left unworked for too long.
    LeaseLapsed {
        /// Whose it was.
        holder: Name,
    },
}

impl Affair {
    pub fn of(affair: &sim::Affair) -> Self {
        use sim::Affair as A;
        match affair.clone() {
            A::Recruited { teams, fee, employed } => {
                Self::Recruited { teams, fee_cp: fee.0, employed }
            }
            A::Automated { kind, .. } => Self::Automated { crew: kind },
            A::SellingTo { town } => Self::SellingTo { town },
            A::WayOut { to, buried, .. } => Self::WayOut { to, buried },
            A::Bid { amount, closes, .. } => Self::Bid { amount_cp: amount.0, closes_week: closes },
            A::Overrun { until, .. } => Self::Overrun { through_week: until },
            A::AditFound { by, town, .. } => Self::AditFound { by, town },
            A::SinkersHired { to, cost, done, .. } => {
                Self::SinkersHired { depth_ft: to, cost_cp: cost.0, done_week: done }
            }
            A::Commissioned { patron, offer } => {
                Self::Commissioned { patron, terms: Delivery::of(&offer) }
            }
            A::Valued { weeks, sum, .. } => Self::Valued { weeks, amount_cp: sum.0 },
            A::TownPrice { town, goods, percent } => {
                Self::TownPrice { town, metal: goods, percent }
            }
            A::News { kind, town, from, until } => {
                Self::News { news: kind, town, first_week: from + Week(1), last_week: until }
            }
            A::Selling { by, goods, town } => Self::Selling { by, metal: goods, town },
            A::RoadBegun { by, town, weeks, cost, gaps, .. } => {
                Self::RoadBegun { by, town, weeks, cost_cp: cost.0, gaps }
            }
            A::RoadOpened { by, town, .. } => Self::RoadOpened { by, town },
            A::Candidates { names } => Self::Candidates { names },
            A::Seen { who, .. } => Self::Seen { who },
            A::Standings { worths } => {
                let each = worths.into_iter().map(|(name, worth)| Standing::of(name, worth));
                Self::Standings { standings: each.collect() }
            }
            A::AuctionOpened { by, closes, .. } => Self::AuctionOpened { by, closes_week: closes },
            A::AuctionVoid { .. } => Self::AuctionVoid,
            A::Paved { road, .. } => Self::Paved { road },
            A::Deeded { holder, gained, .. } => Self::Deeded { holder, gained },
            A::Rush { source, metal, .. } => Self::Rush { source, metal },
            A::ContestOpened { name, metals, prize, until } => {
                Self::ContestOpened { name, metals, prize_cp: prize.0, last_week: until }
            }
            A::CharterSale { charters } => Self::CharterSale { charters },
            A::Chartered { by, charter, until } => {
                Self::Chartered { by, charter, last_week: until }
            }
            A::CharterLapsed { holder, charter } => Self::CharterLapsed { holder, charter },
            A::ContestWon { name, by, prize, .. } => {
                Self::ContestWon { name, by, prize_cp: prize.0 }
            }
            A::LeaseSold { to, price, part, .. } => {
                let outbid_cp = if let Part::Outbid(bid) = part { Some(bid.0) } else { None };
                Self::LeaseSold { to, price_cp: price.0, outbid_cp }
            }
            A::LeaseLapsed { holder, .. } => Self::LeaseLapsed { holder },
        }
    }
}
