//! Files and links on the web.

use std::rc::Rc;
use std::sync::mpsc;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::address::Address;
use super::describe;
use crate::platform::{FileEvent, Files, MAX_FILE_BYTES};

#[wasm_bindgen(js_namespace = pegstarFiles)]
extern "C" {
    /// Gives the file, unless the person cancels.
    fn choose(types: &str) -> Promise;
    /// Calls back with each file that is pasted into the page.
    #[wasm_bindgen(js_name = onPaste)]
    fn on_paste(listener: &JsValue);
    #[wasm_bindgen(js_name = read, catch)]
    async fn page_read(file: &JsValue, most_bytes: f64) -> Result<JsValue, JsValue>;
}

async fn read(file: Option<JsValue>) -> FileEvent {
    let Some(file) = file else { return FileEvent::NothingChosen };
    match page_read(&file, MAX_FILE_BYTES as f64).await {
        Ok(bytes) => FileEvent::Opened(Uint8Array::new(&bytes).to_vec()),
        Err(error) => FileEvent::Failed(describe(&error)),
    }
}

fn spawn(events: mpsc::Sender<FileEvent>, ctx: egui::Context, task: impl Future<Output = FileEvent> + 'static) {
    spawn_local(async move {
        let _ = events.send(task.await);
        ctx.request_repaint();
    });
}

pub struct Downloads {
    window: web_sys::Window,
    address: Rc<Address>,
    ctx: egui::Context,
    events: (mpsc::Sender<FileEvent>, mpsc::Receiver<FileEvent>),
}

impl Downloads {
    pub fn new(window: web_sys::Window, address: Rc<Address>, ctx: egui::Context) -> Self {
        let (sender, receiver) = mpsc::channel();
        let (events, woken) = (sender.clone(), ctx.clone());
        let listener = move |file| spawn(events.clone(), woken.clone(), read(Some(file)));
        on_paste(&Closure::<dyn Fn(JsValue)>::new(listener).into_js_value());
        Self { window, address, ctx, events: (sender, receiver) }
    }

    fn choose(&self, types: &str) {
        let choice = JsFuture::from(choose(types));
        self.spawn(async { read(choice.await.ok().filter(JsValue::is_object)).await });
    }

    fn spawn(&self, task: impl Future<Output = FileEvent> + 'static) {
        spawn(self.events.0.clone(), self.ctx.clone(), task);
    }

    /// rfd's own save reports success when it is cancelled, so this is a plain download.
    fn download(&self, name: &str, data: &[u8]) -> Result<(), JsValue> {
        let blob = web_sys::Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&Uint8Array::from(data)))?;
        let link: web_sys::HtmlAnchorElement =
            self.window.document().ok_or("no page")?.create_element("a")?.dyn_into()?;
        link.set_href(&web_sys::Url::create_object_url_with_blob(&blob)?);
        link.set_download(name);
        link.click();
        Ok(())
    }
}

impl Files for Downloads {
    fn takes_paths(&self) -> bool {
        false
    }

    fn open(&mut self, _: Option<&str>) {
        self.choose("");
    }

    fn open_picture(&mut self) {
        self.choose("image/*");
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        self.spawn(read(file.web_file().map(JsValue::from)));
    }

    fn save(&mut self, _: Option<&str>, name: &str, data: Vec<u8>) {
        let event = self
            .download(name, &data)
            .map_or_else(|error| FileEvent::Failed(describe(&error)), |()| FileEvent::Saved(name.into()));
        self.spawn(async { event });
    }

    fn poll(&mut self) -> Option<FileEvent> {
        self.events.1.try_recv().ok().or_else(|| Some(FileEvent::Opened(self.address.take_link()?.into())))
    }
}
