//! Introduces a power the first time that one appears, while the match waits.

use glam::vec2;

use super::{PLAYER, Show};
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::{Balance, Event, EventKind};
use crate::rules::field::{Cell, Power, Timing};
use crate::screens::bubbles::{self, place};
use crate::screens::{Moment, World, night, seconds};
use crate::ui::ease::{pulse, share, spring};
use crate::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use crate::ui::{Art, Message};

const HINT_DELAY_SECONDS: f32 = 0.75;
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
        card.filter(|card| !world.saves.progress().powers_met.contains(&card.power))
    }

    /// True once it has been read. Only then is the power noted, so that a kill cannot cost the card.
    pub fn tick(&mut self, world: &mut World) -> bool {
        self.age += Ticks::ONE;
        if self.age >= LONGEST {
            world.saves.change_progress(|progress| _ = progress.powers_met.insert(self.power));
        }
        self.age >= LONGEST
    }

    pub fn dismiss(&mut self) {
        self.age = LONGEST;
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, show: &Show, moment: Moment) {
        let (layout, balance) = (show.layout(world), show.duel.balance());
        let age = seconds(self.age) + moment.blend * seconds(Ticks::ONE);
        canvas.veil(INK.faded(0.6 * share(age, 0.0, 0.15)));
        let field = &show.duel.state().sides[PLAYER].field;
        let pose = Pose::at(place(field.centre(self.cell)));
        canvas.through(layout.boards[PLAYER], |canvas| {
            canvas.picture(
                Art::Ring,
                2.0,
                pose.scaled(0.85 + 0.2 * pulse(age, 1.0)).tinted(MARIGOLD),
            );
            field
                .get(self.cell)
                .into_iter()
                .for_each(|bubble| bubbles::draw(canvas, bubble, pose, age));
        });

        // Clear of the bubble that it is about.
        let safe = world.viewport.safe.grown(-8.0);
        let (mut half, bubble) = (safe, layout.boards[PLAYER].apply(pose.centre));
        let half = match world.viewport.is_landscape() {
            true => layout.board(PLAYER.rival()).grown(8.0).intersection(safe),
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
        canvas.picture(bubbles::emblem(self.power), 54.0, emblem);
        canvas.text(
            &world.words.get("new-power"),
            heading.cut_top(22.0),
            TextStyle::new(14.0, LAVENDER),
        );
        canvas.text(&world.words.get(self.power.name()), heading, TextStyle::new(26.0, MARIGOLD));
        let hint = TextStyle::new(14.0, LAVENDER).faded(share(age, HINT_DELAY_SECONDS, 0.2));
        canvas.text(&world.words.get("tap-to-go-on"), room.cut_bottom(20.0), hint);
        let how = match self.power.timing() {
            Timing::OnRival => Message::new("card-attack").count(balance.powers.foiled_by_popped),
            Timing::AtOnce | Timing::NextShot => Message::new("card-power"),
        };
        let [what_area, how_area] = room.rows(0.0);
        canvas.text(
            &world.words.get(description(self.power, balance)),
            what_area,
            TextStyle::new(17.0, BONE),
        );
        canvas.text(&world.words.get(how), how_area, TextStyle::new(14.0, BONE));
    }
}

pub(super) fn description(power: Power, balance: &Balance) -> Message {
    let figures = &balance.powers;
    match power {
        Power::Lightning => Message::new("lightning-does"),
        Power::Bomb => Message::new("bomb-does"),
        Power::Freeze => Message::new("freeze-does").count(figures.freeze.seconds_up()),
        Power::Laser => Message::new("laser-does"),
        Power::Rainbow => Message::new("rainbow-does"),
        Power::Triple => Message::new("triple-does"),
        Power::Chaos => Message::new("chaos-does").count(figures.recoloured),
        Power::Block => Message::new("block-does").count(figures.stones),
        Power::Steal => Message::new("steal-does").count(figures.stolen),
    }
}
