//! The order of the long lists of choices, and the headings under which they stand.

/// A heading's name in `choice-group`, and its choices by the names of their labels.
type Group = (&'static str, &'static str);

/// The counts that are made of the last move, or of its tile.
pub const COUNTS_OF_A_MOVE: &str = "tiles-taken tiles-turned matches selection free-cells-beside-selection digit-digit \
    digit-digit-of-taken-tile digit-digit-of-selection cells-moved tiles-tiles-in-line-of-travel";

const CONDITIONS: &[Group] = &[
    ("board", "no-tiles-tile-on some-tiles-tile-on all-tiles-tiles-on every-tiles-tile-on no-clash goals-taken"),
    (
        "numbers",
        "n-or-more-count n-or-fewer-count exactly-n-count no-count multiple-of-n-count count-is-more-than-count \
        count-is-less-than-count count-is-count",
    ),
    (
        "shapes",
        "n-alike-tiles-in-a-row-ways n-forward-arrows-in-a-row square-of-alike-tiles n-alike-tiles-in-a-group-ways \
        n-alike-tiles-in-a-chain group-of-alike-tiles-ways-from-area-to-area chain-of-alike-tiles-from-area-to-area",
    ),
    (
        "move",
        "no-move just-moved after-reply this-tile-is-whose this-tile-is-on-area landed-on-area \
        last-move-was-move can-move turn-over",
    ),
    ("points", "score-n-or-more ahead no-score"),
    ("hand", "hand-empty holding-whose-tile stock-empty stock-left nothing-to-open tiles-to-open"),
    ("time", "first-turn first-round first-move after-first-move seat-n one-side-left"),
];

const EFFECTS: &[Group] = &[
    (
        "taking",
        "capture capture-lower capture-whose capture-selection keep-selection remove-selection take-runs-of-n \
        clear-lines keep",
    ),
    (
        "score",
        "score-n score-digits score-n-for-each-count score-count lose-n lose-n-for-each-count lose-count \
        add-count-to-counter-counter subtract-count-from-counter-counter set-counter-counter-to-count",
    ),
    ("time", "play-again-once play-again skip-next reverse-order end-turn win lose-the-game put-out"),
    ("others", "make-next-seat-effect make-each-rival-effect make-every-seat-effect"),
    (
        "turning",
        "turn-matches-face-down turn-face-down turn-selection-face-down turn-selection-forward turn-selection-right \
        turn-selection-left turn-selection-round",
    ),
    ("marks", "crown-selection uncrown-selection claim-selection"),
    ("hand", "draw-n draw-n-for-each-count draw-count"),
];

const COUNTS: &[Group] = &[
    ("board", "tiles-tiles-on face-down-tiles-on free-cells-on clashes open-notches"),
    ("move", COUNTS_OF_A_MOVE),
    (
        "shapes",
        "longest-row-of-alike-tiles-ways largest-group-of-alike-tiles-ways largest-chain-of-alike-tiles \
        fullest-line-of-alike-tiles-ways groups-of-alike-tiles-ways chains-of-alike-tiles",
    ),
    ("score", "points points-ahead counter-counter"),
    ("hand", "tiles-in-hand tiles-in-stock"),
    ("time", "turns rounds extra-turns"),
];

const ACTIONS: &[Group] = &[
    ("moving", "slide step jump carry transfer turn"),
    ("laying", "draw open lay keep drop lay-from-hand lay-from-stock"),
    ("taking", "take take-pair exit"),
];

const TILES: &[Group] = &[
    ("owner", "default any own team enemy neutral enemy-or-neutral pointing-forward"),
    ("colour", "same-colour set-1 set-2 red yellow green blue"),
    ("crown", "crowned uncrowned own-crowned own-uncrowned enemy-crowned enemy-uncrowned"),
];

const DIRECTIONS: &[Group] = &[
    (
        "several",
        "default all straight diagonal forward backward lengthwise sideways diagonal-forward diagonal-backward knight",
    ),
    (
        "single",
        "straight-forward straight-backward left right forward-left forward-right backward-left backward-right arrow",
    ),
];

/// A choice's place in its list, and its heading if the list has any. One that no group names comes last.
pub fn place(list: &str, choice: &str) -> (usize, Option<&'static str>) {
    let groups = match list {
        "{condition}" => CONDITIONS,
        "{effect}" => EFFECTS,
        "{count}" => COUNTS,
        "moves.do" => ACTIONS,
        "{whose}" | "{tiles}" | "{alike}" | "moves.tiles" | "moves.over" | "moves.onto" | "moves.may-take" => TILES,
        "{way}" | "{ways}" | "moves.directions" => DIRECTIONS,
        _ => return (0, None),
    };
    let all = groups.iter().flat_map(|&(heading, choices)| choices.split(' ').map(move |choice| (heading, choice)));
    let found = all.enumerate().find(|(_, (_, name))| *name == choice);
    found.map_or((usize::MAX, Some("other")), |(place, (heading, _))| (place, Some(heading)))
}
