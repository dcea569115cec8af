//! The numbers to show for one position, made to agree with each other.

use crate::core::ai::{Finish, Forecast, delay, is_counted, is_whole_count, tenths};
use crate::core::rules::{Game, Position, Seat, SeatSet};

/// A forecast as it is shown. The arrays go by [`Seat::index`], and partners share all but `to_go`.
///
/// To one decimal, the leader has the fewest moves to go, and a lead is the difference. A pair has as many to go as its
/// slower partner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// The moves that each seat still needs. Unless they are `counted`, the wait for its turn is included.
    pub to_go: [f32; 6],
    /// Whether every way home was counted, which makes `to_go` and `lead` whole numbers.
    pub counted: bool,
    /// The side that is expected home next. Of sides that are level, it is the one that moves first.
    pub leader: SeatSet,
    /// By how many moves each seat leads its best rival; 0 where it has none.
    pub lead: [f32; 6],
    /// The chance of winning between equally matched ordinary players.
    pub practical: [f32; 6],
    /// The chance of winning with best play.
    pub best_play: [f32; 6],
    /// The forecast behind these figures. Its [`lead`](Forecast::lead) is steady from ply to ply, which suits a graph.
    pub forecast: Forecast,
}

impl Figures {
    /// The figures for any forecast of `position`: a live one, or one that was saved. They depend on nothing else, so
    /// they mean the same on every line of play.
    pub fn new(position: &Position, forecast: &Forecast) -> Self {
        Self::within(position, forecast, f32::INFINITY)
    }

    /// The same for the position after `ply` moves of a game. Only the stall rule makes a difference: it ends games
    /// whose position goes on.
    pub fn of_game(game: &Game, ply: usize, forecast: &Forecast) -> Self {
        let mut figures = Self::new(game.position_at(ply), forecast);
        if ply >= game.routes().len()
            && let Some(outcome) = game.outcome()
        {
            figures.leader = outcome.winners();
            figures.best_play = Seat::ALL.map(|seat| f32::from(outcome.winners().contains(seat)));
            figures.practical = figures.best_play;
        }
        figures
    }

    /// The same where `finish` is a known way home for the seat to move, so that it is never shown further away.
    pub fn knowing(position: &Position, forecast: &Forecast, finish: &Finish) -> Self {
        Self::within(position, forecast, finish.moves.len() as f32)
    }

    /// The figures with the mover shown at most `ceiling` moves from home.
    fn within(position: &Position, forecast: &Forecast, ceiling: f32) -> Self {
        let mover = position.to_move();
        let counted = is_whole_count(position, forecast.to_go);
        let travelling: SeatSet = position.racing().iter().filter(|&seat| !position.all_home(seat)).collect();
        let wait = |seat: Seat| if counted || !travelling.contains(seat) { 0.0 } else { delay(position, seat) };
        let mut moves = forecast.to_go;
        // An estimate is far surer of the lead than of the length of the race, so everybody comes nearer together.
        let mut excess = 0.0_f32;
        if !is_counted(position) && !position.is_over() && travelling.contains(mover) {
            excess = moves[mover.index()] - ceiling;
            for seat in travelling.iter() {
                excess = excess.min(moves[seat.index()] + wait(seat) - 1.0).max(0.0);
            }
        }
        moves[mover.index()] = moves[mover.index()].min(ceiling + excess);
        let mut to_go = [0.0; 6];
        for seat in travelling.iter() {
            let shown = (moves[seat.index()] + wait(seat) - excess).max(1.0);
            to_go[seat.index()] = tenths(shown);
            moves[seat.index()] = to_go[seat.index()] - wait(seat);
        }
        // Where both are shown one move from home, the mover still gets there first.
        if to_go[mover.index()] == 1.0 && !position.rules().pairs {
            for seat in travelling.iter() {
                moves[seat.index()] = moves[seat.index()].max(1.0);
            }
        }
        let forecast =
            if counted { Forecast::from_moves(position, moves) } else { Forecast::estimated(position, moves) };
        let mut figures = Self {
            to_go,
            counted,
            leader: position.winners(),
            lead: [0.0; 6],
            practical: forecast.practical(position),
            best_play: forecast.win,
            forecast,
        };
        figures.find_leads(position);
        figures
    }

    /// The moves that a side needs: those of its slower partner.
    pub fn side_to_go(&self, side: SeatSet) -> f32 {
        side.iter().map(|seat| self.to_go[seat.index()]).fold(0.0, f32::max)
    }

    fn find_leads(&mut self, position: &Position) {
        let contenders: Vec<SeatSet> = position.contending_sides().collect();
        for seat in position.seats().iter() {
            let own = position.rules().side(seat);
            let rivals = contenders.iter().filter(|&&side| side != own);
            if let Some(nearest) = rivals.map(|&side| self.side_to_go(side)).reduce(f32::min) {
                self.lead[seat.index()] = tenths(nearest - self.side_to_go(own));
            }
        }
        if !position.is_over() {
            let arrival = |side| self.forecast.arrival(position, side);
            self.leader = contenders.into_iter().min_by(|&a, &b| arrival(a).total_cmp(&arrival(b))).unwrap_or_default();
        }
    }
}
