//! Makes Python's objects straight from a reply's JSON, several times as fast as `json.loads` and
//! the dataclasses' own `__init__` would.

use std::fmt;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, Visitor};

use crate::argument::raised;

/// A class of results, as `_verb.py` describes it.
#[derive(FromPyObject)]
pub struct Class {
    kind: Py<PyAny>,
    is_tuple: bool,
    /// Its `event`, where that tells it from other classes.
    event: Option<String>,
    fields: Vec<Field>,
}

#[derive(FromPyObject)]
struct Field {
    key: String,
    /// The attribute, which differs from the key where that is a keyword.
    name: Py<PyString>,
    /// What the objects in it may be.
    classes: Vec<Class>,
}

/// The value of `json`, whose objects are of these `classes`, however deep in lists they lie.
pub fn build<'py>(py: Python<'py>, classes: &[Class], json: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    let built =
        Builder { py, classes }.deserialize(&mut serde_json::Deserializer::from_slice(json));
    built.map_err(|error| {
        PyErr::take(py).unwrap_or_else(|| PyRuntimeError::new_err(error.to_string()))
    })
}

#[derive(Clone, Copy)]
struct Builder<'a, 'py> {
    py: Python<'py>,
    classes: &'a [Class],
}

impl<'py> Builder<'_, 'py> {
    fn plain<E: de::Error>(self, value: impl IntoPyObject<'py>) -> Result<Bound<'py, PyAny>, E> {
        value.into_bound_py_any(self.py).map_err(|error| E::custom(raised(self.py, error)))
    }

    fn instance(
        self,
        class: &Class,
        values: Vec<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, kind) = (self.py, class.kind.bind(self.py));
        if class.is_tuple {
            return kind.call1(PyTuple::new(py, values)?);
        }
        let instance = kind.call_method1(pyo3::intern!(py, "__new__"), (kind,))?;
        // The class is frozen, so its own `__setattr__` would refuse.
        let set = py.get_type::<PyAny>().getattr(pyo3::intern!(py, "__setattr__"))?;
        for (field, value) in class.fields.iter().zip(values) {
            set.call1((&instance, &field.name, value))?;
        }
        Ok(instance)
    }
}

impl<'de, 'py> DeserializeSeed<'de> for Builder<'_, 'py> {
    type Value = Bound<'py, PyAny>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de, 'py> Visitor<'de> for Builder<'_, 'py> {
    type Value = Bound<'py, PyAny>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a reply")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        self.plain(self.py.None())
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Self::Value, E> {
        self.plain(flag)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.plain(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        self.plain(number)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        self.plain(text)
    }

    /// Millions of items take long enough for Ctrl-C to matter.
    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let (py, list) = (self.py, PyList::empty(self.py));
        while let Some(item) = items.next_element_seed(self)? {
            py.check_signals()
                .and_then(|()| list.append(item))
                .map_err(|error| de::Error::custom(raised(py, error)))?;
        }
        Ok(list.into_any())
    }

    /// An object of no class is a dict. A field that the JSON leaves out is `None`. An
    /// `event` comes first. Classes with the same event
    /// start with the same fields, and the first key that only one of them has picks it.
    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        if self.classes.is_empty() {
            let dict = PyDict::new(self.py);
            while let Some((key, value)) = object.next_entry_seed(self, self)? {
                dict.set_item(key, value).map_err(de::Error::custom)?;
            }
            return Ok(dict.into_any());
        }
        let is_event = self.classes.first().is_some_and(|class| class.event.is_some());
        let event = if is_event { object.next_entry::<&str, &str>()?.unzip().1 } else { None };
        let classes = || self.classes.iter().filter(|class| class.event.as_deref() == event);
        let mut class =
            classes().next().ok_or_else(|| de::Error::custom(format!("no class for {event:?}")))?;
        let mut values = vec![self.visit_unit::<A::Error>()?; class.fields.len()];
        if let Some((last, event)) = values.last_mut().zip(event) {
            *last = self.plain(event)?;
        }
        while let Some(key) = object.next_key::<&str>()? {
            let has_key = |class: &&Class| class.fields.iter().any(|field| field.key == key);
            if let Some(other) = classes().find(has_key).filter(|_| !has_key(&class)) {
                class = other;
                values.resize(class.fields.len(), self.visit_unit::<A::Error>()?);
            }
            match class.fields.iter().zip(&mut values).find(|(field, _)| field.key == key) {
                Some((Field { classes, .. }, value)) => {
                    *value = object.next_value_seed(Self { classes, ..self })?
                }
                None => drop(object.next_value::<IgnoredAny>()?),
            }
        }
        self.instance(class, values).map_err(|error| de::Error::custom(raised(self.py, error)))
    }
}
