//! Follows links into the app, and text that is pasted.

use bubbles::Route;
use bubbles::duel::internet::{Accounts, RoomScreen, ServerScreen};
use bubbles::duel::versus::JoinScreen;
use bubbles::puzzle::{Arrival, ImportedScreen};
use common::TextFile;
use engine::ui::{Input, Link};
use engine::{Screen, Transition, World};
use online::{Entry, Invitation};

use super::{App, Delivery, FirstScreen, Launch};

/// The screens that a link can name, besides `join`, `room`, `watch` and `level`.
const PLACES: [(&str, FirstScreen); 10] = [
    ("endless", FirstScreen::Endless),
    ("daily", FirstScreen::Daily),
    ("descent", FirstScreen::Descent),
    ("ladder", FirstScreen::Ladder),
    ("quick", FirstScreen::Quick),
    ("puzzles", FirstScreen::Puzzles),
    ("versus", FirstScreen::Versus),
    ("chess", FirstScreen::Chess),
    ("maze", FirstScreen::Platformer),
    ("online", FirstScreen::Internet),
];
/// Of a text that is pasted into a field.
const MOST_TYPED: usize = 200;

enum Destination {
    Screen(FirstScreen),
    /// On the local network.
    Host(String),
    /// On the server in use.
    Room(Entry),
    Invitation(Invitation),
    /// Those whose codes are in this text.
    Puzzles(String),
}

impl Destination {
    /// `text` is all of the message that the link came in. The error is the key of what is wrong with it.
    fn of(Link { place, detail }: Link, text: &str) -> Result<Self, &'static str> {
        let is_part = |it: char| it.is_ascii_digit() || " -.:".contains(it);
        let room = || detail.parse().map_err(|_| "setback-code");
        match place.as_str() {
            "join" if detail.is_empty() || !detail.chars().all(is_part) => Err("setback-code"),
            "join" => Ok(Self::Host(detail)),
            "level" => Ok(Self::Puzzles(text.into())),
            "room" => Ok(Self::Room(Entry::Join(room()?))),
            "watch" => Ok(Self::Room(Entry::Watch(room()?))),
            _ => {
                let known = PLACES.iter().find(|(name, _)| *name == place);
                known.map(|&(_, screen)| Self::Screen(screen)).ok_or("link-unknown")
            }
        }
    }

    fn find_in(text: &str) -> Option<Result<Self, &'static str>> {
        let invitation = Invitation::find_in(text).map(|it| Ok(Self::Invitation(it)));
        invitation.or_else(|| Link::find_in(text).map(|link| Self::of(link, text)))
    }

    fn open(self, launch: &Launch, world: &mut World) -> Transition {
        match self {
            Self::Screen(screen) => Transition::Open(screen.open(launch, world)),
            Self::Host(code) => Transition::Open(Box::new(JoinScreen::offering(&code, world))),
            Self::Room(entry) => RoomScreen::enter(entry, world),
            Self::Invitation(invitation) => ServerScreen::follow(&invitation, world),
            Self::Puzzles(text) => {
                let message = TextFile::new(world.words.get("pasted"), text);
                let outcome = ImportedScreen::of_file(&message, Arrival::Message, world);
                match outcome.level.clone().filter(|_| outcome.is_one_code) {
                    Some(level) => Transition::go(Route::Puzzle(level)),
                    None => Transition::push(outcome),
                }
            }
        }
    }
}

impl App {
    /// Unless it was started for something else, it goes back to the room that it was in.
    pub(super) fn follow_launch(&mut self) {
        if let server @ Some(_) = self.launch.server.clone() {
            self.world.saves.change(|accounts: &mut Accounts| accounts.server = server);
        }
        let unfinished =
            RoomScreen::unfinished(&self.world).filter(|_| self.stack.top().is_title());
        if let Some(link) = self.launch.link.clone() {
            self.receive(Delivery::Link(link));
        } else if let Some(entry) = self.launch.entry.or(unfinished) {
            self.go_to(Ok(Destination::Room(entry)));
        }
    }

    pub(super) fn follow_link(&mut self, text: &str) {
        self.go_to(Destination::find_in(text).unwrap_or(Err("link-unknown")));
    }

    pub(super) fn paste(&mut self, text: &str) {
        match (Destination::find_in(text), self.stack.top().name()) {
            _ if text.trim().is_empty() => self.tell("nothing-to-paste"),
            (Some(destination), _) => self.go_to(destination),
            (None, "join") => self.go_to(Destination::of(Link::new("join", text.trim()), text)),
            (None, "code" | "server") => {
                let address = text.split_whitespace().find(|word| word.contains("://"));
                address
                    .unwrap_or(text)
                    .chars()
                    .take(MOST_TYPED)
                    .for_each(|it| self.input(Input::Text(it)));
            }
            (None, _) => {
                let message = TextFile::new(self.world.words.get("pasted"), text.to_owned());
                self.open_file(&message, Arrival::Message);
            }
        }
    }

    /// It closes whatever is open. Every game but a network match is saved, and waits.
    fn go_to(&mut self, destination: Result<Destination, &'static str>) {
        let destination = match destination {
            Err(key) => return self.tell(key),
            Ok(_) if self.stack.top_down().any(Screen::runs_when_covered) => {
                return self.tell("link-in-match");
            }
            Ok(destination) => destination,
        };
        self.notices.retain(|notice| notice.is_about_saves());
        self.stack.interrupt(&mut self.world);
        let transition = destination.open(&self.launch, &mut self.world);
        self.stack.follow(transition, &mut self.world);
    }
}
