//! Each option between fights, in words.

use super::hero::Health;
use super::story_preview::preview_choice;
use super::{Campaign, Pick, Task};
use crate::combat::Voice;
use crate::content::{Alteration, Requirement};
use crate::data::text::{capitalised, listed};
use crate::kits::{KitPiece, Piece};
use crate::modes::HeroReason;
use crate::modes::fight::{Terms, piece_tables};
use crate::modes::map::RoomKind;
use crate::modes::view::Offer;

impl Campaign {
    /// With its price, and with why it can't be taken.
    pub(super) fn offer_on_screen(&self, pick: Pick) -> Offer {
        // A removal's price was shown in the shop, and is not repeated on every piece.
        let shows_price = !matches!(pick, Pick::Alter(..));
        let tag = self.price_tag(pick).filter(|tag| shows_price && !tag.sold);
        Offer {
            price: tag.map(|tag| tag.gold),
            refusal: self.refusal(pick),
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
            (Pick::BuyRemoval, _) => Offer::new(
                terms.removal_label,
                "Once in each shop; it costs more each time.",
            ),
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
            _ => Offer::new("Walk on", ""),
        }
    }

    fn room_offer(&self, lane: usize) -> Offer {
        let floor = self.trail.len();
        let Some(room) = self.map.room(floor, lane) else {
            return Offer::default();
        };
        let mut detail = describe_room(room.kind, self.tables().terms());
        let exits = self.map.exits(floor, room);
        let exits: Vec<String> = exits.map(|next| next.kind.to_string()).collect();
        if !exits.is_empty() {
            detail += &format!(" Then: {}.", listed(&exits, "or"));
        }
        Offer {
            lane: Some(lane),
            ..Offer::new(capitalised(&room.kind.to_string()), detail)
        }
    }

    fn relic_offer(&self, index: usize) -> Offer {
        let (name, text) = self.relic_definition(index);
        let relic = self.content.relics()[index];
        let effect_lists = self.content.definitions().status(relic.status).lists();
        let mut glossary: Vec<_> = effect_lists
            .flat_map(|effects| self.tables().glossary(effects, Voice::You))
            .filter(|(term, _)| text.contains(term))
            .collect();
        glossary.dedup();
        let mut trial = self.combat.clone();
        trial.pick_up(relic);
        Offer {
            glossary,
            lethal: !trial.hero().stands(),
            ..Offer::new(name, text)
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
            _ => format!("{}.", capitalised(&reason.to_string())),
        })
    }
}

fn describe_room(kind: RoomKind, terms: &Terms) -> String {
    let piece = terms.collection.noun;
    let pieces = terms.collection.key;
    match kind {
        RoomKind::Fight => format!("Win it for gold and a {piece}."),
        RoomKind::Elite => format!("A hard fight, for a relic as well as gold and a {piece}."),
        RoomKind::Skirmish => format!(
            "A skirmish on a grid, beside two allies, for more gold and a {piece}. \
            Only your health goes with you."
        ),
        RoomKind::Story => "Something happens, and you choose what comes of it.".into(),
        RoomKind::Shop => format!("Buy {pieces} and relics, or pay to remove a {piece}."),
        RoomKind::Rest => format!("Sleep to heal, or upgrade a {piece}."),
        RoomKind::Boss => "The end of the act.".into(),
    }
}
