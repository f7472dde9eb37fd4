//! The card on which a brush is chosen: a colour and a piece, with what that piece does.

use common::Ticks;
use engine::kit::night;
use engine::render::{Canvas, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, MARIGOLD};
use engine::ui::{Art, Look, TARGET, Widget, Widgets, draw_choice, gap, text};
use engine::{Moment, Screen, Transition, Ui, World, actions};
use glam::vec2;
use rules::field::Colour;
use rules::puzzle::PIECES;

use super::action::{Brush, EditorAction};
use crate::puzzle::pieces;

pub(super) struct PaletteScreen(pub Brush);

actions! {
    pub(super) enum PaletteAction {
        Done = "done",
        /// As a level file writes it.
        Colour(digit: usize) = "colour-{digit}",
        Piece(brush: Brush) = "piece-{brush}",
    }
}

struct Layout {
    card: Rect,
    colours: [Rect; Colour::ALL.len()],
    pieces: [Rect; PIECES.len()],
    words: Rect,
    done: Rect,
}

/// Four to a row.
fn tiles<const N: usize>(area: Rect) -> [Rect; N] {
    let pitch = (area.size() + 2.0) / vec2(4.0, N.div_ceil(4) as f32);
    std::array::from_fn(|index| {
        Rect::new(area.min + pitch * vec2((index % 4) as f32, (index / 4) as f32), pitch - 2.0)
    })
}

impl Layout {
    fn new(world: &World) -> Self {
        let is_landscape = world.viewport.is_landscape();
        let largest = if is_landscape { vec2(560.0, 300.0) } else { vec2(330.0, 490.0) };
        let card = world.viewport.safe.grown(-gap::USUAL).at_most(largest);
        let mut words = card.grown(-14.0);
        let mut choices = match is_landscape {
            true => words.cut_left(250.0 + gap::LOOSE).cut_left(250.0),
            false => words.cut_top(280.0 + gap::NARROW).cut_top(280.0),
        };
        let row = (choices.height() - gap::LOOSE) / 5.0;
        Self {
            card,
            colours: tiles(choices.cut_top(2.0 * row)),
            pieces: tiles(choices.cut_bottom(3.0 * row)),
            done: words.cut_bottom(TARGET + gap::NARROW).cut_bottom(TARGET),
            words,
        }
    }
}

impl PaletteScreen {
    /// Each tile's action, the brush that it shows, and whether it is chosen.
    fn choices(&self, layout: &Layout) -> impl Iterator<Item = (PaletteAction, Brush, bool, Rect)> {
        let Self(own) = *self;
        let colours = Colour::ALL.into_iter().zip(layout.colours).map(move |(colour, area)| {
            let is_chosen = colour == own.colour && own.piece.kind.has_colour();
            (PaletteAction::Colour(colour as usize), Brush::plain(colour), is_chosen, area)
        });
        colours.chain(PIECES.into_iter().zip(layout.pieces).map(move |(piece, area)| {
            let brush = Brush { piece, ..own };
            (PaletteAction::Piece(brush), brush, piece == own.piece, area)
        }))
    }
}

impl Ui for PaletteScreen {
    type Action = PaletteAction;

    fn widgets(&self, world: &World) -> Widgets<PaletteAction> {
        let layout = Layout::new(world);
        let tiles = self.choices(&layout).map(|(action, brush, _, area)| {
            Widget::new(action, area, Look::Custom).labelled(match action {
                PaletteAction::Colour(_) => pieces::colour_name(brush.colour),
                _ => pieces::name(brush.piece),
            })
        });
        let done = Widget::new(PaletteAction::Done, layout.done, Look::Primary(Art::TICK_ICON))
            .labelled("ready");
        [done].into_iter().chain(tiles).collect()
    }

    fn press(&mut self, action: PaletteAction, world: &mut World) -> Transition {
        match action {
            PaletteAction::Done => return self.back(world),
            PaletteAction::Colour(digit) if self.0.piece.kind.has_colour() => {
                self.0.colour = Colour::ALL[digit];
            }
            PaletteAction::Colour(digit) => self.0 = Brush::plain(Colour::ALL[digit]),
            PaletteAction::Piece(brush) => self.0 = brush,
        }
        Transition::Stay
    }
}

impl Screen for PaletteScreen {
    fn name(&self) -> &'static str {
        "palette"
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _moment: Moment) {
        let (layout, piece) = (Layout::new(world), self.0.piece);
        canvas.veil(INK.faded(0.75));
        night::draw_card(canvas, layout.card);
        for (_, brush, is_chosen, area) in self.choices(&layout) {
            draw_choice(canvas, area, is_chosen);
            pieces::draw(canvas, brush.bubble(), area.centre(), 34.0, 0.0);
            if is_chosen {
                canvas.describe(area, || world.words.get("selected"));
            }
        }
        let mut words = layout.words.at_most(vec2(f32::INFINITY, 150.0));
        let name = TextStyle::new(text::SUBHEADING, MARIGOLD);
        canvas.text(&world.words.get(pieces::name(piece)), words.cut_top(30.0), name);
        let description = world.words.get(pieces::description(piece));
        canvas.text(&description, words, TextStyle::new(text::BODY, BONE));
    }

    fn back(&mut self, _world: &mut World) -> Transition {
        Transition::reply(EditorAction::Choose(self.0))
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn is_still(&self, _age: Ticks, _world: &World) -> bool {
        true
    }
}
