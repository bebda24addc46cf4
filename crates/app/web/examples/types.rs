//! Prints the page's types. `cargo xtask e2e browser` runs this.

fn main() {
    print!("{}", web::typescript());
}
