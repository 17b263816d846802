//! How text speaks of each status, which depends on what the rest of the content does with it.

use super::Voice;
use crate::combat::defs::{Action, Effect, FighterStat, Subject, Value};
use crate::combat::{Effects, Enemy, Polarity, Status, StatusId, Target};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Presentation {
    /// For when no bearer is known.
    pub usual_voice: Voice,
    /// Only what grants it could explain it, so that says what it does and not its name.
    pub is_spelled_out: bool,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            usual_voice: Voice::You,
            is_spelled_out: false,
        }
    }
}

/// What content does with one status.
#[derive(Clone, Copy, Default)]
struct Usage {
    reaches_the_hero: bool,
    reaches_an_enemy: bool,
    /// The most things that grant it within one family, such as the cards.
    granters: usize,
    /// Something else has to call it by its name.
    is_named: bool,
}

/// All the lists of one card or the like, upgraded or not.
type Granter<'a> = Vec<&'a Effects>;

/// `families` are the player's pieces by collection. Relics and items make one more.
pub(crate) fn survey(statuses: &mut [Status], enemies: &[Enemy], families: &[Vec<Granter<'_>>]) {
    let mut survey = Survey(vec![Usage::default(); statuses.len()]);
    let keepsakes = statuses.iter().filter(|status| status.is_lasting());
    let keepsakes: Vec<Granter<'_>> = keepsakes.map(|it| it.lists().collect()).collect();
    for family in families.iter().chain([&keepsakes]) {
        survey.note_family(family);
    }
    for enemy in enemies {
        survey.note_enemy(enemy);
    }
    for (status, id) in statuses.iter().zip(0..).filter(|(it, _)| !it.is_lasting()) {
        for effect in status.lists().flat_map(Effects::flattened) {
            survey.note_in_status(effect, StatusId(id));
        }
    }
    for (status, usage) in statuses.iter_mut().zip(survey.0) {
        let is_yours = match (usage.reaches_the_hero, usage.reaches_an_enemy) {
            (false, false) | (true, true) => status.polarity == Polarity::Buff,
            (_, reaches_an_enemy) => !reaches_an_enemy,
        };
        // One that only changes a number by its stacks, like Strength, is a word worth learning.
        let is_a_stat = status.text.is_none()
            && status.lists().all(Effects::is_empty)
            && status.hooks.is_empty()
            && status.changes_numbers();
        status.presentation = Presentation {
            usual_voice: if is_yours || status.is_lasting() {
                Voice::You
            } else {
                Voice::It
            },
            is_spelled_out: usage.granters == 1 && !usage.is_named && !is_a_stat,
        };
    }
}

/// Indexed by status.
struct Survey(Vec<Usage>);

impl Survey {
    fn note(&mut self, status: StatusId, note: impl FnOnce(&mut Usage)) {
        if let Some(usage) = self.0.get_mut(status.0 as usize) {
            note(usage);
        }
    }

    fn note_family(&mut self, family: &[Granter<'_>]) {
        let mut grants = Vec::new();
        for (index, granter) in family.iter().enumerate() {
            for effect in granter.iter().flat_map(|list| list.flattened()) {
                self.note_mentions(effect, None);
                if let Action::ApplyStatus(status) = effect.action {
                    grants.push((status.0, index));
                    self.note_bearer(
                        status,
                        effect.target.is_on_own_side() || effect.target == Target::Hero,
                    );
                }
            }
        }
        grants.sort_unstable();
        grants.dedup();
        for same in grants.chunk_by(|one, other| one.0 == other.0) {
            self.note(StatusId(same[0].0), |it| {
                it.granters = it.granters.max(same.len())
            });
        }
    }

    fn note_enemy(&mut self, enemy: &Enemy) {
        for (status, _) in &enemy.start {
            self.note_bearer(*status, false);
            self.note(*status, |it| it.is_named = true);
        }
        for effect in enemy.moves.iter().flat_map(|it| it.effects.flattened()) {
            self.note_mentions(effect, None);
            if let Action::ApplyStatus(status) = effect.action {
                self.note_bearer(status, !effect.target.is_on_own_side());
                self.note(status, |it| it.is_named = true);
            }
        }
    }

    fn note_in_status(&mut self, effect: &Effect, own: StatusId) {
        self.note_mentions(effect, Some(own));
        let granter = self.0[own.0 as usize];
        if let Action::ApplyStatus(status) = effect.action {
            self.note(status, |usage| {
                usage.is_named = true;
                usage.reaches_the_hero |= effect.target == Target::Hero;
                if effect.target.is_on_own_side() {
                    usage.reaches_the_hero |= granter.reaches_the_hero;
                    usage.reaches_an_enemy |= granter.reaches_an_enemy;
                }
            });
        }
    }

    fn note_bearer(&mut self, status: StatusId, is_the_hero: bool) {
        self.note(status, |usage| {
            usage.reaches_the_hero |= is_the_hero;
            usage.reaches_an_enemy |= !is_the_hero;
        });
    }

    /// The statuses that an effect reads or removes. One that removes itself needs no name.
    fn note_mentions(&mut self, effect: &Effect, own: Option<StatusId>) {
        if let Action::RemoveStatus(status) = effect.action
            && Some(status) != own
        {
            self.note(status, |it| it.is_named = true);
        }
        for value in effect.values() {
            if let Value::Read(reading) = value
                && let Subject::Fighters(_, FighterStat::Stacks(status)) = reading.subject
            {
                self.note(status, |it| it.is_named = true);
            }
        }
    }
}
