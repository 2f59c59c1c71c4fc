use kurbo::{Affine, BezPath, Rect, Size};

use super::{Colour, Run, Stamp};

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of a dash and of a gap.
    pub dash: Option<f64>,
    pub round: bool,
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None, round: false }
    }

    pub const fn dashed(self, dash: f64) -> Self {
        Self { dash: Some(dash), ..self }
    }

    pub const fn round(self) -> Self {
        Self { round: true, ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub path: BezPath,
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
}

#[derive(Clone, Debug)]
pub enum Mark {
    Figure(Figure),
    /// The transform puts the start of the run's baseline on the page.
    Text(Run, Affine),
    /// Artwork that a file stores once however often it is shown.
    Stamp(Stamp, Affine),
    /// An area that leads to the page so many further on.
    Link(Rect, usize),
    /// A named group, which a cutting machine's software shows as a layer.
    Layer(String, Vec<Mark>),
}

#[derive(Clone, Debug)]
pub struct Page {
    pub size: Size,
    pub marks: Vec<Mark>,
}
