//! The omens that an act opens with, and a tier's hardships.

use super::{Campaign, Task};
use crate::combat::defs::OMENS;
use crate::combat::{Payload, StatusId};
use crate::content::campaign_signals as signal;
use crate::rng::Stream;

const OMEN_DRAWS: Stream = Stream::new("omens");
const USUAL_OMENS: u32 = 3;
const MOST_OMENS: u32 = 5;

impl Campaign {
    /// Those of its tier and of every tier below.
    pub(super) fn take_hardships(&mut self) {
        let mut tiers: Vec<_> = self.content.tiers_in_play().copied().collect();
        tiers.retain(|tier| tier.number <= self.origin.tier);
        tiers.sort_by_key(|tier| tier.number);
        for tier in tiers {
            self.take_modifier(tier.hardship);
        }
    }

    pub(super) fn offer_omens(&mut self) {
        let omens = match &self.origin.omens {
            Some(fixed) => {
                let acts = self.content.acts_played();
                let of_this_act = acts.zip(fixed).filter(|(act, _)| *act == self.act);
                of_this_act.map(|(_, omen)| *omen).collect()
            }
            None => self.draw_omens(),
        };
        self.agenda.push(Task::Omens(omens));
    }

    /// None is offered twice in a run.
    fn draw_omens(&mut self) -> Vec<usize> {
        let count = self.through_hooks(signal::OMEN_HOOK, USUAL_OMENS, Payload::new());
        let kit = self.tables().terms().kit;
        let mut omens = Vec::new();
        for (index, omen) in self.content.omens().iter().enumerate() {
            if omen.suits(kit, self.act) && !self.chronicle.has_offered(OMENS, omen.named.id()) {
                omens.push(index);
            }
        }
        self.combat.streams_mut().shuffle(OMEN_DRAWS, &mut omens);
        omens.truncate(count.clamp(1, MOST_OMENS) as usize);
        omens
    }

    /// A hardship may have the hero take some of their banes all the same.
    pub(super) fn pass_over_omens(&mut self, omens: Vec<usize>) {
        let left = self.through_hooks(signal::BANES_HOOK, 0, Payload::new());
        self.ask_for_banes(omens, left);
    }

    /// `others` are those that were passed over.
    pub(super) fn take_omen(&mut self, omen: usize, others: Vec<usize>) {
        self.pass_over_omens(others);
        let omen = self.content.omens()[omen].clone();
        self.site = omen.named.to_string();
        self.take_modifier(omen.bane);
        self.take_modifier(omen.boon);
    }

    /// `left` counts this one.
    pub(super) fn take_bane(&mut self, omen: usize, others: Vec<usize>, left: u32) {
        self.ask_for_banes(others, left.saturating_sub(1));
        self.chronicle.banes.push(self.id_of(OMENS, omen));
        self.take_modifier(self.content.omens()[omen].bane);
    }

    fn ask_for_banes(&mut self, omens: Vec<usize>, left: u32) {
        if left > 0 {
            self.agenda.push(Task::Banes { omens, left });
        }
    }

    fn take_modifier(&mut self, modifier: StatusId) {
        if !self.is_asking() {
            self.reporting(|game| game.combat.pick_up(modifier));
        }
    }

    pub(super) fn lift_omens(&mut self) {
        for omen in self.content.omens() {
            self.combat.remove_keepsake(omen.bane);
            self.combat.remove_keepsake(omen.boon);
        }
    }
}
