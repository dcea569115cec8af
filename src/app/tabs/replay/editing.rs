//! Changing the tree and what is noted on it, and the controls for that.

use egui::Ui;

use super::Viewer;
use super::line::Line;
use super::viewer::Mode;
use crate::app::services::Services;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::controls::{self, Tone};
use crate::app::widgets::explanation::Angle;
use crate::app::widgets::icons::Icon;
use crate::core::record::{Edit, Glyph, NodeId};
use crate::core::rules::Move;
use crate::text::tr;

const LONGEST_NOTE: usize = 4000;

/// Two lines of text within the box's margins. A longer note scrolls.
fn note_height(ui: &Ui) -> f32 {
    2.0 * ui.text_style_height(&egui::TextStyle::Body) + 3.75 * GAP
}

pub fn height(ui: &Ui) -> f32 {
    note_height(ui) + 2.0 * CONTROL + GAP
}

impl Viewer {
    /// Makes an edit, and gives the node to show. [`Self::finish_edit`] must follow, once the line shown is right.
    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) -> Option<NodeId> {
        self.document.edit(edit, services).inspect_err(|_| services.device.say(tr!("too-many-lines"))).ok()
    }

    pub(super) fn finish_edit(&mut self, services: &mut Services) {
        self.reviewer.plan(self.document.record(), &services.person.store.evaluations);
        self.save_if_edited(services);
    }

    fn save_if_edited(&mut self, services: &mut Services) {
        // Playing a move that was there already is no edit.
        if self.document.is_saved() || self.document.history().can_undo() {
            self.save(services);
        }
        services.device.ctx.request_repaint();
    }

    /// An edit that leaves the moves as they are.
    pub fn annotate(&mut self, edit: Edit, services: &mut Services) {
        // Or the words would be spread over the positions that pass.
        self.playback = None;
        if matches!(self.mode, Mode::Story) && !matches!(edit, Edit::Title(_)) {
            self.mode = Mode::Move(Angle::Played);
        }
        self.edit(edit, services);
        self.save_if_edited(services);
    }

    fn show_edited(&mut self, node: Option<NodeId>, services: &mut Services) {
        if let Some(node) = node {
            self.go_to_node(node, &mut services.device);
            self.finish_edit(services);
        }
    }

    /// Plays a move from the position shown, in a side line unless the record has it.
    pub fn explore(&mut self, chosen: Move, services: &mut Services) {
        let node = self.edit(Edit::Line { from: self.line.at(), moves: vec![chosen] }, services);
        self.show_edited(node, services);
        self.begin_replies();
    }

    /// Adds a line from the position shown, and goes to its first move.
    pub fn keep_line(&mut self, moves: Vec<Move>, services: &mut Services) {
        let ply = self.line.ply;
        if let Some(end) = self.edit(Edit::Line { from: self.line.at(), moves }, services) {
            self.line = Line::through(self.record(), end);
            self.line.ply = ply;
            self.go_to(ply + 1, &mut services.device);
            self.finish_edit(services);
        }
    }

    pub fn undo(&mut self, services: &mut Services) {
        let node = self.document.undo(services);
        self.show_edited(node, services);
    }

    pub fn redo(&mut self, services: &mut Services) {
        let node = self.document.redo(services);
        self.show_edited(node, services);
    }

    /// The moves of the game as played stay.
    pub fn can_delete(&self) -> bool {
        !self.line.is_in_game()
    }

    pub fn delete(&mut self, services: &mut Services) {
        if self.can_delete() {
            let parent = self.edit(Edit::Delete(self.line.at()), services);
            self.show_edited(parent, services);
        }
    }

    fn can_promote(&self) -> bool {
        let tree = self.record().tree();
        let is_side_branch = |ply| {
            self.line.node(ply).is_some_and(|node| tree.children(node).first().copied() != self.line.node(ply + 1))
        };
        (0..self.line.ply).any(is_side_branch)
    }

    pub fn promote(&mut self, services: &mut Services) {
        if self.can_promote() {
            self.edit(Edit::Promote(self.line.at()), services);
            self.save_if_edited(services);
        }
    }
}

/// The note on the move shown, its mark, and the edits of its line. Says whether the board is wanted again.
pub fn ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) -> bool {
    ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP / 2.0);
    let at = viewer.line.at();
    let mut text = viewer.record().tree().notes(at).text().to_owned();
    let note_ui = |ui: &mut Ui| controls::text_box(ui, &mut text, &tr!("comment"), 2, LONGEST_NOTE);
    let area = egui::ScrollArea::vertical().id_salt("note").max_height(note_height(ui)).min_scrolled_height(0.0);
    // Each position has a box of its own, whose undo cannot bring another's words.
    let entry = area.show(ui, |ui| ui.push_id(at, note_ui).inner).inner;
    if entry.has_focus() {
        viewer.playback = None;
    }
    if entry.changed() {
        viewer.annotate(Edit::Text(at, text), services);
    }
    ui.add_enabled_ui(viewer.line.ply > 0, |ui| glyphs_ui(ui, viewer, services));
    tools_ui(ui, viewer, services)
}

pub fn glyph_name(glyph: Glyph) -> String {
    tr!(format!("glyph-{glyph:?}").to_lowercase())
}

fn glyphs_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) {
    let at = viewer.line.at();
    let given = viewer.record().tree().notes(at).glyph();
    ui.columns(Glyph::ALL.len(), |columns| {
        for (ui, glyph) in columns.iter_mut().zip(Glyph::ALL) {
            let (is_given, name) = (given == Some(glyph), glyph_name(glyph));
            let tone = if is_given { Tone::Choice(true) } else { Tone::Card };
            let (response, ink) = controls::surface(ui, egui::vec2(ui.available_width(), CONTROL), &name, tone);
            controls::fitted_text(ui, response.rect, glyph.symbol(), controls::body_font(ui), ink);
            if response.on_hover_text(name).clicked() {
                viewer.annotate(Edit::Glyph(at, (!is_given).then_some(glyph)), services);
            }
        }
    });
}

/// Says whether the board is wanted again.
pub fn tools_ui(ui: &mut Ui, viewer: &mut Viewer, services: &mut Services) -> bool {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    ui.columns_const(|[undo, redo, promote, compare, delete]| {
        if controls::icon_button_if(undo, viewer.document.history().can_undo(), Icon::Undo, &tr!("undo")) {
            viewer.undo(services);
        }
        if controls::icon_button_if(redo, viewer.document.history().can_redo(), Icon::Redo, &tr!("redo")) {
            viewer.redo(services);
        }
        let is_promoted = controls::icon_button_if(promote, viewer.can_promote(), Icon::Promote, &tr!("promote-line"));
        if is_promoted {
            viewer.promote(services);
        }
        let is_compared = controls::icon_button_if(compare, viewer.can_compare(), Icon::Compare, &tr!("compare-lines"));
        if is_compared {
            viewer.compare();
        }
        let is_deleted = controls::icon_button_if(delete, viewer.can_delete(), Icon::Trash, &tr!("delete-from-here"));
        if is_deleted {
            viewer.delete(services);
        }
        is_promoted || is_compared || is_deleted
    })
}
