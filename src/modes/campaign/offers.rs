//! Each option between fights, in words.

use super::hero::Health;
use super::skirmish::FORFEIT;
use super::spoils::Spoils;
use super::story_preview::preview_choice;
use super::{Campaign, Pick, Task};
use crate::combat::defs::{ITEMS, RELICS};
use crate::combat::{MAX_ITEMS, Rank, StatusId, Voice};
use crate::content::{Alteration, Requirement};
use crate::data::text::{capitalised, counted, listed, sentence};
use crate::kits::{KitPiece, Piece};
use crate::modes::HeroReason;
use crate::modes::fight::piece_tables;
use crate::modes::map::RoomKind;
use crate::modes::view::{Offer, glossary_of};

impl Campaign {
    /// With its price, and with why it can't be taken.
    pub(super) fn offer_on_screen(&self, pick: Pick) -> Offer {
        // A removal's price was shown in the shop, and is not repeated on every piece.
        let shows_price = !matches!(pick, Pick::Alter(..));
        let tag = self.price_tag(pick).filter(|tag| shows_price && !tag.sold);
        Offer {
            price: tag.map(|tag| tag.gold),
            on_sale: tag.is_some_and(|tag| tag.on_sale),
            refusal: self.refusal(pick),
            facts: self.facts(pick),
            ..self.offer(pick)
        }
    }

    pub(super) fn offer(&self, pick: Pick) -> Offer {
        let tables = self.tables();
        let terms = tables.terms();
        match (pick, self.task()) {
            (Pick::Go { lane }, _) => self.room_offer(lane),
            (Pick::Card(piece), _) => tables.offer(piece),
            (Pick::Relic(relic), _) => self.relic_offer(relic),
            (Pick::BuyCard(lot), Some(Task::Shop { cards, .. })) => tables.offer(cards[lot].ware),
            (Pick::BuyRelic(lot), Some(Task::Shop { relics, .. })) => {
                self.relic_offer(relics[lot].ware)
            }
            (Pick::BuyItem(lot), Some(Task::Shop { items, .. })) => Offer {
                kind: Some(ITEMS.noun),
                ..self.keepsake_offer(self.content.items()[items[lot].ware].status)
            },
            (Pick::Omen(omen), _) => self.omen_offer(omen, true),
            (Pick::Bane(omen), _) => self.omen_offer(omen, false),
            (Pick::Swap(place), _) => {
                let offer = self.keepsake_offer(self.combat.items()[place]);
                Offer {
                    label: format!("Drop {}", offer.label),
                    ..offer
                }
            }
            (Pick::Gold(gold), _) => Offer::new("A purse", format!("Gain {gold} gold.")),
            (Pick::Forage, _) => self.forage_offer(),
            (Pick::BuyRemoval, _) => {
                Offer::new(terms.removal_label, "Once a shop, and dearer each time.")
            }
            (Pick::Sleep, _) => self.sleep_offer(),
            (Pick::Practise, _) => {
                let noun = terms.collection.noun;
                let detail = format!("Upgrade a {noun}. You see the difference first.");
                Offer::new("Practise", detail)
            }
            (Pick::Alter(how, piece), _) => self.alteration_offer(how, piece),
            (Pick::Answer(choice), Some(Task::Story(story))) => {
                preview_choice(self, &self.content.stories()[*story].choices[choice])
            }
            (Pick::Back, _) => Offer {
                goes_back: true,
                ..Offer::new("Go back", "")
            },
            (_, Some(Task::Cards(_))) => terms.decline(),
            (_, Some(Task::Relics(_))) => Offer::new("Take no relic", ""),
            (_, Some(Task::Item(item))) => {
                let (name, _) = self.item_definition(*item);
                Offer::new(format!("Leave {name}"), "")
            }
            _ => Offer::new("Walk on", ""),
        }
    }

    fn room_offer(&self, lane: usize) -> Offer {
        let floor = self.trail.len();
        let Some(room) = self.map.room(floor, lane) else {
            return Offer::default();
        };
        let contents = self.contents_of(floor, lane);
        let named = contents.and_then(|it| self.room_view(it));
        // A small pack can run out of them.
        let has_relic = contents.is_none_or(|it| it.relic.is_some());
        let mut detail = self.describe_room(room.kind, has_relic);
        if let Some(summary) = named.map(|it| it.summary()).filter(|it| !it.is_empty()) {
            detail = format!("{summary} {detail}");
        }
        let mut exits = Vec::new();
        for next in self.map.exits(floor, room) {
            let kind = next.kind.to_string();
            if !exits.contains(&kind) {
                exits.push(kind);
            }
        }
        if !exits.is_empty() {
            detail += &format!(" Then: {}.", listed(&exits, "or"));
        }
        Offer {
            lane: Some(lane),
            ..Offer::new(capitalised(&room.kind.to_string()), detail)
        }
    }

    fn describe_room(&self, kind: RoomKind, has_relic: bool) -> String {
        let collection = self.tables().terms().collection;
        let piece = collection.noun;
        let pieces = collection.key;
        let usual_prizes = || self.prizes(self.expected_spoils(Rank::Normal));
        match kind {
            RoomKind::Fight => format!("Win it for {}.", usual_prizes()),
            RoomKind::Elite => {
                let mut spoils = self.expected_spoils(Rank::Elite);
                if !has_relic {
                    spoils.relics = 0;
                }
                format!("A hard fight, for {}.", self.prizes(spoils))
            }
            RoomKind::Skirmish => format!(
                "A skirmish on a grid, for {}. Your relics and items go with you. Failing to defend something there costs {FORFEIT} health.",
                usual_prizes()
            ),
            RoomKind::Story if self.untold_stories().is_empty() => {
                format!(
                    "No story is left, so it is a fight, for {}.",
                    usual_prizes()
                )
            }
            RoomKind::Story => "Something happens, and you choose what comes of it.".into(),
            RoomKind::Shop => {
                format!("Buy {pieces}, relics and items, or pay to remove a {piece}.")
            }
            RoomKind::Rest => format!("Sleep, upgrade a {piece}, or forage."),
            RoomKind::Treasure if !has_relic => format!("A purse of gold, and a {piece}."),
            RoomKind::Treasure => format!("A relic or a purse of gold, and a {piece}."),
            RoomKind::Boss => "The end of the act.".into(),
        }
    }

    /// `a relic, gold and a card`, less whatever an omen has taken away.
    fn prizes(&self, spoils: Spoils) -> String {
        let mut prizes = Vec::new();
        match spoils.relics {
            0 => {}
            1 => prizes.push("a relic".into()),
            count => prizes.push(counted(count, "relic")),
        }
        if spoils.gold > 0 {
            prizes.push("gold".into());
        }
        if spoils.pieces > 0 {
            prizes.push(format!("a {}", self.tables().terms().collection.noun));
        }
        match prizes.is_empty() {
            true => "nothing".into(),
            false => listed(&prizes, "and"),
        }
    }

    /// A relic, an item or a modifier, with the terms that its text uses.
    fn keepsake_offer(&self, status: StatusId) -> Offer {
        let (name, text) = self.definition(status);
        let effect_lists = self.content.definitions().status(status).lists();
        let terms = effect_lists
            .flat_map(|effects| self.tables().glossary(effects, Voice::You))
            .filter(|(term, _)| text.contains(term));
        Offer {
            glossary: glossary_of(terms),
            ..Offer::new(name, text)
        }
    }

    fn is_lethal_to_take(&self, statuses: &[StatusId]) -> bool {
        let mut trial = self.combat.clone();
        statuses.iter().for_each(|status| trial.pick_up(*status));
        !trial.hero().stands()
    }

    fn relic_offer(&self, relic: usize) -> Offer {
        let status = self.content.relics()[relic].status;
        Offer {
            kind: Some(RELICS.noun),
            lethal: self.is_lethal_to_take(&[status]),
            ..self.keepsake_offer(status)
        }
    }

    fn omen_offer(&self, omen: usize, has_boon: bool) -> Offer {
        let omen = &self.content.omens()[omen];
        let parts = &[omen.bane, omen.boon][..=usize::from(has_boon)];
        let view = self.omen_view(omen, has_boon);
        let offers = parts.iter().map(|part| self.keepsake_offer(*part));
        let glossary = glossary_of(offers.flat_map(|offer| offer.glossary));
        let offer = Offer::new(&view.name, view.terms());
        Offer {
            omen: Some(view),
            glossary,
            lethal: self.is_lethal_to_take(parts),
            ..offer
        }
    }

    fn forage_offer(&self) -> Offer {
        let items = self.items_to_forage().iter();
        let glossary: Vec<_> = items.map(|item| self.item_definition(*item)).collect();
        let names: Vec<&str> = glossary.iter().map(|(name, _)| name.as_str()).collect();
        let mut detail = match names.len() {
            1 => format!("Find an item: {}.", names[0]),
            _ => format!("Find items: {}.", listed(&names, "and")),
        };
        if self.combat.items().len() + names.len() > MAX_ITEMS {
            detail += &format!(" You can carry {MAX_ITEMS} items, so something must be left.");
        }
        Offer {
            glossary,
            ..Offer::new("Forage", detail)
        }
    }

    fn sleep_offer(&self) -> Offer {
        let before = Health::of(&self.combat);
        let mut trial = self.clone();
        trial.sleep();
        let changes = before.changes(&trial.combat);
        let rested = trial.combat.hero();
        let detail = if changes.is_empty() {
            "You have nothing to heal.".into()
        } else {
            let changes = capitalised(&listed(&changes, "and"));
            format!("{changes}: {} → {}.", before.hp, rested.hp())
        };
        Offer {
            lethal: !rested.stands(),
            ..Offer::new("Sleep", detail)
        }
    }

    fn alteration_offer(&self, how: Alteration, piece: Piece) -> Offer {
        let tables = self.tables();
        let copies = self.combat.owned().iter().filter(|owned| **owned == piece);
        let becomes = match how {
            Alteration::Upgrade => tables.upgraded(piece),
            _ => None,
        };
        Offer {
            becomes: becomes.map(|upgraded| self.combat.owned_view(upgraded)),
            copies: Some(copies.count()),
            ..Offer::of_card(self.combat.owned_view(piece))
        }
    }

    /// Why an option can't be taken, with its numbers.
    fn refusal(&self, pick: Pick) -> Option<String> {
        let reason = self.check_pick(pick).err()?;
        Some(match (reason, self.unmet_requirement(pick)) {
            (HeroReason::Sold, _) if pick == Pick::BuyRemoval => "Done for this shop.".into(),
            (HeroReason::NotEnoughGold, _) => {
                let price = self.price_tag(pick)?.gold;
                format!("It costs {price} gold, and you have {}.", self.gold())
            }
            (_, Some(Requirement::Gold(gold))) => format!("Needs {gold} gold."),
            (_, Some(Requirement::Health(hp))) => format!("Needs {hp} health."),
            (_, Some(Requirement::Relic(relic))) => {
                let (name, _) = self.relic_definition(relic);
                format!("Needs the relic {name}.")
            }
            (_, Some(Requirement::Piece(KitPiece { kit, piece }))) => {
                let tables = piece_tables(&self.content, kit);
                let noun = tables.terms().collection.noun;
                format!("Needs the {noun} {}.", tables.named(piece))
            }
            _ => sentence(&reason.to_string()),
        })
    }
}
