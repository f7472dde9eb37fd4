//! The way into Mortal Maze: a poster for each chapter, with its levels.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::night;
use engine::kit::page::{Page, Stepper, turned};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Rect};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use rules::maze::Theme;
use rules::play::maze::{Campaign, Chapter, Run};

use crate::assists::AssistsScreen;
use crate::band::BandScreen;
use crate::level::LevelScreen;
use crate::maps::earlier_level;
use crate::options::OptionsScreen;
use crate::skin::Skin;
use crate::{Save, art, messages, poster};

actions! {
    pub(super) enum MenuAction {
        Play = "play",
        Level(number: usize) = "level-{number}",
        Previous = "previous",
        Next = "next",
        TestRoom = "test-room",
        Assists = "assists",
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
    sheet: Rect,
    picture: Rect,
    song: Stepper,
    /// A chapter may have fewer.
    levels: [Rect; 4],
    /// Under the levels, where they stand beside the poster.
    spare: Rect,
    lead: Rect,
    test_room: Rect,
    assists: Rect,
}

impl Layout {
    fn new(world: &World, chapter: &Chapter) -> Self {
        let page = Page::new(&world.viewport);
        let (mut room, is_landscape) = (page.body, world.viewport.is_landscape());
        let mut beside = room.cut_right(if is_landscape { room.width() * 0.48 } else { 0.0 });
        room.cut_right(if is_landscape { gap::USUAL } else { 0.0 });
        let mut row = |height: f32| room.cut_bottom(height + gap::NARROW).cut_bottom(height);
        let ([test_room, assists], lead) = (row(TARGET).columns(gap::NARROW), row(56.0));
        let (sheet, mut picture) = (room, room.grown(-gap::NARROW));
        let pitch = if page.body.height() > 600.0 { 62.0 } else { TARGET + gap::TIGHT };
        let height = pitch * chapter.levels.len() as f32;
        let mut list =
            if is_landscape { beside.cut_top(height) } else { picture.cut_bottom(height) };
        let song = Stepper::new(picture.cut_bottom(66.0));
        let levels = [(); 4].map(|()| list.cut_top(pitch).cut_bottom(pitch - gap::TIGHT));
        Self { page, sheet, picture, song, levels, spare: beside, lead, test_room, assists }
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

    /// What Play opens on this page, if no run is waiting. It may be locked.
    fn due<'a>(&self, world: &'a World) -> &'a str {
        let (save, levels) = (world.saves.get::<Save>(), &self.chapter(world).levels);
        let next = save.next_level(world.get());
        let unfinished = || levels.iter().find(|id| !save.is_finished(id));
        levels.iter().find(|id| *id == next).or_else(unfinished).unwrap_or(&levels[0])
    }

    fn choose(&mut self, id: &str, world: &mut World) -> Transition {
        let (save, campaign) = (world.saves.get::<Save>(), world.get::<Campaign>());
        match waiting_run(world) {
            Some(run) if &*run.level_id == id => {
                Transition::OpenPaused(Box::new(LevelScreen::resume(run, world)))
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
        let layout = Layout::new(world, self.chapter(world));
        let save = world.saves.get::<Save>();
        let (label, look) = match save.run {
            Some(_) => ("continue", Look::Primary(Art::PLAY_ICON)),
            None if save.is_open(world.get(), self.due(world)) => {
                ("play", Look::Primary(Art::PLAY_ICON))
            }
            None => ("locked", Look::Secondary(Art::LOCK_ICON)),
        };
        let mut widgets = Widgets::new();
        widgets.push(Widget::new(MenuAction::Play, layout.lead, look).labelled(label));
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
            Widget::new(MenuAction::Assists, layout.assists, Look::Secondary(art::SNAIL_ICON)),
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
                    None => self.due(world).into(),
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
            MenuAction::Assists => Transition::push(AssistsScreen),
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
        let (layout, chapter, words) =
            (Layout::new(world, self.chapter(world)), self.chapter(world), &world.words);
        let levels =
            chapter.levels.iter().filter_map(|id| Some((id, world.get::<Campaign>().level(id)?)));
        let last = levels.clone().next_back().map(|(_, level)| level);
        let skin = Skin::of(last.map_or(Theme::default(), |level| level.theme));
        skin.arena.draw_behind(canvas, &world.viewport, layout.song.middle);
        layout.page.draw_heading(canvas, world, "platformer");
        poster::draw_sheet(canvas, layout.sheet, skin);
        let boss = last.and_then(|level| level.spawns.iter().rfind(|it| it.kind.is_boss()));
        let time = world.acting_time(moment.seconds());
        poster::draw_picture(canvas, world, layout.picture, skin, boss.map(|it| it.kind), time);
        if world.viewport.is_landscape() {
            poster::draw_aside(canvas, world, layout.picture, layout.spare);
        }

        let number = words.get(Message::new("chapter").count(self.chapter as u32 + 1));
        layout.song.draw_captioned(canvas, &number, &words.get(messages::song_title(chapter)));
        for ((number, (id, _)), area) in (1..).zip(levels).zip(layout.levels) {
            let is_due =
                id == self.due(world) && world.saves.get::<Save>().is_open(world.get(), id);
            poster::draw_date(canvas, world, id, number, area, is_due);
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
