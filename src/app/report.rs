//! What a script's `report` prints. Fields are added, never renamed.

use serde::Serialize;

use super::App;
use crate::render::Camera;
use crate::screens::{GameReport, Progress};

#[derive(Debug, Serialize)]
pub struct Report {
    pub screen: &'static str,
    pub widgets: Vec<WidgetReport>,
    pub game: Option<GameReport>,
    pub progress: Progress,
    pub notice: Option<String>,
}

/// In pixels; `x` and `y` are the top left corner.
#[derive(Debug, Serialize)]
pub struct WidgetReport {
    pub id: &'static str,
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
            progress: self.world.saves.progress().clone(),
            notice: self.notice.map(|notice| notice.text(&self.world.words).to_string()),
        }
    }
}
