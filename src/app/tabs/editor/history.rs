//! Undo and redo.

use crate::core::record::Diagram;

const UNDO_STEPS: usize = 200;

pub struct History {
    /// The oldest first.
    steps: Vec<Diagram>,
    present: usize,
}

impl History {
    pub fn new(first: &Diagram) -> Self {
        Self { steps: vec![first.clone()], present: 0 }
    }

    pub fn present(&self) -> &Diagram {
        &self.steps[self.present]
    }

    /// Makes a step of any change, and says whether there was one.
    pub fn note(&mut self, diagram: &Diagram) -> bool {
        if diagram == self.present() {
            return false;
        }
        self.steps.truncate(self.present + 1);
        self.steps.drain(..self.steps.len().saturating_sub(UNDO_STEPS));
        self.present = self.steps.len();
        self.steps.push(diagram.clone());
        true
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.steps.len()
    }

    pub fn undo(&mut self) {
        self.present = self.present.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.present = (self.present + 1).min(self.steps.len() - 1);
    }
}
