//! The likely worth of a vein that has been reported but not reached.

use super::assay::{Assays, Bench, Promise};
use super::odds::{Evidence, Grounds, chance_of};
use crate::sim::{Berth, HexId, Mine, View};
use crate::units::{Feet, MinerWeeks, Money};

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
    grounds: Grounds,
    assays: Assays,
}

/// An assayer that is set to one owner's day.
pub struct Scales<'a> {
    view: View<'a>,
    grounds: &'a mut Grounds,
    bench: Bench<'a>,
}

impl Prospect {
    pub fn of(view: View, mine: &Mine) -> Self {
        Assayer::default().scales(view, &view.berths()).weigh(mine)
    }

    /// The chance that what was first said of it is right, given all that has been said since.
    pub fn first_report_odds(view: View, mine: &Mine) -> f64 {
        chance_of(
            &Evidence::of(view, mine).odds(view.rules, &mut Grounds::default()),
            mine.first_report(),
        )
    }

    /// With teams that would each have cleared so much a week elsewhere.
    pub fn forgoing(self, elsewhere: Money) -> Self {
        Self { profit: (self.profit - elsewhere).max(Money::ZERO), ..self }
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

impl Assayer {
    /// Each team's ore is to find its place among `berths`.
    pub fn scales<'a>(&'a mut self, view: View<'a>, berths: &'a [Berth]) -> Scales<'a> {
        Scales { view, grounds: &mut self.grounds, bench: self.assays.bench(view, berths) }
    }
}

impl Scales<'_> {
    /// Set for a moment to a day that differs from this one.
    pub fn for_another<'b>(&'b mut self, view: View<'b>) -> Scales<'b> {
        Scales { view, grounds: self.grounds, bench: self.bench.for_another(view) }
    }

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
        let rules = self.view.rules;
        let mut promise = Promise::default();
        let right;
        if let Some(reading) = evidence.reading(rules, self.grounds) {
            let metals = self.bench.assay(hex, evidence.ground, self.grounds);
            for (metal, weight) in metals.iter().zip(&reading.weights) {
                promise.add(*metal, *weight);
            }
            right = reading.right;
        } else {
            let odds = evidence.odds(rules, self.grounds);
            promise = self.bench.assay_afresh(hex, &odds);
            right = chance_of(&odds, evidence.believed());
        }
        let die = rules.veins.life.die;
        Prospect {
            right,
            pays: promise.pays,
            profit: Money(promise.profit as i64).rounded(),
            life: MinerWeeks((die.least() + die.most()).unsigned_abs() / 2),
            cost: Money::ZERO,
        }
    }
}
