//! Shows the code, and listens for a guest for as long as it is open.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::Page;
use engine::net::{Host, Setback, Terms};
use engine::render::{Canvas, Pose, TextStyle};
use engine::ui::ease::pulse;
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, ORANGE, TURQUOISE};
use engine::ui::{Art, Errand, Link, Look, Message, Widget, Widgets, gap, text};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::duel::Twist;

use super::lobby::{Report, explain};
use super::online::OnlineScreen;
use crate::art;
use crate::online::rulebook;

pub struct HostScreen {
    /// With its code and its address as they are shown. `None` if no socket could be opened.
    hosting: Option<(Host, String, String)>,
    /// Of the latest who was turned away.
    setback: Option<Setback>,
}

impl HostScreen {
    pub fn new(arena: u8, twist: Option<Twist>, world: &mut World) -> Self {
        let listening = world.network.and_then(|it| {
            it.listen().inspect_err(|error| tracing::warn!("cannot host: {error}")).ok()
        });
        let hosting = listening.map(|listening| {
            let book = rulebook(world);
            let host = Host::new(
                listening,
                book.fingerprint(),
                Terms { seed: world.seeds.seed(), arena, twist: book.options(arena, twist).twist },
            );
            let (code, address) =
                (host.invitation.to_string(), host.invitation.address.to_string());
            tracing::info!("hosting at {address}, with the code {code}");
            (host, code, address)
        });
        Self { hosting, setback: None }
    }
}

actions! {
    pub enum HostAction {
        Back = "back",
        Share = "share",
    }
}

impl Ui for HostScreen {
    type Action = HostAction;

    fn widgets(&self, world: &World) -> Widgets<HostAction> {
        let page = Page::new(&world.viewport);
        let share = Widget::new(HostAction::Share, page.corner, Look::Icon(Art::SHARE_ICON));
        [page.back(HostAction::Back)]
            .into_iter()
            .chain(self.hosting.as_ref().map(|_| share))
            .collect()
    }

    fn press(&mut self, action: HostAction, world: &mut World) -> Transition {
        let (HostAction::Share, Some((_, code, _))) = (action, &self.hosting) else {
            return Transition::Pop;
        };
        let words = world.words.get(Message::new("host-invitation").name(code));
        let link = Link::new("join", &code.replace(' ', ""));
        world.ask(Errand::ShareText(format!("{words}\n{link}")));
        Transition::Stay
    }
}

impl Screen for HostScreen {
    fn name(&self) -> &'static str {
        "host"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (mut page, words) = (Page::new(&world.viewport), &world.words);
        page.draw(canvas, world, "host");
        let card = page.body.cut_top(420.0).grown(-gap::USUAL).at_most(vec2(460.0, 290.0));
        let mut room = card.grown(-16.0);
        night::draw_card(canvas, card);
        let Some((_, code, address)) = &self.hosting else {
            return canvas.text(&words.get("no-network"), room, TextStyle::new(text::LEAD, BONE));
        };
        room.cut_top(4.0);
        canvas.text(&words.get("host-about"), room.cut_top(56.0), TextStyle::new(text::BODY, BONE));
        let mut status = room.cut_bottom(56.0);
        canvas.text(address, room.cut_bottom(20.0), TextStyle::new(text::NOTE, LAVENDER));
        canvas.text(code, room, TextStyle::new(text::HUGE, MARIGOLD));
        let (key, colour) =
            self.setback.map_or(("host-waiting", TURQUOISE), |it| (explain(it), ORANGE));
        let pose = Pose::at(status.cut_left(36.0).centre() - Vec2::X * 4.0).tinted(colour);
        canvas.picture(
            art::SIGNAL_ICON,
            26.0,
            pose.faded(0.4 + 0.6 * pulse(moment.seconds(), 0.8)),
        );
        canvas.text(&words.get(key), status, TextStyle::new(text::SMALL, colour).left());
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        match self.hosting.as_mut().and_then(|(host, ..)| host.poll()) {
            Some(Ok(link)) => return OnlineScreen::open(link, world),
            Some(Err(setback)) => self.setback = Some(setback),
            None => {}
        }
        Transition::Stay
    }

    fn keeps_awake(&self) -> bool {
        self.hosting.is_some()
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        let problem = self.setback.map(explain).or(self.hosting.is_none().then_some("no-network"));
        GameReport::of(&Report {
            code: self.hosting.as_ref().map(|(_, code, _)| code.clone()),
            problem,
        })
    }
}
