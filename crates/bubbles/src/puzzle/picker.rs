//! A page for each pack, with a grid of its levels that scrolls.

use std::ops::Range;
use std::rc::Rc;

use common::Ticks;
use engine::audio::Cue;
use engine::kit::page::{
    Page, Stepper, draw_scroll_bar, draw_star, draw_stars, numbered_ids, turned,
};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, ORANGE};
use engine::ui::{
    Art, Input, Look, Message, Scroll, TARGET, Widget, Widgets, draw_choice, gap, short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::{Vec2, vec2};
use rules::play::puzzle::Pack;

use super::{Save, Spot, arena, help, import, shipped_number, thumbnail};
use crate::puzzle::Packs;
use crate::{Route, arenas};

/// There are more than are ever in view, and a long set takes them in turn.
const IDS: [&str; 50] = numbered_ids!("level-":
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25
    26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50);
const REMOVE: &[Answer<&str>] =
    &[Answer::Close("keep-set", Art::BACK_ICON), Answer::Commit("remove", Art::ERASE_ICON)];
const TILE: Vec2 = vec2(80.0, 108.0);

pub struct PickerScreen {
    /// One whose file cannot be read has no levels.
    pack: Rc<Pack>,
    /// What Play opens.
    next: usize,
    scroll: Scroll,
}

struct Layout {
    page: Page,
    packs: Stepper,
    play: Rect,
    remove: Rect,
    window: Rect,
    columns: usize,
    pitch: Vec2,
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
        let (packs, mut play) = (
            side.cut_top(64.0 + gap::USUAL).cut_top(64.0),
            side.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0),
        );
        let remove = if shipped_number(&pack.id).is_some() {
            Rect::default()
        } else {
            play.cut_right(56.0 + gap::USUAL).cut_right(56.0)
        };
        let window = if world.viewport.is_landscape() { window } else { side };
        let columns = ((window.width() + gap::USUAL) / (TILE.x + gap::USUAL)).max(1.0) as usize;
        let pitch = vec2((window.width() + gap::USUAL) / columns as f32, TILE.y + gap::USUAL);
        Self { page, packs: Stepper::new(packs), play, remove, window, columns, pitch }
    }

    /// How much longer the grid is than its window.
    fn overhang(&self, pack: &Pack) -> f32 {
        pack.levels.len().div_ceil(self.columns) as f32 * self.pitch.y
            - gap::USUAL
            - self.window.height()
    }
}

fn pack_ids(world: &World) -> impl Iterator<Item = &str> + Clone {
    let sets = world.saves.get::<Save>().sets.iter().map(|set| set.id.as_str());
    world.get::<Packs>().iter().map(|pack| pack.id.as_str()).chain(sets)
}

impl PickerScreen {
    /// At the pack that was played last.
    pub fn new(world: &mut World) -> Self {
        world.saves.flush();
        let last = world.saves.get::<Save>().pack.as_deref();
        Self::of_pack(
            pack_ids(world).find(|&id| Some(id) == last).unwrap_or(&world.get::<Packs>()[0].id),
            world,
        )
    }

    pub(super) fn of_pack(id: &str, world: &World) -> Self {
        let pack =
            world.get::<Packs>().iter().find(|pack| pack.id == id).cloned().unwrap_or_else(|| {
                let read =
                    import::read(&world.saves, id).inspect_err(|error| tracing::warn!("{error}"));
                Rc::new(read.unwrap_or_else(|_| Pack::imported(id, [])))
            });
        Self::at(world.saves.get::<Save>().next_in(&pack), world)
    }

    pub fn at(Spot { pack, index }: Spot, world: &World) -> Self {
        let mut picker = Self {
            next: world.saves.get::<Save>().next_in(&pack).index,
            pack,
            scroll: Scroll::default(),
        };
        picker.bring_into_view(index, world);
        picker
    }

    fn bring_into_view(&mut self, index: usize, world: &World) {
        let layout = Layout::new(world, &self.pack);
        let top = (index / layout.columns) as f32 * layout.pitch.y;
        let margin = ((layout.window.height() - layout.pitch.y) / 2.0).min(layout.pitch.y);
        self.scroll.reveal(top - margin, top + layout.pitch.y + margin, layout.window.height());
    }

    /// Those of which anything shows.
    fn tiles(&self, layout: &Layout, blend: f32) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let &Layout { window, columns, pitch, .. } = layout;
        let offset = self.scroll.offset(layout.overhang(&self.pack), blend);
        let rows: Range<usize> =
            (offset / pitch.y) as usize..((offset + window.height()) / pitch.y).ceil() as usize;
        (rows.start * columns..(rows.end * columns).min(self.pack.levels.len()))
            .take(IDS.len())
            .map(move |index| {
                let place = vec2((index % columns) as f32, (index / columns) as f32);
                (
                    index,
                    Rect::new(window.min + pitch * place - Vec2::Y * offset, pitch - gap::USUAL),
                )
            })
    }

    fn in_view(&self, id: &str, world: &World) -> Option<usize> {
        let mut tiles = self.tiles(&Layout::new(world, &self.pack), 0.0);
        tiles.find_map(|(index, _)| (IDS[index % IDS.len()] == id).then_some(index))
    }

    fn spot(&self, index: usize) -> Spot {
        Spot { pack: Rc::clone(&self.pack), index }
    }

    fn turn_page(&mut self, is_forward: bool, world: &World) {
        let ids = Vec::from_iter(pack_ids(world));
        let page = ids.iter().position(|&id| id == self.pack.id).unwrap_or(0);
        *self = Self::of_pack(ids[turned(page, ids.len(), is_forward)], world);
    }

    fn draw_pack(&self, canvas: &mut Canvas, world: &World, stepper: &Stepper) {
        let (save, mut room) = (world.saves.get::<Save>(), stepper.middle);
        let name = match save.sets.iter().find(|set| set.id == self.pack.id) {
            Some(set) => Message::verbatim(&set.name),
            None => arenas::name(shipped_number(&self.pack.id).unwrap_or(1)).into(),
        };
        stepper.draw(canvas);
        let count = short_text(format_args!(
            "{}/{}",
            save.stars_in(&self.pack.id),
            3 * self.pack.levels.len()
        ));
        let at = room.cut_bottom(20.0).centre() - Vec2::X * (4.0 * count.len() as f32 - 10.0);
        draw_star(canvas, 18.0, Pose::at(at - Vec2::X * 13.0), true);
        canvas.counter(&count, at, TextStyle::new(text::NOTE, LAVENDER).left());
        canvas.text(&world.words.get(name), room, TextStyle::new(text::LEAD, BONE));
    }

    fn draw_tile(&self, canvas: &mut Canvas, world: &World, index: usize, area: Rect) {
        let (save, mut room) = (world.saves.get::<Save>(), area.grown(-7.0));
        let (is_open, stars, foot) =
            (save.is_open(&self.pack, index), save.stars(&self.pack, index), room.cut_bottom(20.0));
        draw_choice(canvas, area, index == self.next);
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
            draw_stars(canvas, at, 21.0, stars);
        } else {
            canvas.counter(
                &number,
                at,
                TextStyle::new(text::LABEL, if is_open { BONE } else { LAVENDER.faded(0.7) }),
            );
        }
        if !is_open {
            canvas.picture(Art::LOCK_ICON, 24.0, Pose::at(room.centre()).tinted(LAVENDER));
        } else if save.is_skipped(&self.pack, index) {
            canvas.picture(Art::SKIP_ICON, 16.0, Pose::at(at + Vec2::X * 24.0).tinted(ORANGE));
        }
    }
}

impl Ui for PickerScreen {
    type Action = &'static str;

    fn widgets(&self, world: &World) -> Widgets {
        let (layout, mut widgets) = (Layout::new(world, &self.pack), Widgets::new());
        if !self.pack.levels.is_empty() {
            let label = if world.saves.get::<Save>().attempt(&self.pack, self.next).is_some() {
                "continue"
            } else {
                "play"
            };
            widgets.push(
                Widget::new("play", layout.play, Look::Primary(Art::PLAY_ICON)).labelled(label),
            );
        }
        let tiles = self.tiles(&layout, 0.0).map(|(index, area)| {
            Widget::new(IDS[index % IDS.len()], area.intersection(layout.window), Look::Custom)
                .labelled(self.spot(index).name(&world.words))
        });
        widgets.extend(layout.packs.widgets(["previous", "next"]));
        widgets.extend(tiles.filter(|tile| tile.area.height() >= TARGET));
        if shipped_number(&self.pack.id).is_none() {
            widgets.push(
                Widget::new("remove-set", layout.remove, Look::Icon(Art::ERASE_ICON))
                    .labelled("remove"),
            );
        }
        widgets.extend([
            Widget::new("how-to-play", layout.page.corner, Look::Icon(Art::HELP_ICON)),
            layout.page.back("back"),
        ]);
        widgets
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match (id, self.in_view(id, world)) {
            ("play", _) => return Transition::go(Route::Puzzle(self.spot(self.next))),
            (_, Some(index)) if world.saves.get::<Save>().is_open(&self.pack, index) => {
                return Transition::go(Route::Puzzle(self.spot(index)));
            }
            (_, Some(_)) => world.play(Cue::REFUSED),
            ("previous" | "next", _) => self.turn_page(id == "next", world),
            ("how-to-play", _) => return Transition::Push(help::open()),
            ("remove-set", _) => return Prompt::ask(self, "remove", "remove-set", REMOVE),
            ("remove", _) => {
                let set = self.pack.id.clone();
                self.turn_page(false, world);
                import::remove(&mut world.saves, &set);
            }
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn reveal(&mut self, id: &'static str, world: &World) {
        if let Some(index) = self.in_view(id, world) {
            self.bring_into_view(index, world);
        }
    }
}

impl Screen for PickerScreen {
    fn name(&self) -> &'static str {
        "puzzles"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(world, &self.pack);
        let overhang = layout.overhang(&self.pack);
        arena(&self.pack.id).draw_behind(canvas, &world.viewport, layout.play);
        layout.page.draw_heading(canvas, world, "puzzles");
        self.draw_pack(canvas, world, &layout.packs);
        canvas.clipped(layout.window, |canvas| {
            self.tiles(&layout, moment.blend)
                .for_each(|(index, area)| self.draw_tile(canvas, world, index, area));
        });
        draw_scroll_bar(
            canvas,
            layout.window,
            self.scroll.offset(overhang, moment.blend),
            overhang,
        );
        if self.pack.levels.is_empty() {
            canvas.text(
                &world.words.get("set-unreadable"),
                layout.window.grown(-gap::USUAL),
                TextStyle::new(text::LABEL, BONE).outlined(INK),
            );
        }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        let layout = Layout::new(world, &self.pack);
        self.scroll.input(input, layout.window, layout.overhang(&self.pack))
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.scroll.tick(Layout::new(world, &self.pack).overhang(&self.pack));
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.scroll.let_go();
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.scroll.is_still()
    }
}
