//! The open screens: routes input to the top one, follows its transitions, and draws what shows.

use std::{iter, mem};

use super::FirstScreen;
use crate::play::Duel;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::screens::bench::{BenchmarkScreen, Sample};
use crate::screens::{
    DuelScreen, HelpScreen, Matchup, Moment, ResultScreen, Screen, SettingsScreen, TitleScreen,
    Transition, World,
};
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
    pub fn new(first: FirstScreen, world: &mut World) -> Self {
        let mut stack = Self::of(match first {
            FirstScreen::Duel | FirstScreen::Pause => {
                Box::new(DuelScreen::new(Matchup::Scenario, world))
            }
            FirstScreen::Result => Box::new(ResultScreen::sample(world)),
            _ => Box::new(TitleScreen),
        });
        let onward = match first {
            FirstScreen::Title | FirstScreen::Duel | FirstScreen::Result => Transition::Stay,
            FirstScreen::Pause => stack.top.screen.interrupt(world),
            FirstScreen::Help => Transition::Push(Box::<HelpScreen>::default()),
            FirstScreen::Settings => Transition::Push(Box::new(SettingsScreen)),
            FirstScreen::Benchmark => Transition::Push(Box::<BenchmarkScreen>::default()),
        };
        stack.follow(onward, world);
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

    fn top_down(&self) -> impl Iterator<Item = &Entry> {
        iter::once(&self.top).chain(self.below.iter().rev())
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.top_down().find_map(|entry| entry.screen.duel())
    }

    pub fn input(&mut self, input: Input, world: &mut World) {
        let screen = &mut self.top.screen;
        let widgets = screen.widgets(world);
        let response = match input {
            Input::KeyDown(Key::Back) => {
                let transition = screen.back(world);
                return self.follow(transition, world);
            }
            Input::KeyDown(key) if !screen.plays_by_keys() => self.buttons.navigate(key, &widgets),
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

    pub fn restart(&mut self, world: &mut World) {
        let restarted = self.top_down().find_map(|entry| entry.screen.restarted(world));
        self.follow(restarted.map_or(Transition::Stay, Transition::Open), world);
    }

    fn follow(&mut self, transition: Transition, world: &mut World) {
        if !matches!(transition, Transition::Stay) {
            self.let_go();
            world.undisturbed = Ticks::ZERO;
        }
        let is_new_scene = match transition {
            Transition::Stay => return,
            Transition::Home => return self.follow(Transition::Open(Box::new(TitleScreen)), world),
            Transition::OpenPaused(screen) => {
                self.follow(Transition::Open(screen), world);
                return self.interrupt(world);
            }
            Transition::Open(screen) => {
                self.below.clear();
                self.top = Entry::new(screen);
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
                let Some(uncovered) = self.below.pop() else { return };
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
            && let Some(waiting) = self.below.last()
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
