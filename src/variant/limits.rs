//! The sizes past which a variant is refused. `docs/language.md` and `docs/tables.md` list them for users.

pub const FILE_BYTES: usize = 1_000_000;
/// A workbook on disk, and again with its parts unpacked.
pub const WORKBOOK_BYTES: usize = 20_000_000;
pub const SHEETS: usize = 64;
/// The filled cells of the sheet that is read.
pub const SHEET_CELLS: usize = 100_000;
/// The cells of an .ods file, counting the empty ones above and to the left of filled ones.
pub const ODS_CELLS: usize = 1_000_000;
pub const TABLE_ROWS: usize = 10_000;
pub const TABLE_COLUMNS: usize = 256;
pub const FACES: usize = 256;
pub const EXTENDS_LEVELS: usize = 16;
pub const POINTS: usize = 128;
pub const PIECES_A_SIDE: usize = 16;
pub const KINDS: usize = 8;
pub const LOTS: usize = 12;
pub const SCORE: i8 = 64;
pub const SCORES_IN_A_TURN: usize = 12;
/// With `must_use`, which has to try the orders in which they can be spent.
pub const SCORES_TO_BE_USED: usize = 4;
pub const TURNS_TO_MISS: i32 = 12;
pub const PATTERNS: usize = 65_536;
pub const POINTS_IN_A_LIST: usize = 512;
pub const RULES: usize = 96;
/// Loops of rules are refused when a variant is compiled, so this is a backstop for those that cannot be seen there.
pub const EVENTS_IN_A_CHAIN: usize = 10_000;
pub const SHORTCUTS: usize = 32;
pub const WINS: usize = 16;
pub const CLAIMS: usize = 64;
pub const COUNTERS: usize = 8;
pub const COUNTER_VALUE: i32 = 1_000_000;
pub const THROW_TESTS: usize = 64;
/// Areas, named throws, shapes in the drawing, and the options of all readings: this many of each.
pub const NAMED_PARTS: usize = 256;
pub const PHRASES_IN_A_LIST: usize = 16;
pub const PHRASE_CHARS: usize = 400;
pub const NAME_CHARS: usize = 200;
/// The files that one variant reads, those it extends included.
pub const FILES: usize = 64;
/// The patterns of a throw, times the marks that its tests look for. It bounds the work of compiling them.
pub const THROW_TEST_WORK: usize = 4_000_000;
/// Up to this many patterns, each test of the throw is tried at once to see whether it can ever hold.
pub const QUICK_PATTERNS: usize = 4096;
