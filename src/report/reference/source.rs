//! Where a rule comes from.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Printed,
    Borrowed,
    Ruling,
    House,
}

impl Source {
    pub const KEY: &str = "Printed: Mining by Aryx, or Connecting Tunnels II by Talysman. \
        Borrowed: the ACKS SRD, or Aryx's companion pages. Ruling: fills a hole in those. House: \
        optional, or the judge's own.";

    pub fn word(self) -> &'static str {
        match self {
            Self::Printed => "printed",
            Self::Borrowed => "borrowed",
            Self::Ruling => "ruling",
            Self::House => "house",
        }
    }
}
