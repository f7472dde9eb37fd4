//! Choosing who to play as, the launcher and the trail. What is locked can be tried on, and is not kept.

use common::Ticks;
use engine::kit::night;
use engine::kit::page::{Page, Stepper, turned};
use engine::render::{Camera, Canvas, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, LAVENDER, MAGENTA};
use engine::ui::{Art, Message, Viewport, Widget, Widgets, draw_plate, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions, seconds};
use glam::{Vec2, vec2};
use rules::field::Colour;
use rules::play::{Level, Rank};

use crate::bubble;
use crate::modes::outfit::{Launcher, Outfit, Price, Trail};
use crate::modes::records::Records;
use crate::progress::Progress;
use crate::puppet::Acting;
use crate::rival::Rival;

// The showcase, in bubble widths around its middle.
const SHOWCASE: Vec2 = vec2(9.0, 7.0);
const MUZZLE: Vec2 = vec2(1.6, 2.0);
const TILT: f32 = 0.3;
/// In seconds, from one shot to the next.
const PERIOD: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Hero,
    Launcher,
    Trail,
}

impl std::fmt::Display for Part {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(["hero", "launcher", "trail"][*self as usize])
    }
}

impl Part {
    const ALL: [Self; 3] = [Self::Hero, Self::Launcher, Self::Trail];

    fn count(self) -> usize {
        [Rank::COUNT + 1, Launcher::ALL.len(), Trail::ALL.len()][self as usize]
    }

    fn put_on(self, index: usize, outfit: &mut Outfit) {
        match self {
            Self::Hero => outfit.hero = hero(index).map(Level::Ladder),
            Self::Launcher => outfit.launcher = Launcher::ALL[index].0,
            Self::Trail => outfit.trail = Trail::ALL[index].0,
        }
    }

    /// The key of a choice's name, and what it still takes to open it.
    fn describe(self, index: usize, world: &World) -> (&'static str, Option<Message>) {
        let (progress, awards) =
            (world.saves.get::<Progress>(), world.saves.get::<Records>().awards.len());
        let owed = |price| match price {
            Price::Awards(count) => {
                (count as usize > awards).then(|| Message::new("needs-awards").count(count))
            }
            Price::Stars(count) => {
                (count > progress.total_stars()).then(|| Message::new("needs-stars").count(count))
            }
        };
        match (self, hero(index)) {
            (Self::Hero, None) => ("hero-soul", None),
            (Self::Hero, Some(rank)) => {
                let is_beaten = progress.stars[rank.index()] > 0;
                (Rival::of(Level::Ladder(rank)).name, (!is_beaten).then(|| "needs-win".into()))
            }
            (Self::Launcher, _) => (Launcher::ALL[index].1, owed(Launcher::ALL[index].2)),
            (Self::Trail, _) => (Trail::ALL[index].1, owed(Trail::ALL[index].2)),
        }
    }
}

/// The first choice is the player's own character.
fn hero(index: usize) -> Option<Rank> {
    Rank::all().nth(index.checked_sub(1)?)
}

pub(super) struct WardrobeScreen {
    /// By part.
    shown: [usize; 3],
}

struct Layout {
    page: Page,
    showcase: Rect,
    camera: Camera,
    steppers: [Stepper; 3],
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let page = Page::new(viewport);
        let mut showcase = page.body;
        let rows = match viewport.is_landscape() {
            true => showcase.cut_right(310.0 + gap::USUAL).cut_right(310.0),
            false => showcase.cut_bottom(226.0 + gap::USUAL).cut_bottom(226.0),
        };
        let camera = Camera {
            origin: showcase.centre(),
            scale: (showcase.size() / SHOWCASE).min_element().floor(),
        };
        Self { page, showcase, camera, steppers: rows.rows(gap::USUAL).map(Stepper::new) }
    }
}

impl WardrobeScreen {
    pub fn new(world: &World) -> Self {
        let worn = world.saves.get::<Records>().outfit;
        let hero = worn.hero.map_or(0, |level| level.rank().index() + 1);
        Self { shown: [hero, worn.launcher as usize, worn.trail as usize] }
    }

    fn outfit(&self) -> Outfit {
        let mut outfit = Outfit::default();
        Part::ALL.into_iter().for_each(|part| part.put_on(self.shown[part as usize], &mut outfit));
        outfit
    }
}

/// Where the showcase's shot is, while it is in view.
fn shot_at(time: f32) -> Option<Vec2> {
    let flown = 12.0 * (time % PERIOD - 0.4).max(0.0);
    (flown < 5.0).then(|| MUZZLE + Vec2::NEG_Y.rotate(Vec2::from_angle(TILT)) * flown)
}

actions! {
    pub(super) enum WardrobeAction {
        Previous(part: Part) = "previous-{part}",
        Next(part: Part) = "next-{part}",
        Back = "back",
    }
}

impl Ui for WardrobeScreen {
    type Action = WardrobeAction;

    fn widgets(&self, world: &World) -> Widgets<WardrobeAction> {
        let layout = Layout::new(&world.viewport);
        let arrows = Part::ALL.into_iter().flat_map(|part| {
            layout.steppers[part as usize]
                .widgets([WardrobeAction::Previous(part), WardrobeAction::Next(part)])
        });
        let labelled =
            |it: Widget<_>| it.labelled(Message::keyed(format_args!("wardrobe-{}", &*it.id)));
        arrows.map(labelled).chain([layout.page.back(WardrobeAction::Back)]).collect()
    }

    fn press(&mut self, action: WardrobeAction, world: &mut World) -> Transition {
        let (WardrobeAction::Previous(part) | WardrobeAction::Next(part)) = action else {
            return Transition::Pop;
        };
        let shown = &mut self.shown[part as usize];
        *shown = turned(*shown, part.count(), action == WardrobeAction::Next(part));
        if part.describe(*shown, world).1.is_none() {
            world.saves.change(|records: &mut Records| part.put_on(*shown, &mut records.outfit));
        }
        Transition::Stay
    }
}

impl Screen for WardrobeScreen {
    fn name(&self) -> &'static str {
        "wardrobe"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, outfit, words) = (Layout::new(&world.viewport), self.outfit(), &world.words);
        let (camera, time) = (layout.camera, world.acting_time(moment.seconds()));
        layout.page.draw(canvas, world, "wardrobe");
        draw_plate(canvas, layout.showcase);
        let acting = Acting { aim: Some(TILT), ..Acting::idle(time) };
        outfit.puppet().draw(canvas, camera.apply(vec2(-2.2, 3.1)), 5.4 * camera.scale, acting);
        canvas.through(camera, |canvas| {
            canvas.part(outfit.launcher.art(), "base", 3.6, Pose::at(MUZZLE));
            canvas.part(outfit.launcher.art(), "barrel", 3.6, Pose::at(MUZZLE).turned(TILT));
            canvas.particles();
            shot_at(time)
                .into_iter()
                .for_each(|at| bubble::draw_plain(canvas, Colour::Red, Pose::at(at)));
        });
        for (part, stepper) in Part::ALL.into_iter().zip(&layout.steppers) {
            let (name, owed) = part.describe(self.shown[part as usize], world);
            stepper.draw(canvas);
            let mut room = stepper.middle.at_most(stepper.middle.size().with_y(60.0));
            let kind = words.get(Message::keyed(format_args!("wardrobe-{part}")));
            canvas.text(&kind, room.cut_top(18.0), TextStyle::new(text::NOTE, LAVENDER));
            if let Some(owed) = owed {
                let (mut line, colour) = (room.cut_bottom(18.0), MAGENTA.mix(BONE, 0.4));
                canvas.picture(
                    Art::LOCK_ICON,
                    14.0,
                    Pose::at(line.cut_left(16.0).centre()).tinted(colour),
                );
                canvas.text(&words.get(owed), line, TextStyle::new(text::NOTE, colour));
            }
            canvas.text(&words.get(name), room, TextStyle::new(text::LEAD, BONE));
        }
    }

    fn tick(&mut self, age: Ticks, world: &mut World) -> Transition {
        let flying = shot_at(world.acting_time(seconds(age))).filter(|&at| at != MUZZLE);
        if let Some(at) = flying.filter(|_| night::is_lively(world)) {
            self.outfit().trail.shed(world, Layout::new(&world.viewport).camera, at, Colour::Red);
        }
        Transition::Stay
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}
