//! Triggers and hooks, and the events that they answer.

use serde_json::{Value, json};

use super::{Generator, Site};

/// An event or a hook.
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

    /// Whether answering it with this type of effect is likely to go round in a circle.
    pub fn comes_of(&self, kind: &str) -> bool {
        let causes = match self.name {
            "damaged" | "turns.hit" => "damage hurry",
            "hp_changed" | "turns.lose_hp" | "turns.fall" => "damage lose_hp",
            "block_gained" => "block",
            "status_applied" | "turns.status.apply" => "apply_status remove_status",
            "move_played" | "turns.move" => "hurry",
            "plan_changed" => "postpone hurry redirect",
            "card_played" | "cards.x" => "play_cards",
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
        r#"{"type":"block"} {"source":"self"}"#,
    ),
    signal("turns.move", "", ACTOR),
    signal("cards.x", "amount", CARD),
    signal("cards.cost", "amount", CARD),
    signal("cards.draw", "amount", "null"),
    signal("campaign.gold", "amount", "null"),
    signal("campaign.price", "amount", "null"),
];

impl Generator {
    pub(super) fn event(&mut self) -> &'static Signal {
        &EVENTS[self.below(EVENTS.len())]
    }

    pub(super) fn matching(&mut self, signal: &Signal) -> Value {
        self.maybe(2, |this| this.one_of(signal.matches))
    }

    pub(super) fn trigger(&mut self, site: Site) -> Value {
        let event = self.event();
        let site = Site {
            answers: Some(event),
            ..site
        };
        let mut trigger = json!({
            "on": event.name,
            "match": self.matching(event),
            "if": self.maybe(5, |this| this.condition(site)),
            "every": self.maybe(5, |_| 2.into()),
            "effects": self.effects(2, site),
        });
        if site.is_on_a_card {
            trigger["in"] = self.one_of("hand draw discard any any");
            if event.is_about_a_card() && self.one_in(2) {
                trigger["match"] = json!({"card": "this"});
            }
        }
        trigger
    }

    pub(super) fn hook(&mut self, can_spend: bool) -> Value {
        let signal = &HOOKS[self.below(HOOKS.len())];
        let site = Site {
            answers: Some(signal),
            ..Site::default()
        };
        let shown = Site {
            is_on_show: matches!(signal.name, "cards.cost" | "campaign.price"),
            ..site
        };
        let mut hook = json!({
            "hook": signal.name,
            "match": self.matching(signal),
            "if": self.maybe(4, |this| this.condition(shown)),
            "effects": self.maybe(3, |this| this.effects(2, site)),
        });
        if can_spend {
            hook["spend"] = self.maybe(2, |this| this.one_of("1 1 x"));
        }
        // Its own effects would set it off.
        if signal.name == "turns.effect" && hook["spend"].is_null() && !self.is_wild {
            hook["effects"] = Value::Null;
        }
        match signal.numbers.split_whitespace().next() {
            Some(field) if !self.one_in(5) => {
                let operation = self.word("add add set mul min max");
                hook[operation] = json!({field: self.number(shown)});
            }
            _ => hook["cancel"] = true.into(),
        }
        hook
    }
}
