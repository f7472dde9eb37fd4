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
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, gap, text};
use engine::{Moment, Screen, Transition, Ui, World};
use glam::{Vec2, vec2};
use rules::play::puzzle::Attempt;
use rules::puzzle::{Outcome, stars};

use super::action::LevelAction;
use super::{LevelRef, Packs, Save, thumbnail};
use crate::art;
use crate::shooter::popping::play_run;

/// In seconds.
const STAR_STAGGER: f32 = 0.22;

pub(super) struct OutcomeScreen {
    level_ref: LevelRef,
    attempt: Attempt,
}

impl OutcomeScreen {
    pub fn new(level_ref: LevelRef, attempt: Attempt) -> Self {
        Self { level_ref, attempt }
    }

    /// `None` if it was lost.
    fn cleared_in(&self) -> Option<u8> {
        let puzzle = &self.attempt.puzzle;
        (puzzle.outcome() == Some(Outcome::Cleared)).then_some(puzzle.shots())
    }

    fn stars(&self) -> u8 {
        let (par, is_helped) = (self.level_ref.level().par(), self.attempt.is_helped);
        self.cleared_in().map_or(0, |shots| stars(shots, par, is_helped))
    }

    fn way_out(&self) -> (LevelAction, Art) {
        match self.level_ref.is_draft() {
            true => (LevelAction::Edit, art::PENCIL_ICON),
            false => (LevelAction::Levels, art::LEVELS_ICON),
        }
    }
}

impl Ui for OutcomeScreen {
    type Action = LevelAction;

    fn widgets(&self, world: &World) -> Widgets<LevelAction> {
        let mut sheet = Sheet::new(&world.viewport, true);
        let [retry, out] = [(LevelAction::Retry, Art::RESTART_ICON), self.way_out()];
        let choices: &[(LevelAction, Art)] =
            match (self.cleared_in(), self.level_ref.next(world.get::<Packs>())) {
                (Some(_), Some(_)) => &[(LevelAction::Next, Art::NEXT_ICON), retry, out],
                (Some(_), None) => &[out, retry],
                (None, _) if world.saves.get::<Save>().may_skip(&self.level_ref) => {
                    &[retry, (LevelAction::Skip, Art::SKIP_ICON), out]
                }
                (None, _) => &[retry, out],
            };
        let undo = self.cleared_in().is_none().then(|| {
            let area = sheet.lead.cut_right(TARGET + gap::USUAL).cut_right(TARGET);
            Widget::new(
                LevelAction::Undo,
                area.at_most(Vec2::splat(TARGET)),
                Look::Icon(Art::UNDO_ICON),
            )
        });
        let [left, right] = sheet.others.columns(gap::USUAL);
        let areas = [sheet.lead, if choices.len() == 3 { left } else { sheet.others }, right];
        let look =
            |index, icon| if index == 0 { Look::Primary(icon) } else { Look::Secondary(icon) };
        let buttons = choices.iter().zip(areas).enumerate();
        buttons
            .map(|(index, (&(action, icon), area))| Widget::new(action, area, look(index, icon)))
            .chain(undo)
            .collect()
    }

    fn press(&mut self, action: LevelAction, _world: &mut World) -> Transition {
        Transition::reply(action)
    }
}

impl Screen for OutcomeScreen {
    fn name(&self) -> &'static str {
        if self.cleared_in().is_some() { "solved" } else { "buried" }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (sheet, words, time) =
            (Sheet::new(&world.viewport, true), &world.words, moment.seconds());
        let (mut room, title) = (sheet.text, TextStyle::new(text::HEADLINE, MARIGOLD));
        let heading = room.cut_top(38.0);
        sheet.draw(canvas);
        let Some(shots) = self.cleared_in() else {
            draw_portrait(canvas, Art::DEATH, 150.0, Pose::at(sheet.picture.centre()), time, 0.0);
            let (verdict, advice) = match self.attempt.puzzle.is_buried() {
                true => ("puzzle-lost", "puzzle-advice"),
                false => ("puzzle-spent", "puzzle-spent-advice"),
            };
            canvas.text(&words.get(verdict), heading, TextStyle { colour: MAGENTA, ..title });
            return canvas.text(&words.get(advice), room, TextStyle::new(text::BODY, BONE));
        };
        thumbnail::draw(
            canvas,
            &self.level_ref.level().board,
            sheet.picture.grown(-gap::USUAL).at_most(vec2(210.0, 240.0)),
            1.0,
        );
        canvas.elided(&words.get(self.level_ref.name(world)), heading, title, text::LEAD);
        let [count, par] = room.cut_bottom(46.0).rows(0.0);
        canvas.text(
            &words.get(Message::new("puzzle-cleared").count(shots)),
            count,
            TextStyle::new(text::LABEL, BONE),
        );
        let terms = match self.level_ref.level().par() {
            _ if self.attempt.is_helped => Some("puzzle-helped".into()),
            par => par.map(|par| Message::new("puzzle-par").count(par)),
        };
        if let Some(terms) = terms {
            canvas.text(&words.get(terms), par, TextStyle::new(text::NOTE, LAVENDER));
        }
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
        Transition::reply(self.way_out().0)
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
