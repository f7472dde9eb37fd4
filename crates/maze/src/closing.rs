//! The end of a chapter, and after the last of them, the end of the game.

use common::Ticks;
use engine::audio::{Music, Tension};
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD};
use engine::ui::{Art, Look, Message, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::maze::{FoeKind, Theme};
use rules::play::maze::Campaign;

use crate::level::draw_mascot;
use crate::lineup::draw_on_stage;
use crate::skin::Skin;
use crate::{Route, cues, messages};

actions! {
    pub(super) enum ClosingAction {
        Next = "next",
        Home = "home",
    }
}

pub(super) struct ClosingScreen {
    /// The last of the chapter.
    level: String,
    chapter: usize,
    theme: Theme,
    /// Whether it has gone on from the last chapter's closing to the game's.
    is_finale: bool,
}

struct Layout {
    stage: Rect,
    card: Rect,
    next: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let is_landscape = world.viewport.is_landscape();
        let largest = if is_landscape { vec2(760.0, 330.0) } else { vec2(400.0, 640.0) };
        let mut stage = world.viewport.safe.grown(-gap::USUAL).at_most(largest);
        let mut card = if is_landscape { stage.cut_right(300.0) } else { stage.cut_bottom(304.0) };
        let next = card.cut_bottom(56.0 + gap::USUAL).cut_bottom(56.0);
        Self { stage: stage.grown(-gap::USUAL), card, next }
    }
}

impl ClosingScreen {
    fn button(&self) -> (ClosingAction, Art) {
        match self.is_finale {
            true => (ClosingAction::Home, Art::HOME_ICON),
            false => (ClosingAction::Next, Art::NEXT_ICON),
        }
    }

    /// `None` unless this level ends its chapter.
    pub fn after(level: &str, world: &World) -> Option<Self> {
        let campaign = world.get::<Campaign>();
        let chapter = campaign
            .chapters
            .iter()
            .position(|it| it.levels.last().is_some_and(|last| last == level))?;
        Some(Self {
            level: level.into(),
            chapter,
            theme: campaign.level(level)?.theme,
            is_finale: false,
        })
    }
}

impl Ui for ClosingScreen {
    type Action = ClosingAction;

    fn widgets(&self, world: &World) -> Widgets<ClosingAction> {
        let (action, icon) = self.button();
        Widgets::from_iter([Widget::new(action, Layout::new(world).next, Look::Primary(icon))])
    }

    fn press(&mut self, action: ClosingAction, world: &mut World) -> Transition {
        let is_last = self.chapter + 1 >= world.get::<Campaign>().chapters.len();
        match action {
            ClosingAction::Next if is_last => Transition::Open(Box::new(Self {
                level: self.level.clone(),
                is_finale: true,
                ..*self
            })),
            ClosingAction::Next => to_next(&self.level, world),
            ClosingAction::Home => Transition::go(Route::Menu(None)),
        }
    }
}

impl Screen for ClosingScreen {
    fn name(&self) -> &'static str {
        if self.is_finale { "finale" } else { "chapter-end" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (Layout { mut stage, card, .. }, words, campaign) =
            (Layout::new(world), &world.words, world.get::<Campaign>());
        let (skin, time, count) = (Skin::of(self.theme), moment.seconds(), campaign.band.len());
        let mut row =
            stage.cut_bottom((stage.width() / count as f32 * 1.35).min(stage.height() / 2.0));
        skin.arena.draw_down_to(canvas, &world.viewport, row.max.y - 10.0, 0.0);
        if self.is_finale {
            let behind = Rect { max: stage.max + Vec2::Y * 20.0, ..stage };
            draw_mascot(canvas, skin, FoeKind::Death, behind, time);
        }
        let width = row.width() / count as f32;
        for member in 0..count {
            draw_on_stage(canvas, world, member, row.cut_left(width), time + 0.04 * member as f32);
        }
        canvas.particles();

        let Some(chapter) = campaign.chapters.get(self.chapter) else { return };

        let (note, title, story) = match self.is_finale {
            true => (Message::new("platformer"), Message::new("the-end"), messages::ENDING),
            false => (
                Message::new("chapter-played").count(self.chapter as u32 + 1),
                messages::song_title(chapter),
                messages::song_closing(chapter),
            ),
        };
        draw_plate(canvas, card);
        let mut room = card.grown(-14.0);
        canvas.text(&words.get(note), room.cut_top(20.0), TextStyle::new(text::SMALL, LAVENDER));
        canvas.text(
            &words.get(title),
            room.cut_top(36.0),
            TextStyle::new(text::TITLE, MARIGOLD).outlined(INK),
        );
        canvas.text(&words.get(story), room, TextStyle::new(text::LABEL, BONE));
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.press(self.button().0, world)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks::ONE {
            world.play(cues::CRASH);
            night::throw_confetti(world, Layout::new(world).stage.at(0.5, 0.7), 140);
        }
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Skin::of(self.theme).music(if self.is_finale {
            Tension::Danger
        } else {
            Tension::Calm
        }))
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// To the choice of who plays the level after this one.
pub(super) fn to_next(after: &str, world: &World) -> Transition {
    match world.get::<Campaign>().level_ids().skip_while(|&id| id != after).nth(1) {
        Some(next) => Transition::go_over(Route::Band(next.into()), Route::Menu(Some(next.into()))),
        None => Transition::go(Route::Menu(None)),
    }
}
