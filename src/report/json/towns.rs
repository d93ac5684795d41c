//! Towns, news, roads, the hiring fair, auctions and the standings.

use schemars::JsonSchema;
use serde::Serialize;

use super::charter::Grant;
use super::values::Copper;
use crate::report::affairs;
use crate::sim::{self, HexId, Mart, View};
use crate::units::{Feet, Key, Money, Name, Week};

/// All that owners compete for.
#[derive(Serialize, JsonSchema)]
pub struct Commons {
    /// The teams that can work; null while labour is free.
    teams_employed: Option<u32>,
    /// Those that will dig next week, if they are paid.
    teams_at_work: u32,
    /// Who can be signed; null while labour is free.
    fair: Option<Fair>,
    /// On the map, in the order they were added, and then this owner's buried ones.
    towns: Vec<Town>,
    /// What this owner has sold, and where, since the last week began.
    sales: Vec<Receipt>,
    /// What moves prices, now or soon.
    news: Vec<News>,
    /// Roads that are paid for and not yet finished.
    roadworks: Vec<Roadwork>,
    /// Those that are open.
    auctions: Vec<Auction>,
    /// Out of the purse until their auctions close, and counted in net worth.
    bids_cp: Copper,
    /// As last published, the richest first. Empty unless `leases=auction`.
    standings: Vec<Standing>,
    /// Where this owner's hired sinkers are at work.
    sinkers: Vec<Sinking>,
    /// Every owner's, oldest first.
    charters: Vec<Grant>,
}

#[derive(Serialize, JsonSchema)]
struct Sinking {
    /// Its label.
    hex: Name,
    /// The top of the layer that they are opening.
    depth_ft: Feet,
    /// When its veins will be found.
    done_week: Week,
}

impl Sinking {
    fn of(view: View, sinking: sim::Sinking) -> Self {
        Self {
            hex: view.realm[sinking.hex].label.clone(),
            depth_ft: sinking.to,
            done_week: sinking.done,
        }
    }
}

#[derive(Serialize, JsonSchema)]
struct Receipt {
    /// A metal, or `gemstone`.
    metal: Key,
    /// Where it was sold.
    town: Name,
    /// What the town paid.
    price_cp: Copper,
    /// What it cost to get there.
    haulage_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
struct Fair {
    /// The teams that the towns still offer this month, to all owners.
    teams: u32,
    /// To sign this owner's next team.
    team_fee_cp: Copper,
    /// To sign this owner's next surveyor.
    surveyor_fee_cp: Copper,
    /// Best first.
    surveyors: Vec<Candidate>,
}

#[derive(Serialize, JsonSchema)]
struct Candidate {
    /// What `hire` calls them.
    name: Name,
    /// The chance, 0 to 1, that a survey of theirs succeeds.
    survey_odds: f64,
    /// The chance, 0 to 1, that they know a metal and do not guess it.
    identify_odds: f64,
}

#[derive(Serialize, JsonSchema)]
struct Town {
    /// What orders call it.
    name: Name,
    /// Its hex's label. For a buried town, that of its tunnel's mouth.
    hex: Name,
    /// Its market class, 1 to 6.
    class: u32,
    /// It lies at the end of one of this owner's tunnels.
    buried: bool,
    /// The last week in which a story has it cut off; null if it is not.
    cut_off_through_week: Option<Week>,
    /// For every metal of the rules.
    prices: Vec<Price>,
    /// What it pays for gems, in percent of their usual price.
    gem_percent: u32,
}

#[derive(Serialize, JsonSchema)]
struct Price {
    /// What orders call it.
    metal: Key,
    /// For the next stone that is sold.
    price_cp: Copper,
    /// The judge's modifier.
    demand: i32,
    /// What has been sold here and has not yet cleared, at its usual price.
    glut_cp: Copper,
    /// Whose that is.
    sellers: Vec<Seller>,
}

#[derive(Serialize, JsonSchema)]
struct Seller {
    /// The owner.
    name: Name,
    /// Their part of the glut.
    glut_cp: Copper,
}

#[derive(Serialize, JsonSchema)]
struct News {
    /// One of the rules' kinds of news.
    news: Key,
    /// Null if it holds everywhere.
    town: Option<Name>,
    /// The metals that it moves, or `gemstone`. Empty if it moves them all.
    metals: Vec<Key>,
    /// What it adds to their prices, in percent of the usual.
    percent: i32,
    /// The first week that it holds in.
    first_week: Week,
    /// The last.
    last_week: Week,
    /// In words.
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct Roadwork {
    /// Who paid for it.
    by: Name,
    /// Where it goes.
    town: Name,
    /// The labels of the hexes still to do, the next first.
    hexes: Vec<Name>,
}

#[derive(Serialize, JsonSchema)]
struct Auction {
    /// Its hex's label.
    hex: Name,
    /// Who made the first bid.
    opened_by: Name,
    /// When the bids are opened.
    closes_week: Week,
    /// This owner's bid; null if they have made none.
    bid_cp: Option<Copper>,
}

#[derive(Serialize, JsonSchema)]
pub struct Standing {
    /// The owner.
    name: Name,
    /// Rounded to two figures.
    net_worth_cp: Copper,
}

/// A town that a hex can sell in.
#[derive(Serialize, JsonSchema)]
pub struct Reach {
    /// Its name.
    town: Name,
    /// For a stone.
    haulage_cp: Copper,
}

impl Commons {
    pub fn of(view: View) -> Self {
        let realm = view.realm;
        let standings = realm.standings.iter();
        Self {
            teams_employed: view.teams_employed(),
            teams_at_work: view.teams_at_work(),
            fair: view.is_labour_scarce().then(|| Fair::of(view)),
            towns: view.marts().filter_map(|mart| Town::of(view, mart)).collect(),
            news: realm.news.iter().map(|news| News::of(view, news)).collect(),
            roadworks: realm.roadworks.iter().map(|work| Roadwork::of(view, work)).collect(),
            auctions: realm.auctions.iter().map(|auction| Auction::of(view, auction)).collect(),
            sales: view.receipts.iter().map(Receipt::of).collect(),
            sinkers: view.underground.sinkings.iter().map(|it| Sinking::of(view, *it)).collect(),
            charters: Grant::all(view),
            bids_cp: view.set_aside().0,
            standings: standings
                .map(|&(id, worth)| Standing::of(realm[id].name.clone(), worth))
                .collect(),
        }
    }
}

impl Fair {
    fn of(view: View) -> Self {
        let odds = |target: i32| view.rules.survey.die.chance_of(target.into());
        let candidates = view.realm.fair.surveyors.iter().map(|who| Candidate {
            name: who.name.clone(),
            survey_odds: odds(who.survey_target),
            identify_odds: odds(who.identify_target),
        });
        Self {
            teams: view.realm.fair.teams,
            team_fee_cp: view.signing_fee(1).0,
            surveyor_fee_cp: view.surveyor_fee().0,
            surveyors: candidates.collect(),
        }
    }
}

impl Town {
    fn of(view: View, mart: Mart) -> Option<Self> {
        let hex = match mart {
            Mart::Market => return None,
            Mart::Town(town) => view.realm[town].hex,
            Mart::Buried(tunnel) => view[view[tunnel].mine].hex,
        };
        let price = |metal: &crate::rules::Metal| {
            let stall = view.stall(mart, metal.name);
            let slope = view.slope(mart, metal.name);
            let gluts = stall.iter().flat_map(|stall| &stall.gluts);
            let sellers = gluts
                .map(|&(id, glut)| Seller { name: view.realm[id].name.clone(), glut_cp: glut.0 });
            Price {
                metal: metal.name,
                price_cp: slope.price(metal.price).0,
                demand: stall.map_or(0, |stall| stall.demand),
                glut_cp: slope.glut.0,
                sellers: sellers.collect(),
            }
        };
        Some(Self {
            name: view.mart_name(mart),
            hex: view.realm[hex].label.clone(),
            class: view.mart_class(mart),
            buried: matches!(mart, Mart::Buried(_)),
            cut_off_through_week: view.cut_off_through(mart),
            prices: view.rules.metals.iter().map(price).collect(),
            gem_percent: view.slope(mart, Key::GEMSTONE).percent_now(),
        })
    }
}

impl News {
    fn of(view: View, news: &sim::News) -> Self {
        let kind = &view.rules.towns.news[news.kind];
        Self {
            news: news.kind,
            town: news.town.map(|town| view.realm[town].name.clone()),
            metals: kind.goods.clone(),
            percent: kind.percent,
            first_week: news.from + Week(1),
            last_week: news.until,
            text: affairs::news(view, news),
        }
    }
}

impl Roadwork {
    fn of(view: View, work: &sim::Roadwork) -> Self {
        Self {
            by: view.realm[work.by].name.clone(),
            town: view.realm[work.to].name.clone(),
            hexes: work.hexes.iter().map(|(hex, _)| view.realm[*hex].label.clone()).collect(),
        }
    }
}

impl Auction {
    fn of(view: View, auction: &sim::Auction) -> Self {
        Self {
            hex: view.realm[auction.hex].label.clone(),
            opened_by: view.realm[auction.opened_by].name.clone(),
            closes_week: auction.closes,
            bid_cp: view.bid_for(auction.hex).map(|bid| bid.0),
        }
    }
}

impl Standing {
    pub fn of(name: Name, worth: Money) -> Self {
        Self { name, net_worth_cp: worth.0 }
    }
}

impl Reach {
    pub fn all(view: View, hex: HexId) -> Vec<Self> {
        if !view.has_towns() {
            return Vec::new();
        }
        let ways = view.reach(hex).into_iter().filter(|way| way.mart != Mart::Market);
        ways.map(|way| Self { town: view.mart_name(way.mart), haulage_cp: way.haulage.0 }).collect()
    }
}

impl Receipt {
    fn of(receipt: &sim::Receipt) -> Self {
        Self {
            metal: receipt.goods,
            town: receipt.town.clone(),
            price_cp: receipt.price.0,
            haulage_cp: receipt.haulage.0,
        }
    }
}
