//! Tests of the engine, given as orders and read as state. `tests/` drives the real binary.
//!
//! Expected values come from the two rule texts, from `docs/rules.md`, or from arithmetic.

mod adits;
mod advice;
mod catalogue;
mod charters;
mod commissions;
mod company;
mod control;
mod digging;
mod estimates;
mod figures;
pub mod files;
mod forecasts;
mod hexes;
mod house_rules;
mod judge;
mod labels;
mod labour;
mod land;
mod leases;
mod mending;
mod owners;
mod plots;
mod promises;
mod properties;
mod races;
pub mod random;
mod realm;
mod rivals;
mod rushes;
mod scenarios;
mod sinkers;
mod smelting;
mod steward;
mod stories;
mod surveys;
mod table;
mod tables;
mod towns;
mod trading;
mod tunnels;
mod turns;
mod typing;
mod undoing;
mod valuer;

use std::ops::Deref;
use std::sync::Arc;

use crate::dice::{Audience, Roller};
use crate::game::language;
use crate::game::{NewCampaign, Stop, advance};
use crate::rules::Rules;
use crate::sim::Actor;
use crate::sim::{Campaign, Domain, Event, Judge, Mine, OwnerId, Setting, Truth, View};
use crate::store::ScenarioFile;
use crate::units::Money;

#[derive(Clone)]
pub struct Game(pub Campaign);

pub fn judge() -> Actor {
    Actor::Judge(Judge::admit(), None)
}

pub fn unstoried() -> Arc<Rules> {
    Arc::new(Rules { stories: None, ..Rules::clone(&Rules::built_in()) })
}

pub fn gp(gold: f64) -> Money {
    Money((gold * 100.0).round() as i64)
}

/// Every die shows these faces in turn, and then is rolled.
pub fn scripted(faces: &[u16]) -> Roller {
    Roller::new(1).typed(Audience::Secret, faces.iter().copied().map(Some))
}

impl Game {
    pub fn scenario(id: &str, seed: u64, settings: &str) -> Self {
        Self::by_rules(Rules::built_in(), id, seed, settings)
    }

    pub fn by_rules(rules: Arc<Rules>, id: &str, seed: u64, settings: &str) -> Self {
        let settings =
            settings.split_whitespace().map(|pair| Setting::pair(pair).unwrap()).collect();
        Self(
            NewCampaign { scenario: ScenarioFile::find(id).unwrap(), seed, settings, rules }
                .create()
                .unwrap(),
        )
    }

    /// One hex of hills and 5,000 gp, with no stories, and no turns, encounters or tunnels but for
    /// `settings`.
    pub fn quiet(settings: &str) -> Self {
        Self::quiet_by(unstoried(), settings)
    }

    pub fn quiet_by(rules: Arc<Rules>, settings: &str) -> Self {
        let mut game = Self::by_rules(
            rules,
            "blank",
            1,
            &format!("path=off encounters=off breakthroughs=off {settings}"),
        );
        game.give("hex add 0412 hills");
        game
    }

    /// The same, with a mine named crow that runs north and south.
    pub fn with_mine(settings: &str, mine: &str) -> Self {
        let mut game = Self::quiet(settings);
        let usual = ["--metal iron", "--quality 5", "--depth 80", "--life 5000", "--direction N"];
        let unsaid = usual.iter().filter(|it| {
            !(mine.contains(it.split(' ').next().unwrap())
                || mine.contains("gem") && it.contains("quality"))
        });
        game.give(&format!(
            "mine add crow --hex 0412 {mine} {}",
            unsaid.copied().collect::<Vec<_>>().join(" ")
        ));
        game
    }

    /// Orders, parted by semicolons.
    pub fn give(&mut self, orders: &str) -> &mut Self {
        language::apply(&mut self.0, orders.split(';').map(|it| (format!("{it}: "), it)), judge())
            .unwrap();
        self
    }

    pub fn give_with(&mut self, order: &str, faces: &[u16]) -> &mut Self {
        let act = language::read(self.view(), order, judge()).unwrap().unwrap();
        let mut dice = scripted(faces);
        self.0.act(judge(), &act, &mut dice).unwrap();
        assert_eq!((dice.left_over(), dice.check_faces()), (vec![], Ok(())));
        self
    }

    pub fn refusal(&self, order: &str) -> String {
        language::apply(&mut self.0.clone(), [(String::new(), order)].into_iter(), judge())
            .unwrap_err()
            .to_string()
    }

    pub fn weeks(&mut self, weeks: u32) -> &mut Self {
        let mut dice = self.0.dice();
        advance(&mut self.0, &mut dice, weeks, Stop::Never, judge(), |_| true);
        self
    }

    /// Every face must be used.
    pub fn weeks_with(&mut self, weeks: u32, faces: &[u16]) -> &mut Self {
        let mut dice = scripted(faces);
        advance(&mut self.0, &mut dice, weeks, Stop::Never, judge(), |_| true);
        assert_eq!((dice.left_over(), dice.check_faces()), (vec![], Ok(())));
        self
    }

    pub fn view(&self) -> View<'_> {
        self.0.view(OwnerId::FIRST)
    }

    pub fn of(&self, owner: &str) -> View<'_> {
        self.0.view(self.0.realm().owner_named(owner).unwrap())
    }

    pub fn truth(&self) -> Truth<'_> {
        self.0.truth(Judge::admit(), Some(OwnerId::FIRST))
    }

    pub fn crow(&self) -> &Mine {
        &self.mines[0]
    }

    pub fn gain(&self) -> Money {
        self.cash() - self.ledger.opening
    }

    pub fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.journal.entries.iter().filter(|entry| wanted(&entry.event)).count()
    }

    pub fn story(&self) -> String {
        self.story_of(self.view().title())
    }

    pub fn story_of(&self, owner: &str) -> String {
        let view = self.of(owner);
        let pages = crate::report::journal::Pages::of(view, None);
        pages.iter().map(|page| page.line(view) + "\n").collect()
    }
}

impl Deref for Game {
    type Target = Domain;
    fn deref(&self) -> &Domain {
        self.view().domain
    }
}
