//! Months and dates, by the judge's calendar.

use super::names::pick;
use super::values::{self, NO_NAME};
use super::{Mistake, naming};
use crate::rules::Span;
use crate::sim::View;
use crate::units::{Name, Week};

/// They are parted by commas if there are any, and otherwise as the order's words were.
pub fn month_names(typed: &[String]) -> Result<Vec<Name>, Mistake> {
    let whole = typed.join(" ");
    let names: Vec<&str> = match typed {
        _ if whole.eq_ignore_ascii_case(NO_NAME) => Vec::new(),
        _ if whole.contains(',') => whole.split(',').filter(|it| !it.trim().is_empty()).collect(),
        [only] => only.split_whitespace().collect(),
        several => several.iter().map(String::as_str).collect(),
    };
    names.into_iter().map(month_name).collect()
}

fn month_name(typed: &str) -> Result<Name, Mistake> {
    if is_number(typed) {
        return Err(Mistake::NumberedMonth(typed.trim().into()));
    }
    Ok(naming::usable(typed.parse()?)?)
}

fn is_number(word: &str) -> bool {
    values::signed(word).is_ok()
}

/// Counted from 1.
pub fn find_month(view: View, typed: &str) -> Result<u32, Mistake> {
    let typed = typed.trim_end_matches(',');
    if is_number(typed) {
        return Ok(values::count(typed)?);
    } else if view.realm.months.is_empty() {
        return Err(Mistake::UnnamedMonths(typed.into()));
    }
    let names = view.realm.months.iter().map(|name| &**name);
    let place = pick("month", typed, names.clone()).map_err(|mistake| match mistake {
        Mistake::UnknownName { what, typed, .. } => {
            Mistake::UnknownName { what, typed, choices: names.map(String::from).collect() }
        }
        other => other,
    })?;
    Ok(place as u32 + 1)
}

/// The week that is meant by `3m`, `for 2 weeks`, `until week 60`, `Bloom 2` or `412 Bloom 2`.
pub fn week_to_come(view: View, typed: &[String]) -> Result<Week, Mistake> {
    let typed = typed.join(" ").to_lowercase().replace(',', " ");
    let words: Vec<&str> = typed.split_whitespace().collect();
    let span = match words[..] {
        ["for", ref length @ ..] => length.concat().parse()?,
        ["until" | "to", week] | ["until" | "to", "week", week] | ["week", week]
            if is_number(week) =>
        {
            Span::To(Week(values::count(week)?))
        }
        ["until" | "to", ref date @ ..] => Span::To(week_of(view, date)?),
        _ => match words.join(" ").parse() {
            Ok(span) => span,
            Err(_) => Span::To(week_of(view, &words)?),
        },
    };
    let now = view.realm.week;
    Ok(now + Week(view.rules.calendar.weeks(span, now)?))
}

/// With no year, it is the next time that the date comes round.
fn week_of(view: View, words: &[&str]) -> Result<Week, Mistake> {
    let is_filler = |word: &&str| ["year", "month", "week"].contains(word);
    let mut words: Vec<&str> = words.iter().copied().filter(|word| !is_filler(word)).collect();
    let has_year = words.len() > 1 && is_number(words[0]);
    let year = has_year.then(|| values::signed(words.remove(0))).transpose()?;
    let has_week = words.len() > 1;
    let week = words.pop_if(|last| has_week && is_number(last)).map_or(Ok(1), values::count)?;
    let month = find_month(view, &words.join(" "))?;

    let calendar = view.rules.calendar;
    let now = i64::from(view.realm.week.0);
    let this_year = view.date(view.realm.week).year as i32;
    let elapsed = calendar.elapsed(year.unwrap_or(this_year), month, week);
    let mut then = elapsed.map_err(|flaw| Mistake::NotADate(flaw.to_string()))?
        - i64::from(view.realm.calendar_start);
    if let Some(year) = year.filter(|_| then <= now) {
        let today = view.date(view.realm.week);
        let why = format!(
            "that date, in year {year}, is not after today's: {today}. A date is written YEAR MONTH WEEK, or MONTH WEEK"
        );
        return Err(Mistake::NotADate(why));
    } else if then <= now {
        then += i64::from(calendar.weeks_a_year());
    }
    Ok(Week(then.clamp(0, u32::MAX.into()) as u32))
}
