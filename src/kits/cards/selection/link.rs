//! A selection as content writes it, and its checks.

use std::sync::Arc;

use super::{Pick, Selection, Source};
use crate::combat::defs::{Detail, DetailReader, Linker, Matcher, RawValue, Value};
use crate::data::{Either, Kind, Map, Node, Read, Slot, Word, record};
use crate::kits::CardType;
use crate::kits::cards::facts::about_a_card;
use crate::kits::cards::name;

record! {
    /// Some cards. The fields apply in this order.
    pub(crate) struct RawSelection as "Selection" {
        /// A pile; `all` (hand, draw and discard); `this` (the card that the list is on); `event`
        /// (the event's card); `last` (those that the previous effect touched); `pool` (fresh
        /// copies of what the hero's rewards offer); `library` (the same of every card, for
        /// `only` to name some); `deck` (the lasting deck). Default: `hand`.
        optional from = "from": Source,
        /// A type, or a match on `type`, `tag`, `card`, `cost`, `upgraded` and `rarity`.
        optional only = "only": Either<CardType, Map<Node>>,
        /// Keeps so many: the top of the draw pile, or at random of anything else. Default: all.
        optional among = "among": RawValue where 0..,
        /// With `choose`, the player does. Default: `all`.
        optional pick = "pick": Pick,
        /// How many are picked. Default: 1.
        optional amount = "amount": RawValue where 0..,
        /// With `choose`: the player may stop early.
        optional up_to = "upTo": bool,
    }
}

/// For the `cards` of a reading.
pub(in crate::kits::cards) const READER: DetailReader = DetailReader {
    link: link_counted,
    schema: RawSelection::schema,
};

fn link_counted(node: &Node, linker: &mut Linker<'_>) -> Option<Arc<dyn Detail>> {
    let raw = Slot::<RawSelection>::read(node, linker.faults).value?;
    if raw.pick.value == Some(Pick::Choose) {
        let message = "a reading only counts, so there is nothing to choose";
        linker.faults.error(raw.pick.at, message);
    }
    Some(Arc::new(Selection::link(&raw, linker)))
}

impl Selection {
    /// What an effect with no `cards` touches.
    pub(in crate::kits::cards) const WHOLE_HAND: Self = Self {
        from: Source::Hand,
        only: None,
        among: None,
        pick: Pick::All,
        amount: Value::Fixed(1),
        up_to: false,
    };

    pub(in crate::kits::cards) fn link(raw: &RawSelection, linker: &mut Linker<'_>) -> Self {
        let selection = Self {
            from: raw.from.or(Source::Hand),
            only: link_only(&raw.only, linker),
            among: Value::link_unsigned(&raw.among, linker),
            pick: raw.pick.or(Pick::All),
            amount: Value::link_unsigned(&raw.amount, linker).unwrap_or(Value::Fixed(1)),
            up_to: raw.up_to.or(false),
        };
        check_source(selection.from, raw, linker);
        // A pick that could not be read has been reported, and once is enough.
        if raw.pick.value.is_some() || !raw.pick.given {
            selection.check_pick(raw, linker);
        }
        selection
    }

    fn check_pick(&self, raw: &RawSelection, linker: &mut Linker<'_>) {
        let faults = &mut *linker.faults;
        if raw.amount.given && self.pick == Pick::All {
            let message = "\"amount\" needs a \"pick\" of \"choose\", \"random\" or \"top\"";
            faults.error(raw.amount.at, message);
        }
        if self.up_to && self.pick != Pick::Choose {
            faults.error(raw.up_to.at, "\"upTo\" needs \"pick\": \"choose\"");
        }
        if self.pick == Pick::Top && (self.from == Source::All || self.from.is_fresh()) {
            let message = format!("\"{}\" is not one pile, so it has no top", self.from);
            faults.error(raw.pick.at, message);
        }
    }
}

fn check_source(from: Source, raw: &RawSelection, linker: &mut Linker<'_>) {
    let at = raw.from.at;
    match from {
        Source::This => linker.use_this(at),
        Source::Last => {
            linker.use_last(at);
            linker.uses.last_cards = true;
        }
        Source::Event => {
            if let Some(signal) = linker.use_event(at, "\"event\"")
                && signal.kind_of(name::CARD).is_none()
            {
                let message = format!("{} is not about a card", signal.name);
                linker.faults.error(at, message);
            }
        }
        _ => {}
    }
}

fn link_only(raw: &Slot<Either<CardType, Map<Node>>>, linker: &mut Linker<'_>) -> Option<Matcher> {
    let clauses = match raw.get()? {
        Either::Right(clauses) => clauses.clone(),
        Either::Left(kind) => {
            let word = Node {
                at: raw.at,
                kind: Kind::Text(kind.to_string().into()),
            };
            Map(vec![(
                name::TYPE.to_string(),
                raw.at,
                Slot::of(word, raw.at),
            )])
        }
    };
    let card = about_a_card(Word::new("a card")).shipped();
    let clauses = Slot::of(clauses, raw.at);
    Some(Matcher::link(&clauses, Some(&card), false, linker))
}
