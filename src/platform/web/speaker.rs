use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::platform::{Sound, Speaker};

/// Starts at the first sound, which follows a tap, as browsers require.
#[derive(Default)]
pub struct WebAudio(std::cell::OnceCell<Option<AudioContext>>);

fn play(context: &AudioContext, samples: &[f32]) -> Result<(), JsValue> {
    let _ = context.resume()?;
    let buffer = context.create_buffer(1, samples.len() as u32, Sound::SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}

impl Speaker for WebAudio {
    fn play(&mut self, sound: Sound) {
        if let Some(context) = self.0.get_or_init(|| AudioContext::new().ok()) {
            let _ = play(context, &sound.samples());
        }
    }
}
