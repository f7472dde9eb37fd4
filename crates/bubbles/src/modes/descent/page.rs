//! The Descent's page: the map, the choice of the next rival, the relics, and the way in.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::night;
use engine::kit::page::{Page, Stepper, stepped};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Pose, Rect, Rgba, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA};
use engine::ui::{
    Art, Input, Look, Message, Phase, TARGET, Viewport, Widget, Widgets, draw_plate, gap, text,
};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use rules::duel::TwistBook;
use rules::play::descent::{Book, Run, Stage, Stop};

use super::relics::RelicsScreen;
use super::{map, relic};
use crate::duel::{DuelKind, continue_or_start, mode_help};
use crate::modes::saves::Descent;
use crate::rival::Rival;
use crate::{Route, arenas, twists};

const ABANDON: &[Answer<DescentAction>] = &[
    Answer::Close("keep-run", Art::BACK_ICON),
    Answer::Commit(DescentAction::EndRun, Art::FLAG_ICON),
];

pub(super) struct DescentScreen {
    run: Run,
    lane: usize,
}

struct Layout {
    page: Page,
    map: Rect,
    /// Of the depth before the run has begun, and then of the next rival.
    choice: Stepper,
    relics: Rect,
    start: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut rest = page.body;
        let map_width = rest.width() * 0.42;
        let beside = viewport
            .is_landscape()
            .then(|| rest.cut_left(map_width + gap::USUAL).cut_left(map_width));
        let mut next = |height: f32| rest.cut_bottom(height + gap::NARROW).cut_bottom(height);
        let (start, relics) = (next(52.0), next(TARGET));
        let choice = Stepper::new(if beside.is_some() { rest } else { next(124.0) });
        Self { page, map: beside.unwrap_or(rest), choice, relics, start }
    }
}

impl DescentScreen {
    pub fn new(run: Run) -> Self {
        let entered = if let Stage::Duel { lane } = run.stage { Some(lane) } else { None };
        // It starts on a plain rival, and if it can on a new one.
        let last = run.path.last().and_then(|&lane| run.map.0[run.floor() - 1][lane]);
        let doubts = |&lane: &usize| run.stop(lane).map(|stop| (stop.is_elite, Some(stop) == last));
        let lane = entered.or(run.ways().min_by_key(doubts)).unwrap_or_default();
        Self { run, lane }
    }

    fn save(&self, world: &mut World) {
        world.saves.change(|descent: &mut Descent| descent.run = Some(self.run.clone()));
    }

    fn has_choice(&self, world: &World) -> bool {
        match self.run.has_begun() {
            true => self.run.stage == Stage::Map && self.run.ways().count() > 1,
            false => world.saves.get::<Descent>().open_depth() > 1,
        }
    }

    fn turn(&mut self, is_forward: bool, world: &mut World) {
        if self.run.has_begun() {
            self.lane = stepped(&Vec::from_iter(self.run.ways()), self.lane, is_forward);
        } else {
            let depths = Vec::from_iter(1..=world.saves.get::<Descent>().open_depth());
            self.run.depth = stepped(&depths, self.run.depth, is_forward);
            self.save(world);
        }
    }

    fn draw_depth(&self, canvas: &mut Canvas, world: &World, mut room: Rect) {
        let (words, depth) = (&world.words, self.run.depth);
        let name = words.get(Message::new("depth-number").count(depth));
        canvas.text(&name, room.cut_top(26.0), TextStyle::new(text::LARGE, BONE));
        let about = Message::keyed(format_args!("depth-about-{depth}"));
        let about = words.get(about.count(world.get::<Book>().gems_to_win));
        canvas.text(&about, room, TextStyle::new(text::NOTE, LAVENDER));
    }

    fn draw_stop(&self, canvas: &mut Canvas, world: &World, stop: Stop, mut room: Rect) {
        let words = &world.words;
        canvas.text(
            &words.get(Rival::of(stop.rival).name),
            room.cut_top(22.0),
            TextStyle::new(text::LABEL, BONE),
        );
        let skill = self.run.skill(stop, world.get()).index() as u32 + 1;
        let (key, colour) = if stop.is_elite {
            ("skill-elite", MAGENTA.mix(BONE, 0.3))
        } else {
            ("skill", LAVENDER)
        };
        canvas.text(
            &words.get(Message::new(key).count(skill)),
            room.cut_top(19.0),
            TextStyle::new(text::NOTE, colour),
        );
        let acts = world.get::<TwistBook>().of_rung(stop.rival.rank().index());
        twists::draw_note(canvas, words, acts.first(), room);
    }

    fn relics_area(&self, layout: &Layout) -> Rect {
        let mut area = layout.relics;
        area.cut_right(if self.run.has_begun() { TARGET + gap::NARROW } else { 0.0 });
        area
    }
}

actions! {
    pub(super) enum DescentAction {
        Start = "start",
        Previous = "previous",
        Next = "next",
        Relics = "relics",
        Abandon = "abandon",
        EndRun = "end-run",
        Help = "how-to-play",
        Back = "back",
    }
}

impl Ui for DescentScreen {
    type Action = DescentAction;

    fn widgets(&self, world: &World) -> Widgets<DescentAction> {
        use DescentAction::*;
        let (layout, is_at_map) = (Layout::new(&world.viewport), self.run.stage == Stage::Map);
        let start = Widget::new(Start, layout.start, Look::Primary(Art::PLAY_ICON));
        let mut widgets =
            Widgets::from_iter([start.labelled(if is_at_map { "descend" } else { "continue" })]);
        if self.has_choice(world) {
            let labels = if self.run.has_begun() {
                ["previous-rival", "next-rival"]
            } else {
                ["previous-depth", "next-depth"]
            };
            let arrows = layout.choice.widgets([Previous, Next]).into_iter();
            widgets.extend(arrows.zip(labels).map(|(arrow, label)| arrow.labelled(label)));
        }
        widgets.push(Widget::new(Relics, self.relics_area(&layout), Look::Custom));
        if self.run.has_begun() {
            let area = { layout.relics }.cut_right(TARGET);
            widgets
                .push(Widget::new(Abandon, area, Look::Icon(Art::FLAG_ICON)).labelled("end-run"));
        }
        widgets.push(Widget::new(Help, layout.page.corner, Look::Icon(Art::HELP_ICON)));
        widgets.push(layout.page.back(Back));
        widgets
    }

    fn press(&mut self, action: DescentAction, world: &mut World) -> Transition {
        match action {
            DescentAction::Start => {
                self.run.enter(self.lane);
                self.save(world);
                continue_or_start(DuelKind::Descent, world)
            }
            DescentAction::Previous | DescentAction::Next => {
                self.turn(action == DescentAction::Next, world);
                Transition::Stay
            }
            DescentAction::Relics => Transition::push(RelicsScreen::held(self.run.clone())),
            DescentAction::Abandon => Prompt::ask(self, "abandon-run", "end-run-about", ABANDON),
            DescentAction::EndRun => {
                world
                    .saves
                    .change(|descent: &mut Descent| (descent.run, descent.duel) = (None, None));
                Transition::go(Route::Descent)
            }
            DescentAction::Help => Transition::Push(mode_help::descent()),
            DescentAction::Back => Transition::Pop,
        }
    }
}

impl Screen for DescentScreen {
    fn name(&self) -> &'static str {
        "descent"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, run) = (Layout::new(&world.viewport), &self.run);
        arenas::numbered(run.arena()).draw(canvas, &world.viewport);
        layout.page.draw_heading(canvas, world, "descent-title");
        map::draw(canvas, run, self.lane, layout.map, world.acting_time(moment.seconds()));
        canvas.describe(layout.map, || {
            world.words.get(Message::new("floor-number").count(run.floor() as u32 + 1))
        });
        layout.choice.draw(canvas);
        let room = layout.choice.middle.at_most(layout.choice.middle.size().with_y(132.0));
        match run.stop(self.lane).filter(|_| run.has_begun()) {
            Some(stop) => self.draw_stop(canvas, world, stop, room),
            None => self.draw_depth(canvas, world, room),
        }
        let area = self.relics_area(&layout);
        draw_plate(canvas, area);
        let mut row = area.grown(-gap::NARROW);
        let tint = if run.has_reprieve { Rgba::WHITE } else { Rgba::hex(0x3A3A90) };
        canvas.picture(Art::MARIGOLD, 26.0, Pose::at(row.cut_right(32.0).centre()).tinted(tint));
        let label = row.cut_left(if run.relics.len() < 4 { 76.0 } else { 0.0 });
        if label.width() > 0.0 {
            canvas.text(&world.words.get("relics"), label, TextStyle::new(text::NOTE, LAVENDER));
        }
        relic::draw_row(canvas, world, &run.relics, row);
        canvas.describe(area, || {
            world.words.get(Message::new("reprieves-left").count(run.has_reprieve))
        });
    }

    fn input(&mut self, input: Input, world: &mut World) -> Transition {
        if let (Input::Touch { phase: Phase::Down, at, .. }, Stage::Map) = (input, &self.run.stage)
            && let Some(lane) = map::lane_at(&self.run, Layout::new(&world.viewport).map, at)
        {
            self.lane = lane;
            world.play(Cue::TAP);
        }
        Transition::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(Music { track: arenas::numbered(self.run.arena()).track, tension: Tension::Calm })
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.run.report())
    }
}
