//! Draws one legal move uniformly, mostly without listing them all.
//!
//! The rule with the most moves is guessed at: a tile, a cell and a direction are drawn at random and then tested.
//! Every guess is as likely as each listed move of the other rules, and a wrong one starts the draw again, so every
//! legal move is equally likely. When guesses keep failing, all the moves are listed after all.

use super::{LegalMove, MoveGroup, Position, landing::Landings};
use crate::{Cell, Cells, Facing, Piece, Rng, Rules, vocabulary::Action};

/// Guesses for each piece that could move, which cost about as much as listing that piece's moves twice.
const GUESSES_A_PIECE: usize = 6;
/// A board this full has gaps that few tiles fit, so it is quicker to ask of each gap which do.
const FEW_GAPS: usize = 3;

/// Keeps one of the moves shown to it, each as likely as any other.
#[derive(Clone, Copy)]
struct Reservoir {
    total: usize,
    group: MoveGroup,
    place: usize,
}

impl Reservoir {
    const EMPTY: Self = Self { total: 0, group: MoveGroup::BARE_PASS, place: 0 };

    /// A group replaces the choice so far in proportion to its share of the moves met so far.
    #[inline(always)]
    fn add(&mut self, group: MoveGroup, rng: &mut Rng) {
        let size = group.cells.len();
        self.total += size;
        let drawn = rng.below(self.total);
        if drawn < size {
            (self.group, self.place) = (group, drawn);
        }
    }

    #[inline(always)]
    fn chosen(&self) -> Option<LegalMove> {
        self.group.cells.skip(self.place as u32).filter(|_| self.total > 0).map(|cell| self.group.at(cell))
    }
}

/// The cells of a set, for picking by number.
#[inline(always)]
fn listed(cells: Cells, list: &mut [Cell; Cell::COUNT]) -> &[Cell] {
    let length = list.iter_mut().zip(cells).map(|(slot, cell)| *slot = cell).count();
    &list[..length]
}

impl Position {
    /// A move drawn uniformly from the legal ones, or `None` if the game is over.
    pub fn random_move(&self, rules: &Rules, rng: &mut Rng) -> Option<LegalMove> {
        let rules = rules.in_force(self);
        let may_guess = self.rules_in_question(rules) & rules.guessable != 0 && self.turn.offer.is_none();
        if may_guess && self.end.is_none() {
            let mut others = Reservoir::EMPTY;
            let chosen = match self.visit_rules(rules, rules.guessable, |group| others.add(group, rng)) {
                (_, 0) => others.chosen(),
                (_, waiting) => self.guess(rules, waiting.trailing_zeros() as u8, &others, rng),
            };
            if chosen.is_some() {
                return chosen;
            }
        }
        let mut all = Reservoir::EMPTY;
        self.for_each_group(rules, |group| all.add(group, rng));
        all.chosen()
    }

    #[inline(always)]
    fn guess(&self, rules: &Rules, index: u8, others: &Reservoir, rng: &mut Rng) -> Option<LegalMove> {
        let (rule, seat) = (&rules.moves()[usize::from(index)], self.seat);
        let (action, landings) = (rule.action, Landings::new(self, rules, rule));
        let open = (rule.to.of(seat) - self.board.occupied()) & landings.anchored(None);
        if action == Action::Transfer && open.len() <= FEW_GAPS {
            return self.fill_gap(rules, index, &landings, open, *others, rng);
        }
        let (mut source_list, mut open_list) = ([Cell::FIRST; Cell::COUNT], [Cell::FIRST; Cell::COUNT]);
        let sources = listed(self.sources(rules, rule), &mut source_list);
        let travels = matches!(action, Action::Slide | Action::Step);
        let anywhere = listed(if travels { Cells::EMPTY } else { open }, &mut open_list);
        let width = if travels { rule.paths.width } else { anywhere.len() };
        let pieces = sources.len() * if action.keeps_facing() { 1 } else { Facing::ALL.len() };
        if pieces * width == 0 {
            return others.chosen();
        }
        for _ in 0..pieces * GUESSES_A_PIECE {
            if others.total > 0 && rng.below(others.total + pieces * width) < others.total {
                return others.chosen();
            }
            let [source, target, facing] = rng.each_below([sources.len(), width, Facing::ALL.len()]);
            let from = sources[source];
            let to = if travels { rule.paths.spoke(seat, from, target) } else { anywhere[target] };
            if !open.contains(to) {
                continue;
            }
            let piece = Piece::new(self.board.stored(from).tile(), Facing::ALL[facing]);
            let cells = match action {
                Action::Transfer if !rule.paths.allows(seat, piece.facing()) => continue,
                Action::Transfer => landings.fitting(landings.anchored(Some(from)) & to.into(), piece, Some(from)),
                _ => self.shifts(rules, rule, &landings, from, to.into()),
            };
            if !cells.is_empty() {
                return Some(MoveGroup { cells, action, rule: index, from, piece }.at(to));
            }
        }
        None
    }

    /// Draws from `all` and the transfers into `gaps`.
    #[inline(never)]
    fn fill_gap(
        &self,
        rules: &Rules,
        index: u8,
        landings: &Landings,
        gaps: Cells,
        mut all: Reservoir,
        rng: &mut Rng,
    ) -> Option<LegalMove> {
        let rule = &rules.moves()[usize::from(index)];
        let (sources, facings) = (self.sources(rules, rule), rule.paths.facings(self.seat));
        for to in gaps {
            let may_fit = landings.sieve(to);
            for from in sources.into_iter().filter(|&from| may_fit(from)) {
                let (tile, cells) = (self.board.stored(from).tile(), landings.anchored(Some(from)) & to.into());
                landings.each_facing(tile, Some(from), cells, facings, &mut |_, piece, cells: Cells| {
                    if !cells.is_empty() {
                        all.add(MoveGroup { cells, action: rule.action, rule: index, from, piece }, rng);
                    }
                });
            }
        }
        all.chosen()
    }
}
