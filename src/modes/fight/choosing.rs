//! An open question, as the player sees it.

use super::dispatch::{HeroCombat, with_combat};
use super::kit::HeroKit;
use crate::combat::{Answer, Combat, Question};
use crate::modes::view::{ChoiceView, Choosing, Offer, OptionAction, OptionFacts};
use crate::rng::Seed;

pub(super) fn choosing(question: &Question) -> Choosing {
    Choosing {
        prompt: question.prompt.clone(),
        asker: question.asker.as_ref().map(ToString::to_string),
        left: question.left,
        up_to: question.may_stop,
        picked: question.picked.iter().map(|it| it.named.clone()).collect(),
    }
}

pub(super) fn options<K: HeroKit>(combat: &Combat<K>, question: &Question) -> Vec<Offer> {
    let candidates = question.candidates.iter();
    let mut options: Vec<Offer> = candidates
        .filter_map(|candidate| K::offer(combat, candidate.token))
        .collect();
    if question.may_stop {
        options.push(Offer::new("Done", "Choose no more."));
    }
    for (offer, facts) in options.iter_mut().zip(facts(question)) {
        offer.facts = facts;
    }
    options
}

/// Indexed like the options.
pub(super) fn facts(question: &Question) -> impl Iterator<Item = OptionFacts> {
    let candidates = question.candidates.iter();
    let picks =
        candidates.map(|it| OptionFacts::new(OptionAction::Pick, Some(&it.named), Vec::new()));
    picks.chain(question.may_stop.then(OptionFacts::default))
}

/// For a question that is asked outside a fight.
fn choice_view<K: HeroKit>(combat: &Combat<K>, question: &Question) -> ChoiceView {
    let asker = question.asker.as_ref();
    ChoiceView {
        title: asker.map_or_else(|| "A Choice".into(), ToString::to_string),
        text: question.prompt.clone(),
        news: Vec::new(),
        sprite: None,
        options: options(combat, question),
        owned: Some(K::TERMS.owned),
        has_a_map: false,
    }
}

impl HeroCombat {
    #[inline]
    pub fn question(&self) -> Option<&Question> {
        with_combat!(self, combat => combat.question())
    }

    pub fn begin_dialogue(&mut self, answers: Vec<Answer>, blind: Option<Seed>) {
        with_combat!(self, combat => combat.begin_dialogue(answers, blind));
    }

    pub fn end_dialogue(&mut self) -> bool {
        with_combat!(self, combat => combat.end_dialogue())
    }

    /// The open question as a screen of its own, if no fight is running to show it in.
    pub fn question_between_fights(&self) -> Option<ChoiceView> {
        let question = self.question().filter(|_| !self.active())?;
        Some(with_combat!(self, combat => choice_view(combat, question)))
    }
}
