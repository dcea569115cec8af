//! Letting the engine move for everybody else, until it is one's own turn again.

use super::Viewer;
use super::line::Line;
use super::moving::Playback;
use crate::app::services::Services;
use crate::core::record::Edit;
use crate::core::rules::{Game, Route};
use crate::platform::Lane;
use crate::store::Effort;

#[derive(Default)]
pub struct Replies {
    /// Whether each move that the person makes is answered.
    pub is_on: bool,
    /// The line shown up to its place, and then the replies found so far.
    so_far: Option<Game>,
}

impl Replies {
    pub fn stop(&mut self) {
        self.so_far = None;
    }

    pub fn is_busy(&self) -> bool {
        self.so_far.is_some()
    }
}

impl Viewer {
    pub fn begin_replies(&mut self) {
        self.replies.so_far = self.replies.is_on.then(|| self.record().game_to(self.line.at()));
    }

    /// The replies are added together, so that one undo takes them back, and then played one by one.
    pub(super) fn find_replies(&mut self, services: &mut Services) {
        let Some(game) = &mut self.replies.so_far else { return };
        // Somebody who is home has no next turn, so one round is the most.
        let most = self.line.ply + game.start().seats().len() - 1;
        while game.outcome().is_none() && game.position().to_move() != self.view.seat && game.routes().len() < most {
            let Some(study) = services.study((*game.position(), None), Effort::USUAL, Lane::Aside) else { return };
            if study.evaluation.best.is_none_or(|best| game.play(best).is_err()) {
                break;
            }
        }
        let moves: Vec<_> = game.routes()[self.line.ply..].iter().map(Route::ends).collect();
        self.replies.stop();
        let ply = self.line.ply;
        if !moves.is_empty()
            && let Some(end) = self.edit(Edit::Line { from: self.line.at(), moves }, services)
        {
            self.line = Line::through(self.record(), end);
            self.playback = Some(Playback::of_replies(std::mem::replace(&mut self.line.ply, ply)));
            self.finish_edit(services);
        }
    }
}
