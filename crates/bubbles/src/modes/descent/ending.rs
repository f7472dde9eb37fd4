//! The end of a run: how far it got, with what, and what it has opened.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::cast::{Face, draw_catrina_with};
use engine::kit::night;
use engine::kit::page::poster_and_sheet;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, INK, MAGENTA, MARIGOLD};
use engine::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, draw_plate, gap, text};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::play::descent::{Book, Run, Stage};

use super::relic;
use crate::modes::saves::Descent;
use crate::{Route, arenas};

pub(super) struct EndingScreen {
    pub run: Run,
}

struct Layout {
    death: Rect,
    headline: Rect,
    words: Rect,
    relics: Rect,
    again: Rect,
    home: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let (death, mut sheet) = poster_and_sheet(viewport);
        let mut next = |height: f32| sheet.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let (home, again, relics, words) = (next(TARGET), next(56.0), next(TARGET), next(64.0));
        Self { death, headline: sheet, words, relics, again, home }
    }
}

impl EndingScreen {
    fn is_won(&self) -> bool {
        self.run.stage == Stage::Won
    }

    fn leave(&self, to: impl engine::Route + 'static, world: &mut World) -> Transition {
        world.saves.change(|descent: &mut Descent| descent.run = None);
        Transition::go(to)
    }
}

actions! {
    pub(super) enum EndingAction {
        Again = "new-run",
        Home = "home",
    }
}

impl Ui for EndingScreen {
    type Action = EndingAction;

    fn widgets(&self, world: &World) -> Widgets<EndingAction> {
        let Layout { again, home, .. } = Layout::new(&world.viewport);
        Widgets::from_iter([
            Widget::new(EndingAction::Again, again, Look::Primary(Art::RESTART_ICON)),
            Widget::new(EndingAction::Home, home, Look::Secondary(Art::HOME_ICON)),
        ])
    }

    fn press(&mut self, action: EndingAction, world: &mut World) -> Transition {
        match action {
            EndingAction::Again => self.leave(Route::Descent, world),
            EndingAction::Home => self.leave(AppRoute::Title, world),
        }
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "run-over"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, run, time) = (Layout::new(&world.viewport), &self.run, moment.seconds());
        let (headline, colour, face) = match self.is_won() {
            true => ("run-won", MARIGOLD, Face::Dismayed),
            false => ("run-lost", MAGENTA, Face::Gloating),
        };
        let words = match self.is_won() {
            true if run.depth < Book::DEPTHS => Message::new("run-opens").count(run.depth + 1),
            true => "run-deepest".into(),
            false => Message::new("run-reached").count(run.floor() as u32 + 1),
        };
        arenas::numbered(run.arena()).draw(canvas, &world.viewport);
        draw_catrina_with(canvas, layout.death, Some(face), world.acting_time(time));
        canvas.particles();
        let entrance = 0.5 + 0.5 * spring(share(time, 0.0, 0.45));
        let style = TextStyle::new(text::BANNER, colour).outlined(INK).zoomed(entrance);
        canvas.text(&world.words.get(headline), layout.headline, style);
        draw_plate(canvas, Rect { min: layout.words.min, ..layout.relics });
        canvas.text(
            &world.words.get(words),
            layout.words.grown(-5.0),
            TextStyle::new(text::SMALL, BONE),
        );
        relic::draw_row(
            canvas,
            world,
            &run.relics,
            layout.relics.grown(-gap::NARROW).moved(vec2(0.0, -4.0)),
        );
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.leave(AppRoute::Title, world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks(6) && self.is_won() {
            world.play(Cue::VICTORY);
            night::throw_confetti(world, Layout::new(&world.viewport).headline.centre(), 200);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.run.report())
    }
}
