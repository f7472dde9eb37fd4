//! A keypad for the host's code or address, and the wait for its answer.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::page::Page;
use engine::net::{Guest, Invitation, Setback};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, ORANGE, TURQUOISE, VIOLET};
use engine::ui::{
    Art, CARD_RADIUS, Errand, Input, Key, Look, Message, Widget, Widgets, draw_plate, gap, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};

use super::lobby::{Report, explain};
use super::online::OnlineScreen;
use crate::online::fingerprint;

/// Four to a row. `None` is the eraser.
#[rustfmt::skip]
const KEYS: [Option<char>; 13] = [
    Some('1'), Some('2'), Some('3'), None,
    Some('4'), Some('5'), Some('6'), Some('.'),
    Some('7'), Some('8'), Some('9'), Some(':'),
    Some('0'),
];
/// As long as `255.255.255.255:65535`.
const LONGEST: usize = 21;

pub struct JoinScreen {
    typed: String,
    /// To be called on the next tick.
    wanted: Option<Invitation>,
    guest: Option<Guest>,
    /// The key of its message.
    problem: Option<&'static str>,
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

impl JoinScreen {
    pub fn new(wanted: Option<Invitation>) -> Self {
        let typed = wanted.map(|it| it.to_string().replace(' ', "")).unwrap_or_default();
        Self { typed, wanted, guest: None, problem: None }
    }

    /// From a link, which anyone may have sent. So no call is made until the player asks for it.
    pub fn offering(code: &str, world: &mut World) -> Self {
        world.ask(Errand::ReachLocalNetwork);
        let mut screen = Self::new(None);
        code.chars().for_each(|digit| screen.write(Some(digit)));
        screen
    }

    /// `None` erases. Any change gives up the call that was being made.
    fn write(&mut self, character: Option<char>) {
        match character {
            Some(it @ ('0'..='9' | '.' | ':')) if self.typed.len() < LONGEST => self.typed.push(it),
            Some(_) => return,
            None => _ = self.typed.pop(),
        }
        (self.guest, self.problem) = (None, None);
    }

    /// A code is grouped as its host shows it.
    fn shown(&self) -> String {
        if self.typed.contains(['.', ':']) {
            return self.typed.clone();
        }
        Vec::from_iter(self.typed.as_bytes().chunks(3).map(String::from_utf8_lossy)).join(" ")
    }

    fn call(&mut self, invitation: Invitation, world: &mut World) {
        let opened = world.network.map(|network| network.open_towards(invitation.address));
        let wire = opened
            .and_then(|it| it.inspect_err(|error| tracing::warn!("cannot join: {error}")).ok());
        self.guest = wire.map(|wire| {
            Guest::new(
                wire,
                invitation,
                fingerprint(world.get(), world.get()),
                world.seeds.seed(),
                world.now,
            )
        });
        self.problem = self.guest.is_none().then_some("no-network");
    }

    fn fail(&mut self, setback: Setback, world: &mut World) {
        (self.guest, self.problem) = (None, Some(explain(setback)));
        world.play(Cue::REFUSED);
    }
}

actions! {
    pub enum JoinAction {
        Join = "join",
        Type(character: char) = "key-{character}",
        Erase = "key-erase",
        Paste = "paste",
        Back = "back",
    }
}

impl Ui for JoinScreen {
    type Action = JoinAction;

    fn widgets(&self, world: &World) -> Widgets<JoinAction> {
        let layout = Layout::new(world);
        let keys = KEYS.into_iter().zip(layout.keys).map(|(key, area)| match key {
            Some(character) => Widget::new(JoinAction::Type(character), area, Look::Custom)
                .labelled(Message::verbatim(character.encode_utf8(&mut [0; 4]))),
            None => Widget::new(JoinAction::Erase, area, Look::Custom),
        });
        [Widget::new(JoinAction::Join, layout.join, Look::Primary(Art::NEXT_ICON))]
            .into_iter()
            .chain(keys)
            .chain([Widget::new(
                JoinAction::Paste,
                layout.page.corner,
                Look::Icon(Art::PASTE_ICON),
            )])
            .chain([layout.page.back(JoinAction::Back)])
            .collect()
    }

    fn press(&mut self, action: JoinAction, world: &mut World) -> Transition {
        match action {
            JoinAction::Join => match self.typed.parse() {
                Ok(invitation) => self.wanted = Some(invitation).filter(|_| self.guest.is_none()),
                Err(_) => self.fail(Setback::Code, world),
            },
            JoinAction::Type(character) => self.write(Some(character)),
            JoinAction::Erase => self.write(None),
            JoinAction::Paste => world.ask(Errand::Paste),
            JoinAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for JoinScreen {
    fn name(&self) -> &'static str {
        "join"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, "join");
        draw_plate(canvas, layout.field);
        canvas.border(layout.field, 2.0, Panel::flat(MARIGOLD).rounded(CARD_RADIUS));
        let (shown, room) = (self.shown(), layout.field.grown(-10.0));
        let size = (room.width() / (0.62 * shown.len().max(1) as f32))
            .clamp(text::NOTE, text::BANNER)
            .floor();
        let (text, colour) =
            if shown.is_empty() { ("000 000 000", VIOLET) } else { (&*shown, BONE) };
        canvas.counter(text, room.centre(), TextStyle::new(size, colour));
        canvas.summarise(layout.field, || match shown.is_empty() {
            true => world.words.get("code-empty"),
            false => text.into(),
        });
        let (key, colour) = match (self.problem, &self.guest) {
            (Some(problem), _) => (problem, ORANGE),
            (None, Some(_)) => ("join-calling", TURQUOISE),
            (None, None) => ("join-about", LAVENDER),
        };
        canvas.text(
            &world.words.get(key),
            layout.status.grown(-6.0),
            TextStyle::new(text::BODY, colour).outlined(INK),
        );
        for (key, area) in KEYS.into_iter().zip(layout.keys) {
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

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        if let Some(invitation) = self.wanted.take() {
            self.call(invitation, world);
        }
        match self.guest.as_mut().and_then(|guest| guest.poll(world.now)) {
            Some(Ok(link)) => return OnlineScreen::open(link, world),
            Some(Err(setback)) => self.fail(setback, world),
            None => {}
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, _world: &mut World) -> Transition {
        match input {
            Input::Text(character) => self.write(Some(character)),
            Input::KeyDown(Key::Erase) => self.write(None),
            _ => {}
        }
        Transition::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.guest.is_none()
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&Report { code: Some(self.shown()), problem: self.problem })
    }
}
