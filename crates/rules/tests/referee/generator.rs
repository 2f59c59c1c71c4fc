//! Makes up ruleset files from the whole vocabulary, with no thought for whether they make a good game.

use quadradomino_rules::{Rng, Rules};

const ACTIONS: &str =
    "draw|open|lay|keep|drop|lay-from-hand|transfer|turn|carry|slide|step|jump|exit|take|take-pair|pass";
const WHOSE: &str = "any|own|enemy|enemy-or-neutral|set-1|set-2|red|blue";
const AREAS: &str = "board|centre|periphery|ring|inner|dark|corners|nowhere|own-half|far-edge|goal|centre, goal|A0|\
    B1..G4, H9|light within enemy-half|board without near-edge";
const CONDITIONS: &str = "first move|after first move|stock left|stock empty|tiles to open|nothing to open|hand empty|\
    holding any tile|holding red tile|ahead|no score|score 3 or more|no clash|goals taken|one side left|after reply|\
    no tile|no own tile|no enemy tile on centre|some own tile on goal|every red tile on ring|4 own tiles in a row|\
    2 forward arrows in a row";
const EFFECTS: &str = "capture|capture own|capture any|capture lower|turn matches face-down|turn face-down|\
    take runs of 2|clear lines|keep|score 1000|score digits|win|put out";
const NAMES: &str = "a|b|c|d|e";

struct Writer(Rng);

impl Writer {
    fn one(&mut self, choices: &'static str) -> &'static str {
        choices.split('|').nth(self.0.below(choices.split('|').count())).unwrap()
    }

    fn text(&mut self, choices: &'static str) -> String {
        format!("{:?}", self.one(choices))
    }

    fn list(&mut self, choices: &'static str, length: usize) -> String {
        format!("{:?}", (0..length).map(|_| self.one(choices)).collect::<Vec<_>>())
    }

    fn short_list(&mut self, choices: &'static str) -> String {
        let length = 1 + self.0.below(2);
        self.list(choices, length)
    }

    /// One line that might be added to a file whose moves are named so.
    fn line(&mut self, seats: usize) -> String {
        let (name, end) = (self.one(NAMES), self.one(NAMES));
        let mut in_move = |key: &str, value: fn(&mut Self) -> String| format!("moves.{name}.{key} = {}", value(self));
        let move_lines = [
            in_move("tiles", |w| w.text(WHOSE)),
            in_move("from", |w| w.text(AREAS)),
            in_move("to", |w| w.text(AREAS)),
            in_move("area", |w| w.text(AREAS)),
            in_move("pick", |w| w.text("lowest-rank|beside-face-up|matching-own")),
            in_move("directions", |w| w.text("straight|diagonal|forward|knight")),
            in_move("facing", |w| w.short_list("forward|right|back|left")),
            in_move("rim", |w| w.one("1|2|3").into()),
            in_move("when", |w| w.short_list(CONDITIONS)),
            in_move("unless", |w| w.short_list(NAMES)),
            in_move("then", |w| w.short_list(EFFECTS)),
            in_move("then", |w| w.short_list(EFFECTS)),
            in_move("on-goal", |w| w.short_list(EFFECTS)),
            in_move("followed-by", |w| w.text(NAMES)),
        ];
        let facing = self.text("north|east|south|west|random|face-down");
        let (tiles, cells) =
            (self.text("all|set-1|set-2|red|yellow|green|blue"), self.text("B1..G2|B7..G8|ring|centre|corners|D4"));
        let file_lines = [
            format!("deal.{end} = {{ tiles = {tiles}, cells = {cells}, facing = {facing} }}"),
            format!("deal.{end} = {{ tiles = {tiles}, cells = {cells}, facing = {facing} }}"),
            format!(
                "ends.{end} = {{ when = {}, result = {} }}",
                self.short_list(CONDITIONS),
                self.text("finishes|wins|loses|ends")
            ),
            format!("moves.{name}.lanes = {}", self.list("files|ranks|rising-diagonals", seats)),
            format!("stock.shared = [{tiles}]"),
            format!("stock.each = {}", self.list("red|yellow|green|blue", seats)),
            format!("stock.hand = {}", self.one("1|3|12")),
            format!("area = {}", self.text(AREAS)),
            format!("goal = {}", self.list(AREAS, seats)),
            format!("goal = {}", self.text(AREAS)),
            format!("score.count = {}", self.text("taken|exits|points|points|hand|tiles")),
            format!("deal-until = {name:?}"),
            self.one("score.best = 'fewest'|score.progress = true|score.on = 'goal'|without-tiles = 'plays-on'").into(),
            self.one("partners = [[1, 3], [2, 4]]|partners = [[1], [2, 3]]|seating = 'quarters'").into(),
        ];
        let mut lines = move_lines.into_iter().chain(file_lines);
        lines.nth(self.0.below(28)).unwrap()
    }
}

/// Grows a file line by line, keeping each line that the compiler accepts.
pub fn generated_rules(seed: u64) -> Rules {
    let mut writer = Writer(Rng::new(seed));
    let seats = writer.one("1|2|2|3|4|4|8|'2..8'");
    let owners = match seats {
        "2" => writer.one("['red', 'yellow']|['set-1', 'set-2']|'arrows'"),
        "4" => writer.one("['red', 'yellow', 'green', 'blue']|'arrows'"),
        "3" => "['red', 'yellow', 'set-2']",
        _ => "",
    };
    let mut text = format!("seats = {seats}\nmoves.z.do = 'take'\nmoves.z.from = 'A0'\n");
    let mut offer = |line: String| {
        let longer = format!("{text}{line}\n");
        if Rules::parse(&longer).is_ok() {
            text = longer;
        }
    };
    offer(format!("owners = {owners}"));
    offer(writer.one("stock.shared = ['all']|stock.shared = ['set-2']|deal.x = { tiles = 'all', cells = 'centre', facing = 'random' }|deal.x = { tiles = 'all', cells = 'ring', facing = 'face-down' }").into());
    for name in NAMES.split('|') {
        let action = format!("moves.{name}.do = {}", writer.text(ACTIONS));
        let landing = writer.text("any|clean|clean|joined|joins-own|joins-enemy|unlike");
        offer(format!("{action}\nmoves.{name}.landing = {landing}"));
        offer(action);
    }
    for _ in 0..36 {
        offer(writer.line(seats.parse().unwrap_or(2)));
    }
    Rules::parse(&text).unwrap()
}
