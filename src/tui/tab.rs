//! The names of the screens, in the order of their digits.

use crate::sim::View;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tab {
    #[default]
    Overview,
    Map,
    Mine,
    Tunnels,
    Works,
    Books,
    Journal,
    Inbox,
    Forecast,
    Rules,
    Market,
}

impl Tab {
    const ALL: [Self; 11] = [
        Self::Overview,
        Self::Map,
        Self::Mine,
        Self::Tunnels,
        Self::Works,
        Self::Books,
        Self::Journal,
        Self::Inbox,
        Self::Forecast,
        Self::Rules,
        Self::Market,
    ];

    /// Those that a campaign has a use for.
    pub fn of(view: View) -> impl DoubleEndedIterator<Item = Self> + Clone + use<> {
        let has_market = view.has_living_country();
        Self::ALL.into_iter().filter(move |tab| *tab != Self::Market || has_market)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Map => "Map",
            Self::Mine => "Mine",
            Self::Tunnels => "Tunnels",
            Self::Works => "Works",
            Self::Books => "Books",
            Self::Journal => "Journal",
            Self::Inbox => "Inbox",
            Self::Forecast => "Forecast",
            Self::Rules => "Rules",
            Self::Market => "Market",
        }
    }

    /// The digits are all taken, so a later screen has an action of its own.
    pub fn digit(self) -> Option<char> {
        Some(match self {
            Self::Overview => '1',
            Self::Map => '2',
            Self::Mine => '3',
            Self::Tunnels => '4',
            Self::Works => '5',
            Self::Books => '6',
            Self::Journal => '7',
            Self::Inbox => '8',
            Self::Forecast => '9',
            Self::Rules => '0',
            Self::Market => return None,
        })
    }

    pub fn with_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.digit() == Some(digit))
    }

    pub fn next(self, view: View) -> Self {
        Self::of(view).find(|tab| *tab > self).unwrap_or_default()
    }

    pub fn previous(self, view: View) -> Self {
        let before = Self::of(view).rfind(|tab| *tab < self);
        before.or(Self::of(view).next_back()).unwrap_or_default()
    }
}
