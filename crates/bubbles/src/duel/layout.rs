//! Where the parts of a duel go. Boards are drawn in bubble widths, and all else in dp.

use engine::render::{Camera, Rect};
use engine::ui::{TARGET, Viewport, gap};
use glam::{Vec2, vec2};
use rules::duel::{Balance, Seat};

use super::{PLAYER, RIVAL};
use crate::bubble::place;
use crate::shooter::{FRAME, LauncherLayout, fit, line_under, well_of};

const STRIP_HEIGHT: f32 = 54.0;
const BANNER_HEIGHT: f32 = 96.0;
const COLUMN_WIDTH: f32 = 112.0;
/// The rival's bubbles in portrait, as a share of the player's: at least this, and more if free.
const RIVAL_SHARE: [f32; 2] = [0.46, 0.62];
/// The least and the most height of the stage in portrait, where there is no rival's board.
const SOLO_STAGE: [f32; 2] = [132.0, 200.0];
/// In landscape: the most of the width beside the column that the player's board may take, and the
/// stage's share of the height.
const OWN_WIDTH_SHARE: f32 = 0.55;
const STAGE_SHARE: f32 = 0.4;

/// Of a frame, in bubble widths.
pub(super) const CORNER: f32 = 0.42;

const UPRIGHT: Camera = Camera { origin: Vec2::ZERO, scale: 1.0 };

/// How far down a board its dashed line is, in bubble widths.
pub(super) fn limit_height(balance: &Balance) -> f32 {
    line_under(balance.field.full_row)
}

pub(super) struct Layout {
    /// From a board's bubble widths to dp. Where the rival has none, theirs is the player's.
    pub boards: [Camera; 2],
    /// The inside of a board, in bubble widths.
    pub well: Rect,
    /// The middle of the loaded bubble, in bubble widths.
    pub muzzle: Vec2,
    pub counters: [Rect; 2],
    /// The clock, with the neutral gems under it.
    pub clock: Rect,
    pub pause: Rect,
    /// Room near the pause button that no caption takes: for the last seconds, or for a bonus's name.
    pub aside: Rect,
    /// Where the rival stands, beside their board or under it. A half has none.
    pub stage: Option<Rect>,
    /// All that is the rival's, which a lesson takes over.
    pub far_side: Rect,
    /// Where the arena's scenery stands, in dp from the top.
    pub horizon: f32,
    /// From the launcher towards the next bubble: -1 for left, 1 for right.
    pub cradle_side: f32,
    /// Captions lie along its bottom, where they hide no field.
    pub notices: Rect,
    /// For sudden death.
    pub banner: Rect,
    /// Where a touch aims.
    pub own_side: Rect,
    /// From all of the above to the screen. It is what turns the far player's half round.
    pub turn: Camera,
}

impl Layout {
    pub fn new(viewport: &Viewport, balance: &Balance, is_left_handed: bool) -> Self {
        let (shape, is_solo) = (balance.shape(), balance.solo.is_some());
        let (well, muzzle) = (well_of(shape), place(shape.launcher()));
        let cradle_side = if is_left_handed { 1.0 } else { -1.0 };
        let middle = viewport.safe.centre().x;
        let layout = match (viewport.is_landscape(), is_left_handed) {
            (true, true) => Self::side_by_side(viewport, well, muzzle, is_solo),
            (true, false) => Self::side_by_side(viewport, well, muzzle, is_solo).mirrored(viewport),
            (false, false) => Self::stacked(viewport, well, muzzle, is_solo),
            (false, true) => {
                Self::stacked(viewport, well, muzzle, is_solo).with_far_side_mirrored(middle)
            }
        };
        Self { cradle_side, ..layout }
    }

    /// Whether the rival has a half of their own, and so no board in this one.
    pub fn is_half(&self) -> bool {
        self.stage.is_none()
    }

    fn with_far_side_mirrored(self, middle: f32) -> Self {
        Self {
            boards: [self.boards[PLAYER], mirrored(self.boards[RIVAL], middle)],
            pause: self.pause.mirrored(middle),
            aside: self.aside.mirrored(middle),
            stage: self.stage.map(|stage| stage.mirrored(middle)),
            far_side: self.far_side.mirrored(middle),
            notices: self.notices.mirrored(middle),
            banner: self.banner.mirrored(middle),
            ..self
        }
    }

    /// Boards that stand side by side change places, which puts the player's under the right thumb.
    fn mirrored(self, viewport: &Viewport) -> Self {
        let (middle, whole) = (viewport.safe.centre().x, viewport.whole());
        Self {
            boards: self.boards.map(|board| mirrored(board, middle)),
            counters: self.counters.map(|counter| counter.mirrored(middle)),
            clock: self.clock.mirrored(middle),
            own_side: Rect { min: whole.min.with_x(self.own_side.mirrored(middle).min.x), ..whole },
            ..self.with_far_side_mirrored(middle)
        }
    }

    fn stacked(viewport: &Viewport, well: Rect, muzzle: Vec2, is_solo: bool) -> Self {
        let (mut rest, framed) = (viewport.safe.grown(-gap::NARROW), well.grown(FRAME).size());
        let both = (rest.height() - STRIP_HEIGHT - 2.0 * gap::NARROW).max(1.0) / framed.y;
        let [least, most] = SOLO_STAGE.map(|height| height / framed.y);
        let own = if is_solo { (both - least).max(0.01) } else { both / (1.0 + RIVAL_SHARE[0]) };
        let own = own.min(rest.width() / framed.x);
        let rival = (both - own).min(if is_solo { most } else { own * RIVAL_SHARE[1] });
        // Spare height goes under the launcher, where it makes room for a thumb.
        rest.cut_bottom((both - own - rival) * framed.y * 0.6);

        let own_area = rest.cut_bottom(own * framed.y);
        let strip_size = vec2((own * framed.x).max(308.0), STRIP_HEIGHT);
        let mut strip = rest.cut_bottom(STRIP_HEIGHT + 2.0 * gap::NARROW).at_most(strip_size);
        let far_side = rest.cut_bottom(rival * framed.y);
        let far_side = far_side.at_most(vec2(strip.width().max(378.0), far_side.height()));
        let mut stage = far_side;
        let rival_area = match is_solo {
            true => own_area,
            false => stage.cut_left(rival * framed.x + gap::NARROW).cut_left(rival * framed.x),
        };
        let mut notices = stage;
        let mut aside = notices.cut_top(TARGET + gap::TIGHT).cut_top(TARGET);
        let pause = aside.cut_right(TARGET + gap::TIGHT).cut_right(TARGET);
        let aside = if is_solo { aside.cut_left(COLUMN_WIDTH) } else { aside };
        let counter = (strip.width() - 88.0) / 2.0 - gap::NARROW;
        let counters = [strip.cut_left(counter), strip.cut_right(counter)];
        let whole = viewport.whole();
        Self {
            boards: [fit(well, own_area), fit(well, rival_area)],
            well,
            muzzle,
            counters,
            clock: strip.at_most(vec2(88.0, STRIP_HEIGHT)),
            pause,
            aside,
            stage: Some(stage),
            far_side,
            banner: { notices }.cut_bottom(BANNER_HEIGHT),
            horizon: strip.min.y + 10.0,
            cradle_side: -1.0,
            notices,
            own_side: Rect { min: whole.min.with_y(own_area.min.y), ..whole },
            turn: UPRIGHT,
        }
    }

    fn side_by_side(viewport: &Viewport, well: Rect, muzzle: Vec2, is_solo: bool) -> Self {
        let (safe, framed) = (viewport.safe.grown(-gap::NARROW), well.grown(FRAME).size());
        let middle = COLUMN_WIDTH + 4.0 * gap::NARROW;
        let both = (safe.width() - middle).max(1.0);
        let room = vec2(both * OWN_WIDTH_SHARE, safe.height().max(1.0));
        let board = framed * (room / framed).min_element();
        let far_width = (both - board.x).min(board.x);
        let mut column = safe.at_most(vec2(board.x + middle + far_width, board.y.max(4.0 * 60.0)));
        let (own_area, far_side) = (column.cut_left(board.x), column.cut_right(far_width));
        let mut rival_area = far_side;
        let mut stage = rival_area.cut_bottom(far_side.height() * STAGE_SHARE);
        stage.cut_top(gap::NARROW);
        if is_solo {
            (stage, rival_area) = (far_side, own_area);
        }
        let mut column = column.at_most(vec2(COLUMN_WIDTH, column.height()));
        let pause = column.cut_top(TARGET).at_most(Vec2::splat(TARGET));
        let mut next = || column.cut_bottom(STRIP_HEIGHT + gap::NARROW).cut_bottom(STRIP_HEIGHT);
        let (own_counter, clock, rival_counter) = (next(), next(), next());
        let between = column.at_most(column.size() - vec2(0.0, 2.0 * gap::NARROW));
        let whole = viewport.whole();
        Self {
            boards: [fit(well, own_area), fit(well, rival_area)],
            well,
            muzzle,
            counters: [own_counter, rival_counter],
            clock,
            pause,
            // A replay's controls can leave the column too short.
            aside: if between.height() >= TARGET { between } else { { stage }.cut_top(TARGET) },
            stage: Some(stage),
            far_side,
            banner: { stage }.cut_bottom(BANNER_HEIGHT),
            horizon: whole.max.y,
            cradle_side: 1.0,
            notices: stage,
            own_side: Rect { max: whole.max.with_x(own_area.max.x + 2.0 * gap::NARROW), ..whole },
            turn: UPRIGHT,
        }
    }

    /// For one of two who share the device: face to face in portrait, and side by side in landscape.
    /// Both are laid out where the first one's half is.
    pub fn half(viewport: &Viewport, balance: &Balance, seat: Seat) -> Self {
        let (usual, safe) = (Self::new(viewport, balance, false), viewport.safe);
        let (mut half, mut own_side) = (safe, viewport.whole());
        let (mut room, turn) = if viewport.is_landscape() {
            (own_side.max.x, own_side.min.x) = (safe.centre().x, safe.min.x);
            (
                half.cut_left(safe.width() / 2.0),
                Camera { origin: Vec2::X * safe.width() / 2.0, scale: 1.0 },
            )
        } else {
            own_side.min.y = safe.centre().y;
            (
                half.cut_bottom(safe.height() / 2.0),
                Camera { origin: 2.0 * safe.centre(), scale: -1.0 },
            )
        };
        room = room.grown(-gap::NARROW / 2.0);
        let mut strip = room
            .cut_top(STRIP_HEIGHT + gap::NARROW)
            .cut_top(STRIP_HEIGHT)
            .at_most(vec2(330.0, STRIP_HEIGHT));
        // The launcher's target is larger than it is.
        room.cut_bottom(4.0);
        // Each flank has room for a button.
        let board = fit(
            usual.well,
            room.at_most(vec2(room.width() - 2.0 * TARGET - gap::NARROW, room.height())),
        );
        let (banner, counter) = (strip, (strip.width() - 88.0) / 2.0 - gap::NARROW);
        let pause = { room }.cut_right(TARGET).cut_top(TARGET);
        Self {
            banner,
            stage: None,
            boards: [board; 2],
            counters: [strip.cut_left(counter), strip.cut_right(counter)],
            clock: strip.at_most(vec2(88.0, STRIP_HEIGHT)),
            pause,
            aside: pause.moved(Vec2::Y * (TARGET + gap::NARROW)),
            horizon: viewport.whole().max.y,
            cradle_side: -1.0,
            // It is used only in a countdown.
            notices: room.cut_top(90.0),
            own_side,
            turn: if seat == PLAYER { UPRIGHT } else { turn },
            ..usual
        }
    }

    /// A board with its frame, in dp.
    pub fn board(&self, seat: Seat) -> Rect {
        self.boards[seat].apply_to_rect(self.well.grown(FRAME))
    }

    /// The player's board above the launcher.
    pub fn field(&self) -> Rect {
        let board = self.board(PLAYER);
        Rect { max: board.max.with_y(self.stand().launcher().min.y), ..board }
    }

    pub fn stand(&self) -> LauncherLayout {
        let &Self { muzzle, cradle_side, own_side, .. } = self;
        LauncherLayout { board: self.boards[PLAYER], muzzle, cradle_side, own_side }
    }

    /// The gem on a side's counter, which gems fly to and from.
    pub fn purse(&self, seat: Seat) -> Vec2 {
        self.counters[seat].at(1.0, 0.0) + vec2(-18.0, 21.0)
    }

    /// Where neutral gems gather.
    pub fn pool(&self) -> Vec2 {
        self.clock.at(0.5, 0.75)
    }
}

/// A board's origin is on its axis, so only that moves.
fn mirrored(board: Camera, middle: f32) -> Camera {
    Camera { origin: board.origin.with_x(2.0 * middle - board.origin.x), ..board }
}

// The arrays above are written with the player first.
const _: () = assert!(PLAYER as usize == 0 && RIVAL as usize == 1);
