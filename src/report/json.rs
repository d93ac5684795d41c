//! The JSON that scripts rely on. Fields may be added, and never renamed or removed.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::journal::{Page, sentence};
use super::words::spelt;
use super::{advice, books, digest, inbox, map, tunnel};
use crate::advice::{Appraisal, Forecast, Spread, weekly_net};
use crate::dice::Roll;
use crate::rules::{Metal, Rules};
use crate::sim::{
    Deposit, Entry, Hex, Hiring, Item, Mine, Ore, Setting, Stage, Truth, Tunnel, View, word,
};
use crate::units::{Quality, Week};

fn all<T>(items: impl IntoIterator<Item = T>, each: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}

pub fn status(view: View, truth: Option<Truth>) -> Value {
    let (policy, date) = (&view.policy, view.date(view.week));
    let settings = Setting::value_variants().iter().map(|it| (word(*it), view.settings.get(*it)));
    let mut status = json!({
        "title": view.title, "week": view.week,
        "date": {"year": date.year, "month": date.month, "week": date.week},
        "cash_cp": view.cash().0, "net_worth_cp": view.net_worth().0, "weekly_net_cp": weekly_net(view).0,
        "smelter_capacity_stone": view.capacity(), "smelted_stone": view.last_week.smelted,
        "smelters": all(view.works.smelters.iter(), |(size, count)| json!({"size": size, "count": count})),
        "store": all(view.rules.metals.iter(), |it| json!({
            "metal": it.name, "stone": view.works.metal.of(it.name).0 as f64 / 10.0, "price_cp": view.price(it).0,
        })),
        "cutters": view.works.cutters.len(),
        "mines": all(&view.mines, |it| mine(view, truth, it)),
        "hexes": all(&view.hexes, |it| hex(view, truth, it)),
        "tunnels": all(&view.underground.tunnels, |it| tunnel(view, truth, it)),
        "surveyors": all(&view.surveyors, |who| json!({
            "name": who.name, "job": who.task.map(|task| super::words::job(view, task.job)), "weeks_left": who.task.map(|task| task.weeks_left),
        })),
        "digs": all(&view.underground.digs, |dig| json!({
            "job": super::words::site(view, dig.site), "teams": dig.crew.teams, "miner_weeks_left": view.work_left(dig.site),
        })),
        "inbox": all(&view.inbox.items, |it| item(view, it)),
        "warnings": all(crate::advice::warnings(view), |it| advice::warning(view, &it).0.into()),
        "standing": {
            "retry": policy.retry_surveys, "next": policy.next_approach, "stop_loss": policy.stop_loss,
            "reserve_cp": policy.reserve.0, "repairs": policy.repairs.map(word), "hold_metal": policy.hold_metal,
            "steward": all(&policy.steward, |chore| word(*chore).into()),
        },
        "settings": Value::from_iter(settings),
        "scenario": view.scenario.as_ref().map(|it| json!({
            "id": it.id, "deadline": it.deadline, "marked": it.marked,
            "goals_cp": Value::from_iter(it.goals.each().map(|(medal, worth)| (spelt(medal), worth.0))),
            "dues": all(&it.dues, |due| json!({"week": due.week, "amount_cp": due.amount.0, "reason": due.reason})),
            "ending": it.outcome.map(|it| spelt(it.ending)), "medal": it.outcome.and_then(|it| it.medal).map(spelt),
        })),
    });
    if let Some(truth) = truth {
        status["seed"] = truth.seed().into();
    }
    status
}

fn mine(view: View, truth: Option<Truth>, mine: &Mine) -> Value {
    let mut about = json!({
        "name": mine.name, "hex": view[mine.hex].label, "metal": mine.believed(), "quality": mine.ore.and_then(Ore::quality),
        "struck": mine.ore.is_some(), "depth_ft": mine.depth, "approach_ft": mine.approach(), "dug_ft": mine.dug,
        "teams": mine.crew.teams, "crew": mine.crew.kind, "ore_stone": mine.stock, "gems": mine.stones(), "ore_order": word(mine.plan),
        "braces": mine.braces(view.rules), "soundness_percent": mine.shoring.soundness(), "falls": mine.shoring.falls.len(),
        "halted": mine.halt.is_some(), "miner_weeks_worked": mine.worked, "played_out": mine.is_played_out(),
        "last_week_net_cp": mine.last_week.net().0,
        "faces": all(&mine.faces, |face| json!({
            "length_ft": face.length(), "depth_ft": face.depth(), "heading_deg": face.heading(), "open": face.closed.is_none() && !mine.spent,
        })),
    });
    if let Some(truth) = truth {
        about["true_metal"] = json!(truth.ore(mine.id).map(Ore::metal));
        about["true_quality"] = json!(truth.ore(mine.id).and_then(Ore::quality));
        about["life_left"] = json!(truth.lode(mine.id).life);
    }
    about
}

pub fn hex(view: View, truth: Option<Truth>, hex: &Hex) -> Value {
    let layer = |layer: u32| {
        let (survey, rules) = (hex.survey(layer), &view.rules.survey);
        let mut about = json!({"top_ft": rules.top_of(layer), "bottom_ft": rules.bottom_of(layer), "veins": survey.veins, "found": survey.found});
        if let Some(truth) = truth {
            about["unfound"] = all(truth.unfound(hex.id, layer), vein);
        }
        about
    };
    json!({
        "label": hex.label, "terrain": hex.terrain, "omen": word(hex.omen), "pacified": hex.pacified, "deepest_ft": hex.deepest,
        "shaft_ft": hex.sunk, "shaft_braces": hex.braces(view.rules),
        "layers": all(0..=view.deepest_layer(hex.id), layer),
    })
}

fn tunnel(view: View, truth: Option<Truth>, tunnel: &Tunnel) -> Value {
    let mut about = json!({
        "name": tunnel.id.to_string(), "mine": view[tunnel.mine].name, "depth_ft": tunnel.depth, "walled": tunnel.walled,
        "stages": all(&tunnel.stages, |it| stage(view.rules, *it)), "destination": tunnel.destination,
    });
    if let Some(beyond) = truth
        .filter(|truth| !tunnel.walled || truth.has_rolled(tunnel.id))
        .map(|truth| truth.beyond(tunnel.id))
    {
        about["unexplored"] = all(&beyond.stages, |it| stage(view.rules, *it));
        about["true_destination"] = json!(beyond.destination);
    }
    about
}

pub fn stage(rules: &Rules, stage: Stage) -> Value {
    let features = rules.tunnels.features(stage.element, stage.condition);
    json!({
        "element": word(stage.element), "total": stage.total, "condition": spelt(stage.condition), "blocked": stage.condition.is_blocked(),
        "text": tunnel::aloud(rules, stage), "features": all(&features, |it| json!(it.name)), "rules": all(&features, |it| json!(it.rule)),
    })
}

pub fn vein(Deposit { vein, life }: Deposit) -> Value {
    let class = if let Ore::Gems(class) = vein.ore { Some(class) } else { None };
    json!({"metal": vein.ore.metal(), "quality": vein.ore.quality(), "life": life, "gem_class": class, "heading_deg": vein.heading})
}

fn item(view: View, item: &Item) -> Value {
    json!({
        "number": item.number, "week": item.week, "due": item.due, "text": inbox::headline(view, item), "halts": view.is_halting(item),
        "answers": all(view.answers(item), |answer| {
            let quote = view.price_of(&crate::sim::Order::Answer { item: item.number, word: answer.word });
            json!({"word": answer.word, "text": inbox::choice(view, &answer), "cost_cp": quote.ok().map(|it| it.cost.0)})
        }),
    })
}

pub fn rolls(rolls: &[Roll]) -> Value {
    all(rolls, |roll| {
        json!({
            "for": roll.purpose.word(), "dice": roll.dice, "modifier": roll.modifier, "faces": *roll.faces, "total": roll.total(), "typed": roll.typed,
        })
    })
}

pub fn entry(view: View, entry: &Entry) -> Value {
    json!({"week": entry.week, "text": sentence(view, &entry.event), "weight": spelt(entry.event.weight()), "rolls": rolls(&entry.rolls)})
}

pub fn page(view: View, page: Page) -> Value {
    let mut about = entry(view, page.entry);
    if page.secret {
        about["secret"] = true.into();
    }
    about
}

pub fn digest(before: View, view: View) -> Value {
    let (events, others) = digest::highlights(view, digest::since(before, view), 100);
    json!({
        "from_week": before.week, "week": view.week, "cash_cp": view.cash().0, "change_cp": (view.cash() - before.cash()).0,
        "events": all(events, |it| entry(view, it)), "more_events": others, "inbox": all(&view.inbox.items, |it| item(view, it)),
    })
}

fn months(view: View, since: Week) -> Value {
    all(books::months(view, since), |month| {
        json!({
            "first_week": month.weeks.start(), "last_week": month.weeks.end(), "sales_cp": month.sales.0, "costs_cp": month.costs.0,
            "net_income_cp": month.net().0, "other_cp": month.other.0,
        })
    })
}

pub fn handout(view: View, truth: Option<Truth>, since: Week) -> Value {
    let (mut about, (events, _)) = (
        status(view, truth),
        digest::highlights(view, super::handout::entries_since(view, since), usize::MAX),
    );
    about["since_week"] = json!(since);
    about["events"] = all(events, |it| entry(view, it));
    about["months"] = months(view, since);
    about
}

pub fn ledger(view: View) -> Value {
    json!({
        "opening_cp": view.ledger.opening.0, "cash_cp": view.cash().0, "months": months(view, Week::ZERO),
        "lines": all(books::running(view), |(line, cash)| json!({
            "week": line.week, "account": spelt(line.account), "amount_cp": line.amount.0, "cash_cp": cash.0, "note": line.note,
        })),
    })
}

pub fn map(view: View, it: &Mine) -> Value {
    let mut about = mine(view, None, it);
    about["sections"] = all(map::sections(it), |section| {
        json!({
            "face": section.face + 1, "heading_deg": section.leg.heading, "length_ft": section.leg.run, "from_depth_ft": section.from, "to_depth_ft": section.to,
        })
    });
    about
}

pub fn appraisal(rules: &Rules, metal: &Metal, quality: Quality) -> Value {
    let appraisal = Appraisal::of(rules, metal, metal.price, quality);
    let Appraisal { ore, wage, profit } = appraisal;
    json!({
        "metal": metal.name, "quality": quality, "ore_stone": ore, "wages_cp": wage.0,
        "raw_cp": profit.raw.0, "hire_cp": profit.hire.0, "own_cp": profit.own.0,
        "payback": all(rules.smelters.iter(), |smelter| {
            let (work, weeks) = appraisal.payback(smelter, Hiring::Always).unzip();
            json!({"size": smelter.name, "miner_weeks": work, "weeks": weeks})
        }),
    })
}

pub fn forecast(usual: &Forecast, tried: Option<&Forecast>) -> Value {
    let spread = |it: Spread| json!({"p10": it.low.0, "p50": it.middle.0, "p90": it.high.0});
    let one = |it: &Forecast| {
        let mut about = json!({
            "trials": it.trials, "weeks": it.weeks, "cash_cp": spread(it.cash), "net_worth_cp": spread(it.worth), "ruin_odds": it.ruin,
            "fan": all(&it.fan, |(week, cash)| json!({"week": week, "cash_cp": spread(*cash)})),
        });
        if let Some([bronze, silver, gold]) = it.medals {
            about["goal_odds"] = json!({"bronze": bronze, "silver": silver, "gold": gold});
        }
        about
    };
    let mut about = one(tried.unwrap_or(usual));
    if let Some(tried) = tried {
        (about["as_now"], about["better_odds"]) = (one(usual), tried.beats(usual).into());
    }
    about
}
