//! A match of several deals.

use quadradomino_rules::vocabulary::{Award, Best, MatchPlan};

use crate::teller::{Line, Teller, distinct, kebab, say};

impl Teller<'_> {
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
        let mut lines =
            vec![("match", format!("{length} {}", self.word(&winner))), ("match.score", distinct(awards).join(" "))];
        lines.extend(
            (rules.seat_step(rules.most_seats()) > 0)
                .then(|| ("match.lead", say!(self, "match-lead", has_teams = self.has_teams()))),
        );
        lines.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
    }
}
