//! What the map names is what is met, whatever is saved, loaded or undone on the way.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use forewarned::content::{Content, Pack};
use forewarned::modes::view::{HeroView, RoomKind, RoomView, Stage};
use forewarned::modes::{Campaign, CampaignSetup, HeroCommand};
use forewarned::rng::Seed;
use forewarned::turns::{Match, Seat};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;

use crate::campaign::{reloaded, with_a_giant};
use crate::support::{Random, shipped_entries, start, view};

/// The giant's content, in which each story gives some of the relics that a map can name.
fn with_generous_stories() -> (Arc<Content>, CampaignSetup) {
    let (content, setup) = with_a_giant();
    let mut relics = shipped_entries("relics");
    relics.retain(|it| ["common", "uncommon", "rare"].contains(&it["rarity"].as_str().unwrap()));
    let mut stories = shipped_entries("events");
    for (index, story) in stories.iter_mut().enumerate() {
        let gift =
            |step: usize| json!({ "add_relic": relics[(index + 7 * step) % relics.len()]["id"] });
        story["choices"] = json!([{ "label": "Take them", "actions": [gift(0), gift(1)] }]);
    }
    let mut packs = content.packs().to_vec();
    packs.push(Pack::from_text(
        "gifts",
        &json!({ "events": stories }).to_string(),
    ));
    (Arc::new(Content::load(packs).unwrap()), setup)
}

/// What the map has said of each room of this act, by floor and lane, and what has been checked.
#[derive(Default)]
struct Witness {
    act: String,
    named: BTreeMap<(usize, usize), RoomView>,
    seen: BTreeSet<&'static str>,
}

impl Witness {
    fn watch(&mut self, view: &HeroView) {
        if self.act != view.place[0] {
            self.act.clone_from(&view.place[0]);
            self.named.clear();
        }
        let map = view.map.as_ref().unwrap();
        for room in &map.ahead {
            if let Some(before) = self.named.insert((room.floor, room.lane), room.clone()) {
                self.check_unchanged(&before, room, view);
            }
        }
        check_relics_are_kept_back(view);
        if let Some(&lane) = map.trail.last() {
            let room = self.named[&(map.trail.len() - 1, lane)].clone();
            self.check_met(&room, view);
        }
    }

    /// Only a relic changes: for another once the hero has it, or for none under an omen.
    fn check_unchanged(&mut self, before: &RoomView, now: &RoomView, view: &HeroView) {
        let mut expected = before.clone();
        expected.relic.clone_from(&now.relic);
        assert_eq!(json!(expected), json!(now));
        if let (Some(old), Some(new)) = (&before.relic, &now.relic)
            && old != new
        {
            assert!(
                view.player.relics.iter().any(|it| it.status == *old),
                "{old} has gone"
            );
            self.seen.insert("a replaced relic");
        }
    }

    fn check_met(&mut self, room: &RoomView, view: &HeroView) {
        let is_at = |place: &str| view.place.iter().any(|part| part == place);
        match &view.stage {
            Stage::Fight(fight) if room.kind != RoomKind::Story && fight.turn == 1 => {
                assert!(
                    is_at(room.fight.as_ref().unwrap().name()),
                    "{:?}",
                    view.place
                );
                // One that has fallen may have left its place to a newcomer.
                for enemy in &fight.enemies {
                    let first = (1..=room.enemies.len())
                        .find(|it| enemy.id.to_string() == format!("e{it}"));
                    if let Some(number) = first {
                        assert_eq!(enemy.def, room.enemies[number - 1]);
                        self.seen.insert("enemies");
                    }
                }
            }
            Stage::Skirmish(_) => {
                assert!(
                    is_at(room.fight.as_ref().unwrap().name()),
                    "{:?}",
                    view.place
                );
                self.seen.insert("a field");
            }
            Stage::Choice(choice) if is_at("Shop") => {
                let on_sale = choice.options.iter().filter(|offer| offer.on_sale);
                let first = choice.options[0].card.as_ref().map(|it| &it.card);
                assert_eq!(first, room.sale.as_ref());
                assert_eq!(
                    on_sale.count(),
                    usize::from(choice.options[0].price.is_some())
                );
                self.seen.insert("a sale");
            }
            Stage::Choice(choice) if is_at("Rest") => {
                let [first, second] = &room.items[..] else {
                    panic!("{:?}", room.items);
                };
                assert!(
                    choice.options[2]
                        .detail
                        .starts_with(&format!("Find items: {first} and {second}."))
                );
                self.seen.insert("forage");
            }
            _ => {}
        }
    }

    /// The names of the relics that the room of this view was said to have.
    fn promised(&self, view: &HeroView) -> Option<String> {
        let trail = &view.map.as_ref()?.trail;
        let room = self
            .named
            .get(&(trail.len().checked_sub(1)?, *trail.last()?))?;
        room.relic.as_ref().map(ToString::to_string)
    }
}

fn labels(view: &HeroView) -> Vec<&str> {
    match &view.stage {
        Stage::Choice(choice) => choice.options.iter().map(|it| it.label.as_str()).collect(),
        _ => Vec::new(),
    }
}

/// A named relic is named once, and is neither owned nor on offer anywhere else.
fn check_relics_are_kept_back(view: &HeroView) {
    let mut taken: BTreeSet<&str> = labels(view).into_iter().collect();
    taken.extend(view.player.relics.iter().map(|relic| relic.name.as_str()));
    for relic in view
        .map
        .iter()
        .flat_map(|map| &map.ahead)
        .flat_map(|room| &room.relic)
    {
        assert!(taken.insert(relic.name()), "{relic} at {:?}", view.place);
    }
}

/// Gives the kinds of promise that it has seen kept.
fn play_a_run(content: &Arc<Content>, setup: &CampaignSetup, seed: u64) -> BTreeSet<&'static str> {
    let mut play: Match<Campaign> = start(content, setup, Seed(seed));
    let mut random = Random::new(seed);
    let mut witness = Witness::default();
    // The room's relic, until it has been offered.
    let mut owed: Option<String> = None;
    let mut room = Vec::new();
    loop {
        let shown = play.view(None);
        witness.watch(&shown);
        if matches!(shown.stage, Stage::End(_)) {
            return witness.seen;
        }
        if room != shown.place[..2] {
            assert_eq!(owed, None, "it was never offered at {room:?}");
            room = shown.place[..2].to_vec();
            owed = witness.promised(&shown);
        }
        if owed
            .take_if(|relic| labels(&shown).contains(&relic.as_str()))
            .is_some()
        {
            witness.seen.insert("a relic");
        }

        let command = next_command(&play, &shown, &mut random);
        let before = play.clone();
        play.dispatch(Seat::FIRST, command).unwrap();
        if !matches!(command, HeroCommand::Choose { .. }) {
            continue;
        }
        if random.below(3) == 0 && play.undo() {
            assert_eq!(view(&play), view(&before));
            witness.seen.insert("an undo");
        } else if random.below(3) == 0 {
            let expected = view(&play);
            play = reloaded(&before, content, setup);
            play.dispatch(Seat::FIRST, command).unwrap();
            assert_eq!(view(&play), expected);
        }
    }
}

/// At random, but for the giant's winning blow, which keeps fights short.
fn next_command(play: &Match<Campaign>, shown: &HeroView, random: &mut Random) -> HeroCommand {
    let mut commands: Vec<HeroCommand> = play.legal().iter().map(|it| it.command).collect();
    let is_a_smite = |command: &HeroCommand| match (&shown.stage, command) {
        (Stage::Fight(fight), HeroCommand::Play { card, .. }) => {
            fight.hand[*card].card.card.id() == "smite"
        }
        _ => matches!(command, HeroCommand::Strike { .. }),
    };
    if commands.iter().any(is_a_smite) {
        commands.retain(is_a_smite);
    }
    random.pick(&commands)
}

#[test]
fn what_the_map_names_is_what_is_met() {
    let (content, setup) = with_generous_stories();
    let config = Config {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let run = |(seed, tier)| {
        let mut setup = setup.clone();
        setup.tier = tier;
        seen.borrow_mut().extend(play_a_run(&content, &setup, seed));
        Ok(())
    };
    TestRunner::new(config)
        .run(&(0..u64::MAX, 0..=10_u32), run)
        .unwrap();
    assert_eq!(
        Vec::from_iter(seen.into_inner()),
        [
            "a field",
            "a relic",
            "a replaced relic",
            "a sale",
            "an undo",
            "enemies",
            "forage"
        ]
    );
}
