//! The latest matches, in a list that scrolls.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::page::{Page, draw_scroll_bar, numbered_ids};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA};
use engine::ui::{Input, Look, Scroll, TARGET, Widget, Widgets, draw_plate, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::{Vec2, vec2};

use crate::duel::{ReplayScreen, verdict};
use crate::progress::{MOST_REPLAYS, Progress, ReplayEntry};
use crate::rival::Rival;
use crate::{arenas, results};

const PITCH: f32 = 64.0 + gap::USUAL;

/// From the latest.
const IDS: [&str; MOST_REPLAYS] =
    numbered_ids!("replay-": 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);

#[derive(Default)]
pub struct ReplaysScreen {
    scroll: Scroll,
    /// The ids of those that could not be opened.
    damaged: Vec<&'static str>,
}

/// The list's window, and how much longer than that the list is.
fn window(world: &World) -> (Rect, f32) {
    let window = Page::new(&world.viewport).body.at_most(vec2(440.0, f32::INFINITY));
    (
        window,
        world.saves.get::<Progress>().replays.len() as f32 * PITCH - gap::USUAL - window.height(),
    )
}

impl ReplaysScreen {
    /// Those of which anything shows.
    fn rows<'a>(
        &self,
        world: &'a World,
        blend: f32,
    ) -> impl Iterator<Item = (&'static str, &'a ReplayEntry, Rect)> {
        let (window, most) = window(world);
        let top = window.min - Vec2::Y * self.scroll.offset(most, blend);
        let areas = (0..).map(move |row| {
            Rect::new(top + Vec2::Y * PITCH * row as f32, vec2(window.width(), PITCH - gap::USUAL))
        });
        let rows = IDS.into_iter().zip(&world.saves.get::<Progress>().replays).zip(areas);
        rows.map(|((id, entry), area)| (id, entry, area))
            .filter(move |(.., area)| area.intersection(window).height() > 0.0)
    }
}

impl Ui for ReplaysScreen {
    type Action = &'static str;

    fn widgets(&self, world: &World) -> Widgets {
        let rows = self.rows(world, 0.0).map(|(id, entry, area)| {
            Widget::new(id, area.intersection(window(world).0), Look::Custom)
                .labelled(Rival::billed(entry.billing).name)
        });
        rows.filter(|row| row.area.height() >= TARGET)
            .chain([Page::new(&world.viewport).back("back")])
            .collect()
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let Some((_, entry, _)) = self.rows(world, 0.0).find(|&(row, ..)| row == id) else {
            return Transition::Pop;
        };
        match results::read_replay(&world.saves, entry) {
            Ok(replay) => return Transition::push(ReplayScreen::new(replay)),
            Err(error) => tracing::warn!("{error}"),
        }
        self.damaged.extend(Some(id).filter(|id| !self.damaged.contains(id)));
        world.play(Cue::REFUSED);
        Transition::Stay
    }

    fn reveal(&mut self, id: &'static str, world: &World) {
        if let Some(row) = IDS.iter().position(|&it| it == id).map(|row| row as f32) {
            self.scroll.reveal((row - 1.0) * PITCH, (row + 2.0) * PITCH, window(world).0.height());
        }
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "replays");
        let (mut window, most) = window(world);
        canvas.clipped(window, |canvas| {
            for (id, entry, area) in self.rows(world, moment.blend) {
                draw_entry(canvas, world, entry, area, self.damaged.contains(&id));
            }
        });
        draw_scroll_bar(canvas, window, self.scroll.offset(most, moment.blend), most);
        if world.saves.get::<Progress>().replays.is_empty() {
            let area = window.cut_top(120.0);
            draw_plate(canvas, area);
            canvas.text(
                &world.words.get("no-replays"),
                area.grown(-16.0),
                TextStyle::new(text::LABEL, BONE),
            );
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        let (window, most) = window(world);
        self.scroll.input(input, window, most)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.scroll.tick(window(world).1);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.scroll.is_still()
    }
}

fn draw_entry(
    canvas: &mut Canvas,
    world: &World,
    entry: &ReplayEntry,
    area: Rect,
    is_damaged: bool,
) {
    let (rival, words, mut room) =
        (Rival::billed(entry.billing), &world.words, area.grown(-gap::USUAL));
    draw_plate(canvas, area);
    rival.draw(canvas, 52.0, Pose::at(room.cut_left(58.0).centre() - Vec2::X * 4.0), 0.0, 0.0);
    let ([headline, score], [name, place]) = (room.cut_right(80.0).rows(0.0), room.rows(0.0));
    let ((key, colour), [own, rivals]) = (verdict(entry.winner), entry.gems);
    canvas.text(&words.get(key), headline, TextStyle::new(text::BODY, colour));
    canvas.counter(
        &short_text(format_args!("{own} - {rivals}")),
        score.centre(),
        TextStyle::new(text::BODY, BONE),
    );
    canvas.text(&words.get(rival.name), name, TextStyle::new(text::LEAD, BONE).left());
    let (key, colour) = match is_damaged {
        true => ("replay-unreadable", MAGENTA),
        false => (arenas::name(entry.billing.arena), LAVENDER),
    };
    canvas.text(&words.get(key), place, TextStyle::new(text::NOTE, colour).left());
}
