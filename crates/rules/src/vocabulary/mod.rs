//! The closed vocabulary in which every ruleset is written, as compiled into [`Rules`](crate::Rules).
//!
//! This is the one place that knows a word: how it is written, where it may stand, and which [`Aspects`] of a game it
//! reads and changes. Bots, solvers and explanations ask it, and so never need to know which game they are looking at.

mod action;
mod area;
mod aspects;
mod condition;
mod directions;
mod effect;
mod ending;
mod grammar;
mod keys;
mod landing;
mod match_play;
mod move_rule;
mod quantity;
mod scoring;
mod selector;
mod spelling;
mod spread;
mod step;
mod whose;

pub use action::Action;
pub use area::Area;
pub use aspects::Aspects;
pub(crate) use aspects::Need;
pub use condition::{Condition, Joining, Shape};
pub use directions::{Directions, Way};
pub use effect::{Consequence, Effect, Target};
pub use ending::{Ending, Fate, Ranking, TieBreak};
pub(crate) use grammar::{Names, Readable};
pub use grammar::{Phrase, PhraseKind, PhrasePart};
pub use keys::choices_by_key;
pub use landing::Landing;
pub(crate) use match_play::Hands;
pub use match_play::{Award, MatchPlan};
pub use move_rule::{Bearing, Distance, MoveRule, Pairing, Pick, Place, Prey};
pub use quantity::{Comparison, Digit, Quantity};
pub use scoring::{Best, Count, Counter, Scoring};
pub use selector::{Relation, Selector, Verb};
pub use spread::{DealtFacing, Spread};
pub use step::{Step, StepTile};
pub use whose::Whose;

pub use crate::ruleset::{AreaPart, AreaPhrase, AreaTerm};
