//! The card over a level that has ended.

use common::Ticks;
use engine::audio::{Cue, Effect};
use engine::kit::cast::draw_portrait;
use engine::kit::night;
use engine::kit::page::draw_star;
use engine::kit::sheet::Sheet;
use engine::render::{Canvas, Pose, TextStyle};
use engine::ui::ease::{share, spring};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA, MARIGOLD};
use engine::ui::{Art, Look, Message, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::{Vec2, vec2};
use rules::puzzle::stars;

use super::{LevelRef, Packs, Save, onward, thumbnail};
use crate::art;
use crate::shooter::popping::play_run;

/// In seconds.
const STAR_STAGGER: f32 = 0.22;

pub(super) struct OutcomeScreen {
    level_ref: LevelRef,
    /// `None` if it was lost.
    cleared_in: Option<u8>,
    par: u8,
}

impl OutcomeScreen {
    pub fn new(level_ref: LevelRef, cleared_in: Option<u8>, par: u8) -> Self {
        Self { level_ref, cleared_in, par }
    }

    fn stars(&self) -> u8 {
        self.cleared_in.map_or(0, |shots| stars(shots, self.par))
    }
}

actions! {
    pub(super) enum OutcomeAction {
        Next = "next",
        Retry = "retry",
        Skip = "skip",
        Levels = "levels",
    }
}

impl Ui for OutcomeScreen {
    type Action = OutcomeAction;

    fn widgets(&self, world: &World) -> Widgets<OutcomeAction> {
        let sheet = Sheet::new(&world.viewport, true);
        let [retry, levels] =
            [(OutcomeAction::Retry, Art::RESTART_ICON), (OutcomeAction::Levels, art::LEVELS_ICON)];
        let choices: &[(OutcomeAction, Art)] =
            match (self.cleared_in, self.level_ref.next(world.get::<Packs>())) {
                (Some(_), Some(_)) => &[(OutcomeAction::Next, Art::NEXT_ICON), retry, levels],
                (Some(_), None) => &[levels, retry],
                (None, _) if world.saves.get::<Save>().may_skip(&self.level_ref) => {
                    &[retry, (OutcomeAction::Skip, Art::SKIP_ICON), levels]
                }
                (None, _) => &[retry, levels],
            };
        let [left, right] = sheet.others.columns(gap::USUAL);
        let areas = [sheet.lead, if choices.len() == 3 { left } else { sheet.others }, right];
        let look =
            |index, icon| if index == 0 { Look::Primary(icon) } else { Look::Secondary(icon) };
        choices
            .iter()
            .zip(areas)
            .enumerate()
            .map(|(index, (&(action, icon), area))| Widget::new(action, area, look(index, icon)))
            .collect()
    }

    fn press(&mut self, action: OutcomeAction, world: &mut World) -> Transition {
        match action {
            OutcomeAction::Next => onward::next(&self.level_ref, world),
            OutcomeAction::Retry => Transition::go(onward::afresh(&self.level_ref, world)),
            OutcomeAction::Skip => onward::skip(&self.level_ref, world),
            OutcomeAction::Levels => onward::leave(&self.level_ref),
        }
    }
}

impl Screen for OutcomeScreen {
    fn name(&self) -> &'static str {
        if self.cleared_in.is_some() { "solved" } else { "buried" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (sheet, words, time) =
            (Sheet::new(&world.viewport, true), &world.words, moment.seconds());
        let (mut room, title) = (sheet.text, TextStyle::new(text::HEADLINE, MARIGOLD));
        let heading = room.cut_top(38.0);
        sheet.draw(canvas);
        let Some(shots) = self.cleared_in else {
            draw_portrait(canvas, Art::DEATH, 150.0, Pose::at(sheet.picture.centre()), time, 0.0);
            canvas.text(&words.get("puzzle-lost"), heading, TextStyle { colour: MAGENTA, ..title });
            return canvas.text(
                &words.get("puzzle-advice"),
                room,
                TextStyle::new(text::BODY, BONE),
            );
        };
        thumbnail::draw(
            canvas,
            &self.level_ref.level().board,
            sheet.picture.grown(-gap::USUAL).at_most(vec2(210.0, 240.0)),
            1.0,
        );
        canvas.text(&words.get(self.level_ref.name(&world.words)), heading, title);
        let [count, par] = room.cut_bottom(46.0).rows(0.0);
        canvas.text(
            &words.get(Message::new("puzzle-cleared").count(shots)),
            count,
            TextStyle::new(text::LABEL, BONE),
        );
        canvas.text(
            &words.get(Message::new("puzzle-par").count(self.par)),
            par,
            TextStyle::new(text::NOTE, LAVENDER),
        );
        canvas.describe(room, || words.get(Message::new("stars-earned").count(self.stars())));
        for star in 0..3 {
            let (width, order) = (room.height().min(64.0).floor(), f32::from(star));
            let pose = Pose::at(room.centre() + Vec2::X * width * (order - 1.0))
                .turned(0.2 * (order - 1.0));
            draw_star(canvas, width, pose, false);
            if star < self.stars() {
                draw_star(
                    canvas,
                    width,
                    pose.scaled(spring(share(time, STAR_STAGGER * order, 0.35))),
                    true,
                );
            }
        }
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        onward::leave(&self.level_ref)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        if age == Ticks::ONE {
            play_run(world, Effect::from(Cue::STAR), self.stars().into(), STAR_STAGGER);
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
