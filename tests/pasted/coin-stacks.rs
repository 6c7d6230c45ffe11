// Coin Stacks (NCPC 2020 C): a move takes a coin from each of two stacks.
// Can moves take all the coins?
// Input: n, then n stack sizes. Output: no, or yes and one move per line.
// Limits on Kattis: 2 <= n <= 50, at most 1000 coins in all.
// This file is generated. To experiment, copy it first and edit the copy.

fn main() {
    let mut input = Input::default();
    let n: u32 = input.read_number();
    let mut stacks = Vec::new();
    for _ in 0..n {
        stacks.push(input.read_number());
    }
    let plan = pair_halves(&stacks);
    if let Some(moves) = plan {
        println!("yes");
        for (first, second) in moves {
            // The judge numbers stacks from 1.
            println!("{} {}", first + 1, second + 1);
        }
    } else {
        println!("no");
    }
}
