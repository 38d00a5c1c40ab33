//! A refusal names its true cause.
