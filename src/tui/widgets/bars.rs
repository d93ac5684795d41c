//! Sums as bars: the standings across a panel, and the weeks or months up one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::layout::columns;
use super::surface::Surface;
use super::text::{clipped, padding};
use crate::paint::owner_colour;
use crate::report::{Tone, words};
use crate::sim::{OwnerId, View};
use crate::tui::theme;
use crate::units::Money;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const LONGEST_NAME: usize = 13;

/// Round sums, evenly spaced, that take in all that a chart shows.
pub struct Scale {
    pub low: Money,
    pub high: Money,
    step: Money,
}

impl Scale {
    /// In no more than `most_steps`, or else three.
    pub fn round(least: Money, most: Money, most_steps: u16) -> Self {
        let steps = (0..17).flat_map(|power| [1, 2, 5].map(|first| first * 10_i64.pow(power)));
        let by = |step: i64| Self {
            low: Money(least.0.div_euclid(step) * step),
            high: Money(-(-most.0.max(least.0 + 1)).div_euclid(step) * step),
            step: Money(step),
        };
        let fits = |scale: &Self| scale.steps() <= i64::from(most_steps.max(3));
        steps.map(by).find(fits).unwrap_or(Self { low: least, high: most, step: most - least })
    }

    fn steps(&self) -> i64 {
        (self.high - self.low).0 / self.step.0
    }

    /// From the lowest.
    pub fn marks(&self) -> impl Iterator<Item = Money> {
        (0..=self.steps()).map(|count| Money(self.low.0 + count * self.step.0))
    }

    /// From 0 at the lowest to 1 at the highest.
    fn share(&self, sum: Money) -> f64 {
        (sum - self.low).0 as f64 / (self.high - self.low).0 as f64
    }
}

/// As last published.
pub fn standings(surface: &mut Surface, area: Rect, view: View) {
    let inner = surface.panel(area, "Standings, printed each month");
    let standings = &view.realm.standings;
    let name = |owner: OwnerId| {
        if owner == view.owner {
            "You".into()
        } else {
            clipped(&view.realm[owner].name, LONGEST_NAME)
        }
    };
    let names = standings.iter().map(|(owner, _)| name(*owner).width()).max().unwrap_or(0);
    let most = standings.iter().map(|(_, worth)| *worth).max().unwrap_or_default();
    let figures = standings.iter().map(|(_, worth)| worth.figure().len()).max().unwrap_or(0);
    let cells = usize::from(inner.width).saturating_sub(names + figures + 2);
    for (&(owner, worth), row) in standings.iter().zip(inner.rows()) {
        let name = name(owner);
        let bar = words::bar(worth.0.max(0) as u64, most.0.max(0) as u64, cells);
        let line = Line::from(vec![
            format!("{name}{} ", padding(&name, names)).fg(owner_colour(owner)),
            bar.replace('█', "▆").replace('░', " ").fg(owner_colour(owner)),
            format!(" {:>figures$}", worth.figure()).into(),
        ]);
        surface.put(line, row);
    }
}

/// Each sum rises from zero, or hangs from it in red. Where there is room, each stands apart.
pub fn upright(surface: &mut Surface, inner: Rect, sums: &[Money], style: Style, is_parted: bool) {
    let least = sums.iter().copied().fold(Money::ZERO, Money::min);
    let most = sums.iter().copied().fold(Money::gp(2), Money::max);
    let scale = Scale::round(least, most, inner.height / 2);
    let widest = scale.marks().map(|mark| mark.figure().len()).max().unwrap_or(0);
    let [axis, field] = columns(inner, [Length(widest as u16 + 1), Fill(1)]);
    // The top row is for the highest mark, which like the others stands on its level.
    let rows = i64::from(field.height.saturating_sub(1));
    let rows = if rows >= scale.steps() { rows - rows % scale.steps() } else { rows } as f64;
    if rows < 1.0 || field.width == 0 || sums.is_empty() {
        return;
    }
    let row_at = |level: f64| field.bottom() - 1 - level as u16;
    for mark in scale.marks() {
        let y = row_at((scale.share(mark) * rows).round());
        surface.put(
            Span::styled(format!("{:>widest$}", mark.figure()), theme::FAINT),
            Rect { y, height: 1, ..axis },
        );
        surface.put(
            Span::styled(". ".repeat(field.width.into()), theme::FAINT),
            Rect { y, height: 1, ..field },
        );
    }
    let zero = (scale.share(Money::ZERO) * rows).round();
    let width = usize::from(field.width);
    let place_at = |column: usize| column * sums.len() / width;
    for column in 0..width {
        if is_parted && width >= 2 * sums.len() && place_at(column + 1) != place_at(column) {
            continue;
        }
        let sum = sums[if column + 1 == width { sums.len() - 1 } else { place_at(column) }];
        let level = zero + (scale.share(sum) - scale.share(Money::ZERO)) * rows;
        for row in (0..field.height).map(f64::from) {
            let (eighths, style) = match row >= zero {
                true => (((level - row) * 8.0).round().min(8.0) as usize, style),
                false => (8 * usize::from(row + 0.9 > level), theme::tone(Tone::Bad)),
            };
            if eighths > 0 {
                surface.buffer.set_string(
                    field.x + column as u16,
                    row_at(row),
                    EIGHTHS[eighths],
                    style,
                );
            }
        }
    }
}

/// Each price's place between `low` and `high`, in a line.
pub fn sparkline(percents: impl Iterator<Item = u32>, low: u32, high: u32) -> String {
    percents
        .map(|it| EIGHTHS[1 + ((it.clamp(low, high) - low) * 4 / (high - low)) as usize])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Scale;
    use crate::units::Money;

    #[test]
    fn an_axis_is_marked_in_ones_twos_or_fives() {
        let marks = |least, most, steps| -> Vec<i64> {
            Scale::round(Money::gp(least), Money::gp(most), steps)
                .marks()
                .map(|it| it.0 / 100)
                .collect()
        };
        assert_eq!(marks(0, 7_981, 4), [0, 2_000, 4_000, 6_000, 8_000]);
        assert_eq!(marks(-340, 1_210, 4), [-500, 0, 500, 1_000, 1_500]);
        assert_eq!(marks(135, 180, 3), [120, 140, 160, 180]);
    }
}
