//! A level as a script's `report` prints it. Fields are added, never renamed.

use common::Ticks;
use engine::{GameReport, World};
use rules::maze::{Action, Outcome};
use rules::play::maze::{Campaign, Run};
use serde::Serialize;

use super::scene::place;
use crate::Save;

#[derive(Debug, Serialize)]
struct Report {
    level: String,
    character: Option<String>,
    clock: Ticks,
    /// Of the hero's feet, in the level's pixels.
    x: f32,
    y: f32,
    is_grounded: bool,
    action: Action,
    health: u16,
    charge: u8,
    has_pick: bool,
    kills: u16,
    boss_health: Option<u16>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghost_x: Option<f32>,
    /// Only once the level is finished.
    #[serde(flatten)]
    records: Option<Records>,
}

#[derive(Debug, Serialize)]
struct Records {
    best_time: Option<Ticks>,
    earlier_time: Option<Ticks>,
}

pub(super) fn of(
    run: &Run,
    ghost: Option<&Run>,
    is_assisted: bool,
    world: &World,
) -> Option<GameReport> {
    let (state, hero) = (run.state(), run.state().hero);
    let save = world.saves.get::<Save>();
    let records = (state.outcome == Some(Outcome::Finished)).then(|| Records {
        best_time: save.best_times.on_map(&run.level_id, &run.level),
        earlier_time: save.earlier_time(run, world.get()),
    });
    GameReport::of(&Report {
        level: run.level_id.to_string(),
        character: world.get::<Campaign>().band.get(run.member).map(|member| member.id.clone()),
        clock: state.clock,
        x: place(hero.feet).x,
        y: place(hero.feet).y,
        is_grounded: hero.is_grounded(),
        action: hero.action,
        health: hero.health,
        charge: hero.charge,
        has_pick: hero.has_pick,
        kills: state.kills,
        boss_health: state.boss().map(|boss| boss.health),
        outcome: state.outcome,
        is_assisted,
        ghost_x: ghost.map(|it| place(it.state().hero.feet).x),
        records,
    })
}
