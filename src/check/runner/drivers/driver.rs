//! Calls a function in the student's file. runner/call.rs describes the input and the output, and
//! languages/rust.rs adds `snl_tui_call` to the student's module. This file is no part of the crate.

use std::collections::HashMap;
use std::io::Write;

mod student_code;

pub struct Solution;

/// What the student's module gets, unless it has something of the same name.
mod imports {
    pub use super::Solution;
    pub use std::collections::*;
}

fn as_number(rows: &[Vec<i32>]) -> i32 {
    rows[0][0]
}

fn as_list(rows: &[Vec<i32>]) -> Vec<i32> {
    rows[0].clone()
}

fn as_table(rows: &[Vec<i32>]) -> Vec<Vec<i32>> {
    rows.to_vec()
}

fn as_map(rows: &[Vec<i32>]) -> HashMap<i32, i32> {
    rows.iter().map(|row| (row[0], row[1])).collect()
}

fn read_argument(numbers: &mut impl Iterator<Item = i32>) -> Vec<Vec<i32>> {
    let height = numbers.next().unwrap();
    let width = numbers.next().unwrap() as usize;
    (0..height).map(|_| numbers.take(width).collect()).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let mut answers = std::fs::File::create("output.txt").unwrap();
    while let Some(count) = numbers.next() {
        let call: Vec<_> = (0..count).map(|_| read_argument(&mut numbers)).collect();
        writeln!(answers, "{}", student_code::snl_tui_call(&call)).unwrap();
    }
}
