//! Where the viewer's parts go: three columns on a wide screen, two on a middling one, and a stack on a phone.

use egui::{Rect, Ui, vec2};

use super::coach_card::{self, Fit};
use super::scene::{Emphasis, board_ui};
use super::viewer::{Mode, Page};
use super::{Viewer, analysis, book, menu, move_list, story, transport};
use crate::app::services::{Device, Services};
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::captions::game_name;
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::Angle;
use crate::app::widgets::icons::Icon;
use crate::app::widgets::stage::{Columns, Stage, is_low, region};
use crate::text::{tr, words};

const STRIP_HEIGHT: f32 = 40.0;
/// The room for the coach's words on a phone, in lines of text: a headline and four more.
const CARD_LINES: f32 = 6.8;

pub fn pages() -> [(Page, String); 3] {
    [(Page::Coach, tr!("page-coach")), (Page::Moves, tr!("page-moves")), (Page::Analysis, tr!("page-analysis"))]
}

pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let page = ui.available_rect_before_wrap();
    let stacked = page.width() < page.height() * 1.1;
    let board = if stacked {
        stacked_ui(
            ui,
            page.shrink(GAP).with_min_y(page.top() + GAP / 4.0).with_max_y(page.bottom() - 1.25 * GAP),
            viewer,
            services,
        )
    } else if let Some(columns) = Columns::new(ui, CONTROL) {
        three_columns_ui(ui, columns, viewer, services)
    } else {
        two_columns_ui(ui, viewer, services)
    };
    transport::take_keys(ui, board, viewer, &mut services.device);
    if viewer.menu_open {
        menu::ui(ui.ctx(), viewer, board, stacked || is_low(ui.ctx()), services);
    }
}

/// Draws the board, and forgets the line that was pointed at, which the panel then notes again if it still is.
fn board_on_page_ui(ui: &mut Ui, rect: Rect, viewer: &mut Viewer, page: Page, services: &mut Services) {
    if page == Page::Analysis && !matches!(viewer.mode, Mode::Move(Angle::Played)) {
        viewer.mode = Mode::Move(Angle::Played);
    }
    board_ui(ui, rect, viewer, if page == Page::Analysis { Emphasis::BestMoves } else { Emphasis::Coach }, services);
    viewer.pointed_line = None;
}

fn three_columns_ui(ui: &mut Ui, columns: Columns, viewer: &mut Viewer, services: &mut Services) -> Rect {
    let Columns { left, board, footer, right } = columns;
    board_on_page_ui(ui, board, viewer, Page::Coach, services);
    region(ui, "transport", footer, |ui| transport::ui(ui, viewer, &mut services.device));
    region(ui, "coach", right, |ui| {
        controls::scrolling(ui, "coach", |ui| {
            if matches!(viewer.mode, Mode::Story) {
                controls::card(ui, |ui| story::moments_ui(ui, viewer, &mut services.device));
            } else {
                coach_card_ui(ui, viewer, &mut services.device);
            }
            coach_card::onward_ui(ui, viewer, &mut services.device);
            analysis_ui(ui, viewer, services);
        });
    });
    region(ui, "list", left, |ui| {
        controls::card(ui, |ui| {
            title_ui(ui, viewer);
            if !viewer.record().game.routes().is_empty() {
                story::summary_ui(ui, viewer);
            }
        });
        let row_height = controls::list_row_height(ui);
        let list = ui.available_rect_before_wrap().with_max_y(left.bottom() - 2.0 * CONTROL + GAP);
        controls::fixed_card(ui, "moves", list, |ui| move_list::ui(ui, viewer, row_height, services));
        region(ui, "comment", left.with_min_y(list.bottom() + GAP), |ui| {
            controls::scrolling(ui, "comment", |ui| analysis::comment_ui(ui, viewer, &mut services.person.store));
        });
    });
    board
}

fn two_columns_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) -> Rect {
    let stage = Stage::new(ui, 0.0, CONTROL, 0.0);
    board_on_page_ui(ui, stage.board, viewer, viewer.page, services);
    region(ui, "transport", stage.footer, |ui| transport::ui(ui, viewer, &mut services.device));
    region(ui, "panel", stage.panel, |ui| {
        if stage.compact {
            controls::row(ui, |ui| {
                ui.spacing_mut().item_spacing.x = GAP / 2.0;
                library_ui(ui, viewer);
                let size = vec2(ui.available_width() - CONTROL - GAP / 2.0, CONTROL);
                let pages_ui = |ui: &mut Ui| controls::segmented_row(ui, &mut viewer.page, &pages());
                ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), pages_ui);
                options_ui(ui, viewer);
            });
        } else {
            title_ui(ui, viewer);
            controls::segmented_row(ui, &mut viewer.page, &pages());
        }
        let (page, button) = ui.available_rect_before_wrap().split_top_bottom_at_y(stage.panel.bottom() - CONTROL);
        region(ui, "page", page.with_max_y(page.bottom() - GAP), |ui| match viewer.page {
            Page::Coach => controls::scrolling(ui, "coach", |ui| coach_page_ui(ui, viewer, services)),
            Page::Moves => move_list::ui(ui, viewer, CONTROL, services),
            Page::Analysis => controls::scrolling(ui, "analysis", |ui| analysis_page_ui(ui, viewer, services)),
        });
        region(ui, "onward", button, |ui| coach_card::onward_ui(ui, viewer, &mut services.device));
    });
    stage.board
}

fn stacked_ui(ui: &mut Ui, page: Rect, viewer: &mut Viewer, services: &mut Services) -> Rect {
    let card_height = CARD_LINES * controls::body_font(ui).size + CONTROL + 2.5 * GAP;
    let buttons = page.with_min_y(page.bottom() - CONTROL);
    let room = page.height() - CONTROL - card_height - STRIP_HEIGHT - GAP;
    let board = page.expand2(vec2(GAP - 2.0, 0.0)).with_max_y(page.top() + room.min(page.width() * 1.18));
    let below = page.with_min_y(board.bottom()).with_max_y(buttons.top() - GAP);
    board_on_page_ui(ui, board, viewer, viewer.page, services);
    match viewer.page {
        Page::Coach => {
            region(ui, "graph", below, |ui| analysis::graph_ui(ui, viewer, STRIP_HEIGHT, &mut services.device));
            controls::fixed_card(ui, "coach", below.with_min_y(below.top() + STRIP_HEIGHT), |ui| {
                controls::scrolling(ui, "coach", |ui| match viewer.mode {
                    Mode::Story => {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        controls::note(ui, caption(viewer));
                        story::summary_ui(ui, viewer);
                        book::story_ui(ui, viewer, &mut services.device);
                    }
                    _ => coach_card::ui(ui, viewer, Fit::Tight, &mut services.device),
                });
            });
        }
        Page::Moves => controls::fixed_card(ui, "moves", below, |ui| move_list::ui(ui, viewer, CONTROL, services)),
        Page::Analysis => region(ui, "analysis", below, |ui| {
            controls::scrolling(ui, "analysis", |ui| analysis_page_ui(ui, viewer, services));
        }),
    }
    region(ui, "buttons", buttons, |ui| {
        controls::row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            let width = (0.18 * ui.available_width()).max(CONTROL);
            options_ui(ui, viewer);
            transport::back_ui(ui, viewer, width, &mut services.device);
            transport::forward_ui(ui, viewer, width, &mut services.device);
            coach_card::onward_ui(ui, viewer, &mut services.device);
        });
    });
    board
}

/// Its height changes little from move to move, so that the button under it stays under the pointer.
fn coach_card_ui(ui: &mut Ui, viewer: &mut Viewer, device: &mut Device) {
    controls::card(ui, |ui| {
        ui.set_min_height(CARD_LINES * controls::body_font(ui).size + 2.0 * CONTROL + GAP);
        coach_card::ui(ui, viewer, Fit::Roomy, device);
    });
}

fn analysis_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    controls::card(ui, |ui| analysis::outlook_ui(ui, viewer, services));
    if analysis::has_best_moves(viewer) {
        controls::card(ui, |ui| analysis::best_moves_ui(ui, viewer, &services.device));
    }
}

fn coach_page_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    if matches!(viewer.mode, Mode::Story) {
        controls::card(ui, |ui| story::summary_ui(ui, viewer));
        controls::card(ui, |ui| analysis::outlook_ui(ui, viewer, services));
        controls::card(ui, |ui| story::moments_ui(ui, viewer, &mut services.device));
    } else {
        coach_card_ui(ui, viewer, &mut services.device);
        controls::card(ui, |ui| analysis::outlook_ui(ui, viewer, services));
    }
}

fn analysis_page_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    if analysis::has_best_moves(viewer) {
        controls::card(ui, |ui| analysis::best_moves_ui(ui, viewer, &services.device));
    }
    controls::card(ui, |ui| analysis::outlook_ui(ui, viewer, services));
    analysis::comment_ui(ui, viewer, &mut services.person.store);
}

/// The game's name, and any unusual rules.
fn caption(viewer: &Viewer) -> String {
    let record = viewer.record();
    let name = game_name(&viewer.saved.id, &record.title, &record.players, record.game.start().rules());
    [name].into_iter().chain(words::options(record.game.start().rules())).collect::<Vec<_>>().join(" · ")
}

fn title_ui(ui: &mut Ui, viewer: &mut Viewer) {
    controls::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        library_ui(ui, viewer);
        let title = egui::Label::new(egui::RichText::new(caption(viewer)).small().weak()).wrap();
        let size = vec2(ui.available_width() - CONTROL - GAP / 2.0, CONTROL);
        ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_width(size.x);
            ui.add(title);
        });
        options_ui(ui, viewer);
    });
}

fn library_ui(ui: &mut Ui, viewer: &mut Viewer) {
    viewer.closed |= controls::icon_button(ui, CONTROL, Icon::Back, &tr!("library"), Tone::Plain);
}

fn options_ui(ui: &mut Ui, viewer: &mut Viewer) {
    viewer.menu_open |= controls::icon_button(ui, CONTROL, Icon::More, &tr!("game-options"), Tone::Plain);
}
