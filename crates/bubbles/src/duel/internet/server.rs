//! Chooses the server, and asks before following a link to another.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::page::Page;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, MARIGOLD, ORANGE, VIOLET};
use engine::ui::{
    Art, CARD_RADIUS, Errand, Input, Key, Look, Widget, Widgets, draw_plate, gap, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use online::{Entry, Invitation, ServerUrl};
use serde_json::json;

use super::accounts::{Access, Accounts};
use super::lobby::in_lines;
use super::room::RoomScreen;

pub struct ServerScreen {
    typed: String,
    /// Where the link leads that named this server.
    entry: Option<Entry>,
    is_refused: bool,
}

impl ServerScreen {
    pub fn new(world: &World) -> Self {
        let typed = Accounts::server_in_use(world).map(ServerUrl::to_string).unwrap_or_default();
        Self { typed, entry: None, is_refused: false }
    }

    /// Anyone may have sent the link, so a server that the player has not chosen is not called unasked.
    pub fn follow(invitation: &Invitation, world: &mut World) -> Transition {
        let (typed, entry) = (invitation.server.to_string(), Some(invitation.entry()));
        let mut screen = Self { typed, entry, is_refused: false };
        let known = [Accounts::server_in_use(world), world.get::<Access>().usual_server.as_ref()];
        match known.contains(&Some(&invitation.server)) {
            true => screen.press(ServerAction::Use, world),
            false => Transition::Open(Box::new(screen)),
        }
    }

    /// An empty address brings back the usual one.
    fn choose(&mut self, world: &mut World) -> Transition {
        let typed = Some(self.typed.trim()).filter(|it| !it.is_empty());
        let Ok(server) = typed.map(str::parse::<ServerUrl>).transpose() else {
            self.is_refused = true;
            world.play(Cue::REFUSED);
            return Transition::Stay;
        };
        let server = server.filter(|it| Some(it) != world.get::<Access>().usual_server.as_ref());
        world.saves.change(|accounts: &mut Accounts| accounts.server = server);
        self.entry.map_or(Transition::Pop, |entry| RoomScreen::enter(entry, world))
    }
}

/// The field, the note, and the buttons.
fn layout(world: &World) -> (Page, Rect, Rect, [Rect; 3]) {
    let page = Page::new(&world.viewport);
    let mut room = { page.body }.cut_top(380.0);
    let field = room.cut_top(72.0 + gap::USUAL).cut_top(72.0);
    let mut row = || room.cut_bottom(52.0 + gap::USUAL).cut_bottom(52.0);
    let buttons = match world.viewport.is_landscape() {
        true => row().columns(gap::USUAL),
        false => {
            let (lead, [paste, clear]) = (row(), row().columns(gap::USUAL));
            [paste, clear, lead]
        }
    };
    (page, field, room, buttons)
}

actions! {
    pub enum ServerAction {
        Use = "use-server",
        Paste = "paste",
        Clear = "clear",
        Back = "back",
    }
}

impl Ui for ServerScreen {
    type Action = ServerAction;

    fn widgets(&self, world: &World) -> Widgets<ServerAction> {
        let (page, _, _, [paste, clear, lead]) = layout(world);
        let lead = Widget::new(ServerAction::Use, lead, Look::Primary(Art::TICK_ICON));
        let edits = [
            Widget::new(ServerAction::Paste, paste, Look::Secondary(Art::PASTE_ICON)),
            Widget::new(ServerAction::Clear, clear, Look::Secondary(Art::ERASE_ICON)),
        ];
        let edits = edits.into_iter().filter(|_| self.entry.is_none());
        [lead].into_iter().chain(edits).chain([page.back(ServerAction::Back)]).collect()
    }

    fn press(&mut self, action: ServerAction, world: &mut World) -> Transition {
        match action {
            ServerAction::Use => return self.choose(world),
            ServerAction::Paste => world.ask(Errand::Paste),
            ServerAction::Clear => {}
            ServerAction::Back => return Transition::Pop,
        }
        (self.typed, self.is_refused) = Default::default();
        Transition::Stay
    }
}

impl Screen for ServerScreen {
    fn name(&self) -> &'static str {
        "server"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, field, note, _) = layout(world);
        page.draw(canvas, world, "server");
        draw_plate(canvas, field);
        canvas.border(field, 2.0, Panel::flat(MARIGOLD).rounded(CARD_RADIUS));
        let (address, colour) = match self.typed.is_empty() {
            true => ("https://".into(), VIOLET),
            false => (in_lines(&self.typed, field.width()), BONE),
        };
        canvas.text(&address, field.grown(-gap::NARROW), TextStyle::new(text::LEAD, colour));
        let (key, colour) = match self.entry {
            _ if self.is_refused => ("server-refused", ORANGE),
            Some(_) => ("server-offered", BONE),
            None => ("server-about", BONE),
        };
        draw_plate(canvas, note);
        canvas.text(
            &world.words.get(key),
            note.grown(-gap::WIDE),
            TextStyle::new(text::SMALL, colour),
        );
    }

    fn input(&mut self, input: Input, _world: &mut World) -> Transition {
        match input {
            _ if self.entry.is_some() => {}
            Input::Text(it) if it.is_ascii_graphic() && self.typed.len() <= ServerUrl::LONGEST => {
                self.typed.push(it);
            }
            Input::KeyDown(Key::Erase) => (_, self.is_refused) = (self.typed.pop(), false),
            _ => {}
        }
        Transition::Stay
    }

    fn must_be_seen(&self, _world: &World) -> bool {
        self.entry.is_some()
    }

    fn takes_text(&self) -> bool {
        self.entry.is_none()
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&json!({ "server": self.typed }))
    }
}
