//! The end of a campaign that was won: its ending, and who came ashore.

use glam::vec2;

use super::kings::draw_figures;
use super::{Report, company};
use crate::render::{Canvas, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::chess::{Campaign, Phase};
use crate::screens::page::GAP;
use crate::screens::{GameReport, Moment, Route, Screen, Transition, World, night};
use crate::ui::palette::{BONE, INK, MARIGOLD};
use crate::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_plate};

pub(super) struct EndingScreen {
    campaign: Campaign,
}

struct Layout {
    title: Rect,
    text: Rect,
    people: Rect,
    figures: Rect,
    home: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let is_landscape = world.viewport.is_landscape();
        let largest = if is_landscape { vec2(720.0, 380.0) } else { vec2(380.0, 760.0) };
        let mut room = world.viewport.safe.grown(-GAP).at_most(largest);
        let mut words = match is_landscape {
            true => room.cut_left(room.width() - 300.0 - GAP).grown(-GAP / 2.0),
            false => room.cut_top(228.0 + GAP).cut_top(228.0),
        };
        room.cut_left(if is_landscape { GAP } else { 0.0 });
        let mut row = |height: f32| room.cut_bottom(height + GAP).cut_bottom(height);
        let (home, figures) = (row(TARGET + 4.0).at_most(vec2(240.0, 99.0)), row(68.0));
        Self { title: words.cut_top(50.0), text: words, people: room, figures, home }
    }
}

impl EndingScreen {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign }
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn widgets(&self, world: &World) -> Widgets {
        Widgets::from_iter([Widget::new(
            "home",
            Layout::new(world).home,
            Look::Primary(Art::HomeIcon),
        )])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (Layout { title, text, mut people, figures, .. }, words) =
            (Layout::new(world), &world.words);
        night::draw(canvas, &world.viewport);
        canvas.particles();
        if let Phase::Ending(id) = &self.campaign.phase
            && let Some(ending) = world.lore.story.ending(id)
        {
            canvas.text(
                words.say(&ending.title),
                title,
                TextStyle::new(28.0, MARIGOLD).outlined(INK),
            );
            draw_plate(canvas, text);
            canvas.text(words.say(&ending.text), text.grown(-12.0), TextStyle::new(18.0, BONE));
        }
        let ashore = words.get(Message::new("came-ashore").count(self.campaign.alive().count()));
        canvas.text(&ashore, people.cut_top(26.0), TextStyle::new(17.0, BONE).outlined(INK));
        company::draw(canvas, self.campaign.alive(), people, moment.seconds());
        draw_figures(canvas, world, self.campaign.figures, figures);
    }

    fn press(&mut self, _id: &'static str, _world: &mut World) -> Transition {
        Transition::Go(Route::ChessMenu)
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Go(Route::ChessMenu)
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        night::shed_petals(age, world);
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }

    fn report(&self, world: &World) -> Option<GameReport> {
        GameReport::of(&Report::of_campaign(&self.campaign, None, world))
    }
}
