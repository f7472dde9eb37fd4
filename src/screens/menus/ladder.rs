//! The ladder, an arena to a page: its three rivals, and the stars won from each.

use glam::{Vec2, vec2};

use super::FiguresScreen;
use crate::audio::Cue;
use crate::play::{Level, Rung};
use crate::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use crate::rules::Ticks;
use crate::screens::arena::Arena;
use crate::screens::cast::Rival;
use crate::screens::duel::offer;
use crate::screens::page::{GAP, Page, Stepper, draw_stars, stepped};
use crate::screens::{Matchup, Moment, Screen, Transition, World, night};
use crate::ui::palette::{BONE, LAVENDER};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, draw_choice};

const CARDS: [&str; Rung::PER_ARENA as usize] = ["rival-1", "rival-2", "rival-3"];
const STAR: f32 = 22.0;

pub struct LadderScreen {
    /// Counted from 1.
    arena: u8,
}

struct Layout {
    page: Page,
    arena: Stepper,
    cards: [Rect; CARDS.len()],
    /// Only upright screens have room for it.
    play: Option<Rect>,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut rest = page.body;
        let arena = Stepper::new(rest.cut_top(TARGET + GAP).at_most(vec2(400.0, f32::INFINITY)));
        rest.cut_top(GAP);
        let play = (!viewport.is_landscape()).then(|| rest.cut_bottom(56.0 + GAP).cut_bottom(56.0));
        let cards = match viewport.is_landscape() {
            true => rest.cut_top(220.0).columns(GAP),
            false => rest.cut_top((rest.height() * 0.6).clamp(340.0, 400.0)).rows(GAP),
        };
        Self { page, arena, cards, play }
    }
}

impl LadderScreen {
    /// On the page of the next rival.
    pub fn new(world: &World) -> Self {
        Self { arena: world.saves.progress().next_rung().arena() }
    }

    fn rungs(&self) -> impl Iterator<Item = Rung> {
        Rung::all().filter(|rung| rung.arena() == self.arena)
    }
}

impl Screen for LadderScreen {
    fn name(&self) -> &'static str {
        "ladder"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { page, arena, cards, play } = Layout::new(&world.viewport);
        let rivals = CARDS.into_iter().zip(cards).zip(self.rungs()).map(|((id, area), rung)| {
            Widget::new(id, area, Look::Custom).labelled(Rival::of(Level::Ladder(rung)).name)
        });
        let figures = Widget::new("figures", page.corner, Look::Icon(Art::ChartIcon));
        let play = play.map(|area| Widget::new("play", area, Look::Primary(Art::PlayIcon)).extra());
        rivals
            .chain(arena.widgets(["previous", "next"]))
            .chain([figures, page.back()])
            .chain(play)
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, arena) = (Layout::new(&world.viewport), Arena::numbered(self.arena));
        arena.draw_behind(canvas, &world.viewport, layout.play.unwrap_or_default());
        layout.page.draw_heading(canvas, world, "ladder");
        let number = world.words.get(Message::new("arena-number").count(self.arena));
        layout.arena.draw_captioned(canvas, &number, &world.words.get(Arena::name(self.arena)));
        for (rung, area) in self.rungs().zip(layout.cards) {
            draw_card(canvas, world, rung, area, moment.seconds());
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let chosen = self.rungs().zip(CARDS).find(|&(_, card)| card == id);
        match (id, chosen) {
            (_, Some((rung, _))) if rung <= world.saves.progress().next_rung() => {
                return offer(Matchup::ladder(rung), world);
            }
            (_, Some(_)) => world.play(Cue::Refused),
            ("previous" | "next", _) => {
                self.arena = stepped(&Vec::from_iter(1..=Arena::COUNT), self.arena, id == "next");
            }
            ("play", _) => {
                return offer(Matchup::ladder(world.saves.progress().next_rung()), world);
            }
            ("figures", _) => return Transition::push(FiguresScreen),
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, rung: Rung, area: Rect, time: f32) {
    let (progress, rival) = (world.saves.progress(), Rival::of(Level::Ladder(rung)));
    let (is_next, is_locked) = (rung == progress.next_rung(), rung > progress.next_rung());
    draw_choice(canvas, area, is_next);
    let mut room = area.grown(-GAP);
    let face = match world.viewport.is_landscape() {
        true => room.cut_top(room.height() - 100.0),
        false => room.cut_left(room.height() + GAP).cut_left(room.height()),
    };
    let tint = if is_locked { Rgba::hex(0x50486A) } else { Rgba::WHITE };
    let (pose, time) = (Pose::at(face.centre()), if is_next { time } else { 0.0 });
    rival.draw(canvas, face.height().floor(), pose.tinted(tint), time, 0.0);
    canvas.picture(Art::LockIcon, 30.0, pose.tinted(BONE).faded(is_locked.into()));

    let ink = if is_locked { LAVENDER } else { BONE };
    canvas.text(&world.words.get(rival.name), room.cut_top(24.0), TextStyle::new(19.0, ink));
    let stars = room.cut_bottom(STAR).centre();
    let line = match is_locked {
        true => Message::new("beat-first")
            .name(&world.words.get(Rival::of(Level::Ladder(progress.next_rung())).name)),
        false => rival.motto.into(),
    };
    canvas.text(
        &world.words.get(line),
        room.at_most(room.size() - Vec2::X * GAP),
        TextStyle::new(14.0, LAVENDER),
    );
    draw_stars(canvas, stars, STAR, progress.stars[rung.index()]);
}
