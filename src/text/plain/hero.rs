//! Plain text for the modes with one hero.

use super::{PlainText, duel, skirmish};
use crate::combat::{Chance, FighterId, Forecast, Side, Tone};
use crate::data::text::{counted, listed};
use crate::kits::cards::{Card, Cost};
use crate::modes::duel::HasDuel;
use crate::modes::fight::{FightView, FighterView};
use crate::modes::view::{Offer, Stage};
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::text::words;
use crate::turns::Match;

impl<G: HeroMode + crate::bots::Advised> PlainText for G {
    const QUERIES: &[(&str, &str)] = &[
        ("end", "end the turn"),
        ("health", "your health, block, energy and statuses"),
        ("enemies", "each enemy and its next move"),
        ("hand", "the cards in your hand, or your gear"),
        ("incoming", "what ending the turn will do"),
        ("inspect", "every status, move and pattern, explained"),
        ("piles", "the draw, discard and exhausted piles"),
        ("deck", "the cards that you own"),
        ("relics", "your relics"),
        ("map", "the rooms of this act"),
        ("board", "in a skirmish, the grid"),
        (
            "moves",
            "in a skirmish, where each unit can go; to walk, type its name and a tile",
        ),
        ("log", "the fight so far"),
    ];

    fn opening(play: &Match<Self>, view: &HeroView, loaded: bool) -> Vec<String> {
        let mut recent = play.game().log_tail(8);
        // The situation names the turn next.
        recent.pop_if(|line| line.tone == Tone::Heading);
        loaded
            .then(|| words::loaded(view))
            .into_iter()
            .chain(recent.into_iter().map(|line| line.text))
            .collect()
    }

    fn situation(_: &Match<Self>, view: &HeroView) -> Vec<String> {
        let mut lines = vec![format!("{}.", view.place.join(", ")), health(view)];
        match &view.stage {
            Stage::Fight(fight) => lines.extend(others(fight).chain([incoming(fight)])),
            Stage::Choice(choice) | Stage::Map(choice) => {
                lines.extend(
                    choice
                        .news
                        .iter()
                        .cloned()
                        .chain([format!("{}. {}", choice.title, choice.text)]),
                );
            }
            Stage::Duel(view) => {
                lines.extend([duel::lesson()].into_iter().chain(duel::situation(view)))
            }
            Stage::Skirmish(view) => {
                return lines
                    .into_iter()
                    .take(1)
                    .chain(skirmish::situation(view))
                    .collect();
            }
            Stage::End(end) => {
                lines.push(end.cause.clone());
                lines.extend(
                    words::totals(end)
                        .into_iter()
                        .map(|(name, number)| format!("{name}: {number}.")),
                );
            }
        }
        lines
    }

    fn numbered(_: &HeroView, mut choices: Vec<HeroCommand>) -> Vec<HeroCommand> {
        choices.retain(|choice| !matches!(choice, HeroCommand::Walk { .. }));
        choices
    }

    fn choice(view: &HeroView, command: &HeroCommand) -> String {
        match (&view.stage, *command) {
            (Stage::Skirmish(view), command) if let Some(order) = command.as_order() => {
                skirmish::choice(view, order)
            }
            (Stage::Duel(view), command) if let Some(command) = command.in_duel() => {
                duel::choice(view, command)
            }
            (Stage::Fight(fight), HeroCommand::Play { card, target }) => {
                let card = &fight.hand[card];
                let at =
                    target.map_or_else(String::new, |target| format!(" at {}", fight.call(target)));
                let does = card
                    .preview(target)
                    .map(|preview| preview.text.clone() + &aftermath(fight, &preview.forecast));
                let cost = match card.card.cost {
                    Some(Cost::Energy(energy)) => energy.to_string(),
                    _ => "all your".into(),
                };
                format!(
                    "{}{at}, {cost} energy: {}",
                    card.card.name,
                    does.unwrap_or_default()
                )
            }
            (Stage::Fight(fight), HeroCommand::Use { gear, dice, target }) => {
                let gear = &fight.gear[gear];
                let at =
                    target.map_or_else(String::new, |target| format!(" at {}", fight.call(target)));
                let preview = gear
                    .uses
                    .iter()
                    .find(|held| held.dice == Some(dice))
                    .and_then(|held| held.preview(target));
                let does = preview
                    .map(|preview| preview.text.clone() + &aftermath(fight, &preview.forecast));
                format!(
                    "{} with {}{at}: {}",
                    gear.card.name,
                    words::pips(fight, dice),
                    does.unwrap_or_default()
                )
            }
            (Stage::Fight(fight), HeroCommand::Reroll { die }) => {
                format!(
                    "Reroll the {}, 1 energy.",
                    fight.dice.iter().flatten().nth(die).unwrap_or(&0)
                )
            }
            (Stage::Choice(choice) | Stage::Map(choice), HeroCommand::Choose { option }) => {
                offer(&choice.options[option])
            }
            (Stage::Fight(fight), _) => format!("End the turn.{}", verdict(&fight.end_turn)),
            _ => "End the turn.".into(),
        }
    }

    fn answer(play: &Match<Self>, view: &HeroView, query: &str) -> Vec<String> {
        match &view.stage {
            Stage::Skirmish(view) if let Some(answer) = skirmish::answer(view, query) => {
                return answer;
            }
            _ if query == "log" => {
                return play
                    .game()
                    .log_tail(usize::MAX)
                    .into_iter()
                    .map(|line| line.text)
                    .collect();
            }
            _ if matches!(query, "board" | "moves") => {
                return vec!["No skirmish is running.".into()];
            }
            _ => {}
        }
        let Some(hero_combat) = play.game().hero_combat() else {
            return vec!["This game has nothing of the kind.".into()];
        };
        let pile = |name: &str, cards: &[Card]| {
            let stacks = words::pile(hero_combat.tables(), cards).into_iter();
            let lines = stacks.map(|(card, count)| {
                format!(
                    "{count} {} ({}): {}",
                    card.name,
                    words::card_facts(&card),
                    card.text
                )
            });
            std::iter::once(format!(
                "{name}: {}.",
                hero_combat.tables().counted(cards.len())
            ))
            .chain(lines)
            .collect::<Vec<_>>()
        };
        match (query, &view.stage) {
            ("health" | "enemies" | "incoming" | "inspect", Stage::Duel(view))
                if let Some(game) = play.game().challenge() =>
            {
                duel::answer(game, view, query)
            }
            ("health", _) => vec![health(view)],
            ("deck", _) => pile(
                hero_combat.tables().word("Deck", "Gear"),
                hero_combat.owned(),
            ),
            ("hand" | "piles", Stage::Fight(fight)) if fight.dice.is_some() => (fight.gear.iter())
                .map(|gear| {
                    format!(
                        "{} ({}), {} left: {}",
                        gear.card.name,
                        words::card_facts(&gear.card),
                        counted(gear.uses_left, "use"),
                        gear.card.text
                    )
                })
                .collect(),
            ("relics", _) if view.player.relics.is_empty() => vec!["You have no relics.".into()],
            ("relics", _) => view
                .player
                .relics
                .iter()
                .map(words::relic)
                .map(|(name, text)| format!("{name}: {text}"))
                .collect(),
            ("map", _) => view
                .map
                .as_ref()
                .map_or_else(|| vec!["This game has no map.".into()], map),

            ("enemies", Stage::Fight(fight)) => others(fight).collect(),
            ("incoming", Stage::Fight(fight)) => {
                let steps = fight
                    .incoming()
                    .lines
                    .iter()
                    .flatten()
                    .map(|line| line.text.clone());
                std::iter::once(incoming(fight)).chain(steps).collect()
            }
            ("hand", Stage::Fight(fight)) if fight.hand.is_empty() => {
                vec!["Your hand is empty.".into()]
            }
            ("hand", Stage::Fight(fight)) => (fight.hand.iter())
                .map(|held| {
                    let why_not = words::refusal(fight, held)
                        .map_or_else(String::new, |why| format!(" {why}"));
                    format!(
                        "{} ({}): {}{why_not}",
                        held.card.name,
                        words::card_facts(&held.card),
                        held.card.text
                    )
                })
                .collect(),
            ("piles", Stage::Fight(_))
                if let Some(deck) = hero_combat.cards().map(|combat| combat.kit()) =>
            {
                [
                    pile("Draw pile", &deck.draw_pile()),
                    pile("Discard pile", deck.discard_pile()),
                    pile("Exhausted", deck.exhausted()),
                ]
                .concat()
            }
            (_, Stage::Fight(fight)) => {
                let explained = |(name, meaning): words::Entry| format!("{name}: {meaning}");
                let about = |fighter: &FighterView| {
                    let entries = words::dossier(hero_combat, fighter);
                    let heading =
                        (!entries.is_empty()).then(|| format!("About {}.", fight.call(fighter.id)));
                    heading
                        .into_iter()
                        .chain(entries.into_iter().map(explained))
                };
                let mut terms: Vec<_> = fight
                    .hand
                    .iter()
                    .flat_map(|held| held.card.glossary.clone())
                    .collect();
                terms.sort();
                terms.dedup();
                fight
                    .fighters()
                    .filter(|fighter| fighter.hp > 0)
                    .flat_map(about)
                    .chain(terms.into_iter().map(explained))
                    .collect()
            }
            _ => vec!["No fight is running.".into()],
        }
    }

    fn keeps_its_choices(view: &HeroView) -> bool {
        matches!(view.stage, Stage::Duel(_))
    }

    fn shorthand(view: &HeroView, word: &str) -> Option<HeroCommand> {
        if let Stage::Skirmish(view) = &view.stage
            && let Some(walk) = skirmish::shorthand(view, word)
        {
            return Some(walk.into());
        }
        if let Stage::Duel(view) = &view.stage {
            return duel::shorthand(view, word).map(Self::duel_command);
        }
        matches!(word, "end" | "end turn" | "t").then_some(HeroCommand::EndTurn)
    }
}

fn offer(offer: &Offer) -> String {
    let card = offer
        .card
        .as_ref()
        .map(|card| format!(" ({} {})", card.rarity, words::card_facts(card)));
    let price = offer.price.map(|price| format!(", {price} gold"));
    let lane = offer.lane.map(|lane| format!(", lane {}", lane + 1));
    let about: String = card.into_iter().chain(price).chain(lane).collect();
    let becomes = offer.becomes.iter().map(|card| {
        (
            format!("It becomes ({})", words::card_facts(card)),
            card.text.clone(),
        )
    });
    let terms = offer
        .card
        .iter()
        .flat_map(|card| &card.glossary)
        .chain(&offer.glossary)
        .cloned();
    let more: String = becomes
        .chain(terms)
        .map(|(name, meaning)| format!(" {name}: {meaning}"))
        .collect();
    let joint = if offer.card.is_some() { ':' } else { '.' };
    let lethal = if offer.lethal { " That is LETHAL." } else { "" };
    format!(
        "{}{about}{joint} {}{lethal}{more}",
        offer.label, offer.detail
    )
    .trim_end()
    .into()
}

fn map(map: &crate::modes::view::MapView) -> Vec<String> {
    let floor = |(floor, rooms): (usize, &Vec<crate::modes::campaign::Room>)| {
        let rooms = rooms.iter().map(|room| {
            let lanes: Vec<String> = room
                .next
                .iter()
                .map(|lane| (lane + 1).to_string())
                .collect();
            let leads = if lanes.is_empty() {
                format!(", {}", map.boss)
            } else {
                format!(", to lane {}", listed(&lanes, "or"))
            };
            format!("lane {}, {}{leads}", room.lane + 1, room.kind)
        });
        format!(
            "Floor {}: {}.",
            floor + 1,
            rooms.collect::<Vec<_>>().join("; ")
        )
    };
    let here = map.trail.last().map(|lane| {
        format!(
            "You are on floor {}, in lane {}.",
            map.trail.len(),
            lane + 1
        )
    });
    here.into_iter()
        .chain(
            map.floors
                .0
                .iter()
                .enumerate()
                .skip(map.trail.len().saturating_sub(1))
                .map(floor),
        )
        .collect()
}

fn condition(fighter: &FighterView) -> String {
    words::condition(fighter.hp, fighter.max_hp, fighter.block, &fighter.statuses)
}

fn health(view: &HeroView) -> String {
    match &view.stage {
        Stage::Fight(fight) => {
            let dice = fight.dice.as_ref().map_or_else(String::new, |dice| {
                match dice.iter().map(u8::to_string).collect::<Vec<_>>() {
                    none if none.is_empty() => " No dice left.".into(),
                    pips => format!(" Dice: {}.", listed(&pips, "and")),
                }
            });
            format!(
                "You: {}. {} energy.{dice}",
                condition(&fight.hero),
                fight.energy
            )
        }
        _ => {
            let gold = view
                .player
                .gold
                .map_or_else(String::new, |gold| format!(", {gold} gold"));
            format!(
                "You: {} of {} health{gold}.",
                view.player.hp, view.player.max_hp
            )
        }
    }
}

fn others(fight: &FightView) -> impl Iterator<Item = String> {
    fight
        .targets()
        .into_iter()
        .chain(fight.allies.iter().filter(|ally| ally.hp > 0))
        .map(|fighter| {
            let ally = if fighter.id.side() == Side::Player {
                "Your ally "
            } else {
                ""
            };
            let next = fighter.intent.as_ref().map_or_else(String::new, |intent| {
                format!(" Next, {}", words::intent(intent))
            });
            format!(
                "{ally}{}: {}.{next}",
                fight.call(fighter.id),
                condition(fighter)
            )
        })
}

fn incoming(fight: &FightView) -> String {
    let forecast = &fight.end_turn;
    let harm = words::incoming(fight);
    let harm = match forecast.fate(FighterId::HERO) {
        Some(fate) if !harm.is_empty() => format!("{harm}; your health will be {}", fate.hp),
        _ => "no damage".into(),
    };
    let way_out = words::way_out(fight).map_or_else(String::new, |way_out| format!(" {way_out}"));
    format!("If you end the turn: {harm}.{}{way_out}", verdict(forecast))
}

/// What a card does beyond its text: the health that it leaves, the block that it uses up, and the
/// result.
fn aftermath(fight: &FightView, forecast: &Forecast) -> String {
    let left = |fighter: &FighterView| {
        let hp = forecast
            .fate(fighter.id)
            .map(|fate| fate.hp)
            .filter(|hp| *hp != fighter.hp.into())?;
        let name = if fighter.id == FighterId::HERO {
            "you".into()
        } else {
            fight.call(fighter.id)
        };
        hp.bounds().map(|_| {
            if hp.is_zero() {
                format!("{name} fallen")
            } else {
                format!("{name} at {hp}")
            }
        })
    };
    let all = fight
        .enemies
        .iter()
        .chain(&fight.allies)
        .chain([&fight.hero]);
    let changes: Vec<String> = all.filter_map(left).collect();
    let leaves = if changes.is_empty() {
        String::new()
    } else {
        format!(" Leaves {}.", listed(&changes, "and"))
    };
    let soaked = forecast.fate(FighterId::HERO).map(|fate| fate.blocked);
    let soaked = soaked.filter(|soaked| soaked.bounds().is_some_and(|(_, most)| most > 0));
    let spent = soaked.map_or_else(String::new, |soaked| {
        format!(" Uses up {soaked} of your block.")
    });
    leaves + &spent + verdict(forecast)
}

fn verdict(forecast: &Forecast) -> &'static str {
    match (forecast.loses, forecast.wins) {
        (Chance::Certain, _) => " That is LETHAL.",
        (Chance::Maybe, _) if forecast.fates[0].hp.bounds().is_none() => {
            " A draw decides what comes of it."
        }
        (Chance::Maybe, _) => " That may be LETHAL.",
        (_, Chance::Certain) => " That wins the fight.",
        _ => "",
    }
}
