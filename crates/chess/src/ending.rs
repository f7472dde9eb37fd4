//! The end of a campaign that was won: its ending, and who came ashore.

use common::Ticks;
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Art, Look, Message, TARGET, Widget, Widgets, draw_plate, gap, text};
use engine::{GameReport, Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::chess::{Campaign, Content, Phase};

use crate::kings::draw_stats;
use crate::{Report, Route, messages, roster};

actions! {
    pub(super) enum EndingAction {
        Home = "home",
    }
}

pub(super) struct EndingScreen {
    campaign: Campaign,
}

struct Layout {
    title: Rect,
    text: Rect,
    people: Rect,
    stats: Rect,
    home: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let is_landscape = world.viewport.is_landscape();
        let largest = if is_landscape { vec2(720.0, 380.0) } else { vec2(380.0, 760.0) };
        let mut room = world.viewport.safe.grown(-gap::USUAL).at_most(largest);
        let mut words = match is_landscape {
            true => room.cut_left(room.width() - 300.0 - gap::USUAL).grown(-gap::USUAL / 2.0),
            false => room.cut_top(228.0 + gap::USUAL).cut_top(228.0),
        };
        room.cut_left(if is_landscape { gap::USUAL } else { 0.0 });
        let mut row = |height: f32| room.cut_bottom(height + gap::USUAL).cut_bottom(height);
        let (home, stats) = (row(TARGET + 4.0).at_most(vec2(240.0, 99.0)), row(68.0));
        Self { title: words.cut_top(50.0), text: words, people: room, stats, home }
    }
}

impl EndingScreen {
    pub fn new(campaign: Campaign) -> Self {
        Self { campaign }
    }
}

impl Ui for EndingScreen {
    type Action = EndingAction;

    fn widgets(&self, world: &World) -> Widgets<EndingAction> {
        Widgets::from_iter([Widget::new(
            EndingAction::Home,
            Layout::new(world).home,
            Look::Primary(Art::HOME_ICON),
        )])
    }

    fn press(&mut self, action: EndingAction, _world: &mut World) -> Transition {
        match action {
            EndingAction::Home => Transition::go(Route::Menu),
        }
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (Layout { title, text, mut people, stats, .. }, words) =
            (Layout::new(world), &world.words);
        night::draw(canvas, &world.viewport);
        canvas.particles();
        if let Phase::Ending(id) = &self.campaign.phase
            && world.get::<Content>().story.endings().any(|ending| ending == id)
        {
            canvas.text(
                &words.get(messages::ending_title(id)),
                title,
                TextStyle::new(text::HEADLINE, MARIGOLD).outlined(INK),
            );
            draw_plate(canvas, text);
            canvas.text(
                &words.get(messages::ending_text(id)),
                text.grown(-gap::LOOSE),
                TextStyle::new(text::LEAD, BONE),
            );
        }
        let ashore = words.get(Message::new("came-ashore").count(self.campaign.alive().count()));
        canvas.text(&ashore, people.cut_top(26.0), TextStyle::new(text::LABEL, BONE).outlined(INK));
        roster::draw(canvas, self.campaign.alive(), people, moment.seconds());
        draw_stats(canvas, world, self.campaign.stats, stats);
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::go(Route::Menu)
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
