//! What a tap or a drag does to the board.

use super::{EditorTab, Mode};
use crate::app::widgets::board::Gesture;
use crate::core::record::{Colour, Diagram};
use crate::core::rules::{Hole, HoleSet, Seat};

#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Peg(Colour),
    Eraser,
}

impl EditorTab {
    pub(super) fn pegs(&self) -> HoleSet {
        Seat::ALL.into_iter().fold(HoleSet::EMPTY, |all, seat| all | self.diagram.setup.pegs(seat))
    }

    /// The diagram with the brush's colour in the camp that its pegs will have. Unless the person has chosen one,
    /// a board's first colour sits at the bottom or the top, and its second sits facing the first.
    pub(super) fn with_brush_seated(&self) -> Diagram {
        let mut diagram = self.diagram.clone();
        let Brush::Peg(colour) = self.brush else { return diagram };
        let seats = diagram.setup.seats();
        let is_free = |&seat: &Seat| !seats.contains(seat) && !self.camp_chosen_for.contains(&diagram.colour(seat));
        let Some(own) = diagram.seat_of(colour).or(Seat::ALL.into_iter().find(is_free)) else { return diagram };
        let seat = match seats.first() {
            _ if seats.contains(own) || self.camp_chosen_for.contains(&colour) => own,
            None if own != self.bottom.opposite() => self.bottom,
            Some(only) if seats.len() == 1 => only.opposite(),
            _ => own,
        };
        let is_taken = self.camp_chosen_for.contains(&diagram.colour(seat));
        diagram.set_colour(if is_taken { own } else { seat }, colour);
        diagram
    }

    pub(super) fn apply(&mut self, gesture: Gesture) {
        self.widget.land();
        match (self.mode, gesture) {
            // A phone's analysis hides the brush, so a touch only brings that back.
            (_, Gesture::Tap(_) | Gesture::Grab(_)) if self.analysing => self.back_to_painting(),
            (Mode::Painting, _) => self.edit(gesture),
            (Mode::Marking, Gesture::Tap(hole)) if self.can_be_marked().contains(hole) => {
                self.diagram.setup.returned = self.diagram.setup.returned ^ hole.into();
            }
            // The board shown may be some moves on, so the touch only brings back the one that can be edited.
            (Mode::Stepping(_), Gesture::Tap(_) | Gesture::Grab(_)) => self.back_to_painting(),
            (Mode::Marking | Mode::Stepping(_), _) => {}
        }
    }

    /// The pegs in their own camp, and any stray mark, so that it can be taken off.
    pub(super) fn can_be_marked(&self) -> HoleSet {
        let setup = &self.diagram.setup;
        Seat::ALL.into_iter().fold(setup.returned, |all, seat| all | (setup.pegs(seat) & setup.rules.camp(seat)))
    }

    fn edit(&mut self, gesture: Gesture) {
        let pegs = self.pegs();
        match gesture {
            Gesture::Tap(hole) => {
                let colour = self.diagram.setup.owner(hole).map(|seat| self.diagram.colour(seat));
                if colour.map(Brush::Peg) == Some(self.brush) {
                    self.diagram.setup.set(hole, None);
                } else {
                    self.paint(hole);
                }
            }
            Gesture::Grab(hole) => {
                self.carrying = Some(self.brush != Brush::Eraser && pegs.contains(hole));
                self.edit(Gesture::Over(hole));
            }
            Gesture::Over(hole) => {
                if self.carrying == Some(false) && (self.brush == Brush::Eraser || !pegs.contains(hole)) {
                    self.paint(hole);
                }
            }
            Gesture::Cancel => self.carrying = None,
            Gesture::Drop { from, to } => {
                // A peg dropped on another stays where it was; one dropped off the holes is removed.
                if self.carrying.take() == Some(true) && to.is_none_or(|to| !pegs.contains(to)) {
                    let owner = self.diagram.setup.owner(from);
                    self.diagram.setup.set(from, None);
                    to.into_iter().for_each(|to| self.diagram.setup.set(to, owner));
                }
            }
        }
    }

    fn paint(&mut self, hole: Hole) {
        let Brush::Peg(colour) = self.brush else { return self.diagram.setup.set(hole, None) };
        self.diagram = self.with_brush_seated();
        let Some(seat) = self.diagram.seat_of(colour) else { return };
        self.guesses_seats |= !self.diagram.setup.seats().contains(seat);
        self.guesses_seats &= self.camp_chosen_for.is_empty();
        if self.pegs().is_empty() {
            self.diagram.setup.to_move = seat;
        }
        self.diagram.setup.set(hole, Some(seat));
        if self.guesses_seats {
            self.diagram = self.diagram.seated_by_pegs();
        }
    }
}
