//! Draws a game: the squares, the marks on them and the pieces, among its scenery and HUD.

use common::Ticks;
use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect};
use engine::ui::ease::{hump, in_out, pulse, share, spring, wave};
use engine::ui::palette::{BONE, INK, MAGENTA, MARIGOLD, ORANGE, RED, TURQUOISE};
use engine::ui::{Art, Finger};
use engine::{Moment, World, seconds};
use glam::{Vec2, vec2};
use rules::chess::{BitBoard, MoveDetails, Piece, Square, legal_moves};

use super::animations::SLIDE;
use super::layout::{Layout, RIM};
use super::view::View;
use super::{hud, profile};
use crate::faces::{DARK, LIGHT};

impl View {
    /// `shows_turn` is false while buttons have the bar.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment, shows_turn: bool) {
        let layout = self.layout(world);
        self.setting().draw(canvas, &world.viewport);
        hud::draw(canvas, world, &self.active, &self.controls, &layout, moment.seconds());
        if shows_turn {
            hud::draw_turn(canvas, world, &self.active, &layout);
        }
        draw_board(canvas, world, self, &layout, moment);
        canvas.particles();
        if let Some((campaign, square)) = self.active.campaign().zip(self.controls.inspected()) {
            profile::draw(canvas, world, campaign, square, &layout, moment.seconds());
        }
    }
}

fn draw_board(canvas: &mut Canvas, world: &World, view: &View, layout: &Layout, moment: Moment) {
    canvas.well(layout.board, DARK);
    for square in BitBoard::LIGHT_SQUARES {
        canvas.panel(layout.area(square), Panel::flat(LIGHT));
    }
    let rim = Panel::shaded(MARIGOLD, ORANGE.mix(INK, 0.25)).rounded(RIM + 2.0);
    canvas.border(layout.board.grown(RIM), RIM + 0.5, rim);
    mark_squares(canvas, view, layout, moment.seconds());
    draw_pieces(canvas, world, view, layout, moment);
    mark_moves(canvas, view, layout);
    draw_held(canvas, view, layout);
}

fn mark_squares(canvas: &mut Canvas, view: &View, layout: &Layout, time: f32) {
    let (game, controls) = (view.active.game(), &view.controls);
    for square in game.last().into_iter().flat_map(|last| [last.from, last.to]) {
        canvas.panel(layout.area(square), Panel::flat(MARIGOLD.faded(0.5)));
    }
    if !game.board().checkers().is_empty() {
        let area = layout.area(game.board().king(game.board().side_to_move()));
        canvas.panel(area, Panel::flat(RED.faded(0.7 + 0.25 * pulse(time, 1.2))));
        canvas.border(area, 2.0, Panel::flat(BONE));
    }
    for square in controls.selected.into_iter().chain(controls.proposal.map(|request| request.to)) {
        canvas.panel(layout.area(square), Panel::flat(TURQUOISE.faded(0.75)));
    }
}

/// A dot where the selected piece may go, and a ring around what it may take or castle with.
fn mark_moves(canvas: &mut Canvas, view: &View, layout: &Layout) {
    let (board, controls, width) =
        (view.active.game().board(), &view.controls, layout.square_width());
    let from =
        controls.selected.filter(|_| view.active.is_persons_turn() && controls.proposal.is_none());
    let moves = from.into_iter().flat_map(|from| {
        let is_once = |promotion| matches!(promotion, None | Some(Piece::Queen));
        legal_moves(board).into_iter().filter(move |it| it.from == from && is_once(it.promotion))
    });
    for details in moves.map(|chosen| MoveDetails::of(board, chosen)) {
        let area = layout.area(details.to);
        let ring = |colour| Panel::flat(colour).rounded(width);
        if details.taken.is_some() {
            canvas.border(area.grown(-1.0), width * 0.09, ring(MAGENTA));
        } else {
            let dot = Rect::around(area.centre(), Vec2::splat(width * 0.3));
            canvas.panel(dot.grown(1.5), ring(INK.faded(0.7)));
            canvas.panel(dot, ring(TURQUOISE));
        }
        if let Some([rook, _]) = details.rook {
            canvas.border(layout.area(rook).grown(-1.0), width * 0.07, ring(TURQUOISE));
        }
    }
    if let Some(cursor) = controls.cursor {
        canvas.border(layout.area(cursor).grown(1.0), 5.0, Panel::flat(INK).rounded(7.0));
        canvas.border(layout.area(cursor), 3.0, Panel::flat(BONE).rounded(6.0));
    }
}

fn draw_pieces(canvas: &mut Canvas, world: &World, view: &View, layout: &Layout, moment: Moment) {
    let (animations, width) = (&view.animations, layout.square_width());
    let since = |start: Ticks| moment.seconds() - seconds(start);
    let centre = |square: Square| layout.area(square).centre();
    let flight =
        animations.slide.map_or(1.0, |slide| share(since(slide.since), 0.0, seconds(SLIDE)));
    let origin = |square: Square| {
        let slide = animations.slide.filter(|_| flight < 1.0)?;
        let [from, _] = slide.details.paths().find(|&[_, to]| to == square)?;
        (!slide.was_dragged || square != slide.details.to).then_some(from)
    };
    if let Some(slide) = animations.slide.filter(|slide| !slide.was_dragged)
        && let Some((art, (_, square))) = slide.victim.zip(slide.details.taken)
    {
        canvas.picture(art, width, Pose::at(centre(square)).faded(1.0 - share(flight, 0.7, 0.3)));
    }
    // Those in flight come last, to pass over the others.
    let resting = Square::ALL.into_iter().filter(|&square| origin(square).is_none());
    for square in resting.chain(Square::ALL.into_iter().filter(|&square| origin(square).is_some()))
    {
        let Some(art) = view.art_on(square) else { continue };
        let mut pose = Pose::at(centre(square));
        if let Some(from) = origin(square) {
            pose = Pose::at(centre(from).lerp(pose.centre, in_out(flight)))
                .scaled(1.0 + 0.18 * hump(flight));
        } else if let Some((_, start)) = animations.arrival.filter(|&(at, _)| at == square) {
            let glow = hump(share(since(start), 0.0, 0.9));
            draw_glow(canvas, pose.centre, width * 2.6, MARIGOLD.faded(glow));
            pose = pose.scaled(0.3 + 0.7 * spring(share(since(start), 0.0, 0.35)));
        }
        if let Some((_, start)) = animations.refusal.filter(|&(at, _)| at == square)
            && !world.settings().reduced_motion
        {
            pose.centre.x += 4.0 * wave(since(start), 9.0) * (1.0 - share(since(start), 0.0, 0.35));
        }
        let is_away = view.controls.drag().is_some() || view.controls.proposal.is_some();
        let is_lifted = is_away && view.controls.selected == Some(square);
        canvas.picture(art, width, pose.faded(if is_lifted { 0.3 } else { 1.0 }));
    }
}

/// The selected piece, where it is proposed or dragged to.
fn draw_held(canvas: &mut Canvas, view: &View, layout: &Layout) {
    let (controls, width) = (&view.controls, layout.square_width());
    let Some(art) = controls.selected.and_then(|square| view.art_on(square)) else { return };
    if let Some(request) = controls.proposal {
        canvas.picture(art, width, Pose::at(layout.area(request.to).centre()));
    }
    let Some(touch) = controls.drag() else { return };
    if let Some(square) = layout.square_at(touch.at) {
        // Wide enough to show around a fingertip.
        let halo = layout.area(square).grown(width * 0.3);
        canvas.panel(halo, Panel::flat(BONE.faded(0.22)).rounded(width));
        canvas.border(layout.area(square), 2.5, Panel::flat(BONE).rounded(4.0));
    }
    let (lift, scale) = if touch.finger == Finger::MOUSE { (0.1, 1.1) } else { (1.0, 1.4) };
    draw_lifted(canvas, art, width * scale, touch.at - vec2(0.0, width * lift));
}

fn draw_lifted(canvas: &mut Canvas, art: Art, width: f32, at: Vec2) {
    canvas.picture(art, width, Pose::at(at + vec2(2.0, 5.0)).tinted(INK.faded(0.4)));
    canvas.picture(art, width, Pose::at(at));
}
