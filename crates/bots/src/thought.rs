//! A bot's move, with what it makes of the game.

use quadradomino_rules::{Clues, Game, Move};
use serde::Serialize;

use crate::{
    Bot,
    planning::{self, Wandering},
};

/// Where choosing the move gave no chances, judging them takes one part in this many on top.
const JUDGING: u32 = 10;

/// What [`Bot::think`] gives.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Thought {
    /// The move that [`Bot::choose_in`] would give.
    #[serde(rename = "move")]
    pub best: Move,
    /// One for each seat, as from [`Bot::chances`].
    pub chances: Vec<f32>,
    /// The moves expected, from this one on. It ends at a move that shows a tile on which the rest may depend.
    pub line: Vec<Move>,
    /// About how many positions were looked at to choose.
    pub nodes: u64,
}

impl Bot<'_> {
    /// The bot's move and its reasons, or `None` if the game is over. It uses only what the seat to move may know.
    ///
    /// ```
    /// # use quadradomino_bots::Bot;
    /// # use quadradomino_rules::{Game, Rules};
    /// let rules = Rules::named("14")?;
    /// let game = Game::new(rules.clone(), 2, rules.deal(7))?;
    /// let thought = Bot::strongest().nodes(20_000).think(&game).expect("the game has only begun");
    /// assert!(thought.line.len() > 2 && thought.line[0] == thought.best);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn think(&self, game: &Game) -> Option<Thought> {
        let rules = game.rules().in_force(game.position());
        let position = game.position();
        let mut advice = None;
        let mut findings = None;
        let best = match self.plans(rules) {
            true => planning::choose(self, rules, position, &Wandering::of(game), &mut advice)?,
            false => self.search(game.rules(), position, &Clues::of(game), &mut findings)?,
        };
        let searched = advice.iter().map(|it| it.nodes).chain(findings.iter().map(|it| it.nodes)).sum::<u64>();
        let findings = findings.filter(|findings| findings.moves.first() == Some(&best));
        // A search that assumes the worst of several rivals is no fair judge of them.
        let is_fair = rules.teams(position.seats()).count() <= 2;
        let chances = match (&advice, &findings) {
            (Some(advice), _) => vec![advice.nearness],
            (_, Some(findings)) if is_fair => findings.chances[..game.players()].to_vec(),
            _ => self.divided(JUDGING).chances(game.rules(), position),
        };
        let replies = findings.into_iter().flat_map(|findings| findings.replies);
        let expected = || std::iter::once(best).chain(replies).map(|legal| legal.written()).collect();
        let mut line: Vec<Move> = advice.and_then(|advice| advice.solution).unwrap_or_else(expected);
        let mut later = *position;
        let shows_secret =
            |&written: &Move| later.try_play(rules, written).is_err() || position.shows_secret(rules, &later);
        line.truncate(line.iter().position(shows_secret).map_or(usize::MAX, |index| index + 1));
        Some(Thought { best: best.written(), chances, line, nodes: searched + position.count_moves(rules) as u64 })
    }
}
