//! Who won and why, a word from Death, the stars, and the way on.

use std::any::Any;

use common::Ticks;
use engine::audio::{Cue, Effect};
use engine::kit::page::draw_star;
use engine::kit::{cast, night};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{self, share, spring};
use engine::ui::palette::{BONE, INK, LAVENDER};
use engine::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, gap, short_text, text};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions, seconds};
use glam::{Vec2, vec2};
use rules::duel::{Balance, Ending, Outcome, Seat, Setup};
use rules::play::{Duel, Level, Rank, Replay, Scenario};

use super::board::side_colour;
use super::{DuelKind, PLAYER, RIVAL, ReplayScreen, offer, verdict};
use crate::progress::{DuelInfo, Progress, STAR_MARGIN, stars_earned};
use crate::rival::Rival;
use crate::{Route, art};

/// When each star appears.
const STAR_TICKS: [Ticks; 3] = [Ticks(30), Ticks(50), Ticks(70)];

pub struct ResultScreen {
    duel: Duel,
    info: DuelInfo,
    duel_kind: DuelKind,
    replay: Option<Replay>,
    /// For a match that was broken off: who won it, if it has a result, and the key of why.
    pub(super) early_end: Option<(Option<Seat>, &'static str)>,
    /// The key of what is said in the place of Death's remark.
    pub(super) status: Option<&'static str>,
}

struct Layout {
    catrina: Rect,
    remark: Rect,
    stars: Rect,
    headline: Rect,
    reason: Rect,
    scores: [Rect; 2],
    onward: Rect,
    exits: [Rect; 2],
}

impl ResultScreen {
    pub(super) fn new(
        duel: Duel,
        info: DuelInfo,
        duel_kind: DuelKind,
        replay: Option<Replay>,
    ) -> Self {
        Self { duel, info, duel_kind, replay, early_end: None, status: None }
    }

    /// The result of a bot match played on the spot, for opening the app on this screen.
    pub fn sample(world: &mut World) -> Self {
        let info = DuelInfo::ladder(world.saves.get::<Progress>().next_rank());
        let setup = Setup { arena: Some(info.arena), ..Setup::normal(world.seeds.seed()) };
        let mut duel = Duel::new(
            &Scenario::new(setup, [Some(Level::MEDIUM), Some(info.rival)]),
            world.get::<Balance>(),
        );
        while !duel.is_over() {
            duel.step([None; 2]);
        }
        Self::new(duel, info, DuelKind::Normal(info), None)
    }

    fn layout(&self, viewport: &Viewport) -> Layout {
        let mut poster = viewport.safe.grown(-12.0).at_most(vec2(760.0, 760.0));
        let size = vec2(340.0, 290.0);
        let mut sheet = if viewport.is_landscape() {
            poster.cut_right(poster.width() * 0.52).at_most(size)
        } else {
            poster.cut_bottom(size.y).at_most(size)
        };
        let mut poster = poster.at_most(vec2(400.0, 470.0));
        let mut next = |height: f32| sheet.cut_bottom(height + gap::WIDE).cut_bottom(height);
        let (exits, onward, scores) =
            (next(TARGET).columns(gap::WIDE), next(58.0), next(68.0).columns(gap::WIDE));
        let stars = poster.cut_bottom(if self.is_ladder_win() { 82.0 } else { 0.0 }).at_most(size);
        let (reason, remark) = (sheet.cut_bottom(26.0), poster.cut_bottom(44.0));
        Layout { catrina: poster, remark, stars, headline: sheet, reason, scores, onward, exits }
    }

    /// For the leading button, and for those under it.
    pub(super) fn places(&self, viewport: &Viewport) -> (Rect, Rect) {
        let Layout { onward, exits: [left, right], .. } = self.layout(viewport);
        (onward, Rect { min: left.min, max: right.max })
    }

    fn is_ladder_win(&self) -> bool {
        self.info.is_ladder && self.winner() == Some(PLAYER)
    }

    /// The rival that this win has opened, or that follows anyway.
    fn next_rank(&self) -> Option<Rank> {
        self.info.rival.rank().next().filter(|_| self.is_ladder_win())
    }

    fn winner(&self) -> Option<Seat> {
        self.early_end.map_or_else(|| self.duel.state().outcome?.winner, |(winner, _)| winner)
    }

    /// The key of what Death has to say.
    fn remark(&self) -> &'static str {
        match (self.winner(), self.next_rank()) {
            (_, Some(next)) if next.arena() > self.info.arena => "death-on-new-arena",
            (_, None) if self.is_ladder_win() => "death-on-last-victory",
            (Some(PLAYER), _) => "death-on-victory",
            (Some(RIVAL), _) => "death-on-defeat",
            (None, _) => "death-on-draw",
        }
    }

    /// Each with what it is for, so that a missing one is something to try for.
    fn draw_stars(&self, canvas: &mut Canvas, world: &World, area: Rect, time: f32) {
        let labels = [
            "star-win".into(),
            Message::new("star-margin").count(STAR_MARGIN),
            "star-no-reset".into(),
        ];
        let earned = stars_earned(self.duel.state(), PLAYER);
        for (index, mut cell) in area.columns::<3>(2.0).into_iter().enumerate() {
            let pose = Pose::at(cell.cut_top(46.0).centre());
            draw_star(canvas, 44.0, pose, false);
            let entered =
                spring(share(time, seconds(STAR_TICKS[index]), 0.3)) * f32::from(earned[index]);
            draw_star(canvas, 44.0, pose.scaled(entered).turned(1.0 - entered), true);
            let style = TextStyle::new(text::NOTE, if earned[index] { BONE } else { LAVENDER })
                .outlined(INK);
            canvas.text(&world.words.get(labels[index]), cell, style);
        }
    }

    fn reason(&self) -> Message {
        if let Some((_, reason)) = self.early_end {
            return reason.into();
        }
        let [own, rivals] = self.duel.state().sides.each_ref().map(|side| side.gems);
        let key = match self.duel.state().outcome {
            Some(Outcome { winner: Some(winner), ending: Ending::Time | Ending::Gems })
                if own == rivals =>
            {
                if winner == PLAYER {
                    "won-resets"
                } else {
                    "lost-resets"
                }
            }
            Some(Outcome { winner: Some(winner), ending }) => match (winner, ending) {
                (PLAYER, Ending::Gems) => "won-gems",
                (PLAYER, Ending::FullField) => "won-full-field",
                (PLAYER, Ending::Time) => "won-time",
                (RIVAL, Ending::Gems) => "lost-gems",
                (RIVAL, Ending::FullField) => "lost-full-field",
                (RIVAL, Ending::Time) => "lost-time",
            },
            _ => "drawn",
        };
        Message::new(key).count(self.duel.balance().gems.to_win)
    }

    fn draw_score(&self, canvas: &mut Canvas, world: &World, seat: Seat, area: Rect, time: f32) {
        let rim = side_colour(seat).faded(if self.winner() == Some(seat) { 1.0 } else { 0.35 });
        canvas.panel(area, Panel::flat(INK.faded(0.78)).rounded(16.0));
        canvas.border(area, 2.0, Panel::flat(rim).rounded(16.0));
        let mut room = area.grown(-6.0);
        let name =
            world.words.get(if seat == PLAYER { "you" } else { Rival::of_duel(self.info).name });
        canvas.text(&name, room.cut_top(20.0), TextStyle::new(text::SMALL, LAVENDER));
        let gems = f32::from(self.duel.state().sides[seat].gems);
        let counted = short_text(format_args!("{:.0}", gems * ease::out(share(time, 0.0, 0.7))));
        canvas.counter(&counted, room.centre() - Vec2::X * 17.0, TextStyle::new(text::SCORE, BONE));
        let beside = if gems < 10.0 { 12.0 } else { 22.0 };
        canvas.picture(art::GEM, 28.0, Pose::at(room.centre() + Vec2::X * beside));
    }
}

actions! {
    pub enum ResultAction {
        Next = "next",
        Rematch = "rematch",
        Watch = "watch",
        Ladder = "ladder",
        Home = "home",
    }
}

impl Ui for ResultScreen {
    type Action = ResultAction;

    fn widgets(&self, world: &World) -> Widgets<ResultAction> {
        let Layout { onward, exits: [left, right], .. } = self.layout(&world.viewport);
        let (first, second) = match self.next_rank() {
            Some(_) => (
                Widget::new(ResultAction::Next, onward, Look::Primary(Art::NEXT_ICON))
                    .labelled("next-rival"),
                Widget::new(ResultAction::Rematch, left, Look::Secondary(Art::RESTART_ICON)),
            ),
            None => (
                Widget::new(ResultAction::Rematch, onward, Look::Primary(Art::RESTART_ICON)),
                match self.replay {
                    Some(_) => {
                        Widget::new(ResultAction::Watch, left, Look::Secondary(art::REPLAYS_ICON))
                    }
                    None => {
                        Widget::new(ResultAction::Ladder, left, Look::Secondary(art::LADDER_ICON))
                    }
                },
            ),
        };
        Widgets::from_iter([
            first,
            second,
            Widget::new(ResultAction::Home, right, Look::Secondary(Art::HOME_ICON)),
        ])
    }

    fn press(&mut self, action: ResultAction, world: &mut World) -> Transition {
        match action {
            ResultAction::Next => self
                .next_rank()
                .map_or(Transition::Stay, |rank| offer(DuelKind::ladder(rank), world)),
            ResultAction::Rematch => offer(self.duel_kind, world),
            ResultAction::Watch => self
                .replay
                .clone()
                .map_or(Transition::Stay, |replay| Transition::push(ReplayScreen::new(replay))),
            ResultAction::Ladder => Transition::visit(Route::Ladder),
            ResultAction::Home => Transition::go(AppRoute::Title),
        }
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, time) = (self.layout(&world.viewport), &world.words, moment.seconds());
        let (headline, colour) = match self.early_end {
            Some((None, _)) => ("no-result", LAVENDER),
            _ => verdict(self.winner()),
        };
        let remark = self.status.unwrap_or(self.remark());
        night::draw(canvas, &world.viewport);
        night::draw_shade(canvas, layout.remark);
        night::draw_shade(canvas, Rect { min: layout.headline.min, ..layout.reason });
        cast::draw_catrina(canvas, layout.catrina, time);
        canvas.particles();
        canvas.text(&words.get(remark), layout.remark, TextStyle::new(text::BODY, LAVENDER));
        let style = TextStyle::new(text::VERDICT, colour).outlined(INK);
        let entrance = 0.5 + 0.5 * spring(share(time, 0.0, 0.45));
        canvas.text(&words.get(headline), layout.headline, style.zoomed(entrance));
        canvas.text(&words.get(self.reason()), layout.reason, TextStyle::new(text::SMALL, BONE));
        if self.is_ladder_win() {
            self.draw_stars(canvas, world, layout.stars, time);
        }
        for seat in Seat::BOTH {
            self.draw_score(canvas, world, seat, layout.scores[seat], time);
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(AppRoute::Title)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.winner() == Some(PLAYER) && age == Ticks(6) {
            night::throw_confetti(world, self.layout(&world.viewport).headline.centre(), 140);
        }
        let stars = STAR_TICKS.into_iter().zip(stars_earned(self.duel.state(), PLAYER));
        for (step, star) in (0..).zip(stars).filter(|_| self.is_ladder_win()) {
            if star == (age, true) {
                world.play(Effect { step, ..Cue::STAR.into() });
            }
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn restarted(&self) -> Option<Box<dyn engine::Route>> {
        Some(Box::new(Route::Duel(self.duel_kind)))
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.duel.report())
    }
}
