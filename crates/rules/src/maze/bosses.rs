//! The bosses. Each rests, warns and attacks, through a round of patterns that changes at half health.

use common::Ticks;

use super::geometry::{pace, px};
use super::step::Step;
use super::{
    Balance, Event, Facing, Foe, FoeKind, Mode, Pattern, Point, Shape, Subpixels, TILE, Zone,
};

const LEAP_TICKS: Subpixels = 44;
const DART_SPEED: Subpixels = pace(95);
/// The tick of a reap on which Death is back, and of a smash or a reap on which the blow begins.
const REAP_RETURNS: u32 = 24;
const REAP_CUTS: u32 = 54;
const BLOW: u32 = 10;
/// So many blows between two attacks bring on a tantrum, which reaches further than any of them.
const PATIENCE: u8 = 3;
const TANTRUM_REACH: Subpixels = px(23);
/// It comes no nearer, which is within its own reach and beyond the hero's.
const STAND_OFF: Subpixels = px(32);
/// Half a circle, in thousandths.
const FAN: [(Subpixels, Subpixels); 7] =
    [(-990, 140), (-866, -500), (-500, -866), (0, -1000), (500, -866), (866, -500), (990, 140)];

fn round(kind: FoeKind, is_enraged: bool) -> &'static [Pattern] {
    use Pattern::*;
    match (kind, is_enraged) {
        (FoeKind::Bus, false) => &[Horn, Charge],
        (FoeKind::Bus, true) => &[Charge, Shower, Charge, Horn],
        (FoeKind::Supervisor, false) => &[Smash, Throw],
        (FoeKind::Supervisor, true) => &[Smash, Shower],
        (FoeKind::Notary, false) => &[Leap, Darts],
        (FoeKind::Notary, true) => &[Leap, Rain, Leap, Darts],
        (_, false) => &[Reap, Bloom, Riff],
        (_, true) => &[Reap, Reap, Rain, Bloom, Riff],
    }
}

impl Foe {
    pub fn is_enraged(&self, balance: &Balance) -> bool {
        self.kind.is_boss() && self.health <= balance.of(self.kind).health / 2
    }

    pub(super) fn is_vanished(&self) -> bool {
        self.mode == Mode::Attacking(Pattern::Reap) && self.age.0 < REAP_RETURNS + 8
    }

    /// Ticks since its weapon began to come down; negative while it is held up.
    pub fn since_blow(&self) -> Option<i32> {
        let age = self.age.0.min(1000) as i32;
        match self.mode {
            Mode::Attacking(Pattern::Smash | Pattern::Tantrum) => Some(age),
            Mode::Attacking(Pattern::Reap) => Some(age - REAP_CUTS as i32),
            _ => None,
        }
    }

    /// Where that blow falls.
    pub fn blow(&self) -> Zone {
        if let Mode::Warning(Pattern::Tantrum) | Mode::Attacking(Pattern::Tantrum) = self.mode {
            return Zone::standing(
                self.feet,
                self.kind.size() + Point::new(2 * TANTRUM_REACH, TANTRUM_REACH),
            );
        }
        Zone::standing(
            self.feet + Point::new(self.facing.sign() * px(18), 0),
            Point::new(px(24), px(17)),
        )
    }

    pub(super) fn weapon(&self) -> Option<Zone> {
        self.since_blow().filter(|since| (0..BLOW as i32).contains(since)).map(|_| self.blow())
    }
}

impl Step<'_> {
    pub fn lead(&mut self, boss: &mut Foe) {
        let (stats, is_enraged) = (self.balance.of(boss.kind), boss.is_enraged(self.balance));
        let rest = Ticks(if is_enraged { stats.rest.0 * 2 / 3 } else { stats.rest.0 });
        match boss.mode {
            Mode::Warning(pattern) if boss.age >= stats.warning => {
                boss.enter(Mode::Attacking(pattern));
                self.tell(Event::Attacked(pattern));
            }
            Mode::Warning(_) => {}
            Mode::Attacking(pattern) => {
                if self.perform(boss, pattern, is_enraged) {
                    boss.enter(Mode::Roaming);
                }
            }
            _ if boss.grudge.take_if(|blows| *blows >= PATIENCE).is_some() => {
                boss.enter(Mode::Warning(Pattern::Tantrum));
                self.tell(Event::Warned(boss.kind));
            }
            _ if boss.age >= rest => {
                let round = round(boss.kind, is_enraged);
                boss.enter(Mode::Warning(round[usize::from(boss.turn) % round.len()]));
                (boss.turn, boss.grudge) = (boss.turn.wrapping_add(1), Some(0));
                self.face_hero(boss);
                self.tell(Event::Warned(boss.kind));
            }
            // A bus that has crashed stays as it stopped, with its back to the hero.
            _ if boss.kind == FoeKind::Bus => {}
            _ => {
                self.face_hero(boss);
                if (self.state.hero.feet.x - boss.feet.x).abs() > STAND_OFF {
                    self.stride(boss, boss.facing.sign() * pace(stats.speed));
                }
            }
        }
    }

    /// One tick of an attack, counted from 1. True once it is over.
    fn perform(&mut self, boss: &mut Foe, pattern: Pattern, is_enraged: bool) -> bool {
        let (tick, hero) = (boss.age.0, self.state.hero.body().centre());
        let cycle = |every: u32, times: u32| {
            (tick % every == 1 && tick < every * times).then_some(tick / every)
        };
        let length = match pattern {
            Pattern::Charge => return self.charge_across(boss, is_enraged),
            Pattern::Leap => return self.leap(boss),
            Pattern::Throw | Pattern::Shower => {
                if let Some(count) = cycle(12, if pattern == Pattern::Throw { 1 } else { 3 }) {
                    self.lob(boss, [0, 3 * TILE, -3 * TILE][count as usize]);
                }
                40
            }
            Pattern::Horn | Pattern::Riff => {
                if cycle(48, 2 + u32::from(is_enraged)).is_some() {
                    self.send_wave(boss, boss.facing);
                    if pattern == Pattern::Riff {
                        self.send_wave(boss, boss.facing.turned());
                    }
                }
                60 + 48 * u32::from(is_enraged)
            }
            Pattern::Smash => {
                if tick == 1 {
                    self.tell(Event::Quake(boss.blow().feet()));
                }
                if tick == 1 && is_enraged {
                    self.send_wave(boss, boss.facing);
                }
                36
            }
            Pattern::Tantrum => {
                if tick == 1 {
                    self.tell(Event::Quake(boss.feet));
                }
                2 * BLOW
            }
            Pattern::Darts => {
                if cycle(26, 3).is_some() {
                    let from = boss.body().centre();
                    self.face_hero(boss);
                    self.fire(boss, Shape::Dart, from, (hero - from).with_length(DART_SPEED));
                }
                70
            }
            Pattern::Rain => {
                if cycle(24, 5).is_some() {
                    let sky = Point::new(hero.x, boss.feet.y - 9 * TILE);
                    self.fire(boss, Shape::Drop, sky, Point::default());
                }
                110
            }
            Pattern::Bloom => {
                for (x, y) in
                    FAN.into_iter().filter(|_| cycle(40, 1 + u32::from(is_enraged)).is_some())
                {
                    let velocity = Point::new(x, y).scaled(DART_SPEED * 2 / 3, 1000);
                    self.fire(boss, Shape::Dart, boss.body().centre(), velocity);
                }
                50
            }
            Pattern::Reap => {
                if tick == REAP_RETURNS {
                    self.steal_behind(boss);
                }
                REAP_CUTS + 2 * BLOW
            }
        };
        tick >= length
    }

    fn charge_across(&mut self, boss: &mut Foe, is_enraged: bool) -> bool {
        let speed = pace(self.balance.of(boss.kind).speed) * if is_enraged { 5 } else { 4 } / 4;
        let has_crashed = !self.stride(boss, boss.facing.sign() * speed) || speed == 0;
        if has_crashed {
            self.tell(Event::Quake(boss.feet));
        }
        has_crashed
    }

    fn leap(&mut self, boss: &mut Foe) -> bool {
        if boss.age == Ticks::ONE {
            let gravity = Subpixels::from(self.balance.movement.gravity);
            let up = gravity * LEAP_TICKS / 2;
            boss.velocity = Point::new((self.state.hero.feet.x - boss.feet.x) / LEAP_TICKS, -up);
        }
        let has_landed = boss.velocity.y == 0 && self.level.plunge(boss.body(), 1) == 0;
        if has_landed {
            [Facing::Left, Facing::Right].into_iter().for_each(|way| self.send_wave(boss, way));
            self.tell(Event::Quake(boss.feet));
        } else {
            boss.feet.x += self.room_to_slide(boss.body(), boss.velocity.x);
        }
        has_landed
    }

    /// In front, if there is no room behind.
    fn steal_behind(&mut self, boss: &mut Foe) {
        let hero = self.state.hero;
        let distances =
            [-1, 1].map(|side| hero.feet.x + side * hero.facing.sign() * px(24) - boss.feet.x);
        let distance = distances.into_iter().find(|&it| self.room_to_slide(boss.body(), it) == it);
        boss.feet.x += distance.unwrap_or(0);
        self.face_hero(boss);
    }
}
