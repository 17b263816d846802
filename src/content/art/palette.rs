//! What the letters of a sprite's rows stand for.

use std::collections::HashSet;

use serde_json::Value;

use super::colour::{Ink, Paint, Rgb};
use crate::data::text::quoted;
use crate::data::{Faults, Kind, Map, Member, Node, Place, Read, Schemas, Slot};

/// Unlike the keys of any other object, these differ by their case.
#[derive(Clone, Debug)]
pub(crate) struct RawPalette(Vec<(String, Place, Slot<Rgb>)>);

impl Read for RawPalette {
    fn expected() -> String {
        Map::<Rgb>::expected()
    }

    fn fits(node: &Node) -> bool {
        Map::<Rgb>::fits(node)
    }

    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        let Kind::Object(members) = &node.kind else {
            return None;
        };
        let entry = |it: &Member| (it.key.to_string(), it.at, Slot::read(&it.value, faults));
        Some(Self(members.iter().map(entry).collect()))
    }

    fn schema(schemas: &mut Schemas) -> Value {
        Map::<Rgb>::schema(schemas)
    }
}

pub(super) struct Palette {
    /// All ASCII, and indexed like `paints`.
    pub letters: String,
    pub paints: Vec<Paint>,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            letters: Ink::LETTERS.into(),
            paints: Ink::ALL.iter().copied().map(Paint::Ink).collect(),
        }
    }
}

impl Palette {
    pub fn link(raw: &Slot<RawPalette>, faults: &mut Faults) -> Self {
        let mut palette = Self::default();
        let mut seen = HashSet::new();
        for (key, at, colour) in raw.get().into_iter().flat_map(|it| &it.0) {
            let Some(letter) = key.parse().ok().filter(char::is_ascii_alphanumeric) else {
                let message = format!("{} is not one letter or digit", quoted(key));
                faults.error(*at, message);
                continue;
            };
            if !seen.insert(letter) {
                faults.error(
                    *at,
                    format!("{} is written twice in this object", quoted(key)),
                );
            }
            // A bad colour has been reported. Its pixels need not be as well.
            let colour = colour.or(Rgb([0; 3]));
            let paint = match Ink::of_letter(letter) {
                Some(ink) => Paint::Tinted(ink, colour),
                None => Paint::Own(colour),
            };
            if let Some(index) = palette.letters.find(letter) {
                palette.paints[index] = paint;
            } else {
                palette.letters.push(letter);
                palette.paints.push(paint);
            }
        }
        palette
    }
}
