//! Moves, cells and names as people type them.

use proptest::{prelude::*, test_runner::RngSeed};
use quadradomino_rules::{Cell, Dealt, Move, Piece, Rules, Tile};

#[test]
fn moves_are_read_in_any_case_spacing_dash_or_look_alike() {
    let typed = [
        ("b2-c3", "B2-C3"),
        ("  B2 - C3\t", "B2-C3"),
        ("B2–C3", "B2-C3"),
        ("B2 — C3", "B2-C3"),
        ("B2\u{a0}−\u{a0}C3", "B2-C3"),
        ("в2–с3", "B2-C3"),
        ("Н9-А2", "H9-A2"),
        ("ЕО-Е1", "E0-E1"),
        ("хС4", "xC4"),
        ("XC4", "xC4"),
        ("×c4", "xC4"),
        ("x c2 b2", "xB2C2"),
        ("xB3B2", "xB2B3"),
        ("b2-d5E", "B2-D5e"),
        ("В2-Е5е", "B2-E5e"),
        ("@ d5 N", "@D5n"),
        ("r1312 @ d5 w", "R1312@D5w"),
        ("У1111@С4s", "Y1111@C4s"),
        ("? с4", "?C4"),
        ("а4—OFF", "A4-off"),
        ("\u{feff}Draw", "draw"),
        ("КЕЕР", "keep"),
        ("DROP ", "drop"),
        ("Pass\r", "pass"),
    ];
    for (text, meant) in typed {
        assert_eq!(text.parse::<Move>().map(|written| written.to_string()).as_deref(), Ok(meant), "{text}");
    }
}

#[test]
fn what_is_not_a_move_is_refused_for_its_own_fault() {
    let typed = [
        ("B2-J3", "`J3` is not a cell"),
        ("?Z9", "`Z9` is not a cell"),
        ("R1111@D5e", "`R1111` is not one of the 48 tiles"),
        ("@D5", "`@D5` needs a direction"),
        ("B2-D5q", "`B2-D5q` needs a direction"),
        ("B2", "`B2` is not a move"),
        ("ход", "`ход` is not a move"),
        ("", "`` is not a move"),
    ];
    for (text, start) in typed {
        let message = text.parse::<Move>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn cells_and_tiles_are_read_as_loosely() {
    assert_eq!(" с 4".parse::<Cell>().unwrap().to_string(), "C4");
    assert_eq!("в3333".parse::<Tile>().unwrap().to_string(), "B3333");
    assert_eq!(" ?g1122".parse::<Dealt>().unwrap().to_string(), "?G1122");
    assert_eq!("r1312E".parse::<Piece>().unwrap().sides(), [2, 1, 3, 1]);
    assert!("A10".parse::<Cell>().is_err() && "I0".parse::<Cell>().is_err());
}

#[test]
fn a_rulesets_name_is_read_as_loosely_with_its_variants_in_any_order() {
    let typed = [
        (" 14 + KING ", "14+king"),
        ("11+сеntrе+count", "11+count+centre"),
        ("16+side–partners+Figure—6", "16+figure-6+side-partners"),
        ("22+free-steps+first-out", "22+first-out+free-steps"),
    ];
    for (text, meant) in typed {
        assert_eq!(Rules::named(text).unwrap().name(), Some(meant));
    }
}

#[test]
fn a_wrong_name_says_what_is_wrong() {
    let typed = [
        ("25", "there is no game `25`: games are numbered from 1 to 24"),
        ("14+knig", "Game 14 has no variant `knig`; did you mean `king`?"),
        ("22+free-steps", "+free-steps can only be played with +first-out"),
        ("16+side-partners+flank-partners", "+side-partners cannot be combined with +flank-partners"),
    ];
    for (text, message) in typed {
        assert_eq!(Rules::named(text).unwrap_err().to_string(), message);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_as_a_move_is_written_back_as_the_same_move(
        text in "[?@xх]?[a-iвс][0-9o][ –-]?([a-iвс][0-9]|off)?[nesw]?|\\PC{0,8}",
    ) {
        if let Ok(written) = text.parse::<Move>() {
            prop_assert_eq!(written.to_string().parse(), Ok(written));
        }
    }
}
