//! A keypad for the host's code or address, and the wait for its answer.

use common::Ticks;
use engine::audio::Cue;
use engine::net::{Guest, Invitation, Setback};
use engine::render::Canvas;
use engine::ui::{Errand, Input, Widgets};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};

use super::lobby::{Report, explain};
use super::online::OnlineScreen;
use crate::duel::keypad::{Keypad, KeypadAction, Status};
use crate::online::rulebook;

pub struct JoinScreen {
    keypad: Keypad,
    /// To be called on the next tick.
    wanted: Option<Invitation>,
    guest: Option<Guest>,
    /// The key of its message.
    problem: Option<&'static str>,
}

impl JoinScreen {
    pub fn new(wanted: Option<Invitation>) -> Self {
        let mut keypad = Keypad::for_addresses();
        keypad.typed = wanted.map(|it| it.to_string().replace(' ', "")).unwrap_or_default();
        Self { keypad, wanted, guest: None, problem: None }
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
        if self.keypad.write(character) {
            (self.guest, self.problem) = (None, None);
        }
    }

    fn call(&mut self, invitation: Invitation, world: &mut World) {
        let opened = world.network.map(|network| network.open_towards(invitation.address));
        let wire = opened
            .and_then(|it| it.inspect_err(|error| tracing::warn!("cannot join: {error}")).ok());
        self.guest = wire.map(|wire| {
            Guest::new(
                wire,
                invitation,
                rulebook(world).fingerprint(),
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

impl Ui for JoinScreen {
    type Action = KeypadAction;

    fn widgets(&self, world: &World) -> Widgets<KeypadAction> {
        self.keypad.widgets(world, "join")
    }

    fn press(&mut self, action: KeypadAction, world: &mut World) -> Transition {
        match action {
            KeypadAction::Join => match self.keypad.typed.parse() {
                Ok(invitation) => self.wanted = Some(invitation).filter(|_| self.guest.is_none()),
                Err(_) => self.fail(Setback::Code, world),
            },
            KeypadAction::Type(character) => self.write(Some(character)),
            KeypadAction::Erase => self.write(None),
            KeypadAction::Paste => world.ask(Errand::Paste),
            KeypadAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for JoinScreen {
    fn name(&self) -> &'static str {
        "join"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let waiting = self.guest.as_ref().map(|_| "join-calling");
        let status = Status { problem: self.problem, waiting, about: "join-about" };
        self.keypad.draw(canvas, world, "join", status);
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
        if self.keypad.input(input) {
            (self.guest, self.problem) = (None, None);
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
        GameReport::of(&Report { code: Some(self.keypad.shown()), problem: self.problem })
    }
}
