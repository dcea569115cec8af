use egui::{Align, Layout, Rect, Ui, UiBuilder, pos2, vec2};

use crate::app::theme::GAP;

/// A page with a board: a side panel where the screen is wide, and everything stacked where it is narrow.
pub struct Stage {
    pub header: Rect,
    pub board: Rect,
    pub footer: Rect,
    pub panel: Rect,
    /// Whether the panel has little room.
    pub compact: bool,
}

impl Stage {
    /// `least_panel` is the height that the panel keeps when it is stacked under the board.
    pub fn new(ui: &Ui, header: f32, footer: f32, least_panel: f32) -> Self {
        let page = ui.available_rect_before_wrap().shrink2(vec2(GAP, GAP / 2.0));
        let strip = |within: Rect, top: f32, height: f32| {
            Rect::from_min_size(pos2(within.left(), top), vec2(within.width(), height.max(0.0)))
        };
        if page.width() < page.height() * 1.1 {
            let room = page.height() - header - footer - least_panel;
            let board = strip(
                page.expand2(vec2(GAP - 2.0, 0.0)),
                page.top() + header,
                room.min(page.width() * 1.18).max(page.width() * 0.5),
            );
            let footer = strip(page, board.bottom() + GAP / 2.0, footer);
            let panel = page.with_min_y(footer.bottom() + GAP / 2.0);
            return Self { header: strip(page, page.top(), header), board, footer, panel, compact: true };
        }
        let panel = page.with_min_x(page.right() - (page.width() * 0.52).min(352.0)).shrink(GAP / 2.0);
        let main = page.with_max_x(panel.left() - GAP);
        if page.height() < 460.0 {
            // Sideways on a phone, the board needs the whole height.
            let (header, footer) = (strip(panel, panel.top(), header), strip(panel, panel.top() + header, footer));
            return Self {
                header,
                board: main,
                footer,
                panel: panel.with_min_y(footer.bottom() + GAP / 2.0),
                compact: true,
            };
        }
        let board = strip(main, main.top() + header, main.height() - header - footer - GAP);
        let narrowed = main.shrink2(vec2((main.width() - 720.0).max(0.0) / 2.0, 0.0));
        let panel = panel.shrink(GAP / 2.0);
        Self {
            header: strip(main, main.top(), header),
            board,
            footer: strip(narrowed, board.bottom() + GAP / 2.0, footer),
            panel,
            compact: false,
        }
    }
}

/// A page with a board between two columns.
pub struct Columns {
    pub left: Rect,
    pub board: Rect,
    pub footer: Rect,
    pub right: Rect,
}

impl Columns {
    const LEAST_WIDTH: f32 = 1180.0;
    const LEFT_WIDTH: f32 = 320.0;
    const RIGHT_WIDTH: f32 = 376.0;

    /// Gives `None` unless the screen is wide enough.
    pub fn new(ui: &Ui, footer: f32) -> Option<Self> {
        let page = ui.available_rect_before_wrap();
        if page.width() < Self::LEAST_WIDTH.max(page.height() * 1.1) {
            return None;
        }
        let page = page.shrink(1.5 * GAP);
        let left = page.with_max_x(page.left() + Self::LEFT_WIDTH);
        let right = page.with_min_x(page.right() - Self::RIGHT_WIDTH);
        let middle = page.with_min_x(left.right() + GAP).with_max_x(right.left() - GAP);
        let footer = middle.with_min_y(middle.bottom() - footer);
        Some(Self { left, board: middle.with_max_y(footer.top() - GAP), footer, right })
    }
}

/// Lays out contents from the top of a rectangle.
pub fn region<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// Whether the screen has as little height as a phone held sideways.
pub fn is_low(ctx: &egui::Context) -> bool {
    ctx.content_rect().height() < 480.0
}
