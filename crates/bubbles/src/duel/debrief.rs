//! A card that looks back over a match: both sides' gems over time, the best shot, and some advice.

use common::Ticks;
use engine::Transition;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{self, share};
use engine::ui::palette::{BONE, INDIGO, LAVENDER, MARIGOLD, VIOLET};
use engine::ui::{Action, Art, Look, Message, Widget, Words, draw_plate, gap, text};
use glam::{Vec2, vec2};
use rules::duel::Seat;
use rules::play::{Advice, MarkKind, Replay, Review};

use super::board::side_colour;
use super::{PLAYER, RIVAL, ReplayScreen};
use crate::art;

const CHART_HEIGHT: f32 = 74.0;
const MOST_SKULLS: usize = 8;
const BUTTON_WIDTH: f32 = 96.0;

/// For whoever had the replay's first seat.
pub(super) struct Debrief {
    replay: Replay,
    review: Review,
    gems_to_win: u16,
}

struct Layout {
    chart: Rect,
    best_shot: Rect,
    advice: Rect,
}

impl Debrief {
    pub fn new(replay: Replay) -> Self {
        let gems_to_win = replay.balance().gems.to_win;
        Self { review: Review::of(&replay), replay, gems_to_win }
    }

    /// A narrow card has one more line for the advice.
    pub fn height(width: f32) -> f32 {
        CHART_HEIGHT + if width < 290.0 { 88.0 } else { 70.0 }
    }

    fn layout(&self, card: Rect) -> Layout {
        let mut advice = card.grown(-gap::NARROW);
        let mut chart = advice.cut_top(CHART_HEIGHT);
        let best_shot = chart.cut_right(self.review.best_shot.map_or(0.0, |_| BUTTON_WIDTH));
        let chart = chart.grown(-gap::USUAL);
        Layout { chart, best_shot, advice: advice.at_most(advice.size() - Vec2::X * gap::TIGHT) }
    }

    pub fn widget<A: Action>(&self, action: A, card: Rect) -> Option<Widget<A>> {
        let button = Widget::new(action, self.layout(card).best_shot, Look::Custom);
        self.review.best_shot.map(|_| button.labelled("best-shot"))
    }

    pub fn watch_best_shot(&self) -> Transition {
        let watch =
            |tick| Transition::push(ReplayScreen::new(self.replay.clone()).leading_up_to(tick));
        self.review.best_shot.map_or(Transition::Stay, |shot| watch(shot.tick))
    }

    pub fn draw(&self, canvas: &mut Canvas, words: &Words, card: Rect, time: f32) {
        let Layout { chart, best_shot, advice } = self.layout(card);
        draw_plate(canvas, card);
        let mut drawn = chart.grown(gap::USUAL);
        let drawn = drawn.cut_left(drawn.width() * ease::out(share(time, 0.2, 0.9)));
        self.draw_axes(canvas, chart);
        self.draw_legend(canvas, words, chart);
        canvas.clipped(drawn, |canvas| self.draw_race(canvas, chart));
        if let Some(shot) = self.review.best_shot {
            draw_button(canvas, words, best_shot, shot.cleared);
        }
        canvas.text(
            &words.get(message(self.review.advice)),
            advice,
            TextStyle::new(text::NOTE, BONE),
        );
    }

    /// The floor, and a dashed line at the gems that win.
    fn draw_axes(&self, canvas: &mut Canvas, chart: Rect) {
        canvas.line(chart.at(0.0, 1.0), chart.max, 1.5, VIOLET);
        for dash in chart.columns::<14>(gap::TIGHT).into_iter().skip(1) {
            canvas.line(dash.min, dash.at(1.0, 0.0), 1.0, LAVENDER.faded(0.5));
        }
        canvas.picture(art::GEM, 16.0, Pose::at(chart.min + vec2(4.0, 2.0)));
    }

    /// In the corner that the lines do not start from.
    fn draw_legend(&self, canvas: &mut Canvas, words: &Words, mut chart: Rect) {
        const HEIGHT: f32 = 32.0;
        let starts_high =
            self.review.gems.first().is_some_and(|it| 2 * it.1[PLAYER] > self.gems_to_win);
        chart.cut_left(16.0);
        let legend = if starts_high { chart.cut_bottom(HEIGHT) } else { chart.cut_top(HEIGHT) };
        for ((seat, key), row) in
            [(PLAYER, "you"), (RIVAL, "rival")].into_iter().zip(legend.rows::<2>(0.0))
        {
            let style = TextStyle::new(text::NOTE, side_colour(seat).mix(BONE, 0.2)).left();
            canvas.text(&words.get(key), row, style);
        }
    }

    fn draw_race(&self, canvas: &mut Canvas, chart: Rect) {
        let gems = &self.review.gems;
        let (Some(&(start, _)), Some(&(end, _))) = (gems.first(), gems.last()) else { return };
        let point = |tick: Ticks, held: u16, seat: Seat| {
            let across = (tick - start).0 as f32 / (end - start).0.max(1) as f32;
            let up = f32::from(held.min(self.gems_to_win)) / f32::from(self.gems_to_win);
            // Apart, so that both are seen while they are level.
            chart.at(across, 1.0 - up) + Vec2::Y * if seat == PLAYER { -1.0 } else { 1.0 }
        };
        for seat in [RIVAL, PLAYER] {
            for (&(from, before), &(to, after)) in gems.iter().zip(&gems[1..]) {
                let corner = point(to, before[seat], seat);
                canvas.line(point(from, before[seat], seat), corner, 2.0, side_colour(seat));
                canvas.line(corner, point(to, after[seat], seat), 2.0, side_colour(seat));
            }
        }
        let resets = || self.review.marks.iter().filter(|mark| mark.kind == MarkKind::Reset);
        // Many skulls would run together.
        let scale = if resets().count() > MOST_SKULLS { 0.3 } else { 1.0 };
        for mark in resets() {
            let held =
                gems.iter().rfind(|&&(tick, _)| tick <= mark.tick).map_or(0, |it| it.1[mark.side]);
            let at = point(mark.tick, held, mark.side);
            canvas.panel(
                Rect::around(at, Vec2::splat(17.0 * scale)),
                Panel::flat(side_colour(mark.side)).rounded(9.0),
            );
            canvas.picture(art::SKULL, 14.0, Pose::at(at).scaled(scale));
        }
        if let Some(shot) = self.review.best_shot {
            let at = point(shot.tick, 0, PLAYER).with_y(chart.max.y);
            canvas.picture(Art::STAR, 14.0, Pose::at(at));
        }
    }
}

fn draw_button(canvas: &mut Canvas, words: &Words, area: Rect, cleared: u32) {
    canvas.panel(area, Panel::shaded(VIOLET, INDIGO.mix(VIOLET, 0.45)).rounded(12.0));
    let mut room = area.grown(-gap::TIGHT);
    let icons = room.cut_top(28.0).centre();
    canvas.picture(Art::STAR, 20.0, Pose::at(icons - Vec2::X * 13.0));
    canvas.picture(Art::PLAY_ICON, 20.0, Pose::at(icons + Vec2::X * 13.0).tinted(BONE));
    let [title, size] = room.rows(0.0);
    canvas.text(&words.get("best-shot"), title, TextStyle::new(text::NOTE, MARIGOLD));
    let cleared = words.get(Message::new("best-shot-size").count(cleared));
    canvas.text(&cleared, size, TextStyle::new(text::NOTE, BONE));
}

fn message(advice: Advice) -> Message {
    let (key, count) = match advice {
        Advice::NoShots => ("advice-no-shots", 0),
        Advice::SuddenDeath => ("advice-sudden-death", 0),
        Advice::Pressure(count) => ("advice-pressure", count),
        Advice::Resets(count) => ("advice-resets", count),
        Advice::Penalty(count) => ("advice-penalty", count),
        Advice::Pearls(count) => ("advice-pearls", count),
        Advice::Swap(count) => ("advice-swap", count),
        Advice::Gems(count) => ("advice-gems", count),
        Advice::Aim(count) => ("advice-aim", count),
        Advice::Pace(count) => ("advice-pace", count),
        Advice::Steady(count) => ("advice-steady", count),
        Advice::Streak(count) => ("advice-streak", count),
    };
    Message::new(key).count(count)
}
