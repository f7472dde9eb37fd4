//! The ladder, an arena to a page: its three rivals, and the stars won from each.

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

use super::StatsScreen;
use crate::duel::{DuelKind, offer};
use crate::progress::Progress;
use crate::rival::Rival;
use crate::{arenas, art, twists};

const STAR: f32 = 22.0;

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
            true => rest.cut_top(220.0).columns(gap::USUAL),
            false => rest.cut_top((rest.height() * 0.6).clamp(340.0, 400.0)).rows(gap::USUAL),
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
        for (rank, area) in self.ranks().zip(layout.cards) {
            draw_card(canvas, world, rank, area, moment.seconds());
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, rank: Rank, area: Rect, time: f32) {
    let (progress, rival) = (world.saves.get::<Progress>(), Rival::of(Level::Ladder(rank)));
    let (is_next, is_locked) = (rank == progress.next_rank(), rank > progress.next_rank());
    draw_choice(canvas, area, is_next);
    let mut room = area.grown(-gap::USUAL);
    let face = match world.viewport.is_landscape() {
        true => room.cut_top(room.height() - 118.0),
        false => room.cut_left(room.height() + gap::USUAL).cut_left(room.height()),
    };
    let tint = if is_locked { Rgba::hex(0x50486A) } else { Rgba::WHITE };
    let (pose, time) = (Pose::at(face.centre()), if is_next { time } else { 0.0 });
    rival.draw(canvas, face.height().floor(), pose.tinted(tint), time, 0.0);
    canvas.picture(Art::LOCK_ICON, 30.0, pose.tinted(BONE).faded(is_locked.into()));

    let crown = Pose::at(face.at(0.0, 0.0) + 10.0).turned(-0.4).tinted(MARIGOLD);
    canvas.picture(Art::CROWN_ICON, 24.0, crown.faded(rank.is_boss().into()));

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
    draw_stars(canvas, stars, STAR, progress.stars[rank.index()]);
}
