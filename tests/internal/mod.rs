//! Tests that reach inside the library, to set up positions. They are compiled as its unit tests.

mod rules;
mod support;
