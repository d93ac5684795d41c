//! Bringing in a judge's own map. A file is read into a `Chart`, and that is compared with the
//! campaign to give ordinary rulings, which are made all together or not at all.

mod changes;
mod chart;
mod settlements;
mod spreadsheet;
mod tally;
mod terrains;
mod text_mapper;

use std::path::Path;

pub use chart::BadMap;
pub use tally::Tally;

use super::{Error, Session, language};
use crate::sim::{Act, Actor, Campaign, Judge};
use crate::store::{self, Cause};
use crate::units::{Text, limits};
use spreadsheet::Headings;
use terrains::Glossary;

pub struct Import<'a> {
    pub file: &'a Path,
    /// Each as `WORD=TERRAIN`.
    pub meanings: &'a [String],
    /// Each as `HEADING=WHAT`.
    pub columns: &'a [String],
    /// Names are shown to the players, and a judge's labels may give things away.
    pub with_names: bool,
}

impl Import<'_> {
    /// One step to undo. A map that changes nothing is no step.
    pub fn into_session(self, session: &mut Session, judge: Judge) -> Result<Tally, Error> {
        let text = store::read_text(self.file, limits::FILE_BYTES)?;
        let actor = Actor::Judge(judge, None);
        let mut campaign = Campaign::clone(session.campaign());
        let view = campaign.view(actor);
        let glossary = Glossary::new(view.rules, self.meanings)?;
        let mut chart = match spreadsheet::read(&text, &Headings::new(self.columns)?, &glossary)? {
            Some(chart) => chart,
            None => text_mapper::read(&text, &glossary)?,
        };
        if !self.with_names {
            chart.hexes.iter_mut().for_each(|hex| hex.name = None);
        }
        let (rulings, tally) = changes::toward(campaign.truth(judge, None), chart)?;
        if rulings.is_empty() {
            return Ok(tally);
        }
        campaign.redraw_map(judge, &rulings, &tally.to_string())?;
        let spelt = |ruling| language::spell(campaign.view(actor), &Act::Ruling(ruling));
        let orders = rulings.into_iter().map(spelt).collect();
        session.commit(campaign, Cause::Imported { orders, summary: Text::made(&tally) }, actor);
        Ok(tally)
    }
}
