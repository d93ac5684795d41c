//! What waits for a decision, and the answers that it allows.

use schemars::JsonSchema;
use serde::Serialize;

use super::charter::Privilege;
use super::facts::{Delivery, Fall, Meeting, Outcome};
use super::failure::Reason;
use super::site::Site;
use super::twist::Twist;
use super::values::{Copper, odds_in_six, percent_odds};
use crate::report::words::nth;
use crate::report::{inbox, stories};
use crate::rules::Consequence;
use crate::sim::{self, Order, Quote, View};
use crate::units::{Feet, Key, Money, Week};

/// Something in the inbox. The order `answer NUMBER WORD` settles it.
#[derive(Serialize, JsonSchema)]
pub struct Item {
    /// What orders call it.
    number: u32,
    /// When it came.
    week: Week,
    /// The week in which its last answer is taken, if nobody has chosen; null if it can wait.
    due: Option<Week>,
    /// Its headline.
    text: String,
    /// Work somewhere is waiting on it.
    halts: bool,
    #[serde(flatten)]
    matter: Matter,
    /// Where it is; null for a buyer's offer, charters and commissions.
    site: Option<Site>,
    /// The last is always free.
    answers: Vec<Answer>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Matter {
    /// Creatures were met.
    Encounter(Meeting),
    /// A tunnel lies open, or is blocked.
    Breakthrough {
        /// The nearest stage that cannot be passed, from 1; null if there is none.
        blocked_stage: Option<usize>,
    },
    /// A horror holds a tunnel.
    Horror {
        /// Its stage, from 1; null if another blocks the way to it.
        stage_number: Option<usize>,
    },
    /// Heat stops work in a hex.
    Heat {
        /// Nobody works below this.
        limit_ft: Feet,
    },
    /// A mine's timber is wearing out.
    Rot {
        /// What is left of it.
        soundness_percent: u32,
        /// The chance, 0 to 1, of a fall each week.
        fall_odds: f64,
    },
    /// Falls block a mine.
    Fall {
        /// Each that is still to be dug out.
        falls: Vec<Fall>,
    },
    /// A buyer offers a contract.
    Offer(Delivery),
    /// The county sells its charters. Each that is unsold is an answer.
    Charters,
    /// Patrons want metal by a date. Each is an answer, and one may be taken.
    Commissions,
    /// A written situation, with choices of its own.
    Story {
        /// Its name in the rules.
        story: Key,
        /// To read aloud.
        story_text: String,
        /// What its sums are percentages of.
        stake_cp: Copper,
    },
}

#[derive(Serialize, JsonSchema)]
struct Answer {
    /// What orders call it.
    word: Key,
    /// What it does, in words.
    text: String,
    /// What is paid at once, whether or not it can be given now.
    cost_cp: Copper,
    /// It can be given now.
    allowed: bool,
    /// Why not; null if it is allowed.
    refusal: Option<Reason>,
    /// Wages for each week that it runs; 0 if the work cannot begin now.
    weekly_cp: Copper,
    /// Until it is done; null if that is at once, or is not known.
    weeks: Option<u64>,
    /// The chance, 0 to 1, that it goes well. It is 1 where no die is thrown, but for a commission.
    odds: f64,
    #[serde(flatten)]
    effect: Effect,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Effect {
    /// It gives an order about the item's site.
    Order,
    /// It takes a chance with an encounter.
    Gamble {
        /// If it goes well.
        win: Outcome,
        /// If it does not.
        lose: Outcome,
    },
    /// It is one of a story's choices.
    Course {
        /// Paid first, however it goes.
        cost: Vec<Twist>,
        /// If it goes well.
        gains: Vec<Twist>,
        /// If it does not.
        losses: Vec<Twist>,
    },
    /// It takes a buyer's contract.
    Accept,
    /// It takes a commission. Veins of that metal on `auto` then get teams first.
    Undertake(Delivery),
    /// It buys the charter that is named by its word.
    Buy {
        /// What that does.
        privileges: Vec<Privilege>,
    },
    /// It closes the item, and does no more.
    Close,
}

impl Item {
    pub fn all(view: View) -> Vec<Self> {
        view.inbox.items.iter().map(|item| Self::of(view, item)).collect()
    }

    fn of(view: View, item: &sim::Item) -> Self {
        let answers = view.answers(item);
        Self {
            number: item.number,
            week: item.week,
            due: item.due,
            text: inbox::headline(view, item),
            halts: view.is_halting(item),
            matter: Matter::of(view, &item.matter),
            site: item.matter.place().map(|place| Site::of(view, place)),
            answers: answers.iter().map(|answer| Answer::of(view, item, answer)).collect(),
        }
    }
}

impl Matter {
    fn of(view: View, matter: &sim::Matter) -> Self {
        match *matter {
            sim::Matter::Encounter(ref meeting) => Self::Encounter(Meeting::of(meeting)),
            sim::Matter::Breakthrough(tunnel) => {
                Self::Breakthrough { blocked_stage: view[tunnel].blocked_at().map(nth) }
            }
            sim::Matter::Horror(tunnel) => {
                Self::Horror { stage_number: view[tunnel].horror_at().map(nth) }
            }
            sim::Matter::Heat(_) => Self::Heat { limit_ft: view.rules.heat.limit },
            sim::Matter::Rot(mine) => Self::Rot {
                soundness_percent: view[mine].shoring.soundness(),
                fall_odds: percent_odds(view.fall_percent(&view[mine])),
            },
            sim::Matter::Fall(mine) => {
                Self::Fall { falls: view[mine].shoring.falls.iter().map(Fall::of).collect() }
            }
            sim::Matter::Story(tale) => Self::Story {
                story: tale.story,
                story_text: stories::opening(view, tale),
                stake_cp: tale.stake.0,
            },
            sim::Matter::Charters(_) => Self::Charters,
            sim::Matter::Commissions(_) => Self::Commissions,
            sim::Matter::Offer(ref offer) => Self::Offer(Delivery::of(offer)),
        }
    }
}

impl Answer {
    fn of(view: View, item: &sim::Item, answer: &sim::Answer) -> Self {
        let order = Order::Answer { item: item.number, word: answer.word };
        let refusal = view.check(&order).err();
        let unpriced = || Quote { cost: list_price(view, &answer.effect), ..Quote::FREE };
        let quote = view.price_of(&order).unwrap_or_else(|_| unpriced());
        Self {
            word: answer.word,
            text: inbox::choice(view, answer),
            cost_cp: quote.cost.0,
            allowed: refusal.is_none(),
            refusal: refusal.as_ref().map(Reason::of),
            weekly_cp: quote.weekly.0,
            weeks: quote.weeks,
            odds: odds(view, &answer.effect),
            effect: Effect::of(view, &answer.effect),
        }
    }
}

/// For an answer that is refused before it is priced. The others that can be cost only wages.
fn list_price(view: View, effect: &sim::Effect) -> Money {
    match effect {
        sim::Effect::Course(course, tale) => tale.price_of(course),
        sim::Effect::Order(Order::Wall { .. }) => view.rules.tunnels.wall,
        sim::Effect::Order(Order::Champions { .. }) => view.rules.play.champions,
        sim::Effect::Order(Order::Cool { .. }) => view.rules.heat.cooling,
        _ => Money::ZERO,
    }
}

fn odds(view: View, effect: &sim::Effect) -> f64 {
    match effect {
        sim::Effect::Gamble(choice, _) => odds_in_six(choice.odds),
        sim::Effect::Course(course, tale) => odds_in_six(course.odds(tale.guarded)),
        sim::Effect::Order(Order::Champions { .. }) => odds_in_six(view.rules.play.champions_win),
        sim::Effect::Order(_)
        | sim::Effect::Accept(_)
        | sim::Effect::Buy(_)
        | sim::Effect::Close => 1.0,
        sim::Effect::Undertake(offer) => view.chance_of_meeting(offer) as f64 / 100.0,
    }
}

impl Effect {
    fn of(view: View, effect: &sim::Effect) -> Self {
        match effect {
            sim::Effect::Order(_) => Self::Order,
            sim::Effect::Gamble(choice, stake) => {
                let outcome = |result: Consequence| Outcome::of(result, result.cash_of(*stake));
                Self::Gamble { win: outcome(choice.win), lose: outcome(choice.lose) }
            }
            sim::Effect::Course(course, tale) => Self::Course {
                cost: Twist::all(view, *tale, &course.cost),
                gains: Twist::all(view, *tale, &course.win.twists),
                losses: Twist::all(view, *tale, &course.lose.twists),
            },
            sim::Effect::Accept(_) => Self::Accept,
            sim::Effect::Undertake(offer) => Self::Undertake(Delivery::of(offer)),
            sim::Effect::Buy(lot) => {
                let charter = &view.rules.charters.list[lot.charter];
                Self::Buy { privileges: Privilege::all(view, &charter.privileges) }
            }
            sim::Effect::Close => Self::Close,
        }
    }
}
