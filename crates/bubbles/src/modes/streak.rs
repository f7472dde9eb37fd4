//! How many days in a row the challenge has been played.

use engine::Date;

const MINUTES_A_DAY: u32 = 24 * 60;

/// A date where the player was, and that place's minutes east of Greenwich.
pub type LocalDay = (Date, i16);

/// Of `played`, which is in order. It is the longest row that reaches yesterday or any later day, so a
/// clock that is set back loses nothing, and nor does a day that was played while it ran ahead.
pub fn streak(played: impl Iterator<Item = LocalDay>, today: LocalDay) -> u32 {
    let (mut longest, mut row, mut last) = (0, 0, None);
    for day in played {
        row = if last.is_some_and(|last| follows(last, day)) { row + 1 } else { 1 };
        last = Some(day);
        if follows(day, today) {
            longest = longest.max(row);
        }
    }
    longest
}

/// Whether no day was missed between them. Going east can leap over a date that the traveller never had.
fn follows((earlier, from): LocalDay, (later, to): LocalDay) -> bool {
    let eastward = (i32::from(to) - i32::from(from)).max(0).unsigned_abs();
    (later - earlier).num_days() <= 1 + i64::from(eastward.div_ceil(MINUTES_A_DAY))
}
