//! Old tunnels that serve as private roads, and the buried towns that some lead to.

use super::ways::WayList;
use super::{Way, Ways};
use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Condition, Finding};
use crate::sim::{
    Affair, Exit, Hex, HexId, Mart, Sim, Stalls, Tunnel, TunnelId, Underway, View, luck,
};
use crate::units::{Money, Name};

impl Tunnel {
    /// Every stage would take a cart or a barge.
    pub fn is_in_good_repair(&self) -> bool {
        self.stages.iter().all(|stage| stage.condition >= Condition::Good)
    }
}

impl<'a> View<'a> {
    pub fn underway(self, tunnel: TunnelId) -> Option<&'a Underway> {
        self.domain.underground.ways.iter().find(|way| way.tunnel == tunnel)
    }

    /// Whether goods can go by it today.
    pub fn is_passable(self, way: &Underway) -> bool {
        self.domain[way.tunnel].is_in_good_repair() && self.check_way_to(way.tunnel).is_ok()
    }

    pub fn mouth_of(self, way: &Underway) -> HexId {
        self.domain[self.domain[way.tunnel].mine].hex
    }

    /// For a stone, from end to end: what a road costs, for each hex or else for each stage.
    pub fn haulage_by(self, way: &Underway) -> Money {
        let steps = match way.exit {
            Exit::Surface(exit) => {
                self.realm[self.mouth_of(way)].at.distance_to(self.realm[exit].at)
            }
            Exit::Town { .. } => self.domain[way.tunnel].stages.len() as u32,
        };
        self.rules.haulage.on_road.times(steps)
    }

    /// All that a tunnel's exit reaches is in reach of its mouth.
    pub(super) fn add_underways(self, ways: &Ways, hex: HexId, list: &mut WayList) {
        let from_here = self.underground.ways.iter().filter(|way| self.mouth_of(way) == hex);
        for underway in from_here.filter(|way| self.is_passable(way)) {
            let below = self.haulage_by(underway);
            match underway.exit {
                Exit::Surface(exit) => {
                    let onward = ways.from(exit).iter();
                    list.extend(onward.map(|way| Way { haulage: below + way.haulage, ..*way }));
                }
                Exit::Town { .. } => {
                    list.push(Way { mart: Mart::Buried(underway.tunnel), haulage: below });
                }
            }
        }
        list.sort_by_key(|way| (way.mart, way.haulage));
        list.dedup_by_key(|way| way.mart);
        list.sort_by_key(|way| way.haulage);
    }

    /// As near as its length allows to a town, and to one that is hard to reach if there is such.
    fn surface_exit(self, tunnel: &Tunnel, pick: Subject) -> Option<&'a Hex> {
        let mouth = &self.realm[self.domain[tunnel.mine].hex];
        let in_reach = self.ways().from(mouth.id);
        let is_far = |id| !in_reach.iter().any(|way| way.mart == Mart::Town(id));
        let any_far = self.realm.towns().any(|(id, _)| is_far(id));
        let towns: Vec<_> = self.realm.towns().filter(|(id, _)| is_far(*id) == any_far).collect();
        let (_, town) = towns.get(pick.pick(towns.len()))?;

        let length = tunnel.stages.len() as u32 * self.rules.towns.hexes_a_stage;
        let near = self.realm.hexes.iter().filter(|hex| mouth.at.distance_to(hex.at) <= length);
        let exit = near.min_by_key(|hex| hex.at.distance_to(self.realm[town.hex].at))?;
        Some(exit).filter(|exit| exit.id != mouth.id)
    }

    fn name_for_buried_town(self, tunnel: TunnelId, pick: Subject) -> Name {
        let names = &self.rules.towns.buried_names;
        let name = &names[pick.pick(names.len())];
        let is_taken = self.marts().any(|mart| self.mart_name(mart).is(name));
        if is_taken { Name::made(format_args!("{name} {tunnel}")) } else { name.clone() }
    }
}

impl Sim<'_> {
    /// For a tunnel that has been explored to its end.
    pub fn find_way_out(&mut self, id: TunnelId) {
        let view = self.view();
        let tunnel = &view.domain[id];
        let Some(destination) = tunnel.destination else { return };
        if !view.has_towns() || !tunnel.is_in_good_repair() || view.underway(id).is_some() {
            return;
        }
        let luck = luck::way_out(tunnel.luck);
        let pick = luck::choice(luck, self.world.seed, "exit");
        let found = match self.rules.tunnels.destinations[destination].finding {
            Finding::FreshAir => view
                .surface_exit(tunnel, pick)
                .map(|hex| (hex.label.clone(), Exit::Surface(hex.id))),
            Finding::TunnelBeyond => self.roll_buried_town(id, luck, pick),
            Finding::Lair(_) | Finding::OpenVein | Finding::WayDown(_) | Finding::Cache(_) => None,
        };
        if let Some((to, exit)) = found {
            self.add_underway(id, to, exit);
        }
    }

    /// For a tunnel that has been made good at a price, and so must lead to a new market.
    pub fn open_way_out(&mut self, id: TunnelId) {
        let view = self.view();
        let tunnel = &view.domain[id];
        let luck = luck::way_out(tunnel.luck);
        let pick = luck::choice(luck, self.world.seed, "exit");
        let end = tunnel.destination.map(|end| self.rules.tunnels.destinations[end].finding);
        let in_reach = view.reach(view.domain[tunnel.mine].hex);
        let is_new = |way: &Way| in_reach.iter().all(|it| it.mart != way.mart);
        let opens_a_market = |exit: &Hex| view.ways().from(exit.id).iter().any(is_new);
        let (to, exit) = match view.surface_exit(tunnel, pick) {
            Some(hex) if end == Some(Finding::FreshAir) && opens_a_market(hex) => {
                (hex.label.clone(), Exit::Surface(hex.id))
            }
            Some(_) | None => self.found_buried_town(id, luck, pick),
        };
        self.add_underway(id, to, exit);
    }

    fn add_underway(&mut self, tunnel: TunnelId, to: Name, exit: Exit) {
        let buried = matches!(exit, Exit::Town { .. });
        self.domain.underground.ways.push(Underway { tunnel, exit });
        self.report(Affair::WayOut { tunnel, to, buried });
    }

    fn roll_buried_town(
        &mut self,
        tunnel: TunnelId,
        luck: Subject,
        pick: Subject,
    ) -> Option<(Name, Exit)> {
        let towns = &self.rules.towns;
        if self.dice.count(luck.throw(Purpose::Buried), Dice::d(6)) > towns.buried_in_six {
            self.dice.forget(1);
            return None;
        }
        Some(self.found_buried_town(tunnel, luck, pick))
    }

    fn found_buried_town(
        &mut self,
        tunnel: TunnelId,
        luck: Subject,
        pick: Subject,
    ) -> (Name, Exit) {
        let class = self.dice.count(luck.throw(Purpose::Class), self.rules.towns.buried_class);
        let name = self.view().name_for_buried_town(tunnel, pick);
        (name.clone(), Exit::Town { name, class, stalls: Stalls::default() })
    }
}
