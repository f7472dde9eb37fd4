//! A player's lifetime statistics.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD};
use engine::ui::{Art, BackAction, Widgets, draw_plate, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::Vec2;
use rules::field::Power;
use rules::play::{Level, Rank};

use crate::art;
use crate::powers::emblem;
use crate::progress::{Progress, Record};
use crate::puppet::{Acting, Mood};
use crate::rival::Rival;

pub struct StatsScreen;

impl Ui for StatsScreen {
    type Action = BackAction;

    fn widgets(&self, world: &World) -> Widgets<BackAction> {
        Widgets::from_iter([Page::new(&world.viewport).back(BackAction::Back)])
    }

    fn press(&mut self, BackAction::Back: BackAction, _world: &mut World) -> Transition {
        Transition::Pop
    }
}

impl Screen for StatsScreen {
    fn name(&self) -> &'static str {
        "figures"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (page, progress) = (Page::new(&world.viewport), world.saves.get::<Progress>());
        page.draw(canvas, world, "figures");
        let total =
            |of: fn(&Record) -> u32| progress.records.values().map(of).map(u64::from).sum::<u64>();
        let wins = total(|it| it.wins);
        let (duels, stats) = (wins + total(|it| it.losses) + total(|it| it.draws), progress.stats);
        let count = |count: u32| short_text(format_args!("{count}"));
        let minutes = progress.played.seconds_up() / 60;
        let lines = [
            (
                "figure-stars",
                Art::STAR,
                short_text(format_args!("{}/{}", progress.total_stars(), 3 * Rank::COUNT)),
            ),
            ("figure-wins", Art::MARIGOLD, short_text(format_args!("{wins}/{duels}"))),
            ("figure-gems", art::GEM, count(stats.gems)),
            ("figure-pearls", art::PEARL, count(stats.pearls)),
            ("figure-bubbles", art::RED_BUBBLE, count(stats.bubbles)),
            ("figure-best-shot", emblem(Power::Triple), count(stats.best_shot)),
            ("figure-powers", emblem(Power::Lightning), count(stats.powers)),
            ("figure-resets", art::SHIELD, count(stats.resets)),
            (
                "figure-time",
                art::SKULL,
                short_text(format_args!("{} h {:02} min", minutes / 60, minutes % 60)),
            ),
        ];
        let rows = page.rows::<9>(52.0);
        let below = Rect { min: page.body.min.with_y(rows[8].max.y + gap::USUAL), ..page.body };
        if !world.viewport.is_landscape() {
            draw_procession(canvas, progress, below, world.acting_time(moment.seconds()));
        }
        for ((key, art, figure), mut row) in lines.into_iter().zip(rows) {
            draw_plate(canvas, row);
            canvas.picture(art, 26.0, Pose::at(row.cut_left(48.0).centre()));
            row.cut_right(gap::USUAL);
            let place = row.cut_right(if key == "figure-time" { 100.0 } else { 72.0 });
            canvas.counter_in(&figure, place, TextStyle::new(text::LEAD, MARIGOLD));
            canvas.text(&world.words.get(key), row, TextStyle::new(text::BODY, BONE).left());
        }
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// All the rivals, in rows with the last at the back. Those who have been beaten cheer the player on.
fn draw_procession(canvas: &mut Canvas, progress: &Progress, area: Rect, time: f32) {
    const PER_ROW: usize = 5;
    let height = (area.height() * 0.46).min(110.0).floor();
    for rank in Rank::all().rev().filter(|_| height >= 50.0) {
        let (row, column) = ((rank.index() / PER_ROW) as f32, (rank.index() % PER_ROW) as f32);
        let across = (column + 0.35 + 0.3 * (row % 2.0)) / PER_ROW as f32;
        let acting = match progress.stars[rank.index()] {
            0 => Acting { tint: Rgba::hex(0x50486A), ..Acting::idle(0.0) },
            _ => Acting::feeling(Mood::Cheering, time),
        };
        let feet = area.at(across, 1.0) - Vec2::Y * 0.56 * height * row;
        Rival::of(Level::Ladder(rank)).puppet.draw(canvas, feet, height, acting);
    }
}
