//! What part of the level is in view. It looks ahead and down, and frames an arena that has closed.

use engine::render::Rect;
use glam::{FloatExt, Vec2, vec2};
use rules::play::maze::Run;

use super::scene::{TILE_PX, area, place};

const LOOK_AHEAD: f32 = 3.2 * TILE_PX;
/// A jump that is no higher does not move the view.
const HEADROOM: f32 = 4.2 * TILE_PX;
/// The least that shows below the feet, and the share of a tall view that does.
const BELOW: f32 = 6.8 * TILE_PX;
const BELOW_IN_AN_ARENA: f32 = 4.0 * TILE_PX;
/// A hero who climbs no higher in an arena leaves its floor, and the boss, clear of the thumbs.
const CLIMB_IN_AN_ARENA: f32 = 4.0 * TILE_PX;
const SHARE_BELOW: f32 = 0.33;
/// How far the view may go below the map, where its last row is repeated.
pub(super) const OVERHANG: f32 = 3.0 * TILE_PX;

/// It does not depend on the size of the view, so the display may turn at any time.
#[derive(Clone, Copy)]
pub(super) struct FollowCamera {
    hero_x: f32,
    /// From -1, looking left, to 1.
    lead: f32,
    /// The height of the floor that it is levelled on.
    floor: f32,
    /// The latest arena, and how much it rules the view, from 0 to 1.
    arena: Rect,
    framing: f32,
}

impl FollowCamera {
    /// Already settled.
    pub fn new(run: &Run) -> Self {
        let feet = place(run.state().hero.feet);
        let start =
            Self { hero_x: feet.x, lead: 0.0, floor: feet.y, arena: Rect::default(), framing: 0.0 };
        (0..120).fold(start, |camera, _| camera.stepped(run))
    }

    pub fn stepped(self, run: &Run) -> Self {
        let (state, hero) = (run.state(), run.state().hero);
        let feet = place(hero.feet);
        // In a chase, what is behind matters too.
        let lead = hero.facing.sign() as f32 * if state.chase.is_some() { 0.4 } else { 1.0 };
        let floor = match feet.y - self.floor {
            _ if state.outcome.is_some() => self.floor,
            _ if hero.is_grounded() => self.floor.lerp(feet.y, 0.09),
            0.0.. => self.floor.lerp(feet.y + 10.0 * place(hero.velocity).y.max(0.0), 0.14),
            _ => self.floor.lerp(self.floor.min(feet.y + HEADROOM), 0.25),
        };
        let arena = state.siege.map(|(index, _)| area(run.level.arenas[usize::from(index)]));
        let is_framed = arena.is_some() || state.outcome.is_some() && self.framing > 0.9;
        Self {
            hero_x: feet.x,
            lead: self.lead.lerp(lead, 0.035),
            floor,
            arena: arena.unwrap_or(self.arena),
            framing: self.framing.lerp(f32::from(is_framed), 0.07),
        }
    }

    pub fn view(self, size: Vec2, level: Rect) -> Rect {
        let within = |x: f32, span: Rect| {
            let slack = ((span.width() - size.x) / 2.0).max(0.0);
            x.clamp(span.centre().x - slack, span.centre().x + slack)
        };
        let free = within(self.hero_x + self.lead * LOOK_AHEAD, level);
        // An arena at the level's end is still centred, so that no thumb covers the boss.
        let framed = within(self.hero_x.midpoint(self.arena.centre().x), self.arena.grown(TILE_PX));
        let x = free.lerp(framed, self.framing);
        let floor =
            self.floor.lerp(self.arena.max.y.min(self.floor + CLIMB_IN_AN_ARENA), self.framing);
        let bottom = (floor
            + BELOW.lerp(BELOW_IN_AN_ARENA, self.framing).max(size.y * SHARE_BELOW))
        .min(level.max.y + OVERHANG);
        Rect::new(vec2(x - size.x / 2.0, bottom - size.y), size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::layout::LEAST_VIEW;
    use engine::Source;
    use rules::play::maze::{Campaign, Replay};

    /// A third of a second, in ticks.
    const WARNING: usize = 20;

    #[test]
    fn no_stored_run_lands_on_ground_that_the_smallest_view_had_not_shown() {
        let campaign = Campaign::load(&Source::checkout(), None).unwrap();
        for id in campaign.level_ids() {
            let path = format!("{}/../../scenarios/maze/{id}.jsonl", env!("CARGO_MANIFEST_DIR"));
            for line in std::fs::read_to_string(path).unwrap().lines() {
                let Replay { character, reach, inputs } = serde_json::from_str(line).unwrap();
                let member = campaign.member(&character).unwrap();
                let mut run = Run::new(&campaign, id, member).unwrap().with_reach(reach);
                let (mut camera, mut views) = (FollowCamera::new(&run), Vec::new());
                for &input in &*inputs.0 {
                    run.step(input);
                    camera = camera.stepped(&run);
                    views.push(camera.view(LEAST_VIEW * TILE_PX, area(run.level.bounds())));
                    let (hero, before) = (run.state().hero, run.previous().hero);
                    if hero.is_grounded() && !before.is_grounded() {
                        let (feet, view) =
                            (place(hero.feet), views[views.len().saturating_sub(WARNING)]);
                        assert!(
                            feet.y <= view.max.y,
                            "{id}, {character}: {feet} is below {view:?}"
                        );
                    }
                }
            }
        }
    }
}
