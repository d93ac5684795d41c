//! A failure as a program reads it: a code for the reason, and the order at fault.

use std::slice;

use super::error::{Error, USAGE};
use crate::game::language::Mistake;
use crate::game::{self, BadAmendment, Unopened};
use crate::report::json::{Code, Failure, Reason, RefusedOrder};
use crate::store::{self, HistoryRefusal};

pub fn failure(error: &Error) -> Failure {
    Failure { reason: reason(error), order: order_at_fault(error), exit_code: error.exit_code() }
}

pub fn misuse(message: &str) -> Failure {
    Failure { reason: Reason::new(Code::Usage, message), order: None, exit_code: USAGE }
}

fn order_at_fault(error: &Error) -> Option<RefusedOrder> {
    let (Error::Game(cause) | Error::Batch { why: cause, .. }) = error else { return None };
    let game::Error::InOrder { number, order, .. } = cause else { return None };
    Some(RefusedOrder { number: *number, text: order.clone() })
}

fn reason(error: &Error) -> Reason {
    let code = match error {
        Error::Game(cause) | Error::Batch { why: cause, .. } => return in_play(cause),
        Error::Scenario { .. } => Code::BadFile,
        Error::Exists(_) | Error::OverASave(_) => Code::FileExists,
        Error::NoBackup { .. } | Error::NotSetAside { .. } => Code::NoFile,
        Error::PreviewNeedsJudge
        | Error::PostNeedsJudge
        | Error::ImportNeedsJudge
        | Error::AmendNeedsJudge => Code::JudgeOnly,
        Error::PostNeedsTime
        | Error::Backwards { .. }
        | Error::UntilInNotes
        | Error::EveryonesPost
        | Error::PngNeedsFile => Code::BadValue,
        Error::Picture(_) => Code::PastLimit,
        Error::SeveralFiles(_) => Code::Ambiguous,
        Error::Unread(cause) => in_store(cause),
        Error::Interrupted { .. } | Error::Cancelled => Code::Interrupted,
        Error::WeekToCome { .. } | Error::NoTerrain | Error::OwnerOfNothing => Code::BadValue,
        Error::MisspeltRoll { .. } | Error::Dice(_) => Code::BadDice,
        Error::Dashboard(_) | Error::Unwritten { .. } | Error::Output(_) => Code::FileError,
    };
    Reason::new(code, error)
}

fn in_play(error: &game::Error) -> Reason {
    let code = match error {
        game::Error::InOrder { why, .. } | game::Error::IfGambleGoes { why, .. } => {
            return in_play(why);
        }
        game::Error::Refused(refusal) => return Reason::of(refusal),
        game::Error::Mistake(mistake) => return in_words(mistake),
        game::Error::Store(cause) => in_store(cause),
        game::Error::History(refusal) => in_history(refusal),
        game::Error::Unopened(cause) => in_opening(cause),
        game::Error::Amendment(BadAmendment::Misfit(why)) => return in_play(why),
        game::Error::Amendment(BadAmendment::NoLongerFits { .. }) => Code::NoLongerFits,
        game::Error::Amendment(_) => Code::NoSuchStep,
        game::Error::BadFace(_) => Code::BadDice,
        game::Error::Span(_) => Code::BadValue,
        game::Error::Setting(_) | game::Error::InSettings(_) => Code::BadSetting,
        game::Error::NoGoals(_) => Code::NoScenario,
        game::Error::NoHomes { .. } | game::Error::Import(_) => Code::BadFile,
    };
    Reason::new(code, error)
}

fn in_words(mistake: &Mistake) -> Reason {
    let reason = |code| Reason::new(code, mistake);
    match mistake {
        Mistake::Value(_)
        | Mistake::Span(_)
        | Mistake::Name(_)
        | Mistake::NoSumZero
        | Mistake::NumberedMonth(_)
        | Mistake::UnnamedMonths(_)
        | Mistake::NotADate(_)
        | Mistake::NotSecret
        | Mistake::NotAPlace(_)
        | Mistake::EveryUntil => reason(Code::BadValue),
        Mistake::Setting(_) => reason(Code::BadSetting),
        Mistake::LongLine { .. } => reason(Code::PastLimit),
        Mistake::JudgesOrder(_) => reason(Code::JudgeOnly),
        Mistake::Command(_) | Mistake::UnknownOrder(_) => reason(Code::UnknownOrder),
        Mistake::MisspeltOrder { guess, .. } => {
            reason(Code::UnknownOrder).offering(slice::from_ref(guess))
        }
        Mistake::HalfAnOrder { choices, .. } => reason(Code::BadOrder).offering(choices),
        Mistake::OpenQuote
        | Mistake::AsWhom
        | Mistake::OneValueOnly(_)
        | Mistake::Usage { .. }
        | Mistake::StrayWord { .. }
        | Mistake::AmountOfNothing => reason(Code::BadOrder),
        Mistake::NoneYet { .. } | Mistake::UnknownTunnel { .. } => reason(Code::NotFound),
        Mistake::MisspeltName { guess, .. } => {
            reason(Code::NotFound).offering(slice::from_ref(guess))
        }
        Mistake::UnknownName { choices, .. } => reason(Code::NotFound).offering(choices),
        Mistake::AmbiguousName { choices, .. } => reason(Code::Ambiguous).offering(choices),
        Mistake::SplitAmount(_) | Mistake::FlagInText { .. } => reason(Code::Ambiguous),
    }
}

fn in_opening(error: &Unopened) -> Code {
    match error {
        Unopened::Missing(_) | Unopened::Misspelt { .. } | Unopened::Deleted { .. } => Code::NoFile,
        Unopened::Damaged { .. } => Code::BadFile,
    }
}

fn in_store(error: &store::Error) -> Code {
    match error {
        store::Error::Io { .. } if error.is_missing() => Code::NoFile,
        store::Error::Io { .. }
        | store::Error::ReadOnly(_)
        | store::Error::ChangedOutside(_)
        | store::Error::NoDataFolder
        | store::Error::AutosaveStopped => Code::FileError,
        store::Error::Damaged { .. } => Code::BadFile,
        store::Error::Newer { .. } => Code::NewerFile,
        store::Error::InUse(_) => Code::InUse,
        store::Error::Exists(_) | store::Error::AnothersNotes { .. } => Code::FileExists,
        store::Error::BadName(_) => Code::BadValue,
        store::Error::NoSuchScenario { .. } | store::Error::NoSuchOption { .. } => Code::NotFound,
    }
}

fn in_history(refusal: &HistoryRefusal) -> Code {
    match refusal {
        HistoryRefusal::NothingToUndo
        | HistoryRefusal::NothingToRedo
        | HistoryRefusal::TooFar
        | HistoryRefusal::NotKept
        | HistoryRefusal::NoSuchCheckpoint { .. } => Code::NoSuchStep,
        HistoryRefusal::JudgesStep
        | HistoryRefusal::JudgedSince
        | HistoryRefusal::NotYoursAlone => Code::JudgeOnly,
        HistoryRefusal::TooManyCheckpoints => Code::PastLimit,
    }
}
