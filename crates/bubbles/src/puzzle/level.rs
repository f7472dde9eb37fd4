//! A level being played. Each shot's result is saved as it leaves the launcher.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::curtain::Curtain;
use engine::kit::night;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, TextStyle};
use engine::ui::palette::{INK, MARIGOLD};
use engine::ui::{Art, Haptic, Input, Key, Look, Widget, Widgets, text};
use engine::{GameReport, Hud, Moment, Screen, Transition, Ui, World, seconds};
use rules::field::{Aim, Colour, Power};
use rules::play::puzzle::{Advice, Attempt, Hinter};
use rules::puzzle::{BALLISTICS, Outcome, Puzzle, stars};
use serde::Serialize;

use super::action::LevelAction;
use super::caption::{self, Caption};
use super::layout::Layout;
use super::outcome::OutcomeScreen;
use super::view::PuzzleView;
use super::{Drafts, LevelRef, Packs, Save, arena, help, hud};
use crate::shooter::{Controls, launcher};
use crate::{Route, art, cues};

/// From the last landing to the card, so that the last bubbles are seen to fall.
const CURTAIN: Ticks = Ticks(70);
/// A caption hides the bubbles of a deeper level, and so goes after a few seconds.
const SHALLOW_ROWS: u8 = 8;
const CAPTION_SECONDS: f32 = 4.0;
const RESUME: Answer<LevelAction> = Answer::Close("resume", Art::PLAY_ICON);
const HELP: Answer<LevelAction> = Answer::Open("how-to-play", Art::HELP_ICON, help::open);
const RESTART: Answer<LevelAction> = Answer::Reply(LevelAction::Restart, Art::RESTART_ICON);
const SKIP: Answer<LevelAction> = Answer::Reply(LevelAction::Skip, Art::SKIP_ICON);
const LEVELS: Answer<LevelAction> = Answer::Reply(LevelAction::Levels, art::LEVELS_ICON);
const EDIT: Answer<LevelAction> = Answer::Reply(LevelAction::Edit, art::PENCIL_ICON);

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
    #[serde(skip_serializing_if = "Option::is_none")]
    charge: Option<Power>,
    shots: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    shots_left: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goals_left: Option<u32>,
    is_flying: bool,
    descents: u8,
    par: Option<u8>,
    /// In degrees.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<i16>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_helped: bool,
    outcome: Option<Outcome>,
    best_stars: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Unasked,
    Awaited,
    NoWayFound,
}

pub struct LevelScreen {
    level_ref: LevelRef,
    view: PuzzleView,
    caption: Option<Caption>,
    controls: Controls,
    hinter: Hinter,
    hint: Hint,
    /// When the latest was given, in seconds.
    hinted_at: f32,
    curtain: Curtain,
}

impl LevelScreen {
    /// As it was left, if it was left unfinished.
    pub fn new(level_ref: LevelRef, world: &mut World) -> Self {
        if level_ref.is_kept() {
            world.saves.change(|save: &mut Save| save.pack = Some(level_ref.pack.id.clone()));
        }
        let (save, level, mut hinter) =
            (world.saves.get::<Save>(), level_ref.level(), Hinter::default());
        let attempt = save.attempt(&level_ref.pack, level_ref.index).cloned();
        hinter.learn(Puzzle::new(&level.board), level.solution().unwrap_or_default());
        Self {
            view: PuzzleView::new(attempt.unwrap_or_else(|| Attempt::new(&level.board))),
            caption: Caption::of(&level.board, save),
            level_ref,
            controls: Controls::default(),
            hinter,
            hint: Hint::Unasked,
            hinted_at: 0.0,
            curtain: Curtain::default(),
        }
    }

    fn save(&self, world: &mut World) {
        let (level, mut attempt) = (self.level_ref.level(), self.view.attempt.clone());
        attempt.puzzle.settle(|_| {});
        let is_cleared = attempt.puzzle.outcome() == Some(Outcome::Cleared);
        if is_cleared && self.level_ref.is_draft() {
            world.saves.change(|drafts: &mut Drafts| drafts.note_cleared(&level.board));
        }
        if !self.level_ref.is_kept() {
            return;
        }
        let stars = stars(attempt.puzzle.shots(), level.par(), attempt.is_helped);
        let is_unfinished = attempt.puzzle.is_ready() && attempt != Attempt::new(&level.board);
        world.saves.change(|save: &mut Save| {
            save.keep_attempt(self.level_ref.id(), is_unfinished.then_some(attempt));
            if is_cleared {
                save.note_win(&self.level_ref, stars);
            }
        });
    }

    fn play(&mut self, now: f32, world: &mut World) {
        if !self.view.puzzle().is_ready() {
            return self.controls.wait(BALLISTICS);
        }
        let orders = self.controls.tick(BALLISTICS, true);
        if orders.swap {
            self.view.swap(now, world);
        }
        if orders.fire {
            self.view.fire(orders.aim, now, world);
            self.hint = Hint::Unasked;
        }
        if orders.swap || orders.fire {
            self.save(world);
        } else if self.hint == Hint::Awaited {
            self.think(now, world);
        }
    }

    /// A hint loads the right bubble and turns the launcher, and leaves the shot to the player.
    fn think(&mut self, now: f32, world: &mut World) {
        match self.hinter.think(self.view.puzzle()) {
            None => {}
            Some(Advice::TurnBack) => {
                self.hint = Hint::NoWayFound;
                world.play(Cue::REFUSED);
            }
            Some(Advice::Take(shot)) => {
                if shot.swap {
                    self.view.swap(now, world);
                }
                if !self.controls.is_held() {
                    self.controls = Controls::aiming_at(shot.aim());
                }
                (self.hint, self.view.hint) = (Hint::Unasked, Some(shot.aim()));
                (self.view.attempt.is_helped, self.hinted_at) = (true, now);
                world.play(cues::POWER_APPEARED);
                self.save(world);
            }
        }
    }

    fn undo(&mut self, world: &mut World) {
        let is_won = self.view.puzzle().outcome() == Some(Outcome::Cleared);
        if is_won || !self.view.attempt.can_undo() {
            return world.play(Cue::REFUSED);
        }
        self.view.undo(&self.level_ref.level().board, world);
        (self.hint, self.curtain) = (Hint::Unasked, Curtain::default());
        self.save(world);
    }

    /// A draft's editor waits under it, and must stay there.
    fn afresh(&self, open: fn(Route) -> Transition, world: &mut World) -> Transition {
        if self.level_ref.is_draft() {
            return Transition::Swap(Box::new(Self::new(self.level_ref.clone(), world)));
        }
        world.saves.change(|save: &mut Save| save.keep_attempt(self.level_ref.id(), None));
        open(Route::Puzzle(self.level_ref.clone()))
    }

    fn onward(&self, world: &World) -> Transition {
        let next = self.level_ref.next(world.get::<Packs>());
        Transition::go(next.map_or_else(|| Route::Puzzles(self.level_ref.clone()), Route::Puzzle))
    }

    fn announce(&self, outcome: Outcome, world: &mut World) {
        world.feel(Haptic::Heavy);
        world.play(if outcome == Outcome::Cleared { Cue::VICTORY } else { Cue::DEFEAT });
        if outcome == Outcome::Cleared {
            night::throw_confetti(world, Layout::new(world).field().centre(), 120);
        }
    }

    /// Which words come first depends on the finger, and none may stall the frame that they come in.
    fn rehearse_words(&self, canvas: &mut Canvas, world: &World, layout: &Layout) {
        let LevelRef { pack, index } = &self.level_ref;
        canvas.rehearse(("puzzle words", &pack.id, index), |canvas| {
            self.caption.into_iter().for_each(|it| it.draw(canvas, world, layout.caption, 0.0));
            for tip in ["hint-aim", "hint-cancel"] {
                launcher::draw_hint(canvas, &world.words.get(tip), layout.tip());
            }
        });
    }

    fn draw_words(&self, canvas: &mut Canvas, world: &World, layout: &Layout, time: f32) {
        let (puzzle, aiming) = (self.view.puzzle(), self.controls.aiming(BALLISTICS));
        let is_waiting = puzzle.is_ready() && !self.controls.is_held();
        let is_opening = is_waiting && puzzle.shots() == 0;
        let has_room = world.viewport.is_landscape()
            || puzzle.descents() + puzzle.field().depth() <= SHALLOW_ROWS;
        let stays = |since: f32| has_room || time - since < CAPTION_SECONDS;
        let note = match self.hint {
            Hint::Awaited => Some("hint-thinking"),
            Hint::NoWayFound => Some("hint-no-way"),
            Hint::Unasked => self.view.hint.filter(|_| stays(self.hinted_at)).map(|_| "hint-given"),
        };
        let caption = self.caption.filter(|_| is_opening && stays(0.0));
        if aiming.is_cancelling {
            launcher::draw_hint(canvas, &world.words.get("hint-cancel"), layout.tip());
        } else if let Some(note) = note.filter(|_| is_waiting) {
            caption::draw_note(canvas, world, layout.caption, note.into());
        } else if let Some(caption) = caption.filter(|_| self.view.hint.is_none()) {
            caption.draw(canvas, world, layout.caption, world.acting_time(time));
        } else if is_opening && !aiming.shows_guide && world.saves.get::<Save>().stars.is_empty() {
            launcher::draw_hint(canvas, &world.words.get("hint-aim"), layout.tip());
        }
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
            Widget::new(LevelAction::Undo, layout.undo, Look::Icon(Art::UNDO_ICON)),
            Widget::new(LevelAction::Hint, layout.hint, Look::Icon(Art::HINT_ICON)),
        ];
        let is_on = self.view.puzzle().outcome().is_none();
        surfaces.into_iter().chain(buttons.into_iter().filter(|_| is_on)).collect()
    }

    fn press(&mut self, action: LevelAction, world: &mut World) -> Transition {
        match action {
            LevelAction::Pause => return self.back(world),
            LevelAction::Restart => return self.afresh(Transition::restart, world),
            LevelAction::Retry => return self.afresh(Transition::go, world),
            LevelAction::Undo => self.undo(world),
            LevelAction::Hint => self.hint = Hint::Awaited,
            LevelAction::Next => return self.onward(world),
            LevelAction::Skip => {
                world.saves.change(|save: &mut Save| save.skip(&self.level_ref));
                return self.onward(world);
            }
            LevelAction::Levels => return Transition::go(Route::Puzzles(self.level_ref.clone())),
            LevelAction::Edit => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, aiming) = (Layout::new(world), self.controls.aiming(BALLISTICS));
        self.view.draw(canvas, world, arena(&self.level_ref.pack.id), aiming, moment);
        let (name, style) = (self.level_ref.name(world), TextStyle::new(text::TITLE, MARIGOLD));
        canvas.elided(&world.words.get(name), layout.name, style.outlined(INK), text::BODY);
        hud::draw(canvas, world, layout.score, self.level_ref.level(), &self.view.attempt);
        self.rehearse_words(canvas, world, &layout);
        self.draw_words(canvas, world, &layout, moment.seconds());
    }

    fn back(&mut self, world: &mut World) -> Transition {
        match self.view.puzzle().outcome() {
            Some(_) => Transition::Stay,
            None if self.level_ref.is_draft() => {
                Prompt::pause(self, &[RESUME, HELP, RESTART, EDIT])
            }
            None if world.saves.get::<Save>().may_skip(&self.level_ref) => {
                Prompt::pause(self, &[RESUME, HELP, RESTART, SKIP, LEVELS])
            }
            None => Prompt::pause(self, &[RESUME, HELP, RESTART, LEVELS]),
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        match self.level_ref.reloaded(world) {
            Some(new) if new.level().board == self.level_ref.level().board => self.level_ref = new,
            Some(new) => return Transition::go(Route::Puzzle(new)),
            None => {}
        }
        self.play(seconds(age), world);
        self.view.tick(seconds(age), world);
        let Some(outcome) = self.view.puzzle().outcome() else { return Transition::Stay };
        if self.curtain.age.is_zero() {
            self.announce(outcome, world);
        }
        if !self.curtain.tick(CURTAIN, world) {
            return Transition::Stay;
        }
        Transition::push(OutcomeScreen::new(self.level_ref.clone(), self.view.attempt.clone()))
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        match input {
            Input::KeyDown(Key::Erase) => return self.press(LevelAction::Undo, world),
            Input::KeyDown(Key::Special) => return self.press(LevelAction::Hint, world),
            _ => self.controls.input(input, &Layout::new(world).stand),
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        let puzzle = self.view.puzzle();
        let is_close = puzzle.rows_left() == 0 || puzzle.shots_left().is_some_and(|left| left <= 1);
        let tension = if is_close { Tension::Warned } else { Tension::Calm };
        let track = arena(&self.level_ref.pack.id).track;
        puzzle.outcome().is_none().then_some(Music { track, tension })
    }

    fn plays_by_keys(&self) -> bool {
        true
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        self.view.puzzle().is_ready()
            && self.hint != Hint::Awaited
            && night::has_settled(age, world)
    }

    fn let_go(&mut self) {
        self.controls.let_go();
    }

    fn hud(&self, world: &World) -> Hud {
        let layout = Layout::new(world);
        Hud::from_iter([layout.name, layout.score, layout.caption])
    }

    fn restore(&mut self, world: &mut World) -> Transition {
        self.save(world);
        Transition::Stay
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        let (LevelRef { pack, index }, puzzle) = (&self.level_ref, self.view.puzzle());
        let level = self.level_ref.level();
        GameReport::of(&Report {
            pack: pack.id.clone(),
            level: level.number,
            name: level.label(),
            field: puzzle.field().to_rows(),
            loaded: puzzle.loaded,
            next: puzzle.next,
            charge: puzzle.charge(),
            shots: puzzle.shots(),
            shots_left: puzzle.shots_left(),
            goals_left: puzzle.has_goals().then(|| puzzle.wanted().len()),
            is_flying: puzzle.flying().is_some(),
            descents: puzzle.descents(),
            par: level.par(),
            hint: self.view.hint.map(|aim| aim.0 / Aim::PER_DEGREE),
            is_helped: self.view.attempt.is_helped,
            outcome: puzzle.outcome(),
            best_stars: world.saves.get::<Save>().stars(pack, *index),
        })
    }
}
