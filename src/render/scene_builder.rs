//! Makes the scene of a step, with all that a style and the step's own commentary add.

use std::sync::Arc;

use super::blank_board::BlankBoard;
use crate::board::commentary::{Scale, WrittenValue};
use crate::board::definition::Board;
use crate::board::notation::roll;
use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::Result;
use crate::figure::scene::elements::Scene;
use crate::figure::scene::notes::annotate;
use crate::figure::scene::position::{self, set_roll};
use crate::figure::scene::values::{self, Values};
use crate::figure::scene::view::{Medium, View};
use crate::figure::scene::{changes, rotation};
use crate::figure::style::builder::Style;
use crate::figure::values::value_format::ValueFormat;

pub(crate) struct SceneBuilder<'a> {
    pub board: &'a Board,
    pub style: &'a Style,
    pub blank: Arc<BlankBoard>,
    value_format: Option<ValueFormat>,
    /// Those of the style, on the scale of all steps that are drawn together.
    common_values: Arc<Values>,
    /// The least and the greatest value of the style and of those steps.
    extremes: Option<Scale>,
}

impl<'a> SceneBuilder<'a> {
    /// The steps that are drawn `together` share one scale. Any other has its own.
    pub fn new(board: &'a Board, style: &'a Style, together: &[Step<'_>]) -> Result<Self> {
        let mut builder = Self {
            board,
            style,
            blank: BlankBoard::of(board, style, together)?,
            value_format: style.value_format.as_deref().map(ValueFormat::parse).transpose()?,
            common_values: Values::none(),
            extremes: None,
        };
        builder.check_values(together.iter().flat_map(|step| &step.commentary.values))?;
        for step in together {
            builder.extremes = builder.extremes_with(&step.commentary.values)?;
        }
        builder.extremes = builder.extremes_with(&style.commentary.values)?;
        if builder.extremes.is_some() {
            builder.common_values = builder.values_with(&style.commentary.values)?;
        }
        Ok(builder)
    }

    pub fn view(&self, medium: Medium) -> View<'_> {
        let Self { board, style, blank, .. } = self;
        View { board, background: &blank.background, medium, crop: style.crop.as_ref() }
    }

    /// The scene of `step`. One without turns shows what has changed since the position `before`.
    pub fn scene(&self, step: &Step<'_>, before: Option<&Position<'_>>) -> Result<Scene<'_>> {
        let Step { position, commentary: own, .. } = step;
        let common = &self.style.commentary;
        own.check_caption().and_then(|()| roll::check(&own.roll))?;
        let mut scene = position::scene(&self.blank.background, position);
        annotate(&mut scene, position, common.annotations.iter().chain(&own.annotations))
            .map_err(|error| own.locate(error))?;
        set_roll(&mut scene, if own.roll.is_empty() { &common.roll } else { &own.roll });
        if let Some(before) = before.filter(|_| position.turns.is_empty()) {
            changes::show(&mut scene, before, step);
        }
        rotation::follow_background(&mut scene);
        scene.caption.clone_from(&own.caption);
        scene.values = match own.values.is_empty() {
            true => Arc::clone(&self.common_values),
            false => {
                let values = self
                    .check_values(own.values.iter())
                    .and_then(|()| self.values_with(&own.values));
                values.map_err(|error| own.locate(error))?
            }
        };
        Ok(scene)
    }

    /// The scenes of `steps` that follow one another in one drawing.
    pub fn scenes(&self, steps: &[Step<'_>]) -> impl Iterator<Item = Result<Scene<'_>>> {
        steps.iter().enumerate().map(move |(index, step)| {
            let before = steps[..index].last().map(Step::position).or(step.previous.as_deref());
            self.scene(step, before.filter(|_| self.style.shows_changes()))
        })
    }

    /// Fails unless the style's values and `more` can share a scale.
    fn check_values<'v>(&'v self, more: impl Iterator<Item = &'v WrittenValue>) -> Result<()> {
        let all = self.style.commentary.values.iter().chain(more);
        values::check_together(all, self.style.value_range.as_ref(), self.value_format.as_ref())
    }

    fn extremes_with(&self, more: &[WrittenValue]) -> Result<Option<Scale>> {
        let mut extremes = self.extremes.clone();
        for amount in values::amounts(more, self.value_format.as_ref())? {
            values::widen(&mut extremes, &amount);
        }
        Ok(extremes)
    }

    /// The common values and `more`.
    fn values_with(&self, more: &[WrittenValue]) -> Result<Arc<Values>> {
        let format = self.value_format.as_ref();
        let mut values = Values::clone(&self.common_values);
        values.add(self.board, &self.blank.background, more, format)?;
        values.is_text_hidden = matches!(format, Some(ValueFormat::Hidden));
        values.scale = match self.style.value_range.clone() {
            Some(Scale { least, greatest }) => Some(Scale {
                least: values::formatted(least, format)?,
                greatest: values::formatted(greatest, format)?,
            }),
            None => self.extremes_with(more)?.filter(Scale::is_rising),
        };
        Ok(Arc::new(values))
    }
}
