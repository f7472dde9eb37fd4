//! What came of importing a set of levels. It lies over whatever was on screen.

use std::path::Path;

use common::{TextFile, Ticks};
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, ORANGE};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::puzzle::{Diagnostic, LevelError, LevelSet, LevelWarning};

use super::PickerScreen;
use super::import::{ImportError, MOST_MEGABYTES, MOST_SETS, import};
use crate::art;

const MOST_LISTED: usize = 3;

pub struct ImportedScreen {
    /// The id of the set that it leads to.
    set: Option<String>,
    heading: Message,
    summary: Message,
    /// The first few faults, and then warnings.
    diagnostics: Vec<Message>,
    unlisted: usize,
}

impl ImportedScreen {
    /// `key` says why.
    pub fn refusal(key: &'static str) -> Self {
        let (heading, summary) = ("import-failed".into(), key.into());
        Self { set: None, heading, summary, diagnostics: Vec::new(), unlisted: 0 }
    }

    /// Over a game that is being played, it offers no way to the set, which would end that game.
    pub fn of_file(file: &TextFile, is_over_game: bool, world: &mut World) -> Self {
        let mut screen = Self::refusal("import-unreadable");
        if file.text().len() as u64 > MOST_MEGABYTES << 20 {
            tracing::warn!(
                "{}: the file is too large; the limit is {MOST_MEGABYTES} MB",
                file.name
            );
            return screen;
        }
        let set = LevelSet::parse(file.text());
        let (problems, warnings) = (&set.problems.listed, &set.warnings.listed);
        problems.iter().for_each(|problem| tracing::warn!("{}: {problem}", file.name));
        warnings.iter().for_each(|warning| tracing::warn!("{}: {warning}", file.name));
        let problems = problems.iter().map(|it| message(error_key(&it.cause), it));
        let warnings = warnings.iter().map(|it| message(warning_key(&it.cause), it));
        screen.diagnostics.extend(problems.chain(warnings).take(MOST_LISTED));
        screen.unlisted = set.problems.count() + set.warnings.count() - screen.diagnostics.len();
        if set.levels.is_empty() {
            return Self { summary: "import-none".into(), ..screen };
        }
        match import(&mut world.saves, Path::new(&file.name), &set) {
            Ok((id, name)) => {
                let summary = Message::new("import-count").count(set.levels.len() as u32);
                Self {
                    set: Some(id).filter(|_| !is_over_game),
                    heading: Message::verbatim(&name),
                    summary,
                    ..screen
                }
            }
            Err(error) => {
                tracing::warn!("{}: not imported: {error}", file.name);
                let summary = match error {
                    ImportError::TooMany => Message::new("import-too-many").count(MOST_SETS as u32),
                    ImportError::TooLarge => "import-too-large".into(),
                    _ => "import-unsaved".into(),
                };
                Self { summary, ..screen }
            }
        }
    }

    fn card(&self, world: &World) -> Rect {
        let lines = self.diagnostics.len() + usize::from(self.unlisted > 0);
        world.viewport.safe.grown(-10.0).at_most(vec2(380.0, 184.0 + 24.0 * lines as f32))
    }
}

fn message<T>(key: &'static str, diagnostic: &Diagnostic<T>) -> Message {
    Message::new(key).place(diagnostic.level as u32, diagnostic.line as u32)
}

fn error_key(error: &LevelError) -> &'static str {
    match error {
        LevelError::BadCell(..) => "flaw-cell",
        LevelError::BareName(..) => "flaw-name",
        LevelError::BadRow { .. } => "flaw-row",
        LevelError::TooDeep => "flaw-depth",
        LevelError::Empty => "flaw-empty",
    }
}

fn warning_key(warning: &LevelWarning) -> &'static str {
    match warning {
        LevelWarning::Title => "oddity-title",
        LevelWarning::Length { .. } => "oddity-row",
        LevelWarning::Spelling(..) => "oddity-cell",
        LevelWarning::Floating(_) => "flaw-floating",
        LevelWarning::Comment => "oddity-comment",
    }
}

actions! {
    pub enum ImportedAction {
        Levels = "levels",
        Done = "done",
        Back = "back",
    }
}

impl Ui for ImportedScreen {
    type Action = ImportedAction;

    fn widgets(&self, world: &World) -> Widgets<ImportedAction> {
        let mut row = self.card(world).grown(-16.0).cut_bottom(TARGET);
        if self.set.is_none() {
            return Widgets::from_iter([Widget::new(
                ImportedAction::Done,
                row,
                Look::Primary(Art::TICK_ICON),
            )]);
        }
        let back = Widget::new(
            ImportedAction::Back,
            row.cut_left(TARGET + gap::USUAL).cut_left(TARGET),
            Look::Icon(Art::BACK_ICON),
        );
        Widgets::from_iter([
            Widget::new(ImportedAction::Levels, row, Look::Primary(art::LEVELS_ICON)),
            back,
        ])
    }

    fn press(&mut self, action: ImportedAction, world: &mut World) -> Transition {
        match action {
            ImportedAction::Levels => self.set.as_deref().map_or(Transition::Pop, |set| {
                Transition::Open(Box::new(PickerScreen::of_pack(set, world)))
            }),
            ImportedAction::Done | ImportedAction::Back => Transition::Pop,
        }
    }
}

impl Screen for ImportedScreen {
    fn name(&self) -> &'static str {
        "imported"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (card, words, note) =
            (self.card(world), &world.words, TextStyle::new(text::NOTE, ORANGE));
        let mut room = card.grown(-16.0);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        canvas.text(
            &words.get(self.heading),
            room.cut_top(42.0),
            TextStyle::new(text::TITLE, MARIGOLD),
        );
        canvas.text(&words.get(self.summary), room.cut_top(54.0), TextStyle::new(text::BODY, BONE));
        for &diagnostic in &self.diagnostics {
            canvas.text(&words.get(diagnostic), room.cut_top(24.0), note);
        }
        if self.unlisted > 0 {
            canvas.text(
                &words.get(Message::new("flaw-more").count(self.unlisted as u32)),
                room.cut_top(24.0),
                note,
            );
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
