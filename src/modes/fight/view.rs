//! A card fight as the player sees it, with every number that will happen.

use serde::Serialize;

use crate::combat::{Chance, Combat, Fighter, FighterId, Forecast, Kit, Line, Polarity, Rank, Side, StatusId};
use crate::data::Named;
use crate::kits::cards::{CardError, CardFight, Cost, Deck};
use crate::modes::view::{CardView, with_keywords};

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
    /// The card whose aim is open.
    pub aiming: Option<usize>,
    pub end_turn: Forecast,
    /// The newest lines, for a screen; the wire has the events.
    #[serde(skip)]
    pub log: Vec<Line>,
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
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct CardInHand {
    /// With its cost and text as they are now.
    #[serde(flatten)]
    pub card: CardView,
    #[serde(skip)]
    pub printed: CardView,
    pub needs_target: bool,
    /// Why it can't be played now.
    pub refusal: Option<CardError>,
    /// The status or relic that forbids it.
    #[serde(skip)]
    pub forbidden_by: Option<String>,
    /// What it will do to each target, or once with none.
    pub previews: Vec<Preview>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Preview {
    pub target: Option<FighterId>,
    pub text: String,
    pub forecast: Forecast,
    /// It draws or moves cards, which the forecast's lines leave out.
    #[serde(skip)]
    pub moves_cards: bool,
}

impl FightView {
    pub fn of(combat: &Combat<Deck>) -> Self {
        let (scene, deck, end_turn) = (combat.scene(), combat.kit(), combat.forecast_end_turn());
        let names = |pile: &[_]| pile.iter().map(|card| scene.tables().face(*card).named.clone()).collect();
        let side = |fighters: Vec<Fighter<'_>>| {
            let mut taken: Vec<u8> =
                fighters.iter().filter(|fighter| fighter.stands()).map(|fighter| fighter.number()).collect();
            let mut keeps_place = |fighter: &&Fighter<'_>| {
                let free = !taken.contains(&fighter.number());
                taken.extend(free.then_some(fighter.number()));
                fighter.stands() || free
            };
            let mut shown: Vec<_> = fighters
                .iter()
                .rev()
                .filter(&mut keeps_place)
                .map(|one| FighterView::of(combat, *one, &end_turn))
                .collect();
            shown.reverse();
            shown
        };
        let mut hand: Vec<CardInHand> = Vec::new();
        for (place, card) in deck.hand().iter().enumerate() {
            // A copy does the same, so its forecasts need not be run again.
            let twin = deck.hand()[..place].iter().position(|earlier| earlier == card);
            hand.push(twin.map_or_else(|| CardInHand::of(combat, place), |twin| hand[twin].clone()));
        }
        Self {
            turn: scene.turn(),
            energy: scene.energy(),
            energy_per_turn: scene.energy_per_turn(),
            hero: FighterView::of(combat, scene.hero(), &end_turn),
            allies: side(scene.allies().collect()),
            enemies: side(scene.enemies().collect()),
            hand,
            draw_pile: names(&deck.draw_pile()),
            discard_pile: names(deck.discard_pile()),
            exhausted: names(deck.exhausted()),
            aiming: combat.aimed_card(),
            log: scene.log_tail(LOG_LINES),
            end_turn,
        }
    }

    pub fn fighters(&self) -> impl Iterator<Item = &FighterView> {
        std::iter::once(&self.hero).chain(&self.allies).chain(&self.enemies)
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
        let Some(fighter) = self.fighter(id) else { return id.to_string() };
        let namesakes = self.fighters().filter(|other| other.id.side() == id.side() && other.name == fighter.name);
        if namesakes.count() > 1 { format!("{} {}", fighter.name, fighter.number) } else { fighter.name.clone() }
    }
}

impl FighterView {
    fn of(combat: &Combat<Deck>, fighter: Fighter<'_>, end_turn: &Forecast) -> Self {
        let (scene, id, def) = (combat.scene(), fighter.id(), fighter.def());
        let intent = fighter.intent().zip(end_turn.move_of(id)).map(|(shown, forecast)| {
            let Some(played) = forecast.index.and_then(|index| def.moves().get(index)) else {
                let text = "Something will change its plan first, and a draw decides to what.".into();
                let played = shown.named().clone();
                return IntentView {
                    played,
                    name: "?".into(),
                    intent: "unknown".into(),
                    parts: vec!["?".into()],
                    text,
                    plays: forecast.plays,
                };
            };
            IntentView {
                played: played.named().clone(),
                name: played.named().to_string(),
                intent: played.intent().into(),
                parts: scene.summarise(played.effects(), id, &forecast.figures),
                text: scene.describe_with(played.effects(), id, None, &forecast.figures),
                plays: forecast.plays,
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
        let status = |(status, stacks)| Self { counter: fighter.counter(status), ..Self::of(combat, status, stacks) };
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

impl CardInHand {
    fn of(combat: &Combat<Deck>, place: usize) -> Self {
        let (scene, card) = (combat.scene(), combat.kit().hand()[place]);
        let (face, printed) = (scene.tables().face(card), CardView::of(combat.rules(), card));
        let cost: Option<Cost> = combat.cost_of(face);
        let text = |target, forecast: &Forecast| {
            with_keywords(face, scene.describe_with(&face.effects, FighterId::HERO, target, &forecast.figures))
        };
        let targets: Vec<Option<FighterId>> = match cost {
            None => Vec::new(),
            Some(_) if face.needs_target => scene.living(Side::Enemy).map(Some).collect(),
            Some(_) => vec![None],
        };
        let preview = |target| {
            let forecast = combat.forecast_play(place, target);
            Preview { target, text: text(target, &forecast), forecast, moves_cards: face.effects.has_registered() }
        };
        let previews: Vec<Preview> = targets.into_iter().map(preview).collect();
        // Until a target is picked, the card shows all that it could do.
        let text = match previews.as_slice() {
            [] => printed.text.clone(),
            [first, rest @ ..] if rest.iter().all(|other| other.text == first.text) => first.text.clone(),
            [first, rest @ ..] => {
                let mut any = first.forecast.clone();
                rest.iter().for_each(|other| any.widen(&other.forecast));
                text(None, &any)
            }
        };
        Self {
            card: CardView { cost, text, ..printed.clone() },
            printed,
            needs_target: face.needs_target,
            refusal: combat.playable(place).err(),
            forbidden_by: cost.is_none().then(|| crate::kits::cards::forbidden_by(scene, face)).flatten(),
            previews,
        }
    }

    pub fn preview(&self, target: Option<FighterId>) -> Option<&Preview> {
        match self.previews.as_slice() {
            [only] => Some(only),
            previews => previews.iter().find(|preview| preview.target == target),
        }
    }
}
