//! What came of importing a set of levels. It lies over whatever was on screen.

use std::path::Path;

use common::{TextFile, Ticks};
use engine::kit::night;
use engine::render::{Canvas, Rect, Repertoire, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, ORANGE};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::play::puzzle::elided;
use rules::puzzle::{Diagnostic, LevelError, LevelSet, LevelWarning};

use super::import::{ImportError, MOST_SETS, import, receive};
use super::level_ref::legible;
use super::set_file::MOST_MEGABYTES;
use super::{LevelRef, PickerScreen, Save};
use crate::art;

/// In dp, of a fault's place and its cause.
const REMARK: f32 = 62.0;
const LONGEST_QUOTE: usize = 9;

/// How levels have reached the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    File,
    /// Codes that come so join the others that were sent.
    Message,
}

pub struct ImportedScreen {
    /// Where it leads in the picker.
    pub level: Option<LevelRef>,
    /// Whether all that came was one whole code.
    pub is_one_code: bool,
    heading: Message,
    summary: Message,
    /// The places and causes of the first few faults, and then warnings.
    remarks: Vec<[Message; 2]>,
    remarks_in_all: usize,
}

impl ImportedScreen {
    /// `key` says why.
    pub fn refusal(key: &'static str) -> Self {
        Self {
            level: None,
            is_one_code: false,
            heading: "import-failed".into(),
            summary: key.into(),
            remarks: Vec::new(),
            remarks_in_all: 0,
        }
    }

    pub fn of_file(file: &TextFile, arrival: Arrival, world: &mut World) -> Self {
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
        let problems = problems.iter().map(|it| [place(it), fault(&it.cause, world)]);
        let warnings = warnings.iter().map(|it| [place(it), oddity(&it.cause)]);
        screen.remarks.extend(problems.chain(warnings).take(3));
        screen.remarks_in_all = set.problems.count() + set.warnings.count();
        if set.levels.is_empty() {
            return Self { summary: "import-none".into(), ..screen };
        }
        let kept = if set.is_codes && arrival == Arrival::Message {
            receive(&mut world.saves, &set.levels).map(|level| (level, "received".into()))
        } else {
            import(&mut world.saves, Path::new(&file.name), &set).map(|(pack, name)| {
                let heading = legible(&name, world).unwrap_or("own-levels".into());
                (world.saves.get::<Save>().next_in(&pack), heading)
            })
        };
        match kept {
            Ok((level, heading)) => Self {
                level: Some(level),
                is_one_code: set.is_codes && set.levels.len() == 1 && screen.remarks.is_empty(),
                heading,
                summary: Message::new("import-count").count(set.levels.len() as u32),
                ..screen
            },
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

    /// As many as the display has room for, and how many more there are.
    fn listed(&self, world: &World) -> (&[[Message; 2]], usize) {
        let room = ((world.viewport.safe.height() - 228.0) / REMARK).max(1.0) as usize;
        let listed = &self.remarks[..self.remarks.len().min(room)];
        (listed, self.remarks_in_all - listed.len())
    }

    fn card(&self, world: &World) -> Rect {
        let (listed, more) = self.listed(world);
        let height = 184.0 + REMARK * listed.len() as f32 + if more > 0 { 24.0 } else { 0.0 };
        world.viewport.safe.grown(-10.0).at_most(vec2(380.0, height))
    }
}

fn place<T>(diagnostic: &Diagnostic<T>) -> Message {
    Message::new("flaw-place").place(diagnostic.level as u32, diagnostic.line as u32)
}

fn fault(error: &LevelError, world: &World) -> Message {
    match error {
        LevelError::BadCell(place, word) => match world.get::<Repertoire>().legible(word) {
            Some(word) => Message::new("flaw-word").name(&elided(&word, LONGEST_QUOTE)),
            None => Message::new("flaw-cell").count(*place as u32),
        },
        LevelError::BareName(..) => "flaw-name".into(),
        LevelError::BadRow { width, .. } => Message::new("flaw-row").count(*width as u32),
        LevelError::TooDeep => "flaw-depth".into(),
        LevelError::Empty => "flaw-empty".into(),
        LevelError::KeyOnCeiling => "flaw-key".into(),
        LevelError::BadLimit => "flaw-limit".into(),
        LevelError::CodeCut => "flaw-code-cut".into(),
        LevelError::CodeAltered => "flaw-code-altered".into(),
        LevelError::CodeHeadless => "flaw-code-headless".into(),
        LevelError::CodeNewer => "flaw-code-newer".into(),
    }
}

fn oddity(warning: &LevelWarning) -> Message {
    match warning {
        LevelWarning::Title => "oddity-title".into(),
        LevelWarning::Length { width, .. } => Message::new("oddity-row").count(*width as u32),
        LevelWarning::Spelling(place, ..) => Message::new("oddity-cell").count(*place as u32),
        LevelWarning::Floating(cell) => Message::new("oddity-floating").count(cell.column + 1),
        LevelWarning::Comment => "oddity-comment".into(),
        LevelWarning::Rows => "oddity-rows".into(),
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
        if self.level.is_none() {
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
            ImportedAction::Levels => self.level.clone().map_or(Transition::Pop, |level| {
                Transition::Open(Box::new(PickerScreen::at(level, world)))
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
        let title = TextStyle::new(text::TITLE, MARIGOLD);
        canvas.elided(&words.get(self.heading), room.cut_top(42.0), title, text::LEAD);
        canvas.text(&words.get(self.summary), room.cut_top(54.0), TextStyle::new(text::BODY, BONE));
        let (listed, more) = self.listed(world);
        for &[place, cause] in listed {
            let mut area = room.cut_top(REMARK);
            canvas.text(&words.get(place), area.cut_top(18.0), note);
            canvas.text(&words.get(cause), area.cut_top(36.0), TextStyle { colour: BONE, ..note });
        }
        if more > 0 {
            let more = Message::new("flaw-more").count(more as u32);
            canvas.text(&words.get(more), room.cut_top(24.0), note);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
