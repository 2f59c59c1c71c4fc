//! Plays the games of a schedule, one at a time, and keeps the programs that they need running.

use std::collections::{HashMap, hash_map::Entry};

use quadradomino_bots::shares_of;
use quadradomino_rules::{Game, Move, Record, Rng, Seat, Sight};
use quadradomino_words::Language;
use serde_json::{Value, json};

use super::schedule::{Finish, Fixture, Pairing, Played, Ruleset, Schedule};
use crate::{
    failure::{Done, Failure},
    program::{Fault, Program},
};

/// House rules can put off a stall for a very long time. A game this long is judged as it stands.
const LONGEST_GAME: usize = 5000;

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
        let (mut game, mut seeds) = (Game::new(rules.clone(), *players, rules.deal(seed))?, Rng::new(seed));
        let seat = Seat::new(fixture.seat).unwrap_or(Seat::FIRST);
        while game.moves().len() < LONGEST_GAME && !game.position().has_ended() {
            let is_first = rules.team(seat).contains(game.position().seat());
            match self.choose(fixture.pairing, fixture.pairing[usize::from(!is_first)], &game, seeds.next_u64())? {
                Ok(written) => game.play(written)?,
                Err(fault) => {
                    let result = if is_first { Finish::Loss } else { Finish::Win };
                    return Ok((game, Played { result, score: f64::from(!is_first), forfeit: Some(fault) }));
                }
            };
        }
        let standings = game.position().standings(rules);
        let result = match standings.firsts() {
            firsts if !firsts.contains(seat) => Finish::Loss,
            firsts if firsts == game.position().seats() => Finish::Draw,
            _ => Finish::Win,
        };
        Ok((game, Played { result, score: shares_of(rules, &standings.into())[seat.index()].into(), forfeit: None }))
    }

    fn choose(&mut self, pairing: Pairing, mover: usize, game: &Game, seed: u64) -> Done<Result<Move, Fault>> {
        let (schedule, contender) = (self.schedule, &self.schedule.contenders[mover]);
        let Some(command) = &contender.program else {
            let chosen = contender.bot(|bot| schedule.limited(bot)).seed(seed).choose_in(game);
            return Ok(Ok(chosen.map_or(Move::Pass, |legal| legal.written())));
        };
        let place = (mover, game.rules().has_secrets().then_some((pairing, game.position().seat())));
        let program = match self.programs.entry(place) {
            Entry::Occupied(running) => running.into_mut(),
            Entry::Vacant(place) => place.insert(Program::start(command).map_err(|error| {
                let facts = json!({"bot": contender.to_string(), "detail": error.to_string()});
                Failure::new(self.language.text_with("match-cannot-start", &facts))
            })?),
        };
        let chosen = program.choose(&request(game, schedule.ms), schedule.ms, schedule.allowance);
        if chosen.is_err() {
            self.programs.remove(&place);
        }
        Ok(chosen)
    }
}

/// What the seat to move may see.
fn request(game: &Game, ms: u64) -> Value {
    let sight = json!(Sight::of(game.position(), game.rules(), Some(game.position().seat())));
    crate::program::request(&json!(Record::from(game)), &sight, game.rules().has_secrets(), ms)
}
