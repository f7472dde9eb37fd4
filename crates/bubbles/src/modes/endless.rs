//! The page of Endless: what it is, the best games, and the way in.

use common::Ticks;
use engine::kit::cast::draw_catrina;
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{
    Art, Look, Message, TARGET, Widget, Widgets, clock_text, draw_choice, draw_plate, gap,
    short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};

use super::records::{Best, MOST_BESTS, Records};
use super::saves::WaitingEndless;
use crate::duel::{DuelKind, ReplayScreen, continue_or_start, mode_help};
use crate::{art, results};

#[derive(Default)]
pub struct EndlessScreen {
    /// The rows whose replays could not be opened.
    damaged: [bool; MOST_BESTS],
}

struct Layout {
    page: Page,
    death: Rect,
    about: Rect,
    bests: [Rect; MOST_BESTS],
    start: Rect,
}

impl Layout {
    /// The list has only as many rows as there are games, and Death has the room that is left.
    fn new(world: &World) -> Self {
        let (page, count) = (Page::new(&world.viewport), world.saves.get::<Records>().bests.len());
        let (mut rest, half) = (page.body, page.body.width() / 2.0);
        let beside = world
            .viewport
            .is_landscape()
            .then(|| rest.cut_right(half + gap::USUAL).cut_right(half));
        let start = rest.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0);
        let pitch =
            beside.map_or(58.0, |it| ((it.height() - TARGET) / (MOST_BESTS - 1) as f32).min(58.0));
        let mut list = beside
            .unwrap_or_else(|| rest.cut_bottom(count as f32 * pitch).moved(Vec2::Y * gap::NARROW));
        let height = (pitch - gap::NARROW).max(TARGET);
        let first = Rect::new(list.min, vec2(list.width(), height));
        let bests = std::array::from_fn(|index| first.moved(Vec2::Y * pitch * index as f32));
        list.cut_top(count as f32 * pitch);
        let about = rest.cut_bottom(124.0);
        Self { page, death: if beside.is_some() { list } else { rest }, about, bests, start }
    }
}

actions! {
    pub enum EndlessAction {
        Start = "start",
        /// Counted from 1, the best first.
        Watch(number: usize) = "best-{number}",
        Help = "how-to-play",
        Back = "back",
    }
}

impl Ui for EndlessScreen {
    type Action = EndlessAction;

    fn widgets(&self, world: &World) -> Widgets<EndlessAction> {
        let Layout { page, bests, start, .. } = Layout::new(world);
        let label =
            if world.saves.get::<WaitingEndless>().0.is_some() { "continue" } else { "play" };
        let start =
            Widget::new(EndlessAction::Start, start, Look::Primary(Art::PLAY_ICON)).labelled(label);
        let rows = (1..).zip(bests).take(world.saves.get::<Records>().bests.len());
        let rows = rows.map(|(number, area)| {
            Widget::new(EndlessAction::Watch(number), area, Look::Custom).labelled("watch")
        });
        let help = Widget::new(EndlessAction::Help, page.corner, Look::Icon(Art::HELP_ICON));
        [start].into_iter().chain(rows).chain([help, page.back(EndlessAction::Back)]).collect()
    }

    fn press(&mut self, action: EndlessAction, world: &mut World) -> Transition {
        match action {
            EndlessAction::Start => continue_or_start(DuelKind::Endless, world),
            EndlessAction::Watch(number) => {
                let name = world.saves.get::<Records>().bests[number - 1].replay_name();
                let replay = results::read_replay(&name, world);
                self.damaged[number - 1] = replay.is_none();
                replay.map_or(Transition::Stay, |it| Transition::push(ReplayScreen::new(it)))
            }
            EndlessAction::Help => Transition::Push(mode_help::endless()),
            EndlessAction::Back => Transition::Pop,
        }
    }
}

impl Screen for EndlessScreen {
    fn name(&self) -> &'static str {
        "endless"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, bests) = (Layout::new(world), &world.saves.get::<Records>().bests);
        layout.page.draw(canvas, world, "endless");
        if layout.death.height() >= 90.0 {
            draw_catrina(
                canvas,
                { layout.death }.cut_bottom(360.0),
                world.acting_time(moment.seconds()),
            );
        }
        draw_plate(canvas, layout.about);
        let about = world.words.get("endless-about");
        canvas.text(&about, layout.about.grown(-gap::WIDE), TextStyle::new(text::BODY, BONE));
        for (index, (best, mut area)) in bests.iter().zip(layout.bests).enumerate() {
            draw_choice(canvas, area, index == 0);
            let place = short_text(format_args!("{}", index + 1));
            canvas.counter(
                &place,
                area.cut_left(40.0).centre(),
                TextStyle::new(text::HEADING, MARIGOLD),
            );
            draw_best(canvas, world, best, area, self.damaged[index]);
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_best(canvas: &mut Canvas, world: &World, best: &Best, area: Rect, is_damaged: bool) {
    let mut room = area.at_most(vec2(area.width(), 44.0));
    canvas.picture(
        art::REPLAYS_ICON,
        22.0,
        Pose::at(room.cut_right(44.0).centre()).tinted(LAVENDER),
    );
    let score = short_text(format_args!("{} {}", best.score, world.words.get("points")));
    canvas.text(&score, room.cut_top(25.0), TextStyle::new(text::LEAD, BONE).left());
    let date = world.words.get(Message::new("date").date(best.date));
    let detail =
        short_text(format_args!("{}  ·  {date}", clock_text(best.lasted.0 / Ticks::PER_SECOND)));
    match is_damaged {
        true => canvas.text(
            &world.words.get("replay-unreadable"),
            room,
            TextStyle::new(text::NOTE, MAGENTA).left(),
        ),
        false => canvas.text(&detail, room, TextStyle::new(text::NOTE, LAVENDER).left()),
    }
}
