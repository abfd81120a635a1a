//! The program's exit status.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Different = 1,
    BadInput = 2,
    Interrupted = 130,
}
