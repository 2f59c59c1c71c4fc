//! A warning for beginners of the tiles that they are about to lose.

use quadradomino_bots::Level;
use quadradomino_rules::{Cells, vocabulary::Whose};

use crate::{Table, chair::Chair};

/// The strongest computer against which a person is warned.
const GENTLE: Level = Level::ALL[1];

impl Table {
    /// The tiles of the person to move that a rival could take, if it were the rival's turn and they are all gentle.
    pub(crate) fn threatened(&self) -> Cells {
        let rules = self.game.rules().in_force(self.game.position());
        let position = self.game.position();
        let seat = position.seat();
        let mut taken = Cells::EMPTY;
        let rivals = position.seats() - rules.team(seat);
        let is_gentle = |chair: &Chair| chair.is_computer() && chair.bot <= Some(GENTLE);
        if !self.people().contains(seat)
            || !(rivals - self.seats_where(is_gentle)).is_empty()
            || self.is_deal_over()
            || rules.has_secret_hands()
        {
            return taken;
        }
        for supposed in rivals.into_iter().filter_map(|rival| position.with_turn(rival)) {
            // What a draw would show is a secret, and it takes nothing.
            for legal in supposed.legal_moves(rules).into_iter().filter(|legal| !legal.written().reveals()) {
                taken |= supposed.taken_by(legal.written(), &supposed.after(rules, legal));
            }
        }
        taken & rules.tiles_on(position.board(), seat, Whose::Own)
    }
}
