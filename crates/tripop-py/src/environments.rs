//! The native half of `tripop.gym`. Records come as a `bytearray`, which NumPy reads with no copy.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use tripop_api::{Error, package};

use crate::argument::{self, Role};
use crate::reply::{Class, build};
use crate::verb::exception;
use crate::work::on_threads;

/// Environments of one kind.
#[pyclass]
#[derive(Clone)]
pub struct Environments(package::Environments);

#[pymethods]
impl Environments {
    #[new]
    fn new(options: Bound<PyAny>) -> PyResult<Self> {
        let all = package::Environments::new(&argument::json(&options, Role::Other)?);
        all.map(Self).map_err(|error| exception(options.py(), error, &[]))
    }

    fn describe<'py>(&self, py: Python<'py>, classes: Vec<Class>) -> PyResult<Bound<'py, PyAny>> {
        build(py, &classes, &self.0.description())
    }

    fn save(&self, index: usize) -> PyResult<String> {
        self.0.save(index).ok_or_else(|| PyIndexError::new_err("there is no such environment"))
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        orders: Vec<(bool, Option<u64>)>,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        self.records(py, |all, records| all.reset(&orders, records))
    }

    /// `actions` are little-endian 64-bit numbers.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[u8],
        resets: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let actions: Vec<_> =
            actions.as_chunks().0.iter().map(|&it| i64::from_le_bytes(it)).collect();
        self.records(py, |all, records| all.step(&actions, resets, records))
    }

    fn __deepcopy__(&self, memo: Bound<PyAny>) -> Self {
        drop(memo);
        self.clone()
    }
}

impl Environments {
    fn records<'py>(
        &mut self,
        py: Python<'py>,
        work: impl FnOnce(&mut package::Environments, &mut [u8]) -> Result<(), Error> + Send,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let (threads, is_shared) = (self.0.threads, self.0.is_worth_threads());
        PyByteArray::new_with(py, self.0.bytes(), |records| {
            let work = || work(&mut self.0, records);
            let done = if is_shared { on_threads(py, threads, work)? } else { py.detach(work) };
            done.map_err(|error| exception(py, error, &[]))
        })
    }
}
