//! A scenario's plot: stories of its own, each told in its week.

use serde::{Deserialize, Serialize};

use super::validate::{MOST_ENTRIES, catalog};
use super::{Catalog, Checked, Privilege, Scene, Story, Twist, fits, within};
use crate::units::{Key, Money, Name, Week, is_default, limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    /// Where a stake goes by earnings, it is no less than this.
    pub least_stake: Money,
    pub chapters: Vec<Chapter>,
    /// Told once at most, in its week or any after, to an owner who has run aground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lifeline: Option<Chapter>,
    pub stories: Catalog<Story>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bargains: Vec<Bargain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub week: Week,
    /// With none, it goes by what the owner's veins would clear.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stake: Money,
    /// One of them is told.
    pub stories: Vec<Key>,
}

/// A charter that is not for sale, and that only a story grants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    pub name: Key,
    pub title: Name,
    pub privileges: Vec<Privilege>,
}

impl Plot {
    pub fn bargain(&self, name: Key) -> Option<&Bargain> {
        self.bargains.iter().find(|bargain| bargain.name == name)
    }

    pub fn validate(&self) -> Checked {
        within("least_stake", self.least_stake, Money::ZERO..=limits::MONEY)?;
        within("the number of chapters", self.chapters.len(), 1..=MOST_ENTRIES)?;
        let weeks = self.chapters.iter().map(|chapter| chapter.week);
        fits(weeks.is_sorted_by(|one, next| one < next), "chapters must be in order of week")?;
        for chapter in &self.chapters {
            self.validate_chapter(chapter)
                .map_err(|flaw| flaw.inside(format_args!("chapters, {}", chapter.week)))?;
        }
        if let Some(lifeline) = &self.lifeline {
            self.validate_chapter(lifeline).map_err(|flaw| flaw.inside("lifeline"))?;
        }
        within("the number of bargains", self.bargains.len(), 0..=MOST_ENTRIES)?;
        for bargain in &self.bargains {
            Privilege::validate_all(&bargain.privileges)
                .map_err(|flaw| flaw.inside(format_args!("bargains, {}", bargain.name)))?;
        }
        catalog("stories", &self.stories, |story| self.validate_story(story))
    }

    fn validate_chapter(&self, chapter: &Chapter) -> Checked {
        within("stake", chapter.stake, Money::ZERO..=limits::MONEY)?;
        within("the number of stories", chapter.stories.len(), 1..=MOST_ENTRIES)?;
        chapter.stories.iter().try_for_each(|name| self.stories.require(*name, "story"))
    }

    fn validate_story(&self, story: &Story) -> Checked {
        let is_plotted = matches!(story.at, Scene::Chapter | Scene::Sequel);
        fits(is_plotted, "a plot's story is told at a Chapter, or as a Sequel")?;
        let is_known = |twist: Twist| match twist {
            Twist::Grant(name) | Twist::Revoke(name) => self.bargain(name).is_some(),
            _ => true,
        };
        fits(story.twists().all(is_known), "it grants or revokes a bargain that is not listed")?;
        story.validate(&self.stories)
    }
}
