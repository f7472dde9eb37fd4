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
    Star = "star.svg",
    BlueBubble = "bubbles/blue.svg",
    CyanBubble = "bubbles/cyan.svg",
    GreenBubble = "bubbles/green.svg",
    OrangeBubble = "bubbles/orange.svg",
    PurpleBubble = "bubbles/purple.svg",
    RainbowBubble = "bubbles/rainbow.svg",
    RedBubble = "bubbles/red.svg",
    StoneBubble = "bubbles/stone.svg",
    WhiteBubble = "bubbles/white.svg",
    YellowBubble = "bubbles/yellow.svg",
    Catrina = "characters/catrina.svg",
    Alebrije = "characters/alebrije.svg",
    Axolotl = "characters/axolotl.svg",
    Baker = "characters/baker.svg",
    Bride = "characters/bride.svg",
    Charro = "characters/charro.svg",
    Dandy = "characters/dandy.svg",
    Death = "characters/death.svg",
    Granny = "characters/granny.svg",
    Gravedigger = "characters/gravedigger.svg",
    Jaguar = "characters/jaguar.svg",
    Mariachi = "characters/mariachi.svg",
    Owl = "characters/owl.svg",
    Pepita = "characters/pepita.svg",
    Weeper = "characters/weeper.svg",
    Xolo = "characters/xolo.svg",
    Block = "powers/block.svg",
    Bomb = "powers/bomb.svg",
    Chaos = "powers/chaos.svg",
    Freeze = "powers/freeze.svg",
    Laser = "powers/laser.svg",
    Lightning = "powers/lightning.svg",
    Rainbow = "powers/rainbow.svg",
    Steal = "powers/steal.svg",
    Triple = "powers/triple.svg",
    BackIcon = "icons/back.svg",
    BatteryIcon = "icons/battery.svg",
    CancelIcon = "icons/cancel.svg",
    ChartIcon = "icons/chart.svg",
    FastIcon = "icons/fast.svg",
    GaugeIcon = "icons/gauge.svg",
    HandIcon = "icons/hand.svg",
    HapticsIcon = "icons/haptics.svg",
    HelpIcon = "icons/help.svg",
    HomeIcon = "icons/home.svg",
    LadderIcon = "icons/ladder.svg",
    LanguageIcon = "icons/language.svg",
    LeftIcon = "icons/left.svg",
    LockIcon = "icons/lock.svg",
    MotionIcon = "icons/motion.svg",
    MusicIcon = "icons/music.svg",
    NextIcon = "icons/next.svg",
    PauseIcon = "icons/pause.svg",
    PlayIcon = "icons/play.svg",
    QuickIcon = "icons/quick.svg",
    ReplaysIcon = "icons/replays.svg",
    RestartIcon = "icons/restart.svg",
    RightIcon = "icons/right.svg",
    RowsIcon = "icons/rows.svg",
    SaveIcon = "icons/save.svg",
    SettingsIcon = "icons/settings.svg",
    SkipIcon = "icons/skip.svg",
    SoundIcon = "icons/sound.svg",
    SwapIcon = "icons/swap.svg",
    TutorialIcon = "icons/tutorial.svg",
    MinusIcon = "icons/minus.svg",
    PlusIcon = "icons/plus.svg",
    Banners = "scenery/banners.svg",
    Canals = "scenery/canals.svg",
    Cemetery = "scenery/cemetery.svg",
    Desert = "scenery/desert.svg",
    Plaza = "scenery/plaza.svg",
    Stars = "scenery/stars.svg",
    Town = "scenery/town.svg",
    Underworld = "scenery/underworld.svg",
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
