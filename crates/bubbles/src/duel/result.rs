//! Who won and why, a word from the rival, the stars, the debrief, and the way on.

use std::any::Any;

use common::Ticks;
use engine::audio::{Cue, Effect};
use engine::kit::cast::Face;
use engine::kit::page::draw_star;
use engine::kit::{cast, night};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{self, share, spring};
use engine::ui::palette::{BONE, INK, LAVENDER};
use engine::ui::{
    Action, Art, Look, Message, TARGET, Viewport, Widget, Widgets, gap, short_text, text,
};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions, seconds};
use glam::{Vec2, vec2};
use rules::duel::{Balance, Seat, Setup};
use rules::play::{Duel, Level, Rank, Replay, Scenario};

use super::board::side_colour;
use super::debrief::Debrief;
use super::{DuelKind, PLAYER, RIVAL, ReplayScreen, offer, reason, verdict};
use crate::progress::{DuelInfo, Progress, STAR_MARGIN, stars_earned};
use crate::puppet::{Acting, Mood};
use crate::rival::Rival;
use crate::{Route, art};

/// When each star appears.
const STAR_TICKS: [Ticks; 3] = [Ticks(30), Ticks(50), Ticks(70)];

/// Where there is no room for both, the rival speaks this long before the stars get their labels.
const REMARK: Ticks = Ticks(200);

pub struct ResultScreen {
    duel: Duel,
    info: DuelInfo,
    duel_kind: DuelKind,
    replay: Option<Replay>,
    /// `None` if the match was not recorded to its end.
    debrief: Option<Debrief>,
    /// For a match that was broken off: who won it, if it has a result, and the key of why.
    pub(super) early_end: Option<(Option<Seat>, &'static str)>,
    /// What is said in the place of the rival's remark.
    pub(super) status: Option<Message>,
    /// A person's, if they have one.
    pub(super) rival_name: Option<Message>,
}

struct Layout {
    /// These two give way on a small screen.
    catrina: Option<Rect>,
    remark: Option<Rect>,
    stars: Rect,
    headline: Rect,
    reason: Rect,
    scores: [Rect; 2],
    debrief: Rect,
    onward: Rect,
    exits: [Rect; 2],
}

impl Layout {
    fn passing_remark(&self, time: f32) -> Option<Rect> {
        let is_due = self.remark.is_none() && self.stars.height() > 0.0 && time < seconds(REMARK);
        is_due.then(|| { self.stars }.cut_bottom(38.0))
    }
}

impl ResultScreen {
    pub(super) fn new(
        duel: Duel,
        info: DuelInfo,
        duel_kind: DuelKind,
        replay: Option<Replay>,
    ) -> Self {
        let debrief = replay.clone().map(Debrief::new);
        Self {
            duel,
            info,
            duel_kind,
            replay,
            debrief,
            early_end: None,
            status: None,
            rival_name: None,
        }
    }

    /// The result of a bot match played on the spot, for opening the app on this screen.
    pub fn sample(world: &mut World) -> Self {
        let info = DuelInfo::ladder(world.saves.get::<Progress>().next_rank());
        let setup = Setup { arena: Some(info.arena), ..Setup::normal(world.seeds.seed()) };
        let mut duel = Duel::new(
            &Scenario::new(setup, [Some(Level::MEDIUM), Some(info.rival)]),
            world.get::<Balance>(),
        );
        let mut replay = Some(Replay::starting(&duel, info.rival, info.arena));
        while !duel.is_over() {
            let inputs = duel.step([None; 2]);
            replay.take_if(|replay| !replay.record(inputs, &duel));
        }
        // It is not the player's match, so the ladder takes the place of watching it all.
        Self { replay: None, ..Self::new(duel, info, DuelKind::Normal(info), replay) }
    }

    fn layout(&self, viewport: &Viewport) -> Layout {
        let mut poster = viewport.safe.grown(-12.0).at_most(vec2(760.0, 860.0));
        let (width, is_landscape) = (poster.width().min(340.0), viewport.is_landscape());
        let debrief_height =
            |width| self.debrief.as_ref().map_or(0.0, |_| Debrief::height(width) + gap::WIDE);
        let mut sheet = if is_landscape {
            poster.cut_right(poster.width() * 0.52).at_most(vec2(width, 290.0))
        } else {
            let height = 290.0 + debrief_height(width);
            poster.cut_bottom(height).at_most(vec2(width, height))
        };
        let mut poster = poster.at_most(vec2(400.0, 470.0));
        let next =
            |from: &mut Rect, height: f32| from.cut_bottom(height + gap::WIDE).cut_bottom(height);
        let (exits, onward) = (next(&mut sheet, TARGET).columns(gap::WIDE), next(&mut sheet, 58.0));
        let holder = if is_landscape { &mut poster } else { &mut sheet };
        let card_width = width.min(holder.width() - if is_landscape { gap::WIDE } else { 0.0 });
        let height = debrief_height(card_width);
        let debrief = holder
            .cut_bottom(height)
            .cut_bottom((height - gap::WIDE).max(0.0))
            .at_most(vec2(card_width, height));
        let scores = next(&mut sheet, 68.0).columns(gap::WIDE);
        let stars = poster
            .cut_bottom(if self.is_ladder_win() { 82.0 } else { 0.0 })
            .at_most(vec2(width, 82.0));
        let (reason, remark) =
            (sheet.cut_bottom(26.0), (poster.height() >= 44.0).then(|| poster.cut_bottom(44.0)));
        let catrina = Some(poster).filter(|it| it.height() >= 70.0);
        Layout { catrina, remark, stars, headline: sheet, reason, scores, debrief, onward, exits }
    }

    /// For the leading button, and for those under it.
    pub(super) fn places(&self, viewport: &Viewport) -> (Rect, Rect) {
        let Layout { onward, exits: [left, right], .. } = self.layout(viewport);
        (onward, Rect { min: left.min, max: right.max })
    }

    pub(super) fn best_shot_widget<A: Action>(
        &self,
        action: A,
        viewport: &Viewport,
    ) -> Option<Widget<A>> {
        self.debrief.as_ref()?.widget(action, self.layout(viewport).debrief)
    }

    pub(super) fn watch_best_shot(&self) -> Transition {
        self.debrief.as_ref().map_or(Transition::Stay, Debrief::watch_best_shot)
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

    /// The key of what the rival has to say; or Death, of a draw.
    fn remark(&self) -> &'static str {
        match self.winner() {
            Some(PLAYER) => Rival::of_duel(self.info).on_losing,
            Some(RIVAL) => Rival::of_duel(self.info).on_winning,
            None => "death-on-draw",
        }
    }

    /// Death, and beside her the rival, unless she was the rival.
    fn draw_cast(&self, canvas: &mut Canvas, mut area: Rect, time: f32) {
        let (face, mood) = match self.winner() {
            Some(PLAYER) => (Face::Dismayed, Mood::Downcast),
            Some(RIVAL) => (Face::Gloating, Mood::Gloating),
            None => (Face::Puzzled, Mood::Downcast),
        };
        let rival = Rival::of_duel(self.info).puppet;
        area = area.at_most(vec2(area.height() * 1.6, area.height()));
        let beside = (rival.portrait != Art::DEATH)
            .then(|| area.cut_right(area.width() * 0.46).cut_left(area.width() * 0.66));
        let size = vec2(area.width(), area.width() * 1.1);
        cast::draw_catrina_with(canvas, area.cut_bottom(size.y), Some(face), time);
        beside
            .into_iter()
            .for_each(|place| rival.draw_in(canvas, place, Acting::feeling(mood, time)));
    }

    /// Each with what it is for, so that a missing one is something to try for.
    fn draw_stars(&self, canvas: &mut Canvas, world: &World, layout: &Layout, time: f32) {
        let labels = [
            "star-win".into(),
            Message::new("star-margin").count(STAR_MARGIN),
            "star-no-reset".into(),
        ];
        let earned = stars_earned(self.duel.state(), PLAYER);
        let count = earned.into_iter().map(u32::from).sum::<u32>();
        canvas
            .describe(layout.stars, || world.words.get(Message::new("stars-earned").count(count)));
        for (index, mut cell) in layout.stars.columns::<3>(2.0).into_iter().enumerate() {
            let pose = Pose::at(cell.cut_top(46.0).centre());
            draw_star(canvas, 44.0, pose, false);
            let entered =
                spring(share(time, seconds(STAR_TICKS[index]), 0.3)) * f32::from(earned[index]);
            draw_star(canvas, 44.0, pose.scaled(entered).turned(1.0 - entered), true);
            let style = TextStyle::new(text::NOTE, if earned[index] { BONE } else { LAVENDER })
                .outlined(INK);
            if layout.passing_remark(time).is_none() {
                canvas.text(&world.words.get(labels[index]), cell, style);
            }
        }
    }

    fn reason(&self) -> Message {
        match self.early_end {
            Some((_, key)) => key.into(),
            None => reason(self.duel.state(), self.duel.balance()),
        }
    }

    fn draw_score(&self, canvas: &mut Canvas, world: &World, seat: Seat, area: Rect, time: f32) {
        let rim = side_colour(seat).faded(if self.winner() == Some(seat) { 1.0 } else { 0.35 });
        canvas.panel(area, Panel::flat(INK.faded(0.78)).rounded(16.0));
        canvas.border(area, 2.0, Panel::flat(rim).rounded(16.0));
        let mut room = area.grown(-6.0);
        let rival = self.rival_name.unwrap_or(Rival::of_duel(self.info).name.into());
        let name = world.words.get(if seat == PLAYER { "you".into() } else { rival });
        canvas.text(&name, room.cut_top(20.0), TextStyle::new(text::SMALL, LAVENDER));
        if self.duel.balance().score.is_some() {
            let [figure, unit] = room.cut_right(54.0).rows(0.0);
            let score = short_text(format_args!("{}", self.duel.state().sides[seat].score));
            canvas.counter_in(&score, figure, TextStyle::new(text::NOTE, BONE));
            canvas.text(&world.words.get("points"), unit, TextStyle::new(text::NOTE, LAVENDER));
        }
        let gems = f32::from(self.duel.state().sides[seat].gems);
        let counted = short_text(format_args!("{:.0}", gems * ease::out(share(time, 0.0, 0.7))));
        canvas.counter(&counted, room.centre() - Vec2::X * 17.0, TextStyle::new(text::SCORE, BONE));
        let beside = if gems < 10.0 { 12.0 } else { 22.0 };
        canvas.picture(art::GEM, 28.0, Pose::at(room.centre() + Vec2::X * beside));
        canvas.summarise(area, || {
            let (side, words) = (&self.duel.state().sides[seat], &world.words);
            let gems = words.get(Message::new("gems-held").count(side.gems));
            format!("{name}, {gems}, {} {}", side.score, words.get("points"))
        });
    }
}

actions! {
    pub enum ResultAction {
        Next = "next",
        Continue = "continue",
        Rematch = "rematch",
        Watch = "watch",
        BestShot = "best-shot",
        Ladder = "ladder",
        Home = "home",
    }
}

impl Ui for ResultScreen {
    type Action = ResultAction;

    fn widgets(&self, world: &World) -> Widgets<ResultAction> {
        let Layout { onward, exits: [left, right], .. } = self.layout(&world.viewport);
        let watch = Widget::new(ResultAction::Watch, left, Look::Secondary(art::REPLAYS_ICON));
        let (first, second) = match self.next_rank() {
            _ if self.duel_kind == DuelKind::Descent => {
                (Widget::new(ResultAction::Continue, onward, Look::Primary(Art::NEXT_ICON)), watch)
            }
            Some(_) => (
                Widget::new(ResultAction::Next, onward, Look::Primary(Art::NEXT_ICON))
                    .labelled("next-rival"),
                Widget::new(ResultAction::Rematch, left, Look::Secondary(Art::RESTART_ICON)),
            ),
            None => (
                Widget::new(ResultAction::Rematch, onward, Look::Primary(Art::RESTART_ICON)),
                match self.replay {
                    Some(_) => watch,
                    None => {
                        Widget::new(ResultAction::Ladder, left, Look::Secondary(art::LADDER_ICON))
                    }
                },
            ),
        };
        let home = Widget::new(ResultAction::Home, right, Look::Secondary(Art::HOME_ICON));
        let best_shot = self.best_shot_widget(ResultAction::BestShot, &world.viewport);
        [first, second, home].into_iter().chain(best_shot).collect()
    }

    fn press(&mut self, action: ResultAction, world: &mut World) -> Transition {
        match action {
            ResultAction::Next => self
                .next_rank()
                .map_or(Transition::Stay, |rank| offer(DuelKind::ladder(rank), world)),
            ResultAction::Continue => Transition::go(Route::Descent),
            ResultAction::Rematch => offer(self.duel_kind, world),
            ResultAction::Watch => self
                .replay
                .clone()
                .map_or(Transition::Stay, |replay| Transition::push(ReplayScreen::new(replay))),
            ResultAction::BestShot => self.watch_best_shot(),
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
        let remark = self.status.unwrap_or(self.remark().into());
        night::draw(canvas, &world.viewport);
        layout.remark.into_iter().for_each(|area| night::draw_shade(canvas, area));
        night::draw_shade(canvas, Rect { min: layout.headline.min, ..layout.reason });
        layout
            .catrina
            .into_iter()
            .for_each(|area| self.draw_cast(canvas, area, world.acting_time(time)));
        canvas.particles();
        if let Some(mut area) = layout.remark.or(layout.passing_remark(time)) {
            if self.status.is_none() && self.winner().is_some() {
                let face = Pose::at(area.cut_left(46.0).centre());
                Rival::of_duel(self.info).draw(canvas, 42.0, face, world.acting_time(time), 0.0);
            }
            let size = if layout.remark.is_some() { text::BODY } else { text::NOTE };
            canvas.text(&words.get(remark), area, TextStyle::new(size, LAVENDER));
        }
        if let Some(debrief) = &self.debrief {
            debrief.draw(canvas, words, layout.debrief, time);
        }
        let style = TextStyle::new(text::VERDICT, colour).outlined(INK);
        let entrance = 0.5 + 0.5 * spring(share(time, 0.0, 0.45));
        canvas.text(&words.get(headline), layout.headline, style.zoomed(entrance));
        canvas.text(&words.get(self.reason()), layout.reason, TextStyle::new(text::SMALL, BONE));
        if self.is_ladder_win() {
            self.draw_stars(canvas, world, &layout, time);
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
        age > REMARK && night::has_settled(age, world)
    }

    fn restarted(&self) -> Option<Box<dyn engine::Route>> {
        self.duel_kind.can_restart().then(|| Box::new(Route::Duel(self.duel_kind)) as _)
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.duel.report())
    }
}
