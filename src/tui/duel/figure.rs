//! A duellist's body: the capsules that can be hit, dressed and lit.

use ratatui::style::Color;

use super::raster::{Raster, Texel};
use crate::melee::{Capsule, Direction, Joint, Point};
use crate::tui::theme::{Outfit, Theme, mix};

/// In pixels. A thinner limb has no room for a shaded side, nor a smaller head for an eye.
const LEAST_RADIUS_FOR_DETAIL: f64 = 1.5;
/// In pixels to a centimetre. Round thinner limbs an outline would be most of the figure.
const LEAST_ZOOM_FOR_AN_OUTLINE: f64 = 0.16;
/// From the neck to the scarf's end, for one who faces right, in centimetres.
const SCARF: Point = Point::new(-34.0, -10.0);

pub(super) struct Figure<'a> {
    pub body: &'a [Capsule],
    /// Indexed like `body`.
    pub parts: &'a [Joint],
    pub facing: Direction,
    pub outfit: Outfit,
    /// All of it is drawn in shades of this, as for the flash of a hit.
    pub tint: Option<Color>,
}

impl Figure<'_> {
    pub fn draw(&self, raster: &mut Raster, theme: &Theme) {
        let has_outline = raster.camera.zoom >= LEAST_ZOOM_FOR_AN_OUTLINE;
        if let Some(shadow) = theme.sprites.shadow.filter(|_| has_outline) {
            for capsule in self.body {
                raster.halo(capsule, shadow);
            }
        }
        if let Some(scarf) = self.scarf().filter(|_| theme.is_painted()) {
            raster.capsule(&scarf, |_| Some(self.tinted(self.outfit.scarf)));
        }
        for (capsule, joint) in self.body.iter().zip(self.parts) {
            let is_head = *joint == Joint::Head && capsule.from == capsule.to;
            raster.capsule(capsule, |texel| {
                let colour = if is_head {
                    self.head(texel, theme)
                } else {
                    self.limb(*joint, texel, theme)
                };
                Some(self.tinted(colour))
            });
        }
    }

    fn forwards(&self) -> f64 {
        match self.facing {
            Direction::Left => -1.0,
            Direction::Right => 1.0,
        }
    }

    fn tinted(&self, colour: Color) -> Color {
        self.tint.map_or(colour, |tint| mix(tint, colour, 0.3))
    }

    fn scarf(&self) -> Option<Capsule> {
        let trunk = self.parts.iter().position(|joint| *joint == Joint::Neck)?;
        let neck = self.body.get(trunk)?.to;
        Some(Capsule {
            from: neck,
            to: neck + Point::new(SCARF.x * self.forwards(), SCARF.y),
            radius: 3.0,
        })
    }

    fn head(&self, Texel { offset, radius }: Texel, theme: &Theme) -> Color {
        let ahead = offset.x * self.forwards();
        let is_eye = radius >= LEAST_RADIUS_FOR_DETAIL
            && (ahead - radius * 0.4).abs() <= 0.5
            && (-0.2..0.8).contains(&offset.y);
        if offset.y < -0.2 || ahead < -0.3 * radius {
            self.outfit.hat
        } else if is_eye {
            theme.shaded(self.outfit.skin, 0.85)
        } else {
            self.outfit.skin
        }
    }

    fn limb(&self, joint: Joint, Texel { offset, radius }: Texel, theme: &Theme) -> Color {
        let colour = match joint {
            Joint::Head => self.outfit.scarf,
            Joint::FrontFoot | Joint::BackFoot => self.outfit.boots,
            _ => self.outfit.coat,
        };
        let shade = match joint {
            Joint::OffElbow | Joint::OffHand | Joint::BackKnee | Joint::BackFoot => 0.35,
            Joint::FrontKnee => 0.15,
            // The sword arm crosses the trunk, and must be seen against it.
            Joint::Elbow | Joint::Hand => return mix(colour, theme.duel.steel, 0.25),
            _ if radius >= LEAST_RADIUS_FOR_DETAIL && offset.x > radius * 0.3 => 0.25,
            _ => 0.0,
        };
        theme.shaded(colour, shade)
    }
}
