//! What must hold in every game of every ruleset, checked the slow and obvious way.

use std::{collections::BTreeSet, sync::Arc};

use quadradomino_rules::{
    Cell, Cells, Deal, Facing, Game, LegalMove, Move, Piece, Position, Record, Rng, Rules, Sight, State, Status, Tile,
    Tiles,
    vocabulary::{Action, Aspects, Effect, Fate, Landing, Verb},
};

/// No game for several seats outlasts this: a limit on turns with progress, each of which can put off a stall.
const LONGEST_GAME: usize = 1000 * 400 * 4;
const LONGEST_PATIENCE: usize = 120;
/// Later moves are only played, since a stalling game repeats itself.
const MOVES_CHECKED: usize = 150;

/// Plays one random game to its end, checking each move.
pub fn check_random_game(rules: &Arc<Rules>, players: usize, deal: Deal, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules.clone(), players, deal).unwrap();
    let mut history = vec![*game.position()];
    while let Some(legal) = game.position().random_move(rules, rng) {
        let before = *game.position();
        let ply = game.moves().len();
        assert_eq!(game.play(legal.written()), Ok(legal));
        if ply < MOVES_CHECKED {
            check_position(rules, &before, rng);
            check_move(rules, &before, legal, game.position());
            check_endings(rules, game.position());
            history.push(*game.position());
        }
        if rules.is_patience() && ply == LONGEST_PATIENCE {
            break;
        }
        assert!(ply < LONGEST_GAME, "the game does not end");
    }
    check_position(rules, game.position(), rng);

    let mut earlier = game.clone();
    let kept = 1 + rng.below(history.len());
    earlier.truncate(kept);
    if earlier.moves().len() == kept {
        assert_eq!(earlier.undo(), Some(game.moves()[kept - 1].written()));
    }
    assert_eq!(earlier.position(), &history[kept - 1], "undo restores the position");
    game
}

pub fn check_record(game: &Game) {
    let saved = serde_json::to_string(&Record::from(game)).unwrap();
    assert_eq!(Record::parse(&saved).unwrap().replay().unwrap().position(), game.position());
}

fn tiles_in_play(rules: &Rules, position: &Position) -> Tiles {
    let board = position.board();
    let on_board =
        board.occupied().into_iter().map(|cell| board.piece(cell).map(Piece::tile).or(position.face_down_tile(cell)));
    let in_hands = position.seats().into_iter().flat_map(|seat| position.hand(seat));
    let in_stocks = (0..rules.stocks()).flat_map(|stock| position.stock(stock).iter().copied());
    let all: Vec<Tile> = on_board.flatten().chain(in_hands).chain(in_stocks).chain(position.held()).collect();
    let distinct: Tiles = all.iter().copied().collect();
    assert_eq!(distinct.len(), all.len(), "a tile is in two places");
    distinct
}

fn any_move(position: &Position, rng: &mut Rng) -> Move {
    let mut one_of = |cells: Cells| cells.into_iter().nth(rng.below(cells.len()));
    let to = one_of(Cells::ALL).unwrap();
    let from = one_of(position.board().occupied()).unwrap_or(to);
    let other = one_of(position.board().occupied()).unwrap_or(to);
    let facing = Facing::ALL[rng.below(4)];
    let near = from.neighbour(facing).unwrap_or(to);
    let tile = position.hand(position.seat()).into_iter().chain(Tiles::ALL).next().unwrap();
    let moves = [
        Move::Draw,
        Move::Open(from),
        Move::Lay { to, facing },
        Move::Keep,
        Move::Drop,
        Move::LayFromHand { tile, to, facing },
        Move::Transfer { from, to, facing },
        Move::Transfer { from, to: from, facing },
        Move::Shift { from, to },
        Move::Shift { from, to: near },
        Move::Exit(from),
        Move::Take(from),
        Move::TakePair(from.min(near), from.max(near)),
        Move::TakePair(from.min(other), from.max(other)),
        Move::Pass,
        Move::Swap,
    ];
    moves[rng.below(moves.len())]
}

fn check_position(rules: &Rules, position: &Position, rng: &mut Rng) {
    let state = State::of(position, rules);
    let legal: BTreeSet<Move> = state.legal.iter().copied().collect();
    assert_eq!(legal.len(), state.legal.len(), "a move is listed twice");
    assert_eq!(position.count_moves(rules), legal.len());
    assert_eq!(legal.is_empty(), state.result.is_some(), "a game is over exactly when it has no move");
    assert!(state.seat.is_none_or(|seat| position.playing().contains(seat)));
    let [guess, truth] = [&position.redealt(rules, rng), position].map(|it| Sight::of(it, rules, Some(it.seat())));
    assert!(guess == truth || (rules.has_secret_hands() && state.result.is_some()), "the sight depends on a secret");
    for _ in 0..3 {
        let tried = any_move(position, rng);
        assert_eq!(position.check(rules, tried).is_ok(), legal.contains(&tried), "{tried}");
    }
    let Some(outcome) = position.outcome(rules) else { return };
    let places = outcome.places();
    for seat in position.seats() {
        let place = places[seat.index()];
        assert_eq!(usize::from(place), 1 + places.iter().filter(|&&other| other < place).count());
        assert!((rules.team(seat) & position.seats()).into_iter().all(|partner| places[partner.index()] == place));
    }
}

/// No ending holds unfired. Those that read the turn were asked before it passed, so they are left to the comparison
/// with the slow referee.
fn check_endings(rules: &Rules, position: &Position) {
    let is_settled = position.held().is_none() && !position.has_ended();
    for ending in rules.in_force(position).endings() {
        let is_comparable = !rules.reads_of(&ending.when).contains(Aspects::TURN) && !position.is_swapped();
        for seat in position.seats() {
            let holds = |condition| position.holds(rules, condition, seat);
            for condition in &ending.when {
                assert_eq!(position.shortfall(rules, condition, seat) == 0, holds(condition), "{condition:?}");
            }
            let is_personal = rules.reads_of(&ending.when).contains(Aspects::SEAT);
            assert!(
                is_personal || ending.when.iter().all(|it| holds(it) == position.holds(rules, it, position.seat()))
            );
            let is_asked = match ending.result {
                Fate::Finishes | Fate::PutOut => position.playing().contains(seat),
                _ => position.status(seat) != Status::PutOut,
            };
            let is_due = is_settled && is_comparable && is_asked;
            assert!(!(is_due && ending.when.iter().all(holds)), "`{}` holds in {position:?}", ending.name);
        }
    }
}

fn check_move(rules: &Rules, before: &Position, legal: LegalMove, after: &Position) {
    let written = legal.written();
    assert_eq!(written.to_string().parse(), Ok(written));

    let had = tiles_in_play(rules, before);
    let has = tiles_in_play(rules, after);
    assert!((has - had).is_empty(), "{written} brings a tile into play");
    let marks = after.board().marks();
    assert!(
        ((marks.crowned() | marks.claimed()) - after.board().face_up()).is_empty(),
        "{written} leaves a mark behind"
    );
    let Some(rule) = legal.rule(rules.in_force(before)) else {
        assert_eq!((written, before.board()), (Move::Pass, after.board()));
        return;
    };
    let removes = matches!(rule.action, Action::Drop | Action::Exit | Action::Take | Action::TakePair | Action::Pass)
        || rule.prey.is_some()
        || rule
            .effects()
            .any(|effect| !matches!(effect, Effect::Score(_) | Effect::Win | Effect::Apply(Verb::TurnDown, _)))
        || before.playing() != after.playing();
    assert!(removes || had == has, "{written} loses a tile");

    if let Some(to) = written.destination() {
        assert!(rule.area.of(before.seat()).contains(to), "{written} leaves the area");
        let prey = rule.prey.map(|prey| rules.in_force(before).tiles_on(before.board(), before.seat(), prey.whose));
        let is_free = written.source() == Some(to) || !before.board().occupied().contains(to);
        assert!(is_free || prey.is_some_and(|prey| prey.contains(to)), "{written} lands on a tile");
        assert!(!is_free || rule.prey.is_none_or(|prey| !prey.is_required), "{written} takes nothing");
        if rule.action != Action::LayFromStock {
            check_landing(before, written, to, rule.landing);
        }
    }
}

fn check_landing(before: &Position, written: Move, to: Cell, landing: Landing) {
    let board = before.board();
    let from = written.source();
    let piece = match written {
        Move::Lay { facing, .. } => Piece::new(before.held().unwrap(), facing),
        Move::LayFromHand { tile, facing, .. } => Piece::new(tile, facing),
        Move::Transfer { from, facing, .. } => Piece::new(board.piece(from).unwrap().tile(), facing),
        _ => board.piece(from.unwrap()).unwrap(),
    };
    let contact = |side: Facing| {
        let neighbour = board.piece(to.neighbour(side).filter(|&cell| Some(cell) != from)?)?;
        Some(neighbour.shows(side.opposite()) == piece.shows(side))
    };
    let contacts: Vec<bool> = Facing::ALL.into_iter().filter_map(contact).collect();
    let matches = contacts.contains(&true);
    let clashes = contacts.contains(&false);
    let sound = match landing {
        Landing::Any => true,
        Landing::Unlike => !matches,
        Landing::Clean => !clashes,
        _ => matches && !clashes,
    };
    assert!(sound, "{written} is not {landing:?}");
}
