//! Weeks, months and years.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Flaw, within};
use crate::units::{Misread, Name, Week, grouped, limits, parse_hundredths};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub weeks_a_month: u32,
    pub months_a_year: u32,
}

impl Calendar {
    pub fn weeks_a_year(self) -> u32 {
        self.weeks_a_month * self.months_a_year
    }

    /// The date after `elapsed` weeks of the calendar.
    pub fn date(self, elapsed: i64) -> Date {
        let month = i64::from(self.weeks_a_month);
        let year = i64::from(self.weeks_a_year());
        let into_year = elapsed.rem_euclid(year);
        Date {
            year: elapsed.div_euclid(year) + 1,
            month: into_year / month + 1,
            week: into_year % month + 1,
            month_name: None,
        }
    }

    /// The weeks that have elapsed by a date.
    pub fn elapsed(self, year: i32, month: u32, week: u32) -> Result<i64, Flaw> {
        within("the year", year, -100_000..=100_000)?;
        within("the month", month, 1..=self.months_a_year)?;
        within("the week", week, 1..=self.weeks_a_month)?;
        let into_year = (month - 1) * self.weeks_a_month + week - 1;
        Ok(i64::from(year - 1) * i64::from(self.weeks_a_year()) + i64::from(into_year))
    }

    /// The number of weeks in `span`, starting from `now`.
    pub fn weeks(self, span: Span, now: Week) -> Result<u32, BadSpan> {
        let weeks = match span {
            Span::Weeks(weeks) => weeks,
            Span::Months(months) => months.saturating_mul(self.weeks_a_month),
            Span::Years(years) => years.saturating_mul(self.weeks_a_year()),
            Span::To(week) if week <= now => return Err(BadSpan::Past { now }),
            Span::To(week) => (week - now).0,
        };
        if weeks > limits::SPAN_WEEKS {
            return Err(BadSpan::TooLong);
        }
        Ok(weeks)
    }
}

/// Each part counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i64,
    pub month: i64,
    pub week: i64,
    pub month_name: Option<Name>,
}

impl Date {
    /// `Bloom`, or `month 3`.
    pub fn month_in_words(&self) -> String {
        self.month_name.as_ref().map_or_else(|| format!("month {}", self.month), Name::to_string)
    }

    /// `Year 412, Bloom`.
    pub fn year_and_month(&self) -> String {
        format!("Year {}, {}", self.year, self.month_in_words())
    }
}

impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}, week {}", self.year_and_month(), self.week)
    }
}

/// A stretch of time as typed: `12`, `12w`, `3m`, `1y`, or `to60` for "until week 60".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Weeks(u32),
    Months(u32),
    Years(u32),
    To(Week),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSpan {
    #[error("'{0}' is not a span; write it like 12, 12w, 3m, 1y or to60")]
    Malformed(String),
    #[error("it is already {now}")]
    Past { now: Week },
    #[error("the limit for a span is {} weeks", grouped(limits::SPAN_WEEKS))]
    TooLong,
}

impl FromStr for Span {
    type Err = BadSpan;
    fn from_str(typed: &str) -> Result<Self, BadSpan> {
        let text = typed.trim().to_lowercase();
        let malformed = || BadSpan::Malformed(typed.into());
        if let Some(week) = text.strip_prefix("to") {
            return Ok(Self::To(Week(count(week).ok_or_else(malformed)?)));
        }
        let (digits, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let is_one = digits.is_empty() && ["week", "month", "year"].contains(&unit);
        let count = if is_one { 1 } else { count(digits).ok_or_else(malformed)? };
        match unit {
            "" | "w" | "ws" | "wk" | "wks" | "week" | "weeks" => Ok(Self::Weeks(count)),
            "m" | "ms" | "mo" | "month" | "months" => Ok(Self::Months(count)),
            "y" | "ys" | "yr" | "yrs" | "year" | "years" => Ok(Self::Years(count)),
            _ => Err(malformed()),
        }
    }
}

/// A whole number above zero. One that is too large is left for the limit on spans to refuse.
fn count(digits: &str) -> Option<u32> {
    match parse_hundredths(digits, &[]) {
        Ok(hundredths) if hundredths > 0 && hundredths % 100 == 0 => {
            Some(u32::try_from(hundredths / 100).unwrap_or(u32::MAX))
        }
        Err(Misread::PastAnyAmount(_)) => Some(u32::MAX),
        _ => None,
    }
}
