//! The likely worth of a vein that has been reported but not reached.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::odds::{Evidence, Grounds, Odds};
use crate::sim::{Berth, HexId, Hiring, Margins, Mine, Ore, Plan, Seam, View};
use crate::units::{Feet, Key, MinerWeeks, Money, Percent, Quality, Stone};

/// The places of qualities 2, 5 and 9 among all ten.
const MARKED_QUALITIES: [usize; 3] = [1, 4, 8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The chance that the latest report is right.
    pub right: f64,
    /// The chance that it pays its wages.
    pub pays: f64,
    /// A team-week's profit on average, counting a vein that loses money as left alone.
    pub profit: Money,
    /// As revealed, or else that of a vein that rolls no doubles, on average.
    pub life: MinerWeeks,
    /// The wages for the rest of its approach.
    pub cost: Money,
}

/// Weighs prospects. It keeps only sums that it could do again, so it may be used for any number
/// of campaigns that share their rules.
#[derive(Default)]
pub struct Assayer {
    /// Every ore that any prospect could be. The lists below refer to them by place.
    ores: Vec<Ore>,
    grounds: Grounds,
    cases: BTreeMap<Evidence, Case>,
    terms: Option<Terms>,
    /// Of the last prospect weighed.
    locality: Locality,
    /// What a team-week of each ore clears on those terms, as far as it has been asked.
    gains: Vec<Option<Money>>,
    /// The same among towns, for the few qualities that are worked out in full.
    marks: Vec<(Ore, Money)>,
    /// Counts the changes of terms.
    round: u64,
}

/// An assayer that is set to one day's terms.
pub struct Scales<'a> {
    assayer: &'a mut Assayer,
    view: View<'a>,
    berths: &'a [Berth],
}

/// All that a team-week's profit depends on, but for its ore.
#[derive(PartialEq)]
struct Terms {
    berths: SmallVec<[Berth; 1]>,
    hiring: Hiring,
    prices: SmallVec<[u32; 12]>,
}

/// All that a profit depends on of the hex that it is made in.
#[derive(Clone, Copy, Default, PartialEq)]
struct Locality {
    tithe: Percent,
    /// Among towns no two hexes are alike.
    hex: Option<HexId>,
}

/// What some evidence comes to.
struct Case {
    /// The place of each ore that it could be, and its chance.
    odds: Vec<(usize, f64)>,
    right: f64,
    pays: f64,
    profit: Money,
    /// Of the terms on which `pays` and `profit` were worked out.
    round: u64,
}

impl Prospect {
    pub fn of(view: View, mine: &Mine) -> Self {
        Assayer::default().scales(view, &view.berths()).weigh(mine)
    }

    pub fn worth(self) -> Money {
        self.profit.times(self.life.0)
    }
}

/// What each of these prospects should clear after its approach, in the same order.
pub fn promises(view: View, mines: &[&Mine]) -> Vec<Money> {
    let berths = view.berths();
    let mut assayer = Assayer::default();
    let mut scales = assayer.scales(view, &berths);
    mines.iter().map(|mine| scales.weigh(mine)).map(|it| it.worth() - it.cost).collect()
}

impl Case {
    fn open(evidence: &Evidence, odds: Odds, ores: &mut Vec<Ore>) -> Self {
        let mut case =
            Self { odds: Vec::new(), right: 0.0, pays: 0.0, profit: Money::ZERO, round: 0 };
        for (ore, chance) in odds {
            let place = ores.iter().position(|known| *known == ore).unwrap_or(ores.len());
            if place == ores.len() {
                ores.push(ore);
            }
            case.odds.push((place, chance));
            if Some(ore.metal()) == evidence.believed() {
                case.right += chance;
            }
        }
        case
    }

    fn price(&mut self, round: u64, mut gain_of: impl FnMut(usize) -> Money) {
        let mut profit = 0.0;
        self.pays = 0.0;
        for &(ore, chance) in &self.odds {
            let gain = gain_of(ore);
            if gain > Money::ZERO {
                self.pays += chance;
                profit += chance * gain.0 as f64;
            }
        }
        self.profit = Money(profit as i64).rounded();
        self.round = round;
    }
}

impl Assayer {
    /// Each team's ore is to find its place among `berths`.
    pub fn scales<'a>(&'a mut self, view: View<'a>, berths: &'a [Berth]) -> Scales<'a> {
        let terms = Some(Terms {
            berths: SmallVec::from_slice(berths),
            hiring: view.realm.settings.hired_smelting,
            prices: view.rules.metals.keys().map(|metal| view.price_percent(metal)).collect(),
        });
        // Among towns, every sale changes the terms.
        if self.terms != terms || view.has_towns() {
            self.terms = terms;
            self.forget_gains();
        }
        Scales { assayer: self, view, berths }
    }

    fn forget_gains(&mut self) {
        self.gains.clear();
        self.marks.clear();
        self.round += 1;
    }
}

impl Scales<'_> {
    pub fn weigh(&mut self, mine: &Mine) -> Prospect {
        let view = self.view;
        let mut prospect = self.weigh_evidence(mine.hex, Evidence::of(view, mine));
        prospect.life = mine.known_life().unwrap_or(prospect.life.max(mine.least_life));
        prospect.cost = view.rules.crews.usual().wage.times(view.approach_left(mine).0);
        prospect
    }

    /// A vein that a survey of this layer might find, behind a usual approach.
    pub fn weigh_unfound(&mut self, hex: HexId, layer: u32) -> Prospect {
        let view = self.view;
        let survey = &view.rules.survey;
        let evidence = Evidence::of_ground(view, survey.top_of(layer));
        let approach = survey.pace(layer).approach;
        let approach = Feet(approach.least().midpoint(approach.most()) as u32);
        let cost = view.rules.crews.usual().wage.times(view.work_for(approach).0);
        Prospect { cost, ..self.weigh_evidence(hex, evidence) }
    }

    fn weigh_evidence(&mut self, hex: HexId, evidence: Evidence) -> Prospect {
        let Self { view, berths, .. } = *self;
        let locality =
            Locality { tithe: view.tithe_rate(hex), hex: view.has_towns().then_some(hex) };
        if std::mem::replace(&mut self.assayer.locality, locality) != locality {
            self.assayer.forget_gains();
        }
        let Assayer { ores, grounds, cases, gains, marks, round, .. } = self.assayer;
        let open =
            |evidence: &Evidence| Case::open(evidence, evidence.odds(view.rules, grounds), ores);
        let case = cases.entry(evidence).or_insert_with_key(open);
        if case.round != *round {
            gains.resize(ores.len(), None);
            let mut pricer = Pricer { view, hex, berths, last: None, marks };
            case.price(*round, |ore| *gains[ore].get_or_insert_with(|| pricer.gain(ores[ore])));
        }
        let die = view.rules.veins.life.die;
        let life = MinerWeeks((die.least() + die.most()).unsigned_abs() / 2);
        Prospect {
            right: case.right,
            pays: case.pays,
            profit: case.profit,
            life,
            cost: Money::ZERO,
        }
    }
}

/// Works out what a team-week of each ore would clear in one hex.
struct Pricer<'a, 'b> {
    view: View<'a>,
    hex: HexId,
    berths: &'b [Berth],
    /// The vein that was weighed last.
    last: Option<Seam<'a>>,
    marks: &'b mut Vec<(Ore, Money)>,
}

impl Pricer<'_, '_> {
    fn gain(&mut self, ore: Ore) -> Money {
        let view = self.view;
        match ore {
            _ if !view.has_towns() => {
                view.yield_among(self.hex, ore, self.berths) - view.rules.crews.usual().wage
            }
            Ore::Metal(metal, quality) if quality != Quality::PURE => {
                self.between_marks(metal, quality)
            }
            Ore::Metal(..) | Ore::Gems(_) => self.among_towns(ore),
        }
    }

    /// A profit rises almost evenly with quality, so most are read off the line between two others.
    fn between_marks(&mut self, metal: Key, quality: Quality) -> Money {
        let place = Quality::all().position(|each| each == quality).unwrap_or_default();
        let [low, middle, high] = MARKED_QUALITIES;
        let (from, to) = if place <= middle { (low, middle) } else { (middle, high) };
        let start = self.marked(metal, from);
        let rise = self.marked(metal, to) - start;
        start + Money(rise.0.saturating_mul(place as i64 - from as i64) / (to - from) as i64)
    }

    fn marked(&mut self, metal: Key, place: usize) -> Money {
        let ore = Ore::Metal(metal, Quality::all().nth(place).unwrap_or(Quality::PURE));
        if let Some((_, gain)) = self.marks.iter().rfind(|(marked, _)| *marked == ore) {
            return *gain;
        }
        let gain = self.among_towns(ore);
        self.marks.push((ore, gain));
        gain
    }

    /// A vein is sold into the glut that it makes: this is its second team's profit.
    fn among_towns(&mut self, ore: Ore) -> Money {
        let view = self.view;
        let empty = self.berths.iter().filter(|it| it.gain <= Money::ZERO).map(|it| it.ore);
        let mut margins =
            Margins::new(view, view.ways(), view.policy.sell_to, empty.sum::<Stone>().times(2));
        let crew = view.rules.crews.usual();
        let seam = self.last.get_or_insert_with(|| margins.seam(self.hex, ore, Plan::Best, crew));
        margins.change_ore(seam, ore);
        let first = margins.next(seam);
        if first.profit <= Money::ZERO {
            return first.profit;
        }
        margins.add(first);
        margins.next(seam).profit
    }
}
