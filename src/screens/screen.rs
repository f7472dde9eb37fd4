//! What a screen is asked, and where it may lead.

use super::bench::Sample;
use super::{GameReport, Route, World};
use crate::audio::{Music, Tension, Track};
use crate::play::Duel;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::ui::{Input, Widgets};

/// The instant that a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The ticks that the screen has been given.
    pub age: Ticks,
    /// How far the frame is towards the next tick, from 0 to 1.
    pub blend: f32,
}

impl Moment {
    pub fn seconds(self) -> f32 {
        seconds(self.age) + self.blend * seconds(Ticks::ONE)
    }
}

pub fn seconds(ticks: Ticks) -> f32 {
    ticks.0 as f32 / Ticks::PER_SECOND as f32
}

#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen over this one, which waits.
    Push(Box<dyn Screen>),
    /// Closes this screen. Under the last is the title.
    Pop,
    /// Closes this screen, and presses this id on the one below, which had asked something.
    Reply(&'static str),
    /// Opens a screen in this one's place.
    Swap(Box<dyn Screen>),
    /// Closes every screen and opens this one.
    Open(Box<dyn Screen>),
    /// As `Open`, and interrupts it at once.
    OpenPaused(Box<dyn Screen>),
    /// As `Open`, by name.
    Go(Route),
    /// As `Go`, and offers for a while to bring back the game that it closes, by interrupting it.
    Restart(Route),
    /// As `Go`, with a second screen for the first to go back to.
    GoOver(Route, Route),
    /// As `Push`, by name.
    Visit(Route),
}

impl Transition {
    pub(super) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// Only the top screen gets input, and as a rule only it gets ticks.
pub trait Screen {
    /// As a script's `report` prints it.
    fn name(&self) -> &'static str;

    fn widgets(&self, world: &World) -> Widgets;

    /// Draws everything but the buttons.
    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment);

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition;

    /// Escape, or the system's Back.
    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Pop
    }

    /// `age` includes this tick.
    fn tick(&mut self, _age: Ticks, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Whether it gets [`tick_covered`](Self::tick_covered) while another screen is over it.
    fn runs_when_covered(&self) -> bool {
        false
    }

    /// True closes the screens that are over it.
    fn tick_covered(&mut self, _age: Ticks, _world: &mut World) -> bool {
        false
    }

    /// Whether it shows something that a press must not dismiss or answer unseen. When this turns
    /// true, presses are held off as they are from a screen that opens by itself.
    fn must_be_seen(&self, _world: &World) -> bool {
        false
    }

    /// Sees all input before the buttons do. True if it was used up, as by moving a list.
    fn intercept(&mut self, _input: Input, _world: &World) -> bool {
        false
    }

    /// The keys have moved to this widget, whose neighbours must come into view.
    fn reveal(&mut self, _id: &'static str, _world: &World) {}

    /// Input that no button took.
    fn input(&mut self, _input: Input, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        (!self.is_overlay()).then_some(Music { track: Track::Title, tension: Tension::Calm })
    }

    /// Whether keys play rather than move between buttons.
    fn plays_by_keys(&self) -> bool {
        false
    }

    /// Whether letters and the space bar type.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether nothing will move until it is touched, so that no frame need be drawn.
    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        false
    }

    /// Whether the display must stay on though it is not touched.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether it wants every frame, at full quality, and to be told what each one cost.
    fn is_benchmark(&self) -> bool {
        false
    }

    fn frame_measured(&mut self, _sample: Sample, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Every finger and key is to be treated as cancelled.
    fn let_go(&mut self) {}

    /// The app lost the player's attention: its focus, or the display. It may never run again.
    fn interrupt(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// The same screen from its beginning, if it has one.
    fn restarted(&self) -> Option<Route> {
        None
    }

    fn duel(&self) -> Option<&Duel> {
        None
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.duel()?.report())
    }
}
