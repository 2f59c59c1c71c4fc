//! How a game ends and who wins, and the rules that all games share.

use quadradomino_rules::{
    Cells,
    vocabulary::{Action, Area, Condition, Count, DealtFacing, Effect, Ending, Whose},
};

use crate::teller::{Line, Teller, kebab, say};

impl Teller<'_> {
    pub fn conditions(self, conditions: &[Condition]) -> String {
        self.list(conditions.iter().map(|condition| self.condition(condition)), "and")
    }

    fn standing_on(self, area: &Area) -> String {
        match self.seats().into_iter().all(|seat| area.of(seat) == Cells::ALL) {
            true => self.word("on-the-board"),
            false => self.area(|seat| area.of(seat), "on"),
        }
    }

    fn condition(self, condition: &Condition) -> String {
        let placed = |key: &str, whose, area, form| {
            say!(self, key, tiles = self.whose(whose, form), on = self.standing_on(area))
        };
        match *condition {
            Condition::Holding(whose) => say!(self, "if-holding", tile = self.whose(whose, "one")),
            Condition::ScoreAtLeast(score) => say!(self, "if-score", score),
            Condition::NoTile(Whose::Any, ref area) => placed("if-empty", Whose::Any, area, "of"),
            Condition::NoTile(whose, ref area) => placed("if-no-tile", whose, area, "of"),
            Condition::SomeTile(whose, ref area) => placed("if-some-tile", whose, area, "of"),
            Condition::EveryTile(whose, ref area) => placed("if-every-tile", whose, area, "all"),
            Condition::TilesInRow(whose, length) => say!(self, "if-row", length, tiles = self.whose(whose, "of")),
            Condition::ArrowsInRow(length) => say!(self, "if-arrows", length),
            ref plain => self.word(&format!("if-{}", kebab(plain))),
        }
    }

    pub fn endings(self) -> Vec<Line> {
        let rules = self.rules;
        let kind = if rules.is_patience() { "patience" } else { "game" };
        let ending = |ending: &Ending| {
            let key = format!("{kind}-{}", kebab(ending.result));
            (format!("ends.{}", ending.name), say!(self, key, conditions = self.conditions(&ending.when)))
        };
        let mut lines: Vec<Line> = rules.endings().iter().map(ending).collect();
        let mut add = |key: &str, text| lines.push((key.to_owned(), text));
        add("stall", self.word(&format!("{kind}-stalls")));
        let Some(scoring) = rules.scoring() else {
            if !rules.is_patience() {
                add("score", self.word("no-score"));
            }
            return lines;
        };
        let on = if scoring.count == Count::Tiles { self.standing_on(&scoring.on) } else { String::new() };
        let mut sentences = vec![say!(self, format!("score-{}", kebab(scoring.count)), on)];
        sentences.push(self.word(&format!("{kind}-best-{}", kebab(scoring.best))));
        if scoring.progress && !rules.is_patience() {
            sentences.push(self.word("score-progress"));
        }
        add("score", sentences.join(" "));
        lines
    }

    /// Only those of the common rules that can matter in this game.
    pub fn general(self) -> Vec<Line> {
        let (rules, moves) = (self.rules, self.rules.moves());
        let turns_down = |effect| matches!(effect, Effect::TurnDown | Effect::TurnMatchesDown);
        let face_down = rules.spreads().iter().any(|spread| spread.facing == DealtFacing::FaceDown)
            || moves.iter().any(|rule| rule.effects().any(turns_down));
        let has = |test: fn(Action) -> bool| moves.iter().any(|rule| test(rule.action));
        let topics = [
            ("matching", true),
            ("directions", has(Action::lands)),
            ("face-down", face_down),
            ("hands", has(|action| matches!(action, Action::Keep | Action::LayFromHand))),
            ("passing", !rules.is_patience()),
        ];
        let told = topics.into_iter().filter(|&(_, matters)| matters);
        told.map(|(topic, _)| (topic.to_owned(), self.word(&format!("general-{topic}")))).collect()
    }
}
