//! What events leave behind to be animated. All of it is disposable: no outcome depends on it.

use glam::Vec2;
use rules::duel::{Event, EventKind, Removal, Seat, State};
use rules::field::{Attack, Bubble, CellSet, Power, Shape, Twin};

use super::bonus::Callouts;
use super::{PLAYER, RIVAL};
use crate::bubble::place;
use crate::powers::{Flash, style};
use crate::shooter::{Feat, Impact};

// In seconds.
pub(super) const GEM_FLIGHT: f32 = 0.55;
pub(super) const GEM_STAGGER: f32 = 0.08;
pub(super) const PEARL_FLIGHT: f32 = 0.45;
const PEARL_STAGGER: f32 = 0.08;
/// For each row from the ceiling, so that cleared rows dissolve from the top.
const DISSOLVE: f32 = 0.04;
/// No effect lasts longer than this after its start.
const LONGEST_EFFECT: f32 = 1.6;
const LONG_AGO: f32 = -1000.0;

/// Something that plays once on one board. Places are in bubble widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Effect {
    pub seat: Seat,
    /// Seconds on the screen's clock; it may lie ahead.
    pub start: f32,
    pub at: Vec2,
    pub kind: EffectKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum EffectKind {
    /// A bubble that the rules have removed already.
    Ghost(Bubble, Removal),
    Ring,
    /// One gem on its way to the counter.
    FlyingGem,
    /// A gem that was popped under penalty.
    Blocked,
    /// A neutral gem on its way from the centre to its twin.
    FlyingPearl(Twin),
    /// A power going off where its bubble was.
    Fired(Power),
    /// Through the cells of a column, which zigzag by this much to the side of the first.
    Bolt(f32),
    Beam,
    /// A gem on its way from this side's counter to the rival's.
    StolenGem,
}

/// When each thing last happened on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LastEvents {
    pub fired: f32,
    pub swapped: f32,
    pub row_added: f32,
    pub impact: Impact,
    /// Of what made the side's puppet cheer, and flinch.
    pub pleased: f32,
    pub hurt: f32,
    pub won_gems: f32,
    pub gems_won: u16,
    pub lost_gems: f32,
    pub gems_lost: u16,
    pub penalty_ended: f32,
    pub scored: f32,
    pub pressed: f32,
    pub threatened: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Decor {
    pub effects: Vec<Effect>,
    pub last: [LastEvents; 2],
    pub ended: f32,
    pub twist_changed: f32,
    /// Of a solo game: when, and whether it added a colour.
    pub level_reached: (f32, bool),
    pub score_to_beat: Option<u32>,
    /// The player's alone.
    pub callouts: Callouts,
    /// When pressure, and an attack, first came at the player.
    pub first_pressed: Option<f32>,
    pub first_threatened: Option<f32>,
    /// When the player first got ahead of the usual pace.
    pub first_ahead: Option<f32>,
    /// Whether the player has popped one under penalty.
    pub has_wasted_gem: bool,
    /// Until the player's first shot.
    pub shows_hint: bool,
    /// For one who skipped the tutorial, until they have won a duel.
    pub teaches_basics: bool,
    /// Whether pressure and attacks are explained, as they are for one who has yet to win often.
    pub coaches: bool,
}

impl Decor {
    pub fn new() -> Self {
        let never = LastEvents {
            fired: LONG_AGO,
            swapped: LONG_AGO,
            row_added: LONG_AGO,
            impact: Impact::NONE,
            pleased: LONG_AGO,
            hurt: LONG_AGO,
            won_gems: LONG_AGO,
            gems_won: 0,
            lost_gems: LONG_AGO,
            gems_lost: 0,
            penalty_ended: LONG_AGO,
            scored: LONG_AGO,
            pressed: LONG_AGO,
            threatened: LONG_AGO,
        };
        Self {
            effects: Vec::with_capacity(512),
            last: [never; 2],
            ended: LONG_AGO,
            twist_changed: LONG_AGO,
            level_reached: (LONG_AGO, false),
            score_to_beat: None,
            callouts: Callouts::NONE,
            first_pressed: None,
            first_threatened: None,
            first_ahead: None,
            has_wasted_gem: false,
            teaches_basics: false,
            coaches: false,
            shows_hint: false,
        }
    }

    pub fn forget_finished(&mut self, now: f32) {
        self.effects.retain(|effect| now < effect.start + LONGEST_EFFECT);
    }

    /// `state` is the one that the event's tick ended on.
    pub fn observe(&mut self, event: &Event, state: &State, now: f32) {
        let Some(seat) = event.side else {
            match event.kind {
                EventKind::MatchOver(_) => self.ended = now,
                EventKind::TwistChanged { .. } => self.twist_changed = now,
                EventKind::LevelReached { adds_colour, .. } => {
                    self.level_reached = (now, adds_colour)
                }
                _ => {}
            }
            return;
        };
        if seat == PLAYER {
            self.callouts.observe(event.kind, &state.sides[seat], self.last[seat].impact.at, now);
        }
        let field = &state.sides[seat].field;
        let centres = |cells: CellSet| cells.iter().map(|cell| place(field.centre(cell)));
        let last = &mut self.last[seat];
        match event.kind {
            EventKind::GemsCollected { .. } | EventKind::AttackFoiled { .. } => last.pleased = now,
            EventKind::Scored { cleared, .. } if Feat::of(cleared.into()) > Feat::Plain => {
                last.pleased = now
            }
            EventKind::PressureArrived { .. } | EventKind::AttackStruck { count: 1.., .. } => {
                last.hurt = now
            }
            _ => {}
        }
        match event.kind {
            EventKind::ShotFired { .. } => {
                last.fired = now;
                self.shows_hint &= seat == RIVAL;
            }
            EventKind::Swapped => last.swapped = now,
            EventKind::RowAdded => last.row_added = now,
            EventKind::ShotLanded { cell, cleared, .. } => {
                let (at, feat) = (place(field.centre(cell)), Feat::of(cleared));
                last.impact = Impact { at, time: now, feat };
            }
            EventKind::GemsLost { count } => (last.lost_gems, last.gems_lost) = (now, count),
            EventKind::PenaltyEnded => last.penalty_ended = now,
            EventKind::Scored { .. } => last.scored = now,
            EventKind::PressureAnnounced { .. } => {
                last.pressed = now;
                self.first_pressed = self.first_pressed.or((seat == PLAYER).then_some(now));
            }
            EventKind::AttackAnnounced { .. } => {
                last.threatened = now;
                self.first_threatened = self.first_threatened.or((seat == PLAYER).then_some(now));
            }
            EventKind::PressureArrived { cells, .. }
            | EventKind::Recoloured { cells, .. }
            | EventKind::Regrown { cells, .. } => {
                centres(cells).for_each(|at| self.add(seat, now, at, EffectKind::Ring));
            }
            EventKind::Removed { centre, bubble, how } => {
                let at = place(centre);
                self.add(seat, now + self.delay(seat, at, how), at, EffectKind::Ghost(bubble, how));
            }
            EventKind::GemAppeared(cell)
            | EventKind::PowerAppeared { cell, .. }
            | EventKind::TwinReverted(cell) => {
                self.add(seat, now, place(field.centre(cell)), EffectKind::Ring);
            }
            EventKind::GemsCollected { count, cells, .. } => {
                (last.won_gems, last.gems_won) = (now, count);
                for (index, at) in (0..count).zip(centres(cells).cycle()) {
                    self.add(seat, now + f32::from(index) * GEM_STAGGER, at, EffectKind::FlyingGem);
                }
            }
            EventKind::GemsBlocked { cells, .. } => {
                self.has_wasted_gem |= seat == PLAYER;
                centres(cells).for_each(|at| self.add(seat, now, at, EffectKind::Blocked));
            }
            EventKind::TwinPlaced(twin) => {
                let ahead = self.pearls(seat).filter(|&(_, start)| start >= now).count();
                let start = now + ahead as f32 * PEARL_STAGGER;
                self.add(seat, start, Vec2::ZERO, EffectKind::FlyingPearl(twin));
            }
            EventKind::PowerFired { power, cell } => {
                self.add(seat, now, place(field.centre(cell)), EffectKind::Fired(power));
                if let (Flash::Bolt, [Some(first), Some(second)]) = (
                    style(power).flash,
                    [0, 1].map(|row| centres(field.column(cell.column)).nth(row)),
                ) {
                    self.add(seat, now, first, EffectKind::Bolt(second.x - first.x));
                }
            }
            EventKind::Pierced { row, .. } => {
                self.add(seat, now, place(Shape::middle_of(row)), EffectKind::Beam)
            }
            EventKind::AttackStruck { power, count, cells } => {
                centres(cells).for_each(|at| self.add(seat, now, at, EffectKind::Ring));
                if power.attack() == Some(Attack::TakeGems) && count > 0 {
                    self.add(seat, now, Vec2::ZERO, EffectKind::StolenGem);
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, seat: Seat, start: f32, at: Vec2, kind: EffectKind) {
        self.effects.push(Effect { seat, start, at, kind });
    }

    /// How long a removed bubble lingers before it goes.
    pub fn delay(&self, seat: Seat, at: Vec2, how: Removal) -> f32 {
        match how {
            Removal::Cleared => at.y * DISSOLVE,
            Removal::Popped | Removal::Dropped => self.last[seat].impact.delay(at),
        }
    }

    /// When a twin's pearl reaches its cell; long ago if this screen never saw it leave.
    pub fn arrival(&self, seat: Seat, twin: Twin) -> f32 {
        let latest = self.pearls(seat).filter(|&(flying, _)| flying == twin).last();
        latest.map_or(LONG_AGO, |(_, start)| start + PEARL_FLIGHT)
    }

    fn pearls(&self, seat: Seat) -> impl Iterator<Item = (Twin, f32)> {
        self.effects.iter().filter_map(move |effect| match effect.kind {
            EffectKind::FlyingPearl(twin) if effect.seat == seat => Some((twin, effect.start)),
            _ => None,
        })
    }

    /// When each gem that a side collected lately reaches its counter.
    pub fn gem_arrivals(&self, seat: Seat) -> impl Iterator<Item = f32> {
        let flying = move |it: &&Effect| it.seat == seat && it.kind == EffectKind::FlyingGem;
        self.effects.iter().filter(flying).map(|effect| effect.start + GEM_FLIGHT)
    }

    /// One of each effect that draws something of its own, for baking ahead of need.
    pub fn sampler(now: f32) -> Self {
        let mut decor = Self { shows_hint: true, ..Self::new() };
        for seat in [PLAYER, RIVAL] {
            for kind in [EffectKind::Ring, EffectKind::FlyingGem, EffectKind::Blocked] {
                decor.add(seat, now, Vec2::ZERO, kind);
            }
            for kind in Power::ALL.map(EffectKind::Fired) {
                decor.add(seat, now, Vec2::ZERO, kind);
            }
        }
        decor
    }
}
