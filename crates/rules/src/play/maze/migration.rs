//! Formats 1 and 2 of the save know a map by a checksum of its text. Later ones use its play.

/// A map that shipped with one of those formats: its level's id, the checksum of its text, and its
/// fingerprint. `assets/maze/earlier/` has a copy of each, named by that checksum. Neither ever needs
/// another entry, since a run saved in a later format carries its own level.
type Released = (&'static str, u64, u64);

const OF_FORMAT_1: [Released; 9] = [
    ("mind-the-gap", 12551963770873751591, 4002090586640757457),
    ("in-triplicate", 15077889609603213299, 14409202851610346296),
    ("pyro", 15407115757831951391, 436688867391214144),
    ("last-encore", 16611520677736407024, 1264761763583178397),
    ("window-nine", 4207821562337521635, 16251682864040078933),
    ("take-a-number", 5819429859479068421, 14144301539928132489),
    ("wall-of-death", 7445656804676302759, 1261475855241458057),
    ("drum-solo", 7545734572423684773, 4226468779507435012),
    ("last-stop", 8603019725879741769, 14709799599275509383),
];

const OF_FORMAT_2: [Released; 9] = [
    ("drum-solo", 3787382258977025365, 10626157596055618885),
    ("in-triplicate", 12330910893244414, 4731425843302167874),
    ("last-encore", 6005604428415878827, 1548022434060876877),
    ("last-stop", 6188114311919920464, 3891507465720126555),
    ("mind-the-gap", 11917263858093094587, 11236363068879777089),
    ("pyro", 12912842157185360782, 16073137121436084971),
    ("take-a-number", 11763864866112095890, 1322840347194170981),
    ("wall-of-death", 12080967111237969141, 14655959123777963764),
    ("window-nine", 10564859954711874232, 8428960929053046771),
];

fn released() -> impl Iterator<Item = Released> {
    OF_FORMAT_1.into_iter().chain(OF_FORMAT_2)
}

/// What a save of any format holds for a map, as a fingerprint of play if the map was released.
pub(super) fn migrate_fingerprint(saved: u64) -> u64 {
    released().find(|&(_, text, _)| text == saved).map_or(saved, |(.., play)| play)
}

/// The map of a best time in formats 1 to 3. One from format 1 names none, and was set on the map
/// that its level had then, if the level was released.
pub fn map_of_old_time(level_id: &str, saved: Option<u64>) -> Option<u64> {
    let first = || OF_FORMAT_1.into_iter().find(|&(id, ..)| id == level_id).map(|(.., play)| play);
    saved.map(migrate_fingerprint).or_else(first)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use common::TextFile;

    use super::released;
    use crate::maze::{Text, read_map};

    #[test]
    fn every_released_map_has_a_copy_that_plays_the_same_and_has_its_signs() {
        let english = fs::read_to_string("../../assets/locales/en/maze.ftl").unwrap();
        for (id, text, play) in released() {
            let path = format!("../../assets/maze/earlier/{text}.tmx");
            let level = read_map(Path::new(&path), TextFile::read).unwrap().level;
            assert_eq!((level.fingerprint, level.validate()), (play, Ok(())), "{path}");
            assert_eq!(level.name, Text::Key(id.into()), "{path}");
            for sign in level.signs {
                let Text::Key(key) = sign.text else { panic!("{path} has inline text") };
                assert!(english.contains(&format!("\nsign-{key} =")), "{path} needs sign-{key}");
            }
        }
    }
}
