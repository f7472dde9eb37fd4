//! A level that a person plays: its pauses, its end, and what is saved of it.

use super::controls::Controls;
use super::layout::{Control, Layout};
use super::pad::Pad;
use super::report;
use super::show::Show;
use crate::audio::Music;
use crate::play::maze::Run;
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::rules::maze::Outcome;
use crate::screens::curtain::Curtain;
use crate::screens::maze::help;
use crate::screens::maze::options::OptionsScreen;
use crate::screens::maze::outcome::OutcomeScreen;
use crate::screens::prompt::{Action, Answer, Prompt};
use crate::screens::{GameReport, Moment, Route, Screen, Transition, World, countdown};
use crate::ui::{Art, Input, Look, Widget, Widgets};

/// From the last tick of play to the card.
const AFTER_DEATH: Ticks = Ticks(50);
const AFTER_FINISH: Ticks = Ticks(115);

const PAUSE: &[Answer] = &[
    ("resume", Art::PlayIcon, Action::Close),
    ("how-to-play", Art::HelpIcon, Action::Open(help::open)),
    ("controls", Art::HandIcon, Action::Open(|| Box::new(OptionsScreen))),
    ("restart", Art::RestartIcon, Action::Reply),
    ("home", Art::HomeIcon, Action::Reply),
];

pub struct LevelScreen {
    show: Show,
    controls: Controls,
    /// Whether it counts. One that does not, such as the test room, can show its hitboxes.
    is_saved: bool,
    countdown: Ticks,
    curtain: Curtain,
}

impl LevelScreen {
    pub fn new(run: Run, is_saved: bool) -> Self {
        Self {
            show: Show::new(run),
            controls: Controls::default(),
            is_saved,
            countdown: Ticks::ZERO,
            curtain: Curtain::default(),
        }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.show.run.state().outcome.is_some() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        if self.is_saved {
            let saved = self.show.run.saved(&world.tour);
            world.saves.change_maze(|save| save.run = Some(saved));
        }
        Prompt::pause(PAUSE)
    }

    fn restart(&self) -> Route {
        let Run { level_id, member, .. } = &self.show.run;
        Route::MazeLevel { id: level_id.to_string(), member: *member, is_saved: self.is_saved }
    }

    fn save_outcome(&self, world: &mut World) {
        let (run, state) = (&self.show.run, self.show.run.state());
        world.saves.change_maze(|save| {
            save.run = None;
            if state.outcome == Some(Outcome::Finished) {
                save.count_finish(run);
            }
        });
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (layout, mut widgets) = (Layout::new(world), Widgets::new());
        widgets.extend(Control::ALL.map(|it| Widget::new(it.id(), layout.area(it), Look::Surface)));
        widgets.push(Widget::new("pause", layout.pause, Look::Icon(Art::PauseIcon)));
        widgets.extend(
            (!self.is_saved)
                .then(|| Widget::new("hitboxes", layout.hitboxes, Look::Icon(Art::HitboxIcon))),
        );
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world);
        let blend = if self.countdown.is_zero() { moment.blend } else { 1.0 };
        self.show.draw(canvas, world, &layout, blend);
        let charge = self.show.run.state().hero.charge;
        Pad { held: self.controls.held(), charge, time: self.show.time(blend) }
            .draw(canvas, world, &layout);
        // It has not begun while the pause menu is open.
        if !self.countdown.is_zero() && self.countdown < countdown::LENGTH {
            countdown::draw(canvas, layout.view.at(0.5, 0.4), self.countdown, moment.blend);
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "hitboxes" => self.show.shows_hitboxes ^= true,
            "restart" => return Transition::Restart(self.restart()),
            "home" => return Transition::Go(Route::MazeMenu(None)),
            _ => return self.pause(world),
        }
        Transition::Stay
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.controls.take_up(&world.held_arrows);
        let input = self.controls.tick();
        if !self.countdown.is_zero() {
            countdown::tick(&mut self.countdown, world);
            return Transition::Stay;
        }
        self.show.step(input, world);
        let length = if self.show.run.state().outcome == Some(Outcome::Died) {
            AFTER_DEATH
        } else {
            AFTER_FINISH
        };
        match self.show.since_end() {
            Some(Ticks::ZERO) if self.is_saved => self.save_outcome(world),
            Some(Ticks(1..)) if self.curtain.tick(length, world) => {
                return Transition::push(OutcomeScreen::new(self.show.run.clone(), self.is_saved));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        self.controls.input(input, &Layout::new(world));
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.show.music()
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn keeps_awake(&self) -> bool {
        true
    }

    fn let_go(&mut self) {
        self.controls = Controls::default();
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn restarted(&self) -> Option<Route> {
        Some(self.restart())
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        report::of(&self.show.run, world)
    }
}
