//! After each duel of a series: how it stands, shown to each player the right way up.

use common::Ticks;
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, INK};
use engine::ui::{Art, Look, Widget, Widgets, gap, short_text, text};
use engine::{AppRoute, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::duel::Seat;
use rules::play::Series;

use crate::Route;
use crate::duel::layout::Layout;
use crate::duel::{PLAYER, verdict};
use crate::waiting::WaitingSeries;

pub(super) struct RoundScreen {
    series: Series,
}

impl RoundScreen {
    pub fn new(series: Series) -> Self {
        Self { series }
    }
}

actions! {
    pub(super) enum RoundAction {
        NextRound = "next-round",
        Rematch = "rematch",
        Home = "home",
    }
}

impl Ui for RoundScreen {
    type Action = RoundAction;

    /// Between the halves, where nobody was aiming.
    fn widgets(&self, world: &World) -> Widgets<RoundAction> {
        let mut safe = world.viewport.safe.grown(-gap::USUAL);
        let mut row = if world.viewport.is_landscape() { safe.cut_top(56.0) } else { safe }
            .at_most(vec2(330.0, 56.0));
        let home = Widget::new(
            RoundAction::Home,
            row.cut_left(56.0 + gap::USUAL).cut_left(56.0),
            Look::Icon(Art::HOME_ICON),
        );
        let onward = match self.series.is_decided() {
            true => Widget::new(RoundAction::Rematch, row, Look::Primary(Art::RESTART_ICON)),
            false => Widget::new(RoundAction::NextRound, row, Look::Primary(Art::NEXT_ICON)),
        };
        Widgets::from_iter([onward, home])
    }

    fn press(&mut self, action: RoundAction, world: &mut World) -> Transition {
        match action {
            RoundAction::NextRound | RoundAction::Rematch => {
                let waiting = world.saves.get::<WaitingSeries>().0.clone();
                let next = waiting.unwrap_or_else(|| self.series.next(world.seeds.seed()));
                Transition::go(Route::Together(next.into()))
            }
            RoundAction::Home => Transition::go(AppRoute::Title),
        }
    }
}

impl Screen for RoundScreen {
    fn name(&self) -> &'static str {
        if self.series.is_decided() { "series" } else { "round" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (duel, wins) = (&self.series.duel, self.series.wins());
        canvas.veil(INK.faded(0.75));
        for (seat, state) in Seat::BOTH.into_iter().zip([duel.state(), &duel.state().swapped()]) {
            let layout = Layout::half(&world.viewport, duel.balance().shape(), seat);
            let (key, colour) = match verdict(state.outcome.and_then(|outcome| outcome.winner)) {
                ("victory", colour) if !self.series.is_decided() => ("round-won", colour),
                ("defeat", colour) if !self.series.is_decided() => ("round-lost", colour),
                last => last,
            };
            canvas.through(layout.turn, |canvas| {
                let card = Rect::around(layout.board(PLAYER).at(0.5, 0.5), vec2(240.0, 140.0));
                let [headline, score] = card.grown(-16.0).rows(0.0);
                night::draw_card(canvas, card);
                let entrance = 0.5 + 0.5 * spring(share(moment.seconds(), 0.0, 0.4));
                canvas.text(
                    &world.words.get(key),
                    headline,
                    TextStyle::new(text::SCORE, colour).zoomed(entrance),
                );
                let text = short_text(format_args!("{} - {}", wins[seat], wins[seat.rival()]));
                canvas.counter(&text, score.centre(), TextStyle::new(text::HUGE, BONE));
            });
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(AppRoute::Title)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
