//! Which server the player has chosen, and who they are on each. Its fields are the `online` file's.

use std::collections::BTreeMap;

use engine::World;
use engine::save::{Format, merge};
use engine::ui::Errand;
use online::client::{Caller, Transport};
use online::{Profile, Secret, ServerUrl, Ticket};
use serde::{Deserialize, Serialize};

use crate::online::rulebook;

/// What the platform offers. The app puts it among the resources.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub transport: Option<Transport>,
    /// A web game's own site, or the one that an app was built for.
    pub usual_server: Option<ServerUrl>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    /// It takes the place of the usual one.
    pub server: Option<ServerUrl>,
    /// Each server has a secret of its own, so that none can pose as the player at another.
    pub accounts: BTreeMap<ServerUrl, Account>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    secret: Secret,
    /// As it was last heard.
    pub profile: Option<Profile>,
    /// Of the room that the player is in.
    pub ticket: Option<Ticket>,
    /// Of a match that they left with its result unknown. It is looked up before their next.
    pub unsettled: Option<Ticket>,
}

impl Accounts {
    pub fn server_in_use(world: &World) -> Option<&ServerUrl> {
        world.saves.get::<Self>().server.as_ref().or(world.get::<Access>().usual_server.as_ref())
    }

    pub fn knows_more_servers_than(&self, other: &Self) -> bool {
        let is_lost = |(server, own): (_, &Account)| {
            other.accounts.get(server).is_none_or(|it| it.secret != own.secret)
        };
        self.accounts.iter().any(is_lost)
    }

    /// Makes the secret if there is none yet.
    pub fn caller(
        &mut self,
        server: ServerUrl,
        transport: Transport,
        rules: u64,
    ) -> Option<Caller> {
        let new = Account {
            secret: (transport.new_secret)()?,
            profile: None,
            ticket: None,
            unsettled: None,
        };
        let secret = self.accounts.entry(server.clone()).or_insert(new).secret;
        Some(Caller { transport, server, secret, rules })
    }
}

pub(super) fn account(world: &World) -> Option<Account> {
    world.saves.get::<Accounts>().accounts.get(Accounts::server_in_use(world)?).copied()
}

/// Of the server in use. It is saved only if it has changed.
pub(super) fn update(world: &mut World, change: impl FnOnce(&mut Option<Account>)) {
    let (Some(server), before) = (Accounts::server_in_use(world).cloned(), account(world)) else {
        return;
    };
    let mut after = before;
    change(&mut after);
    if after != before {
        world.saves.change(|all: &mut Accounts| match after {
            Some(account) => _ = all.accounts.insert(server, account),
            None => _ = all.accounts.remove(&server),
        });
    }
}

pub(super) fn note_profile(profile: Profile, world: &mut World) {
    update(world, |account| account.iter_mut().for_each(|it| it.profile = Some(profile)));
}

pub(super) fn note_ticket(ticket: Option<Ticket>, world: &mut World) {
    update(world, |account| account.iter_mut().for_each(|it| it.ticket = ticket));
}

/// For a call that the player has asked for. `None` if there is no server.
pub(super) fn caller(world: &mut World) -> Option<Caller> {
    let (server, transport) =
        (Accounts::server_in_use(world)?.clone(), world.get::<Access>().transport?);
    let mut accounts = world.saves.get::<Accounts>().clone();
    let caller = accounts.caller(server.clone(), transport, rulebook(world).fingerprint())?;
    update(world, |account| *account = accounts.accounts.remove(&server));
    world.ask(Errand::ReachInternet);
    Some(caller)
}

impl Format for Accounts {
    const NAME: &str = "online";
    const VERSION: u32 = 1;

    fn merge(&mut self, Self { server, accounts }: Self, base: &Self) {
        merge::either(&mut self.server, server, &base.server);
        for (server, theirs) in accounts {
            let (mut own, base) =
                (self.accounts.remove(&server), base.accounts.get(&server).copied());
            // Of two secrets, theirs was saved first, and so has the history.
            if own.is_some_and(|it| it.secret != theirs.secret) && base.is_none() {
                own = None;
            }
            merge::either(&mut own, Some(theirs), &base);
            self.accounts.extend(own.map(|it| (server, it)));
        }
    }
}
