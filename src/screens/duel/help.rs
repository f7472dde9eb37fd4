//! How to Play: four illustrated pages.

use glam::{Vec2, vec2};

use crate::render::{Camera, Canvas, Panel, Pose, Rect, TextStyle};
use crate::rules::Ticks;
use crate::rules::duel::Balance;
use crate::rules::field::{Bubble, Colour, Gem, Kind};
use crate::screens::{Moment, Screen, Transition, World, bubbles, night};
use crate::ui::ease::{self, pulse, share, wave};
use crate::ui::palette::{BONE, INK, MARIGOLD, RED, VIOLET};
use crate::ui::{Art, Look, Message, TARGET, Viewport, Widget, Widgets};

const GAP: f32 = 12.0;
/// The size of an illustration, in bubble widths.
const STAGE: Vec2 = vec2(7.0, 5.4);

struct Page {
    title: &'static str,
    text: fn(&Balance) -> Message,
    /// Draws around the middle of the stage, at a time in seconds.
    illustrate: fn(&mut Canvas, f32),
}

const PAGES: [Page; 4] = [
    Page {
        title: "help-aim-title",
        text: |balance| Message::new("help-aim").count(balance.field.pop_size),
        illustrate: show_aiming,
    },
    Page {
        title: "help-gems-title",
        text: |balance| Message::new("help-gems").count(balance.gems.to_win),
        illustrate: show_gems,
    },
    Page {
        title: "help-reset-title",
        text: |_| Message::new("help-reset"),
        illustrate: show_reset,
    },
    Page {
        title: "help-sudden-death-title",
        text: |balance| {
            Message::new("help-sudden-death")
                .span(balance.clock.sudden_death.seconds_up(), balance.clock.end.seconds_up())
        },
        illustrate: show_sudden_death,
    },
];

#[derive(Default)]
pub struct HelpScreen {
    page: usize,
}

struct Layout {
    card: Rect,
    stage: Rect,
    title: Rect,
    text: Rect,
    dots: Rect,
    back: Rect,
    next: Rect,
}

impl Layout {
    fn new(viewport: &Viewport) -> Self {
        let largest = if viewport.is_landscape() { vec2(640.0, 330.0) } else { vec2(360.0, 560.0) };
        let card = viewport.safe.grown(-16.0).at_most(largest);
        let mut room = card.grown(-18.0);
        let stage = if viewport.is_landscape() {
            room.cut_left(room.width() * 0.42).grown(-4.0)
        } else {
            room.cut_top(room.height() * 0.44).grown(-4.0)
        };
        room.cut_left(if viewport.is_landscape() { GAP } else { 0.0 });
        let mut next = room.cut_bottom(TARGET + 4.0);
        let back = next.cut_left(TARGET + 4.0);
        next.cut_left(GAP);
        let (title, dots) = (room.cut_top(40.0), room.cut_bottom(26.0));
        Self { card, stage, title, text: room, dots, back, next }
    }
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, world: &World) -> Widgets {
        let layout = Layout::new(&world.viewport);
        let next = match self.page + 1 < PAGES.len() {
            true => Widget::new("next", layout.next, Look::Primary(Art::NextIcon)),
            false => Widget::new("done", layout.next, Look::Primary(Art::PlayIcon)),
        };
        Widgets::from_iter([next, Widget::new("back", layout.back, Look::Icon(Art::BackIcon))])
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment) {
        let (layout, page) = (Layout::new(&world.viewport), &PAGES[self.page]);
        night::draw(canvas, &world.viewport, 0.0);
        night::draw_card(canvas, layout.card);
        canvas.panel(layout.stage, Panel::flat(INK.faded(0.6)).rounded(14.0));
        let scale = (layout.stage.size() / STAGE).min_element();
        canvas.clipped(layout.stage, |canvas| {
            let camera = Camera { origin: layout.stage.centre(), scale };
            canvas.through(camera, |canvas| (page.illustrate)(canvas, moment.seconds()));
        });
        canvas.text(&world.words.get(page.title), layout.title, TextStyle::new(24.0, MARIGOLD));
        let text = world.words.get((page.text)(&world.balance));
        canvas.text(&text, layout.text, TextStyle::new(19.0, BONE));
        let dots = layout.dots.at_most(vec2(PAGES.len() as f32 * 16.0 - 8.0, 8.0));
        for (index, dot) in dots.columns::<{ PAGES.len() }>(8.0).into_iter().enumerate() {
            let colour = if index == self.page { MARIGOLD } else { VIOLET };
            canvas.panel(dot, Panel::flat(colour).rounded(4.0));
        }
    }

    fn press(&mut self, id: &'static str, _world: &mut World) -> Transition {
        match id {
            "next" => self.page += 1,
            "back" if self.page > 0 => self.page -= 1,
            _ => return Transition::Pop,
        }
        Transition::Stay
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::Pop
    }

    fn is_still(&self, age: Ticks, world: &World) -> bool {
        night::has_settled(age, world)
    }
}

/// The middle of a cell in the two rows that every illustration hangs from.
fn cell(row: usize, column: usize) -> Vec2 {
    vec2(column as f32 - 2.5 + row as f32 * 0.5, row as f32 * 0.866 - 1.9)
}

fn draw_rows(canvas: &mut Canvas, pose_of: impl Fn(Vec2, Colour) -> Pose) {
    use Colour::{Blue, Green, Purple, Red, Yellow};
    let rows = [&[Blue, Green, Yellow, Red, Red, Purple][..], &[Blue, Purple, Green, Red, Yellow]];
    for (row, colours) in rows.into_iter().enumerate() {
        for (column, &colour) in colours.iter().enumerate() {
            bubbles::draw_plain(canvas, colour, pose_of(cell(row, column), colour));
        }
    }
}

fn show_aiming(canvas: &mut Canvas, time: f32) {
    let (muzzle, target, time) = (vec2(-0.4, 1.7), cell(2, 3), time % 2.6);
    let left = 1.0 - share(time, 1.45, 0.15) + share(time, 2.3, 0.3);
    draw_rows(canvas, |at, colour| {
        Pose::at(at).scaled(if colour == Colour::Red { left } else { 1.0 })
    });
    let flown = share(time, 1.1, 0.3);
    for along in [0.55, 0.7, 0.85].into_iter().filter(|_| flown == 0.0) {
        let dot = Rect::around(muzzle.lerp(target, along), Vec2::splat(0.16));
        canvas.panel(dot, Panel::flat(BONE).rounded(1.0));
    }
    canvas.part(Art::Launcher, "base", 3.0, Pose::at(muzzle));
    let angle = Vec2::NEG_Y.angle_to(target - muzzle);
    canvas.part(Art::Launcher, "barrel", 3.0, Pose::at(muzzle).turned(angle));
    let at = if time < 2.0 { muzzle.lerp(target, flown) } else { muzzle };
    bubbles::draw_plain(canvas, Colour::Red, Pose::at(at).scaled(left));
    let hand = vec2(2.6, 1.6).lerp(vec2(1.9, 0.9), ease::out(share(time, 0.0, 0.7)));
    canvas.picture(Art::HandIcon, 1.3, Pose::at(hand).faded(1.0 - flown));
}

fn show_gems(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for (at, colour, gem) in
        [(cell(1, 1), Colour::Purple, Gem::Plain), (cell(1, 3), Colour::Red, Gem::Golden)]
    {
        bubbles::draw(canvas, Bubble { colour, kind: Kind::Gem(gem) }, Pose::at(at), time);
    }
    for (x, count) in [(-1.9, 1), (1.3, 3)] {
        for index in 0..count {
            let across = x + 0.85 * (index - count / 2) as f32;
            let at = vec2(across, 1.1 + 0.1 * wave(time + across * 0.2, 0.6));
            canvas.picture(Art::Gem, 1.0, Pose::at(at));
        }
    }
}

fn show_reset(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for column in [1, 3] {
        bubbles::draw_pearl(canvas, Pose::at(cell(1, column)), time);
    }
    let beat = 1.0 + 0.06 * pulse(time, 1.0);
    canvas.picture(Art::Shield, 1.9, Pose::at(vec2(-1.3, 1.1)).scaled(beat));
    canvas.picture(Art::NoGems, 1.6, Pose::at(vec2(1.3, 1.1)));
}

fn show_sudden_death(canvas: &mut Canvas, time: f32) {
    draw_rows(canvas, |at, _| Pose::at(at));
    for dash in -3..=3 {
        let area = Rect::around(vec2(dash as f32 * 0.9, -0.35), vec2(0.5, 0.09));
        canvas.panel(area, Panel::flat(RED).rounded(1.0));
    }
    canvas.picture(Art::Skull, 2.4, Pose::at(vec2(0.0, 1.2)).turned(0.1 * wave(time, 0.5)));
}
