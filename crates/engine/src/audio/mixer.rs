//! The game's side of the sound: it passes requests to the audio side, and never waits for it.

use std::convert::Infallible;
use std::time::Duration;

use kira::command::{CommandWriter, command_writer_and_reader};
use kira::effect::reverb::ReverbBuilder;
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Mix, Tween};
use rtrb::{Producer, RingBuffer};
use serde::{Deserialize, Serialize};

use super::band::Band;
use super::beat::SharedCount;
use super::cue::Effect;
use super::cue_player::CuePlayer;
use super::limiter::Limiter;
use super::music::Music;
use super::output::{BLOCK_FRAMES, Handover, Output};
use super::pitch::Key;
use super::score::Scores;

const VOLUME_RAMP: Duration = Duration::from_millis(120);
/// Between two buffers. Any more are dropped.
const MOST_EFFECTS: usize = 128;
/// Far under any device's. The reverb's delays would have no length at a much lower one.
const LOWEST_SAMPLE_RATE: u32 = 1_000;

/// In percent. 0 is exact silence, and more than 100 counts as 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

/// It is silent until its first [`set_volumes`](Self::set_volumes), so a muted game starts muted.
pub struct Mixer {
    scores: Scores,
    effects: Producer<(Effect, Key)>,
    band: CommandWriter<Option<Music>>,
    music_bus: Bus,
    effects_bus: Bus,
    music: Option<Music>,
    /// Of the latest track. Effects are played in it.
    key: Key,
    beat: SharedCount,
}

impl Mixer {
    /// The first in a process also synthesises the instruments.
    pub fn new(scores: Scores, sample_rate: u32) -> (Self, Output) {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 2, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: BLOCK_FRAMES,
            backend_settings: sample_rate.max(LOWEST_SAMPLE_RATE),
        });
        let (effects, effect_requests) = RingBuffer::new(MOST_EFFECTS);
        let (band, music_requests) = command_writer_and_reader();
        let beat = SharedCount::new();
        let music_bus = Bus::new(
            &mut manager,
            Band::new(scores.clone(), music_requests, beat.clone()),
            Mix(0.07),
        );
        let effects_bus = Bus::new(&mut manager, CuePlayer::new(effect_requests), Mix(0.025));
        let mixer = Self {
            scores,
            effects,
            band,
            music_bus,
            effects_bus,
            music: None,
            key: Key::default(),
            beat,
        };
        (mixer, Output { renderer: manager.backend_mut().0.take() })
    }

    pub fn play(&mut self, effect: Effect) {
        if self.effects_bus.percent != Some(0) {
            _ = self.effects.push((effect, self.key));
        }
    }

    /// `None` fades out and pauses: the same track then goes on from where it was.
    pub fn set_music(&mut self, music: Option<Music>) {
        if music != self.music {
            self.music = music;
            self.key = music.and_then(|it| self.scores.of(it.track)).map_or(self.key, |it| it.key);
            self.direct_band();
        }
    }

    /// Counted from the start of the piece that is playing, if one is.
    pub fn beat(&self) -> Option<f32> {
        self.beat.get()
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.effects_bus.set_volume(volumes.effects);
        if self.music_bus.set_volume(volumes.music) {
            self.direct_band();
        }
    }

    /// A band that nobody can hear rests, to spare the battery.
    fn direct_band(&mut self) {
        self.band.write(self.music.filter(|_| self.music_bus.percent != Some(0)));
    }
}

/// A sound, a reverb and then a volume, so that muting takes the reverb's tail too.
struct Bus {
    track: Option<TrackHandle>,
    percent: Option<u8>,
}

impl Bus {
    fn new(manager: &mut AudioManager<Handover>, sound: impl Sound + 'static, wet: Mix) -> Self {
        let reverb = ReverbBuilder::new().feedback(0.76).damping(0.45).mix(wet);
        let builder = TrackBuilder::new().sub_track_capacity(1).sound_capacity(1);
        // Either step fails only for want of capacity, and there is enough for both.
        let mut track =
            manager.add_sub_track(builder.volume(Decibels::SILENCE).with_effect(reverb)).ok();
        if let Some(track) = &mut track {
            _ = track.play(Ready(Box::new(sound)));
        }
        Self { track, percent: None }
    }

    /// Returns whether it changed.
    fn set_volume(&mut self, percent: u8) -> bool {
        let before = self.percent.replace(percent);
        let has_changed = before != Some(percent);
        if let Some(track) = self.track.as_mut().filter(|_| has_changed) {
            let duration = if before.is_some() { VOLUME_RAMP } else { Duration::ZERO };
            track.set_volume(decibels(percent), Tween { duration, ..Tween::default() });
        }
        has_changed
    }
}

/// Half is 8 dB down, and 1% is still above the 60 dB down that kira makes silence.
fn decibels(percent: u8) -> Decibels {
    let fraction = f32::from(percent.min(100)) / 100.0;
    Decibels((28.0 * fraction.log10()).max(Decibels::SILENCE.0))
}

struct Ready(Box<dyn Sound>);

impl SoundData for Ready {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((self.0, ()))
    }
}
