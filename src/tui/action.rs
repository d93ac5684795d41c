//! Everything that a key can mean, with its usual keys and its line of help.

macro_rules! actions {
    ($($action:ident $name:literal [$($key:literal)*] $help:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($action,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            /// As written in the key file, and in a scenario's hints.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$action => $name,)*
                }
            }

            pub fn usual_keys(self) -> &'static [&'static str] {
                match self {
                    $(Self::$action => &[$($key),*],)*
                }
            }

            pub fn help(self) -> &'static str {
                match self {
                    $(Self::$action => $help,)*
                }
            }
        }
    };
}

actions! {
    Week "week" ["Space"] "Pass one week",
    NextEvent "next-event" ["n"] "Run until there is a choice to make",
    Sitting "sitting" ["y" "."] "List what needs you, and deal with it",
    Advance "advance" ["a"] "Pass a span of time, and read a digest",
    Undo "undo" ["u"] "Take back the last step",
    Redo "redo" ["U" "Ctrl-r"] "Do it again",
    Select "select" ["Enter"] "List what can be done with the selection",
    Back "back" ["Esc"] "Close, or go back",
    NextScreen "next-screen" ["Tab"] "Next screen; the digits go straight to one",
    PreviousScreen "previous-screen" ["Shift-Tab"] "Previous screen",
    MoreTeams "more-teams" ["+" "="] "One more team in the selected mine",
    FewerTeams "fewer-teams" ["-"] "One team fewer",
    Fill "fill" ["f"] "Fill the mine with teams; if it is full, stop work",
    Teams "teams" ["t"] "Set a mine's teams and their kind",
    Ore "ore" ["o"] "Say what is done with a mine's ore",
    Survey "survey" ["s"] "Survey a hex",
    Hire "hire" ["c"] "Call in another surveyor",
    Standing "standing" ["A"] "Standing orders: what is done without asking",
    Shaft "shaft" ["d"] "Dig a shaft down to the next layer",
    Build "build" ["b"] "Build a smelter",
    Sell "sell" ["$"] "Sell metal from the store",
    Repair "repair" ["r"] "Renew timber, or dig out a fall",
    Explore "explore" ["e"] "Explore or clear the selected tunnel",
    Market "market" ["M"] "Towns' prices, labour, auctions and standings",
    Recruit "recruit" ["R"] "Sign more teams",
    Bid "bid" ["B"] "Bid for a hex's lease",
    Road "road" ["P"] "Pave a road from a hex to a town",
    Inbox "inbox" ["i"] "Answer the inbox",
    Sums "sums" ["w"] "Show the working behind the figures",
    Plan "plan" ["p"] "Try an order in the forecast",
    Orders "orders" ["O"] "Choose from every order",
    Command "command" [":"] "Type an order; Tab completes, Up recalls",
    Menu "menu" ["m"] "Briefing, history, handouts, save a copy",
    Search "search" ["/"] "Filter the mines, the tunnels or the journal",
    Sort "sort" ["S"] "Sort the mines another way",
    Unfold "unfold" ["*"] "Show the spent and poor mines too, or fold them away",
    ZoomIn "zoom-in" ["z"] "Zoom in on the map, or on a mine's plan, which the arrows then pan",
    ZoomOut "zoom-out" ["x"] "Zoom out",
    Hints "hints" ["H"] "Show or hide a scenario's hints",
    Judge "judge" ["J"] "Ask for the judge's view",
    Hide "hide" ["F2" "Ctrl-x"] "Hide the judge's view at once, from anywhere",
    EndTurn "end-turn" ["F4"] "End my turn and hide my domain, from anywhere",
    Owners "owners" ["v"] "The judge: view all owners",
    NextOwner "next-owner" ["]"] "The judge: go to the next owner",
    PreviousOwner "previous-owner" ["["] "The judge: go to the previous owner",
    Up "up" ["Up" "k"] "Move up",
    Down "down" ["Down" "j"] "Move down",
    Left "left" ["Left" "h"] "Move left",
    Right "right" ["Right" "l"] "Move right",
    PageUp "page-up" ["PgUp"] "Scroll up",
    PageDown "page-down" ["PgDn"] "Scroll down",
    First "first" ["Home" "g"] "Go to the top",
    Last "last" ["End" "G"] "Go to the bottom",
    Help "help" ["?" "F1"] "This help",
    Mouse "mouse" ["F3"] "Free the mouse to select text, or take it back",
    Repaint "repaint" ["Ctrl-l"] "Repaint the screen",
    Suspend "suspend" ["Ctrl-z"] "Suspend to the shell",
    Quit "quit" ["q" "Ctrl-c"] "Quit; everything is saved",
}

const PAGE: usize = 10;

impl Action {
    pub fn works_in_dialogs(self) -> bool {
        matches!(
            self,
            Self::Hide | Self::EndTurn | Self::Mouse | Self::Quit | Self::Repaint | Self::Suspend
        )
    }

    pub fn needs_several_owners(self) -> bool {
        matches!(self, Self::EndTurn | Self::Owners | Self::NextOwner | Self::PreviousOwner)
    }

    pub fn needs_a_living_country(self) -> bool {
        matches!(self, Self::Market | Self::Recruit | Self::Bid | Self::Road)
    }

    /// Otherwise a key file may take its key for something else, and a menu leads to it.
    pub fn needs_a_key(self) -> bool {
        !matches!(self, Self::Mouse | Self::Sitting | Self::Unfold)
            && !self.needs_several_owners()
            && !self.needs_a_living_country()
    }

    /// Where it takes a place in a list whose last place is `last`, if it is a movement.
    pub fn moved(self, place: usize, last: usize) -> Option<usize> {
        let place = place.min(last);
        Some(match self {
            Self::Up => place.saturating_sub(1),
            Self::Down => (place + 1).min(last),
            Self::PageUp => place.saturating_sub(PAGE),
            Self::PageDown => (place + PAGE).min(last),
            Self::First => 0,
            Self::Last => last,
            _ => return None,
        })
    }
}
