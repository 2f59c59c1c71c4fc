//! Beam search: of all the positions one move further on, only the most promising are kept.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use quadradomino_rules::{Budget, LegalMove, Position, Rng, Rules, Stopped};

use crate::{
    goal::is_won,
    guide::{Cost, Guide},
};

/// These two, shared among the threads, keep the beams under 400 MB together.
const WIDEST: usize = 48_000;
const MOST_KEPT: usize = 7_000_000;

/// A beam that has come no nearer for so many moves is given up for a wider one.
const LONGEST_STALL: usize = 40;
/// How many positions are studied for each that is kept.
const SHORTLIST: usize = 3;
/// What a position pays for each better one with the same core, and for each move that its core has been in the beam.
const SIBLING: Cost = 40;
const AGE: Cost = 35;

/// The keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |word, &byte| word.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

type Counts = HashMap<u64, Cost, BuildHasherDefault<Unhashed>>;

/// A move from a position of the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    legal: LegalMove,
}

#[derive(Clone, Copy)]
struct Candidate {
    cost: Cost,
    /// The position's key, salted so that each beam breaks ties in its own way.
    key: u64,
    link: Link,
    /// What it has achieved, once it has been studied.
    core: u64,
}

impl Candidate {
    /// No two candidates are level, so the way in which they are sorted cannot change a result.
    fn rank(&self) -> (Cost, u64, u32, quadradomino_rules::Move) {
        (self.cost, self.key, self.link.parent, self.link.legal.written())
    }
}

pub(super) struct Beam<'a> {
    rules: &'a Rules,
    guide: &'a Guide<'a>,
    width: usize,
    most_kept: usize,
    salt: u64,
    seen: HashSet<u64, BuildHasherDefault<Unhashed>>,
    /// For each core of the last layer, how many layers in a row have had it.
    ages: Counts,
    layers: Vec<Vec<Link>>,
    candidates: Vec<Candidate>,
    /// The layer whose first position came nearest to a win, and how near.
    nearest_at: usize,
    nearest: Cost,
}

impl<'a> Beam<'a> {
    pub fn new(rules: &'a Rules, guide: &'a Guide<'a>, width: usize, sharers: usize, salt: u64) -> Self {
        let width = width.min(WIDEST.div_ceil(sharers));
        let most_kept = MOST_KEPT / sharers;
        Self {
            rules,
            guide,
            width,
            most_kept,
            salt,
            seen: HashSet::default(),
            ages: Counts::default(),
            layers: vec![],
            candidates: vec![],
            nearest_at: 0,
            nearest: Cost::MAX,
        }
    }

    /// How many positions the search kept, if any.
    pub fn area(&self) -> Option<u64> {
        Some(self.layers.iter().map(|layer| layer.len() as u64).sum()).filter(|&area| area > 0)
    }

    /// A solution of at most `longest` moves.
    pub fn search(
        &mut self,
        start: &Position,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<LegalMove>>, Stopped> {
        let mut layer = vec![*start];
        let mut next = Vec::new();
        self.seen.insert(start.key() ^ self.salt);
        for depth in 0..longest {
            if let Some(last) = self.expand(&layer, budget)? {
                return Ok(Some(self.trace(last, depth)));
            }
            self.select(&layer, longest - depth - 1, budget)?;
            let Some(best) = self.candidates.first() else { break };
            if best.cost < self.nearest {
                (self.nearest, self.nearest_at) = (best.cost, depth);
            }
            if depth > self.nearest_at + LONGEST_STALL || self.seen.len() + self.width > self.most_kept {
                break;
            }
            next.clear();
            for &Candidate { key, link, .. } in &self.candidates {
                budget.spend(1)?;
                self.seen.insert(key);
                next.push(layer[link.parent as usize].after(self.rules, link.legal));
            }
            self.layers.push(self.candidates.iter().map(|candidate| candidate.link).collect());
            std::mem::swap(&mut layer, &mut next);
        }
        Ok(None)
    }

    /// Shortlists the moves that look best at a glance, unless one wins.
    fn expand(&mut self, layer: &[Position], budget: &mut Budget) -> Result<Option<Link>, Stopped> {
        let shortlist = self.width * SHORTLIST;
        let mut moves = Vec::new();
        let mut bar = Cost::MAX;
        let mut rng = Rng::new(self.salt ^ self.layers.len() as u64);
        self.candidates.clear();
        for (parent, position) in (0..).zip(layer) {
            moves.clear();
            self.guide.worthwhile_moves(position, &mut rng, &mut moves);
            budget.spend(self.guide.nodes_to_evaluate() * (4 + moves.len() as u64))?;
            for &legal in &moves {
                let child = position.after(self.rules, legal);
                let link = Link { parent, legal };
                if child.has_ended() {
                    if is_won(self.rules, &child) {
                        return Ok(Some(link));
                    }
                } else if let Some(cost) = self.guide.static_eval(&child).filter(|&cost| cost < bar) {
                    let key = child.key() ^ self.salt;
                    if !self.seen.contains(&key) {
                        self.candidates.push(Candidate { cost, key, link, core: 0 });
                    }
                }
            }
            if self.candidates.len() >= 3 * shortlist {
                self.keep_best(shortlist);
                bar = self.candidates.get(shortlist - 1).map_or(Cost::MAX, |last| last.cost);
            }
        }
        self.keep_best(shortlist);
        Ok(None)
    }

    /// Looks closely at the shortlist, and keeps the best of those that could win in `moves_left`.
    fn select(&mut self, layer: &[Position], moves_left: usize, budget: &mut Budget) -> Result<(), Stopped> {
        for candidate in &mut self.candidates {
            budget.spend(self.guide.nodes_to_study())?;
            let position = layer[candidate.link.parent as usize].after(self.rules, candidate.link.legal);
            let is_in_time = self.guide.fewest_moves(&position) <= moves_left;
            let study = is_in_time.then(|| self.guide.study(&position)).flatten();
            (candidate.cost, candidate.core) = study.unwrap_or((Cost::MAX, 0));
        }
        self.candidates.retain(|candidate| candidate.cost < Cost::MAX);
        self.favour_variety();
        Ok(())
    }

    /// Left alone, a beam fills up with one dead end and all the idle moves that can be made in it.
    fn favour_variety(&mut self) {
        self.keep_best(usize::MAX);
        let mut siblings = Counts::default();
        let age = |core| self.ages.get(&core).copied().unwrap_or(0);
        for candidate in &mut self.candidates {
            let elder = siblings.entry(candidate.core).or_default();
            candidate.cost += SIBLING * *elder + AGE * age(candidate.core);
            *elder += 1;
        }
        self.candidates.sort_unstable_by_key(Candidate::rank);
        self.candidates.truncate(self.width);
        self.ages = self.candidates.iter().map(|candidate| (candidate.core, age(candidate.core) + 1)).collect();
    }

    fn keep_best(&mut self, count: usize) {
        self.candidates.sort_unstable_by_key(Candidate::rank);
        self.candidates.dedup_by_key(|candidate| candidate.key);
        self.candidates.truncate(count);
    }

    pub fn nearest(&self) -> Cost {
        self.nearest
    }

    /// The way to the position that came nearest to a win.
    pub fn nearest_miss(&self) -> Vec<LegalMove> {
        let best = self.layers.get(self.nearest_at).and_then(|layer| layer.first());
        best.map_or_else(Vec::new, |&link| self.trace(link, self.nearest_at))
    }

    fn trace(&self, mut link: Link, depth: usize) -> Vec<LegalMove> {
        let mut moves = vec![link.legal];
        for layer in self.layers[..depth].iter().rev() {
            link = layer[link.parent as usize];
            moves.push(link.legal);
        }
        moves.reverse();
        moves
    }
}
