//! The stable name of each reason for failing.

use schemars::JsonSchema;
use serde::Serialize;

use crate::sim::Refusal;

/// Codes may be added, and none changes its meaning.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// The purse cannot meet it.
    TooDear,
    /// A count or a size is past its limit.
    PastLimit,
    /// A number, a name or a choice cannot be used there.
    BadValue,
    /// There is no such setting, or it has no such value.
    BadSetting,
    /// Something else has that name.
    NameTaken,
    /// It needs a setting that is off.
    HouseRuleOff,
    /// It needs `--judge`.
    JudgeOnly,
    /// Nothing has that name or number.
    NotFound,
    /// No surveyor who could do it is free.
    NobodyFree,
    /// That surveyor has a job.
    SurveyorBusy,
    /// That surveyor has no job.
    SurveyorIdle,
    /// The owner cannot be dismissed.
    IsOwner,
    /// A surveyor is already on that job.
    UnderWay,
    /// Nothing in the hex reaches that layer.
    OutOfReach,
    /// The layer has no more veins to find.
    FullySurveyed,
    /// The hex's heat must be dealt with first.
    TooHot,
    /// The hex's heat is already dealt with.
    AlreadyCool,
    /// There is no prize to race for.
    NoPrize,
    /// Sinkers are already at work in the hex.
    SinkersAtWork,
    /// The vein has had its second opinion.
    OpinionGiven,
    /// The vein has been reached.
    AlreadyStruck,
    /// The vein has not been reached.
    NotStruck,
    /// The mine is spent.
    PlayedOut,
    /// The hex is already open to that depth.
    AlreadyDeeper,
    /// Nobody is digging there, or has dug.
    NothingDug,
    /// The timber needs no repair.
    TimberSound,
    /// The mine has no teams to do it.
    NoTeams,
    /// The mine has no fall.
    NoFall,
    /// The tunnel is walled off.
    Walled,
    /// The way to the tunnel is cut.
    CutOff,
    /// The tunnel is explored to its end.
    Explored,
    /// A stage must be cleared first.
    Blocked,
    /// A horror is in the way.
    Horror,
    /// No horror is in reach.
    NoHorror,
    /// No known stage is blocked.
    NothingToClear,
    /// No stage in reach wants shoring.
    NothingToShore,
    /// The domain has not that much metal, or that many smelters.
    NotHeld,
    /// The item cannot be answered so.
    NoSuchAnswer,
    /// It needs a scenario with goals.
    NoScenario,
    /// `finish` needs the net worth for a medal.
    NoMedalYet,
    /// A story's choice costs something that the owner has not got.
    NothingToGive,
    /// It would take back what the players have found.
    AlreadySeen,
    /// The mine has struck no metal.
    NoOre,
    /// The mine's stock must be emptied first.
    OreInStock,
    /// The face is not closed.
    FaceOpen,
    /// There are several owners, and it needs `--as`.
    WhichOwner,
    /// Another owner holds the vein.
    Taken,
    /// No survey of the hex has counted its veins.
    NothingToTell,
    /// There is no partner to pay.
    NoPartners,
    /// It would take the debt past the limit of credit.
    NoCredit,
    /// Not that much is owed.
    NotOwed,
    /// A campaign needs an owner.
    LastOwner,
    /// The hex is free, and must be won at auction first.
    NoLease,
    /// The hex has a holder.
    Leased,
    /// The bid is less than the reserve.
    UnderReserve,
    /// The towns have too few teams left this month.
    FewTeams,
    /// No such surveyor is seeking work.
    NoCandidate,
    /// None of the mines reaches that town.
    TownOutOfReach,
    /// All the road that can be built is there already, or is paid for.
    RoadBuilt,
    /// It would not pay its haulage.
    NotWorthHauling,
    /// A town or a mine is in that hex, or a hex in that place.
    PlaceTaken,
    /// No order starts with that word.
    UnknownOrder,
    /// The words do not fit the order.
    BadOrder,
    /// The words could mean more than one thing.
    Ambiguous,
    /// Dice, or the face of one, cannot be read or used.
    BadDice,
    /// The history does not reach there.
    NoSuchStep,
    /// After the amendment, a later step could not be played.
    NoLongerFits,
    /// There is no such campaign or file.
    NoFile,
    /// There is one already.
    FileExists,
    /// A file is damaged, or breaks the rules.
    BadFile,
    /// A file is from a newer Adit.
    NewerFile,
    /// Another Adit has the campaign open.
    InUse,
    /// A file, or the output, could not be read or written.
    FileError,
    /// It was stopped before it was done.
    Interrupted,
    /// The command line cannot be understood.
    Usage,
}

impl Code {
    pub fn of(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::TooDear { .. } => Self::TooDear,
            Refusal::Limit { .. } => Self::PastLimit,
            Refusal::Zero(_)
            | Refusal::NegativeReserve
            | Refusal::Negative(_)
            | Refusal::Oneself(_)
            | Refusal::SecretAndDug
            | Refusal::MonthCount { .. }
            | Refusal::OutOfRange(_)
            | Refusal::GemsHaveNoQuality
            | Refusal::ShortApproach { .. }
            | Refusal::WorkedUnreached => Self::BadValue,
            Refusal::Setting(_) => Self::BadSetting,
            Refusal::NameTaken(_) => Self::NameTaken,
            Refusal::HouseRuleOff(_) => Self::HouseRuleOff,
            Refusal::JudgesOnly => Self::JudgeOnly,
            Refusal::Gone(_)
            | Refusal::OwnerGone
            | Refusal::NoTowns
            | Refusal::TownGone
            | Refusal::NoPartner(_)
            | Refusal::NoSurveyor(_)
            | Refusal::NoItem(_)
            | Refusal::NoSum(_)
            | Refusal::NoNote(_)
            | Refusal::NoVein { .. }
            | Refusal::NoStage { .. } => Self::NotFound,
            Refusal::NobodyFree | Refusal::SameSurveyor(_) => Self::NobodyFree,
            Refusal::Busy(_) => Self::SurveyorBusy,
            Refusal::Idle(_) => Self::SurveyorIdle,
            Refusal::Owner => Self::IsOwner,
            Refusal::UnderWay => Self::UnderWay,
            Refusal::OutOfReach { .. } => Self::OutOfReach,
            Refusal::FullySurveyed { .. } => Self::FullySurveyed,
            Refusal::TooHot { .. } => Self::TooHot,
            Refusal::AlreadyCool(_) => Self::AlreadyCool,
            Refusal::NoPrize => Self::NoPrize,
            Refusal::SinkersAtWork(_) => Self::SinkersAtWork,
            Refusal::OpinionGiven(_) => Self::OpinionGiven,
            Refusal::Struck(_) => Self::AlreadyStruck,
            Refusal::NotStruck(_) => Self::NotStruck,
            Refusal::PlayedOut(_) => Self::PlayedOut,
            Refusal::AlreadyDeeper { .. } => Self::AlreadyDeeper,
            Refusal::NoDig | Refusal::Undug(_) => Self::NothingDug,
            Refusal::Sound(_) => Self::TimberSound,
            Refusal::NoTeams(_) => Self::NoTeams,
            Refusal::NoFall(_) => Self::NoFall,
            Refusal::Walled(_) => Self::Walled,
            Refusal::CutOff(_) => Self::CutOff,
            Refusal::Explored(_) => Self::Explored,
            Refusal::Blocked { .. } => Self::Blocked,
            Refusal::Horror { .. } => Self::Horror,
            Refusal::NoHorror(_) => Self::NoHorror,
            Refusal::NothingToClear(_) => Self::NothingToClear,
            Refusal::NothingToShore(_) => Self::NothingToShore,
            Refusal::NoMetal | Refusal::NotHeld { .. } | Refusal::FewSmelters { .. } => {
                Self::NotHeld
            }
            Refusal::NoSuchAnswer { .. } => Self::NoSuchAnswer,
            Refusal::NoScenario => Self::NoScenario,
            Refusal::NoMedalYet { .. } => Self::NoMedalYet,
            Refusal::NothingToGive => Self::NothingToGive,
            Refusal::VeinsFound { .. }
            | Refusal::StagesSeen { .. }
            | Refusal::KnownForCertain(_) => Self::AlreadySeen,
            Refusal::WhichOwner { .. } => Self::WhichOwner,
            Refusal::Taken { .. } => Self::Taken,
            Refusal::NothingToTell(_) => Self::NothingToTell,
            Refusal::NoPartners => Self::NoPartners,
            Refusal::NoCredit { .. } | Refusal::OverLimit { .. } => Self::NoCredit,
            Refusal::NotOwed { .. } => Self::NotOwed,
            Refusal::NoLease { .. } => Self::NoLease,
            Refusal::Leased { .. } => Self::Leased,
            Refusal::UnderReserve { .. } => Self::UnderReserve,
            Refusal::FewTeams { .. } => Self::FewTeams,
            Refusal::NoCandidates { .. } | Refusal::NotACandidate { .. } => Self::NoCandidate,
            Refusal::TownOutOfReach(_) => Self::TownOutOfReach,
            Refusal::RoadBuilt { .. }
            | Refusal::RoadComing { .. }
            | Refusal::RoadOverGaps { .. } => Self::RoadBuilt,
            Refusal::NotWorthHauling => Self::NotWorthHauling,
            Refusal::HasTown { .. } | Refusal::HexInUse { .. } | Refusal::PlaceTaken(_) => {
                Self::PlaceTaken
            }
            Refusal::LastOwner(_) => Self::LastOwner,
            Refusal::NoOre(_) => Self::NoOre,
            Refusal::OreInStock(_) => Self::OreInStock,
            Refusal::FaceOpen { .. } => Self::FaceOpen,
        }
    }
}
