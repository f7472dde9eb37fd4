//! A few seconds' message over any screen, most often about saves that could not be read or written.

use std::rc::Rc;

use common::Ticks;
use engine::render::{Canvas, Panel, Passage, PassageKind, Pose, Rect, TextStyle};
use engine::save::{Trouble, Warning};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Art, Message, TARGET, Widget, Words};
use engine::{Screen, World};
use glam::vec2;

use super::placement::{MARGIN, free_place};

const SHOWN_FOR: Ticks = Ticks(7 * Ticks::PER_SECOND);
const BRIEF: Ticks = Ticks(3 * Ticks::PER_SECOND);
const ICON: f32 = 26.0;
const PADDING: f32 = 10.0;
const TEXT_SIZE: f32 = 14.0;

#[derive(Clone, Copy, Debug)]
enum Subject {
    Saves(Warning),
    /// The key of a message, and its sign.
    Plain(&'static str, Art),
    /// It is for the menus, and goes when play begins.
    News(Message),
    /// The key of a message that goes when the title does.
    OnTitle(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Notice {
    subject: Subject,
    pub left: Ticks,
}

impl Notice {
    pub fn new(warning: Warning) -> Self {
        Self { subject: Subject::Saves(warning), left: SHOWN_FOR }
    }

    pub fn plain(key: &'static str, sign: Art) -> Self {
        Self { subject: Subject::Plain(key, sign), left: SHOWN_FOR }
    }

    pub fn is_about_saves(self) -> bool {
        matches!(self.subject, Subject::Saves(_))
    }

    /// For the menus, where it may lie over what is being read.
    pub fn news(message: Message) -> Self {
        Self { subject: Subject::News(message), left: BRIEF }
    }

    pub fn on_title(key: &'static str) -> Self {
        Self { subject: Subject::OnTitle(key), left: SHOWN_FOR }
    }

    pub fn may_cover(self, screen: &dyn Screen) -> bool {
        match self.subject {
            Subject::Saves(_) | Subject::Plain(..) => true,
            Subject::News(_) => !screen.keeps_awake(),
            Subject::OnTitle(_) => screen.is_title(),
        }
    }

    /// To a later word on the same files, or to the same words again.
    pub fn gives_way_to(self, later: Warning) -> bool {
        let names_no_game = matches!(later.trouble, Trouble::Busy | Trouble::Unwritable);
        let Subject::Saves(own) = self.subject else { return false };
        own.format == later.format || (names_no_game && own.trouble == later.trouble)
    }

    pub fn text(self, words: &Words) -> Rc<str> {
        let warning = match self.subject {
            Subject::Saves(warning) => warning,
            Subject::Plain(key, _) | Subject::OnTitle(key) => return words.get(key),
            Subject::News(message) => return words.get(message),
        };
        let key = match warning.trouble {
            Trouble::Recovered => "save-recovered",
            Trouble::Damaged => "save-damaged",
            Trouble::Inaccessible => "save-inaccessible",
            Trouble::Newer => "save-newer",
            Trouble::Crowded => "save-crowded",
            Trouble::TooLarge => "save-too-large",
            Trouble::Busy => "save-busy",
            Trouble::Unwritable => "save-unwritable",
        };
        let subject = words.get(Message::new("save-subject").name(warning.format));
        words.get(Message::new(key).name(&subject))
    }

    /// For a screen reader, which finds it above everything else.
    pub fn passage(self, world: &World) -> Passage {
        let area = { world.viewport.safe }.cut_top(MARGIN);
        Passage { text: self.text(&world.words).to_string(), area, kind: PassageKind::Text }
    }

    /// Clear of the `widgets` as far as can be. It is narrow enough to fit beside a corner button.
    pub fn area(self, canvas: &mut Canvas, world: &World, widgets: &[Widget]) -> Rect {
        let width = (world.viewport.safe.width() - TARGET - 3.0 * MARGIN).min(400.0);
        let text_width = width - ICON - 3.0 * PADDING - 0.5;
        let text = canvas.measure(&self.text(&world.words), TEXT_SIZE, text_width);
        let size = vec2(width, text.y.max(ICON) + 1.0 + 2.0 * PADDING);
        free_place(size, widgets, &[], &world.viewport)
    }

    pub fn draw(self, canvas: &mut Canvas, world: &World, widgets: &[Widget]) {
        let card = self.area(canvas, world, widgets);
        canvas.panel(card, Panel::flat(INK).rounded(14.0));
        canvas.border(card, 2.0, Panel::flat(MARIGOLD).rounded(14.0));
        let mut inside = card.grown(-PADDING);
        let icon = inside.cut_left(ICON).at_most(vec2(ICON, ICON));
        let sign = match self.subject {
            Subject::Saves(_) | Subject::OnTitle(_) => Art::ALARM,
            Subject::Plain(_, sign) => sign,
            Subject::News(_) => Art::MARIGOLD,
        };
        canvas.picture(sign, ICON, Pose::at(icon.centre()).tinted(MARIGOLD));
        inside.cut_left(PADDING);
        canvas.text(&self.text(&world.words), inside, TextStyle::new(TEXT_SIZE, BONE).left());
    }
}
