use std::sync::Arc;

use crate::{Deal, DealError, LegalMove, Move, Outcome, Position, Refusal, Rules, State, pacing};

/// A game from its deal to the present: the checked, convenient way to play.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<Rules>,
    deal: Secret<Deal>,
    start: Position,
    moves: Vec<LegalMove>,
    position: Position,
    stored_by: Release,
}

/// Which referee the stored moves of a game were played under.
#[derive(Clone, Copy, Debug)]
enum Release {
    Present,
    /// Perhaps the first, which overlooked some endings.
    MaybeFirst,
    /// The first, which overlooked an ending after this many moves.
    First(usize),
}

/// Keeps a value out of debug output.
#[derive(Clone)]
struct Secret<T>(T);

impl<T> std::fmt::Debug for Secret<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl Game {
    /// A game about to begin.
    pub fn new(rules: impl Into<Arc<Rules>>, players: usize, deal: Deal) -> Result<Self, DealError> {
        let rules = rules.into();
        let start = Position::new(&rules, players, &deal)?;
        Ok(Self { rules, deal: Secret(deal), start, moves: Vec::new(), position: start, stored_by: Release::Present })
    }

    /// The rules.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.start.seats().len()
    }

    /// **Secret:** the whole deal.
    pub fn deal(&self) -> &Deal {
        &self.deal.0
    }

    /// The moves played so far.
    pub fn moves(&self) -> &[LegalMove] {
        &self.moves
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every position so far, from the deal to the present: one more than there are moves.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, &legal| {
            pacing::checkpoint();
            position.play(&self.rules, legal);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Every legal move once.
    pub fn legal_moves(&self) -> Vec<LegalMove> {
        self.position.legal_moves(&self.rules)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome(&self.rules)
    }

    /// What a referee can see now.
    pub fn state(&self) -> State {
        State::of(&self.position, &self.rules)
    }

    /// Plays a move if it is legal, and otherwise says why not and changes nothing.
    pub fn play(&mut self, written: Move) -> Result<LegalMove, Refusal> {
        pacing::checkpoint();
        let legal = self.position.try_play(&self.rules, written)?;
        self.moves.push(legal);
        Ok(legal)
    }

    /// Marks a game whose moves the first release may have stored, for [`Game::play_stored`].
    #[doc(hidden)]
    #[must_use]
    pub fn maybe_from_first_release(self) -> Self {
        Self { stored_by: Release::MaybeFirst, ..self }
    }

    /// As [`Game::play`], for the next move of a stored game. The first release overlooked some endings. If it may
    /// have stored this game, a move after one of those is played, and the whole game is refereed as it was then.
    #[doc(hidden)]
    pub fn play_stored(&mut self, written: Move) -> Result<LegalMove, Refusal> {
        self.play(written).or_else(|refusal| {
            let (Release::MaybeFirst, Some(start)) = (self.stored_by, self.start.as_first_released(&self.rules)) else {
                return Err(refusal);
            };
            let stored_by = Release::First(self.moves.len());
            let mut game = Self { start, moves: Vec::new(), position: start, stored_by, ..self.clone() };
            let mut moves = self.moves.iter().map(|legal| legal.written());
            let legal = moves.try_for_each(|earlier| game.play(earlier).map(drop)).and_then(|()| game.play(written));
            legal.inspect(|_| *self = game).or(Err(refusal))
        })
    }

    /// For a game of the first release that went on past an ending, the number of moves after which it should have ended.
    pub fn overlooked_ending(&self) -> Option<usize> {
        if let Release::First(moves) = self.stored_by { Some(moves) } else { None }
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.last()?.written();
        self.truncate(self.moves.len() - 1);
        Some(last)
    }

    /// Takes back all but the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.position = self.positions().last().unwrap_or(self.start);
    }
}
