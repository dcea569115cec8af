//! Trying a move of the game again.

use egui::Ui;

use super::Viewer;
use super::viewer::Mode;
use crate::app::services::Device;
use crate::app::widgets::controls;
use crate::app::widgets::explanation::{Angle, Explanation, saying_ui};
use crate::core::coach::DEFAULT_LIMIT;
use crate::core::rules::{Position, Route};
use crate::platform::{Answer, Job, Lane};
use crate::text::coach::Saying;
use crate::text::{decimal_moves, tr};

/// The viewer stays on the move that is tried again, while the board shows the position before it.
#[derive(Default)]
pub struct Retry {
    pub attempt: Option<Route>,
    pub judgement: Option<Box<Explanation>>,
}

impl Viewer {
    pub fn retried_position(&self) -> Position {
        *self.game.position_at(self.ply.saturating_sub(1))
    }

    pub fn judge_attempt(&mut self, device: &mut Device) {
        let Mode::Retry(Retry { attempt: Some(attempt), judgement: None }) = &self.mode else { return };
        let Some(ply) = self.ply.checked_sub(1) else { return };
        let before = self.retried_position();
        let played = Some(attempt.ends());
        let review = self.reviewer.study(ply);
        // The review's own verdicts stand, so that the two never disagree.
        let judgement = if played == self.game.routes().get(ply).map(Route::ends) {
            self.explanation(ply)
        } else if let Some(study) = review.filter(|study| study.evaluation.best == played) {
            Some(Explanation::of_best(&before, attempt, study))
        } else {
            match device.jobs.want(Lane::Analysis, Job::Review { turns: vec![(before, played)], limit: DEFAULT_LIMIT })
            {
                Some(Answer::Review(studies)) => studies.first().map(|study| Explanation::new(&before, attempt, study)),
                _ => None,
            }
        };
        let Some(judgement) = judgement else { return };
        device.announce(verdict(self, &judgement).headline);
        self.mode = Mode::Retry(Retry { attempt: Some(attempt.clone()), judgement: Some(Box::new(judgement)) });
    }
}

/// A wrong try is told only its cost, since a reason would give the answer away.
fn verdict(viewer: &Viewer, judgement: &Explanation) -> Saying {
    match judgement.mark {
        Some(_) => {
            Saying { headline: tr!("retry-bad"), text: tr!("retry-loses", moves = decimal_moves(judgement.loss)) }
        }
        None if judgement.loss > 0.0 => Saying { headline: tr!("retry-good"), text: String::new() },
        None => Saying { headline: tr!("retry-best"), ..judgement.saying(&viewer.voice()) },
    }
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer) {
    let Mode::Retry(retry) = &viewer.mode else { return };
    let saying = match (&retry.attempt, &retry.judgement) {
        (None, _) => Saying { headline: tr!("retry-prompt"), text: tr!("retry-played") },
        (Some(_), None) => Saying { headline: tr!("outlook-waiting"), text: String::new() },
        (Some(_), Some(judgement)) => verdict(viewer, judgement),
    };
    let has_tried = retry.attempt.is_some();
    saying_ui(ui, None, &saying, None);
    ui.columns_const(|[first, second]| {
        if controls::button_if(first, has_tried, &tr!("try-again")) {
            viewer.mode = Mode::Retry(Retry::default());
            viewer.picker.widget.land();
        }
        if controls::button(second, &tr!("show-solution")) {
            viewer.mode = Mode::Move(Angle::Better);
        }
    });
}
