//! Controls, data and saved settings, where a scenario cannot say it.

mod any_input;
mod data;
mod host;
mod parts;
mod saving;
mod typing;
