mod advice;
mod dice;
mod game;
mod rules;
mod sim;
mod store;
mod units;
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
