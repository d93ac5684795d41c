//! Charters in words: what each does, how it bears on an owner today, and who holds which.

use std::cmp::Reverse;

use super::words::{self, capital, joined};
use super::{Doc, Tone};
use crate::advice::Reckoning;
use crate::rules::{Privilege, Rules};
use crate::sim::{Mine, SaleLot, View};
use crate::units::{Key, Money, plural};

const MOST_GOODS: usize = 4;
const ROUND_WEEKLY: Money = Money::gp(10);
const ROUND_SUM: Money = Money::gp(100);
const ROUND_GUESS: Money = Money::gp(500);

/// A journal may speak of one that has since been edited out of the rules.
pub fn title(view: View, charter: Key) -> String {
    let bargain = view.bargain(charter).map(|it| &it.title);
    let title = bargain.or(view.rules.charters.list.find(charter).map(|it| &it.title));
    title.map_or(charter.to_string(), ToString::to_string)
}

fn more_or_less(percent: i32) -> String {
    format!("{}% {}", percent.unsigned_abs(), if percent < 0 { "less" } else { "more" })
}

pub fn terms(rules: &Rules, privileges: &[Privilege]) -> String {
    joined(privileges.iter().map(|privilege| term(rules, privilege)), "; ")
}

fn term(rules: &Rules, privilege: &Privilege) -> String {
    match *privilege {
        Privilege::Prices { ref goods, others, .. } if goods.is_empty() => {
            format!("all prices {others:+}%")
        }
        Privilege::Prices { ref goods, percent, others } => {
            let named = words::any_of(&Vec::from_iter(goods.iter().copied().map(words::goods)));
            let rest = if others == 0 { String::new() } else { format!(", all else {others:+}%") };
            format!("{named} {percent:+}%{rest}")
        }
        Privilege::Appetite(percent) => {
            format!("towns take {} before prices sag", more_or_less(percent))
        }
        Privilege::Haulage(percent) => format!("haulage costs {}", more_or_less(percent)),
        Privilege::Signing(percent) => format!("teams cost {} to sign", more_or_less(percent)),
        Privilege::Teams(teams) => format!("{} at once", plural(teams, "team")),
        Privilege::Furnaces(ore) => format!("smelters for {ore} of ore a week"),
        Privilege::Assay => "learn the truth of every report and rumour".into(),
        Privilege::Foresight => "learn the ore and life of each vein on your ground".into(),
        Privilege::Blasting(percent) => {
            format!("approaches and shafts dig {} a week", more_or_less(percent))
        }
        Privilege::Shafts => {
            format!("each leased hex is open below {}, with no shaft", rules.survey.surface_layer)
        }
        Privilege::Preference(percent) => format!("bids count {}", more_or_less(percent)),
        Privilege::Toll(percent) => format!("a toll of {percent}% on all other owners' sales"),
        Privilege::Interest(percent) => format!("the purse earns {percent}% a month"),
        Privilege::Tally(percent) => {
            format!("ore counts {} for the prize", more_or_less(percent))
        }
        Privilege::Bounty(sum) => format!("{sum} for each vein that is struck"),
        Privilege::Valuer(weeks) => {
            let how = if weeks < 0 { "fewer" } else { "more" };
            format!("the valuer counts {} {how}", plural(weeks.unsigned_abs(), "week"))
        }
    }
}

/// `The Mint's warrant, 600 gp: silver and electrum +40%, all else -5%`.
pub fn offer(view: View, lot: SaleLot) -> String {
    let Some(charter) = view.unsold_charter(lot.charter) else { return String::new() };
    let price = match lot.price {
        Money::ZERO => "free".into(),
        paid if paid < Money::ZERO => format!("pays you {}", -paid),
        price => price.to_string(),
    };
    format!("{}, {price}: {}", capital(&charter.title), terms(view.rules, &charter.privileges))
}

pub fn sale(view: View) -> String {
    let weeks = view.charter_weeks();
    let term = match view.weeks_to_deadline() {
        Some(left) if left == weeks => match view.valued_weeks() {
            Some(valued) => {
                format!("for the {} left and the valuer's {valued}", plural(weeks, "week"))
            }
            None => format!("for the {} left", plural(weeks, "week")),
        },
        Some(_) | None => format!("for {}", plural(weeks, "week")),
    };
    let others = if view.realm.has_several_owners() { "; others may take the rest" } else { "" };
    format!("You may buy one, {term}{others}. {}", trade(view))
}

fn open_veins<'a>(view: View<'a>, goods: &[Key]) -> impl Iterator<Item = &'a Mine> {
    let is_named = |mine: &&Mine| mine.believed().is_some_and(|it| goods.contains(&it));
    view.domain.mines.iter().filter(|mine| mine.is_open()).filter(is_named)
}

/// The prospects on this owner's own ground.
pub fn undug<'a>(view: View<'a>) -> impl Iterator<Item = &'a Mine> {
    let is_undug = move |it: &&Mine| it.ore.is_none() && !it.is_over() && view.may_dig(it.hex);
    view.domain.listed_mines().filter(is_undug)
}

/// Last week, from the veins that are still open.
fn sold(view: View, goods: Key) -> Money {
    open_veins(view, &[goods]).map(|mine| mine.last_week.value).sum()
}

pub fn trade(view: View) -> String {
    let mut sales: Vec<(Key, Money)> =
        view.goods().map(|goods| (goods, sold(view, goods))).collect();
    sales.retain(|(_, sum)| *sum > Money::ZERO);
    sales.sort_by_key(|(_, sum)| Reverse(*sum));
    let each = sales.iter().take(MOST_GOODS);
    let each =
        each.map(|(goods, sum)| format!("{} {}", words::goods(*goods), sum.rounded().figure()));
    if sales.is_empty() {
        let open = view.mines.iter().filter(|mine| mine.is_open()).take(MOST_GOODS);
        return format!("Your open veins: {}.", words::list_or(open.map(words::ore), "none"));
    }
    format!("Your veins sell {} a week.", joined(each, ", "))
}

/// What it would do for today's veins, and the facts that bear on how long that will last.
pub fn bearing(view: View, lot: SaleLot) -> String {
    let Some(charter) = view.unsold_charter(lot.charter) else { return String::new() };
    let mut facts = Vec::new();
    if charter.privileges.iter().any(Privilege::moves_income) {
        let gain = view.weekly_gain_by(lot.charter, &charter.privileges);
        let weekly = gain.toward_zero(ROUND_WEEKLY).signed();
        // One for named goods is worth its price only if more of them is found.
        if let Some(weeks) = weeks_of_named_ore(view, &charter.privileges)
            && gain >= ROUND_WEEKLY
        {
            let in_all = view.gain_over(weeks, lot.charter, &charter.privileges);
            let in_all = in_all.toward_zero(ROUND_SUM).signed();
            facts.push(format!("{weekly}/wk today, {in_all} before these veins give out"));
        } else {
            facts.push(format!("{weekly}/wk on today's veins"));
        }
    }
    facts.extend(charter.privileges.iter().filter_map(|privilege| fact(view, privilege)));
    facts.dedup();
    capital(joined(facts, "; "))
}

/// Until the last open vein of the goods that they name should give out. None, if they name none.
fn weeks_of_named_ore(view: View, privileges: &[Privilege]) -> Option<u32> {
    let named = privileges.iter().filter_map(|privilege| match privilege {
        Privilege::Prices { goods, .. } => Some(open_veins(view, goods)),
        _ => None,
    });
    let weeks = named.flatten().map(|mine| view.weeks_at_full_crew(mine, view.likely_life(mine)));
    weeks.max().map(|weeks| u32::try_from(weeks).unwrap_or(u32::MAX))
}

fn fact(view: View, privilege: &Privilege) -> Option<String> {
    let waiting = || format!("your ground has {} to dig", plural(undug(view).count(), "prospect"));
    let to_dig = |goods: &[Key]| {
        undug(view).filter(|mine| mine.believed().is_some_and(|it| goods.contains(&it))).count()
    };
    let holding = |goods: &[Key]| {
        let open = open_veins(view, goods).count();
        let to_dig = to_dig(goods);
        let best = open_veins(view, goods).max_by_key(|mine| mine.last_week.value);
        let life = best.map(|mine| view.weeks_at_full_crew(mine, view.likely_life(mine)));
        let life =
            life.map(|weeks| format!(" (the largest has ~{weeks} wk left)")).unwrap_or_default();
        let is_worked = best.is_none_or(|mine| mine.last_week.value > Money::ZERO);
        let life = if is_worked { life } else { " but unworked".into() };
        format!("{} open{life}, {to_dig} to dig", plural(open, "vein"))
    };
    let rush = || {
        let weeks = view.weeks_to_rush().filter(|_| !view.ground_for_a_rush().is_empty())?;
        Some(format!("a rush is due in {weeks} wk"))
    };
    match *privilege {
        Privilege::Prices { ref goods, .. } => (!goods.is_empty())
            .then(|| format!("{} open, {} to dig", open_veins(view, goods).count(), to_dig(goods))),
        Privilege::Appetite(_) => Some("it grows with what you sell".into()),
        Privilege::Haulage(_) | Privilege::Furnaces(_) => None,
        Privilege::Signing(_) | Privilege::Teams(_) => {
            Some(format!("today the next team costs {}", view.signing_fee(1).rounded()))
        }
        Privilege::Assay => Some(joined([waiting()].into_iter().chain(rush()), "; ")),
        Privilege::Foresight | Privilege::Blasting(_) => Some(waiting()),
        Privilege::Shafts => shafts(view),
        Privilege::Preference(_) => rush(),
        Privilege::Toll(percent) => {
            let others = view.realm.present().filter(|(owner, _)| *owner != view.owner);
            let sales: Money = others.map(|(owner, _)| view.seen_selling(owner)).sum();
            let toll = sales.share(percent.into(), 100).down_to(ROUND_WEEKLY);
            (toll > Money::ZERO)
                .then(|| format!("up to {}/wk, by what they sell in town", toll.signed()))
        }
        Privilege::Interest(percent) => {
            let weekly = view.interest_on_deposit(view.cash(), percent).rounded();
            Some(format!("on today's purse, {weekly} a week"))
        }
        Privilege::Tally(_) => view.realm.contest.as_ref().map(|contest| {
            let metals = words::any_of(&contest.metals);
            format!("{} for most {metals}; {}", contest.prize, holding(&contest.metals))
        }),
        Privilege::Valuer(weeks) => Some(valued_longer(view, weeks)),
        Privilege::Bounty(_) => {
            let struck = view.listed_mines().filter(|mine| mine.ore.is_some()).count();
            Some(format!("you have struck {struck} so far; {}", waiting()))
        }
    }
}

fn valued_longer(view: View, weeks: i32) -> String {
    format!("perhaps {}", view.gain_if_valued_longer(weeks).toward_zero(ROUND_GUESS).signed())
}

fn shafts(view: View) -> Option<String> {
    let shallow = view.leases().filter(|hex| view.deepest_layer(*hex) == 0);
    let costs: Vec<Money> = shallow.filter_map(|hex| Reckoning::of_shaft(view, hex)).collect();
    let cost = costs.iter().copied().sum::<Money>();
    Some(format!("shafts for the {} that lack one would cost {cost}, and months", costs.len()))
        .filter(|_| !costs.is_empty())
}

pub fn bought(view: View, by: &str, charter: Key) -> String {
    let title = title(view, charter);
    let Some(charter) = view.rules.charters.list.find(charter) else {
        return format!("{by} buys {title}");
    };
    if view.seat().is_some() && **view.title() == *by {
        return format!("You buy {title}. {}", charter.text.trim_end_matches('.'));
    }
    format!("{by} buys {title} ({})", terms(view.rules, &charter.privileges))
}

/// This owner's first.
pub fn in_force(view: View) -> Doc {
    let mut doc = Doc::new("Charters");
    let mut grants: Vec<_> = view.realm.grants.iter().collect();
    grants.sort_by_key(|grant| (grant.holder != view.owner, grant.holder));
    for grant in grants {
        let outlasts = view.running_scenario().is_some_and(|it| grant.until >= it.deadline);
        let until = if outlasts { "the end".into() } else { grant.until.to_string() };
        let title = title(view, grant.charter);
        if grant.holder == view.owner {
            let terms = terms(view.rules, &grant.privileges);
            doc.item(Tone::Good, format_args!("{}, to {until}: {terms}", capital(title)));
        } else {
            let holder = &view.realm[grant.holder].name;
            doc.item(Tone::Plain, format_args!("{holder} has {title}, to {until}"));
        }
    }
    if let Some(weeks @ 1..) = view.weeks_to_charter_sale() {
        doc.say_in(Tone::Faint, format_args!("The next sale is in {}.", plural(weeks, "week")));
    }
    doc
}
