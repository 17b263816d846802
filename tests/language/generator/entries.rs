//! The entries of a pack's collections.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::effects::{action, keywords};
use super::parts::*;
use super::{HIDDEN, Site, Temper, status};

/// An entry for each id.
fn entries(ids: &str, make: impl Fn(&str) -> Part) -> Part {
    let entry = |id| merged(object([("id", just(id))]), make(id));
    array(ids.split_whitespace().map(entry))
}

impl Site {
    pub(super) fn pack(self) -> Part {
        let encounters = json!([
            {"id": "one", "early": true, "enemies": ["f0"]},
            {"id": "two", "enemies": ["f1", "f0"]},
            {"id": "last", "kind": "boss", "enemies": ["f1"]},
        ]);
        let statuses = format!("s0 s1 {HIDDEN}");
        object([
            ("heroes", heroes()),
            ("cards", entries("c0 c1 c2 c3 c4", |_| self.card())),
            ("gear", entries("g0 g1", |_| self.gear())),
            ("items", entries("i0 i1 i2", |_| self.item())),
            ("relics", entries("r0 r1", |_| self.relic())),
            ("turn_statuses", entries(&statuses, |id| self.status(id))),
            ("turn_enemies", entries("f0 f1", |_| self.enemy())),
            ("tags", just(json!([{"id": "red", "name": "Red"}]))),
            ("events", entries("tale", |_| self.story())),
            ("encounters", just(encounters)),
        ])
    }

    fn card(self) -> Part {
        let rest = object([
            ("type", one_of("attack attack skill skill skill power")),
            ("rarity", one_of("common common rare special")),
            ("upgrade", self.face()),
        ]);
        merged(self.face(), rest).prop_map(without_added_x).boxed()
    }

    /// All that an upgrade can replace.
    fn face(mut self) -> Part {
        self.is_on_a_card = true;
        // A card costs the same whoever it is aimed at.
        let cost_add = self.on_show().reading();
        let cost_add = cost_add.prop_filter("it is aimed", |it| !is_aimed(it));
        object([
            ("cost", one_of("0 0 1 1 1 2 x")),
            ("effects", self.effects(3)),
            ("keywords", maybe(4, keywords())),
            ("tags", one_of(r#"null ["red"] ["red","blue"]"#)),
            ("if", maybe(8, self.on_show().condition())),
            ("costAdd", maybe(6, cost_add.boxed())),
            ("triggers", maybe(6, array([self.trigger()]))),
        ])
    }

    fn gear(self) -> Part {
        let plain = json!({"type": "attack", "rarity": "common", "slots": ["any"]});
        merged(just(plain), object([("effects", self.effects(3))]))
    }

    fn item(self) -> Part {
        let healing = just(json!([{"type": "heal", "amount": 5}]));
        object([
            ("effects", weighted([(1, healing), (4, self.effects(2))])),
            ("triggers", maybe(6, list(2, self.trigger()))),
            ("hooks", maybe(5, array([self.hook(nothing())]))),
        ])
    }

    /// It gives the hero a status, whose own triggers and hooks then have their turn.
    fn relic(self) -> Part {
        let gift = status().prop_map(|status| {
            let effect =
                json!({"type": "apply_status", "status": status, "stacks": 2, "target": "self"});
            json!({"on": "combat_start", "effects": [effect]})
        });
        object([
            ("triggers", array([gift.boxed(), self.trigger()])),
            ("hooks", maybe(4, array([self.hook(nothing())]))),
            ("charges", maybe(5, one_of("2 4"))),
        ])
    }

    fn status(self, id: &str) -> Part {
        let tick = object([
            ("on", one_of("turn_start turn_end")),
            ("effects", self.effects(1)),
        ]);
        let spend = maybe(2, one_of("1 1 x"));
        object([
            ("hidden", just(id == HIDDEN)),
            ("signed", one_of("false false true")),
            ("polarity", one_of("buff debuff")),
            ("decay", one_of("never never turn_start turn_end")),
            ("dealtAdd", maybe(3, just(1))),
            ("reflect", maybe(4, just(1))),
            ("tick", maybe(6, tick)),
            ("triggers", maybe(2, list(2, self.trigger()))),
            ("hooks", maybe(2, list(2, self.hook(spend)))),
        ])
    }

    fn enemy(mut self) -> Part {
        self.is_on_a_move = true;
        let healths = match self.temper {
            Temper::Easy => "1 2",
            _ => "40 3 8 [8,10]",
        };
        let moves = entries("a b c", |_| object([("effects", self.effects(2))]));
        let stacks = one_of(r#"1 2 {"between":[1,3]}"#);
        let start = object([("status", status()), ("stacks", stacks)]);
        object([
            ("hp", one_of(healths)),
            ("moves", moves),
            ("pattern", self.pattern()),
            ("start", maybe(2, array([start]))),
        ])
    }

    pub(super) fn pattern(mut self) -> Part {
        self.follows_an_effect = false;
        let rule = object([
            ("if", self.condition()),
            ("move", one_of("a b c")),
            ("once", one_of("false true")),
        ]);
        let mode = one_of(r#"{} {"mode":"random"} {"mode":"random","maxRepeat":1}"#);
        let rest = object([
            ("opening", maybe(3, just("b"))),
            ("rules", maybe(3, list(2, rule))),
        ]);
        merged(mode, rest)
    }

    fn story(self) -> Part {
        let actions = array([object([("effects", self.effects(2))]), action()]);
        let choice = object([("label", just("Go")), ("actions", actions)]);
        object([("text", just("A tale.")), ("choices", array([choice]))])
    }
}

fn heroes() -> Part {
    let deck = ["c0", "c0+", "c1", "c1", "c2", "c2", "c3", "c3", "c4"];
    let kits = [
        json!({"id": "cards", "deck": deck}),
        json!({"id": "dice", "dice": 3, "gear": ["g0", "g1"]}),
    ];
    let rest = object([
        ("health", one_of("60 12 200")),
        ("sight", one_of("0 0 0 1 2")),
        ("relics", one_of(r#"["r0"] ["r0"] ["r0","r1"]"#)),
        ("items", list(3, one_of("i0 i1 i2"))),
    ]);
    array(kits.map(|kit| merged(just(kit), rest.clone())))
}

/// Nothing can be added to a cost of X, and an upgrade inherits `costAdd`.
fn without_added_x(mut card: Value) -> Value {
    if card.to_string().contains("costAdd") {
        for pointer in ["/cost", "/upgrade/cost"] {
            if let Some(cost) = card.pointer_mut(pointer).filter(|it| **it == "x") {
                *cost = 1.into();
            }
        }
    }
    card
}

fn is_aimed(reading: &Value) -> bool {
    let text = reading.to_string();
    text.contains(r#""of":"target""#) || text.contains("other_enemies")
}
