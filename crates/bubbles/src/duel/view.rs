//! Steps and draws a duel, and turns its events into animations and sounds.
//! Whoever holds it supplies the inputs: a player, a lesson, a replay or only the bots.

use common::Ticks;
use engine::audio::{Music, Tension};
use engine::render::Canvas;
use engine::ui::{Action, Art, Look, Message, Viewport, Widget, Widgets, Words, clock_text};
use engine::{Hud, Moment, World, seconds};
use rules::duel::{Event, Input, Reset, Seat, Side, State};
use rules::play::Duel;

use super::decor::Decor;
use super::layout::Layout;
use super::scene::{Overlay, Scene};
use super::{PLAYER, RIVAL, ambience, sounds, sparks};
use crate::bubble::place;
use crate::modes::{Outfit, Records};
use crate::progress::DuelInfo;
use crate::puppet::Puppet;
use crate::rival::Rival;
use crate::{arenas, twists};

pub(super) struct DuelView {
    pub duel: Duel,
    pub info: DuelInfo,
    /// The state one tick ago, for motion between ticks.
    previous: State,
    pub decor: Decor,
    /// In dp, kept free at the bottom of the screen.
    pub footer: fn(&World) -> f32,
    /// Which of two players on one device it is for. Each has the first seat of a view of their own.
    pub half: Option<Seat>,
    /// A person's, if they have one.
    pub rival_name: Option<Message>,
    /// The furthest that a followed match's clock has come.
    latest_clock: Ticks,
}

impl DuelView {
    pub fn new(mut duel: Duel, info: DuelInfo) -> Self {
        duel.make_room();
        Self {
            previous: duel.state().clone(),
            duel,
            info,
            decor: Decor::new(),
            footer: |_| 0.0,
            half: None,
            rival_name: None,
            latest_clock: Ticks::ZERO,
        }
    }

    pub fn layout(&self, world: &World) -> Layout {
        if let Some(seat) = self.half {
            return Layout::half(&world.viewport, self.duel.balance(), seat);
        }
        let mut safe = world.viewport.safe;
        safe.cut_bottom((self.footer)(world));
        let viewport = Viewport { safe, ..world.viewport };
        Layout::new(&viewport, self.duel.balance(), world.settings().left_hand)
    }

    pub fn widgets<A: Action>(&self, pause: A, world: &World) -> Widgets<A> {
        let layout = self.layout(world);
        let mut widgets = Widgets::from_iter([
            Widget::surface("field", layout.field()),
            Widget::surface("launcher", layout.stand().launcher()),
        ]);
        if !self.duel.is_over() {
            widgets.push(Widget::new(pause, layout.pause, Look::Icon(Art::PAUSE_ICON)));
        }
        widgets
    }

    pub fn hud(&self, world: &World) -> Hud {
        let layout = self.layout(world);
        let level = self.duel.balance().solo.map(|_| layout.aside);
        layout
            .counters
            .into_iter()
            .chain([layout.clock, layout.board(RIVAL)])
            .chain(level)
            .collect()
    }

    /// The gems, the clock and the twist, for the pause card.
    pub fn standing(&self, words: &Words) -> Option<Message> {
        let state = self.duel.state();
        // The counter gives up a reset's gems during the freeze, a moment before the rules take them.
        let kept = |side: &Side| match side.reset {
            Reset::Frozen { .. } => side.gems - side.gems_at_stake(self.duel.balance()),
            _ => side.gems,
        };
        let ([own, rivals], clock) =
            (state.sides.each_ref().map(kept), clock_text(state.clock.0 / Ticks::PER_SECOND));
        let [you, rival] = ["you".into(), self.rival_name()].map(|key| words.get(key));
        let twist = state.twist().map(|it| format!("  ·  {}", words.get(twists::name(it))));
        let twist = twist.unwrap_or_default();
        if self.duel.balance().solo.is_some() {
            let (score, points) = (state.sides[PLAYER].score, words.get("points"));
            return Some(Message::verbatim(&format!("{score} {points}\n{clock}{twist}")));
        }
        Some(Message::verbatim(&format!("{you} {own} - {rivals} {rival}\n{clock}{twist}")))
    }

    fn rival_name(&self) -> Message {
        self.rival_name.unwrap_or(Rival::of_duel(self.info).name.into())
    }

    /// A tick in which the duel does not move.
    pub fn hold(&mut self) {
        self.previous.clone_from(self.duel.state());
    }

    /// The duel has jumped to another moment, so nothing that was in motion goes on.
    pub fn cut(&mut self) {
        self.hold();
        self.decor = Decor::new();
    }

    /// `age` is on the clock of the moments that are drawn. Gives the inputs that were used.
    pub fn step(
        &mut self,
        people: [Option<Input>; 2],
        age: Ticks,
        world: &mut World,
    ) -> [Input; 2] {
        self.hold();
        let (inputs, layout) = (self.duel.step(people), self.layout(world));
        self.shed(&layout, age, world);
        decorate(&mut self.decor, &self.duel, self.duel.events(), &layout, age, world);
        // Of two halves, the first sounds what concerns both, and neither sounds the other's side.
        let is_heard = |event: &&Event| {
            self.half.is_none_or(|seat| event.side.map_or(seat == PLAYER, |it| it == PLAYER))
        };
        self.duel.events().iter().filter(is_heard).for_each(|event| sounds::observe(event, world));
        if self.half != Some(RIVAL) {
            sounds::count_down(self.duel.state(), self.duel.balance(), world);
        }
        inputs
    }

    /// For a match that is stepped elsewhere, and may have been rolled back.
    pub fn follow(&mut self, state: &State, news: &[Event], age: Ticks, world: &mut World) {
        self.hold();
        self.duel.restore(state);
        let layout = self.layout(world);
        if state.tick > self.previous.tick {
            self.shed(&layout, age, world);
        }
        decorate(&mut self.decor, &self.duel, news, &layout, age, world);
        news.iter().for_each(|event| sounds::observe(event, world));
        if state.clock > self.latest_clock {
            self.latest_clock = state.clock;
            sounds::count_down(state, self.duel.balance(), world);
        }
    }

    /// The second of two players has the plain one.
    fn outfit(&self, world: &World) -> Outfit {
        if self.half == Some(RIVAL) {
            Outfit::default()
        } else {
            world.saves.get::<Records>().outfit
        }
    }

    fn shed(&self, layout: &Layout, age: Ticks, world: &mut World) {
        ambience::shed_weather(self.info.arena, layout, age, world);
        let (state, trail) = (self.duel.state(), self.outfit(world).trail);
        for shot in state.sides[PLAYER].shots.iter().filter(|_| !state.is_frozen()) {
            let board = layout.turn.then(layout.boards[PLAYER]);
            trail.shed(world, board, place(shot.flight.position), shot.colour);
        }
    }

    pub fn music(&self) -> Option<Music> {
        let (state, balance) = (self.duel.state(), self.duel.balance());
        let tension = match state.sides[PLAYER].warning(balance) {
            _ if state.is_sudden_death(balance) => Tension::SuddenDeath,
            Some(1) => Tension::Danger,
            Some(_) => Tension::Warned,
            None => Tension::Calm,
        };
        let track = arenas::numbered(self.info.arena).track;
        (!self.duel.is_over()).then_some(Music { track, tension })
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment, overlay: Overlay) {
        Scene::draw_all(canvas, &[self.scene(world, &self.layout(world), moment, overlay)]);
    }

    pub fn scene<'a>(
        &'a self,
        world: &'a World,
        layout: &'a Layout,
        moment: Moment,
        overlay: Overlay,
    ) -> Scene<'a> {
        let outfit = self.outfit(world);
        Scene {
            state: self.duel.state(),
            previous: &self.previous,
            balance: self.duel.balance(),
            layout,
            viewport: &world.viewport,
            words: &world.words,
            decor: &self.decor,
            rival: Rival::of_duel(self.info),
            rival_name: self.rival_name(),
            arena: arenas::numbered(self.info.arena),
            overlay,
            is_calm: world.settings().reduced_motion,
            is_lavish: world.is_lavish(),
            hero: if self.half == Some(RIVAL) { Puppet::FRIEND } else { outfit.puppet() },
            launcher: outfit.launcher.art(),
            has_boss: self.duel.state().twists.len() > 1,
            time: moment.seconds(),
            blend: moment.blend,
        }
    }
}

fn decorate(
    decor: &mut Decor,
    duel: &Duel,
    events: &[Event],
    layout: &Layout,
    age: Ticks,
    world: &mut World,
) {
    decor.forget_finished(seconds(age));
    let (side, clock) = (&duel.state().sides[PLAYER], duel.state().clock);
    if side.layers_ahead(clock, duel.balance()) > 0 {
        decor.first_ahead.get_or_insert(seconds(age));
    }
    for event in events {
        decor.observe(event, duel.state(), seconds(age));
        if !layout.is_half() || event.side != Some(RIVAL) {
            sparks::observe(event, duel, decor, layout, seconds(age), world);
        }
    }
}
