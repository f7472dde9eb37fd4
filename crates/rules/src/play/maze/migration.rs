//! Formats 1 and 2 of the save know a map by a checksum of its text. Later ones use its play.

/// For each map that shipped with those formats: the checksum of its text, and its fingerprint.
/// `assets/maze/earlier/` has a copy of each, named by that checksum. Neither ever needs another
/// entry, since a run saved in a later format carries its own level.
const RELEASED: [(u64, u64); 18] = [
    // The maps of format 2.
    (3787382258977025365, 10626157596055618885), // Drum Solo
    (12330910893244414, 4731425843302167874),    // In Triplicate
    (6005604428415878827, 1548022434060876877),  // Last Encore
    (6188114311919920464, 3891507465720126555),  // Last Stop
    (11917263858093094587, 11236363068879777089), // Mind the Gap
    (12912842157185360782, 16073137121436084971), // Pyro
    (11763864866112095890, 1322840347194170981), // Take a Number
    (12080967111237969141, 14655959123777963764), // Wall of Death
    (10564859954711874232, 8428960929053046771), // Window Nine
    // The maps of format 1.
    (12551963770873751591, 4002090586640757457), // Mind the Gap
    (15077889609603213299, 14409202851610346296), // In Triplicate
    (15407115757831951391, 436688867391214144),  // Pyro
    (16611520677736407024, 1264761763583178397), // Last Encore
    (4207821562337521635, 16251682864040078933), // Window Nine
    (5819429859479068421, 14144301539928132489), // Take a Number
    (7445656804676302759, 1261475855241458057),  // Wall of Death
    (7545734572423684773, 4226468779507435012),  // Drum Solo
    (8603019725879741769, 14709799599275509383), // Last Stop
];

/// What a save of any format holds for a map, as a fingerprint of play if the map was released.
pub(super) fn migrate_fingerprint(saved: u64) -> u64 {
    RELEASED.iter().find(|&&(text, _)| text == saved).map_or(saved, |&(_, play)| play)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use common::TextFile;

    use super::RELEASED;
    use crate::maze::{Text, read_map};

    #[test]
    fn every_released_map_has_a_copy_that_plays_the_same_and_has_its_signs() {
        let english = fs::read_to_string("../../assets/locales/en/maze.ftl").unwrap();
        for (text, play) in RELEASED {
            let path = format!("../../assets/maze/earlier/{text}.tmx");
            let level = read_map(Path::new(&path), TextFile::read).unwrap().level;
            assert_eq!((level.fingerprint, level.validate()), (play, Ok(())), "{path}");
            for sign in level.signs {
                let Text::Key(key) = sign.text else { panic!("{path} has inline text") };
                assert!(english.contains(&format!("\nsign-{key} =")), "{path} needs sign-{key}");
            }
        }
    }
}
