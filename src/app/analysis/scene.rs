//! What the engine draws on a board.

use super::lines::{grade_colour, score_of};
use super::{Analyst, Subject};
use crate::app::widgets::board::{Scene, Trail};
use crate::core::ai::Analysis;
use crate::core::rules::{Hole, HoleSet, Move, Position, Route, Seat};
use crate::store::{EngineSettings, Evaluations};

impl Analyst {
    /// Adds the best moves, the threats and the scores to a plain scene, or gives another while a line is looked into.
    pub fn decorate(
        &mut self,
        mut scene: Scene,
        subject: &Subject<'_>,
        settings: EngineSettings,
        evaluations: &Evaluations,
    ) -> Scene {
        self.turn_to(subject.position);
        let position = &subject.position;
        // The list notes the move again if it is still pointed at.
        let picked = self.pointed.take().or(self.choice.as_ref().map(|choice| choice.first));
        if let Some(walk) = self.choice.as_ref().and_then(|choice| choice.walk.as_ref()) {
            return walk.scene(scene.colours);
        }
        if let Some((explanation, angle)) = self.why_not(position, evaluations) {
            return explanation.scene(angle, scene.colours);
        }
        let bold_threat = self.bold_threat().filter(|_| picked.is_none());
        for &(seat, threat) in self.threats.iter().flatten().filter(|_| self.shows_threats) {
            let trail = self.threat_route(seat, threat).map(|route| Trail::threat(&route, scene.colours[seat.index()]));
            scene.trails.extend(trail.map(|trail| trail.weighted(Some(seat) == bold_threat)));
        }
        let Some(analysis) = evaluations.analysis(position) else { return scene };
        let bold = picked.or(analysis.best_move().filter(|_| bold_threat.is_none()));
        let listed = if self.shows_all_moves || self.shows_threats { 0 } else { settings.lines };
        let others = analysis.lines.iter().take(listed).map(|line| line.moves[0]).filter(|&other| Some(other) != bold);
        for first in bold.into_iter().chain(others) {
            let Some((route, loss)) = position.route(first).ok().zip(analysis.loss(first)) else { continue };
            let trail =
                Trail { colour: grade_colour(loss), ..Trail::suggested(&route, 0) }.weighted(Some(first) == bold);
            scene.trails.insert(if Some(first) == bold { 0 } else { scene.trails.len() }, trail);
        }
        // A route that the person has picked must not be hidden by the figures.
        if self.shows_all_moves && picked.is_none() {
            add_scores(&mut scene, subject, analysis, None);
        }
        scene
    }

    /// Adds the score of each destination of a lifted peg.
    pub fn score_destinations(scene: &mut Scene, subject: &Subject<'_>, from: Hole, evaluations: &Evaluations) {
        if let Some(analysis) = evaluations.analysis(&subject.position) {
            add_scores(scene, subject, analysis, Some(from));
        }
    }

    pub(super) fn bold_threat(&self) -> Option<Seat> {
        let first = self.threats.as_ref().filter(|_| self.shows_threats)?.first()?.0;
        Some(self.bold_threat.unwrap_or(first))
    }

    pub(super) fn threat_route(&self, seat: Seat, threat: Move) -> Option<Route> {
        let mut setup = self.position?.setup();
        setup.to_move = seat;
        Position::try_from(&setup).ok()?.route(threat).ok()
    }
}

/// Each hole gets the score of the best move that ends there.
fn add_scores(scene: &mut Scene, subject: &Subject<'_>, analysis: &Analysis, only_from: Option<Hole>) {
    let mut scored = HoleSet::EMPTY;
    for line in analysis.lines.iter().filter(|line| only_from.is_none_or(|from| line.moves[0].from == from)) {
        let to = line.moves[0].to;
        if !scored.contains(to) {
            scored = scored | to.into();
            scene.scores.push((to, score_of(subject, line), grade_colour(analysis.lines[0].lead - line.lead)));
        }
    }
}
