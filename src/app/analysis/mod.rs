//! The engine on screen, for Replay and the Editor alike. This file holds what it is asked, and draws nothing.

mod lines;
mod panel;
mod pondering;
mod scene;
mod walk;

use pondering::Pondering;
pub use pondering::Status;
use walk::Walk;

use crate::app::services::Services;
use crate::app::widgets::evaluation::Viewpoint;
use crate::app::widgets::explanation::{Angle, Explanation};
use crate::core::rules::{Move, Position, Seat};
use crate::platform::{Answer, Job, Lane};
use crate::store::{Effort, Evaluations};
use crate::text::coach::Voice;

/// The position that a screen shows, and how that screen speaks of it.
pub struct Subject<'a> {
    pub position: Position,
    pub voice: Voice<'a>,
    /// Whose lead the scores are.
    pub seat: Seat,
    /// Moves that are known here, such as the game's. The engine gives them its full attention.
    pub known_moves: &'a [Move],
}

impl Subject<'_> {
    fn viewpoint(&self) -> Viewpoint<'_> {
        Viewpoint { players: self.voice.players, seat: self.seat }
    }
}

/// What the person wants the tab to do.
pub enum Wish {
    Play(Move),
    Keep(Vec<Move>),
}

/// A move that the person has picked out of the list.
struct Choice {
    first: Move,
    /// How the coach's answer to "Why not this?" is shown, once that is asked.
    angle: Option<Angle>,
    /// While there is one, it has the board.
    walk: Option<Walk>,
}

#[derive(Default)]
pub struct Analyst {
    /// Everything below but the two switches is about this position.
    position: Option<Position>,
    pondering: Pondering,
    pub shows_all_moves: bool,
    pub shows_threats: bool,
    /// The move whose row the pointer or the focus is on.
    pointed: Option<Move>,
    choice: Option<Choice>,
    threats: Option<Vec<(Seat, Move)>>,
    /// The rival whose threat is bold, if the person has picked one.
    bold_threat: Option<Seat>,
}

impl Analyst {
    /// Keeps the engine on a position. It stops as soon as this is no longer called.
    pub fn tick(&mut self, position: Position, known_moves: &[Move], services: &mut Services) {
        self.turn_to(position);
        let asked = self.choice.as_ref().filter(|choice| choice.angle.is_some()).map(|choice| choice.first);
        let judged: Vec<_> = known_moves.iter().copied().chain(asked).collect();
        self.pondering.tick(position, judged, services);
        if let Some(asked) = asked.filter(|_| services.device.jobs.is_free(Lane::Aside)) {
            services.study((position, Some(asked)), Effort::USUAL, Lane::Aside);
        }
        if self.shows_threats
            && self.threats.is_none()
            && services.device.jobs.is_free(Lane::Aside)
            && let Some(Answer::Threats(threats)) = services.device.jobs.want(Lane::Aside, Job::Threats { position })
        {
            self.threats = Some(threats.clone());
            services.device.ctx.request_repaint();
        }
    }

    fn turn_to(&mut self, position: Position) {
        if self.position.replace(position) != Some(position) {
            self.pondering.begin_anew();
            (self.pointed, self.choice, self.threats, self.bold_threat) = (None, None, None, None);
        }
    }

    pub fn status(&self) -> Status {
        self.pondering.status()
    }

    pub fn toggle_pause(&mut self) {
        self.pondering.toggle_pause();
    }

    /// Whether the board shows something other than the position itself, so that no peg may be moved.
    pub fn has_the_board(&self) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.walk.is_some() || choice.angle.is_some())
    }

    /// Whether the person wants to see more than the best moves.
    pub fn is_asked(&self) -> bool {
        self.shows_all_moves || self.shows_threats || self.pointed.is_some() || self.choice.is_some()
    }

    /// Gives the board back, and says whether a move had been picked.
    pub fn drop_choice(&mut self) -> bool {
        self.choice.take().is_some()
    }

    /// The coach's answer to "Why not this?", once there is one.
    fn why_not(&self, position: &Position, evaluations: &Evaluations) -> Option<(Explanation, Angle)> {
        let Choice { first, angle, .. } = *self.choice.as_ref()?;
        let study = evaluations.study(&(*position, Some(first)), Effort::USUAL)?;
        let explanation = Explanation::new(position, &position.route(first).ok()?, study);
        // A deeper look can take an angle away.
        let is_offered = |angle: &Angle| explanation.angles(false).iter().any(|(offered, _)| offered == angle);
        let angle = Some(angle?).filter(|angle| explanation.finds_fault() && is_offered(angle));
        Some((explanation, angle.unwrap_or(Angle::Played)))
    }

    /// The line that stepping and keeping go by.
    fn chosen_line(&self, position: &Position, evaluations: &Evaluations) -> Option<Vec<Move>> {
        let choice = self.choice.as_ref()?;
        if let Some(walk) = &choice.walk {
            return Some(walk.line.clone());
        }
        if let Some((explanation, angle)) = self.why_not(position, evaluations) {
            return Some(explanation.line(angle).1.to_vec());
        }
        let line = evaluations.analysis(position)?.lines.iter().find(|line| line.moves[0] == choice.first)?;
        Some(lines::trusted(position, &line.moves).to_vec())
    }
}
