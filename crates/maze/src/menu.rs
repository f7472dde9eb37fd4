//! The way into Mortal Maze: a page for each chapter, with its levels.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, turned};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, TURQUOISE, VIOLET};
use engine::ui::{
    Art, Look, Message, TARGET, Widget, Widgets, clock_text, draw_choice, gap, short_text, text,
};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::maze::Theme;
use rules::play::maze::{Campaign, Chapter, Run};

use crate::band::BandScreen;
use crate::level::{LevelScreen, draw_mascot};
use crate::maps::earlier_level;
use crate::options::OptionsScreen;
use crate::rig::portrait;
use crate::skin::Skin;
use crate::{Save, art, messages};

actions! {
    pub(super) enum MenuAction {
        Play = "play",
        Level(number: usize) = "level-{number}",
        Previous = "previous",
        Next = "next",
        TestRoom = "test-room",
        Options = "options",
        Back = "back",
        Replace = "replace",
    }
}

const REPLACE: &[Answer<MenuAction>] = &Answer::keep_or(MenuAction::Replace);

pub(super) struct MenuScreen {
    chapter: usize,
    /// The level that was pressed, while it is asked whether to abandon the one that is waiting.
    wanted: String,
}

struct Layout {
    page: Page,
    song: Stepper,
    levels: [Rect; 4],
    poster: Rect,
    lead: Rect,
    test_room: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut room = page.body;
        let (song, list) = if world.viewport.is_landscape() {
            let list = room.cut_right(room.width() / 2.0).grown(-2.0);
            room.cut_right(gap::USUAL);
            (room.cut_top(64.0), list.at_most(vec2(f32::INFINITY, 280.0)))
        } else {
            let song = room.cut_top(64.0 + gap::USUAL).cut_top(64.0);
            (song, room.cut_top(if room.height() > 500.0 { 280.0 } else { 232.0 }))
        };
        let mut row = |height: f32| room.cut_bottom(height + gap::USUAL).cut_top(height);
        let (test_room, lead) = (row(TARGET), row(56.0));
        Self {
            page,
            song: Stepper::new(song),
            levels: list.rows(gap::USUAL),
            poster: room.grown(-gap::USUAL),
            lead,
            test_room,
        }
    }
}

impl MenuScreen {
    pub fn new(world: &World) -> Self {
        Self::at(world.saves.get::<Save>().next_level(world.get::<Campaign>()), world)
    }

    /// Open at this level's chapter.
    pub fn at(level: &str, world: &World) -> Self {
        Self {
            chapter: world.get::<Campaign>().chapter_of(level).unwrap_or(0),
            wanted: String::new(),
        }
    }

    fn chapter<'a>(&self, world: &'a World) -> &'a Chapter {
        let chapters = &world.get::<Campaign>().chapters;
        &chapters[self.chapter.min(chapters.len() - 1)]
    }

    fn choose(&mut self, id: &str, world: &mut World) -> Transition {
        let (save, campaign) = (world.saves.get::<Save>(), world.get::<Campaign>());
        match waiting_run(world) {
            Some(run) if &*run.level_id == id => {
                Transition::OpenPaused(Box::new(LevelScreen::new(run, true)))
            }
            _ if !save.is_open(campaign, id) => {
                world.play(Cue::REFUSED);
                Transition::Stay
            }
            Some(_) => {
                self.wanted = id.into();
                Prompt::ask(self, "replace", "replace-game", REPLACE)
            }
            None => Transition::push(BandScreen::new(id, world)),
        }
    }
}

impl Ui for MenuScreen {
    type Action = MenuAction;

    fn widgets(&self, world: &World) -> Widgets<MenuAction> {
        let layout = Layout::new(world);
        let label = if world.saves.get::<Save>().run.is_some() { "continue" } else { "play" };
        let mut widgets = Widgets::new();
        widgets.push(
            Widget::new(MenuAction::Play, layout.lead, Look::Primary(Art::PLAY_ICON))
                .labelled(label),
        );
        for ((number, area), level) in (1..).zip(layout.levels).zip(&self.chapter(world).levels) {
            let name = world
                .get::<Campaign>()
                .level(level)
                .map_or(Message::verbatim(""), |level| messages::level_name(level, &world.words));
            widgets.push(Widget::new(MenuAction::Level(number), area, Look::Custom).labelled(name));
        }
        widgets.extend(layout.song.widgets([MenuAction::Previous, MenuAction::Next]));
        widgets.extend([
            Widget::new(MenuAction::TestRoom, layout.test_room, Look::Secondary(art::ATTACK_ICON)),
            Widget::new(MenuAction::Options, layout.page.corner, Look::Icon(Art::SETTINGS_ICON)),
            layout.page.back(MenuAction::Back),
        ]);
        widgets
    }

    fn press(&mut self, action: MenuAction, world: &mut World) -> Transition {
        let campaign = world.get::<Campaign>();
        match action {
            MenuAction::Play => {
                // The run that is waiting may be in a level that has since left the set list.
                let id = match waiting_run(world) {
                    Some(run) => run.level_id,
                    None => world.saves.get::<Save>().next_level(campaign).into(),
                };
                self.choose(&id, world)
            }
            MenuAction::Level(number) => {
                let id = self.chapter(world).levels[number - 1].clone();
                self.choose(&id, world)
            }
            MenuAction::Previous | MenuAction::Next => {
                self.chapter =
                    turned(self.chapter, campaign.chapters.len(), action == MenuAction::Next);
                Transition::Stay
            }
            MenuAction::TestRoom => Transition::push(BandScreen::new(Campaign::TEST_ROOM, world)),
            MenuAction::Options => Transition::push(OptionsScreen),
            MenuAction::Back => Transition::Pop,
            MenuAction::Replace => Transition::push(BandScreen::new(&self.wanted, world)),
        }
    }
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "platformer"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, chapter, words) = (Layout::new(world), self.chapter(world), &world.words);
        let levels =
            chapter.levels.iter().filter_map(|id| Some((id, world.get::<Campaign>().level(id)?)));
        let last = levels.clone().next_back().map(|(_, level)| level);
        let skin = Skin::of(last.map_or(Theme::default(), |level| level.theme));
        let foot = match world.viewport.is_landscape() {
            true => world.viewport.whole().height(),
            false => layout.poster.max.y,
        };
        skin.arena.draw_down_to(canvas, &world.viewport, foot, 0.0);
        layout.page.draw_heading(canvas, world, "platformer");

        let number = words.get(Message::new("chapter").count(self.chapter as u32 + 1));
        layout.song.draw_captioned(canvas, &number, &words.get(messages::song_title(chapter)));
        for ((number, (id, _)), area) in (1..).zip(levels).zip(layout.levels) {
            draw_level(canvas, world, id, number, area);
        }
        // A short chapter leaves more room for its boss.
        let mut poster = layout.poster;
        if !world.viewport.is_landscape() {
            poster.min.y = layout.levels[chapter.levels.len() - 1].max.y + gap::USUAL;
        }
        let boss = last.and_then(|level| level.spawns.iter().rfind(|it| it.kind.is_boss()));
        if let Some(boss) = boss.filter(|_| poster.height() > 60.0) {
            draw_mascot(canvas, skin, boss.kind, poster, moment.seconds());
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Skin::of(Theme::default()).music(Tension::Calm))
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

fn waiting_run(world: &World) -> Option<Run> {
    let saved = world.saves.get::<Save>().run.as_ref()?;
    Run::resume(world.get(), saved, |checksum| earlier_level(&world.source, checksum))
}

fn draw_level(canvas: &mut Canvas, world: &World, id: &str, number: u8, area: Rect) {
    let (save, campaign) = (world.saves.get::<Save>(), world.get::<Campaign>());
    let Some(level) = campaign.level(id) else { return };
    let is_open = save.is_open(campaign, id);
    draw_choice(canvas, area, save.next_level(campaign) == id);
    let mut room = area.grown(-gap::TIGHT);
    let badge = room.cut_left(48.0).centre();
    match &level.characters[..] {
        _ if !is_open => {
            canvas.describe(area, || world.words.get("locked"));
            canvas.picture(Art::LOCK_ICON, 24.0, Pose::at(badge).tinted(VIOLET.mix(LAVENDER, 0.4)))
        }
        [only] => draw_portrait(
            canvas,
            portrait(campaign, campaign.member(only).unwrap_or(0)),
            40.0,
            Pose::at(badge),
            0.0,
            0.0,
        ),
        _ => {
            let disc = Panel::flat(if save.is_finished(id) { TURQUOISE } else { MARIGOLD });
            canvas.panel(Rect::around(badge, Vec2::splat(32.0)), disc.rounded(16.0));
            canvas.counter(
                &short_text(format_args!("{number}")),
                badge,
                TextStyle::new(text::LARGE, INK),
            );
        }
    }
    let record = save.best_times.on_map(id, level);
    if let Some(best) = record.or_else(|| save.best_times.on_earlier_map(id, &[level])) {
        let time = room.cut_right(52.0);
        canvas.picture(
            Art::TICK_ICON,
            16.0,
            Pose::at(time.centre() - Vec2::Y * 10.0).tinted(TURQUOISE),
        );
        canvas.counter(
            &clock_text(best.seconds_up()),
            time.centre() + Vec2::Y * 9.0,
            // A time on an earlier map is not the one to beat.
            TextStyle::new(
                text::NOTE,
                if record.is_some() { LAVENDER } else { LAVENDER.faded(0.6) },
            ),
        );
    }
    let colour = if is_open { BONE } else { LAVENDER.faded(0.8) };
    let name = world.words.get(messages::level_name(level, &world.words));
    canvas.text(&name, room, TextStyle::new(text::LEAD, colour).left());
}
