//! What a script's `report` prints. Fields are added, never renamed.

use bubbles::progress::Progress;
use engine::render::Camera;
use engine::save::Saves;
use engine::ui::{Language, WidgetId};
use engine::{GameReport, Preferences, Settings};
use serde::Serialize;

use super::App;

#[derive(Debug, Serialize)]
pub struct Report {
    pub screen: &'static str,
    pub widgets: Vec<WidgetReport>,
    pub game: Option<GameReport>,
    pub focus: Option<WidgetId>,
    pub progress: ProgressReport,
    pub notice: Option<String>,
}

/// The preferences and the duel's progress, as one object.
#[derive(Debug, PartialEq, Serialize)]
pub struct ProgressReport {
    pub language: Option<Language>,
    pub settings: Settings,
    #[serde(flatten)]
    pub duels: Progress,
}

impl ProgressReport {
    pub fn of(saves: &Saves) -> Self {
        let &Preferences { language, settings, .. } = saves.get();
        // Without the fields that only the file needs.
        let duels = Progress {
            language: None,
            settings: None,
            counted_duels: Vec::new(),
            ..saves.get::<Progress>().clone()
        };
        Self { language, settings, duels }
    }
}

/// In pixels; `x` and `y` are the top left corner.
#[derive(Debug, Serialize)]
pub struct WidgetReport {
    pub id: WidgetId,
    pub label: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl App {
    pub fn report(&self) -> Report {
        let to_pixels =
            Camera { origin: glam::Vec2::ZERO, scale: self.world.viewport.pixels_per_dp };
        let widgets = self.stack.widgets(&self.world).into_iter().map(|widget| {
            let area = to_pixels.apply_to_rect(widget.area);
            WidgetReport {
                id: widget.id,
                label: self.world.words.get(widget.label).to_string(),
                x: area.min.x,
                y: area.min.y,
                width: area.width(),
                height: area.height(),
            }
        });
        Report {
            screen: self.stack.top().name(),
            widgets: widgets.collect(),
            game: self.stack.top_down().find_map(|screen| screen.report(&self.world)),
            focus: self.stack.focus(&self.world),
            progress: ProgressReport::of(&self.world.saves),
            notice: self.notices.last().map(|notice| notice.text(&self.world.words).to_string()),
        }
    }
}
