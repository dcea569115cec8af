//! Ticks without frames. A hidden tab's frames come from a chain of timers, which Chrome runs once a minute.

use std::any::Any;

use wasm_bindgen_futures::spawn_local;

use crate::platform::Application;

#[derive(Clone)]
pub struct Waker(pub eframe::WebRunner);

impl Waker {
    /// Ticks the app as soon as whatever is running has returned, and asks for a frame.
    pub fn wake(&self) {
        let runner = self.0.clone();
        spawn_local(async move {
            // There is none before the start, or after a panic.
            if let Some(mut running) = runner.app_mut::<Running>() {
                running.app.tick();
                running.ctx.request_repaint();
            }
        });
    }
}

/// The app under a type that this floor can name, since eframe hands it back only by its type.
pub struct Running {
    pub app: Box<dyn Application>,
    pub ctx: egui::Context,
}

impl eframe::App for Running {
    fn logic(&mut self, ctx: &egui::Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.app.raw_input_hook(ctx, input);
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        self.app.output_hook(ctx, output);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
