//! A draft being painted. Every change is saved as it is made.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::night;
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, TURQUOISE, VIOLET};
use engine::ui::{
    Art, Errand, Haptic, Input, Key, Link, Look, Message, Widget, Widgets, draw_choice, draw_plate,
    text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World};
use rules::field::{Cell, Colour};
use rules::play::puzzle::Level;
use rules::puzzle::{Board, Sketch, share_code};
use serde_json::json;

use super::action::{Brush, EditorAction};
use super::details::DetailsScreen;
use super::easel::Easel;
use super::layout::{Layout, SLOTS};
use super::palette::PaletteScreen;
use super::proof::Proof;
use crate::duel::internet::Access;
use crate::puzzle::drafts::{Draft, DraftId};
use crate::puzzle::level_ref::legible;
use crate::puzzle::{Drafts, LevelRef, LevelScreen, pieces};
use crate::shooter::FRAME;
use crate::{art, cues};

const UNPROVED: &[Answer<EditorAction>] =
    &[Answer::Reply(EditorAction::Try, Art::PLAY_ICON), Answer::Close("back", Art::BACK_ICON)];
const UNPLAYABLE: &[Answer<EditorAction>] = &[Answer::Close("back", Art::BACK_ICON)];

pub struct EditorScreen {
    id: DraftId,
    /// The brushes that are at hand, and the one that the palette would replace.
    brushes: [Brush; SLOTS],
    slot: usize,
    easel: Easel,
    proof: Proof,
}

impl EditorScreen {
    /// With the draft that was changed last, or a new one.
    pub fn latest(world: &mut World) -> Self {
        let latest = world.saves.get::<Drafts>().drafts.first().map(|draft| draft.id);
        Self::new(latest.unwrap_or_else(|| Drafts::unused_id(world)), world)
    }

    pub(super) fn new(id: DraftId, world: &World) -> Self {
        let brushes = std::array::from_fn(|slot| Brush::plain(Colour::ALL[slot]));
        let proof = Proof::of(&Drafts::get(id, world).sketch);
        let mut editor = Self { id, brushes, slot: 0, easel: Easel::default(), proof };
        editor.take_up(0);
        editor
    }

    fn take_up(&mut self, slot: usize) {
        (self.slot, self.easel.paint) = (slot, Some(self.brushes[slot].bubble()));
    }

    fn draft<'a>(&self, world: &'a World) -> &'a Draft {
        Drafts::get(self.id, world)
    }

    fn change(&mut self, world: &mut World, change: impl FnOnce(&mut Easel, &mut Sketch)) {
        let before = self.draft(world).sketch.checksum();
        Drafts::edit(self.id, world, |draft| change(&mut self.easel, &mut draft.sketch));
        if self.draft(world).sketch.checksum() != before {
            self.proof.follow(&self.draft(world).sketch);
            world.play(if self.easel.paint.is_some() { Cue::LAND } else { cues::POP });
            world.feel(Haptic::Light);
        }
    }

    fn heading<'a>(&self, world: &'a World) -> Option<&'a str> {
        Some(self.draft(world).name.trim()).filter(|name| !name.is_empty())
    }

    fn is_proved(&self, world: &World) -> bool {
        self.proof.way().is_some() || self.draft(world).is_cleared_by_author()
    }

    fn code(&self, world: &World) -> Option<String> {
        let board = Board::try_from(self.draft(world).sketch.clone()).ok()?;
        self.is_proved(world).then(|| share_code(&board, self.heading(world)))
    }

    fn try_out(&self, world: &mut World) -> Transition {
        let Ok(board) = Board::try_from(self.draft(world).sketch.clone()) else {
            return Prompt::ask(self, "unplayable", self.proof.summary(), UNPLAYABLE);
        };
        let way = self.proof.way().unwrap_or_default().to_vec();
        let level = Level::new(1, self.heading(world), board).solved_by(way);
        Transition::push(LevelScreen::new(LevelRef::of_draft(level), world))
    }

    /// The web game's own link opens on any device, and so is the better one.
    fn share(&self, world: &mut World) -> Transition {
        let Some(code) = self.code(world) else {
            return match Board::try_from(self.draft(world).sketch.clone()) {
                Ok(_) => Prompt::ask(self, "unproved", "share-unproved", UNPROVED),
                Err(_) => self.try_out(world),
            };
        };
        let link = match &world.get::<Access>().usual_server {
            Some(site) => format!("{site}/#level/{code}"),
            None => Link::new("level", &code).to_string(),
        };
        world.ask(Errand::ShareText(format!("{}\n{link}", world.words.get("share-level"))));
        Transition::Stay
    }

    fn draw_details(&self, canvas: &mut Canvas, world: &World, area: Rect) {
        let (draft, mut room) = (self.draft(world), area.grown(-4.0));
        draw_plate(canvas, area);
        let status = match self.proof.way() {
            None if draft.is_cleared_by_author() => "draft-cleared".into(),
            _ => self.proof.summary(),
        };
        let colour = if self.is_proved(world) { TURQUOISE } else { LAVENDER };
        let note = TextStyle::new(text::NOTE, colour);
        canvas.text(&world.words.get(status), room.cut_bottom(18.0), note);
        canvas.picture(
            art::PENCIL_ICON,
            14.0,
            Pose::at(room.cut_right(24.0).centre()).tinted(LAVENDER),
        );
        room.cut_left(24.0);
        let name = world.words.get(legible(&draft.name, world).unwrap_or("draft-unnamed".into()));
        canvas.elided(&name, room, TextStyle::new(text::LABEL, MARIGOLD), text::NOTE);
    }

    fn draw_tools(&self, canvas: &mut Canvas, world: &World, layout: &Layout) {
        let draw_tool = |canvas: &mut Canvas, area, is_on| {
            draw_choice(canvas, area, is_on);
            if is_on {
                canvas.describe(area, || world.words.get("selected"));
            }
        };
        for (slot, (brush, area)) in self.brushes.into_iter().zip(layout.slots).enumerate() {
            draw_tool(canvas, area, slot == self.slot && self.easel.paint.is_some());
            pieces::draw(canvas, brush.bubble(), area.centre(), 34.0, 0.0);
        }
        for (icon, area, is_on) in [
            (art::RUBBER_ICON, layout.rubber, self.easel.paint.is_none()),
            (art::MIRROR_ICON, layout.mirror, self.easel.is_mirrored),
        ] {
            draw_tool(canvas, area, is_on);
            let pose = Pose::at(area.centre()).tinted(if is_on { MARIGOLD } else { BONE });
            canvas.picture(icon, 26.0, pose);
        }
    }
}

impl Ui for EditorScreen {
    type Action = EditorAction;

    fn widgets(&self, world: &World) -> Widgets<EditorAction> {
        let layout = Layout::new(world);
        let slots = (1..).zip(self.brushes).zip(layout.slots).map(|((number, brush), area)| {
            let label: Message = match brush.bubble().is_plain() {
                true => pieces::colour_name(brush.colour),
                false => pieces::name(brush.piece),
            };
            Widget::new(EditorAction::Slot(number), area, Look::Custom).labelled(label)
        });
        let board = match world.uses_keys && self.easel.cursor.is_none() {
            true => Widget::new(EditorAction::Board, layout.field(), Look::Custom),
            false => Widget::surface("board", layout.field()),
        };
        let others = [
            Widget::new(EditorAction::Palette, layout.palette, Look::Icon(art::PALETTE_ICON)),
            Widget::new(EditorAction::Rubber, layout.rubber, Look::Custom),
            Widget::new(EditorAction::Mirror, layout.mirror, Look::Custom),
            Widget::new(EditorAction::Undo, layout.undo, Look::Icon(Art::UNDO_ICON))
                .labelled("undo"),
            board.labelled("field"),
            Widget::new(EditorAction::Details, layout.details, Look::Custom),
            Widget::new(EditorAction::Share, layout.share, Look::Icon(Art::SHARE_ICON)),
            Widget::new(EditorAction::Back, layout.back, Look::Icon(Art::BACK_ICON)),
        ];
        let play = Widget::new(EditorAction::Try, layout.play, Look::Primary(Art::PLAY_ICON));
        [play].into_iter().chain(slots).chain(others).collect()
    }

    fn press(&mut self, action: EditorAction, world: &mut World) -> Transition {
        match action {
            EditorAction::Try => return self.try_out(world),
            EditorAction::Slot(number) => self.take_up(number - 1),
            EditorAction::Palette => {
                return Transition::push(PaletteScreen(self.brushes[self.slot]));
            }
            EditorAction::Choose(brush) => {
                let at_hand = self.brushes.iter().position(|it| it.bubble() == brush.bubble());
                let slot = at_hand.unwrap_or(self.slot);
                self.brushes[slot] = brush;
                self.take_up(slot);
            }
            EditorAction::Rubber => self.easel.paint = None,
            EditorAction::Mirror => self.easel.is_mirrored ^= true,
            EditorAction::Undo if self.easel.can_undo() => self.change(world, Easel::undo),
            EditorAction::Undo => world.play(Cue::REFUSED),
            EditorAction::Details => return Transition::push(DetailsScreen::new(self.id)),
            EditorAction::Delete => {
                Drafts::edit(self.id, world, |draft| *draft = Draft::default());
                return Transition::Pop;
            }
            EditorAction::Share => return self.share(world),
            EditorAction::Board => self.easel.cursor = Some(Cell { row: 0, column: 0 }),
            EditorAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let layout = Layout::new(world);
        night::draw(canvas, &world.viewport);
        canvas.through(layout.board, |canvas| {
            let frame = layout.well.grown(FRAME);
            canvas.panel(frame, Panel::flat(INK).rounded(0.42));
            canvas.border(frame, FRAME * 0.6, Panel::flat(VIOLET).rounded(0.42));
            self.easel.draw(canvas, &self.draft(world).sketch, layout.well);
        });
        self.draw_details(canvas, world, layout.details);
        self.draw_tools(canvas, world, &layout);
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        self.easel.cursor.take().map_or(Transition::Pop, |_| Transition::Stay)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.proof.follow(&self.draft(world).sketch);
        self.proof.tick();
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        let Layout { board, well, .. } = Layout::new(world);
        match input {
            Input::Touch { finger, phase, at } => {
                let touch = (finger, phase, board.invert(at));
                self.easel.cursor = None;
                self.change(world, |easel, sketch| easel.touch(touch, well, sketch));
            }
            Input::KeyDown(Key::Erase) => return self.press(EditorAction::Undo, world),
            Input::KeyDown(Key::Cycle) => self.easel.cursor = None,
            Input::KeyDown(key) => self.change(world, |easel, sketch| easel.key(key, sketch)),
            _ => {}
        }
        Transition::Stay
    }

    fn plays_by_keys(&self) -> bool {
        self.easel.cursor.is_some()
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        !self.proof.is_searching()
    }

    fn let_go(&mut self) {
        self.easel.let_go();
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        let Draft { name, sketch, .. } = self.draft(world);
        GameReport::of(&json!({
            "name": name,
            "field": sketch.field().to_rows(),
            "shot_limit": sketch.shot_limit,
            "is_mirrored": self.easel.is_mirrored,
            "is_searching": self.proof.is_searching(),
            "code": self.code(world),
        }))
    }
}
