//! What a screen is asked, and where it may lead.

use std::any::{Any, type_name};

use arrayvec::ArrayVec;
use common::Ticks;

use crate::audio::{Music, Tension, Track};
use crate::render::{Canvas, FrameTime, Rect};
use crate::ui::{Action, Input, Receipt, WidgetId, Widgets};
use crate::{GameReport, Resources, World};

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

/// What one frame cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub time: FrameTime,
    /// Pixels shaded, in screens.
    pub overdraw: f32,
    pub bubbles: usize,
    pub particles: usize,
}

/// Names a screen without importing it, so that two screens can lead to each other. Each game has
/// an enum of its own.
pub trait Route {
    fn open(self: Box<Self>, world: &mut World) -> Box<dyn Screen>;

    /// Whether a game that it opened must start again, now that a reload has replaced the `old` files.
    fn is_outdated(&self, _old: &Resources, _new: &Resources) -> bool {
        false
    }
}

/// Where a game shows its figures and messages.
pub type Hud = ArrayVec<Rect, 5>;

#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen over this one, which waits.
    Push(Box<dyn Screen>),
    /// Closes this screen. Under the last is the title.
    Pop,
    /// Closes this screen, and hands an action to the one below, which had asked something.
    Reply(Box<dyn Any>),
    /// Opens a screen in this one's place.
    Swap(Box<dyn Screen>),
    /// Closes every screen and opens this one.
    Open(Box<dyn Screen>),
    /// As `Open`, and interrupts it at once.
    OpenPaused(Box<dyn Screen>),
    /// As `Open`, by name.
    Go(Box<dyn Route>),
    /// As `Go`, and offers for a while to bring back the game that it closes.
    Restart(Box<dyn Route>),
    /// As `Go`, with a second screen for the first to go back to.
    GoOver(Box<dyn Route>, Box<dyn Route>),
    /// As `Push`, by name.
    Visit(Box<dyn Route>),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    /// `action` must be of the type that the screen below takes.
    pub fn reply(action: impl Action) -> Self {
        Self::Reply(Box::new(action))
    }

    pub fn go(route: impl Route + 'static) -> Self {
        Self::Go(Box::new(route))
    }

    pub fn restart(route: impl Route + 'static) -> Self {
        Self::Restart(Box::new(route))
    }

    pub fn go_over(route: impl Route + 'static, behind: impl Route + 'static) -> Self {
        Self::GoOver(Box::new(route), Box::new(behind))
    }

    pub fn visit(route: impl Route + 'static) -> Self {
        Self::Visit(Box::new(route))
    }
}

/// A screen's widgets, and what pressing each does.
pub trait Ui {
    type Action: Action;

    fn widgets(&self, world: &World) -> Widgets<Self::Action>;

    fn press(&mut self, action: Self::Action, world: &mut World) -> Transition;

    /// The keys have moved to this widget, whose neighbours must come into view.
    fn reveal(&mut self, _action: Self::Action, _world: &World) {}
}

/// A [`Ui`] with any type of action, as the screen stack needs it. Every `Ui` is one.
pub trait AnyUi {
    fn any_widgets(&self, world: &World) -> Widgets;

    fn press_id(&mut self, id: WidgetId, world: &mut World) -> Transition;

    fn reveal_id(&mut self, id: WidgetId, world: &World);

    /// For the answer of a screen that was opened over this one.
    fn press_any(&mut self, action: &dyn Any, world: &mut World) -> Transition;
}

fn action_of<T: Ui>(ui: &T, id: WidgetId, world: &World) -> Option<T::Action> {
    ui.widgets(world).iter().find(|widget| widget.id == id)?.action
}

impl<T: Ui> AnyUi for T {
    fn any_widgets(&self, world: &World) -> Widgets {
        self.widgets(world).into_iter().map(|widget| widget.map(drop)).collect()
    }

    fn press_id(&mut self, id: WidgetId, world: &mut World) -> Transition {
        action_of(self, id, world).map_or(Transition::Stay, |action| self.press(action, world))
    }

    fn reveal_id(&mut self, id: WidgetId, world: &World) {
        action_of(self, id, world).into_iter().for_each(|action| self.reveal(action, world));
    }

    fn press_any(&mut self, action: &dyn Any, world: &mut World) -> Transition {
        let action = action.downcast_ref();
        debug_assert!(action.is_some(), "{} was sent another screen's action", type_name::<T>());
        action.map_or(Transition::Stay, |&action| self.press(action, world))
    }
}

/// Only the top screen gets input, and as a rule only it gets ticks.
pub trait Screen: AnyUi + 'static {
    /// As a script's `report` prints it.
    fn name(&self) -> &'static str;

    /// Draws everything but the buttons.
    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment);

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

    /// Input that no button took.
    fn input(&mut self, _input: Input, _world: &mut World) -> Transition {
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        (!self.is_overlay()).then_some(Music { track: Track::TITLE, tension: Tension::Calm })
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

    /// Whether it is the card over a game that is waiting to go on.
    fn is_pause(&self) -> bool {
        false
    }

    /// Whether it is the screen that every game closes and goes back to.
    fn is_title(&self) -> bool {
        false
    }

    /// What the Undo button must keep clear of, besides the widgets.
    fn hud(&self, _world: &World) -> Hud {
        Hud::new()
    }

    /// Whether nothing will move until it is touched, so that no frame need be drawn.
    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        false
    }

    /// Whether its result counts, so that the developer's keys may not slow it.
    fn is_contest(&self) -> bool {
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

    /// A file has been shared, or has not. True if the screen tells the player so itself.
    fn note_receipt(&mut self, _receipt: &Receipt) -> bool {
        false
    }

    /// Every finger and key is to be treated as cancelled.
    fn let_go(&mut self) {}

    /// The app lost the player's attention: its focus, or the display. It may never run again.
    fn interrupt(&mut self, _world: &mut World) -> Transition {
        Transition::Stay
    }

    /// Undo has brought it back, and the saves still hold the game that had taken its place.
    fn restore(&mut self, world: &mut World) -> Transition {
        self.interrupt(world)
    }

    /// The same screen from its beginning, if it has one.
    fn restarted(&self) -> Option<Box<dyn Route>> {
        None
    }

    /// The rules' state of what is being played, for the benchmark and tests, which know its type.
    fn game(&self) -> Option<&dyn Any> {
        None
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        None
    }
}
