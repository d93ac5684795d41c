fn main() -> std::process::ExitCode {
    adit::run()
}
