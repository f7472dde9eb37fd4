//! Codes, over seeded random levels and random damage.

use common::Rng;

use super::piece::Tile;
use super::*;

/// `tiles` is how many of the first tiles it may use: 8 for a full, plain one.
fn random_board(rng: &mut Rng, tiles: u32) -> Board {
    loop {
        let count = if tiles == 8 { 90 } else { 1 + rng.below(90) };
        let all = (0..count).filter_map(|_| Tile::numbered(rng.below(tiles) as u8)).collect();
        let limit = Some(rng.below(100) as u8).filter(|&it| it > 0);
        if let Ok(board) = Sketch::new(all, limit).unwrap().try_into() {
            return board;
        }
    }
}

#[test]
fn every_level_comes_back_from_its_code_and_from_its_saved_form() {
    let mut rng = Rng::new(1, "codes", 0);
    for heading in [None, Some("Año / Year"), Some("RP1 { $x } 日本")].into_iter().cycle().take(600)
    {
        let board = random_board(&mut rng, 61);
        let set = LevelSet::parse(&share_code(&board, heading));
        assert_eq!((&set.levels[0].board, set.levels[0].heading.as_deref()), (&board, heading));
        let saved = serde_json::to_string(&board).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&saved).unwrap(), board);
    }
}

#[test]
fn the_fullest_plain_level_with_any_name_is_within_160_characters() {
    let mut rng = Rng::new(2, "codes", 0);
    for name in (1..60).flat_map(|count| ["a", "ñ", "語", "🎉"].map(|it| it.repeat(count))) {
        let code = share_code(&random_board(&mut rng, 8), Some(&name));
        let heading = LevelSet::parse(&code).levels[0].heading.clone().unwrap();
        assert!(code.len() <= 160 && (heading == name || heading.ends_with('…')), "{code}");
    }
}

#[test]
fn a_code_that_is_cut_anywhere_or_altered_anywhere_is_refused_and_spoils_no_other() {
    let mut rng = Rng::new(3, "codes", 0);
    let other = share_code(&random_board(&mut rng, 9), None);
    for _ in 0..20 {
        let code = share_code(&random_board(&mut rng, 61), Some("Stripes"));
        let cause = |damaged: &str| {
            let set = LevelSet::parse(&format!("{damaged}\n{other}"));
            assert_eq!((set.levels.len(), set.levels[0].number), (1, 2), "{damaged}");
            set.problems.listed[0].cause.clone()
        };
        (3..code.len()).for_each(|end| assert_eq!(cause(&code[..end]), LevelError::CodeCut));
        assert_eq!(cause(&code[2..]), LevelError::CodeHeadless);
        assert_eq!(cause(&code.replacen('1', "2", 1)), LevelError::CodeNewer);
        assert_eq!(cause(&format!("{code}0")), LevelError::CodeAltered);
        // The first two characters hold the length.
        for (place, old) in code.char_indices().skip(5) {
            let new = rng.pick(('0'..='9').chain('A'..='Z').filter(|&it| it != old)).unwrap();
            let altered = format!("{}{new}{}", &code[..place], &code[place + 1..]);
            assert_eq!(cause(&altered), LevelError::CodeAltered, "{altered}");
        }
    }
}
