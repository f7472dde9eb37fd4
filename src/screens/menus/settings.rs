//! The player's settings. Each is saved as it is changed.

use super::CreditsScreen;
use crate::audio::Cue;
use crate::render::{Canvas, Rect};
use crate::rules::Ticks;
use crate::screens::dial::Dial;
use crate::screens::page::Page;
use crate::screens::{Moment, Route, Screen, Settings, Transition, World};
use crate::ui::{Art, Haptic, Look, Widget, Widgets};

/// In percent.
const VOLUME_STEP: u8 = 100 / Settings::NOTCHES;

type Volume = (Dial, fn(&mut Settings) -> &mut u8);
const VOLUMES: [Volume; 2] = [
    (Dial { label: "music", icon: Art::MusicIcon, buttons: ["music-down", "music-up"] }, |it| {
        &mut it.volumes.music
    }),
    (
        Dial { label: "effects", icon: Art::SoundIcon, buttons: ["effects-down", "effects-up"] },
        |it| &mut it.volumes.effects,
    ),
];

type Switch = (&'static str, Art, fn(&mut Settings) -> &mut bool);
const SWITCHES: [Switch; 4] = [
    ("haptics", Art::HapticsIcon, |it| &mut it.haptics),
    ("left-hand", Art::HandIcon, |it| &mut it.left_hand),
    ("reduced-motion", Art::MotionIcon, |it| &mut it.reduced_motion),
    ("battery-saver", Art::BatteryIcon, |it| &mut it.battery_saver),
];

pub struct SettingsScreen;

fn rows(page: &Page) -> [Rect; 8] {
    page.rows(60.0)
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (page, mut settings) = (Page::new(&world.viewport), world.settings());
        let [music, effects, switches @ .., language, credits] = rows(&page);
        let mut widgets = Widgets::from_iter([page.back()]);
        for ((dial, _), row) in VOLUMES.iter().zip([music, effects]) {
            widgets.extend(dial.widgets(row));
        }
        for ((id, icon, value), row) in SWITCHES.into_iter().zip(switches) {
            widgets.push(Widget::new(id, row, Look::Switch(icon, *value(&mut settings))));
        }
        widgets.push(Widget::new("language", language, Look::Secondary(Art::LanguageIcon)));
        widgets.push(Widget::new("benchmark", page.corner, Look::Icon(Art::GaugeIcon)));
        widgets.push(Widget::new("credits", credits, Look::Secondary(Art::BookIcon)).extra());
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, mut settings) = (Page::new(&world.viewport), world.settings());
        page.draw(canvas, world, "settings");
        for ((dial, value), row) in VOLUMES.iter().zip(rows(&page)) {
            dial.draw(canvas, world, row, value(&mut settings).div_ceil(VOLUME_STEP));
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "back" => return Transition::Pop,
            "benchmark" => return Transition::Visit(Route::Benchmark),
            "credits" => return Transition::push(CreditsScreen::new(world)),
            "language" => {
                let language = world.words.language.next();
                world.words.language = language;
                world.saves.change_progress(|progress| progress.language = Some(language));
            }
            // A sample of what has been changed.
            "haptics" => world.feel(Haptic::Medium),
            "effects-down" | "effects-up" => world.play(Cue::Gem),
            _ => {}
        }
        world.saves.change_progress(|progress| change(&mut progress.settings, id));
        Transition::Stay
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}

fn change(settings: &mut Settings, pressed: &str) {
    for (id, _, value) in SWITCHES {
        *value(settings) ^= id == pressed;
    }
    for (dial, value) in VOLUMES {
        let percent = value(settings);
        *percent = percent.saturating_add_signed(dial.turn(pressed) * VOLUME_STEP as i8).min(100);
    }
}
