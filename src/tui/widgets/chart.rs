//! Sums of money against weeks.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::Surface;
use crate::report::palette::GREY;
use crate::sim::View;
use crate::tui::theme;
use crate::units::{Money, Week};

pub struct Series {
    pub points: Vec<(Week, Money)>,
    pub style: Style,
}

impl Surface<'_> {
    pub fn chart(&mut self, area: Rect, title: &str, series: &[Series]) {
        let points = || series.iter().flat_map(|it| &it.points);
        let (first, last) = points()
            .fold((u32::MAX, 0), |(first, last), (week, _)| (week.0.min(first), week.0.max(last)));
        if first >= last {
            return self.empty(area, title, "A chart grows here as the weeks pass.");
        }
        let (low, high) = points().fold((Money::ZERO, Money::gp(2)), |(low, high), (_, sum)| {
            (low.min(*sum), high.max(*sum))
        });
        // A line that stays far above zero would leave most of the chart empty.
        let least = points().map(|(_, sum)| *sum).min().unwrap_or(low);
        let low = if least > high.share(1, 2) { least.share(9, 10) } else { low };
        let data: Vec<Vec<(f64, f64)>> = series
            .iter()
            .map(|it| it.points.iter().map(|(week, sum)| (week.0.into(), sum.0 as f64)).collect())
            .collect();
        let lines = data.iter().zip(series).map(|(data, it)| {
            Dataset::default()
                .data(data)
                .graph_type(GraphType::Line)
                .marker(Marker::Braille)
                .style(it.style)
        });
        let sums = [low, Money(low.0.midpoint(high.0)), high]
            .map(|sum| if high > Money::gp(50) { sum.rounded() } else { sum }.figure().fg(GREY));
        let chart = Chart::new(lines.collect())
            .x_axis(Axis::default().bounds([first.into(), last.into()]))
            .y_axis(
                Axis::default()
                    .bounds([low.0 as f64, high.0 as f64])
                    .labels(sums)
                    .labels_alignment(Alignment::Right)
                    .style(theme::FAINT),
            );
        let inner = self.panel(area, title);
        self.put(chart, inner);
        self.caption(inner, &format!("weeks {first} to {last}"));
    }

    /// Over the last two years.
    pub fn cash_chart(&mut self, area: Rect, view: View) {
        let first = view.week - Week(view.rules.calendar.weeks_a_year() * 2);
        let points = (first.0..).map(Week).zip(view.ledger.balances(first, view.week)).collect();
        self.chart(area, "Cash, gp", &[Series { points, style: theme::CHART }]);
    }
}
