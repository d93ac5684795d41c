//! Why dice are thrown, and who may see them.

/// Who throws a roll at a real table, in order of growing secrecy.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Audience {
    Players,
    /// The judge throws it in the open.
    Open,
    Secret,
}

macro_rules! purposes {
    ($($number:literal $name:ident $word:literal $audience:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Purpose {
            $($name = $number,)*
        }

        impl Purpose {
            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$name => $word,)*
                }
            }

            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn audience(self) -> Audience {
                match self {
                    $(Self::$name => Audience::$audience,)*
                }
            }
        }
    };
}

// The number keys the dice and the word is stored in saves: add rows, and never change one.
purposes! {
    1 Plain "roll" Players,
    2 Terrain "terrain" Open,
    3 Omen "omen" Open,
    4 Veins "veins" Secret,
    5 Survey "survey" Players,
    6 Approach "approach" Open,
    7 Identify "identify" Secret,
    8 MineType "type" Secret,
    9 SubTable "sub-table" Secret,
    10 Quality "quality" Secret,
    11 HighQuality "high-quality" Secret,
    12 Life "life" Secret,
    13 GemClass "gem-class" Secret,
    14 Direction "direction" Secret,
    15 Path "path" Players,
    16 Curve "curve" Players,
    17 GemCount "stones" Players,
    18 GemValue "value" Players,
    19 Offers "offers" Players,
    20 Secure "secure" Players,
    21 Loads "loads" Players,
    22 Encounter "encounter" Open,
    23 Creature "creature" Open,
    24 Number "number" Open,
    25 Reaction "reaction" Open,
    26 Breakthrough "breakthrough" Open,
    27 Stages "stages" Secret,
    28 Element "element" Secret,
    29 Tunnel "tunnel" Secret,
    30 Water "water" Secret,
    31 Destination "destination" Secret,
    32 CaveIn "cave-in" Players,
    33 Treasure "treasure" Open,
    34 Descent "descent" Open,
    35 Gamble "gamble" Players,
    36 Fall "fall" Players,
    37 FallPlace "place" Open,
    38 Rubble "rubble" Open,
    39 PriceShift "shift" Open,
    40 Price "price" Open,
    41 Buyer "buyer" Open,
    42 Terms "terms" Open,
    43 Race "race" Secret,
    44 News "news" Open,
    45 Notice "notice" Open,
    46 Skill "skill" Open,
    47 Buried "buried-town" Open,
    48 Class "class" Open,
    49 Story "story" Open,
    50 Adit "adit" Players,
    51 Waking "waking" Players,
}
