//! Files and links on the web.

use std::sync::mpsc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::describe;
use crate::platform::{FileEvent, Files};

pub struct Downloads {
    window: web_sys::Window,
    ctx: egui::Context,
    events: (mpsc::Sender<FileEvent>, mpsc::Receiver<FileEvent>),
}

impl Downloads {
    pub fn new(window: web_sys::Window, ctx: egui::Context) -> Self {
        Self { window, ctx, events: mpsc::channel() }
    }

    fn spawn(&self, task: impl Future<Output = FileEvent> + 'static) {
        let ctx = self.ctx.clone();
        let events = self.events.0.clone();
        spawn_local(async move {
            let _ = events.send(task.await);
            ctx.request_repaint();
        });
    }

    /// rfd's own save reports success when it is cancelled, so this is a plain download.
    fn download(&self, name: &str, data: &[u8]) -> Result<(), JsValue> {
        let blob = web_sys::Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(data)))?;
        let link: web_sys::HtmlAnchorElement =
            self.window.document().ok_or("no page")?.create_element("a")?.dyn_into()?;
        link.set_href(&web_sys::Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Ok(())
    }

    /// Takes a link's fragment out of the address, so that reloading does not open it again.
    fn take_link(&self) -> Option<FileEvent> {
        let location = self.window.location();
        let fragment = location.hash().ok().filter(|fragment| fragment.contains('='))?;
        let bare = location.pathname().ok()? + &location.search().ok()?;
        let history = self.window.history().ok()?;
        history.replace_state_with_url(&history.state().ok()?, "", Some(&bare)).ok()?;
        Some(FileEvent::Opened(fragment.into_bytes()))
    }
}

impl Files for Downloads {
    fn takes_paths(&self) -> bool {
        false
    }

    fn open(&mut self, _: Option<&str>) {
        self.spawn(async {
            match rfd::AsyncFileDialog::new().pick_file().await {
                Some(file) => FileEvent::Opened(file.read().await),
                None => FileEvent::NothingChosen,
            }
        });
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        self.spawn(async move { file.bytes_async().await.map_or_else(FileEvent::Failed, FileEvent::Opened) });
    }

    fn save(&mut self, _: Option<&str>, name: &str, data: Vec<u8>) {
        let event = self
            .download(name, &data)
            .map_or_else(|error| FileEvent::Failed(describe(&error)), |()| FileEvent::Saved(name.into()));
        self.spawn(async { event });
    }

    fn poll(&mut self) -> Option<FileEvent> {
        self.events.1.try_recv().ok().or_else(|| self.take_link())
    }
}
