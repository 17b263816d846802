//! Effects of every type.

use serde_json::{Value, json};

use super::{Generator, Site};

pub(super) const TYPES: &str = "move_cards move_cards move_cards copy_cards play_cards play_cards \
    modify_cards modify_cards transform_cards draw draw discard exhaust recall add_card \
    upgrade_hand foresee postpone hurry redirect later later advance flee end_turn action \
    gain_item summon set_pattern remove_status heal lose_hp gain_energy gain_max_hp";

impl Generator {
    pub(super) fn effects(&mut self, most: usize, mut site: Site) -> Value {
        site.follows_an_effect = false;
        self.list(most, |this| {
            let effect = this.effect(site);
            site.follows_an_effect = true;
            effect
        })
    }

    fn effect(&mut self, site: Site) -> Value {
        let kind = if self.below(5) < 2 {
            self.word("damage damage damage block apply_status apply_status")
        } else {
            let favourite = self.below(self.favourites.len());
            self.favourites[favourite]
        };
        let is_circular = site.answers.is_some_and(|signal| signal.comes_of(kind));
        let kind = match kind {
            _ if is_circular && !self.is_wild => self.word("gain_energy draw gain_max_hp"),
            "later" if site.depth > 1 => "damage",
            "set_pattern" if !site.is_on_a_move => "block",
            "flee" if !self.one_in(3) => "damage",
            kind => kind,
        };
        let mut effect = self.fields(kind, site);
        effect["type"] = kind.into();
        effect["target"] = self.maybe(3, |this| this.target(site));
        effect["times"] = self.maybe(8, |this| this.number(site));
        effect["if"] = self.maybe(8, |this| this.condition(site));
        if !self.is_wild && matches!(kind, "play_cards" | "hurry") {
            effect["if"] = only_a_few_times(kind);
        }
        effect
    }

    fn fields(&mut self, kind: &str, site: Site) -> Value {
        match kind {
            "move_cards" | "copy_cards" | "play_cards" | "modify_cards" | "transform_cards" => {
                self.handling(kind, site)
            }
            "apply_status" if self.one_in(5) => json!({"status": self.status(), "stacks": -2}),
            "apply_status" | "remove_status" => {
                json!({"status": self.status(), "stacks": self.number(site)})
            }
            "add_card" => json!({"card": self.card_id(), "pile": self.pile()}),
            "summon" => json!({"enemy": self.one_of("f0 f1")}),
            "set_pattern" => json!({"pattern": self.pattern()}),
            "gain_item" => json!({"item": self.one_of(r#"i0 i1 ["i0","i2"]"#)}),
            "hurry" => json!({"instead": self.one_of("null true")}),
            "redirect" => json!({"to": self.one_of("null self random_ally weakest_ally")}),
            "later" => {
                let apart = Site {
                    depth: site.depth + 1,
                    ..Site::default()
                };
                json!({"turns": self.one_of("1 1 2 3"), "effects": self.effects(2, apart)})
            }
            "action" if site.depth == 0 && self.one_in(3) => {
                json!({"effects": self.effects(2, Site::default().deeper())})
            }
            "action" => self.action(),
            "postpone" | "flee" | "end_turn" | "upgrade_hand" => json!({}),
            _ => json!({"amount": self.number(site)}),
        }
    }

    pub(super) fn action(&mut self) -> Value {
        self.one_of(
            r#"{"gold":-15} {"gold":20} {"add_card":"c2"} {"add_relic":"r1"} {"remove_card":1}
               {"upgrade_card":1} {"copy_card":1} {"choose_card":"common"}
               {"random_relic":"common"}"#,
        )
    }

    fn pile(&mut self) -> Value {
        self.one_of("hand hand draw draw_top draw_bottom discard discard exhausted")
    }

    fn handling(&mut self, kind: &str, site: Site) -> Value {
        let mut cards = self.selection(site);
        if cards["from"] == "pool" && matches!(kind, "modify_cards" | "transform_cards") {
            cards["from"] = "hand".into();
        }
        let is_lasting = cards["from"] == "deck";
        let mut effect = match kind {
            "move_cards" if is_lasting => json!({"pile": "exhausted"}),
            "copy_cards" if self.one_in(8) => json!({"pile": "deck"}),
            "move_cards" | "copy_cards" => json!({"pile": self.pile()}),
            "play_cards" => json!({"copy": is_lasting || self.one_in(3)}),
            "transform_cards" => json!({"card": self.maybe(2, Self::card_id)}),
            _ => self.modification(is_lasting, site),
        };
        effect["cards"] = cards;
        effect
    }

    fn modification(&mut self, is_lasting: bool, site: Site) -> Value {
        let mut change = match self.word("add add set keywords upgrade") {
            "keywords" => json!({"keywords": [self.keyword()]}),
            "upgrade" => json!({"upgrade": true}),
            how => json!({how: {self.word("cost damage block"): self.number(site)}}),
        };
        if !is_lasting {
            change["until"] = self.one_of("turn played fight run");
        }
        change
    }

    pub(super) fn keyword(&mut self) -> Value {
        self.one_of("exhaust retain ethereal innate unplayable")
    }
}

/// A condition for an effect that runs other lists, which may lead back to it.
fn only_a_few_times(kind: &str) -> Value {
    let event = if kind == "hurry" {
        "move_played"
    } else {
        "card_played"
    };
    json!({"value": {"stat": "events", "on": event}, "atMost": 4})
}
