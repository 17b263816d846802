//! Each option between fights, as data.

use super::hero::Health;
use super::story::story_context;
use super::story_preview::changes_only_health;
use super::{Campaign, Pick, Task};
use crate::combat::defs::{ITEMS, OMENS, RELICS};
use crate::combat::{Entrant, Start};
use crate::content::{Alteration, Choice, StoryAction};
use crate::data::{Collection, Named};
use crate::kits::Piece;
use crate::modes::fight::{HeroCombat, piece_tables};
use crate::modes::view::{Consequence, OptionAction, OptionFacts};
use crate::rng::Seed;

impl Campaign {
    pub(super) fn facts(&self, pick: Pick) -> OptionFacts {
        let mut facts = self.facts_before_payment(pick);
        // A removal is paid for once its piece is picked.
        if let Some(tag) = self.price_tag(pick).filter(|_| pick != Pick::BuyRemoval) {
            let change = -i64::from(tag.gold);
            facts.consequences.insert(0, Consequence::Gold { change });
        }
        facts
    }

    fn facts_before_payment(&self, pick: Pick) -> OptionFacts {
        use OptionAction::{Answer, Back, Buy, Drop, Forage, Go, Service, Sleep, Take};

        let only = |action, consequence| OptionFacts::new(action, None, vec![consequence]);
        let service = |how| only(Service, Consequence::Alter { how, count: 1 });
        match (pick, self.task()) {
            (Pick::Go { lane }, _) => OptionFacts::new(Go, None, self.room_consequences(lane)),
            (Pick::Card(piece), _) => self.tables().facts(Take, piece),
            (Pick::Relic(relic), _) => self.gaining(Take, RELICS, relic),
            (Pick::Omen(omen), _) => self.gaining(Take, OMENS, omen),
            (Pick::Bane(omen), _) => {
                let id = self.name_in(OMENS, omen);
                OptionFacts::new(Take, Some(&id), vec![Consequence::Bane { id: id.clone() }])
            }
            (Pick::Gold(gold), _) => only(
                Take,
                Consequence::Gold {
                    change: gold.into(),
                },
            ),
            (Pick::BuyCard(lot), Some(Task::Shop { cards, .. })) => {
                self.tables().facts(Buy, cards[lot].ware)
            }
            (Pick::BuyRelic(lot), Some(Task::Shop { relics, .. })) => {
                self.gaining(Buy, RELICS, relics[lot].ware)
            }
            (Pick::BuyItem(lot), Some(Task::Shop { items, .. })) => {
                self.gaining(Buy, ITEMS, items[lot].ware)
            }
            (Pick::BuyRemoval, _) => service(Alteration::Remove),
            (Pick::Practise, _) => service(Alteration::Upgrade),
            (Pick::Swap(place), Some(Task::Item(found))) => {
                let held = self
                    .content
                    .definitions()
                    .status(self.combat.items()[place])
                    .named();
                let lose = Consequence::Lose {
                    collection: ITEMS.key,
                    id: held.clone(),
                };
                OptionFacts::new(Drop, Some(held), vec![lose, self.gain(ITEMS, *found)])
            }
            (Pick::Sleep, _) => {
                let mut trial = self.clone();
                trial.sleep();
                OptionFacts::new(
                    Sleep,
                    None,
                    health_changes(Health::of(&self.combat), &trial.combat),
                )
            }
            (Pick::Forage, _) => {
                let items = self.items_to_forage().iter();
                OptionFacts::new(
                    Forage,
                    None,
                    items.map(|it| self.gain(ITEMS, *it)).collect(),
                )
            }
            (Pick::Alter(how, piece), _) => self.altering(how, piece),
            (Pick::Answer(choice), Some(Task::Story(story))) => {
                let story = &self.content.stories()[*story];
                let consequences = self.choice_consequences(&story.choices[choice]);
                OptionFacts::new(Answer, Some(&story.named), consequences)
            }
            (Pick::Back, _) => OptionFacts::new(Back, None, Vec::new()),
            _ => OptionFacts::default(),
        }
    }

    fn gain(&self, collection: Collection, index: usize) -> Consequence {
        Consequence::gain(collection.key, &self.name_in(collection, index))
    }

    fn gaining(&self, action: OptionAction, collection: Collection, index: usize) -> OptionFacts {
        let id = self.name_in(collection, index);
        OptionFacts::new(action, Some(&id), vec![self.gain(collection, index)])
    }

    fn altering(&self, how: Alteration, piece: Piece) -> OptionFacts {
        let tables = self.tables();
        let collection = tables.terms().collection.key;
        let id = tables.named(piece).clone();
        let consequence = match how {
            Alteration::Remove | Alteration::Abandon => Consequence::Lose { collection, id },
            Alteration::Upgrade => Consequence::Upgrade { collection, id },
            Alteration::Copy => tables.gaining(piece),
        };
        OptionFacts::new(
            OptionAction::Pick,
            Some(tables.named(piece)),
            vec![consequence],
        )
    }

    fn room_consequences(&self, lane: usize) -> Vec<Consequence> {
        let floor = self.trail.len();
        let Some(room) = self.map.room(floor, lane) else {
            return Vec::new();
        };
        let named = self
            .contents_of(floor, lane)
            .and_then(|it| self.room_view(it));
        let mut consequences = vec![Consequence::Room { kind: room.kind }];
        let enemies = named.map(|it| it.enemies).filter(|it| !it.is_empty());
        consequences.extend(enemies.map(|enemies| Consequence::Fight { enemies }));
        consequences
    }

    /// Health is worked out on a copy, for as long as nothing unknown has come before.
    fn choice_consequences(&self, choice: &Choice) -> Vec<Consequence> {
        let mut trial = Some(self.combat.clone());
        let mut all = Vec::new();
        for action in &choice.actions {
            match (action, &mut trial) {
                (StoryAction::Effects(effects), Some(hero)) if changes_only_health(effects) => {
                    let before = Health::of(hero);
                    hero.blind(Seed(0));
                    hero.apply(effects, story_context()).ok();
                    all.extend(health_changes(before, hero));
                    continue;
                }
                (StoryAction::AddRelic(relic), Some(hero)) => {
                    hero.pick_up(self.content.relics()[*relic].status);
                }
                (StoryAction::Effects(_) | StoryAction::Fight(_) | StoryAction::Duel(_), _) => {
                    trial = None
                }
                _ => {}
            }
            all.push(self.as_written(action));
        }
        all
    }

    fn as_written(&self, action: &StoryAction) -> Consequence {
        match *action {
            StoryAction::Effects(ref effects) => Consequence::Effects {
                effects: effects.to_json(),
            },
            StoryAction::Gold(change) => Consequence::Gold { change },
            StoryAction::AddPiece(it) => piece_tables(&self.content, it.kit).gaining(it.piece),
            StoryAction::AddRelic(relic) => self.gain(RELICS, relic),
            StoryAction::RandomRelic(rarity) => Consequence::RandomRelic { rarity },
            StoryAction::ChoosePiece(rarity) => Consequence::ChooseCard { rarity },
            StoryAction::Alter(how, count) => Consequence::Alter { how, count },
            StoryAction::Fight(ref start) => Consequence::Fight {
                enemies: self.enemies_of(start),
            },
            StoryAction::Duel(challenge) => Consequence::Duel {
                weapon: self.content.move_sets()[challenge.weapon].named().clone(),
                level: challenge.level,
                stake: challenge.stake,
            },
        }
    }

    pub(super) fn enemies_of(&self, start: &Start) -> Vec<Named> {
        let named = |entrant: &Entrant| match entrant {
            Entrant::Known(id) => Some(self.content.definitions().enemy(*id).named().clone()),
            _ => None,
        };
        start.enemies.iter().filter_map(named).collect()
    }
}

fn health_changes(before: Health, hero: &HeroCombat) -> Vec<Consequence> {
    let after = Health::of(hero);
    let difference =
        |after: u32, before: u32| Some(i64::from(after) - i64::from(before)).filter(|it| *it != 0);
    let max_hp =
        difference(after.max_hp, before.max_hp).map(|change| Consequence::MaxHp { change });
    let hp = difference(after.hp, before.hp).map(|change| Consequence::Hp { change });
    max_hp.into_iter().chain(hp).collect()
}
