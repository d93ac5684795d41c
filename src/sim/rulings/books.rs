//! Rulings on money, stock, people, the date and the settings.

use std::mem::replace;

use super::{Change, Readers, Ruled, SurveyorEdit};
use crate::rules::within;
use crate::sim::{
    Account, Event, Recurring, Refusal, Reporter, Setting, Sim, SumId, SurveyorId, word,
};
use crate::units::{Key, Money, Name, Tenths, Text, Week, limits, plural};

/// What an owner is told of a sum for which the judge gives no reason, or a secret one.
pub const NO_REASON: &str = "by the judge's ruling";

impl Sim<'_> {
    pub(super) fn change_smelters(&mut self, size: Key, change: i64) -> Ruled {
        let old = self.domain.works.smelters.of(size);
        let new = i64::from(old).saturating_add(change);
        if new < 0 {
            return Err(Refusal::FewSmelters { owned: old });
        }
        Refusal::past("smelters of a size", new, limits::SMELTERS.into())?;
        *self.domain.works.smelters.entry(size) = new as u32;
        self.log_edit(Readers::Players, format_args!("{size} smelters"), Change::of(old, new));
        Ok(())
    }

    pub(super) fn set_stock(&mut self, metal: Key, amount: Tenths) -> Ruled {
        Refusal::past("stone of a metal", amount.0 / 10, limits::STONE)?;
        let old = replace(self.domain.works.metal.entry(metal), amount);
        self.trim_origins(metal);
        self.log_edit(Readers::Players, format_args!("{metal} in store"), Change::of(old, amount));
        Ok(())
    }

    /// A secret reason goes in the judge's journal, and the owner is given none.
    pub(super) fn reason_to_show(&mut self, amount: Money, reason: &Text, secret: bool) -> Text {
        if !secret {
            return reason.clone();
        }
        self.log_secret(Event::Cash { amount, reason: reason.clone() });
        Text::made(NO_REASON)
    }

    pub(super) fn grant(
        &mut self,
        amount: Money,
        reason: Text,
        every_weeks: Option<u32>,
        income: bool,
    ) -> Ruled {
        if amount == Money::ZERO {
            return Err(Refusal::Zero("the size of the sum"));
        }
        self.check_grant(amount, every_weeks.is_some())?;
        if let Some(every_weeks) = every_weeks {
            let next = self.realm.week + Week(every_weeks);
            let sum = Recurring { amount, reason, every_weeks, next, stopped: false, income };
            return self.start_recurring(sum);
        }
        self.book_noted(Account::for_ruling(amount, income), amount, Some(reason.clone()));
        self.log(Event::Cash { amount, reason });
        Ok(())
    }

    /// A purse that a week's sales have put past the limit can always be brought back toward it.
    fn check_grant(&self, amount: Money, recurs: bool) -> Ruled {
        let before = self.domain.cash();
        let after = before + amount;
        let mends = !recurs && after.0.unsigned_abs() < before.0.unsigned_abs();
        if mends || (amount.within_limit() && after.within_limit()) {
            return Ok(());
        }
        Err(Refusal::Limit { what: "cash in gp", most: (limits::MONEY.0 / 100).unsigned_abs() })
    }

    fn start_recurring(&mut self, sum: Recurring) -> Ruled {
        let ever = self.domain.recurring.len() + 1;
        Refusal::past("recurring sums", self.domain.sums().count() + 1, limits::RECURRING)?;
        Refusal::past("recurring sums, with those stopped", ever, limits::SUMS_EVER)?;
        let terms = format!("{} gp every {}", sum.amount.signed(), plural(sum.every_weeks, "week"));
        self.log_edit(Readers::Players, &sum.reason, Change::adding(terms));
        self.domain.recurring.push(sum);
        Ok(())
    }

    pub(super) fn stop_recurring(&mut self, id: SumId) -> Ruled {
        let running = self.domain.recurring.get_mut(id.0).filter(|sum| !sum.stopped);
        let sum = running.ok_or(Refusal::NoSum(id))?;
        sum.stopped = true;
        let reason = sum.reason.clone();
        let change = Change::of(format_args!("{} gp", sum.amount.signed()), "stopped");
        self.log_edit(Readers::Players, reason, change);
        Ok(())
    }

    pub(super) fn set_surveyor(&mut self, id: &SurveyorId, edit: SurveyorEdit) -> Ruled {
        let place = self.view().place_of(id)?;
        let who = &mut self.domain.surveyors[place];
        let (field, change) = match edit {
            SurveyorEdit::SurveyTarget(new) => {
                ("survey target", set_target(&mut who.survey_target, new)?)
            }
            SurveyorEdit::IdentifyTarget(new) => {
                ("identify target", set_target(&mut who.identify_target, new)?)
            }
            SurveyorEdit::Delay(weeks) => {
                let task = who.task.as_mut().ok_or_else(|| Refusal::Idle(id.0.clone()))?;
                let new = task.weeks_left.saturating_add(weeks);
                Refusal::past("weeks on one job", new, limits::SPAN_WEEKS)?;
                who.delay = who.delay.saturating_add(weeks);
                ("weeks left", Change::of(replace(&mut task.weeks_left, new), new))
            }
        };
        self.log_edit(Readers::Players, format_args!("{}, {field}", id.0), change);
        Ok(())
    }

    /// Their reports are signed anew, or they could give their own second opinion.
    pub(super) fn name_surveyor(&mut self, id: &SurveyorId, name: &Name) -> Ruled {
        let place = self.view().place_of(id)?;
        if self.domain.surveyors.iter().any(|who| who.name != id.0 && who.name.is(name)) {
            return Err(Refusal::NameTaken(name.clone()));
        }
        self.domain.surveyors[place].name = name.clone();
        let signature = Reporter::Surveyor(id.0.clone());
        let reports = self.domain.mines.iter_mut().flat_map(|mine| &mut mine.reports);
        for report in reports.filter(|report| report.by == signature) {
            report.by = Reporter::Surveyor(name.clone());
        }
        self.log_edit(Readers::Players, "a surveyor's name", Change::of(&id.0, name));
        Ok(())
    }

    /// Renames the present week. The count of weeks played, and so all luck, is untouched.
    pub(super) fn set_date(&mut self, year: i32, month: u32, week: u32) -> Ruled {
        let elapsed = self.rules.calendar.elapsed(year, month, week)?;
        let now = self.realm.week;
        let old = self.view().date(now);
        self.realm.calendar_start = (elapsed - i64::from(now.0)) as i32;
        self.log_edit(Readers::Players, "the date", Change::of(old, self.view().date(now)));
        Ok(())
    }

    pub(super) fn name_months(&mut self, names: &[Name]) -> Ruled {
        let months = self.rules.calendar.months_a_year;
        if !names.is_empty() && names.len() != months as usize {
            return Err(Refusal::MonthCount { months, names: names.len() });
        }
        for (place, name) in names.iter().enumerate() {
            if names[..place].iter().any(|earlier| earlier.is(name)) {
                return Err(Refusal::NameTaken(name.clone()));
            }
        }
        let listed = |names: &[Name]| match names {
            [] => "numbered".to_owned(),
            _ => Vec::from_iter(names.iter().map(|name| &**name)).join(", "),
        };
        let old = replace(&mut self.realm.months, names.to_vec());
        self.log_edit(Readers::Players, "the months", Change::of(listed(&old), listed(names)));
        Ok(())
    }

    pub(super) fn set_setting(&mut self, setting: Setting, value: &str) -> Ruled {
        let old = self.realm.settings.get(setting);
        self.realm.settings.set(setting, value)?;
        let new = self.realm.settings.get(setting);
        let subject = format!("setting {}", word(setting));
        self.log_edit(Readers::Players, subject, Change::of(&old, &new));
        Ok(())
    }
}

fn set_target(target: &mut i32, new: i32) -> Result<Change, Refusal> {
    within("a target", new, -limits::MODIFIER..=limits::MODIFIER)?;
    Ok(Change::of(replace(target, new), new))
}
