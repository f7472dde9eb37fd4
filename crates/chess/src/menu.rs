//! The way into chess: three slots for campaigns, free play, the Dead Kings and the options.

use common::Ticks;
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::page::Page;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, VIOLET};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_choice, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Campaign, Content, Person, Phase};

use crate::faces::{campaign_rival, draw_person, rival_face};
use crate::free::{self, FreePlayScreen};
use crate::kings::GraveyardScreen;
use crate::options::OptionsScreen;
use crate::save::{SLOTS, is_live};
use crate::{Route, Save, SaveTarget, art, messages};

const REPLACE: &[Answer<MenuAction>] = &Answer::keep_or(MenuAction::Replace);
const DIFFICULTY: &[Answer<MenuAction>] = &[
    Answer::Reply(MenuAction::Usual, Art::PLAY_ICON),
    Answer::Reply(MenuAction::Gentle, Art::TUTORIAL_ICON),
    Answer::Reply(MenuAction::Harder, Art::CROWN_ICON),
    Answer::Close("back", Art::BACK_ICON),
];
const SWAP: &[Answer<MenuAction>] =
    &[Answer::Reply(MenuAction::Swap, Art::BOOK_ICON), Answer::Close("back", Art::BACK_ICON)];

actions! {
    pub enum MenuAction {
        Continue = "continue",
        New = "new",
        FreePlay = "free-play",
        Graveyard = "graveyard",
        Options = "options",
        Quit = "quit",
        Back = "back",
        Replace = "replace",
        Usual = "usual",
        Gentle = "gentle",
        Harder = "harder",
        Waiting = "waiting-campaign",
        Swap = "swap-campaigns",
        /// Counted from 1.
        Slot(number: u8) = "slot-{number}",
    }
}

pub struct MenuScreen {
    slot: usize,
    /// What the slot held when the player asked for a new campaign in it.
    replaced: Option<Campaign>,
}

struct Layout {
    page: Page,
    emblem: Rect,
    /// For the words on what the game is, if there is room.
    about: Option<Rect>,
    /// For the note on what is waiting.
    note: Rect,
    slots: [Rect; SLOTS],
    lead: Rect,
    others: [[Rect; 2]; 2],
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let (mut room, height) = (page.body, 56.0 + 2.0 * (TARGET + gap::USUAL));
        let is_landscape = world.viewport.is_landscape();
        let mut buttons = match is_landscape {
            true => room.cut_right(288.0 + gap::USUAL).cut_right(288.0).cut_bottom(height),
            false => {
                room.cut_bottom(height + 3.0 * gap::USUAL).at_most(vec2(f32::INFINITY, height))
            }
        };
        let slots = room.cut_bottom(3.0 * 88.0).rows(gap::USUAL);
        let note_height = if waiting_note(world).is_some() { 40.0 } else { 0.0 };
        let note = match is_landscape {
            true => buttons.moved(vec2(0.0, -note_height)).cut_top(note_height),
            false => room.cut_bottom(note_height),
        };
        let mut emblem = room.grown(-gap::USUAL);
        let about = match is_landscape {
            true => (note_height == 0.0).then(|| buttons.moved(vec2(0.0, -60.0)).cut_top(56.0)),
            false => (emblem.height() > 120.0).then(|| emblem.cut_bottom(48.0)),
        };
        let lead = buttons.cut_top(56.0 + gap::USUAL).cut_top(56.0);
        let others = buttons.rows(gap::USUAL).map(|row: Rect| row.columns(gap::USUAL));
        Self { page, emblem, about, note, slots, lead, others }
    }
}

impl MenuScreen {
    pub fn new(world: &World) -> Self {
        Self { slot: world.saves.get::<Save>().latest_slot.min(SLOTS - 1), replaced: None }
    }

    fn openable<'a>(&self, world: &'a World) -> Option<&'a Campaign> {
        world.saves.get::<Save>().slots[self.slot].as_ref().filter(|it| is_live(it))
    }
}

impl Ui for MenuScreen {
    type Action = MenuAction;

    fn widgets(&self, world: &World) -> Widgets<MenuAction> {
        let Layout { page, slots, mut lead, others: [[free, kings], [options, quit]], .. } =
            Layout::new(world);
        let mut widgets = Widgets::new();
        if self.openable(world).is_some() {
            let new = lead.cut_right(lead.width() * 0.38);
            lead.cut_right(gap::USUAL);
            widgets.push(Widget::new(MenuAction::Continue, lead, Look::Primary(Art::PLAY_ICON)));
            widgets.push(Widget::new(MenuAction::New, new, Look::Secondary(Art::PLUS_ICON)));
        } else {
            widgets.push(
                Widget::new(MenuAction::New, lead, Look::Primary(Art::PLUS_ICON))
                    .labelled("new-campaign"),
            );
        }
        widgets.extend([
            Widget::new(MenuAction::FreePlay, free, Look::Secondary(art::PAWN_ICON)),
            Widget::new(MenuAction::Graveyard, kings, Look::Secondary(art::TOMB_ICON)),
            Widget::new(MenuAction::Options, options, Look::Secondary(Art::SETTINGS_ICON)),
            Widget::new(MenuAction::Quit, quit, Look::Secondary(Art::HOME_ICON)),
            page.back(MenuAction::Back),
        ]);
        for (number, area) in (1..).zip(slots) {
            widgets.push(
                Widget::new(MenuAction::Slot(number), area, Look::Custom)
                    .labelled(Message::new("slot").count(number)),
            );
        }
        if !world.saves.get::<Save>().waiting.is_empty() {
            widgets.push(Widget::new(MenuAction::Waiting, page.corner, Look::Icon(Art::BOOK_ICON)));
        }
        widgets
    }

    fn press(&mut self, action: MenuAction, world: &mut World) -> Transition {
        let slot = self.slot;
        let open = |campaign: Campaign, previous| {
            Transition::go(Route::Campaign(campaign.into(), SaveTarget::slot(slot, previous)))
        };
        if action == MenuAction::New {
            self.replaced = self.openable(world).cloned();
        }
        match action {
            MenuAction::Continue => self
                .openable(world)
                .map_or(Transition::Stay, |it| open(it.clone(), Some(it.clone()))),
            MenuAction::New if self.replaced.is_some() => {
                Prompt::ask(self, "replace", "replace-campaign", REPLACE)
            }
            MenuAction::New | MenuAction::Replace => {
                Prompt::ask(self, "difficulty", "difficulty", DIFFICULTY)
            }
            MenuAction::Usual => open(new_campaign(false, world), self.replaced.take()),
            MenuAction::Gentle => open(new_campaign(false, world).gentler(), self.replaced.take()),
            MenuAction::Harder => open(new_campaign(true, world), self.replaced.take()),
            MenuAction::Waiting => Prompt::ask(
                self,
                "swap",
                Message::new("swap-question").count(slot as u32 + 1),
                SWAP,
            ),
            MenuAction::Swap => {
                world.saves.change(|save: &mut Save| save.swap_in(slot));
                Transition::Stay
            }
            MenuAction::FreePlay => Transition::push(FreePlayScreen),
            MenuAction::Graveyard => Transition::push(GraveyardScreen::default()),
            MenuAction::Options => Transition::push(OptionsScreen),
            MenuAction::Back | MenuAction::Quit => Transition::Pop,
            MenuAction::Slot(number) => {
                self.slot = usize::from(number) - 1;
                Transition::Stay
            }
        }
    }
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "chess"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, "chess");
        canvas.particles();
        if let Some(about) = layout.about {
            canvas.text(
                &world.words.get("chess-about"),
                about,
                TextStyle::new(text::BODY, LAVENDER),
            );
        }
        let emblem = layout.emblem;
        let width = emblem.size().min_element().min(200.0).floor();
        if width > 64.0 {
            canvas.picture(art::CHESS_EMBLEM, width, Pose::at(emblem.centre()));
        }
        draw_waiting(canvas, world, layout.note);
        for (index, area) in layout.slots.into_iter().enumerate() {
            draw_choice(canvas, area, index == self.slot);
            if index == self.slot {
                canvas.describe(area, || world.words.get("selected"));
            }
            draw_slot(
                canvas,
                world,
                index,
                area,
                if index == self.slot { moment.seconds() } else { 0.0 },
            );
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// What waits outside the slots, and would otherwise look lost. Campaigns have the icon of the
/// button that brings one in.
fn waiting_note(world: &World) -> Option<(Art, Message)> {
    match world.saves.get::<Save>().waiting.len() as u32 {
        0 => free::waiting(world).map(|_| (Art::PAUSE_ICON, "free-play-waiting".into())),
        count => Some((Art::BOOK_ICON, Message::new("campaigns-waiting").count(count))),
    }
}

fn draw_waiting(canvas: &mut Canvas, world: &World, mut area: Rect) {
    if let Some((icon, note)) = waiting_note(world) {
        night::draw_shade(canvas, area);
        canvas.picture(icon, 22.0, Pose::at(area.cut_left(36.0).centre()));
        canvas.text(&world.words.get(note), area, TextStyle::new(text::NOTE, BONE).left());
    }
}

fn draw_slot(canvas: &mut Canvas, world: &World, index: usize, area: Rect, time: f32) {
    let (words, mut room) = (&world.words, area.grown(-gap::USUAL));
    let pose = Pose::at(room.cut_left(56.0 + gap::USUAL).cut_left(56.0).centre());
    let mut room = room.at_most(vec2(f32::INFINITY, 62.0));
    let (title, note) =
        (TextStyle::new(text::LEAD, BONE).left(), TextStyle::new(text::NOTE, LAVENDER).left());
    let Some(campaign) = &world.saves.get::<Save>().slots[index] else {
        let (icon, key) = match world.saves.is_unread::<Save>() {
            true => (Art::ALARM, "slot-unread"),
            false => (Art::BOOK_ICON, "slot-empty"),
        };
        canvas.picture(icon, 34.0, pose.tinted(VIOLET.mix(LAVENDER, 0.3)));
        let [top, bottom] = room.at_most(vec2(f32::INFINITY, 46.0)).rows(0.0);
        canvas.text(&words.get(Message::new("slot").count(index as u32 + 1)), top, title);
        return canvas.text(&words.get(key), bottom, note);
    };
    let (mut heading, alive) =
        (words.get(messages::chapter_title(campaign.chapter)), campaign.alive().count());
    let state = match &campaign.phase {
        Phase::Ending(id) => {
            // The ending may have been cut from the story since this was saved.
            heading = words.find(messages::ending_title(id), words.language).unwrap_or(heading);
            draw_person(canvas, Person::KING, true, 56.0, pose, time);
            Message::new("came-ashore").count(alive)
        }
        _ if campaign.is_lost() => {
            draw_portrait(canvas, art::DEAD_KING_PORTRAIT, 56.0, pose, time, 0.0);
            Message::new("slot-lost")
        }
        _ => {
            draw_portrait(canvas, rival_face(campaign_rival(campaign)).0, 56.0, pose, time, 0.0);
            Message::new("slot-alive").count(alive)
        }
    };
    let chapter = Message::new(match (campaign.is_harder, campaign.is_gentle) {
        (true, _) => "chapter-harder",
        (_, true) => "chapter-gentle",
        _ => "chapter",
    });
    canvas.text(&words.get(chapter.count(campaign.chapter.number())), room.cut_top(18.0), note);
    canvas.text(&words.get(state), room.cut_bottom(18.0), note);
    canvas.text(&heading, room, title);
}

pub(super) fn new_campaign(is_harder: bool, world: &mut World) -> Campaign {
    let seed = world.seeds.seed();
    Campaign::new(world.get::<Content>(), &world.saves.get::<Save>().king_pool, is_harder, seed)
}
