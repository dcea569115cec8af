//! A double tap's second half must not press whatever its first half has put under the finger.

use egui::{Context, Event, Id, Pos2, RawInput, Ui};

use crate::app::theme::CONTROL;

/// The longest that any system allows between the taps of a double tap, unless it is told otherwise.
pub const DOUBLE_TAP_SECONDS: f64 = 0.5;

struct Tap {
    widget: Id,
    place: Pos2,
    time: f64,
    /// Whether the widget has gone from under it, or has been covered.
    has_led_elsewhere: bool,
}

/// Drops such a tap before any widget sees it. It covers every screen, dialog and list in the app.
#[derive(Default)]
pub struct DoubleTapGuard {
    latest: Option<Tap>,
    is_dropping: bool,
}

impl egui::Plugin for DoubleTapGuard {
    fn debug_name(&self) -> &'static str {
        "double tap guard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.input(|before| before.time));
        self.latest.take_if(|tap| now - tap.time >= DOUBLE_TAP_SECONDS);
        input.events.retain(|event| match *event {
            Event::PointerButton { pos, pressed: true, .. } => {
                let is_repeated = |tap: &Tap| tap.has_led_elsewhere && tap.place.distance(pos) < CONTROL / 2.0;
                self.is_dropping = self.latest.as_ref().is_some_and(is_repeated);
                !self.is_dropping
            }
            Event::PointerButton { pressed: false, .. } => !std::mem::take(&mut self.is_dropping),
            _ => true,
        });
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx();
        let (place, time) =
            ctx.input(|input| (input.pointer.interact_pos().filter(|_| input.pointer.any_click()), input.time));
        if let Some((widget, place)) = ctx.interaction_snapshot(|snapshot| snapshot.clicked).zip(place) {
            self.latest = Some(Tap { widget, place, time, has_led_elsewhere: false });
        }
        if let Some(tap) = &mut self.latest {
            let widget = ctx.viewport(|viewport| viewport.this_pass.widgets.get(tap.widget).copied());
            let top = ctx.layer_id_at(tap.place);
            let is_there = widget.is_some_and(|widget| {
                widget.rect.expand(CONTROL / 2.0).contains(tap.place) && top.is_none_or(|top| top == widget.layer_id)
            });
            tap.has_led_elsewhere = !is_there;
        }
    }
}
