//! Connecting tunnels, and their stages.

use schemars::JsonSchema;
use serde::Serialize;

use super::notes::Note;
use crate::report::{tunnel, words};
use crate::rules::{Condition, Rules};
use crate::sim::{self, Place, Stocking, Stretch, Truth, View, word};
use crate::units::{Feet, Key, Name, Text};

/// A tunnel that a mine has broken into.
#[derive(Serialize, JsonSchema)]
pub struct Tunnel {
    /// What orders call it, such as `T1`.
    name: String,
    /// The mine that it opens off.
    mine: Name,
    /// The face that it opens off: 1 or 2.
    face: usize,
    /// How far along that face.
    at_ft: Feet,
    /// The tunnel at whose end it starts; null if it starts at the face.
    after: Option<String>,
    /// At its mouth.
    depth_ft: Feet,
    /// It is closed for good.
    walled: bool,
    /// Those seen so far, from its mouth inward.
    stages: Vec<Stage>,
    /// One of the rules' destinations; null until it is explored to its end.
    destination: Option<Key>,
    /// The judge's own text for its end, once that is reached or with `--judge`; else null.
    destination_text: Option<Text>,
    /// The judge's.
    notes: Vec<Note>,
    #[serde(flatten)]
    secrets: Option<Beyond>,
}

#[derive(Serialize, JsonSchema)]
struct Beyond {
    /// With `--judge`: the stages that nobody has seen.
    unexplored: Vec<Stage>,
    /// With `--judge`: where it leads.
    true_destination: Key,
}

#[derive(Serialize, JsonSchema)]
pub struct Stage {
    /// `earthy`, `watery`, `airy` or `fiery`.
    element: String,
    /// As rolled, with modifiers.
    total: i32,
    /// Its row of the tunnel table as it is now, from `horror` to `marvellous`.
    condition: &'static str,
    /// It cannot be passed.
    blocked: bool,
    /// To read aloud.
    text: String,
    /// The judge's own text for it; null if there is none.
    judges_text: Option<Text>,
    /// By their names in the rules.
    features: Vec<Key>,
    /// The rule of each feature, to run at the table.
    rules: Vec<Text>,
    /// Teams have shored it, so it cannot cave in.
    shored: bool,
    /// Null if its roof is safe.
    cave_in: Option<CaveIn>,
}

#[derive(Serialize, JsonSchema)]
struct CaveIn {
    /// The chance, 0 to 1, each day.
    odds: f64,
    /// There is no risk unless someone is digging.
    only_if_digging: bool,
}

impl Tunnel {
    pub fn of(view: View, truth: Option<Truth>, tunnel: &sim::Tunnel) -> Self {
        Self {
            name: tunnel.id.to_string(),
            mine: view[tunnel.mine].name.clone(),
            face: words::nth(tunnel.face),
            at_ft: tunnel.at,
            after: tunnel.after.map(|before| before.to_string()),
            depth_ft: tunnel.depth,
            walled: tunnel.walled,
            stages: Stage::all(view.rules, &tunnel.stages, 0, &tunnel.stocking),
            destination_text: tunnel
                .stocking
                .of(Stretch::End)
                .cloned()
                .or_else(|| truth?.beyond(tunnel.id).stocking.of(Stretch::End).cloned()),
            notes: Note::on(view, truth, Place::Tunnel(tunnel.id)),
            destination: tunnel.destination,
            secrets: truth.and_then(|truth| Beyond::of(truth, tunnel)),
        }
    }
}

impl Beyond {
    /// Nothing lies behind a wall that was built before anyone looked.
    fn of(truth: Truth, tunnel: &sim::Tunnel) -> Option<Self> {
        if tunnel.walled && !truth.has_rolled(tunnel.id) {
            return None;
        }
        let beyond = truth.beyond(tunnel.id);
        Some(Self {
            unexplored: Stage::all(
                truth.view().rules,
                &beyond.stages,
                tunnel.stages.len(),
                &beyond.stocking,
            ),
            true_destination: beyond.destination,
        })
    }
}

impl Stage {
    fn all(rules: &Rules, stages: &[sim::Stage], first: usize, stocking: &Stocking) -> Vec<Self> {
        let stocked = |(place, stage): (usize, &sim::Stage)| Self {
            judges_text: stocking.of(Stretch::Stage(place)).cloned(),
            ..Self::of(rules, *stage)
        };
        (first..).zip(stages).map(stocked).collect()
    }

    pub fn of(rules: &Rules, stage: sim::Stage) -> Self {
        let features = rules.tunnels.features(stage.element, stage.condition);
        Self {
            element: word(stage.element),
            total: stage.total,
            condition: words::condition(stage.condition),
            blocked: stage.condition.is_blocked(),
            text: tunnel::aloud(rules, stage),
            judges_text: None,
            features: features.iter().map(|feature| feature.name).collect(),
            rules: features.iter().map(|feature| feature.rule.clone()).collect(),
            shored: stage.shored,
            cave_in: stage.is_loose().then(|| CaveIn {
                odds: rules.tunnels.hazard_die.chance_of(rules.tunnels.cave_in_on.into()),
                only_if_digging: stage.condition == Condition::Ruined,
            }),
        }
    }
}
