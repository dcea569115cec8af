//! The list of lessons.

use egui::{Align2, Rect, Ui, vec2};

use super::{LESSONS, Lesson};
use crate::app::services::{Person, Request, Services};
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

/// From this width the lessons are large pictures, in rows of so many.
const GALLERY_FROM: f32 = 1000.0;
const GALLERY_COLUMNS: usize = 5;

/// The first that is unfinished.
pub fn suggested_lesson(Person { settings, store, .. }: &Person) -> Option<usize> {
    // Somebody who has played already knows how the pegs move.
    let knows_moves = settings.introduced && store.learning.lesson_steps(LESSONS[0].name) == 0;
    (usize::from(knows_moves)..LESSONS.len()).find(|&index| LESSONS[index].unfinished_step(store).is_some())
}

pub fn page_ui(ui: &mut Ui, services: &mut Services) -> Option<Next> {
    let store = &services.person.store;
    let suggested = suggested_lesson(&services.person);
    let finished = LESSONS.iter().filter(|lesson| lesson.unfinished_step(store).is_none()).count();
    controls::card(ui, |ui| {
        let figure = tr!("done-of", done = finished, count = LESSONS.len());
        chart::bar_ui(ui, tr!("lessons-finished"), figure, finished as f32 / LESSONS.len() as f32);
    });
    let lines = LESSONS.each_ref().map(|lesson| (lesson.title(), status(lesson, store)));
    let tone = |index| if suggested == Some(index) { Tone::Primary } else { Tone::Card };
    let tiles: Vec<_> =
        lines.iter().enumerate().map(|(index, (title, line))| Tile { title, line, tone: tone(index) }).collect();
    let mut next = None;
    if ui.available_width() >= GALLERY_FROM {
        for (row, first) in tiles.chunks(GALLERY_COLUMNS).zip((0..).step_by(GALLERY_COLUMNS)) {
            let paint = |ui: &Ui, rect, place: usize| paint_lesson(ui, rect, &LESSONS[first + place], store);
            next = Tile::upright_row_ui(ui, row, 190.0, paint).map(|place| Next::Lesson(first + place)).or(next);
        }
    } else {
        let columns = column_count(ui);
        ui.columns(columns, |uis| {
            for (index, tile) in tiles.iter().enumerate() {
                let paint = |ui: &Ui, rect| paint_lesson(ui, rect, &LESSONS[index], store);
                if tile.with_picture_ui(&mut uis[index * columns / LESSONS.len()], paint) {
                    next = Some(Next::Lesson(index));
                }
            }
        });
    }
    if controls::link(ui, &tr!("how-to-play")) {
        services.requests.push(Request::ShowHelp);
    }
    next
}

fn status(lesson: &Lesson, store: &Store) -> String {
    match lesson.unfinished_step(store) {
        None => tr!("lesson-done"),
        Some(0) => tr!(format!("course-{}-note", lesson.name)),
        Some(step) => tr!("lesson-resume", number = step + 1, count = lesson.steps()),
    }
}

fn paint_lesson(ui: &Ui, rect: Rect, lesson: &Lesson, store: &Store) {
    if let Some(position) = lesson.stages[0].position() {
        paint_thumbnail(ui, rect, &position.setup(), Colour::ALL, Seat::BOTTOM);
    }
    if lesson.unfinished_step(store).is_none() {
        paint_badge(ui, rect.right_bottom() - vec2(GAP, GAP), "✓", badge_colour(None));
    }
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
