//! How one act follows another.

use super::Campaign;
use super::generate::generate_map;
use crate::combat::{FightResult, FighterId, Payload, Rank};
use crate::content::campaign_signals as signal;
use crate::content::{ActShape, MOST_ROOMS_OF_A_KIND};
use crate::modes::map::RoomKind;

impl Campaign {
    /// The next act that the content has encounters for.
    pub(crate) fn next_act(&self) -> Option<u32> {
        self.content.acts_played().find(|act| *act > self.act)
    }

    fn act_shape(&self) -> ActShape {
        self.shape_of(self.act)
    }

    pub(super) fn shape_of(&self, act: u32) -> ActShape {
        let act = self.content.act(act);
        act.map(|act| act.shape).unwrap_or_default()
    }

    pub(super) fn is_on_last_floor(&self) -> bool {
        self.trail.len() == self.map.floors().len()
    }

    pub(super) fn begin_act(&mut self, act: u32) {
        self.act = act;
        self.trail = Vec::new();
        self.contents = Vec::new().into();
        let floors = self.act_shape().floors;
        let mix = self.room_mix();
        self.map = generate_map(floors, &mix, self.combat.streams_mut()).into();
        self.boss = self.draw_encounter(Rank::Boss, floors - 1, 0);
        self.fill_rooms();
        self.offer_omens();
    }

    /// In the order in which they are given their places.
    fn room_mix(&mut self) -> Vec<(RoomKind, u32)> {
        let rooms = self.act_shape().rooms;
        let mut mix = vec![
            (RoomKind::Shop, rooms.shops),
            (RoomKind::Elite, rooms.elites),
            (RoomKind::Skirmish, rooms.fields),
            (RoomKind::Treasure, rooms.treasures),
            (RoomKind::Story, rooms.stories),
            (RoomKind::Rest, rooms.rests),
        ];
        if self.fields_of_the_act().is_empty() {
            mix.retain(|(kind, _)| *kind != RoomKind::Skirmish);
        }
        for (kind, count) in &mut mix {
            let facts = Payload::new().with(signal::KIND, kind.key());
            let hooked = self.through_hooks(signal::ROOMS_HOOK, *count, facts);
            *count = hooked.min(MOST_ROOMS_OF_A_KIND);
        }
        mix
    }

    /// The health that the next act begins by healing, before hooks.
    pub(super) fn usual_act_heal(&self) -> u32 {
        self.combat.hero().max_hp() * self.act_shape().heal_percent / 100
    }

    pub(super) fn finish_act(&mut self) {
        self.record_visit();
        let Some(act) = self.next_act() else {
            self.result = Some(FightResult::Won);
            return;
        };
        self.news.push(format!("Act {act} begins."));
        let amount =
            self.through_hooks(signal::ACT_HEAL_HOOK, self.usual_act_heal(), Payload::new());
        if self.is_asking() {
            return;
        }
        self.reporting(|game| {
            game.combat.heal(FighterId::HERO, amount).ok();
        });
        if !self.is_asking() {
            self.lift_omens();
            self.begin_act(act);
        }
    }
}
