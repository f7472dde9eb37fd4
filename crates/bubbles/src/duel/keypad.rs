//! A page with a field and a pad of digits, for a code that someone has read out.

use engine::kit::page::Page;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, ORANGE, TURQUOISE, VIOLET};
use engine::ui::{
    Art, CARD_RADIUS, Input, Key, Look, Message, Widget, Widgets, draw_plate, gap, text,
};
use engine::{World, actions};

/// Four to a row. `None` is the eraser.
#[rustfmt::skip]
const KEYS: [Option<char>; 13] = [
    Some('1'), Some('2'), Some('3'), None,
    Some('4'), Some('5'), Some('6'), Some('.'),
    Some('7'), Some('8'), Some('9'), Some(':'),
    Some('0'),
];

pub(super) struct Keypad {
    pub typed: String,
    longest: usize,
    /// It then has the signs of an address too, and its codes are read in threes.
    takes_addresses: bool,
}

/// Keys of messages. The first that there is, is shown.
pub(super) struct Status {
    pub problem: Option<&'static str>,
    pub waiting: Option<&'static str>,
    pub about: &'static str,
}

actions! {
    pub enum KeypadAction {
        Join = "join",
        Type(character: char) = "key-{character}",
        Erase = "key-erase",
        Paste = "paste",
        Back = "back",
    }
}

struct Layout {
    page: Page,
    field: Rect,
    status: Rect,
    keys: [Rect; KEYS.len()],
    join: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut room = page.body;
        let pad = match world.viewport.is_landscape() {
            true => room.cut_right(280.0 + gap::USUAL).cut_right(280.0).cut_top(280.0),
            false => room.cut_bottom(room.height() - 170.0).cut_top(300.0),
        };
        let cells = pad.rows::<4>(gap::USUAL).map(|row| row.columns::<4>(gap::USUAL));
        let join = Rect { min: cells[3][1].min, max: cells[3][3].max };
        Self {
            page,
            field: room.cut_top(72.0),
            status: room.cut_top(90.0),
            keys: std::array::from_fn(|it| cells[it / 4][it % 4]),
            join,
        }
    }
}

impl Keypad {
    pub fn of_digits(count: usize) -> Self {
        Self { typed: String::new(), longest: count, takes_addresses: false }
    }

    pub fn for_addresses() -> Self {
        Self { typed: String::new(), longest: "255.255.255.255:65535".len(), takes_addresses: true }
    }

    fn takes(&self, character: char) -> bool {
        character.is_ascii_digit() || self.takes_addresses && ".:".contains(character)
    }

    /// `None` erases. False if the character is not taken.
    pub fn write(&mut self, character: Option<char>) -> bool {
        match character {
            Some(it) if self.takes(it) && self.typed.len() < self.longest => self.typed.push(it),
            Some(_) => return false,
            None => _ = self.typed.pop(),
        }
        true
    }

    /// True if it has written or erased.
    pub fn input(&mut self, input: Input) -> bool {
        match input {
            Input::Text(character) => self.write(Some(character)),
            Input::KeyDown(Key::Erase) => self.write(None),
            _ => false,
        }
    }

    /// A code is grouped as its owner's screen shows it.
    pub fn shown(&self) -> String {
        if self.typed.contains(['.', ':']) { self.typed.clone() } else { self.grouped(&self.typed) }
    }

    fn grouped(&self, digits: &str) -> String {
        let groups = digits.as_bytes().chunks(if self.takes_addresses { 3 } else { 4 });
        Vec::from_iter(groups.map(String::from_utf8_lossy)).join(" ")
    }

    fn keys(&self, layout: &Layout) -> impl Iterator<Item = (Option<char>, Rect)> {
        KEYS.into_iter().zip(layout.keys).filter(|(key, _)| key.is_none_or(|it| self.takes(it)))
    }

    /// `lead` is the key of the leading button's label.
    pub fn widgets(&self, world: &World, lead: &'static str) -> Widgets<KeypadAction> {
        let layout = Layout::new(world);
        let keys = self.keys(&layout).map(|(key, area)| match key {
            Some(character) => Widget::new(KeypadAction::Type(character), area, Look::Custom)
                .labelled(Message::verbatim(character.encode_utf8(&mut [0; 4]))),
            None => Widget::new(KeypadAction::Erase, area, Look::Custom),
        });
        let lead = Widget::new(KeypadAction::Join, layout.join, Look::Primary(Art::NEXT_ICON))
            .labelled(lead);
        let paste =
            Widget::new(KeypadAction::Paste, layout.page.corner, Look::Icon(Art::PASTE_ICON));
        [lead]
            .into_iter()
            .chain(keys)
            .chain([paste, layout.page.back(KeypadAction::Back)])
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, heading: &'static str, status: Status) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, heading);
        draw_plate(canvas, layout.field);
        canvas.border(layout.field, 2.0, Panel::flat(MARIGOLD).rounded(CARD_RADIUS));
        let blank =
            || self.grouped(&"0".repeat(if self.takes_addresses { 9 } else { self.longest }));
        let (shown, colour) =
            if self.typed.is_empty() { (blank(), VIOLET) } else { (self.shown(), BONE) };
        let room = layout.field.grown(-10.0);
        let size =
            (room.width() / (0.62 * shown.len() as f32)).clamp(text::NOTE, text::BANNER).floor();
        canvas.counter(&shown, room.centre(), TextStyle::new(size, colour));
        canvas.summarise(layout.field, || match self.typed.is_empty() {
            true => world.words.get("code-empty"),
            false => shown.as_str().into(),
        });
        let (key, colour) = match (status.problem, status.waiting) {
            (Some(problem), _) => (problem, ORANGE),
            (None, Some(waiting)) => (waiting, TURQUOISE),
            (None, None) => (status.about, LAVENDER),
        };
        canvas.text(
            &world.words.get(key),
            layout.status.grown(-6.0),
            TextStyle::new(text::BODY, colour).outlined(INK),
        );
        for (key, area) in self.keys(&layout) {
            canvas.panel(area, Panel::shaded(VIOLET, VIOLET.mix(INK, 0.35)).rounded(CARD_RADIUS));
            match key {
                None => canvas.picture(Art::ERASE_ICON, 26.0, Pose::at(area.centre()).tinted(BONE)),
                Some(character) => canvas.text(
                    character.encode_utf8(&mut [0; 4]),
                    area,
                    TextStyle::new(text::HEADLINE, BONE),
                ),
            }
        }
    }
}
