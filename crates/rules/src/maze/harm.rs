//! What hurts the hero. Foes, missiles and traps all do it through one list of hitboxes.

use super::geometry::{pace, px};
use super::step::Step;
use super::{Action, Context, Event, Facing, State, TILE, Tile, Zone};

/// No hitbox further off than this matters, to the rules or to a picture of them.
const NEARBY: i32 = 24 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub zone: Zone,
    pub damage: u16,
    /// A foe's own body, which a dive goes through unharmed.
    is_body: bool,
}

impl State {
    /// Spikes are listed only where they lie in `region`.
    pub fn dangers(&self, context: Context<'_>, region: Zone) -> impl Iterator<Item = Danger> {
        let (Context { level, balance, .. }, harm) = (context, context.balance.harm);
        let thing = |damage: u16| move |zone: Zone| Danger { zone, damage, is_body: false };
        let near = self.foes.iter().filter(|foe| (foe.feet.x - self.hero.feet.x).abs() < NEARBY);
        let foes = near.filter(|foe| foe.is_present()).flat_map(move |foe| {
            let damage = balance.of(foe.kind).damage;
            let body = foe.hurts_on_contact().then_some(Danger {
                zone: foe.body(),
                damage,
                is_body: true,
            });
            body.into_iter().chain(foe.weapon().map(thing(damage)))
        });
        let spikes =
            level.tiles_in(region).filter(|it| it.0 == Tile::Spikes).map(|(_, column, row)| {
                let (left, bottom) = (column * TILE, (row + 1) * TILE);
                Zone { left: left + px(1), right: left + TILE - px(1), top: bottom - px(3), bottom }
            });
        let crowd = self.chase.map(|(_, front)| Zone {
            left: -NEARBY,
            right: front,
            top: -NEARBY,
            ..level.bounds()
        });
        let traps = level
            .traps
            .iter()
            .filter(move |trap| (trap.zone.left - region.left).abs() < 4 * NEARBY);
        foes.chain(self.missiles.iter().filter_map(|it| it.hitbox()).map(thing(harm.missile)))
            .chain(spikes.map(thing(harm.spikes)))
            .chain(
                traps.filter_map(|trap| trap.hitbox(self.clock)).chain(crowd).map(thing(harm.trap)),
            )
    }
}

impl Step<'_> {
    pub fn suffer(&mut self) {
        let (hero, harm) = (self.state.hero, self.balance.harm);
        self.state.hero.invulnerable.count_down();
        if !hero.invulnerable.is_zero() || hero.action == Action::Special {
            return;
        }
        let context = Context { level: self.level, balance: self.balance, stats: self.stats };
        let is_diving = matches!(hero.action, Action::Dive | Action::Slam);
        let reaches = |it: &Danger| {
            it.damage > 0 && it.zone.overlaps(hero.body()) && !(it.is_body && is_diving)
        };
        let Some(danger) =
            self.state.dangers(context, hero.body()).filter(reaches).max_by_key(|it| it.damage)
        else {
            return;
        };
        self.state.missiles.retain(|missile| missile.hitbox() != Some(danger.zone));
        self.launch(pace(harm.knockback) * 3 / 2);
        self.begin(Action::Stagger);
        self.state.hit_stop = self.balance.combat.hit_stop + self.balance.combat.hit_stop;
        let hero = &mut self.state.hero;
        hero.velocity.x =
            Facing::of(hero.feet.x - danger.zone.centre().x).sign() * pace(harm.knockback);
        (hero.health, hero.has_pick) = (hero.health.saturating_sub(danger.damage), false);
        hero.invulnerable = harm.invulnerability;
        self.tell(Event::Hurt);
    }
}
