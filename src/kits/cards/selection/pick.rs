//! Narrowing a selection's candidates down: by place, at random, or by asking the player.

use super::{Pick, Selection, Source};
use crate::combat::defs::Value;
use crate::combat::{Call, Candidate, FighterId, Question, Scope, saturate};
use crate::data::Word;
use crate::kits::cards::copies::Found;
use crate::kits::cards::effects::PICKS;
use crate::kits::cards::{Cards, Deck, secrets};
use crate::kits::{CardType, Rarity};
use crate::rng::Stream;

/// The same draws as [`PICKS`], where a forecast is to try every answer.
const TRIED_PICKS: Stream = Stream::new("card_picks");
/// A forecast tries no more ways to pick than this. Past it, the cards count as unseen.
const MOST_WAYS_TRIED: usize = 120;

/// What the cards are picked for.
#[derive(Clone, Copy)]
pub(in crate::kits::cards) struct Purpose<'a> {
    /// It finishes "Choose a card to".
    pub verb: &'a str,
    pub wish: Wish,
    /// They are played, so anything may hang on which they are.
    pub plays: bool,
    /// It matters even when the fight is as good as over.
    pub outlasts_the_fight: bool,
    /// The events that may come of it.
    pub raises: &'static [Word<'static>],
}

/// Which card is taken when there is no player to ask.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::kits::cards) enum Wish {
    Best,
    Worst,
}

pub(in crate::kits::cards) fn select(
    scope: &mut Scope<'_, Deck>,
    call: &Call<'_>,
    selection: &Selection,
    purpose: Purpose<'_>,
) -> Vec<Found> {
    if selection.from == Source::Deck {
        scope.kit().number_newcomers();
    }
    let cards = scope.tables();
    let deck = scope.scene().kit();
    let found = selection.candidates(deck, cards, call.list());
    let is_made_up = scope.is_forecast() && selection.may_be_made_up(deck, call.list());
    scope.count_scan(selection.effort(deck, cards));
    if is_made_up && selection.only.is_some() {
        secrets::lose_track(scope, purpose.raises);
    }
    secrets::depend_on_piles(scope, purpose.raises);

    let mut picker = Picker {
        scope,
        call,
        selection,
        purpose,
        is_made_up,
    };
    let picked = picker.narrow(found);
    let is_made_up = picker.is_made_up;
    scope.kit().shown_on_top = 0;
    if is_made_up {
        secrets::pick_unseen(scope);
        scope.kit().reveal(1);
        // It is not even known which piles they are from.
        if selection.from == Source::All {
            secrets::lose_track(scope, purpose.raises);
        }
    }
    if purpose.plays && (is_made_up || secrets::is_vague(scope)) {
        secrets::depend_on_secret(scope);
    }
    picked
}

struct Picker<'a, 's> {
    scope: &'a mut Scope<'s, Deck>,
    call: &'a Call<'a>,
    selection: &'a Selection,
    purpose: Purpose<'a>,
    /// This is a forecast, and it does not know which cards it has.
    is_made_up: bool,
}

impl Picker<'_, '_> {
    fn number(&mut self, value: &Value) -> usize {
        saturate(self.scope.value(value, self.call.list())) as usize
    }

    fn narrow(&mut self, mut found: Vec<Found>) -> Vec<Found> {
        let selection = self.selection;
        if let Some(among) = &selection.among {
            let among = self.number(among);
            found = match selection.from {
                Source::Draw => self.off_the_top(found, among),
                _ => self.at_random(found, among),
            };
        }
        if selection.pick == Pick::All {
            return found;
        }
        let amount = self.number(&selection.amount);
        match selection.pick {
            Pick::Top if selection.from == Source::Draw => self.off_the_top(found, amount),
            // The top of any other pile is the card that came last.
            Pick::Top => found.into_iter().rev().take(amount).collect(),
            Pick::Choose => self.by_choice(found, amount),
            _ => self.at_random(found, amount),
        }
    }

    fn off_the_top(&mut self, mut found: Vec<Found>, amount: usize) -> Vec<Found> {
        found.truncate(amount);
        self.is_made_up |= self.scope.is_forecast() && !found.is_empty();
        self.scope.kit().reveal(found.len());
        if self.selection.only.is_none() {
            self.scope.kit().shown_on_top = found.len();
        }
        found
    }

    /// Whether a forecast tries every way to pick. If it does not, it makes one up.
    fn tries_every_way(&mut self, options: usize, amount: usize) -> bool {
        if !self.scope.is_forecast() {
            return false;
        }
        let can_matter = self.purpose.plays
            || self.call.list().last.is_some()
            || secrets::moves_are_watched(self.scope.scene());
        let ways = (1..=options).rev().take(amount);
        let is_few = ways.fold(1, usize::saturating_mul) <= MOST_WAYS_TRIED;
        self.is_made_up |= !(can_matter && is_few);
        !self.is_made_up
    }

    fn at_random(&mut self, mut found: Vec<Found>, amount: usize) -> Vec<Found> {
        // If all of them are to go, no draw is needed, and nothing hidden is revealed.
        if amount >= found.len() || amount == 0 {
            found.truncate(amount);
            return found;
        }
        let stream = match self.tries_every_way(found.len(), amount) {
            true => TRIED_PICKS,
            false => PICKS,
        };
        let (_, streams) = self.scope.kit_and_streams();
        let draw = |_| found.remove(streams.index(stream, found.len()));
        (0..amount).map(draw).collect()
    }

    fn by_choice(&mut self, mut found: Vec<Found>, amount: usize) -> Vec<Found> {
        let may_stop = self.selection.up_to;
        if self.is_foregone(&found, amount) {
            found.truncate(amount);
            return found;
        }
        let tries_every_way = self.tries_every_way(found.len() + usize::from(may_stop), amount);
        if self.is_made_up && may_stop {
            secrets::lose_track(self.scope, self.purpose.raises);
        }
        let is_idle = self.scope.is_decided()
            && !self.purpose.outlasts_the_fight
            && self.call.list().last.is_none();
        let mut picked = Vec::new();
        while picked.len() < amount && !found.is_empty() {
            let option = if self.is_foregone(&found, 1) {
                0
            } else if tries_every_way {
                let options = found.len() + usize::from(may_stop);
                self.scope.kit_and_streams().1.index(TRIED_PICKS, options)
            } else if is_idle || !self.scope.scene().stands(FighterId::HERO) {
                self.suggestion(&found)
            } else {
                self.ask(&found, &picked, amount - picked.len())
            };
            if option == found.len() {
                break;
            }
            picked.push(found.remove(option));
        }
        picked
    }

    /// Whether every way to choose so many of these comes to the same.
    fn is_foregone(&self, found: &[Found], amount: usize) -> bool {
        if amount == 0 || found.is_empty() {
            return true;
        }
        // A copy that was made in the fight has no twin in the deck, for a lasting change to reach.
        let twins_matter = self.purpose.outlasts_the_fight && self.selection.from != Source::Deck;
        let are_alike = || !twins_matter && self.scope.scene().kit().are_alike(found);
        !self.selection.up_to && (amount >= found.len() || are_alike())
    }

    fn ask(&mut self, found: &[Found], picked: &[Found], left: usize) -> usize {
        let suggestion = self.suggestion(found);
        let context = self.call.list();
        let verb = self.purpose.verb;
        let may_stop = self.selection.up_to;
        self.scope.ask(context, suggestion, |scene| {
            let candidate = |found: &Found| Candidate {
                token: found.token(),
                named: scene.tables().face(found.card).named.clone(),
            };
            let left = left.min(found.len());
            Question {
                asker: context.cause().cloned(),
                prompt: prompt(verb, left, may_stop, !picked.is_empty()),
                candidates: found.iter().map(candidate).collect(),
                picked: picked.iter().map(candidate).collect(),
                left,
                may_stop,
                suggestion,
            }
        })
    }

    /// The best or the worst card. Where it may, it stops short of losing any but clutter.
    fn suggestion(&self, found: &[Found]) -> usize {
        let cards = self.scope.tables();
        let ranks = found.iter().map(|it| rank(cards, *it)).enumerate();
        let (option, rank) = match self.purpose.wish {
            Wish::Best => ranks.min_by_key(|(_, rank)| -rank),
            Wish::Worst => ranks.min_by_key(|(_, rank)| *rank),
        }
        .unwrap_or_default();
        let is_unwanted = (rank == CLUTTER) == (self.purpose.wish == Wish::Best);
        if self.selection.up_to && is_unwanted {
            found.len()
        } else {
            option
        }
    }
}

const CLUTTER: i32 = 0;

fn rank(cards: &Cards, found: Found) -> i32 {
    let face = cards.face(found.card);
    match (face.kind, face.rarity) {
        (CardType::Status | CardType::Curse, _) => CLUTTER,
        (_, Rarity::Starter) => 1,
        (_, Rarity::Uncommon) => 3,
        (_, Rarity::Rare) => 4,
        _ => 2,
    }
}

/// `Choose up to 2 more cards to discard.`
fn prompt(verb: &str, left: usize, may_stop: bool, has_picked: bool) -> String {
    let more = if has_picked { " more" } else { "" };
    let cards = match (left, may_stop) {
        (1, false) if !has_picked => "a card".to_owned(),
        (1, _) => format!("1{more} card"),
        _ => format!("{left}{more} cards"),
    };
    let up_to = if may_stop { "up to " } else { "" };
    format!("Choose {up_to}{cards} to {verb}.")
}
