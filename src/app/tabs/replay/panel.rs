//! The viewer's side panel.

use egui::{Rect, Ui, vec2};

use super::viewer::Page;
use super::{Viewer, graph, move_list, retry};
use crate::app::services::{Request, Services, Shared};
use crate::app::theme::{CONTROL, Palette};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::evaluation::{forecast_ui, lines_ui};
use crate::app::widgets::icons::Icon;
use crate::core::ai::Mark;
use crate::core::record::Record;
use crate::text::words;
use crate::text::{decimal, decimal_moves, tr};

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, board: Rect, services: &mut Services) {
    if viewer.retry.is_some() {
        return controls::scrolling(ui, "retry", |ui| retry::ui(ui, viewer, services));
    }
    controls::row(ui, |ui| {
        viewer.closed = controls::icon_button(ui, CONTROL, Icon::Back, &tr!("library"), Tone::Plain);
        let pages =
            [(Page::Analysis, tr!("page-analysis")), (Page::Moves, tr!("page-moves")), (Page::Game, tr!("page-game"))];
        ui.vertical(|ui| controls::segmented(ui, &mut viewer.page, &pages));
    });
    if viewer.saved.record.origin(viewer.line, viewer.length()) != 0 && controls::primary(ui, &tr!("main-line")) {
        viewer.back_to_game(services);
    }
    match viewer.page {
        Page::Analysis => controls::scrolling(ui, "analysis", |ui| analysis_ui(ui, viewer, services)),
        Page::Moves => {
            if ui.available_height() > 7.0 * CONTROL {
                graph::ui(ui, viewer, services);
            }
            move_list::ui(ui, viewer, services);
        }
        Page::Game => controls::scrolling(ui, "game", |ui| game_ui(ui, viewer, board, services)),
    }
}

pub fn mark_name(mark: Mark) -> String {
    tr!(format!("mark-{mark:?}").to_lowercase())
}

fn analysis_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let position = *viewer.position();
    let live = viewer.analyst.analysis(&position).map(|analysis| &analysis.forecast);
    let forecast = live.or(viewer.evaluation(viewer.ply).map(|review| &review.forecast)).copied();
    // On a phone only the top of the panel shows, so what is pressed most goes there.
    let cramped = ui.available_height() < 8.0 * CONTROL;
    if cramped {
        mistakes_ui(ui, viewer, services);
    }
    controls::card(ui, |ui| {
        forecast_ui(ui, &viewer.saved.record.players, &position, forecast.as_ref(), services.settings.skin)
    });
    graph::ui(ui, viewer, services);
    if !cramped {
        mistakes_ui(ui, viewer, services);
    }
    if !position.is_over()
        && let Some(chosen) =
            controls::card(ui, |ui| lines_ui(ui, viewer.analyst.analysis(&position), &position, viewer.seat))
    {
        viewer.explore(chosen, services);
    }
    let mut comment = viewer.saved.record.comment(viewer.line, viewer.ply).to_owned();
    if controls::text_box(ui, &mut comment, &tr!("comment"), 2, 4000).changed() {
        viewer.saved.record.set_comment(viewer.line, viewer.ply, &comment);
        viewer.save(services);
    }
}

fn mistakes_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    ui.columns_const(|[first, second]| {
        for (ui, forward, label) in [(first, false, tr!("previous-mistake")), (second, true, tr!("next-mistake"))] {
            let target = viewer.neighbouring_mistake(forward);
            if let (true, Some(ply)) = (controls::button_if(ui, target.is_some(), &label), target) {
                viewer.show_line(0, ply + 1, services);
            }
        }
    });
    last_move_ui(ui, viewer, services);
}

/// What the review says of the move that led here, if it found fault with it.
fn last_move_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let Some((ply, &review)) = viewer.ply.checked_sub(1).and_then(|ply| Some((ply, viewer.judgement(ply)?))) else {
        return;
    };
    let (Some(mark), Some(lost), Some(best)) = (review.mark(), review.lost, review.best) else { return };
    let board = viewer.position().rules().board;
    let played = words::short_move(viewer.game.routes()[ply].ends(), board) + mark.symbol();
    controls::card(ui, |ui| {
        ui.label(
            controls::bold(tr!("judged", played = played, mark = mark_name(mark), moves = decimal_moves(lost)))
                .color(Palette::of(ui).mark(mark)),
        );
        ui.columns_const(|[first, second]| {
            if controls::button(first, &tr!("retry")) {
                viewer.begin_retry(ply, services);
            }
            if controls::button(second, &tr!("better", better = words::short_move(best, board))) {
                viewer.go_to(ply, services);
                viewer.explore(best, services);
            }
        });
    });
}

fn summary_ui(ui: &mut Ui, record: &Record) {
    let palette = Palette::of(ui);
    egui::Grid::new("summary").min_col_width(24.0).spacing(vec2(12.0, 4.0)).show(ui, |ui| {
        ui.label("");
        Mark::ALL.into_iter().for_each(|mark| drop(ui.label(controls::bold(mark.symbol()).color(palette.mark(mark)))));
        ui.add(egui::Label::new(egui::RichText::new(tr!("summary-lost")).small().weak()).extend());
        ui.end_row();
        for player in &record.players {
            let own = record
                .evaluations
                .iter()
                .filter(|&(&ply, _)| record.game.mover(ply) == player.seat)
                .map(|(_, review)| review);
            let name =
                egui::Label::new(egui::RichText::new(words::name(player)).color(palette.ink(player.colour))).truncate();
            ui.add_sized([76.0, 20.0], name);
            Mark::ALL.into_iter().for_each(|mark| {
                drop(ui.label(own.clone().filter(|review| review.mark() == Some(mark)).count().to_string()))
            });
            ui.label(decimal(own.filter_map(|review| review.lost).sum()));
            ui.end_row();
        }
    });
    let threshold = |mark: Mark| {
        tr!("mark-threshold", symbol = mark.symbol(), mark = mark_name(mark), moves = decimal(mark.threshold()))
    };
    controls::note(ui, Mark::ALL.map(threshold).join("\n"));
}

fn game_ui(ui: &mut Ui, viewer: &mut Viewer, board: Rect, services: &mut Services) {
    let position = *viewer.position();
    if controls::text_box(ui, &mut viewer.saved.record.title, &tr!("title"), 1, 120).changed() {
        viewer.save(services);
    }
    let facts = [viewer.saved.record.date.clone()]
        .into_iter()
        .chain(words::options(position.rules()))
        .filter(|fact| !fact.is_empty());
    controls::note(
        ui,
        facts
            .chain(viewer.saved.record.is_over().then(|| {
                words::verdict(
                    &viewer.saved.record,
                    words::lone_person(&viewer.saved.record.players).filter(|_| viewer.saved.id.is_own()),
                )
            }))
            .collect::<Vec<_>>()
            .join(" · "),
    );
    ui.columns_const(|[first, second]| {
        let play = controls::button_if(first, !position.is_over(), &tr!("play-from-here"));
        services.requests.extend(play.then(|| Request::PlayFrom(Box::new(position))));
        services
            .requests
            .extend(controls::button(second, &tr!("edit-position")).then(|| Request::Edit(Box::new(position.setup()))));
    });
    ui.columns_const(|[first, second]| {
        services.requests.extend(
            controls::button_if(first, !viewer.saved.record.is_over(), &tr!("resume-game"))
                .then(|| Request::Resume(viewer.saved.id.clone())),
        );
        services.requests.extend(controls::button(second, &tr!("share")).then(|| {
            Request::Share(Box::new(Shared { record: viewer.saved.record.clone(), board, bottom: viewer.seat }))
        }));
    });
    controls::card(ui, |ui| summary_ui(ui, &viewer.saved.record));
    let first_mistake = viewer.mistakes().next();
    if let (true, Some(ply)) = (controls::button_if(ui, first_mistake.is_some(), &tr!("retry-mistakes")), first_mistake)
    {
        viewer.begin_retry(ply, services);
    }
    let views: Vec<_> = viewer
        .saved
        .record
        .players
        .iter()
        .map(|player| (player.seat, tr!("seen-by", name = words::name(player))))
        .collect();
    controls::drop_down(ui, &tr!("point-of-view"), &mut viewer.seat, &views);
    controls::switch(ui, &mut viewer.show_best, &tr!("show-best"));
    controls::switch(ui, &mut services.settings.hole_names, &tr!("hole-names"));
}
