//! Sequences the scores on the audio side, where a stalled frame cannot disturb the beat.

use kira::Frame;
use kira::command::CommandReader;
use kira::info::Info;
use kira::sound::Sound;

use super::beat::SharedCount;
use super::music::{Music, Tension, Track};
use super::output::BLOCK_FRAMES;
use super::score::{Score, Scores};
use super::voices::{NEAR_SILENCE, Note, Voices, smooth};

const FADE_IN_SECONDS: f32 = 0.3;
const FADE_OUT_SECONDS: f32 = 0.6;
/// The most that the pace changes in a second.
const ACCELERATION: f64 = 0.15;
const MOST_NOTES: usize = 96;

/// Every track has a deck of its own, so no run of changes can cut a fade short.
pub struct Band {
    scores: Scores,
    requests: CommandReader<Option<Music>>,
    /// In the order of the scores.
    decks: Vec<Deck>,
    playing: Option<Track>,
    /// It keeps its place through a pause; the others start again.
    latest: Option<Track>,
    beat: SharedCount,
}

impl Band {
    pub(super) fn new(
        scores: Scores,
        requests: CommandReader<Option<Music>>,
        beat: SharedCount,
    ) -> Self {
        Self {
            decks: scores.iter().map(|_| Deck::new()).collect(),
            scores,
            requests,
            playing: None,
            latest: None,
            beat,
        }
    }
}

impl Sound for Band {
    fn on_start_processing(&mut self) {
        let Some(music) = self.requests.read() else { return };
        self.playing = music.map(|music| music.track);
        if let Some(Music { track, tension }) = music
            && let Some(index) = self.scores.iter().position(|(it, _)| *it == track)
        {
            let deck = &mut self.decks[index];
            deck.tension = tension;
            if self.latest.replace(track) != Some(track) && deck.fade == 0.0 {
                deck.rewind();
            }
        }
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        frames.fill(NEAR_SILENCE);
        let mut decks = self.scores.iter().zip(&self.decks);
        let playing = decks.find(|((track, _), _)| self.playing == Some(*track));
        self.beat.set(playing.map(|((_, score), deck)| deck.beat(score)));
        for ((track, score), deck) in self.scores.iter().zip(&mut self.decks) {
            let is_wanted = self.playing == Some(*track);
            if is_wanted || deck.fade > 0.0 {
                for block in frames.chunks_mut(BLOCK_FRAMES) {
                    deck.schedule(score, block.len() as f64 * dt);
                    deck.add_to(block, dt, is_wanted);
                }
            }
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

struct Deck {
    voices: Voices,
    tension: Tension,
    pace: f64,
    /// From 0, where the deck stands still, to 1.
    fade: f32,
    next_sixteenth: usize,
    seconds_to_next: f64,
}

impl Deck {
    fn new() -> Self {
        Self {
            voices: Voices::new(MOST_NOTES),
            tension: Tension::Calm,
            pace: 1.0,
            fade: 0.0,
            next_sixteenth: 0,
            seconds_to_next: 0.0,
        }
    }

    fn beat(&self, score: &Score) -> f32 {
        let early = self.seconds_to_next * self.pace / score.sixteenth_seconds;
        (self.next_sixteenth as f32 - early as f32) / 4.0
    }

    fn rewind(&mut self) {
        self.voices.clear();
        (self.next_sixteenth, self.seconds_to_next, self.pace) = (0, 0.0, self.tension.pace());
    }

    /// Starts the notes of each sixteenth that begins in the coming `seconds`.
    fn schedule(&mut self, score: &Score, seconds: f64) {
        while self.seconds_to_next < seconds {
            let most = ACCELERATION * score.sixteenth_seconds;
            self.pace += (self.tension.pace() - self.pace).clamp(-most, most);
            for entry in score.entries_at(self.next_sixteenth) {
                if entry.from <= self.tension {
                    let note =
                        Note { seconds: entry.note.seconds / self.pace as f32, ..entry.note };
                    self.voices
                        .start(note, self.seconds_to_next + f64::from(entry.late) / self.pace);
                }
            }
            self.next_sixteenth = (self.next_sixteenth + 1) % score.sixteenths;
            self.seconds_to_next += score.sixteenth_seconds / self.pace;
        }
        self.seconds_to_next -= seconds;
    }

    fn add_to(&mut self, frames: &mut [Frame], dt: f64, is_wanted: bool) {
        let mut own = [Frame::ZERO; BLOCK_FRAMES];
        self.voices.add_to(&mut own[..frames.len()], dt);
        let change = dt as f32 / if is_wanted { FADE_IN_SECONDS } else { -FADE_OUT_SECONDS };
        for (frame, own) in frames.iter_mut().zip(own) {
            self.fade = (self.fade + change).clamp(0.0, 1.0);
            *frame += own * smooth(self.fade);
        }
    }
}
