//! Why an order cannot be carried out. A player's refusal is built from a view, so holds no secret.

use crate::rules::Flaw;
use crate::sim::{BadSetting, Place, Realm, SumId, TunnelId};
use crate::units::{Feet, Key, Money, Name, Tenths, Week, grouped, limits, plural};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("that costs {cost}, and the purse holds {cash}")]
    TooDear { cost: Money, cash: Money },
    #[error("the limit for {what} is {}", grouped(*most))]
    Limit { what: &'static str, most: u64 },
    #[error("{0} must be more than zero")]
    Zero(&'static str),
    #[error("the name {0} is taken")]
    NameTaken(Name),
    #[error("it needs the house rule {0}")]
    HouseRuleOff(&'static str),
    #[error("only the judge can rule on that")]
    JudgesOnly,
    #[error("that {} is not in the campaign", .0.kind())]
    Gone(Place),
    #[error("{0} is not one of the surveyors")]
    NoSurveyor(Name),
    #[error("a reserve cannot be less than nothing")]
    NegativeReserve,

    #[error("every surveyor is busy; wait, recall one, or hire another")]
    NobodyFree,
    #[error("{0} is busy; wait, or recall them first")]
    Busy(Name),
    #[error("{0} has no job to leave")]
    Idle(Name),
    #[error("the owner cannot be dismissed")]
    Owner,
    #[error("a surveyor is already on that job")]
    UnderWay,
    #[error("nothing in hex {hex} reaches {top}; its deepest point is {deepest}, so sink a shaft")]
    OutOfReach { hex: Name, top: Feet, deepest: Feet },
    #[error("hex {hex} has no more veins to find there; the next layer starts at {next}")]
    FullySurveyed { hex: Name, next: Feet },
    #[error("nobody can work below {limit} in hex {hex} until its heat is dealt with")]
    TooHot { hex: Name, limit: Feet },
    #[error("the heat in hex {0} is already dealt with")]
    AlreadyCool(Name),
    #[error("sinkers are already at work in hex {0}")]
    SinkersAtWork(Name),
    #[error("{0} has had its second opinion")]
    OpinionGiven(Name),
    #[error("a second opinion needs a free surveyor other than {0}")]
    SameSurveyor(Name),

    #[error("the vein of {0} is already struck")]
    Struck(Name),
    #[error("the vein of {0} has not been reached")]
    NotStruck(Name),
    #[error("{0} is played out")]
    PlayedOut(Name),
    #[error("hex {hex} is already open to {deepest}")]
    AlreadyDeeper { hex: Name, deepest: Feet },
    #[error("nobody is digging there")]
    NoDig,
    #[error("the timber in {0} needs no repair")]
    Sound(Name),
    #[error("{0} has no teams to do the work")]
    NoTeams(Name),
    #[error("{0} has no fall to dig out")]
    NoFall(Name),

    #[error("{0} is walled off")]
    Walled(TunnelId),
    #[error("the way to {0} is cut by a fall or a blocked tunnel")]
    CutOff(TunnelId),
    #[error("{0} is explored to its end")]
    Explored(TunnelId),
    #[error("stage {} of {tunnel} is blocked; clear it first", stage + 1)]
    Blocked { tunnel: TunnelId, stage: usize },
    #[error("a horror holds stage {} of {tunnel}", stage + 1)]
    Horror { tunnel: TunnelId, stage: usize },
    #[error("no horror is in reach in {0}")]
    NoHorror(TunnelId),
    #[error("no known stage of {0} is blocked")]
    NothingToClear(TunnelId),
    #[error("{0} has no ruined stage in reach that wants shoring")]
    NothingToShore(TunnelId),

    #[error("there is no metal in store")]
    NoMetal,
    #[error("the store holds only {held} of {metal}")]
    NotHeld { metal: Key, held: Tenths },
    #[error("the inbox has no item {0}")]
    NoItem(u32),
    #[error("item {item} can be answered with {}", words.iter().map(Key::to_string).collect::<Vec<_>>().join(", "))]
    NoSuchAnswer { item: u32, words: Vec<Key> },
    #[error("no scenario is being played")]
    NoScenario,
    #[error("there is no prize to race for")]
    NoPrize,
    #[error("no medal is safe yet: bronze needs {bronze}, and after all dues you have {worth}")]
    NoMedalYet { worth: Money, bronze: Money },
    #[error("you no longer have what that would cost")]
    NothingToGive,

    #[error("{0} cannot be less than nothing")]
    Negative(&'static str),
    #[error("there are several owners, so say whose it is with --as: {}", listed(names))]
    WhichOwner { names: Vec<Name> },
    #[error("that owner is not in the campaign")]
    OwnerGone,
    #[error("that must be an owner other than {0}")]
    Oneself(Name),
    #[error("the vein of {mine} is held by {by}")]
    Taken { mine: Name, by: Name },
    #[error("no survey of hex {0} has counted its veins, so there is nothing to tell")]
    NothingToTell(Name),
    #[error("{0} is not a partner")]
    NoPartner(Name),
    #[error("there are no partners to pay; name them with `partner`")]
    NoPartners,
    #[error("the lender will advance only {left} more; the limit of credit is {limit}")]
    NoCredit { left: Money, limit: Money },
    #[error("that would leave a debt of {debt} against a limit of {limit}; repay some first")]
    OverLimit { debt: Money, limit: Money },
    #[error("only {owed} is owed, apart from interest, which is paid at the month's end")]
    NotOwed { owed: Money },

    #[error("only the holder of hex {hex} may dig there; bid for its lease, from {reserve}")]
    NoLease { hex: Name, reserve: Money },
    #[error("hex {hex} is leased to {holder}, and is closed to others until that lapses")]
    Leased { hex: Name, holder: Name },
    #[error("the least bid is {reserve}; 0 withdraws one that you have made")]
    UnderReserve { reserve: Money },
    #[error("the towns have {} left to offer; more come in {next}", plural(*offered, "team"))]
    FewTeams { offered: u32, next: Week },
    #[error("no surveyor is seeking work; more come in {next}")]
    NoCandidates { next: Week },
    #[error("{name} is not seeking work; hire one of {}", listed(candidates))]
    NotACandidate { name: Name, candidates: Vec<Name> },
    #[error("the map has no town to build a road to; the judge adds one with `town add`")]
    NoTowns,
    #[error("that town is not on the map")]
    TownGone,
    #[error("{0} is out of reach of all your mines; build a road to it first")]
    TownOutOfReach(Name),
    #[error("hex {hex} has a road or a river all the way to {town}; name another town with --to")]
    RoadBuilt { hex: Name, town: Name },
    #[error("a road from hex {hex} to {town} is paid for already, and opens in {opens}")]
    RoadComing { hex: Name, town: Name, opens: Week },
    #[error("all that is unpaved between hex {hex} and {town} is {} in the map, which the judge can fill with `hex add`", plural(*gaps, "gap"))]
    RoadOverGaps { hex: Name, town: Name, gaps: u32 },
    #[error(
        "it would cost more to haul than it sells for; wait for a better price, or build a road"
    )]
    NotWorthHauling,

    // A judge's rulings
    #[error("hex {hex} has a town already: {town}")]
    HasTown { hex: Name, town: Name },
    #[error("hex {hex} holds {what}; move or remove that first")]
    HexInUse { hex: Name, what: String },
    #[error("the year has {months} months, and that is {}; a rules file can change the calendar", plural(*names, "name"))]
    MonthCount { months: u32, names: usize },
    #[error("there is no note on that {}", .0.kind())]
    NoNote(Place),
    #[error("hex {0} lies there; move it first")]
    PlaceTaken(Name),
    #[error("{0} is the only owner, and a campaign needs one")]
    LastOwner(Name),
    #[error("the players know for certain what {0} holds")]
    KnownForCertain(Name),
    #[error("a vein that nobody has found cannot be dug, worked, staffed or stocked")]
    SecretAndDug,
    #[error(transparent)]
    OutOfRange(Box<Flaw>),
    #[error(transparent)]
    Setting(#[from] BadSetting),
    #[error("the domain has only {owned} of that size")]
    FewSmelters { owned: u32 },
    #[error("there is no recurring sum {0}; the Works screen and `adit status` list them")]
    NoSum(SumId),
    #[error("{found} of that layer's veins are already found")]
    VeinsFound { found: u32 },
    #[error("there is no vein {number}; that layer has {unfound} unfound")]
    NoVein { number: usize, unfound: usize },
    #[error("gems have no quality")]
    GemsHaveNoQuality,
    #[error("the approach is {length} long, so {dug} of it cannot be dug")]
    ShortApproach { length: Feet, dug: Feet },
    #[error("a vein cannot have been worked before its approach is dug")]
    WorkedUnreached,
    #[error("{0} has struck no vein of metal, so has no ore")]
    NoOre(Name),
    #[error("{0} has ore in stock; set its stock to 0 before making it gems")]
    OreInStock(Name),
    #[error("nothing has been dug at {0}")]
    Undug(Name),
    #[error("face {} of {mine} is not closed", face + 1)]
    FaceOpen { mine: Name, face: usize },
    #[error("the players have already seen {seen} of its stages")]
    StagesSeen { seen: usize },
    #[error("{tunnel} has no stage {number}; it has {stages}")]
    NoStage { tunnel: TunnelId, number: usize, stages: usize },
}

fn listed(names: &[Name]) -> String {
    names.iter().map(Name::to_string).collect::<Vec<_>>().join(", ")
}

impl From<Flaw> for Refusal {
    fn from(flaw: Flaw) -> Self {
        Self::OutOfRange(Box::new(flaw))
    }
}

impl Refusal {
    pub fn past<T: TryInto<u64>>(what: &'static str, amount: T, most: T) -> Result<(), Self> {
        let amount = amount.try_into().unwrap_or(u64::MAX);
        let most = most.try_into().unwrap_or(u64::MAX);
        if amount > most { Err(Self::Limit { what, most }) } else { Ok(()) }
    }

    pub fn which_owner(realm: &Realm) -> Self {
        Self::WhichOwner { names: realm.present().map(|(_, owner)| owner.name.clone()).collect() }
    }

    pub fn unless_positive(what: &'static str, sum: Money) -> Result<(), Self> {
        if sum > Money::ZERO { Ok(()) } else { Err(Self::Zero(what)) }
    }

    pub fn past_depth(depth: Feet) -> Result<(), Self> {
        Self::past("depth in feet", depth.0, limits::DEPTH.0)
    }

    /// A debt has the same limit as a purse.
    pub fn past_money(what: &'static str, sum: Money) -> Result<(), Self> {
        Self::past(what, (sum.0 / 100).abs(), limits::MONEY.0 / 100)
    }
}
