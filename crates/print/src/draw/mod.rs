//! Drawing, in millimetres from a page's top left corner. A page is a list of marks that PDF and SVG both can show.

mod art;
mod board;
mod canvas;
pub mod colours;
pub mod flow;
mod page;
mod text;

pub use art::{Art, Stamp};
pub use board::BoardView;
pub use canvas::Canvas;
pub use colours::Colour;
pub use page::{Figure, Mark, Page, Pen};
pub use text::{Align, Face, Line, Run, Style, Typesetter};
