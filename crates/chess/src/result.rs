//! How a board ended.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::cast::{draw_glow, draw_portrait};
use engine::kit::night;
use engine::kit::sheet::Sheet;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Color, Content, Draw, Person, Piece, Verdict};
use rules::play::chess::ActiveGame;

use crate::board::BoardAction;
use crate::faces::{draw_person, piece_art, rival_at, rival_face};
use crate::{art, messages};

actions! {
    pub(super) enum ResultAction {
        Continue = "continue",
        Rematch = "rematch",
        SeeBoard = "see-board",
        Home = "home",
        Export = "export",
    }
}

pub(super) struct ResultScreen {
    active: ActiveGame,
}

impl ResultScreen {
    pub fn new(active: ActiveGame) -> Self {
        Self { active }
    }

    /// With its sound.
    fn headline(&self) -> (&'static str, Cue) {
        let lineup = self.active.lineup();
        match (self.active.winner(), lineup.opponent) {
            (None, _) => ("draw", Cue::DRAW),
            (Some(Color::White), None) => ("white-wins", Cue::VICTORY),
            (Some(Color::Black), None) => ("black-wins", Cue::VICTORY),
            (Some(side), Some(_)) if side == lineup.near_side() => ("victory", Cue::VICTORY),
            (Some(_), Some(_)) => ("defeat", Cue::DEFEAT),
        }
    }

    /// The winner, or after a draw both kings.
    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, time: f32) {
        let pose = Pose::at(area.centre()).scaled(0.6 + 0.4 * spring(share(time, 0.0, 0.4)));
        let is_own = |side| side == self.active.lineup().near_side();
        draw_glow(canvas, area.centre(), 260.0, MAGENTA.faded(0.35));
        match (self.active.winner(), rival_at(&self.active)) {
            // A campaign's defeat shows the king, whose last words are under it.
            (Some(side), _) if self.active.campaign().is_some() => {
                draw_person(canvas, Person::KING, is_own(side), 160.0, pose, time);
            }
            (Some(side), Some(rival)) if !is_own(side) => {
                draw_portrait(canvas, rival_face(rival).0, 160.0, pose, time, 0.0);
            }
            (Some(side), _) => canvas.picture(piece_art(side, Piece::King), 150.0, pose),
            (None, _) => {
                for (side, offset) in [(Color::White, -52.0), (Color::Black, 52.0)] {
                    let centre = pose.centre + vec2(offset, 0.0);
                    canvas.picture(piece_art(side, Piece::King), 120.0, Pose { centre, ..pose });
                }
            }
        }
    }
}

impl Ui for ResultScreen {
    type Action = ResultAction;

    fn widgets(&self, world: &World) -> Widgets<ResultAction> {
        let Sheet { lead, mut others, .. } = Sheet::new(&world.viewport, true);
        let lead = match self.active.campaign() {
            Some(_) => Widget::new(ResultAction::Continue, lead, Look::Primary(Art::NEXT_ICON)),
            None => Widget::new(ResultAction::Rematch, lead, Look::Primary(Art::RESTART_ICON)),
        };
        let (board, export) = (others.cut_left(TARGET), others.cut_right(TARGET));
        Widgets::from_iter([
            lead,
            Widget::new(ResultAction::SeeBoard, board, Look::Icon(art::PAWN_ICON)),
            Widget::new(
                ResultAction::Home,
                others.at_most(others.size() - vec2(2.0 * gap::NARROW, 0.0)),
                Look::Secondary(Art::HOME_ICON),
            ),
            Widget::new(ResultAction::Export, export, Look::Icon(Art::SAVE_ICON)),
        ])
    }

    fn press(&mut self, action: ResultAction, _world: &mut World) -> Transition {
        match action {
            ResultAction::SeeBoard => Transition::Pop,
            ResultAction::Continue | ResultAction::Rematch => Transition::reply(BoardAction::Leave),
            ResultAction::Home => Transition::reply(BoardAction::Home),
            ResultAction::Export => Transition::reply(BoardAction::Export),
        }
    }
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        "verdict"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (sheet, words) = (Sheet::new(&world.viewport, true), &world.words);
        sheet.draw(canvas);
        self.draw_picture(canvas, sheet.picture, moment.seconds());
        canvas.particles();
        let reason = match self.active.verdict() {
            Some(Verdict::Mate { .. }) | None => "by-mate",
            Some(Verdict::Resignation { winner }) => {
                match (self.active.lineup().opponent, winner) {
                    (Some(_), _) => "by-resignation",
                    (None, Color::White) => "black-resigned",
                    (None, Color::Black) => "white-resigned",
                }
            }
            Some(Verdict::Draw(Draw::Stalemate)) => "by-stalemate",
            Some(Verdict::Draw(Draw::InsufficientMaterial)) => "by-material",
            Some(Verdict::Draw(Draw::FiftyMoves)) => "by-fifty-moves",
            Some(Verdict::Draw(Draw::Repetition)) => "by-repetition",
        };
        let king = world.get::<Content>().cast.of(Person::KING);
        let note = self.active.campaign().map(|campaign| match self.active.winner() {
            Some(Color::White) => Message::new("still-alive").count(campaign.alive().count()),
            Some(Color::Black) => {
                Message::new("quoted").name(&words.get(messages::last_words(king)))
            }
            None => Message::new("board-again"),
        });
        let mut room =
            sheet.text.at_most(vec2(f32::INFINITY, if note.is_some() { 156.0 } else { 90.0 }));
        canvas.text(
            &words.get(self.headline().0),
            room.cut_top(46.0),
            TextStyle::new(
                text::BANNER,
                if self.headline().1 == Cue::DEFEAT { MAGENTA } else { MARIGOLD },
            ),
        );
        canvas.text(&words.get(reason), room.cut_top(42.0), TextStyle::new(text::BODY, LAVENDER));
        note.into_iter().for_each(|note| {
            canvas.text(&words.get(note), room, TextStyle::new(text::LABEL, BONE))
        });
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        let (_, cue) = self.headline();
        if age == Ticks::ONE {
            world.play(cue);
            let from = Sheet::new(&world.viewport, true).picture.centre();
            night::throw_confetti(world, from, if cue == Cue::VICTORY { 90 } else { 0 });
        }
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
