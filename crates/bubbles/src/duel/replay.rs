//! Watching a recorded match, with a pause and a choice of speeds.

use std::any::Any;

use common::Ticks;
use engine::audio::Music;
use engine::kit::night;
use engine::render::{Canvas, Panel, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD, VIOLET};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_plate, gap, text};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::play::{Playback, Replay};

use super::{DuelView, Overlay};
use crate::art;
use crate::progress::DuelInfo;

/// In halves of a tick for each tick, with its label's key.
const SPEEDS: [(u32, &str); 4] =
    [(2, "speed-1"), (4, "speed-2"), (8, "speed-4"), (1, "speed-half")];

pub struct ReplayScreen {
    playback: Playback,
    view: DuelView,
    /// The time that has been shown, in halves of a tick. Decoration runs on it too.
    halves: u32,
    speed: usize,
    is_paused: bool,
    /// It no longer plays as it was recorded, and has been stopped.
    is_damaged: bool,
}

struct Bar {
    toggle: Rect,
    track: Rect,
    speed: Rect,
}

impl Bar {
    fn new(world: &World) -> Self {
        let mut bar =
            world.viewport.safe.grown(-gap::NARROW).cut_bottom(TARGET).at_most(vec2(400.0, TARGET));
        Self {
            toggle: bar.cut_left(TARGET),
            speed: bar.cut_right(96.0),
            track: bar.at_most(vec2(bar.width() - 20.0, 10.0)),
        }
    }
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        let info = DuelInfo {
            is_person: replay.is_person,
            ..DuelInfo::friendly(replay.rival, replay.arena)
        };
        let (playback, duel) = Playback::new(replay);
        let mut view = DuelView::new(duel, info);
        view.footer = TARGET + gap::NARROW;
        Self { playback, view, halves: 0, speed: 0, is_paused: false, is_damaged: false }
    }

    fn has_ended(&self) -> bool {
        self.view.duel.is_over() || self.is_damaged
    }

    fn step(&mut self, world: &mut World) {
        if self.has_ended() {
            return self.view.hold();
        }
        self.view.step(self.playback.inputs(&self.view.duel), Ticks(self.halves / 2), world);
        if let Err(fault) = self.playback.check(&self.view.duel) {
            tracing::warn!("a replay is damaged: {fault}");
            self.is_damaged = true;
        }
    }
}

actions! {
    pub enum ReplayAction {
        Pause = "pause",
        Resume = "resume",
        Restart = "restart",
        Speed = "speed",
        Back = "back",
    }
}

impl Ui for ReplayScreen {
    type Action = ReplayAction;

    fn widgets(&self, world: &World) -> Widgets<ReplayAction> {
        let bar = Bar::new(world);
        let (toggle, icon) = match (self.has_ended(), self.is_paused) {
            (true, _) => (ReplayAction::Restart, Art::RESTART_ICON),
            (_, true) => (ReplayAction::Resume, Art::PLAY_ICON),
            (_, false) => (ReplayAction::Pause, Art::PAUSE_ICON),
        };
        Widgets::from_iter([
            Widget::new(toggle, bar.toggle, Look::Icon(icon)),
            Widget::new(ReplayAction::Speed, bar.speed, Look::Secondary(art::FAST_ICON))
                .labelled(SPEEDS[self.speed].1),
            Widget::new(
                ReplayAction::Back,
                self.view.layout(world).pause,
                Look::Icon(Art::CANCEL_ICON),
            ),
        ])
    }

    fn press(&mut self, action: ReplayAction, _world: &mut World) -> Transition {
        match action {
            ReplayAction::Pause => self.is_paused = true,
            ReplayAction::Resume => self.is_paused = false,
            ReplayAction::Restart => {
                return Transition::Swap(Box::new(Self::new(self.playback.replay().clone())));
            }
            ReplayAction::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ReplayAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let halves =
            if self.is_paused { 0.0 } else { moment.blend * SPEEDS[self.speed].0.min(2) as f32 };
        let blend = (((self.halves % 2) as f32 + halves) / 2.0).min(1.0);
        let overlay = Overlay { hides_captions: true, ..Overlay::default() };
        self.view.draw(canvas, world, Moment { age: Ticks(self.halves / 2), blend }, overlay);

        let mut track = Bar::new(world).track;
        canvas.panel(track.grown(2.0), Panel::flat(INK).rounded(8.0));
        canvas.panel(track, Panel::flat(VIOLET.faded(0.6)).rounded(5.0));
        let played = track.width() * self.playback.thousandths(&self.view.duel) as f32 / 1000.0;
        canvas.panel(track.cut_left(played), Panel::flat(MARIGOLD).rounded(5.0));
        if self.is_damaged {
            let area = self.view.layout(world).field().grown(-12.0).at_most(vec2(300.0, 100.0));
            let clock = self.view.duel.state().clock.0 / Ticks::PER_SECOND;
            draw_plate(canvas, area);
            let text = world.words.get(Message::new("replay-damaged").span(0, clock));
            canvas.text(&text, area.grown(-10.0), TextStyle::new(text::BODY, BONE));
        }
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        for _ in 0..if self.is_paused { 0 } else { SPEEDS[self.speed].0 } {
            self.halves += 1;
            if self.halves.is_multiple_of(2) {
                self.step(world);
            }
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        self.view.music().filter(|_| !self.is_paused && !self.is_damaged)
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        (self.is_paused && world.particles.is_empty())
            || (self.has_ended() && night::has_settled(age, world))
    }

    fn keeps_awake(&self) -> bool {
        !self.is_paused && !self.has_ended()
    }

    fn interrupt(&mut self, _world: &mut World) -> Transition {
        self.is_paused = true;
        Transition::Stay
    }

    fn game(&self) -> Option<&dyn Any> {
        Some(&self.view.duel)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.view.duel.report())
    }
}
