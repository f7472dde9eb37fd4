//! The switches that make a level easier, and the one for the ghost.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{Look, TARGET, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};

use crate::{Save, art};

actions! {
    pub(super) enum AssistsAction {
        Back = "back",
        Slower = "slower",
        MoreHealth = "more-health",
        Ghost = "race-ghost",
    }
}

pub(super) struct AssistsScreen;

/// The switches, and a note under them or beside them.
fn layout(page: &Page) -> ([Rect; 3], Rect) {
    let (mut note, height) = (page.body, 3.0 * (TARGET + 2.0 * gap::USUAL));
    let switches = match note.width() > note.height() {
        true => note.cut_left(note.width() / 2.0 + gap::USUAL).cut_left(page.body.width() / 2.0),
        false => note.cut_top(height),
    };
    ({ switches }.cut_top(height - gap::USUAL).rows(gap::USUAL), note.cut_top(height - gap::USUAL))
}

impl Ui for AssistsScreen {
    type Action = AssistsAction;

    fn widgets(&self, world: &World) -> Widgets<AssistsAction> {
        let (page, save) = (Page::new(&world.viewport), world.saves.get::<Save>());
        let switches = [
            (AssistsAction::Slower, art::SNAIL_ICON, save.assists.slower),
            (AssistsAction::MoreHealth, art::HEART_ICON, save.assists.more_health),
            (AssistsAction::Ghost, art::GHOST_ICON, !save.hides_ghost),
        ];
        let switches =
            switches.into_iter().zip(layout(&page).0).map(|((action, icon, is_on), area)| {
                Widget::new(action, area, Look::Switch(icon, is_on))
            });
        [page.back(AssistsAction::Back)].into_iter().chain(switches).collect()
    }

    fn press(&mut self, action: AssistsAction, world: &mut World) -> Transition {
        let switch: fn(&mut Save) -> &mut bool = match action {
            AssistsAction::Back => return Transition::Pop,
            AssistsAction::Slower => |save| &mut save.assists.slower,
            AssistsAction::MoreHealth => |save| &mut save.assists.more_health,
            AssistsAction::Ghost => |save| &mut save.hides_ghost,
        };
        world.saves.change(|save: &mut Save| *switch(save) ^= true);
        Transition::Stay
    }
}

impl Screen for AssistsScreen {
    fn name(&self) -> &'static str {
        "assists"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let page = Page::new(&world.viewport);
        let (_, note) = layout(&page);
        page.draw(canvas, world, "assists");
        draw_plate(canvas, note);
        let style = TextStyle::new(text::BODY, BONE);
        canvas.text(&world.words.get("assists-about"), note.grown(-gap::LOOSE), style);
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
