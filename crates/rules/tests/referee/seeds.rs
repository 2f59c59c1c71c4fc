//! A seed names the same deal for good. If one of these tests fails, mend the code and not the test.

use std::collections::BTreeSet;

use quadradomino_rules::{Cells, Dealt, Game, Move, Rules, builtin_names};

use crate::figure::{Figure, figure};

fn dealt(game: &str, seed: u64) -> Figure {
    let rules = Rules::named(game).unwrap();
    Figure(Game::new(rules.clone(), rules.fewest_seats(), rules.deal(seed)).unwrap())
}

#[test]
fn seed_7_lays_out_game_14() {
    dealt("14", 7).shows(
        "
           B      C      D      E      F      G
        8  Y3322s Y3132s Y3312s Y1133s Y2323s Y2231s
        7  Y1123s Y1311s Y1111s Y2222s Y3233s Y2211s
        2  R1321n R3331n R1212n R3131n R1112n R1312n
        1  R2223n R2221n R2132n R3333n R2123n R3213n",
    );
}

#[test]
fn seed_1_shuffles_the_stock_of_game_1() {
    let top: Vec<String> = dealt("1", 1).0.deal().stocks[0][..6].iter().map(ToString::to_string).collect();
    assert_eq!(top.join(" "), "Y1311 B3333 B2113 R3331 B1213 R3333");
}

#[test]
fn every_ruleset_deals_what_it_always_has() {
    let deals = builtin_names().flat_map(|name| [0, 7, u64::MAX].map(|seed| Rules::named(&name).unwrap().deal(seed)));
    let bytes = deals.flat_map(|deal| serde_json::to_vec(&deal).unwrap());
    let fnv =
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    assert_eq!(fnv, 454_347_541_001_779_678);
}

#[test]
fn a_shuffle_can_put_any_tile_anywhere_and_any_way() {
    let rules = Rules::named("8").unwrap();
    let cell = "G4".parse().unwrap();
    let seen: BTreeSet<String> = (0..1500).map(|seed| rules.deal(seed).board[&cell].to_string()).collect();
    assert_eq!(seen.len(), 24 * 4);
}

#[test]
fn game_4_deals_face_down_on_the_dark_cells() {
    for (&cell, tile) in &dealt("4", 3).0.deal().board {
        assert_eq!(matches!(tile, Dealt::Down(_)), Cells::DARK.contains(cell), "{cell}");
    }
}

#[test]
fn game_9_is_dealt_again_until_there_is_a_match_across_the_midline() {
    let rules = Rules::named("9").unwrap();
    for seed in 0..100 {
        let game = Game::new(rules.clone(), 2, rules.deal(seed)).unwrap();
        assert!(game.state().legal.iter().all(|legal| matches!(legal, Move::Take(_))), "seed {seed}");
    }
}

#[test]
fn figure_6_is_the_manuals_whatever_the_seed() {
    let manual = "
           A      B      C       F      G      H
        9  B2321n B3333n B1213n  G1111n G3231n G2222n
        8  B2113n B3221n B1332n  G1233n G3122n G2311n
        7  B1211n B2322n B3133n  G3332n G2323n G1113n
        6  B1212n B2122n B3131n  G3311n G2233n G1122n

        3  R3131n R2221n R1212n  Y2211n Y3322n Y1133n
        2  R3331n R2223n R1112n  Y1311n Y2323n Y3233n
        1  R3213n R2132n R1321n  Y1123n Y2231n Y3312n
        0  R1312n R3333n R2123n  Y2222n Y3132n Y1111n";
    for seed in [0, 99] {
        assert_eq!(dealt("16+figure-6", seed).0.deal(), figure("16", manual).0.deal());
    }
}
