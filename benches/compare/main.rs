//! Whole processes, timed in turn against a rival. `cargo bench -- NAME` runs one part.

mod class;
mod measure;
mod rate;
mod shrink;
mod solve;
mod wait;

/// Prints its figures, and works in the folder that it is given.
type Part = fn(&std::path::Path);

fn main() {
    let parts: [(&str, Part); 8] = [
        ("solve", solve::compare),
        ("rate", rate::compare),
        ("right", wait::right),
        ("endless", wait::endless),
        ("shrink", shrink::compare),
        ("class", class::compare),
        ("students", class::students),
        ("roster", class::roster),
    ];
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}");
            part(tempfile::tempdir().unwrap().path());
        }
    }
}
