//! Effects of every type.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::parts::*;
use super::{Site, card_id, status};

pub(super) const TYPES: &str = "move_cards move_cards move_cards copy_cards play_cards play_cards \
    modify_cards modify_cards transform_cards draw draw discard exhaust recall add_card reshuffle \
    upgrade_hand foresee postpone hurry redirect replan stall later later advance each flee end_turn \
    action gain_item summon set_pattern remove_status remove_statuses heal lose_hp lose_block \
    gain_energy lose_energy gain_max_hp lose_max_hp";

const COMMON_TYPES: &str = "damage damage damage block apply_status apply_status";

impl Site {
    /// A list of 1 to `most` effects.
    pub(super) fn effects(self, most: usize) -> Part {
        let effect = |follows_an_effect| {
            let site = Self {
                follows_an_effect,
                ..self
            };
            site.effect()
        };
        let rest = prop::collection::vec(effect(true), 0..most);
        let join = |(first, rest)| Value::from([vec![first], rest].concat());
        (effect(false), rest).prop_map(join).boxed()
    }

    fn effect(self) -> Part {
        let of_type = move |kind| self.effect_of(self.allowed(kind));
        weighted([
            (2, given(word(COMMON_TYPES), of_type)),
            (3, given(select(self.favourites.to_vec()), of_type)),
        ])
    }

    /// The type, or another if it can't stand here.
    fn allowed(self, kind: &'static str) -> &'static str {
        let is_circular = self.answers.is_some_and(|signal| signal.comes_of(kind));
        match kind {
            _ if is_circular && !self.is_wild() => "gain_energy",
            "later" | "each" if self.depth > 1 => "damage",
            "set_pattern" if !self.is_on_a_move => "block",
            kind => kind,
        }
    }

    fn effect_of(self, kind: &'static str) -> Part {
        let condition = match kind {
            "play_cards" if !self.is_wild() => only_a_few_times("card_played"),
            "hurry" if !self.is_wild() => only_a_few_times("move_played"),
            // A fight that ends at once shows nothing.
            "flee" => maybe(2, self.condition()),
            _ => maybe(8, self.condition()),
        };
        let common = object([
            ("type", just(kind)),
            ("target", maybe(3, self.target())),
            ("times", maybe(8, self.number())),
            ("if", condition),
        ]);
        merged(common, self.fields(kind))
    }

    fn fields(self, kind: &'static str) -> Part {
        match kind {
            "move_cards" | "copy_cards" | "play_cards" | "modify_cards" | "transform_cards" => {
                given(self.source(), move |from| self.handling(kind, from))
            }
            "apply_status" => {
                let stacks = weighted([(4, self.number()), (1, just(-2))]);
                object([("status", status()), ("stacks", stacks)])
            }
            "remove_status" => object([("status", status()), ("stacks", self.number())]),
            "remove_statuses" => object([("polarity", one_of("buff debuff"))]),
            "add_card" => object([("card", card_id()), ("pile", pile())]),
            "summon" => object([("enemy", one_of("f0 f1"))]),
            "set_pattern" => object([("pattern", self.pattern())]),
            "gain_item" => object([("item", one_of(r#"i0 i1 ["i0","i2"]"#))]),
            "hurry" => object([("instead", one_of("null true"))]),
            "redirect" => object([("to", one_of("null self random_ally weakest_ally"))]),
            "each" => object([("effects", self.deeper().effects(2))]),
            "later" => object([
                ("turns", one_of("1 1 2 3")),
                ("effects", self.apart().effects(2)),
            ]),
            "action" => {
                let effects = object([("effects", self.apart().effects(2))]);
                weighted([(2, action()), (weight_if(self.depth == 0, 1), effects)])
            }
            "postpone" | "replan" | "stall" | "flee" | "end_turn" | "upgrade_hand"
            | "reshuffle" => nothing(),
            _ => object([("amount", self.number())]),
        }
    }

    fn handling(self, kind: &str, from: &'static str) -> Part {
        let from = match (kind, from) {
            ("modify_cards" | "transform_cards", "pool" | "library") => "hand",
            _ => from,
        };
        let is_lasting = from == "deck";
        let fields = match kind {
            "move_cards" if is_lasting => object([("pile", just("exhausted"))]),
            "move_cards" => object([("pile", pile())]),
            "copy_cards" => object([("pile", weighted([(7, pile()), (1, just("deck"))]))]),
            "play_cards" if is_lasting => object([("copy", just(true))]),
            "play_cards" => object([
                ("copy", one_of("false false true")),
                ("x", maybe(4, self.number())),
            ]),
            "transform_cards" => object([("card", maybe(2, card_id()))]),
            _ => {
                let until = only_if(!is_lasting, one_of("turn played fight run"));
                merged(self.modification(), object([("until", until)]))
            }
        };
        merged(object([("cards", self.selection(from))]), fields)
    }

    fn modification(self) -> Part {
        let numbers = given(word("cost damage block"), move |key| {
            object([(key, self.number())])
        });
        weighted([
            (4, object([("add", numbers.clone())])),
            (2, object([("set", numbers)])),
            (2, object([("keywords", keywords())])),
            (1, object([("without", keywords())])),
            (2, object([("upgrade", just(true))])),
        ])
    }
}

pub(super) fn action() -> Part {
    one_of(
        r#"{"gold":-15} {"gold":20} {"add_card":"c2"} {"add_relic":"r1"} {"remove_card":1}
           {"upgrade_card":1} {"copy_card":1} {"choose_card":"common"} {"random_relic":"common"}"#,
    )
}

pub(super) fn keywords() -> Part {
    array([one_of("exhaust retain retain ethereal innate unplayable")])
}

fn pile() -> Part {
    one_of("hand hand draw draw_top draw_bottom discard discard exhausted")
}

/// A condition for an effect that runs other lists, which may lead back to it.
fn only_a_few_times(event: &str) -> Part {
    just(json!({"value": {"stat": "events", "on": event}, "atMost": 4}))
}
