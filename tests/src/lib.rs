//! Menuet's integration tests and examples.
