//! Working out the brief view of a hero and its fight. It runs no forecast, and words nothing.

use super::kit::HeroKit;
use super::{HeroCombat, choosing, with_combat};
use crate::combat::{Combat, Fighter, Kit, Scene, StatusId};
use crate::modes::view::{BriefFight, BriefFighter, BriefOption, BriefPlayer, BriefStage, Mention};

impl HeroCombat {
    pub fn brief_player(&self) -> BriefPlayer<'_> {
        let deck = || {
            self.owned()
                .iter()
                .map(|it| self.tables().named(*it))
                .collect()
        };
        BriefPlayer {
            hp: self.hero().hp(),
            max_hp: self.hero().max_hp(),
            gold: None,
            deck: (!self.active()).then(deck),
            relics: with_combat!(self, combat => mentions(combat.scene(), self.relics())),
            items: with_combat!(self, combat => mentions(combat.scene(), self.items())),
        }
    }

    /// `None` unless there is a fight, or an effect has asked something.
    pub fn brief_stage(&self) -> Option<BriefStage<'_>> {
        let facts = self.question().into_iter().flat_map(choosing::facts);
        let options = facts.map(BriefOption::from).collect();
        if self.active() {
            let fight = with_combat!(self, combat => brief_fight(combat, options));
            return Some(BriefStage::Fight(Box::new(fight)));
        }
        self.question().map(|_| BriefStage::Choice { options })
    }
}

fn mentions<'a, K: Kit>(scene: Scene<'a, K>, ids: &[StatusId]) -> Vec<Mention<'a>> {
    let named = ids.iter().map(|id| scene.definitions().status(*id).named());
    named.map(|id| Mention { id }).collect()
}

fn brief_fight<K: HeroKit>(combat: &Combat<K>, options: Vec<BriefOption>) -> BriefFight<'_> {
    let scene = combat.scene();
    let brief = |fighter| BriefFighter::of(scene, fighter);
    let stands = |fighter: &Fighter<'_>| fighter.stands();
    let mut view = BriefFight {
        turn: scene.turn(),
        energy: scene.energy(),
        hero: brief(scene.hero()),
        allies: scene.allies().filter(stands).map(brief).collect(),
        enemies: scene.enemies().filter(stands).map(brief).collect(),
        hand: Vec::new(),
        draw_pile: Vec::new(),
        discard_pile: Vec::new(),
        exhausted: Vec::new(),
        dice: None,
        gear: Vec::new(),
        options,
    };
    K::fill_brief_view(combat, &mut view);
    view
}
