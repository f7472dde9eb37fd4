//! The ladder, an arena to a page: the road on which its three rivals stand, and the stars won from each.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, draw_stars, stepped};
use engine::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, TURQUOISE};
use engine::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, draw_choice, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::duel::TwistBook;
use rules::play::{Level, Rank};

use super::{StatsScreen, road};
use crate::duel::{DuelKind, offer};
use crate::progress::Progress;
use crate::puppet::{Acting, Mood};
use crate::rival::Rival;
use crate::{arenas, art, twists};

const STAR: f32 = 22.0;
const SIGN_HEIGHT: f32 = 104.0;

pub struct LadderScreen {
    /// Counted from 1.
    arena: u8,
}

struct Layout {
    page: Page,
    arena: Stepper,
    cards: [Rect; Rank::PER_ARENA as usize],
    /// Only upright screens have room for it.
    play: Option<Rect>,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut rest = page.body;
        let arena =
            Stepper::new(rest.cut_top(TARGET + gap::USUAL).at_most(vec2(400.0, f32::INFINITY)));
        rest.cut_top(gap::USUAL);
        let play =
            (!viewport.is_landscape()).then(|| rest.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0));
        let cards = match viewport.is_landscape() {
            true => rest.columns(gap::USUAL),
            false => {
                // The road climbs, so the first rival is the lowest.
                let mut rows = rest.rows(gap::USUAL);
                rows.reverse();
                rows
            }
        };
        Self { page, arena, cards, play }
    }
}

impl LadderScreen {
    /// On the page of the next rival.
    pub fn new(world: &World) -> Self {
        Self { arena: world.saves.get::<Progress>().next_rank().arena() }
    }

    fn ranks(&self) -> impl Iterator<Item = Rank> {
        Rank::all().filter(|rank| rank.arena() == self.arena)
    }

    /// It comes in from the arena before, and leaves for the next by a signpost.
    fn draw_road(&self, canvas: &mut Canvas, world: &World, stops: [Stop; 3]) {
        let (progress, whole) = (world.saves.get::<Progress>(), world.viewport.whole());
        let [first, second, third] = stops.map(|stop| stop.figure.at(0.5, 1.0));
        let is_upright = !world.viewport.is_landscape();
        let ends = match is_upright {
            true => [
                vec2(-20.0, first.y + 8.0),
                vec2(
                    whole.max.x + 20.0,
                    stops[2].sign.min.y.max(stops[2].figure.min.y + 40.0) - 14.0,
                ),
            ],
            false => [vec2(-20.0, first.y + 10.0), vec2(whole.max.x + 20.0, third.y - 16.0)],
        };
        let opened = self.ranks().filter(|&rank| rank <= progress.next_rank()).count();
        let is_passed = self.ranks().all(|rank| progress.stars[rank.index()] > 0);
        road::draw(
            canvas,
            [ends[0], first, second, third, ends[1]],
            opened + usize::from(is_passed),
            is_upright,
        );
        if self.arena < arenas::COUNT && is_upright {
            canvas.picture(art::SIGNPOST, 44.0, Pose::at(ends[1] - vec2(52.0, 2.0)));
        }
    }
}

actions! {
    pub enum LadderAction {
        /// Counted from 1 on each page.
        Rival(number: usize) = "rival-{number}",
        Previous = "previous",
        Next = "next",
        Play = "play",
        Figures = "figures",
        Back = "back",
    }
}

impl Ui for LadderScreen {
    type Action = LadderAction;

    fn widgets(&self, world: &World) -> Widgets<LadderAction> {
        let Layout { page, arena, cards, play } = Layout::new(&world.viewport);
        let rivals = (1..).zip(cards).zip(self.ranks()).map(|((number, area), rank)| {
            Widget::new(LadderAction::Rival(number), area, Look::Custom)
                .labelled(Rival::of(Level::Ladder(rank)).name)
        });
        let figures = Widget::new(LadderAction::Figures, page.corner, Look::Icon(art::CHART_ICON));
        let play =
            play.map(|area| Widget::new(LadderAction::Play, area, Look::Primary(Art::PLAY_ICON)));
        rivals
            .chain(arena.widgets([LadderAction::Previous, LadderAction::Next]))
            .chain([figures, page.back(LadderAction::Back)])
            .chain(play)
            .collect()
    }

    fn press(&mut self, action: LadderAction, world: &mut World) -> Transition {
        let next = world.saves.get::<Progress>().next_rank();
        match action {
            LadderAction::Rival(number) => match self.ranks().nth(number - 1) {
                Some(rank) if rank <= next => return offer(DuelKind::ladder(rank), world),
                Some(_) | None => world.play(Cue::REFUSED),
            },
            LadderAction::Previous | LadderAction::Next => {
                let arenas = Vec::from_iter(1..=arenas::COUNT);
                self.arena = stepped(&arenas, self.arena, action == LadderAction::Next);
            }
            LadderAction::Play => return offer(DuelKind::ladder(next), world),
            LadderAction::Figures => return Transition::push(StatsScreen),
            LadderAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for LadderScreen {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, arena) = (Layout::new(&world.viewport), arenas::numbered(self.arena));
        arena.draw_behind(canvas, &world.viewport, layout.play.unwrap_or_default());
        layout.page.draw_heading(canvas, world, "ladder");
        let number = world.words.get(Message::new("arena-number").count(self.arena));
        layout.arena.draw_captioned(canvas, &number, &world.words.get(arenas::name(self.arena)));
        let stops =
            std::array::from_fn(|index| Stop::new(&world.viewport, layout.cards[index], index));
        self.draw_road(canvas, world, stops);
        for (rank, stop) in self.ranks().zip(stops) {
            draw_stop(canvas, world, rank, stop, world.acting_time(moment.seconds()));
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// Where a rival stands, and the sign beside them.
#[derive(Clone, Copy)]
struct Stop {
    figure: Rect,
    sign: Rect,
}

impl Stop {
    /// On an upright screen they change sides, so that the road winds.
    fn new(viewport: &Viewport, mut area: Rect, index: usize) -> Self {
        if viewport.is_landscape() {
            let sign = area.cut_bottom(SIGN_HEIGHT + 12.0);
            return Self { figure: area.cut_top(area.height() - 8.0), sign };
        }
        let width = (area.width() - 204.0).min(150.0);
        let mut figure = if index == 1 { area.cut_right(width) } else { area.cut_left(width) };
        figure.cut_bottom(gap::USUAL);
        Self {
            figure,
            sign: area.cut_bottom(area.height() * 0.92).at_most(vec2(230.0, SIGN_HEIGHT)),
        }
    }
}

fn draw_stop(
    canvas: &mut Canvas,
    world: &World,
    rank: Rank,
    Stop { figure, sign }: Stop,
    time: f32,
) {
    let (progress, rival) = (world.saves.get::<Progress>(), Rival::of(Level::Ladder(rank)));
    let (is_next, is_locked) = (rank == progress.next_rank(), rank > progress.next_rank());
    let acting = match (is_next, is_locked) {
        (true, _) => Acting::feeling(Mood::Gloating, time),
        (_, true) => Acting { tint: Rgba::hex(0x50486A), ..Acting::idle(0.0) },
        _ => Acting::idle(time),
    };
    rival.puppet.draw_in(canvas, figure, acting);
    canvas.picture(
        Art::LOCK_ICON,
        26.0,
        Pose::at(figure.at(0.5, 0.68)).tinted(BONE).faded(is_locked.into()),
    );
    draw_choice(canvas, sign, is_next);
    let crown = Pose::at(sign.min + 8.0).turned(-0.4).tinted(MARIGOLD);
    canvas.picture(Art::CROWN_ICON, 24.0, crown.faded(rank.is_boss().into()));

    let mut room = sign.grown(-gap::NARROW);
    let ink = if is_locked { LAVENDER } else { BONE };
    canvas.text(&world.words.get(rival.name), room.cut_top(24.0), TextStyle::new(text::LARGE, ink));
    let mut foot = room.cut_bottom(STAR);
    let (stars, twist) = match world.viewport.is_landscape() {
        true => (foot.centre(), room.cut_bottom(18.0)),
        false => (foot.cut_right(3.0 * STAR + gap::TIGHT).centre(), foot),
    };
    if let Some(first) = world.get::<TwistBook>().of_rung(rank.index()).first() {
        canvas.text(
            &world.words.get(twists::name(first)),
            twist,
            TextStyle::new(text::NOTE, TURQUOISE),
        );
    }
    let line = match is_locked {
        true => Message::new("beat-first")
            .name(&world.words.get(Rival::of(Level::Ladder(progress.next_rank())).name)),
        false => rival.motto.into(),
    };
    canvas.text(
        &world.words.get(line),
        room.at_most(room.size() - Vec2::X * gap::USUAL),
        TextStyle::new(text::NOTE, LAVENDER),
    );
    draw_stars(canvas, &world.words, stars, STAR, progress.stars[rank.index()]);
}
