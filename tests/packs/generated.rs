//! Any pack that passes the checks plays without a panic or a hang, content that triggers itself
//! included.

use std::sync::Arc;

use forewarned::bots::{Bot, Skill};
use forewarned::combat::Event;
use forewarned::content::{Content, Pack};
use forewarned::modes::{Encounter, EncounterSetup, Opponents};
use forewarned::rng::{Seed, Stream, Streams};
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::{Value, json};

/// Makes random packs.
struct Generator(Streams);

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.0.index(Stream::new("packs"), bound)
    }

    /// One of the words, read as JSON if it can be. A repeated word is more likely.
    fn one_of(&mut self, words: &str) -> Value {
        let words: Vec<&str> = words.split(' ').collect();
        let word = words[self.below(words.len())];
        serde_json::from_str(word).unwrap_or_else(|_| word.into())
    }

    /// A list of 1 to `most` items.
    fn list(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    fn target(&mut self) -> Value {
        self.one_of(
            "null null target self hero all_enemies random_enemy all all_allies weakest_ally",
        )
    }

    fn status(&mut self) -> Value {
        self.one_of("s0 s1 s2 s0 s1 s2 poison thorns strength vulnerable")
    }

    fn number(&mut self) -> Value {
        match self.below(6) {
            0 => {
                json!({
                    "of": self.one_of("self target random_enemy all"),
                    "stat": self.one_of("hp max_hp hp_percent block count"),
                    "mul": self.one_of("1 0.5 -2 1000000"),
                })
            }
            1 => json!({ "of": "self", "stat": "stacks", "status": self.status() }),
            _ => self.one_of("0 1 1 2 3 5 8 x 1000000 1e18"),
        }
    }

    fn effect(&mut self) -> Value {
        let mut effect = match self.below(12) {
            0..=2 => {
                json!({
                    "type": self.one_of("apply_status apply_status remove_status"),
                    "status": self.status(),
                    "stacks": self.number(),
                })
            }
            3 => json!({ "type": "summon", "enemy": self.one_of("f0 f1"), "hp": self.number() }),
            4 => {
                json!({
                    "type": "set_pattern",
                    "pattern": {
                        "mode": self.one_of("cycle random"),
                        "opening": self.one_of("null a b"),
                    },
                })
            }
            5 => {
                json!({
                    "type": "add_card",
                    "card": self.one_of("c0 c1"),
                    "amount": self.number(),
                    "pile": self.one_of("hand draw discard"),
                })
            }
            6 => {
                json!({"type": self.one_of("draw discard exhaust recall"), "amount": self.number()})
            }
            _ => {
                let types = "damage damage damage block heal lose_hp gain_energy gain_max_hp";
                json!({"type": self.one_of(types), "amount": self.number() })
            }
        };
        effect["target"] = self.target();
        effect["times"] = self.one_of("null null null null null 0 2 x 5000");
        if self.below(6) == 0 {
            effect["if"] = json!({ "value": self.number(), "atMost": self.one_of("0 3 50") });
        }
        effect
    }

    fn effects(&mut self) -> Value {
        self.list(3, Self::effect)
    }

    fn trigger(&mut self) -> Value {
        let events = "damaged hp_changed damaged hp_changed combat_start turn_start turn_end \
                      killed card_played card_drawn card_discarded card_exhausted deck_shuffled";
        json!({
            "on": self.one_of(events),
            "every": self.one_of("null null 2"),
            "effects": self.effects(),
        })
    }

    fn status_entry(&mut self, id: &str) -> Value {
        json!({
            "id": id,
            "decay": self.one_of("never turn_start turn_end"),
            "dealtAdd": self.one_of("0 0 -1 1000000"),
            "reflect": self.one_of("0 0 1"),
            "dealtMult": self.one_of("1 0 100 0.001"),
            "takenMult": self.one_of("1 1 0.5 100"),
            "keepBlock": self.one_of("true false"),
            "tick": {"on": self.one_of("turn_start turn_end"), "effects": self.effects()},
            "triggers": self.list(2, Self::trigger),
        })
    }

    fn enemy(&mut self, id: &str) -> Value {
        let moves = ["a", "b"].map(|id| json!({"id": id, "effects": self.effects()}));
        json!({
            "id": id,
            "hp": self.one_of("1 [5,40] 1000000"),
            "moves": moves,
            "start": self.list(4, |this| json!({"status": this.status()})),
        })
    }

    fn card(&mut self, id: &str) -> Value {
        let keywords = self.one_of(r#"[] [] ["exhaust"] ["retain","innate"] ["ethereal"]"#);
        json!({
            "id": id,
            "type": self.one_of("attack skill power"),
            "rarity": "common",
            "cost": self.one_of("0 1 x"),
            "keywords": keywords,
            "effects": self.effects(),
        })
    }

    fn hook(&mut self) -> Value {
        match self.below(3) {
            0 => {
                json!({
                    "hook": "turns.status.apply",
                    "has": {"target": self.status()},
                    "mul": {"stacks": self.one_of("-1 2 1e6")},
                })
            }
            1 => json!({"hook": "turns.move", "has": {"actor": self.status()}, "cancel": true}),
            _ => {
                json!({
                    "hook": self.one_of("turns.hit turns.effect cards.cost cards.draw"),
                    "add": {"amount": self.one_of("-3 1 1e18")},
                })
            }
        }
    }

    fn pack(&mut self) -> Value {
        let statuses = ["s0", "s1", "s2"].map(|id| self.status_entry(id));
        let enemies = ["f0", "f1"].map(|id| self.enemy(id));
        let cards = ["c0", "c1", "c2"].map(|id| self.card(id));
        let hooks = self.list(2, Self::hook);
        let hero = json!({
            "id": "h",
            "health": self.one_of("30 1000000 1000000"),
            "deck": ["c0", "c0", "c1", "c1", "c2", "c2"],
        });
        json!({
            "turn_statuses": statuses,
            "turn_enemies": enemies,
            "cards": cards,
            "hooks": hooks,
            "heroes": [hero],
        })
    }
}

/// Gives whether it ran away, or `None` if the pack is refused.
fn play(text: &[u8], seed: Seed) -> Option<bool> {
    let content = Arc::new(Content::load([Pack::from_bytes("generated", text)]).ok()?);
    let setup = EncounterSetup::against(Opponents::Enemies(vec!["f0".into(), "f1".into()]));
    let mut play = Match::new(Encounter::begin(&content, &setup, seed).ok()?);
    let mut bot = Bot::new(seed);
    let mut ran_away = false;
    for step in 0..10 {
        let Some(command) = bot.choose(Skill::Random, play.game(), &play.context(), Seat::FIRST)
        else {
            break;
        };
        let events = play.dispatch(Seat::FIRST, command).unwrap();
        ran_away |= events
            .iter()
            .any(|event| matches!(event, Event::Runaway { .. }));
        if step == 3 {
            assert_eq!(
                play.snapshot(None).legal.is_empty(),
                play.game().result().is_some()
            );
        }
    }
    let saved = json!(play.game().save());
    let state = serde_json::from_value(saved.clone()).unwrap();
    let loaded = Encounter::load(&content, &setup, state).unwrap();
    assert_eq!(json!(loaded.save()), saved, "seed {seed}");
    Some(ran_away)
}

#[test]
fn whatever_is_accepted_plays() {
    let runaways = (0..400).map(Seed).filter(|seed| {
        let pack = Generator(Streams::new(*seed)).pack();
        play(pack.to_string().as_bytes(), *seed).unwrap_or_else(|| panic!("refused: {pack}"))
    });
    assert!(
        runaways.count() >= 20,
        "too few of the packs trigger themselves to test that"
    );
}

#[test]
fn a_pack_with_any_byte_changed_is_refused_or_plays() {
    let mut generator = Generator(Streams::new(Seed(1)));
    let refused = (0..1500).filter(|number| {
        let mut text = generator.pack().to_string().into_bytes();
        let place = generator.below(text.len());
        let odd_bytes = b"\"{}[],:-0e. x\\\xff\0/";
        text[place] = odd_bytes[generator.below(odd_bytes.len())];
        play(&text, Seed(*number)).is_none()
    });
    assert!((1000..1500).contains(&refused.count()));
}
