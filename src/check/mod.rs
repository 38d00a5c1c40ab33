//! Tests a student's program.

mod reply;

pub use reply::Reply;
