fn main() -> std::process::ExitCode {
    jeddak::cli::run()
}
