//! The game on the board, whether it belongs to a campaign or to free play.

use common::Ticks;
use serde::{Deserialize, Serialize};

use super::Opponent;
use crate::chess::{
    Balance, Board, Campaign, Color, Game, Move, MoveDetails, PgnDate, Skill, Verdict,
};

/// Who plays a free game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// `None` is a second player.
    pub opponent: Option<Skill>,
    pub plays_black: bool,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { opponent: Some(Skill::Medium), plays_black: false }
    }
}

impl Lineup {
    /// The side at the foot of the board.
    pub fn near_side(self) -> Color {
        if self.plays_black && self.opponent.is_some() { Color::Black } else { Color::White }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FreeGame {
    pub lineup: Lineup,
    pub game: Game,
    seed: u64,
}

impl FreeGame {
    pub fn new(lineup: Lineup, start: Board, seed: u64) -> Self {
        Self { lineup, game: Game::new(start), seed }
    }

    /// How many plies lead back to before the last thing that a person did, if they have done any.
    pub fn takeback(&self) -> Option<usize> {
        let is_own_turn = self.game.board().side_to_move() == self.lineup.near_side();
        let plies = match self.game.verdict() {
            Some(Verdict::Resignation { .. }) => 0,
            _ if self.lineup.opponent.is_some() && is_own_turn => 2,
            _ => 1,
        };
        (plies <= self.game.plies()).then_some(plies)
    }
}

#[derive(Clone, Debug)]
pub enum ActiveGame {
    Campaign(Box<Campaign>),
    Free(Box<FreeGame>),
}

impl ActiveGame {
    pub fn campaign(&self) -> Option<&Campaign> {
        match self {
            Self::Campaign(campaign) => Some(campaign),
            Self::Free(_) => None,
        }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Campaign(campaign) => campaign.game(),
            Self::Free(free) => &free.game,
        }
    }

    pub fn lineup(&self) -> Lineup {
        match self {
            Self::Campaign(it) => Lineup { opponent: Some(it.opponent().0), plays_black: false },
            Self::Free(free) => free.lineup,
        }
    }

    /// With how long it thinks. A campaign has its own balance, and free play uses `balance`.
    pub fn opponent(&self, balance: &Balance) -> Option<(Opponent, Ticks)> {
        let skill = self.lineup().opponent?;
        Some(match self {
            Self::Campaign(it) => (Opponent::new(skill, &it.balance, it.seed), it.opponent().1),
            Self::Free(free) => {
                let thinking = balance.opponents.free_play_thinking[skill as usize];
                (Opponent::new(skill, balance, free.seed), thinking)
            }
        })
    }

    pub fn winner(&self) -> Option<Color> {
        self.verdict().and_then(Verdict::winner)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.campaign().map_or(self.game().verdict(), Campaign::verdict)
    }

    /// `None` while the board waits for Purgatory, and once it is over.
    pub fn side_to_move(&self) -> Option<Color> {
        let is_open = self.game().verdict().is_none()
            && self.campaign().is_none_or(|campaign| campaign.visit().is_none());
        is_open.then(|| self.game().board().side_to_move())
    }

    pub fn is_persons_turn(&self) -> bool {
        let lineup = self.lineup();
        self.side_to_move().is_some_and(|it| lineup.opponent.is_none() || it == lineup.near_side())
    }

    pub fn play(&mut self, chosen: Move) -> Option<MoveDetails> {
        match self {
            Self::Campaign(campaign) => campaign.play(chosen),
            Self::Free(free) => free.game.play(chosen),
        }
    }

    /// Only to be looked at: as it stood after that many moves of either side.
    pub fn rewound(&self, plies: usize) -> Self {
        match self {
            Self::Campaign(campaign) => Self::Campaign(campaign.rewound(plies).into()),
            Self::Free(free) => {
                let mut free = free.clone();
                free.game.take_back(free.game.plies().saturating_sub(plies));
                Self::Free(free)
            }
        }
    }

    pub fn note_date(&mut self, today: PgnDate) {
        match self {
            Self::Campaign(campaign) => campaign.note_date(today),
            Self::Free(free) => free.game.note_date(today),
        }
    }

    /// Of two players, the one whose turn it is resigns.
    pub fn resign(&mut self) {
        match self {
            _ if self.verdict().is_some() => {}
            Self::Campaign(campaign) => campaign.resign(),
            Self::Free(free) => free.game.resign(match free.lineup.opponent {
                Some(_) => free.lineup.near_side(),
                None => free.game.board().side_to_move(),
            }),
        }
    }
}
