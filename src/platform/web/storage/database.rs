//! IndexedDB, through `database.js`.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::platform::web::describe;

#[wasm_bindgen(js_namespace = pegstarDatabase)]
extern "C" {
    #[wasm_bindgen(js_name = readAll, catch)]
    async fn page_read_all() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = read, catch)]
    async fn page_read(keys: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = update, catch)]
    async fn page_update(keys: Array, decide: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = askToPersist, catch)]
    async fn page_ask_to_persist() -> Result<JsValue, JsValue>;
}

pub type Contents = BTreeMap<String, Vec<u8>>;
/// `None` removes the key.
pub type Writes = BTreeMap<String, Option<Vec<u8>>>;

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

/// Reads those keys and makes the writes that `decide` wants for them, all or none, with no other tab in between.
pub async fn update(
    keys: impl Iterator<Item = &String>,
    decide: impl Fn(&Contents) -> Writes + 'static,
) -> Result<Writes, String> {
    let decided = Rc::new(Cell::new(Writes::new()));
    let latest = Rc::clone(&decided);
    let decide = Closure::<dyn Fn(JsValue) -> Map>::new(move |stored| {
        let (writes, map) = (decide(&contents(stored)), Map::new());
        for (key, data) in &writes {
            map.set(&key.into(), &data.as_deref().map(Uint8Array::from).into());
        }
        latest.set(writes);
        map
    });
    page_update(keys.map(JsValue::from).collect(), decide.as_ref()).await.map_err(explain)?;
    Ok(decided.take())
}

/// Whether the browser promises not to clear the site's data of its own accord.
pub async fn ask_to_persist() -> bool {
    page_ask_to_persist().await.is_ok_and(|promised| promised.is_truthy())
}
