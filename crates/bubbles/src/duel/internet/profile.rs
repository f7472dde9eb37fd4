//! Who the player is on the server: renaming them, moving them to another device, and erasing them.

use common::Ticks;
use engine::kit::page::Page;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MARIGOLD, ORANGE};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_plate, gap, short_text, text};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use online::{MoveCode, Name, Profile, Question};
use serde_json::json;

use super::accounts;
use super::asking::Asking;
use super::code::CodeScreen;
use crate::arenas;

const ERASE: &[Answer<ProfileAction>] = &[
    Answer::Close("keep-it", Art::BACK_ICON),
    Answer::Commit(ProfileAction::ConfirmErase, Art::ERASE_ICON),
];

const REPLACE: &[Answer<ProfileAction>] = &Answer::keep_or(ProfileAction::Replace);

pub(super) struct ProfileScreen {
    asking: Asking,
    code: Option<MoveCode>,
}

impl ProfileScreen {
    pub fn new(world: &mut World) -> Self {
        let mut asking = Asking::default();
        asking.ask(Question::Profile, world);
        Self { asking, code: None }
    }
}

/// The card, the note under it, and the buttons.
fn layout(world: &World) -> (Page, Rect, Rect, [Rect; 4]) {
    let page = Page::new(&world.viewport);
    let (mut room, height) = (page.body, 4.0 * (TARGET + 4.0) + 3.0 * gap::USUAL);
    let mut column = match world.viewport.is_landscape() {
        true => room.cut_right(room.width() / 2.0).cut_right(page.body.width() / 2.0 - gap::USUAL),
        false => room.cut_bottom((room.height() - 290.0).max(height + gap::USUAL)),
    };
    column.cut_top(if world.viewport.is_landscape() { 0.0 } else { gap::USUAL });
    let card = room.cut_top(96.0 + gap::USUAL).cut_top(96.0);
    (page, card, room.cut_top(186.0), column.cut_top(height).rows(gap::USUAL))
}

actions! {
    pub(super) enum ProfileAction {
        Rename = "new-name",
        MoveAway = "move-away",
        MoveHere = "move-here",
        Replace = "replace",
        Erase = "erase-player",
        ConfirmErase = "erase-for-good",
        Back = "back",
    }
}

impl Ui for ProfileScreen {
    type Action = ProfileAction;

    fn widgets(&self, world: &World) -> Widgets<ProfileAction> {
        let (page, _, _, [rename, away, here, erase]) = layout(world);
        Widgets::from_iter([
            page.back(ProfileAction::Back),
            Widget::new(ProfileAction::Rename, rename, Look::Secondary(Art::RESTART_ICON)),
            Widget::new(ProfileAction::MoveAway, away, Look::Secondary(Art::PHONE_ICON)),
            Widget::new(ProfileAction::MoveHere, here, Look::Secondary(Art::OPEN_ICON)),
            Widget::new(ProfileAction::Erase, erase, Look::Secondary(Art::ERASE_ICON)),
        ])
    }

    fn press(&mut self, action: ProfileAction, world: &mut World) -> Transition {
        let question = match action {
            ProfileAction::Rename => Question::Rename(Name(world.seeds.seed() as u16)),
            ProfileAction::MoveAway => Question::OfferMove,
            ProfileAction::MoveHere => {
                return Prompt::ask(self, "replace", "replace-player", REPLACE);
            }
            ProfileAction::Replace => return Transition::push(CodeScreen::for_move()),
            ProfileAction::Erase => return Prompt::ask(self, "erase", "erase-about", ERASE),
            ProfileAction::ConfirmErase => Question::Erase,
            ProfileAction::Back => return Transition::Pop,
        };
        self.code = None;
        self.asking.ask(question, world);
        Transition::Stay
    }
}

impl Screen for ProfileScreen {
    fn name(&self) -> &'static str {
        "profile"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (page, card, note, _) = layout(world);
        page.draw(canvas, world, "profile");
        draw_profile(
            canvas,
            world,
            card,
            accounts::account(world).and_then(|it| it.profile),
            false,
        );
        draw_plate(canvas, note);
        let mut room = note.grown(-gap::WIDE);
        if let Some(code) = self.code {
            canvas.text(
                &code.grouped(),
                room.cut_top(40.0),
                TextStyle::new(text::HEADLINE, MARIGOLD),
            );
        }
        let usual = if self.code.is_some() { "move-away-about" } else { "profile-about" };
        let colour = if self.asking.problem.is_some() { ORANGE } else { BONE };
        let words = world.words.get(self.asking.status().unwrap_or(usual));
        canvas.text(&words, room, TextStyle::new(text::SMALL, colour));
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        match self.asking.poll(world) {
            Some(online::Answer::MoveCode(code)) => self.code = Some(code),
            Some(online::Answer::Erased) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        !self.asking.is_waiting()
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        let profile = accounts::account(world).and_then(|it| it.profile);
        GameReport::of(&json!({
            "status": self.asking.status(),
            "name": profile.map(|it| it.name.to_string()),
            "rating": profile.map(|it| it.rating),
            "code": self.code.map(MoveCode::grouped),
        }))
    }
}

/// With an arrow if it is a button.
pub(super) fn draw_profile(
    canvas: &mut Canvas,
    world: &World,
    area: Rect,
    profile: Option<Profile>,
    is_button: bool,
) {
    let (words, mut room) = (&world.words, area.grown(-gap::WIDE));
    draw_plate(canvas, area);
    if is_button {
        canvas.picture(
            Art::RIGHT_ICON,
            20.0,
            Pose::at(room.cut_right(24.0).centre()).tinted(LAVENDER),
        );
    }
    let Some(Profile { name, rating, wins, losses, .. }) = profile else {
        return canvas.text(&words.get("no-profile"), room, TextStyle::new(text::SMALL, BONE));
    };
    let name = short_text(format_args!("{name}"));
    canvas.text(&name, room.cut_top(30.0), TextStyle::new(text::HEADING, MARIGOLD));
    let league = words.get(Message::new("league").name(&words.get(arenas::name(rating.league()))));
    canvas.text(&league, room.cut_top(24.0), TextStyle::new(text::SMALL, BONE));
    let rating = words.get(Message::new("rating").count(rating.0));
    let record = short_text(format_args!("{rating}  ·  {wins} - {losses}"));
    canvas.text(&record, room, TextStyle::new(text::NOTE, LAVENDER));
}
