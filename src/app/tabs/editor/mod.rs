//! The Editor tab. This file holds its state; `screen` and `panel` draw it.

mod panel;
mod saved;
mod screen;

use crate::app::services::Analyst;
use crate::app::services::Services;
use crate::app::widgets::board::{BoardWidget, Gesture};
use crate::core::ai::{Finish, Limit};
use crate::core::record::PositionError;
use crate::core::rules::{Hole, HoleSet, Move, Position, Rules, Seat, SeatSet, Setup};
use crate::platform::{Answer, Job, Lane};

const UNDO_STEPS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Peg(Seat),
    Eraser,
    /// Marks a peg in its own camp as having left it and come back.
    Returned,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Position,
    Rules,
    Analysis,
}

/// The search for the shortest finish, and the position that it is for.
enum Solving {
    Wanted(Position),
    Done(Position, Option<Finish>),
}

pub struct EditorTab {
    pub setup: Setup,
    pub brush: Brush,
    /// The position line as it stands in its text box.
    line: String,
    line_error: Option<PositionError>,
    /// The set-up before the change in hand: a drag is one step to undo, however many holes it paints.
    settled: Setup,
    past: Vec<Setup>,
    future: Vec<Setup>,
    /// Whether the drag in hand carries a peg, rather than painting.
    carrying: Option<bool>,
    bottom: Seat,
    page: Page,
    saved: saved::SavedPositions,
    /// How many pegs the smaller board had no holes for, and the set-up that was left.
    dropped_pegs: Option<(usize, Setup)>,
    widget: BoardWidget,
    analyst: Analyst,
    /// The line of the best move that is pointed at.
    pointed_line: Option<Vec<Move>>,
    solving: Option<Solving>,
}

fn stored_draft(services: &mut Services) -> Option<Setup> {
    services.store.draft()?.parse().ok()
}

impl EditorTab {
    pub fn new(services: &mut Services) -> Self {
        let start = || Setup::start(SeatSet::for_players(2).unwrap_or_default(), Rules::default());
        let setup = stored_draft(services).unwrap_or_else(start);
        Self {
            brush: Brush::Peg(Seat::BOTTOM),
            line: setup.to_string(),
            line_error: None,
            settled: setup.clone(),
            setup,
            past: Vec::new(),
            future: Vec::new(),
            carrying: None,
            bottom: Seat::BOTTOM,
            page: Page::Position,
            saved: saved::SavedPositions::default(),
            dropped_pegs: None,
            widget: BoardWidget::default(),
            analyst: Analyst::default(),
            pointed_line: None,
            solving: None,
        }
    }

    /// Takes in the board that a backup or another window has stored. The one that was here is an undo away.
    pub fn reload(&mut self, services: &mut Services) {
        if let Some(draft) = stored_draft(services).filter(|draft| *draft != self.settled) {
            self.setup = draft;
        }
    }

    pub fn position(&self) -> Option<Position> {
        Position::try_from(&self.setup).ok()
    }

    pub fn tick(&mut self, services: &mut Services) {
        if self.carrying.is_none() && self.setup != self.settled {
            self.past.push(self.settled.clone());
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
            self.future.clear();
            self.settle(services);
        }
        services.tick_board(&mut self.widget);
        let Some(position) = self.position() else { return };
        if matches!(self.solving, Some(Solving::Wanted(wanted)) if wanted == position) {
            if let Some(Answer::Finish(finish)) =
                services.jobs.want(Lane::Analysis, Job::Solve { position, limit: Limit::millis(4000) })
            {
                self.solving = Some(Solving::Done(position, finish.clone()));
                services.ctx.request_repaint();
            }
        } else {
            self.analyst.tick(&position, Vec::new(), services);
        }
    }

    fn settle(&mut self, services: &mut Services) {
        self.settled = self.setup.clone();
        // What is being typed is left as it is, so long as it means this set-up.
        if Setup::read(&self.line).as_ref() != Ok(&self.setup) {
            self.line = self.setup.to_string();
            self.line_error = None;
        }
        services.store.save_draft(self.setup.to_string());
    }

    pub fn undo(&mut self, services: &mut Services) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.setup, earlier));
            self.settle(services);
        }
    }

    pub fn redo(&mut self, services: &mut Services) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.setup, later));
            self.settle(services);
        }
    }

    fn pegs(&self) -> HoleSet {
        Seat::ALL.into_iter().fold(HoleSet::EMPTY, |all, seat| all | self.setup.pegs(seat))
    }

    fn apply(&mut self, gesture: Gesture) {
        match (gesture, self.brush) {
            (Gesture::Tap(hole), Brush::Returned) if self.pegs().contains(hole) => {
                self.setup.returned = self.setup.returned ^ hole.into()
            }
            (Gesture::Tap(hole), Brush::Peg(seat)) if self.setup.owner(hole) == Some(seat) => {
                self.setup.set(hole, None)
            }
            (Gesture::Tap(hole), _) => self.paint(hole),
            (Gesture::Grab(hole), brush) => {
                self.carrying = Some(brush != Brush::Eraser && self.pegs().contains(hole));
                self.apply(Gesture::Over(hole));
            }
            (Gesture::Over(hole), brush)
                if self.carrying == Some(false) && (brush == Brush::Eraser || !self.pegs().contains(hole)) =>
            {
                self.paint(hole)
            }
            (Gesture::Over(_), _) => {}
            (Gesture::Drop { from, to }, _) => {
                // A peg dropped on another stays where it was; one dropped off the holes is removed.
                if self.carrying.take() == Some(true) && to.is_none_or(|to| !self.pegs().contains(to)) {
                    let owner = self.setup.owner(from);
                    self.setup.set(from, None);
                    to.into_iter().for_each(|to| self.setup.set(to, owner));
                }
            }
        }
    }

    fn paint(&mut self, hole: Hole) {
        match self.brush {
            Brush::Peg(seat) => self.setup.set(hole, Some(seat)),
            Brush::Eraser => self.setup.set(hole, None),
            Brush::Returned => {}
        }
    }
}
