//! Draws a game: the squares, the marks on them and the pieces, among its scenery and HUD.

use common::Ticks;
use engine::kit::cast::draw_glow;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::ease::{hump, in_out, pulse, share, spring, wave};
use engine::ui::palette::{BONE, INDIGO, INK, MAGENTA, MARIGOLD, ORANGE, RED, TURQUOISE};
use engine::ui::{Finger, text};
use engine::{Moment, World, seconds};
use glam::{Vec2, vec2};
use rules::chess::{BitBoard, MoveDetails, Piece, Square, legal_moves};

use super::animations::SLIDE;
use super::hint::Hint;
use super::layout::{Layout, RIM};
use super::view::View;
use super::{hud, profile};
use crate::faces::{DARK, LIGHT, portrait};

impl View {
    /// `shows_turn` is false while buttons have the bar.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, moment: Moment, shows_turn: bool) {
        let layout = self.layout(world);
        self.setting().draw(canvas, &world.viewport);
        hud::draw(canvas, world, self.shown(), &self.controls, &layout, moment.seconds());
        self.scoresheet.draw(canvas, world, layout.moves);
        if shows_turn {
            let note = match self.hint {
                _ if self.scoresheet.shown().is_some() => Some("looking-back"),
                Hint::Awaited(_) => Some("hint-awaited"),
                Hint::Unasked | Hint::Given(_) => None,
            };
            hud::draw_turn(canvas, world, &self.active, note, &layout);
        }
        draw_board(canvas, world, self, &layout, moment);
        canvas.particles();
        if let Some((campaign, square)) = self.active.campaign().zip(self.controls.inspected()) {
            let area = profile::draw(canvas, world, campaign, square, &layout, moment.seconds());
            self.profile_area.set(area);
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
    if view.scoresheet.past().is_some() {
        return draw_past(canvas, view, layout);
    }
    mark_squares(canvas, view, layout, moment.seconds());
    draw_pieces(canvas, world, view, layout, moment);
    draw_coordinates(canvas, layout);
    mark_moves(canvas, view, layout);
    view.hint.draw(canvas, layout);
    draw_held(canvas, view, layout);
}

/// In the top corners of the squares along the left and the foot, where the pieces leave room.
fn draw_coordinates(canvas: &mut Canvas, layout: &Layout) {
    for square in Square::ALL {
        let (area, is_light) = (layout.area(square), BitBoard::LIGHT_SQUARES.has(square));
        let (colour, ground) = if is_light { (INDIGO, LIGHT) } else { (BONE, DARK) };
        let style = TextStyle::new(text::NOTE, colour).outlined(ground);
        for (right, up, name, at) in [
            (-1, 0, char::from(square.rank()), area.min + vec2(5.5, 7.5)),
            (0, -1, char::from(square.file()), area.at(1.0, 0.0) + vec2(-5.5, 7.5)),
        ] {
            if layout.beside(square, right, up).is_none() {
                canvas.counter(name.encode_utf8(&mut [0; 4]), at, style);
            }
        }
    }
}

fn mark_last(canvas: &mut Canvas, last: Option<MoveDetails>, layout: &Layout) {
    for square in last.into_iter().flat_map(|last| [last.from, last.to]) {
        canvas.panel(layout.area(square), Panel::flat(MARIGOLD.faded(0.5)));
    }
}

/// A cold rim tells it from the board that is in play.
fn draw_past(canvas: &mut Canvas, view: &View, layout: &Layout) {
    mark_last(canvas, view.shown().game().last(), layout);
    for square in Square::ALL {
        draw_piece(
            canvas,
            view,
            square,
            layout.square_width(),
            Pose::at(layout.area(square).centre()),
        );
    }
    draw_coordinates(canvas, layout);
    canvas.border(layout.board.grown(RIM), RIM + 0.5, Panel::flat(TURQUOISE).rounded(RIM + 2.0));
}

/// The piece that is on `square`. A pawn who is somebody has their head, and an officer wears their face.
fn draw_piece(canvas: &mut Canvas, view: &View, square: Square, width: f32, pose: Pose) {
    let Some(art) = view.art_on(square) else { return };
    canvas.picture(art, width, pose);
    let Some(person) = view.shown().campaign().and_then(|it| it.person_on(square)) else { return };
    let (parts, offset, size): (&[_], _, _) = match view.shown().game().board().piece_on(square) {
        Some(Piece::Pawn) => (&["head", "eyes"], vec2(0.0, -0.15), 0.8),
        _ => (&["frame", "head", "eyes"], vec2(0.25, 0.25), 0.5),
    };
    let pose = Pose { centre: pose.centre + offset * width * pose.scale, ..pose };
    parts.iter().for_each(|part| canvas.part(portrait(person), part, (size * width).floor(), pose));
}

fn mark_squares(canvas: &mut Canvas, view: &View, layout: &Layout, time: f32) {
    let (game, controls) = (view.active.game(), &view.controls);
    mark_last(canvas, game.last(), layout);
    if !game.board().checkers().is_empty() {
        let area = layout.area(game.board().king(game.board().side_to_move()));
        canvas.panel(area, Panel::flat(RED.faded(0.7 + 0.25 * pulse(time, 1.2))));
        canvas.border(area, 2.0, Panel::flat(BONE));
    }
    for square in controls.selected.into_iter().chain(view.proposed().map(|details| details.to)) {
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
    let proposed = view.proposed();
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
        let is_lifted = (view.controls.drag().is_some() && view.controls.selected == Some(square))
            || proposed.iter().flat_map(|it| it.paths()).any(|[from, _]| from == square);
        draw_piece(canvas, view, square, width, pose.faded(if is_lifted { 0.3 } else { 1.0 }));
    }
}

/// The selected piece, where it is proposed or dragged to.
fn draw_held(canvas: &mut Canvas, view: &View, layout: &Layout) {
    let (controls, width) = (&view.controls, layout.square_width());
    for [from, to] in view.proposed().into_iter().flat_map(MoveDetails::paths) {
        draw_piece(canvas, view, from, width, Pose::at(layout.area(to).centre()));
    }
    let Some((held, art)) = controls.selected.and_then(|it| Some((it, view.art_on(it)?))) else {
        return;
    };
    let Some(touch) = controls.drag() else { return };
    if let Some(square) = layout.square_at(touch.at) {
        // Wide enough to show around a fingertip.
        let halo = layout.area(square).grown(width * 0.3);
        canvas.panel(halo, Panel::flat(BONE.faded(0.22)).rounded(width));
        canvas.border(layout.area(square), 2.5, Panel::flat(BONE).rounded(4.0));
    }
    let (lift, scale) = if touch.finger == Finger::MOUSE { (0.1, 1.1) } else { (1.0, 1.4) };
    let at = touch.at - vec2(0.0, width * lift);
    canvas.picture(art, width * scale, Pose::at(at + vec2(2.0, 5.0)).tinted(INK.faded(0.4)));
    draw_piece(canvas, view, held, width * scale, Pose::at(at));
}
