//! Sound through miniaudio, which needs no library to build against.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::platform::{Sound, Speaker};

/// The device is stopped after so long a silence, so that an idle app uses no processor time.
const LINGER: Duration = Duration::from_secs(10);

/// Opens the device at the first sound. If there is none, it tries once and stays silent.
#[derive(Default)]
pub struct Device(Option<mpsc::Sender<Sound>>);

fn serve(sounds: &mpsc::Receiver<Sound>) -> Option<()> {
    let mix = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = Arc::clone(&mix);
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| match playing.lock() {
            Ok(mut mix) => out.fill_with(|| mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)),
            Err(_) => out.fill(0.0),
        })
        .ok()?;
    loop {
        let first = sounds.recv().ok()?;
        device.device_start().ok()?;
        for sound in std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok())) {
            let samples = sound.samples();
            let mut mix = mix.lock().ok()?;
            let length = mix.len().max(samples.len());
            mix.resize(length, 0.0);
            mix.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
        }
        device.device_stop().ok()?;
    }
}

impl Speaker for Device {
    fn play(&mut self, sound: Sound) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, sounds) = mpsc::channel();
            std::thread::spawn(move || serve(&sounds));
            queue
        });
        let _ = queue.send(sound);
    }
}
