//! A player's lifetime statistics.

use common::Ticks;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD};
use engine::ui::{Art, BackAction, Widgets, draw_plate, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::Vec2;
use rules::field::Power;
use rules::play::Rank;

use crate::art;
use crate::powers::emblem;
use crate::progress::{Progress, Record};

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

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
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
                short_text(format_args!("{} h {:02}", minutes / 60, minutes % 60)),
            ),
        ];
        for ((key, art, figure), mut row) in lines.into_iter().zip(page.rows::<9>(52.0)) {
            draw_plate(canvas, row);
            canvas.picture(art, 26.0, Pose::at(row.cut_left(48.0).centre()));
            let at = row.cut_right(84.0).centre() - Vec2::X * 4.0;
            canvas.counter(&figure, at, TextStyle::new(text::LEAD, MARIGOLD));
            canvas.text(&world.words.get(key), row, TextStyle::new(text::BODY, BONE).left());
        }
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
