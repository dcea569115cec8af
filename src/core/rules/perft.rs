use super::{Move, Position};

/// The number of move sequences of a length, for checking and timing move generators.
pub fn perft(position: &Position, plies: u32) -> u64 {
    match plies {
        0 => 1,
        1 => count_moves(position),
        _ => count_deep(position, plies),
    }
}

#[inline(always)]
fn count_moves(position: &Position) -> u64 {
    let seat = position.to_move();
    if position.is_over() { 0 } else { position.generator(seat).count(position.pegs(seat)) as u64 }
}

vectorised! {
    fn count_deep(position: &Position, plies: u32) -> u64 {
        let mut count = 0;
        position.for_each_peg(#[inline(always)] |from, destinations| {
            for to in destinations.iter() {
                let next = position.play_unchecked_inline(Move { from, to });
                count += if plies == 2 { count_moves(&next) } else { perft(&next, plies - 1) };
            }
        });
        count
    }
}
