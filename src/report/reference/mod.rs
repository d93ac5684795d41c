//! A campaign's own rules, with where each entry comes from.

mod country;
mod ground;
mod house;
mod owners;
mod page;
mod source;
mod underground;
mod work;

use clap::ValueEnum;

use super::{Doc, scenario};
use crate::rules::Rules;
use crate::sim::{Setting, Settings, word};
use page::Page;
use source::Source;

struct Topic {
    title: &'static str,
    write: fn(&mut Page, &Rules),
}

/// With the settings.
pub const TOPIC_COUNT: usize = TOPICS.len() + 1;
const TOPICS: [Topic; 18] = [
    Topic { title: "Surveying", write: ground::surveying },
    Topic { title: "Terrain", write: ground::terrain },
    Topic { title: "Mine type", write: ground::mine_type },
    Topic { title: "Quality and life", write: ground::quality_and_life },
    Topic { title: "Metals", write: work::metals },
    Topic { title: "Gems", write: work::gems },
    Topic { title: "Digging", write: work::digging },
    Topic { title: "Smelting", write: work::smelting },
    Topic { title: "Tunnels", write: underground::tunnels },
    Topic { title: "Tunnel features", write: underground::features },
    Topic { title: "Encounters", write: underground::encounters },
    Topic { title: "House rules", write: house::rules },
    Topic { title: "Shares and debts", write: owners::rules },
    Topic { title: "Towns", write: country::towns },
    Topic { title: "Haulage", write: country::haulage },
    Topic { title: "Labour, leases", write: country::competition },
    Topic { title: "Charters", write: country::charters },
    Topic { title: "Commissions", write: country::commissions },
];

pub fn topics(rules: &Rules, settings: &Settings) -> Vec<Doc> {
    let mut docs = vec![chosen(settings)];
    docs.extend(TOPICS.map(|topic| topic.doc(rules)));
    docs
}

fn chosen(settings: &Settings) -> Doc {
    let row = |&setting: &Setting| {
        let value = settings.get(setting);
        let meaning = scenario::meaning(setting, &value);
        [word(setting), value, meaning.into()]
    };
    let mut doc = Doc::new("Settings");
    doc.table(["Setting", "Value", "Meaning"], Setting::value_variants().iter().map(row));
    doc.say(Source::KEY);
    doc
}

impl Topic {
    fn page(&self, rules: &Rules) -> Page {
        let mut page = Page::default();
        (self.write)(&mut page, rules);
        page
    }

    fn doc(&self, rules: &Rules) -> Doc {
        let built_in = self.page(&Rules::built_in());
        let mut doc = Doc::new(self.title);
        doc.table(["Entry", "Rule", "Source"], self.page(rules).rows_beside(&built_in));
        doc
    }
}
