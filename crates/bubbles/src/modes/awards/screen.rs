//! The awards, earned and not, in a list that scrolls.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD};
use engine::ui::{
    Grid, GridLayout, Input, Look, Message, TARGET, Widget, Widgets, draw_choice, gap, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};

use super::list::{AWARDS, Award};
use super::wardrobe::WardrobeScreen;
use crate::art;
use crate::menus::StatsScreen;
use crate::modes::records::Records;

const MEDAL_WIDTH: f32 = 60.0;

#[derive(Default)]
pub struct AwardsScreen {
    list: Grid,
}

/// The list, and the way to the wardrobe under it.
fn layout(world: &World) -> (GridLayout, Rect) {
    let mut window = Page::new(&world.viewport).body;
    let foot =
        window.cut_bottom(TARGET + gap::USUAL).cut_bottom(TARGET).at_most(vec2(340.0, TARGET));
    (
        GridLayout::tiles(
            window,
            vec2(
                260.0,
                if world.viewport.is_landscape() { 88.0 } else { 76.0 * world.viewport.text_scale },
            ),
            AWARDS.len(),
        ),
        foot,
    )
}

actions! {
    pub enum AwardsAction {
        Wardrobe = "wardrobe",
        Figures = "figures",
        Back = "back",
    }
}

impl Ui for AwardsScreen {
    type Action = AwardsAction;

    fn widgets(&self, world: &World) -> Widgets<AwardsAction> {
        let wardrobe = Widget::new(AwardsAction::Wardrobe, layout(world).1, Look::Custom);
        let page = Page::new(&world.viewport);
        let figures = Widget::new(AwardsAction::Figures, page.corner, Look::Icon(art::CHART_ICON));
        Widgets::from_iter([wardrobe, figures, page.back(AwardsAction::Back)])
    }

    fn press(&mut self, action: AwardsAction, world: &mut World) -> Transition {
        match action {
            AwardsAction::Wardrobe => Transition::push(WardrobeScreen::new(world)),
            AwardsAction::Figures => Transition::push(StatsScreen),
            AwardsAction::Back => Transition::Pop,
        }
    }
}

impl Screen for AwardsScreen {
    fn name(&self) -> &'static str {
        "awards"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let ((list, mut foot), earned) = (layout(world), &world.saves.get::<Records>().awards);
        let count = AWARDS.iter().filter(|award| earned.contains(award.id)).count();
        let heading = Message::new("awards-count").name(&format!("{count}/{}", AWARDS.len()));
        Page::new(&world.viewport).draw(canvas, world, heading);
        self.list.draw(canvas, list, moment.blend, |canvas, index, area| {
            draw_award(canvas, world, &AWARDS[index], area, earned.contains(AWARDS[index].id));
        });
        draw_choice(canvas, foot, true);
        canvas.picture(art::WARDROBE, 40.0, Pose::at(foot.cut_left(72.0).centre()));
        foot.cut_right(72.0);
        canvas.text(&world.words.get("wardrobe"), foot, TextStyle::new(text::LEAD, BONE));
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.list.browse(layout(world).0, input)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.list.tick(layout(world).0);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.list.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.list.scroll.is_still()
    }
}

fn draw_award(canvas: &mut Canvas, world: &World, award: &Award, area: Rect, is_earned: bool) {
    let [name, how] = award.text().map(|it| world.words.get(it));
    draw_choice(canvas, area, is_earned);
    let mut room = area.grown(-gap::NARROW);
    room.cut_right(gap::TIGHT);
    let tint = if is_earned { Rgba::WHITE } else { Rgba::hex(0x5A4E8C) };
    let medal = Pose::at(room.cut_left(MEDAL_WIDTH + gap::NARROW).centre()).tinted(tint);
    canvas.picture(art::MEDAL, MEDAL_WIDTH, medal);
    canvas.picture(
        art::of_relic(award.relic),
        30.0,
        Pose { centre: medal.centre - Vec2::Y * 3.0, ..medal },
    );
    let colour = if is_earned { MARIGOLD } else { LAVENDER };
    canvas.text(&name, room.cut_top(22.0), TextStyle::new(text::BODY, colour).left());
    canvas.text(&how, room, TextStyle::new(text::NOTE, BONE).left());
    canvas.summarise(area, || {
        format!("{name}, {}. {how}", world.words.get(if is_earned { "earned" } else { "locked" }))
    });
}
