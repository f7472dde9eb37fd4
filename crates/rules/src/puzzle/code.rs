//! A level as one word of letters and digits, which a chat app has no reason to change.
//! docs/puzzles.md has the format.

use common::Checksum;
use data_encoding::BASE32_DNSSEC as BASE32;

use super::piece::Tile;
use super::{Board, LevelError, Sketch};

const FAMILY: &str = "RP";
const PREFIX: &str = "RP1";
/// With it, the code of the fullest plain level is within 160 characters.
const NAME_BYTES: usize = 45;
const CHECK_BYTES: usize = 4;
/// A half byte that says that the next two are a tile's number.
const ESCAPE: u8 = 15;
/// In characters, of the least that a word must have to be taken for a code that lacks its prefix.
const SHORTEST: usize = 14;

/// A level, and its heading.
pub(super) type Decoded = Result<(Board, Option<String>), LevelError>;

pub fn share_code(board: &Board, heading: Option<&str>) -> String {
    let mut halves = Vec::new();
    for number in board.tiles.iter().map(|tile| tile.number()) {
        match number < ESCAPE {
            true => halves.push(number),
            false => halves.extend([ESCAPE, number >> 4, number & 15]),
        }
    }
    let mut bytes = vec![0, board.shot_limit.unwrap_or(0), board.tiles.len() as u8];
    bytes.extend(halves.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    bytes.extend(shortened(heading.unwrap_or_default()).bytes());
    bytes[0] = (bytes.len() + CHECK_BYTES) as u8;
    bytes.extend(check(&bytes));
    format!("{PREFIX}{}", BASE32.encode(&bytes).to_ascii_uppercase())
}

/// A heading that is too long loses its second language first.
fn shortened(heading: &str) -> String {
    match heading.split_once(" / ") {
        _ if heading.len() <= NAME_BYTES => heading.into(),
        Some((english, _)) => shortened(english),
        None => format!("{}…", &heading[..heading.floor_char_boundary(NAME_BYTES - "…".len())]),
    }
}

fn check(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let Checksum(sum) = Checksum::of_bytes(bytes);
    ((sum ^ sum >> 32) as u32).to_le_bytes()
}

fn decode(body: &str) -> Option<(Board, Option<String>)> {
    let bytes = BASE32.decode(body.as_bytes()).ok()?;
    let (content, sum) = bytes.split_last_chunk()?;
    let [_, limit, count, rest @ ..] = content else { return None };
    let mut halves = rest.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let mut read_tile = || match halves.next()? {
        ESCAPE => Tile::numbered(halves.next()? << 4 | halves.next()?),
        number => Tile::numbered(number),
    };
    let tiles = (0..*count).map(|_| read_tile()).collect::<Option<_>>()?;
    let name = str::from_utf8(&rest[rest.len() - halves.count() / 2..]).ok()?;
    let board = Sketch::new(tiles, Some(*limit).filter(|&it| it > 0))?.try_into().ok()?;
    (check(content) == *sum).then(|| (board, Some(name.into()).filter(|_| !name.is_empty())))
}

/// How many characters follow the prefix, going by the first two of them.
fn length_of(body: &str) -> Option<usize> {
    let digit = |index| body.chars().nth(index)?.to_digit(32);
    Some(BASE32.encode_len((digit(0)? << 3 | digit(1)? >> 2) as usize))
}

/// The runs of letters and digits, each with the number of its line. Apps break long words with
/// characters that do not show, so those are passed over.
fn words<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(usize, String)> {
    let is_unseen = |it| matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let mut words = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let line = line.replace(is_unseen, "").replace("%2F", "/").to_ascii_uppercase();
        let runs = line.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        // A file of rows has millions of short words. One can be part of a code only after a wrap.
        let kept = runs.enumerate().filter(|&(place, run)| place == 0 || run.len() > 2);
        words.extend(kept.map(|(_, run)| (number, run.into())));
    }
    words
}

fn looks_random(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let strangers = word.chars().filter(|it| !it.is_digit(32)).count();
    word.len() >= SHORTEST && (3..word.len()).contains(&digits) && strangers <= 1
}

/// Reads the code that starts with `body`. One that has been wrapped goes on in the `later` words.
/// Also gives how many of those were part of it.
fn read(body: &str, later: &[(usize, String)]) -> (Decoded, usize) {
    let (mut whole, mut parts) = (body.to_owned(), later.iter().map(|(_, word)| word));
    let mut taken = 0;
    while (whole.len() < 2 || length_of(&whole).is_some_and(|length| whole.len() < length))
        && let Some(part) = parts.next()
    {
        whole += part;
        taken += 1;
    }
    if let Some(level) = decode(&whole) {
        return (Ok(level), taken);
    }
    let is_its_own = |(_, word): &&(usize, String)| looks_random(word) && !word.starts_with(PREFIX);
    let own = Vec::from_iter(later[..taken].iter().take_while(is_its_own));
    let found = body.len() + own.iter().map(|(_, word)| word.len()).sum::<usize>();
    let is_cut = found < 2 || length_of(&whole).is_some_and(|length| found < length);
    let error = if is_cut { LevelError::CodeCut } else { LevelError::CodeAltered };
    (Err(error), own.len())
}

/// Every code in a text, and every word that seems to have been one, each with its line.
pub(super) fn find_all<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(usize, Decoded)> {
    let (words, mut found) = (words(lines), Vec::new());
    let mut rest = &words[..];
    while let [(line, word), later @ ..] = rest {
        let has_version = |it: &str| it.starts_with(|it: char| it.is_ascii_digit());
        let (level, taken) = match word.strip_prefix(PREFIX) {
            Some(body) => read(body, later),
            None if !looks_random(word) => {
                rest = later;
                continue;
            }
            None if word.strip_prefix(FAMILY).is_some_and(has_version) => {
                (Err(LevelError::CodeNewer), 0)
            }
            None => (Err(LevelError::CodeHeadless), 0),
        };
        found.push((*line, level));
        rest = &later[taken..];
    }
    // A link may spell its code out twice.
    found.dedup();
    found
}
