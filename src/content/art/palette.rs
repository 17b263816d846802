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
    /// The place in `letters` of each ASCII character. A pack has a great many pixels to look up.
    indices: [Option<u8>; 128],
}

impl Default for Palette {
    fn default() -> Self {
        let mut palette = Self {
            letters: String::new(),
            paints: Vec::new(),
            indices: [None; 128],
        };
        for (letter, ink) in Ink::LETTERS.chars().zip(Ink::ALL) {
            palette.set(letter, Paint::Ink(*ink));
        }
        palette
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
            palette.set(letter, paint);
        }
        palette
    }

    pub fn index_of(&self, letter: char) -> Option<u8> {
        *self.indices.get(letter as usize)?
    }

    /// The letter is ASCII.
    fn set(&mut self, letter: char, paint: Paint) {
        if let Some(index) = self.index_of(letter) {
            self.paints[usize::from(index)] = paint;
        } else {
            self.indices[letter as usize] = Some(self.paints.len() as u8);
            self.letters.push(letter);
            self.paints.push(paint);
        }
    }
}
