//! The desktop launcher.

fn main() -> std::process::ExitCode {
    reprieve::run()
}
