//! A room: one task, from its host's wait for a rival to the last rematch.

mod attendance;
mod audience;
mod playing;
mod referee;
#[cfg(test)]
mod tests;
mod waiting;

use std::sync::Arc;

use online::{Entry, MatchId, Refusal};

use self::waiting::Waiting;
use crate::addresses::Permit;
use crate::node::Node;
use crate::random;
use crate::visit::{Door, new_door};

/// Its first visitor is its host, whose `entry` this is.
pub async fn open(node: &Arc<Node>, entry: Entry, permit: Permit) -> Result<Door, Refusal> {
    let (node, (door, mut commands)) = (Arc::clone(node), new_door());
    let room = node.directory.list(&door).await?;
    let id = MatchId { room, nonce: random::bits() as u32 };
    tokio::spawn(async move {
        if let Some(playing) = Waiting::new(&node, id, entry).run(&mut commands).await {
            playing.run(&mut commands).await;
        }
        node.directory.unlist(room).await;
        drop(permit);
    });
    Ok(door)
}
