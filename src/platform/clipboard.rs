//! The clipboard as egui reaches it.

use super::{Clipboard, ClipboardEvent};

pub struct EguiClipboard {
    ctx: egui::Context,
    event: Option<ClipboardEvent>,
}

impl EguiClipboard {
    pub fn new(ctx: egui::Context) -> Self {
        Self { ctx, event: None }
    }
}

impl Clipboard for EguiClipboard {
    fn copy(&mut self, text: String, _: &str) {
        self.ctx.copy_text(text);
        self.event = Some(ClipboardEvent::Copied);
    }

    fn share(&mut self, link: String, _: &str) {
        self.ctx.copy_text(link);
        self.event = Some(ClipboardEvent::LinkCopied);
    }

    /// The text arrives as it does after Ctrl+V.
    fn paste(&mut self, _: &str) {
        self.ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste);
    }

    fn poll(&mut self) -> Option<ClipboardEvent> {
        self.event.take()
    }
}
