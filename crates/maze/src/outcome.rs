//! The card over a level that has ended: one tap to go on, or to try again as anyone.

use common::Ticks;
use engine::audio::Cue;
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::sheet::Sheet;
use engine::render::{Canvas, Pose, Rect, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{Art, Look, Message, Widget, Widgets, clock_text, gap, short_text, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::maze::Outcome;
use rules::play::maze::{Campaign, Medal, Run};

use crate::closing::{ClosingScreen, to_next};
use crate::lineup::{Lineup, draw_on_stage};
use crate::{Route, Save, medal, messages};

actions! {
    pub(super) enum OutcomeAction {
        Next = "next",
        Retry = "retry",
        Member(number: usize) = "member-{number}",
        Home = "home",
    }
}

const TAUNTS: [&str; 4] = ["taunt-1", "taunt-2", "taunt-3", "taunt-4"];

/// What a run's time counts as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Assisted,
    Plain,
    NewBest,
}

pub(super) struct OutcomeScreen {
    run: Run,
    is_saved: bool,
    standing: Standing,
}

impl OutcomeScreen {
    pub fn new(run: Run, is_saved: bool, standing: Standing) -> Self {
        Self { run, is_saved, standing }
    }

    fn is_won(&self) -> bool {
        self.run.state().outcome == Some(Outcome::Finished)
    }

    fn goes_on(&self) -> bool {
        self.is_won() && self.is_saved
    }

    /// If there is one, it is the only way on, so that nobody misses it.
    fn closing(&self, world: &World) -> Option<ClosingScreen> {
        ClosingScreen::after(&self.run.level_id, world).filter(|_| self.goes_on())
    }

    fn retry_as(&self, member: usize) -> Transition {
        let id = self.run.level_id.to_string();
        Transition::go(Route::Level { id, member, is_saved: self.is_saved })
    }

    fn draw_stats(&self, canvas: &mut Canvas, world: &World, area: Rect) {
        let (state, words) = (self.run.state(), &world.words);
        let save = world.saves.get::<Save>();
        let is_assisted = self.standing == Standing::Assisted;
        let best = save.best_times.on_map(&self.run.level_id, &self.run.level);
        let best = best.or((!is_assisted).then_some(state.clock));
        let stats = [
            (
                if is_assisted { "assisted" } else { "your-time" },
                clock_text(state.clock.seconds_up()),
            ),
            (
                "best-time",
                best.map_or(short_text(format_args!("-")), |it| clock_text(it.seconds_up())),
            ),
            ("foes-felled", short_text(format_args!("{}/{}", state.kills, state.foes.len()))),
        ];
        for ((key, value), mut column) in stats.into_iter().zip(area.columns::<3>(gap::TIGHT)) {
            canvas.text(
                &words.get(key),
                column.cut_bottom(20.0),
                TextStyle::new(text::NOTE, LAVENDER),
            );
            canvas.counter_in(&value, column, TextStyle::new(text::TITLE, BONE));
        }
    }
}

/// The heading, the row of the band or of the stats, and a line between them.
fn parts(mut room: Rect) -> [Rect; 3] {
    [room.cut_top(38.0), room.cut_bottom(66.0), room]
}

impl Ui for OutcomeScreen {
    type Action = OutcomeAction;

    fn widgets(&self, world: &World) -> Widgets<OutcomeAction> {
        let sheet = Sheet::new(&world.viewport, true);
        let mut widgets = Widgets::new();
        let (mut retry, mut home) = (
            Widget::new(OutcomeAction::Retry, sheet.lead, Look::Primary(Art::RESTART_ICON)),
            sheet.others,
        );
        if self.closing(world).is_some() {
            return Widgets::from_iter([Widget::new(
                OutcomeAction::Next,
                sheet.lead.moved((sheet.others.min - sheet.lead.min) / 2.0),
                Look::Primary(Art::NEXT_ICON),
            )]);
        }
        if self.goes_on() {
            widgets.push(Widget::new(
                OutcomeAction::Next,
                sheet.lead,
                Look::Primary(Art::NEXT_ICON),
            ));
            [retry.area, home] = sheet.others.columns(gap::USUAL);
            retry.look = Look::Secondary(Art::RESTART_ICON);
        }
        widgets.push(retry);
        if !self.is_won() {
            widgets.extend(Lineup(parts(sheet.text)[1]).widgets(world, OutcomeAction::Member));
        }
        widgets.push(Widget::new(OutcomeAction::Home, home, Look::Secondary(Art::HOME_ICON)));
        widgets
    }

    fn press(&mut self, action: OutcomeAction, world: &mut World) -> Transition {
        match action {
            OutcomeAction::Next => match self.closing(world) {
                Some(closing) => Transition::Open(Box::new(closing)),
                None => to_next(&self.run.level_id, world),
            },
            OutcomeAction::Retry => self.retry_as(self.run.member),
            OutcomeAction::Member(number) => {
                if self.run.level.admits(&world.get::<Campaign>().band[number - 1].id) {
                    if &*self.run.level_id == Campaign::TEST_ROOM {
                        Save::remember_member(Campaign::TEST_ROOM, number - 1, world);
                    }
                    return self.retry_as(number - 1);
                }
                world.play(Cue::REFUSED);
                Transition::Stay
            }
            OutcomeAction::Home => Transition::go(Route::Menu(None)),
        }
    }
}

impl Screen for OutcomeScreen {
    fn name(&self) -> &'static str {
        if self.is_won() { "cleared" } else { "fallen" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (sheet, words, time) =
            (Sheet::new(&world.viewport, true), &world.words, moment.seconds());
        let ([heading, mut row, mut line], mut picture) = (parts(sheet.text), sheet.picture);
        let (title, plain) =
            (TextStyle::new(text::HEADLINE, MARIGOLD), TextStyle::new(text::BODY, BONE));
        sheet.draw(canvas);
        if self.is_won() {
            draw_on_stage(canvas, world, self.run.member, picture, time);
            let key =
                if self.standing == Standing::NewBest { "level-bettered" } else { "level-cleared" };
            canvas.text(&words.get(key), heading, title);
            if let Some(best) = world.saves.get::<Save>().earlier_time(&self.run, world.get()) {
                let note = Message::new("earlier-time").name(&clock_text(best.seconds_up()));
                row.min.y -= line.cut_bottom(20.0).height();
                canvas.text(
                    &words.get(note),
                    row.cut_bottom(20.0 + gap::TIGHT).cut_top(20.0),
                    TextStyle::new(text::NOTE, LAVENDER),
                );
            }
            let mut caption = messages::level_name(&self.run.level, words);
            if self.goes_on() && self.standing != Standing::Assisted {
                let (won, next) =
                    world.get::<Campaign>().medal(&self.run.level_id, self.run.state().clock);
                let pose = Pose::at(picture.at(0.85, 0.6)).scaled(spring(share(time, 0.2, 0.4)));
                medal::draw(canvas, world, won, 72.0, pose.turned(world.acting_time(time)));
                let key = if won == Medal::Silver { "for-gold" } else { "for-silver" };
                caption = next.map_or(caption, |it| Message::new(key).name(&clock_text(it)));
            }
            canvas.text(&words.get(caption), line, plain);
            self.draw_stats(canvas, world, row.at_most(vec2(f32::INFINITY, 54.0)));
        } else {
            picture = picture.at_most(vec2(f32::INFINITY, 190.0));
            let taunt = TAUNTS[self.run.state().clock.0 as usize % TAUNTS.len()];
            canvas.text(&words.get(Message::new(taunt)), picture.cut_bottom(50.0), plain);
            draw_portrait(canvas, Art::DEATH, 120.0, Pose::at(picture.centre()), time, 0.0);
            canvas.text(&words.get("level-lost"), heading, TextStyle { colour: MAGENTA, ..title });
            if self.run.level.characters.len() != 1 {
                canvas.text(&words.get("retry-as"), line, TextStyle::new(text::SMALL, LAVENDER));
            }
            Lineup(row).draw(canvas, world, &self.run.level, self.run.member, time);
        }
    }

    fn back(&mut self, world: &mut World) -> Transition {
        self.press(
            if self.closing(world).is_some() { OutcomeAction::Next } else { OutcomeAction::Home },
            world,
        )
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
