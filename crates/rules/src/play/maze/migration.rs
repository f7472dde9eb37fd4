//! Formats 1 and 2 of the save know a map by a checksum of its text. Later ones use its play.

/// Of each map that was released: the checksum of its text, and its fingerprint. The pairs are
/// fixed here, since the text of a map may change.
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
    use super::RELEASED;
    use crate::play::maze::Campaign;
    use crate::tests::Checkout;

    /// It fails if the checksum changes, or if a map's play does and no copy goes to `earlier/`.
    #[test]
    fn every_released_map_is_still_found_by_its_fingerprint() {
        let campaign = Campaign::load(&Checkout, None).unwrap();
        let files =
            std::fs::read_dir("../../assets/maze/earlier").unwrap().map(|it| it.unwrap().path());
        let maps =
            files.filter_map(|path| crate::maze::read_map(&path, common::TextFile::read).ok());
        let earlier = Vec::from_iter(maps.map(|map| map.level.fingerprint));
        for (text, play) in RELEASED {
            let is_current =
                campaign.level_ids().any(|id| campaign.level(id).unwrap().fingerprint == play);
            assert!(is_current || earlier.contains(&play), "{text}");
        }
    }
}
