//! Campaigns set up on boards that a game would take long to reach.

mod campaign;
mod purgatory;
mod story;

use std::sync::LazyLock;

use common::Rng;

use super::chapter_board::ChapterBoard;
use super::*;
use crate::tests::Checkout;

static CONTENT: LazyLock<Content> = LazyLock::new(|| load_content(&Checkout).unwrap());

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// By the square on which they start.
fn person(home: &str) -> Person {
    Person::try_from(square(home) as u8).unwrap()
}

fn fresh(seed: u64) -> Campaign {
    Campaign::new(&CONTENT, &KingPool::default(), false, seed)
}

/// `people` is like `d1@d5 a2@a4`: who, and where. The king needs no mention; the rest are shades.
fn set_up(fen: &str, people: &str) -> Campaign {
    let (board, mut campaign) = (Position::parse(fen).unwrap().board().clone(), fresh(0));
    let king = (Person::KING, board.king(Color::White));
    (campaign.phase, campaign.alive) = (Phase::Board, PersonSet::default());
    campaign.board = ChapterBoard::new(board, PersonSet::default());
    let others = people.split_whitespace().map(|it| (person(&it[..2]), square(&it[3..])));
    for (person, square) in others.chain([king]) {
        campaign.alive.insert(person);
        campaign.board.place(person, Some(square));
    }
    campaign.validate().unwrap();
    campaign
}

impl Campaign {
    fn moves(&mut self, moves: &str) -> &mut Self {
        for text in moves.split(' ') {
            self.play(self.game().position().parse_move(text).unwrap()).expect(text);
        }
        self
    }

    fn stage(&self) -> Option<Stage> {
        self.visit().map(|visit| visit.stage)
    }

    /// Accepts the offer, with dice that will fall that way.
    fn roll(&mut self, is_won: bool) -> &mut Self {
        assert!(matches!(self.stage(), Some(Stage::Offered(_))), "{:?}", self.stage());
        let rolled = (0..).map(|seed| {
            let mut trial = self.clone();
            trial.rng = Rng::new(seed, "test", 0);
            trial.answer_offer(true);
            trial
        });
        *self = rolled.into_iter().find(|it| it.stage().unwrap().is_won() == is_won).unwrap();
        self
    }

    fn fen(&self) -> String {
        self.game().board().to_string()
    }

    fn saved_and_loaded(&self) -> Self {
        serde_json::from_str(&serde_json::to_string(self).unwrap()).unwrap()
    }
}
