//! The entries of a pack's collections.

use serde_json::{Value, json};

use super::{Generator, HIDDEN, Site};

impl Generator {
    pub(super) fn pack(&mut self) -> Value {
        json!({
            "heroes": self.heroes(),
            "cards": (["c0", "c1", "c2", "c3", "c4"].map(|id| self.card(id))),
            "gear": (["g0", "g1"].map(|id| self.gear(id))),
            "items": (["i0", "i1", "i2"].map(|id| self.item(id))),
            "relics": (["r0", "r1"].map(|id| self.relic(id))),
            "turn_statuses": (["s0", "s1", HIDDEN].map(|id| self.status_entry(id))),
            "turn_enemies": (["f0", "f1"].map(|id| self.enemy(id))),
            "tags": [{"id": "red", "name": "Red"}],
            "events": [self.story()],
            "encounters": [
                {"id": "one", "early": true, "enemies": ["f0"]},
                {"id": "two", "enemies": ["f1", "f0"]},
                {"id": "last", "kind": "boss", "enemies": ["f1"]},
            ],
        })
    }

    fn heroes(&mut self) -> Value {
        let deck = ["c0", "c0+", "c1", "c1", "c2", "c2", "c3", "c3", "c4"];
        let mut heroes = [
            json!({"id": "cards", "deck": deck}),
            json!({"id": "dice", "dice": 3, "gear": ["g0", "g1"]}),
        ];
        for hero in &mut heroes {
            hero["health"] = self.one_of("12 60 200");
            hero["sight"] = self.one_of("0 0 0 1 2");
            hero["relics"] = self.one_of(r#"["r0"] ["r0"] ["r0","r1"]"#);
            hero["items"] = self.list(3, |this| this.one_of("i0 i1 i2"));
        }
        json!(heroes)
    }

    fn card(&mut self, id: &str) -> Value {
        let mut card = self.face();
        card["id"] = id.into();
        card["type"] = self.one_of("attack attack skill skill skill power");
        card["rarity"] = self.one_of("common common rare special");
        card["upgrade"] = self.face();
        if !card["costAdd"].is_null() && card["upgrade"]["cost"] == "x" {
            card["upgrade"]["cost"] = 1.into();
        }
        card
    }

    /// All that an upgrade can replace.
    fn face(&mut self) -> Value {
        let site = Site {
            is_on_a_card: true,
            ..Site::default()
        };
        let cost_add = match self.reading(site.on_show()) {
            // A card costs the same whoever it is aimed at.
            reading if is_aimed(&reading) || !self.one_in(6) => Value::Null,
            reading => reading,
        };
        let costs = if cost_add.is_null() {
            "0 0 1 1 1 x"
        } else {
            "0 1 2"
        };
        json!({
            "cost": self.one_of(costs),
            "effects": self.effects(3, site),
            "keywords": self.maybe(4, |this| json!([this.keyword()])),
            "tags": self.one_of(r#"null ["red"] ["red","blue"]"#),
            "if": self.maybe(8, |this| this.condition(site.on_show())),
            "costAdd": cost_add,
            "triggers": self.maybe(6, |this| json!([this.trigger(site)])),
        })
    }

    fn gear(&mut self, id: &str) -> Value {
        json!({
            "id": id,
            "type": "attack",
            "rarity": "common",
            "slots": ["any"],
            "effects": self.effects(3, Site::default()),
        })
    }

    fn triggers(&mut self, odds: usize) -> Value {
        self.maybe(odds, |this| {
            this.list(2, |this| this.trigger(Site::default()))
        })
    }

    fn item(&mut self, id: &str) -> Value {
        let effects = match self.one_in(5) {
            true => json!([{"type": "heal", "amount": 5}]),
            false => self.effects(2, Site::default()),
        };
        json!({
            "id": id,
            "effects": effects,
            "triggers": self.triggers(6),
            "hooks": self.maybe(5, |this| json!([this.hook(false)])),
        })
    }

    /// It gives the hero a status, whose own triggers and hooks then have their turn.
    fn relic(&mut self, id: &str) -> Value {
        let gift = json!({
            "type": "apply_status",
            "status": self.status(),
            "stacks": 2,
            "target": "self",
        });
        json!({
            "id": id,
            "triggers": [{"on": "combat_start", "effects": [gift]}, self.trigger(Site::default())],
            "hooks": self.maybe(4, |this| json!([this.hook(false)])),
        })
    }

    fn status_entry(&mut self, id: &str) -> Value {
        let tick = |this: &mut Self| {
            let effects = this.effects(1, Site::default());
            json!({"on": this.one_of("turn_start turn_end"), "effects": effects})
        };
        json!({
            "id": id,
            "hidden": id == HIDDEN,
            "signed": self.one_in(3),
            "polarity": self.one_of("buff debuff"),
            "decay": self.one_of("never never turn_start turn_end"),
            "dealtAdd": self.one_of("null null 1"),
            "reflect": self.one_of("null null null 1"),
            "tick": self.maybe(6, tick),
            "triggers": self.triggers(2),
            "hooks": self.maybe(2, |this| this.list(2, |this| this.hook(true))),
        })
    }

    fn enemy(&mut self, id: &str) -> Value {
        let site = Site {
            is_on_a_move: true,
            ..Site::default()
        };
        let start = |this: &mut Self| json!([{"status": this.status(), "stacks": this.one_of(r#"1 2 {"between":[1,3]}"#)}]);
        json!({
            "id": id,
            "hp": self.one_of(if self.is_easy { "1 2" } else { "3 8 [8,10] 40" }),
            "moves": (["a", "b", "c"].map(|id| json!({"id": id, "effects": self.effects(2, site)}))),
            "pattern": self.pattern(),
            "start": self.maybe(2, start),
        })
    }

    pub(super) fn pattern(&mut self) -> Value {
        let rule = |this: &mut Self| {
            json!({
                "if": this.condition(Site::default()),
                "move": this.one_of("a b c"),
                "once": this.one_in(2),
            })
        };
        let mut pattern = self.one_of(r#"{} {"mode":"random"} {"mode":"random","maxRepeat":1}"#);
        pattern["opening"] = self.one_of("null null b");
        pattern["rules"] = self.maybe(3, |this| this.list(2, rule));
        pattern
    }

    fn story(&mut self) -> Value {
        let actions = json!([{"effects": self.effects(2, Site::default())}, self.action()]);
        json!({"id": "tale", "text": "A tale.", "choices": [{"label": "Go", "actions": actions}]})
    }
}

fn is_aimed(reading: &Value) -> bool {
    let text = reading.to_string();
    text.contains(r#""of":"target""#) || text.contains("other_enemies")
}
