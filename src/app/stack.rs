//! The open screens: routes input to the top one, follows its transitions, and draws what shows.

use std::{iter, mem};

use common::Ticks;
use engine::audio::Cue;
use engine::render::Canvas;
use engine::ui::ease::{self, share};
use engine::ui::palette::INK;
use engine::ui::{Buttons, Input, Key, Phase, Receipt, Response, WidgetId, Widgets};
use engine::{AppRoute, Moment, Resources, Sample, Screen, Transition, World};

use super::stray::{Change, StrayGuard};
use super::undo::{self, Undos};
use super::{FirstScreen, Launch};

const FADE_SECONDS: f32 = 0.25;

struct Entry {
    screen: Box<dyn Screen>,
    age: Ticks,
    /// What the screen last said of [`Screen::must_be_seen`].
    must_be_seen: bool,
    /// Where the keyboard focus was when another screen covered it.
    focus: Option<WidgetId>,
    /// Whether the screen itself has had a press, besides its buttons.
    is_played: bool,
}

impl Entry {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, age: Ticks::ZERO, must_be_seen: false, focus: None, is_played: false }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        // Around a field of play, text has no room to grow into.
        canvas.text_scale = if self.screen.keeps_awake() { 1.0 } else { world.viewport.text_scale };
        self.screen.draw(canvas, world, Moment { age: self.age, blend });
    }
}

pub(super) struct Stack {
    below: Vec<Entry>,
    top: Entry,
    pub buttons: Buttons,
    pub guard: StrayGuard,
    undos: Undos<Entry>,
    /// A game closes the title, which is made anew on the way back, so its focus is kept here.
    title_focus: Option<WidgetId>,
    /// The top screen's age when it began to fade in.
    fading_since: Option<Ticks>,
}

impl Stack {
    pub fn new(launch: &Launch, world: &mut World) -> Self {
        let first = FirstScreen::of(launch);
        let mut stack = Self::of(first.open(launch, world));
        if first == FirstScreen::Pause {
            stack.interrupt(world);
        }
        Self { fading_since: None, guard: StrayGuard::default(), ..stack }
    }

    pub fn of(screen: Box<dyn Screen>) -> Self {
        Self {
            below: Vec::new(),
            top: Entry::new(screen),
            buttons: Buttons::default(),
            guard: StrayGuard::default(),
            undos: Undos::default(),
            title_focus: None,
            fading_since: None,
        }
    }

    pub fn is_still(&self, world: &World) -> bool {
        let is_timing_undo = !self.undos.is_empty() && self.below.is_empty();
        self.top.screen.is_still(self.top.age, world)
            && !is_timing_undo
            && !self.below.iter().any(|entry| entry.screen.runs_when_covered())
    }

    pub fn top(&self) -> &dyn Screen {
        self.top.screen.as_ref()
    }

    pub fn top_down(&self) -> impl Iterator<Item = &dyn Screen> {
        iter::once(&self.top).chain(self.below.iter().rev()).map(|entry| entry.screen.as_ref())
    }

    pub fn focus(&self, world: &World) -> Option<WidgetId> {
        self.buttons.focused().filter(|&id| self.widgets(world).iter().any(|it| it.id == id))
    }

    /// The top screen's, and the stack's own.
    pub fn widgets(&self, world: &World) -> Widgets {
        // The list is 19 KB, and is not copied if it is returned as it is.
        if !self.offers_undo() {
            return self.top.screen.any_widgets(world);
        }
        let mut widgets = self.top.screen.any_widgets(world);
        widgets.push(undo::button(self.top(), &widgets, world));
        widgets
    }

    fn offers_undo(&self) -> bool {
        !self.undos.is_empty() && (self.below.is_empty() || self.top().is_pause())
    }

    pub fn input(&mut self, input: Input, world: &mut World) {
        if !self.guard.catches(input) {
            let was_playing = self.top.screen.plays_by_keys();
            self.route(input, world);
            self.watch_for_news(was_playing, world);
        }
    }

    fn route(&mut self, input: Input, world: &mut World) {
        if self.top.screen.intercept(input, world) {
            return self.buttons.release();
        }
        let (widgets, offers_undo) = (self.widgets(world), self.offers_undo());
        let screen = &mut self.top.screen;
        let response = match input {
            Input::KeyDown(Key::Back) => {
                let transition = screen.back(world);
                return self.follow(transition, world);
            }
            Input::KeyDown(Key::Erase) if offers_undo => Response::Pressed(undo::id()),
            Input::KeyDown(key) if !screen.plays_by_keys() => {
                let response = self.buttons.navigate(key, &widgets);
                self.buttons.focused().into_iter().for_each(|id| screen.reveal_id(id, world));
                response
            }
            _ => self.buttons.point(input, &widgets),
        };
        match response {
            Response::Ignored => {
                let transition = screen.input(input, world);
                self.top.is_played |=
                    matches!(input, Input::KeyDown(_) | Input::Touch { phase: Phase::Down, .. });
                self.follow(transition, world);
            }
            // The screen may know this finger's id from a touch whose end never came.
            Response::Taken => {
                if let Input::Touch { finger, at, .. } = input {
                    _ = screen.input(Input::Touch { finger, phase: Phase::Cancel, at }, world);
                }
            }
            Response::Pressed(id) => {
                self.press(id, world);
                // A button that gives its place to another is as good as a new screen.
                if let Input::Touch { at, .. } = input
                    && !self.widgets(world).iter().any(|it| it.id == id && it.area.contains(at))
                {
                    self.expect_change();
                }
            }
        }
    }

    fn press(&mut self, id: WidgetId, world: &mut World) {
        world.play(Cue::TAP);
        if let Some(game) = self.undos.take(id) {
            return self.bring_back(game, world);
        }
        let transition = self.top.screen.press_id(id, world);
        self.follow(transition, world);
    }

    fn bring_back(&mut self, game: Entry, world: &mut World) {
        let earlier = mem::take(&mut self.undos);
        self.follow(Transition::Open(game.screen), world);
        (self.top.age, self.top.is_played) = (game.age, game.is_played);
        (self.undos, self.fading_since) = (earlier, Some(game.age));
        let transition = self.top.screen.restore(world);
        self.follow(transition, world);
    }

    fn expect_change(&mut self) {
        self.guard.watch(Change::Expected { opens_play: self.top.screen.plays_by_keys() });
    }

    fn watch_for_news(&mut self, was_playing: bool, world: &World) {
        let must_be_seen = self.top.screen.must_be_seen(world);
        if !mem::replace(&mut self.top.must_be_seen, must_be_seen) && must_be_seen {
            self.guard.watch(Change::Unexpected { ends_play: was_playing, must_be_seen });
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        self.guard.tick();
        if self.below.is_empty() {
            self.undos.tick();
        }
        self.tick_covered(world);
        let was_playing = self.top.screen.plays_by_keys();
        self.top.age += Ticks::ONE;
        let transition = self.top.screen.tick(self.top.age, world);
        if !matches!(transition, Transition::Stay) {
            self.follow(transition, world);
            match self.top.screen.plays_by_keys() {
                // Play that goes on, as from one lesson to the next, must not lose a shot.
                true => self.guard.stand_down(),
                false => self
                    .guard
                    .watch(Change::Unexpected { ends_play: was_playing, must_be_seen: false }),
            }
        }
        self.watch_for_news(was_playing, world);
    }

    fn tick_covered(&mut self, world: &mut World) {
        let wants_top = |entry: &mut Entry| {
            entry.screen.runs_when_covered() && {
                entry.age += Ticks::ONE;
                entry.screen.tick_covered(entry.age, world)
            }
        };
        if let Some(index) = self.below.iter_mut().position(wants_top) {
            self.below.truncate(index + 1);
            self.follow(Transition::Pop, world);
        }
    }

    pub fn frame_measured(&mut self, sample: Sample, world: &mut World) {
        let transition = self.top.screen.frame_measured(sample, world);
        self.follow(transition, world);
    }

    pub fn note_receipt(&mut self, receipt: &Receipt) -> bool {
        self.top.screen.note_receipt(receipt)
    }

    pub fn let_go(&mut self) {
        self.buttons = Buttons::default();
        self.top.screen.let_go();
    }

    pub fn interrupt(&mut self, world: &mut World) {
        self.let_go();
        let transition = self.top.screen.interrupt(world);
        self.follow(transition, world);
    }

    /// One of the same name gives way, so that a hundred dropped files do not pile up.
    pub fn cover(&mut self, screen: Box<dyn Screen>, world: &mut World) {
        let is_repeat = screen.name() == self.top().name();
        self.follow(
            if is_repeat { Transition::Swap(screen) } else { Transition::Push(screen) },
            world,
        );
    }

    pub fn restart(&mut self, world: &mut World) {
        let restarted = self.top_down().find_map(|screen| screen.restarted());
        // A game that is covered without being paused is over, so there is nothing to bring back.
        let is_unfinished = self.below.is_empty() || self.top_down().any(Screen::is_pause);
        let transition = if is_unfinished { Transition::Restart } else { Transition::Go };
        self.follow(restarted.map_or(Transition::Stay, transition), world);
    }

    /// After a reload. A game keeps the figures that it began with, so new ones need a new game, and
    /// the old one cannot come back.
    pub fn restart_if_outdated(&mut self, old: &Resources, world: &mut World) {
        let restarted = self.top_down().find_map(|screen| screen.restarted());
        if let Some(route) = restarted.filter(|route| route.is_outdated(old, &world.resources)) {
            self.follow(Transition::Go(route), world);
        }
    }

    /// A transition may lead to another, by when the buttons have been let go of.
    fn note_focus(&mut self) {
        self.top.focus = self.buttons.focused().or(self.top.focus);
        if self.top().is_title() {
            self.title_focus = self.top.focus;
        }
    }

    fn restore_focus(&mut self) {
        let focus = self.top.focus.take();
        self.buttons.set_focus(if self.top().is_title() { self.title_focus } else { focus });
    }

    pub fn follow(&mut self, transition: Transition, world: &mut World) {
        if !matches!(transition, Transition::Stay) {
            self.note_focus();
            self.let_go();
            world.undisturbed = Ticks::ZERO;
        }
        let is_new_scene = match transition {
            Transition::Stay => return,
            Transition::Go(route) => {
                return self.follow(Transition::Open(route.open(world)), world);
            }
            Transition::Visit(route) => {
                return self.follow(Transition::Push(route.open(world)), world);
            }
            Transition::Reply(action) => {
                self.follow(Transition::Pop, world);
                let transition = self.top.screen.press_any(&*action, world);
                return self.follow(transition, world);
            }
            Transition::OpenPaused(screen) => {
                self.follow(Transition::Open(screen), world);
                return self.interrupt(world);
            }
            Transition::Open(screen) => {
                self.below.clear();
                self.undos.clear();
                self.top = Entry::new(screen);
                true
            }
            Transition::Restart(route) => {
                let old_top = mem::replace(&mut self.top, Entry::new(route.open(world)));
                let bottom = self.below.drain(..).next().unwrap_or(old_top);
                let is_played = bottom.is_played;
                self.undos.keep(bottom, is_played);
                true
            }
            Transition::GoOver(route, behind) => {
                self.undos.clear();
                self.below = vec![Entry::new(behind.open(world))];
                self.top = Entry::new(route.open(world));
                true
            }
            Transition::Swap(screen) => {
                self.top = Entry::new(screen);
                true
            }
            Transition::Push(screen) => {
                self.below.push(mem::replace(&mut self.top, Entry::new(screen)));
                !self.top.screen.is_overlay()
            }
            Transition::Pop => {
                let Some(uncovered) = self.below.pop() else {
                    return self.follow(Transition::go(AppRoute::Title), world);
                };
                !mem::replace(&mut self.top, uncovered).screen.is_overlay()
            }
        };
        self.restore_focus();
        self.expect_change();
        self.fading_since = is_new_scene.then_some(self.top.age);
        if is_new_scene {
            world.particles.clear();
        }
    }

    /// Without its buttons.
    pub fn draw_top(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        self.top.draw(canvas, world, blend);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        if self.top.screen.is_overlay()
            && let Some(waiting) = self.below.iter().rfind(|entry| !entry.screen.is_overlay())
        {
            waiting.draw(canvas, world, 0.0);
        }
        self.draw_top(canvas, world, blend);
        self.buttons.draw(canvas, &world.words, &self.widgets(world), self.guard.is_holding_off());
        if let Some(since) = self.fading_since {
            let seconds = Moment { age: self.top.age - since, blend }.seconds();
            let dark = 0.85 * (1.0 - ease::out(share(seconds, 0.0, FADE_SECONDS)));
            canvas.veil(INK.faded(dark));
        }
    }
}
