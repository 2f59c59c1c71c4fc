use serde::Serialize;

/// One of the four colours of twelve tiles each. It is all that a tile's back shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Group {
    /// Set 1; a ring and a cross on the back.
    #[serde(rename = "R")]
    Red,
    /// Set 1; a ring on the back.
    #[serde(rename = "Y")]
    Yellow,
    /// Set 2; a plain back.
    #[serde(rename = "G")]
    Green,
    /// Set 2; a cross on the back.
    #[serde(rename = "B")]
    Blue,
}

impl Group {
    /// The four groups: set 1, then set 2.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    /// The group's place in [`Group::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The letter that starts the names of its tiles.
    pub const fn letter(self) -> char {
        ['R', 'Y', 'G', 'B'][self.index()]
    }
}
