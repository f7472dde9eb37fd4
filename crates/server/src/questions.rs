//! Answers what a player asks from outside a room.

use std::sync::Arc;

use chrono::{Datelike, Utc};
use online::{Answer, Board, MoveCode, Question, Refusal, Score};
use rules::play::Day;

use crate::node::Node;
use crate::random;
use crate::store::Key;

/// A score may be posted for the days whose replays a player keeps, or in the most easterly zone, for tomorrow.
const DAYS_OPEN: std::ops::RangeInclusive<i32> = -7..=1;

pub async fn answer(node: &Arc<Node>, key: Key, question: Question) -> Result<Answer, Refusal> {
    let store = &node.store;
    let profile = async || Ok(Answer::Profile(node.stored(store.account(key)).await?.profile));
    match question {
        Question::Profile => profile().await,
        Question::Rename(name) => {
            node.stored(store.rename(key, name)).await?;
            profile().await
        }
        Question::Erase => node.stored(store.erase(key)).await.map(|()| Answer::Erased),
        Question::OfferMove => {
            let code = MoveCode::from_random(random::bits());
            node.stored(store.offer_move(key, code)).await.map(|()| Answer::MoveCode(code))
        }
        Question::Redeem(code) => match node.stored(store.redeem(key, code)).await? {
            true => profile().await,
            false => Err(Refusal::NoMove),
        },
        Question::Board(board) => node.stored(store.page(board, key)).await.map(Answer::Page),
        Question::Post(score) => {
            let (board, points) = (score.board, score.points);
            play_back(node, score).await?;
            node.stored(store.post(key, board, points)).await?;
            node.stored(store.page(board, key)).await.map(Answer::Page)
        }
    }
}

async fn play_back(node: &Arc<Node>, score: Score) -> Result<(), Refusal> {
    let today = Utc::now().date_naive().num_days_from_ce();
    if matches!(score.board, Board::Daily(Day(day)) if !DAYS_OPEN.contains(&day.saturating_sub(today)))
    {
        return Err(Refusal::FalseScore);
    }
    let (_turn, node) = (node.playback.acquire().await, Arc::clone(node));
    let is_true = tokio::task::spawn_blocking(move || score.is_true(&node.solo_book)).await;
    is_true.unwrap_or(false).then_some(()).ok_or(Refusal::FalseScore)
}
