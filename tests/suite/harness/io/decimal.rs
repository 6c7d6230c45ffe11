//! Integer formatting against `writeln!`.

use std::io::Write;

use greedy_trio::harness::io::decimal::write_integer_line;
use greedy_trio::random::Random;

/// Every small number, those next to each power of ten, and seeded large ones.
fn generate_numbers() -> Vec<i32> {
    let mut numbers: Vec<i32> = (0..20_000).collect();
    for power in 0..=9 {
        let round = 10i32.pow(power);
        numbers.extend([round - 1, round, round + 1]);
    }
    numbers.extend(Random::new(13).next_ints(50_000, 0..=110_000_000));
    numbers
}

#[test]
fn matches_writeln() {
    let mut actual = Vec::new();
    let mut expected = Vec::new();
    for number in generate_numbers().into_iter().map(i64::from) {
        for total in [number, -number, number * 1_000_000] {
            write_integer_line(total, &mut actual).unwrap();
            writeln!(expected, "{total}").unwrap();
        }
    }
    assert!(actual == expected);
}
