//! Cards between fights: their words, their faces and their upgrades.

use crate::combat::{Effects, Rules, StatusId, Voice};
use crate::data::Named;
use crate::data::text::capitalised;
use crate::kits::cards::{CARDS, Card, Deck, Face, Keyword, MOST_CARDS};
use crate::kits::dice::GEAR;
use crate::kits::{CardType, KitName, Pool, Rarity, SavedPiece};
use crate::modes::fight::pieces::{PieceTables, Terms};
use crate::modes::view::{CardView, Definition, add_new_terms};
use crate::turns::LoadError;

pub(super) const TERMS: Terms = Terms {
    kit: KitName::Cards,
    collection: CARDS,
    plural: "cards",
    owned: "deck",
    most: MOST_CARDS,
    must_drop_when_full: false,
    limit_note: "",
    shop_note: "",
    reward_prompt: "Choose a card to add to your deck.",
    decline_label: "Take no card",
    decline_detail: "A thin deck draws its best cards more often.",
    removal_label: "Remove a card",
};

impl PieceTables for Rules<Deck> {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn named(&self, card: Card) -> &Named {
        &self.tables().face(card).named
    }

    fn kind(&self, card: Card) -> CardType {
        self.tables().face(card).kind
    }

    fn rarity(&self, card: Card) -> Rarity {
        self.tables().face(card).rarity
    }

    fn upgraded(&self, card: Card) -> Option<Card> {
        self.tables().upgraded(card)
    }

    fn pool(&self, card: Card) -> &Pool {
        &self.tables().face(card).pool
    }

    fn open_to(&self, hero: usize) -> Vec<Card> {
        self.tables().offered(Some(hero))
    }

    fn view(&self, card: Card) -> CardView {
        card_view(self, card, self.tables().face(card))
    }

    fn find(&self, saved: &SavedPiece) -> Result<Card, LoadError> {
        saved.find(self).map_err(
            |unknown| match self.definitions().catalog.get(GEAR, saved.id()) {
                Some(_) => format!("{unknown}; that is gear, for a hero with dice").into(),
                None => unknown,
            },
        )
    }

    fn describe(&self, effects: &Effects, voice: Voice) -> String {
        Rules::describe(self, effects, voice)
    }

    fn describe_status(&self, status: StatusId, stacks: u32) -> String {
        Rules::describe_status(self, status, stacks)
    }

    fn describe_any_stacks(&self, status: StatusId) -> String {
        self.describe_stacks(status, None, None)
    }

    fn glossary(&self, effects: &Effects, voice: Voice) -> Vec<Definition> {
        let mut glossary = self.glossary_in(effects, voice);
        for edition in effects.entries(CARDS, self.definitions()) {
            let face = self.tables().face(Card::of(edition));
            glossary.push((face.named.to_string(), printed_text(self, face)));
        }
        glossary
    }
}

/// `face` is the card's as it is printed, or as that copy has been changed.
pub(super) fn card_view(rules: &Rules<Deck>, card: Card, face: &Face) -> CardView {
    let mut glossary = PieceTables::glossary(rules, &face.effects, Voice::You);
    for own in face.triggers.iter() {
        let entries = PieceTables::glossary(rules, &own.trigger.effects, Voice::You);
        add_new_terms(&mut glossary, entries);
    }
    for keyword in face.keywords() {
        glossary.push((capitalised(&keyword.to_string()), keyword.meaning().into()));
    }
    for tag in face.tags.iter() {
        let meaning = rules.tables().meaning_of(tag);
        glossary.extend(meaning.map(|meaning| (tag.to_string(), meaning.into())));
    }
    CardView {
        card: face.named.clone(),
        name: face.named.to_string(),
        upgraded: card.is_upgraded(),
        art: face.art.clone(),
        kind: face.kind,
        rarity: face.rarity,
        cost: (!face.has(Keyword::Unplayable)).then_some(face.cost),
        slots: None,
        text: printed_text(rules, face),
        glossary,
    }
}

fn printed_text(rules: &Rules<Deck>, face: &Face) -> String {
    face.whole_text(rules, rules.describe(&face.effects, Voice::You))
}
