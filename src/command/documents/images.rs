//! Whether the text after a marker shows its picture, and which images there are left over.

use std::io::Read;
use std::path::{Component, Path};

use super::registry::PictureRegistry;
use super::runner::MarkerCommand;
use super::sandbox::DocumentContext;
use crate::command::host::FileKind;
use crate::command::paths::has_extension;
use crate::diagram::own_words::is_description;
use crate::document::image::Image;
use crate::document::links::{Link, links_to};
use crate::document::marker::Marker;

/// Stands near the start of every picture that boardwright draws.
const SIGNATURE: &[u8] = br#"data-generator="boardwright""#;

/// How a document shows a marker's picture.
pub(super) enum Shown<'m> {
    /// By an image whose alt text the marker keeps fresh.
    Image(&'m Image),
    /// In the author's own way, which is left as it is.
    Otherwise,
}

/// A marker's picture: its path as the marker has it, and its real path.
#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub written: &'a Path,
    pub real: &'a Path,
}

impl Picture<'_> {
    /// How the block after `marker` in `document` shows the picture, if it does.
    pub fn shown<'m>(
        self,
        context: DocumentContext<'_>,
        marker: &'m Marker,
        document: &str,
    ) -> Option<Shown<'m>> {
        if let Some(image) = image_of(context, marker, self.real) {
            let is_the_authors = is_a_caption(context, image);
            return Some(if is_the_authors { Shown::Otherwise } else { Shown::Image(image) });
        }
        let mut images = marker.images().iter().chain(marker.shared_images.iter());
        if let Some(image) = images.find(|image| self.is_target(context, &link_of(image))) {
            return Some(if has_our_alt(image) { Shown::Image(image) } else { Shown::Otherwise });
        }
        let name = self.written.file_name()?.to_string_lossy();
        let links = links_to(marker.text_after(document), &name, &self.written.to_string_lossy());
        links.iter().any(|link| self.is_target(context, link)).then_some(Shown::Otherwise)
    }

    /// Whether `image` has a site generator's link to another file in the picture's folder.
    pub fn is_beside(self, image: &Image) -> bool {
        let link = link_of(image);
        let name = self.real.file_name().unwrap_or_default();
        link.is_for_a_site && self.ends_like(&Path::new(&link.path).with_file_name(name))
    }

    fn is_target(self, context: DocumentContext<'_>, link: &Link) -> bool {
        let target = context.boundary.resolve_image_link(context.files, &link.path);
        target.as_deref() == Some(self.real)
            || link.is_for_a_site && self.ends_like(Path::new(&link.path))
    }

    /// Only the generator knows where its links start, so the name and the folder have to do.
    fn ends_like(self, link: &Path) -> bool {
        let names = link.components().rev().take_while(|part| matches!(part, Component::Normal(_)));
        names.take(2).zip(self.real.components().rev()).all(|(a, b)| a == b)
            && link.file_name().is_some()
    }
}

fn link_of(image: &Image) -> Link {
    let path = image.path();
    Link::new(&path, &path)
}

/// In Quarto and R Markdown, the author's words in an image are its visible caption.
pub(super) fn is_a_caption(context: DocumentContext<'_>, image: &Image) -> bool {
    let has_captions = ["qmd", "rmd"].iter().any(|end| has_extension(context.name.as_ref(), end));
    has_captions && !image.alt.is_empty() && !has_our_alt(image)
}

/// Whether the alt text of `image` is a description that boardwright wrote.
pub(super) fn has_our_alt(image: &Image) -> bool {
    is_description(&image.alt)
}

/// The image directly after `marker` whose link leads to the real `path`.
pub(super) fn image_of<'m>(
    context: DocumentContext<'_>,
    marker: &'m Marker,
    path: &Path,
) -> Option<&'m Image> {
    let target = |image: &Image| context.boundary.resolve_image_link(context.files, &image.path());
    marker.images().iter().find(|image| target(image).is_some_and(|target| target == path))
}

/// Whether `image` shows a picture that boardwright drew, and that none of the markers that were read
/// draws now. Names its file if so.
pub(super) fn is_leftover(
    command: &MarkerCommand<'_>,
    registry: &PictureRegistry,
    image: &Image,
) -> bool {
    let context = command.context;
    let link = image.path();
    let path = context.boundary.resolve_image_link(context.files, &link);
    let Some(path) = path.filter(|path| has_extension(path, "svg") && !registry.is_wanted(path))
    else {
        return false;
    };
    let Some(entry) = context.files.entry(&path) else {
        // Of a picture that has been moved or deleted, only its description is left to go by.
        return !link_of(image).is_for_a_site && !link.contains(':') && has_our_alt(image);
    };
    let is_leftover = entry == FileKind::File && context.files.read(&path).is_ok_and(is_ours);
    if is_leftover {
        let cause = format!(
            "this marker does not draw {}, so it replaces the image of that",
            context.shown(Path::new(&*link)).display()
        );
        context.warn(
            command.marker.line,
            cause,
            "delete the file, unless another document draws or shows it",
        );
    }
    is_leftover
}

/// Whether boardwright drew `picture`.
pub(super) fn is_ours(picture: Box<dyn Read + '_>) -> bool {
    let mut head = Vec::new();
    picture.take(1024).read_to_end(&mut head).is_ok()
        && memchr::memmem::find(&head, SIGNATURE).is_some()
}
