mod dice;
mod rules;
mod sim;
mod units;
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
