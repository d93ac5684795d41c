//! An order or a ruling as it would be typed. `read` gives the same act back.

use std::fmt::Display;

use clap::ValueEnum;

use super::names::place_name;
use super::values::{AUTO, END, NO_NAME, NOBODY, ROLL, is_unit};
use super::words::QUOTES;
use crate::sim::*;
use crate::units::{Feet, Key, Money, Percent, Tenths};

/// The act's ids must be those of this view.
pub fn spell(view: View, act: &Act) -> String {
    let phrase = match act {
        Act::Order(order) => spell_order(view, order),
        Act::Ruling(ruling) => spell_ruling(view, ruling),
    };
    phrase.line()
}

struct Phrase {
    verbs: &'static str,
    values: Vec<String>,
    flags: Vec<String>,
    /// Whether one of the values would be taken for a flag.
    is_fenced: bool,
}

fn phrase(verbs: &'static str) -> Phrase {
    Phrase { verbs, values: Vec::new(), flags: Vec::new(), is_fenced: false }
}

/// Quotes keep a user's words from being split, tidied or taken for a unit.
fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.ends_with(char::is_alphanumeric)
        && !text.contains(char::is_whitespace)
        && !is_unit(text);
    if is_plain { text.into() } else { format!("\"{text}\"") }
}

impl Phrase {
    fn value(mut self, value: impl Display) -> Self {
        self.values.push(value.to_string());
        self
    }

    fn optional(self, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.value(value),
            None => self,
        }
    }

    fn or_roll(self, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.value(value),
            None => self.value(ROLL),
        }
    }

    fn text(mut self, text: &str) -> Self {
        self.is_fenced |= text.starts_with('-');
        self.value(quoted(text))
    }

    /// Text with quotes of its own cannot go inside a pair.
    fn prose(mut self, text: &str) -> Self {
        if text.contains(QUOTES) {
            self.is_fenced = true;
            return self.value(text);
        }
        self.value(format!("\"{text}\""))
    }

    fn on_off(self, on: bool) -> Self {
        self.value(if on { "on" } else { "off" })
    }

    fn yes_no(self, yes: bool) -> Self {
        self.value(if yes { "yes" } else { "no" })
    }

    fn flag(mut self, name: &str, value: Option<impl Display>) -> Self {
        if let Some(value) = value {
            self.flags.push(format!("--{name}={value}"));
        }
        self
    }

    fn text_flag(mut self, name: &str, text: Option<&str>) -> Self {
        match text {
            Some(text) if quoted(text) == text => self.flags.push(format!("--{name}={text}")),
            Some(text) => self.flags.push(format!("\"--{name}={text}\"")),
            None => {}
        }
        self
    }

    /// Beside free text, a flag is known only if it is outside the quotes.
    fn parted_flag(mut self, name: &str, text: Option<&str>) -> Self {
        self.flags.extend(text.map(|text| format!("--{name} {}", quoted(text))));
        self
    }

    fn stretch(self, stretch: Stretch) -> Self {
        match stretch {
            Stretch::Stage(place) => self.value(place.saturating_add(1)),
            Stretch::End => self.value(END),
        }
    }

    fn switch(mut self, name: &str, on: bool) -> Self {
        if on {
            self.flags.push(format!("--{name}"));
        }
        self
    }

    fn feet(self, name: &str, feet: Option<Feet>) -> Self {
        self.flag(name, feet.map(|feet| feet.0))
    }

    fn by(self, who: &Who) -> Self {
        self.text_flag("by", who.as_ref().map(|SurveyorId(name)| &**name))
    }

    fn to(self, view: View, mart: Option<Mart>) -> Self {
        self.text_flag("to", mart.map(|mart| view.mart_name(mart)).as_deref())
    }

    fn gang(self, view: View, teams: u32, kind: Option<Key>) -> Self {
        let unusual = (teams != view.realm.settings.teams_per_face).then_some(teams);
        self.flag("teams", unusual).flag("crew", kind)
    }

    fn line(self) -> String {
        let verbs = vec![self.verbs.to_owned()];
        let parts = if self.is_fenced {
            vec![verbs, self.flags, vec!["--".into()], self.values]
        } else {
            vec![verbs, self.values, self.flags]
        };
        parts.concat().join(" ")
    }
}

fn at_hex(view: View, verbs: &'static str, hex: HexId) -> Phrase {
    phrase(verbs).text(&view.realm[hex].label)
}

fn at_mine(view: View, verbs: &'static str, mine: MineId) -> Phrase {
    phrase(verbs).text(&view[mine].name)
}

fn in_stone(Tenths(tenths): Tenths) -> String {
    match tenths % 10 {
        0 => (tenths / 10).to_string(),
        part => format!("{}.{part}", tenths / 10),
    }
}

fn spell_order(view: View, order: &Order) -> Phrase {
    match *order {
        Order::Survey { hex, depth, ref by } => {
            at_hex(view, "survey", hex).feet("depth", depth).by(by)
        }
        Order::Opinion { mine, ref by } => at_mine(view, "opinion", mine).by(by),
        Order::Explore { tunnel, ref by } => phrase("explore").value(tunnel).by(by),
        Order::Recall { ref surveyor } => phrase("recall").text(&surveyor.0),
        Order::Hire { name: None } => phrase("hire"),
        Order::Hire { name: Some(ref name) } => phrase("hire").text(name),
        Order::Dismiss { ref surveyor } => phrase("dismiss").text(&surveyor.0),
        Order::Teams { mine, teams, kind } => {
            at_mine(view, "teams", mine).value(teams).flag("crew", kind)
        }
        Order::Auto { mine, kind } => at_mine(view, "teams", mine).value(AUTO).flag("crew", kind),
        Order::Recruit { teams } => phrase("recruit").value(teams),
        Order::Bid { hex, amount } => at_hex(view, "bid", hex).value(amount.figure()),
        Order::Road { hex, to } => at_hex(view, "road", hex).to(view, to.map(Mart::Town)),
        Order::Shaft { hex, to, teams, kind } => {
            at_hex(view, "shaft", hex).feet("to", to).gang(view, teams, kind)
        }
        Order::Clear { tunnel, teams, kind } => {
            phrase("clear").value(tunnel).gang(view, teams, kind)
        }
        Order::Shore { tunnel, teams, kind } => {
            phrase("shore").value(tunnel).gang(view, teams, kind)
        }
        Order::Wall { tunnel } => phrase("wall").value(tunnel),
        Order::Champions { tunnel } => phrase("champions").value(tunnel),
        Order::Cool { hex } => at_hex(view, "cool", hex),
        Order::Sinkers { hex } => at_hex(view, "sinkers", hex),
        Order::Repair { mine, how } => at_mine(view, "repair", mine).value(word(how)),
        Order::DigOut { mine } => at_mine(view, "digout", mine),
        Order::Ore { mine, plan } => at_mine(view, "ore", mine).value(word(plan)),
        Order::Metal { hold, floor, to } => {
            let keeping = if hold { "hold" } else { "sell" };
            phrase("metal").value(keeping).flag("at", (floor > 0).then_some(floor)).to(view, to)
        }
        Order::Sell { metal, amount, to } => {
            phrase("sell").optional(metal).optional(amount.map(in_stone)).to(view, to)
        }
        Order::Build { size, count } => phrase("build").value(size).value(count),
        Order::Cutters { count } => phrase("cutters").value(count),
        Order::Standing(standing) => spell_standing(standing),
        Order::Steward { ref chores, on } => {
            let named = if chores == Chore::value_variants() { &[] } else { chores.as_slice() };
            named.iter().copied().map(word).fold(phrase("steward").on_off(on), Phrase::value)
        }
        Order::Answer { item, word } => phrase("answer").value(item).value(word),
        Order::Rename { mine, ref name } => at_mine(view, "rename", mine).text(name),
        Order::Title { ref name } => phrase("title").text(name),
        Order::Hints { shown } => phrase("hints").on_off(shown),
        Order::Retire => phrase("retire"),
        Order::Finish => phrase("finish"),
        Order::Partner { ref name, terms } => phrase("partner")
            .text(name)
            .value(terms.shares)
            .flag("level", terms.level)
            .switch("henchman", terms.henchman == Some(true))
            .switch("not-henchman", terms.henchman == Some(false)),
        Order::Dividend { amount } => phrase("dividend").value(amount.figure()),
        Order::Pay { to, amount, ref reason } => {
            let payment = phrase("pay").text(&view.realm[to].name).value(amount.figure());
            if reason.is_empty() { payment } else { payment.prose(reason) }
        }
        Order::Tell { to, hex } => {
            phrase("tell").text(&view.realm[to].name).text(&view.realm[hex].label)
        }
        Order::Borrow { amount } => phrase("borrow").value(amount.figure()),
        Order::Repay { amount } => phrase("repay").value(amount.figure()),
    }
}

fn spell_standing(standing: Standing) -> Phrase {
    match standing {
        Standing::Retry(on) => phrase("standing retry").on_off(on),
        Standing::NextApproach(on) => phrase("standing next").on_off(on),
        Standing::Auto(on) => phrase("standing auto").on_off(on),
        Standing::StopLoss(on) => phrase("standing stop-loss").on_off(on),
        Standing::Roam(on) => phrase("standing roam").on_off(on),
        Standing::Trifles(on) => phrase("standing trifles").on_off(on),
        Standing::Foreman(on) => phrase("standing foreman").on_off(on),
        Standing::Guards(on) => phrase("standing guards").on_off(on),
        Standing::Crew(kind) => phrase("standing crew").value(kind),
        Standing::Usual => phrase("standing usual"),
        Standing::Race(percent) => phrase("standing race").value(percent),
        Standing::Reserve(amount) => phrase("standing reserve").value(amount.figure()),
        Standing::Repairs(Some(how)) => phrase("standing repairs").value(word(how)),
        Standing::Repairs(None) => phrase("standing repairs").value("off"),
    }
}

fn spell_ruling(view: View, ruling: &Ruling) -> Phrase {
    match *ruling {
        Ruling::AddHex { ref label, terrain } => phrase("hex add").text(label).optional(terrain),
        Ruling::SetHex { hex, edit } => hex_edit(view, at_hex(view, "hex set", hex), edit),
        Ruling::NameHex { hex, ref name } => {
            at_hex(view, "hex set", hex).value("name").text(name.as_deref().unwrap_or(NO_NAME))
        }
        Ruling::RelabelHex { hex, ref label } => {
            at_hex(view, "hex set", hex).value("label").text(label)
        }
        Ruling::RemoveHex { hex } => at_hex(view, "hex remove", hex),
        Ruling::Veins { hex, depth, count } => {
            at_hex(view, "hex veins", hex).or_roll(count).feet("depth", Some(depth))
        }
        Ruling::SetVein { hex, depth, number, edit } => {
            vein_edit(at_hex(view, "hex vein", hex).value(number), edit).feet("depth", Some(depth))
        }
        Ruling::RevealVeins { hex, depth } => {
            at_hex(view, "hex reveal", hex).feet("depth", Some(depth))
        }
        Ruling::AddMine(ref mine) => new_mine(view, mine),
        Ruling::PlantVein(ref mine) => new_mine(view, mine).switch("secret", true),
        Ruling::AddOwner { ref name, cash, style, care } => phrase("owner add")
            .text(name)
            .flag("cash", cash.map(Money::figure))
            .flag("rival", style)
            .flag("care", care.map(word)),
        Ruling::AddTown { ref name, hex, class } => {
            let label = &view.realm[hex].label;
            phrase("town add").text(name).text_flag("hex", Some(label)).flag("class", class)
        }
        Ruling::SetTown { town, ref edit } => town_edit(view, &view.realm[town].name, edit),
        Ruling::Lease { hex, holder } => {
            let is_free = |word: &&str| view.realm.owner_named(word).is_none();
            let nobody = NOBODY.into_iter().find(is_free).unwrap_or_default();
            let holder = holder.map_or(nobody, |owner| &view.realm[owner].name);
            at_hex(view, "hex set", hex).value("lease").text(holder)
        }
        Ruling::Employ { teams } => phrase("employ").value(teams),
        Ruling::RemoveOwner { owner } => phrase("owner remove").text(&view.realm[owner].name),
        Ruling::Transfer { mine, to, price } => {
            let price = (price != Money::ZERO).then(|| price.figure());
            at_mine(view, "transfer", mine).text(&view.realm[to].name).flag("for", price)
        }
        Ruling::Tithe { hex, rate, to } => {
            let taker = to.map(|owner| &*view.realm[owner].name);
            at_hex(view, "tithe", hex).value(rate.number()).text_flag("to", taker)
        }
        Ruling::Loan { amount, rate } => {
            phrase("loan").value(amount.figure()).flag("rate", rate.map(Percent::number))
        }
        Ruling::SetMine { mine, edit } => mine_edit(at_mine(view, "set", mine), edit),
        Ruling::MoveMine { mine, to } => {
            at_mine(view, "set", mine).value("hex").text(&view.realm[to].label)
        }
        Ruling::RemoveMine { mine } => at_mine(view, "mine remove", mine),
        Ruling::StockTunnel { tunnel, stretch, ref text } => {
            phrase("tunnel text").value(tunnel).stretch(stretch).prose(text)
        }
        Ruling::Encounter { place, ref text, halts } => {
            phrase("encounter").text(&place_name(view, place)).prose(text).switch("halt", halts)
        }
        Ruling::NameSurveyor { ref surveyor, ref name } => {
            phrase("surveyor").text(&surveyor.0).value("name").text(name)
        }
        Ruling::Erase { place } => phrase("erase").text(&place_name(view, place)),
        Ruling::Months { ref names } if names.is_empty() => phrase("months").value(NO_NAME),
        Ruling::Months { ref names } => {
            names.iter().fold(phrase("months"), |start, name| start.text(name))
        }
        Ruling::Breakthrough { mine, face } => at_mine(view, "breakthrough", mine).value(face + 1),
        Ruling::PickUp { mine, face, barren } => {
            at_mine(view, "pickup", mine).value(face + 1).value(barren.0)
        }
        Ruling::Reveal { mine, life } => at_mine(view, "reveal", mine).switch("life", life),
        Ruling::Rumour { mine, ref source, alone } => {
            at_mine(view, "rumour", mine).text(source).switch("alone", alone)
        }
        Ruling::SetTunnel { tunnel, edit } => tunnel_edit(tunnel, edit),
        Ruling::Smelters { size, change } => {
            let verbs = if change < 0 { "smelter remove" } else { "smelter add" };
            phrase(verbs).value(size).value(change.unsigned_abs())
        }
        Ruling::Stock { metal, amount } => phrase("stock").value(metal).value(in_stone(amount)),
        Ruling::Cash { amount, ref reason, every_weeks, income, secret } => {
            let every = every_weeks.map(|weeks| format!("{weeks}w"));
            let sum = phrase("cash").value(amount.figure()).prose(reason).flag("every", every);
            sum.switch("income", income).switch("secret", secret)
        }
        Ruling::StopCash { sum } => phrase("stop-cash").value(sum),
        Ruling::SetSurveyor { ref surveyor, edit } => {
            let start = phrase("surveyor").text(&surveyor.0);
            match edit {
                SurveyorEdit::SurveyTarget(target) => start.value("survey").value(target),
                SurveyorEdit::IdentifyTarget(target) => start.value("identify").value(target),
                SurveyorEdit::Delay(weeks) => start.value("delay").value(weeks),
            }
        }
        Ruling::Note { ref text, public, on } => {
            let note = phrase("note").prose(text).switch("public", public);
            note.parted_flag("on", on.map(|place| place_name(view, place)).as_deref())
        }
        Ruling::Date { year, month, week } => phrase("date").value(year).value(month).value(week),
        Ruling::Setting { setting, ref value } => {
            phrase("setting").value(word(setting)).text(value)
        }
    }
}

fn new_mine(view: View, mine: &NewMine) -> Phrase {
    let given = &mine.given;
    phrase("mine add")
        .text(&mine.name)
        .text_flag("hex", Some(&view.realm[mine.hex].label))
        .flag("metal", given.metal)
        .flag("quality", given.quality)
        .feet("depth", mine.depth)
        .flag("life", given.life.map(|life| life.0))
        .flag("worked", (given.worked.0 > 0).then_some(given.worked.0))
        .flag("teams", (mine.teams > 0).then_some(mine.teams))
        .flag("stock", (mine.stock.0 > 0).then_some(mine.stock.0))
        .feet("dug", mine.dug)
        .flag("believed", mine.believed)
        .flag("direction", given.heading)
}

fn hex_edit(view: View, start: Phrase, edit: HexEdit) -> Phrase {
    match edit {
        HexEdit::Terrain(terrain) => start.value("terrain").or_roll(terrain),
        HexEdit::Omen(omen) => start.value("omen").or_roll(omen.map(word)),
        HexEdit::SecretOmen(omen) => {
            start.value("omen").or_roll(omen.map(word)).switch("secret", true)
        }
        HexEdit::Pacified(yes) => start.value("pacified").yes_no(yes),
        HexEdit::Cooled(yes) => start.value("cooled").yes_no(yes),
        HexEdit::Halted(yes) => start.value("halted").yes_no(yes),
        HexEdit::Access(depth) => start.value("access").value(depth.0),
        HexEdit::Road(yes) => start.value("road").yes_no(yes),
        HexEdit::Adit(None) => start.value("adit").value(super::values::NO_NAME),
        HexEdit::Adit(Some(adit)) => {
            let open = start.value("adit").text(&view.realm[adit.town].name);
            adit.lost.into_iter().fold(open, Phrase::value)
        }
        HexEdit::At(place) => start.value("at").value(place.column).value(place.row),
    }
}

fn town_edit(view: View, town: &str, edit: &TownEdit) -> Phrase {
    let set = |field: &str| phrase("town set").text(town).value(field);
    match *edit {
        TownEdit::Name(ref name) => set("name").text(name),
        TownEdit::Hex(hex) => set("hex").text(&view.realm[hex].label),
        TownEdit::Class(class) => set("class").value(class),
        TownEdit::Demand(goods, modifier) => {
            phrase("town demand").text(town).value(goods).value(modifier)
        }
        TownEdit::Remove => phrase("town remove").text(town),
    }
}

fn vein_edit(start: Phrase, edit: VeinEdit) -> Phrase {
    match edit {
        VeinEdit::Metal(metal) => start.value("metal").or_roll(metal),
        VeinEdit::Quality(quality) => start.value("quality").or_roll(quality),
        VeinEdit::Life(life) => start.value("life").or_roll(life.map(|life| life.0)),
        VeinEdit::Heading(heading) => start.value("direction").or_roll(heading),
    }
}

fn mine_edit(start: Phrase, edit: MineEdit) -> Phrase {
    match edit {
        MineEdit::Vein(edit) => vein_edit(start, edit),
        MineEdit::Depth(depth) => start.value("depth").or_roll(depth.map(|depth| depth.0)),
        MineEdit::Dug(dug) => start.value("dug").value(dug.0),
        MineEdit::Believed(metal) => start.value("believed").value(metal),
        MineEdit::LeastLife(life) => start.value("least-life").value(life.0),
        MineEdit::Stock(stock) => start.value("stock").value(stock.0),
        MineEdit::Halted(yes) => start.value("halted").yes_no(yes),
        MineEdit::Paused(last) => {
            Phrase { verbs: "pause", ..start }.value(format_args!("to{}", last.0))
        }
        MineEdit::Soundness(percent) => start.value("soundness").value(percent),
        MineEdit::Fallen(yes) => start.value("fall").yes_no(yes),
    }
}

fn tunnel_edit(tunnel: TunnelId, edit: TunnelEdit) -> Phrase {
    match edit {
        TunnelEdit::Stages(count) => phrase("tunnel stages").value(tunnel).or_roll(count),
        TunnelEdit::Stage { number, element, total } => {
            let stage = phrase("tunnel stage").value(tunnel).value(number);
            stage.flag("element", element.map(word)).flag("total", total)
        }
        TunnelEdit::Destination(destination) => {
            phrase("tunnel destination").value(tunnel).or_roll(destination)
        }
        TunnelEdit::Banish => phrase("tunnel banish").value(tunnel),
        TunnelEdit::Explored(stretch) => phrase("tunnel explored").value(tunnel).stretch(stretch),
        TunnelEdit::Cleared => phrase("tunnel cleared").value(tunnel),
    }
}
