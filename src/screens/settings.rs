//! The player's settings. Each is saved as it is changed.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::dial::Dial;
use engine::kit::page::Page;
use engine::render::{Canvas, Rect};
use engine::ui::{Art, Haptic, Look, Widget, Widgets, gap};
use engine::{Moment, Preferences, Screen, Settings, Transition, Ui, World, actions};

use super::CreditsScreen;
use super::bench::BenchmarkScreen;
use super::device::DeviceScreen;
use super::privacy::PrivacyScreen;

/// In percent.
const VOLUME_STEP: u8 = 100 / Settings::NOTCHES;

actions! {
    pub enum SettingsAction {
        Back = "back",
        MusicDown = "music-down",
        MusicUp = "music-up",
        EffectsDown = "effects-down",
        EffectsUp = "effects-up",
        Haptics = "haptics",
        LeftHand = "left-hand",
        ReducedMotion = "reduced-motion",
        BatterySaver = "battery-saver",
        Language = "language",
        Benchmark = "benchmark",
        Credits = "credits",
        Privacy = "privacy",
        Device = "device",
    }
}

const MUSIC: Dial = Dial { label: "music", icon: Art::MUSIC_ICON };
const EFFECTS: Dial = Dial { label: "effects", icon: Art::SOUND_ICON };

pub struct SettingsScreen;

fn rows(page: &Page) -> [Rect; 8] {
    page.rows(60.0)
}

impl Ui for SettingsScreen {
    type Action = SettingsAction;

    fn widgets(&self, world: &World) -> Widgets<SettingsAction> {
        use SettingsAction::*;
        let (page, settings) = (Page::new(&world.viewport), world.settings());
        let [music, effects, haptics, hand, motion, battery, own, about] = rows(&page);
        let [language, device] = own.columns(gap::USUAL);
        let [credits, privacy] = about.columns(gap::USUAL);
        let mut widgets = Widgets::from_iter([page.back(Back)]);
        widgets.extend(Dial::widgets(music, [MusicDown, MusicUp]));
        widgets.extend(Dial::widgets(effects, [EffectsDown, EffectsUp]));
        widgets.extend([
            Widget::new(Haptics, haptics, Look::Switch(Art::HAPTICS_ICON, settings.haptics)),
            Widget::new(LeftHand, hand, Look::Switch(Art::HAND_ICON, settings.left_hand)),
            Widget::new(
                ReducedMotion,
                motion,
                Look::Switch(Art::MOTION_ICON, settings.reduced_motion),
            ),
            Widget::new(
                BatterySaver,
                battery,
                Look::Switch(Art::BATTERY_ICON, settings.battery_saver),
            ),
            Widget::new(Language, language, Look::Secondary(Art::LANGUAGE_ICON)),
            Widget::new(Device, device, Look::Secondary(Art::PHONE_ICON)),
            Widget::new(Benchmark, page.corner, Look::Icon(Art::GAUGE_ICON)),
            Widget::new(Credits, credits, Look::Secondary(Art::BOOK_ICON)),
            Widget::new(Privacy, privacy, Look::Secondary(Art::LOCK_ICON)),
        ]);
        widgets
    }

    fn press(&mut self, action: SettingsAction, world: &mut World) -> Transition {
        let mut chosen = *world.saves.get::<Preferences>();
        let Preferences { language, settings, .. } = &mut chosen;
        match action {
            SettingsAction::Back => return Transition::Pop,
            SettingsAction::Benchmark => return Transition::push(BenchmarkScreen::default()),
            SettingsAction::Credits => return Transition::push(CreditsScreen::new(world)),
            SettingsAction::Device => return Transition::push(DeviceScreen::new(world)),
            SettingsAction::Privacy => return Transition::push(PrivacyScreen::new(world)),
            SettingsAction::MusicDown | SettingsAction::MusicUp => {
                turn(&mut settings.volumes.music, action == SettingsAction::MusicUp);
            }
            // These two give a sample of what has been changed.
            SettingsAction::EffectsDown | SettingsAction::EffectsUp => {
                turn(&mut settings.volumes.effects, action == SettingsAction::EffectsUp);
                world.play(Cue::GEM);
            }
            SettingsAction::Haptics => {
                settings.haptics ^= true;
                world.feel(Haptic::Medium);
            }
            SettingsAction::LeftHand => settings.left_hand ^= true,
            SettingsAction::ReducedMotion => settings.reduced_motion ^= true,
            SettingsAction::BatterySaver => settings.battery_saver ^= true,
            SettingsAction::Language => {
                world.words.language = *language.insert(world.words.language.next());
            }
        }
        world.saves.change(|saved: &mut Preferences| *saved = chosen);
        Transition::Stay
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, volumes) = (Page::new(&world.viewport), world.settings().volumes);
        let [music, effects, ..] = rows(&page);
        page.draw(canvas, world, "settings");
        MUSIC.draw(canvas, world, music, volumes.music.div_ceil(VOLUME_STEP));
        EFFECTS.draw(canvas, world, effects, volumes.effects.div_ceil(VOLUME_STEP));
        let is_language = |it: &Widget<_>| it.action == Some(SettingsAction::Language);
        if let Some(button) = self.widgets(world).into_iter().find(is_language) {
            canvas.describe(button.area, || world.words.get("language-button"));
        }
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}

fn turn(percent: &mut u8, is_up: bool) {
    *percent = match is_up {
        true => percent.saturating_add(VOLUME_STEP).min(100),
        false => percent.saturating_sub(VOLUME_STEP),
    };
}
