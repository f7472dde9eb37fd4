//! How to play Endless, the daily challenge and the Descent.

use engine::Screen;
use engine::kit::help::{HelpPage, HelpScreen};
use engine::render::{Canvas, Pose};
use engine::ui::ease::wave;
use engine::ui::{Art, Message};
use glam::vec2;

use super::pictures::{show_aiming, show_gems, show_reset};
use crate::art::{self, of_relic};

macro_rules! page {
    ($title:literal, $text:literal, $illustrate:expr) => {
        HelpPage::Illustrated {
            title: $title,
            text: |_| Message::new($text),
            illustrate: $illustrate,
        }
    };
}

const AIM: HelpPage = page!("help-aim-title", "help-solo-aim", show_aiming);
const GEMS: HelpPage = page!("help-multiplier-title", "help-multiplier", show_gems);
const REPRIEVES: HelpPage = page!("help-reprieves-title", "help-reprieves", show_reset);

pub fn endless() -> Box<dyn Screen> {
    const FIRST: HelpPage =
        page!("endless", "help-endless", |it, time| float(it, &[art::ENDLESS], time));
    Box::new(HelpScreen::new(&[FIRST, GEMS, REPRIEVES, AIM]))
}

pub fn daily() -> Box<dyn Screen> {
    const FIRST: HelpPage =
        page!("daily-title", "help-daily", |it, time| float(it, &[art::DAILY], time));
    Box::new(HelpScreen::new(&[FIRST, GEMS, REPRIEVES, AIM]))
}

pub fn descent() -> Box<dyn Screen> {
    const PAGES: &[HelpPage] = &[
        page!("descent-title", "help-descent", |it, time| float(it, &[art::DESCENT], time)),
        page!("relics", "help-relics", |it, time| {
            float(it, &["mirror", "guitar", "rocket"].map(of_relic), time);
        }),
        page!("help-bargains-title", "help-bargains", |it, time| {
            float(it, &[of_relic("scythe"), Art::DEATH, of_relic("midas")], time);
        }),
    ];
    Box::new(HelpScreen::new(PAGES))
}

fn float(canvas: &mut Canvas, pictures: &[Art], time: f32) {
    let count = pictures.len() as f32;
    let width = (6.3 / count).min(4.2);
    for (index, &picture) in pictures.iter().enumerate() {
        let across = index as f32 - (count - 1.0) / 2.0;
        let at = vec2(across * width * 1.08, 0.12 * wave(time + across, 0.4));
        canvas.picture(picture, width, Pose::at(at));
    }
}
