//! A game as PGN, for the player to keep.

use chrono::Datelike;
use engine::World;
use engine::save::fingerprint;
use engine::ui::Export;
use rules::chess::{Color, Content, Person, PgnDate, Tags};
use rules::play::chess::ActiveGame;

use crate::faces::{rival_at, rival_face};
use crate::messages;

/// A Dead King is named once beaten.
pub(super) fn export(active: &ActiveGame, world: &World) -> Export {
    let (words, campaign) = (&world.words, active.campaign());
    let (free_play, you, white, black) =
        (words.get("free-play"), words.get("you"), words.get("white"), words.get("black"));
    let rival = rival_at(active).map(|rival| words.get(rival_face(rival).1));
    let beaten =
        campaign.and_then(|it| it.enemy_king()).filter(|_| active.winner() == Some(Color::White));
    let own = campaign.map_or(&*you, |_| &world.get::<Content>().cast.of(Person::KING).name);
    let [white, black] = match beaten.map(|king| king.name.as_str()).or(rival.as_deref()) {
        None => [&*white, &black],
        Some(rival) if active.lineup().near_side() == Color::White => [own, rival],
        Some(rival) => [rival, own],
    };
    let event = campaign.map_or(free_play, |it| words.get(messages::chapter_title(it.chapter)));
    // A game that ended before dates were kept has none that is true.
    let date = active.game().date().or(active.verdict().is_none().then(|| today(world)));
    let text = active.game().pgn(&Tags { date, event: &event, white, black });
    // Named for its content, so that one game never replaces another.
    let name = format!("reprieve-{}.pgn", &fingerprint(text.as_bytes())[..8]);
    Export { name, text }
}

pub(super) fn today(world: &World) -> PgnDate {
    let today = world.today();
    PgnDate { year: today.year(), month: today.month(), day: today.day() }
}
