// Tian Ji's horse race (Luogu P1650, HDU 1052): Tian pairs his horses with the
// king's, and the faster horse of each pair wins 200 from the other side.
// Input: cases of n, his n speeds and the king's, up to a 0 or the end.
// Output: Tian's maximum total for each case.
// Limits on HDU, POJ and UVa: up to 50 cases, n <= 1000, no range for speeds.
// Limits on Luogu: one case and no 0, n <= 2000, speeds 0 to 100.
// This file is generated. To experiment, copy it first and edit the copy.

fn main() {
    let mut input = Input::default();
    let mut n: u32 = input.read_number();
    while n > 0 {
        let tian = read_speeds(&mut input, n);
        let king = read_speeds(&mut input, n);
        println!("{}", winnings(&tian, &king));
        // Luogu's input has no terminating 0.
        if !input.has_token() {
            break;
        }
        n = input.read_number();
    }
}

fn read_speeds(input: &mut Input, n: u32) -> Vec<i32> {
    let mut speeds = Vec::new();
    for _ in 0..n {
        speeds.push(input.read_number());
    }
    speeds
}
