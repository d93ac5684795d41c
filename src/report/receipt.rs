//! What a batch of orders wrote in the journals that its giver may read.

use super::journal::{Page, Pages};
use crate::sim::{Actor, Campaign, OwnerId, Truth, View};
use crate::units::plural;

pub struct Receipt<'a> {
    /// In the giver's own journal, or else in the gazette.
    pub own: Written<'a>,
    /// For the judge: in each other owner's, leaving out what all were told.
    pub others: Vec<Written<'a>>,
}

pub struct Written<'a> {
    pub view: View<'a>,
    pub pages: Vec<Page<'a>>,
}

impl<'a> Receipt<'a> {
    pub fn of(before: &Campaign, now: &'a Campaign, actor: Actor) -> Self {
        let seat = actor.seat(now.realm());
        let of_owner = |owner| Written::for_owner(before, now, actor, owner);
        let own = seat.map_or_else(|| Written::for_all(before, now, actor), of_owner);
        if !actor.is_judge() {
            return Self { own, others: Vec::new() };
        }
        let common = Written::for_all(before, now, actor);
        let others = now.realm().present().map(|(id, _)| id).filter(|id| Some(*id) != seat);
        let others = others.map(|owner| of_owner(owner).without(&common));
        Self { own, others: others.filter(|written| !written.pages.is_empty()).collect() }
    }

    pub fn pages(&self) -> impl Iterator<Item = &Page<'a>> {
        self.others.iter().chain([&self.own]).flat_map(|written| &written.pages)
    }

    /// One owner's affairs are a secret from the next.
    pub fn is_secret(&self) -> bool {
        !self.others.is_empty() || self.pages().any(|page| page.secret)
    }

    pub fn text(&self, orders: usize) -> String {
        let mut text: String = self.own.lines().map(|line| line + "\n").collect();
        for other in &self.others {
            text += &format!("== {}, with {} ==\n", other.view.title(), other.view.cash());
            text.extend(other.lines().map(|line| line + "\n"));
        }
        text + &self.total(orders) + "\n"
    }

    pub fn total(&self, orders: usize) -> String {
        let given = plural(orders, "order");
        match self.own.view.seat() {
            Some(_) => format!("{given} given. Cash: {}.", self.own.view.cash()),
            None => format!("{given} given."),
        }
    }
}

impl<'a> Written<'a> {
    fn for_owner(before: &Campaign, now: &'a Campaign, actor: Actor, owner: OwnerId) -> Self {
        let actor = actor.seated(Some(owner));
        let old = Pages::of(before.view(actor), before.truth_for(actor));
        let old = if before.realm().has(owner) { old.len() } else { 0 };
        let view = now.view(actor);
        Self { view, pages: Pages::of(view, now.truth_for(actor)).after(old).collect() }
    }

    /// No player can write in the gazette.
    fn for_all(before: &Campaign, now: &'a Campaign, actor: Actor) -> Self {
        let Some(truth) = now.truth_for(actor).map(Truth::common) else {
            return Self { view: now.view(actor), pages: Vec::new() };
        };
        let then = before.truth_for(actor).map(Truth::common);
        let old = then.map_or(0, |then| Pages::of(then.view(), Some(then)).len());
        let view = truth.view();
        Self { view, pages: Pages::of(view, Some(truth)).after(old).collect() }
    }

    /// What all were told is in each journal, in the same order.
    fn without(mut self, common: &Self) -> Self {
        // A new owner's begins with their own arrival.
        let is_first =
            |told: &Page| self.pages.first().is_some_and(|page| page.entry == told.entry);
        let missed = common.pages.iter().position(is_first).unwrap_or(0);
        let mut common = common.pages[missed..].iter().peekable();
        self.pages.retain(|page| common.next_if(|told| told.entry == page.entry).is_none());
        self
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.pages.iter().map(|page| page.line(self.view))
    }
}
