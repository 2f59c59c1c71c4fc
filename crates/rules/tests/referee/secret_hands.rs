//! What a seat may see of the other hands, and what it may conclude about them.

use std::collections::BTreeSet;

use quadradomino_rules::{Clues, Game, Mistake, Move, Rng, Rules, Seat, Sight, Tiles};
use serde_json::json;

use crate::{figure::Figure, generator::generated_rules};

const BLOCK: &str = include_str!("../../../../examples/rules/block-dominoes.toml");
const DRAW: &str = include_str!("../../../../examples/rules/draw-dominoes.toml");

/// Seat 1 has nothing that shows a 1 to the east or the west.
fn blocked(text: &str) -> Figure {
    let rules = Rules::parse(&text.replace("hand = 6", "hand = 2").replace("hand = 7", "hand = 2")).unwrap();
    let rank = if text.contains("\"draw\"") { 0 } else { 1 };
    Figure::of(rules, &format!("D \n {rank} Y1111n")).stock("R3333 G2222 B3333 R2221 Y2222 R3331 G3332")
}

#[test]
fn others_see_only_backs_until_the_end() {
    let drawn = blocked(DRAW).play("draw").0;
    let sight = |seat| json!(Sight::of(drawn.position(), drawn.rules(), Seat::new(seat)));
    assert_eq!([&sight(1)["hands"], &sight(1)["held"]], [&json!([["R3333", "G2222"], ["?R", "?B"]]), &json!("Y2222")]);
    assert_eq!([&sight(2)["hands"], &sight(2)["held"]], [&json!([["?R", "?G"], ["R2221", "B3333"]]), &json!("?Y")]);
    assert_eq!(
        [&sight(1)["legal"], &sight(2)["legal"], &sight(0)["legal"]],
        [&json!(["keep"]), &json!([]), &json!([])]
    );
    assert_eq!(sight(0)["hands"], json!([["?R", "?G"], ["?R", "?B"]]));

    let mut end = *drawn.position();
    end.play_out(drawn.rules(), &mut Rng::new(1), usize::MAX);
    assert!(!json!(Sight::of(&end, drawn.rules(), None))["hands"].to_string().contains('?'));
}

#[test]
fn whoever_passed_or_drew_is_never_guessed_to_hold_a_tile_that_fitted() {
    let fitting: Tiles = Tiles::ALL.into_iter().filter(|tile| tile.digits()[1] == 1 || tile.digits()[3] == 1).collect();
    for game in [blocked(BLOCK).play("pass").0, blocked(DRAW).play("draw keep draw @E0n").0] {
        let guessed = |clues: &Clues| {
            let hand = |seed| game.position().redealt_by(game.rules(), clues, &mut Rng::new(seed)).hand(Seat::FIRST);
            (0..200).map(hand).fold(Tiles::EMPTY, |all, hand| all | hand)
        };
        assert!(guessed(&Clues::default()).intersects(fitting));
        let informed = guessed(&Clues::of(&game));
        assert!(!informed.intersects(fitting) && informed.len() > 6, "{informed:?}");
    }
}

#[test]
fn a_tile_that_a_seat_is_made_to_draw_is_its_secret_and_leaves_the_clues_whole() {
    let text = BLOCK.replace("landing =", "then = ['make next seat draw 1']\nlanding =");
    let mut game = blocked(&text).play("pass").0;
    let lay = game.position().legal_moves(game.rules())[0];
    game.play(lay.written()).unwrap();
    let hand = |seat| json!(Sight::of(game.position(), game.rules(), Seat::new(seat)))["hands"][0].take();
    assert_eq!(hand(1), json!(["R3333", "Y2222", "G2222"]));
    assert_eq!([hand(2), hand(0)], [json!(["?R", "?Y", "?G"]), json!(["?R", "?Y", "?G"])]);

    let clues = Clues::of(&game);
    let watching = game.position().with_turn(Seat::new(2).unwrap()).unwrap();
    let guess = |seed| watching.redealt_by(game.rules(), &clues, &mut Rng::new(seed)).hand(Seat::FIRST);
    let guessed = (0..200).map(guess).fold(Tiles::EMPTY, |all, hand| all | hand);
    let fitted = guessed.into_iter().filter(|tile| tile.digits()[1] == 1 || tile.digits()[3] == 1);
    assert_eq!(BTreeSet::from_iter(fitted.map(|tile| tile.to_string().remove(0))), BTreeSet::from(['Y']));
}

/// Were a clue too strong, the true hand could never be guessed.
#[test]
fn the_true_hand_stays_possible() {
    let house = (0..1500).map(generated_rules).filter(|rules| rules.has_secret_hands()).take(60);
    let examples = [BLOCK, DRAW].map(|text| Rules::parse(text).unwrap()).into_iter().cycle().take(40);
    let mut checked = 0;
    for (rules, seed) in examples.chain(house).zip(0..) {
        let mut game = Game::new(rules.clone(), rules.fewest_seats(), rules.deal(seed)).unwrap();
        let rng = &mut Rng::new(seed);
        while let Some(legal) = game.position().random_move(&rules, rng).filter(|_| game.moves().len() < 40) {
            game.play(legal.written()).unwrap();
            let position = game.position();
            let clues = Clues::of(&game);
            let Some(rival) = (position.seats() - position.seat().into()).first() else { continue };
            if position.hand(rival).is_empty() || legal.written() == Move::Draw {
                continue;
            }
            let mut unmet = position.hand(rival);
            for _ in 0..2000 {
                unmet -= position.redealt_by(&rules, &clues, rng).hand(rival);
                if unmet.is_empty() {
                    break;
                }
            }
            assert!(unmet.is_empty(), "{unmet:?} after {:?} in\n{}", game.moves(), rules.text());
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_move_cannot_depend_on_the_notches_in_a_secret_hand() {
    let error = Rules::parse(&BLOCK.replace("landing =", "when = ['ahead']\nlanding =")).unwrap_err();
    assert_eq!(*error.mistake, Mistake::SecretScore);
}

#[test]
fn a_forced_pass_is_hidden_only_where_one_could_be_chosen() {
    assert!(![BLOCK, DRAW].map(|text| Rules::parse(text).unwrap().hides_forced_moves()).contains(&true));
    assert!(Rules::parse(&DRAW.replace("unless = [\"lay\"]", "")).unwrap().hides_forced_moves());
}
