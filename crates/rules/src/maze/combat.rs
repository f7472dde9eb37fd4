//! The hero's blows: the swing, the dive and the special.

use std::ops::Range;

use common::Ticks;

use super::geometry::{pace, px};
use super::step::Step;
use super::{Action, Context, Event, Facing, FoeKind, Mode, Point, Shape, State, Subpixels, Zone};

/// The part of a swing that hurts.
const CUTTING: Range<u32> = 3..9;
const SWING_HEIGHT: Subpixels = px(24);
const FOE_KNOCKBACK: Subpixels = pace(70);

impl Action {
    /// `None` for those that end in some other way.
    pub fn length(self, stagger: Ticks) -> Option<Ticks> {
        match self {
            Self::Free | Self::Dive => None,
            Self::Swing => Some(Ticks(17)),
            Self::Slam => Some(Ticks(9)),
            Self::Special => Some(Ticks(26)),
            Self::Stagger => Some(stagger),
        }
    }
}

impl State {
    /// What the hero's swing or dive hurts in this tick. A swing does not reach through a wall.
    pub fn blade(&self, context: Context) -> Option<Zone> {
        let (hero, body) = (&self.hero, self.hero.body());
        match hero.action {
            Action::Swing if CUTTING.contains(&(self.clock - hero.since).0) => {
                let chest = Zone { top: body.top, bottom: body.top + px(4), ..body };
                let tip = body.moved(Point::new(
                    context
                        .level
                        .slide(chest, hero.facing.sign() * px(context.balance.combat.reach)),
                    0,
                ));
                let (left, right) = (body.left.min(tip.left), body.right.max(tip.right));
                Some(Zone { left, right, top: body.bottom - SWING_HEIGHT, bottom: body.bottom })
            }
            Action::Dive => Some(Zone::around(hero.feet, px(14))),
            _ => None,
        }
    }
}

impl Step<'_> {
    /// Ends an action whose time is up, and begins one that has been asked for.
    pub fn act(&mut self) {
        let (hero, clock) = (&mut self.state.hero, self.state.clock);
        if hero
            .action
            .length(self.balance.harm.stagger)
            .is_some_and(|length| clock - hero.since >= length)
        {
            hero.action = Action::Free;
        }
        let wants_attack = !hero.attack_buffer.is_zero();
        hero.attack_buffer.count_down();
        if std::mem::take(&mut hero.wants_special) {
            if hero.charge >= 100 && hero.action != Action::Special {
                return self.unleash();
            }
            self.tell(Event::SpecialRefused);
        }
        let hero = &mut self.state.hero;
        if wants_attack && hero.action == Action::Free {
            if hero.held.direction() != 0 {
                hero.facing = Facing::of(hero.held.direction());
            }
            let (action, event) = if hero.is_grounded() {
                (Action::Swing, Event::Swung)
            } else {
                (Action::Dive, Event::Dived)
            };
            hero.attack_buffer = Ticks::ZERO;
            self.begin(action);
            self.tell(event);
        }
    }

    pub fn begin(&mut self, action: Action) {
        (self.state.hero.action, self.state.hero.since) = (action, self.state.clock);
    }

    pub fn strike(&mut self) {
        let context = Context { level: self.level, balance: self.balance, stats: self.stats };
        let Some(blade) = self.state.blade(context) else { return };
        let damage = self.damage();
        self.hit_each(|body| if body.overlaps(blade) { damage } else { 0 });
        while let Some(index) = self.state.missiles.iter().position(|it| {
            it.shape != Shape::Wave && it.hitbox().is_some_and(|it| it.overlaps(blade))
        }) {
            let parried = self.state.missiles.remove(index);
            self.tell(Event::Parried(parried.centre));
        }
    }

    /// A dive's landing. It is still the same blow, so what it hit on the way down is spared.
    pub fn slam(&mut self) {
        let (feet, radius, damage) =
            (self.state.hero.feet, px(self.balance.combat.dive_radius), self.damage());
        self.hit_each(|body| if body.distance_to(feet) <= radius { damage } else { 0 });
        self.begin(Action::Slam);
        self.tell(Event::Slammed);
    }

    fn unleash(&mut self) {
        let (centre, radius) = (self.state.hero.body().centre(), px(self.stats.special_radius));
        let full = u64::from(self.stats.special_damage);
        self.begin(Action::Special);
        self.tell(Event::Special);
        self.hit_each(|body| {
            let nearness = (radius - body.distance_to(centre)).max(0);
            (full * nearness as u64).div_ceil(radius as u64) as u16
        });
        self.state.missiles.retain(|missile| (missile.centre - centre).length() > radius);
        self.state.hero.charge = 0;
    }

    fn damage(&self) -> u16 {
        let percent = if self.state.hero.has_pick { self.balance.combat.pick_percent } else { 100 };
        (u32::from(self.stats.damage) * u32::from(percent) / 100) as u16
    }

    /// Each foe that this action has not struck yet takes what `damage_to` gives for its body.
    fn hit_each(&mut self, damage_to: impl Fn(Zone) -> u16) {
        let (hero, clock) = (self.state.hero, self.state.clock);
        for index in 0..self.state.foes.len() {
            let foe = &mut self.state.foes[index];
            let is_open = foe.is_present() && foe.struck.is_none_or(|(blow, _)| blow != hero.since);
            let damage = if is_open { damage_to(foe.body()) } else { 0 };
            if damage == 0 {
                continue;
            }
            let (at, was_enraged) = (foe.body().centre(), foe.is_enraged(self.balance));
            foe.struck = Some((hero.since, clock));
            foe.grudge = foe.grudge.map(|blows| blows.saturating_add(1));
            if foe.kind != FoeKind::Dummy {
                foe.health = foe.health.saturating_sub(damage);
            }
            if !foe.kind.is_boss() {
                foe.facing = Facing::of(hero.feet.x - foe.feet.x);
                foe.velocity = Point::new(-foe.facing.sign() * FOE_KNOCKBACK, 0);
                foe.enter(Mode::Stunned);
            }
            let (is_dead, is_enraged) = (foe.health == 0, foe.is_enraged(self.balance));
            self.state.hit_stop = self.balance.combat.hit_stop;
            self.tell(Event::Hit { at, damage });
            if is_dead {
                self.kill(index);
            } else if is_enraged && !was_enraged {
                self.tell(Event::Enraged);
            }
        }
    }

    fn kill(&mut self, index: usize) {
        self.state.foes[index].enter(Mode::Dead);
        self.state.kills = self.state.kills.saturating_add(1);
        self.tell(Event::Killed(index));
        // A special's own kills do not pay for the next.
        if self.state.hero.action != Action::Special {
            self.charge(self.stats.charge_percent);
        }
    }

    pub fn charge(&mut self, percent: u8) {
        let before = self.state.hero.charge;
        self.state.hero.charge = before.saturating_add(percent).min(100);
        if before < 100 && self.state.hero.charge == 100 {
            self.tell(Event::Charged);
        }
    }
}
