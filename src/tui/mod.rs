pub const ENDING_SIGNALS: &[i32] = &[2];
pub fn run(_: Option<&std::path::Path>, _: bool) -> Result<(), crate::game::Error> {
    Ok(())
}
