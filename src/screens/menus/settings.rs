//! The player's settings. Each is saved as it is changed.

use glam::vec2;

use crate::audio::Cue;
use crate::render::{Canvas, Panel, Rect};
use crate::rules::Ticks;
use crate::screens::bench::BenchmarkScreen;
use crate::screens::page::Page;
use crate::screens::{Moment, Screen, Settings, Transition, World};
use crate::ui::palette::{TURQUOISE, VIOLET};
use crate::ui::{Art, Haptic, Look, TARGET, Widget, Widgets, draw_row};

/// In percent.
const VOLUME_STEP: u8 = 20;
const NOTCHES: usize = 100 / VOLUME_STEP as usize;

struct Volume {
    label: &'static str,
    icon: Art,
    /// The ids of its buttons, for down and up.
    buttons: [&'static str; 2],
    value: fn(&mut Settings) -> &mut u8,
}

const VOLUMES: [Volume; 2] = [
    Volume {
        label: "music",
        icon: Art::MusicIcon,
        buttons: ["music-down", "music-up"],
        value: |it| &mut it.volumes.music,
    },
    Volume {
        label: "effects",
        icon: Art::SoundIcon,
        buttons: ["effects-down", "effects-up"],
        value: |it| &mut it.volumes.effects,
    },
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

/// The two buttons of a volume, with the room between them that shows it.
fn volume_parts(mut row: Rect) -> [Rect; 3] {
    row.cut_right(3.0);
    let mut end = row.cut_right(2.0 * TARGET + 48.0).at_most(vec2(f32::INFINITY, TARGET));
    [end.cut_left(TARGET), end.cut_right(TARGET), end]
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let (page, mut settings) = (Page::new(&world.viewport), world.settings());
        let [music, effects, switches @ .., language, benchmark] = rows(&page);
        let mut widgets = Widgets::from_iter([page.back()]);
        for (volume, row) in VOLUMES.iter().zip([music, effects]) {
            let [down, up, _] = volume_parts(row);
            widgets.push(Widget::new(volume.buttons[0], down, Look::Icon(Art::MinusIcon)));
            widgets.push(Widget::new(volume.buttons[1], up, Look::Icon(Art::PlusIcon)));
        }
        for ((id, icon, value), row) in SWITCHES.into_iter().zip(switches) {
            widgets.push(Widget::new(id, row, Look::Switch(icon, *value(&mut settings))));
        }
        widgets.push(Widget::new("language", language, Look::Secondary(Art::LanguageIcon)));
        widgets.push(Widget::new("benchmark", benchmark, Look::Secondary(Art::GaugeIcon)));
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, mut settings) = (Page::new(&world.viewport), world.settings());
        page.draw(canvas, world, "settings");
        for (volume, row) in VOLUMES.iter().zip(rows(&page)) {
            let [down, _, meter] = volume_parts(row);
            draw_row(
                canvas,
                row,
                volume.icon,
                &world.words.get(volume.label),
                row.max.x - down.min.x + 1.0,
            );
            let lit = usize::from((volume.value)(&mut settings).div_ceil(VOLUME_STEP));
            for (index, mut bar) in
                meter.at_most(vec2(38.0, 26.0)).columns::<NOTCHES>(3.0).into_iter().enumerate()
            {
                let colour = if index < lit { TURQUOISE } else { VIOLET.faded(0.5) };
                canvas.panel(
                    bar.cut_bottom(10.0 + 4.0 * index as f32),
                    Panel::flat(colour).rounded(2.0),
                );
            }
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "back" => return Transition::Pop,
            "benchmark" => return Transition::push(BenchmarkScreen::default()),
            "language" => {
                let language = world.words.language.next();
                world.words.language = language;
                world.saves.change_progress(|progress| progress.language = Some(language));
            }
            // A sample of what has been changed.
            "haptics" => world.requests.haptic = Some(Haptic::Medium),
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
    for Volume { buttons: [down, up], value, .. } in VOLUMES {
        let percent = value(settings);
        if pressed == down {
            *percent = percent.saturating_sub(VOLUME_STEP);
        } else if pressed == up {
            *percent = percent.saturating_add(VOLUME_STEP).min(100);
        }
    }
}
