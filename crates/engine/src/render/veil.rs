//! Flashes and fades. A translucent layer over the screen would be shaded pixel by pixel,
//! so its colour is folded into what it covers instead, which looks the same and costs no fill.

use super::{Canvas, Rect, Rgba};

impl Canvas {
    /// Lays `colour` over all that has been drawn, the particles included.
    pub fn veil(&mut self, colour: Rgba) {
        if colour == Rgba::CLEAR || self.is_clipped_away() {
            return;
        }
        let list = &mut self.list;
        let wells = list.wells.iter_mut().map(|well| &mut well.colour);
        for behind in wells.chain([&mut list.veil]) {
            *behind = colour.over(*behind);
        }
        self.veil_instances(|_| Some(colour));
    }

    /// Lays a gradient over each well, stamp and quad so far whose middle lies in `area`.
    pub fn veil_area(&mut self, area: Rect, top: Rgba, bottom: Rgba) {
        if self.is_clipped_away() {
            return;
        }
        let [from, to] = [area.min, area.max].map(|corner| self.camera.apply(corner).y);
        let colour = |y: f32| top.mix(bottom, (y - from) / (to - from));
        let area = self.camera.apply_to_rect(area);
        for well in self.list.wells.iter_mut().filter(|well| area.contains(well.area.centre())) {
            well.colour = colour(well.area.centre().y).over(well.colour);
        }
        self.veil_instances(|centre| area.contains(centre.into()).then(|| colour(centre[1])));
    }

    fn veil_instances(&mut self, colour_at: impl Fn([f32; 2]) -> Option<Rgba>) {
        let stamps = self.list.stamps.iter_mut().map(|it| (it.centre, &mut it.veil));
        let quads = self.list.quads.iter_mut().map(|it| (it.centre, &mut it.veil));
        for (centre, veil) in stamps.chain(quads) {
            if let Some(colour) = colour_at(centre) {
                *veil = colour.over(Rgba::from_bytes(*veil)).bytes();
            }
        }
    }
}
