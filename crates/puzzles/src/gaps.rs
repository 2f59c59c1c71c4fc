//! A picture with tiles lifted out, as a patience of its own that can end in just one way.

use std::{collections::BTreeMap, sync::Arc};

use quadradomino_rules::{Cell, Cells, Deal, Dealt, Game, Move, Piece, Rng, Rules, Seat, Signal, Tile};
use quadradomino_solver::{Census, Solver};

use crate::{Puzzle, PuzzleError, PuzzleKind};

const NODES_TO_PAINT: u64 = 400_000;
const NODES_TO_COUNT: u64 = 30_000;
/// Proving a picture that somebody else made may take longer than making one does.
const NODES_TO_CHECK: u64 = 3_000_000;
const PICTURES_TRIED: usize = 40;
/// For each grade: a picture's width and height, and the most tiles lifted from it.
const BY_GRADE: [(u8, u8, usize); 5] = [(3, 3, 3), (4, 4, 7), (5, 5, 14), (6, 6, 24), (6, 8, 48)];
/// How many ways of lifting tiles are tried for one of the grade that is wanted.
const LIFTINGS: u64 = 6;

type Picture = BTreeMap<Cell, Piece>;

fn rules(width: u8, height: u8, hand: usize, dealt: &str) -> Option<Arc<Rules>> {
    let file = 1 + (6 - width) / 2;
    let rank = 1 + (8 - height) / 2;
    let [from, to] = [Cell::new(file, rank)?, Cell::new(file + width - 1, rank + height - 1)?];
    let text = format!(
        "format = 1\nseats = 1\narea = \"{from}..{to}\"\n{dealt}stock = {{ shared = [\"all\"], hand = {hand} }}\n\
         moves.lay = {{ do = \"lay-from-hand\", landing = \"clean\" }}\n\
         ends.filled = {{ when = [\"hand empty\"], result = \"solved\" }}\n"
    );
    Rules::parse(&text).ok().map(Arc::new)
}

/// All 48 tiles on the centre with no clash. A few, put down at random first, make each picture different.
fn paint(seed: u64, signal: Signal) -> Option<Picture> {
    let seeds = "deal.seeds = { tiles = \"all\", cells = \"C2, F3, C6, F7\", facing = \"random\" }\n";
    let rules = rules(6, 8, Tile::COUNT - 4, seeds)?;
    let mut position = rules.start(seed);
    for &written in
        Solver::nodes(NODES_TO_PAINT).heeding(signal).first_solution().solve(&rules, &position).ok()?.solution()?
    {
        position.try_play(&rules, written).ok()?;
    }
    Cells::CENTRE.into_iter().map(|cell| Some((cell, position.board().piece(cell)?))).collect()
}

fn without(picture: &Picture, lifted: Cells, (width, height): (u8, u8)) -> Option<Game> {
    let rules = rules(width, height, lifted.len(), "")?;
    let standing = (rules.area(Seat::FIRST) - lifted).into_iter();
    let mut hand: Vec<Tile> = lifted.into_iter().map(|cell| picture[&cell].tile()).collect();
    // Their order must not give their places away.
    hand.sort_unstable();
    let deal = Deal { board: standing.map(|cell| (cell, Dealt::Up(picture[&cell]))).collect(), stocks: vec![hand] };
    Game::new(rules, 1, deal).ok()
}

fn sole_finish(game: &Game, nodes: u64, signal: Signal) -> Option<Census> {
    Solver::nodes(nodes)
        .heeding(signal)
        .count(game.rules(), game.position(), 2)
        .ok()
        .filter(|census| census.complete && census.boards == 1)
}

fn grade(census: Census, gaps: usize) -> u8 {
    match census.guesses {
        0 if gaps <= 4 => 1,
        0 if gaps <= 9 => 2,
        0..=3 => 3,
        4..=15 => 4,
        _ => 5,
    }
}

impl Puzzle {
    /// A picture of that size with as many tiles lifted, up to `most_gaps`, as leave just one way to finish.
    pub fn gaps(width: u8, height: u8, most_gaps: usize, seed: u64, signal: Signal) -> Result<Self, PuzzleError> {
        let size = (width.min(height), width.max(height));
        let area =
            Some(size).filter(|size| (3..=6).contains(&size.0) && size.1 <= 8).ok_or(PuzzleError::PictureSize)?;
        let mut rng = Rng::new(seed);
        let picture =
            (0..PICTURES_TRIED).find_map(|_| paint(rng.next_u64(), signal)).ok_or(PuzzleError::NoPuzzleFound)?;
        let whole = without(&picture, Cells::EMPTY, area).ok_or(PuzzleError::NoPuzzleFound)?;
        let mut cells: Vec<Cell> = whole.position().board().occupied().into_iter().collect();
        rng.shuffle(&mut cells);
        let mut lifted = Cells::EMPTY;
        let mut best = None;
        for cell in cells {
            let wider = (lifted.len() < most_gaps).then(|| without(&picture, lifted | cell.into(), area)).flatten();
            if let Some(game) = wider.filter(|game| sole_finish(game, NODES_TO_COUNT, signal).is_some()) {
                (lifted, best) = (lifted | cell.into(), Some(game));
            }
        }
        Self::prove_gaps(best.ok_or(PuzzleError::NoPuzzleFound)?, signal)
    }

    /// A picture as near to `grade` as a few tries give.
    pub fn gaps_near_grade(grade: u8, seed: u64, signal: Signal) -> Result<Self, PuzzleError> {
        let (width, height, most_gaps) = BY_GRADE[usize::from(grade.clamp(1, 5)) - 1];
        let mut seeds = Rng::new(seed);
        let mut best = Self::gaps(width, height, most_gaps, seeds.next_u64(), signal)?;
        for _ in 1..LIFTINGS {
            if best.grade == grade {
                break;
            }
            let other = Self::gaps(width, height, most_gaps, seeds.next_u64(), signal)?;
            best = if other.grade.abs_diff(grade) < best.grade.abs_diff(grade) { other } else { best };
        }
        Ok(best)
    }

    /// A patience as a picture to complete, if it can end in exactly one way.
    pub fn prove_gaps(game: Game, signal: Signal) -> Result<Self, PuzzleError> {
        let rules = game.rules();
        let position = game.position();
        let census = sole_finish(&game, NODES_TO_CHECK, signal)
            .filter(|_| !position.has_secrets())
            .ok_or(PuzzleError::NotAPuzzle)?;
        let verdict = Solver::nodes(NODES_TO_CHECK)
            .heeding(signal)
            .first_solution()
            .solve(rules, position)
            .or(Err(PuzzleError::NotAPuzzle))?;
        let line = verdict.solution().ok_or(PuzzleError::TooHardToProve)?.to_vec();
        let looks = |written: Move| match written {
            Move::LayFromHand { tile, to, facing } => Some((tile, to, Piece::new(tile, facing).sides())),
            _ => None,
        };
        let is_in_place =
            |&written: &Move| line.iter().any(|&laid| looks(laid).is_some() && looks(laid) == looks(written));
        let solutions = game.legal_moves().iter().map(|legal| legal.written()).filter(is_in_place).collect();
        Ok(Self { kind: PuzzleKind::Gaps, turns: line.len(), grade: grade(census, line.len()), solutions, line, game })
    }
}
