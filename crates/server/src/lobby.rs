//! Leads a player to the room that they have asked for, on whichever node it is.

use std::sync::Arc;

use online::{Entry, MatchId, Refusal, RoomCode, Ticket, Verdict};

use crate::addresses::{Address, Resource};
use crate::cluster::visit_through;
use crate::directory::Place;
use crate::node::Node;
use crate::room;
use crate::store::Key;
use crate::visit::{Door, Guest, Visit};

pub enum Admission {
    Inside(Visit),
    /// The room that they came back to has closed.
    Late(Verdict),
}

pub async fn enter(
    node: &Arc<Node>,
    address: &Address,
    key: Key,
    entry: Entry,
) -> Result<Admission, Refusal> {
    let (door, account) = match entry {
        Entry::Create(_) | Entry::Quick { .. } if node.is_draining() => {
            return Err(Refusal::Restarting);
        }
        Entry::Create(_) | Entry::Quick { .. } => {
            let permit = address.request().and_then(|()| address.hold(Resource::Room))?;
            let account = node.stored(node.store.account(key)).await?;
            (room::open(node, entry, permit).await?, Some(account))
        }
        Entry::Join(code) => {
            address.request()?;
            let door = find(node, code).await?.ok_or(Refusal::NoRoom)?;
            (door, Some(node.stored(node.store.account(key)).await?))
        }
        Entry::Watch(code) => {
            address.request()?;
            (find(node, code).await?.ok_or(Refusal::NoRoom)?, None)
        }
        // The way back to a match is not barred by what a neighbour has asked for. Past the limit, a
        // room that is not there is answered as a seat that is not theirs, so codes cannot be tried.
        Entry::Return(Ticket { id, .. }) => match find(node, id.room).await? {
            Some(door) => (door, None),
            None => {
                address.request().map_err(|_| Refusal::NotYours)?;
                return look_back(node, id).await.map(Admission::Late);
            }
        },
    };
    Ok(Admission::Inside(Visit::enter(door, Guest { key, account, entry }).await))
}

async fn find(node: &Node, code: RoomCode) -> Result<Option<Door>, Refusal> {
    Ok(match node.directory.find(code).await? {
        Place::Here(door) => Some(door),
        Place::Elsewhere(cluster, host) => {
            node.metrics.tunnels.add();
            Some(visit_through(cluster, host, code))
        }
        Place::Nowhere => None,
    })
}

/// A match with no room and no verdict died with its node. Storing it as void settles that for both
/// players, even if the node was only cut off and tries to store another later.
async fn look_back(node: &Node, id: MatchId) -> Result<Verdict, Refusal> {
    if let Some(verdict) = node.stored(node.store.verdict(id)).await? {
        return Ok(verdict);
    }
    if node.directory.cluster.as_ref().is_some_and(|it| !it.is_settled()) {
        return Err(Refusal::Unavailable);
    }
    node.stored(node.store.record(id, Verdict::LOST_WITH_ITS_NODE, None)).await
}
