//! Eight short lessons, played on the real rules. A miss only sets the lesson up again.

mod coach;
mod lessons;

use std::any::Any;

use common::Ticks;
use engine::audio::{Cue, Music};
use engine::kit::countdown;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::Canvas;
use engine::ui::{Art, Input, Look, Widget, Widgets};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::EventKind;
use rules::field::Aim;
use rules::play::{Duel, Level, Rank};

use self::lessons::{Goal, LESSONS};
use super::{DuelKind, DuelView, Overlay, PLAYER, haptics, help, orders};
use crate::Route;
use crate::progress::{DuelInfo, Progress};
use crate::shooter::Controls;
use crate::waiting::WaitingDuel;

pub(super) const LENGTH: usize = LESSONS.len();
/// How long the outcome of a try is shown.
const PRAISE: Ticks = Ticks(90);
const RETRY: Ticks = Ticks(60);
/// In a lesson the keys aim, so this is their way to skip.
const PAUSE: &[Answer<TutorialAction>] = &[
    Answer::Close("resume", Art::PLAY_ICON),
    Answer::Open("help", Art::HELP_ICON, help::open),
    Answer::Reply(TutorialAction::Skip, Art::SKIP_ICON),
    Answer::Reply(TutorialAction::Home, Art::HOME_ICON),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Trying,
    Passed { left: Ticks },
    Missed { left: Ticks },
}

pub struct TutorialScreen {
    index: usize,
    stage: Stage,
    view: DuelView,
    controls: Controls,
    hint: Option<Aim>,
    /// After a pause.
    countdown: Ticks,
}

impl TutorialScreen {
    /// At the lesson after those that have been `passed`, if there is one.
    pub fn after(passed: u8, world: &World) -> Option<Self> {
        let duel = LESSONS.get(usize::from(passed))?.duel(&world.source);
        Some(Self::new(passed.into(), duel.inspect_err(|error| tracing::error!("{error}")).ok()?))
    }

    /// To the first rival; or, for one who has been here before, back to the title.
    pub fn leave(world: &mut World) -> Route {
        let was_taught = world.saves.get::<Progress>().is_taught;
        world.saves.change(|progress: &mut Progress| progress.is_taught = true);
        if was_taught || world.saves.get::<WaitingDuel>().0.is_some() {
            return Route::Title;
        }
        Route::Duel(DuelKind::ladder(world.saves.get::<Progress>().next_rank()))
    }

    fn new(index: usize, duel: Duel) -> Self {
        let hint = LESSONS[index].goal.hint(&duel.state().sides[PLAYER], duel.balance());
        let view = DuelView::new(duel, DuelInfo::friendly(Level::Ladder(Rank::LAST), 1));
        Self {
            index,
            stage: Stage::Trying,
            view,
            controls: Controls::default(),
            hint,
            countdown: Ticks::ZERO,
        }
    }

    fn goal(&self) -> Goal {
        LESSONS[self.index].goal
    }

    fn takes_shots(&self) -> bool {
        self.stage == Stage::Trying && self.goal() != Goal::Reset
    }

    /// The key of what the player is being told.
    fn text(&self) -> &'static str {
        let side = &self.view.duel.state().sides[PLAYER];
        match self.stage {
            Stage::Passed { .. } if self.index + 1 == LESSONS.len() => "lesson-end",
            Stage::Passed { .. } => "lesson-passed",
            Stage::Missed { .. } if self.goal() == Goal::Cancel && side.pressure() == 0 => {
                "lesson-landed"
            }
            Stage::Missed { .. } if self.hint.is_none() => "lesson-swap-first",
            Stage::Missed { .. } => "lesson-missed",
            _ if self.goal() == Goal::Reset && side.resets > 0 => "lesson-spared",
            Stage::Trying => LESSONS[self.index].text,
        }
    }

    fn judge(&mut self, world: &mut World) {
        let (duel, goal) = (&self.view.duel, self.goal());
        let (side, mut events) =
            (&duel.state().sides[PLAYER], duel.events().iter().map(|event| event.kind));
        if events.clone().any(|event| goal.is_met_by(event)) {
            self.stage = Stage::Passed { left: PRAISE };
            let passed = self.index as u8 + 1;
            world
                .saves
                .change(|progress: &mut Progress| progress.lessons = progress.lessons.max(passed));
            if goal == Goal::Reset {
                // The next lesson goes on in the same field, so nothing is made to fade.
                (self.index, self.stage) = (self.index + 1, Stage::Trying);
                self.hint = self.goal().hint(side, duel.balance());
            } else {
                world.play(Cue::STAR);
            }
        } else if events.clone().any(|event| goal.goes_on_after(event)) {
            self.hint = goal.hint(side, duel.balance());
        } else if duel.is_over()
            || events.any(|event| {
                matches!(event, EventKind::ShotLanded { .. } | EventKind::PressureArrived { .. })
            })
        {
            self.stage = Stage::Missed { left: RETRY };
            world.play(Cue::REFUSED);
        }
    }
}

actions! {
    pub enum TutorialAction {
        Pause = "pause",
        Skip = "skip",
        Home = "home",
    }
}

impl Ui for TutorialScreen {
    type Action = TutorialAction;

    fn widgets(&self, world: &World) -> Widgets<TutorialAction> {
        let (mut widgets, skip) = (
            self.view.widgets(TutorialAction::Pause, world),
            coach::CoachLayout::new(&self.view, world).skip,
        );
        widgets.push(Widget::new(TutorialAction::Skip, skip, Look::Secondary(Art::SKIP_ICON)));
        widgets
    }

    fn press(&mut self, action: TutorialAction, world: &mut World) -> Transition {
        match action {
            TutorialAction::Pause => self.back(world),
            TutorialAction::Skip => Transition::go(Self::leave(world)),
            TutorialAction::Home => Transition::go(Route::Title),
        }
    }
}

impl Screen for TutorialScreen {
    fn name(&self) -> &'static str {
        "tutorial"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let aiming =
            self.takes_shots().then(|| self.controls.aiming(self.view.duel.balance().ballistics()));
        let lesson = Some([self.index + 1, LESSONS.len()]);
        let overlay = Overlay {
            aiming,
            lesson,
            countdown: self.countdown,
            hides_captions: true,
            ..Overlay::default()
        };
        self.view.draw(canvas, world, moment, overlay);
        coach::draw_words(canvas, world, &self.view, self.text(), moment.seconds());
        let is_waiting =
            self.countdown.is_zero() && self.view.duel.state().sides[PLAYER].shots.is_empty();
        if self.takes_shots() && is_waiting {
            let is_aiming = aiming.is_some_and(|aiming| aiming.shows_guide);
            coach::draw_hint(canvas, world, &self.view, self.hint, is_aiming, moment.seconds());
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        self.countdown = countdown::LENGTH;
        self.view.hold();
        Prompt::pause(self, PAUSE)
    }

    fn interrupt(&mut self, world: &mut World) -> Transition {
        self.back(world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if !self.countdown.is_zero() {
            countdown::tick(&mut self.countdown, world);
            self.controls.wait(self.view.duel.balance().ballistics());
            return Transition::Stay;
        }
        let (duel, mut people) = (&self.view.duel, [None; 2]);
        // One shot at a time, so that each try has one outcome.
        if self.takes_shots() && duel.state().sides[PLAYER].shots.is_empty() {
            people[PLAYER] = Some(orders::take(&mut self.controls, duel.state(), duel.balance()));
        } else {
            self.controls.let_go();
        }
        self.view.step(people, age, world);
        haptics::feel(self.view.duel.events(), world);
        let (left, onward) = match &mut self.stage {
            Stage::Passed { left } => (left, self.index + 1),
            Stage::Missed { left } => (left, self.index),
            Stage::Trying => {
                self.judge(world);
                return Transition::Stay;
            }
        };
        if left.count_down() {
            Transition::go(Route::Lesson(onward as u8))
        } else {
            Transition::Stay
        }
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        self.controls.input(input, &self.view.layout(world).stand());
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

    fn let_go(&mut self) {
        self.controls.let_go();
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.view.duel.report())
    }
}
