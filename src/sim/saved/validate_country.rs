//! Checks the towns, roads, labour and leases, and each owner's part in them.

use std::collections::BTreeSet;

use super::validate::{distinct, each, exists};
use crate::rules::{Checked, Flaw, Privilege, fits, within};
use crate::sim::{Exit, OwnerId, Stalls, TownId, View};
use crate::units::{Key, Money, limits};

impl View<'_> {
    pub(super) fn validate_country(self) -> Checked {
        let realm = self.realm;
        within("the number of towns", realm.towns.len(), 0..=limits::TOWNS)?;
        distinct("towns", realm.towns().map(|(_, town)| &town.name))?;
        let mut settled = BTreeSet::new();
        each("towns", &realm.towns, |_, town| {
            self.hex(town.hex)?;
            fits(town.gone || !realm[town.hex].removed, "its hex is removed")?;
            fits(town.gone || settled.insert(town.hex), "its hex has a town already")?;
            self.validate_mart(town.class, &town.stalls)
        })?;
        self.validate_mart(1, &realm.market).map_err(|flaw| flaw.inside("market"))?;
        each("news", &realm.news, |_, news| {
            self.rules.towns.news.require(news.kind, "kind of news")?;
            news.town.map_or(Ok(()), |town| self.town(town))
        })?;
        each("roadworks", &realm.roadworks, |_, work| {
            self.an_owner(work.by)?;
            self.town(work.to)?;
            self.hex(work.from)?;
            work.hexes.iter().try_for_each(|(hex, _)| self.hex(*hex))
        })?;
        self.validate_fair().map_err(|flaw| flaw.inside("fair"))?;
        let mut on_offer = BTreeSet::new();
        each("auctions", &realm.auctions, |_, auction| {
            self.an_owner(auction.opened_by)?;
            self.hex(auction.hex)?;
            fits(on_offer.insert(auction.hex), "its hex is listed twice")
        })?;
        each("rushed", &realm.rushed, |_, hex| self.hex(*hex))?;
        each("hexes", realm.hexes.ever(), |_, hex| {
            if let Some(adit) = hex.adit {
                self.town(adit.town)?;
                adit.validate()?;
            }
            within("premium", hex.premium, Money::ZERO..=limits::MONEY)
        })?;
        each("sightings", &realm.sightings, |_, (hex, owner)| {
            self.hex(*hex)?;
            self.an_owner(*owner)
        })?;
        each("contest", &realm.contest, |_, contest| {
            within("prize", contest.prize, Money::ZERO..=limits::MONEY)?;
            contest.tallies.iter().try_for_each(|(owner, _)| self.an_owner(*owner))
        })?;
        each("valuation", &realm.valuation, |_, valuation| {
            within("weeks", valuation.weeks, 1..=limits::VALUED_WEEKS)
        })?;
        each("plot", &realm.plot, |_, plot| plot.validate())?;
        within("the number of grants", realm.grants.len(), 0..=limits::GRANTS)?;
        each("grants", &realm.grants, |_, grant| {
            self.an_owner(grant.holder)?;
            Privilege::validate_all(&grant.privileges)
        })?;
        fits(realm.grants.is_empty() || realm.settings.charters > 0, "grants: charters are off")?;
        each("standings", &realm.standings, |_, (owner, _)| self.an_owner(*owner))
    }

    fn validate_fair(self) -> Checked {
        let fair = &self.realm.fair;
        within("teams", fair.teams, 0..=limits::EMPLOYED)?;
        within("the number of surveyors", fair.surveyors.len(), 0..=limits::CANDIDATES as usize)?;
        distinct("surveyors", fair.surveyors.iter().map(|who| &who.name))
    }

    fn validate_mart(self, class: u32, stalls: &Stalls) -> Checked {
        within("class", class, limits::CLASSES)?;
        let mut seen = BTreeSet::new();
        each("stalls", &stalls.0, |_, stall| {
            if !seen.insert(stall.goods) {
                return Err(Flaw::KeyTwice(stall.goods));
            } else if stall.goods != Key::GEMSTONE {
                self.rules.metals.require(stall.goods, "metal")?;
            }
            within("demand", stall.demand, -limits::DEMAND..=limits::DEMAND)?;
            stall.gluts.iter().try_for_each(|(owner, glut)| {
                self.an_owner(*owner)?;
                within("a glut", *glut, Money::ZERO..=Money(i64::MAX))
            })
        })
    }

    pub(super) fn validate_holdings(self) -> Checked {
        within("workforce.employed", self.workforce.employed, 0..=limits::EMPLOYED)?;
        let mut bid_for = BTreeSet::new();
        each("bids", &self.bids, |_, bid| {
            fits(self.realm.auction_of(bid.hex).is_some(), "its hex is not at auction")?;
            fits(bid_for.insert(bid.hex), "its hex is listed twice")?;
            within("amount", bid.amount, Money(1)..=Money(i64::MAX))
        })?;
        let mut tunnels = BTreeSet::new();
        each("underground.ways", &self.underground.ways, |_, way| {
            self.tunnel(way.tunnel)?;
            fits(tunnels.insert(way.tunnel), "its tunnel is listed twice")?;
            match &way.exit {
                Exit::Surface(hex) => self.hex(*hex),
                Exit::Town { class, stalls, .. } => self.validate_mart(*class, stalls),
            }
        })?;
        let is_known = self.policy.sell_to.is_none_or(|mart| self.check_mart(mart).is_ok());
        fits(is_known, "policy.sell_to: there is no such town")?;
        self.rules.crews.require(self.usual_crew(), "kind of crew")?;
        self.policy.style.map_or(Ok(()), |style| self.rules.styles.require(style, "style"))
    }

    fn town(self, id: TownId) -> Checked {
        exists("town", id.0, self.realm.towns.len())
    }

    fn an_owner(self, id: OwnerId) -> Checked {
        exists("owner", id.0, self.realm.owners.len())
    }
}
