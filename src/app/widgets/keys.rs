//! Shortcuts. None of them works while a dialog or a text box has the keyboard.

use egui::{Key, Modifiers, Ui};

/// How often a key was pressed since the last frame, which on a slow machine can be more than once.
pub fn presses(ui: &Ui, modifiers: Modifiers, key: Key) -> usize {
    let free = !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none());
    if free { ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) } else { 0 }
}

pub fn shortcut(ui: &Ui, key: Key) -> bool {
    presses(ui, Modifiers::NONE, key) > 0
}

/// With the focus on a control, the arrows and Space are that control's.
pub fn arrows_are_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none())
}

/// Whether undo was asked for, and whether redo was.
pub fn undo_and_redo(ui: &Ui) -> (bool, bool) {
    // Redo comes first, since egui lets Ctrl+Z match Ctrl+Shift+Z too.
    let redo = presses(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) + presses(ui, Modifiers::COMMAND, Key::Y);
    (presses(ui, Modifiers::COMMAND, Key::Z) > 0, redo > 0)
}
