//! Who plays, and how the tiles are dealt.

use quadradomino_rules::{
    Facing, Seat, Seats, Tiles,
    vocabulary::{Aspects, Effect, MoveRule, Relation, Spread, Verb, Way, Whose},
};

use crate::teller::{Line, Teller, kebab, say, shown};

impl Teller<'_> {
    pub fn players(self) -> Vec<Line> {
        let rules = self.rules;
        let (fewest, most) = rules.seats().into_inner();
        let seating = match (fewest, most, Seat::new(2).map(|second| rules.forward(second))) {
            (1, ..) => "alone",
            (.., Some(Facing::South)) => "opposite",
            (.., Some(Facing::West)) => "sides",
            (4, 4, _) => "quarters",
            _ if fewest == most => "fixed",
            _ => "range",
        };
        let mut lines = vec![("seats", say!(self, format!("seats-{seating}"), fewest, most))];

        let has_one_forward = matches!(seating, "fixed" | "range");
        let is_one_way = |rule: &MoveRule| {
            let has_no_front = |way| matches!(way, Way::All | Way::Straight | Way::Diagonal | Way::Knight | Way::Arrow);
            !rule.directions.ways().into_iter().all(has_no_front)
        };
        let looks_forward = (rules.reads().contains(Aspects::ARROWS) && self.does_direction_matter())
            || rules.moves().iter().any(is_one_way);
        lines.extend((has_one_forward && looks_forward).then(|| ("seating", self.word("all-face-north"))));
        let has_score = rules.scoring().is_some();
        if !rules.has_rivals() && !rules.is_patience() {
            lines.push(("partners", say!(self, "all-partners", has_score)));
        } else if self.has_teams() {
            let members = |team: Seats| self.list(team.into_iter().map(|member| member.to_string()), "and");
            let teams: Vec<String> = rules.teams(self.seats()).map(members).collect();
            lines.push((
                "partners",
                say!(self, "partners", has_score, teams = teams.join(&format!(" {} ", self.word("against")))),
            ));
        }
        if rules.owned_by_arrows() {
            lines.push(("owners", self.word("owners-arrows")));
        } else if rules.owned_by_coins() {
            lines.push(("owners", say!(self, "owners-coins", stay_up = self.lays_that_stay_up())));
        } else if !rules.tiles(Seat::FIRST, Whose::Own).is_empty() {
            let each = self.seats().into_iter().map(|seat| self.tiles(rules.tiles(seat, Whose::Own)));
            lines.push(("owners", say!(self, "owners-colours", each = self.by_seat(each))));
        }
        if self.can_be_left_without_tiles() {
            lines.push(("without-tiles", say!(self, "without-tiles", has_face_down = self.has_face_down_tiles())));
        }
        lines.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
    }

    /// Whether `all`, `some` or `none` of the moves that lay a tile may leave it face-up.
    fn lays_that_stay_up(self) -> &'static str {
        let hides = |effect: &Effect| {
            effect.selection().is_some_and(|(verb, it)| verb == Verb::TurnDown && it.relation == Relation::This)
        };
        let lays = || self.rules.moves().iter().filter(|rule| rule.action.lays());
        match lays().filter(|rule| !rule.then.iter().any(hides)).count() {
            0 => "none",
            count if count < lays().count() => "some",
            _ => "all",
        }
    }

    pub fn setup(self) -> Vec<Line> {
        let rules = self.rules;
        let spreads = rules.spreads().iter().filter(|spread| !spread.cells.is_empty());
        let mut lines: Vec<Line> =
            spreads.map(|spread| (format!("deal.{}", spread.name), self.spread(spread))).collect();
        let mut add = |key: &str, text| lines.push((key.to_owned(), text));
        match rules.stock_layers() {
            [] => {}
            [shared] => add("stock", say!(self, "stock-shared", layers = shared.len(), tiles = self.layers(shared))),
            each => {
                add("stock", say!(self, "stock-each", each = self.by_seat(each.iter().map(|own| self.layers(own)))))
            }
        }
        if rules.starting_hand() > 0 {
            let key = if rules.is_patience() { "hand-alone" } else { "hand" };
            add("stock.hand", say!(self, key, count = rules.starting_hand()));
        }
        if rules.has_secret_hands() {
            add("hands", say!(self, "secret-hands", has_draws = self.has_picking_up()));
        }
        if rules.refills_hands() {
            add("stock.refill", say!(self, "refill", count = rules.starting_hand()));
        }
        for counter in rules.counters() {
            add(
                &format!("counters.{}", counter.name),
                say!(self, "counter", name = shown(&counter.name), start = counter.start),
            );
        }
        if rules.wants_winnable_deals() {
            add("winnable", self.word("winnable"));
        }
        if let Some(opening) = rules.required_opening() {
            add("deal-until", say!(self, "deal-until", action = self.deed(opening)));
        }
        add("area", say!(self, "area", on = self.area(|seat| rules.area(seat), "on")));
        if self.seats().into_iter().any(|seat| !rules.goal(seat).is_empty()) {
            let goals = rules.area_phrases(|seat| rules.goal(seat), false);
            let text = match &goals[..] {
                [shared] => say!(self, "goal", area = self.phrase(shared, "name")),
                _ => {
                    let each = self.seats().into_iter().map(|seat| self.cells(rules.goal(seat), "name"));
                    say!(self, "goals", each = self.by_seat(each))
                }
            };
            add("goal", text);
        }
        lines
    }

    fn spread(self, spread: &Spread) -> String {
        let onto = self.dealt_onto(spread.cells.iter().copied().collect());
        let count = spread.cells.len();
        let facing = say!(self, format!("dealt-{}", kebab(spread.facing)), count);
        let facing = say!(self, "dealt-with", facing, count, is_crowned = spread.is_crowned, seat = spread.claimed_by);
        let tiles = self.tiles(spread.tiles);
        let mut earlier = self.rules.spreads().iter().take_while(|other| other.name != spread.name);
        let is_begun = earlier.any(|other| other.tiles == spread.tiles && !other.cells.is_empty());
        match &spread.layout {
            Some(layout) => {
                let names: Vec<String> = layout.iter().map(ToString::to_string).collect();
                say!(self, "deal-layout", onto, facing, tiles = names.join(", "))
            }
            None if count == spread.tiles.len() => say!(self, "deal-all", tiles, onto, facing),
            None if is_begun => say!(self, "deal-more", count, tiles, onto, facing),
            None => say!(self, "deal-some", count, tiles, onto, facing),
        }
    }

    fn layers(self, layers: &[Tiles]) -> String {
        let layer = |&tiles: &Tiles| {
            let is_dealt = self.rules.spreads().iter().any(|spread| spread.tiles == tiles && !spread.cells.is_empty());
            if is_dealt { say!(self, "rest-of", tiles = self.tiles(tiles)) } else { self.tiles(tiles) }
        };
        if layers.is_empty() { self.word("no-tiles") } else { layers.iter().map(layer).collect::<Vec<_>>().join("; ") }
    }
}
