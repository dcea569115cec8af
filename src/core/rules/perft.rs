use super::{HoleSet, Move, MoveGenerator, Position};

/// The number of move sequences of a length, for checking and timing move generators.
pub fn perft(position: &Position, plies: u32) -> u64 {
    match plies {
        0 => 1,
        1 => count_moves(position),
        2 => count_replies(position),
        _ => position.moves().into_iter().map(|legal| perft(&position.play_unchecked(legal), plies - 1)).sum(),
    }
}

fn count_moves(position: &Position) -> u64 {
    let seat = position.to_move();
    if position.is_over() { 0 } else { position.generator(seat).count(position.pegs(seat)) as u64 }
}

vectorised! {
    fn count_replies(position: &Position) -> u64 {
        let (rules, mover) = (position.rules(), position.to_move());
        let next = position.seats().after(mover);
        // A finish needs a peg at home. Short of that, the next seat's moves can be counted without playing the move.
        let racing = next != mover && position.seats().iter().all(|seat| position.home(seat).is_empty());
        let plain = if racing && position.racing().contains(next) { rules.board.holes() - rules.target(mover) } else { HoleSet::EMPTY };
        let mut count = 0;
        position.for_each_peg(#[inline(always)] |from, destinations| {
            for to in destinations.iter() {
                let occupied = position.occupied() ^ (HoleSet::from(from) | to.into());
                let replies = if plain.contains(to) { MoveGenerator::new(rules, next, occupied).count(position.pegs(next)) } else { 0 };
                count += if replies > 0 { replies as u64 } else { count_moves(&position.play_unchecked(Move { from, to })) };
            }
        });
        count
    }
}
