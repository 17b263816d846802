//! The options between fights: which there are, and which can be taken.

use super::{Campaign, Pick, Task};
use crate::content::{Alteration, Requirement};
use crate::kits::{KitPiece, Piece};
use crate::modes::HeroReason;

impl Campaign {
    /// Every option on screen, in order, those that can't be taken too.
    pub(super) fn picks(&self) -> Vec<Pick> {
        if self.result.is_some() {
            return Vec::new();
        }
        let Some(task) = self.task() else {
            let rooms = self.map.ahead(&self.trail);
            return rooms.map(|room| Pick::Go { lane: room.lane }).collect();
        };
        match task {
            Task::Fight { .. }
            | Task::Skirmish
            | Task::Duel { .. }
            | Task::Script { .. }
            | Task::Errand => Vec::new(),
            Task::Rest if self.items_to_forage().is_empty() => vec![Pick::Sleep, Pick::Practise],
            Task::Rest => vec![Pick::Sleep, Pick::Practise, Pick::Forage],
            Task::Omens(omens) => omens.iter().copied().map(Pick::Omen).collect(),
            Task::Banes { omens, .. } => omens.iter().copied().map(Pick::Bane).collect(),
            Task::Item(_) => or_leave((0..self.combat.items().len()).map(Pick::Swap)),
            Task::Treasure { relic, gold } => {
                let relic = relic.iter().copied().map(Pick::Relic);
                relic.chain([Pick::Gold(*gold)]).collect()
            }
            Task::Cards(cards) => or_leave(cards.iter().copied().map(Pick::Card)),
            Task::Relics(relics) => or_leave(relics.iter().copied().map(Pick::Relic)),
            Task::Shop {
                cards,
                relics,
                items,
                ..
            } => {
                let cards = (0..cards.len()).map(Pick::BuyCard);
                let relics = (0..relics.len()).map(Pick::BuyRelic);
                let items = (0..items.len()).map(Pick::BuyItem);
                or_leave(cards.chain(relics).chain(items).chain([Pick::BuyRemoval]))
            }
            Task::Outcome { .. } => vec![Pick::Leave],
            Task::Alter(how) => self.alteration_picks(*how),
            Task::Story(story) => self.story_picks(*story),
        }
    }

    pub(super) fn items_to_forage(&self) -> &[usize] {
        self.contents_here().map_or(&[], |it| &it.items)
    }

    fn alteration_picks(&self, how: Alteration) -> Vec<Pick> {
        let pieces = self.alterable(how).into_iter();
        let mut picks: Vec<Pick> = pieces.map(|piece| Pick::Alter(how, piece)).collect();
        let came_by_choice = matches!(self.task_beneath(), Some(Task::Rest | Task::Shop { .. }));
        if came_by_choice && how != Alteration::Abandon {
            picks.push(Pick::Back);
        }
        picks
    }

    /// A story can be walked away from only if none of its choices can be taken.
    fn story_picks(&self, story: usize) -> Vec<Pick> {
        let choices = &self.content.stories()[story].choices;
        let mut picks: Vec<Pick> = (0..choices.len()).map(Pick::Answer).collect();
        if picks.iter().all(|pick| self.check_pick(*pick).is_err()) {
            picks.push(Pick::Leave);
        }
        picks
    }

    /// The options that can be taken, each with its place among all.
    pub(crate) fn open_picks(&self) -> impl Iterator<Item = (usize, Pick)> {
        let picks = self.picks().into_iter().enumerate();
        picks.filter(|(_, pick)| self.check_pick(*pick).is_ok())
    }

    /// Each different piece that the alteration can be done to. The last piece is never removed.
    fn alterable(&self, how: Alteration) -> Vec<Piece> {
        let tables = self.tables();
        let mut pieces = self.combat.owned().to_vec();
        let is_last = pieces.len() == 1;
        pieces.retain(|piece| match how {
            Alteration::Remove | Alteration::Abandon => !is_last,
            Alteration::Upgrade => tables.upgraded(*piece).is_some(),
            Alteration::Copy => true,
        });
        pieces.sort_by_key(|piece| (tables.kind(*piece), *piece));
        pieces.dedup();
        pieces
    }

    pub(super) fn check_pick(&self, pick: Pick) -> Result<(), HeroReason> {
        if let Some(tag) = self.price_tag(pick) {
            if tag.sold {
                return Err(HeroReason::Sold);
            }
            if tag.gold > self.gold() {
                return Err(HeroReason::NotEnoughGold);
            }
        }
        match pick {
            Pick::BuyRemoval if self.alterable(Alteration::Remove).is_empty() => {
                Err(HeroReason::NoSuitableCard)
            }
            Pick::Practise if self.alterable(Alteration::Upgrade).is_empty() => {
                Err(HeroReason::NoSuitableCard)
            }
            _ if self.unmet_requirement(pick).is_some() => Err(HeroReason::RequirementUnmet),
            _ => Ok(()),
        }
    }

    /// For a story's choice, the first of its conditions that does not hold.
    pub(super) fn unmet_requirement(&self, pick: Pick) -> Option<Requirement> {
        let (Pick::Answer(choice), Some(Task::Story(story))) = (pick, self.task()) else {
            return None;
        };
        let needs = &self.content.stories()[*story].choices[choice].needs;
        needs.iter().copied().find(|need| !self.meets(*need))
    }

    fn meets(&self, need: Requirement) -> bool {
        match need {
            Requirement::Gold(gold) => self.gold() >= gold,
            Requirement::Health(hp) => self.combat.hero().hp() >= hp,
            Requirement::Relic(relic) => self.has_relic(relic),
            Requirement::Piece(piece) => self.owns(piece),
            Requirement::FightActive(wanted) => self.combat.active() == wanted,
        }
    }

    /// Plain or upgraded.
    fn owns(&self, wanted: KitPiece) -> bool {
        let tables = self.tables();
        let mut owned = self.combat.owned().iter();
        wanted.kit == tables.terms().kit
            && owned.any(|piece| tables.named(*piece) == tables.named(wanted.piece))
    }
}

fn or_leave(picks: impl Iterator<Item = Pick>) -> Vec<Pick> {
    picks.chain([Pick::Leave]).collect()
}
