//! A double tap's second half must not press a button that its first half has put under the finger.

use egui::{Context, Id, Response};

use crate::app::widgets::dialog::ARMING_SECONDS;

/// The names of the buttons that are on show, and since when.
#[derive(Clone)]
struct OnShow {
    names: Vec<String>,
    since: f64,
}

#[derive(Clone, Copy)]
pub struct Arming {
    is_armed: bool,
}

fn memory_id() -> Id {
    Id::unique("exercise buttons")
}

impl Arming {
    /// The next buttons count as new, whatever their names.
    pub fn restart(ctx: &Context) {
        ctx.data_mut(|data| data.remove::<OnShow>(memory_id()));
    }

    pub fn of(ctx: &Context, names: Vec<String>) -> Self {
        let now = ctx.input(|input| input.time);
        let before = ctx.data(|data| data.get_temp::<OnShow>(memory_id()));
        let since = before.filter(|before| before.names == names).map_or(now, |before| before.since);
        ctx.data_mut(|data| data.insert_temp(memory_id(), OnShow { names, since }));
        let wait = since + ARMING_SECONDS - now;
        if wait > 0.0 {
            ctx.request_repaint_after_secs(wait as f32);
        }
        Self { is_armed: wait <= 0.0 }
    }

    /// A waiting button is disabled only for screen readers. Drawn so, it would flicker and lose the focus.
    pub fn is_pressed(self, button: &Response) -> bool {
        if !self.is_armed {
            button.ctx.accesskit_node_builder(button.id, |node| node.set_disabled());
        }
        self.is_armed && button.clicked()
    }
}
