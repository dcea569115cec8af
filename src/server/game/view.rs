//! What anybody who knows a game's id may see of it.

use super::{Game, Now};
use crate::core::record::Player;
use crate::core::rules::SeatSet;
use crate::online::{ClockState, SeatState, Stage, State};

impl Game {
    /// The seats of the people whose tokens are for `owners`.
    pub fn seats_held_by(&self, owners: SeatSet) -> SeatSet {
        let held = self.places.iter().filter(|place| place.token.is_some() && owners.contains(place.owner));
        held.map(|place| place.seat).collect()
    }

    pub fn state(&self, connected: SeatSet, now: Now) -> State {
        let (record, stage) = (&self.record, self.stage());
        let start = record.game.start();
        let seat_state = |player: &Player| SeatState {
            seat: player.seat,
            name: (!self.is_free(player.seat)).then(|| player.name.clone()),
            colour: player.colour,
            computer: player.mover.level(),
            rank: player.mover.rank(),
            owner: self.place(player.seat).owner,
            connected: connected.contains(player.seat),
            left: record.departure(player.seat),
            clock_ms: self.clock.filter(|_| player.is_person()).map(|_| self.time_left(player.seat, now.time)),
        };
        State {
            version: self.version,
            position: start.to_string(),
            moves: record.game.routes().iter().map(|route| route.text(start.rules().board)).collect(),
            seats: record.players.iter().map(seat_state).collect(),
            result: record.is_over().then(|| record.result()),
            stage,
            called_off: self.called_off(),
            to_move: (stage == Stage::Playing).then(|| record.game.position().to_move()),
            resigned: record.resigned,
            leavers: record.leavers.clone(),
            clock: self.clock.map(|clock| ClockState {
                seconds: clock.seconds,
                increment: clock.increment,
                running: self.running_clock(),
            }),
            offer: self.offer.clone(),
            abandoned_in_ms: self.abandoned_in(now),
            rematch: self.rematch.clone(),
        }
    }
}
