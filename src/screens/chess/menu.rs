//! The way into chess: three slots for campaigns, free play, the Dead Kings and the options.

use glam::vec2;

use super::Berth;
use super::faces::{campaign_host, draw_person, host_face};
use super::free::FreePlayScreen;
use super::kings::GraveyardScreen;
use super::options::OptionsScreen;
use super::save::SLOTS;
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::chess::{Campaign, Person, Phase};
use crate::screens::cast::draw_portrait;
use crate::screens::page::{GAP, Page};
use crate::screens::prompt::{Action, Answer, Prompt, REPLACE};
use crate::screens::{Moment, Route, Screen, Transition, World, night};
use crate::ui::palette::{BONE, LAVENDER, VIOLET};
use crate::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_choice};

const SLOT_IDS: [&str; SLOTS] = ["slot-1", "slot-2", "slot-3"];
const DIFFICULTY: &[Answer] = &[
    ("usual", Art::PlayIcon, Action::Reply),
    ("harder", Art::CrownIcon, Action::Reply),
    ("back", Art::BackIcon, Action::Close),
];

pub struct MenuScreen {
    slot: usize,
}

struct Layout {
    page: Page,
    emblem: Rect,
    slots: [Rect; SLOTS],
    lead: Rect,
    others: [[Rect; 2]; 2],
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let (mut room, height) = (page.body, 56.0 + 2.0 * (TARGET + GAP));
        let mut buttons = match world.viewport.is_landscape() {
            true => room.cut_right(288.0 + GAP).cut_right(288.0),
            false => room.cut_bottom(height + 3.0 * GAP),
        }
        .at_most(vec2(f32::INFINITY, height));
        let slots = room.cut_bottom(3.0 * 88.0).rows(GAP);
        let lead = buttons.cut_top(56.0 + GAP).cut_top(56.0);
        let others = buttons.rows(GAP).map(|row: Rect| row.columns(GAP));
        Self { page, emblem: room.grown(-GAP), slots, lead, others }
    }
}

impl MenuScreen {
    pub fn new(world: &World) -> Self {
        Self { slot: world.saves.chess().latest_slot.min(SLOTS - 1) }
    }

    /// One whose ending has been reached can still be opened, to read that again.
    fn openable<'a>(&self, world: &'a World) -> Option<&'a Campaign> {
        world.saves.chess().slots[self.slot].as_ref().filter(|it| it.phase != Phase::Buried)
    }
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "chess"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { page, slots, mut lead, others: [[free, kings], [options, quit]], .. } =
            Layout::new(world);
        let mut widgets = Widgets::new();
        if self.openable(world).is_some() {
            let new = lead.cut_right(lead.width() * 0.38);
            lead.cut_right(GAP);
            widgets.push(Widget::new("continue", lead, Look::Primary(Art::PlayIcon)));
            widgets.push(Widget::new("new", new, Look::Secondary(Art::PlusIcon)));
        } else {
            widgets.push(
                Widget::new("new", lead, Look::Primary(Art::PlusIcon)).labelled("new-campaign"),
            );
        }
        widgets.extend([
            Widget::new("free-play", free, Look::Secondary(Art::PawnIcon)),
            Widget::new("graveyard", kings, Look::Secondary(Art::TombIcon)),
            Widget::new("options", options, Look::Secondary(Art::SettingsIcon)),
            Widget::new("quit", quit, Look::Secondary(Art::HomeIcon)),
            page.back(),
        ]);
        for ((number, id), area) in (1u8..).zip(SLOT_IDS).zip(slots) {
            widgets.push(
                Widget::new(id, area, Look::Custom).labelled(Message::new("slot").count(number)),
            );
        }
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, "chess");
        canvas.particles();
        let width = layout.emblem.size().min_element().min(200.0).floor();
        if width > 64.0 {
            canvas.picture(Art::ChessEmblem, width, Pose::at(layout.emblem.centre()));
        }
        for (index, area) in layout.slots.into_iter().enumerate() {
            draw_choice(canvas, area, index == self.slot);
            draw_slot(
                canvas,
                world,
                index,
                area,
                if index == self.slot { moment.seconds() } else { 0.0 },
            );
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let campaign = match id {
            "continue" => self.openable(world).cloned(),
            "new" if self.openable(world).is_some() => {
                return Prompt::ask(self, "replace", "replace-campaign", REPLACE);
            }
            "new" | "replace" => return Prompt::ask(self, "difficulty", "difficulty", DIFFICULTY),
            "usual" | "harder" => Some(new_campaign(id == "harder", world)),
            "free-play" => return Transition::push(FreePlayScreen),
            "graveyard" => return Transition::push(GraveyardScreen::default()),
            "options" => return Transition::push(OptionsScreen),
            "back" | "quit" => return Transition::Pop,
            _ => {
                self.slot = SLOT_IDS.iter().position(|&it| it == id).unwrap_or(self.slot);
                None
            }
        };
        campaign.map_or(Transition::Stay, |it| {
            Transition::Go(Route::Campaign(it.into(), Berth::Slot(self.slot)))
        })
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn draw_slot(canvas: &mut Canvas, world: &World, index: usize, area: Rect, time: f32) {
    let (words, story, mut room) = (&world.words, &world.lore.story, area.grown(-GAP));
    let pose = Pose::at(room.cut_left(56.0 + GAP).cut_left(56.0).centre());
    let mut room = room.at_most(vec2(f32::INFINITY, 62.0));
    let (title, note) = (TextStyle::new(18.0, BONE).left(), TextStyle::new(14.0, LAVENDER).left());
    let Some(campaign) = &world.saves.chess().slots[index] else {
        let (icon, key) = match world.saves.is_chess_unread() {
            true => (Art::Alarm, "slot-unread"),
            false => (Art::BookIcon, "slot-empty"),
        };
        canvas.picture(icon, 34.0, pose.tinted(VIOLET.mix(LAVENDER, 0.3)));
        let [top, bottom] = room.at_most(vec2(f32::INFINITY, 46.0)).rows(0.0);
        canvas.text(&words.get(Message::new("slot").count(index as u32 + 1)), top, title);
        return canvas.text(&words.get(key), bottom, note);
    };
    let (mut heading, alive) = (story.title(campaign.chapter), campaign.alive().count());
    let state = match &campaign.phase {
        Phase::Ending(id) => {
            heading = story.ending(id).map_or(heading, |ending| &ending.title);
            draw_person(canvas, Person::KING, true, 56.0, pose, time);
            Message::new("came-ashore").count(alive)
        }
        Phase::Inscription(_) | Phase::Buried => {
            draw_portrait(canvas, Art::DeadKingPortrait, 56.0, pose, time, 0.0);
            Message::new("slot-lost")
        }
        Phase::Story { .. } | Phase::Board => {
            draw_portrait(canvas, host_face(campaign_host(campaign)).0, 56.0, pose, time, 0.0);
            Message::new("slot-alive").count(alive)
        }
    };
    let chapter = Message::new(if campaign.is_harder { "chapter-harder" } else { "chapter" });
    canvas.text(&words.get(chapter.count(campaign.chapter.number())), room.cut_top(18.0), note);
    canvas.text(&words.get(state), room.cut_bottom(18.0), note);
    canvas.text(words.say(heading), room, title);
}

pub(super) fn new_campaign(is_harder: bool, world: &mut World) -> Campaign {
    Campaign::new(&world.lore, &world.saves.chess().pantheon, is_harder, world.seeds.seed())
}
