//! The accessibility tree, mirrored into the page. eframe builds the tree on the web, but gives it to nobody.

use std::collections::HashMap;
use std::sync::mpsc;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Defined by `screen-reader.js`.
    #[wasm_bindgen(js_namespace = pegstarScreenReader)]
    fn mirror(elements: &str);

    /// The callback takes an element's id, and whether it is to be focused rather than pressed.
    #[wasm_bindgen(js_namespace = pegstarScreenReader, js_name = onAction)]
    fn on_action(callback: JsValue);
}

#[derive(Serialize)]
struct Element<'a> {
    /// As text, since it does not fit a JavaScript number.
    id: String,
    role: &'static str,
    name: &'a str,
    value: &'a str,
    checked: Option<bool>,
    disabled: bool,
    focused: bool,
    /// Left, top, width and height, in CSS pixels.
    place: [i32; 4],
}

pub struct ScreenReader {
    /// What the page has now, so that a frame that changes nothing does not touch it.
    mirrored: String,
    requests: mpsc::Receiver<ActionRequest>,
}

fn aria_role(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button | Role::ComboBox => "button",
        Role::RadioButton => "radio",
        Role::CheckBox => "checkbox",
        Role::TextInput | Role::MultilineTextInput | Role::SpinButton => "textbox",
        Role::Label => "paragraph",
        Role::Image => "img",
        Role::Group => "group",
        Role::Dialog => "dialog",
        _ => return None,
    })
}

fn element(id: NodeId, node: &Node, focus: NodeId) -> Option<Element<'_>> {
    let bounds = node.bounds().unwrap_or_default();
    Some(Element {
        id: id.0.to_string(),
        role: aria_role(node.role())?,
        name: node.label().or(node.value()).filter(|name| !name.is_empty())?,
        value: node.value().unwrap_or_default(),
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        focused: id == focus,
        place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|length| length as i32),
    })
}

/// In reading order. What comes before a dialog lies behind it, and is left out.
fn elements(tree: &TreeUpdate) -> Vec<Element<'_>> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut unvisited: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
    let mut elements = Vec::new();
    while let Some(id) = unvisited.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        if node.is_modal() {
            elements.clear();
        }
        elements.extend(element(id, node, tree.focus));
        unvisited.extend(node.children().iter().rev());
    }
    elements
}

impl ScreenReader {
    pub fn new(ctx: &egui::Context) -> Self {
        ctx.enable_accesskit();
        let (sender, requests) = mpsc::channel();
        let ctx = ctx.clone();
        let request = move |id: String, focus: bool| {
            let Ok(id) = id.parse() else { return };
            let action = if focus { Action::Focus } else { Action::Click };
            let _ =
                sender.send(ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data: None });
            ctx.request_repaint();
        };
        on_action(Closure::<dyn FnMut(String, bool)>::new(request).into_js_value());
        Self { mirrored: String::new(), requests }
    }

    pub fn show(&mut self, tree: &TreeUpdate) {
        let elements = serde_json::to_string(&elements(tree)).unwrap_or_default();
        if elements != self.mirrored {
            mirror(&elements);
            self.mirrored = elements;
        }
    }

    pub fn take_input(&mut self) -> Vec<egui::Event> {
        self.requests.try_iter().map(egui::Event::AccessKitActionRequest).collect()
    }
}
