//! The effects that take a selection, as content writes them, and their checks.

use std::sync::Arc;

use super::{CardAction, Handling, Modification, Numbers, TYPES};
use crate::combat::defs::{Detail, DetailReader, Linker, RawValue, Value};
use crate::combat::{EffectType, Vocabulary};
use crate::data::{Id, Node, Read, Slot, record};
use crate::kits::cards::changes::Until;
use crate::kits::cards::link::link_keywords;
use crate::kits::cards::selection::{RawSelection, Selection, Source};
use crate::kits::cards::{CARDS, Card, Keyword, Pile};

record! {
    /// Its fields.
    pub(crate) struct RawMoving as "MoveCards" {
        /// The cards. Default: the whole hand.
        optional cards = "cards": RawSelection,
        /// Where they go. Cards of the `deck` can only go to `exhausted`, which removes them.
        required pile = "pile": Pile,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawCopying as "CopyCards" {
        /// The cards. Default: the whole hand.
        optional cards = "cards": RawSelection,
        /// Where the copies go. Default: `hand`.
        optional pile = "pile": Pile,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawPlaying as "PlayCards" {
        /// The cards. Default: the whole hand.
        optional cards = "cards": RawSelection,
        /// A copy is played and vanishes, and the card stays put.
        optional copy = "copy": bool,
        /// The `x` of a card that costs X. Default: 0.
        optional x = "x": RawValue where 0..,
    }
}

record! {
    /// The numbers of a card that can be changed.
    pub(crate) struct RawNumbers as "CardNumbers" {
        /// Its cost, which stays at 0 or more. An X stays an X.
        optional cost = "cost": RawValue,
        /// The amount of each of its `damage` effects.
        optional damage = "damage": RawValue,
        /// The amount of each of its `block` effects.
        optional block = "block": RawValue,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawModifying as "ModifyCards" {
        /// The cards. Default: the whole hand.
        optional cards = "cards": RawSelection,
        /// Numbers to set.
        optional set = "set": RawNumbers,
        /// Numbers to add to, after any are set.
        optional add = "add": RawNumbers,
        /// More keywords.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
        /// Keywords to take away.
        optional without = "without": Vec<Slot<Keyword>>,
        /// Upgrades them.
        optional upgrade = "upgrade": bool,
        /// How long it lasts. Default: `fight`, or for cards of the `deck`, `run`.
        optional until = "until": Until,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawTransforming as "TransformCards" {
        /// The cards. Default: the whole hand.
        optional cards = "cards": RawSelection,
        /// What they become. Default: each a random card of the pool.
        optional card = "card": Id,
    }
}

pub(in crate::kits::cards) fn declare(vocabulary: &mut Vocabulary) {
    let readers = [
        reader::<RawMoving>(),
        reader::<RawCopying>(),
        reader::<RawPlaying>(),
        reader::<RawModifying>(),
        reader::<RawTransforming>(),
    ];
    for (name, reader) in TYPES.into_iter().zip(readers) {
        vocabulary.effect(EffectType::detailed(name, reader));
    }
}

/// The fields of one of the effect types.
trait RawHandling: Read {
    fn cards(&self) -> &Slot<RawSelection>;

    fn link_action(&self, from: Source, linker: &mut Linker<'_>) -> Option<CardAction>;
}

fn reader<Raw: RawHandling>() -> DetailReader {
    DetailReader {
        link: link::<Raw>,
        schema: Raw::schema,
    }
}

fn link<Raw: RawHandling>(node: &Node, linker: &mut Linker<'_>) -> Option<Arc<dyn Detail>> {
    let raw = Slot::<Raw>::read(node, linker.faults).value?;
    let cards = match raw.cards().get() {
        Some(selection) => Selection::link(selection, linker),
        None => Selection::WHOLE_HAND,
    };
    let action = raw.link_action(cards.from, linker)?;
    if cards.from.is_fresh() && matches!(action, CardAction::Modify(_) | CardAction::Transform(_)) {
        let message = "such a card has yet to be made: move it first, and then use \"last\"";
        linker.faults.error(raw.cards().at, message);
    }
    Some(Arc::new(Handling { cards, action }))
}

impl RawHandling for RawMoving {
    fn cards(&self) -> &Slot<RawSelection> {
        &self.cards
    }

    fn link_action(&self, from: Source, linker: &mut Linker<'_>) -> Option<CardAction> {
        let pile = self.pile.value?;
        let crosses_over = match from {
            Source::Pool | Source::Library => false,
            Source::Deck => pile != Pile::Exhausted,
            _ => pile == Pile::Deck,
        };
        if crosses_over {
            let message = "no card moves between the lasting deck and the piles; use copy_cards";
            linker.faults.error(self.pile.at, message);
        }
        Some(CardAction::Move(pile))
    }
}

impl RawHandling for RawCopying {
    fn cards(&self) -> &Slot<RawSelection> {
        &self.cards
    }

    fn link_action(&self, _: Source, _: &mut Linker<'_>) -> Option<CardAction> {
        Some(CardAction::Copy(self.pile.or(Pile::Hand)))
    }
}

impl RawHandling for RawPlaying {
    fn cards(&self) -> &Slot<RawSelection> {
        &self.cards
    }

    fn link_action(&self, from: Source, linker: &mut Linker<'_>) -> Option<CardAction> {
        let copy = self.copy.or(false);
        if from == Source::Deck && !copy {
            let message = "a card of the lasting deck is played only with \"copy\": true";
            linker.faults.error(self.cards.at, message);
        }
        let x = Value::link_unsigned(&self.x, linker);
        Some(CardAction::Play { copy, x })
    }
}

impl RawHandling for RawModifying {
    fn cards(&self) -> &Slot<RawSelection> {
        &self.cards
    }

    fn link_action(&self, from: Source, linker: &mut Linker<'_>) -> Option<CardAction> {
        let has_keywords = self.keywords.given || self.without.given;
        if !(self.set.given || self.add.given || has_keywords || self.upgrade.given) {
            let message =
                "modify_cards needs \"add\", \"set\", \"keywords\", \"without\" or \"upgrade\"";
            linker.faults.error(self.add.at, message);
        }
        let until = match from {
            Source::Deck => self.until.or(Until::Run),
            _ => self.until.or(Until::Fight),
        };
        if from == Source::Deck && until != Until::Run {
            let message = "a change to the lasting deck lasts for the \"run\"";
            linker.faults.error(self.until.at, message);
        }
        Some(CardAction::Modify(Box::new(Modification {
            set: Numbers::link(&self.set, Value::link_unsigned, linker),
            add: Numbers::link(&self.add, Value::link, linker),
            keywords: link_keywords(&self.keywords),
            without: link_keywords(&self.without),
            upgrade: self.upgrade.or(false),
            until,
        })))
    }
}

impl Numbers {
    fn link(
        raw: &Slot<RawNumbers>,
        link: fn(&Slot<RawValue>, &mut Linker<'_>) -> Option<Value>,
        linker: &mut Linker<'_>,
    ) -> Self {
        let Some(raw) = raw.get() else {
            return Self::default();
        };
        Self {
            cost: link(&raw.cost, linker),
            damage: link(&raw.damage, linker),
            block: link(&raw.block, linker),
        }
    }
}

impl RawHandling for RawTransforming {
    fn cards(&self) -> &Slot<RawSelection> {
        &self.cards
    }

    fn link_action(&self, _: Source, linker: &mut Linker<'_>) -> Option<CardAction> {
        let Some(id) = self.card.text() else {
            return Some(CardAction::Transform(None));
        };
        let edition = linker.edition(CARDS, id, self.card.at)?;
        let named = linker.name_of(CARDS, edition);
        Some(CardAction::Transform(Some((Card::of(edition), named))))
    }
}
