//! Why a request failed, as the reply gives it.

use crate::combat::CombatError;

pub(super) struct Failure {
    /// The reply's `error`, for programs.
    pub code: &'static str,
    /// The reply's `message`, for people.
    pub message: String,
}

impl Failure {
    pub fn new(code: &'static str, message: String) -> Self {
        Self { code, message }
    }

    pub fn bad_request(message: String) -> Self {
        Self::new("bad_request", message)
    }
}

impl From<CombatError> for Failure {
    fn from(error: CombatError) -> Self {
        let code = match error {
            CombatError::NoFight => "no_fight",
            CombatError::NotDriven => "not_driven",
            CombatError::UnknownFighter(_) => "unknown_fighter",
            CombatError::Fallen(_) => "fallen",
            CombatError::NotItsTurn(_) => "not_its_turn",
            CombatError::UnknownMove { .. } => "unknown_move",
            CombatError::NoCandidates => "no_candidates",
            CombatError::NotAiming => "not_aiming",
            CombatError::BadTarget(_) => "bad_target",
            _ => "bad_request",
        };
        Self::new(code, error.to_string())
    }
}
