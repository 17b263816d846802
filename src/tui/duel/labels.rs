//! What is written over the arena: the foe's wind-up, a word for each blow, and rounds' results.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::camera::Camera;
use super::recent::{LABEL_STEPS, RecentEvent};
use crate::data::text::capitalised;
use crate::melee::{Attack, DuelEvent, Duellist, PARRY_STEPS, State, Technique};
use crate::modes::DuelView;
use crate::modes::duel::player_name;
use crate::modes::view::{DuelIntentView, DuellistView};
use crate::text::duel::blow_name;
use crate::tui::paint::{Canvas, line_width, styled};
use crate::tui::theme::Theme;

// The heights at which labels are written, in centimetres.
const OVER_A_RAISED_WEAPON: f64 = 290.0;
const OVER_THE_HEAD: f64 = 240.0;
const AT_THE_HEAD: f64 = 215.0;
const AT_THE_LEGS: f64 = 70.0;

const WIND_UP_CELLS: u32 = 10;

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    camera: Camera,
    view: &DuelView,
    recent: &[RecentEvent],
) {
    let theme = canvas.theme;
    draw_state(canvas, camera, &view.you, your_state(view, theme));
    draw_state(
        canvas,
        camera,
        &view.foe,
        state_for_the_other(&view.foe, &view.you, theme),
    );
    for recent in recent {
        draw_blow(canvas, camera, view, *recent);
        if let Some(text) = round_banner(recent.event, view) {
            let area = Rect {
                y: camera.row(OVER_A_RAISED_WEAPON) + 1,
                ..camera.area
            };
            canvas.centre(area, styled(format!("  {text}  "), theme.selected));
        }
    }
}

/// Centres a line on a duellist, as far as the arena's edges allow.
fn draw_over(
    canvas: &mut Canvas<'_>,
    camera: Camera,
    duellist: &DuellistView,
    y: u16,
    line: Line<'_>,
) {
    let area = camera.area;
    let width = line_width(&line);
    let centred_x = camera.column(duellist.x.into()).saturating_sub(width / 2);
    let max_x = area.right().saturating_sub(width).max(area.x);
    let x = centred_x.clamp(area.x, max_x);
    canvas.left(Rect::new(x, y.max(area.y), width, 1), line);
}

fn draw_state(
    canvas: &mut Canvas<'_>,
    camera: Camera,
    duellist: &DuellistView,
    state: Option<Line<'_>>,
) {
    if let Some(state) = state {
        let height = match duellist.intent {
            Some(intent) if intent.attack == Attack::Heavy => OVER_A_RAISED_WEAPON,
            _ => OVER_THE_HEAD,
        };
        draw_over(canvas, camera, duellist, camera.row(height), state);
    }
    if duellist.burning {
        let warning = styled(" BURNING ", canvas.theme.alarm).into();
        draw_over(canvas, camera, duellist, camera.row(AT_THE_LEGS), warning);
    }
}

fn your_state(view: &DuelView, theme: &Theme) -> Option<Line<'static>> {
    let is_holding = view
        .you
        .intent
        .is_some_and(|it| it.technique == Technique::Held);
    if view.two_players || is_holding {
        return state_for_the_other(&view.you, &view.foe, theme);
    }
    let is_staggered = view.you.state == State::Stagger;
    is_staggered.then(|| stagger_label(" staggered ", theme))
}

/// What one duellist is doing, as the other needs to know it.
fn state_for_the_other(
    duellist: &DuellistView,
    other: &DuellistView,
    theme: &Theme,
) -> Option<Line<'static>> {
    if duellist.state == State::Stagger {
        return Some(stagger_label(" OPEN ", theme));
    }
    Some(wind_up(duellist.intent?, other.can_parry, theme))
}

fn stagger_label(text: &str, theme: &Theme) -> Line<'static> {
    styled(text, theme.energy.patch(theme.selected)).into()
}

/// `HEAVY 26 ▬▬▬▬───`: the bar is full, and lit, while a block would be a parry, or for a
/// breaker, while a dodge would be in time.
fn wind_up(intent: DuelIntentView, can_parry: bool, theme: &Theme) -> Line<'static> {
    let (name, colour) = match (intent.technique, intent.attack) {
        (Technique::Breaker, _) => ("!! DODGE !!", theme.breaker()),
        (Technique::Held, _) => ("HELD", theme.harm),
        (Technique::FollowUp, _) => ("Again", theme.energy),
        (_, Attack::Heavy) => ("HEAVY", theme.harm),
        (_, Attack::Light) => ("Attack", theme.energy),
    };
    let attack = format!("{name} {}", intent.damage);
    let Some(steps) = intent.lands_in else {
        // It falls short, or a quicker blow cuts it off.
        let blow = capitalised(blow_name(intent));
        return styled(format!("{blow} won't land"), theme.quiet).into();
    };
    let steps_too_early = steps.saturating_sub(PARRY_STEPS);
    let empty = (steps_too_early * WIND_UP_CELLS)
        .div_ceil(intent.wind_up.max(1))
        .min(WIND_UP_CELLS);
    let filled = "▬".repeat((WIND_UP_CELLS - empty) as usize);
    let emphasis = if steps_too_early == 0 && (can_parry || intent.technique == Technique::Breaker)
    {
        theme.selected
    } else {
        theme.strong
    };
    Line::from(vec![
        styled(format!("{attack} {filled}"), colour.patch(emphasis)),
        styled("─".repeat(empty as usize), theme.quiet),
    ])
}

/// A word over whoever was attacked, or has feinted, which rises as it ages.
fn draw_blow(canvas: &mut Canvas<'_>, camera: Camera, view: &DuelView, recent: RecentEvent) {
    let who = match (recent.event, recent.event.blow()) {
        (DuelEvent::Feinted { attacker }, _) => attacker,
        (_, Some((attacker, _))) => attacker.other(),
        _ => return,
    };
    let Some(label) = blow_label(recent.event, canvas.theme) else {
        return;
    };
    let rise = (recent.age * 2 / LABEL_STEPS) as u16;
    let y = camera.row(AT_THE_HEAD).saturating_sub(rise);
    draw_over(canvas, camera, view.of_side(who), y, label.into());
}

fn blow_label(event: DuelEvent, theme: &Theme) -> Option<Span<'static>> {
    let (text, style) = match event {
        DuelEvent::Hit { damage, .. } => (format!(" HIT -{damage} "), theme.harm),
        DuelEvent::Blocked { broken: true, .. } => (" GUARD BROKEN ".into(), theme.harm),
        DuelEvent::Blocked { .. } => (" block ".into(), theme.block),
        DuelEvent::Parried { .. } => (" PARRY! ".into(), theme.good),
        DuelEvent::Dodged { .. } => (" dodge ".into(), theme.plain),
        DuelEvent::Feinted { .. } => (" feint ".into(), theme.plain),
        _ => return None,
    };
    Some(styled(text, style.patch(theme.selected)))
}

fn round_banner(event: DuelEvent, view: &DuelView) -> Option<String> {
    Some(match event {
        DuelEvent::Over { winner } => match winner {
            Some(who) if view.two_players => format!("ROUND TO {}", player_name(who)),
            Some(Duellist::First) => "ROUND WON".into(),
            Some(Duellist::Second) => "ROUND LOST".into(),
            None => "BOTH FALL".into(),
        },
        DuelEvent::Restart => format!("ROUND {}", view.round),
        _ => return None,
    })
}
