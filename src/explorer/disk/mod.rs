//! The explorer's reading and writing of files. All of it runs on a worker.

pub mod found_rescues;
pub mod rescuer;
pub mod writing;
