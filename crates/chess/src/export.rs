//! A game as PGN, for the player to keep.

use engine::World;
use engine::save::fingerprint;
use engine::ui::Message;
use rules::chess::{Color, Lore, Person, Tags};
use rules::play::chess::Sitting;

use crate::faces::{host_at, host_face};
use crate::messages;

/// Hands the game to the player, and gives what to tell them. A Dead King is named once beaten.
pub(super) fn export(sitting: &Sitting, world: &World) -> Message {
    let (words, campaign) = (&world.words, sitting.campaign());
    let (free_play, you, white, black) =
        (words.get("free-play"), words.get("you"), words.get("white"), words.get("black"));
    let host = host_at(sitting).map(|host| words.get(host_face(host).1));
    let beaten =
        campaign.and_then(|it| it.enemy_king()).filter(|_| sitting.winner() == Some(Color::White));
    let own = campaign.map_or(&*you, |_| &world.get::<Lore>().cast.of(Person::KING).name);
    let [white, black] = match beaten.map(|king| king.name.as_str()).or(host.as_deref()) {
        None => [&*white, &black],
        Some(rival) if sitting.lineup().near_side() == Color::White => [own, rival],
        Some(rival) => [rival, own],
    };
    let event = campaign.map_or(free_play, |it| words.get(messages::chapter_title(it.chapter)));
    let text = sitting.game().pgn(&Tags { event: &event, white, black });
    // Named for its content, so that one game never replaces another.
    let name = format!("reprieve-{}.pgn", &fingerprint(text.as_bytes())[..8]);
    let place = world.saves.export(&name, &text);
    match place.inspect(|place| tracing::info!("the game was saved as {place}")) {
        Some(_) => Message::new("exported").name(&name),
        None => Message::new("not-exported"),
    }
}
