//! What a judge is told of a map that has been brought in.

use super::words;
use crate::sim::View;

const MOST_TRANSLATED: usize = 20;

/// What the map has that will not work as they may expect.
pub fn cautions(
    view: View,
    names: usize,
    unplaced: usize,
    unused: &[String],
    translated: &[String],
) -> Vec<String> {
    let has_idle_towns = view.realm.towns().next().is_some() && !view.has_towns();
    let has_spare_column = unused.iter().any(|what| what.starts_with("the column"));
    let advice = if has_spare_column {
        " If one holds names, roads or your secret notes, say so, like --column Secrets=notes. Adit has no use for populations."
    } else {
        ""
    };
    let read = words::list(translated.iter().take(MOST_TRANSLATED));
    let cautions = [
        (!translated.is_empty()).then(|| format!("Read {read}. To change one, import again with --terrain WORD=TERRAIN.")),
        (names > 0).then(|| "The players see the names. To keep them back, undo this and import it with --no-names.".into()),
        has_idle_towns.then(|| "Towns and roads count only once you give the order: setting markets=towns".into()),
        (unplaced > 0).then(|| format!("{unplaced} of the labels give no place, as 0412 would; `hex set HEX at COLUMN ROW` places one.")),
        (!unused.is_empty()).then(|| format!("Not used: {}.{advice}", words::list(unused))),
    ];
    cautions.into_iter().flatten().collect()
}
