//! A rematch is an invitation.

use serde_json::{Value, json};

use crate::host::Host;

/// The rematch to which the first person invites the others, after all have agreed to stop.
fn invitation(game: &str, people: usize) -> (Host, Host) {
    let mut host = Host::full(json!({"game": game, "seats": vec!["open"; people]}));
    assert_eq!(host.rematch(1, json!({})).err().unwrap(), "game-not-over");
    (1..=people).try_for_each(|key| host.act(key, "stop")).unwrap();
    let next = host.rematch(1, json!({})).unwrap();
    (host, next)
}

fn ending(host: &Host) -> Value {
    json!([host.view()["cause"], host.view()["uncounted"], host.each_seat("verdict")])
}

#[test]
fn everyone_moves_on_with_their_number_and_partners_stay_together() {
    for (game, participants) in [("22+partners", [4, 1, 2, 3]), ("16+side-partners", [3, 4, 1, 2])] {
        let (first, next) = invitation(game, 4);
        assert_eq!(next.each_seat("participant"), json!(participants));
        assert_eq!(next.each_seat("name"), json!(participants.map(|number| format!("Player {number}"))));
        assert_eq!(next.each_seat("invited"), json!(participants.map(|number| number != 1)));
        assert_ne!(next.view()["board"], first.view()["board"]);
    }
}

#[test]
fn it_counts_for_nothing_if_either_backs_out_before_it_is_accepted() {
    for (key, cause) in [(1, "withdrawn"), (2, "declined")] {
        for action in ["decline", "resign"] {
            let (first, mut next) = invitation("14", 2);
            assert!(first.table.is_rematch_standing(&next.table, Default::default()));
            next.act(key, action).unwrap();
            assert_eq!(ending(&next), json!([cause, "cancelled", [null, null]]));
            assert_eq!(next.act(2, "accept").unwrap_err(), "game-over");
            assert_eq!(next.rematch(1, json!({})).err().unwrap(), "called-off");
            assert!(!first.table.is_rematch_standing(&next.table, Default::default()));
        }
    }
}

#[test]
fn it_counts_once_it_is_accepted_by_word_or_by_a_move() {
    for by_moving in [false, true] {
        let (_, mut next) = invitation("14", 2);
        assert_eq!(next.act(1, "stop").unwrap_err(), "not-accepted");
        if by_moving { next.play(2) } else { next.act(2, "accept") }.unwrap();
        assert_eq!(next.act(2, "decline").unwrap_err(), "no-offer");
        next.act(1, "resign").unwrap();
        assert_eq!(ending(&next), json!(["resigned", null, ["won", "lost"]]));
    }
}

#[test]
fn the_computer_is_never_called_in_for_someone_who_has_not_accepted() {
    let (_, mut next) = invitation("14", 2);
    next.time += 600_000;
    assert_eq!(next.ask(1, json!({"do": "hand-over", "seat": 1})).unwrap_err(), "not-away");
}

#[test]
fn one_of_three_who_declines_leaves_a_seat_open_for_the_other_two() {
    let (_, mut next) = invitation("6", 3);
    next.act(3, "decline").unwrap();
    assert_eq!(json!([next.each_seat("person"), next.view()["result"]]), json!([[false, true, true], null]));
    next.act(2, "decline").unwrap();
    assert_eq!(next.view()["cause"], "declined");
}

#[test]
fn on_one_device_a_second_request_gets_the_same_table_until_it_is_played() {
    let mut host = Host::full(json!({"game": "14", "local": true}));
    let asked = json!({"same_deal": true});
    let mut again = host.rematch(1, asked.clone()).unwrap();
    assert_eq!(again.view()["board"], host.view()["board"]);
    assert_eq!([&host.view()["chosen_deal"], &again.view()["chosen_deal"]], [false, true]);

    let asked = serde_json::from_value(asked).unwrap();
    host.apply(host.table.point_to_rematch("next", asked, host.now()));
    assert_eq!(host.view()["rematch"], "next");
    assert!(host.table.is_rematch_standing(&again.table, asked));
    assert!(!host.table.is_rematch_standing(&again.table, Default::default()));
    again.play(1).unwrap();
    assert!(!host.table.is_rematch_standing(&again.table, asked));
}
