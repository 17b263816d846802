//! The options between fights: which there are, which can be taken, and what each does.

use super::{Campaign, Pick, Task};
use crate::combat::{FighterId, Payload};
use crate::content::{Alteration, Requirement};
use crate::kits::KitName;
use crate::kits::cards::Card;
use crate::kits::relics::{Ware, signal};
use crate::modes::HeroReason;
use crate::modes::tables::PieceTables;

impl Campaign {
    /// Every option on screen, in order, those that can't be taken too.
    pub(super) fn picks(&self) -> Vec<Pick> {
        let mut picks: Vec<Pick> = match self.task() {
            _ if self.result.is_some() => return Vec::new(),
            None => {
                return self
                    .map
                    .ahead(&self.trail)
                    .map(|room| Pick::Go { lane: room.lane })
                    .collect();
            }
            Some(Task::Fight { .. } | Task::Skirmish | Task::Duel { .. } | Task::Script { .. }) => {
                return Vec::new();
            }
            Some(Task::Rest) => return vec![Pick::Sleep, Pick::Hone],
            Some(Task::Cards(cards)) => cards.iter().copied().map(Pick::Card).collect(),
            Some(Task::Relics(relics)) => relics.iter().copied().map(Pick::Relic).collect(),
            Some(Task::Shop { cards, relics, .. }) => (0..cards.len())
                .map(Pick::BuyCard)
                .chain((0..relics.len()).map(Pick::BuyRelic))
                .chain([Pick::BuyRemoval])
                .collect(),
            Some(Task::Outcome { .. }) => Vec::new(),
            Some(Task::Alter(how)) => {
                let optional = *how != Alteration::Abandon
                    && matches!(
                        self.agenda.iter().rev().nth(1),
                        Some(Task::Rest | Task::Shop { .. })
                    );
                return self
                    .alterable(*how)
                    .into_iter()
                    .map(|card| Pick::Alter(*how, card))
                    .chain(optional.then_some(Pick::Back))
                    .collect();
            }
            Some(Task::Story(story)) => (0..self.content.stories()[*story].choices.len())
                .map(Pick::Answer)
                .collect(),
        };
        if !matches!(self.task(), Some(Task::Story(_)))
            || picks.iter().all(|pick| self.check_pick(*pick).is_err())
        {
            picks.push(Pick::Leave);
        }
        picks
    }

    /// The options that can be taken, each with its place among all.
    pub(crate) fn open_picks(&self) -> impl Iterator<Item = (usize, Pick)> {
        self.picks()
            .into_iter()
            .enumerate()
            .filter(|(_, pick)| self.check_pick(*pick).is_ok())
    }

    /// Each different card that the alteration can be done to. The last card is never removed.
    pub(super) fn alterable(&self, how: Alteration) -> Vec<Card> {
        let mut cards = self.combat.owned().to_vec();
        let tables = self.tables();
        let is_last = cards.len() == 1;
        cards.retain(|card| match how {
            Alteration::Remove | Alteration::Abandon => !is_last,
            Alteration::Upgrade => tables.upgraded(*card).is_some(),
            Alteration::Copy => true,
        });
        cards.sort_by_key(|card| (tables.kind(*card), *card));
        cards.dedup();
        cards
    }

    /// A shop's price after relics, and whether the thing is gone.
    pub(super) fn price(&self, pick: Pick) -> Option<(u32, bool)> {
        let shop = self
            .agenda
            .iter()
            .rev()
            .take(2)
            .find(|task| matches!(task, Task::Shop { .. }));
        let Some(Task::Shop {
            cards,
            relics,
            removed,
        }) = shop
        else {
            return None;
        };
        let (ware, price, sold) = match pick {
            Pick::BuyCard(lot) => (Ware::Card, cards[lot].price, cards[lot].sold),
            Pick::BuyRelic(lot) => (Ware::Relic, relics[lot].price, relics[lot].sold),
            Pick::BuyRemoval | Pick::Alter(Alteration::Remove, _) => (
                Ware::Removal,
                self.removals.saturating_mul(25).saturating_add(50),
                *removed,
            ),
            _ => return None,
        };
        Some((
            self.hooked(
                signal::PRICE,
                price,
                Payload::new().with("ware", ware.key()),
            ),
            sold,
        ))
    }

    /// The health that sleeping heals, before the maximum caps it.
    pub(super) fn sleep_amount(&self) -> u32 {
        self.hooked(
            signal::SLEEP,
            self.combat.hero().max_hp() * 3 / 10,
            Payload::new(),
        )
    }

    pub(super) fn unmet(&self, choice: usize) -> Option<Requirement> {
        let Some(Task::Story(story)) = self.task() else {
            return None;
        };
        let tables = self.tables();
        let holds = |need: &Requirement| match *need {
            Requirement::Gold(gold) => self.gold >= gold,
            Requirement::Health(hp) => self.combat.hero().hp() >= hp,
            Requirement::Relic(relic) => self.has_relic(relic),
            Requirement::Card(card) => {
                tables.kit() == KitName::Cards
                    && self
                        .combat
                        .owned()
                        .iter()
                        .any(|owned| tables.named(*owned) == tables.named(card))
            }
            Requirement::FightActive(wanted) => self.combat.active() == wanted,
        };
        self.content.stories()[*story].choices[choice]
            .needs
            .iter()
            .copied()
            .find(|need| !holds(need))
    }

    pub(super) fn check_pick(&self, pick: Pick) -> Result<(), HeroReason> {
        match (pick, self.price(pick)) {
            (_, Some((_, true))) => Err(HeroReason::Sold),
            (_, Some((price, _))) if price > self.gold => Err(HeroReason::NotEnoughGold),
            (Pick::BuyRemoval, _) if self.alterable(Alteration::Remove).is_empty() => {
                Err(HeroReason::NoSuitableCard)
            }
            (Pick::Hone, _) if self.alterable(Alteration::Upgrade).is_empty() => {
                Err(HeroReason::NoSuitableCard)
            }
            (Pick::Answer(choice), _) if self.unmet(choice).is_some() => {
                Err(HeroReason::RequirementUnmet)
            }
            _ => Ok(()),
        }
    }

    /// Takes an option that passed [`Campaign::check_pick`].
    pub(super) fn choose(&mut self, pick: Pick) {
        self.battle = None;
        // A story's news is gathered until it is told.
        if !self
            .agenda
            .iter()
            .any(|task| matches!(task, Task::Script { .. }))
        {
            self.news.clear();
        }
        if let Some((price, _)) = self.price(pick).filter(|_| pick != Pick::BuyRemoval) {
            self.change_gold(-i64::from(price));
        }
        let closes_task = !matches!(
            pick,
            Pick::Go { .. } | Pick::Hone | Pick::BuyCard(_) | Pick::BuyRelic(_) | Pick::BuyRemoval
        );
        match (
            pick,
            self.agenda.pop_if(|_| closes_task),
            self.agenda.last_mut(),
        ) {
            (Pick::Go { lane }, ..) => self.enter(lane),
            (Pick::Card(card), ..) => self.add_card(card),
            (Pick::Relic(relic), ..) => self.noting_health(|game| game.add_relic(relic)),
            (Pick::Sleep, ..) => self.noting_health(Self::sleep),
            (Pick::Hone, ..) => self.agenda.push(Task::Alter(Alteration::Upgrade)),
            (Pick::BuyRemoval, ..) => self.agenda.push(Task::Alter(Alteration::Remove)),
            (Pick::BuyCard(lot), _, Some(Task::Shop { cards, .. })) => {
                let card = cards[lot].ware;
                cards[lot].sold = true;
                self.add_card(card);
            }
            (Pick::BuyRelic(lot), _, Some(Task::Shop { relics, .. })) => {
                let relic = relics[lot].ware;
                relics[lot].sold = true;
                self.noting_health(|game| game.add_relic(relic));
            }
            (Pick::Alter(how, card), _, beneath) => {
                if let (Alteration::Remove, Some(Task::Shop { removed, .. })) = (how, beneath) {
                    *removed = true;
                    self.removals = self.removals.saturating_add(1);
                }
                self.agenda.pop_if(|task| *task == Task::Rest);
                self.alter(how, card);
            }
            (Pick::Answer(choice), Some(Task::Story(story)), _) => self.agenda.push(Task::Script {
                story,
                choice,
                deed: 0,
            }),
            _ => {}
        }
    }

    pub(super) fn sleep(&mut self) {
        let amount = self.sleep_amount();
        self.combat.heal(FighterId::HERO, amount).ok();
        self.combat.raise(signal::REST, Payload::new());
    }

    fn alter(&mut self, how: Alteration, card: Card) {
        let tables = PieceTables::of(&self.content, self.origin.hero);
        let owned = self.combat.owned_mut();
        let Some(place) = owned.iter().position(|owned| *owned == card) else {
            return;
        };
        self.news.push(format!("You {how} {}.", tables.named(card)));
        match how {
            Alteration::Remove | Alteration::Abandon => drop(owned.remove(place)),
            Alteration::Upgrade => owned[place] = tables.upgraded(card).unwrap_or(card),
            Alteration::Copy => self.add_card(card),
        }
    }
}
