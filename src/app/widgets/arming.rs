//! Buttons that stay in their places while what they do changes, by the person's tap or by somebody else's move.

use egui::{Context, Id, Ui};

use super::controls::{self, Tone};

/// More than any system allows between the taps of a double tap.
const ARMING_SECONDS: f64 = 0.7;

/// Whether what appeared at `since` may be pressed yet. If not, a frame is asked for when it may.
fn has_waited(ctx: &Context, since: f64) -> bool {
    let wait = since + ARMING_SECONDS - ctx.input(|input| input.time);
    if wait > 0.0 {
        ctx.request_repaint_after_secs(wait as f32);
    }
    wait <= 0.0
}

/// The names of the buttons that are on show, and since when.
#[derive(Clone)]
struct OnShow {
    names: Vec<String>,
    since: f64,
    last_pass: u64,
}

/// A screen's one group of buttons that change with what they do. They take no press while they are new.
#[derive(Clone, Copy)]
pub struct Arming {
    is_armed: bool,
}

fn memory_id() -> Id {
    Id::unique("changing buttons")
}

impl Arming {
    /// The next buttons count as new, whatever their names.
    pub fn restart(ctx: &Context) {
        ctx.data_mut(|data| data.remove::<OnShow>(memory_id()));
    }

    pub fn of(ctx: &Context, names: &[String]) -> Self {
        let pass = ctx.cumulative_pass_nr();
        let before = ctx.data(|data| data.get_temp::<OnShow>(memory_id()));
        let unchanged = before.filter(|before| before.names == names && before.last_pass + 1 >= pass);
        let since = unchanged.map_or_else(|| ctx.input(|input| input.time), |before| before.since);
        ctx.data_mut(|data| data.insert_temp(memory_id(), OnShow { names: names.into(), since, last_pass: pass }));
        Self { is_armed: has_waited(ctx, since) }
    }

    /// A waiting button is disabled only for screen readers. Drawn so, it would flicker and lose the focus.
    pub fn sized_button(self, ui: &mut Ui, width: f32, enabled: bool, label: &str, tone: Tone) -> bool {
        let button = ui.add_enabled_ui(enabled, |ui| controls::sized_button(ui, width, label, tone)).inner;
        if !self.is_armed {
            ui.ctx().accesskit_node_builder(button.id, |node| node.set_disabled());
        }
        self.is_armed && button.clicked()
    }

    /// A button as wide as its place.
    pub fn button(self, ui: &mut Ui, enabled: bool, label: &str, tone: Tone) -> bool {
        self.sized_button(ui, ui.available_width(), enabled, label, tone)
    }
}
