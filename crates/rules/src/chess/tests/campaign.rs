use common::Phrase;

use super::*;
use crate::chess::army::set_up_board;
use crate::chess::people::piece_value;

fn without(homes: &str) -> PersonSet {
    let mut alive = PersonSet::EVERYONE;
    homes.split(' ').for_each(|home| alive.remove(person(home)));
    alive
}

fn read_through(campaign: &mut Campaign) {
    while matches!(campaign.phase, Phase::Story { .. }) {
        campaign.read_on(0, &CONTENT.story);
    }
}

fn king(name: &str) -> DeadKing {
    DeadKing { name: name.into(), epitaph: Phrase::verbatim(""), stats: None }
}

#[test]
fn shades_fill_the_pawns_squares_and_a_missing_rook_cannot_castle() {
    let mut campaign = fresh(0);
    campaign.open_chapter(Chapter::ALL[1], without("h1 d1 b1 a2 e2"), &CONTENT.story);
    assert_eq!(campaign.fen(), "rnb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/R1B1KBN1 w Qq - 0 1");
    assert_eq!(["a2", "b2"].map(|it| campaign.person_on(square(it))), [None, Some(person("b2"))]);
}

#[test]
fn whoever_has_died_the_enemys_lead_is_small_and_never_negative() {
    for officers in (0..=255).filter(|officers| officers & 1 << 4 != 0) {
        let board = set_up_board(PersonSet(officers), 15);
        let [white, black] = Color::ALL.map(|side| {
            board
                .colors(side)
                .into_iter()
                .map(|it| piece_value(board.piece_on(it).unwrap()))
                .sum::<u32>()
                - 100
        });
        assert_eq!(board.colors(Color::White).len(), 8 + officers.count_ones());
        assert!((white..=white * 115 / 100).contains(&black), "{board}");
    }
}

#[test]
fn a_draw_sets_the_same_chapter_again_with_its_deaths_and_its_king() {
    let mut campaign = set_up("8/8/8/3k4/3R4/8/8/7K b - - 0 1", "a1@d4");
    let enemy = campaign.enemy_king().cloned();
    campaign.moves("d5d4").roll(false).end_visit();
    campaign.leave_board(&CONTENT.story);
    assert!(matches!(campaign.phase, Phase::Story { scene: Scene::Draw, .. }));
    read_through(&mut campaign);
    assert_eq!(campaign.fen(), "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1");
    let kept = (
        campaign.chapter.number(),
        campaign.visits_left(),
        campaign.enemy_king(),
        campaign.last_result,
    );
    assert_eq!(kept, (1, 3, enemy.as_ref(), Some(Scene::Draw)));
}

#[test]
fn each_chapter_sets_its_opponent_and_the_harder_campaign_ends_against_death() {
    use Skill::*;
    for (is_harder, expected) in [(false, [Easy, Medium, Hard]), (true, [Medium, Hard, Death])] {
        let mut campaign = Campaign::new(&CONTENT, &KingPool::default(), is_harder, 0);
        let found = expected.map(|_| {
            read_through(&mut campaign);
            let (skill, _) = campaign.opponent();
            campaign.moves("e2e4 f7f6 d2d4 g7g5 d1h5").leave_board(&CONTENT.story);
            skill
        });
        read_through(&mut campaign);
        assert_eq!((found, campaign.phase), (expected, Phase::Ending("all-ashore".into())));
    }
}

#[test]
fn dead_kings_come_as_often_as_each_chapter_says_and_never_twice() {
    let mut met = [0u32; 3];
    for seed in 0..2000 {
        let kings = KingPool::default().draw(
            &CONTENT.cast,
            &CONTENT.balance,
            &mut Rng::new(seed, "kings", 0),
        );
        kings.iter().zip(&mut met).for_each(|(king, count)| *count += u32::from(king.is_some()));
        assert!(kings[..2].iter().all(|king| *king != kings[2]));
    }
    assert!(met[0].abs_diff(500) < 60 && met[1].abs_diff(1000) < 70 && met[2] == 2000, "{met:?}");
}

#[test]
fn the_pool_starts_with_three_and_holds_a_hundred_oldest_out_first() {
    let mut king_pool = KingPool::default();
    let mut after = |numbers: std::ops::Range<u32>| {
        numbers.for_each(|number| king_pool.add(king(&number.to_string())));
        Vec::from_iter(king_pool.newest_first(&CONTENT.cast).map(|king| king.name.clone()))
    };
    let written = after(0..0);
    assert_eq!(written.len(), 3);
    assert_eq!(after(0..97)[97..], written);
    assert_eq!(after(97..98)[98..], written[..2]);
    assert_eq!(after(98..130), Vec::from_iter((30..130).rev().map(|number| number.to_string())));
}

#[test]
fn a_saved_king_is_known_as_a_written_one_unless_a_player_inscribed_him() {
    let saved = r#"{"name":"Tío Chema","epitaph":{"en":"Old","es":"Viejo"},"figures":null}"#;
    let written: DeadKing = serde_json::from_str(saved).unwrap();
    assert_eq!(CONTENT.cast.king_id(&written), Some("chema"));
    let namesake = DeadKing { stats: Some(RunStats::default()), ..written };
    assert_eq!(CONTENT.cast.king_id(&namesake), None);
}
