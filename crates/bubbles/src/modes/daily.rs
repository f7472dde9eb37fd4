//! The page of the daily challenge: its twist, the calendar, the streak, and the way in.

use common::Ticks;
use engine::kit::cast::draw_catrina;
use engine::kit::page::{Page, Stepper};
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets, draw_plate, gap, text};
use engine::{Date, Moment, Screen, Transition, Ui, World, actions};
use rules::play::SoloBook;

use super::calendar;
use super::records::{Records, day_replay_name};
use super::saves::WaitingDaily;
use super::scoring::{day_of, share_day};
use crate::duel::{Attempt, DuelKind, ReplayScreen, continue_or_start, mode_help};
use crate::{art, results, twists};

#[derive(Default)]
pub struct DailyScreen {
    /// Another day that is being looked back on.
    chosen: Option<Date>,
    is_replay_damaged: bool,
}

struct Layout {
    page: Page,
    death: Option<Rect>,
    calendar: Rect,
    day: Stepper,
    month: Rect,
    twist: Rect,
    /// For the day's score, or else for what is at stake.
    score: Rect,
    start: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut rest = page.body;
        let beside = viewport.is_landscape().then(|| {
            rest.cut_left(rest.width() / 2.0 + gap::USUAL).cut_left(page.body.width() / 2.0)
        });
        let mut next = |height: f32| rest.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let (start, score) = (next(56.0), next(64.0));
        let twist = if beside.is_some() { rest } else { next(84.0) };
        let calendar = beside.unwrap_or_else(|| rest.cut_bottom(330.0));
        let death = Some(rest).filter(|it| beside.is_none() && it.height() >= 90.0);
        let mut month = calendar;
        let day = Stepper::new(month.cut_top(TARGET + gap::USUAL));
        Self { page, death, calendar, day, month: month.grown(-gap::NARROW), twist, score, start }
    }
}

/// A first attempt that is waiting comes before any other, whatever day it is of.
fn attempt(world: &World) -> Attempt {
    let date = world.today();
    let waiting = world.saves.get::<WaitingDaily>().0.as_ref().map(|&(attempt, _)| attempt);
    let is_first = !world.saves.get::<Records>().has_played(date);
    waiting.filter(|it| it.is_first).unwrap_or(Attempt { date, is_first })
}

impl DailyScreen {
    fn date(&self, world: &World) -> Date {
        self.chosen.unwrap_or_else(|| attempt(world).date)
    }

    /// Among the days that were played, and the one that is on offer.
    fn neighbour(&self, is_forward: bool, world: &World) -> Option<Date> {
        let (played, date) = (world.saves.get::<Records>().days.keys(), self.date(world));
        let days = played.copied().chain([attempt(world).date]);
        if is_forward {
            days.filter(|&it| it > date).min()
        } else {
            days.filter(|&it| it < date).max()
        }
    }

    fn turn(&mut self, is_forward: bool, world: &World) {
        let chosen = self.neighbour(is_forward, world).filter(|&it| it != attempt(world).date);
        *self = Self { chosen, is_replay_damaged: false };
    }
}

actions! {
    pub enum DailyAction {
        Start = "start",
        Today = "back-to-today",
        Share = "share",
        Watch = "watch",
        Earlier = "previous-day",
        Later = "next-day",
        Help = "how-to-play",
        Back = "back",
    }
}

impl Ui for DailyScreen {
    type Action = DailyAction;

    fn widgets(&self, world: &World) -> Widgets<DailyAction> {
        let Layout { page, day, score, start, .. } = Layout::new(&world.viewport);
        let (records, date, attempt) =
            (world.saves.get::<Records>(), self.date(world), attempt(world));
        let label = match &world.saves.get::<WaitingDaily>().0 {
            Some((waiting, _)) if *waiting == attempt => "continue",
            _ if !attempt.is_first => "practise",
            _ => "play",
        };
        let start = Widget::new(DailyAction::Start, start, Look::Primary(Art::PLAY_ICON));
        // It must not start one day's game under another day's twist.
        let today = Widget::new(DailyAction::Today, start.area, Look::Primary(Art::UNDO_ICON));
        let lead = if self.chosen.is_some() { today } else { start.labelled(label) };
        let mut widgets = Widgets::from_iter([lead]);
        let mut row = score.grown(-gap::USUAL);
        let mut corner = |action, icon| {
            Widget::new(
                action,
                row.cut_right(TARGET + gap::NARROW).cut_right(TARGET),
                Look::Icon(icon),
            )
        };
        if records.has_played(date) {
            widgets.push(corner(DailyAction::Share, Art::SHARE_ICON));
        }
        if records.days_with_replays().any(|it| it == date) {
            widgets.push(corner(DailyAction::Watch, art::REPLAYS_ICON));
        }
        let arrows = day.widgets([DailyAction::Earlier, DailyAction::Later]).into_iter();
        let has_day = |&(_, is_forward): &(_, bool)| self.neighbour(is_forward, world).is_some();
        widgets.extend(arrows.zip([false, true]).filter(has_day).map(|(arrow, _)| arrow));
        widgets.push(Widget::new(DailyAction::Help, page.corner, Look::Icon(Art::HELP_ICON)));
        widgets.push(page.back(DailyAction::Back));
        widgets
    }

    fn press(&mut self, action: DailyAction, world: &mut World) -> Transition {
        match action {
            DailyAction::Start => return continue_or_start(DuelKind::Daily(attempt(world)), world),
            DailyAction::Today => *self = Self::default(),
            DailyAction::Share => share_day(self.date(world), world),
            DailyAction::Watch => {
                match results::read_replay(&day_replay_name(self.date(world)), world) {
                    Some(replay) => return Transition::push(ReplayScreen::new(replay)),
                    None => self.is_replay_damaged = true,
                }
            }
            DailyAction::Earlier | DailyAction::Later => {
                self.turn(action == DailyAction::Later, world)
            }
            DailyAction::Help => return Transition::Push(mode_help::daily()),
            DailyAction::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for DailyScreen {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (layout, date) = (Layout::new(&world.viewport), self.date(world));
        let (records, words) = (world.saves.get::<Records>(), &world.words);
        layout.page.draw(canvas, world, "daily-title");
        layout.death.into_iter().for_each(|area| draw_catrina(canvas, area, 0.0));
        [layout.calendar, layout.twist, layout.score]
            .into_iter()
            .for_each(|area| draw_plate(canvas, area));

        let [heading, mut line] = layout.day.middle.rows(0.0);
        canvas.text(
            &words.get(Message::new("date").date(date)),
            heading,
            TextStyle::new(text::LEAD, BONE),
        );
        let streak = records.streak_now(world);
        let told = words.get(Message::new("streak-days").count(streak));
        if streak > 0 {
            let width = canvas.measure(&told, text::NOTE, f32::INFINITY).x + 24.0;
            line = line.at_most(line.size().with_x(width));
            canvas.picture(art::STREAK, 20.0, Pose::at(line.cut_left(20.0).centre()));
        }
        canvas.text(&told, line, TextStyle::new(text::NOTE, MARIGOLD));
        calendar::draw(canvas, world, layout.month, date);

        let room = layout.twist.grown(-gap::USUAL);
        let twist = world.get::<SoloBook>().twist_of(day_of(date));
        twists::draw_note(canvas, words, Some(twist), room.at_most(room.size().with_y(76.0)));

        let mut room = layout.score.grown(-gap::NARROW);
        let Some(day) = records.days.get(&date) else {
            let key = if date == world.today() { "daily-about" } else { "daily-unfinished" };
            return canvas.text(&words.get(key), room, TextStyle::new(text::NOTE, BONE));
        };
        room.cut_right(2.0 * (TARGET + gap::NARROW));
        let (key, colour) = if self.is_replay_damaged {
            ("daily-replay-lost", MAGENTA)
        } else {
            ("first-attempt", LAVENDER)
        };
        canvas.text(&words.get(key), room.cut_top(22.0), TextStyle::new(text::NOTE, colour));
        let score = format!("{} {}", day.score, words.get("points"));
        canvas.text(&score, room, TextStyle::new(text::SUBHEADING, MARIGOLD));
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
