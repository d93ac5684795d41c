//! What each of a story's twists would fall on, and whether there is any such thing.

use std::cmp::Reverse;

use crate::rules::{Story, Twist};
use crate::sim::{Hex, HexId, Mart, Mine, MineId, Ore, Place, Tale, TownId, View};
use crate::units::{Key, Money, Quality, limits};

/// A story leaves an owner at least this many teams.
const FEWEST_TEAMS: u32 = 2;
/// A road that is further from the site than this is no loss to it.
const ROAD_WITHIN: u32 = 1;
const MOST_ASSAYED: usize = 3;
/// Nothing that lasts is offered with less than this to go.
const WEEKS_TO_MATTER: u32 = 9;

impl<'a> View<'a> {
    pub fn can_tell(self, story: &Story, tale: Tale) -> bool {
        let has_town = self.town_near(tale).is_some();
        // A reckoning that would fall after the end is none, and would make the choice for the owner.
        let is_in_time = |twist: Twist| match twist {
            Twist::Later(_, weeks) | Twist::Shut(_, weeks) => {
                self.weeks_to_deadline().is_none_or(|left| weeks < left)
            }
            Twist::Teams(_)
            | Twist::Vein
            | Twist::Deeper
            | Twist::Surveyor(_)
            | Twist::Skill(_)
            | Twist::Assay
            | Twist::Road(_)
            | Twist::Adit
            | Twist::Lease(_)
            | Twist::Tithe(_) => {
                self.weeks_to_deadline().is_none_or(|left| left >= WEEKS_TO_MATTER)
            }
            _ => true,
        };
        // No story can take an owner's only living, nor buy more of a vein than is known to be left.
        let is_fair = |twist: Twist| {
            let mut earning =
                self.mines.iter().filter(|it| it.is_open() && it.last_week.net() > Money::ZERO);
            match twist {
                Twist::Close => self.is_last_quarter() || earning.nth(1).is_some(),
                // It is no dilemma to lose a market that one does not use.
                Twist::Shut(..) => self.weekly_change_by(twist) < Money::ZERO,
                // Nor to gain what one has, or has no use for.
                Twist::Open(town) => self.has_vein_out_of_reach(town),
                Twist::Adit => self.adit_to_gain().is_some_and(|hex| self.has_veins_in(hex)),
                Twist::Life(work @ ..0) => self
                    .mine_in(tale)
                    .and_then(Mine::known_life)
                    .is_none_or(|life| life.0 > work.unsigned_abs().into()),
                _ => true,
            }
        };
        story
            .twists()
            .all(|twist| self.can_bear(twist, tale) && is_in_time(twist) && is_fair(twist))
            && (tale.rival.is_some() || !story.mentions(Story::RIVAL))
            && (has_town || !story.mentions(Story::TOWN))
    }

    pub fn can_bear(self, twist: Twist, tale: Tale) -> bool {
        let hex = self.hex_of(tale.place);
        let vein = self.mine_in(tale).filter(|mine| mine.is_open());
        match twist {
            Twist::Cash(_) | Twist::Idle(_) | Twist::Pacify | Twist::Skill(_) => true,
            Twist::Overrun(_) | Twist::Later(..) => true,
            Twist::Adit => self.adit_to_gain().is_some(),
            Twist::Grace(_) | Twist::Bonus(_) | Twist::Supply(_) | Twist::Release(_) => {
                self.can_amend_promise(twist, tale)
            }
            Twist::Shut(..)
            | Twist::Open(_)
            | Twist::Grow(..)
            | Twist::Grant(_)
            | Twist::Revoke(_) => self.can_undergo(twist),
            Twist::PayRival(_) => tale.rival.is_some_and(|rival| self.realm.has(rival)),
            Twist::Teams(teams) => self.teams_employed().is_some_and(|employed| {
                let left = employed.saturating_add_signed(teams);
                left <= limits::EMPLOYED && (teams > 0 || left >= FEWEST_TEAMS)
            }),
            Twist::Life(_) | Twist::Close => vein.is_some(),
            Twist::Prize(_) => self.contest().is_some(),
            Twist::Tally(_) => self.contest().is_some_and(|it| {
                it.tally_of(self.owner) + twist.of_stake(tale.stake) >= Money::ZERO
            }),
            Twist::Rival(_) => {
                self.contest().is_some() && tale.rival.is_some_and(|it| self.realm.has(it))
            }
            Twist::Foresee => vein.is_some_and(|mine| mine.known_life().is_none()),
            Twist::Grade(steps) => self.regraded(tale, steps).is_some(),
            Twist::Assay => self.to_assay().next().is_some(),
            Twist::Vein => self.may_dig(hex) && self.mines.len() < limits::MINES,
            Twist::Deeper => {
                let is_paid_for = self.sinking_in(hex).is_some();
                self.may_dig(hex) && !is_paid_for && self.next_layers_top(hex) <= self.floor(hex)
            }
            Twist::Surveyor(1..) => self.surveyors.len() < limits::STAFF as usize,
            Twist::Surveyor(_) => self.surveyors.len() > 1,
            Twist::Smelter(1..) => self.smallest_smelters() < limits::SMELTERS,
            Twist::Smelter(_) => self.smallest_smelters() > 0,
            Twist::Road(1..) => self.road_to_gain(tale).is_some(),
            Twist::Road(_) => self.road_to_lose(tale).is_some(),
            Twist::Lease(1..) => self.lease_to_gain().is_some(),
            Twist::Lease(_) => self.lease_to_lose().is_some(),
            Twist::Demand(_) => vein.is_some() && self.town_near(tale).is_some(),
            Twist::Tithe(_) => self.may_dig(hex) && self.realm[hex].tithe.is_none(),
            Twist::Underway => match tale.place {
                Place::Tunnel(id) => {
                    self.has_towns() && self.underway(id).is_none() && self.check_way_to(id).is_ok()
                }
                Place::Hex(_) | Place::Mine(_) => false,
            },
        }
    }

    fn has_vein_out_of_reach(self, town: Key) -> bool {
        let town = self.realm.town_called(town).map(Mart::Town);
        let reaches = |mine: &Mine| self.reach(mine.hex).iter().any(|way| Some(way.mart) == town);
        !self.mines.iter().filter(|mine| mine.is_open()).all(reaches)
    }

    fn has_veins_in(self, hex: HexId) -> bool {
        self.mines.iter().any(|mine| mine.hex == hex && !mine.is_over())
    }

    /// A tunnel's story bears on the mine that it opens from.
    pub fn mine_in(self, tale: Tale) -> Option<&'a Mine> {
        match tale.place {
            Place::Hex(_) => None,
            Place::Mine(mine) => Some(&self.domain[mine]),
            Place::Tunnel(tunnel) => Some(&self.domain[self.domain[tunnel].mine]),
        }
    }

    pub fn town_near(self, tale: Tale) -> Option<TownId> {
        if !self.has_towns() {
            return None;
        }
        match self.ways().from(self.hex_of(tale.place)).first()?.mart {
            Mart::Town(town) => Some(town),
            Mart::Market | Mart::Buried(_) => None,
        }
    }

    pub fn regraded(self, tale: Tale, steps: i32) -> Option<(Key, Quality)> {
        let Ore::Metal(metal, quality) = self.mine_in(tale).filter(|it| it.is_open())?.ore? else {
            return None;
        };
        let place = Quality::all().position(|each| each == quality)?;
        Some((metal, Quality::all().nth(place.checked_add_signed(steps as isize)?)?))
    }

    /// The newest prospects that could be dug or bid for.
    pub fn to_assay(self) -> impl Iterator<Item = MineId> + use<'a> {
        let is_doubtful = move |mine: &&Mine| {
            let is_known = mine.ore.is_some() || mine.revealed.is_some();
            !is_known && !mine.is_over() && self.may_survey(mine.hex, 0)
        };
        self.domain.mines.iter().rev().filter(is_doubtful).take(MOST_ASSAYED).map(|mine| mine.id)
    }

    fn smallest_smelters(self) -> u32 {
        self.works.smelters.of(self.rules.smelters.usual().name)
    }

    /// The nearest town to which the site has any road left to build, and the first hexes of that.
    pub fn road_to_gain(self, tale: Tale) -> Option<(TownId, Vec<HexId>)> {
        let from = &self.realm[self.hex_of(tale.place)];
        let mut towns: Vec<_> = self.realm.towns().collect();
        towns.sort_by_key(|(_, town)| self.realm[town.hex].at.distance_to(from.at));
        let mut plan = towns.iter().find_map(|(id, _)| self.plan_road(from.id, Some(*id)).ok())?;
        plan.hexes.truncate(self.rules.stories.as_ref()?.road_hexes as usize);
        Some((plan.to, plan.hexes))
    }

    pub fn road_to_lose(self, tale: Tale) -> Option<HexId> {
        let from = self.realm[self.hex_of(tale.place)].at;
        let is_paved = |hex: &&Hex| {
            let is_anothers = hex.holder().is_some_and(|holder| holder != self.owner);
            hex.road && !is_anothers && self.realm.town_in(hex.id).is_none()
        };
        let paved = self.realm.hexes.iter().filter(is_paved).filter(|_| self.has_towns());
        let (distance, hex) = paved.map(|hex| (from.distance_to(hex.at), hex.id)).min()?;
        (distance <= ROAD_WITHIN).then_some(hex)
    }

    /// Of the free hexes beside this owner's, the one whose terrain holds most veins.
    pub fn lease_to_gain(self) -> Option<HexId> {
        let held = self.leases().filter(|_| self.has_leases());
        let beside = held.flat_map(|hex| self.realm[hex].at.neighbours());
        let beside = beside.filter_map(|place| self.realm.hexes.at(place));
        let free =
            beside.filter(|hex| hex.lease.is_none() && self.realm.auction_of(hex.id).is_none());
        let promise = |hex: &&Hex| (self.vein_dice(hex.id, 0).most(), Reverse(hex.id));
        free.max_by_key(promise).map(|hex| hex.id)
    }

    /// Of the hexes where this owner has nothing begun, the one with most prospects.
    pub fn lease_to_lose(self) -> Option<HexId> {
        let in_hex =
            |hex: HexId| self.mines.iter().filter(move |it| it.hex == hex && !it.is_over());
        let is_idle = |hex: &HexId| {
            let is_dug = self.underground.digs.iter().any(|dig| self.hex_of_site(dig.site) == *hex);
            !is_dug && !in_hex(*hex).any(|mine| mine.is_begun() || mine.crew.is_wanted())
        };
        let idle = self.leases().filter(|_| self.has_leases()).filter(is_idle);
        idle.max_by_key(|hex| (in_hex(*hex).count(), *hex))
    }
}
