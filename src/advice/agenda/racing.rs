//! The changes to `standing race` that are worth an owner's thought.

use crate::advice::heading::{Push, Pushes};
use crate::sim::View;
use crate::units::Money;

/// Of the prize. To ease off for less is not worth a row.
const PART_WORTH_SAVING: i64 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// For a fair lead, or else as near to one as can be had.
    Enough,
    /// More than enough, in case the rival answers.
    Utmost,
    /// The lead is safe, or the race is lost.
    Less,
}

impl Effort {
    /// None, if it would change nothing that matters. No push gives up more than the prize.
    pub fn push(self, pushes: &Pushes, prize: Money) -> Option<Push> {
        let enough = pushes.enough(prize);
        let now = pushes.now;
        let is_harder = |push: &Push, than: Push| pushes.is_harder(*push, than);
        match self {
            Self::Enough => Some(enough).filter(|it| is_harder(it, now)),
            Self::Utmost => pushes
                .utmost(prize)
                .filter(|it| !pushes.leads(now) && is_harder(it, now) && is_harder(it, enough)),
            Self::Less => Some(pushes.safe(prize))
                .filter(|it| now.cost - it.cost > prize.share(1, PART_WORTH_SAVING)),
        }
    }

    /// With where the race stands.
    pub fn weighed(self, view: View) -> Option<(Push, Pushes)> {
        let contest = view.contest()?;
        let pushes = Pushes::of(view, contest);
        Some((self.push(&pushes, contest.prize)?, pushes))
    }
}

pub fn efforts(view: View) -> Vec<Effort> {
    let Some(contest) = view.contest() else { return Vec::new() };
    let pushes = Pushes::of(view, contest);
    let all = [Effort::Enough, Effort::Utmost, Effort::Less].into_iter();
    all.filter(|effort| effort.push(&pushes, contest.prize).is_some()).collect()
}
