//! Sorting two rows on two threads.

use std::{collections::HashSet, sync::Mutex, thread};

use greedy_trio::harness::parallel_sort::{MIN_PARALLEL_LENGTH, sort_rows};
use greedy_trio::horses::sorting::sort;
use greedy_trio::random::Random;

/// Sorts two random rows of length `n`, checks them, and returns the number of threads that sorted.
pub fn count_sorting_threads(n: usize) -> usize {
    let mut random = Random::new(1);
    let mut first = random.next_ints(n, i32::MIN..=i32::MAX);
    let mut second = random.next_ints(n, i32::MIN..=i32::MAX);
    let mut expected = [first.clone(), second.clone()];
    for row in &mut expected {
        row.sort();
    }
    let thread_ids = Mutex::new(HashSet::new());
    sort_rows(&mut first, &mut second, |row, scratch| {
        thread_ids.lock().unwrap().insert(thread::current().id());
        sort(row, scratch);
    });
    assert!([first, second] == expected);
    thread_ids.into_inner().unwrap().len()
}

#[test]
fn uses_second_thread_only_for_long_rows() {
    let core_count = thread::available_parallelism().unwrap().get();
    assert_eq!(count_sorting_threads(MIN_PARALLEL_LENGTH - 1), 1);
    assert_eq!(count_sorting_threads(MIN_PARALLEL_LENGTH), core_count.min(2));
}
