use super::{
    Action, Award, Bearing, Count, DealtFacing, Fate, Hands, Landing, Pairing, Pick, Place, Ranking, Way, Whose,
    spelling::names,
};
use crate::Tiles;

/// The keys of a file that take a word from a list, each with its list. A key's path leaves out the entry's name.
pub fn choices_by_key() -> Vec<(&'static str, Vec<String>)> {
    vec![
        ("ranking", names::<Ranking>()),
        ("hands", names::<Hands>()),
        ("deal.tiles", Tiles::NAMED.map(|(name, _)| name.to_owned()).into()),
        ("deal.facing", names::<DealtFacing>()),
        ("moves.do", names::<Action>()),
        ("moves.tiles", names::<Whose>()),
        ("moves.pick", names::<Pick>()),
        ("moves.place", names::<Place>()),
        ("moves.directions", names::<Way>()),
        ("moves.over", names::<Whose>()),
        ("moves.onto", names::<Whose>()),
        ("moves.may-take", names::<Whose>()),
        ("moves.pair", names::<Pairing>()),
        ("moves.facing", names::<Bearing>()),
        ("moves.landing", names::<Landing>()),
        ("score.count", names::<Count>()),
        ("ends.result", names::<Fate>()),
        ("match.score", names::<Award>()),
    ]
}
