//! What came of dropping a file on the window. It lies over whatever was on screen.

use std::path::Path;

use glam::vec2;

use super::{PickerScreen, import};
use crate::play::puzzle::read_level_file;
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::puzzle::{Flaw, LevelSet, Problem};
use crate::screens::page::GAP;
use crate::screens::{Moment, Screen, Transition, World, night};
use crate::ui::palette::{BONE, INK, MARIGOLD, ORANGE};
use crate::ui::{Art, Look, Message, TARGET, Widget, Widgets};

const MOST_LISTED: usize = 3;

pub struct ImportedScreen {
    /// The id of the set that it leads to.
    set: Option<String>,
    heading: Message,
    summary: Message,
    problems: Vec<Problem>,
    more_problems: usize,
}

impl ImportedScreen {
    /// Over a game that is being played, it offers no way to the set, which would end that game.
    pub fn of_file(path: &Path, is_over_game: bool, world: &mut World) -> Self {
        let heading = Message::new("import-failed");
        let mut screen = Self {
            set: None,
            heading,
            summary: "import-unreadable".into(),
            problems: Vec::new(),
            more_problems: 0,
        };
        let Ok(file) = read_level_file(path).inspect_err(|error| tracing::warn!("{error}")) else {
            return screen;
        };
        let set = LevelSet::parse(file.text());
        set.problems.iter().for_each(|problem| tracing::warn!("{}: {problem}", file.name));
        screen.problems.extend(set.problems.iter().take(MOST_LISTED).cloned());
        screen.more_problems = set.problems.len() + set.unlisted_problems - screen.problems.len();
        if set.levels.is_empty() {
            return Self { summary: "import-none".into(), ..screen };
        }
        match import(&mut world.saves, path, &set) {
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
                tracing::warn!("{error}");
                Self { summary: "import-unsaved".into(), ..screen }
            }
        }
    }

    fn card(&self, world: &World) -> Rect {
        let lines = self.problems.len() + usize::from(self.more_problems > 0);
        world.viewport.safe.grown(-10.0).at_most(vec2(380.0, 184.0 + 24.0 * lines as f32))
    }
}

fn key(flaw: &Flaw) -> &'static str {
    match flaw {
        Flaw::BadCell(..) => "flaw-cell",
        Flaw::BadRow { .. } => "flaw-row",
        Flaw::TooDeep => "flaw-depth",
        Flaw::Empty => "flaw-empty",
        Flaw::Floating(_) => "flaw-floating",
    }
}

impl Screen for ImportedScreen {
    fn name(&self) -> &'static str {
        "imported"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let mut row = self.card(world).grown(-16.0).cut_bottom(TARGET);
        if self.set.is_none() {
            return Widgets::from_iter([Widget::new("done", row, Look::Primary(Art::TickIcon))]);
        }
        let back = Widget::new(
            "back",
            row.cut_left(TARGET + GAP).cut_left(TARGET),
            Look::Icon(Art::BackIcon),
        );
        Widgets::from_iter([Widget::new("levels", row, Look::Primary(Art::LevelsIcon)), back])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (card, words, note) = (self.card(world), &world.words, TextStyle::new(14.0, ORANGE));
        let mut room = card.grown(-16.0);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, card);
        canvas.text(&words.get(self.heading), room.cut_top(42.0), TextStyle::new(24.0, MARIGOLD));
        canvas.text(&words.get(self.summary), room.cut_top(54.0), TextStyle::new(16.0, BONE));
        for Problem { level, line, flaw } in &self.problems {
            let problem = Message::new(key(flaw)).place(*level as u32, *line as u32);
            canvas.text(&words.get(problem), room.cut_top(24.0), note);
        }
        if self.more_problems > 0 {
            canvas.text(
                &words.get(Message::new("flaw-more").count(self.more_problems as u32)),
                room.cut_top(24.0),
                note,
            );
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match self.set.as_deref().filter(|_| id == "levels") {
            Some(set) => Transition::Open(Box::new(PickerScreen::of_pack(set, world))),
            None => Transition::Pop,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
