//! Where the view, the bars and the touch controls lie, in dp.

use engine::World;
use engine::render::Rect;
use engine::ui::TARGET;
use glam::{Vec2, vec2};

use super::scene::TILE_PX;
use crate::Save;

/// In tiles. Both ends of a duel across an arena show in the least, and foes wake beyond the widest.
pub(super) const LEAST_VIEW: Vec2 = vec2(17.0, 16.5);
const WIDEST_VIEW: f32 = 42.0;
/// In portrait, any more height goes to the thumbs.
const TALLEST_VIEW: f32 = 26.0;
const METER: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Left,
    Right,
    Jump,
    Attack,
    Special,
}

impl Control {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Jump, Self::Attack, Self::Special];

    pub fn id(self) -> &'static str {
        ["left", "right", "jump", "attack", "special"][self as usize]
    }
}

pub(super) struct Layout {
    pub view: Rect,
    /// Dp to a pixel of the level.
    pub scale: f32,
    /// Below the view, in portrait.
    pub deck: Option<Rect>,
    /// For the clock and the way through the level: along the deck's top, or else where no thumb goes.
    pub meter: Rect,
    /// Over the two ways, unless the meter is there.
    pub equaliser: Option<Rect>,
    pub bars: Rect,
    pub pause: Rect,
    pub hitboxes: Rect,
    /// For a boss's bar, and then for a sign.
    pub notices: Rect,
    /// In the order of [`Control::ALL`]. They meet with no gaps.
    pub controls: [Rect; 5],
    /// Of the disc that each is drawn as.
    pub button: f32,
}

impl Layout {
    pub fn new(world: &World) -> Self {
        let (viewport, safe) = (&world.viewport, world.viewport.safe);
        let (mut view, zoom) =
            (viewport.whole(), 0.7 + 0.1 * f32::from(world.saves.get::<Save>().pad.size));
        let (across, size) = if viewport.is_landscape() {
            (5.0, vec2(88.0, 100.0))
        } else {
            (4.0, vec2(104.0, 112.0))
        };
        let (cell, height) = ((safe.width() / across).min(size.x * zoom), size.y * zoom);
        let mut deck = None;
        if !viewport.is_landscape() {
            let top =
                (safe.max.y - 1.62 * height - if safe.height() > 700.0 { METER } else { 0.0 })
                    .min(safe.min.y + view.width() / LEAST_VIEW.x * TALLEST_VIEW);
            deck = Some(view.cut_bottom(view.max.y - top));
        }
        // An even number of the display's pixels to a tile, so that tiles meet without seams.
        let tile = (view.size() / LEAST_VIEW).min_element().max(view.width() / WIDEST_VIEW);
        let tile =
            (tile * viewport.pixels_per_dp / 2.0).floor().max(1.0) * 2.0 / viewport.pixels_per_dp;

        let mut notices = safe.grown(-6.0);
        let mut top = notices.cut_top(TARGET + 4.0).cut_top(TARGET);
        let (pause, hitboxes) =
            (top.cut_right(TARGET), top.cut_right(TARGET + 6.0).cut_left(TARGET));
        let mut pad =
            Rect { min: safe.min.with_y(deck.map_or(safe.max.y - height, |it| it.min.y)), ..safe };
        let meter = (pad.height() >= 1.62 * height + METER - 1.0).then(|| pad.cut_top(METER));
        let bars = top.cut_left(210.0);
        // Where the top row has room, they keep out of the little sky that there is.
        if top.width() >= 300.0 {
            notices = Rect { max: top.max.with_y(notices.max.y), ..top }.grown(-4.0);
        }
        let is_mirrored = world.settings().left_hand;
        let mut strip = pad.cut_left(2.0 * cell);
        let mut buttons = pad.cut_right(2.0 * cell);
        // Over the view they keep to one row, below the ground that the hero is running on.
        let special = match deck {
            Some(_) => buttons.cut_top(buttons.height() * 0.38),
            None => pad.cut_right(cell),
        };
        let (mut ways, mut actions) =
            (strip.cut_bottom(buttons.height()).columns(0.0), buttons.columns(0.0));
        let spare = if deck.is_some() { strip } else { pad.cut_bottom(METER + 20.0) };
        let mirrored = |area: Rect| if is_mirrored { area.mirrored(safe.centre().x) } else { area };
        (ways, actions) = (ways.map(mirrored), actions.map(mirrored));
        ways.sort_by(|one: &Rect, other| one.min.x.total_cmp(&other.min.x));
        let ([left, right], [attack, jump]) = (ways, actions);
        Self {
            view,
            scale: tile / TILE_PX,
            deck,
            meter: meter.unwrap_or(mirrored(spare)),
            equaliser: meter.map(|_| mirrored(spare)),
            bars,
            pause,
            hitboxes,
            notices: notices.at_most(vec2(400.0, f32::INFINITY)),
            controls: [left, right, jump, attack, mirrored(special)],
            button: (72.0 * zoom).min(cell - 6.0).floor(),
        }
    }

    pub fn area(&self, control: Control) -> Rect {
        self.controls[control as usize]
    }
}
