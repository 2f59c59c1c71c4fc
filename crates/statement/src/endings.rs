//! How a game ends and who wins, and the rules that all games share.

use quadradomino_rules::{
    Cause, Outcome,
    vocabulary::{Action, Aspects, Award, Best, DealtFacing, Effect, Ending, Fate, MatchPlan, Ranking},
};

use crate::teller::{Line, Teller, kebab, say};

impl Teller<'_> {
    /// `patience`, `together` or `game`, which the messages about endings are named for.
    pub fn kind(self) -> &'static str {
        match (self.rules.is_patience(), self.rules.has_rivals()) {
            (true, _) => "patience",
            (false, false) => "together",
            (false, true) => "game",
        }
    }

    pub fn ending(self, ending: &Ending) -> String {
        let is_personal = self.rules.reads_of(&ending.when).contains(Aspects::SEAT);
        let whom = if is_personal { "one" } else { "all" };
        let order = if self.rules.ranking() == Ranking::InOrder { "in-order" } else { "shared" };
        let key = format!("{}-{}", self.kind(), kebab(ending.result));
        say!(self, key, conditions = self.conditions(&ending.when), whom, order)
    }

    /// That this ending is what ended a game.
    pub fn result(self, ending: &Ending) -> String {
        say!(self, "ended-by", rule = self.ending(ending))
    }

    pub fn outcome(self, outcome: &Outcome) -> String {
        match outcome.ending().filter(|_| self.rules.name().is_none() || outcome.cause() == Cause::Rule) {
            Some(index) if outcome.cause() == Cause::Rule => self.result(&self.rules.endings()[index]),
            ending => {
                let cause = self.language.text(&format!("cause-{}", kebab(outcome.cause())));
                ending.map_or(cause.clone(), |index| format!("{cause} {}", self.result(&self.rules.endings()[index])))
            }
        }
    }

    pub fn endings(self) -> Vec<Line> {
        let rules = self.rules;
        let kind = self.kind();
        let ending = |ending: &Ending| (format!("ends.{}", ending.name), self.ending(ending));
        let mut lines: Vec<Line> = rules.endings().iter().map(ending).collect();
        let mut add = |key: &str, text| lines.push((key.to_owned(), text));
        let can_be_put_out = rules.effects().any(|effect| effect == Effect::PutOut)
            || rules.endings().iter().any(|ending| ending.result == Fate::PutOut);
        if can_be_put_out && rules.has_rivals() {
            add("put-out", self.word(&format!("put-out-{}", kebab(rules.ranking()))));
        }
        add("stall", self.word(&format!("{kind}-stalls")));
        let Some(scoring) = rules.scoring() else {
            if rules.has_rivals() {
                add("score", self.word("no-score"));
            }
            return lines;
        };
        let on = if scoring.count.is_on_board() { self.standing_on(&scoring.on) } else { String::new() };
        let mut sentences = vec![say!(self, format!("score-{}", kebab(scoring.count)), on)];
        let starts = self.seats().into_iter().map(|seat| (seat, scoring.start[seat.index()]));
        let starts = starts.filter(|&(_, points)| points > 0);
        sentences.extend(starts.map(|(seat, points)| say!(self, "score-start", seat, points)));
        let contest = if rules.has_rivals() { "game" } else { "patience" };
        sentences.push(self.word(&format!("{contest}-best-{}", kebab(scoring.best))));
        if scoring.progress && !rules.is_patience() {
            sentences.push(self.word("score-progress"));
        }
        add("score", sentences.join(" "));
        lines
    }

    /// Nothing, unless the file says how to play several deals.
    pub fn match_play(self) -> Vec<Line> {
        let rules = self.rules;
        let length = match rules.match_plan() {
            MatchPlan::SINGLE if rules.awards() == [Award::Win] => return Vec::new(),
            MatchPlan::SINGLE => self.word("match-optional"),
            MatchPlan::Deals(count) => say!(self, "match-deals", count),
            MatchPlan::Total(count) => say!(self, "match-total", count, most = MatchPlan::MOST_DEALS),
            _ => String::new(),
        };
        let has_last_round = rules.wants_equal_leads() && !matches!(rules.match_plan(), MatchPlan::Deals(2..));
        let length = if has_last_round { format!("{length} {}", self.word("match-equal-leads")) } else { length };
        let awards = rules.awards().iter().map(|award| self.word(&format!("award-{}", kebab(award))));
        let is_to_total = matches!(rules.match_plan(), MatchPlan::Total(_)) && rules.best_total() == Best::Most;
        let winner = match () {
            () if rules.has_rivals() => format!("match-best-{}", kebab(rules.best_total())),
            () if is_to_total => "match-reached".to_owned(),
            () => "match-solved".to_owned(),
        };
        let mut lines = vec![
            ("match", format!("{length} {}", self.word(&winner))),
            ("match.score", awards.collect::<Vec<_>>().join(" ")),
        ];
        lines.extend((rules.seat_step(rules.most_seats()) > 0).then(|| ("match.lead", self.word("match-lead"))));
        lines.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
    }

    /// Only those of the common rules that can matter in this game.
    pub fn general(self) -> Vec<Line> {
        let rules = self.rules;
        let moves = self.rules.moves();
        let face_down = rules.spreads().iter().any(|spread| spread.facing == DealtFacing::FaceDown)
            || rules.effects().any(|effect| effect.changes() == Aspects::TILES);
        let has = |test: fn(Action) -> bool| moves.iter().any(|rule| test(rule.action));
        let holds = has(|action| matches!(action, Action::Draw | Action::Open));
        let has_hands = rules.starting_hand() > 0
            || has(|action| action == Action::Keep)
            || rules.effects().any(|effect| effect.changes().contains(Aspects::HANDS));
        let counts_turns = rules.reads().contains(Aspects::TURN_COUNT) && !has(|action| action == Action::Swap);
        let topics = [
            ("matching", true),
            ("directions", has(Action::lands)),
            ("face-down", face_down),
            ("hands", has_hands && !rules.has_secret_hands()),
            (
                "overlaps",
                moves
                    .iter()
                    .any(|rule| rules.earlier_rivals(rule).any(|first| first.consequences != rule.consequences)),
            ),
            ("passing", !rules.is_patience()),
            ("dropping", holds && !rules.is_patience()),
            ("counting", counts_turns),
            ("endings", !rules.endings().is_empty()),
            (
                "ties",
                rules.has_rivals()
                    && rules.endings().iter().any(|ending| matches!(ending.result, Fate::Wins | Fate::Loses)),
            ),
        ];
        let told = topics.into_iter().filter(|&(_, matters)| matters);
        told.map(|(topic, _)| (topic.to_owned(), self.word(&format!("general-{topic}")))).collect()
    }
}
