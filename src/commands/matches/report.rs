//! What a run comes to.

use std::collections::BTreeMap;

use quadradomino_bots::{Estimate, Finish};
use serde::Serialize;

use super::{
    schedule::{Fixture, Pairing, Played, Results, Schedule},
    sequential::elo,
};
use crate::program::{Fault, FaultKind};

/// An infinite one is `null` in JSON.
#[derive(Serialize)]
pub struct Elo {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// In the standings of a round robin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub forfeits: usize,
    pub opponent_forfeits: usize,
    pub score: Estimate,
    pub elo: Elo,
}

#[derive(Serialize)]
pub struct PairingReport {
    pub bot: String,
    pub opponent: String,
    pub rulesets: Vec<Row>,
    pub total: Row,
}

#[derive(Serialize)]
pub struct Faults {
    pub bot: String,
    pub games: usize,
    /// The first of them.
    #[serde(flatten)]
    pub example: Fault,
    pub game: String,
    pub seed: u64,
}

/// The results of whole rounds.
pub struct Report<'a> {
    pub schedule: &'a Schedule,
    pub results: &'a Results,
    /// The match could stop at any deal, so its intervals must allow for that.
    pub is_sequential: bool,
}

impl Report<'_> {
    pub fn pairing(&self, pairing: Pairing) -> PairingReport {
        let [bot, opponent] = pairing.map(|index| self.schedule.contenders[index].to_string());
        let row = |(index, name): (usize, &String)| Row {
            game: Some(name.clone()),
            ..self.row(pairing[0], |fixture| fixture.pairing == pairing && fixture.ruleset == index)
        };
        let rows = self.schedule.rulesets.iter().map(|ruleset| &ruleset.name).enumerate().map(row);
        let total = self.row(pairing[0], |fixture| fixture.pairing == pairing);
        PairingReport { bot, opponent, rulesets: rows.filter(|row| row.games > 0).collect(), total }
    }

    /// Each contender against all the others, the best first.
    pub fn standings(&self) -> Vec<Row> {
        let row = |(index, name): (usize, String)| Row {
            bot: Some(name),
            ..self.row(index, |it| it.pairing.contains(&index))
        };
        let mut rows: Vec<Row> =
            self.schedule.contenders.iter().map(ToString::to_string).enumerate().map(row).collect();
        rows.sort_by(|one, other| other.score.mean.total_cmp(&one.score.mean));
        rows
    }

    pub fn faults(&self) -> Vec<Faults> {
        let mut all = BTreeMap::<(usize, FaultKind), Faults>::new();
        for (&fixture, played) in self.results {
            let Some(fault) = &played.forfeit else { continue };
            let loser = fixture.pairing[usize::from(played.result == Finish::Win)];
            let bot = self.schedule.contenders[loser].to_string();
            let game = self.schedule.rulesets[fixture.ruleset].name.clone();
            let first = Faults { bot, games: 0, example: fault.clone(), game, seed: self.schedule.seed(fixture) };
            all.entry((loser, fault.kind)).or_insert(first).games += 1;
        }
        all.into_values().collect()
    }

    /// How a contender did in the games that `counts`.
    fn row(&self, contender: usize, counts: impl Fn(&Fixture) -> bool) -> Row {
        let own = |(&fixture, played): (&Fixture, &Played)| {
            (fixture, if fixture.pairing[0] == contender { played.clone() } else { reversed(played) })
        };
        let games: Vec<(Fixture, Played)> =
            self.results.iter().filter(|(fixture, _)| counts(fixture)).map(own).collect();
        // The games of one deal are not independent, so they make one sample.
        let deals = games.chunk_by(|(one, _), (other, _)| (one.deal, one.ruleset) == (other.deal, other.ruleset));
        let scores: Vec<f64> =
            deals.map(|deal| deal.iter().map(|(_, it)| it.score).sum::<f64>() / deal.len() as f64).collect();
        let score = if self.is_sequential { Estimate::of_running_share(&scores) } else { Estimate::of_share(&scores) };
        let count = |result, must_be_forfeit: bool| {
            games.iter().filter(|(_, it)| it.result == result && (it.forfeit.is_some() || !must_be_forfeit)).count()
        };
        Row {
            game: None,
            bot: None,
            games: games.len(),
            wins: count(Finish::Win, false),
            draws: count(Finish::Draw, false),
            losses: count(Finish::Loss, false),
            forfeits: count(Finish::Loss, true),
            opponent_forfeits: count(Finish::Win, true),
            score,
            elo: Elo { mean: elo(score.mean), low: elo(score.low), high: elo(score.high) },
        }
    }
}

fn reversed(played: &Played) -> Played {
    let result = match played.result {
        Finish::Win => Finish::Loss,
        Finish::Draw => Finish::Draw,
        Finish::Loss => Finish::Win,
    };
    Played { result, score: 1.0 - played.score, forfeit: played.forfeit.clone() }
}
