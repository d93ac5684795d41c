//! A story in words: its text, what each choice would do, and how it came out.

use super::words::{self, list, list_or};
use super::{charters, commissions, plot};
use crate::rules::{CERTAIN, Course, Scene, Story, Twist};
use crate::sim::{HexId, Mine, Position, Tale, TownId, Tunnel, View};
use crate::units::{Key, Money, plural};

/// With its blanks filled in.
pub fn told(view: View, tale: Tale, text: &str) -> String {
    let rival = tale.rival.and_then(|rival| view.realm.owners.get(rival.0));
    text.replace(Story::HEX, &hex(view, view.hex_of(tale.place)))
        .replace(Story::MINE, mine(view, tale))
        .replace(Story::METAL, tale.promise.as_deref().unwrap_or("metal"))
        .replace(Story::TOWN, town(view, view.town_near(tale)))
        .replace(Story::RIVAL, rival.map_or("a rival", |rival| &rival.name))
}

fn hex(view: View, hex: HexId) -> String {
    format!("hex {}", view.realm[hex].called())
}

fn mine(view: View<'_>, tale: Tale) -> &str {
    view.mine_in(tale).map_or("the camp", |mine| &mine.name)
}

fn town(view: View<'_>, town: Option<TownId>) -> &str {
    town.map_or("the town", |town| &view.realm[town].name)
}

/// `Wandering friars, at hex 0412`.
pub fn headline(view: View, tale: Tale) -> String {
    let title = view.story(tale.story).map_or(&*tale.story, |story| &story.title);

    if view.plotted_story(tale.story).is_some() || tale.promise.is_some() {
        return title.into();
    }
    format!("{title}, at {}", words::place(view, tale.place))
}

pub fn opening(view: View, tale: Tale) -> String {
    view.story(tale.story).map(|story| told(view, tale, &story.text)).unwrap_or_default()
}

/// What a player needs to know of the site, to weigh the choices.
pub fn site(view: View, tale: Tale) -> Option<String> {
    if let Some(story) = view.plotted_story(tale.story).filter(|it| !it.mentions(Story::MINE)) {
        return plot::holdings(view, story);
    }
    if let Some(promise) = view.promise_in(tale) {
        return Some(commissions::at_stake(view, promise));
    }
    if view.story(tale.story).is_some_and(|story| story.at == Scene::Waking) {
        return Some(overrun_hex(view, view.hex_of(tale.place)));
    }
    if view.story(tale.story).is_some_and(is_only_about_the_race) {
        return None;
    }
    let mine = view.mine_in(tale).filter(|mine| mine.ore.is_some())?;
    if mine.is_over() {
        return Some(format!("{} is played out.", mine.name));
    }
    let net = mine.last_week.net().rounded().signed();
    let made = format!("{} is {}, and made {net} gp last week.", mine.name, mine.ore?);
    let mut twists = view.story(tale.story).into_iter().flat_map(Story::twists);
    let turns_on_life = twists.any(|twist| matches!(twist, Twist::Close | Twist::Life(_)));
    Some(if turns_on_life { format!("{made} {}", life(view, mine)) } else { made })
}

fn overrun_hex(view: View, hex: HexId) -> String {
    let undug = plural(charters::undug(view).filter(|mine| mine.hex == hex).count(), "vein");
    let net = view.hex_net(hex).rounded();
    format!("The hex clears {net} a week, and has {undug} still to dig.")
}

fn is_only_about_the_race(story: &Story) -> bool {
    let is_at_the_mine = |twist: Twist| {
        matches!(twist, Twist::Idle(_) | Twist::Life(_) | Twist::Grade(_) | Twist::Close)
    };
    story.at == Scene::Race && !story.mentions(Story::MINE) && !story.twists().any(is_at_the_mine)
}

fn life(view: View, mine: &Mine) -> String {
    let weeks = |work: u64| plural(view.weeks_to_dig(mine, work), "week");
    if let Some(life) = mine.known_life() {
        return format!("At this pace it has {} left.", weeks(life.0));
    }
    if mine.least_life > mine.worked {
        return format!(
            "At this pace it is good for {} at least.",
            weeks((mine.least_life - mine.worked).0)
        );
    }
    if view.has_outlasted_most(mine) {
        return "It has outlasted most veins, and may go on a long time.".into();
    }
    let likely = weeks(view.likely_life(mine).0);
    format!("Nobody knows its life: at this pace, half of such veins last {likely} more.")
}

/// `Pay 150 gp. 4 in 6: the hex is pacified; else nothing`.
pub fn terms(view: View, tale: Tale, course: &Course) -> String {
    let each = |twists: &[Twist]| {
        let borne = twists.iter().filter(|twist| view.can_bear(**twist, tale));
        let told = list_or(worded(borne.copied(), |twist| foretold(view, tale, twist)), "nothing");
        told + &new_chance(view, tale, twists).unwrap_or_default()
    };
    let odds = course.odds(tale.guarded);
    let guards = if odds > course.odds { ", with your guards" } else { "" };
    // What happens either way is said once, with the cost.
    let (either_way, won): (Vec<Twist>, Vec<Twist>) = course
        .win
        .twists
        .iter()
        .partition(|twist| odds < CERTAIN && course.lose.twists.contains(twist));
    let lost: Vec<Twist> =
        course.lose.twists.iter().filter(|twist| !either_way.contains(twist)).copied().collect();
    let sure = [&course.cost[..], &either_way].concat();
    let outcome = match odds {
        CERTAIN => format!("{}{guards}", each(&won)),
        _ => format!("{odds} in 6{guards}: {}; else {}", each(&won), each(&lost)),
    };
    if sure.is_empty() {
        return words::capital(outcome);
    }
    if odds == CERTAIN && won.is_empty() {
        return words::capital(each(&sure));
    }
    let then = if odds == CERTAIN { "Then " } else { "" };
    format!("{}. {then}{outcome}", words::capital(each(&sure)))
}

/// ` (then 45% likely)`, if these would make the story's promise easier.
fn new_chance(view: View, tale: Tale, twists: &[Twist]) -> Option<String> {
    let eases = twists.iter().any(|twist| matches!(twist, Twist::Grace(_) | Twist::Supply(_)));
    let promise = view.promise_after(tale, twists).filter(|_| eases)?;
    Some(format!(" (then {})", commissions::outlook(view, &promise)))
}

/// A twist gives one smelter or one layer, so a choice that gives several has as many twists.
fn worded(twists: impl Iterator<Item = Twist>, word: impl Fn(Twist) -> String) -> Vec<String> {
    let twists: Vec<Twist> = twists.collect();
    let go_together =
        |one: &Twist, next: &Twist| one == next && matches!(one, Twist::Smelter(1) | Twist::Deeper);
    let together = |alike: &[Twist]| match alike {
        [only] => word(*only),
        [Twist::Deeper, ..] => {
            format!("{}, and {} more below", word(Twist::Deeper), alike.len() - 1)
        }
        several => word(Twist::Smelter(several.len() as i32)),
    };
    twists.chunk_by(go_together).map(together).collect()
}

/// Before the choice is made, with whatever it would fall on named.
pub fn foretold(view: View, tale: Tale, twist: Twist) -> String {
    let named = match twist {
        Twist::Grade(steps) => {
            view.regraded(tale, steps).map(|(_, to)| format!("the ore becomes Q{to}"))
        }
        Twist::Deeper => {
            Some(format!("the next layer of {} is opened", hex(view, view.hex_of(tale.place))))
        }
        // A plot's story may not have named it.
        Twist::Idle(weeks) if view.plotted_story(tale.story).is_some() => {
            view.mine_in(tale).map(|it| format!("{} stops for {}", it.name, plural(weeks, "week")))
        }
        Twist::Life(work) => view.mine_in(tale).map(|mine| in_weeks(view, mine, work)),
        Twist::Vein => Some(format!(
            "a pocket of precious ore, {} of it",
            plural(tale.pocket().0, "team-week")
        )),
        Twist::Surveyor(..0) => {
            view.surveyors.last().map(|who| format!("lose {}, a surveyor", who.name))
        }

        Twist::Later(sequel, weeks) => omen(view, tale, sequel).map(|what| {
            let late = view.weeks_to_deadline().is_some_and(|left| weeks >= left);
            format!(
                "{what} {}",
                if late { "after the end".into() } else { format!("in {}", plural(weeks, "week")) }
            )
        }),
        Twist::Road(1..) => view.road_to_gain(tale).map(|(to, hexes)| {
            let length =
                if hexes.len() == 1 { "1 hex".into() } else { format!("{} hexes", hexes.len()) };
            format!("{length} of road towards {}", town(view, Some(to)))
        }),
        Twist::Road(_) => {
            view.road_to_lose(tale).map(|at| format!("lose the road in {}", hex(view, at)))
        }
        Twist::Bonus(_) => {
            let promise = view.promise_after(tale, &[twist]);
            promise.map(|it| format!("the bonus becomes {}", it.bonus.rounded()))
        }
        Twist::Underway => Some(match view.underground.ways.len() {
            0 => "the tunnel becomes your first private road to a market".into(),
            ways => format!("one more private road to a market; you have {ways}"),
        }),
        Twist::Lease(1..) => view
            .lease_to_gain()
            .map(|at| format!("the lease of {} ({})", hex(view, at), view.realm[at].terrain)),
        Twist::Lease(_) => {
            view.lease_to_lose().map(|at| format!("lose the lease of {}", hex(view, at)))
        }
        Twist::Adit => view.adit_to_gain().map(|at| plot::adit(view, at)),
        _ if twist.is_upheaval() => {
            plot::measure(view, twist).map(|it| format!("{} ({it})", plainly(view, tale, twist)))
        }
        _ => None,
    };
    named.unwrap_or_else(|| plainly(view, tale, twist))
}

fn omen(view: View, tale: Tale, sequel: Key) -> Option<String> {
    let story = view.story(sequel)?;
    if !story.omen.is_empty() {
        return Some(told(view, tale, &story.omen));
    }
    let is_welcome = Position::of(view, tale).is_welcome(view.rules.stories.as_ref()?, story);
    Some(if is_welcome { "some good will come of it" } else { "there will be a reckoning" }.into())
}

/// So many miner-weeks, at the mine's present pace.
fn in_weeks(view: View, mine: &Mine, work: i32) -> String {
    let weeks = view.weeks_to_dig(mine, work.unsigned_abs().into());
    let how = if work > 0 { "longer" } else { "less" };
    format!("the vein lasts about {} {how}", plural(weeks, "week"))
}

/// In words that stay true however much later they are read.
pub fn plainly(view: View, tale: Tale, twist: Twist) -> String {
    let gain_or_lose =
        |one: i32, gain: &str, lose: &str| String::from(if one > 0 { gain } else { lose });
    match twist {
        Twist::Cash(_) => format!("{} gp", twist.cash(tale.stake).rounded().signed()),
        Twist::PayRival(_) => told(
            view,
            tale,
            &format!("{} gp to {}", twist.cash(tale.stake).rounded().signed(), Story::RIVAL),
        ),
        Twist::Teams(teams @ 1..) => format!("gain {}", plural(teams, "team")),
        Twist::Teams(teams) => format!("lose {}", plural(teams.unsigned_abs(), "team")),
        Twist::Idle(weeks) if view.mine_in(tale).is_none() => {
            format!("no survey there for {}", plural(weeks, "week"))
        }
        Twist::Idle(weeks) => format!("the mine stops for {}", plural(weeks, "week")),
        Twist::Overrun(weeks) => format!("the whole hex stops for {}", plural(weeks, "week")),
        Twist::Adit => "a lost way out is found".into(),
        Twist::Pacify => "fewer encounters there".into(),
        Twist::Life(work) => format!("{work:+} team-weeks of ore"),
        Twist::Grade(steps) => format!("{steps:+} to the ore's quality"),
        Twist::Foresee => "learn how long the vein will last".into(),
        Twist::Assay => "learn what your newest prospects hold".into(),
        Twist::Vein => "a rich vein lies open".into(),
        Twist::Deeper => "the next layer down is opened".into(),
        Twist::Surveyor(one) => gain_or_lose(one, "gain a skilled surveyor", "lose a surveyor"),
        Twist::Skill(points) => {
            let sides = view.rules.survey.die.most().max(1);
            format!("your own surveys succeed {}% more often", i64::from(points) * 100 / sides)
        }
        Twist::Smelter(several @ 2..) => format!("gain {several} small smelters"),
        Twist::Smelter(one) => gain_or_lose(one, "gain a small smelter", "lose a small smelter"),
        Twist::Road(one) => gain_or_lose(one, "a stretch of road", "a road is lost"),
        Twist::Lease(one) => gain_or_lose(one, "gain a lease", "lose a lease"),
        Twist::Demand(points) => {
            let percent = i64::from(points) * i64::from(view.rules.towns.demand_percent);
            let goods = view.mine_in(tale).and_then(Mine::believed).unwrap_or(Key::GEMSTONE);
            let town = town(view, view.town_near(tale));
            format!("{} {percent:+}% in {town}, for good", words::goods(goods))
        }
        Twist::Tithe(percent) => format!("{percent}% of the hex's sales owed for good"),
        Twist::Close => "you lose the mine".into(),
        Twist::Tally(_) => {
            format!("{} to your tally", twist.of_stake(tale.stake).rounded().signed())
        }
        Twist::Rival(_) => {
            let sum = twist.of_stake(tale.stake).rounded().signed();
            told(view, tale, &format!("{sum} to {}'s tally", Story::RIVAL))
        }
        Twist::Prize(_) => format!("the prize grows by {}", twist.of_stake(tale.stake)),
        Twist::Underway => "the tunnel becomes your own road to a market".into(),
        Twist::Shut(town, weeks) => {
            format!("{} is cut off for {}", plot::town_called(view, town), plural(weeks, "week"))
        }
        Twist::Open(town) => format!("every hex reaches {}", plot::town_called(view, town)),
        Twist::Grow(town, classes) => {
            let how = if classes < 0 { "shrinks" } else { "grows" };
            let classes = classes.unsigned_abs();
            let plural = if classes == 1 { "" } else { "es" };
            format!("{} {how} by {classes} class{plural}", plot::town_called(view, town))
        }
        Twist::Grant(_) => plot::bargain(view, twist),
        Twist::Revoke(name) => format!("an end to {}", charters::title(view, name)),
        Twist::Grace(weeks) => format!("{} more", plural(weeks, "week")),
        Twist::Bonus(percent) => format!("{percent:+}% to the bonus"),
        Twist::Supply(100..) => "the promise is kept".into(),
        Twist::Supply(percent) => format!("{percent}% of what is missing is made up"),
        Twist::Release(0) => "you are let off, with all of the deposit".into(),
        Twist::Release(100..) => "the promise is off, and all its deposit is lost".into(),
        Twist::Release(_) => {
            format!(
                "you are let off, and lose {} of the deposit",
                twist.of_stake(tale.stake).rounded()
            )
        }
        Twist::Later(_, weeks) => format!("a sequel in {}", plural(weeks, "week")),
    }
}

/// For the journal.
pub fn ending(view: View, tale: Tale, word: Key, won: bool) -> String {
    let courses = view.story(tale.story).into_iter().flat_map(|story| &story.choices);
    let Some(course) = courses.into_iter().find(|course| course.word == word) else {
        return format!("{}: {word}", headline(view, tale));
    };
    let sequence = course.sequence(won);
    let text = told(view, tale, sequence.text.trim_end_matches('.'));
    let twists = course.cost.iter().chain(&sequence.twists);
    match list(worded(twists.copied(), |twist| plainly(view, tale, twist))) {
        nothing if nothing.is_empty() && !won => format!("{text} (nothing comes of it)"),
        nothing if nothing.is_empty() => text,
        effects => format!("{text} ({effects})"),
    }
}

fn twists_borne(view: View, tale: Tale, word: Key, won: bool) -> Vec<Twist> {
    let courses = view.story(tale.story).into_iter().flat_map(|story| &story.choices);
    let taken = courses.filter(|course| course.word == word);
    let twists = taken.flat_map(|course| course.cost.iter().chain(&course.sequence(won).twists));
    twists.copied().collect()
}

/// What a choice brought to the purse.
pub fn takings(view: View, tale: Tale, word: Key, won: bool) -> Money {
    twists_borne(view, tale, word, won).iter().map(|twist| twist.cash(tale.stake)).sum()
}

/// Of the deposit, if a choice called off a promise.
pub fn cost_of_release(view: View, tale: Tale, word: Key, won: bool) -> Option<Money> {
    let mut twists = twists_borne(view, tale, word, won).into_iter();
    twists.find(|twist| matches!(twist, Twist::Release(_))).map(|it| it.of_stake(tale.stake))
}

/// Where an owner's run through a list of texts begins. It differs from one game to the next.
fn first_place(view: View, texts: usize) -> usize {
    let first = view.underground.tunnels.front();
    first.map_or(0, |first| first.luck.and(first.depth.0).pick(texts))
}

/// The first thing noticed of a tunnel. No two are alike until the list is used up.
pub fn sight<'a>(view: View<'a>, tunnel: &Tunnel) -> Option<&'a str> {
    let sights = Some(&view.stories()?.sights).filter(|sights| !sights.is_empty())?;
    Some(&sights[(first_place(view, sights.len()) + tunnel.id.0) % sights.len()])
}

/// What lies at a tunnel's end, in words that its owner's other tunnels have not had.
pub fn tunnels_end<'a>(view: View<'a>, tunnel: &Tunnel, destination: Key) -> &'a str {
    let usual = view.rules.tunnels.destinations.find(destination).map_or("", |end| &end.text);
    let others = view.stories().and_then(|it| it.ends.iter().find(|(end, _)| *end == destination));
    let texts: Vec<&str> =
        others.iter().flat_map(|(_, texts)| texts).map(|text| &**text).chain([usual]).collect();
    texts[(first_place(view, texts.len()) + tunnel.alike_before % texts.len()) % texts.len()]
}
