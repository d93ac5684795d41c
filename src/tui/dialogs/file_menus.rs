//! The menus for starting, opening and saving campaigns.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::menu::{Menu, MenuKind};
use crate::store::{self, Group, ScenarioFile};
use crate::tui::offer::{Deed, Exit, FileDeed, FormName, Founding, Offer};
use crate::tui::widgets::OfferList;
use crate::units::Week;

pub fn title(last_played: Option<PathBuf>) -> OfferList {
    let mut offers = Vec::new();
    if let Some(path) = last_played {
        let label = format!("Continue {}", store::campaign_name(&path));
        offers.push(Offer::file(label, FileDeed::Open(path)));
    }
    offers.extend([
        Offer::file("New game", FileDeed::ChooseScenario),
        Offer::file("Open a campaign", FileDeed::ChooseSave),
        Offer::file("Example: a domain in its second year", FileDeed::Example),
        Offer::file("Quit", FileDeed::Leave(Exit::ToShell)),
    ]);
    OfferList::new(offers)
}

pub fn scenarios() -> Menu {
    let mut offers = Vec::new();
    let mut last_group = None;
    for scenario in ScenarioFile::built_in() {
        let group = scenario.group();
        let heading = match group {
            _ if last_group.replace(group) == Some(group) => "",
            Group::LivingCountry => "The living country: towns, leases and rivals",
            Group::LoneMine => "The lone mine: no rivals, and nothing scarce",
            Group::OpenPlay => "By the book, for a table",
        };
        let summary = scenario.summary().to_owned();
        let offer = Offer::file(scenario.id, FileDeed::SetUp(Box::new(scenario)));
        offers.push(Offer { heading, ..offer.note(summary) });
    }
    Menu::of("New game", offers)
}

pub fn saves(paths: Vec<PathBuf>) -> Menu {
    let offer = |path: PathBuf| Offer::file(store::campaign_name(&path), FileDeed::Open(path));
    let mut offers: Vec<Offer> = paths.into_iter().map(offer).collect();
    offers.push(Offer::file("A file somewhere else...", FileDeed::AskPath));
    Menu::of("Open a campaign", offers)
}

pub fn replace(founding: Founding) -> Menu {
    let title = format!("Replace {}?", store::campaign_name(&founding.path));
    let anyway = FileDeed::Found(Box::new(Founding { overwrite: true, ..founding }));
    let offers = [
        Offer::new("Choose another name", Deed::Nothing),
        Offer::file("Replace it, and set the old one aside", anyway),
    ];
    Menu::of(title, offers)
}

pub fn damaged(path: &Path, damage: impl Display, backup: Week) -> Menu {
    let label = format!("Open a copy of its newest good backup, from {backup}");
    let offers = [
        Offer::file(label, FileDeed::OpenBackup(path.to_owned())),
        Offer::new("Back", Deed::Nothing),
    ];
    Menu::of("This save cannot be opened", offers)
        .saying(format_args!("{damage}. The file is untouched."))
}

pub fn changed_outside() -> Menu {
    let offers = [
        Offer::new("Decide later; nothing is saved until then", Deed::Nothing),
        Offer::file("Load the file, and drop my last step", FileDeed::Reload),
        Offer::ask("Save my play as a copy", FormName::SaveCopy),
        Offer::file("Save my play over the file", FileDeed::Overrule),
    ];
    Menu::of("The save has changed", offers)
        .saying("Something else has changed this campaign's file since it was opened.")
}

pub fn not_saved(why: impl Display, exit: Exit) -> Menu {
    let offers = [
        Offer::ask("Save a copy somewhere else", FormName::SaveCopy),
        Offer::file("Try again", FileDeed::Leave(exit)),
        Offer::file("Leave, and lose the latest play", FileDeed::Abandon(exit)),
    ];
    Menu::of("Not saved", offers).saying(why).kind(MenuKind::LastChance)
}
