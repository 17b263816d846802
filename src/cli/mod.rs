//! The command line.

/// Runs the program.
pub fn run() -> std::process::ExitCode {
    let args: Vec<String> = std::env::args().collect();
    let after = |flag: &'static str| args.windows(2).filter(move |pair| pair[0] == flag).map(|pair| pair[1].clone());
    let shipped = (!args.iter().any(|arg| arg == "--bare")).then(crate::content::Pack::shipped);
    match crate::content::Content::load(shipped.into_iter().chain(after("--content").map(crate::content::Pack::read))) {
        Ok(content) => {
            let rules = crate::combat::Rules::new(content.definitions().clone(), ());
            let seed = after("--seed").next().and_then(|seed| seed.parse().ok()).unwrap_or_default();
            let combat = crate::combat::Combat::new(rules.into(), (), seed);
            crate::text::engine::serve(combat, std::io::stdin().lock(), std::io::stdout().lock()).ok();
            0.into()
        }
        Err(error) => {
            eprintln!("{error}");
            1.into()
        }
    }
}
