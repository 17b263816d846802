//! A fight as the player sees it, with every number that will happen.

use serde::Serialize;

use super::HeroKit;
use crate::combat::{
    Chance, Combat, Effects, Fighter, FighterId, Forecast, Kit, Line, Naming, Polarity, Rank, Side,
    StatusId,
};
use crate::data::Named;
use crate::kits::dice::DiceSet;
use crate::modes::HeroReason;
use crate::modes::view::CardView;

/// As many as the tallest log pane shows.
const LOG_LINES: usize = 40;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct FightView {
    pub turn: u32,
    pub energy: u32,
    pub energy_per_turn: u32,
    pub hero: FighterView,
    pub allies: Vec<FighterView>,
    /// In id order. One that has fallen is left out once a newcomer has its number.
    pub enemies: Vec<FighterView>,
    pub hand: Vec<CardInHand>,
    /// Sorted: its order is secret.
    pub draw_pile: Vec<Named>,
    pub discard_pile: Vec<Named>,
    pub exhausted: Vec<Named>,
    /// The pips of a dice hero's dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gear: Vec<GearView>,
    /// The card or gear whose aim is open.
    pub aiming: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aimed_dice: Option<DiceSet>,
    pub end_turn: Forecast,
    /// There if ending the turn may lose the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lethal: Option<Lethal>,
    /// The newest lines, for a screen; the wire has the events.
    #[serde(skip)]
    pub log: Vec<Line>,
}

/// What the player needs in order to live, which a forecast that ends at the hero's fall leaves
/// out.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Lethal {
    /// The end of the turn, as if the hero could not fall.
    pub incoming: Forecast,
    /// The least further block that is sure to save the hero; `None` if none is.
    pub block_needed: Option<u32>,
}

impl Lethal {
    fn of<K: Kit>(combat: &Combat<K>) -> Self {
        let incoming = combat.forecast_all_incoming();
        Self {
            block_needed: combat.block_to_survive(&incoming),
            incoming,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct FighterView {
    pub id: FighterId,
    pub def: Named,
    pub name: String,
    pub number: u8,
    pub kind: Rank,
    pub hp: u32,
    pub max_hp: u32,
    pub block: u32,
    pub statuses: Vec<StatusView>,
    pub intent: Option<IntentView>,
    pub sprite: String,
    pub size: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct StatusView {
    #[serde(rename = "id")]
    pub status: Named,
    pub name: String,
    pub stacks: u32,
    pub polarity: Polarity,
    /// Events counted, and how many it takes.
    pub counter: Option<(u32, u32)>,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct IntentView {
    #[serde(rename = "move")]
    pub played: Named,
    pub name: String,
    pub intent: String,
    /// Each effect in brief, such as `Attack 4×2`.
    pub parts: Vec<String>,
    pub text: String,
    /// Whether it will get to play it.
    pub plays: Chance,
    /// The same, were the hero not to fall first. That is what a player must answer.
    #[serde(skip)]
    pub is_coming: Chance,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct CardInHand {
    /// With its cost and text as they are now.
    #[serde(flatten)]
    pub card: CardView,
    #[serde(skip)]
    pub printed: CardView,
    /// Its text with enemies called by their numbers.
    #[serde(skip)]
    pub short_text: String,
    pub needs_target: bool,
    /// Why it can't be played now.
    pub refusal: Option<HeroReason>,
    /// For gear, the dice that go into it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceSet>,
    /// The status or relic that forbids it.
    #[serde(skip)]
    pub forbidden_by: Option<String>,
    /// What it will do to each target, or once with none.
    pub previews: Vec<Preview>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct GearView {
    /// As it is printed.
    #[serde(flatten)]
    pub card: CardView,
    pub needs_target: bool,
    pub uses_left: u8,
    /// Each turn, or for a power, each fight.
    pub most_uses: u8,
    pub refusal: Option<HeroReason>,
    /// One for each set of dice that fits, the highest first.
    pub uses: Vec<CardInHand>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Preview {
    pub target: Option<FighterId>,
    pub text: String,
    pub forecast: Forecast,
    /// It moves cards or dice, which the forecast's lines leave out.
    #[serde(skip)]
    pub moves_cards: bool,
}

impl FightView {
    pub fn of<K: HeroKit>(combat: &Combat<K>) -> Self {
        let scene = combat.scene();
        let end_turn = combat.forecast_end_turn();
        let lethal = (end_turn.loses != Chance::Never).then(|| Lethal::of(combat));
        let incoming = lethal.as_ref().map_or(&end_turn, |lethal| &lethal.incoming);
        let side = |fighters: Vec<Fighter<'_>>| {
            let mut taken: Vec<u8> = fighters
                .iter()
                .filter(|fighter| fighter.stands())
                .map(|fighter| fighter.number())
                .collect();
            let mut keeps_place = |fighter: &&Fighter<'_>| {
                let free = !taken.contains(&fighter.number());
                taken.extend(free.then_some(fighter.number()));
                fighter.stands() || free
            };
            let mut shown: Vec<_> = fighters
                .iter()
                .rev()
                .filter(&mut keeps_place)
                .map(|one| FighterView::of(combat, *one, &end_turn, incoming))
                .collect();
            shown.reverse();
            shown
        };
        let (hand, draw_pile, discard_pile, exhausted, dice, gear, aiming, aimed_dice) =
            Default::default();
        let mut view = Self {
            turn: scene.turn(),
            energy: scene.energy(),
            energy_per_turn: scene.energy_per_turn(),
            hero: FighterView::of(combat, scene.hero(), &end_turn, incoming),
            allies: side(scene.allies().collect()),
            enemies: side(scene.enemies().collect()),
            hand,
            draw_pile,
            discard_pile,
            exhausted,
            dice,
            gear,
            aiming,
            aimed_dice,
            log: scene.log_tail(LOG_LINES),
            end_turn,
            lethal,
        };
        K::show(&combat.for_previews(), &mut view);
        view
    }

    /// For a screen: makes a hand of the gear, each piece with the dice that it would take if this
    /// one is to go first.
    pub fn lay_out_gear(&mut self, die: usize) {
        let held = |(place, gear): (usize, &GearView)| {
            let aimed = self.aimed_dice.filter(|_| self.aiming == Some(place));
            let is_wanted = |held: &&CardInHand| {
                if aimed.is_some() {
                    held.dice == aimed
                } else {
                    held.dice.is_some_and(|dice| dice.contains(die))
                }
            };
            let chosen = gear
                .uses
                .iter()
                .find(is_wanted)
                .or(gear.uses.first())
                .cloned();
            chosen.unwrap_or_else(|| {
                CardInHand::idle(gear.card.clone(), gear.needs_target, gear.refusal)
            })
        };
        if self.dice.is_some() {
            self.hand = self.gear.iter().enumerate().map(held).collect();
        }
    }

    /// All that ending the turn brings, also after a blow that would fell the hero.
    pub fn incoming(&self) -> &Forecast {
        self.lethal
            .as_ref()
            .map_or(&self.end_turn, |lethal| &lethal.incoming)
    }

    pub fn fighters(&self) -> impl Iterator<Item = &FighterView> {
        std::iter::once(&self.hero)
            .chain(&self.allies)
            .chain(&self.enemies)
    }

    pub fn fighter(&self, id: FighterId) -> Option<&FighterView> {
        self.fighters().find(|fighter| fighter.id == id)
    }

    /// The enemies who stand, by their numbers.
    pub fn targets(&self) -> Vec<&FighterView> {
        let mut standing: Vec<_> = self.enemies.iter().filter(|enemy| enemy.hp > 0).collect();
        standing.sort_by_key(|enemy| enemy.number);
        standing
    }

    /// `Brute`, or `Rat 2` where there are several.
    pub fn call(&self, id: FighterId) -> String {
        let Some(fighter) = self.fighter(id) else {
            return id.to_string();
        };
        let namesakes = self
            .fighters()
            .filter(|other| other.id.side() == id.side() && other.name == fighter.name);
        if namesakes.count() > 1 {
            format!("{} {}", fighter.name, fighter.number)
        } else {
            fighter.name.clone()
        }
    }
}

impl FighterView {
    fn of<K: Kit>(
        combat: &Combat<K>,
        fighter: Fighter<'_>,
        end_turn: &Forecast,
        incoming: &Forecast,
    ) -> Self {
        let scene = combat.scene();
        let id = fighter.id();
        let def = fighter.def();
        let plays = end_turn
            .move_of(id)
            .map_or(Chance::Never, |forecast| forecast.plays);
        let intent = fighter
            .intent()
            .zip(incoming.move_of(id))
            .map(|(shown, forecast)| {
                let Some(played) = forecast.index.and_then(|index| def.moves().get(index)) else {
                    let text =
                        "Something will change its plan first, and a draw decides to what.".into();
                    let played = shown.named().clone();
                    return IntentView {
                        played,
                        name: "?".into(),
                        intent: "unknown".into(),
                        parts: vec!["?".into()],
                        text,
                        plays,
                        is_coming: forecast.plays,
                    };
                };
                IntentView {
                    played: played.named().clone(),
                    name: played.named().to_string(),
                    intent: played.intent().into(),
                    parts: scene.summarise_numbers(played.effects(), id, forecast.numbers()),
                    text: scene.describe_numbers(played.effects(), id, None, forecast.numbers()),
                    plays,
                    is_coming: forecast.plays,
                }
            });

        Self {
            id,
            def: def.named().clone(),
            name: fighter.name().into(),
            number: fighter.number(),
            kind: def.rank(),
            hp: fighter.hp(),
            max_hp: fighter.max_hp(),
            block: fighter.block(),
            statuses: StatusView::all(combat, fighter),
            intent,
            sprite: def.variant().into(),
            size: def.size(),
        }
    }
}

impl StatusView {
    pub fn all<K: Kit>(combat: &Combat<K>, fighter: Fighter<'_>) -> Vec<Self> {
        let status = |(status, stacks)| Self {
            counter: fighter.counter(status),
            ..Self::of(combat, status, stacks)
        };
        fighter.statuses().map(status).collect()
    }

    pub fn of<K: Kit>(combat: &Combat<K>, id: StatusId, stacks: u32) -> Self {
        let status = combat.scene().definitions().status(id);
        Self {
            status: status.named().clone(),
            name: status.named().to_string(),
            stacks,
            polarity: status.polarity(),
            counter: None,
            text: combat.rules().describe_status(id, stacks),
        }
    }
}

/// What a play will do, and the text to show until a target is picked.
pub(super) struct Previews {
    pub text: String,
    pub short_text: String,
    /// One for each target, or one with none.
    pub each: Vec<Preview>,
}

pub(super) fn previews<K: Kit>(
    combat: &Combat<K>,
    effects: &Effects,
    needs_target: bool,
    forecast: impl Fn(Option<FighterId>) -> Forecast,
    finish: impl Fn(String) -> String,
) -> Previews {
    let scene = combat.scene();
    let text = |target, forecast: &Forecast| {
        finish(scene.describe_numbers(effects, FighterId::HERO, target, forecast.numbers()))
    };
    let targets = scene
        .living(Side::Enemy)
        .map(Some)
        .filter(|_| needs_target)
        .chain((!needs_target).then_some(None));
    let preview = |target| {
        let forecast = forecast(target);
        Preview {
            target,
            text: text(target, &forecast),
            forecast,
            moves_cards: effects.has_registered(),
        }
    };
    let each: Vec<Preview> = targets.map(preview).collect();
    let picks: Vec<_> = each
        .iter()
        .map(|preview| (preview.target, preview.forecast.numbers()))
        .collect();
    let [text, short_text] = [Naming::Name, Naming::Number]
        .map(|naming| finish(scene.describe_for_any_pick(effects, &picks, naming)));
    Previews {
        text,
        short_text,
        each,
    }
}

impl CardInHand {
    /// As it is printed, with no preview.
    pub(super) fn idle(card: CardView, needs_target: bool, refusal: Option<HeroReason>) -> Self {
        Self {
            printed: card.clone(),
            short_text: card.text.clone(),
            card,
            needs_target,
            refusal,
            dice: None,
            forbidden_by: None,
            previews: Vec::new(),
        }
    }

    pub fn preview(&self, target: Option<FighterId>) -> Option<&Preview> {
        match self.previews.as_slice() {
            [only] => Some(only),
            previews => previews.iter().find(|preview| preview.target == target),
        }
    }
}
