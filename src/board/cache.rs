//! A board's cache for renderers. It is untyped, so that the model need not import them.

use std::any::Any;
use std::panic::{AssertUnwindSafe, RefUnwindSafe};
use std::sync::{Arc, OnceLock};

type Value = Arc<dyn Any + Send + Sync>;

/// Holds one value, which all clones share.
#[derive(Clone, Default)]
pub(crate) struct Cache(Arc<OnceLock<AssertUnwindSafe<Value>>>);

impl Cache {
    /// The value, which `make` gives the first time.
    pub fn get_or_init<T: Any + Send + Sync + RefUnwindSafe>(
        &self,
        make: impl Fn() -> T,
    ) -> Arc<T> {
        let value = self.0.get_or_init(|| AssertUnwindSafe(Arc::new(make())));
        Arc::clone(value).downcast().unwrap_or_else(|_| Arc::new(make()))
    }
}
