//! Numbers, conditions, targets and selections.

use serde_json::{Value, json};

use super::{Generator, Site};

const DEEPEST: u32 = 2;

impl Generator {
    pub(super) fn number(&mut self, site: Site) -> Value {
        match self.below(12) {
            0..=2 if site.depth < DEEPEST => self.reading(site.deeper()),
            3 if !site.is_on_show => json!({"between": self.one_of("[1,2] [0,3] [5,7]")}),
            4 if self.is_wild => self.one_of("40 5000 1000000"),
            _ => self.one_of("0 1 1 1 2 2 3 5 x"),
        }
    }

    pub(super) fn reading(&mut self, site: Site) -> Value {
        let mut reading = self.subject(site);
        reading["mul"] = self.maybe(4, |this| this.one_of("2 0.5 -1"));
        reading["div"] = self.maybe(5, |this| this.one_of("2 7"));
        reading["add"] = self.maybe(5, |this| this.number(site));
        reading["max"] = self.maybe(2, |this| this.one_of("2 6"));
        reading
    }

    fn subject(&mut self, site: Site) -> Value {
        let event = site.answers.filter(|signal| !signal.numbers.is_empty());
        match (self.below(12), event) {
            (0..=3, _) if site.follows_an_effect => json!({"stat": "last"}),
            (0..=4, Some(event)) => json!({"stat": "event", "field": self.word(event.numbers)}),
            (5, _) => json!({"stat": self.one_of("energy turn gold x")}),
            (6 | 7, _) => json!({"stat": "cards", "cards": self.counted_cards(site)}),
            (8, _) => {
                let event = self.event();
                json!({
                    "stat": "events",
                    "on": event.name,
                    "match": self.matching(event),
                    "since": self.one_of("turn fight"),
                })
            }
            (9, _) => json!({"of": self.target(site), "stat": "stacks", "status": self.status()}),
            _ => {
                let stats = "hp hp_percent block count intent_damage intent_hits pending";
                json!({"of": self.target(site), "stat": self.one_of(stats)})
            }
        }
    }

    pub(super) fn condition(&mut self, site: Site) -> Value {
        let test = |this: &mut Self| {
            let mut test = json!({"value": this.reading(site.deeper())});
            let bound = this.word("atLeast atLeast atMost atMost equals");
            test[bound] = this.number(site.deeper());
            test
        };
        if self.one_in(4) {
            self.list(2, test)
        } else {
            test(self)
        }
    }

    pub(super) fn target(&mut self, site: Site) -> Value {
        match self.below(6) {
            0 | 1 if site.answers.is_some() => self.one_of("event_source event_target"),
            2 if !site.is_on_show => self.one_of("random_enemy random_ally"),
            _ => self.one_of(
                "target target self self hero all_enemies all all_allies weakest_ally other_enemies",
            ),
        }
    }

    fn source(&mut self, site: Site) -> Value {
        let is_about_a_card = site.answers.is_some_and(|signal| signal.is_about_a_card());
        match self.below(8) {
            0 | 1 if site.follows_an_effect => "last".into(),
            2 if site.is_on_a_card => "this".into(),
            3..=5 if is_about_a_card => "event".into(),
            _ => self.one_of("hand hand hand draw draw draw discard exhausted all pool deck"),
        }
    }

    fn only(&mut self) -> Value {
        self.maybe(3, |this| {
            this.one_of(
                r#"attack skill {"type":"skill"} {"tag":"red"} {"card":"c0"} {"upgraded":false}
                   {"cost":{"atLeast":1}} {"cost":0}"#,
            )
        })
    }

    fn counted_cards(&mut self, site: Site) -> Value {
        json!({
            "from": self.source(site),
            "only": self.only(),
            "among": self.maybe(6, |this| this.one_of("1 2")),
        })
    }

    pub(super) fn selection(&mut self, site: Site) -> Value {
        let from = self.source(site);
        let pick = match self.word("all choose choose choose random top") {
            "top" if from == "all" || from == "pool" => "random",
            pick => pick,
        };
        let mut selection = json!({
            "from": from,
            "only": self.only(),
            "among": self.maybe(5, |this| this.number(site.deeper())),
            "pick": pick,
        });
        if pick != "all" {
            selection["amount"] = self.maybe(2, |this| this.number(site.deeper()));
        }
        if pick == "choose" {
            selection["upTo"] = self.maybe(3, |_| true.into());
        }
        selection
    }
}
