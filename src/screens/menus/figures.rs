//! A player's lifetime figures.

use glam::Vec2;

use crate::play::Rung;
use crate::render::{Canvas, Pose, TextStyle};
use crate::rules::Ticks;
use crate::screens::page::Page;
use crate::screens::progress::Record;
use crate::screens::{Moment, Screen, Transition, World};
use crate::ui::palette::{BONE, MARIGOLD};
use crate::ui::{Art, Widgets, draw_plate, short_text};

pub struct FiguresScreen;

impl Screen for FiguresScreen {
    fn name(&self) -> &'static str {
        "figures"
    }

    fn widgets(&self, world: &World) -> Widgets {
        Widgets::from_iter([Page::new(&world.viewport).back()])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, progress) = (Page::new(&world.viewport), world.saves.progress());
        page.draw(canvas, world, "figures");
        let total =
            |of: fn(&Record) -> u32| progress.records.values().map(of).map(u64::from).sum::<u64>();
        let wins = total(|it| it.wins);
        let (duels, feats) = (wins + total(|it| it.losses) + total(|it| it.draws), progress.feats);
        let count = |count: u32| short_text(format_args!("{count}"));
        let minutes = progress.played.seconds_up() / 60;
        let lines = [
            (
                "figure-stars",
                Art::Star,
                short_text(format_args!("{}/{}", progress.total_stars(), 3 * Rung::COUNT)),
            ),
            ("figure-wins", Art::Marigold, short_text(format_args!("{wins}/{duels}"))),
            ("figure-gems", Art::Gem, count(feats.gems)),
            ("figure-pearls", Art::Pearl, count(feats.pearls)),
            ("figure-bubbles", Art::RedBubble, count(feats.bubbles)),
            ("figure-best-shot", Art::Triple, count(feats.best_shot)),
            ("figure-powers", Art::Lightning, count(feats.powers)),
            ("figure-resets", Art::Shield, count(feats.resets)),
            (
                "figure-time",
                Art::Skull,
                short_text(format_args!("{} h {:02}", minutes / 60, minutes % 60)),
            ),
        ];
        for ((key, art, figure), mut row) in lines.into_iter().zip(page.rows::<9>(52.0)) {
            draw_plate(canvas, row);
            canvas.picture(art, 26.0, Pose::at(row.cut_left(48.0).centre()));
            let at = row.cut_right(84.0).centre() - Vec2::X * 4.0;
            canvas.counter(&figure, at, TextStyle::new(18.0, MARIGOLD));
            canvas.text(&world.words.get(key), row, TextStyle::new(16.0, BONE).left());
        }
    }

    fn press(&mut self, _back: &'static str, _world: &mut World) -> Transition {
        Transition::Pop
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
