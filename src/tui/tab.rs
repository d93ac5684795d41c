//! The names of the screens, in the order of their digits.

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
}

impl Tab {
    pub const ALL: [Self; 10] = [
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
    ];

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
        }
    }

    pub fn digit(self) -> char {
        match self {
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
        }
    }

    pub fn with_digit(digit: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tab| tab.digit() == digit)
    }

    pub fn next(self) -> Self {
        Self::ALL.into_iter().find(|tab| *tab > self).unwrap_or(Self::Overview)
    }

    pub fn previous(self) -> Self {
        Self::ALL.into_iter().rfind(|tab| *tab < self).unwrap_or(Self::Rules)
    }
}
