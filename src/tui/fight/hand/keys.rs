//! The number key of each card in the hand, which it keeps for the whole turn.

use crate::modes::view::FightView;

const DIGITS: usize = 10;

#[derive(Clone)]
struct Hand {
    /// The length of the journal when it was held.
    moment: usize,
    /// Each card's id and key.
    cards: Vec<(String, usize)>,
    /// No key from this one on has been used in this turn.
    fresh_key: usize,
}

/// Each hand of this turn, so that an undone card gets its key back.
#[derive(Default)]
pub(in crate::tui) struct HandKeys {
    turn: u32,
    hands: Vec<Hand>,
}

/// How a hand differs from the one before it.
#[derive(Default)]
pub(in crate::tui) struct HandChange {
    /// Places in the new hand.
    pub arrived: Vec<usize>,
    /// Places in the old one.
    pub left: Vec<usize>,
}

impl HandKeys {
    /// Follows the game to the state after `moment` commands.
    /// Of cards that are alike, the one at `selected` is taken to be the one that has left.
    pub fn follow(&mut self, fight: &FightView, moment: usize, selected: usize) -> HandChange {
        if fight.turn != self.turn {
            self.turn = fight.turn;
            self.hands.clear();
        }
        self.hands.retain(|hand| hand.moment <= moment);
        let ids: Vec<&str> = fight.hand.iter().map(|held| held.card.card.id()).collect();
        let old = self.hands.last().map_or(&[][..], |hand| &hand.cards);
        let kept = |places: &Vec<Option<usize>>| places.iter().flatten().count();
        let guesses = [None, Some(selected)].map(|gone| old_places(old, &ids, gone));
        let places = guesses.into_iter().max_by_key(kept).unwrap_or_default();

        let mut fresh_key = self.hands.last().map_or(0, |hand| hand.fresh_key);
        let mut keys: Vec<Option<usize>> = places.iter().map(|it| Some(old[(*it)?].1)).collect();
        let mut change = HandChange::default();
        for place in (0..ids.len()).filter(|place| places[*place].is_none()) {
            // The key of a played card is used again last, since it may be pressed twice.
            let mut choices = (fresh_key..DIGITS).chain(0..);
            keys[place] = choices.find(|key| !keys.contains(&Some(*key)));
            fresh_key += 1;
            change.arrived.push(place);
        }
        change.left = (0..old.len())
            .filter(|it| !places.contains(&Some(*it)))
            .collect();

        let ids = ids.into_iter().map(String::from);
        self.hands.retain(|hand| hand.moment < moment);
        self.hands.push(Hand {
            moment,
            cards: ids.zip(keys.into_iter().flatten()).collect(),
            fresh_key,
        });
        change
    }

    /// Indexed like the hand.
    pub fn all(&self) -> Vec<usize> {
        let cards = self.hands.last().into_iter().flat_map(|hand| &hand.cards);
        cards.map(|(_, key)| *key).collect()
    }
}

/// Where each card of the new hand was in the old one. Cards keep their order, and an upgrade
/// leaves a card the same card.
fn old_places(old: &[(String, usize)], ids: &[&str], gone: Option<usize>) -> Vec<Option<usize>> {
    let mut next = 0;
    let mut places = Vec::new();
    for id in ids {
        let is_it = |place: &usize| {
            Some(*place) != gone && old[*place].0.trim_end_matches('+') == id.trim_end_matches('+')
        };
        let place = (next..old.len()).find(is_it);
        next = place.map_or(next, |place| place + 1);
        places.push(place);
    }
    places
}
