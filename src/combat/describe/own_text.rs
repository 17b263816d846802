//! A `text` that content wrote, with its placeholders filled in.

use super::Wording;
use super::shown::Shown;
use crate::combat::defs::{OwnText, Part, Value};
use crate::combat::{Effects, FighterId, MAX_TIMES};

impl Wording<'_> {
    /// `shown` is indexed like `effects`, and may be shorter.
    pub(super) fn own_text(
        &self,
        text: &OwnText,
        effects: &Effects,
        shown: &[Shown],
        name: &dyn Fn(FighterId) -> String,
    ) -> String {
        let mut filled = String::new();
        // Who gets another number, which waits for the end of the sentence.
        let mut aside = String::new();
        for part in text.parts() {
            match *part {
                Part::Words(ref words) => {
                    let stop = words.find('.').filter(|_| !aside.is_empty());
                    let (before, after) = words.split_at(stop.unwrap_or(0));
                    filled += before;
                    if stop.is_some() {
                        filled += &std::mem::take(&mut aside);
                    }
                    filled += after;
                }
                Part::Amount(index) => {
                    let Some(effect) = effects.0.get(index) else {
                        continue;
                    };
                    let live = shown.get(index).filter(|_| effect.number.is_some());
                    let number = match live.and_then(|it| it.in_words(effect, name)) {
                        Some(amount) => {
                            aside += &amount.aside;
                            amount.number
                        }
                        None => self.placeholder(effect.amount()),
                    };
                    // The words around it say "lose".
                    filled += number.trim_start_matches('-');
                }
                Part::Times(index) => {
                    let written = effects.0.get(index).map(|effect| &effect.times);
                    filled += &match (shown.get(index).and_then(|it| it.times), written) {
                        (Some(times), _) => times.to_string(),
                        (_, Some(Value::Fixed(times))) => {
                            (*times).min(MAX_TIMES.into()).to_string()
                        }
                        _ => self.placeholder(written),
                    };
                }
            }
        }
        filled + &aside
    }

    /// Outside a fight a reading has no number, and the text is there to say what it is.
    fn placeholder(&self, value: Option<&Value>) -> String {
        match value {
            Some(Value::Read(reading)) => self.of_x(reading).unwrap_or_else(|| "X".into()),
            Some(value) => self.number(value),
            None => "X".into(),
        }
    }
}
