//! Names, moving to another device, erasing, and scores.

use chrono::{Datelike, Utc};
use online::client::Problem;
use online::*;
use rules::play::{Day, Duel, Level, Replay, SoloBook};

use crate::player::*;
use crate::services::{Node, Postgres};

fn book() -> SoloBook {
    SoloBook::parse(&asset("solo.toml")).unwrap()
}

fn score_of(board: Board, mut duel: Duel) -> Score {
    let mut replay = Replay::starting(&duel, Level::EASY, 1);
    while !duel.is_over() {
        let inputs = duel.step([None; 2]);
        assert!(replay.record(inputs, &duel));
    }
    Score::of(board, replay)
}

pub fn endless(level: Level) -> Score {
    score_of(Board::Endless, book().endless(1, Some(level)))
}

fn daily(days_ago: i32, level: Level) -> Score {
    let day = Day(Utc::now().date_naive().num_days_from_ce() - days_ago);
    score_of(Board::Daily(day), book().daily(day, Some(level)))
}

fn post(node: &Node, who: u8, score: &Score) -> Result<(u32, u32), Problem> {
    let Answer::Page(page) = ask(node, who, Question::Post(score.clone()))? else { panic!() };
    Ok((page.own.unwrap().rank, page.own.unwrap().score))
}

fn on_both_databases(test: impl Fn(&Node)) {
    test(&Node::start(&[]));
    let postgres = Postgres::new();
    test(&Node::start(&["--postgres", &postgres.url()]));
}

#[test]
fn endless_keeps_a_player_s_best_and_a_day_their_first_and_ties_share_a_rank() {
    let [low, high] = [Level::EASY, Level::MEDIUM].map(endless);
    let [first, second] = [Level::EASY, Level::MEDIUM].map(|level| daily(0, level));
    on_both_databases(|node| {
        assert_eq!(post(node, b'a', &low), Ok((1, low.points)));
        assert_eq!(post(node, b'b', &high), Ok((1, high.points)));
        assert_eq!(post(node, b'c', &low), Ok((2, low.points)));
        assert_eq!(post(node, b'a', &high), Ok((1, high.points)));
        assert_eq!(post(node, b'a', &low), Ok((1, high.points)));
        let board = page(node, b'c', Board::Endless);
        assert_eq!(
            (
                Vec::from_iter(board.top.iter().map(|it| it.rank)),
                board.own.unwrap().rank,
                board.players
            ),
            (vec![1, 1, 3], 3, 3)
        );
        assert_eq!([&first, &second].map(|it| post(node, b'a', it).unwrap().1), [first.points; 2]);
    });
}

#[test]
fn a_score_that_was_not_played_on_the_shipped_figures_is_refused() {
    let node = Node::start(&[]);
    let generous = asset("solo.toml").text().replacen("gem_percent = 10", "gem_percent = 50", 1);
    let generous = SoloBook::parse(&common::TextFile::new("solo.toml", generous)).unwrap();
    let lies = [
        Score { points: 1_000_000, ..endless(Level::EASY) },
        score_of(Board::Endless, generous.endless(1, Some(Level::MEDIUM))),
        daily(9, Level::EASY),
        daily(-3, Level::EASY),
    ];
    for lie in &lies {
        assert_eq!(post(&node, b'a', lie), Err(Problem::Refused(Refusal::FalseScore)));
        assert_eq!(page(&node, b'a', lie.board), Page::default());
    }
}

#[test]
fn a_code_moves_a_player_once_and_erasing_leaves_nothing_of_them() {
    let score = endless(Level::EASY);
    on_both_databases(|node| {
        let [old, new, thief] = *b"abc";
        [old, new].into_iter().for_each(|who| _ = post(node, who, &score).unwrap());
        let renamed = ask(node, old, Question::Rename(Name(77)));
        let Ok(Answer::MoveCode(code)) = ask(node, old, Question::OfferMove) else { panic!() };
        assert_eq!(
            [0; 2].map(|_| ask(node, new, Question::Redeem(code))),
            [renamed.clone(), renamed]
        );
        assert_eq!(
            ask(node, thief, Question::Redeem(code)),
            Err(Problem::Refused(Refusal::NoMove))
        );
        let board = page(node, new, Board::Endless);
        assert_eq!(
            (board.own.unwrap().name, board.players, page(node, old, Board::Endless).own),
            (Name(77), 1, None)
        );
        assert_eq!(ask(node, new, Question::Erase), Ok(Answer::Erased));
        assert_eq!(page(node, new, Board::Endless), Page::default());
    });
}
