//! The `liubo` program.

fn main() -> std::process::ExitCode {
    liubo::command_line()
}
