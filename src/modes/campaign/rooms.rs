//! Entering rooms, winning fights, and moving on when a room is done.

use super::task::Lot;
use super::{Campaign, FLOORS, Map, RoomKind, Task};
use crate::combat::{FightResult, Payload, Rank, Start, saturate};
use crate::content::Alteration;
use crate::data::Word;
use crate::kits::cards::Card;
use crate::kits::relics::{RelicRarity, signal};
use crate::kits::{KitName, Rarity};
use crate::modes::rewards::{REWARDS, draw_cards};
use crate::modes::tables::PieceTables;
use crate::rng::Stream;

const ENCOUNTERS: Stream = Stream::new("encounters");
const STORIES: Stream = Stream::new("stories");
/// The floors of each act on which the early encounters are met.
const EARLY_FLOORS: usize = 2;

impl Campaign {
    /// A number after the relics' hooks. A cancel makes it 0.
    pub(super) fn hooked(&self, hook: Word<'_>, amount: u32, facts: Payload<'_>) -> u32 {
        let payload = self.combat.fire(hook, facts.with("amount", amount));
        payload
            .number("amount")
            .filter(|_| !payload.is_cancelled())
            .map_or(0, saturate)
    }

    pub(super) fn change_gold(&mut self, change: i64) {
        self.gold = saturate(i64::from(self.gold) + change);
    }

    pub(super) fn add_card(&mut self, card: Card) {
        let has_room = self.combat.owned().len() < self.tables().most();
        self.combat.owned_mut().extend(has_room.then_some(card));
    }

    /// The last place for gear is only for choosing what to leave behind.
    fn is_overloaded(&self) -> bool {
        self.tables().kit() == KitName::Dice && self.combat.owned().len() >= self.tables().most()
    }

    pub(super) fn has_relic(&self, relic: usize) -> bool {
        self.combat
            .relics()
            .contains(&self.content.relics()[relic].status)
    }

    pub(super) fn add_relic(&mut self, relic: usize) {
        self.combat.pick_up(self.content.relics()[relic]);
    }

    /// Up to `count` different relics that the hero lacks, by the weight of their rarity.
    pub(super) fn draw_relics(
        &mut self,
        count: usize,
        weight: impl Fn(RelicRarity) -> u32,
    ) -> Vec<usize> {
        let relics = self.content.relics().iter().enumerate();
        let mut weights: Vec<u32> = relics
            .map(|(index, relic)| {
                if self.has_relic(index) || relic.kit.is_some_and(|kit| kit != self.tables().kit())
                {
                    0
                } else {
                    weight(relic.rarity)
                }
            })
            .collect();
        let streams = self.combat.streams_mut();
        (0..count)
            .map_while(|_| {
                streams
                    .weighted(REWARDS, weights.iter().copied())
                    .inspect(|drawn| weights[*drawn] = 0)
            })
            .collect()
    }

    /// The next act that the content has encounters for.
    pub(crate) fn next_act(&self) -> Option<u32> {
        self.content
            .encounters()
            .iter()
            .map(|encounter| encounter.act)
            .filter(|act| *act > self.act)
            .min()
    }

    pub(super) fn begin_act(&mut self, act: u32) {
        self.act = act;
        self.trail = Vec::new();
        self.map = Map::draw(self.combat.streams_mut()).into();
        self.boss = self.draw_encounter(Rank::Boss, false);
    }

    /// The best fit that the act has: of the right kind, and not met before.
    fn draw_encounter(&mut self, rank: Rank, early: bool) -> usize {
        let all = self.content.encounters();
        let misfit = |index: &usize| {
            let def = &all[*index];
            let met = self.fought.iter().filter(|met| *met == index).count();
            (
                def.act != self.act,
                def.rank != rank,
                rank == Rank::Normal && def.early != early,
                met,
            )
        };
        let best = (0..all.len()).map(|index| misfit(&index)).min();
        let fitting: Vec<usize> = (0..all.len())
            .filter(|index| Some(misfit(index)) == best)
            .collect();
        let drawn = fitting[self.combat.streams_mut().index(ENCOUNTERS, fitting.len())];
        self.fought.push(drawn);
        drawn
    }

    pub(super) fn enter(&mut self, lane: usize) {
        let floor = self.trail.len();
        let content = self.content.clone();
        self.trail.push(lane);
        let (encounter, rank) = match self
            .map
            .room(floor, lane)
            .map_or(RoomKind::Fight, |room| room.kind)
        {
            RoomKind::Rest => return self.agenda.push(Task::Rest),
            RoomKind::Shop => return self.open_shop(),
            RoomKind::Story if self.open_story() => return,
            RoomKind::Skirmish if self.open_skirmish() => return,
            RoomKind::Fight | RoomKind::Story | RoomKind::Skirmish => (
                self.draw_encounter(Rank::Normal, floor < EARLY_FLOORS),
                Rank::Normal,
            ),
            RoomKind::Elite => (self.draw_encounter(Rank::Elite, false), Rank::Elite),
            RoomKind::Boss => (self.boss, Rank::Boss),
        };
        let def = &content.encounters()[encounter];
        self.site = def.named.to_string();
        self.start_fight(&def.start, rank, true);
    }

    /// A fight that a hook forbids is passed by.
    pub(super) fn start_fight(&mut self, start: &Start, rank: Rank, spoils: bool) {
        match self.combat.start(start) {
            Ok(()) => self.agenda.push(Task::Fight { rank, spoils }),
            Err(_) => self
                .news
                .push(format!("{}: you pass by without a fight.", self.site)),
        }
    }

    fn open_story(&mut self) -> bool {
        let stories = self.content.stories();
        let is_new = |index: &usize| {
            !self.told.contains(index)
                && (self.tables().kit() == KitName::Cards || !stories[*index].names_a_card())
                && (stories[*index].acts.is_empty() || stories[*index].acts.contains(&self.act))
        };
        let untold: Vec<usize> = (0..stories.len()).filter(is_new).collect();
        let Some(&story) = untold.get(self.combat.streams_mut().index(STORIES, untold.len()))
        else {
            return false;
        };
        self.site = stories[story].named.to_string();
        self.told.push(story);
        self.agenda.push(Task::Story(story));
        true
    }

    fn open_shop(&mut self) {
        let relics = self.draw_relics(2, ordinary_weight);
        let content = self.content.clone();
        let tables = PieceTables::of(&content, self.origin.hero);
        let streams = self.combat.streams_mut();
        let cards = draw_cards(tables, &self.origin.pool, Rank::Elite, 4, streams);
        let mut price = |usual: u32| usual * 9 / 10 + streams.below(REWARDS, usual / 5 + 1);
        let usual_for_card = |card| match tables.rarity(card) {
            Rarity::Rare => 85,
            Rarity::Uncommon => 55,
            _ => 35,
        };
        let usual_for_relic = |relic: usize| match content.relics()[relic].rarity {
            RelicRarity::Common => 100,
            RelicRarity::Uncommon => 130,
            _ => 165,
        };
        let cards = cards
            .into_iter()
            .map(|ware| Lot {
                ware,
                price: price(usual_for_card(ware)),
                sold: false,
            })
            .collect();
        let relics = relics
            .into_iter()
            .map(|ware| Lot {
                ware,
                price: price(usual_for_relic(ware)),
                sold: false,
            })
            .collect();
        self.agenda.push(Task::Shop {
            cards,
            relics,
            removed: false,
        });
    }

    /// Runs `change`, and tells what it did to the hero's health.
    pub(super) fn noting_health(&mut self, change: impl FnOnce(&mut Self)) {
        let before = (self.combat.hero().hp(), self.combat.hero().max_hp());
        change(self);
        self.news.extend(
            super::script::health_change(before, self.combat.hero())
                .into_iter()
                .map(|change| format!("You {change}.")),
        );
    }

    /// Cards and relics as for a fight of one rank, and gold as for one of the other.
    pub(super) fn take_spoils(&mut self, rank: Rank, purse: Rank) {
        let gold = [15, 35, 70][purse as usize] + self.combat.streams_mut().below(REWARDS, 11);
        let gold = self.hooked(signal::GOLD, gold, Payload::new().with("kind", rank.key()));
        self.change_gold(gold.into());
        self.news.push(format!("You find {gold} gold."));
        let count = self
            .hooked(signal::OFFER, 3, Payload::new().with("kind", rank.key()))
            .min(5) as usize;
        let cards = draw_cards(
            PieceTables::of(&self.content, self.origin.hero),
            &self.origin.pool,
            rank,
            count,
            self.combat.streams_mut(),
        );
        let relics = match rank {
            Rank::Normal => Vec::new(),
            Rank::Elite => self.draw_relics(1, ordinary_weight),
            Rank::Boss => self.draw_relics(3, |rarity| (rarity == RelicRarity::Boss).into()),
        };
        self.agenda
            .extend([Task::Cards(cards), Task::Relics(relics)]);
    }

    /// Does all that needs no choice, until the player has one to make or the game is over.
    pub(super) fn settle(&mut self) {
        while self.result.is_none() && !self.combat.active() {
            let is_last_room = self.trail.len() == FLOORS;
            match self.agenda.last() {
                Some(&Task::Fight { rank, spoils }) => {
                    self.agenda.pop();
                    self.totals += self.combat.stats();
                    if self.combat.hero().stands() {
                        self.fights_won = self.fights_won.saturating_add(1);
                        self.noting_health(|game| {
                            game.combat
                                .raise(signal::COMBAT_WON, Payload::new().with("kind", rank.key()))
                        });
                        if spoils && !(is_last_room && self.next_act().is_none()) {
                            self.take_spoils(rank, rank);
                        }
                    }
                }
                _ if !self.combat.hero().stands() => {
                    (self.result, self.agenda) = (Some(FightResult::Lost), Vec::new())
                }
                Some(Task::Skirmish)
                    if self
                        .skirmish()
                        .is_none_or(|battle| battle.result().is_some()) =>
                {
                    self.settle_skirmish()
                }
                Some(&Task::Duel { stake }) => {
                    match self.duel.as_ref().and_then(|duel| duel.verdict()) {
                        Some(result) => self.settle_duel(result, stake),
                        None => break,
                    }
                }
                task if self.is_overloaded() && task != Some(&Task::Alter(Alteration::Abandon)) => {
                    self.agenda.push(Task::Alter(Alteration::Abandon))
                }
                Some(Task::Script { .. }) => self.run_deed(),
                Some(Task::Cards(_) | Task::Relics(_) | Task::Alter(_))
                    if self.picks().iter().all(|pick| *pick == super::Pick::Leave) =>
                {
                    self.agenda.pop();
                }
                None if is_last_room => match self.next_act() {
                    Some(act) => {
                        self.news.push(format!("Act {act} begins."));
                        self.noting_health(|game| {
                            drop(game.combat.heal(
                                crate::combat::FighterId::HERO,
                                game.combat.hero().max_hp() * 3 / 5,
                            ))
                        });
                        self.begin_act(act);
                    }
                    None => self.result = Some(FightResult::Won),
                },
                _ => break,
            }
        }
    }
}

fn ordinary_weight(rarity: RelicRarity) -> u32 {
    match rarity {
        RelicRarity::Common => 4,
        RelicRarity::Uncommon => 3,
        RelicRarity::Rare => 2,
        _ => 0,
    }
}
