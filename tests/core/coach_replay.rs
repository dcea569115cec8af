//! Replays lines and measures them, sharing no geometry with the coach.

use std::collections::BTreeSet;

use pegstar::core::coach::Rung;
use pegstar::core::rules::{Hole, Move, Position, Seat};

/// A hole's row, counted towards `seat`'s target, and its half holes from the middle, on the board turned to that seat.
fn place(seat: Seat, hole: Hole) -> (i32, i32) {
    let (q, r) = hole.rotated(6 - seat.index()).coordinates();
    (-r, (2 * q + r).abs())
}

pub fn row(seat: Seat, hole: Hole) -> i32 {
    place(seat, hole).0
}

pub fn width(seat: Seat, hole: Hole) -> i32 {
    place(seat, hole).1
}

pub fn gain(seat: Seat, played: Move) -> i32 {
    row(seat, played.to) - row(seat, played.from)
}

pub fn most_rows(position: &Position) -> i32 {
    position.moves().into_iter().map(|legal| gain(position.to_move(), legal)).max().unwrap()
}

pub fn with_turn(position: &Position, seat: Seat) -> Position {
    let mut setup = position.setup();
    setup.to_move = seat;
    Position::try_from(&setup).unwrap()
}

/// A move of a line, and the position that it is played in.
#[derive(Clone, Copy)]
pub struct Step {
    pub before: Position,
    pub played: Move,
}

impl Step {
    pub fn seat(&self) -> Seat {
        self.before.to_move()
    }

    pub fn gain(&self) -> i32 {
        gain(self.seat(), self.played)
    }

    pub fn after(&self) -> Position {
        self.before.play(self.played).unwrap()
    }

    pub fn lands_on(&self, hole: Hole) -> bool {
        self.before.route(self.played).unwrap().holes()[1..].contains(&hole)
    }

    pub fn hops_over(&self, peg: Hole) -> bool {
        let is_between = |hop: &[Hole]| {
            let length = hop[0].distance(hop[1]);
            let is_straight =
                Seat::ALL.iter().any(|&seat| [hop[0], hop[1]].map(|end| row(seat, end)) == [row(seat, peg); 2]);
            is_straight && 2 * hop[0].distance(peg) == length && 2 * hop[1].distance(peg) == length
        };
        self.before.occupied().contains(peg)
            && self.before.route(self.played).unwrap().holes().windows(2).any(is_between)
    }

    pub fn is_prepared_by(&self, first: Move, rung: Rung) -> bool {
        match rung {
            Rung::Stone => self.hops_over(first.to),
            Rung::RunUp => self.played.from == first.to,
            Rung::Clearing => self.lands_on(first.from),
            _ => panic!("{rung:?} has no check"),
        }
    }
}

pub fn replay(start: &Position, line: &[Move]) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for &played in line {
        let before = steps.last().map_or(*start, Step::after);
        assert!(before.play(played).is_ok(), "{played:?} is illegal in {before}");
        steps.push(Step { before, played });
    }
    steps
}

pub fn turns_of(steps: &[Step], seat: Seat) -> usize {
    steps.iter().filter(|step| step.seat() == seat).count()
}

/// Checks that the mover gets home by exactly these moves while the others stand still.
pub fn check_way_home(start: &Position, way: &[Move]) {
    let seat = start.to_move();
    let mut now = *start;
    for (index, &played) in way.iter().enumerate() {
        let mut setup = now.setup();
        setup.to_move = seat;
        setup.round = start.round() + index as u32;
        now = Position::try_from(&setup).unwrap().play(played).unwrap();
    }
    assert!(now.has_finished(seat), "{way:?} does not finish {start}");
}

pub fn ready_to_enter(position: &Position, seat: Seat) -> usize {
    let target = position.rules().target(seat);
    let entries =
        with_turn(position, seat).moves().into_iter().filter(|m| !target.contains(m.from) && target.contains(m.to));
    entries.map(|entry| entry.from).collect::<BTreeSet<_>>().len()
}
