//! The Editor tab. This file holds its state; `screen` and `panel` draw it.

mod panel;
mod screen;

use crate::app::services::Analyst;
use crate::app::services::Services;
use crate::app::widgets::board::{BoardWidget, Gesture};
use crate::core::ai::{Finish, Limit};
use crate::core::record::PositionError;
use crate::core::rules::{Hole, HoleSet, Position, Rules, Seat, SeatSet, Setup};
use crate::platform::{Answer, Job, Lane};

const DRAFT_KEY: &str = "editor.ron";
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
    /// The position line as it stands in its text box, and why it cannot be read, if so.
    line: (String, Option<PositionError>),
    /// The set-up before the change in hand: a drag is one step to undo, however many holes it paints.
    settled: Setup,
    past: Vec<Setup>,
    future: Vec<Setup>,
    /// Whether the drag in hand carries a peg, rather than painting.
    carrying: Option<bool>,
    bottom: Seat,
    page: Page,
    name: String,
    widget: BoardWidget,
    analyst: Analyst,
    solving: Option<Solving>,
}

impl EditorTab {
    pub fn new(services: &mut Services) -> Self {
        let draft = services.store.load::<String>(DRAFT_KEY).and_then(|line| line.parse().ok());
        let setup =
            draft.unwrap_or_else(|| Setup::start(SeatSet::for_players(2).unwrap_or_default(), Rules::default()));
        let (past, future, carrying, name, widget, analyst, solving) = Default::default();
        let (line, settled) = ((setup.to_string(), None), setup.clone());
        Self {
            setup,
            brush: Brush::Peg(Seat::BOTTOM),
            line,
            settled,
            past,
            future,
            carrying,
            bottom: Seat::BOTTOM,
            page: Page::Position,
            name,
            widget,
            analyst,
            solving,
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
        if self.line.0.parse().as_ref() != Ok(&self.setup) {
            self.line = (self.setup.to_string(), None);
        }
        services.store.save(DRAFT_KEY, &self.setup.to_string());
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
