mod diagnosis;
mod shapes;

use super::*;

fn names(findings: &Findings) -> Vec<&str> {
    findings.causes.iter().map(|cause| cause.name()).collect()
}
