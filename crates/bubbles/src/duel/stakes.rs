//! What differs between the kinds of duel outside play: how each is dealt, where it waits, and what its
//! end counts for.

use engine::World;
use rules::duel::{Balance, Setup, TwistBook};
use rules::play::descent::Book;
use rules::play::{Duel, Level, Rank, Scenario, SoloBook};

use super::{DuelKind, PLAYER, RIVAL};
use crate::arenas;
use crate::modes::{self, Descent, Records, WaitingDaily, WaitingEndless};
use crate::progress::{DuelInfo, Progress};
use crate::results::{self, Finished};
use crate::waiting::{SavedDuel, WaitingDuel};

/// A new one. `None` for the Descent while its run is at no duel.
pub(super) fn deal(kind: DuelKind, world: &mut World) -> Option<SavedDuel> {
    let (usual_rival, balance) = (world.saves.get::<Progress>().rival, *world.get::<Balance>());
    // Death watches whoever plays alone.
    let alone = |seed| DuelInfo::friendly(Level::Ladder(Rank::LAST), SoloBook::arena(seed));
    let against = |info: DuelInfo, twists, world: &mut World| {
        let arena = Some(info.arena.clamp(1, arenas::COUNT));
        let setup = Setup { arena, twists, ..Setup::normal(world.seeds.seed()) };
        (info, Duel::new(&Scenario::new(setup, [None, Some(info.rival)]), &balance))
    };
    let (info, duel) = match (kind, world.get::<Option<Scenario>>()) {
        (DuelKind::Scenario, Some(scenario)) => {
            let rival = scenario.bots[RIVAL].unwrap_or(usual_rival);
            let info = DuelInfo::friendly(rival, scenario.setup.arena(&balance));
            let saved = SavedDuel::new(info, Duel::new(scenario, &balance));
            return Some(SavedDuel { is_scenario: true, ..saved });
        }
        (DuelKind::Scenario, None) => {
            let info = DuelInfo::friendly(usual_rival, balance.rows.reference_arena);
            against(info, Default::default(), world)
        }
        (DuelKind::Normal(info), _) => {
            against(info, world.get::<TwistBook>().of_rung(info.rival.rank().index()), world)
        }
        (DuelKind::Endless, _) => {
            let seed = world.seeds.seed();
            (alone(seed), world.get::<SoloBook>().endless(seed, None))
        }
        (DuelKind::Daily(attempt), _) => {
            let day = modes::day_of(attempt.date);
            (alone(day.seed()), world.get::<SoloBook>().daily(day, None))
        }
        (DuelKind::Descent, _) => {
            let run = world.saves.get::<Descent>().run.as_ref()?;
            let (duel, stop) = run.duel(None, world.get::<Book>(), &balance, world.get())?;
            (DuelInfo::friendly(stop.rival, run.arena()), duel)
        }
    };
    let is_scenario = kind == DuelKind::Scenario;
    Some(SavedDuel { shows_cards: true, is_scenario, ..SavedDuel::new(info, duel) })
}

/// The one of this kind that is waiting.
pub(super) fn waiting(kind: DuelKind, world: &World) -> Option<&SavedDuel> {
    let saves = &world.saves;
    match kind {
        DuelKind::Normal(_) | DuelKind::Scenario => saves.get::<WaitingDuel>().0.as_ref(),
        DuelKind::Endless => saves.get::<WaitingEndless>().0.as_ref(),
        DuelKind::Daily(wanted) => {
            let (attempt, game) = saves.get::<WaitingDaily>().0.as_ref()?;
            (*attempt == wanted).then_some(game)
        }
        DuelKind::Descent => saves.get::<Descent>().duel.as_ref(),
    }
}

/// Whether the player hears if it cannot be saved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Failure {
    Told,
    Silent,
}

pub(super) fn keep(kind: DuelKind, game: Option<SavedDuel>, failure: Failure, world: &mut World) {
    fn change<T: engine::save::Format>(
        world: &mut World,
        failure: Failure,
        how: impl FnOnce(&mut T),
    ) {
        match failure {
            Failure::Told => world.saves.change(how),
            Failure::Silent => world.saves.change_quietly(how),
        }
    }
    match kind {
        DuelKind::Normal(_) | DuelKind::Scenario => {
            change(world, failure, |it| *it = WaitingDuel(game))
        }
        DuelKind::Endless => change(world, failure, |it| *it = WaitingEndless(game)),
        DuelKind::Daily(attempt) => {
            change(world, failure, |it| *it = WaitingDaily(game.map(|game| (attempt, game))));
        }
        DuelKind::Descent => change(world, failure, |it: &mut Descent| it.duel = game),
    }
}

/// The score that a solo game is measured against.
pub(super) fn score_to_beat(kind: DuelKind, world: &World) -> Option<u32> {
    let records = world.saves.get::<Records>();
    match kind {
        DuelKind::Endless => records.bests.first().map(|best| best.score),
        DuelKind::Daily(attempt) => records.days.get(&attempt.date).map(|day| day.score),
        DuelKind::Normal(_) | DuelKind::Scenario | DuelKind::Descent => None,
    }
}

/// For one that has just ended.
pub(super) fn settle(kind: DuelKind, game: SavedDuel, world: &mut World) {
    match kind {
        DuelKind::Endless => modes::record_endless(game, world),
        DuelKind::Daily(attempt) if attempt.is_first => {
            modes::record_day(attempt.date, game, world)
        }
        DuelKind::Daily(_) => {}
        DuelKind::Normal(_) | DuelKind::Scenario => record_match(game, true, world),
        DuelKind::Descent => {
            modes::settle_run(game.duel.state(), world);
            // Its rival wears another's face, and the player has relics.
            record_match(game, false, world);
        }
    }
}

fn record_match(game: SavedDuel, is_fair: bool, world: &mut World) {
    let SavedDuel { id, info, duel, stats, replay, .. } = game;
    let (id, state) = (Some(id.to_string()), duel.state().clone());
    let (finished, is_players) =
        (Finished { id, info, state, replay, date: world.today() }, !duel.has_bot(PLAYER));
    results::record_match(&mut world.saves, finished, move |progress, state| {
        if is_players && is_fair {
            progress.count(info, state, PLAYER, stats);
        }
    });
}
