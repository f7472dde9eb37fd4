//! Who will play the level: the band in a row, and the chosen one on stage with their figures.

use glam::{Vec2, vec2};

use super::lineup::{Lineup, draw_on_stage};
use super::theme::Dress;
use crate::audio::{Cue, Music, Tension};
use crate::play::maze::{Member, Run, Tour};
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use crate::rules::Ticks;
use crate::rules::maze::{Figures, Theme};
use crate::screens::page::{GAP, Page};
use crate::screens::{Moment, Route, Screen, Transition, World, night};
use crate::ui::palette::{BONE, LAVENDER, MARIGOLD, VIOLET};
use crate::ui::{Art, Look, Message, Widget, Widgets, draw_plate};

type Measure = (&'static str, fn(Figures) -> u16);
const MEASURES: [Measure; 4] = [
    ("health", |it| it.health),
    ("speed", |it| it.speed),
    ("damage", |it| it.damage),
    ("charge", |it| it.charge_percent.into()),
];

pub struct BandScreen {
    level: String,
    theme: Theme,
    member: usize,
}

struct Layout {
    page: Page,
    stage: Rect,
    card: Rect,
    lineup: Lineup,
    start: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut stage = page.body;
        let is_landscape = world.viewport.is_landscape();
        let mut side =
            if is_landscape { stage.cut_right(292.0 + GAP).cut_right(292.0) } else { stage };
        let start = side.cut_bottom(56.0 + GAP).cut_top(56.0);
        let below = if is_landscape { &mut stage } else { &mut side };
        let lineup = Lineup(below.cut_bottom(72.0 + GAP).cut_top(72.0));
        let card = side.cut_bottom(164.0 + GAP).cut_top(164.0);
        Self { page, stage: if is_landscape { stage } else { side }, card, lineup, start }
    }
}

impl BandScreen {
    pub fn new(level: &str, world: &World) -> Self {
        let run = Run::new(&world.tour, level, world.saves.maze().member(&world.tour));
        let (theme, member) = run.map(|run| (run.level.theme, run.member)).unwrap_or_default();
        Self { level: level.into(), theme, member }
    }
}

impl Screen for BandScreen {
    fn name(&self) -> &'static str {
        "band"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = Layout::new(world);
        let start = Widget::new("start", layout.start, Look::Primary(Art::HornsIcon))
            .labelled("take-the-stage");
        [start]
            .into_iter()
            .chain(layout.lineup.widgets(world))
            .chain([layout.page.back()])
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, time) = (Layout::new(world), moment.seconds());
        let foot = if world.viewport.is_landscape() {
            world.viewport.whole().height()
        } else {
            layout.stage.max.y
        };
        Dress::of(self.theme).arena.draw_down_to(canvas, &world.viewport, foot, 0.0);
        let (Some(level), Some(member)) =
            (world.tour.level(&self.level), world.tour.band.get(self.member))
        else {
            return;
        };
        layout.page.draw_heading(canvas, world, Message::verbatim(world.words.say(&level.name)));
        let mut stage = layout.stage;
        draw_on_stage(canvas, world, self.member, stage.cut_bottom(200.0), time);
        draw_card(canvas, world, member, layout.card);
        layout.lineup.draw(canvas, world, level, self.member, time);
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let Some(index) = Lineup::pressed(id) else {
            return match id {
                "start" => Transition::Go(Route::MazeLevel {
                    id: self.level.clone(),
                    member: self.member,
                    is_saved: self.level != Tour::TEST_ROOM,
                }),
                _ => Transition::Pop,
            };
        };
        let member = &world.tour.band[index];
        if world.tour.level(&self.level).is_some_and(|level| level.admits(&member.id)) {
            self.member = index;
            world.play(member.sounds.attack);
        } else {
            world.play(Cue::Refused);
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Dress::of(self.theme).music(Tension::Calm))
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, member: &Member, area: Rect) {
    let (words, colour, mut room) = (&world.words, Rgba::hex(member.colour), area.grown(-12.0));
    draw_plate(canvas, area);
    let mut heading = room.cut_top(30.0);
    let name = heading.cut_left(canvas.measure(&member.name, 24.0, f32::INFINITY).x + 10.0);
    canvas.text(&member.name, name, TextStyle::new(24.0, MARIGOLD).left());
    canvas.text(
        words.say(&member.role),
        heading.moved(Vec2::Y * 2.0).grown(-2.0),
        TextStyle::new(16.0, LAVENDER).left(),
    );
    let mut special = room.cut_bottom(26.0);
    canvas.picture(
        Art::HornsIcon,
        20.0,
        Pose::at(special.cut_left(28.0).at(0.35, 0.5)).tinted(colour),
    );
    canvas.text(words.say(&member.special), special, TextStyle::new(15.0, BONE).left());
    for ((key, measure), mut row) in MEASURES.into_iter().zip(room.rows::<4>(0.0)) {
        canvas.text(&words.get(key), row.cut_left(86.0), TextStyle::new(14.0, LAVENDER).left());
        // Against the rest of the band, or a tenth more speed would not show.
        let all = world.tour.band.iter().map(|it| measure(it.figures));
        let (least, most) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
        let rank = f32::from(measure(member.figures) - least) / f32::from((most - least).max(1));
        let mut bar = row.at_most(vec2(f32::INFINITY, 9.0));
        canvas.panel(bar, Panel::flat(VIOLET.faded(0.4)).rounded(5.0));
        canvas.panel(
            bar.cut_left(bar.width() * (0.45 + 0.55 * rank)),
            Panel::flat(colour).rounded(5.0),
        );
    }
}
