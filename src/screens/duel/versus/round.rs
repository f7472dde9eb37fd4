//! After each duel of a series: how it stands, shown to each player the right way up.

use glam::vec2;

use crate::play::Series;
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::Seat;
use crate::screens::duel::layout::Layout;
use crate::screens::duel::{PLAYER, verdict};
use crate::screens::page::GAP;
use crate::screens::{Moment, Route, Screen, Transition, World, night};
use crate::ui::ease::{share, spring};
use crate::ui::palette::{BONE, INK};
use crate::ui::{Art, Look, Widget, Widgets, short_text};

pub(super) struct RoundScreen {
    series: Series,
}

impl RoundScreen {
    pub fn new(series: Series) -> Self {
        Self { series }
    }
}

impl Screen for RoundScreen {
    fn name(&self) -> &'static str {
        if self.series.is_decided() { "series" } else { "round" }
    }

    /// Between the halves, where nobody was aiming.
    fn widgets(&self, world: &World) -> Widgets {
        let mut safe = world.viewport.safe.grown(-GAP);
        let mut row = if world.viewport.is_landscape() { safe.cut_top(56.0) } else { safe }
            .at_most(vec2(330.0, 56.0));
        let home =
            Widget::new("home", row.cut_left(56.0 + GAP).cut_left(56.0), Look::Icon(Art::HomeIcon));
        let onward = match self.series.is_decided() {
            true => Widget::new("rematch", row, Look::Primary(Art::RestartIcon)),
            false => Widget::new("next-round", row, Look::Primary(Art::NextIcon)),
        };
        Widgets::from_iter([onward, home])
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
                    TextStyle::new(30.0, colour).zoomed(entrance),
                );
                let text = short_text(format_args!("{} - {}", wins[seat], wins[seat.rival()]));
                canvas.counter(&text, score.centre(), TextStyle::new(40.0, BONE));
            });
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        if id == "home" {
            return Transition::Go(Route::Title);
        }
        let next =
            world.saves.series().cloned().unwrap_or_else(|| self.series.next(world.seeds.seed()));
        Transition::Go(Route::Together(next.into()))
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Go(Route::Title)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
