//! The size, the opacity and the side of the touch controls, which show as they are changed.

use super::help;
use super::level::draw_pad_preview;
use super::save::PadSettings;
use crate::render::{Canvas, Rect};
use crate::rules::Ticks;
use crate::screens::dial::Dial;
use crate::screens::page::Page;
use crate::screens::{Moment, Route, Screen, Settings, Transition, World, night};
use crate::ui::{Art, Look, TARGET, Widget, Widgets};

type Setting = (Dial, fn(&mut PadSettings) -> &mut u8);
const DIALS: [Setting; 2] = [
    (Dial { label: "pad-size", icon: Art::ResizeIcon, buttons: ["size-down", "size-up"] }, |it| {
        &mut it.size
    }),
    (
        Dial {
            label: "pad-opacity",
            icon: Art::OpacityIcon,
            buttons: ["opacity-down", "opacity-up"],
        },
        |it| &mut it.opacity,
    ),
];

pub(super) struct OptionsScreen;

fn rows(page: &Page) -> [Rect; 4] {
    page.rows(TARGET + 4.0)
}

impl Screen for OptionsScreen {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let page = Page::new(&world.viewport);
        let [size, opacity, side, settings] = rows(&page);
        let mut widgets = Widgets::from_iter([page.back()]);
        widgets.extend(
            DIALS.iter().zip([size, opacity]).flat_map(|((dial, _), row)| dial.widgets(row)),
        );
        widgets.extend([
            Widget::new("left-hand", side, Look::Switch(Art::HandIcon, world.settings().left_hand)),
            Widget::new("settings", settings, Look::Secondary(Art::SoundIcon))
                .labelled("other-settings"),
            Widget::new("how-to-play", page.corner, Look::Icon(Art::HelpIcon)),
        ]);
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, mut pad) = (Page::new(&world.viewport), world.saves.maze().pad);
        night::draw(canvas, &world.viewport);
        draw_pad_preview(canvas, world);
        page.draw_heading(canvas, world, "controls");
        for ((dial, value), row) in DIALS.iter().zip(rows(&page)) {
            dial.draw(canvas, world, row, *value(&mut pad));
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "back" => return Transition::Pop,
            "settings" => return Transition::Visit(Route::Settings),
            "how-to-play" => return Transition::Push(help::open()),
            "left-hand" => {
                world.saves.change_progress(|progress| progress.settings.left_hand ^= true)
            }
            _ => world.saves.change_maze(|save| {
                for (dial, value) in DIALS {
                    let notch = value(&mut save.pad);
                    *notch = notch.saturating_add_signed(dial.turn(id)).clamp(1, Settings::NOTCHES);
                }
            }),
        }
        Transition::Stay
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
