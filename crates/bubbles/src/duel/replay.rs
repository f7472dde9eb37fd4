//! Watching a recorded match, with a pause, a choice of speeds, and a timeline to drag.

use std::any::Any;

use common::{Invalid, Ticks};
use engine::audio::Music;
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{
    Art, Finger, Input, Look, Message, Phase, TARGET, Widget, Widgets, draw_plate, gap, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::play::{Mark, Playback, Replay, Review};

use super::timeline::Timeline;
use super::{DuelView, Overlay};
use crate::art;
use crate::progress::DuelInfo;

/// In halves of a tick for each tick, with its label's key.
const SPEEDS: [(u32, &str); 4] =
    [(2, "speed-1"), (4, "speed-2"), (8, "speed-4"), (1, "speed-half")];

/// A moment is gone to this long before it happens, so that the shot is seen from its aim.
const LEAD: Ticks = Ticks(2 * Ticks::PER_SECOND);

/// A mark that is nearer than this is passed over, or a press would seem to do nothing.
const SAME_MOMENT: Ticks = Ticks(Ticks::PER_SECOND);

pub struct ReplayScreen {
    playback: Playback,
    marks: Vec<Mark>,
    /// The finger that is on the timeline. It holds the replay still.
    scrubbing: Option<Finger>,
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
    marks: [Rect; 2],
    timeline: Rect,
    speed: Rect,
    height: f32,
}

impl Bar {
    /// On an upright screen the timeline has a row of its own.
    fn new(world: &World) -> Self {
        let mut room = world.viewport.safe.grown(-gap::NARROW);
        let widest = vec2(if world.viewport.is_landscape() { 720.0 } else { 400.0 }, TARGET);
        let mut row = room.cut_bottom(TARGET).at_most(widest);
        let (toggle, speed) = (row.cut_left(TARGET), row.cut_right(96.0));
        let mut row = row.at_most(row.size() - vec2(2.0 * gap::NARROW, 0.0));
        let timeline = match world.viewport.is_landscape() {
            true => row.cut_right(row.width() - 2.0 * (TARGET + gap::NARROW)),
            false => room.cut_bottom(TARGET + gap::TIGHT).cut_top(TARGET).at_most(widest),
        };
        let marks = row.at_most(vec2(2.0 * TARGET + gap::NARROW, TARGET)).columns(gap::NARROW);
        Self { toggle, marks, timeline, speed, height: world.viewport.safe.max.y - timeline.min.y }
    }
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        let info = DuelInfo {
            is_person: replay.is_person,
            ..DuelInfo::friendly(replay.rival, replay.arena)
        };
        let Review { marks, .. } = Review::of(&replay);
        let (playback, duel) = Playback::new(replay);
        let mut view = DuelView::new(duel, info);
        view.footer = |world| Bar::new(world).height;
        Self {
            playback,
            marks,
            scrubbing: None,
            view,
            halves: 0,
            speed: 0,
            is_paused: false,
            is_damaged: false,
        }
    }

    pub(super) fn leading_up_to(mut self, tick: Ticks) -> Self {
        self.seek(tick - LEAD);
        self
    }

    fn now(&self) -> Ticks {
        self.view.duel.state().tick
    }

    fn timeline(&self, world: &World) -> Timeline<'_> {
        Timeline { area: Bar::new(world).timeline, span: self.playback.span(), marks: &self.marks }
    }

    fn seek(&mut self, tick: Ticks) {
        let played = self.playback.seek(&mut self.view.duel, tick);
        self.note(played);
        self.view.cut();
    }

    fn note(&mut self, played: Result<(), Invalid>) {
        let was_damaged = std::mem::replace(&mut self.is_damaged, played.is_err());
        if let (Err(fault), false) = (played, was_damaged) {
            tracing::warn!("a replay is damaged: {fault}");
        }
    }

    /// Past the last mark is the end, and before the first is the start.
    fn skip(&mut self, is_forward: bool) {
        let (now, span) = (self.now(), self.playback.span());
        let mut stops = self.marks.iter().map(|mark| mark.tick - LEAD);
        let stop = match is_forward {
            true => stops.find(|&stop| stop > now + SAME_MOMENT).unwrap_or(*span.end()),
            false => stops.rfind(|&stop| stop + SAME_MOMENT < now).unwrap_or(*span.start()),
        };
        self.seek(stop);
    }

    fn is_held(&self) -> bool {
        self.is_paused || self.scrubbing.is_some()
    }

    fn has_ended(&self) -> bool {
        self.view.duel.is_over() || self.is_damaged
    }

    fn step(&mut self, world: &mut World) {
        if self.has_ended() {
            return self.view.hold();
        }
        self.view.step(self.playback.inputs(&self.view.duel), Ticks(self.halves / 2), world);
        let played = self.playback.check(&self.view.duel);
        self.note(played);
    }
}

actions! {
    pub enum ReplayAction {
        Pause = "pause",
        Resume = "resume",
        Restart = "restart",
        PreviousMark = "previous-mark",
        NextMark = "next-mark",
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
            Widget::new(ReplayAction::PreviousMark, bar.marks[0], Look::Icon(Art::LEFT_ICON)),
            Widget::new(ReplayAction::NextMark, bar.marks[1], Look::Icon(Art::RIGHT_ICON)),
            Widget::surface("timeline", bar.timeline),
            Widget::new(ReplayAction::Speed, bar.speed, Look::Secondary(art::FAST_ICON))
                .labelled(SPEEDS[self.speed].1),
            Widget::new(
                ReplayAction::Back,
                self.view.layout(world).pause,
                Look::Icon(Art::CANCEL_ICON),
            ),
        ])
    }

    fn press(&mut self, action: ReplayAction, world: &mut World) -> Transition {
        match action {
            ReplayAction::Pause => self.is_paused = true,
            ReplayAction::Resume => self.is_paused = false,
            ReplayAction::Restart => {
                return Transition::Swap(Box::new(Self::new(self.playback.replay().clone())));
            }
            ReplayAction::PreviousMark | ReplayAction::NextMark => {
                self.skip(action == ReplayAction::NextMark);
                world.particles.clear();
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
            if self.is_held() { 0.0 } else { moment.blend * SPEEDS[self.speed].0.min(2) as f32 };
        let blend = (((self.halves % 2) as f32 + halves) / 2.0).min(1.0);
        let overlay = Overlay { hides_captions: true, ..Overlay::default() };
        self.view.draw(canvas, world, Moment { age: Ticks(self.halves / 2), blend }, overlay);

        self.timeline(world).draw(canvas, self.now());
        if self.is_damaged {
            let area = self.view.layout(world).field().grown(-12.0).at_most(vec2(300.0, 100.0));
            let clock = self.view.duel.state().clock.0 / Ticks::PER_SECOND;
            draw_plate(canvas, area);
            let text = world.words.get(Message::new("replay-damaged").span(0, clock));
            canvas.text(&text, area.grown(-10.0), TextStyle::new(text::BODY, BONE));
        }
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        for _ in 0..if self.is_held() { 0 } else { SPEEDS[self.speed].0 } {
            self.halves += 1;
            if self.halves.is_multiple_of(2) {
                self.step(world);
            }
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        let Input::Touch { finger, phase, at } = input else { return Transition::Stay };
        if phase == Phase::Down && self.timeline(world).area.contains(at) {
            self.scrubbing = Some(finger);
        }
        match phase {
            _ if self.scrubbing != Some(finger) => {}
            Phase::Down | Phase::Move => {
                self.seek(self.timeline(world).tick_at(at.x));
                world.particles.clear();
            }
            Phase::Up | Phase::Cancel => self.scrubbing = None,
        }
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.scrubbing = None;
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
