//! Spreads a schedule's games over threads, and gathers their results in order.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use indicatif::{ProgressBar, ProgressStyle};
use quadradomino_words::Language;

use super::{
    records::Records,
    referee::Referee,
    schedule::{Fixture, Results, Schedule},
    sequential::{Bounds, Decision},
};
use crate::{failure::Done, interruption::is_interrupted};

pub struct Run<'a> {
    pub schedule: &'a Schedule,
    pub results: Results,
    pub records: Option<Records>,
    pub bounds: Option<Bounds>,
    pub answer: Option<Decision>,
    /// The first bot's score on each deal, as far as all are whole. Taking them as they end would favour short games.
    pub scores: Vec<f64>,
}

impl Run<'_> {
    /// Plays what the results lack. In the end they have only whole rounds, and none past the sequential test's answer.
    pub fn play(&mut self, jobs: usize, language: Language) -> Done {
        let schedule = self.schedule;
        let known = self.results.clone();
        self.test();
        let lacking = |round: Vec<Fixture>| Vec::from_iter(round.into_iter().filter(|it| !known.contains_key(it)));
        let rounds = Mutex::new((0..schedule.deals).flat_map(|deal| schedule.rounds(deal)).map(lacking));
        let games = schedule.deals * schedule.rounds(0).concat().len() as u64;
        let bar = ProgressBar::new(games).with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?);
        let is_over = AtomicBool::new(self.answer.is_some());
        let (sender, finished) = mpsc::channel();
        let next_round = || rounds.lock().ok()?.next().filter(|_| !is_over.load(Relaxed) && !is_interrupted());
        let gathered = thread::scope(|scope| {
            for sender in vec![sender; jobs] {
                scope.spawn(move || {
                    let referee = Referee::new(schedule, language);
                    std::iter::from_fn(next_round)
                        .flatten()
                        .try_for_each(|fixture| sender.send((fixture, referee.play(fixture))).ok())
                });
            }
            finished.into_iter().try_for_each(|(fixture, done)| {
                let (record, played) = done?;
                self.records.iter_mut().try_for_each(|records| records.add(schedule, fixture, &record, &played))?;
                self.results.insert(fixture, played);
                self.test();
                is_over.store(self.answer.is_some(), Relaxed);
                bar.set_position(self.results.len() as u64);
                Ok(())
            })
        });
        bar.finish_and_clear();
        self.keep_whole_rounds();
        gathered
    }

    fn test(&mut self) {
        let Some(bounds) = self.bounds else { return };
        while self.answer.is_none() && (self.scores.len() as u64) < self.schedule.deals {
            let mean = |scores: Vec<f64>| scores.iter().sum::<f64>() / scores.len() as f64;
            let of_round = |round: &Vec<Fixture>| {
                round.iter().map(|it| Some(self.results.get(it)?.score)).collect::<Option<_>>().map(mean)
            };
            let Some(rounds) = self.schedule.rounds(self.scores.len() as u64).iter().map(of_round).collect() else {
                return;
            };
            self.scores.push(mean(rounds));
            self.answer = bounds.answer(&self.scores);
        }
    }

    fn keep_whole_rounds(&mut self) {
        let end = if self.answer.is_some() { self.scores.len() as u64 } else { self.schedule.deals };
        let mut deals: Vec<u64> = self.results.keys().map(|fixture| fixture.deal).filter(|&deal| deal < end).collect();
        deals.dedup();
        let rounds = deals.into_iter().flat_map(|deal| self.schedule.rounds(deal));
        let whole = rounds.filter(|round| round.iter().all(|fixture| self.results.contains_key(fixture))).flatten();
        self.results = whole.map(|fixture| (fixture, self.results[&fixture].clone())).collect();
    }
}
