//! The library, through its public interface.

mod explain;
mod read;
