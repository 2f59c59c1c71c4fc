//! Plays the games of a schedule, one at a time, and keeps the programs that they need running.

use std::collections::{HashMap, hash_map::Entry};

use quadradomino_bots::{Finish, play_game_by, seeded_deal};
use quadradomino_rules::{Game, Move, Record, Seat, Sight};
use quadradomino_words::Language;
use serde_json::{Value, json};

use super::schedule::{Fixture, Pairing, Played, Ruleset, Schedule};
use crate::{
    failure::{Done, Failure},
    program::{Fault, Program},
};

/// Why a game is not played out.
enum Stop {
    Forfeit(Fault),
    /// The whole run ends.
    Failure(Failure),
}

/// A contender. Where there are secrets, also its pairing and its seat, since one process in two seats would see both
/// hands, or meet a deal again knowing its stock.
type Place = (usize, Option<(Pairing, Seat)>);

pub struct Referee<'a> {
    schedule: &'a Schedule,
    language: Language,
    programs: HashMap<Place, Program>,
}

impl<'a> Referee<'a> {
    pub fn new(schedule: &'a Schedule, language: Language) -> Self {
        Self { schedule, language, programs: HashMap::new() }
    }

    pub fn play(&mut self, fixture: Fixture) -> Done<(Game, Played)> {
        let (Ruleset { rules, players, .. }, seed) =
            (&self.schedule.rulesets[fixture.ruleset], self.schedule.seed(fixture));
        let mut game = Game::new(rules.clone(), *players, seeded_deal(rules, seed).deal)?;
        let seat = Seat::new(fixture.seat).unwrap_or(Seat::FIRST);
        let is_firsts_turn = |game: &Game| rules.team(seat).contains(game.position().seat());
        let stop = play_game_by(&mut game, seed, |game, seed| {
            let mover = fixture.pairing[usize::from(!is_firsts_turn(game))];
            self.choose(fixture.pairing, mover, game, seed).map(|written| vec![written])
        });
        let ((result, score), forfeit) = match stop {
            Ok(()) => (Finish::of(rules, &game.position().standings(rules).into(), seat), None),
            Err(Stop::Forfeit(fault)) if is_firsts_turn(&game) => ((Finish::Loss, 0.0), Some(fault)),
            Err(Stop::Forfeit(fault)) => ((Finish::Win, 1.0), Some(fault)),
            Err(Stop::Failure(failure)) => return Err(failure),
        };
        Ok((game, Played { result, score, forfeit }))
    }

    fn choose(&mut self, pairing: Pairing, mover: usize, game: &Game, seed: u64) -> Result<Move, Stop> {
        let (schedule, contender) = (self.schedule, &self.schedule.contenders[mover]);
        let Some(command) = &contender.program else {
            let chosen = contender.bot(|bot| schedule.limited(bot)).seed(seed).choose_in(game);
            return Ok(chosen.map_or(Move::Pass, |legal| legal.written()));
        };
        let place = (mover, game.rules().has_secrets().then_some((pairing, game.position().seat())));
        let program = match self.programs.entry(place) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(place) => place.insert(Program::start(command, self.language).map_err(Stop::Failure)?),
        };
        let chosen = program.choose(&request(game, schedule.ms), schedule.ms, schedule.allowance);
        if chosen.is_err() {
            self.programs.remove(&place);
        }
        chosen.map_err(Stop::Forfeit)
    }
}

/// What the seat to move may see.
fn request(game: &Game, ms: u64) -> Value {
    let sight = json!(Sight::of(game.position(), game.rules(), Some(game.position().seat())));
    crate::program::request(&json!(Record::from(game)), &sight, game.rules().has_secrets(), ms)
}
