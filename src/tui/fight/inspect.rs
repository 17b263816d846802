//! The pages for inspecting a fight, and for looking through what the hero owns.

use ratatui::text::Line;

use super::badges::Legend;
use super::timeline;
use crate::combat::{FighterId, Rank, Tone};
use crate::content::Content;
use crate::data::text::capitalised;
use crate::modes::fight::HeroCombat;
use crate::modes::view::{CardView, FightView, FighterView, HeroView, PlayerView, StatusView};
use crate::text::{forecast, words};
use crate::tui::card::CardFace;
use crate::tui::items;
use crate::tui::kits::{Pile, kit_panes};
use crate::tui::overlays::{Page, Reader};
use crate::tui::paint::{Picture, plain, styled, width};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

const LONGEST_NAME: u16 = 16;

pub(in crate::tui) fn inspect_reader(
    combat: &HeroCombat,
    content: &Content,
    fight: &FightView,
    view: &HeroView,
    first: Option<FighterId>,
    ui: &Ui,
) -> Reader {
    let player = &view.player;
    let theme = &ui.theme;
    let legend = Legend::of_fight(fight, ui.look());
    let mut fighters = fight.targets();
    fighters.extend(fight.allies.iter().filter(|ally| ally.hp > 0));
    fighters.push(&fight.hero);
    let mut pages = Vec::new();
    for fighter in &fighters {
        let sprite = match fighter.id {
            FighterId::HERO => player.hero.id(),
            _ => &fighter.sprite,
        };
        let page = fighter_page(combat, fight, fighter, &legend, theme);
        pages.push(page.with_picture(Picture::of(content, sprite)));
    }
    if let Some(pressure) = view.pressure {
        let line = theme.entry("Pressure", &pressure.explanation());
        pages.push(Page::new("Pressure", vec![line]));
    }
    pages.push(hand_page(fight, theme));
    pages.extend(item_page(player, theme));
    pages.extend(relic_page(player, theme));
    pages.extend(pile_pages(combat, theme));
    let first = fighters
        .iter()
        .position(|fighter| Some(fighter.id) == first);
    Reader::new("Inspect", pages).at_page(first.unwrap_or(0))
}

pub(in crate::tui) fn deck_reader(
    combat: &HeroCombat,
    player: &PlayerView,
    at_relics: bool,
    theme: &Theme,
) -> Reader {
    let terms = combat.tables().terms();
    let owned = combat.owned().iter().map(|piece| combat.owned_view(*piece));
    let lines = pile_lines(
        combat,
        owned.collect(),
        "Every fight starts with these.",
        theme,
    );
    let mut pages = vec![Page::new(&capitalised(terms.owned), lines)];
    if combat.active() {
        pages.extend(pile_pages(combat, theme));
    }
    pages.extend(item_page(player, theme));
    pages.extend(relic_page(player, theme));
    let first = if at_relics { pages.len() - 1 } else { 0 };
    Reader::new(kit_panes(terms.kit).labels().owned, pages).at_page(first)
}

/// A row for each card, then the terms that they use.
fn card_lines(faces: &[CardFace<'_>], theme: &Theme) -> Vec<Line<'static>> {
    let names = faces.iter().map(|face| width(&face.card.name));
    let name_columns = names.max().unwrap_or(0).min(LONGEST_NAME);
    let mut lines: Vec<_> = faces
        .iter()
        .map(|face| face.as_row(name_columns, theme))
        .collect();
    lines.push(Line::default());
    lines.extend(term_lines(faces.iter().map(|face| face.card), theme));
    lines
}

/// Each term that the cards use, once.
fn term_lines<'a>(cards: impl Iterator<Item = &'a CardView>, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut terms: Vec<_> = cards.flat_map(|card| &card.glossary).collect();
    terms.sort();
    terms.dedup_by_key(|(term, _)| term);
    for (term, meaning) in terms {
        lines.push(theme.entry(term, meaning));
    }
    lines
}

fn hand_page(fight: &FightView, theme: &Theme) -> Page {
    let panes = kit_panes(fight.kit);
    let cards = fight.hand.iter().map(|held| panes.inspected(held));
    let faces: Vec<_> = cards.map(CardFace::of).collect();
    Page::new(panes.labels().hand, card_lines(&faces, theme))
}

fn pile_lines(
    combat: &HeroCombat,
    cards: Vec<CardView>,
    about: &str,
    theme: &Theme,
) -> Vec<Line<'static>> {
    fn counted((card, count): &(CardView, usize)) -> CardFace<'_> {
        CardFace {
            key: format!("{count:>2}×"),
            ..CardFace::of(card)
        }
    }
    let size = combat.tables().terms().counted(cards.len());
    let heading = styled(format!("{size}. {about}"), theme.quiet);
    let stacks = words::stacked(cards);
    let faces: Vec<_> = stacks.iter().map(counted).collect();
    let mut lines = vec![heading.into(), Line::default()];
    lines.extend(card_lines(&faces, theme));
    lines
}

fn pile_pages(combat: &HeroCombat, theme: &Theme) -> Vec<Page> {
    let piles = kit_panes(combat.tables().terms().kit).piles(combat);
    let page = |pile: &Pile| {
        let cards = pile.pieces.iter().map(|piece| combat.piled_view(*piece));
        Page::new(
            pile.name,
            pile_lines(combat, cards.collect(), pile.about, theme),
        )
    };
    piles.iter().map(page).collect()
}

/// `None` if the hero carries none.
fn item_page(player: &PlayerView, theme: &Theme) -> Option<Page> {
    if player.items.is_empty() {
        return None;
    }
    let about =
        "An item is used once, for no energy. One that only heals works between fights too.";
    let mut lines = vec![styled(about, theme.quiet).into(), Line::default()];
    for item in &player.items {
        lines.push(theme.entry(&items::title(item), &item.text));
    }
    lines.push(Line::default());
    lines.extend(term_lines(
        player.items.iter().map(|item| &item.held.card),
        theme,
    ));
    Some(Page::new("Items", lines))
}

/// `None` if the hero has none, and is not in a campaign, where some could be found.
fn relic_page(player: &PlayerView, theme: &Theme) -> Option<Page> {
    let mut lines = Vec::new();
    for (name, text) in player.relics.iter().map(words::relic) {
        lines.push(theme.entry(&name, &text));
    }
    let is_campaign = player.gold.is_some();
    if lines.is_empty() && is_campaign {
        lines.push("You have no relics yet. Elites, chests, shops and stories have them.".into());
    }
    for (name, text) in words::omens_and_hardships(player) {
        lines.extend([Line::default(), theme.entry(&name, &text)]);
    }
    (!lines.is_empty()).then(|| Page::new("Relics", lines))
}

fn fighter_page(
    combat: &HeroCombat,
    fight: &FightView,
    fighter: &FighterView,
    legend: &Legend,
    theme: &Theme,
) -> Page {
    let mut facts = format!("  {}/{} health", fighter.hp, fighter.max_hp);
    if fighter.kind != Rank::Normal {
        facts += &format!(", {}", fighter.kind);
    }
    let mut lines = vec![Line::from(vec![
        styled(&fighter.name, theme.accent),
        plain(facts),
    ])];
    if let Some(flavour) = combat.fighter(fighter.id).and_then(|one| one.def().text()) {
        lines.push(styled(flavour, theme.quiet).into());
    }
    lines.push(Line::default());
    let mut entries = words::about_fighter(combat, fighter);
    let of_the_plan = usize::from(fighter.intent.is_some()) + words::plan(fighter).len();
    entries.splice(
        of_the_plan..of_the_plan,
        timeline::waiting_entries(fight, fighter),
    );
    for (mut term, meaning) in entries {
        let is_named = |it: &&StatusView| term == format!("{} {}", it.name, it.signed_stacks);
        if let Some(status) = fighter.statuses.iter().find(is_named) {
            term += &format!(" ({})", legend.mark_of(status));
        }
        if term == "Pattern" {
            lines.push(Line::default());
        }
        lines.push(theme.entry(&term, &meaning));
    }
    if fighter.id == FighterId::HERO {
        let energy = format!(
            "{} left. Each turn starts with {}.",
            fight.energy, fight.energy_per_turn
        );
        lines.push(theme.entry("Energy", &energy));
        lines.push(Line::default());
        lines.extend(end_of_turn(fight, theme));
    }
    Page::new(&fight.name_of(fighter.id), lines)
}

fn end_of_turn(fight: &FightView, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = vec![styled("If you end the turn now", theme.accent).into()];
    match &fight.incoming().lines {
        Some(steps) => {
            for step in steps.iter().filter(|step| step.tone != Tone::Heading) {
                lines.push(styled(&step.text, theme.tone(step.tone)).into());
            }
        }
        None => lines.push(format!("A draw decides: {}.", forecast::incoming(fight)).into()),
    }
    if let Some(way_out) = forecast::way_out(fight) {
        lines.push(styled(way_out, theme.strong).into());
    }
    lines
}
