// Degree Sequence of Graph G (HDU 2454): does a simple graph have these degrees?
// Input: T, then T cases of n and n degrees. Output: yes or no for each case.
// Limits on HDU: n <= 999, no upper bound for T or a degree.
// This file is generated. To experiment, copy it first and edit the copy.

fn main() {
    let mut input = Input::default();
    let case_count: u32 = input.read_number();
    for _ in 0..case_count {
        let n: u32 = input.read_number();
        let mut degrees = Vec::new();
        for _ in 0..n {
            degrees.push(input.read_number());
        }
        if havel_hakimi(degrees) {
            println!("yes");
        } else {
            println!("no");
        }
    }
}
