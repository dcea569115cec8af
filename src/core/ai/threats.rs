use super::{Limit, Master, Query, Stop};
use crate::core::rules::{Move, Position, Seat};

/// For all rivals together: a few hundredths of a second.
const LIMIT: Limit = Limit::Nodes(600_000);

/// What each rival of the seat to move would play if it were their turn, in order of play.
///
/// Partners are left out, and so is whoever has finished or cannot move. Unless `stop` cuts the thinking short, the
/// answer depends on the position alone.
///
/// ```
/// let position = "start:3".parse()?;
/// assert_eq!(pegstar::core::ai::threats(&position, &|| false).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn threats(position: &Position, stop: Stop<'_>) -> Vec<(Seat, Move)> {
    if position.is_over() {
        return Vec::new();
    }
    let mover = position.to_move();
    let rivals = position.racing() - position.rules().side(mover);
    let in_order = (1..Seat::ALL.len()).map(|places| Seat::ALL[(mover.index() + places) % Seat::ALL.len()]);
    let query = Query::new(LIMIT.share(rivals.len().max(1)));
    let mut master = Master::default();
    let threat = |seat: Seat| {
        let mut setup = position.setup();
        setup.to_move = seat;
        let turned = Position::try_from(&setup).ok().filter(|turned| turned.to_move() == seat)?;
        Some((seat, master.analyse(&turned, &query, stop, &mut |_| {}).best_move()?))
    };
    in_order.filter(|&seat| rivals.contains(seat)).filter_map(threat).collect()
}
