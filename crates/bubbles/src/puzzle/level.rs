//! A level being played. Each shot's result is saved as it leaves the launcher.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::curtain::Curtain;
use engine::kit::night;
use engine::kit::page::draw_stars;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use engine::ui::{
    Art, Haptic, Input, Look, Message, Widget, Widgets, draw_plate, short_text, text,
};
use engine::{GameReport, Hud, Moment, Screen, Transition, Ui, World, actions, seconds};
use rules::field::Colour;
use rules::puzzle::{BALLISTICS, Outcome, Puzzle, stars};
use serde::Serialize;

use super::layout::Layout;
use super::outcome::OutcomeScreen;
use super::view::PuzzleView;
use super::{LevelRef, Save, arena, help, onward};
use crate::art;
use crate::shooter::{Controls, launcher};

/// From the last landing to the card, so that the last bubbles are seen to fall.
const CURTAIN: Ticks = Ticks(70);
const RESUME: Answer<LevelAction> = Answer::Close("resume", Art::PLAY_ICON);
const HELP: Answer<LevelAction> = Answer::Open("how-to-play", Art::HELP_ICON, help::open);
const RESTART: Answer<LevelAction> = Answer::Reply(LevelAction::Restart, Art::RESTART_ICON);
const SKIP: Answer<LevelAction> = Answer::Reply(LevelAction::Skip, Art::SKIP_ICON);
const LEVELS: Answer<LevelAction> = Answer::Reply(LevelAction::Levels, art::LEVELS_ICON);

/// Fields are added, never renamed.
#[derive(Debug, Serialize)]
struct Report {
    pack: String,
    /// Counted from 1.
    level: usize,
    name: String,
    field: Vec<String>,
    loaded: Colour,
    next: Colour,
    shots: u8,
    is_flying: bool,
    descents: u8,
    par: u8,
    outcome: Option<Outcome>,
    best_stars: u8,
}

pub struct LevelScreen {
    level_ref: LevelRef,
    par: u8,
    view: PuzzleView,
    controls: Controls,
    curtain: Curtain,
}

impl LevelScreen {
    /// As it was left, if it was left unfinished.
    pub fn new(level_ref: LevelRef, world: &mut World) -> Self {
        world.saves.change(|save: &mut Save| save.pack = Some(level_ref.pack.id.clone()));
        let attempt = world.saves.get::<Save>().attempt(&level_ref.pack, level_ref.index).cloned();
        let view =
            PuzzleView::new(attempt.unwrap_or_else(|| Puzzle::new(&level_ref.level().board)));
        Self {
            par: level_ref.level().par(),
            level_ref,
            view,
            controls: Controls::default(),
            curtain: Curtain::default(),
        }
    }

    fn save(&self, world: &mut World) {
        let mut puzzle = self.view.puzzle.clone();
        puzzle.settle(|_| {});
        let is_unfinished =
            puzzle.is_ready() && puzzle != Puzzle::new(&self.level_ref.level().board);
        world.saves.change(|save: &mut Save| {
            if puzzle.outcome() == Some(Outcome::Cleared) {
                save.count_clearing(self.level_ref.id(), stars(puzzle.shots(), self.par));
            }
            save.keep_attempt(self.level_ref.id(), is_unfinished.then_some(puzzle));
        });
    }

    fn play(&mut self, now: f32, world: &mut World) {
        if !self.view.puzzle.is_ready() {
            return self.controls.wait(BALLISTICS);
        }
        let orders = self.controls.tick(BALLISTICS, true);
        if orders.swap {
            self.view.swap(now, world);
        }
        if orders.fire {
            self.view.fire(orders.aim, now, world);
        }
        if orders.swap || orders.fire {
            self.save(world);
        }
    }

    fn announce(&self, outcome: Outcome, world: &mut World) {
        world.feel(Haptic::Heavy);
        world.play(if outcome == Outcome::Cleared { Cue::VICTORY } else { Cue::DEFEAT });
        if outcome == Outcome::Cleared {
            night::throw_confetti(world, Layout::new(world).field().centre(), 120);
        }
    }

    /// The shots so far, and the stars that can still be had.
    fn draw_score(&self, canvas: &mut Canvas, world: &World, area: Rect) {
        let puzzle = &self.view.puzzle;
        let shots = puzzle.shots() + u8::from(puzzle.flying().is_some());
        let within_reach = stars(shots + u8::from(puzzle.is_ready()), self.par);
        let [mut figures, mut row] = area.grown(-3.0).columns(0.0);
        draw_plate(canvas, area);
        canvas.text(
            &world.words.get("shots"),
            figures.cut_top(18.0),
            TextStyle::new(text::NOTE, LAVENDER),
        );
        canvas.counter(
            &short_text(format_args!("{shots}")),
            figures.centre(),
            TextStyle::new(text::SUBHEADING, BONE),
        );
        canvas.text(
            &world.words.get(Message::new("par").count(self.par)),
            row.cut_top(18.0),
            TextStyle::new(text::NOTE, LAVENDER),
        );
        draw_stars(canvas, &world.words, row.centre(), 24.0, within_reach);
    }
}

actions! {
    pub enum LevelAction {
        Pause = "pause",
        Restart = "restart",
        Skip = "skip",
        Levels = "levels",
    }
}

impl Ui for LevelScreen {
    type Action = LevelAction;

    fn widgets(&self, world: &World) -> Widgets<LevelAction> {
        let layout = Layout::new(world);
        let surfaces = [("field", layout.field()), ("launcher", layout.stand.launcher())]
            .map(|(id, area)| Widget::surface(id, area));
        let buttons = [
            Widget::new(LevelAction::Pause, layout.pause, Look::Icon(Art::PAUSE_ICON)),
            Widget::new(LevelAction::Restart, layout.restart, Look::Icon(Art::RESTART_ICON)),
        ];
        surfaces
            .into_iter()
            .chain(buttons.into_iter().filter(|_| self.view.puzzle.outcome().is_none()))
            .collect()
    }

    fn press(&mut self, action: LevelAction, world: &mut World) -> Transition {
        match action {
            LevelAction::Pause => self.back(world),
            LevelAction::Restart => Transition::restart(onward::afresh(&self.level_ref, world)),
            LevelAction::Skip => onward::skip(&self.level_ref, world),
            LevelAction::Levels => onward::leave(&self.level_ref),
        }
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, aiming) = (Layout::new(world), self.controls.aiming(BALLISTICS));
        self.view.draw(canvas, world, arena(&self.level_ref.pack.id), aiming, moment);
        let size = (layout.name.height() * 0.7).min(text::TITLE).floor();
        canvas.text(
            &world.words.get(self.level_ref.name(&world.words)),
            layout.name,
            TextStyle::new(size, MARIGOLD).outlined(INK),
        );
        self.draw_score(canvas, world, layout.score);
        let is_novice = world.saves.get::<Save>().stars.is_empty() && self.view.puzzle.shots() == 0;
        if is_novice && self.view.puzzle.is_ready() && !aiming.shows_guide {
            launcher::draw_hint(canvas, &world.words.get("hint-aim"), layout.hint());
        } else if aiming.is_cancelling {
            launcher::draw_hint(canvas, &world.words.get("hint-cancel"), layout.hint());
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match self.view.puzzle.outcome() {
            Some(_) => Transition::Stay,
            None if world.saves.get::<Save>().may_skip(&self.level_ref) => {
                Prompt::pause(self, &[RESUME, HELP, RESTART, SKIP, LEVELS])
            }
            None => Prompt::pause(self, &[RESUME, HELP, RESTART, LEVELS]),
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        self.play(seconds(age), world);
        self.view.tick(seconds(age), world);
        let Some(outcome) = self.view.puzzle.outcome() else { return Transition::Stay };
        if self.curtain.age.is_zero() {
            self.announce(outcome, world);
        }
        if !self.curtain.tick(CURTAIN, world) {
            return Transition::Stay;
        }
        let shots = self.view.puzzle.shots();
        Transition::push(OutcomeScreen::new(
            self.level_ref.clone(),
            (outcome == Outcome::Cleared).then_some(shots),
            self.par,
        ))
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        self.controls.input(input, &Layout::new(world).stand);
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        let tension =
            if self.view.puzzle.rows_left() == 0 { Tension::Warned } else { Tension::Calm };
        self.view
            .puzzle
            .outcome()
            .is_none()
            .then_some(Music { track: arena(&self.level_ref.pack.id).track, tension })
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        self.view.puzzle.is_ready() && night::has_settled(age, world)
    }

    fn let_go(&mut self) {
        self.controls.let_go();
    }

    fn hud(&self, world: &World) -> Hud {
        let layout = Layout::new(world);
        Hud::from_iter([layout.name, layout.score])
    }

    fn restore(&mut self, world: &mut World) -> Transition {
        self.save(world);
        Transition::Stay
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        let (LevelRef { pack, index }, puzzle) = (&self.level_ref, &self.view.puzzle);
        GameReport::of(&Report {
            pack: pack.id.clone(),
            level: self.level_ref.level().number,
            name: self.level_ref.level().label(),
            field: puzzle.field().to_rows(),
            loaded: puzzle.loaded,
            next: puzzle.next,
            shots: puzzle.shots(),
            is_flying: puzzle.flying().is_some(),
            descents: puzzle.descents(),
            par: self.par,
            outcome: puzzle.outcome(),
            best_stars: world.saves.get::<Save>().stars(pack, *index),
        })
    }
}
