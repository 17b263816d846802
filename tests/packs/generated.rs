//! Any pack that passes the checks plays without a panic or a hang, content that triggers itself
//! included.

use std::sync::Arc;

use forewarned::bots::{Bot, Skill};
use forewarned::content::{Content, Pack};
use forewarned::modes::{Encounter, EncounterSetup, Opponents};
use forewarned::rng::{Seed, Stream, Streams};
use forewarned::turns::{Game, Match, Persist, Seat};
use serde_json::{Value, json};

struct Dice(Streams);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.index(Stream::new("packs"), bound)
    }

    fn word(&mut self, words: &str) -> Value {
        let words: Vec<&str> = words.split(' ').collect();
        let word = words[self.below(words.len())];
        serde_json::from_str(word).unwrap_or_else(|_| word.into())
    }

    fn some(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    fn target(&mut self) -> Value {
        self.word("null null target self hero all_enemies random_enemy all all_allies weakest_ally")
    }

    fn status(&mut self) -> Value {
        self.word("s0 s1 s2 s0 s1 s2 poison thorns strength vulnerable")
    }

    fn number(&mut self) -> Value {
        match self.below(6) {
            0 => {
                json!({ "of": self.word("self target random_enemy all"), "stat": self.word("hp max_hp hp_percent block count"), "mul": self.word("1 0.5 -2 1000000") })
            }
            1 => json!({ "of": "self", "stat": "stacks", "status": self.status() }),
            _ => self.word("0 1 1 2 3 5 8 x 1000000 1e18"),
        }
    }

    fn effect(&mut self) -> Value {
        let mut effect = match self.below(12) {
            0..=2 => {
                json!({ "type": self.word("apply_status apply_status remove_status"), "status": self.status(), "stacks": self.number() })
            }
            3 => json!({ "type": "summon", "enemy": self.word("f0 f1"), "hp": self.number() }),
            4 => {
                json!({ "type": "set_pattern", "pattern": { "mode": self.word("cycle random"), "opening": self.word("null a b") } })
            }
            5 => {
                json!({ "type": "add_card", "card": self.word("c0 c1"), "amount": self.number(), "pile": self.word("hand draw discard") })
            }
            6 => {
                json!({ "type": self.word("draw discard exhaust recall"), "amount": self.number() })
            }
            _ => {
                json!({ "type": self.word("damage damage damage block heal lose_hp gain_energy gain_max_hp"), "amount": self.number() })
            }
        };
        effect["target"] = self.target();
        effect["times"] = self.word("null null null null null 0 2 x 5000");
        if self.below(6) == 0 {
            effect["if"] = json!({ "value": self.number(), "atMost": self.word("0 3 50") });
        }
        effect
    }

    fn effects(&mut self) -> Value {
        self.some(3, Self::effect)
    }

    fn pack(&mut self) -> Value {
        let events = "damaged hp_changed damaged hp_changed combat_start turn_start turn_end killed card_played card_drawn card_discarded card_exhausted deck_shuffled";
        let statuses = ["s0", "s1", "s2"].map(|id| {
            json!({
                "id": id, "decay": self.word("never turn_start turn_end"), "dealtAdd": self.word("0 0 -1 1000000"), "reflect": self.word("0 0 1"),
                "dealtMult": self.word("1 0 100 0.001"), "takenMult": self.word("1 1 0.5 100"), "keepBlock": self.word("true false"),
                "tick": { "on": self.word("turn_start turn_end"), "effects": self.effects() },
                "triggers": self.some(2, |dice| json!({ "on": dice.word(events), "every": dice.word("null null 2"), "effects": dice.effects() })),
            })
        });
        let enemies = ["f0", "f1"].map(|id| {
            let moves = ["a", "b"].map(|id| json!({ "id": id, "effects": self.effects() }));
            json!({ "id": id, "hp": self.word("1 [5,40] 1000000"), "moves": moves, "start": self.some(4, |dice| json!({ "status": dice.status() })) })
        });
        let cards = ["c0", "c1", "c2"].map(|id| {
            let keywords = self.word(r#"[] [] ["exhaust"] ["retain","innate"] ["ethereal"]"#);
            json!({ "id": id, "type": self.word("attack skill power"), "rarity": "common", "cost": self.word("0 1 x"), "keywords": keywords, "effects": self.effects() })
        });
        let hooks = self.some(2, |dice| match dice.below(3) {
            0 => json!({ "hook": "turns.status.apply", "has": { "target": dice.status() }, "mul": { "stacks": dice.word("-1 2 1e6") } }),
            1 => json!({ "hook": "turns.move", "has": { "actor": dice.status() }, "cancel": true }),
            _ => json!({ "hook": dice.word("turns.hit turns.effect cards.cost cards.draw"), "add": { "amount": dice.word("-3 1 1e18") } }),
        });
        let hero = json!({ "id": "h", "health": self.word("30 1000000 1000000"), "deck": ["c0", "c0", "c1", "c1", "c2", "c2"] });
        json!({ "turn_statuses": statuses, "turn_enemies": enemies, "cards": cards, "hooks": hooks, "heroes": [hero] })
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
        ran_away |= play
            .dispatch(Seat::FIRST, command)
            .unwrap()
            .iter()
            .any(|event| matches!(event, forewarned::combat::Event::Runaway { .. }));
        if step == 3 {
            assert_eq!(
                play.snapshot(None).legal.is_empty(),
                play.game().result().is_some()
            );
        }
    }
    let saved = serde_json::to_value(play.game().save()).unwrap();
    let loaded = Encounter::load(
        &content,
        &setup,
        serde_json::from_value(saved.clone()).unwrap(),
    )
    .unwrap();
    assert_eq!(
        serde_json::to_value(loaded.save()).unwrap(),
        saved,
        "seed {seed}"
    );
    Some(ran_away)
}

#[test]
fn whatever_is_accepted_plays() {
    let runaways = (0..400).map(Seed).filter(|seed| {
        let pack = Dice(Streams::new(*seed)).pack();
        play(pack.to_string().as_bytes(), *seed).unwrap_or_else(|| panic!("refused: {pack}"))
    });
    assert!(
        runaways.count() >= 20,
        "too few of the packs trigger themselves to test that"
    );
}

#[test]
fn a_pack_with_any_byte_changed_is_refused_or_plays() {
    let mut dice = Dice(Streams::new(Seed(1)));
    let refused = (0..1500).filter(|number| {
        let mut text = dice.pack().to_string().into_bytes();
        let place = dice.below(text.len());
        text[place] = b"\"{}[],:-0e. x\\\xff\0/"[dice.below(17)];
        play(&text, Seed(*number)).is_none()
    });
    assert!((1000..1500).contains(&refused.count()));
}
