//! After each duel of a series: how it stands and how it went, shown to each player the right way up.

use common::Ticks;
use engine::kit::night;
use engine::render::{Camera, Canvas, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, INK};
use engine::ui::{Art, Look, Viewport, Widget, Widgets, gap, short_text, text};
use engine::{AppRoute, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::duel::Seat;
use rules::play::Series;

use crate::Route;
use crate::duel::debrief::Debrief;
use crate::duel::layout::Layout;
use crate::duel::{PLAYER, RIVAL, reason, verdict};
use crate::waiting::WaitingSeries;

const BUTTONS: f32 = 56.0;

struct Card {
    turn: Camera,
    whole: Rect,
    heading: Rect,
    debrief: Rect,
}

pub(super) struct RoundScreen {
    series: Series,
    /// By seat.
    debriefs: Option<[Debrief; 2]>,
}

impl RoundScreen {
    pub fn new(series: Series) -> Self {
        let debriefs =
            series.replay.as_ref().map(|it| [it.clone(), it.swapped()].map(Debrief::new));
        Self { series, debriefs }
    }

    /// The card is laid out where the first player's half is, and `turn` takes it to this one's.
    fn card(&self, viewport: &Viewport, seat: Seat) -> Card {
        let layout = Layout::half(viewport, self.series.duel.balance(), seat);
        let mut room = layout.own_side.intersection(viewport.safe);
        // Clear of the buttons.
        room.cut_top(if viewport.is_landscape() { BUTTONS + gap::USUAL } else { BUTTONS / 2.0 });
        let width = (room.width() - gap::USUAL).min(340.0);
        let debrief =
            self.debriefs.as_ref().map_or(0.0, |_| Debrief::height(width - 2.0 * gap::USUAL));
        let whole = room.at_most(vec2(width, 70.0 + debrief + 2.0 * gap::USUAL));
        let mut heading = whole.grown(-gap::USUAL);
        Card { turn: layout.turn, whole, debrief: heading.cut_bottom(debrief), heading }
    }
}

actions! {
    pub(super) enum RoundAction {
        NextRound = "next-round",
        Rematch = "rematch",
        Home = "home",
        BestShot = "best-shot",
        SecondBestShot = "best-shot-2",
    }
}

impl Ui for RoundScreen {
    type Action = RoundAction;

    /// Between the halves, where nobody was aiming.
    fn widgets(&self, world: &World) -> Widgets<RoundAction> {
        let mut safe = world.viewport.safe.grown(-gap::USUAL);
        let mut row = if world.viewport.is_landscape() { safe.cut_top(BUTTONS) } else { safe }
            .at_most(vec2(330.0, BUTTONS));
        let home = Widget::new(
            RoundAction::Home,
            row.cut_left(BUTTONS + gap::USUAL).cut_left(BUTTONS),
            Look::Icon(Art::HOME_ICON),
        );
        let onward = match self.series.is_decided() {
            true => Widget::new(RoundAction::Rematch, row, Look::Primary(Art::RESTART_ICON)),
            false => Widget::new(RoundAction::NextRound, row, Look::Primary(Art::NEXT_ICON)),
        };
        let best_shots = [(PLAYER, RoundAction::BestShot), (RIVAL, RoundAction::SecondBestShot)]
            .map(|(seat, action)| {
                let Card { turn, debrief, .. } = self.card(&world.viewport, seat);
                let widget = self.debriefs.as_ref()?[seat].widget(action, debrief)?;
                Some(Widget { area: turn.apply_to_rect(widget.area), ..widget })
            });
        [onward, home].into_iter().chain(best_shots.into_iter().flatten()).collect()
    }

    fn press(&mut self, action: RoundAction, world: &mut World) -> Transition {
        match action {
            RoundAction::NextRound | RoundAction::Rematch => {
                let waiting = world.saves.get::<WaitingSeries>().0.clone();
                let next =
                    waiting.unwrap_or_else(|| self.series.next(world.seeds.seed(), world.get()));
                Transition::go(Route::Together(next.into()))
            }
            RoundAction::BestShot | RoundAction::SecondBestShot => {
                let seat = if action == RoundAction::BestShot { PLAYER } else { RIVAL };
                self.debriefs.as_ref().map_or(Transition::Stay, |it| it[seat].watch_best_shot())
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
            let Card { turn, whole, mut heading, debrief } = self.card(&world.viewport, seat);
            let (key, colour) = match verdict(state.outcome.and_then(|outcome| outcome.winner)) {
                ("victory", colour) if !self.series.is_decided() => ("round-won", colour),
                ("defeat", colour) if !self.series.is_decided() => ("round-lost", colour),
                last => last,
            };
            heading.cut_top(gap::WIDE);
            let why = heading.cut_bottom(22.0);
            let (score, headline) = (heading.cut_right(76.0), heading);
            canvas.through(turn, |canvas| {
                night::draw_card(canvas, whole);
                if let Some(debriefs) = &self.debriefs {
                    debriefs[seat].draw(canvas, &world.words, debrief, moment.seconds());
                }
                let entrance = 0.5 + 0.5 * spring(share(moment.seconds(), 0.0, 0.4));
                canvas.text(
                    &world.words.get(key),
                    headline,
                    TextStyle::new(text::PAGE_TITLE, colour).zoomed(entrance),
                );
                let reason = world.words.get(reason(state, duel.balance()));
                canvas.text(&reason, why, TextStyle::new(text::NOTE, BONE));
                let text = short_text(format_args!("{} - {}", wins[seat], wins[seat.rival()]));
                canvas.counter(&text, score.centre(), TextStyle::new(text::SCORE, BONE));
            });
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(AppRoute::Title)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
