//! Python's values as JSON: NumPy's arrays and numbers, dataclasses, and any iterable.

use std::cell::Cell;

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyFrozenSet, PyInt, PySet, PyString};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};
use tripop_api::package::{LONGEST, Subject};

/// What a value stands for. A board ends after its first row or cell past the limit, which is
/// enough for the engine to refuse it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Levels,
    Level,
    Row,
    Other,
}

pub fn subject(value: &Bound<PyAny>, role: Role) -> PyResult<Subject> {
    if let Ok(text) = value.cast::<PyString>() {
        Ok(Subject::Bytes(text.to_string_lossy().as_bytes().to_vec()))
    } else if value.is_instance_of::<PyBytes>() || value.is_instance_of::<PyByteArray>() {
        value.extract().map(Subject::Bytes)
    } else {
        json(value, role).map(Subject::Json)
    }
}

pub fn json(value: &Bound<PyAny>, role: Role) -> PyResult<String> {
    let json = serde_json::to_string(&Argument {
        value: value.clone(),
        role,
        depth: 0,
        is_cut: &Cell::new(false),
    });
    json.map_err(|error| {
        PyErr::take(value.py()).unwrap_or_else(|| PyTypeError::new_err(error.to_string()))
    })
}

/// Sets `error` as the pending exception, which serde's errors cannot carry, and gives their text.
pub fn raised(py: Python, error: PyErr) -> &'static str {
    error.restore(py);
    "Python raised an exception"
}

struct Argument<'a, 'py> {
    value: Bound<'py, PyAny>,
    role: Role,
    depth: usize,
    is_cut: &'a Cell<bool>,
}

impl Serialize for Argument<'_, '_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { ref value, role, is_cut, .. } = *self;
        let (py, inner) =
            (value.py(), |value, role| Self { value, role, depth: self.depth + 1, is_cut });
        let failed = |error| S::Error::custom(raised(py, error));
        let field = |(name, value): (Bound<PyAny>, _)| {
            let name = name.to_string();
            let role = if role == Role::Level && name == "board" { role } else { Role::Other };
            (name, inner(value, role))
        };
        let is_set = || value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
        if let Ok(text) = value.cast::<PyString>() {
            let text = text.to_string_lossy();
            is_cut.set(
                is_cut.get()
                    || role == Role::Row && text.len() > LONGEST && text.chars().count() > LONGEST,
            );
            out.serialize_str(&text)
        } else if value.is_none() {
            out.serialize_unit()
        } else if let Ok(flag) = value.cast::<PyBool>() {
            out.serialize_bool(flag.is_true())
        } else if let Some(Ok(number)) =
            value.is_instance_of::<PyInt>().then(|| value.extract::<i64>())
        {
            out.serialize_i64(number)
        } else if self.depth > 16 {
            Err(S::Error::custom("an argument holds itself"))
        } else if let Ok(fields) = value.cast::<PyDict>() {
            out.collect_map(fields.iter().map(field))
        } else if let Some(names) =
            value.getattr_opt(intern!(py, "__dataclass_fields__")).map_err(failed)?
        {
            let fields = names.try_iter().map_err(failed)?.map(|name| {
                name.and_then(|name| {
                    Ok(field((name.clone(), value.getattr(name.cast::<PyString>()?)?)))
                })
            });
            out.collect_map(fields.collect::<PyResult<Vec<_>>>().map_err(failed)?)
        } else if role != Role::Levels && is_set() && value.len().map_err(failed)? > 1 {
            Err(S::Error::custom("a set has no order: give a list"))
        } else if let Ok(items) = value.try_iter() {
            let (is_board, mut list) =
                (matches!(role, Role::Level | Role::Row), out.serialize_seq(None)?);
            let role = if is_board {
                Role::Row
            } else if role == Role::Levels {
                Role::Level
            } else {
                role
            };
            for (item, count) in items.zip(1..) {
                list.serialize_element(&inner(
                    py.check_signals().and(item).map_err(failed)?,
                    role,
                ))?;
                is_cut.set(is_cut.get() || is_board && count > LONGEST);
                if is_cut.get() {
                    break;
                }
            }
            list.end()
        } else if let Ok(number) = value.extract::<i128>() {
            out.serialize_i128(number)
        } else {
            match value.extract::<f64>() {
                Ok(number) if number > f64::MIN => out.serialize_f64(number),
                Ok(_) => out.serialize_str("NaN"),
                Err(_) => out.collect_map([("type", value.get_type().to_string())]),
            }
        }
    }
}
