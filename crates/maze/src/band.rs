//! Who will play the level: the band in a row, and the chosen one on stage with their stats.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, VIOLET};
use engine::ui::{Look, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::maze::{HeroStats, Theme};
use rules::play::maze::{Campaign, Member, Run};

use crate::lineup::{Lineup, draw_on_stage};
use crate::skin::Skin;
use crate::{Route, Save, art, cues, messages};

actions! {
    pub(super) enum BandAction {
        Start = "start",
        Member(number: usize) = "member-{number}",
        Back = "back",
    }
}

type Measure = (&'static str, fn(HeroStats) -> u16);
const MEASURES: [Measure; 4] = [
    ("health", |it| it.health),
    ("speed", |it| it.speed),
    ("damage", |it| it.damage),
    ("charge", |it| it.charge_percent.into()),
];

pub(super) struct BandScreen {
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
            if is_landscape { stage.cut_right(292.0 + gap::USUAL).cut_right(292.0) } else { stage };
        let start = side.cut_bottom(56.0 + gap::USUAL).cut_top(56.0);
        let below = if is_landscape { &mut stage } else { &mut side };
        let lineup = Lineup(below.cut_bottom(72.0 + gap::USUAL).cut_top(72.0));
        let card = side.cut_bottom(164.0 + gap::USUAL).cut_top(164.0);
        Self { page, stage: if is_landscape { stage } else { side }, card, lineup, start }
    }
}

impl BandScreen {
    pub fn new(level: &str, world: &World) -> Self {
        let run = Run::new(
            world.get::<Campaign>(),
            level,
            world.saves.get::<Save>().member(world.get::<Campaign>()),
        );
        let (theme, member) = run.map(|run| (run.level.theme, run.member)).unwrap_or_default();
        Self { level: level.into(), theme, member }
    }

    fn choose(&mut self, index: usize, world: &mut World) {
        let campaign = world.get::<Campaign>();
        let member = &campaign.band[index];
        if campaign.level(&self.level).is_some_and(|level| level.admits(&member.id)) {
            self.member = index;
            cues::named(&member.sounds.attack).into_iter().for_each(|cue| world.play(cue));
        } else {
            world.play(Cue::REFUSED);
        }
    }
}

impl Ui for BandScreen {
    type Action = BandAction;

    fn widgets(&self, world: &World) -> Widgets<BandAction> {
        let layout = Layout::new(world);
        let start = Widget::new(BandAction::Start, layout.start, Look::Primary(art::HORNS_ICON))
            .labelled("take-the-stage");
        [start]
            .into_iter()
            .chain(layout.lineup.widgets(world, BandAction::Member))
            .chain([layout.page.back(BandAction::Back)])
            .collect()
    }

    fn press(&mut self, action: BandAction, world: &mut World) -> Transition {
        match action {
            BandAction::Start => {
                let (id, member) = (self.level.clone(), self.member);
                Save::remember_member(&id, member, world);
                Transition::go(Route::Level { is_saved: id != Campaign::TEST_ROOM, id, member })
            }
            BandAction::Member(number) => {
                self.choose(number - 1, world);
                Transition::Stay
            }
            BandAction::Back => Transition::Pop,
        }
    }
}

impl Screen for BandScreen {
    fn name(&self) -> &'static str {
        "band"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, time) = (Layout::new(world), moment.seconds());
        let foot = if world.viewport.is_landscape() {
            world.viewport.whole().height()
        } else {
            layout.stage.max.y
        };
        Skin::of(self.theme).arena.draw_down_to(canvas, &world.viewport, foot, 0.0);
        let (Some(level), Some(member)) = (
            world.get::<Campaign>().level(&self.level),
            world.get::<Campaign>().band.get(self.member),
        ) else {
            return;
        };
        layout.page.draw_heading(canvas, world, messages::level_name(level, &world.words));
        let mut stage = layout.stage;
        draw_on_stage(canvas, world, self.member, stage.cut_bottom(200.0), time);
        draw_card(canvas, world, member, layout.card);
        layout.lineup.draw(canvas, world, level, self.member, time);
    }

    fn music(&self) -> Option<Music> {
        Some(Skin::of(self.theme).music(Tension::Calm))
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, member: &Member, area: Rect) {
    let (words, colour, mut room) =
        (&world.words, Rgba::hex(member.colour), area.grown(-gap::LOOSE));
    draw_plate(canvas, area);
    let mut heading = room.cut_top(30.0);
    let name =
        heading.cut_left(canvas.measure(&member.name, text::TITLE, f32::INFINITY).x + gap::WIDE);
    canvas.text(&member.name, name, TextStyle::new(text::TITLE, MARIGOLD).left());
    canvas.text(
        &words.get(messages::role(member)),
        heading.moved(Vec2::Y * 2.0).grown(-2.0),
        TextStyle::new(text::BODY, LAVENDER).left(),
    );
    let mut special = room.cut_bottom(26.0);
    canvas.picture(
        art::HORNS_ICON,
        20.0,
        Pose::at(special.cut_left(28.0).at(0.35, 0.5)).tinted(colour),
    );
    canvas.text(
        &words.get(messages::special(member)),
        special,
        TextStyle::new(text::SMALL, BONE).left(),
    );
    for ((key, measure), mut row) in MEASURES.into_iter().zip(room.rows::<4>(0.0)) {
        canvas.text(
            &words.get(key),
            row.cut_left(86.0),
            TextStyle::new(text::NOTE, LAVENDER).left(),
        );
        // Against the rest of the band, or a tenth more speed would not show.
        let all = world.get::<Campaign>().band.iter().map(|it| measure(it.stats));
        let (least, most) = (all.clone().min().unwrap_or(0), all.max().unwrap_or(0));
        let rank = f32::from(measure(member.stats) - least) / f32::from((most - least).max(1));
        canvas.describe(row, || measure(member.stats).to_string());
        let mut bar = row.at_most(vec2(f32::INFINITY, 9.0));
        canvas.panel(bar, Panel::flat(VIOLET.faded(0.4)).rounded(5.0));
        canvas.panel(
            bar.cut_left(bar.width() * (0.45 + 0.55 * rank)),
            Panel::flat(colour).rounded(5.0),
        );
    }
}
