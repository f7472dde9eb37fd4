//! What the end of a game counts for in each mode, and the text that tells of a day.

use arrayvec::ArrayString;
use common::Ticks;
use engine::save::{Format, Trouble, Warning};
use engine::ui::{Errand, Link, Message};
use engine::{Date, Datelike, World};
use rules::duel::State;
use rules::play::descent::Book;
use rules::play::{Day, Playback, Replay};

use super::awards::observe_run;
use super::records::{Best, PlayedDay, Records, day_replay_name};
use super::saves::Descent;
use crate::waiting::SavedDuel;

pub(crate) fn day_of(date: Date) -> Day {
    Day(date.num_days_from_ce())
}

pub(crate) fn record_endless(SavedDuel { id, duel, replay, .. }: SavedDuel, world: &mut World) {
    let (score, lasted) = (duel.state().sides[0].score, duel.state().clock);
    let best = Best { id, score, lasted, date: world.today() };
    if score > 0 {
        record(world, best.replay_name(), replay, |records| records.list_best(best));
    }
}

pub(crate) fn record_day(date: Date, SavedDuel { duel, replay, .. }: SavedDuel, world: &mut World) {
    let course = replay.clone().map(course_of).unwrap_or_default();
    let day = PlayedDay { score: duel.state().sides[0].score, course, zone: world.zone_minutes() };
    record(world, day_replay_name(date), replay, |records| {
        _ = records.days.entry(date).or_insert(day)
    });
}

/// Writes the replay if the change has listed it, and removes those that it has dropped.
fn record(
    world: &mut World,
    name: String,
    replay: Option<Replay>,
    change: impl FnOnce(&mut Records),
) {
    let before = world.saves.get::<Records>().attachments();
    world.saves.change(change);
    let after = world.saves.get::<Records>().attachments();
    let replay = replay.filter(|_| after.contains(&name) && !before.contains(&name));
    world.saves.run(&["replay"], move |disk| {
        if let Some(Err(error)) = replay.map(|it| disk.storage.write_json(&name, &it)) {
            tracing::warn!("{error}");
            disk.warnings.push(Warning { trouble: Trouble::Unwritable, format: "replay" });
        }
        disk.save_all();
        if disk.kept::<Records>().is_saved() {
            before.iter().filter(|it| !after.contains(it)).for_each(|it| disk.storage.discard(it));
        }
    });
}

/// Each part is judged against the game's own best, so it gives away nothing of the field.
fn course_of(replay: Replay) -> ArrayString<6> {
    let (playback, mut duel) = Playback::new(replay);
    let length = duel.balance().clock.end.0.div_ceil(6);
    let parts: [_; 6] = std::array::from_fn(|index| {
        let (score, resets) = (duel.state().sides[0].score, duel.state().sides[0].resets);
        let (was_over, end) = (duel.is_over(), Ticks(length * (index as u32 + 1)));
        while !duel.is_over() && duel.state().clock < end {
            duel.step(playback.inputs(&duel));
        }
        let side = &duel.state().sides[0];
        let has_filled = side.resets > resets || side.is_full(duel.balance());
        (!was_over).then_some((u64::from(side.score - score), has_filled))
    });
    let most = parts.iter().flatten().map(|&(points, _)| points).fold(1, u64::max);
    let mut course = ArrayString::new();
    for part in parts {
        course.push(match part {
            None => '-',
            Some((_, true)) => 'x',
            Some((points, false)) => ['1', '2', '3', '3'][(3 * points / most) as usize],
        });
    }
    course
}

pub(crate) fn share_day(date: Date, world: &mut World) {
    let (records, words) = (world.saves.get::<Records>(), &world.words);
    let Some(PlayedDay { score, course, .. }) = records.days.get(&date) else { return };
    let square = |sign| match sign {
        '1' => '🟪',
        '2' => '🟧',
        '3' => '🟨',
        'x' => '💀',
        _ => '⬛',
    };
    let lines = [
        words.get(Message::new("share-daily").name(&date.to_string())).to_string(),
        format!("{score} {}", words.get("points")),
        course.chars().map(square).collect(),
        words.get(Message::new("streak-days").count(records.streak_now(world))).to_string(),
        Link::new("daily", "").to_string(),
    ];
    world.ask(Errand::ShareText(lines.join("\n")));
}

/// Moves the run on from the duel that has ended in `state`.
pub(crate) fn settle_run(state: &State, world: &mut World) {
    let Some(mut run) = world.saves.get::<Descent>().run.clone() else { return };
    run.settle(state.outcome.and_then(|it| it.winner), world.get::<Book>());
    observe_run(&run, world);
    world.saves.change(|descent: &mut Descent| {
        descent.deepest = descent.deepest.max(if run.path.is_full() { run.depth } else { 0 });
        (descent.run, descent.duel) = (Some(run), None);
    });
}
