//! The browser's Back button.

use super::{App, Tab};
use crate::app::tabs::replay::Viewer;
use crate::app::widgets::dialog;

impl App {
    pub(super) fn can_go_back(&self) -> bool {
        let has_dialog = self.dialog.is_some() || dialog::is_any_open(&self.services.device.ctx);
        has_dialog || self.tab != Tab::Play || self.play.can_go_back()
    }

    /// Closes whatever is on top, or else returns to where the person was.
    pub(super) fn go_back(&mut self) {
        let ctx = &self.services.device.ctx;
        ctx.request_repaint();
        if dialog::is_any_open(ctx) {
            return dialog::dismiss_top(ctx);
        }
        let has_closed_something = self.dialog.take().is_some()
            || self.tab == Tab::Editor && self.editor.go_back()
            || self.tab == Tab::Replay && self.replay.viewer.as_mut().is_some_and(Viewer::put_tools_away);
        if has_closed_something {
            return;
        }
        let has_left_a_page = match self.tab {
            Tab::Play => self.play.go_back(),
            Tab::Editor => false,
            Tab::Replay => self.replay.viewer.take().is_some(),
            Tab::Learn => self.learn.exercise.take().is_some(),
        };
        if let Some(tab) = self.came_from.pop().or((!has_left_a_page).then_some(Tab::Play)) {
            self.show_tab(tab);
        }
    }
}
