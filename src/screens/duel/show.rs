//! A duel on show: stepped, with what happens handed to the decoration and the sound, and drawn.
//! Whoever holds it supplies the inputs: a player, a lesson, a replay or only the bots.

use super::controls::Aiming;
use super::decor::Decor;
use super::layout::Layout;
use super::scene::Scene;
use super::{PLAYER, haptics, sounds, sparks};
use crate::audio::{Music, Tension};
use crate::play::Duel;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::rules::duel::{Input, State};
use crate::screens::arena::Arena;
use crate::screens::cast::Rival;
use crate::screens::{Billing, Moment, World, seconds};
use crate::ui::{Art, Look, Viewport, Widget, Widgets};

pub struct Show {
    pub duel: Duel,
    pub billing: Billing,
    /// The state one tick ago, for motion between ticks.
    previous: State,
    pub(super) decor: Decor,
    /// In dp, kept free at the bottom of the screen.
    pub(super) footer: f32,
}

/// What is drawn that neither the state nor its events decide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overlay {
    /// `None` when no person is playing.
    pub(super) aiming: Option<Aiming>,
    pub(super) countdown: Ticks,
    pub(super) hides_captions: bool,
    /// Takes the clock's place: a lesson's number, and how many there are.
    pub(super) lesson: Option<[usize; 2]>,
}

impl Show {
    pub fn new(duel: Duel, billing: Billing) -> Self {
        Self {
            previous: duel.state().clone(),
            duel,
            billing,
            decor: Decor::new(false),
            footer: 0.0,
        }
    }

    pub(super) fn layout(&self, world: &World) -> Layout {
        let mut safe = world.viewport.safe;
        safe.cut_bottom(self.footer);
        let viewport = Viewport { safe, ..world.viewport };
        Layout::new(&viewport, self.duel.balance().shape(), world.settings().left_hand)
    }

    pub fn widgets(&self, world: &World) -> Widgets {
        let layout = self.layout(world);
        let mut widgets = Widgets::from_iter([
            Widget::new("field", layout.field(), Look::Surface),
            Widget::new("launcher", layout.launcher(), Look::Surface),
        ]);
        if !self.duel.is_over() {
            widgets.push(Widget::new("pause", layout.pause, Look::Icon(Art::PauseIcon)));
        }
        widgets
    }

    /// A tick in which the duel does not move.
    pub(super) fn hold(&mut self) {
        self.previous.clone_from(self.duel.state());
    }

    /// `age` is on the clock of the moments that are drawn. Gives the inputs that were used.
    pub fn step(
        &mut self,
        people: [Option<Input>; 2],
        age: Ticks,
        world: &mut World,
    ) -> [Input; 2] {
        self.hold();
        self.decor.forget_finished(seconds(age));
        let (inputs, layout) = (self.duel.step(people), self.layout(world));
        for event in self.duel.events() {
            self.decor.observe(event, self.duel.state(), seconds(age));
            sparks::observe(event, self.duel.state(), &self.decor, &layout, world);
            sounds::observe(event, world);
        }
        sounds::count_down(self.duel.state(), self.duel.balance(), world);
        inputs
    }

    /// Lets the player feel the latest step.
    pub(super) fn be_felt(&self, world: &mut World) {
        let felt = self.duel.events().iter().filter_map(haptics::of).max();
        world.requests.haptic = world.requests.haptic.max(felt);
    }

    pub fn music(&self) -> Option<Music> {
        let (state, balance) = (self.duel.state(), self.duel.balance());
        let tension = match state.sides[PLAYER].warning(balance) {
            _ if state.is_sudden_death(balance) => Tension::SuddenDeath,
            Some(1) => Tension::Danger,
            Some(_) => Tension::Warned,
            None => Tension::Calm,
        };
        let track = Arena::numbered(self.billing.arena).track;
        (!self.duel.is_over()).then_some(Music { track, tension })
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment, overlay: Overlay) {
        let scene = Scene {
            state: self.duel.state(),
            previous: &self.previous,
            balance: self.duel.balance(),
            layout: &self.layout(world),
            viewport: &world.viewport,
            words: &world.words,
            decor: &self.decor,
            rival: Rival::of(self.billing.rival),
            arena: Arena::numbered(self.billing.arena),
            overlay,
            is_calm: world.settings().reduced_motion,
            time: moment.seconds(),
            blend: moment.blend,
        };
        scene.draw(canvas);
    }
}
