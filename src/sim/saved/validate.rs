//! Checks a campaign once, on load, so that the engine can trust every id, key and number in it.

use std::collections::BTreeSet;

use crate::rules::{Catalog, Checked, Flaw, Named, fits, within};
use crate::sim::{Actor, Behind, Campaign, Charted, Hex, Layer, Tally, View};
use crate::units::{Feet, Key, Name, Week, limits};

pub(super) fn each<T>(
    what: &str,
    list: impl IntoIterator<Item = T>,
    mut check: impl FnMut(usize, T) -> Checked,
) -> Checked {
    for (place, entry) in list.into_iter().enumerate() {
        check(place, entry).map_err(|flaw| flaw.inside(format_args!("{what}[{place}]")))?;
    }
    Ok(())
}

pub(super) fn in_place(id: usize, place: usize) -> Checked {
    if id == place { Ok(()) } else { Err(Flaw::IdOutOfPlace(id)) }
}

pub(super) fn exists(what: &'static str, id: usize, count: usize) -> Checked {
    if id < count { Ok(()) } else { Err(Flaw::NoSuchId { what, id }) }
}

pub(super) fn distinct<'a>(what: &'static str, names: impl Iterator<Item = &'a Name>) -> Checked {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(Name::fold(name)) {
            return Err(Flaw::NameTwice { what, name: name.clone() });
        }
    }
    Ok(())
}

pub(super) fn tally<T: Copy + Default, U: Named>(
    what: &'static str,
    tally: &Tally<T>,
    catalog: &Catalog<U>,
) -> Checked {
    let mut seen = BTreeSet::new();
    for (key, _) in tally.iter() {
        if !seen.insert(key) {
            return Err(Flaw::KeyTwice(key).inside(what));
        }
        catalog.require(key, what)?;
    }
    Ok(())
}

pub(super) fn depth(field: &str, feet: Feet) -> Checked {
    within(field, feet, Feet::ZERO..=limits::DEPTH)
}

impl Campaign {
    pub(super) fn validate(&self) -> Checked {
        self.rules.validate().map_err(|flaw| flaw.inside("rules"))?;
        self.validate_roll()?;
        self.validate_realm()?;
        let count = self.domains.len();
        within("the number of world.behind", self.world.behind.len(), count..=count)?;
        for (place, behind) in self.world.behind.iter().enumerate() {
            let view = self.view_at(place);
            let checked = view.validate().and_then(|()| self.validate_behind(view, behind));
            // With one owner there is no need to say whose.
            checked.map_err(|flaw| if count > 1 { flaw.inside(view.title()) } else { flaw })?;
        }
        self.validate_world()
    }

    fn commons(&self) -> View<'_> {
        self.view(Actor::Player).of_nobody()
    }

    fn validate_roll(&self) -> Checked {
        let realm = &self.realm;
        within("the number of realm.owners", realm.owners.len(), 1..=limits::OWNERS_EVER)?;
        within("the number of domains", self.domains.len(), 1..=limits::OWNERS)?;
        distinct("owners", realm.present().map(|(_, owner)| &owner.name))?;
        let present = realm.present().map(|(id, _)| id);
        let matched = present.eq(self.domains.iter().map(|domain| domain.owner));
        fits(matched, "domains: there must be one for each owner who is not gone, in order")
    }

    fn validate_realm(&self) -> Checked {
        let realm = &self.realm;
        within("week", realm.week, Week::ZERO..=Week(limits::LAST_WEEK))?;
        realm.settings.validate().map_err(|flaw| flaw.inside("settings"))?;
        within("the number of hexes", realm.hexes.ever().len(), 0..=limits::HEXES)?;
        distinct("hexes", realm.hexes.iter().map(|hex| &hex.label))?;
        each("hexes", realm.hexes.ever(), |place, hex| {
            in_place(hex.id.0, place)?;
            self.validate_hex(hex)
        })?;
        let is_named = realm.months.len() == self.rules.calendar.months_a_year as usize;
        fits(
            is_named || realm.months.is_empty(),
            "months: there must be a name for each, or none",
        )?;
        self.commons().validate_notes(&realm.notes)?;
        tally("metal", &realm.prices, &self.rules.metals)?;
        self.commons().validate_country()?;
        each("gazette", &realm.gazette.entries, |_, entry| self.commons().entry(entry))
    }

    fn validate_hex(&self, hex: &Hex) -> Checked {
        if let Some(taker) = hex.tithe.and_then(|tithe| tithe.to) {
            exists("owner", taker.0, self.realm.owners.len())?;
        }
        if let Some(holder) = hex.holder() {
            exists("owner", holder.0, self.realm.owners.len())?;
        }
        self.rules.terrains.require(hex.terrain, "terrain")
    }

    fn validate_behind(&self, view: View, behind: &Behind) -> Checked {
        let mines = view.mines.len();
        within("the number of veins in world.behind", behind.veins.len(), mines..=mines)?;
        let mut seen = BTreeSet::new();
        each("world.behind, veins", &behind.veins, |_, vein| {
            fits(seen.insert(vein), "two of one owner's mines are on the same vein")?;
            exists("vein", vein.0, self.world.veins.len())
        })?;
        let in_order = behind.beyond.iter().map(|beyond| beyond.tunnel).is_sorted_by(|a, b| a < b);
        fits(in_order, "beyond must be in order of tunnel, with none repeated")?;
        each("beyond", &behind.beyond, |_, beyond| view.validate_beyond(beyond))?;
        each("veiled", &behind.veiled, |_, (tunnel, modifier)| {
            view.tunnel(*tunnel)?;
            within("its modifier", *modifier, -50_000..=50_000)
        })?;
        view.validate_notes(&behind.notes)?;
        each("the judge's journal", &behind.journal.entries, |_, secret| view.entry(&secret.entry))
    }

    fn validate_world(&self) -> Checked {
        let view = self.commons();
        let world = &self.world;
        each("world.veins", &world.veins, |_, charted| self.validate_charted(charted))?;
        let mut seen = BTreeSet::new();
        each("world.layers", &world.layers, |_, layer| {
            self.validate_layer(layer)?;
            fits(seen.insert((layer.hex, layer.layer)), "it is listed twice")
        })?;
        each("world.omens", &world.omens, |_, (hex, _)| view.hex(*hex))?;
        view.validate_notes(&world.notes)?;
        each("world.journal", &world.journal.entries, |_, secret| view.entry(&secret.entry))
    }

    fn validate_charted(&self, charted: &Charted) -> Checked {
        if let Some(holder) = charted.holder() {
            exists("owner", holder.0, self.realm.owners.len())?;
        }
        if let Some(left) = &charted.left {
            depth("depth", left.depth)?;
            within("the number of faces left", left.faces.len(), 2..=2)?;
            for face in &left.faces {
                fits(face.barrier.is_none(), "a face that was left can have no barrier")?;
                face.legs().try_for_each(|leg| within("a heading", leg.heading, 0..=359))?;
            }
        }
        self.commons().vein(charted.vein)
    }

    fn validate_layer(&self, layer: &Layer) -> Checked {
        let view = self.commons();
        view.hex(layer.hex)?;
        within("found", layer.found, 0..=limits::VEINS)?;
        within("the number of unfound", layer.unfound.len(), 0..=limits::VEINS as usize)?;
        each("plants", &layer.plants, |_, plant| {
            within("place", plant.place, 0..=limits::VEINS)?;
            depth("depth", plant.depth.unwrap_or_default())?;
            let metal = plant.believed.filter(|metal| *metal != Key::GEMSTONE);
            metal.map_or(Ok(()), |metal| self.rules.metals.require(metal, "metal"))
        })?;
        layer.unfound.iter().try_for_each(|deposit| view.vein(deposit.vein))
    }
}
