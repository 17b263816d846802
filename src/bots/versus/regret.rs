//! Regret matching, which finds a mixed strategy for a zero-sum matrix game.

const ITERATIONS: usize = 200;

/// How often to play each of `plans` plans, so that no guess can exploit the mix.
/// `payoffs` is indexed by the opponent's guess, and then by our plan.
pub(super) fn equilibrium_mix(payoffs: &[Vec<f64>], plans: usize) -> Vec<f64> {
    let mut our_regrets = vec![0.0; plans];
    let mut their_regrets = vec![0.0; payoffs.len()];
    let mut summed_mixes = vec![0.0; plans];
    for _ in 0..ITERATIONS {
        let our_mix = normalised(&our_regrets);
        let their_mix = normalised(&their_regrets);
        let value_by_guess: Vec<f64> = payoffs.iter().map(|row| dot(row, &our_mix)).collect();
        let value = dot(&value_by_guess, &their_mix);

        // Each side regrets what it would have gained by playing one choice alone.
        for (plan, regret) in our_regrets.iter_mut().enumerate() {
            let plan_value: f64 = payoffs
                .iter()
                .zip(&their_mix)
                .map(|(row, share)| row[plan] * share)
                .sum();
            *regret = (*regret + plan_value - value).max(0.0);
            summed_mixes[plan] += our_mix[plan];
        }
        for (regret, guess_value) in their_regrets.iter_mut().zip(value_by_guess) {
            *regret = (*regret + value - guess_value).max(0.0);
        }
    }
    normalised(&summed_mixes)
}

/// The weights scaled to sum to 1; equal shares if they are all 0.
fn normalised(weights: &[f64]) -> Vec<f64> {
    let total: f64 = weights.iter().sum();
    if total > 0.0 {
        weights.iter().map(|weight| weight / total).collect()
    } else {
        vec![1.0 / weights.len() as f64; weights.len()]
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
