use quadradomino_lab::{Balance, Experiment, Flaw, MendingSheet, Report, Sheet};
use quadradomino_rules::{Position, Rng, Rules, Seat};
use quadradomino_words::Language;

use crate::{FIRST_RED, LAST_TILE, RACE, rules};

const TIC_TAC_TOE: &str = include_str!("../../../../examples/rules/tic-tac-toe.toml");

fn solved(rules: &Rules, games: u64) -> Report {
    let mut experiment = Experiment::default();
    (experiment.games, experiment.nodes) = (games, 30);
    experiment.run(std::slice::from_ref(rules), &|_| true).unwrap().remove(0)
}

fn verdict(report: Report) -> Vec<String> {
    Sheet::new(&[report], Language::English).verdicts()[0].iter().map(ToString::to_string).collect()
}

/// 1 if the first seat wins and -1 if it loses, by trying every line. `None` if they are too many or too long.
fn minimax(rules: &Rules, position: &Position, depth: u32, nodes: &mut u32) -> Option<i8> {
    *nodes = nodes.checked_sub(1)?;
    if let Some(outcome) = position.outcome(rules) {
        return Some((outcome.places()[1].cmp(&outcome.places()[0])) as i8);
    }
    let sign = if position.seat() == Seat::FIRST { 1 } else { -1 };
    let mut best = -1;
    for legal in position.legal_moves(rules) {
        best = best.max(sign * minimax(rules, &position.after(rules, legal), depth.checked_sub(1)?, nodes)?);
    }
    Some(sign * best)
}

#[test]
fn tic_tac_toe_is_a_draw_whatever_weak_bots_make_of_it() {
    let rules = rules(TIC_TAC_TOE, &[]);
    let report = solved(&rules, 100);
    let solution = report.solution.clone().unwrap();
    assert_eq!((solution.every_deal, solution.wins, report.verdict.balance), (true, [0, 0], Some(Balance::Fair)));
    assert!(solution.nodes < 30_000, "{solution:?}");
    assert!(!report.verdict.flaws.contains(&Flaw::Lopsided));
    let said = verdict(report);
    assert!(said[0].starts_with("With best play it is a draw.") && !said.concat().contains("unfair"), "{said:?}");
}

#[test]
fn a_forced_win_is_proved_by_two_games_and_is_not_called_sound() {
    let wider = TIC_TAC_TOE.replace("C3..E5", "C3..F5");
    for (rules, wins) in [(rules(&wider, &[]), [1, 0]), (rules(LAST_TILE, &["eight", "pairs"]), [0, 1])] {
        let report = solved(&rules, 2);
        assert_eq!((report.solution.as_ref().unwrap().wins, &report.verdict.flaws[..]), (wins, &[Flaw::Lopsided][..]));
        let mending = Experiment::default().mend_reported(&rules, report.clone(), &|_| false).unwrap();
        assert!(!MendingSheet::new(&mending, Language::English).text().contains("no flaw"));
        assert!(verdict(report)[0].contains("with best play. The game is solved exactly"));
    }
    assert_eq!(solved(&rules(RACE, &[]), 2).solution.unwrap().wins, [1, 0]);
}

#[test]
fn solved_deals_do_not_speak_for_a_game_whose_deals_differ() {
    let pairs = "seats = 2\ndeal.all = { tiles = 'all', cells = 'C3..E5', facing = 'random' }\n\
                 moves.pair.do = 'take-pair'\nscore.count = 'taken'";
    let report = solved(&rules(pairs, &[]), 2);
    let solution = report.solution.clone().unwrap();
    assert_eq!((solution.every_deal, solution.deals, report.verdict.balance), (false, 20, Some(Balance::Unclear)));
    assert!(solution.wins[0] > 0 && solution.wins[0] < 20, "{solution:?}");
    assert!(verdict(report)[1].starts_with("The deals differ"));
}

#[test]
fn secrets_a_third_side_or_size_leave_a_game_unsolved() {
    for rules in [rules(FIRST_RED, &[]), rules(LAST_TILE, &["three"]), Rules::named("14").unwrap()] {
        assert_eq!(solved(&rules, 2).solution, None);
    }
}

/// A game on six cells, in which colours, arrows, coins or digits may matter.
fn tiny_game(seed: u64) -> Option<Rules> {
    let mut rng = Rng::new(seed);
    let mut any = |options: &[&'static str]| options[rng.next_u64() as usize % options.len()];
    let text = format!(
        "seats = 2\narea = 'C3..E4'\nwithout-tiles = 'plays-on'\nowners = {}\nstock.{}\n\
         moves.lay = {{ do = 'lay-from-stock', then = [{}] }}\n{}\nscore.count = 'tiles'\n\
         ends.first = {{ when = [{}], result = '{}' }}\nends.late = {{ when = ['6 or more turns'], result = 'ends' }}",
        any(&["['red', 'yellow']", "'arrows'", "'coins'"]),
        any(&["each = ['red', 'yellow']", "shared = ['all']"]),
        any(&["", "'turn flanked enemy tiles forward'", "'capture'", "'crown this tile'"]),
        any(&["", "moves.swap.do = 'swap'", "moves.step = { do = 'step', tiles = 'own', landing = 'any' }"]),
        any(&["'2 own tiles in a row'", "'3 own tiles in a row'", "'3 or more own tiles'", "'2 red tiles in a row'"]),
        any(&["wins", "loses"]),
    );
    Rules::parse(&text).ok()
}

#[test]
fn a_solution_agrees_with_trying_every_line_on_any_deal() {
    let mut results = Vec::new();
    for rules in (0..120).filter_map(tiny_game) {
        let Some(solution) = solved(&rules, 2).solution else { continue };
        for truth in (1..3).filter_map(|seed| minimax(&rules, &rules.start(seed), 40, &mut 40_000)) {
            assert_eq!(solution.wins, [u32::from(truth > 0), u32::from(truth < 0)], "{}", rules.text());
            results.push(truth);
        }
    }
    assert!(results.len() >= 40 && [-1, 0, 1].iter().all(|result| results.contains(result)), "{results:?}");
}
