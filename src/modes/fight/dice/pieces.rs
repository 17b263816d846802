//! Gear between fights: its words, its faces and its upgrades.

use crate::combat::{Effects, Rules, StatusId, Voice};
use crate::data::Named;
use crate::kits::dice::{GEAR, Gear, GearFace, MOST_GEAR, Tray};
use crate::kits::{CardType, KitName, Rarity, SavedPiece};
use crate::modes::fight::pieces::{PieceTables, Terms};
use crate::modes::view::{CardView, Definition};
use crate::turns::LoadError;

pub(super) const TERMS: Terms = Terms {
    kit: KitName::Dice,
    collection: GEAR,
    plural: "pieces of gear",
    owned: "gear",
    most: MOST_GEAR,
    must_drop_when_full: true,
    limit_note: "You can carry six.",
    shop_note: "You can carry six pieces of gear.",
    reward_prompt: "Choose a piece of gear.",
    decline_label: "Take no gear",
    decline_detail: "",
    removal_label: "Remove gear",
};

impl PieceTables for Rules<Tray> {
    fn terms(&self) -> &'static Terms {
        &TERMS
    }

    fn named(&self, gear: Gear) -> &Named {
        &self.tables().face(gear).named
    }

    fn kind(&self, gear: Gear) -> CardType {
        self.tables().face(gear).kind
    }

    fn rarity(&self, gear: Gear) -> Rarity {
        self.tables().face(gear).rarity
    }

    fn upgraded(&self, gear: Gear) -> Option<Gear> {
        self.tables().upgraded(gear)
    }

    fn offered(&self, _hero: usize) -> Vec<Gear> {
        self.tables().all().collect()
    }

    fn view(&self, gear: Gear) -> CardView {
        let face = self.tables().face(gear);
        let x = match face.bonus {
            0 => "X".into(),
            bonus => format!("X+{bonus}"),
        };
        let effects = with_bonus(&self.describe(&face.effects, Voice::You), &x);
        let mut glossary = self.glossary(&face.effects);
        if effects.contains(&x) {
            glossary.push(("X".into(), "The sum of the dice put in.".into()));
        }
        CardView {
            card: face.named.clone(),
            name: face.named.to_string(),
            upgraded: gear.is_upgraded(),
            art: face.art.clone(),
            kind: face.kind,
            rarity: face.rarity,
            cost: None,
            slots: Some(face.slots_label()),
            text: effects + &how_often(face),
            glossary,
        }
    }

    fn find(&self, saved: &SavedPiece) -> Result<Gear, LoadError> {
        Tray::find(saved, self)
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
        self.glossary_in(effects, voice)
    }
}

/// The text with `x` for each `X`, in brackets where it is multiplied.
fn with_bonus(text: &str, x: &str) -> String {
    let mut replaced = String::new();
    for (place, letter) in text.char_indices() {
        let (before, after) = (&text[..place], &text[place + letter.len_utf8()..]);
        let is_in_a_word =
            before.ends_with(char::is_alphabetic) || after.starts_with(char::is_alphabetic);
        let is_scaled = before.ends_with(|it: char| it.is_ascii_digit())
            || ["half ", "twice ", "times ", " of "]
                .iter()
                .any(|it| before.ends_with(it));
        match letter {
            'X' if !is_in_a_word && is_scaled && x != "X" => replaced += &format!("({x})"),
            'X' if !is_in_a_word => replaced += x,
            _ => replaced.push(letter),
        }
    }
    replaced
}

/// Nothing for the usual: once a turn.
fn how_often(face: &GearFace) -> String {
    match (face.kind, face.uses) {
        (CardType::Power, 1) => " Once a fight.".into(),
        (CardType::Power, uses) => format!(" {uses} uses a fight."),
        (_, 1) => String::new(),
        (_, uses) => format!(" {uses} uses a turn."),
    }
}
