//! Who won and why, a word from Death, and the offer of a rematch.

use glam::{Vec2, vec2};

use super::board::side_colour;
use super::{DuelScreen, Matchup, PLAYER, RIVAL};
use crate::play::{Duel, Level, Scenario};
use crate::render::{Canvas, Panel, Pose, Rect, Rgba, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::{Ending, Outcome, Seat, Setup};
use crate::screens::cast::{self, Rival};
use crate::screens::{Moment, Screen, Transition, World, night};
use crate::ui::ease::{self, share, spring};
use crate::ui::palette::{BONE, INK, LAVENDER, MAGENTA, MARIGOLD, TURQUOISE};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, short_text};

const GAP: f32 = 10.0;

pub struct ResultScreen {
    duel: Duel,
    matchup: Matchup,
    rival: Rival,
}

struct Layout {
    catrina: Rect,
    remark: Rect,
    headline: Rect,
    reason: Rect,
    scores: [Rect; 2],
    rematch: Rect,
    home: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let mut poster = viewport.safe.grown(-12.0).at_most(vec2(760.0, 760.0));
        let size = vec2(340.0, 290.0);
        let mut sheet = if viewport.is_landscape() {
            poster.cut_right(poster.width() * 0.52).at_most(size)
        } else {
            poster.cut_bottom(size.y).at_most(size)
        };
        let mut poster = poster.at_most(vec2(400.0, 420.0));
        let mut next = |height: f32| sheet.cut_bottom(height + GAP).cut_bottom(height);
        let (home, rematch, scores) = (next(TARGET), next(58.0), next(68.0).columns(GAP));
        let (reason, remark) = (sheet.cut_bottom(26.0), poster.cut_bottom(44.0));
        Self { catrina: poster, remark, headline: sheet, reason, scores, rematch, home }
    }
}

impl ResultScreen {
    pub(super) fn new(duel: Duel, matchup: Matchup, rival: Rival) -> Self {
        Self { duel, matchup, rival }
    }

    /// The result of a bot match played on the spot, for opening the app on this screen.
    pub fn sample(world: &mut World) -> Self {
        let bots = [Some(Level::Medium), Some(world.saves.progress().rival)];
        let scenario = Scenario::new(Setup::normal(world.seeds.seed()), bots);
        let mut duel = Duel::new(&scenario, &world.balance);
        while !duel.is_over() {
            duel.step([None; 2]);
        }
        Self::new(
            duel,
            Matchup::Against(world.saves.progress().rival),
            Rival::of(world.saves.progress().rival),
        )
    }

    fn winner(&self) -> Option<Seat> {
        self.duel.state().outcome?.winner
    }

    /// The headline's key and colour, and the key of Death's remark.
    fn verdict(&self) -> (&'static str, Rgba, &'static str) {
        match self.winner() {
            Some(PLAYER) => ("victory", MARIGOLD, "death-on-victory"),
            Some(RIVAL) => ("defeat", MAGENTA, "death-on-defeat"),
            None => ("draw", TURQUOISE, "death-on-draw"),
        }
    }

    fn reason(&self) -> Message {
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
        let name = world.words.get(if seat == PLAYER { "you" } else { self.rival.name });
        canvas.text(&name, room.cut_top(20.0), TextStyle::new(15.0, LAVENDER));
        let gems = f32::from(self.duel.state().sides[seat].gems);
        let counted = short_text(format_args!("{:.0}", gems * ease::out(share(time, 0.0, 0.7))));
        canvas.counter(&counted, room.centre() - Vec2::X * 16.0, TextStyle::new(30.0, BONE));
        canvas.picture(Art::Gem, 28.0, Pose::at(room.centre() + Vec2::X * 20.0));
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = Layout::new(&world.viewport);
        Widgets::from_iter([
            Widget::new("rematch", layout.rematch, Look::Primary(Art::RestartIcon)),
            Widget::new("home", layout.home, Look::Secondary(Art::HomeIcon)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, time) = (Layout::new(&world.viewport), &world.words, moment.seconds());
        let (headline, colour, remark) = self.verdict();
        night::draw(canvas, &world.viewport, 0.0);
        night::draw_shade(canvas, layout.remark);
        night::draw_shade(canvas, Rect { min: layout.headline.min, ..layout.reason });
        cast::draw_catrina(canvas, layout.catrina, time);
        canvas.particles();
        canvas.text(&words.get(remark), layout.remark, TextStyle::new(16.0, LAVENDER));
        let style = TextStyle::new(48.0, colour).outlined(INK);
        let entrance = 0.5 + 0.5 * spring(share(time, 0.0, 0.45));
        canvas.text(&words.get(headline), layout.headline, style.zoomed(entrance));
        canvas.text(&words.get(self.reason()), layout.reason, TextStyle::new(15.0, BONE));
        for seat in Seat::BOTH {
            self.draw_score(canvas, world, seat, layout.scores[seat], time);
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "rematch" => Transition::Open(Box::new(DuelScreen::new(self.matchup, world))),
            _ => Transition::Home,
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Home
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if self.winner() == Some(PLAYER) && age == Ticks(6) {
            night::throw_confetti(world, Layout::new(&world.viewport).headline.centre(), 140);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn restarted(&self, world: &mut World) -> Option<Box<dyn Screen>> {
        Some(Box::new(DuelScreen::new(self.matchup, world)))
    }

    fn duel(&self) -> Option<&Duel> {
        Some(&self.duel)
    }
}
