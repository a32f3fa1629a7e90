//! The library's functions, as `python/tripop` calls them. That code checks arguments and is the
//! public interface; this one returns plain tuples, or JSON where results nest deeply.

mod chain;
mod grid;
mod reply;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::chain::{
        chain_generate, chain_moves, chain_play, chain_read, chain_solve, chain_solve_batch,
    };
    #[pymodule_export]
    use crate::grid::{
        grid_generate, grid_moves, grid_plan, grid_play, grid_read, grid_solve, grid_solve_batch,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
