//! Where something is, and the work that is being done there.

use schemars::JsonSchema;
use serde::Serialize;

use crate::report::words::nth;
use crate::sim::{self, HexId, MineId, Place, TunnelId, View};
use crate::units::{Feet, Name};

/// A hex, a mine or a tunnel, by the names that orders take today.
#[derive(Serialize, JsonSchema)]
pub struct Site {
    /// Which of the three it is.
    kind: SiteKind,
    /// The hex, or the one that it lies in.
    hex: Name,
    /// The mine, or the one that the tunnel opens off; null for a hex.
    mine: Option<Name>,
    /// Such as `T1`; null unless it is a tunnel.
    tunnel: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum SiteKind {
    Hex,
    Mine,
    Tunnel,
}

/// A layer of a hex.
#[derive(Serialize, JsonSchema)]
pub struct Depths {
    /// Where the layer starts.
    top_ft: Feet,
    /// Where the layer ends.
    bottom_ft: Feet,
}

/// A surveyor's job.
#[derive(Serialize, JsonSchema)]
pub struct Job {
    #[serde(flatten)]
    kind: JobKind,
    /// Where it is done.
    site: Site,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum JobKind {
    /// Counting a layer's veins, or finding its next approach.
    Survey(Depths),
    /// Naming a vein's metal again.
    Opinion,
    /// Going down a tunnel.
    Explore,
}

/// Digging that is not on a vein.
#[derive(Serialize, JsonSchema)]
pub struct Digging {
    #[serde(flatten)]
    kind: DiggingKind,
    /// Where it is done.
    site: Site,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum DiggingKind {
    /// Sinking a shaft.
    Shaft {
        /// The depth reached.
        at_ft: Feet,
        /// The depth ordered.
        to_ft: Feet,
    },
    /// Clearing a blocked stage.
    Clear {
        /// From 1.
        stage: usize,
    },
    /// Shoring a ruined stage.
    Shore {
        /// From 1.
        stage: usize,
    },
}

impl Site {
    pub fn of(view: View, place: Place) -> Self {
        match place {
            Place::Hex(hex) => Self::hex(view, hex),
            Place::Mine(mine) => Self::mine(view, mine),
            Place::Tunnel(tunnel) => Self::tunnel(view, tunnel),
        }
    }

    fn hex(view: View, hex: HexId) -> Self {
        Self { kind: SiteKind::Hex, hex: view.realm[hex].label.clone(), mine: None, tunnel: None }
    }

    pub fn mine(view: View, mine: MineId) -> Self {
        let mine = &view[mine];
        Self { kind: SiteKind::Mine, mine: Some(mine.name.clone()), ..Self::hex(view, mine.hex) }
    }

    fn tunnel(view: View, tunnel: TunnelId) -> Self {
        let mine = Self::mine(view, view[tunnel].mine);
        Self { kind: SiteKind::Tunnel, tunnel: Some(tunnel.to_string()), ..mine }
    }

    pub fn of_job(view: View, job: sim::Job) -> Self {
        match job {
            sim::Job::Survey { hex, .. } => Self::hex(view, hex),
            sim::Job::Opinion(mine) => Self::mine(view, mine),
            sim::Job::Explore(tunnel) => Self::tunnel(view, tunnel),
        }
    }

    pub fn of_digging(view: View, site: sim::Site) -> Self {
        match site {
            sim::Site::Shaft { hex, .. } => Self::hex(view, hex),
            sim::Site::Clear { tunnel, .. } | sim::Site::Shore { tunnel, .. } => {
                Self::tunnel(view, tunnel)
            }
        }
    }
}

impl Depths {
    pub fn of(view: View, layer: u32) -> Self {
        let survey = &view.rules.survey;
        Self { top_ft: survey.top_of(layer), bottom_ft: survey.bottom_of(layer) }
    }
}

impl Job {
    pub fn of(view: View, job: sim::Job) -> Self {
        let kind = match job {
            sim::Job::Survey { layer, .. } => JobKind::Survey(Depths::of(view, layer)),
            sim::Job::Opinion(_) => JobKind::Opinion,
            sim::Job::Explore(_) => JobKind::Explore,
        };
        Self { kind, site: Site::of_job(view, job) }
    }
}

impl Digging {
    pub fn of(view: View, site: sim::Site) -> Self {
        let kind = match site {
            sim::Site::Shaft { at, to, .. } => DiggingKind::Shaft { at_ft: at, to_ft: to },
            sim::Site::Clear { stage, .. } => DiggingKind::Clear { stage: nth(stage) },
            sim::Site::Shore { stage, .. } => DiggingKind::Shore { stage: nth(stage) },
        };
        Self { kind, site: Site::of_digging(view, site) }
    }
}
