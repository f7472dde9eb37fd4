//! A level that a person plays: its pauses, its end, and what is saved of it.

use common::Ticks;
use engine::audio::Music;
use engine::kit::countdown;
use engine::kit::curtain::Curtain;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::save::Autosave;
use engine::ui::{Art, Input, Look, Widget, Widgets};
use engine::{GameReport, Hud, Moment, Screen, Transition, Ui, World, actions};
use rules::maze::Outcome;
use rules::play::maze::{Run, SavedRun};

use super::controls::Controls;
use super::layout::{Control, Layout};
use super::pad::Pad;
use super::report;
use super::take::Take;
use super::view::LevelView;
use crate::assists::AssistsScreen;
use crate::options::OptionsScreen;
use crate::outcome::OutcomeScreen;
use crate::{Route, Save, art, help};

/// From the last tick of play to the card.
const AFTER_DEATH: Ticks = Ticks(50);
const AFTER_FINISH: Ticks = Ticks(115);
/// In dp: a sign or a boss's bar, and the level's name under it.
const NOTICES_HEIGHT: f32 = 120.0;

actions! {
    pub enum LevelAction {
        Pause = "pause",
        Hitboxes = "hitboxes",
        Restart = "restart",
        Home = "home",
    }
}

const PAUSE: &[Answer<LevelAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("how-to-play", Art::HELP_ICON, help::open),
    Answer::Open("controls", Art::HAND_ICON, || Box::new(OptionsScreen)),
    Answer::Open("assists", art::SNAIL_ICON, || Box::new(AssistsScreen)),
    Answer::Reply(LevelAction::Restart, Art::RESTART_ICON),
    Answer::Reply(LevelAction::Home, Art::HOME_ICON),
];

pub struct LevelScreen {
    view: LevelView,
    controls: Controls,
    /// Whether it counts. One that does not, such as the test room, can show its hitboxes.
    is_saved: bool,
    countdown: Ticks,
    curtain: Curtain,
    autosave: Autosave,
    take: Take,
    /// How far a slower game is towards its next step, in percent.
    progress: u32,
}

impl LevelScreen {
    pub fn new(run: Run, is_saved: bool, world: &World) -> Self {
        let assists = world.saves.get::<Save>().assists;
        Self::of(run.assisted(assists), Take::new(Some(&[]), assists.more_health), is_saved, world)
    }

    /// The run that is in the save. It may have had to start again.
    pub fn resume(run: Run, world: &World) -> Self {
        let had_not_begun =
            |saved: &SavedRun| saved.inputs.as_ref().is_some_and(|it| it.0.is_empty());
        let saved = world.saves.get::<Save>().run.as_ref();
        match saved.filter(|saved| !run.state().clock.is_zero() || had_not_begun(saved)) {
            Some(saved) => {
                let inputs = saved.inputs.as_ref().map(|log| &log.0[..]);
                Self::of(run, Take::new(inputs, saved.is_assisted), true, world)
            }
            None => Self::new(run, true, world),
        }
    }

    fn of(run: Run, take: Take, is_saved: bool, world: &World) -> Self {
        let ghosts = is_saved.then(|| &world.saves.get::<Save>().ghosts);
        let ghost = ghosts.and_then(|it| it.of(&run.level_id, world.get()));
        Self {
            view: LevelView::new(run).racing(ghost),
            controls: Controls::default(),
            is_saved,
            countdown: Ticks::ZERO,
            curtain: Curtain::default(),
            autosave: Autosave::default(),
            take,
            progress: 0,
        }
    }

    /// In percent. Once the run has ended there is nothing to slow down for.
    fn speed(&self, world: &World) -> u32 {
        let assists = world.saves.get::<Save>().assists;
        if self.view.since_end().is_some() { 100 } else { assists.percent_of_speed() }
    }

    fn pause(&mut self, world: &mut World) -> Transition {
        if self.view.run.state().outcome.is_some() {
            return Transition::Stay;
        }
        self.countdown = countdown::LENGTH;
        if self.is_saved {
            let saved = self.take.saved(&self.view.run, world);
            world.saves.change(|save: &mut Save| save.run = Some(saved));
        }
        Prompt::pause(self, PAUSE)
    }

    fn restart(&self) -> Route {
        let Run { level_id, member, .. } = &self.view.run;
        Route::Level { id: level_id.to_string(), member: *member, is_saved: self.is_saved }
    }

    fn save_outcome(&mut self, world: &mut World) {
        world.saves.change(|save: &mut Save| save.run = None);
        if self.view.run.state().outcome == Some(Outcome::Finished) {
            self.take.count(&self.view.run, self.view.has_ghost(), world);
        }
    }
}

impl Ui for LevelScreen {
    type Action = LevelAction;

    fn widgets(&self, world: &World) -> Widgets<LevelAction> {
        let (layout, mut widgets) = (Layout::new(world), Widgets::new());
        widgets.extend(Control::ALL.map(|it| Widget::surface(it.id(), layout.area(it))));
        widgets.push(Widget::new(LevelAction::Pause, layout.pause, Look::Icon(Art::PAUSE_ICON)));
        widgets.extend((!self.is_saved).then(|| {
            Widget::new(LevelAction::Hitboxes, layout.hitboxes, Look::Icon(art::HITBOX_ICON))
        }));
        widgets
    }

    fn press(&mut self, action: LevelAction, world: &mut World) -> Transition {
        match action {
            LevelAction::Hitboxes => self.view.shows_hitboxes ^= true,
            LevelAction::Restart => return Transition::restart(self.restart()),
            LevelAction::Home => return Transition::go(Route::Menu(None)),
            LevelAction::Pause => return self.pause(world),
        }
        Transition::Stay
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world);
        let percent = self.progress as f32 + self.speed(world) as f32 * moment.blend;
        let blend = if self.countdown.is_zero() { (percent / 100.0).min(1.0) } else { 1.0 };
        self.view.draw(canvas, world, &layout, blend);
        let charge = self.view.run.state().hero.charge;
        Pad { held: self.controls.held(), charge, time: self.view.time(blend) }
            .draw(canvas, world, &layout);
        // It has not begun while the pause menu is open.
        if !self.countdown.is_zero() && self.countdown < countdown::LENGTH {
            countdown::draw(canvas, layout.view.at(0.5, 0.4), self.countdown, moment.blend);
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.controls.take_up(&world.held_arrows);
        if !self.countdown.is_zero() {
            self.controls.tick();
            countdown::tick(&mut self.countdown, world);
            return Transition::Stay;
        }
        let speed = self.speed(world);
        self.take.is_assisted |= speed < 100;
        self.progress = if speed < 100 { self.progress + speed } else { 100 };
        // A press in a tick that is skipped waits for the next.
        let Some(rest) = self.progress.checked_sub(100) else { return Transition::Stay };
        self.progress = rest;
        let input = self.controls.tick();
        self.take.note(input);
        self.view.step(input, world);
        let length = if self.view.run.state().outcome == Some(Outcome::Died) {
            AFTER_DEATH
        } else {
            AFTER_FINISH
        };
        match self.view.since_end() {
            None if self.is_saved && self.autosave.tick() => {
                let saved = self.take.saved(&self.view.run, world);
                world.saves.change_quietly(|save: &mut Save| save.run = Some(saved));
            }
            Some(Ticks::ZERO) if self.is_saved => self.save_outcome(world),
            Some(Ticks(1..)) if self.curtain.tick(length, world) => {
                return Transition::push(OutcomeScreen::new(
                    self.view.run.clone(),
                    self.is_saved,
                    self.take.standing(),
                ));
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
        self.view.music()
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn keeps_awake(&self) -> bool {
        true
    }

    fn hud(&self, world: &World) -> Hud {
        let Layout { bars, mut notices, .. } = Layout::new(world);
        Hud::from_iter([bars, notices.cut_top(NOTICES_HEIGHT)])
    }

    fn let_go(&mut self) {
        self.controls = Controls::default();
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.pause(world)
    }

    fn restarted(&self) -> Option<Box<dyn engine::Route>> {
        Some(Box::new(self.restart()))
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        report::of(&self.view.run, self.view.ghost(world), self.take.is_assisted, world)
    }
}
