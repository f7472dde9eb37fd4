//! The player's settings. Each is saved as it is changed.

use super::bench::BenchmarkScreen;
use super::page::Page;
use super::{Moment, Screen, Transition, World};
use crate::render::Canvas;
use crate::rules::Ticks;
use crate::ui::{Art, Look, Widget, Widgets};

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (page, settings) = (Page::new(&world.viewport), world.saves.progress().settings);
        let [battery, language, benchmark] = page.rows(58.0);
        Widgets::from_iter([
            page.back(),
            Widget::new(
                "battery-saver",
                battery,
                Look::Switch(Art::BatteryIcon, settings.battery_saver),
            ),
            Widget::new("language", language, Look::Secondary(Art::LanguageIcon)),
            Widget::new("benchmark", benchmark, Look::Secondary(Art::GaugeIcon)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "settings");
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "battery-saver" => world.saves.change_progress(|it| it.settings.battery_saver ^= true),
            "language" => {
                let language = world.words.language.next();
                world.words.language = language;
                world.saves.change_progress(|progress| progress.language = Some(language));
            }
            "benchmark" => return Transition::Push(Box::<BenchmarkScreen>::default()),
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Pop
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
