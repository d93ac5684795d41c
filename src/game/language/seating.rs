//! Whose order a line is, where there are several owners.

use super::names::find_place;
use super::{Applied, Mistake, find_mine, find_owner, pasted, read, words};
use crate::game::Error;
use crate::sim::{Act, Actor, Campaign, OwnerId, Place, Refusal, View};
use crate::units::Name;

/// The judge may start a line with `as Wren`.
pub(super) const AS: &str = "as";

/// Blank lines and comments give nothing.
pub fn read_for(campaign: &Campaign, line: &str, actor: Actor) -> Result<Option<Applied>, Error> {
    words::check_length(line)?;
    let (actor, line) = as_named(campaign, line, actor)?;
    let as_it_stands = read(campaign.view(actor), line, actor);
    let is_seated = actor.seat(campaign.realm()).is_some();
    match as_it_stands {
        Ok(act) => Ok(act.map(|act| Applied { actor, act })),
        Err(why @ Mistake::JudgesOrder(_)) => Err(why.into()),
        Err(why) if is_seated => Err(why.into()),
        Err(why) if actor.is_judge() => for_whoever_has_it(campaign, line, actor, why).map(Some),
        Err(_) => Err(Refusal::which_owner(campaign.realm()).into()),
    }
}

/// A judge need not say whose a mine or a tunnel is, if only one owner has it. Gives them seated as
/// that owner.
pub fn find_anyones(
    campaign: &Campaign,
    actor: Actor,
    typed: &str,
) -> Result<(Actor, Place), Error> {
    let find = |view: View| {
        // A mine has first claim, by any start of its name.
        let as_mine = find_mine(view, typed).map(Place::Mine);
        as_mine.or_else(|mistake| find_place(view, typed).map_err(|_| mistake))
    };
    let as_it_stands = find(campaign.view(actor));
    if as_it_stands.is_ok() || actor.seat(campaign.realm()).is_some() {
        return Ok((actor, as_it_stands?));
    }
    let owners = campaign.realm().present().filter(|_| actor.is_judge());
    let found = owners.filter_map(|(owner, _)| {
        let view = campaign.view(owner);
        let is_anothers =
            |place: &Place| matches!(*place, Place::Mine(mine) if view[mine].taken_by.is_some());
        Some((actor.seated(Some(owner)), find(view).ok().filter(|place| !is_anothers(place))?))
    });
    match Vec::from_iter(found)[..] {
        [only] => Ok(only),
        _ => Err(Refusal::which_owner(campaign.realm()).into()),
    }
}

/// Takes `as OWNER` off the front of a line.
fn as_named<'a>(
    campaign: &Campaign,
    line: &'a str,
    actor: Actor,
) -> Result<(Actor, &'a str), Mistake> {
    let order = pasted::order_in(line).unwrap_or_default();
    let tokens = words::tokens(order);
    if !tokens.first().is_some_and(|first| first.word.text.eq_ignore_ascii_case(AS)) {
        return Ok((actor, line));
    } else if !actor.is_judge() {
        return Err(Mistake::JudgesOrder(AS.into()));
    }
    // The name runs up to the first verb, so it needs no quotes.
    let is_verb = |place: &usize| tokens[*place].word.bare().is_some_and(super::is_verb);
    let verb = (2..tokens.len()).find(is_verb).ok_or(Mistake::AsWhom)?;
    let name: Vec<&str> = tokens[1..verb].iter().map(|token| &*token.word.text).collect();
    let owner = find_owner(campaign.realm(), name.join(" ").trim_end_matches([':', ',']))?;
    Ok((actor.seated(Some(owner)), &order[tokens[verb].span.start..]))
}

/// A ruling on a mine needs no owner's name, if only one owner has such a mine.
fn for_whoever_has_it(
    campaign: &Campaign,
    line: &str,
    judge: Actor,
    mut mistake: Mistake,
) -> Result<Applied, Error> {
    let mut readings: Vec<(Fit, OwnerId, Act)> = Vec::new();
    for (owner, _) in campaign.realm().present() {
        let view = campaign.view(owner);
        match read(view, line, judge) {
            Ok(Some(act)) => readings.push((Fit::of(view, &act, line), owner, act)),
            Err(Mistake::NoneYet { .. }) | Ok(None) => {}
            Err(nearer) => mistake = nearer,
        }
    }
    let Some(best) = readings.iter().map(|(fit, ..)| *fit).max() else {
        return Err(mistake.into());
    };
    readings.retain(|(fit, ..)| *fit == best);
    match readings.pop() {
        Some((_, owner, act)) if readings.is_empty() && best.is_a_ruling => {
            Ok(Applied { actor: judge.seated(Some(owner)), act })
        }
        _ => Err(Refusal::which_owner(campaign.realm()).into()),
    }
}

/// How well a line fits one owner. What comes first counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_a_ruling: bool,
    /// The whole of the mine's name was typed, and not only its start.
    named_in_full: bool,
    /// Its vein is not another's.
    is_theirs: bool,
}

impl Fit {
    fn of(view: View, act: &Act, line: &str) -> Self {
        let Act::Ruling(ruling) = act else { return Self::default() };
        let Some(Place::Mine(mine)) = ruling.place() else {
            return Self { is_a_ruling: true, ..Self::default() };
        };
        Self {
            is_a_ruling: true,
            named_in_full: Name::fold(line).contains(&Name::fold(&view[mine].name)),
            is_theirs: view[mine].taken_by.is_none(),
        }
    }
}
