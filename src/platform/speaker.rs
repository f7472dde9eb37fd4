//! Plays the mixer on the default sound device, whenever there is one.

mod retry;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use engine::audio::{Mixer, Output, Scores};
use web_time::Instant;

use self::retry::{Health, Retry, Watched};

/// Samples are converted to the device's format this many frames at a time.
const CHUNK_FRAMES: usize = 1024;

pub(super) struct Speaker {
    scores: Scores,
    stream: Retry<Playing>,
    /// A browser keeps a page silent until the player has touched it.
    is_allowed: bool,
}

impl Speaker {
    /// Nothing is opened until it is wanted.
    pub fn new(scores: Scores) -> Self {
        Self { scores, stream: Retry::new(), is_allowed: !cfg!(target_family = "wasm") }
    }

    /// For a finger or button that lifts, or a key that goes down: what browsers count as consent.
    pub fn note_gesture(&mut self) {
        self.is_allowed = true;
    }

    /// For every turn of the event loop. The mixer may be a new one, which knows nothing of the
    /// volumes or the music.
    pub fn update(&mut self, is_wanted: bool) -> Option<&mut Mixer> {
        let open = || Playing::open(&self.scores);
        let playing = self.stream.update(Instant::now(), is_wanted && self.is_allowed, open)?;
        Some(&mut playing.mixer)
    }

    /// How long the event loop may sleep before the next update, if anything limits that.
    pub fn patience(&self) -> Option<Duration> {
        self.stream.patience(Instant::now())
    }
}

struct Playing {
    /// It plays until it is dropped.
    stream: cpal::Stream,
    mixer: Mixer,
    signs: Arc<SignsOfLife>,
}

/// cpal closes an AAudio stream without stopping it, and on many phones a callback can then run
/// after its memory has been freed.
impl Drop for Playing {
    fn drop(&mut self) {
        const LAST_CALLBACK: Duration = Duration::from_millis(10);
        if cfg!(target_os = "android") {
            // A stream that has lost its device refuses, and has stopped already.
            _ = self.stream.pause();
            std::thread::sleep(LAST_CALLBACK);
        }
    }
}

/// Written by the stream's callbacks.
#[derive(Default)]
struct SignsOfLife {
    buffers: AtomicU32,
    has_failed: AtomicBool,
}

impl Watched for Playing {
    fn health(&self) -> Health {
        let SignsOfLife { buffers, has_failed } = &*self.signs;
        Health { buffers: buffers.load(Relaxed), has_failed: has_failed.load(Relaxed) }
    }
}

impl Playing {
    /// Everything is asked afresh, since the device, its rate and its channels may have changed.
    fn open(scores: &Scores) -> Result<Self, Error> {
        // With no card, ALSA would print eight lines of its own at every attempt.
        #[cfg(target_os = "linux")]
        let _unread = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or_else(|| Error::new(ErrorKind::DeviceNotAvailable))?;
        let usual = device.default_output_config()?;
        let (mixer, output) = Mixer::new(scores.clone(), usual.sample_rate());
        let signs = Arc::default();
        let build = match usual.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let stream = build(&device, usual.config(), output, &signs)?;
        stream.play()?;
        Ok(Self { stream, mixer, signs })
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut output: Output,
    signs: &Arc<SignsOfLife>,
) -> Result<cpal::Stream, Error> {
    let channels = config.channels;
    let mut mixed = vec![0.0; CHUNK_FRAMES * usize::from(channels.max(1))];
    let [for_fill, for_errors] = [signs, signs].map(Arc::clone);
    let fill = move |samples: &mut [T], _: &_| {
        for chunk in samples.chunks_mut(mixed.len()) {
            output.fill(&mut mixed[..chunk.len()], channels);
            chunk.iter_mut().zip(&mixed).for_each(|(to, &from)| *to = T::from_sample(from));
        }
        for_fill.buffers.fetch_add(1, Relaxed);
    };
    let note_error = move |error: Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        // A stream plays on after any of these.
        if !matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied) {
            for_errors.has_failed.store(true, Relaxed);
        }
    };
    device.build_output_stream(config, fill, note_error, None)
}
