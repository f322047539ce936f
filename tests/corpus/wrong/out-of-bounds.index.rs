fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: usize = words[0].parse().unwrap();
    let mut wheel = vec!["?"; n];
    let mut at = 0;
    for spin in words[2..].chunks(2) {
        let s: usize = spin[0].parse().unwrap();
        at = (at + n - s % n) % (n + 1); //~ turning
        if wheel[at] != spin[1] && (wheel[at] != "?" || wheel.contains(&spin[1])) {
            return println!("!");
        }
        wheel[at] = spin[1];
    }
    println!("{}{}", wheel[at..].concat(), wheel[..at].concat());
}
//~ turning: The position is taken modulo N + 1.
//~ shows: out-of-bounds
//~ false: reading sizing storing clash duplicate printing unset
//~ known: line
