//! What each seat wants from a move: to get on, and less keenly, that its nearest rivals do not.

use super::ToGo;
use crate::core::ai::Forecast;
use crate::core::rules::{Position, Seat, SeatSet};

/// What holding the rivals up is worth beside getting on. At 1, six Masters jam the board. It is the same for every
/// seat, or a move's score would fall once it was played and the next seat looked at it with other eyes.
const RIVALRY: f32 = 0.8;
/// A rival who is so many moves behind another matters e times less. The longer the way, the more all matter alike.
const LEAST_SPREAD: f32 = 0.5;
const SPREAD_PER_MOVE: f32 = 0.1;
/// A pair waits for its slower partner, who matters e times more for being so many moves behind.
const PARTNER_SPREAD: f32 = 2.0;

/// For each seat, what a move more to go for each seat is worth to it. Nothing here knows who is a person.
#[derive(Clone, Copy)]
pub(super) struct Aims([ToGo; 6]);

impl Aims {
    /// The aims throughout a search from `position`, in which nobody looks far enough for the standings to change much.
    pub fn new(position: &Position, to_go: ToGo) -> Self {
        let forecast = Forecast { to_go, ..Forecast::default() };
        let arrival = |side: SeatSet| forecast.arrival(position, side);
        let racing_sides = position.sides().filter(|&side| (side - position.racing()).is_empty());
        let part_of_side = |seat: Seat| {
            let weight =
                |seat: Seat| libm::expf((arrival(seat.into()) - arrival(position.rules().side(seat))) / PARTNER_SPREAD);
            weight(seat) / position.rules().side(seat).iter().map(weight).sum::<f32>()
        };
        Self(Seat::ALL.map(|seat| {
            let own = position.rules().side(seat);
            let rivals = racing_sides.clone().filter(|&side| side != own);
            let first = rivals.clone().map(arrival).reduce(f32::min).unwrap_or(0.0);
            let threat = |side| libm::expf((first - arrival(side)) / (LEAST_SPREAD + SPREAD_PER_MOVE * first));
            let all_threats: f32 = rivals.map(threat).sum();
            let mut aim = [0.0; 6];
            for side in racing_sides.clone() {
                let weight = if side == own { -1.0 } else { RIVALRY * threat(side) / all_threats };
                side.iter().for_each(|seat| aim[seat.index()] = weight * part_of_side(seat));
            }
            aim
        }))
    }

    /// How good an outlook is for `seat`, in moves. Only differences mean anything.
    #[inline(always)]
    pub fn worth(&self, seat: Seat, to_go: &ToGo) -> f32 {
        self.0[seat.index()].iter().zip(to_go).map(|(weight, moves)| weight * moves).sum()
    }
}
