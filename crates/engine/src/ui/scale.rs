//! The sizes that screens are laid out with, in dp.

/// Heights of text. Nothing that a player reads is smaller than `NOTE`.
pub mod text {
    pub const NOTE: f32 = 14.0;
    pub const SMALL: f32 = 15.0;
    pub const BODY: f32 = 16.0;
    pub const LABEL: f32 = 17.0;
    pub const LEAD: f32 = 18.0;
    pub const LARGE: f32 = 19.0;
    pub const SUBHEADING: f32 = 20.0;
    pub const HEADING: f32 = 22.0;
    pub const TITLE: f32 = 24.0;
    pub const PAGE_TITLE: f32 = 26.0;
    pub const HEADLINE: f32 = 28.0;
    pub const SCORE: f32 = 30.0;
    pub const BANNER: f32 = 34.0;
    pub const HUGE: f32 = 40.0;
    pub const VERDICT: f32 = 48.0;
    pub const COUNTDOWN: f32 = 68.0;
}

/// Between two things.
pub mod gap {
    pub const TIGHT: f32 = 4.0;
    pub const NARROW: f32 = 6.0;
    pub const USUAL: f32 = 8.0;
    pub const WIDE: f32 = 10.0;
    pub const LOOSE: f32 = 12.0;
}
