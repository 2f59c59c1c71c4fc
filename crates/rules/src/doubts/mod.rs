//! What a sound file says and its author is unlikely to want: above all, things that can never happen.
//!
//! `analysis` says only what is certain, from the `bounds` of what could ever be. `trials` plays games for the rest.
//! `surprises` finds rules that act otherwise than they read.

mod analysis;
mod bounds;
mod possible;
mod surprises;
mod trials;

use crate::{Rules, Seat};

/// A flaw, and how it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What is amiss.
    pub flaw: Flaw,
    /// The number of trial games that showed it, or `None` if it follows from the rules and is certain.
    pub trial_games: Option<usize>,
}

/// Something amiss with a ruleset. The numbers are indexes of its moves, their consequences and its endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named for what they are")]
pub enum Flaw {
    /// A seat starts with no tile, and so never plays.
    NoTiles(Seat),
    /// The first seat can only pass at the start.
    NoFirstMove,
    /// Every first turn ends the game.
    OverAtOnce,
    /// A tile can be held, and nothing done with it.
    CannotPutDown,
    /// The score never changes.
    NoScore,
    /// Nobody can win.
    NoWinner,
    /// No tile can get to a seat's goal, or not by a move for which that matters.
    GoalOutOfReach(Seat),
    /// A kind of move is never legal.
    MoveNeverLegal { rule: usize, obstacle: Obstacle },
    /// An effect never changes anything.
    EffectNeverActs { rule: usize, consequence: usize, obstacle: Obstacle },
    /// An ending never comes about.
    EndingNeverMet { ending: usize, obstacle: Obstacle },
    /// An ending that should tell seats apart is met by all at once.
    EndingMetByAll { ending: usize },
    /// An ending for having no move is met in an extra turn that was only meant for going on with a move.
    StuckInExtraTurn { ending: usize },
    /// An ending about where a seat's tiles stand is met in its favour once it has lost them all.
    MetWithNoTiles { ending: usize, condition: usize },
    /// A jump has no `range`, and is a single one because it acts on the tile that it jumps.
    SingleJump { rule: usize },
    /// An effect earns an extra turn in which it earns another, with nothing to stop it.
    EndlessExtraTurns { rule: usize, consequence: usize },
    /// A pass earns an extra turn, and so the game does not end when everyone passes.
    PassEarnsTurn { rule: usize, consequence: usize },
    /// A pass draws or scores, and a round of them still ends the game.
    GainfulPass { rule: usize, consequence: usize },
    /// A condition of `when` counts what the rival's move did, where it reads as if it counted this one.
    CountsPreviousMove { rule: usize, condition: usize },
}

/// Why something never happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its condition with this index cannot hold, or not together with an earlier one.
    Condition(usize),
    /// The same, for a condition of `provided`.
    Provided(usize),
    /// The same, for a condition of `having`.
    Having(usize),
    /// A condition of `provided` looks for tiles that an effect has dealt with by then.
    ProvidedTooLate {
        /// Its index.
        condition: usize,
        /// The effect's index.
        consequence: usize,
    },
    /// Its condition with this index asks for the first move, which taking up a tile has used.
    FirstMoveIsPast(usize),
    /// No tile is ever held.
    NothingHeld,
    /// No tile ever gets into a hand.
    NoHand,
    /// The stock is empty from the start.
    NoStock,
    /// There is never such a tile in such a place.
    NoTile,
    /// There is never a cell to land on.
    NoLanding,
    /// There is never a tile to match.
    NothingToJoin,
    /// The move with this index always comes first.
    Move(usize),
    /// The ending with this index always comes first.
    Ending(usize),
    /// The landing allows no match.
    NoMatch,
    /// The landing allows no clash.
    NoClash,
    /// An earlier effect has dealt with those tiles.
    AlreadyDone,
    /// It is only known that it did not happen.
    Unknown,
}

#[doc(hidden)]
impl Rules {
    /// What is amiss with these rules, causes before their consequences. It takes some hundredths of a second.
    ///
    /// ```
    /// use quadradomino_rules::{Flaw, Obstacle, Rules};
    ///
    /// let text = Rules::named("14")?.text().replace("clean", "unlike");
    /// let first = Rules::parse(&text)?.doubts()[0];
    /// assert!(matches!(first.flaw, Flaw::EffectNeverActs { obstacle: Obstacle::NoMatch, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn doubts(&self) -> Vec<Doubt> {
        let impossible = analysis::flaws(self);
        let surprises = surprises::flaws(self);
        // Trial games would mostly show what follows from those, but these two leave a game playable.
        let is_cause = !impossible.is_empty()
            || surprises.iter().any(|it| !matches!(it, Flaw::SingleJump { .. } | Flaw::GainfulPass { .. }));
        let certain = impossible.into_iter().chain(surprises).map(|flaw| Doubt { flaw, trial_games: None });
        if is_cause {
            return certain.collect();
        }
        let mut doubts = trials::doubts(self);
        // What is rare in a game of the manual is no news to someone who has changed something else.
        let base = self.based_on().filter(|_| !doubts.is_empty()).and_then(|name| Self::named(name).ok());
        if let Some(base) = base {
            doubts.retain(|doubt| !trials::is_inherited(doubt.flaw, self, &base));
        }
        certain.chain(doubts).collect()
    }
}
