//! Gear between fights: its words, its faces and its upgrades.

use crate::combat::{Effects, Rules, StatusId, Voice};
use crate::data::Named;
use crate::kits::dice::{GEAR, Gear, GearFace, MOST_GEAR, Tray};
use crate::kits::{CardType, KitName, Pool, Rarity, SavedPiece};
use crate::modes::fight::pieces::{PieceTables, Terms};
use crate::modes::view::{CardView, Definition};
use crate::turns::LoadError;

const COUNTDOWN: &str =
    "Dice take their pips off the count, which lasts from turn to turn. It works at 0.";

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

    fn pool(&self, gear: Gear) -> &Pool {
        &self.tables().face(gear).pool
    }

    fn open_to(&self, _hero: usize) -> Vec<Gear> {
        let all = self.tables().all();
        all.filter(|gear| !self.tables().face(*gear).is_removed)
            .collect()
    }

    fn view(&self, gear: Gear) -> CardView {
        let face = self.tables().face(gear);
        let mut effects = printed_effects(self, face);
        let mut glossary = self.glossary(&face.effects);
        if effects.contains(&written_x(face)) {
            let meaning = match face.countdown {
                Some(_) => "The pips to spare when it reaches 0.",
                None => "The sum of the dice put in.",
            };
            glossary.push(("X".into(), meaning.into()));
        }
        if let Some(pips) = face.countdown {
            effects = format!("Countdown {pips}: {effects}");
            glossary.push(("Countdown".into(), COUNTDOWN.into()));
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

fn written_x(face: &GearFace) -> String {
    match face.bonus {
        0 => "X".into(),
        bonus => format!("X+{bonus}"),
    }
}

/// What it does, before any dice are in it.
pub(super) fn printed_effects(rules: &Rules<Tray>, face: &GearFace) -> String {
    with_bonus(&rules.describe(&face.effects, Voice::You), &written_x(face))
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
        (CardType::Power, uses) if uses > 1 && face.countdown.is_some() => {
            format!(" Once a fight. {uses} uses a turn.")
        }
        (CardType::Power, 1) => " Once a fight.".into(),
        (CardType::Power, uses) => format!(" {uses} uses a fight."),
        (_, 1) => String::new(),
        (_, uses) => format!(" {uses} uses a turn."),
    }
}
