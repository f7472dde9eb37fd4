//! Around the board: who plays, what each has taken, the visits left, and whose turn it is.

use engine::World;
use engine::kit::cast::draw_portrait;
use engine::render::{Canvas, Panel, Pose, Rect, TextStyle};
use engine::ui::palette::{BONE, INK, LAVENDER, MARIGOLD, RED, TURQUOISE};
use engine::ui::{Art, Message, TARGET, draw_choice, gap, short_text, text};
use glam::{Vec2, vec2};
use rules::chess::{Color, Content, Person, Piece};
use rules::play::chess::ActiveGame;

use super::controls::Controls;
use super::layout::Layout;
use crate::dice::draw_candles;
use crate::faces::{DARK, LIGHT, campaign_rival, piece_art, portrait, rival_face, rival_of};
use crate::{art, messages};

pub fn draw(
    canvas: &mut Canvas,
    world: &World,
    active: &ActiveGame,
    controls: &Controls,
    layout: &Layout,
    time: f32,
) {
    let words = &world.words;
    if layout.has_heading() {
        let chapter = active.campaign().map(|campaign| messages::chapter_title(campaign.chapter));
        let style = TextStyle::new(text::HEADING, MARIGOLD).outlined(INK).left();
        let title = words.get(chapter.unwrap_or(Message::new("free-play")));
        canvas.text(&title, layout.heading.grown(-gap::NARROW), style);
    }
    let near = active.lineup().near_side();
    for (side, plate) in [!near, near].into_iter().zip(layout.plates) {
        draw_choice(canvas, plate, active.side_to_move() == Some(side));
        let mut room = plate.grown(-5.0);
        let face = room.cut_left(room.height() + gap::NARROW).cut_left(room.height());
        if let Some(campaign) = active.campaign().filter(|_| side == Color::White) {
            let whole = room.cut_right(62.0).at_most(vec2(62.0, 50.0));
            let mut visits = whole;
            canvas.text(
                &words.get("visits"),
                visits.cut_bottom(18.0),
                TextStyle::new(text::NOTE, LAVENDER),
            );
            draw_candles(canvas, campaign, visits, time);
            canvas.summarise(whole, || {
                words.get(Message::new("visits-left").count(campaign.visits_left()))
            });
        }
        let (art, name) = player(active, controls, side);
        let pose = Pose::at(face.centre());
        match art == piece_art(side, Piece::King) {
            true => canvas.picture(art, face.height().floor(), pose),
            false => draw_portrait(canvas, art, face.height().floor(), pose, time, 0.0),
        }
        let [name_area, taken] = room.at_most(vec2(f32::INFINITY, 52.0)).rows(0.0);
        let style = TextStyle::new(text::LABEL, BONE).left();
        match name {
            Name::Key(key) => canvas.text(&words.get(key), name_area, style),
            Name::Of(person) => {
                canvas.text(&world.get::<Content>().cast.of(person).name, name_area, style)
            }
        }
        draw_taken(canvas, active, !side, taken);
    }
}

enum Name {
    Key(&'static str),
    Of(Person),
}

/// In a campaign, White's plate shows whoever is selected.
fn player(active: &ActiveGame, controls: &Controls, side: Color) -> (Art, Name) {
    let (lineup, king) = (active.lineup(), piece_art(side, Piece::King));
    let (art, key) = match (active.campaign(), lineup.opponent) {
        (Some(campaign), _) if side == Color::White => {
            match controls.selected.map_or(Some(Person::KING), |square| campaign.person_on(square))
            {
                Some(person) => return (portrait(person), Name::Of(person)),
                None => (art::SHADE_PORTRAIT, "shade"),
            }
        }
        (Some(campaign), _) => rival_face(campaign_rival(campaign)),
        (None, Some(_)) if side == lineup.near_side() => (king, "you"),
        (None, Some(skill)) => rival_face(rival_of(skill)),
        (None, None) => (king, if side == Color::White { "white" } else { "black" }),
    };
    (art, Name::Key(key))
}

/// The greatest first, overlapping as much as they must, and then by how much their taker leads.
fn draw_taken(canvas: &mut Canvas, active: &ActiveGame, owner: Color, area: Rect) {
    const WIDTH: f32 = 23.0;
    let taken = active.game().lost_by(owner);
    let (count, lead) = (taken.clone().count(), active.game().lead_of(!owner));
    let room = area.width() - WIDTH - if lead > 0 { 24.0 } else { 0.0 };
    let pitch = (room / count.max(1) as f32).min(WIDTH * 0.7);
    let sorted =
        Piece::ALL.into_iter().rev().flat_map(|kind| taken.clone().filter(move |&it| it == kind));
    // Black's pieces would be lost on the dark plate.
    if let Some(gaps) = count.checked_sub(1) {
        let tray = Rect::new(area.min, vec2(WIDTH + pitch * gaps as f32, area.height()));
        canvas.panel(
            tray,
            Panel::flat(if owner == Color::Black { LIGHT } else { DARK }).rounded(8.0),
        );
    }
    for (index, piece) in sorted.enumerate() {
        let at = area.at(0.0, 0.5) + Vec2::X * (WIDTH / 2.0 + pitch * index as f32);
        canvas.picture(piece_art(owner, piece), WIDTH, Pose::at(at));
    }
    if lead > 0 {
        let at = area.at(0.0, 0.5)
            + Vec2::X * (pitch * count as f32 + if count > 0 { WIDTH * 0.6 } else { 0.0 });
        canvas.counter(
            &short_text(format_args!("+{lead}")),
            at,
            TextStyle::new(text::NOTE, TURQUOISE).left(),
        );
    }
}

/// `note` is the key of words that take the place of whose turn it is.
pub fn draw_turn(
    canvas: &mut Canvas,
    world: &World,
    active: &ActiveGame,
    note: Option<&'static str>,
    layout: &Layout,
) {
    let Some(side) = active.side_to_move() else { return };
    let is_checked = note.is_none() && !active.game().board().checkers().is_empty();
    let key = match (active.lineup().opponent, side) {
        (None, Color::White) => "turn-white",
        (None, Color::Black) => "turn-black",
        _ if active.is_persons_turn() => "turn-own",
        _ => "turn-rival",
    };
    // A free game has a button at each end of the bar.
    let buttons = if active.campaign().is_some() { 0.0 } else { 2.0 * (TARGET + gap::TIGHT) };
    let pill = layout.bar.at_most(vec2((layout.bar.width() - buttons).min(230.0), 44.0));
    let colour = if is_checked { RED.mix(INK, 0.3) } else { INK.faded(0.85) };
    canvas.panel(pill, Panel::flat(colour).rounded(19.0));
    let text = world.words.get(Message::new(note.unwrap_or(key)).count(is_checked));
    canvas.text(
        &text,
        pill.at_most(pill.size() - vec2(18.0, 4.0)),
        TextStyle::new(text::LABEL, BONE),
    );
}
