//! The commands on items, which are the same for every kit.

use super::previews::add_previews;
use crate::combat::{Combat, FighterId, Forecast, Kit, Scope, StatusId};
use crate::kits::{CardType, Rarity, items};
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::view::{CardInHand, CardView, ItemView};

#[derive(Clone, Copy)]
pub(super) enum ItemCommand {
    Spend(usize, Option<FighterId>),
    OpenAim(usize),
    Cancel,
}

impl ItemCommand {
    /// `None` if the command is about anything else.
    #[inline]
    pub fn of<K: Kit>(combat: &Combat<K>, command: HeroCommand) -> Option<Self> {
        let aimed = || items::aimed(combat.scene());
        match command {
            HeroCommand::UseItem { item, target } => Some(Self::Spend(item, target)),
            HeroCommand::AimItem { item } => Some(Self::OpenAim(item)),
            HeroCommand::Pick { target } => Some(Self::Spend(aimed()?, Some(target))),
            HeroCommand::Cancel => aimed().map(|_| Self::Cancel),
            _ => None,
        }
    }

    pub fn check<K: Kit>(self, combat: &Combat<K>) -> Result<(), HeroReason> {
        match self {
            Self::Spend(item, target) => Ok(items::check_use(combat.scene(), item, target)?),
            Self::OpenAim(item) => Ok(items::check_aim(combat.scene(), item)?),
            Self::Cancel => Ok(()),
        }
    }

    #[cold]
    pub fn play<K: Kit>(self, combat: &mut Combat<K>) {
        match self {
            Self::Spend(item, target) => combat.command(|scope| scope.use_item(item, target)),
            Self::OpenAim(item) => items::aim(combat, item),
            Self::Cancel => drop(combat.pick(None)),
        }
    }

    /// `None` if it only aims.
    pub fn forecast<K: Kit>(self, combat: &Combat<K>) -> Option<Forecast> {
        let Self::Spend(item, target) = self else {
            return None;
        };
        Some(combat.forecast(|scope: &mut Scope<'_, K>| scope.use_item(item, target)))
    }
}

/// Each use of an item that can be used now, with each of its targets.
#[cold]
pub(super) fn uses<K: Kit>(combat: &Combat<K>) -> Vec<HeroCommand> {
    let uses = items::uses(combat.scene()).into_iter();
    uses.map(|(item, target)| HeroCommand::UseItem { item, target })
        .collect()
}

/// With previews if a fight is running.
pub(in crate::modes) fn views<K: Kit>(combat: &Combat<K>) -> Vec<ItemView> {
    let items = combat.scene().items().iter().enumerate();
    items
        .map(|(place, item)| view(combat, place, *item))
        .collect()
}

fn view<K: Kit>(combat: &Combat<K>, place: usize, id: StatusId) -> ItemView {
    let scene = combat.scene();
    let item = scene.definitions().status(id);
    let printed = CardView {
        card: item.named().clone(),
        name: item.named().to_string(),
        art: item.art.clone(),
        upgraded: false,
        kind: CardType::Skill,
        rarity: Rarity::Special,
        cost: None,
        slots: None,
        text: combat.rules().describe_status(id, 1),
        glossary: combat.rules().glossary(&item.on_use),
    };
    let refusal = match combat.question() {
        Some(_) => Some(HeroReason::Choosing),
        None => items::usable(scene, place).err().map(HeroReason::from),
    };
    let mut held = CardInHand::unpreviewed(printed, item.on_use.needs_target(), refusal);
    if scene.active() && !item.on_use.is_empty() {
        let forecast =
            |target| combat.forecast_list(&item.on_use, |scope| scope.use_item(place, target));
        let carried = combat.rules().describe_carried_item(id);
        let whole_text = |text| [&[text], &carried[..]].concat().join(" ");
        add_previews(&mut held, combat, &item.on_use, forecast, whole_text);
    }
    ItemView {
        item: item.named().clone(),
        name: item.named().to_string(),
        text: held.card.text.clone(),
        needs_target: held.needs_target,
        refusal,
        counter: scene.relic_counter(id),
        previews: held.previews.clone(),
        held,
    }
}
