//! The open screens: routes input to the top one, follows its transitions, and draws what shows.

use std::{iter, mem};

use super::{FirstScreen, Launch};
use crate::audio::Cue;
use crate::play::Duel;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::screens::bench::Sample;
use crate::screens::{Moment, Route, Screen, Transition, World, open};
use crate::ui::ease::{self, share};
use crate::ui::palette::INK;
use crate::ui::{Buttons, Input, Key, Phase, Response};

const FADE_SECONDS: f32 = 0.25;

struct Entry {
    screen: Box<dyn Screen>,
    age: Ticks,
}

impl Entry {
    fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, age: Ticks::ZERO }
    }
}

pub(super) struct Stack {
    below: Vec<Entry>,
    top: Entry,
    pub buttons: Buttons,
    /// The top screen's age when it began to fade in. It takes input from the first instant.
    fading_since: Option<Ticks>,
}

impl Stack {
    pub fn new(launch: &Launch, world: &mut World) -> Self {
        let first = FirstScreen::of(launch);
        let mut stack = Self::of(first.open(launch, world));
        if first == FirstScreen::Pause {
            stack.interrupt(world);
        }
        Self { fading_since: None, ..stack }
    }

    pub fn of(screen: Box<dyn Screen>) -> Self {
        let (top, buttons) = (Entry::new(screen), Buttons::default());
        Self { below: Vec::new(), top, buttons, fading_since: None }
    }

    pub fn is_still(&self, world: &World) -> bool {
        self.top.screen.is_still(self.top.age, world)
    }

    pub fn top(&self) -> &dyn Screen {
        self.top.screen.as_ref()
    }

    pub fn top_down(&self) -> impl Iterator<Item = &dyn Screen> {
        iter::once(&self.top).chain(self.below.iter().rev()).map(|entry| entry.screen.as_ref())
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.top_down().find_map(Screen::duel)
    }

    pub fn input(&mut self, input: Input, world: &mut World) {
        let screen = &mut self.top.screen;
        if screen.intercept(input, world) {
            return self.buttons.release();
        }
        let widgets = screen.widgets(world);
        let response = match input {
            Input::KeyDown(Key::Back) => {
                let transition = screen.back(world);
                return self.follow(transition, world);
            }
            Input::KeyDown(key @ (Key::Up | Key::Down)) if screen.takes_text() => {
                self.buttons.change_row(key == Key::Down, &widgets)
            }
            Input::KeyDown(key) if !screen.plays_by_keys() => {
                let response = self.buttons.navigate(key, &widgets);
                self.buttons.focused().into_iter().for_each(|id| screen.reveal(id, world));
                response
            }
            _ => self.buttons.point(input, &widgets),
        };
        match response {
            Response::Ignored => screen.input(input, world),
            // The screen may know this finger's id from a touch whose end never came.
            Response::Taken => {
                if let Input::Touch { finger, at, .. } = input {
                    screen.input(Input::Touch { finger, phase: Phase::Cancel, at }, world);
                }
            }
            Response::Pressed(id) => {
                world.play(Cue::Tap);
                let transition = screen.press(id, world);
                self.follow(transition, world);
            }
        }
    }

    pub fn tick(&mut self, world: &mut World) {
        self.top.age += Ticks::ONE;
        let transition = self.top.screen.tick(self.top.age, world);
        self.follow(transition, world);
    }

    pub fn frame_measured(&mut self, sample: Sample, world: &mut World) {
        let transition = self.top.screen.frame_measured(sample, world);
        self.follow(transition, world);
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
        self.follow(restarted.map_or(Transition::Stay, Transition::Go), world);
    }

    fn follow(&mut self, transition: Transition, world: &mut World) {
        if !matches!(transition, Transition::Stay) {
            self.let_go();
            world.undisturbed = Ticks::ZERO;
        }
        let is_new_scene = match transition {
            Transition::Stay => return,
            Transition::Go(route) => {
                return self.follow(Transition::Open(open(route, world)), world);
            }
            Transition::Visit(route) => {
                return self.follow(Transition::Push(open(route, world)), world);
            }
            Transition::Reply(id) => {
                self.follow(Transition::Pop, world);
                let transition = self.top.screen.press(id, world);
                return self.follow(transition, world);
            }
            Transition::OpenPaused(screen) => {
                self.follow(Transition::Open(screen), world);
                return self.interrupt(world);
            }
            Transition::Open(screen) => {
                self.below.clear();
                self.top = Entry::new(screen);
                true
            }
            Transition::GoOver(route, behind) => {
                self.below = vec![Entry::new(open(behind, world))];
                self.top = Entry::new(open(route, world));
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
                    return self.follow(Transition::Go(Route::Title), world);
                };
                !mem::replace(&mut self.top, uncovered).screen.is_overlay()
            }
        };
        self.fading_since = is_new_scene.then_some(self.top.age);
        if is_new_scene {
            world.particles.clear();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, blend: f32) {
        if self.top.screen.is_overlay()
            && let Some(waiting) = self.below.iter().rfind(|entry| !entry.screen.is_overlay())
        {
            waiting.screen.draw(canvas, world, Moment { age: waiting.age, blend: 0.0 });
        }
        self.top.screen.draw(canvas, world, Moment { age: self.top.age, blend });
        self.buttons.draw(canvas, &world.words, &self.top.screen.widgets(world));
        if let Some(since) = self.fading_since {
            let seconds = Moment { age: self.top.age - since, blend }.seconds();
            let dark = 0.85 * (1.0 - ease::out(share(seconds, 0.0, FADE_SECONDS)));
            canvas.veil(INK.faded(dark));
        }
    }
}
