use super::Position;

/// The number of move sequences of a length, for checking and timing move generators.
///
/// ```
/// use pegstar::core::rules::perft;
///
/// assert_eq!(perft(&"start".parse()?, 2), 14 * 14);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perft(position: &Position, plies: u32) -> u64 {
    if plies == 0 {
        return 1;
    }
    let moves = position.moves();
    if plies == 1 {
        return moves.len() as u64;
    }
    moves.into_iter().map(|legal| perft(&position.play_unchecked(legal), plies - 1)).sum()
}
