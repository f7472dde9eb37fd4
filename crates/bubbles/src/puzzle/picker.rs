//! A page for each pack, with a grid of its levels that scrolls.

use std::fmt;
use std::rc::Rc;

use common::Ticks;
use engine::audio::Cue;
use engine::kit::page::{Page, Stepper, draw_star, draw_stars, turned};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, ORANGE, TURQUOISE};
use engine::ui::{
    Art, Errand, Grid, GridLayout, Input, Look, Message, TARGET, Widget, Widgets, draw_choice, gap,
    short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::play::puzzle::Pack;

use super::editor::ShelfScreen;
use super::level_ref::{legible, loaded, reloaded};
use super::set_file::read_pack;
use super::{DesignersSet, LevelRef, Packs, Save, arena, help, import, shipped, thumbnail};
use crate::{Route, arenas, art};

const REMOVE: &[Answer<PickerAction>] = &[
    Answer::Close("keep-set", Art::BACK_ICON),
    Answer::Commit(PickerAction::Remove, art::BIN_ICON),
];
const IMPORT: &[Answer<PickerAction>] = &[
    Answer::Reply(PickerAction::PickFile, Art::OPEN_ICON),
    Answer::Reply(PickerAction::Paste, Art::PASTE_ICON),
    Answer::Close("cancel", Art::BACK_ICON),
];
const TILE: Vec2 = vec2(80.0, 108.0);

pub struct PickerScreen {
    /// One whose file cannot be read has no levels.
    pack: Rc<Pack>,
    /// What Play opens.
    next: LevelRef,
    grid: Grid,
}

struct Layout {
    page: Page,
    packs: Stepper,
    play: Rect,
    create: Rect,
    import: Rect,
    remove: Rect,
    tiles: GridLayout,
}

impl Layout {
    fn new(world: &World, pack: &Pack) -> Self {
        let page = Page::new(&world.viewport);
        let mut window = page.body;
        let mut side = if world.viewport.is_landscape() {
            window.cut_left(264.0 + gap::USUAL).cut_left(264.0)
        } else {
            window
        };
        let packs = side.cut_top(64.0 + gap::USUAL).cut_top(64.0);
        let play = side.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0);
        let mut create = side.cut_bottom(TARGET + gap::USUAL).cut_bottom(TARGET);
        let mut button = || create.cut_right(TARGET + gap::NARROW).cut_right(TARGET);
        let import = button();
        let remove = if is_removable(pack, world) { button() } else { Rect::default() };
        let window = if world.viewport.is_landscape() { window } else { side };
        let tiles = GridLayout::tiles(window, TILE, pack.levels.len());
        Self { page, packs: Stepper::new(packs), play, create, import, remove, tiles }
    }
}

fn is_removable(pack: &Pack, world: &World) -> bool {
    world.saves.get::<Save>().sets.iter().any(|set| set.id == pack.id)
}

fn pack_ids(world: &World) -> impl Iterator<Item = &str> + Clone {
    let sets = world.saves.get::<Save>().sets.iter().map(|set| set.id.as_str());
    loaded(world).map(|pack| pack.id.as_str()).chain(sets)
}

fn pack_name(id: &str, world: &World) -> Message {
    let set = world.saves.get::<Save>().sets.iter().zip(1u32..).find(|(set, _)| set.id == id);
    match (shipped(id), set) {
        (Some(pack), _) if pack.teaches => Message::keyed(format_args!("puzzle-pack-{id}")),
        (Some(pack), _) => arenas::name(pack.arena).into(),
        (None, Some((set, _))) if set.is_inbox => "received".into(),
        (None, Some((set, number))) => {
            legible(&set.name, world).unwrap_or(Message::new("set-number").count(number))
        }
        (None, None) => {
            legible(&world.get::<DesignersSet>().name, world).unwrap_or("own-levels".into())
        }
    }
}

impl PickerScreen {
    /// At a designer's set if there is one, or else where the player has got to.
    pub fn new(world: &mut World) -> Self {
        world.saves.flush();
        let designers = world.get::<DesignersSet>().pack.as_ref().map(|pack| pack.id.as_str());
        let last = designers.or(world.saves.get::<Save>().pack.as_deref());
        let id = pack_ids(world).find(|&id| Some(id) == last);
        Self::at(Self::of_pack(id.unwrap_or(&world.get::<Packs>()[0].id), world).next, world)
    }

    fn of_pack(id: &str, world: &World) -> Self {
        let pack = loaded(world).find(|pack| pack.id == id).cloned().unwrap_or_else(|| {
            let read = read_pack(&world.saves, id).inspect_err(|error| tracing::warn!("{error}"));
            Rc::new(read.unwrap_or_else(|_| Pack::imported(id, [])))
        });
        Self::at(world.saves.get::<Save>().next_in(&pack), world)
    }

    pub fn at(LevelRef { pack, index }: LevelRef, world: &World) -> Self {
        let next = world.saves.get::<Save>().next_from(&pack, world.get::<Packs>());
        let mut picker = Self { next, pack, grid: Grid::default() };
        picker.grid.scroll_to(Layout::new(world, &picker.pack).tiles, index);
        picker
    }

    fn level_ref(&self, index: usize) -> LevelRef {
        LevelRef { pack: Rc::clone(&self.pack), index }
    }

    fn turn_page(&mut self, is_forward: bool, world: &World) {
        let ids = Vec::from_iter(pack_ids(world));
        let page = ids.iter().position(|&id| id == self.pack.id).unwrap_or(0);
        *self = Self::of_pack(ids[turned(page, ids.len(), is_forward)], world);
    }

    fn draw_pack(&self, canvas: &mut Canvas, world: &World, stepper: &Stepper) {
        let (save, mut room) = (world.saves.get::<Save>(), stepper.middle);
        stepper.draw(canvas);
        let count = short_text(format_args!(
            "{}/{}",
            save.stars_in(&self.pack.id),
            3 * self.pack.levels.len()
        ));
        let at = room.cut_bottom(20.0).centre() - Vec2::X * (4.0 * count.len() as f32 - 10.0);
        draw_star(canvas, 18.0, Pose::at(at - Vec2::X * 13.0), true);
        canvas.counter(&count, at, TextStyle::new(text::NOTE, LAVENDER).left());
        canvas.summarise(Rect::around(at, Vec2::splat(20.0)), || {
            world.words.get(Message::new("stars-of").name(&count))
        });
        let name = world.words.get(pack_name(&self.pack.id, world));
        canvas.elided(&name, room, TextStyle::new(text::LEAD, BONE), text::NOTE);
    }

    fn draw_tile(&self, canvas: &mut Canvas, world: &World, index: usize, area: Rect) {
        let (save, mut room) = (world.saves.get::<Save>(), area.grown(-7.0));
        let (is_open, stars, foot) =
            (save.is_open(&self.pack, index), save.stars(&self.pack, index), room.cut_bottom(20.0));
        draw_choice(canvas, area, index == self.next.index && self.next.pack.id == self.pack.id);
        thumbnail::draw(
            canvas,
            &self.pack.levels[index].board,
            room.grown(-2.0),
            if is_open { 1.0 } else { 0.22 },
        );
        let (number, at) = (
            short_text(format_args!("{}", self.pack.levels[index].number)),
            foot.centre() + Vec2::Y * 2.0,
        );
        if stars > 0 {
            draw_stars(canvas, &world.words, at, 21.0, stars);
        } else {
            canvas.counter(
                &number,
                at,
                TextStyle::new(text::LABEL, if is_open { BONE } else { LAVENDER.faded(0.7) }),
            );
        }
        if !is_open {
            canvas.describe(room, || world.words.get("locked"));
            canvas.picture(Art::LOCK_ICON, 24.0, Pose::at(room.centre()).tinted(LAVENDER));
        } else if save.is_skipped(&self.pack, index) {
            canvas.picture(Art::SKIP_ICON, 16.0, Pose::at(at + Vec2::X * 24.0).tinted(ORANGE));
        }
        if save.attempt(&self.pack, index).is_some() {
            let badge = Rect::around(area.at(1.0, 0.0) + vec2(-15.0, 15.0), Vec2::splat(24.0));
            canvas.panel(badge, Panel::flat(INK).rounded(12.0));
            canvas.picture(art::HALF_ICON, 18.0, Pose::at(badge.centre()).tinted(TURQUOISE));
            canvas.describe(badge, || world.words.get("half-done"));
        }
    }
}

/// A level's index in its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(usize);

/// The number in its id. More numbers than tiles are ever in view, and a long set reuses them.
impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.0 % 50 + 1)
    }
}

actions! {
    pub enum PickerAction {
        Play = "play",
        Level(tile: Tile) = "level-{tile}",
        Previous = "previous",
        Next = "next",
        HowToPlay = "how-to-play",
        Create = "create-level",
        Import = "import-set",
        /// The answers to `Import`.
        PickFile = "pick-file",
        Paste = "paste",
        RemoveSet = "remove-set",
        /// The answer that confirms `RemoveSet`.
        Remove = "remove",
        Back = "back",
    }
}

impl Ui for PickerScreen {
    type Action = PickerAction;

    fn widgets(&self, world: &World) -> Widgets<PickerAction> {
        let (layout, mut widgets) = (Layout::new(world, &self.pack), Widgets::new());
        if !self.pack.levels.is_empty() {
            let is_begun = world.saves.get::<Save>().has_progress_in(&self.pack.id);
            let label = if is_begun { "continue" } else { "play" };
            widgets.push(
                Widget::new(PickerAction::Play, layout.play, Look::Primary(Art::PLAY_ICON))
                    .labelled(label),
            );
        }
        let tiles = self.grid.widgets(layout.tiles, |index, area| {
            Widget::new(PickerAction::Level(Tile(index)), area, Look::Custom)
                .labelled(self.level_ref(index).name(world))
        });
        widgets.extend(layout.packs.widgets([PickerAction::Previous, PickerAction::Next]));
        widgets.extend(tiles);
        if is_removable(&self.pack, world) {
            widgets.push(
                Widget::new(PickerAction::RemoveSet, layout.remove, Look::Icon(art::BIN_ICON))
                    .labelled("remove"),
            );
        }
        widgets.extend([
            Widget::new(PickerAction::Create, layout.create, Look::Secondary(art::PENCIL_ICON)),
            Widget::new(PickerAction::Import, layout.import, Look::Icon(Art::PLUS_ICON)),
            Widget::new(PickerAction::HowToPlay, layout.page.corner, Look::Icon(Art::HELP_ICON)),
            layout.page.back(PickerAction::Back),
        ]);
        widgets
    }

    fn press(&mut self, action: PickerAction, world: &mut World) -> Transition {
        match action {
            PickerAction::Play => return Transition::go(Route::Puzzle(self.next.clone())),
            PickerAction::Level(Tile(index)) => {
                if world.saves.get::<Save>().is_open(&self.pack, index) {
                    return Transition::go(Route::Puzzle(self.level_ref(index)));
                }
                world.play(Cue::REFUSED);
            }
            PickerAction::Previous => self.turn_page(false, world),
            PickerAction::Next => self.turn_page(true, world),
            PickerAction::HowToPlay => return Transition::Push(help::open()),
            PickerAction::Create => return Transition::push(ShelfScreen::default()),
            PickerAction::Import => return Prompt::ask(self, "import", "import-about", IMPORT),
            PickerAction::PickFile => world.ask(Errand::PickFile),
            PickerAction::Paste => world.ask(Errand::Paste),
            PickerAction::RemoveSet => return Prompt::ask(self, "remove", "remove-set", REMOVE),
            PickerAction::Remove => {
                let set = self.pack.id.clone();
                self.turn_page(false, world);
                import::remove(&mut world.saves, &set);
            }
            PickerAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    fn reveal(&mut self, action: PickerAction, world: &World) {
        let index = if let PickerAction::Level(Tile(index)) = action { Some(index) } else { None };
        self.grid.follow_focus(Layout::new(world, &self.pack).tiles, index);
    }
}

impl Screen for PickerScreen {
    fn name(&self) -> &'static str {
        "puzzles"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world, &self.pack);
        arena(&self.pack.id).draw_behind(canvas, &world.viewport, layout.play);
        layout.page.draw_heading(canvas, world, "puzzles");
        self.draw_pack(canvas, world, &layout.packs);
        self.grid.draw(canvas, layout.tiles, moment.blend, |canvas, index, area| {
            self.draw_tile(canvas, world, index, area);
        });
        if self.pack.levels.is_empty() {
            canvas.text(
                &world.words.get("set-unreadable"),
                layout.tiles.window.grown(-gap::USUAL),
                TextStyle::new(text::LABEL, BONE).outlined(INK),
            );
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        self.grid.input(Layout::new(world, &self.pack).tiles, input)
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        if let Some(pack) = reloaded(&self.pack, world) {
            self.next = world.saves.get::<Save>().next_from(&pack, world.get::<Packs>());
            self.pack = pack;
        }
        self.grid.tick(Layout::new(world, &self.pack).tiles);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.grid.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.grid.scroll.is_still()
    }
}
