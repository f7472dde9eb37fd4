//! The ways to play through a server. Opening it connects to nothing.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::Page;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{Art, Look, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use online::{Entry, Options};

use super::accounts::{self, Accounts};
use super::boards::BoardsScreen;
use super::code::CodeScreen;
use super::profile::{ProfileScreen, draw_profile};
use super::room::RoomScreen;
use super::server::ServerScreen;
use crate::art;
use crate::online::rulebook;
use crate::puppet::{Puppet, draw_face_off};

/// With the options of a room that it opens, if they are not the usual ones.
pub struct InternetScreen(pub Option<Options>);

struct Layout {
    page: Page,
    cast: Rect,
    card: Rect,
    buttons: [Rect; 4],
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let (mut cast, height) = (page.body, 4.0 * 56.0 + 3.0 * gap::USUAL);
        let column = match world.viewport.is_landscape() {
            true => cast
                .cut_right(cast.width() / 2.0)
                .cut_right(page.body.width() / 2.0 - gap::USUAL)
                .cut_bottom(height),
            false => cast.cut_bottom(height + gap::USUAL).cut_bottom(height),
        };
        let card = cast.cut_bottom(96.0);
        Self { page, cast, card, buttons: column.rows(gap::USUAL) }
    }

    /// With no server: the explanation, and its button.
    fn apology(&self) -> [Rect; 2] {
        let mut room = { self.page.body }.cut_top(260.0);
        let button = room.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0);
        [room, button]
    }
}

actions! {
    pub enum InternetAction {
        Quick = "find-rival",
        Create = "create-room",
        Join = "enter-code",
        Boards = "leaderboards",
        Profile = "profile",
        Server = "server",
        Back = "back",
    }
}

impl Ui for InternetScreen {
    type Action = InternetAction;

    fn widgets(&self, world: &World) -> Widgets<InternetAction> {
        use InternetAction::*;
        let layout = Layout::new(world);
        let (back, [quick, create, join, boards]) = (layout.page.back(Back), layout.buttons);
        if Accounts::server_in_use(world).is_none() {
            let server = Widget::new(Server, layout.apology()[1], Look::Primary(art::SIGNAL_ICON));
            return Widgets::from_iter([server.labelled("choose-server"), back]);
        }
        Widgets::from_iter([
            Widget::new(Quick, quick, Look::Primary(Art::QUICK_ICON)),
            Widget::new(Create, create, Look::Secondary(Art::SHARE_ICON)),
            Widget::new(Join, join, Look::Secondary(art::KEYPAD_ICON)),
            Widget::new(Boards, boards, Look::Secondary(Art::CROWN_ICON)),
            Widget::new(Profile, layout.card, Look::Custom),
            Widget::new(Server, layout.page.corner, Look::Icon(Art::SETTINGS_ICON)),
            back,
        ])
    }

    fn press(&mut self, action: InternetAction, world: &mut World) -> Transition {
        match action {
            InternetAction::Quick => RoomScreen::enter(Entry::Quick { seconds_waited: 0 }, world),
            InternetAction::Create => {
                let options = self.0.unwrap_or_else(|| rulebook(world).usual_options());
                RoomScreen::enter(Entry::Create(options), world)
            }
            InternetAction::Join => Transition::push(CodeScreen::for_room(RoomScreen::enter)),
            InternetAction::Boards => Transition::push(BoardsScreen::new(world)),
            InternetAction::Profile => Transition::push(ProfileScreen::new(world)),
            InternetAction::Server => Transition::push(ServerScreen::new(world)),
            InternetAction::Back => Transition::Pop,
        }
    }
}

impl Screen for InternetScreen {
    fn name(&self) -> &'static str {
        "internet"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, "internet");
        if Accounts::server_in_use(world).is_none() {
            let ([area, _], style) = (layout.apology(), TextStyle::new(text::BODY, BONE));
            draw_plate(canvas, area);
            return canvas.text(&world.words.get("no-server"), area.grown(-16.0), style);
        }
        let time = world.acting_time(moment.seconds());
        draw_face_off(canvas, layout.cast, [Puppet::PLAYER, Puppet::FRIEND], time);
        draw_profile(
            canvas,
            world,
            layout.card,
            accounts::account(world).and_then(|it| it.profile),
            true,
        );
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
