//! Names for the drawings under `assets/art/`, and the list of those that the games share.

use common::{Assets, FileError};

use crate::Source;
use crate::render::{Canvas, Drawing, DrawingId, Drawings, Font};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art {
    /// A hash of the file's name, so that each game can list its own without numbering them.
    id: DrawingId,
    /// Where a portrait starts its sway, so that a row of heads does not move as one.
    pub sway: u8,
}

/// Declares a constant for each drawing, and `FILES`, which lists them all.
#[macro_export]
macro_rules! drawings {
    ($($name:ident = $file:literal $(, sway $sway:literal)?;)*) => {
        $(pub const $name: $crate::ui::Art = $crate::ui::Art::of_file($file)$(.swaying($sway))?;)*

        pub const FILES: &[&str] = &[$($file,)*];
    };
}

impl Art {
    drawings! {
        ALARM = "alarm.svg";
        GLOW = "glow.svg";
        LOGO = "logo.svg";
        MARIGOLD = "marigold.svg";
        STAR = "star.svg";
        CATRINA = "characters/catrina.svg";
        CATRINA_FACES = "characters/catrina-faces.svg";
        XOLO = "characters/xolo.svg", sway 40;
        DANDY = "characters/dandy.svg", sway 31;
        WEEPER = "characters/weeper.svg", sway 39;
        DEATH = "characters/death.svg", sway 32;
        BACK_ICON = "icons/back.svg";
        BATTERY_ICON = "icons/battery.svg";
        CANCEL_ICON = "icons/cancel.svg";
        GAUGE_ICON = "icons/gauge.svg";
        HAND_ICON = "icons/hand.svg";
        HAPTICS_ICON = "icons/haptics.svg";
        HELP_ICON = "icons/help.svg";
        HINT_ICON = "icons/hint.svg";
        HOME_ICON = "icons/home.svg";
        LANGUAGE_ICON = "icons/language.svg";
        LEFT_ICON = "icons/left.svg";
        LOCK_ICON = "icons/lock.svg";
        MOTION_ICON = "icons/motion.svg";
        MUSIC_ICON = "icons/music.svg";
        NEXT_ICON = "icons/next.svg";
        PAUSE_ICON = "icons/pause.svg";
        PLAY_ICON = "icons/play.svg";
        QUICK_ICON = "icons/quick.svg";
        RESTART_ICON = "icons/restart.svg";
        RIGHT_ICON = "icons/right.svg";
        SAVE_ICON = "icons/save.svg";
        SETTINGS_ICON = "icons/settings.svg";
        SHIFT_ICON = "icons/shift.svg";
        SKIP_ICON = "icons/skip.svg";
        SOUND_ICON = "icons/sound.svg";
        TUTORIAL_ICON = "icons/tutorial.svg";
        MINUS_ICON = "icons/minus.svg";
        PLUS_ICON = "icons/plus.svg";
        BANNERS = "scenery/banners.svg";
        STARS = "scenery/stars.svg";
        TOWN = "scenery/town.svg";
        BOOK_ICON = "icons/book.svg";
        CROWN_ICON = "icons/crown.svg";
        ERASE_ICON = "icons/erase.svg";
        FLAG_ICON = "icons/flag.svg";
        PEOPLE_ICON = "icons/people.svg";
        TICK_ICON = "icons/tick.svg";
        OPEN_ICON = "icons/open.svg";
        PASTE_ICON = "icons/paste.svg";
        PHONE_ICON = "icons/phone.svg";
        SHARE_ICON = "icons/share.svg";
        UNDO_ICON = "icons/undo.svg";
    }

    /// `file` is under `assets/art/`.
    pub const fn of_file(file: &str) -> Self {
        Self::of_parts(&[file])
    }

    /// The same for a name that is put together, with no allocation.
    pub const fn of_parts(mut parts: &[&str]) -> Self {
        // FNV-1a, which the library cannot compute in a constant.
        let mut hash = 0x811C_9DC5_u32;
        while let [part, later @ ..] = parts {
            let mut bytes = part.as_bytes();
            while let [byte, rest @ ..] = bytes {
                (hash, bytes) = ((hash ^ *byte as u32).wrapping_mul(0x0100_0193), rest);
            }
            parts = later;
        }
        Self { id: DrawingId(hash), sway: 0 }
    }

    pub const fn swaying(self, sway: u8) -> Self {
        Self { sway, ..self }
    }

    /// A canvas that can draw the shared drawings, these `files` and text.
    pub fn load_canvas(
        source: &Source,
        files: &[String],
        font: &'static [u8],
    ) -> Result<Canvas, FileError> {
        let font = Font::parse(font).ok_or_else(|| FileError::whole("the font", "not TrueType"))?;
        let mut drawings = Drawings::default();
        for name in Self::FILES.iter().copied().chain(files.iter().map(String::as_str)) {
            let file = source.asset(&format!("art/{name}"))?;
            let drawing =
                Drawing::parse(file.text()).map_err(|cause| FileError::whole(&file.name, cause))?;
            if drawings.insert(Self::of_file(name).id, drawing).is_some() {
                return Err(FileError::whole(
                    file.name,
                    "another drawing has the same name or hash",
                ));
            }
        }
        Ok(Canvas::new(drawings, font))
    }
}

impl From<Art> for DrawingId {
    fn from(art: Art) -> Self {
        art.id
    }
}
