//! Going back among several owners: nobody takes back, or learns of, another's step.

use tempfile::TempDir;

use super::random::{Random, seeds};
use super::{Game, gp, judge};
use crate::game::{Session, Stop, advance, language};
use crate::report::json;
use crate::sim::{Actor, Campaign, Domain, OwnerId, Reach};
use crate::store::{Cause, History};
use crate::units::{Money, Name};

const THORA: Actor = Actor::Owner(OwnerId(0));
const WREN: Actor = Actor::Owner(OwnerId(1));
const BARON: Actor = Actor::Owner(OwnerId(2));

const NOT_HERS: &str = "not yours alone";

struct Table {
    session: Session,
    _folder: TempDir,
}

/// Three owners with 5,000 gp each. Thora and Wren each have a mine.
fn company() -> Game {
    let mut game = Game::with_mine("credit=on", "");
    game.give("title Thora; owner add Wren --cash 5000; owner add Baron --cash 5000");
    game.give("as Wren mine add meg --hex 0412 --metal iron --quality 5 --depth 80 --life 90");
    game
}

impl Table {
    fn of(game: Game) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let session = Session::create(&folder.path().join("crow.ron"), game.0, false).unwrap();
        Self { session, _folder: folder }
    }

    /// As a later run finds it.
    fn reopened(self) -> Self {
        self.session.flush().unwrap();
        let path = self.session.path().to_owned();
        let before = Campaign::clone(self.session.campaign());
        drop(self.session);
        let session = Session::open(&path).unwrap();
        assert!(**session.campaign() == before);
        Self { session, ..self }
    }

    /// Does what a command would, and returns what it would say.
    fn run(&mut self, actor: Actor, line: &str) -> Result<String, String> {
        let session = &mut self.session;
        let mut campaign = Campaign::clone(session.campaign());
        let nothing = |()| String::new();
        let said = match line.split_once(' ').unwrap_or((line, "")) {
            ("undo", _) => session.undo(actor).map(|step| step.label(1)),
            ("redo", _) => session.redo(actor).map(|step| step.label(1)),
            ("back", steps) => session.rewind(steps.parse().unwrap(), actor).map(nothing),
            ("checkpoint", name) => session.checkpoint(Name::made(name), actor).map(nothing),
            ("return", name) => session.return_to(name, actor).map(nothing),
            ("advance", _) => {
                let mut dice = campaign.dice();
                advance(&mut campaign, &mut dice, 1, Stop::Never, actor, |_| true);
                session.commit(campaign, Cause::Advance { weeks: 1, dice: None }, actor);
                Ok(String::new())
            }
            _ => language::apply(&mut campaign, [(String::new(), line)].into_iter(), actor)
                .map(|_| session.commit(campaign, Cause::orders([line], None), actor))
                .map(nothing),
        };
        said.map_err(|why| why.to_string())
    }

    fn play(&mut self, actor: Actor, lines: &str) -> &mut Self {
        for line in lines.split("; ") {
            self.run(actor, line).unwrap();
        }
        self
    }

    fn refuses(&mut self, actor: Actor, line: &str, words: &str) {
        let why = self.run(actor, line).unwrap_err();
        assert!(why.contains(words), "{line}: {why}");
    }

    fn domain(&self, actor: Actor) -> &Domain {
        self.session.campaign().view(actor).domain
    }

    fn staff(&self, actor: Actor) -> Vec<&str> {
        self.domain(actor).surveyors[1..].iter().map(|who| &*who.name).collect()
    }

    fn listed(&self, actor: Actor) -> Vec<String> {
        let steps = self.session.history().steps_for(actor);
        steps.iter().map(|step| format!("{} {}", step.back, step.told.label(1))).collect()
    }

    fn json(&self, actor: Actor) -> String {
        serde_json::to_string(&json::History::of(self.session.history(), actor)).unwrap()
    }
}

#[test]
fn an_owners_undo_and_redo_pass_over_anothers_steps_and_leave_them_in_force() {
    let mut table = Table::of(company());
    table.play(THORA, "hire Ann").play(WREN, "hire Bob").play(THORA, "hire Cy");
    table.play(WREN, "hire Di");
    assert_eq!(table.listed(THORA), ["2 (earlier play)", "1 hire Ann", "0 hire Cy"]);
    assert_eq!(table.run(THORA, "undo").unwrap(), "hire Cy");
    assert_eq!(table.run(THORA, "undo").unwrap(), "hire Ann");
    table.refuses(THORA, "undo", NOT_HERS);
    assert!(table.staff(THORA).is_empty());

    table.play(WREN, "hire Ed");
    assert_eq!(table.listed(THORA), ["0 (earlier play)", "-1 hire Ann", "-2 hire Cy"]);
    assert_eq!(table.run(THORA, "redo").unwrap(), "hire Ann");
    table.play(THORA, "hire Flo").refuses(THORA, "redo", "nothing to redo");
    assert_eq!(table.staff(THORA), ["Ann", "Flo"]);
    assert_eq!(table.staff(WREN), ["Bob", "Di", "Ed"]);
}

#[test]
fn a_payment_stops_the_payer_and_the_payee_and_nobody_else() {
    let mut table = Table::of(company());
    for owner in [THORA, WREN, BARON] {
        table.play(owner, "checkpoint start; hire Ann");
    }
    table.play(WREN, "pay Thora 100");
    for owner in [THORA, WREN] {
        assert_eq!(table.listed(owner), ["0 (earlier play)"]);
        for line in ["undo", "back 1", "back 99", "return start"] {
            table.refuses(owner, line, NOT_HERS);
        }
    }
    table.play(BARON, "undo; redo; return start");
    assert!(table.staff(BARON).is_empty());
    assert_eq!(table.domain(THORA).cash() - table.domain(WREN).cash(), gp(200.0));
}

#[test]
fn passing_time_stops_everyone_and_a_new_title_only_its_owner() {
    let mut table = Table::of(company());
    table.play(THORA, "hire Ann").play(WREN, "title Wrenna").refuses(WREN, "undo", NOT_HERS);
    table.play(THORA, "undo");
    assert_eq!(&**table.session.campaign().view(WREN).title(), "Wrenna");

    table.play(WREN, "hire Bob").play(THORA, "advance");
    table.refuses(THORA, "undo", NOT_HERS);
    table.refuses(WREN, "undo", NOT_HERS);
}

#[test]
fn a_ruling_stops_only_the_owner_whom_it_touches() {
    let mut table = Table::of(company());
    table.play(THORA, "hire Ann").play(WREN, "hire Bob");
    let seen = table.json(THORA);
    table.play(judge(), "as Wren cash 50 a gift; set meg life 7; as Wren mine add pit --hex 0412");
    assert_eq!(table.json(THORA), seen);
    table.refuses(WREN, "undo", NOT_HERS);

    let mut expected = company();
    expected.give("as Wren hire Bob; as Wren cash 50 a gift; set meg life 7");
    expected.give("as Wren mine add pit --hex 0412");
    assert!(**table.play(THORA, "undo").session.campaign() == expected.0);
}

#[test]
fn the_judge_sees_whose_each_step_was_and_can_undo_and_redo_them_all() {
    let mut table = Table::of(company());
    let mut states = vec![Campaign::clone(table.session.campaign())];
    let for_wren = judge().seated(WREN.owner());
    for (actor, line) in
        [(THORA, "hire Ann"), (for_wren, "hire Bob"), (THORA, "undo"), (THORA, "redo")]
    {
        states.push(Campaign::clone(table.play(actor, line).session.campaign()));
    }
    let told = [
        "4 began",
        "3 Thora: hire Ann",
        "2 the judge, as Wren: hire Bob",
        "1 Thora: undo 1 step",
        "0 Thora: redo 1 step",
    ];
    assert_eq!(table.listed(judge()), told);
    assert!(table.json(judge()).contains(r#""kind":"orders","judge":true,"owner":"Wren""#));
    for state in states.iter().rev().skip(1) {
        assert!(**table.play(judge(), "undo").session.campaign() == *state);
    }
    // Anybody's next step would drop what the judge has undone, so no owner is shown it.
    assert_eq!(table.listed(THORA), ["0 (earlier play)"]);
    for state in &states[1..] {
        assert!(**table.play(judge(), "redo").session.campaign() == *state);
    }
}

#[test]
fn owners_and_the_judge_may_give_checkpoints_the_same_name() {
    let mut table = Table::of(company());
    table.play(THORA, "checkpoint x; hire Ann").play(WREN, "hire Bob; checkpoint x; hire Cy");
    table.play(THORA, "return x");
    assert!(table.staff(THORA).is_empty());
    assert_eq!(table.staff(WREN), ["Bob", "Cy"]);

    table.play(judge().seated(WREN.owner()), "return x");
    assert_eq!([table.staff(THORA), table.staff(WREN)], [["Ann"], ["Bob"]]);
    let kept = table.play(judge(), "checkpoint x").session.history().checkpoints_for(judge());
    let labels: Vec<String> = kept.map(|it| it.label(judge())).collect();
    assert_eq!(labels, ["x (Thora's)", "x (Wren's)", "x"]);
}

#[test]
fn anothers_many_steps_do_not_crowd_out_an_owners_own() {
    let mut table = Table::of(company());
    table.play(THORA, "hire Ann").session.flush().unwrap();
    let seen = table.json(THORA);
    for reserve in 0..260 {
        table.play(WREN, &format!("standing reserve {reserve}"));
    }
    assert_eq!(table.listed(WREN).len(), 201);
    assert_eq!(table.listed(judge()).len(), 203);
    let mut table = table.reopened();
    assert_eq!(table.json(THORA), seen);
    assert!(table.play(THORA, "undo").staff(THORA).is_empty());
    assert_eq!(table.domain(WREN).policy.reserve, gp(259.0));
}

#[test]
fn steps_that_were_saved_as_one_are_still_told_apart() {
    let mut table = Table::of(company());
    table.play(THORA, "hire Ann").play(WREN, "hire Bob").play(THORA, "hire Cy");
    table.play(WREN, "hire Di").session.flush().unwrap();
    let folder = table.session.path().with_extension("ron.history");
    for step in &table.session.history().steps()[1..4] {
        // It may never have been written.
        std::fs::remove_file(folder.join(format!("{}.ron", step.snapshot))).ok();
    }
    let mut table = table.reopened();
    assert_eq!(table.run(THORA, "undo").unwrap(), "hire Cy, and 1 step before it");
    assert!(table.staff(THORA).is_empty());
    assert_eq!(table.staff(WREN), ["Bob", "Di"]);
}

#[test]
fn a_player_who_is_no_owner_sees_no_step_and_undoes_none() {
    let mut table = Table::of(company());
    table.play(THORA, "checkpoint start").play(BARON, "checkpoint start");
    table.play(judge(), "owner remove Baron").play(THORA, "hire Ann; hire Bob; undo");
    for actor in [Actor::Player, BARON] {
        assert_eq!(table.listed(actor), ["0 (earlier play)"]);
        assert_eq!(table.session.history().checkpoints_for(actor).count(), 0);
        let why = table.run(actor, "hire Cy").unwrap_err();
        let why = if actor == BARON { crate::sim::Refusal::OwnerGone.to_string() } else { why };
        for line in ["undo", "redo", "back 0", "checkpoint x", "return start"] {
            table.refuses(actor, line, &why);
        }
    }
}

#[test]
fn the_last_owner_left_goes_back_as_any_lone_owner_does() {
    let mut table = Table::of(company());
    table.play(THORA, "checkpoint hers").play(judge(), "owner remove Thora; owner remove Baron");
    table.play(Actor::Player, "checkpoint start; hire Ann").play(WREN, "advance");
    assert_eq!(table.listed(WREN), ["2 (earlier play)", "1 hire Ann", "0 advance 1 week"]);
    assert_eq!(table.json(Actor::Player), table.json(WREN));
    table.refuses(Actor::Player, "return hers", "no checkpoint");
    table.play(Actor::Player, "undo").play(WREN, "undo");
    assert!(table.staff(WREN).is_empty());
    table.refuses(WREN, "undo", "a judge's step");
}

#[test]
fn an_undo_among_several_keeps_a_scenarios_marks() {
    let mut game = Game::scenario("debt", 1, "");
    game.give("owner add Wren");
    let mut table = Table::of(game);
    table.play(THORA, "retire").play(WREN, "hire Bob").play(THORA, "undo");
    let scenario = table.domain(THORA).scenario.as_ref().unwrap();
    assert!(scenario.outcome.is_none() && scenario.marked && scenario.judged);
    assert_eq!(table.staff(WREN), ["Bob"]);
}

/// A way of going back, or an order that would reach nobody else.
fn private_line(random: &mut Random, table: &Table, actor: Actor) -> String {
    let ways =
        ["undo", "undo", "redo", "redo", "back 2", "checkpoint a", "return a", "return nowhere"];
    if random.below(2) == 0 {
        return random.pick(&ways).into();
    }
    let before = table.session.campaign();
    let mut after = Campaign::clone(before);
    loop {
        let order = random.try_order(&mut after, actor);
        let reaches_others = ["pay", "tell", "dividend", "title", "answer"];
        if after != **before && !reaches_others.iter().any(|verb| order.starts_with(verb)) {
            assert_eq!(before.reach_of(&after, actor.owner()), Reach::Private, "{order}");
            return order;
        }
        after = Campaign::clone(before);
    }
}

#[test]
fn no_owner_can_tell_whether_another_has_taken_private_steps() {
    let mut undone = 0;
    for (seed, mut random) in seeds(4) {
        let mut game = company();
        game.give("as Thora teams crow 2; as Wren teams meg 2; as Wren metal hold").weeks(6);
        let mut shared = Table::of(game.clone());
        let mut apart = [THORA, WREN].map(|actor| (actor, Table::of(game.clone())));
        for round in 1..=60 {
            let (actor, alone) = &mut apart[random.below(2)];
            let line = private_line(&mut random, alone, *actor);
            let said = shared.run(*actor, &line);
            assert_eq!(said, alone.run(*actor, &line), "{seed}: {line}");
            undone += usize::from(line == "undo" && said.is_ok());
            alone.session.flush().unwrap();
            shared.session.flush().unwrap();
            if round % 20 == 0 {
                shared = shared.reopened();
            }
            let on_disk = History::of(shared.session.path()).unwrap().unwrap();
            for (actor, alone) in &apart {
                assert!(shared.domain(*actor) == alone.domain(*actor), "{seed}: {line}");
                let listed = serde_json::to_string(&json::History::of(&on_disk, *actor)).unwrap();
                assert_eq!(listed, alone.json(*actor), "{seed}: {line}");
            }
        }
        assert!(shared.domain(BARON) == game.of("Baron").domain, "{seed}");
        for actor in [THORA, WREN] {
            let ledger = &shared.domain(actor).ledger;
            let booked: Money = ledger.lines.iter().map(|line| line.amount).sum();
            assert_eq!(ledger.opening + booked, ledger.cash(), "{seed}");
        }
    }
    assert!(undone > 10, "{undone}");
}
