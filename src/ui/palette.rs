//! The colours of a Day of the Dead night.

use crate::render::Rgba;

pub const INDIGO: Rgba = Rgba::hex(0x1B1035);
pub const PLUM: Rgba = Rgba::hex(0x3A1659);
/// Darker than any backdrop: shadows, outlines and fades.
pub const INK: Rgba = Rgba::hex(0x0E0720);
pub const VIOLET: Rgba = Rgba::hex(0x6B3FB5);
pub const LAVENDER: Rgba = Rgba::hex(0xCDB8F0);
pub const BONE: Rgba = Rgba::hex(0xFFF4E0);
pub const MARIGOLD: Rgba = Rgba::hex(0xFFB020);
pub const MAGENTA: Rgba = Rgba::hex(0xFF3D8B);
pub const TURQUOISE: Rgba = Rgba::hex(0x22D3C5);

pub const YELLOW: Rgba = Rgba::hex(0xFFE03A);
pub const ORANGE: Rgba = Rgba::hex(0xFF8419);
pub const RED: Rgba = Rgba::hex(0xFF3340);
