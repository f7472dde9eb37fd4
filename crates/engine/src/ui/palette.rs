//! The colours of a Day of the Dead night.

use crate::render::Rgba;

pub const INDIGO: Rgba = Rgba::hex(0x1B1035);
pub const PLUM: Rgba = Rgba::hex(0x3A1659);
/// Darker than any backdrop: shadows, outlines and fades.
pub const INK: Rgba = Rgba::hex(0x0E0720);
/// A card is shaded from the first to the second.
pub const CARD: [Rgba; 2] = [Rgba::hex(0x2F1657), Rgba::hex(0x20103F)];
pub const VIOLET: Rgba = Rgba::hex(0x6B3FB5);
pub const LAVENDER: Rgba = Rgba::hex(0xCDB8F0);
pub const BONE: Rgba = Rgba::hex(0xFFF4E0);
pub const MARIGOLD: Rgba = Rgba::hex(0xFFB020);
pub const MAGENTA: Rgba = Rgba::hex(0xFF3D8B);
pub const TURQUOISE: Rgba = Rgba::hex(0x22D3C5);

pub const YELLOW: Rgba = Rgba::hex(0xFFE03A);
pub const ORANGE: Rgba = Rgba::hex(0xFF8419);
pub const RED: Rgba = Rgba::hex(0xFF3340);

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn luminance(colour: Rgba) -> f32 {
        let linear = colour.bytes().map(|byte| match f32::from(byte) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn text_on_a_card_or_a_plate_has_a_contrast_of_four_and_a_half() {
        for text in [BONE, LAVENDER, MARIGOLD, MAGENTA, TURQUOISE, YELLOW, ORANGE] {
            for ground in [CARD[0], CARD[1], INDIGO, INK] {
                let contrast = (luminance(text) + 0.05) / (luminance(ground) + 0.05);
                assert!(contrast >= 4.5, "{text:?} on {ground:?}: {contrast}");
            }
        }
    }
}
