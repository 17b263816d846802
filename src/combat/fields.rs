//! A payload's fields. One is made for nearly every hit and play, so it is cheap to fill and drop.

use std::mem::ManuallyDrop;

use arrayvec::ArrayVec;

use super::Datum;
use crate::data::Word;

/// Enough for every shipped event and hook.
const MOST_INLINE: usize = 9;

/// With the digest of its name.
type Field<'a> = (u64, Datum<'a>);

/// In the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields<'a> {
    /// None of these is a list, so none has anything to free.
    inline: ArrayVec<ManuallyDrop<Field<'a>>, MOST_INLINE>,
    /// From the first that is a list, or has no room.
    rest: Vec<Field<'a>>,
}

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn push(&mut self, name: Word<'a>, datum: Datum<'a>) {
        if self.rest.is_empty() && !self.inline.is_full() && !matches!(datum, Datum::List(_)) {
            self.inline.push(ManuallyDrop::new((name.digest(), datum)));
        } else {
            self.push_on_heap(name, datum);
        }
    }

    #[cold]
    fn push_on_heap(&mut self, name: Word<'a>, datum: Datum<'a>) {
        self.rest.push((name.digest(), datum));
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, &Datum<'a>)> {
        let fields = self.inline.iter().map(|it| &**it).chain(&self.rest);
        fields.map(|(name, datum)| (*name, datum))
    }

    #[inline]
    pub fn get(&self, name: Word<'_>) -> Option<&Datum<'a>> {
        let (_, datum) = self.iter().find(|(known, _)| *known == name.digest())?;
        Some(datum)
    }

    pub fn get_mut(&mut self, name: Word<'_>) -> Option<&mut Datum<'a>> {
        let mut fields = self
            .inline
            .iter_mut()
            .map(|it| &mut **it)
            .chain(&mut self.rest);
        let (_, datum) = fields.find(|(known, _)| *known == name.digest())?;
        Some(datum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_keep_their_order_past_a_list_and_past_the_room() {
        let names: Vec<String> = (0..2 * MOST_INLINE).map(|it| it.to_string()).collect();
        for list_at in 0..names.len() {
            let datum = |place: usize| match place == list_at {
                true => Datum::List(vec![Datum::Null]),
                false => Datum::Number(place as i64),
            };
            let mut fields = Fields::default();
            for (place, name) in names.iter().enumerate() {
                fields.push(Word::new(name), datum(place));
            }
            assert_eq!(fields.iter().count(), names.len());
            for (place, (_, found)) in fields.iter().enumerate() {
                assert_eq!(*found, datum(place));
                assert_eq!(fields.get(Word::new(&names[place])), Some(found));
            }
        }
    }
}
