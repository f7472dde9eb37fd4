//! What baking a picture or a glyph makes.

use glam::IVec2;

/// Premultiplied pixels inside a clear border, so that filtering never picks up a neighbour.
#[derive(Debug)]
pub(super) struct Bitmap {
    /// Where the top left corner lies, in pixels from the origin of what was baked.
    pub offset: IVec2,
    pub size: IVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub const BORDER: i32 = 1;

    /// Room for content of `size` at `offset`, and the border around it.
    pub fn blank(offset: IVec2, size: IVec2) -> Self {
        let size = size + 2 * Self::BORDER;
        let pixels = vec![[0; 4]; size.element_product() as usize];
        Self { offset: offset - Self::BORDER, size, pixels }
    }

    pub fn pixel(&mut self, at: IVec2) -> &mut [u8; 4] {
        &mut self.pixels[(at.y * self.size.x + at.x) as usize]
    }
}
