//! Makes up ruleset files from the whole vocabulary, with no thought for whether they make a good game.
//!
//! The words come from the vocabulary itself, so a new one is tried as soon as it exists.

#![allow(dead_code, reason = "the tests of several crates each use a part")]

use quadradomino_rules::{
    Rng, Rules,
    vocabulary::{Phrase, PhraseKind, choices_by_key},
};

const AREAS: &str = "board|centre|periphery|ring|inner|dark|corners|nowhere|own-half|far-edge|goal|centre, goal|A0|\
    B1..G4, H9|light within enemy-half|board without near-edge";
const NAMES: &str = "a|b|c|d|e";

pub struct Writer<'a> {
    pub rng: &'a mut Rng,
    /// The areas and the names of moves that phrases may use, apart by `|`.
    pub areas: &'static str,
    pub names: &'static str,
}

impl Writer<'_> {
    fn one(&mut self, choices: &'static str) -> &'static str {
        choices.split('|').nth(self.rng.below(choices.split('|').count())).unwrap()
    }

    fn text(&mut self, choices: &'static str) -> String {
        format!("{:?}", self.one(choices))
    }

    fn list(&mut self, choices: &'static str, length: usize) -> String {
        format!("{:?}", (0..length).map(|_| self.one(choices)).collect::<Vec<_>>())
    }

    fn any(&mut self, mut choices: Vec<String>) -> String {
        choices.swap_remove(self.rng.below(choices.len()))
    }

    /// One of the words that a key takes, in quotes.
    pub fn choice(&mut self, key: &str) -> String {
        format!("{:?}", self.any(choices_by_key().into_iter().find(|&(path, _)| path == key).unwrap().1))
    }

    pub fn phrase(&mut self, kind: PhraseKind) -> String {
        let samples = kind.samples();
        let form = samples[self.rng.below(samples.len())].form;
        let word = |word: &str| match word {
            "{n}" => self.one("0|1|1|2|2|2|3|4").to_owned(),
            "{area}" => self.one(self.areas).to_owned(),
            "{on}" if self.rng.below(2) == 0 => String::new(),
            "{on}" => format!("on {}", self.one(self.areas)),
            "{move}" => self.one(self.names).to_owned(),
            "{moves}" => [0, 1].map(|_| self.one(self.names))[..1 + self.rng.below(2)].join(" or "),
            "{counter}" => "lives".to_owned(),
            "{way}" | "{ways}" | "{length}" | "{times}" | "{with}" if self.rng.below(3) > 0 => String::new(),
            // The kinds of tile that need marks would otherwise leave most phrases with nothing to speak of.
            "{tiles}" | "{alike}" if self.rng.below(2) == 0 => self.one("|own|enemy").to_owned(),
            slot if let Some((_, kind)) = PhraseKind::SLOTS.into_iter().find(|&(name, _)| name == slot) => {
                self.phrase(kind)
            }
            slot if slot.starts_with('{') => self.any(Phrase::choices(slot)),
            fixed => fixed.to_owned(),
        };
        form.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }

    fn phrases(&mut self, kind: PhraseKind) -> String {
        format!("{:?}", (0..1 + self.rng.below(3) / 2).map(|_| self.phrase(kind)).collect::<Vec<_>>())
    }

    /// A key and value that some kind of move could have.
    pub fn move_key(&mut self) -> String {
        let key = self.one(
            "tiles|from|to|area|pick|place|range|over|pair|directions|facing|rim|when|when|provided|unless|\
             then|then|then|then|then|on-goal|followed-by|next|next|having|distance|onto|may-take",
        );
        let value = match key {
            "from" | "to" | "area" => self.text(self.areas),
            "range" | "distance" if self.rng.below(2) == 0 => format!("{:?}", self.phrase(PhraseKind::Count)),
            "next" => self.phrases(PhraseKind::Step),
            "range" | "distance" | "rim" => self.one("1|2|3").into(),
            "facing" => format!("[{}]", self.choice("moves.facing")),
            "when" | "provided" | "having" => self.phrases(PhraseKind::Condition),
            "then" | "on-goal" => self.phrases(PhraseKind::Effect),
            "unless" => self.list(self.names, 1),
            "followed-by" => self.text(self.names),
            _ => self.choice(&format!("moves.{key}")),
        };
        format!("{key} = {value}")
    }

    /// One line that might be added to a file.
    fn line(&mut self, seats: usize) -> String {
        let name = self.one(NAMES);
        match self.rng.below(47) {
            0 | 1 => {
                let tiles = self.choice("deal.tiles");
                let facing = self.choice("deal.facing");
                let cells = self.text("B1..G2|B7..G8|ring|centre|corners|D4");
                let marks = self.one("||||, crowned = true|, claimed-by = 1");
                format!("deal.{name} = {{ tiles = {tiles}, cells = {cells}, facing = {facing}{marks} }}")
            }
            2..=4 => {
                let when = self.phrases(PhraseKind::Condition);
                let result = self.choice("ends.result");
                format!("ends.{name} = {{ when = {when}, result = {result} }}")
            }
            5 => format!("moves.{name}.lanes = {}", self.list("files|ranks|rising-diagonals", seats)),
            6 => format!("stock.shared = [{}]", self.choice("deal.tiles")),
            7 => format!("stock.each = {}", self.list("red|yellow|green|blue", seats)),
            8 => format!("stock.hand = {}", self.one("1|3|12")),
            9 => format!("area = {}", self.text(AREAS)),
            10 => format!("goal = {}", self.list(AREAS, seats)),
            11 => format!("goal = {}", self.text(AREAS)),
            12 => format!("score.count = {}", self.choice("score.count")),
            13 => format!("deal-until = {name:?}"),
            14 => self.one("score.best = 'fewest'|score.progress = true|score.on = 'goal'|score.start = [0, 2]").into(),
            15 => self.one("partners = [[1, 3], [2, 4]]|partners = [[1], [2, 3]]|partners = 'all'").into(),
            16 => self.one("without-tiles = 'plays-on'|seating = 'quarters'|stock.refill = true").into(),
            17 => format!("ranking = {}", self.choice("ranking")),
            18 => format!("hands = {}", self.choice("hands")),
            19 => {
                format!("match = {{ {}, score = [{}] }}", self.one("deals = 3|total = 5"), self.choice("match.score"))
            }
            20 if self.rng.below(2) == 0 => format!("turn = {}", self.phrases(PhraseKind::Step)),
            20 => format!("stall-after = {}", self.one("1|5|60")),
            21 => format!("tie-breaks = {}", self.phrases(PhraseKind::TieBreak)),
            22 => format!("score.plus = {:?}", self.phrase(PhraseKind::Count)),
            _ => format!("moves.{name}.{}", self.move_key()),
        }
    }
}

/// Adds the line to the file if the compiler accepts it.
pub fn offer(text: &mut String, line: &str) {
    let longer = format!("{text}{line}\n");
    if Rules::parse(&longer).is_ok() {
        *text = longer;
    }
}

/// Grows a file line by line.
pub fn generated_rules(seed: u64) -> Rules {
    let mut writer = Writer { rng: &mut Rng::new(seed), areas: AREAS, names: NAMES };
    let seats = writer.one("1|2|2|2|3|4|4|8|'2..8'");
    let owners = match seats {
        "1" => writer.one("['set-1']|'arrows'"),
        "2" => writer.one("['red', 'yellow']|['set-1', 'set-2']|['set-1', 'set-2']|'arrows'|'coins'"),
        "4" => writer.one("['red', 'yellow', 'green', 'blue']|'arrows'"),
        "3" => "['red', 'yellow', 'set-2']",
        _ => "",
    };
    let text = &mut format!("seats = {seats}\nmoves.z.do = 'take'\nmoves.z.from = 'A0'\n");
    offer(text, &format!("owners = {owners}"));
    let start = "stock.shared = ['all']|stock.shared = ['set-2']|\
        deal.x = { tiles = 'all', cells = 'centre', facing = 'random' }|\
        deal.x = { tiles = 'all', cells = 'dark within centre', facing = 'random' }|\
        deal.x = { tiles = 'all', cells = 'ring', facing = 'face-down' }";
    offer(text, writer.one(start));
    offer(text, writer.one("||score.count = 'points'"));
    offer(text, writer.one("|||counters.lives = 2"));
    // A lay needs a tile to be taken up first, which chance alone seldom arranges.
    offer(text, writer.one("||moves.y.do = 'draw'"));
    for name in NAMES.split('|') {
        let action = format!("moves.{name}.do = {}", writer.choice("moves.do"));
        offer(text, &format!("{action}\nmoves.{name}.landing = {}", writer.choice("moves.landing")));
        offer(text, &action);
        if action.contains("take-pair") {
            offer(text, &format!("moves.{name}.pair = {}", writer.choice("moves.pair")));
        }
    }
    // Few lines leave many games on the referee's fast paths.
    for _ in 0..12 + writer.rng.below(48) {
        offer(text, &writer.line(seats.parse().unwrap_or(2)));
    }
    // Few moves take `directions`, so chance alone would hardly ever have one follow its arrow.
    for name in NAMES.split('|').filter(|_| seed % 10 == 9) {
        let arrow = format!("moves.{name}.directions = \"arrow\"");
        offer(text, &arrow);
        offer(text, &format!("{arrow}\nmoves.{name}.range = 1"));
        offer(text, &format!("{arrow}\nmoves.{name}.place = 'beside-last'"));
    }
    Rules::parse(text).unwrap()
}
