//! Every deal of a table is made as its order says.

use quadradomino_bots::{Dealing, seeded_deal};
use quadradomino_rules::{Rules, Signal};
use serde_json::json;

use crate::host::Host;

const SELDOM_WINNABLE: &str = include_str!("../../../rules/tests/data/faults/winnable-once.toml");

#[test]
fn the_first_deal_the_next_and_a_rematchs_are_all_dealt_as_ordered() {
    for (mut wanted, dealing) in [
        (json!({"game": "14"}), Dealing::Shuffled),
        (json!({"game": "14", "even": true}), Dealing::Even),
        (json!({"game": "6", "even": true}), Dealing::Shuffled),
        (json!({"game": "8", "winnable": true}), Dealing::Winnable),
        (json!({"game": "8", "gentle": true}), Dealing::Gentle),
        (json!({"rules": SELDOM_WINNABLE}), Dealing::Winnable),
    ] {
        let rules = Rules::named_or_written(wanted["game"].as_str(), wanted["rules"].as_str()).unwrap().into();
        wanted["local"] = json!(true);
        wanted["match"] = json!({"deals": 2});
        let mut host = Host::full(wanted.clone());
        let players = host.view()["seats"].as_array().unwrap().len();
        let expected = |byte: usize| dealing.deal(&rules, players, [byte as u8; 32], Signal::NONE).deal;
        assert_eq!(host.view()["dealing"], json!(dealing), "{wanted}");
        assert_eq!(host.table.setup().deal(), &expected(3), "{wanted}");

        host.act(1, if players == 1 { "resign" } else { "stop" }).unwrap();
        let rematch = host.rematch(1, json!({})).unwrap();
        let next = expected(host.events.len());
        host.ask(1, json!({"do": "next", "deal": 1})).unwrap();
        assert_eq!([rematch.table.setup().deal(), &host.table.record().unwrap().deal], [&next; 2], "{wanted}");
    }
}

#[test]
fn a_seed_names_the_first_deal_and_later_ones_are_dealt_in_the_usual_way() {
    let host = Host::full(json!({"rules": SELDOM_WINNABLE, "seed": 4, "local": true}));
    assert_eq!(host.table.setup().deal(), &seeded_deal(&Rules::parse(SELDOM_WINNABLE).unwrap(), 4, Signal::NONE).deal);
    assert_eq!(
        [&host.view()["dealing"], &host.rematch(1, json!({})).unwrap().view()["dealing"]],
        ["seeded", "winnable"]
    );
}

#[test]
fn the_player_is_told_if_no_winnable_deal_was_found() {
    let unproven = |rules: &str| Host::full(json!({"rules": rules})).view()["unproven"].clone();
    assert_eq!([unproven(SELDOM_WINNABLE), unproven(&SELDOM_WINNABLE.replace("D4..E5", "D4..F4"))], [false, true]);
}
