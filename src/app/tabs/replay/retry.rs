//! Trying a move of the game again.

use egui::Ui;

use super::Viewer;
use crate::app::services::Services;
use crate::app::theme::Palette;
use crate::app::widgets::controls;
use crate::core::ai::{Limit, Mark};
use crate::core::record::Record;
use crate::core::rules::Move;
use crate::platform::{Answer, Job, Lane};
use crate::text::words;
use crate::text::{decimal_moves, tr};

pub struct Retry {
    ply: usize,
    pub attempt: Option<Move>,
    /// The moves that the attempt loses.
    pub lost: Option<f32>,
    pub revealed: bool,
}

impl Retry {
    pub fn new(ply: usize) -> Self {
        Self { ply, attempt: None, lost: None, revealed: false }
    }

    pub fn tick(&mut self, record: &Record, services: &mut Services) {
        let Some(attempt) = self.attempt.filter(|_| self.lost.is_none()) else { return };
        // The review's own verdicts stand, so that the two never disagree.
        let (review, played) =
            (record.evaluations.get(&self.ply), record.game.routes().get(self.ply).map(|route| route.ends()));
        self.lost = review.and_then(|review| {
            if review.best == Some(attempt) { Some(0.0) } else { review.lost.filter(|_| played == Some(attempt)) }
        });
        let job =
            Job::Review { turns: vec![(*record.game.position_at(self.ply), Some(attempt))], limit: Limit::millis(500) };
        if self.lost.is_none()
            && let Some(Answer::Review(evaluations)) = services.jobs.want(Lane::Analysis, job)
        {
            self.lost = evaluations.first().and_then(|evaluation| evaluation.lost);
        }
        if let Some(lost) = self.lost {
            services.announce(verdict(lost));
            services.ctx.request_repaint();
        }
    }
}

fn verdict(lost: f32) -> String {
    match Mark::for_loss(lost) {
        None if lost < 0.1 => tr!("retry-best"),
        None => tr!("retry-good"),
        Some(_) => tr!("retry-bad", moves = decimal_moves(lost)),
    }
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let next = viewer.neighbouring_mistake(true);
    let (Some(retry), Some(played)) = (&mut viewer.retry, viewer.game.routes().get(viewer.ply)) else { return };
    let (ply, mover) = (retry.ply, words::names(&viewer.saved.record.players, viewer.game.mover(viewer.ply).into()));
    controls::card(ui, |ui| match (retry.attempt, retry.lost) {
        (None, _) => {
            ui.label(controls::bold(tr!("retry-prompt", name = mover)));
            controls::note(
                ui,
                tr!("retry-played", played = words::short_move(played.ends(), viewer.game.start().rules().board)),
            );
        }
        (Some(_), None) => drop(ui.label(tr!("outlook-waiting"))),
        (Some(_), Some(lost)) => {
            let ink = Mark::for_loss(lost).map_or(Palette::of(ui).text, |mark| Palette::of(ui).mark(mark));
            ui.label(controls::bold(verdict(lost)).color(ink));
        }
    });
    ui.columns_const(|[first, second]| {
        if controls::button_if(first, retry.attempt.is_some(), &tr!("try-again")) {
            *retry = Retry::new(ply);
        }
        if controls::button(second, &tr!("show-solution")) {
            *retry = Retry { revealed: true, ..Retry::new(ply) };
        }
    });
    ui.columns_const(|[first, second]| {
        if controls::button(first, &tr!("done")) {
            viewer.go_to(ply, services);
        }
        if let (true, Some(next)) = (controls::button_if(second, next.is_some(), &tr!("next-mistake")), next) {
            viewer.begin_retry(next, services);
        }
    });
}
