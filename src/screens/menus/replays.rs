//! The latest matches, in a list that scrolls.

use glam::{Vec2, vec2};

use crate::audio::Cue;
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::screens::arena::Arena;
use crate::screens::cast::Rival;
use crate::screens::duel::{ReplayScreen, verdict};
use crate::screens::page::{GAP, Page, draw_scroll_bar, numbered_ids};
use crate::screens::progress::{MOST_REPLAYS, ReplayEntry};
use crate::screens::{Moment, Screen, Transition, World};
use crate::ui::palette::{BONE, LAVENDER, MAGENTA};
use crate::ui::{Input, Look, Scroll, TARGET, Widget, Widgets, draw_plate, short_text};

const PITCH: f32 = 64.0 + GAP;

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
    (window, world.saves.progress().replays.len() as f32 * PITCH - GAP - window.height())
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
            Rect::new(top + Vec2::Y * PITCH * row as f32, vec2(window.width(), PITCH - GAP))
        });
        let rows = IDS.into_iter().zip(&world.saves.progress().replays).zip(areas);
        rows.map(|((id, entry), area)| (id, entry, area))
            .filter(move |(.., area)| area.intersection(window).height() > 0.0)
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let rows = self.rows(world, 0.0).map(|(id, entry, area)| {
            Widget::new(id, area.intersection(window(world).0), Look::Custom)
                .labelled(Rival::billed(entry.billing).name)
        });
        rows.filter(|row| row.area.height() >= TARGET)
            .chain([Page::new(&world.viewport).back()])
            .collect()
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
        if world.saves.progress().replays.is_empty() {
            let area = window.cut_top(120.0);
            draw_plate(canvas, area);
            canvas.text(
                &world.words.get("no-replays"),
                area.grown(-16.0),
                TextStyle::new(17.0, BONE),
            );
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let Some((_, entry, _)) = self.rows(world, 0.0).find(|&(row, ..)| row == id) else {
            return Transition::Pop;
        };
        match world.saves.read_replay(entry) {
            Ok(replay) => return Transition::push(ReplayScreen::new(replay)),
            Err(error) => tracing::warn!("{error}"),
        }
        self.damaged.extend(Some(id).filter(|id| !self.damaged.contains(id)));
        world.play(Cue::Refused);
        Transition::Stay
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        let (window, most) = window(world);
        self.scroll.input(input, window, most)
    }

    fn reveal(&mut self, id: &'static str, world: &World) {
        if let Some(row) = IDS.iter().position(|&it| it == id).map(|row| row as f32) {
            self.scroll.reveal((row - 1.0) * PITCH, (row + 2.0) * PITCH, window(world).0.height());
        }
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
    let (rival, words, mut room) = (Rival::billed(entry.billing), &world.words, area.grown(-GAP));
    draw_plate(canvas, area);
    rival.draw(canvas, 52.0, Pose::at(room.cut_left(58.0).centre() - Vec2::X * 4.0), 0.0, 0.0);
    let ([headline, score], [name, place]) = (room.cut_right(80.0).rows(0.0), room.rows(0.0));
    let ((key, colour), [own, rivals]) = (verdict(entry.winner), entry.gems);
    canvas.text(&words.get(key), headline, TextStyle::new(16.0, colour));
    canvas.counter(
        &short_text(format_args!("{own} - {rivals}")),
        score.centre(),
        TextStyle::new(16.0, BONE),
    );
    canvas.text(&words.get(rival.name), name, TextStyle::new(18.0, BONE).left());
    let (key, colour) = match is_damaged {
        true => ("replay-unreadable", MAGENTA),
        false => (Arena::name(entry.billing.arena), LAVENDER),
    };
    canvas.text(&words.get(key), place, TextStyle::new(14.0, colour).left());
}
