//! The score of a solo game, what it counts for, and the way on.

use std::any::Any;

use common::Ticks;
use engine::audio::Cue;
use engine::kit::cast::{Face, draw_catrina_with};
use engine::kit::night;
use engine::kit::page::poster_and_sheet;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::ease::{self, share, spring};
use engine::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{
    Art, Look, Message, TARGET, Viewport, Widget, Widgets, clock_text, draw_plate, gap, short_text,
    text,
};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions};

use super::{Attempt, DuelKind, PLAYER, ReplayScreen};
use crate::modes::{Records, share_day};
use crate::waiting::SavedDuel;
use crate::{Route, art};

pub(super) struct SoloResultScreen {
    kind: DuelKind,
    game: SavedDuel,
    /// As it stood before this game.
    to_beat: Option<u32>,
}

struct Layout {
    death: Rect,
    headline: Rect,
    score: Rect,
    standing: Rect,
    figures: [Rect; 3],
    onward: Rect,
    exits: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let (death, mut sheet) = poster_and_sheet(viewport);
        let mut next = |height: f32| sheet.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let (exits, onward, figures) = (next(TARGET), next(56.0), next(50.0).columns(gap::NARROW));
        let (standing, score) = (sheet.cut_bottom(22.0), sheet.cut_bottom(52.0));
        Self { death, headline: sheet, score, standing, figures, onward, exits }
    }
}

impl SoloResultScreen {
    pub fn new(kind: DuelKind, game: SavedDuel, to_beat: Option<u32>) -> Self {
        Self { kind, game, to_beat }
    }

    fn score(&self) -> u32 {
        self.game.duel.state().sides[PLAYER].score
    }

    fn is_best(&self) -> bool {
        self.kind == DuelKind::Endless && self.score() > self.to_beat.unwrap_or_default()
    }

    fn has_lasted(&self) -> bool {
        self.game.duel.state().outcome.is_some_and(|it| it.winner == Some(PLAYER))
    }

    fn attempt(&self) -> Option<Attempt> {
        if let DuelKind::Daily(attempt) = self.kind { Some(attempt) } else { None }
    }

    /// Another game of the same sort, which at a day's challenge is practice.
    fn again(&self) -> Route {
        let practice = self.attempt().map(|it| DuelKind::Daily(Attempt { is_first: false, ..it }));
        Route::Duel(practice.unwrap_or(self.kind))
    }

    fn standing(&self, world: &World) -> Message {
        match (self.attempt(), self.to_beat) {
            (Some(Attempt { is_first: false, .. }), Some(score)) => {
                Message::new("practice-against").count(score)
            }
            (Some(_), _) => {
                Message::new("streak-days").count(world.saves.get::<Records>().streak_now(world))
            }
            (None, Some(score)) if self.is_best() => Message::new("best-before").count(score),
            (None, Some(score)) => Message::new("best-score").count(score),
            (None, None) if self.is_best() => "first-game".into(),
            (None, None) => "first-score".into(),
        }
    }
}

actions! {
    pub(super) enum SoloResultAction {
        Rematch = "rematch",
        Share = "share",
        Watch = "watch",
        Home = "home",
    }
}

impl Ui for SoloResultScreen {
    type Action = SoloResultAction;

    fn widgets(&self, world: &World) -> Widgets<SoloResultAction> {
        use SoloResultAction::*;
        let Layout { onward, mut exits, .. } = Layout::new(&world.viewport);
        let label = if self.attempt().is_some() { "practise" } else { "play-again" };
        let mut widgets = Widgets::new();
        if self.attempt().is_some_and(|it| it.is_first) {
            let mut corner = || exits.cut_right(TARGET + gap::USUAL).cut_right(TARGET);
            let (home, watch) = (corner(), corner());
            widgets.extend([
                Widget::new(Share, onward, Look::Primary(Art::SHARE_ICON)),
                Widget::new(Rematch, exits, Look::Secondary(Art::RESTART_ICON)).labelled(label),
                Widget::new(Watch, watch, Look::Icon(art::REPLAYS_ICON)),
                Widget::new(Home, home, Look::Icon(Art::HOME_ICON)),
            ]);
        } else {
            let [watch, home] = exits.columns(gap::WIDE);
            widgets.extend([
                Widget::new(Rematch, onward, Look::Primary(Art::RESTART_ICON)).labelled(label),
                Widget::new(Watch, watch, Look::Secondary(art::REPLAYS_ICON)),
                Widget::new(Home, home, Look::Secondary(Art::HOME_ICON)),
            ]);
        }
        widgets.retain(|it| it.action != Some(Watch) || self.game.replay.is_some());
        widgets
    }

    fn press(&mut self, action: SoloResultAction, world: &mut World) -> Transition {
        match action {
            SoloResultAction::Rematch => Transition::go(self.again()),
            SoloResultAction::Share => {
                self.attempt().into_iter().for_each(|it| share_day(it.date, world));
                Transition::Stay
            }
            SoloResultAction::Watch => self
                .game
                .replay
                .clone()
                .map_or(Transition::Stay, |it| Transition::push(ReplayScreen::new(it))),
            SoloResultAction::Home => Transition::go(AppRoute::Title),
        }
    }
}

impl Screen for SoloResultScreen {
    fn name(&self) -> &'static str {
        "score"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, time) = (Layout::new(&world.viewport), &world.words, moment.seconds());
        let (headline, colour, face) = match (self.is_best(), self.has_lasted()) {
            (true, _) => ("new-best", MARIGOLD, Face::Dismayed),
            (_, true) => ("you-lasted", MARIGOLD, Face::Dismayed),
            _ => ("game-over", MAGENTA, Face::Gloating),
        };
        night::draw(canvas, &world.viewport);
        night::draw_shade(canvas, Rect { min: layout.headline.min, ..layout.standing });
        draw_catrina_with(canvas, layout.death, Some(face), world.acting_time(time));
        canvas.particles();
        let entrance = 0.5 + 0.5 * spring(share(time, 0.0, 0.45));
        let style = TextStyle::new(text::BANNER, colour).outlined(INK).zoomed(entrance);
        canvas.text(&words.get(headline), layout.headline, style);
        let counted = f64::from(self.score()) * f64::from(ease::out(share(time, 0.1, 0.9)));
        let style = TextStyle::new(text::VERDICT, BONE).outlined(INK);
        canvas.counter_in(&short_text(format_args!("{counted:.0}")), layout.score, style);
        canvas.summarise(layout.score, || format!("{} {}", self.score(), words.get("points")));
        canvas.text(
            &words.get(self.standing(world)),
            layout.standing,
            TextStyle::new(text::SMALL, LAVENDER),
        );

        let SavedDuel { duel, stats, .. } = &self.game;
        let figures = [
            ("solo-time", clock_text(duel.state().clock.0 / Ticks::PER_SECOND)),
            (
                "solo-level",
                short_text(format_args!("{}", duel.state().level(duel.balance()).unwrap_or(1))),
            ),
            ("solo-gems", short_text(format_args!("{}", stats.gems))),
        ];
        for ((label, figure), area) in figures.into_iter().zip(layout.figures) {
            draw_plate(canvas, area);
            let mut room = area.grown(-4.0);
            canvas.text(
                &words.get(label),
                room.cut_top(18.0),
                TextStyle::new(text::NOTE, LAVENDER),
            );
            canvas.counter_in(&figure, room, TextStyle::new(text::LARGE, BONE));
            canvas.summarise(area, || format!("{} {figure}", words.get(label)));
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(AppRoute::Title)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks(60) && (self.is_best() || self.has_lasted()) {
            world.play(Cue::STAR);
            night::throw_confetti(world, Layout::new(&world.viewport).score.centre(), 140);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        age > Ticks(90) && night::has_settled(age, world)
    }

    fn restarted(&self) -> Option<Box<dyn engine::Route>> {
        Some(Box::new(self.again()))
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.game.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.game.duel.report())
    }
}
