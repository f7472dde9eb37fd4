//! A beaten player writes a name and an epitaph on their king's stone.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::keyboard::{self, Edit, Keyboard, Latches};
use engine::kit::page::Page;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA};
use engine::ui::{
    Action, Art, Input, Key, Look, Message, TARGET, Widget, Widgets, draw_choice, draw_plate, gap,
    text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};
use glam::vec2;
use rules::chess::{Campaign, Inscription, Phase};
use rules::play::chess::{is_writable, refused_word};

use super::action::InscriptionAction;
use super::stone::{draw_stats, draw_stone};
use crate::{Report, Route, Save, SaveTarget, cues};

/// The height of the typed name, which falls between two steps of [`text`].
const NAME_SIZE: f32 = 21.0;

const CARVE: &[Answer<InscriptionAction>] = &[
    Answer::Commit(InscriptionAction::Carve, Art::TICK_ICON),
    Answer::Close("back", Art::BACK_ICON),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Epitaph,
}

impl Field {
    fn longest(self) -> usize {
        if self == Self::Name { Inscription::LONGEST_NAME } else { Inscription::LONGEST_EPITAPH }
    }
}

pub struct InscriptionScreen {
    campaign: Campaign,
    save_target: SaveTarget,
    field: Field,
    latches: Latches,
    complaint: Option<(Field, Message)>,
}

struct Layout {
    page: Page,
    /// Only where there is room.
    stone: Option<Rect>,
    fields: [Rect; 2],
    stats: Rect,
    keys: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut room = page.body;
        let (keys, stats) = match world.viewport.is_landscape() {
            true => (room.cut_right(room.width() * 0.62).cut_top(keyboard::HEIGHT), 118.0),
            false => {
                (room.cut_bottom(keyboard::HEIGHT + gap::TIGHT).cut_bottom(keyboard::HEIGHT), 68.0)
            }
        };
        room.cut_right(if world.viewport.is_landscape() { gap::TIGHT } else { 0.0 });
        let spare = room.height() - (TARGET + 66.0 + stats + 3.0 * gap::TIGHT);
        let stone = (spare > 215.0).then(|| room.cut_top(spare));
        let mut row = |height: f32| room.cut_top(height + gap::TIGHT).cut_top(height);
        Self { fields: [row(TARGET), row(66.0)], stats: row(stats), page, stone, keys }
    }
}

impl InscriptionScreen {
    pub fn new(campaign: Campaign, save_target: SaveTarget) -> Self {
        Self {
            campaign,
            save_target,
            field: Field::Name,
            latches: Latches::default(),
            complaint: None,
        }
    }

    fn text(&self, field: Field) -> &str {
        match (&self.campaign.phase, field) {
            (Phase::Inscription(draft), Field::Name) => &draft.name,
            (Phase::Inscription(draft), Field::Epitaph) => &draft.epitaph,
            _ => "",
        }
    }

    /// Each word of a name starts with a capital, and each sentence of an epitaph.
    fn keyboard(&self, world: &World) -> Keyboard {
        let text = self.text(self.field);
        let is_start =
            text.is_empty() || text.ends_with(if self.field == Field::Name { " " } else { ". " });
        self.latches.keyboard(Layout::new(world).keys, is_start)
    }

    fn write(&mut self, edit: Edit, world: &mut World) {
        let Phase::Inscription(draft) = &mut self.campaign.phase else { return };
        let text = if self.field == Field::Name { &mut draft.name } else { &mut draft.epitaph };
        if !edit.apply(text, self.field.longest(), is_writable) {
            world.play(Cue::REFUSED);
        }
        self.complaint = None;
        self.save_target.save_campaign(&self.campaign, world);
    }

    fn inscribe(&mut self, world: &mut World) -> Transition {
        let refusal =
            |field, key| Some((field, Message::new(key).name(refused_word(self.text(field))?)));
        let objection = match self.text(Field::Name) {
            "" => Some((Field::Name, "name-missing".into())),
            _ => refusal(Field::Name, "name-refused")
                .or_else(|| refusal(Field::Epitaph, "epitaph-refused")),
        };
        if let Some((field, _)) = objection {
            (self.field, self.complaint) = (field, objection);
            world.play(Cue::REFUSED);
            return Transition::Stay;
        }
        Prompt::ask(self, "carve", "carve-for-good", CARVE)
    }

    fn carve(&mut self, world: &mut World) -> Transition {
        let king = self.campaign.bury();
        world.saves.change(|save: &mut Save| {
            king.into_iter().for_each(|king| save.king_pool.add(king));
            self.save_target.put(&self.campaign, save);
        });
        world.play(cues::FAREWELL);
        Transition::go(Route::Campaign(self.campaign.clone().into(), self.save_target.clone()))
    }

    fn draw_field(&self, canvas: &mut Canvas, world: &World, field: Field, area: Rect) {
        draw_choice(canvas, area, field == self.field);
        if field == self.field {
            canvas.describe(area, || world.words.get("selected"));
        }
        let room = area.at_most(area.size() - vec2(20.0, 6.0));
        let (prompt, size) =
            if field == Field::Name { ("name", NAME_SIZE) } else { ("epitaph", text::LABEL) };
        match self.text(field) {
            "" => {
                canvas.text(&world.words.get(prompt), room, TextStyle::new(text::LABEL, LAVENDER))
            }
            text if field == self.field => {
                canvas.text(&format!("{text}_"), room, TextStyle::new(size, BONE).breaking_words())
            }
            text => canvas.text(text, room, TextStyle::new(size, BONE).breaking_words()),
        }
    }
}

impl Ui for InscriptionScreen {
    type Action = InscriptionAction;

    fn widgets(&self, world: &World) -> Widgets<InscriptionAction> {
        let (Layout { page, fields: [name, epitaph], .. }, keyboard) =
            (Layout::new(world), self.keyboard(world));
        let lead = match self.field {
            Field::Name => Widget::new(
                InscriptionAction::Next,
                keyboard.spare(),
                Look::Primary(Art::NEXT_ICON),
            ),
            Field::Epitaph => Widget::new(
                InscriptionAction::Inscribe,
                keyboard.spare(),
                Look::Primary(Art::TICK_ICON),
            ),
        };
        let fields = [
            (Field::Name, InscriptionAction::Name, name),
            (Field::Epitaph, InscriptionAction::Epitaph, epitaph),
        ];
        let fields = fields.map(|(field, action, area)| {
            let complaint = self.complaint.filter(|&(faulty, _)| faulty == field);
            Widget::new(action, area, Look::Custom)
                .labelled(complaint.map_or(action.key().into(), |(_, it)| it))
        });
        [lead, page.back(InscriptionAction::Back)]
            .into_iter()
            .chain(fields)
            .chain(keyboard.widgets().map(|key| key.map(InscriptionAction::Key)))
            .collect()
    }

    fn press(&mut self, action: InscriptionAction, world: &mut World) -> Transition {
        match action {
            InscriptionAction::Back => return Transition::go(Route::Menu),
            InscriptionAction::Inscribe => return self.inscribe(world),
            InscriptionAction::Carve => return self.carve(world),
            InscriptionAction::Name => self.field = Field::Name,
            InscriptionAction::Epitaph | InscriptionAction::Next => self.field = Field::Epitaph,
            InscriptionAction::Key(key) => {
                let edit = self.latches.press(key, self.keyboard(world));
                edit.into_iter().for_each(|edit| self.write(edit, world));
            }
        }
        Transition::Stay
    }
}

impl Screen for InscriptionScreen {
    fn name(&self) -> &'static str {
        "inscription"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let layout = Layout::new(world);
        layout.page.draw(canvas, world, "inscription");
        if let Some(area) = layout.stone {
            draw_stone(canvas, area, self.text(Field::Name), self.text(Field::Epitaph));
        }
        for (field, area) in [Field::Name, Field::Epitaph].into_iter().zip(layout.fields) {
            self.draw_field(canvas, world, field, area);
        }
        let area = layout.fields[self.field as usize];
        keyboard::draw_count(canvas, area, self.text(self.field), self.field.longest());
        match self.complaint {
            None => draw_stats(canvas, world, self.campaign.stats, layout.stats),
            Some((_, complaint)) => {
                draw_plate(canvas, layout.stats);
                let style = TextStyle::new(text::BODY, MAGENTA.mix(BONE, 0.4));
                canvas.text(&world.words.get(complaint), layout.stats.grown(-10.0), style);
            }
        }
        self.keyboard(world).draw(canvas, world);
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(Route::Menu)
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        Edit::of(input).into_iter().for_each(|edit| self.write(edit, world));
        Transition::Stay
    }

    fn intercept(&mut self, input: Input, _world: &World) -> bool {
        let is_tab = input == Input::KeyDown(Key::Cycle);
        if is_tab {
            self.field = if self.field == Field::Name { Field::Epitaph } else { Field::Name };
        }
        is_tab
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_campaign(&self.campaign, None, world))
    }
}
