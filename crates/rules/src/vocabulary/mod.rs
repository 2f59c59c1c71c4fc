//! The closed vocabulary in which every ruleset is written, as compiled into [`Rules`](crate::Rules).
//!
//! Bots, solvers and explanations read these values, and so never need to know which game they are looking at.

mod action;
mod area;
mod condition;
mod effect;
mod ending;
mod landing;
mod move_rule;
mod scoring;
mod spread;
mod whose;

pub use action::Action;
pub use area::Area;
pub use condition::Condition;
pub use effect::Effect;
pub use ending::{Ending, Fate};
pub use landing::Landing;
pub use move_rule::{Bearing, Directions, MoveRule, Pick};
pub use scoring::{Best, Count, Scoring};
pub use spread::{DealtFacing, Spread};
pub use whose::Whose;

pub use crate::ruleset::{AreaPart, AreaPhrase, AreaTerm};
