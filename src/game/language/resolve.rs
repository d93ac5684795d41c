//! From a typed line to an order or ruling, by looking up its names.

use clap::ValueEnum;

use super::grammar::{Line, *};
use super::names::{
    find_among, find_candidate, find_hex, find_key, find_mart, find_mine, find_owner, find_place,
    find_surveyor, find_terrain, find_town, find_tunnel,
};
use super::values::{self, Staffing, or_roll};
use super::{Mistake, dates, naming};
use crate::rules::Span;
use crate::sim::*;
use crate::units::{Key, Name, Text};

pub fn resolve(view: View, line: Line) -> Result<Act, Mistake> {
    match line {
        Line::Player(line) => order(view, line).map(Act::Order),
        Line::Judge(line) => ruling(view, line).map(Act::Ruling),
    }
}

fn order(view: View, line: PlayerLine) -> Result<Order, Mistake> {
    use PlayerLine as L;
    let rules = view.rules;
    let mine = |name: String| find_mine(view, &name);
    let hex = |label: String| find_hex(view, &label);
    let tunnel = |number: String| find_tunnel(view, &number);
    let who = |by: By| by.surveyor.map(|name| find_surveyor(view, &name)).transpose();
    let kind = |crew: Option<String>| {
        crew.map(|it| find_key("kind of crew", &it, &rules.crews)).transpose()
    };
    let mart = |to: To| to.market.map(|name| find_mart(view, &name)).transpose();
    let teams = |gang: &Gang| gang.teams.unwrap_or(view.realm.settings.teams_per_face);
    Ok(match line {
        L::Survey { hex: it, depth, by } => Order::Survey { hex: hex(it)?, depth, by: who(by)? },
        L::Opinion { mine: it, by } => Order::Opinion { mine: mine(it)?, by: who(by)? },
        L::Recall { surveyor } => Order::Recall { surveyor: find_surveyor(view, &surveyor)? },
        L::Hire { name } if view.is_labour_scarce() => {
            Order::Hire { name: name.map(|it| find_candidate(view, it)) }
        }
        L::Hire { name } => {
            Order::Hire { name: name.map(|it| naming::for_surveyor(rules, it)).transpose()? }
        }
        L::Dismiss { surveyor } => Order::Dismiss { surveyor: find_surveyor(view, &surveyor)? },
        L::Teams { mine: it, teams: Staffing::Auto, crew } => {
            Order::Auto { mine: mine(it)?, kind: kind(crew)? }
        }
        L::Teams { mine: it, teams: Staffing::Count(teams), crew } => {
            Order::Teams { mine: mine(it)?, teams, kind: kind(crew)? }
        }
        L::Ore { mine: it, plan } => Order::Ore { mine: mine(it)?, plan },
        L::Metal { order, at, to } => {
            Order::Metal { hold: order == Keeping::Hold, floor: at.unwrap_or(0), to: mart(to)? }
        }
        L::Sell { metal, stone, to } => {
            let named = metal.filter(|metal| !metal.eq_ignore_ascii_case("all"));
            if named.is_none() && stone.is_some() {
                return Err(Mistake::AmountOfNothing);
            }
            Order::Sell {
                metal: named.map(|it| find_key("metal", &it, &rules.metals)).transpose()?,
                amount: stone,
                to: mart(to)?,
            }
        }
        L::Build { size, count } => {
            Order::Build { size: find_key("size of smelter", &size, &rules.smelters)?, count }
        }
        L::Cutters { count } => Order::Cutters { count },
        L::Shaft { hex: it, to, gang } => {
            Order::Shaft { hex: hex(it)?, to, teams: teams(&gang), kind: kind(gang.crew)? }
        }
        L::Cool { hex: it } => Order::Cool { hex: hex(it)? },
        L::Sinkers { hex: it } => Order::Sinkers { hex: hex(it)? },
        L::Repair { mine: it, how } => Order::Repair { mine: mine(it)?, how },
        L::Digout { mine: it } => Order::DigOut { mine: mine(it)? },
        L::Explore { tunnel: it, by } => Order::Explore { tunnel: tunnel(it)?, by: who(by)? },
        L::Clear { tunnel: it, gang } => {
            Order::Clear { tunnel: tunnel(it)?, teams: teams(&gang), kind: kind(gang.crew)? }
        }
        L::Shore { tunnel: it, gang } => {
            Order::Shore { tunnel: tunnel(it)?, teams: teams(&gang), kind: kind(gang.crew)? }
        }
        L::Wall { tunnel: it } => Order::Wall { tunnel: tunnel(it)? },
        L::Champions { tunnel: it } => Order::Champions { tunnel: tunnel(it)? },
        L::Answer { item, answer } => {
            Order::Answer { item: item.try_into().unwrap_or(u32::MAX), word: answer }
        }
        L::Standing(line) => Order::Standing(standing(view, line)?),
        L::Steward { switch, chore } => {
            let chores = if chore.is_empty() { Chore::value_variants().into() } else { chore };
            Order::Steward { chores, on: switch == Switch::On }
        }
        L::Rename { mine: it, name } => {
            Order::Rename { mine: mine(it)?, name: naming::usable(name)? }
        }
        L::Title { name } => Order::Title { name },
        L::Hints { switch } => Order::Hints { shown: switch == Switch::On },
        L::Retire => Order::Retire,
        L::Finish => Order::Finish,
        L::Partner { name, shares, level, henchman, not_henchman } => {
            let henchman = (henchman || not_henchman).then_some(henchman);
            Order::Partner { name: naming::usable(name)?, terms: Terms { shares, level, henchman } }
        }
        L::Dividend { amount } => Order::Dividend { amount },
        L::Pay { owner, amount, reason } => {
            let reason = reason.unwrap_or_default().parse()?;
            Order::Pay { to: find_owner(view.realm, &owner)?, amount, reason }
        }
        L::Tell { owner, hex: it } => {
            Order::Tell { to: find_owner(view.realm, &owner)?, hex: hex(it)? }
        }
        L::Borrow { amount } => Order::Borrow { amount },
        L::Repay { amount } => Order::Repay { amount },
        L::Recruit { count } => Order::Recruit { teams: count },
        L::Bid { hex: it, amount } => Order::Bid { hex: hex(it)?, amount },
        L::Road { hex: it, town } => {
            let to = town.map(|name| find_town(view.realm, &name)).transpose()?;
            Order::Road { hex: hex(it)?, to }
        }
    })
}

fn standing(view: View, line: StandingLine) -> Result<Standing, Mistake> {
    Ok(match line {
        StandingLine::Crew { crew } => {
            Standing::Crew(find_key("kind of crew", &crew, &view.rules.crews)?)
        }
        StandingLine::Retry { switch } => Standing::Retry(switch == Switch::On),
        StandingLine::Next { switch } => Standing::NextApproach(switch == Switch::On),
        StandingLine::Auto { switch } => Standing::Auto(switch == Switch::On),
        StandingLine::StopLoss { switch } => Standing::StopLoss(switch == Switch::On),
        StandingLine::Roam { switch } => Standing::Roam(switch == Switch::On),
        StandingLine::Trifles { switch } => Standing::Trifles(switch == Switch::On),
        StandingLine::Foreman { switch } => Standing::Foreman(switch == Switch::On),
        StandingLine::Guards { switch } => Standing::Guards(switch == Switch::On),
        StandingLine::Usual => Standing::Usual,
        StandingLine::Race { percent } => Standing::Race(percent),
        StandingLine::Reserve { amount } => Standing::Reserve(amount),
        StandingLine::Repairs { how: Upkeep::Pay } => Standing::Repairs(Some(Repair::Pay)),
        StandingLine::Repairs { how: Upkeep::Work } => Standing::Repairs(Some(Repair::Work)),
        StandingLine::Repairs { how: Upkeep::Off } => Standing::Repairs(None),
    })
}

fn ruling(view: View, line: JudgeLine) -> Result<Ruling, Mistake> {
    use JudgeLine as L;
    let rules = view.rules;
    let mine = |name: String| find_mine(view, &name);
    let smelters = |size: String, change: i64| {
        find_key("size of smelter", &size, &rules.smelters)
            .map(|size| Ruling::Smelters { size, change })
    };
    Ok(match line {
        L::Hex(line) => hex_ruling(view, line)?,
        L::Mine(MineLine::Add(form)) if form.secret => Ruling::PlantVein(new_mine(view, *form)?),
        L::Mine(MineLine::Add(form)) => Ruling::AddMine(new_mine(view, *form)?),
        L::Mine(MineLine::Remove { mine: it }) => Ruling::RemoveMine { mine: mine(it)? },
        L::Set { mine: it, field, value } => mine_ruling(view, mine(it)?, field, &value)?,
        L::Pause { mine: it, until } => Ruling::SetMine {
            mine: mine(it)?,
            edit: MineEdit::Paused(dates::week_to_come(view, &until)?),
        },
        L::Encounter { place, text, halt } => {
            Ruling::Encounter { place: find_place(view, &place)?, text: text.parse()?, halts: halt }
        }
        L::Reveal { mine: it, life } => Ruling::Reveal { mine: mine(it)?, life },
        L::Rumour { mine: it, source, alone } => Ruling::Rumour { mine: mine(it)?, source, alone },
        L::Breakthrough { mine: it, face } => Ruling::Breakthrough { mine: mine(it)?, face },
        L::Pickup { mine: it, face, barren } => Ruling::PickUp { mine: mine(it)?, face, barren },
        L::Tunnel(line) => tunnel_ruling(view, line)?,
        L::Smelter(SmelterLine::Add { size, count }) => smelters(size, count.into())?,
        L::Smelter(SmelterLine::Remove { size, count }) => smelters(size, -i64::from(count))?,
        L::Stock { metal, stone } => {
            Ruling::Stock { metal: find_key("metal", &metal, &rules.metals)?, amount: stone }
        }
        L::Cash { every: Some(Span::To(_)), .. } => {
            return Err(Mistake::EveryUntil);
        }
        L::Cash { amount, reason, every, income, secret } => {
            let reason: Text = reason.unwrap_or_default().parse()?;
            let reason = if reason.is_empty() { Text::made(NO_REASON) } else { reason };
            let every_weeks =
                every.map(|span| rules.calendar.weeks(span, view.realm.week)).transpose()?;
            Ruling::Cash { amount, reason, every_weeks, income, secret }
        }
        L::StopCash { sum } => {
            Ruling::StopCash { sum: SumId(sum.checked_sub(1).ok_or(Mistake::NoSumZero)?) }
        }
        L::Surveyor { surveyor, field, value } => surveyor_ruling(view, &surveyor, field, &value)?,
        L::Note { text, public, place } => {
            let on = place.map(|place| find_place(view, &place)).transpose()?;
            Ruling::Note { text: text.parse()?, public, on }
        }
        L::Erase { place } => Ruling::Erase { place: find_place(view, &place)? },
        L::Months { names } => Ruling::Months { names: dates::month_names(&names)? },
        L::Owner(OwnerLine::Add { name, cash, style, care }) => {
            let style = style.map(|it| find_key("style", &it, &rules.styles)).transpose()?;
            Ruling::AddOwner { name: naming::usable(name)?, cash, style, care }
        }
        L::Town(line) => town_ruling(view, line)?,
        L::Employ { count } => Ruling::Employ { teams: count },
        L::Owner(OwnerLine::Remove { owner }) => {
            Ruling::RemoveOwner { owner: find_owner(view.realm, &owner)? }
        }
        L::Transfer { mine: it, owner, price } => Ruling::Transfer {
            mine: mine(it)?,
            to: find_owner(view.realm, &owner)?,
            price: price.unwrap_or_default(),
        },
        L::Tithe { hex, percent, owner } => Ruling::Tithe {
            hex: find_hex(view, &hex)?,
            rate: percent,
            to: owner.map(|name| find_owner(view.realm, &name)).transpose()?,
        },
        L::Loan { amount, rate } => Ruling::Loan { amount, rate },
        L::Date { year, month, week } => {
            Ruling::Date { year, month: dates::find_month(view, &month)?, week }
        }
        L::Setting { setting, value } => {
            let pair = match value {
                Some(value) => format!("{setting}={value}"),
                None => setting,
            };
            let (setting, value) = Setting::pair(&pair)?;
            Ruling::Setting { setting, value }
        }
    })
}

fn surveyor_ruling(
    view: View,
    who: &str,
    field: SurveyorField,
    value: &str,
) -> Result<Ruling, Mistake> {
    let surveyor = find_surveyor(view, who)?;
    let edit = match field {
        SurveyorField::Survey => SurveyorEdit::SurveyTarget(values::signed(value)?),
        SurveyorField::Identify => SurveyorEdit::IdentifyTarget(values::signed(value)?),
        SurveyorField::Delay => SurveyorEdit::Delay(values::weeks(value)?),
        SurveyorField::Name => {
            let name = naming::for_surveyor(view.rules, value.parse()?)?;
            return Ok(Ruling::NameSurveyor { surveyor, name });
        }
    };
    Ok(Ruling::SetSurveyor { surveyor, edit })
}

fn hex_ruling(view: View, line: HexLine) -> Result<Ruling, Mistake> {
    let hex = |label: String| find_hex(view, &label);
    let terrain = |typed: &str| or_roll(typed, |it| find_terrain(view.rules, it, None));
    Ok(match line {
        HexLine::Add { label, terrain: it } => Ruling::AddHex {
            label: naming::usable(label)?,
            terrain: terrain(it.as_deref().unwrap_or(values::ROLL))?,
        },
        HexLine::Set {
            hex: it,
            field: HexField::Lease,
            value,
            row: Some(surname),
            secret: false,
        } => Ruling::Lease { hex: hex(it)?, holder: holder(view, &format!("{value} {surname}"))? },
        HexLine::Set { hex: it, field: HexField::Name, value, row: Some(more), secret: false } => {
            Ruling::NameHex { hex: hex(it)?, name: hex_name(&format!("{value} {more}"))? }
        }
        HexLine::Set { field, row: Some(extra), .. }
            if !matches!(field, HexField::At | HexField::Adit) =>
        {
            return Err(Mistake::OneValueOnly(extra));
        }
        HexLine::Set { hex: it, field, value, row, secret } => {
            let edit = match field {
                HexField::Omen if secret => HexEdit::SecretOmen(or_roll(&value, values::choice)?),
                _ if secret => return Err(Mistake::NotSecret),
                HexField::At => HexEdit::At(place(&value, row.as_deref())?),
                HexField::Road => HexEdit::Road(values::yes(&value)?),
                HexField::Adit => HexEdit::Adit(adit(view, &value, row.as_deref())?),
                HexField::Lease => {
                    return Ok(Ruling::Lease { hex: hex(it)?, holder: holder(view, &value)? });
                }
                HexField::Name => {
                    return Ok(Ruling::NameHex { hex: hex(it)?, name: hex_name(&value)? });
                }
                HexField::Label => {
                    let label = naming::usable(value.parse()?)?;
                    return Ok(Ruling::RelabelHex { hex: hex(it)?, label });
                }
                HexField::Terrain => HexEdit::Terrain(terrain(&value)?),
                HexField::Omen => HexEdit::Omen(or_roll(&value, values::choice)?),
                HexField::Pacified => HexEdit::Pacified(values::yes(&value)?),
                HexField::Cooled => HexEdit::Cooled(values::yes(&value)?),
                HexField::Halted => HexEdit::Halted(values::yes(&value)?),
                HexField::Access => HexEdit::Access(values::feet(&value)?),
            };
            Ruling::SetHex { hex: hex(it)?, edit }
        }
        HexLine::Remove { hex: it } => Ruling::RemoveHex { hex: hex(it)? },
        HexLine::Veins { hex: it, count, at } => {
            Ruling::Veins { hex: hex(it)?, depth: at.depth, count: or_roll(&count, values::count)? }
        }
        HexLine::Vein { hex: it, number, field, value, at } => Ruling::SetVein {
            hex: hex(it)?,
            depth: at.depth,
            number,
            edit: vein_edit(view, field, &value)?,
        },
        HexLine::Reveal { hex: it, at } => Ruling::RevealVeins { hex: hex(it)?, depth: at.depth },
    })
}

fn hex_name(typed: &str) -> Result<Option<Name>, Mistake> {
    if typed.eq_ignore_ascii_case(values::NO_NAME) {
        return Ok(None);
    }
    Ok(Some(naming::usable(typed.parse()?)?))
}

/// `Aurun` for an open one, `Aurun 4` for a lost one, or `none`. A town's own name comes first.
fn adit(view: View, town: &str, in_six: Option<&str>) -> Result<Option<Adit>, Mistake> {
    let is_named = view.realm.towns().any(|(_, it)| it.name.is(town));
    if town.eq_ignore_ascii_case(values::NO_NAME) && !is_named {
        return in_six.map_or(Ok(None), |extra| Err(Mistake::OneValueOnly(extra.into())));
    }
    if let Some(word) = in_six.filter(|it| it.starts_with(char::is_alphabetic)) {
        return adit(view, &format!("{town} {word}"), None);
    }
    let lost = in_six.map(values::count).transpose()?;
    Ok(Some(Adit { town: find_town(view.realm, town)?, lost }))
}

/// `3 7`, or in one word as a label would give it.
fn place(column: &str, row: Option<&str>) -> Result<Grid, Mistake> {
    let typed =
        row.map_or_else(|| column.into(), |row| format!("{} {row}", column.trim_end_matches(',')));
    Grid::of_label(&typed).ok_or(Mistake::NotAPlace(typed))
}

/// An owner's own name comes before any word for nobody.
fn holder(view: View, typed: &str) -> Result<Option<OwnerId>, Mistake> {
    let is_nobody = values::NOBODY.iter().any(|word| word.eq_ignore_ascii_case(typed));
    if is_nobody && view.realm.owner_named(typed).is_none() {
        return Ok(None);
    }
    find_owner(view.realm, typed).map(Some)
}

fn town_ruling(view: View, line: TownLine) -> Result<Ruling, Mistake> {
    let ruling = |town: String, edit: TownEdit| {
        Ok(Ruling::SetTown { town: find_town(view.realm, &town)?, edit })
    };
    match line {
        TownLine::Add { name, hex, class } => {
            Ok(Ruling::AddTown { name: naming::usable(name)?, hex: find_hex(view, &hex)?, class })
        }
        TownLine::Set { town, field, value } => match field {
            TownField::Name => ruling(town, TownEdit::Name(naming::usable(value.parse()?)?)),
            TownField::Hex => ruling(town, TownEdit::Hex(find_hex(view, &value)?)),
            TownField::Class => ruling(town, TownEdit::Class(values::class(&value)?)),
        },
        TownLine::Demand { town, goods, modifier } => {
            ruling(town, TownEdit::Demand(find_among("metal", &goods, view.goods())?, modifier))
        }
        TownLine::Remove { town } => ruling(town, TownEdit::Remove),
    }
}

fn tunnel_ruling(view: View, line: TunnelLine) -> Result<Ruling, Mistake> {
    let destinations = &view.rules.tunnels.destinations;
    let destination_of = |typed: &str| find_key("destination", typed, destinations);
    let ruling = |tunnel: String, edit: TunnelEdit| {
        Ok(Ruling::SetTunnel { tunnel: find_tunnel(view, &tunnel)?, edit })
    };
    match line {
        TunnelLine::Stages { tunnel, count } => {
            ruling(tunnel, TunnelEdit::Stages(or_roll(&count, values::number)?))
        }
        TunnelLine::Stage { tunnel, number, element, total } => {
            ruling(tunnel, TunnelEdit::Stage { number, element, total })
        }
        TunnelLine::Destination { tunnel, destination } => {
            ruling(tunnel, TunnelEdit::Destination(or_roll(&destination, destination_of)?))
        }
        TunnelLine::Banish { tunnel } => ruling(tunnel, TunnelEdit::Banish),
        TunnelLine::Explored { tunnel, stage } => ruling(tunnel, TunnelEdit::Explored(stage)),
        TunnelLine::Cleared { tunnel } => ruling(tunnel, TunnelEdit::Cleared),
        TunnelLine::Text { tunnel, stage, text } => Ok(Ruling::StockTunnel {
            tunnel: find_tunnel(view, &tunnel)?,
            stretch: stage,
            text: text.parse()?,
        }),
    }
}

/// What a surveyor can report.
pub fn reports(view: View) -> impl Iterator<Item = Key> {
    view.rules.metals.keys().chain([Key::GEMSTONE])
}

/// What a vein can hold.
pub fn ores(view: View) -> impl Iterator<Item = Key> {
    reports(view).chain(view.rules.gems.classes.keys())
}

fn new_mine(view: View, form: MineForm) -> Result<NewMine, Mistake> {
    let metal = form.metal.map(|it| find_among("metal", &it, ores(view))).transpose()?;
    let worked = form.worked.unwrap_or_default();
    Ok(NewMine {
        name: naming::usable(form.name)?,
        hex: find_hex(view, &form.hex)?,
        given: Given {
            metal,
            quality: form.quality,
            life: form.life,
            heading: form.direction,
            worked,
        },
        depth: form.depth,
        dug: form.dug,
        believed: form.believed.map(|it| find_among("metal", &it, reports(view))).transpose()?,
        teams: form.teams.unwrap_or_default(),
        stock: form.stock.unwrap_or_default(),
    })
}

fn vein_edit(view: View, field: VeinField, value: &str) -> Result<VeinEdit, Mistake> {
    Ok(match field {
        VeinField::Metal => {
            VeinEdit::Metal(or_roll(value, |it| find_among("metal", it, ores(view)))?)
        }
        VeinField::Quality => VeinEdit::Quality(or_roll(value, values::quality)?),
        VeinField::Life => VeinEdit::Life(or_roll(value, values::miner_weeks)?),
        VeinField::Direction => VeinEdit::Heading(or_roll(value, values::heading)?),
    })
}

fn mine_ruling(view: View, mine: MineId, field: MineField, value: &str) -> Result<Ruling, Mistake> {
    let vein = |field: VeinField| vein_edit(view, field, value).map(MineEdit::Vein);
    let edit = match field {
        MineField::Hex => return Ok(Ruling::MoveMine { mine, to: find_hex(view, value)? }),
        MineField::Metal => vein(VeinField::Metal)?,
        MineField::Quality => vein(VeinField::Quality)?,
        MineField::Life => vein(VeinField::Life)?,
        MineField::Direction => vein(VeinField::Direction)?,
        MineField::Depth => MineEdit::Depth(or_roll(value, values::feet)?),
        MineField::Dug => MineEdit::Dug(values::feet(value)?),
        MineField::Believed => MineEdit::Believed(find_among("metal", value, reports(view))?),
        MineField::LeastLife => MineEdit::LeastLife(values::miner_weeks(value)?),
        MineField::Stock => MineEdit::Stock(values::stone(value)?),
        MineField::Halted => MineEdit::Halted(values::yes(value)?),
        MineField::Soundness => MineEdit::Soundness(values::percent(value)?),
        MineField::Fall => MineEdit::Fallen(values::yes(value)?),
    };
    Ok(Ruling::SetMine { mine, edit })
}
