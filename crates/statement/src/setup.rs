//! Who plays, and how the tiles are dealt.

use quadradomino_rules::{
    Cells, Facing, Seat, Seats, Tiles,
    vocabulary::{AreaPhrase, Aspects, Directions, Spread, Way, Whose},
};

use crate::teller::{Line, Teller, kebab, say};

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
        let looks_forward = rules.reads().contains(Aspects::ARROWS)
            || rules.moves().iter().any(|rule| rule.directions == Directions::of(Way::Forward));
        lines.extend((has_one_forward && looks_forward).then(|| ("seating", self.word("all-face-north"))));
        if !rules.has_rivals() && !rules.is_patience() {
            lines.push(("partners", self.word("all-partners")));
        } else if rules.teams(self.seats()).any(|team| team.len() > 1) {
            let members = |team: Seats| self.list(team.into_iter().map(|member| member.to_string()), "and");
            let teams: Vec<String> = rules.teams(self.seats()).map(members).collect();
            lines.push(("partners", say!(self, "partners", teams = teams.join(&self.word("against")))));
        }
        if rules.owned_by_arrows() {
            lines.push(("owners", self.word("owners-arrows")));
        } else if !rules.tiles(Seat::FIRST, Whose::Own).is_empty() {
            let each = self.seats().into_iter().map(|seat| self.tiles(rules.tiles(seat, Whose::Own)));
            lines.push(("owners", say!(self, "owners-colours", each = self.by_seat(each))));
        }
        if rules.skips_seats_without_tiles() {
            lines.push(("without-tiles", self.word("without-tiles")));
        }
        lines.into_iter().map(|(key, text)| (key.to_owned(), text)).collect()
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
            add("hands", self.word("secret-hands"));
        }
        if rules.refills_hands() {
            add("stock.refill", say!(self, "refill", count = rules.starting_hand()));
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
                [_] => say!(self, "goal", area = self.area_phrases(&goals, "name")),
                each => {
                    let each = each.chunks(1).map(|goal| self.area_phrases(goal, "name"));
                    say!(self, "goals", each = self.by_seat(each))
                }
            };
            add("goal", text);
        }
        lines
    }

    fn spread(self, spread: &Spread) -> String {
        let onto = self.area_phrases(&[AreaPhrase::of(spread.cells.iter().copied().collect::<Cells>())], "onto");
        let facing = self.word(&format!("dealt-{}", kebab(spread.facing)));
        let count = spread.cells.len();
        let tiles = self.tiles(spread.tiles);
        match &spread.layout {
            Some(layout) => {
                let names: Vec<String> = layout.iter().map(ToString::to_string).collect();
                say!(self, "deal-layout", onto, facing, tiles = names.join(", "))
            }
            None if count == spread.tiles.len() => say!(self, "deal-all", tiles, onto, facing),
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
