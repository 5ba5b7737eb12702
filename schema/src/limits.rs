//! The most that a project, or the data given to it, may ask for.

/// Bytes in a screen, locale or data file.
pub const FILE_BYTES: usize = 2 << 20;
/// Depth of nodes, of components, and of an expression.
pub const NESTING: usize = 48;
/// Widgets built for one screen.
pub const WIDGETS: usize = 100_000;
/// Widgets and their parts, in all open screens.
pub const BOXES: usize = 250_000;
/// Bytes of text in all open screens.
pub const SHOWN_TEXT_BYTES: usize = 3 << 20;
/// Terms worked out for one input or one update. Lists and texts count by their length.
pub const TERMS_AT_ONCE: usize = 50_000_000;
/// Bytes in all of a project's screen files.
pub const SCREEN_FILES_BYTES: usize = 8 << 20;
/// Bytes in all of a project's locale files.
pub const LOCALE_FILES_BYTES: usize = 16 << 20;
/// Messages, terms and attributes in all of a project's locales.
pub const MESSAGES: usize = 500_000;
/// Terms in one expression, with its `let`s, parameters and tokens written out.
pub const EXPRESSION_TERMS: usize = 10_000;
/// Widgets in all of a project's screens, with their components written out.
pub const PROJECT_WIDGETS: usize = 250_000;
/// Bytes of all of a project's screens, with their components written out.
pub const PROJECT_BYTES: usize = 16 << 20;
/// Terms, arguments and constant fields in a project, with everything written out.
pub const PROJECT_TERMS: usize = 4_000_000;
/// Parameters, arguments, fields or choices in one declaration.
pub const FIELDS: usize = 1024;
/// Bindings in one property of a hotkey.
pub const BINDINGS: usize = 4;
/// Rows in a list.
pub const ROWS: usize = 1_000_000;
/// Steps run for one input or one update.
pub const STEPS: usize = 10_000;
/// Screens on one stack.
pub const STACK_DEPTH: usize = 64;
/// Pixels along either side of an image.
pub const IMAGE_SIDE: u32 = 8192;
/// Bytes of decoded images held at once.
pub const DECODED_IMAGE_BYTES: usize = 512 << 20;
/// Bytes in a font or image file.
pub const MEDIA_BYTES: usize = 64 << 20;
/// Bytes in a pack.
pub const PACK_BYTES: usize = 1 << 30;
/// Bytes in a pack's list of files.
pub const PACK_INDEX_BYTES: usize = 16 << 20;
/// Bytes in one text: from data, from a template, or from a message as it expands.
pub const TEXT_BYTES: usize = 256 << 10;
/// Bytes of multi-line strings in one screen file.
pub const MULTILINE_BYTES: usize = 256 << 10;
/// Font size on screen, in pixels.
pub const FONT_PIXELS: f32 = 1024.0;
/// Players at once.
pub const PLAYERS: usize = 8;
/// Faults reported for one file.
pub const FAULTS_PER_FILE: usize = 100;
