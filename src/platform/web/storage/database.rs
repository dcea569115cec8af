//! IndexedDB, through `database.js`.

use std::collections::{BTreeMap, BTreeSet};

use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::platform::web::describe;

#[wasm_bindgen(js_namespace = pegstarDatabase)]
extern "C" {
    #[wasm_bindgen(js_name = readAll, catch)]
    async fn page_read_all() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = read, catch)]
    async fn page_read(keys: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = commit, catch)]
    async fn page_commit(changes: Map) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = askToPersist, catch)]
    async fn page_ask_to_persist() -> Result<JsValue, JsValue>;
}

pub type Contents = BTreeMap<String, Vec<u8>>;

fn explain(error: JsValue) -> String {
    format!("IndexedDB: {}", describe(&error))
}

fn contents(map: JsValue) -> Contents {
    let mut contents = Contents::new();
    map.unchecked_into::<Map>().for_each(&mut |data, key| {
        if let Some(key) = key.as_string() {
            contents.insert(key, Uint8Array::new(&data).to_vec());
        }
    });
    contents
}

pub async fn read_all() -> Result<Contents, String> {
    page_read_all().await.map(contents).map_err(explain)
}

/// Those of the keys that are there.
pub async fn read(keys: &BTreeSet<String>) -> Result<Contents, String> {
    page_read(keys.iter().map(JsValue::from).collect()).await.map(contents).map_err(explain)
}

/// Changes that are made all together or not at all, so that no file is removed without its set-aside copy.
#[derive(Default)]
pub struct Transaction(Map);

impl Transaction {
    /// `None` removes the key.
    pub fn write(&self, key: &str, data: Option<&[u8]>) {
        self.0.set(&key.into(), &data.map(Uint8Array::from).into());
    }

    pub async fn commit(self) -> Result<(), String> {
        page_commit(self.0).await.map(drop).map_err(explain)
    }
}

/// Whether the browser promises not to clear the site's data of its own accord.
pub async fn ask_to_persist() -> bool {
    page_ask_to_persist().await.is_ok_and(|promised| promised.is_truthy())
}
