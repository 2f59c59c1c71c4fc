//! Finds a move worth drawing by playing seeded games, so an example is always one that the referee allows.

use quadradomino_rules::{
    Board, Cell, Cells, Facing, LegalMove, Position, Rng, Rules,
    vocabulary::{Action, Effect},
};

use super::example::Example;

const GAMES: u64 = 6;

struct Search {
    moves_a_game: usize,
    tries_a_position: usize,
    /// A game goes on with the first tried move whose board has the most of this.
    appeal: fn(&Board) -> usize,
    is_wanted: fn(&Example) -> bool,
}

const CASUAL: Search = Search { moves_a_game: 40, tries_a_position: 16, appeal: |_| 0, is_wanted: |_| true };
/// Random play seldom builds a run or a full line, and that is the move which such a game is about.
const STEERED: Search =
    Search { moves_a_game: 100, tries_a_position: 64, appeal: alignment, is_wanted: Example::lands_and_removes };

impl Search {
    fn best(&self, rules: &Rules) -> Option<Example> {
        let mut best: Option<(i32, Example)> = None;
        for seed in 1..=GAMES {
            let mut rng = Rng::new(seed);
            let mut position = rules.start(seed);
            for ply in 0..self.moves_a_game {
                let tries: Vec<(LegalMove, Position)> = (0..self.tries_a_position)
                    .map_while(|_| position.random_move(rules, &mut rng))
                    .map(|legal| (legal, position.after(rules, legal)))
                    .collect();
                let examples = tries.iter().filter_map(|(legal, after)| Example::of(rules, &position, *legal, after));
                for example in examples.filter(self.is_wanted) {
                    let merit = example.merit() - ply as i32 / 8;
                    if best.is_none_or(|(best, _)| merit > best) {
                        best = Some((merit, example));
                    }
                }
                let reached = tries.iter().map(|(_, after)| after);
                let Some(next) = reached.rev().max_by_key(|next| (self.appeal)(next.board())) else { break };
                position = *next;
            }
        }
        best.map(|(_, example)| example)
    }
}

impl Example {
    /// The best example met, if the ruleset has any move that touches the board.
    pub fn find(rules: &Rules) -> Option<Self> {
        let casual = CASUAL.best(rules)?;
        let misses_the_point = removes_by_landing(rules) && !casual.lands_and_removes();
        misses_the_point.then(|| STEERED.best(rules)).flatten().or(Some(casual))
    }

    fn lands_and_removes(&self) -> bool {
        self.action.lands() && !self.removed().is_empty()
    }

    /// A good example has consequences, shows the kind of move, and is compact.
    fn merit(&self) -> i32 {
        let up_to = |cells: Cells, most: usize| cells.len().min(most) as i32;
        let extent = self.extent();
        let height = extent.first().map_or(0, |corner| (extent & Cells::file_of(corner)).len()) as i32;
        let width = extent.len() as i32 / height.max(1);
        let from = self.played.source();
        let to = self.played.destination();
        let gone =
            |line: fn(Cell) -> u8| from.zip(to).map_or(0, |(from, to)| i32::from(line(to)) - i32::from(line(from)));
        let east = gone(Cell::file);
        let north = gone(Cell::rank);
        let kind = match self.action {
            // The picture shows only where a jump starts and stops, which tells the story of a single one.
            Action::Jump if (east.abs(), north.abs()) == (2, 2) => 16,
            Action::Jump => -30,
            Action::Slide | Action::Transfer | Action::Carry if east.abs().max(north.abs()) >= 2 => 8,
            Action::Lay => 24,
            Action::Exit | Action::Take | Action::TakePair => -20,
            _ => 0,
        };
        let (matches, clashes) = self.contacts();
        kind + 20 * up_to(self.removed(), 1)
            + 10 * up_to(self.turned_down(), 1)
            + 6 * up_to(matches, 2)
            + 3 * up_to(clashes, 1)
            + 4 * i32::from(self.before.seat().index() == 0 && north >= 0)
            - 9 * (height - 3).max(0)
            - 9 * (width - 5).max(0)
            - 10 * i32::from(self.after.has_ended())
    }
}

fn removes_by_landing(rules: &Rules) -> bool {
    rules.moves().iter().filter(|rule| rule.action.lands()).flat_map(|rule| rule.effects()).any(Effect::takes)
}

/// Grows quickly with the length of any row of tiles that lie alike. Rows suit the page better than columns.
fn alignment(board: &Board) -> usize {
    let rows = |alike: Cells| {
        let longer = |ends: &Cells| Some(ends.toward(Facing::East) & alike).filter(|ends| !ends.is_empty());
        (0..)
            .zip(std::iter::successors(Some(alike), longer))
            .map(|(extra, ends)| extra * extra * ends.len())
            .sum::<usize>()
    };
    rows(board.face_down()) + Facing::ALL.into_iter().map(|facing| rows(board.pointing(facing))).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use quadradomino_rules::builtin_names;

    use super::*;

    #[test]
    fn every_ruleset_has_an_example_that_the_referee_accepts_and_the_window_shows() {
        for name in builtin_names() {
            let rules = Rules::named(&name).unwrap();
            let example = Example::find(&rules).unwrap_or_else(|| panic!("{name} has no example"));
            let mut position = example.before;
            position.try_play(&rules, example.played).unwrap();
            let changed = |cell: &Cell| position.board().spot(*cell) != example.before.board().spot(*cell);
            assert!(Cells::ALL.into_iter().filter(changed).all(|cell| example.window().contains(cell)), "{name}");
            if let Some((to, piece)) = example.landing().filter(|(to, _)| position.board().face_up().contains(*to)) {
                assert_eq!(position.board().piece(to), Some(piece), "{name}");
            }
        }
    }

    #[test]
    fn where_a_landing_can_remove_tiles_the_example_shows_it() {
        let removing: Vec<Rules> =
            builtin_names().map(|name| Rules::named(&name).unwrap()).filter(removes_by_landing).collect();
        let lacking: Vec<_> = removing
            .iter()
            .filter(|rules| !Example::find(rules).unwrap().lands_and_removes())
            .map(Rules::name)
            .collect();
        assert!(removing.len() > 10);
        assert_eq!(lacking, []);
    }

    #[test]
    fn the_tile_that_completes_a_run_is_said_to_be_turned_face_down_first() {
        let example = Example::find(&Rules::named("7").unwrap()).unwrap();
        let completing = example.removed() & example.before.board().face_up();
        assert!(!completing.is_empty());
        assert_eq!(example.turned_down() & completing, completing);
    }
}
