//! Every award, and what earns it. The text of each is `award-ID` and `award-ID-how`, and gives its figure.

use common::Ticks;
use engine::ui::Message;
use rules::duel::{EventKind, Seat, Side};
use rules::play::descent::{Book, Run, Stage};
use rules::play::{Duel, Level, Rank};

use self::Test::{Event, OfRun, Tick, Win};
use crate::duel::DuelKind;

pub struct Award {
    pub id: &'static str,
    /// Whose picture its medal has.
    pub relic: &'static str,
    pub test: Test,
}

pub enum Test {
    /// Of one of the player's events.
    Event(fn(EventKind) -> bool),
    /// Of a tick in which anything happened.
    Tick(fn(&Play) -> bool),
    /// Of a duel that the player has just won, given their side and the rival's.
    Win(fn(&Play, &Side, &Side) -> bool),
    OfRun(fn(&Run) -> bool),
}

/// A game that the player is in, as its latest tick has left it.
pub struct Play<'a> {
    pub duel: &'a Duel,
    pub kind: DuelKind,
    pub to_beat: Option<u32>,
}

impl Play<'_> {
    pub fn own_events(&self) -> impl Iterator<Item = EventKind> {
        self.duel.events().iter().filter(|it| it.side == Some(Seat::First)).map(|it| it.kind)
    }

    fn own(&self) -> &Side {
        &self.duel.state().sides[Seat::First]
    }

    fn has_collected(&self) -> bool {
        self.own_events().any(|it| matches!(it, EventKind::GemsCollected { .. }))
    }

    fn is_endless(&self) -> bool {
        self.kind == DuelKind::Endless
    }

    fn ends_daily(&self, is_first: bool) -> bool {
        self.duel.is_over() && matches!(self.kind, DuelKind::Daily(it) if it.is_first == is_first)
    }
}

impl Award {
    /// Its name, and how it is earned.
    pub fn text(&self) -> [Message; 2] {
        let id = self.id;
        [Message::keyed(format_args!("award-{id}")), Message::keyed(format_args!("award-{id}-how"))]
    }
}

const fn award(id: &'static str, relic: &'static str, test: Test) -> Award {
    Award { id, relic, test }
}

fn is_won(run: &Run) -> bool {
    run.stage == Stage::Won
}

#[rustfmt::skip]
pub const AWARDS: [Award; 31] = [
    award("sharpshooter", "mirror", Tick(|play| {
        play.has_collected() && play.own_events().any(|it| matches!(it, EventKind::Scored { bank: true, .. }))
    })),
    award("on-a-roll", "drum", Event(|it| matches!(it, EventKind::Scored { streak: 10.., .. }))),
    award("unbroken", "rosary", Event(|it| matches!(it, EventKind::Scored { streak: 20.., .. }))),
    award("bouquet", "garland", Event(|it| matches!(it, EventKind::ShotLanded { popped: 15.., .. }))),
    award("avalanche", "pickaxe", Event(|it| matches!(it, EventKind::ShotLanded { dropped: 20.., .. }))),
    award("jackpot", "gold-tooth", Event(|it| matches!(it, EventKind::GemsCollected { count: 5.., .. }))),
    award("chain-reaction", "matches", Tick(|play| {
        play.own_events().filter(|it| matches!(it, EventKind::PowerFired { .. })).count() >= 2
    })),
    award("not-today", "mask", Event(|it| matches!(it, EventKind::AttackFoiled { .. }))),
    award("stonewall", "parasol", Event(|it| matches!(it, EventKind::PressureCancelled { count: 15.. }))),
    award("landslide", "trumpet", Event(|it| matches!(it, EventKind::PressureSent { count: 25.. }))),
    award("mine-again", "piggy-bank", Event(|it| matches!(it, EventKind::GemsCollected { won_back: 2.., .. }))),
    award("grave-robber", "spade", Event(|it| {
        matches!(it, EventKind::GemsCollected { neutral, won_back, .. } if neutral > won_back)
    })),
    award("by-a-thread", "tightrope", Tick(|play| {
        play.has_collected() && play.own().rows_left(play.duel.balance()) == 1
    })),
    award("back-again", "candle", Win(|_, own, _| own.resets >= 1)),
    award("twice-spared", "shawl", Win(|_, own, _| own.resets >= 2)),
    award("last-word", "bell", Win(|play, _, _| play.duel.state().is_sudden_death(play.duel.balance()))),
    award("photo-finish", "horseshoe", Win(|_, own, rival| own.gems == rival.gems + 1)),
    award("no-contest", "pinata", Win(|_, own, rival| own.gems >= rival.gems + 12)),
    award("swift", "rocket", Win(|play, _, _| play.duel.state().clock < Ticks(60 * Ticks::PER_SECOND))),
    award("buried-alive", "gravestone", Win(|_, _, rival| rival.resets >= 3)),
    award("last-dance", "dance-card", Win(|play, _, _| {
        matches!(play.kind, DuelKind::Normal(it) if it.rival == Level::Ladder(Rank::LAST))
    })),
    award("long-night", "lantern", Tick(|play| {
        play.is_endless() && play.duel.state().level(play.duel.balance()) >= Some(12)
    })),
    award("hoard", "midas", Tick(|play| play.is_endless() && play.own().gems >= 40)),
    award("six-figures", "prism", Tick(|play| play.is_endless() && play.own().score >= 100_000)),
    award("spotless", "paper-banner", Tick(|play| play.ends_daily(true) && play.own().resets == 0)),
    award("second-wind", "spinning-top", Tick(|play| {
        play.ends_daily(false) && play.to_beat.is_some_and(|first| first > 0 && play.own().score > first)
    })),
    award("kindred", "comb", OfRun(|run| run.relics.iter().any(|relic| run.kin(relic) >= 4))),
    award("rock-bottom", "sugar-skull", OfRun(is_won)),
    award("unspared", "hourglass", OfRun(|run| is_won(run) && run.has_reprieve)),
    award("small-print", "loan", OfRun(|run| {
        is_won(run) && run.relics.iter().filter(|it| it.is_bargain()).count() >= 3
    })),
    award("abyss", "scythe", OfRun(|run| is_won(run) && run.depth == Book::DEPTHS)),
];
