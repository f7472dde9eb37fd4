//! Introduces a power the first time that one appears, while the match waits.

use common::Ticks;
use engine::kit::night;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::ease::{pulse, share, spring};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use engine::ui::{Message, text};
use engine::{Moment, World, seconds};
use glam::vec2;
use rules::duel::{Event, EventKind};
use rules::field::{Cell, Power, Timing};

use super::{DuelView, PLAYER};
use crate::bubble::{self, place};
use crate::progress::Progress;
use crate::{art, powers};

/// The least time in which it can be read.
const SHORTEST: Ticks = Ticks(45);
const LONGEST: Ticks = Ticks(12 * Ticks::PER_SECOND);

pub(super) struct Card {
    power: Power,
    cell: Cell,
    age: Ticks,
}

impl Card {
    pub fn for_new_power(events: &[Event], world: &World) -> Option<Self> {
        let card = events.iter().find_map(|event| match (event.kind, event.side) {
            (EventKind::PowerAppeared { power, cell }, Some(PLAYER)) => {
                Some(Self { power, cell, age: Ticks::ZERO })
            }
            _ => None,
        });
        card.filter(|card| !world.saves.get::<Progress>().powers_met.contains(&card.power))
    }

    /// True once it has been read. Only then is the power noted, so that a kill cannot cost the card.
    pub fn tick(&mut self, world: &mut World) -> bool {
        self.age += Ticks::ONE;
        if self.age >= LONGEST {
            world
                .saves
                .change(|progress: &mut Progress| _ = progress.powers_met.insert(self.power));
        }
        self.age >= LONGEST
    }

    pub fn dismiss(&mut self) {
        if self.age >= SHORTEST {
            self.age = LONGEST;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, view: &DuelView, moment: Moment) {
        let (layout, balance) = (view.layout(world), view.duel.balance());
        let age = seconds(self.age) + moment.blend * seconds(Ticks::ONE);
        canvas.veil(INK.faded(0.6 * share(age, 0.0, 0.15)));
        let field = &view.duel.state().sides[PLAYER].field;
        let pose = Pose::at(place(field.centre(self.cell)));
        canvas.through(layout.boards[PLAYER], |canvas| {
            canvas.picture(
                art::RING,
                2.0,
                pose.scaled(0.85 + 0.2 * pulse(age, 1.0)).tinted(MARIGOLD),
            );
            field
                .get(self.cell)
                .into_iter()
                .for_each(|bubble| bubble::draw(canvas, bubble, pose, age));
        });

        // Clear of the bubble that it is about.
        let safe = world.viewport.safe.grown(-8.0);
        let (mut half, bubble) = (safe, layout.boards[PLAYER].apply(pose.centre));
        let half = match world.viewport.is_landscape() {
            true => layout.far_side.grown(22.0).intersection(safe),
            false if safe.max.y - bubble.y > 260.0 => half.cut_bottom(safe.max.y - bubble.y - 30.0),
            false => Rect {
                min: safe.min.with_y(layout.pause.max.y),
                max: safe.max.with_y(bubble.y - 20.0),
            },
        };
        let card = half.at_most(vec2(330.0, if half.width() < 290.0 { 280.0 } else { 214.0 }));
        night::draw_card(canvas, card);
        let mut room = card.grown(-14.0);
        room.cut_top(4.0);
        let mut heading = room.cut_top(58.0).at_most(vec2(210.0, 58.0));
        let emblem =
            Pose::at(heading.cut_left(62.0).centre()).scaled(spring(share(age, 0.0, 0.35)));
        canvas.picture(powers::emblem(self.power), 54.0, emblem);
        canvas.text(
            &world.words.get("new-power"),
            heading.cut_top(22.0),
            TextStyle::new(text::NOTE, LAVENDER),
        );
        canvas.text(
            &world.words.get(self.power.name()),
            heading,
            TextStyle::new(text::PAGE_TITLE, MARIGOLD),
        );
        let hint = TextStyle::new(text::NOTE, LAVENDER).faded(share(age, seconds(SHORTEST), 0.2));
        canvas.text(&world.words.get("tap-to-go-on"), room.cut_bottom(20.0), hint);
        let how = match self.power.timing() {
            Timing::OnRival => Message::new("card-attack").count(balance.attack_strength()),
            Timing::AtOnce | Timing::NextShot => Message::new("card-power"),
        };
        let [what_area, how_area] = room.rows(0.0);
        canvas.text(
            &world.words.get((powers::style(self.power).description)(balance)),
            what_area,
            TextStyle::new(text::LABEL, BONE),
        );
        canvas.text(&world.words.get(how), how_area, TextStyle::new(text::NOTE, BONE));
    }
}
