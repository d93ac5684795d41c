//! Several orders, given together.

use super::read_for;
use crate::dice::{Audience, Roller};
use crate::game::Error;
use crate::sim::{Act, Actor, Campaign, Refusal};
use crate::units::limits;

/// An order or a ruling, and whom it was for.
#[derive(Clone, Debug, PartialEq)]
pub struct Applied {
    pub actor: Actor,
    pub act: Act,
}

/// A gamble is won on a low face of a d6.
const WORST_FACE: u16 = 6;
const BEST_FACE: u16 = 1;

/// Applies orders in turn, each with the words that should lead an error in it. After an error the
/// campaign is part changed, so give this a copy. Returns what was done.
pub fn apply<'a>(
    campaign: &mut Campaign,
    lines: impl Iterator<Item = (String, &'a str)>,
    actor: Actor,
) -> Result<Vec<Applied>, Error> {
    apply_with(campaign, lines, actor, None)
}

/// The same, for orders that are kept only if all succeed. A refusal that followed from a gamble
/// would tell a player how it had gone, at no cost, so the rest must hold however it goes.
pub fn apply_sealed(
    campaign: &mut Campaign,
    lines: &[(String, &str)],
    actor: Actor,
) -> Result<Vec<Applied>, Error> {
    let leading = lines.split_last().map_or(&[][..], |(_, leading)| leading);
    if !actor.is_judge() && leading.iter().any(|(_, line)| may_gamble(line)) {
        for face in [WORST_FACE, BEST_FACE] {
            apply_with(&mut campaign.clone(), lines.iter().cloned(), actor, Some(face))?;
        }
    }
    apply(campaign, lines.iter().cloned(), actor)
}

fn may_gamble(line: &str) -> bool {
    let line = line.to_lowercase();
    line.contains("answer") || line.contains("champions")
}

/// With a `face`, every gamble shows it.
fn apply_with<'a>(
    campaign: &mut Campaign,
    lines: impl Iterator<Item = (String, &'a str)>,
    actor: Actor,
    face: Option<u16>,
) -> Result<Vec<Applied>, Error> {
    let mut done = Vec::new();
    let mut has_gambled = false;
    for (number, (place, line)) in (1..).zip(lines) {
        let mut dice = match face {
            Some(face) => campaign.dice().typed(Audience::Players, [Some(face)]),
            None => campaign.dice(),
        };
        match apply_one(campaign, line, actor, &mut dice) {
            Ok(applied) => done.extend(applied),
            Err(mut why) => {
                if has_gambled {
                    why = Error::IfGambleGoes { well: face == Some(BEST_FACE), why: Box::new(why) };
                }
                return Err(Error::InOrder {
                    place,
                    number,
                    order: line.into(),
                    why: Box::new(why),
                });
            }
        }
        has_gambled |= dice.has_typed();
    }
    Ok(done)
}

fn apply_one(
    campaign: &mut Campaign,
    line: &str,
    actor: Actor,
    dice: &mut Roller,
) -> Result<Option<Applied>, Error> {
    let Some(applied) = read_for(campaign, line, actor)? else { return Ok(None) };
    campaign.act(applied.actor, &applied.act, dice)?;
    Ok(Some(applied))
}

/// The lines of an order file, however they end, each with its number.
pub fn file_lines(text: &str) -> Result<Vec<(String, &str)>, Error> {
    let lines = || text.lines().flat_map(|line| line.split('\r')).enumerate();
    Refusal::past("lines of orders", lines().count(), limits::ORDERS)?;
    Ok(lines().map(|(place, line)| (format!("line {}: ", place + 1), line)).collect())
}
