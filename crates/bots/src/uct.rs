//! The fixed baseline: textbook UCT with uniformly random playouts, over a fresh guess at the secrets each time.
//!
//! Other bots are measured against it, so it is never tuned.

use quadradomino_rules::{LegalMove, Move, Position, Rng, Rules};

use crate::{
    budget::Budget,
    judge::{Chances, shares},
    search::Findings,
};

const EXPLORATION: f32 = std::f32::consts::SQRT_2;
/// Past this the tree stops growing, which keeps it under 150 MB.
const MOST_NODES: usize = 1_000_000;
const LONGEST_PATIENCE: usize = 200;

#[derive(Default)]
struct Node {
    /// By move, and by the tile that was held when it was made.
    children: Vec<(Edge, u32)>,
    visits: u32,
    /// For the seat whose move led here.
    total: f32,
}

type Edge = (Option<usize>, Move);

pub(crate) fn search(rules: &Rules, root: &Position, mut budget: Budget, rng: &mut Rng) -> Findings {
    let mut tree = vec![Node::default()];
    let (mut moves, mut line, mut sums) = (Vec::new(), Vec::new(), Chances::default());
    let has_secrets = root.has_secrets();
    while tree[0].visits == 0 || !budget.is_spent() {
        let mut position = if has_secrets { root.redealt(rules, rng) } else { *root };
        let mut node = 0;
        line.clear();
        while (node == 0 || tree[node].visits > 0) && line.len() < LONGEST_PATIENCE {
            moves.clear();
            position.append_legal_moves(rules, &mut moves);
            budget.spend_on_listing(moves.len());
            let Some((legal, child)) = descend(&mut tree, node, &position, &moves, rng) else { break };
            line.push((child, position.seat()));
            position.play(rules, legal);
            node = child;
        }
        let limit = if rules.is_patience() { LONGEST_PATIENCE } else { usize::MAX };
        budget.spend(1 + position.play_out(rules, rng, limit) as u64);
        let result = shares(rules, &position.standings(rules));
        tree[0].visits += 1;
        for &(node, mover) in &line {
            tree[node].visits += 1;
            tree[node].total += result[mover.index()];
        }
        sums.iter_mut().zip(result).for_each(|(sum, share)| *sum += share);
    }
    let mut moves = root.legal_moves(rules);
    rng.shuffle(&mut moves);
    let standing = |legal: LegalMove| {
        let child = child_of(&tree[0], edge(root, legal)).ok().map(|child| &tree[child]);
        child.map_or((0, 0), |child| (child.visits, (child.total * 16.0) as u64))
    };
    moves.sort_by_cached_key(|&legal| std::cmp::Reverse(standing(legal)));
    Findings { moves, chances: sums.map(|sum| sum / tree[0].visits as f32) }
}

fn edge(position: &Position, legal: LegalMove) -> Edge {
    (position.held().map(|tile| tile.index()), legal.written())
}

/// The child's index, or where its edge would go.
fn child_of(node: &Node, edge: Edge) -> Result<usize, usize> {
    node.children.binary_search_by_key(&edge, |&(edge, _)| edge).map(|at| node.children[at].1 as usize)
}

/// An untried move if there is one, starting from a random place, and else the move with the highest upper bound.
fn descend(
    tree: &mut Vec<Node>,
    node: usize,
    at: &Position,
    moves: &[LegalMove],
    rng: &mut Rng,
) -> Option<(LegalMove, usize)> {
    let log_visits = (tree[node].visits.max(1) as f32).ln();
    let (before, after) = moves.split_at(rng.below(moves.len()));
    let mut best: Option<(f32, LegalMove, usize)> = None;
    for &legal in after.iter().chain(before) {
        match child_of(&tree[node], edge(at, legal)) {
            Ok(child) => {
                let visits = tree[child].visits.max(1) as f32;
                let bound = tree[child].total / visits + EXPLORATION * (log_visits / visits).sqrt();
                best = best.filter(|best| best.0 >= bound).or(Some((bound, legal, child)));
            }
            Err(_) if tree.len() >= MOST_NODES => {}
            Err(place) => {
                let child = tree.len();
                tree[node].children.insert(place, (edge(at, legal), child as u32));
                tree.push(Node::default());
                return Some((legal, child));
            }
        }
    }
    best.map(|(_, legal, child)| (legal, child))
}
