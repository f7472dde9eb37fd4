//! Where two people choose an arena, and whether they share a device.

use glam::vec2;

use super::together::TogetherScreen;
use super::{HostScreen, JoinScreen};
use crate::play::{Conditions, Series};
use crate::render::{Canvas, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::screens::arena::Arena;
use crate::screens::page::{GAP, Page, Stepper, stepped};
use crate::screens::prompt::{Prompt, REPLACE};
use crate::screens::{Moment, Screen, Transition, World};
use crate::ui::palette::{BONE, INK, MARIGOLD};
use crate::ui::{Art, Look, Message, TARGET, Widget, Widgets, short_text};

const HEAD_STARTS: [[u16; 2]; 5] = [[0, 0], [3, 0], [6, 0], [0, 3], [0, 6]];

pub struct MenuScreen {
    conditions: Conditions,
}

struct Layout {
    page: Page,
    arena: Stepper,
    headings: [Rect; 2],
    handicap: Stepper,
    together: Rect,
    online: [Rect; 2],
    record: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut near = page.body;
        let arena = Stepper::new(near.cut_top(64.0).at_most(vec2(400.0, 64.0)));
        let is_landscape = world.viewport.is_landscape();
        let [mut near, mut far] = if is_landscape {
            near.columns(2.0 * GAP)
        } else {
            [near.cut_top((near.height() - 200.0).clamp(200.0, 230.0)), near]
        };
        let headings = [&mut near, &mut far]
            .map(|it| it.cut_top(if is_landscape { 36.0 } else { 50.0 }).cut_bottom(32.0));
        let handicap = Stepper::new(near.cut_top(64.0 + GAP).cut_top(64.0));
        let online = far.cut_top(56.0 + GAP).cut_top(56.0).columns(GAP);
        Self {
            page,
            arena,
            headings,
            handicap,
            together: near.cut_top(56.0),
            online,
            record: far.cut_top(TARGET),
        }
    }
}

impl MenuScreen {
    pub fn new(world: &World) -> Self {
        let usual = Conditions { arena: world.balance.rows.reference_arena, head_start: [0; 2] };
        Self { conditions: world.saves.series().map_or(usual, |series| series.conditions) }
    }

    /// It takes the place of any series that was waiting.
    pub fn start_together(&self, world: &mut World) -> Box<dyn Screen> {
        world.saves.set_series(None);
        Box::new(TogetherScreen::new(Series::new(
            self.conditions,
            world.seeds.seed(),
            &world.balance,
        )))
    }
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let Layout { page, arena, handicap, mut together, online: [host, join], .. } =
            Layout::new(world);
        let mut widgets = Widgets::new();
        if world.saves.series().is_some() {
            let new = together.cut_right(together.width() * 0.4);
            together.cut_right(GAP);
            widgets.push(Widget::new("continue", together, Look::Primary(Art::PlayIcon)));
            widgets
                .push(Widget::new("together", new, Look::Secondary(Art::PlusIcon)).labelled("new"));
        } else {
            widgets.push(
                Widget::new("together", together, Look::Primary(Art::PeopleIcon)).labelled("play"),
            );
        }
        if world.network.is_some() {
            widgets.push(Widget::new("host", host, Look::Secondary(Art::SignalIcon)));
            widgets.push(Widget::new("join", join, Look::Secondary(Art::KeypadIcon)));
        }
        widgets.extend(arena.widgets(["previous-arena", "next-arena"]));
        widgets.extend(handicap.widgets(["previous-handicap", "next-handicap"]));
        widgets.push(page.back());
        widgets
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (layout, words, Conditions { arena, head_start }) =
            (Layout::new(world), &world.words, self.conditions);
        let heading = TextStyle::new(18.0, MARIGOLD).outlined(INK);
        Arena::numbered(arena).draw(canvas, &world.viewport);
        layout.page.draw_heading(canvas, world, "versus");
        let (who, gems) = match head_start {
            [0, 0] => ("handicap-none", 0),
            [gems, 0] if world.viewport.is_landscape() => ("handicap-left", gems),
            [gems, 0] => ("handicap-bottom", gems),
            [_, gems] if world.viewport.is_landscape() => ("handicap-right", gems),
            [_, gems] => ("handicap-top", gems),
        };
        for (stepper, label, choice) in [
            (
                &layout.arena,
                Message::new("arena-number").count(arena),
                Message::new(Arena::name(arena)),
            ),
            (&layout.handicap, Message::new("handicap"), Message::new(who).count(gems)),
        ] {
            stepper.draw_captioned(canvas, &words.get(label), &words.get(choice));
        }
        canvas.text(&words.get("best-of-three"), layout.headings[0], heading);
        if world.network.is_none() {
            return;
        }
        canvas.text(&words.get("on-two-devices"), layout.headings[1], heading);
        let (record, at) = (world.saves.progress().online, layout.record.centre());
        if record != Default::default() {
            canvas.picture(Art::CrownIcon, 22.0, Pose::at(at - vec2(44.0, 0.0)).tinted(MARIGOLD));
            let style = TextStyle::new(20.0, BONE).outlined(INK).left();
            canvas.counter(
                &short_text(format_args!("{} - {}", record.wins, record.losses)),
                at - vec2(24.0, 0.0),
                style,
            );
        }
    }

    fn press(&mut self, id: &'static str, world: &mut World) -> Transition {
        let (Conditions { arena, head_start }, is_forward) =
            (&mut self.conditions, id.starts_with("next"));
        match (id, world.saves.series()) {
            ("previous-arena" | "next-arena", _) => {
                *arena = stepped(&Vec::from_iter(1..=Arena::COUNT), *arena, is_forward)
            }
            ("previous-handicap" | "next-handicap", _) => {
                *head_start = stepped(&HEAD_STARTS, *head_start, is_forward)
            }
            ("continue", Some(series)) => {
                return Transition::OpenPaused(Box::new(TogetherScreen::new(series.clone())));
            }
            ("together", Some(_)) => return Prompt::ask(self, "replace", "replace-game", REPLACE),
            ("together" | "replace", _) => return Transition::Open(self.start_together(world)),
            ("host", _) => return Transition::push(HostScreen::new(*arena, world)),
            ("join", _) => return Transition::push(JoinScreen::new(None)),
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
