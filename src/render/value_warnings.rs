//! Warns of a heat map that cannot be read, and of its options where there is none.

use super::svg::values::is_legible;
use crate::board::caller::Caller;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::values::amounts;
use crate::figure::style::builder::Style;
use crate::figure::values::value_format::ValueFormat;
use crate::setting::{Message, Setting};
use crate::words::quote;

pub(crate) fn give(steps: &[Step<'_>], style: &Style, caller: &dyn Caller) -> Result<()> {
    let own = steps.iter().map(|step| &step.commentary.values);
    of_unused_options(own.clone().any(|values| !values.is_empty()), style, caller)?;
    let format = style.value_format.as_deref().map(ValueFormat::parse).transpose()?;
    if !style.is_picture() || matches!(format, Some(ValueFormat::Hidden)) {
        return Ok(());
    }
    for values in own.chain([&style.commentary.values]) {
        let amounts = amounts(values, format.as_ref())?;
        if let Some(long) = amounts.iter().find(|amount| !is_legible(&amount.text)) {
            let message =
                format!("{} is so long that the values are too small to read", quote(&long.text));
            let help = "shorten them with {} and a pattern such as `0.00` or `0.0%`, or `none`";
            let warning = Error::new(ErrorKind::InvalidOption, message);
            return caller.warn(warning.suggest(&[Setting::VALUE_FORMAT], help));
        }
    }
    Ok(())
}

pub(crate) fn of_unused_options(
    has_step_values: bool,
    style: &Style,
    caller: &dyn Caller,
) -> Result<()> {
    let for_values = [Setting::VALUE_RANGE, Setting::VALUE_FORMAT];
    let unused = style.options().find(|option| for_values.contains(&option.setting));
    match unused {
        Some(option) if !has_step_values && style.commentary.values.is_empty() => {
            let message = Message::naming(&[option.setting], "there are no values for {}");
            let warning = Error::new(ErrorKind::InvalidOption, message);
            caller.warn(warning.suggest(&[Setting::VALUES], "give some with {}, or leave it out"))
        }
        _ => Ok(()),
    }
}
