//! The hero's movement for one tick, from the top down.

use common::Ticks;

use super::geometry::{approach, pace, px};
use super::state::Crumbling;
use super::step::Step;
use super::{Action, Event, Facing, Footing, Input, PX, Point, Subpixels, TILE, Tile, Zone};

/// A dive hangs in the air this long first.
const DIVE_HANG: Ticks = Ticks(5);

impl Step<'_> {
    pub fn move_hero(&mut self, input: Input) {
        self.ride();
        self.run(input);
        self.fall(input);
        self.jump();
        let velocity = self.state.hero.velocity;
        if self.shift(velocity.x) != velocity.x {
            self.state.hero.velocity.x = 0;
        }
        if velocity.y < 0 {
            self.go_up(velocity.y)
        } else {
            self.go_down(velocity.y)
        }
        self.wear_floor();
    }

    /// Lifts and belts carry the hero before they take a step of their own.
    fn ride(&mut self) {
        let (hero, clock) = (self.state.hero, self.state.clock);
        if let Footing::Lift(index) = hero.footing {
            let lift = self.level.lifts[usize::from(index)];
            let carried = lift.zone(clock).feet() - lift.zone(clock - Ticks::ONE).feet();
            self.shift(carried.x);
            self.state.hero.feet.y += match carried.y {
                ..0 => self.level.plunge(self.state.hero.body(), carried.y),
                _ => self.level.fall(self.state.hero.body(), carried.y, |_, _| false),
            };
        } else if let (Footing::Ground, Tile::Belt(way)) =
            (hero.footing, self.level.tile_at(hero.feet))
        {
            self.shift(way.sign() * pace(self.balance.movement.belt_speed));
        }
    }

    fn run(&mut self, input: Input) {
        let (hero, tuning) = (&mut self.state.hero, self.balance.movement);
        let wanted = input.direction() * pace(self.stats.speed);
        let target = match hero.action {
            Action::Free => wanted,
            Action::Swing if hero.is_grounded() => wanted / 3,
            Action::Swing => wanted,
            Action::Stagger => return,
            Action::Dive | Action::Slam | Action::Special => return hero.velocity.x = 0,
        };
        if hero.action == Action::Free && wanted != 0 {
            hero.facing = Facing::of(wanted);
        }
        let percent =
            if hero.is_grounded() { 100 } else { Subpixels::from(tuning.air_control_percent) };
        hero.velocity.x =
            approach(hero.velocity.x, target, Subpixels::from(tuning.acceleration) * percent / 100);
    }

    fn fall(&mut self, input: Input) {
        let (hero, tuning) = (&mut self.state.hero, self.balance.movement);
        let is_held = input.has(Input::JUMP);
        if !is_held {
            hero.jump_hold = Ticks::ZERO;
        }
        hero.velocity.y = match hero.action {
            Action::Special => 0,
            Action::Dive if self.state.clock - hero.since < DIVE_HANG => 0,
            Action::Dive => pace(self.balance.combat.dive_speed),
            _ if !hero.jump_hold.is_zero() => hero.velocity.y,
            _ => {
                let floats = is_held && hero.velocity.y.abs() < pace(tuning.apex_speed);
                let gravity = Subpixels::from(tuning.gravity) / if floats { 2 } else { 1 };
                approach(hero.velocity.y, pace(tuning.fall_limit), gravity.max(1))
            }
        };
        hero.jump_hold.count_down();
    }

    fn jump(&mut self) {
        let (hero, tuning) = (&mut self.state.hero, self.balance.movement);
        let has_ground = hero.is_grounded() || !hero.coyote.is_zero();
        let jumps = has_ground
            && !hero.jump_buffer.is_zero()
            && matches!(hero.action, Action::Free | Action::Swing);
        hero.jump_buffer.count_down();
        hero.coyote = if hero.is_grounded() { tuning.coyote } else { hero.coyote - Ticks::ONE };
        if jumps {
            hero.jump_buffer = Ticks::ZERO;
            self.launch(pace(self.stats.jump));
            self.state.hero.jump_hold = tuning.jump_hold;
            self.tell(Event::Jumped);
        }
    }

    pub fn launch(&mut self, speed: Subpixels) {
        let hero = &mut self.state.hero;
        (hero.velocity.y, hero.footing) = (-speed, Footing::Air);
        (hero.coyote, hero.jump_hold) = (Ticks::ZERO, Ticks::ZERO);
    }

    /// Sideways, as far as walls and a closed arena allow. Gives the distance gone.
    fn shift(&mut self, distance: Subpixels) -> Subpixels {
        let gone = self.room_to_slide(self.state.hero.body(), distance);
        self.state.hero.feet.x += gone;
        gone
    }

    pub fn room_to_slide(&self, body: Zone, distance: Subpixels) -> Subpixels {
        let free = self.level.slide(body, distance);
        match self.arena().filter(|arena| arena.left <= body.left && body.right <= arena.right) {
            Some(arena) => free.clamp(arena.left - body.left, arena.right - body.right),
            None => free,
        }
    }

    /// A head that only clips a corner is nudged round it.
    fn go_up(&mut self, distance: Subpixels) {
        let (level, body) = (self.level, self.state.hero.body());
        let clears = |&nudge: &Subpixels| {
            self.room_to_slide(body, nudge) == nudge
                && level.plunge(body.moved(Point::new(nudge, 0)), distance) == distance
        };
        let nudges = (0..=self.balance.movement.corner_correction).map(px).flat_map(|it| [it, -it]);
        let nudge = nudges.into_iter().find(clears);
        let hero = &mut self.state.hero;
        match nudge {
            Some(nudge) => hero.feet = hero.feet + Point::new(nudge, distance),
            None => {
                hero.feet.y += level.plunge(body, distance);
                (hero.velocity.y, hero.jump_hold) = (0, Ticks::ZERO);
            }
        }
    }

    fn go_down(&mut self, distance: Subpixels) {
        let (hero, clock) = (self.state.hero, self.state.clock);
        let (body, standing_time) = (hero.body(), self.balance.movement.crumbles_after);
        let is_gone = |column, row| {
            self.state
                .crumbling
                .iter()
                .any(|it| (it.column, it.row) == (column, row) && it.age >= standing_time)
        };
        // One more than the distance, to feel the floor while hanging still.
        let mut room = self.level.fall(body, distance + 1, is_gone);
        let mut footing = if room <= distance { Footing::Ground } else { Footing::Air };
        for (index, lift) in (0..).zip(&self.level.lifts) {
            let (deck, earlier) = (lift.zone(clock), lift.zone(clock - Ticks::ONE));
            let was_above = body.bottom <= earlier.top.max(deck.top) + PX;
            let is_over = body.left < deck.right && deck.left < body.right;
            let gap = deck.top - body.bottom;
            if was_above
                && is_over
                && gap < room
                && self.level.is_clear(body.moved(Point::new(0, gap)))
            {
                (room, footing) = (gap, Footing::Lift(index));
            }
        }
        self.state.hero.feet.y += room.min(distance);
        self.state.hero.footing = footing;
        if footing != Footing::Air {
            self.touch_down(hero.is_grounded());
        }
    }

    fn touch_down(&mut self, was_grounded: bool) {
        let (tuning, is_diving) = (self.balance.movement, self.state.hero.action == Action::Dive);
        self.state.hero.velocity.y = 0;
        if is_diving {
            self.slam();
        }
        if self.level.tiles_in(self.soles()).any(|(tile, ..)| tile == Tile::Spring) {
            self.launch(pace(if is_diving {
                tuning.dive_spring_speed
            } else {
                tuning.spring_speed
            }));
            self.state.hero.action = Action::Free;
            self.tell(Event::Bounced);
        } else if !was_grounded && !is_diving {
            self.tell(Event::Landed);
        }
    }

    fn soles(&self) -> Zone {
        let body = self.state.hero.body();
        Zone { top: body.bottom, bottom: body.bottom + 1, ..body }
    }

    fn wear_floor(&mut self) {
        let (level, tuning) = (self.level, self.balance.movement);
        self.state.crumbling.retain(|it| it.age < tuning.crumbles_after + tuning.crumbled_for);
        for index in 0..self.state.crumbling.len() {
            let tile = &mut self.state.crumbling[index];
            tile.age += Ticks::ONE;
            if tile.age == tuning.crumbles_after {
                let middle = Point::new(tile.column * TILE + TILE / 2, tile.row * TILE);
                self.tell(Event::Crumbled(middle));
            }
        }
        for (tile, column, row) in level.tiles_in(self.soles()) {
            let is_new =
                !self.state.crumbling.iter().any(|it| (it.column, it.row) == (column, row));
            if tile == Tile::Crumble && self.state.hero.footing == Footing::Ground && is_new {
                _ = self.state.crumbling.try_push(Crumbling { column, row, age: Ticks::ZERO });
            }
        }
    }
}
