//! `test`: plays the tests of some packs.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::check::Findings;
use crate::cli::environment::Environment;
use crate::cli::failure::Failure;
use crate::modes::{TestResult, run_tests};
use crate::save::PackChoice;

pub(crate) fn test(environment: &Environment, paths: &[PathBuf]) -> Result<(), Failure> {
    let content = Arc::new(environment.content_to_work_on(paths)?);
    // Those of `--content` lie beneath, like the shipped and the installed ones, and are not tested.
    let tested = PackChoice::default().and(paths);
    let findings = Findings::of(&content, &tested);
    let first = findings
        .packs
        .first()
        .copied()
        .unwrap_or(content.packs().len());
    let results = run_tests(&content, first);
    let failed = results.iter().filter(|it| it.failure.is_some()).count();
    let passed = results.len() - failed;

    let mut output = io::stdout().lock();
    if environment.common.json {
        let tests: Value = results.iter().map(json_result).collect();
        let report = json!({ "passed": passed, "failed": failed, "tests": tests });
        writeln!(output, "{report}")?;
    } else {
        findings.warn();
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
