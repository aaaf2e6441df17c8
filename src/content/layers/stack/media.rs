//! Lays a layer's text and pictures, which are not merged as RON.

use std::collections::HashMap;

use super::{Entry, PlainFile, Stack, laying::Laying};
use crate::content::{
    Files, Language, Pack, Sprites, document::quoted, layers::lists::List, media::text, paths,
    read::source::Source,
};

impl Laying<'_> {
    pub(super) fn text(&mut self, language: Language, path: &str, bytes: &[u8]) {
        let label = self.layer.label(path);
        let read = |source: &Source| text::parse(source).map(|_| source.text().to_owned());
        let Some(text) = Source::new(&label, bytes).check(&mut self.faults, read) else { return };
        for (id, old) in self.stack.messages.lay(language, path, &text, self.layer) {
            if old.layer == *self.layer {
                self.note(
                    path,
                    format!("`{id}` replaces the message of that id in `{}`", old.path),
                );
            }
            self.stack.overlap(&language.file(), id, Some(&old.layer), self.layer);
        }
    }

    pub(super) fn plain(&mut self, files: &Files, path: &str, is_refused: bool) {
        let Some(bytes) = files.shared(path) else { return };
        for same in paths::other_pictures(path).chain([path.to_owned()]) {
            let is_lower = self.stack.plain.get(&same).is_some_and(|old| old.layer != *self.layer);
            let old = is_lower
                .then(|| self.stack.plain.remove(&same))
                .flatten()
                .filter(|old| old.bytes != bytes);
            self.stack.overlap(path, String::new(), old.as_ref().map(|old| &old.layer), self.layer);
        }
        let file =
            PlainFile { bytes, layer: self.layer.clone(), path: path.to_owned(), is_refused };
        self.stack.plain.insert(path.to_owned(), file);
    }

    /// Moves the pictures that a pack's own cards name into a folder of the pack's, so that two
    /// packs may both have a `cards/pictures/1.png`.
    pub(super) fn keep_pictures_apart(&mut self, pack: &str) {
        let Stack { plain, entries, .. } = &mut *self.stack;
        let is_own = |path: &String, file: &PlainFile| {
            file.layer == *self.layer && path.starts_with(paths::CARDS)
        };
        let own: HashMap<String, String> = plain
            .iter()
            .filter(|(path, file)| is_own(path, file))
            .map(|(path, _)| (Sprites::name_of(path).to_lowercase(), path.clone()))
            .collect();
        for Entry { value, .. } in entries
            .values_mut()
            .filter(|entry| entry.list == List::Cards && entry.value.author() == Some(self.layer))
        {
            let image = value.get("image").filter(|image| image.author() == Some(self.layer));
            let Some((path, image)) = image.and_then(|image| {
                Some((own.get(&Sprites::name_of(&image.word()).to_lowercase())?, image))
            }) else {
                continue;
            };
            let apart = Pack::own_path(pack, path);
            let fields = value.without(&["image"]).items();
            *value = value
                .with_items(fields.iter().cloned().chain([image.replaced_by(&quoted(&apart))]));
            if let Some(file) = plain.remove(path) {
                plain.insert(apart, file);
            }
        }
    }
}
