//! What the readers for inspecting, the deck and the log hold.

use ratatui::text::Line;

use crate::combat::{FighterId, Rank};
use crate::content::Content;
use crate::kits::cards::Card;
use crate::modes::fight::{FightView, FighterView, HeroCombat};
use crate::modes::view::{CardView, PlayerView};
use crate::text::words;
use crate::tui::card::CardFace;
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Picture, plain, styled, width};
use crate::tui::theme::Theme;

fn card_lines(cards: &[(CardView, usize)], theme: &Theme) -> Vec<Line<'static>> {
    let names = cards
        .iter()
        .map(|(card, _)| width(&card.name))
        .max()
        .unwrap_or(0)
        .min(16);
    let listed = |(card, count): &(CardView, usize)| {
        CardFace {
            key: format!("{count:>2}×"),
            ..CardFace::of(card)
        }
        .as_row(names, theme)
    };
    let mut terms: Vec<_> = cards.iter().flat_map(|(card, _)| &card.glossary).collect();
    terms.sort();
    terms.dedup_by_key(|(term, _)| term);
    let explained = terms
        .into_iter()
        .map(|(term, meaning)| theme.entry(term, meaning));
    cards
        .iter()
        .map(listed)
        .chain([Line::default()])
        .chain(explained)
        .collect()
}

fn pile_page(name: &str, about: &str, combat: &HeroCombat, cards: &[Card], theme: &Theme) -> Page {
    let heading = styled(
        format!("{}. {about}", combat.tables().counted(cards.len())),
        theme.quiet,
    )
    .into();
    Page::new(
        name,
        [
            vec![heading, Line::default()],
            card_lines(&words::pile(combat.tables(), cards), theme),
        ]
        .concat(),
    )
}

fn relic_page(player: &PlayerView, theme: &Theme) -> Option<Page> {
    let mut lines: Vec<Line<'_>> = player
        .relics
        .iter()
        .map(words::relic)
        .map(|(name, text)| theme.entry(&name, &text))
        .collect();
    if lines.is_empty() {
        player.gold?;
        lines.push("You have no relics yet. Elites, shops and stories have them.".into());
    }
    Some(Page::new("Relics", lines))
}

fn pile_pages(combat: &HeroCombat, theme: &Theme) -> Vec<Page> {
    let Some(deck) = combat.cards().map(|combat| combat.kit()) else {
        return Vec::new();
    };
    vec![
        pile_page(
            "Draw",
            "They are sorted here; their true order is secret.",
            combat,
            &deck.draw_pile(),
            theme,
        ),
        pile_page(
            "Discard",
            "They are shuffled into the draw pile when it runs out.",
            combat,
            deck.discard_pile(),
            theme,
        ),
        pile_page(
            "Gone",
            "Exhausted cards come back after the fight.",
            combat,
            deck.exhausted(),
            theme,
        ),
    ]
}

fn fighter_page(
    combat: &HeroCombat,
    fight: &FightView,
    fighter: &FighterView,
    picture: Picture,
    theme: &Theme,
) -> Page {
    let rank = if fighter.kind == Rank::Normal {
        String::new()
    } else {
        format!(", {}", fighter.kind)
    };
    let mut lines: Vec<Line<'_>> = vec![
        vec![
            styled(&fighter.name, theme.accent),
            plain(format!("  {}/{} health{rank}", fighter.hp, fighter.max_hp)),
        ]
        .into(),
    ];
    let flavour = combat
        .fighter(fighter.id)
        .and_then(|fighter| fighter.def().text());
    lines.extend(flavour.map(|text| styled(text, theme.quiet).into()));
    lines.push(Line::default());
    for (term, meaning) in words::dossier(combat, fighter) {
        lines.extend((term == "Pattern").then(Line::default));
        lines.push(theme.entry(&term, &meaning));
    }
    if fighter.id == FighterId::HERO {
        lines.push(theme.entry(
            "Energy",
            &format!(
                "{} left. Each turn starts with {}.",
                fight.energy, fight.energy_per_turn
            ),
        ));
        lines.extend([
            Line::default(),
            styled("If you end the turn now", theme.accent).into(),
        ]);
        match &fight.incoming().lines {
            Some(steps) => lines.extend(
                steps
                    .iter()
                    .filter(|step| step.tone != crate::combat::Tone::Heading)
                    .map(|step| styled(&step.text, theme.tone(step.tone)).into()),
            ),
            None => lines.push(format!("A draw decides: {}.", words::incoming(fight)).into()),
        }
        lines.extend(words::way_out(fight).map(|way_out| styled(way_out, theme.strong).into()));
    }
    Page::new(&fight.call(fighter.id), lines).with_picture(picture)
}

pub(in crate::tui) fn inspect_reader(
    combat: &HeroCombat,
    content: &Content,
    fight: &FightView,
    player: &PlayerView,
    first: Option<FighterId>,
    theme: &Theme,
) -> Reader {
    let fighters: Vec<&FighterView> = fight
        .targets()
        .into_iter()
        .chain(fight.allies.iter().filter(|ally| ally.hp > 0))
        .chain([&fight.hero])
        .collect();
    let page = |fighter: &&FighterView| {
        let sprite = if fighter.id == FighterId::HERO {
            player.hero.id()
        } else {
            &fighter.sprite
        };
        fighter_page(combat, fight, fighter, Picture::of(content, sprite), theme)
    };
    let hand: Vec<_> = fight
        .hand
        .iter()
        .map(|held| {
            (
                if fight.dice.is_some() {
                    &held.printed
                } else {
                    &held.card
                }
                .clone(),
                1,
            )
        })
        .collect();
    let mut hand_lines = card_lines(&hand, theme);
    hand_lines
        .iter_mut()
        .take(hand.len())
        .for_each(|line| drop(line.spans.remove(0)));
    let pages = fighters
        .iter()
        .map(page)
        .chain([Page::new(combat.tables().word("Hand", "Gear"), hand_lines)])
        .chain(relic_page(player, theme))
        .chain(pile_pages(combat, theme));
    Reader::new("Inspect", pages.collect()).at_page(
        fighters
            .iter()
            .position(|fighter| Some(fighter.id) == first)
            .unwrap_or(0),
    )
}

pub(in crate::tui) fn deck_reader(
    combat: &HeroCombat,
    player: &PlayerView,
    at_relics: bool,
    theme: &Theme,
) -> Reader {
    let mut pages = vec![pile_page(
        combat.tables().word("Deck", "Gear"),
        "Every fight starts with these.",
        combat,
        combat.owned(),
        theme,
    )];
    pages.extend(
        combat
            .active()
            .then(|| pile_pages(combat, theme))
            .into_iter()
            .flatten(),
    );
    pages.extend(relic_page(player, theme));
    let first = if at_relics { pages.len() - 1 } else { 0 };
    Reader::new(combat.tables().word("Your cards", "Your gear"), pages).at_page(first)
}
