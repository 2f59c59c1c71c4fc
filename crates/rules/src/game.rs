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
        Ok(Self { rules, deal: Secret(deal), start, moves: Vec::new(), position: start })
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

    /// As [`Game::play`], for the next move of a stored game. The first release overlooked some endings, so a move
    /// that comes after one of those is played, and the whole game is then refereed as it was at the time.
    pub fn play_stored(&mut self, written: Move) -> Result<LegalMove, Refusal> {
        self.play(written).or_else(|refusal| {
            let Some(start) = self.start.as_first_released(&self.rules) else { return Err(refusal) };
            let mut game = Self { start, moves: Vec::new(), position: start, ..self.clone() };
            let mut moves = self.moves.iter().map(|legal| legal.written());
            let legal = moves.try_for_each(|earlier| game.play(earlier).map(drop)).and_then(|()| game.play(written));
            legal.inspect(|_| *self = game).or(Err(refusal))
        })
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
