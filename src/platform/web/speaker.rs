//! Sound through Web Audio.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::after;
use crate::platform::{Sound, Speaker};

/// The context is suspended after so long a silence, since a running one keeps a phone's audio hardware awake.
const LINGER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct WebAudio {
    /// Made at the first sound, which follows a tap, as browsers require.
    context: OnceCell<Option<AudioContext>>,
    sounds_played: Rc<Cell<u64>>,
}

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
        let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()).clone() else { return };
        let _ = play(&context, &sound.samples());

        let sounds_played = Rc::clone(&self.sounds_played);
        let this_sound = sounds_played.get() + 1;
        sounds_played.set(this_sound);
        after(LINGER, move || {
            if sounds_played.get() == this_sound {
                let _ = context.suspend();
            }
        });
    }
}
