//! A list of relics: a reward to choose from, those that can pay Death's toll, or those that are held.

use common::Ticks;
use engine::audio::{Cue, Music, Tension};
use engine::kit::cast::{Face, draw_catrina_with};
use engine::kit::page::Page;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::BONE;
use engine::ui::{
    Art, Grid, GridLayout, Input, Look, TARGET, Widget, Widgets, draw_plate, gap, text,
};
use engine::{AppRoute, GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::play::descent::{Relic, Run, Stage};

use super::relic::{self, CARD_HEIGHT};
use crate::modes::awards::observe_run;
use crate::modes::saves::Descent;
use crate::{Route, arenas, cues};

pub(super) struct RelicsScreen {
    run: Run,
    relics: Vec<Relic>,
    is_choosing: bool,
    chosen: Option<usize>,
    list: Grid,
}

impl RelicsScreen {
    pub fn choosing(run: Run) -> Self {
        Self { relics: run.choices(), is_choosing: true, ..Self::held(run) }
    }

    pub fn held(run: Run) -> Self {
        Self {
            relics: run.relics.clone(),
            run,
            is_choosing: false,
            chosen: None,
            list: Grid::default(),
        }
    }

    fn is_toll(&self) -> bool {
        self.is_choosing && self.run.stage == Stage::Toll
    }

    /// The list, and the foot, which says what to do and then holds the button that does it.
    fn layout(&self, world: &World) -> (GridLayout, Rect) {
        let mut window = Page::new(&world.viewport).body;
        let (height, is_roomy) =
            if self.is_choosing { (TARGET, window.height() > 560.0) } else { (0.0, false) };
        let foot = window.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let card = vec2(260.0, if is_roomy { 112.0 } else { CARD_HEIGHT });
        (GridLayout::tiles(window, card, self.relics.len()), foot)
    }

    fn take(&mut self, world: &mut World) -> Transition {
        let Some(index) = self.chosen else { return Transition::Stay };
        let is_dear = self.is_toll() || self.relics[index].is_bargain();
        world.play(if is_dear { cues::BARGAIN } else { cues::RELIC });
        self.run.choose(index, world.get());
        observe_run(&self.run, world);
        world.saves.change(|descent: &mut Descent| descent.run = Some(self.run.clone()));
        Transition::go(Route::Descent)
    }
}

actions! {
    pub(super) enum RelicsAction {
        /// Counted from 1.
        Choose(number: usize) = "choice-{number}",
        Take = "take",
        Held = "relics",
        Back = "back",
    }
}

impl Ui for RelicsScreen {
    type Action = RelicsAction;

    fn widgets(&self, world: &World) -> Widgets<RelicsAction> {
        let (page, (list, foot)) = (Page::new(&world.viewport), self.layout(world));
        let mut widgets = Widgets::new();
        if let Some(index) = self.chosen {
            let label = match (self.is_toll(), self.relics[index].is_bargain()) {
                (true, _) => "give-relic",
                (_, true) => "strike-bargain",
                _ => "take",
            };
            let area = foot.at_most(vec2(340.0, TARGET));
            widgets.push(
                Widget::new(RelicsAction::Take, area, Look::Primary(Art::TICK_ICON))
                    .labelled(label),
            );
        }
        if self.is_choosing {
            widgets.extend(self.list.widgets(list, |index, area| {
                Widget::new(RelicsAction::Choose(index + 1), area, Look::Custom)
                    .labelled(relic::text(&self.relics[index])[0])
            }));
            widgets.push(Widget::new(RelicsAction::Held, page.corner, Look::Icon(Art::BOOK_ICON)));
        }
        widgets.push(page.back(RelicsAction::Back));
        widgets
    }

    fn press(&mut self, action: RelicsAction, world: &mut World) -> Transition {
        match action {
            RelicsAction::Choose(number) => {
                self.chosen = Some(number - 1);
                world.play(Cue::ARMED);
                Transition::Stay
            }
            RelicsAction::Take => self.take(world),
            RelicsAction::Held => Transition::push(Self::held(self.run.clone())),
            RelicsAction::Back => self.back(world),
        }
    }

    fn reveal(&mut self, action: RelicsAction, world: &World) {
        let index = if let RelicsAction::Choose(number) = action { Some(number - 1) } else { None };
        self.list.follow_focus(self.layout(world).0, index);
    }
}

impl Screen for RelicsScreen {
    fn name(&self) -> &'static str {
        match (self.is_choosing, self.is_toll()) {
            (false, _) => "relics",
            (true, false) => "reward",
            (true, true) => "toll",
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (list, foot) = self.layout(world);
        let (heading, advice) = match &self.run.stage {
            _ if !self.is_choosing => ("relics", None),
            Stage::Reward { more: true, .. } => ("reward-title", Some("reward-first-of-two")),
            Stage::Reward { .. } => ("reward-title", Some("reward-about")),
            _ => ("toll-title", Some("toll-about")),
        };
        arenas::numbered(self.run.arena()).draw(canvas, &world.viewport);
        Page::new(&world.viewport).draw_heading(canvas, world, heading);
        if self.is_choosing && list.spare().height() >= 110.0 {
            let face = self.is_toll().then_some(Face::Gloating);
            draw_catrina_with(
                canvas,
                list.spare().grown(-gap::NARROW).cut_bottom(340.0),
                face,
                0.0,
            );
        }
        self.list.draw(canvas, list, moment.blend, |canvas, index, area| {
            relic::draw_card(
                canvas,
                world,
                &self.run,
                &self.relics[index],
                area,
                self.chosen == Some(index),
            );
        });
        let note = match self.relics.is_empty() {
            true => Some(("no-relics", { list.window }.cut_top(CARD_HEIGHT))),
            false => advice.filter(|_| self.chosen.is_none()).map(|key| (key, foot)),
        };
        if let Some((key, area)) = note {
            draw_plate(canvas, area);
            canvas.text(
                &world.words.get(key),
                area.at_most(area.size() - vec2(24.0, 8.0)),
                TextStyle::new(text::NOTE, BONE),
            );
        }
    }

    /// The choice waits.
    fn back(&mut self, _world: &mut World) -> Transition {
        if self.is_choosing { Transition::go(AppRoute::Title) } else { Transition::Pop }
    }

    fn intercept(&mut self, input: Input, world: &World) -> bool {
        let (list, _) = self.layout(world);
        if self.is_choosing { self.list.input(list, input) } else { self.list.browse(list, input) }
    }

    fn tick(&mut self, _age: Ticks, world: &mut World) -> Transition {
        self.list.tick(self.layout(world).0);
        Transition::Stay
    }

    fn let_go(&mut self) {
        self.list.scroll.let_go();
    }

    fn music(&self) -> Option<Music> {
        Some(Music { track: arenas::numbered(self.run.arena()).track, tension: Tension::Calm })
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        self.list.scroll.is_still()
    }

    fn report(&self, _world: &World) -> Option<GameReport> {
        GameReport::of(&self.run.report())
    }
}
