//! Playing a history's turns again, with amendments.

use std::collections::{BTreeMap, BTreeSet};

use super::amending::BadAmendment;
use super::{Error, Session, Stop, Stopped, advance, language};
use crate::dice::Roller;
use crate::sim::{Act, Actor, Campaign, Judge, OwnerId, Ruling};
use crate::store::{Amendment, Cause, Giver, HistoryRefusal, Script, Step, Turn, TypedDice};
use crate::units::Name;

pub struct Replay<'a> {
    pub session: &'a Session,
    pub script: &'a Script<'a>,
    pub judge: Judge,
}

/// The states, as they are this time, that later turns go back to.
type Recalled = BTreeMap<u64, Campaign>;

impl Replay<'_> {
    pub fn play(&self, amendments: &[&Amendment]) -> Result<Campaign, Error> {
        let mut campaign = Campaign::clone(&*self.session.recall(self.script.start.snapshot)?);
        let wanted: BTreeSet<u64> = self.script.turns().filter_map(|turn| turn.recalled).collect();
        let mut recalled = Recalled::new();
        for (back, step) in self.script.steps.iter().rev().enumerate().rev() {
            for turn in step.turns() {
                let own = amendments.iter().copied().filter(|it| it.turn == turn.number);
                let week = campaign.realm().week;
                self.take(&mut campaign, turn, &Vec::from_iter(own), &recalled, back).map_err(
                    |why| match why {
                        Error::Amendment(_) | Error::History(_) | Error::Store(_) => why,
                        _ => BadAmendment::NoLongerFits { back, week, why: Box::new(why) }.into(),
                    },
                )?;
                if wanted.contains(&turn.number) {
                    recalled.insert(turn.number, campaign.clone());
                }
            }
            if wanted.contains(&step.snapshot) {
                recalled.insert(step.snapshot, campaign.clone());
            }
        }
        Ok(campaign)
    }

    fn take(
        &self,
        campaign: &mut Campaign,
        turn: &Turn,
        amendments: &[&Amendment],
        recalled: &Recalled,
        back: usize,
    ) -> Result<(), Error> {
        let actor = self.actor(campaign, turn);
        let (ahead, instead): (Vec<&Amendment>, Vec<&Amendment>) =
            amendments.iter().partition(|amendment| amendment.ahead);
        for amendment in ahead {
            self.give_amended(campaign, amendment, actor)?;
        }
        let unrecorded = || BadAmendment::Unrecorded { back, label: turn.cause.label(Step::BRIEF) };
        match (&turn.cause, instead.last()) {
            (Cause::Post { sent, weeks }, _) => {
                self.deliver(campaign, sent, &instead)?;
                pass(campaign, *weeks, &None, actor)
            }
            (_, Some(amendment)) => self.give_amended(campaign, amendment, actor),
            (Cause::Orders { orders, dice }, None) => give(campaign, orders, dice, actor).map(drop),
            (Cause::Advance { weeks, dice }, None) => pass(campaign, *weeks, dice, actor),
            (Cause::Imported { orders, summary }, None) => {
                let rulings = give(&mut campaign.clone(), orders, &None, actor)?;
                Ok(campaign.redraw_map(self.judge, &rulings, summary)?)
            }
            (Cause::Return(_) | Cause::Retraced { .. }, None) => {
                let then = self.state(turn.recalled.ok_or_else(unrecorded)?, recalled)?;
                go_back(campaign, then.ok_or_else(unrecorded)?, turn)
            }
            (Cause::Previewed | Cause::Amended(_), None) => Ok(()),
            (
                Cause::Began
                | Cause::Opened
                | Cause::EditedByHand
                | Cause::Unrecorded
                | Cause::Labelled(_),
                None,
            ) => Err(unrecorded().into()),
        }
    }

    /// A judge who named nobody is recorded as acting for the only player.
    fn actor(&self, campaign: &Campaign, turn: &Turn) -> Actor {
        let seat = turn.seat.as_ref().map(|seat| seat.owner);
        match turn.by {
            Giver::Judge => {
                Actor::Judge(self.judge, seat.filter(|_| seat != campaign.realm().lone_player()))
            }
            Giver::Owner(_) | Giver::Onlooker => Actor::new(None, seat),
        }
    }

    fn give_amended(
        &self,
        campaign: &mut Campaign,
        amendment: &Amendment,
        actor: Actor,
    ) -> Result<(), Error> {
        let judge = Actor::Judge(self.judge, amendment.owner.or(actor.owner()));
        let given = give(campaign, &amendment.orders, &None, judge);
        given.map(drop).map_err(|why| BadAmendment::Misfit(Box::new(why)).into())
    }

    fn deliver(
        &self,
        campaign: &mut Campaign,
        sent: &[(Name, Vec<String>)],
        instead: &[&Amendment],
    ) -> Result<(), Error> {
        let named = |owner: OwnerId| (owner, campaign.realm()[owner].name.clone());
        for (owner, name) in Vec::from_iter(campaign.turn_order().map(named)) {
            if let Some(amendment) = instead.iter().rfind(|it| it.owner == Some(owner)) {
                self.give_amended(campaign, amendment, owner.into())?;
            } else if let Some((_, orders)) = sent.iter().find(|(sender, _)| *sender == name) {
                give(campaign, orders, &None, owner.into())?;
            }
        }
        Ok(())
    }

    /// None, if it came after the start on a line of play that was undone.
    fn state(&self, snapshot: u64, recalled: &Recalled) -> Result<Option<Campaign>, Error> {
        let first = self.script.turns().next().map_or(0, |turn| turn.number);
        if snapshot < first || snapshot == self.script.start.snapshot {
            return Ok(Some(Campaign::clone(&*self.session.recall(snapshot)?)));
        }
        Ok(recalled.get(&snapshot).cloned())
    }
}

fn dice_for(campaign: &Campaign, typed: &Option<TypedDice>, actor: Actor) -> Roller {
    match typed {
        Some(typed) => campaign.real_dice(actor, typed.audience, typed.faces.clone()),
        None => campaign.dice(),
    }
}

/// Returns the rulings among the orders.
fn give(
    campaign: &mut Campaign,
    orders: &[String],
    typed: &Option<TypedDice>,
    actor: Actor,
) -> Result<Vec<Ruling>, Error> {
    let mut rulings = Vec::new();
    for (number, order) in (1..).zip(orders) {
        let mut give_one = || {
            let Some(applied) = language::read_for(campaign, order, actor)? else { return Ok(()) };
            let dice = &mut dice_for(campaign, typed, applied.actor);
            campaign.act(applied.actor, &applied.act, dice)?;
            if let Act::Ruling(ruling) = applied.act {
                rulings.push(ruling);
            }
            Ok(dice.check_faces()?)
        };
        give_one().map_err(|why: Error| Error::InOrder {
            place: format!("{order}: "),
            number,
            order: order.clone(),
            why: Box::new(why),
        })?;
    }
    Ok(rulings)
}

fn pass(
    campaign: &mut Campaign,
    weeks: u32,
    typed: &Option<TypedDice>,
    actor: Actor,
) -> Result<(), Error> {
    let dice = &mut dice_for(campaign, typed, actor);
    if let Stopped::Refused(why) = advance(campaign, dice, weeks, Stop::Never, actor, |_| true) {
        return Err(why.into());
    }
    Ok(dice.check_faces()?)
}

/// One of several owners brings back only their own part.
fn go_back(campaign: &mut Campaign, then: Campaign, turn: &Turn) -> Result<(), Error> {
    *campaign = match turn.by {
        Giver::Owner(owner) if campaign.realm().has_several_players() => {
            campaign.with_part_from(&then, OwnerId(owner)).ok_or(HistoryRefusal::NotYoursAlone)?
        }
        Giver::Owner(_) | Giver::Judge | Giver::Onlooker => then,
    };
    Ok(())
}
