//! Where two people choose an arena and a twist, and whether they share a device.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, stepped};
use engine::kit::prompt::{Answer, Prompt};
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{INK, MARIGOLD};
use engine::ui::{Art, Errand, Look, Message, Widget, Widgets, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use rules::duel::{Balance, TwistBook};
use rules::play::{Series, SeriesOptions};

use super::together::TogetherScreen;
use super::{HostScreen, JoinScreen};
use crate::online::rulebook;
use crate::progress::Progress;
use crate::puppet::{Puppet, draw_face_off};
use crate::waiting::WaitingSeries;
use crate::{Route, arenas, art, twists};

const REPLACE: &[Answer<MenuAction>] = &Answer::keep_or(MenuAction::Replace);
const TWIST_HEIGHT: f32 = 84.0;
const HEAD_STARTS: [[u16; 2]; 5] = [[0, 0], [3, 0], [6, 0], [0, 3], [0, 6]];

pub struct MenuScreen {
    conditions: SeriesOptions,
}

struct Layout {
    page: Page,
    arena: Stepper,
    twist: Stepper,
    headings: [Rect; 2],
    handicap: Stepper,
    together: Rect,
    internet: Rect,
    nearby: [Rect; 2],
    spare: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let page = Page::new(&world.viewport);
        let mut near = page.body;
        let is_landscape = world.viewport.is_landscape();
        let [arena, twist] = if is_landscape {
            let mut row = near.cut_top(TWIST_HEIGHT);
            [row.cut_left(row.width() * 0.42), row.cut_right(row.width() - gap::USUAL)]
        } else {
            [near.cut_top(64.0), near.cut_top(TWIST_HEIGHT + gap::USUAL).cut_bottom(TWIST_HEIGHT)]
        }
        .map(Stepper::new);
        let heading = if is_landscape || near.height() < 400.0 { 34.0 } else { 50.0 };
        let [mut near, mut far] = if is_landscape {
            near.columns(2.0 * gap::USUAL)
        } else {
            [near.cut_top(heading + 136.0), near]
        };
        let headings = [&mut near, &mut far].map(|it| it.cut_top(heading).cut_bottom(32.0));
        let handicap = Stepper::new(near.cut_top(64.0 + gap::USUAL).cut_top(64.0));
        let internet = far.cut_top(56.0 + gap::USUAL).cut_top(56.0);
        let nearby = far.cut_top(world.network.map_or(0.0, |_| 56.0)).columns(gap::USUAL);
        Self {
            page,
            arena,
            twist,
            headings,
            handicap,
            together: near.cut_top(56.0),
            internet,
            nearby,
            spare: far,
        }
    }
}

impl MenuScreen {
    pub fn new(world: &mut World) -> Self {
        world.ask(Errand::ReachLocalNetwork);
        let usual = SeriesOptions {
            arena: world.get::<Balance>().rows.reference_arena,
            head_start: [0; 2],
            twist: None,
        };
        Self {
            conditions: world
                .saves
                .get::<WaitingSeries>()
                .0
                .as_ref()
                .map_or(usual, |series| series.conditions),
        }
    }

    /// The series that is waiting, or else a new one.
    pub fn start_together(&self, world: &mut World) -> Box<dyn Screen> {
        let waiting = world.saves.get::<WaitingSeries>().0.clone();
        let new = || Series::new(self.conditions, world.seeds.seed(), world.get::<Balance>());
        Box::new(TogetherScreen::new(waiting.unwrap_or_else(new)))
    }
}

actions! {
    pub enum MenuAction {
        Continue = "continue",
        Together = "together",
        /// The answer that gives up a series that is waiting.
        Replace = "replace",
        Internet = "internet",
        Host = "host",
        Join = "join",
        PreviousArena = "previous-arena",
        NextArena = "next-arena",
        PreviousTwist = "previous-twist",
        NextTwist = "next-twist",
        PreviousHandicap = "previous-handicap",
        NextHandicap = "next-handicap",
        Back = "back",
    }
}

impl Ui for MenuScreen {
    type Action = MenuAction;

    fn widgets(&self, world: &World) -> Widgets<MenuAction> {
        let Layout {
            page,
            arena,
            twist,
            handicap,
            mut together,
            internet,
            nearby: [host, join],
            ..
        } = Layout::new(world);
        let mut widgets = Widgets::new();
        if world.saves.get::<WaitingSeries>().0.is_some() {
            let new = together.cut_right(together.width() * 0.4);
            together.cut_right(gap::USUAL);
            widgets.push(Widget::new(
                MenuAction::Continue,
                together,
                Look::Primary(Art::PLAY_ICON),
            ));
            widgets.push(
                Widget::new(MenuAction::Together, new, Look::Secondary(Art::PLUS_ICON))
                    .labelled("new"),
            );
        } else {
            widgets.push(
                Widget::new(MenuAction::Together, together, Look::Primary(Art::PEOPLE_ICON))
                    .labelled("play"),
            );
        }
        widgets.push(Widget::new(
            MenuAction::Internet,
            internet,
            Look::Secondary(Art::LANGUAGE_ICON),
        ));
        if world.network.is_some() {
            widgets.push(Widget::new(MenuAction::Host, host, Look::Secondary(art::SIGNAL_ICON)));
            widgets.push(Widget::new(MenuAction::Join, join, Look::Secondary(art::KEYPAD_ICON)));
        }
        widgets.extend(arena.widgets([MenuAction::PreviousArena, MenuAction::NextArena]));
        widgets.extend(twist.widgets([MenuAction::PreviousTwist, MenuAction::NextTwist]));
        widgets.extend(handicap.widgets([MenuAction::PreviousHandicap, MenuAction::NextHandicap]));
        widgets.push(page.back(MenuAction::Back));
        widgets
    }

    fn press(&mut self, action: MenuAction, world: &mut World) -> Transition {
        let SeriesOptions { arena, head_start, twist } = &mut self.conditions;
        let waiting = world.saves.get::<WaitingSeries>().0.as_ref();
        match action {
            MenuAction::Continue => {
                if let Some(series) = waiting {
                    return Transition::OpenPaused(Box::new(TogetherScreen::new(series.clone())));
                }
            }
            MenuAction::Together if waiting.is_some() => {
                return Prompt::ask(self, "replace", "replace-game", REPLACE);
            }
            MenuAction::Together | MenuAction::Replace => {
                world.saves.change(|waiting: &mut WaitingSeries| waiting.0 = None);
                return Transition::Open(self.start_together(world));
            }
            MenuAction::Internet => {
                let options = rulebook(world).options(*arena, *twist);
                return Transition::go(Route::Internet(Some(options)));
            }
            MenuAction::Host => return Transition::push(HostScreen::new(*arena, *twist, world)),
            MenuAction::Join => return Transition::push(JoinScreen::new(None)),
            MenuAction::PreviousArena | MenuAction::NextArena => {
                let arenas = Vec::from_iter(1..=arenas::COUNT);
                *arena = stepped(&arenas, *arena, action == MenuAction::NextArena);
            }
            MenuAction::PreviousTwist | MenuAction::NextTwist => {
                let even = world.get::<TwistBook>().even().copied().map(Some);
                let choices = Vec::from_iter([None].into_iter().chain(even));
                *twist = stepped(&choices, *twist, action == MenuAction::NextTwist);
            }
            MenuAction::PreviousHandicap | MenuAction::NextHandicap => {
                *head_start =
                    stepped(&HEAD_STARTS, *head_start, action == MenuAction::NextHandicap);
            }
            MenuAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, words, SeriesOptions { arena, head_start, twist }) =
            (Layout::new(world), &world.words, self.conditions);
        let heading = TextStyle::new(text::LEAD, MARIGOLD).outlined(INK);
        arenas::numbered(arena).draw(canvas, &world.viewport);
        layout.page.draw_heading(canvas, world, "versus");
        draw_face_off(
            canvas,
            layout.spare,
            [Puppet::PLAYER, Puppet::FRIEND],
            world.acting_time(moment.seconds()),
        );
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
                Message::new(arenas::name(arena)),
            ),
            (&layout.handicap, Message::new("handicap"), Message::new(who).count(gems)),
        ] {
            stepper.draw_captioned(canvas, &words.get(label), &words.get(choice));
        }
        layout.twist.draw(canvas);
        twists::draw_note(canvas, words, twist.as_ref(), layout.twist.middle);
        let waiting = world.saves.get::<WaitingSeries>().0.as_ref().map(|series| {
            let [near, far] = series.wins();
            Message::new("series-waiting").name(&short_text(format_args!("{near} - {far}")))
        });
        canvas.text(
            &words.get(waiting.unwrap_or("best-of-three".into())),
            layout.headings[0],
            heading,
        );
        let (record, far) = (world.saves.get::<Progress>().online, words.get("on-two-devices"));
        let counted = short_text(format_args!("{far}  ·  {} - {}", record.wins, record.losses));
        canvas.text(
            if record == Default::default() { &far } else { &counted },
            layout.headings[1],
            heading,
        );
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
