//! A match with nothing at stake, in any arena and against any rival that the ladder has opened.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, stepped};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER};
use engine::ui::{Art, Look, Message, Viewport, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::duel::{Balance, TwistBook};
use rules::field::Power;
use rules::play::{Level, Rank};

use crate::duel::{DuelKind, offer};
use crate::powers::emblem;
use crate::progress::{DuelInfo, Progress};
use crate::puppet::{Puppet, draw_face_off};
use crate::rival::Rival;
use crate::{arenas, twists};

pub struct QuickScreen;

struct Layout {
    page: Page,
    rival: Stepper,
    twist: Rect,
    arena: Stepper,
    start: Rect,
    spare: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut rest = page.body;
        let mut rival = match viewport.is_landscape() {
            true => rest
                .cut_left(rest.width() * 0.46 + gap::USUAL)
                .cut_left(page.body.width() * 0.46)
                .cut_top(320.0),
            false => rest.cut_top(290.0 + gap::USUAL).cut_top(290.0),
        };
        let (arena, start) = (rest.cut_top(124.0), rest.cut_bottom(56.0));
        let twist = rival.cut_bottom(84.0 + gap::USUAL).cut_bottom(84.0);
        Self {
            page,
            twist,
            rival: Stepper::new(rival),
            arena: Stepper::new(arena),
            start,
            spare: rest.grown(-gap::TIGHT),
        }
    }
}

/// The medium and the hard bot are open from the start, for those who need no ladder.
fn rivals(progress: &Progress) -> Vec<Level> {
    let is_open =
        |rank: &Rank| *rank <= progress.next_rank() || [Rank::MEDIUM, Rank::HARD].contains(rank);
    Rank::all().filter(is_open).map(Level::Ladder).collect()
}

fn chosen(progress: &Progress) -> DuelInfo {
    DuelInfo::friendly(
        progress.rival,
        progress.arena.unwrap_or(1).clamp(1, progress.next_rank().arena()),
    )
}

actions! {
    pub enum QuickAction {
        Start = "start",
        PreviousRival = "previous-rival",
        NextRival = "next-rival",
        PreviousArena = "previous-arena",
        NextArena = "next-arena",
        Back = "back",
    }
}

impl Ui for QuickScreen {
    type Action = QuickAction;

    fn widgets(&self, world: &World) -> Widgets<QuickAction> {
        let Layout { page, rival, arena, start, .. } = Layout::new(&world.viewport);
        let mut widgets = Widgets::from_iter([Widget::new(
            QuickAction::Start,
            start,
            Look::Primary(Art::PLAY_ICON),
        )
        .labelled("play")]);
        widgets.extend(rival.widgets([QuickAction::PreviousRival, QuickAction::NextRival]));
        widgets.extend(arena.widgets([QuickAction::PreviousArena, QuickAction::NextArena]));
        widgets.push(page.back(QuickAction::Back));
        widgets
    }

    fn press(&mut self, action: QuickAction, world: &mut World) -> Transition {
        let progress = world.saves.get::<Progress>();
        let is_forward = matches!(action, QuickAction::NextRival | QuickAction::NextArena);
        let (mut info, arenas) =
            (chosen(progress), Vec::from_iter(1..=progress.next_rank().arena()));
        match action {
            QuickAction::Start => return offer(DuelKind::Normal(info), world),
            QuickAction::Back => return Transition::Pop,
            QuickAction::PreviousRival | QuickAction::NextRival => {
                info.rival = stepped(&rivals(progress), info.rival, is_forward)
            }
            QuickAction::PreviousArena | QuickAction::NextArena if arenas.len() == 1 => {
                world.play(Cue::REFUSED)
            }
            QuickAction::PreviousArena | QuickAction::NextArena => {
                info.arena = stepped(&arenas, info.arena, is_forward)
            }
        }
        world
            .saves
            .change(|it: &mut Progress| (it.rival, it.arena) = (info.rival, Some(info.arena)));
        Transition::Stay
    }
}

impl Screen for QuickScreen {
    fn name(&self) -> &'static str {
        "quick"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, progress) = (Layout::new(&world.viewport), world.saves.get::<Progress>());
        let (info, words) = (chosen(progress), &world.words);
        let (arena, rival) = (arenas::numbered(info.arena), Rival::of(info.rival));
        arena.draw_behind(canvas, &world.viewport, layout.start);
        layout.page.draw_heading(canvas, world, "quick");

        draw_face_off(
            canvas,
            layout.spare,
            [Puppet::PLAYER, rival.puppet],
            world.acting_time(moment.seconds()),
        );
        layout.rival.draw(canvas);
        let mut room = layout.rival.middle.at_most(vec2(f32::INFINITY, 184.0));
        let skill = Message::new("skill").count(info.rival.rank().index() as u32 + 1);
        canvas.text(&words.get(skill), room.cut_bottom(20.0), TextStyle::new(text::NOTE, LAVENDER));
        canvas.text(
            &words.get(rival.name),
            room.cut_bottom(28.0),
            TextStyle::new(text::SUBHEADING, BONE),
        );
        rival.draw(
            canvas,
            room.size().min_element().floor(),
            Pose::at(room.centre()),
            world.acting_time(moment.seconds()),
            0.0,
        );

        draw_plate(canvas, layout.twist);
        let acts = world.get::<TwistBook>().of_rung(info.rival.rank().index());
        twists::draw_note(canvas, words, acts.first(), layout.twist.grown(-gap::NARROW));

        layout.arena.draw(canvas);
        let mut room = layout.arena.middle.grown(-2.0);
        canvas.text(
            &words.get(arenas::name(info.arena)),
            room.cut_top(30.0),
            TextStyle::new(text::LARGE, BONE),
        );
        let open = progress.next_rank().arena();
        let note =
            Message::new(if open == 1 { "arenas-locked" } else { "arenas-open" }).count(open);
        canvas.text(&words.get(note), room.cut_bottom(22.0), TextStyle::new(text::NOTE, LAVENDER));
        let powers = Power::ALL
            .into_iter()
            .filter(|&it| world.get::<Balance>().powers.first_arenas.allows(it, info.arena));
        let per_row =
            powers.clone().count().div_ceil(if powers.clone().count() > 5 { 2 } else { 1 });
        let rows = powers.clone().count().div_ceil(per_row.max(1));
        for (index, power) in powers.enumerate() {
            let place = vec2((index % per_row) as f32, (index / per_row) as f32);
            let offset = place - (vec2(per_row as f32, rows as f32) - Vec2::ONE) / 2.0;
            canvas.picture(emblem(power), 27.0, Pose::at(room.centre() + offset * 30.0));
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
