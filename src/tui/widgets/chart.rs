//! Sums of money against weeks.

use std::ops::RangeInclusive;

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::bars::{self, Scale};
use super::layout::stack;
use super::surface::Surface;
use super::text::clipped;
use crate::paint::Hues;
use crate::report::palette::GREY;
use crate::sim::{Price, View};
use crate::tui::theme;
use crate::units::{Money, Week};

const NOTHING_YET: &str = "A chart grows here as the weeks pass.";

#[derive(Clone, Copy)]
pub struct Point {
    pub week: Week,
    pub sum: Money,
}

pub struct Series {
    pub points: Vec<Point>,
    pub style: Style,
}

impl Series {
    /// A step for each price, from today's back.
    pub fn of_prices(
        weeks: RangeInclusive<Week>,
        usual: Money,
        prices: impl Iterator<Item = Price>,
        style: Style,
    ) -> Self {
        let (first, mut until) = weeks.into_inner();
        let mut points = Vec::new();
        for price in prices {
            let sum = usual.share(price.percent.into(), 100);
            points.push(Point { week: until, sum });
            points.push(Point { week: price.since.max(first), sum });
            if price.since <= first {
                break;
            }
            until = price.since;
        }
        Self { points, style }
    }

    fn coordinates(&self) -> Vec<(f64, f64)> {
        self.points.iter().map(|point| (point.week.0.into(), point.sum.0 as f64)).collect()
    }
}

pub fn draw(surface: &mut Surface, area: Rect, title: &str, series: &[Series]) {
    draw_under(Line::default(), surface, area, title, series);
}

/// With a key to the lines above them.
pub fn draw_named(surface: &mut Surface, area: Rect, title: &str, named: Vec<(String, Series)>) {
    let room = usize::from(area.width.saturating_sub(4)) / named.len().max(1);
    let entry = |(name, series): &(String, Series)| {
        Span::styled(format!("─{} ", clipped(name, room.saturating_sub(2))), series.style)
    };
    let key = named.iter().map(entry).collect();
    let series: Vec<Series> = named.into_iter().map(|(_, series)| series).collect();
    draw_under(key, surface, area, title, &series);
}

fn draw_under(key: Line, surface: &mut Surface, area: Rect, title: &str, series: &[Series]) {
    let points = || series.iter().flat_map(|it| &it.points);
    let first = points().map(|point| point.week.0).min().unwrap_or(0);
    let last = points().map(|point| point.week.0).max().unwrap_or(0);
    if first == last {
        return surface.empty(area, title, NOTHING_YET);
    }
    let least = points().map(|point| point.sum).min().unwrap_or_default();
    let most = points().map(|point| point.sum).max().unwrap_or_default();

    let has_room = area.height >= 16 && surface.hues != Hues::None;
    let marker = if has_room { Marker::HalfBlock } else { Marker::Braille };
    let coordinates: Vec<_> = series.iter().map(Series::coordinates).collect();
    let lines = series.iter().zip(&coordinates).map(|(series, data)| {
        let line = Dataset::default().graph_type(GraphType::Line).marker(marker);
        line.data(data).style(series.style)
    });
    let weeks = Axis::default().bounds([first.into(), last.into()]);
    let money = money_axis(least, most, area.height / 4);
    let chart = Chart::new(lines.collect()).x_axis(weeks).y_axis(money);
    let inner = surface.panel(area, title);
    let key_height = u16::from(key.width() > 0);
    let [above, below] = stack(inner, [Constraint::Length(key_height), Constraint::Fill(1)]);
    surface.put(key.right_aligned(), above);
    surface.put(chart, below);
    surface.caption(inner, &format!("weeks {first} to {last}"));
}

fn money_axis(least: Money, most: Money, most_steps: u16) -> Axis<'static> {
    let high = most.max(Money::gp(2));
    // A line that stays far above zero would leave most of the chart empty.
    let low = if least > high.share(1, 2) { least.share(9, 10) } else { least.min(Money::ZERO) };
    let scale = Scale::round(low, high, most_steps);
    Axis::default()
        .bounds([scale.low.0 as f64, scale.high.0 as f64])
        .labels(scale.marks().map(|sum| sum.figure().fg(GREY)))
        .labels_alignment(Alignment::Right)
        .style(theme::FAINT)
}

/// Charts of the past go back two years.
pub fn first_week(view: View) -> Week {
    view.realm.week - Week(view.rules.calendar.weeks_a_year() * 2)
}

pub fn cash(surface: &mut Surface, area: Rect, view: View) {
    let first = first_week(view);
    if first == view.realm.week {
        return surface.empty(area, "Cash, gp", NOTHING_YET);
    }
    let balances = view.ledger.balances(first, view.realm.week);
    let inner = surface.panel(area, "Cash, gp");
    bars::upright(surface, inner, &balances, theme::CHART, false);
    surface.caption(inner, &format!("weeks {} to {}", first.0, view.realm.week.0));
}
