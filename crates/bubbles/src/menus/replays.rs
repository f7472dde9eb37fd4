//! The latest matches, in a list that scrolls.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA};
use engine::ui::{
    Grid, GridLayout, Input, Look, Message, Widget, Widgets, draw_plate, gap, short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};

use crate::duel::{ReplayScreen, verdict};
use crate::progress::{Progress, ReplayEntry, replay_name};
use crate::rival::Rival;
use crate::{arenas, results};

const ROW_HEIGHT: f32 = 76.0;

#[derive(Default)]
pub struct ReplaysScreen {
    list: Grid,
    /// The rows whose files could not be opened.
    damaged: Vec<usize>,
}

fn entries(world: &World) -> &[ReplayEntry] {
    &world.saves.get::<Progress>().replays
}

fn layout(world: &World) -> GridLayout {
    let window = Page::new(&world.viewport).body.at_most(vec2(440.0, f32::INFINITY));
    GridLayout::list(window, ROW_HEIGHT, entries(world).len())
}

impl ReplaysScreen {
    fn watch(&mut self, row: usize, world: &mut World) -> Transition {
        if let Some(replay) = results::read_replay(&replay_name(entries(world)[row].number), world)
        {
            return Transition::push(ReplayScreen::new(replay));
        }
        self.damaged.extend(Some(row).filter(|row| !self.damaged.contains(row)));
        Transition::Stay
    }
}

actions! {
    pub enum ReplaysAction {
        /// Counted from 1, the latest first.
        Watch(number: usize) = "replay-{number}",
        Back = "back",
    }
}

impl Ui for ReplaysScreen {
    type Action = ReplaysAction;

    fn widgets(&self, world: &World) -> Widgets<ReplaysAction> {
        let rows = self.list.widgets(layout(world), |row, area| {
            Widget::new(ReplaysAction::Watch(row + 1), area, Look::Custom)
                .labelled(Rival::of_duel(entries(world)[row].info).name)
        });
        rows.chain([Page::new(&world.viewport).back(ReplaysAction::Back)]).collect()
    }

    fn press(&mut self, action: ReplaysAction, world: &mut World) -> Transition {
        match action {
            ReplaysAction::Watch(number) => self.watch(number - 1, world),
            ReplaysAction::Back => Transition::Pop,
        }
    }

    fn reveal(&mut self, action: ReplaysAction, world: &World) {
        let row = match action {
            ReplaysAction::Watch(number) => Some(number - 1),
            ReplaysAction::Back => None,
        };
        self.list.follow_focus(layout(world), row);
    }
}

impl Screen for ReplaysScreen {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        Page::new(&world.viewport).draw(canvas, world, "replays");
        let (mut layout, entries) = (layout(world), entries(world));
        self.list.draw(canvas, layout, moment.blend, |canvas, row, area| {
            draw_entry(canvas, world, &entries[row], area, self.damaged.contains(&row));
        });
        if entries.is_empty() {
            let area = layout.window.cut_top(120.0);
            draw_plate(canvas, area);
            canvas.text(
                &world.words.get("no-replays"),
                area.grown(-16.0),
                TextStyle::new(text::LABEL, BONE),
            );
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.list.input(layout(world), input)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.list.tick(layout(world));
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.list.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.list.scroll.is_still()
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
        (Rival::of_duel(entry.info), &world.words, area.grown(-gap::USUAL));
    draw_plate(canvas, area);
    rival.draw(canvas, 52.0, Pose::at(room.cut_left(58.0).centre() - Vec2::X * 4.0), 0.0, 0.0);
    let [headline, score] = room.cut_right(80.0).rows(0.0);
    if let Some(date) = entry.date {
        let style = TextStyle::new(text::NOTE, LAVENDER).left();
        canvas.text(&words.get(Message::new("date").date(date)), room.cut_bottom(18.0), style);
    }
    let (name, place) = (room.cut_top(room.height() / 2.0 + 3.0), room);
    let ((key, colour), [own, rivals]) = (verdict(entry.winner), entry.gems);
    canvas.text(&words.get(key), headline, TextStyle::new(text::BODY, colour));
    canvas.counter_in(
        &short_text(format_args!("{own} - {rivals}")),
        score,
        TextStyle::new(text::BODY, BONE),
    );
    canvas.text(&words.get(rival.name), name, TextStyle::new(text::LEAD, BONE).left());
    let (key, colour) = match is_damaged {
        true => ("replay-unreadable", MAGENTA),
        false => (arenas::name(entry.info.arena), LAVENDER),
    };
    canvas.text(&words.get(key), place, TextStyle::new(text::NOTE, colour).left());
}
