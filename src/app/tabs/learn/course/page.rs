//! The list of lessons.

use egui::{Align2, Ui, vec2};

use super::{LESSONS, Lesson};
use crate::app::services::{Request, Services};
use crate::app::tabs::learn::column_count;
use crate::app::tabs::learn::exercise::Next;
use crate::app::theme::{CONTROL, GAP, Palette, badge_colour};
use crate::app::widgets::board::paint_thumbnail;
use crate::app::widgets::chart;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::paint_badge;
use crate::app::widgets::tile::Tile;
use crate::core::record::Colour;
use crate::core::rules::Seat;
use crate::store::Store;
use crate::text::tr;

pub fn page_ui(ui: &mut Ui, services: &mut Services) -> Option<Next> {
    let store = &services.person.store;
    let unfinished: Vec<_> =
        (0..LESSONS.len()).filter(|&index| LESSONS[index].unfinished_step(store).is_some()).collect();
    // Somebody who has played already knows how the pegs move.
    let knows_moves = services.person.settings.introduced && store.learning.lesson_steps(LESSONS[0].name) == 0;
    let suggested = unfinished.iter().copied().find(|&index| index > 0 || !knows_moves);
    let finished = LESSONS.len() - unfinished.len();
    controls::card(ui, |ui| {
        let figure = tr!("done-of", done = finished, count = LESSONS.len());
        chart::bar_ui(ui, tr!("lessons-finished"), figure, finished as f32 / LESSONS.len() as f32);
    });
    let columns = column_count(ui);
    let mut next = None;
    ui.columns(columns, |uis| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let tone = if suggested == Some(index) { Tone::Primary } else { Tone::Card };
            if tile_ui(&mut uis[index * columns / LESSONS.len()], lesson, tone, store) {
                next = Some(Next::Lesson(index));
            }
        }
    });
    if controls::link(ui, &tr!("how-to-play")) {
        services.requests.push(Request::ShowHelp);
    }
    next
}

fn tile_ui(ui: &mut Ui, lesson: &Lesson, tone: Tone, store: &Store) -> bool {
    let step = lesson.unfinished_step(store);
    let line = match step {
        None => tr!("lesson-done"),
        Some(0) => tr!(format!("course-{}-note", lesson.name)),
        Some(step) => tr!("lesson-resume", number = step + 1, count = lesson.steps()),
    };
    Tile { title: &lesson.title(), line: &line, tone }.with_picture_ui(ui, |ui, rect| {
        if let Some(position) = lesson.stages[0].position() {
            paint_thumbnail(ui, rect, &position.setup(), Colour::ALL, Seat::BOTTOM);
        }
        if step.is_none() {
            paint_badge(ui, rect.right_bottom() - vec2(GAP, GAP), "✓", badge_colour(None));
        }
    })
}

/// The lessons in brief, beside the board.
pub fn list_ui(ui: &mut Ui, current: usize, store: &Store) -> Option<Next> {
    controls::card(ui, |ui| {
        controls::heading(ui, tr!("course"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut next = None;
        for (index, lesson) in LESSONS.iter().enumerate() {
            let title = lesson.title();
            let size = vec2(ui.available_width(), CONTROL);
            let (response, ink) = controls::surface(ui, size, &title, Tone::Choice(index == current));
            let disc = response.rect.left_center() + vec2(CONTROL / 2.0, 0.0);
            let font = controls::body_font(ui);
            if lesson.unfinished_step(store).is_none() {
                paint_badge(ui, disc, "✓", badge_colour(None));
            } else {
                ui.painter().text(disc, Align2::CENTER_CENTER, index + 1, font.clone(), Palette::of(ui).dim);
            }
            controls::cut_text(ui, disc + vec2(CONTROL / 2.0, 0.0), size.x - CONTROL - GAP, &title, font, ink);
            if response.clicked() && index != current {
                next = Some(Next::Lesson(index));
            }
        }
        next
    })
}
