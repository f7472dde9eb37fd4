fn main() -> std::process::ExitCode {
    reprieve_server::run()
}
