//! Where the editor's parts go: three columns on a wide screen, two on a middling one, and a stack on a phone.

use egui::{Rect, Sense, Ui, vec2};

use super::picture::Wish;
use super::scene::board_ui;
use super::tools::footer_height;
use super::{EditorTab, Mode, Sheet, menu, outlook, players, rules, saved, tools};
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::board::Scene;
use crate::app::widgets::stage::{Columns, Stage, region};
use crate::app::widgets::{controls, dialog};
use crate::core::rules::Seat;
use crate::text::{tr, words};

/// Under the board on a phone: the tools and the buttons, and so many lines of text for the verdict.
const TOOLS_HEIGHT: f32 = 2.0 * CONTROL + 2.0 * GAP;
const VERDICT_LINES: f32 = 3.6;
/// All that is under it while it shows the analysis.
const ANALYSIS_HEIGHT: f32 = 7.0 * CONTROL;
const PREVIEW_HEIGHT: f32 = 160.0;

impl EditorTab {
    pub fn ui(&mut self, ui: &mut Ui, services: &mut Services) {
        if self.picture.is_some() {
            return self.picture_ui(ui, services);
        }
        tools::take_keys(ui, self, services);
        let columns = Columns::new(ui, footer_height(f32::INFINITY));
        let panel = TOOLS_HEIGHT + VERDICT_LINES * controls::body_font(ui).size;
        let footer = footer_height(Stage::new(ui, 0.0, 0.0, panel).footer.width());
        let stage = Stage::new(ui, 0.0, footer, panel);
        self.analysing &= columns.is_none() && stage.compact;
        let board = match &columns {
            Some(columns) => three_columns_ui(ui, columns, self, services),
            None if !stage.compact => two_columns_ui(ui, &stage, self, services),
            None if self.analysing => small_analysis_ui(ui, self, services),
            None => small_tools_ui(ui, &stage, self, services),
        };
        let Some(sheet) = self.sheet else { return };
        let title = match sheet {
            Sheet::Players => tr!("players"),
            Sheet::Rules => tr!("page-rules"),
            Sheet::Menu => tr!("position-options"),
        };
        let dismissed = dialog::show(ui.ctx(), &title, 420.0, |ui| match sheet {
            Sheet::Players => players_sheet_ui(ui, self, services),
            Sheet::Rules => rules::ui(ui, self, services),
            Sheet::Menu => menu::ui(ui, self, board, columns.is_none(), services),
        });
        if dismissed {
            self.sheet = None;
        }
    }

    fn picture_ui(&mut self, ui: &mut Ui, services: &mut Services) {
        match self.picture.as_mut().and_then(|picture| picture.ui(ui)) {
            Some(Wish::Use(diagram)) => {
                self.open(*diagram);
                (self.is_from_picture, self.bottom, self.analysing) = (true, Seat::BOTTOM, false);
            }
            Some(Wish::Another) => services.device.files.open_picture(),
            Some(Wish::Leave) => self.picture = None,
            None => return,
        }
        ui.ctx().request_repaint();
    }
}

fn three_columns_ui(ui: &mut Ui, columns: &Columns, editor: &mut EditorTab, services: &mut Services) -> Rect {
    board_ui(ui, columns.board, editor, services);
    region(ui, "footer", columns.footer, |ui| tools::footer_ui(ui, editor, services));
    region(ui, "analysis", columns.right, |ui| {
        controls::scrolling(ui, "analysis", |ui| analysis_ui(ui, editor, services));
    });
    region(ui, "table", columns.left, |ui| {
        tools::picture_ui(ui, services);
        tools::ui(ui, editor, false, services);
        controls::scrolling(ui, "table", |ui| {
            controls::card(ui, |ui| {
                controls::heading(ui, tr!("players"));
                players::ui(ui, editor, services.person.settings.skin);
            });
            controls::card(ui, |ui| {
                controls::note(ui, rules_in_brief(editor));
                rules::button_ui(ui, editor);
            });
            controls::card(ui, |ui| saved::ui(ui, editor, services));
        });
    });
    columns.board
}

fn two_columns_ui(ui: &mut Ui, stage: &Stage, editor: &mut EditorTab, services: &mut Services) -> Rect {
    board_ui(ui, stage.board, editor, services);
    region(ui, "footer", stage.footer, |ui| tools::footer_ui(ui, editor, services));
    region(ui, "panel", stage.panel, |ui| {
        tools::picture_ui(ui, services);
        tools::ui(ui, editor, false, services);
        ui.columns_const(|[first, second]| {
            players_button_ui(first, editor);
            rules::button_ui(second, editor);
        });
        controls::scrolling(ui, "analysis", |ui| analysis_ui(ui, editor, services));
    });
    stage.board
}

fn small_tools_ui(ui: &mut Ui, stage: &Stage, editor: &mut EditorTab, services: &mut Services) -> Rect {
    board_ui(ui, stage.board, editor, services);
    region(ui, "footer", stage.footer, |ui| tools::footer_ui(ui, editor, services));
    let buttons = stage.panel.with_min_y(stage.panel.bottom() - TOOLS_HEIGHT);
    region(ui, "verdict", stage.panel.with_max_y(buttons.top()).shrink2(vec2(GAP / 2.0, 0.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        controls::scrolling(ui, "verdict", |ui| outlook::verdict_ui(ui, editor, false, services));
    });
    region(ui, "buttons", buttons, |ui| {
        tools::ui(ui, editor, true, services);
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.columns_const(|[first, second, third]| {
            players_button_ui(first, editor);
            if controls::button(second, &tr!("page-analysis")) {
                editor.back_to_painting();
                editor.analysing = true;
            }
            outlook::play_ui(third, editor, &mut services.requests);
        });
    });
    stage.board
}

fn small_analysis_ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) -> Rect {
    let stage = Stage::new(ui, 0.0, 0.0, ANALYSIS_HEIGHT);
    board_ui(ui, stage.board, editor, services);
    let buttons = stage.panel.with_min_y(stage.panel.bottom() - CONTROL - GAP);
    region(ui, "analysis", stage.panel.with_max_y(buttons.top() - GAP), |ui| {
        controls::scrolling(ui, "analysis", |ui| {
            controls::card(ui, |ui| outlook::verdict_ui(ui, editor, true, services));
            outlook::moves_ui(ui, editor, services);
            outlook::finish_ui(ui, editor);
        });
    });
    region(ui, "buttons", buttons, |ui| {
        if editor.mode != Mode::Painting {
            return tools::footer_ui(ui, editor, services);
        }
        ui.columns_const(|[first, second]| {
            editor.analysing &= !controls::button(first, &tr!("back-to-editing"));
            outlook::play_ui(second, editor, &mut services.requests);
        });
    });
    stage.board
}

fn analysis_ui(ui: &mut Ui, editor: &mut EditorTab, services: &mut Services) {
    controls::card(ui, |ui| outlook::verdict_ui(ui, editor, true, services));
    outlook::play_ui(ui, editor, &mut services.requests);
    outlook::finish_ui(ui, editor);
    outlook::moves_ui(ui, editor, services);
}

fn players_button_ui(ui: &mut Ui, editor: &mut EditorTab) {
    if controls::button(ui, &tr!("players")) {
        editor.sheet = Some(Sheet::Players);
    }
}

/// The box hides the board, so it shows a small one.
fn players_sheet_ui(ui: &mut Ui, editor: &mut EditorTab, services: &Services) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), PREVIEW_HEIGHT), Sense::hover());
    let scene = Scene::new(editor.diagram.setup.clone(), editor.diagram.colours());
    Scene { bottom: editor.bottom, ..scene }.paint(ui, rect, services.device.board_style());
    players::ui(ui, editor, services.person.settings.skin);
}

/// "Round 12 · Long hops".
fn rules_in_brief(editor: &EditorTab) -> String {
    let setup = &editor.diagram.setup;
    let options = words::options(setup.rules);
    let options = if options.is_empty() { tr!("usual-rules") } else { options.join(" · ") };
    format!("{} · {options}", tr!("round", round = setup.round))
}
