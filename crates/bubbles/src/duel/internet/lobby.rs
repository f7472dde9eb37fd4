//! What a room shows while there is no match to look at: the wait, the code, or what has gone wrong.

use std::time::Duration;

use engine::World;
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::ease::pulse;
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, ORANGE, TURQUOISE};
use engine::ui::{Art, Look, Widget, Widgets, clock_text, gap, text};
use glam::vec2;
use online::client::{Problem, Table};
use online::{Entry, Invitation, Refusal};

use super::action::RoomAction;
use super::trouble::explain;
use crate::art;
use crate::puppet::{Puppet, draw_face_off};

const UNTIL_BOT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lobby {
    Connecting,
    Seeking {
        may_play_bot: bool,
    },
    Hosting,
    /// For the match that is to be watched.
    Expecting,
    /// The room had closed when the player came back. This is the key of how their match ended.
    Late(&'static str),
    /// The key of its message.
    Trouble(&'static str),
}

impl Lobby {
    pub fn widgets(self, table: &Table, world: &World) -> Widgets<RoomAction> {
        let (page, [_, area, _]) = Self::layout(world);
        let lead = match (self, table.problem()) {
            (Self::Hosting, _) => Some((RoomAction::Share, Art::SHARE_ICON)),
            (Self::Seeking { may_play_bot: true }, _) => Some((RoomAction::Bot, Art::PLAY_ICON)),
            (Self::Trouble(_), Some(Problem::Refused(Refusal::Taken))) => {
                Some((RoomAction::Watch, art::REPLAYS_ICON))
            }
            (Self::Trouble(_), Some(Problem::Refused(Refusal::NoRoom))) => {
                Some((RoomAction::OtherCode, art::KEYPAD_ICON))
            }
            (Self::Trouble(_), _) => Some((RoomAction::Retry, Art::RESTART_ICON)),
            (Self::Late(_), _) => Some((RoomAction::Done, Art::TICK_ICON)),
            _ => None,
        };
        let lead = lead.map(|(action, icon)| Widget::new(action, area, Look::Primary(icon)));
        lead.into_iter().chain([page.back(RoomAction::Back)]).collect()
    }

    /// `None` while there is a match to show.
    pub fn of(table: &Table) -> Option<Self> {
        let has_match = table.game.is_some();
        Some(match (table.verdict.zip(table.ticket), table.problem(), table.entry) {
            _ if has_match && table.verdict.is_some() => return None,
            (Some((verdict, ticket)), ..) => Self::Late(match verdict.winner {
                _ if verdict.is_void() => "late-void",
                Some(winner) if winner == ticket.seat => "late-win",
                Some(_) => "late-loss",
                None => "late-draw",
            }),
            (_, Some(problem), _) => Self::Trouble(explain(problem)),
            _ if has_match => return None,
            _ if !table.is_connected() => Self::Connecting,
            _ if table.ticket.is_some() => Self::Hosting,
            (.., Entry::Quick { .. }) => Self::Seeking { may_play_bot: table.age() >= UNTIL_BOT },
            _ => Self::Expecting,
        })
    }

    /// The key of what it says.
    pub fn status(self) -> &'static str {
        match self {
            Self::Connecting => "connecting",
            Self::Seeking { may_play_bot: false } => "seeking",
            Self::Seeking { may_play_bot: true } => "seeking-long",
            Self::Hosting => "room-about",
            Self::Expecting => "room-expecting",
            Self::Late(key) | Self::Trouble(key) => key,
        }
    }

    pub fn is_waiting(self) -> bool {
        !matches!(self, Self::Late(_) | Self::Trouble(_))
    }

    /// The card, the button, and the room that is left.
    pub fn layout(world: &World) -> (Page, [Rect; 3]) {
        let page = Page::new(&world.viewport);
        let mut room = page.body.at_most(vec2(460.0, f32::INFINITY));
        let mut card = room.cut_top(330.0);
        card.cut_top(gap::USUAL);
        let button = card.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0);
        (page, [card, button, room])
    }

    pub fn draw(
        self,
        canvas: &mut Canvas,
        world: &World,
        table: &Table,
        link: Option<&Invitation>,
        time: f32,
    ) {
        let (page, [card, _, spare]) = Self::layout(world);
        page.draw(canvas, world, "internet");
        draw_face_off(canvas, spare, [Puppet::PLAYER, Puppet::FRIEND], world.acting_time(time));
        night::draw_card(canvas, card);
        let mut room = card.grown(-16.0);
        if let Some(link) = link.filter(|_| self == Self::Hosting) {
            let address = in_lines(&link.to_string(), room.width());
            let height = 18.0 * address.lines().count() as f32;
            canvas.text(&address, room.cut_bottom(height), TextStyle::new(text::NOTE, LAVENDER));
            let code = room.cut_bottom(room.height() * 0.45);
            canvas.text(&link.room.grouped(), code, TextStyle::new(text::HUGE, MARIGOLD));
        } else if self.is_waiting() {
            let [sign, clock] = room.cut_bottom(56.0).at_most(vec2(130.0, 56.0)).columns(0.0);
            let pose =
                Pose::at(sign.centre()).tinted(TURQUOISE).faded(0.4 + 0.6 * pulse(time, 0.8));
            canvas.picture(art::SIGNAL_ICON, 34.0, pose);
            let waited = clock_text(table.age().as_secs() as u32);
            canvas.counter(&waited, clock.centre(), TextStyle::new(text::HEADING, TURQUOISE));
        }
        let colour = if matches!(self, Self::Trouble(_)) { ORANGE } else { BONE };
        canvas.text(&world.words.get(self.status()), room, TextStyle::new(text::LABEL, colour));
    }
}

/// An address has no spaces to be wrapped at. All of it is shown, since any part may tell a false one.
pub(super) fn in_lines(address: &str, width: f32) -> String {
    let per_line = (width / (0.6 * text::NOTE)) as usize;
    // A room's code is kept whole.
    let is_long = address.len() > per_line;
    let parts = address.split_inclusive(|it| it == '#' && is_long);
    let lines = parts.flat_map(|part| part.as_bytes().chunks(per_line.max(1)));
    Vec::from_iter(lines.map(String::from_utf8_lossy)).join("\n")
}
