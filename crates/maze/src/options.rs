//! The size, the opacity and the side of the touch controls, which show as they are changed.

use common::Ticks;
use engine::kit::dial::Dial;
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Rect};
use engine::ui::{Art, Look, TARGET, Widget, Widgets};
use engine::{AppRoute, Moment, Preferences, Screen, Settings, Transition, Ui, World, actions};

use crate::level::draw_pad_preview;
use crate::save::PadSettings;
use crate::{Save, art, help};

actions! {
    pub(super) enum OptionsAction {
        Back = "back",
        SizeDown = "size-down",
        SizeUp = "size-up",
        OpacityDown = "opacity-down",
        OpacityUp = "opacity-up",
        LeftHand = "left-hand",
        Settings = "settings",
        Help = "how-to-play",
    }
}

const SIZE: Dial = Dial { label: "pad-size", icon: art::RESIZE_ICON };
const OPACITY: Dial = Dial { label: "pad-opacity", icon: art::OPACITY_ICON };

pub(super) struct OptionsScreen;

fn rows(page: &Page) -> [Rect; 4] {
    page.rows(TARGET + 4.0)
}

fn turn(world: &mut World, dial: fn(&mut PadSettings) -> &mut u8, notches: i8) {
    world.saves.change(|save: &mut Save| {
        let notch = dial(&mut save.pad);
        *notch = notch.saturating_add_signed(notches).clamp(1, Settings::NOTCHES);
    });
}

impl Ui for OptionsScreen {
    type Action = OptionsAction;

    fn widgets(&self, world: &World) -> Widgets<OptionsAction> {
        use OptionsAction::*;
        let page = Page::new(&world.viewport);
        let [size, opacity, side, settings] = rows(&page);
        let mut widgets = Widgets::from_iter([page.back(Back)]);
        widgets.extend(Dial::widgets(size, [SizeDown, SizeUp]));
        widgets.extend(Dial::widgets(opacity, [OpacityDown, OpacityUp]));
        widgets.extend([
            Widget::new(LeftHand, side, Look::Switch(Art::HAND_ICON, world.settings().left_hand)),
            Widget::new(Settings, settings, Look::Secondary(Art::SOUND_ICON))
                .labelled("other-settings"),
            Widget::new(Help, page.corner, Look::Icon(Art::HELP_ICON)),
        ]);
        widgets
    }

    fn press(&mut self, action: OptionsAction, world: &mut World) -> Transition {
        match action {
            OptionsAction::Back => return Transition::Pop,
            OptionsAction::Settings => return Transition::visit(AppRoute::Settings),
            OptionsAction::Help => return Transition::Push(help::open()),
            OptionsAction::LeftHand => {
                world.saves.change(|chosen: &mut Preferences| chosen.settings.left_hand ^= true);
            }
            OptionsAction::SizeDown => turn(world, |pad| &mut pad.size, -1),
            OptionsAction::SizeUp => turn(world, |pad| &mut pad.size, 1),
            OptionsAction::OpacityDown => turn(world, |pad| &mut pad.opacity, -1),
            OptionsAction::OpacityUp => turn(world, |pad| &mut pad.opacity, 1),
        }
        Transition::Stay
    }
}

impl Screen for OptionsScreen {
    fn name(&self) -> &'static str {
        "controls"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, pad) = (Page::new(&world.viewport), world.saves.get::<Save>().pad);
        night::draw(canvas, &world.viewport);
        draw_pad_preview(canvas, world);
        page.draw_heading(canvas, world, "controls");
        let [size, opacity, ..] = rows(&page);
        SIZE.draw(canvas, world, size, pad.size);
        OPACITY.draw(canvas, world, opacity, pad.opacity);
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
