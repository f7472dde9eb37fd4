//! The menu over a waiting duel.

use glam::vec2;

use super::{Matchup, help, tutorial};
use crate::audio::Music;
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::screens::{Moment, Screen, Transition, World, night};
use crate::ui::ease::share;
use crate::ui::palette::{BONE, INK};
use crate::ui::{Art, Look, TARGET, Viewport, Widget, Widgets};

const GAP: f32 = 12.0;
const PADDING: f32 = 18.0;

pub(super) struct PauseScreen {
    matchup: Matchup,
}

struct Layout {
    card: Rect,
    heading: Rect,
    resume: Rect,
    help: Rect,
    exits: [Rect; 2],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let card = viewport.safe.grown(-8.0).at_most(vec2(330.0, 268.0));
        let mut room = card.grown(-PADDING);
        let mut next = |height: f32| room.cut_bottom(height + GAP).cut_bottom(height);
        let (exits, help, resume) = (next(TARGET).columns(GAP), next(TARGET), next(56.0));
        Self { card, heading: room, resume, help, exits }
    }
}

impl PauseScreen {
    pub fn new(matchup: Matchup) -> Self {
        Self { matchup }
    }
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { resume, help, exits: [restart, home], .. } = Layout::new(&world.viewport);
        Widgets::from_iter([
            Widget::new("resume", resume, Look::Primary(Art::PlayIcon)),
            Widget::new("help", help, Look::Secondary(Art::HelpIcon)).labelled("how-to-play"),
            // In a lesson the keys aim, so this is their way to the tutorial's own button.
            match self.matchup {
                Matchup::Tutorial => Widget::new("skip", restart, Look::Secondary(Art::SkipIcon)),
                _ => Widget::new("restart", restart, Look::Secondary(Art::RestartIcon)),
            },
            Widget::new("home", home, Look::Secondary(Art::HomeIcon)),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let layout = Layout::new(&world.viewport);
        canvas.veil(INK.faded(0.4 + 0.35 * share(moment.seconds(), 0.0, 0.15)));
        night::draw_card(canvas, layout.card);
        canvas.text(&world.words.get("paused"), layout.heading, TextStyle::new(28.0, BONE));
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        match id {
            "help" => Transition::Push(help::open()),
            "restart" => Transition::Open(self.matchup.start(world)),
            "skip" => Transition::Open(tutorial::leave(world)),
            "home" => Transition::Home,
            _ => Transition::Pop,
        }
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }

    fn music(&self) -> Option<Music> {
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
