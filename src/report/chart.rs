//! Small charts of money over time, for reports.

use svg::Document;
use svg::node::element::{Line, Polyline, Text};

use crate::units::{Money, Week};

fn range(sums: &[Money]) -> (f64, f64) {
    let (low, high) =
        sums.iter().fold((0, 100), |(low, high), sum| (sum.0.min(low), sum.0.max(high)));
    (low as f64, high as f64)
}

/// As columns of block characters, with the top and bottom labelled.
pub fn columns(sums: &[Money], width: usize, height: usize) -> Vec<String> {
    let (low, high) = range(sums);
    let eighths = |column: usize| {
        let sum = sums
            .get(column * sums.len().saturating_sub(1) / (width - 1))
            .map_or(0.0, |sum| sum.0 as f64);
        ((sum - low) / (high - low) * (height * 8) as f64).ceil() as usize
    };
    let row = |row: usize| {
        let block = |column| {
            [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
                [eighths(column).saturating_sub(row * 8).min(8)]
        };
        let label = [(0, low), (height - 1, high)].into_iter().find(|(at, _)| *at == row);
        let label = label.map(|(_, sum)| Money(sum as i64).rounded().to_string());
        format!("{:>12} {}", label.unwrap_or_default(), (0..width).map(block).collect::<String>())
    };
    (0..height).rev().map(row).collect()
}

/// Cash at the end of each week from `first`, as SVG.
pub fn cash(first: Week, sums: &[Money]) -> String {
    let ((low, high), last) = (range(sums), sums.len() - 1);
    let x = |week: usize| 100.0 + 620.0 * week as f64 / last as f64;
    let y = |sum: f64| 180.0 - 160.0 * (sum - low) / (high - low);
    let mut chart = Document::new()
        .set("viewBox", (0, 0, 760, 210))
        .set("font-size", 12)
        .set("role", "img")
        .set("aria-label", "Cash by week");
    for sum in [low, low.midpoint(high), high] {
        chart = chart
            .add(
                Line::new()
                    .set("x1", x(0))
                    .set("x2", x(last))
                    .set("y1", y(sum))
                    .set("y2", y(sum))
                    .set("stroke", "#d9ccb0"),
            )
            .add(
                Text::new(Money(sum as i64).rounded().to_string())
                    .set("x", 92)
                    .set("y", y(sum) + 4.0)
                    .set("text-anchor", "end"),
            );
    }
    for week in [0, last / 2, last] {
        chart = chart.add(
            Text::new((first + Week(week as u32)).to_string())
                .set("x", x(week))
                .set("y", 200)
                .set("text-anchor", "middle"),
        );
    }
    let weeks = (0..last).step_by(last.div_ceil(620)).chain([last]);
    let points: Vec<String> =
        weeks.map(|week| format!("{:.1},{:.1}", x(week), y(sums[week].0 as f64))).collect();
    chart
        .add(
            Polyline::new()
                .set("points", points.join(" "))
                .set("fill", "none")
                .set("stroke", "#8a5300")
                .set("stroke-width", 2),
        )
        .to_string()
}
