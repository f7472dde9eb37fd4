//! The catalogue of drawings under `assets/art/`.

use crate::assets::{FONT, FileError, Source};
use crate::render::{Canvas, Drawing, DrawingId, Font};

macro_rules! catalogue {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art { $($name,)* }

        const FILES: &[&str] = &[$(concat!("art/", $file),)*];
    };
}

catalogue! {
    Alarm = "alarm.svg",
    Candle = "candle.svg",
    Cradle = "cradle.svg",
    Gem = "gem.svg",
    Glint = "glint.svg",
    Glow = "glow.svg",
    GoldenGem = "gem-golden.svg",
    Launcher = "launcher.svg",
    Logo = "logo.svg",
    Marigold = "marigold.svg",
    NoGems = "no-gems.svg",
    Pearl = "neutral.svg",
    Ring = "ring.svg",
    Shield = "shield.svg",
    Skull = "skull.svg",
    BlueBubble = "bubbles/blue.svg",
    CyanBubble = "bubbles/cyan.svg",
    GreenBubble = "bubbles/green.svg",
    OrangeBubble = "bubbles/orange.svg",
    PurpleBubble = "bubbles/purple.svg",
    RedBubble = "bubbles/red.svg",
    WhiteBubble = "bubbles/white.svg",
    YellowBubble = "bubbles/yellow.svg",
    Catrina = "characters/catrina.svg",
    EasyRival = "characters/easy.svg",
    HardRival = "characters/hard.svg",
    MediumRival = "characters/medium.svg",
    BackIcon = "icons/back.svg",
    BatteryIcon = "icons/battery.svg",
    CancelIcon = "icons/cancel.svg",
    GaugeIcon = "icons/gauge.svg",
    HandIcon = "icons/hand.svg",
    HelpIcon = "icons/help.svg",
    HomeIcon = "icons/home.svg",
    LanguageIcon = "icons/language.svg",
    NextIcon = "icons/next.svg",
    PauseIcon = "icons/pause.svg",
    PlayIcon = "icons/play.svg",
    RestartIcon = "icons/restart.svg",
    RowsIcon = "icons/rows.svg",
    SaveIcon = "icons/save.svg",
    SettingsIcon = "icons/settings.svg",
    SwapIcon = "icons/swap.svg",
    Banners = "scenery/banners.svg",
    Stars = "scenery/stars.svg",
    Town = "scenery/town.svg",
}

impl From<Art> for DrawingId {
    fn from(art: Art) -> Self {
        Self(art as u16)
    }
}

impl Art {
    /// A canvas that can draw the whole catalogue, and text.
    pub fn load_canvas(source: &Source) -> Result<Canvas, FileError> {
        let load = |name: &&str| {
            let file = source.asset(name)?;
            Drawing::parse(file.text()).map_err(|cause| FileError::whole(&file.name, cause))
        };
        let font = Font::parse(FONT).ok_or_else(|| FileError::whole("the font", "not TrueType"))?;
        Ok(Canvas::new(FILES.iter().map(load).collect::<Result<_, _>>()?, font))
    }
}
