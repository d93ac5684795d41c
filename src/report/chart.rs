//! Small charts of money over time, for reports.

use svg::node::element::{Line, Polyline, Text};
use svg::{Document, Node};

use super::books::balances;
use crate::sim::View;
use crate::units::{Money, Week};

/// From empty to full, in eighths.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

// Where the line is drawn on the SVG chart.
const LEFT: f64 = 100.0;
const BOTTOM: f64 = 180.0;
const WIDTH: usize = 620;
const HEIGHT: f64 = 160.0;

/// The copper at a chart's foot and at its top. It always takes in nothing and one gold piece.
#[derive(Clone, Copy)]
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    fn of(sums: impl Iterator<Item = Money>) -> Self {
        let mut low = Money::ZERO;
        let mut high = Money::gp(1);
        for sum in sums {
            low = low.min(sum);
            high = high.max(sum);
        }
        Self { low: low.0 as f64, high: high.0 as f64 }
    }

    fn span(self) -> f64 {
        self.high - self.low
    }
}

fn label(copper: f64) -> String {
    Money(copper as i64).rounded().to_string()
}

/// As columns of block characters, with the top and bottom labelled.
pub fn columns(sums: &[Money], width: usize, height: usize) -> Vec<String> {
    let scale = Scale::of(sums.iter().copied());
    let last = sums.len().saturating_sub(1);
    let eighths_in = |column: usize| {
        let sum = sums.get(column * last / (width - 1)).copied().unwrap_or_default();
        let share = (sum.0 as f64 - scale.low) / scale.span();
        (share * (height * 8) as f64).ceil() as usize
    };
    let columns: Vec<usize> = (0..width).map(eighths_in).collect();

    let mut lines = Vec::new();
    for row in (0..height).rev() {
        let label = match row {
            0 => label(scale.low),
            top if top == height - 1 => label(scale.high),
            _ => String::new(),
        };
        let block = |eighths: &usize| BLOCKS[eighths.saturating_sub(row * 8).min(8)];
        let blocks: String = columns.iter().map(block).collect();
        lines.push(format!("{label:>12} {blocks}"));
    }
    lines
}

/// Cash at the end of each week from `first`, as SVG. It needs two weeks or more.
pub fn cash(view: View, first: Week) -> String {
    let scale = Scale::of(balances(view, first));
    let last = (view.realm.week - first).0 as usize;
    let x = |week: usize| LEFT + WIDTH as f64 * week as f64 / last as f64;
    let y = |copper: f64| BOTTOM - HEIGHT * (copper - scale.low) / scale.span();

    let mut chart = Document::new()
        .set("viewBox", (0, 0, 760, 210))
        .set("font-size", 12)
        .set("role", "img")
        .set("aria-label", "Cash by week");
    for copper in [scale.low, scale.low.midpoint(scale.high), scale.high] {
        let y = y(copper);
        let rule = Line::new().set("x1", x(0)).set("x2", x(last)).set("y1", y).set("y2", y);
        chart.append(rule.set("stroke", "#d9ccb0"));
        chart.append(text(label(copper), LEFT - 8.0, y + 4.0, "end"));
    }
    for week in [0, last / 2, last] {
        let name = (first + Week(week as u32)).to_string();
        chart.append(text(name, x(week), BOTTOM + 20.0, "middle"));
    }

    let sampled = (0..last).zip(balances(view, first)).step_by(last.div_ceil(WIDTH));
    let point = |(week, cash): (usize, Money)| format!("{:.1},{:.1}", x(week), y(cash.0 as f64));
    let points: Vec<String> = sampled.chain([(last, view.cash())]).map(point).collect();
    let line = Polyline::new()
        .set("points", points.join(" "))
        .set("fill", "none")
        .set("stroke", "#8a5300")
        .set("stroke-width", 2);
    chart.add(line).to_string()
}

fn text(words: String, x: f64, y: f64, anchor: &str) -> Text {
    Text::new(words).set("x", x).set("y", y).set("text-anchor", anchor)
}
