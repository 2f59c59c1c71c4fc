//! The page's palette, for paper. The tile's own colours are in `art/tile.svg`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

pub const WHITE: Colour = Colour(0xffffff);
pub const INK: Colour = Colour(0x26231d);
pub const SOFT_INK: Colour = Colour(0x655c47);
pub const RULE: Colour = Colour(0xcfc2a0);
pub const STRONG_RULE: Colour = Colour(0xa3946e);
pub const PANEL: Colour = Colour(0xf7f1e3);
pub const ACCENT: Colour = Colour(0x3f5a1e);
pub const FRAME: Colour = Colour(0x32341f);
pub const FRAME_INK: Colour = Colour(0xe6dfb8);
pub const EDGE_DARK: Colour = Colour(0x555830);
pub const EDGE_LIGHT: Colour = Colour(0xe2cc74);
pub const CENTRE_DARK: Colour = Colour(0x7a7c48);
pub const CENTRE_LIGHT: Colour = Colour(0xc8a36b);
pub const CARD: Colour = Colour(0xb99767);
pub const CHOSEN: Colour = Colour(0x1593e6);
pub const CLASH: Colour = Colour(0xd3122a);
pub const MATCH: Colour = Colour(0x0b8f52);

impl Colour {
    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    pub const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Whether a line of this colour would be hard to see on bare paper.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.rgb().map(u32::from);
        30 * red + 59 * green + 11 * blue > 100 * 200
    }

    pub fn darker(self) -> Self {
        Self::from_rgb(self.rgb().map(|level| level - level / 4))
    }
}
