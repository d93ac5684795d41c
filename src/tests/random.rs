//! Seeded random play, for the property tests.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::Game;
use crate::game::language;
use crate::sim::Actor;
use crate::sim::{Campaign, View};

pub struct Random(ChaCha8Rng);

/// `ADIT_FUZZ=50` makes every property test 50 times as long.
pub fn seeds(usual: u64) -> impl Iterator<Item = (u64, Random)> {
    let times = std::env::var("ADIT_FUZZ").map_or(1, |times| times.parse().unwrap());
    (0..usual * times).map(|seed| (seed, Random(ChaCha8Rng::seed_from_u64(seed))))
}

pub const ODD_WORDS: [&str; 20] = [
    "0",
    "-1",
    "1000",
    "3000",
    "99999999999999999999",
    "4294967295",
    "9,999,999,999,999",
    "12,5",
    "0.5",
    "roll",
    "金鉱第三坑",
    "e\u{301}",
    "👩‍👩‍👧",
    "=1+1",
    "<b>&",
    "a|b",
    "--",
    "\u{1b}[2J",
    "\"",
    "",
];

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound.max(1) as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Any order that the grammar has, mostly with values that fit. A lone owner stays alone.
    pub fn order(&mut self, view: View, actor: Actor) -> String {
        thread_local! {
            static ORDERS: (clap::Command, Vec<(String, bool)>) =
                (language::grammar(), language::catalogue().into_iter().map(|it| (it.verbs, it.is_ruling)).collect());
        }
        ORDERS.with(|(grammar, all)| {
            let allowed: Vec<_> = all
                .iter()
                .filter(|(_, ruling)| actor.is_judge() || !ruling)
                .filter(|(verbs, _)| view.realm.has_several_owners() || verbs != "owner add")
                .map(|(verbs, _)| &**verbs)
                .collect();
            let verbs = if self.below(4) == 0 {
                self.pick(&["teams", "survey", "answer", "explore"])
            } else {
                self.pick(&allowed)
            };
            let mut words: Vec<String> = verbs.split(' ').map(String::from).collect();
            for arg in verbs
                .split(' ')
                .fold(grammar, |it, verb| it.find_subcommand(verb).unwrap())
                .get_arguments()
            {
                if !arg.is_required_set() && self.below(3) > 0 {
                    continue;
                }
                let value = match language::choices(view, arg, words.last().unwrap())
                    .filter(|it| !it.is_empty())
                {
                    _ if self.below(12) == 0 => self.pick(&ODD_WORDS).into(),
                    Some(choices) => self.pick(&choices).value,
                    None if arg.get_id() == "names" => {
                        self.pick(&["a b c d e f g h i j k l", "none"]).into()
                    }
                    None => self.pick(&["1", "2", "3", "3", "6", "40", "120", "600"]).into(),
                };
                words.extend(arg.get_long().map(|flag| format!("--{flag}")));
                words.extend(arg.get_action().takes_values().then_some(value));
            }
            language::join(words.iter().map(String::as_str))
        })
    }

    /// Gives an order to a copy, and keeps the copy if it was taken.
    pub fn try_order(&mut self, campaign: &mut Campaign, actor: Actor) -> String {
        let (order, mut copy) = (self.order(campaign.view(actor), actor), campaign.clone());
        if language::apply(&mut copy, [(String::new(), &*order)].into_iter(), actor).is_ok() {
            *campaign = copy;
        }
        order
    }

    /// A campaign with mines open, under a random mix of settings.
    pub fn game(&mut self, seed: u64) -> Game {
        let settings = [
            &["path=printed", "path=wander"][..],
            &["hired-smelting=always", "hired-smelting=contract", "hired-smelting=never"],
            &["encounters=note", "encounters=halt", "encounters=play"],
            &["breakthroughs=1", "breakthroughs=3"],
            &["prices=fixed", "prices=market"],
            &["timber=sound", "timber=rots"],
            &["deliveries=on"],
            &["heat=pay"],
            &["markets=one", "markets=towns"],
            &["labour=free", "labour=scarce"],
            &["leases=off", "leases=auction", "leases=auction rushes=5 lease-rise=100"],
            &["charters=off", "charters=3 sinkers=on"],
            &["credit=off", "credit=on"],
        ];
        let settings = settings.map(|choices| self.pick(choices)).join(" ");
        let mut game = Game::scenario(
            self.pick(&["sandbox", "debt", "deep-delve"]),
            [0, u64::MAX].get(seed as usize).copied().unwrap_or(seed),
            &settings,
        );
        game.give("cash 30000 stake; mine add crow --hex 0101 --metal tin --life 300; mine add gull --hex 0201 --depth 2990; mine add wren --hex 0101 --dug 0");
        if game.view().has_leases() {
            let title = game.view().title().to_string();
            game.give(&format!(r#"hex set 0101 lease "{title}"; hex set 0201 lease "{title}""#));
        }
        game.give("teams crow 5; teams gull 3");
        if game.view().is_labour_scarce() {
            game.give("employ 7");
        }
        if game.view().has_towns() && self.below(4) > 0 {
            game.give("hex add 0701 clear; town add Aurun --hex 0701 --class 4; hex add 0109 clear; town add Bree --hex 0109 --class 5");
        }
        game
    }

    pub fn played(&mut self, seed: u64, weeks: u32, actor: Actor) -> Game {
        let mut game = self.game(seed);
        for _ in 0..weeks {
            (0..4).for_each(|_| drop(self.try_order(&mut game.0, actor)));
            game.weeks(1);
        }
        game
    }
}
