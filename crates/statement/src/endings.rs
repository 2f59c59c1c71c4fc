//! How a game ends, and who wins.

use quadradomino_rules::{
    Cause, Outcome,
    vocabulary::{Aspects, Condition, Count, Effect, Ending, Fate, Scoring, TieBreak},
};

use crate::{
    conditions::without_seat,
    teller::{Line, Moment, Teller, Term, distinct, joined, kebab, say, sentence},
};

impl Teller<'_> {
    pub fn ending(self, ending: &Ending) -> String {
        let rules = self.rules;
        let is_personal = rules.reads_of(&ending.when).contains(Aspects::SEAT);
        let (seat, when) = match without_seat(&ending.when) {
            (_, rest) if rest.is_empty() => (None, ending.when.iter().collect()),
            split => split,
        };
        let is_plain_who =
            seat.is_some() || when.iter().any(|it| matches!(it, Condition::JustMoved | Condition::NoMove));
        let words = say!(
            self,
            format!("{}-{}", self.kind(), kebab(ending.result)),
            conditions = self.ending_conditions(when, self.follows_movers_ending(ending)),
            whom = if is_personal { "one" } else { "all" },
            is_for_anyone = is_personal && !is_plain_who,
            is_duel = rules.most_seats() == 2,
            is_draw = self.is_end_a_draw(),
        );
        sentence(&say!(self, "for-one-seat", seat, words))
    }

    /// "if …", which begins with whose move it must be, where the ending says.
    fn ending_conditions(self, conditions: Vec<&Condition>, is_after_reply: bool) -> String {
        use Condition::{AfterReply, JustMoved, TurnOver};
        let has = |condition| conditions.contains(&&condition);
        let rest = conditions.iter().copied().filter(|it| !matches!(it, JustMoved | AfterReply | TurnOver));
        let timing = match (has(JustMoved), has(AfterReply) || is_after_reply) {
            _ if rest.clone().next().is_none() => None,
            (true, false) => Some(("own", Moment::AfterOwnMove)),
            (false, true) => Some(("rival", Moment::AfterAnyMove)),
            (false, false) => has(TurnOver).then_some(("any", Moment::AfterAnyMove)),
            (true, true) => None,
        };
        match timing {
            Some((whose, moment)) => {
                let conditions = self.at(moment).conditions(rest);
                say!(self, "ending-after", whose, conditions, is_turn_over = has(TurnOver))
            }
            None => say!(self, "ending-if", conditions = self.conditions(conditions.iter().copied())),
        }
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
        let mut lines: Vec<Line> = Vec::new();
        for ending in rules.endings() {
            let text = self.ending(ending);
            if lines.iter().all(|(_, earlier)| *earlier != text) {
                lines.push((format!("ends.{}", ending.name), text));
            }
        }
        let mut add = |key: &str, text: Option<String>| lines.extend(text.map(|text| (key.to_owned(), text)));
        let has_rivals = rules.has_rivals();
        let order = format!("put-out-{}", kebab(rules.ranking()));
        add("put-out", (self.can_be_put_out() && has_rivals).then(|| self.word(&order)));
        add("finish", self.has_ending(Fate::Finishes).then(|| self.finishing()).flatten());
        add("stall", self.stall());
        add("score", rules.scoring().map(|scoring| self.score(scoring)));
        let is_unscored =
            has_rivals && rules.scoring().is_none() && !self.is_end_a_draw() && rules.tie_breaks().is_empty();
        add("score", is_unscored.then(|| self.word("no-score")));
        add("tie-breaks", self.tie_breaks());
        lines
    }

    fn finishing(self) -> Option<String> {
        let order = kebab(self.rules.ranking());
        let mut finishes = self.rules.endings().iter().filter(|ending| ending.result == Fate::Finishes);
        let has_hand = self.has_hands() && finishes.any(|ending| !ending.when.contains(&Condition::HAND_EMPTY));
        (!self.rules.is_patience()).then(|| say!(self, format!("{}-finishing", self.kind()), order, has_hand))
    }

    /// Whether nothing tells the players apart when a game ends without a winner.
    pub fn is_end_a_draw(self) -> bool {
        let rules = self.rules;
        let can_leave = self.can_be_put_out() || self.has_ending(Fate::Finishes);
        rules.scoring().is_none() && rules.tie_breaks().is_empty() && !can_leave
    }

    fn score(self, scoring: &Scoring) -> String {
        let rules = self.rules;
        let on = if scoring.count.is_on_board() { self.standing_on(&scoring.on) } else { String::new() };
        self.uses_if(scoring.count == Count::Chain, Term::Matching);
        self.uses_if(scoring.count == Count::Chain, Term::Chain);
        let loses = rules.effects().any(|effect| matches!(effect, Effect::Lose(_)));
        let counted = say!(self, format!("score.{}", kebab(scoring.count)), on, loses);
        let has_no_points = scoring.count == Count::Points && !loses && !rules.effects().any(Effect::scores);
        let what = match scoring.plus.as_ref().map(|plus| self.quantity(plus)) {
            Some(plus) if has_no_points => plus,
            Some(plus) => say!(self, "score.plus", counted, plus),
            None => counted,
        };
        let starts: Vec<u16> = self.seats().into_iter().map(|seat| scoring.start[seat.index()]).collect();
        let starts: Vec<String> = match distinct(starts.clone())[..] {
            [0] => Vec::new(),
            [points] => vec![say!(self, "score-start.all", points)],
            _ => {
                let ahead = starts.into_iter().zip(1u8..).filter(|&(points, _)| points > 0);
                ahead.map(|(points, seat)| say!(self, "score-start", seat, points)).collect()
            }
        };
        let contest = if rules.has_rivals() { "game" } else { "patience" };
        let can_leave = self.can_be_put_out() || self.has_ending(Fate::Finishes);
        let can_lose = self.has_ending(Fate::Loses) || self.can_forfeit();
        let outright = match (self.has_ending(Fate::Wins) || self.has_effect(Effect::Win), can_lose) {
            (true, true) => "both",
            (true, false) => "win",
            (false, true) => "loss",
            (false, false) => "none",
        };
        let best = say!(self, format!("{contest}-best"), best = kebab(scoring.best), can_leave, outright);
        joined([say!(self, "score", what)].into_iter().chain(starts).chain([best]))
    }

    fn tie_breaks(self) -> Option<String> {
        let told = |tie_break: &TieBreak| match tie_break {
            TieBreak::Count(best, count) => {
                say!(self, "tie-by-count", best = kebab(best), count = self.quantity(count))
            }
            TieBreak::Holds(Condition::JustMoved) => self.word("tie-by-last-move"),
            TieBreak::Holds(condition) => say!(self, "tie-by-condition", condition = self.condition(condition)),
        };
        let all = self.rules.tie_breaks().iter().map(told);
        let rules = all.reduce(|first, then| say!(self, "tie-again", first, then))?;
        Some(sentence(&say!(self, "tie-breaks", rules, has_teams = self.has_teams())))
    }
}
