//! What is good about a move, for hints and praise.

use super::branch::Branch;
use super::geometry::{CHAIN_ROWS, gain, lag, longest_move, pegs_behind, with_turn};
use super::reasons::{LAGGING_ROWS, rung};
use super::{Merit, Note, Race, Virtue};
use crate::core::rules::{Move, Position};

/// A way home longer than this says less about its first move than what that move does.
const SHORT_FINISH: usize = 6;
/// The shortest chain of a rival's that a move is praised for stopping.
const PRAISED_ROWS: i32 = 6;

impl Merit {
    /// The most telling thing that the first move of a line does, if that move is legal.
    pub fn of_line(position: &Position, line: &[Move]) -> Option<Self> {
        Some(best_merit(&Branch::new(position, line)?, None))
    }
}

/// Praise for a good move that shuts a long road.
pub(super) fn praise(played: &Branch) -> Option<Merit> {
    let (_, merit) = shuts_road(played)?;
    matches!(merit.fact, Virtue::ShutsRoad { rows, .. } if rows >= PRAISED_ROWS).then_some(merit)
}

/// The most telling thing that the first move of `line` does.
pub(super) fn best_merit(line: &Branch, race: Option<&Race>) -> Merit {
    let first = line.first();
    let seat = line.positions[0].to_move();
    let plain = |virtue| Note::new(virtue, &[first], first.to);
    if line.after().has_finished(seat) {
        return plain(Virtue::Finishes { moves: 1 });
    }
    if let Some(moves) = race.map(|race| race.best.moves.len()).filter(|&moves| moves <= SHORT_FINISH) {
        return Note { line: line.moves.clone(), ..plain(Virtue::Finishes { moves }) };
    }
    let rows = gain(seat, first);
    let chain = (rows >= CHAIN_ROWS).then(|| (rows, plain(Virtue::Chain { rows })));
    // Of equals the last is taken, and a chain now is the plainest.
    let weightiest = [prepares(line), shuts_road(line), chain].into_iter().flatten().max_by_key(|(rows, _)| *rows);
    weightiest.map_or_else(|| plain(quiet_virtue(line)), |(_, merit)| merit)
}

fn quiet_virtue(line: &Branch) -> Virtue {
    let position = &line.positions[0];
    let seat = position.to_move();
    let first = line.first();
    let target = position.rules().target(seat);
    let rows = gain(seat, first);
    let is_last = pegs_behind(position, seat, first.from) == 0 && lag(position, seat, first.from) >= LAGGING_ROWS;
    if target.contains(first.to) && !target.contains(first.from) {
        Virtue::EntersTarget
    } else if target.contains(first.to) && rows > 0 {
        Virtue::MakesRoom
    } else if is_last && rows > 0 {
        Virtue::BringsUp
    } else if rows < 2 && first.to.off_centre(seat) < first.from.off_centre(seat) && !target.contains(first.from) {
        Virtue::Centres
    } else if rows > 0 {
        Virtue::Advances { rows }
    } else {
        Virtue::LooksAhead
    }
}

/// The chain that the first move prepares, and its rows.
fn prepares(line: &Branch) -> Option<(i32, Merit)> {
    let seat = line.positions[0].to_move();
    let next = line.moves_by(seat).nth(1)?;
    let rows = gain(seat, line.moves[next]);
    let rung = rung(line.first(), &line.routes[next]).filter(|_| rows >= CHAIN_ROWS)?;
    let merit = Note::new(Virtue::Prepares { rows, rung }, &line.moves[..=next], line.first().to);
    Some((rows, Note { focus: vec![0, next], ..merit }))
}

/// The rival whose longest chain the first move shortens most, and by how many rows.
fn shuts_road(line: &Branch) -> Option<(i32, Merit)> {
    let position = &line.positions[0];
    let rivals = position.racing() - position.rules().side(position.to_move());
    let shut = rivals.iter().filter_map(|rival| {
        let threat = longest_move(&with_turn(position, rival)?)?;
        let rows = gain(rival, threat);
        let left = gain(rival, longest_move(&with_turn(line.after(), rival)?)?).max(0);
        let merit = Note::new(Virtue::ShutsRoad { rival, rows, left }, &[line.first()], line.first().to);
        (rows - left >= CHAIN_ROWS).then(|| (rows - left, merit.ringing(threat.from)))
    });
    shut.max_by_key(|(rows, _)| *rows)
}
