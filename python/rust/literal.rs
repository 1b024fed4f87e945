//! Writes a Python value as the literal that boardwright's parsers read.

use std::fmt::Write;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple,
};

/// No input of boardwright is nested deeper, and a list that holds itself would never end.
const DEEPEST: usize = 6;
/// No literal that boardwright reads is longer, and an iterator may never end.
const LONGEST: usize = 256 << 20;
const TOO_LARGE: &str =
    "this value is nested too deeply, or too long\n  = help: give one position or garden at a time";

/// `value` as a literal. It may hold numbers, text, mappings, NumPy arrays and any other iterables.
#[pyfunction]
pub fn literal(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut text = String::with_capacity(256);
    write_value(value, 0, &mut text)?;
    Ok(text)
}

fn write_value(value: &Bound<'_, PyAny>, depth: usize, out: &mut String) -> PyResult<()> {
    if depth > DEEPEST || out.len() > LONGEST {
        return Err(PyValueError::new_err(TOO_LARGE));
    }
    if let Ok(text) = value.cast::<PyString>() {
        write_text(text.to_str()?, out);
    } else if value.is_instance_of::<PyBool>() || value.is_none() {
        out.push_str(value.str()?.to_str()?);
    } else if value.is_instance_of::<PyInt>() {
        _ = match value.extract::<i64>() {
            Ok(number) => write!(out, "{number}"),
            // Python is slower to hand out 128 bits. A still larger number is no square either.
            Err(_) => write!(out, "{}", value.extract::<i128>().unwrap_or(i128::MAX)),
        };
    } else if let Ok(list) = value.cast::<PyList>() {
        write_items(list.iter().map(Ok), depth, out)?;
    } else if let Ok(dictionary) = value.cast_exact::<PyDict>() {
        write_pairs(dictionary.iter().map(Ok), depth, out)?;
    } else if let Ok(number) = value.cast::<PyFloat>() {
        _ = write!(out, "{}", PyFloat::new(value.py(), number.value()).repr()?);
    } else if let Some(plain) = unlabelled(value)? {
        write_value(&plain, depth + 1, out)?;
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        write_pairs(mapping.items()?.iter().map(|pair| pair.extract()), depth, out)?;
    } else if let Some(to_list) = value.getattr_opt(intern!(value.py(), "tolist"))? {
        write_value(&to_list.call0()?, depth + 1, out)?;
    } else if let Ok(items) = value.try_iter()
        && !value.is_instance_of::<PyBytes>()
        && !value.is_instance_of::<PyByteArray>()
    {
        write_items(items, depth, out)?;
    } else {
        let found = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "expected text, a number, a list or a dictionary, but found {found}"
        )));
    }
    Ok(())
}

/// What a value with labels or a mask means, which iterating over it would lose. `None` for any other.
fn unlabelled<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if value.is_exact_instance_of::<PyTuple>() {
        return Ok(None);
    }
    let plain = data_module(value.py())?.call_method1(intern!(value.py(), "plain"), (value,))?;
    Ok(Some(plain).filter(|plain| !plain.is(value)))
}

fn data_module(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import(intern!(py, "boardwright._data"))
}

fn write_text(text: &str, out: &mut String) {
    match text.contains(|c: char| c == '"' || c == '\\' || c < ' ') {
        true => _ = write!(out, "{}", serde_json::Value::from(text)),
        false => out.extend(["\"", text, "\""]),
    }
}

fn write_items<'py>(
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    depth: usize,
    out: &mut String,
) -> PyResult<()> {
    let mut items = items.peekable();
    // A tuple of another class may be a `Piece`.
    if let Some(Ok(first)) = items.peek()
        && first.is_instance_of::<PyTuple>()
        && !first.is_exact_instance_of::<PyTuple>()
    {
        let module = data_module(first.py())?;
        let all = items.collect::<PyResult<Vec<_>>>()?;
        let sorted = module.call_method1("unowned_first", (all,))?;
        return write_in_order(sorted.try_iter()?, depth, out);
    }
    write_in_order(items, depth, out)
}

fn write_in_order<'py>(
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    depth: usize,
    out: &mut String,
) -> PyResult<()> {
    out.push('[');
    for (index, item) in items.enumerate() {
        out.push_str(if index == 0 { "" } else { ", " });
        write_value(&item?, depth + 1, out)?;
    }
    out.push(']');
    Ok(())
}

fn write_pairs<'py>(
    pairs: impl Iterator<Item = PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)>>,
    depth: usize,
    out: &mut String,
) -> PyResult<()> {
    out.push('{');
    for (index, pair) in pairs.enumerate() {
        let (key, value) = pair?;
        out.push_str(if index == 0 { "" } else { ", " });
        match key.cast::<PyString>() {
            Ok(key) => write_text(key.to_str()?, out),
            Err(_) => write_text(key.str()?.to_str()?, out),
        }
        out.push_str(": ");
        write_value(&value, depth + 1, out)?;
    }
    out.push('}');
    Ok(())
}
