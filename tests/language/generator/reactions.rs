//! Triggers and hooks, and the events that they answer.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::Site;
use super::parts::*;

/// An event or a hook.
#[derive(Debug)]
pub(super) struct Signal {
    pub name: &'static str,
    /// Its fields that can be read. A hook can change the first.
    pub numbers: &'static str,
    matches: &'static str,
}

impl Signal {
    pub fn is_about_a_card(&self) -> bool {
        self.matches == CARD || self.name == "card_played"
    }

    pub fn matching(&self) -> Part {
        maybe(2, one_of(self.matches))
    }

    /// Whether answering it with this type of effect is likely to go round in a circle.
    pub fn comes_of(&self, kind: &str) -> bool {
        let causes = match self.name {
            "damaged" | "turns.hit" => "damage hurry",
            "hp_changed" | "turns.lose_hp" | "turns.fall" => "damage lose_hp lose_max_hp",
            "block_gained" => "block",
            "status_applied" | "turns.status.apply" => "apply_status remove_status remove_statuses",
            "move_played" | "turns.move" => "hurry",
            "plan_changed" => "postpone hurry redirect replan stall",
            "card_played" | "cards.x" => "play_cards",
            "deck_shuffled" => "reshuffle",
            "turn_start" => "end_turn",
            _ => "",
        };
        causes.split_whitespace().any(|cause| cause == kind)
    }
}

const fn signal(name: &'static str, numbers: &'static str, matches: &'static str) -> Signal {
    Signal {
        name,
        numbers,
        matches,
    }
}

const CARD: &str = r#"{"type":"attack"} {"tag":"red"} {"cost":{"atMost":0}} {"card":"c1"}"#;
const PLAY: &str = r#"{"by":"player"} {"by":"effect"} {"type":"skill"} {"tag":"red"}"#;
const HIT: &str = r#"{"target":"self"} {"source":"self"} {"lost":{"atLeast":1}}
    {"overkill":0,"hp":0} {"block":0,"attack":true}"#;
const BEARER: &str = r#"{"target":"self"}"#;
const TURN: &str = r#"{"side":"player"} {"turn":{"atLeast":2}}"#;
const STATUS: &str = r#"{"target":"self"} {"polarity":"debuff"} {"stacks":{"atLeast":2}}"#;
const ACTOR: &str = r#"{"actor":"self"} {"move":"a"}"#;

const EVENTS: &[Signal] = &[
    signal("combat_start", "", "null"),
    signal("combat_won", "", "null"),
    signal("turn_start", "turn", TURN),
    signal("turn_end", "turn", TURN),
    signal("damaged", "amount lost block overkill", HIT),
    signal(
        "hp_changed",
        "change hp",
        r#"{"origin":"card"} {"target":"self"}"#,
    ),
    signal("killed", "", "null"),
    signal("block_gained", "amount", BEARER),
    signal("status_applied", "stacks", STATUS),
    signal("move_played", "", ACTOR),
    signal("plan_changed", "", "null"),
    signal("item_used", "", r#"{"item":"i0"}"#),
    signal("card_played", "cost", PLAY),
    signal("card_drawn", "cost", CARD),
    signal("card_discarded", "cost", CARD),
    signal("card_exhausted", "cost", CARD),
    signal("card_retained", "cost", CARD),
    signal("deck_shuffled", "", "null"),
    signal("card_added", "cost", CARD),
    signal("room_entered", "", r#"{"kind":"fight"}"#),
    signal("gold_spent", "amount", "null"),
];

const HOOKS: &[Signal] = &[
    signal("turns.lose_hp", "amount attack", BEARER),
    signal("turns.fall", "", BEARER),
    signal("turns.block.clear", "amount", BEARER),
    signal("turns.appear", "amount", r#"{"side":"enemy"}"#),
    signal("turns.status.apply", "stacks", STATUS),
    signal("turns.hit", "amount attack", BEARER),
    signal(
        "turns.effect",
        "amount",
        r#"{"type":"block"} {"source":"self"} {"cause":"c0"} {"tag":"red"}"#,
    ),
    signal("turns.move", "", ACTOR),
    signal("cards.x", "amount", CARD),
    signal("cards.cost", "amount", CARD),
    signal("cards.draw", "amount", "null"),
    signal("campaign.gold", "amount", "null"),
    signal("campaign.price", "amount", "null"),
];

pub(super) fn event() -> impl Strategy<Value = &'static Signal> {
    select(Vec::from_iter(EVENTS))
}

impl Site {
    fn answering(self, signal: &'static Signal) -> Self {
        Self {
            answers: Some(signal),
            ..self
        }
    }

    pub(super) fn trigger(self) -> Part {
        given(event(), move |event| {
            let site = self.answering(event);
            let can_be_this = self.is_on_a_card && event.is_about_a_card();
            let matching = weighted([
                (1, event.matching()),
                (weight_if(can_be_this, 1), just(json!({"card": "this"}))),
            ]);
            let pile = one_of("hand draw discard any any");
            object([
                ("on", just(event.name)),
                ("match", matching),
                ("in", only_if(self.is_on_a_card, pile)),
                ("if", maybe(5, site.condition())),
                ("every", maybe(5, just(2))),
                ("effects", site.effects(2)),
            ])
        })
    }

    pub(super) fn hook(self, spend: Part) -> Part {
        let choices = (select(Vec::from_iter(HOOKS)), spend);
        given(choices, move |(signal, spend)| {
            self.answering(signal).hook_on(signal, spend)
        })
    }

    fn hook_on(self, signal: &'static Signal, spend: Value) -> Part {
        let shown = Self {
            is_on_show: matches!(signal.name, "cards.cost" | "campaign.price"),
            ..self
        };
        let sets_itself_off = signal.name == "turns.effect" && spend.is_null();
        let can_be_now = matches!(signal.name, "turns.lose_hp" | "turns.fall");
        let effects = object([
            ("effects", self.effects(2)),
            ("now", only_if(can_be_now, maybe(2, just(true)))),
        ]);
        let effects = only_if(self.is_wild() || !sets_itself_off, maybe(3, effects));
        let hook = object([
            ("hook", just(signal.name)),
            ("match", signal.matching()),
            ("if", maybe(4, shown.condition())),
            ("spend", just(spend)),
        ]);
        merged(merged(hook, shown.change(signal)), effects)
    }

    fn change(self, signal: &Signal) -> Part {
        let cancel = object([("cancel", just(true))]);
        let Some(field) = signal.numbers.split_whitespace().next() else {
            return cancel;
        };
        let change = given(word("add add set mul min max"), move |operation| {
            object([(operation, object([(field, self.number())]))])
        });
        weighted([(4, change), (1, cancel)])
    }
}
