//! `test`: plays the tests of some packs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::cli::environment::Environment;
use crate::cli::failure::{Failure, print_to_stderr};
use crate::content::Content;
use crate::modes::{TestResult, run_tests};
use crate::save::PackChoice;

pub(crate) fn test(environment: &Environment, paths: &[PathBuf]) -> Result<(), Failure> {
    let with_paths = |paths: &[PathBuf]| PackChoice {
        given: [&environment.packs.given, paths].concat(),
        ..PackChoice::default()
    };
    // Those of `--content` lie beneath, like the shipped pack, and are not tested.
    let beneath = with_paths(&[]).for_new_game().len();
    let content = Arc::new(Content::load(with_paths(paths).for_new_game())?);
    let results = run_tests(&content, beneath.min(content.packs().len() - 1));
    let failed = results.iter().filter(|it| it.failure.is_some()).count();
    let passed = results.len() - failed;

    let mut output = io::stdout().lock();
    if environment.common.json {
        let tests: Value = results.iter().map(json_result).collect();
        let report = json!({ "passed": passed, "failed": failed, "tests": tests });
        writeln!(output, "{report}")?;
    } else {
        for warning in content.warnings() {
            print_to_stderr(&format!("warning: {warning}"));
        }
        for result in &results {
            writeln!(output, "{}", line(result))?;
        }
        writeln!(output, "{passed} passed, {failed} failed")?;
    }
    if failed > 0 {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

fn line(result: &TestResult) -> String {
    let id = &result.id;
    let Some(failure) = &result.failure else {
        return format!("ok      {id}");
    };
    let reasons = failure.reasons.join("; ");
    match failure.step {
        0 => format!("FAILED  {id}: {reasons}"),
        step => format!("FAILED  {id}: step {step}: {reasons}"),
    }
}

fn json_result(result: &TestResult) -> Value {
    match &result.failure {
        None => json!({ "id": result.id, "ok": true }),
        Some(it) => json!({ "id": result.id, "ok": false, "step": it.step, "reasons": it.reasons }),
    }
}
