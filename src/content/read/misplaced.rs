//! Finds files that look like content but are not read, and says where each belongs.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{
    files::FOLDERS,
    folder::{Reading, is_checkout, is_visible},
    keyword::plain_id,
    limits::MAX_FILES,
    suggestion::near_word,
};
use crate::content::{
    DataFolder, Files, Keyword, Language, Sprites, Warning,
    document::{Document, Part},
    duel::Setting,
    media::sprites,
    paths::{self, stem},
    read_limited, user_folder,
};

/// The folders that the game itself writes beside the content, in the user's own data folder.
const SAVES: [&str; 6] = ["replays", "festivals", "crashes", "balance", "drafts", "packs"];
/// A file or a folder with one of these words in its name is a backup.
const BACKUP_WORDS: [&str; 11] = [
    "backup",
    "backups",
    "bak",
    "old",
    "orig",
    "copy",
    "copie",
    "cópia",
    "sauvegarde",
    "副本",
    "备份",
];
const NOTES: [&str; 5] = ["readme", "license", "licence", "credits", "notes"];
pub(crate) const PICTURES: [&str; 5] = ["svg", "svgz", "png", "jpg", "jpeg"];
const OTHER_IMAGES: [&str; 8] = ["webp", "gif", "bmp", "avif", "heic", "tif", "tiff", "jfif"];
const OTHER_DATA: [&str; 7] = ["json", "yaml", "yml", "toml", "xml", "csv", "xlsx"];
const RECORDINGS: [&str; 4] = ["wav", "ogg", "mp3", "flac"];
/// How far below the data folder a file outside the content's folders is looked for.
const DEEPEST: usize = 5;

/// Adds a warning for each misplaced file.
/// `unread` lists the files that were skipped inside the content's folders.
pub(crate) fn note(folder: &DataFolder, unread: Vec<PathBuf>, reading: &mut Reading) {
    let is_users_own = user_folder()
        .is_some_and(|own| own.canonicalize().ok() == folder.root().canonicalize().ok());
    let mut warnings = BTreeSet::new();
    for path in unread.into_iter().chain(outside_files(folder, &mut reading.extra_folders)) {
        let file = File { key: &folder.key(&path), path: &path, is_users_own };
        if let Some(warning) = file.warning() {
            warnings.insert(warning);
            reading
                .extra_folders
                .extend(path.parent().and_then(|parent| parent.canonicalize().ok()));
        }
    }
    reading.warnings.extend(warnings);
}

/// The files outside the content's folders.
/// Any other folder that is named like a content folder is added to `extra_folders`.
fn outside_files(folder: &DataFolder, extra_folders: &mut BTreeSet<PathBuf>) -> Vec<PathBuf> {
    let root = folder.root();
    let packs: Vec<_> = folder.packs.chosen.iter().flat_map(|pack| pack.canonicalize()).collect();
    let is_a_pack = |path: &Path| path.canonicalize().is_ok_and(|path| packs.contains(&path));
    let read: Vec<_> =
        FOLDERS.iter().flat_map(|(name, _)| root.join(name).canonicalize()).collect();
    let is_checkout = is_checkout(root);
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_top_folder = entry.depth() == 1 && entry.path().is_dir();
        // Where letter case does not count, `Maps` is `maps`.
        let is_read = || entry.path().canonicalize().is_ok_and(|path| read.contains(&path));
        is_visible(entry)
            && !SAVES.contains(&&*name)
            && !(entry.path().is_dir() && is_a_pack(entry.path()))
            && !(is_top_folder && (is_read() || (is_checkout && meant_folder(&name).is_none())))
    };
    let walk = WalkDir::new(root).min_depth(1).max_depth(DEEPEST).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_searched).take(MAX_FILES).flatten();
    let (folders, files): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.file_type().is_dir());
    let is_meant = |entry: &&DirEntry| meant_folder(&entry.file_name().to_string_lossy()).is_some();
    extra_folders
        .extend(folders.iter().filter(is_meant).flat_map(|entry| entry.path().canonicalize()));
    files.into_iter().map(DirEntry::into_path).collect()
}

/// The content folder that `name` was likely meant to be, such as `maps/` for `Map`.
fn meant_folder(name: &str) -> Option<&'static str> {
    const KNOWN: [&str; 6] =
        ["assets/", paths::MAPS, paths::CARDS, paths::DECKS, sprites::FOLDER, "assets/text/"];
    let last = |folder: &'static str| stem(folder.trim_end_matches('/'));
    let known = || KNOWN.into_iter().chain(sprites::kinds());
    let name = name.to_lowercase();
    let is_it =
        |folder: &&'static str| last(folder).trim_end_matches('s') == name.trim_end_matches('s');
    let near = || near_word(&name, KNOWN[..3].iter().map(|folder| last(folder)));
    known().find(is_it).or_else(|| known().find(|folder| Some(last(folder)) == near()))
}

struct File<'a> {
    /// The file's path in the data folder.
    key: &'a str,
    path: &'a Path,
    /// Whether the data folder is also where the player's saves are.
    is_users_own: bool,
}

impl File<'_> {
    fn warning(&self) -> Option<Warning> {
        let lower = self.key.to_lowercase();
        let mut words = lower.split(|sign: char| !sign.is_alphabetic());
        let is_backup = lower.ends_with('~') || words.any(|word| BACKUP_WORDS.contains(&word));
        if is_backup || NOTES.contains(&stem(&lower)) {
            return None;
        }
        let advice = self.advice(&lower)?;
        Some(match self.inner_data_folder() {
            Some(inner) => Warning::new(
                inner,
                "this folder is not read: move what is in it up into the data folder, or name it with `--data`",
            ),
            None => Warning::new(self.key, format!("this file is not read: {advice}")),
        })
    }

    /// The folder that holds this file, if that is a whole data folder inside the real one.
    fn inner_data_folder(&self) -> Option<&str> {
        let starts = FOLDERS.iter().filter_map(|(name, _)| self.key.find(&format!("/{name}/")));
        let is_outside = |_: &usize| self.folders().next().and_then(meant_folder).is_none();
        starts.min().filter(is_outside).map(|end| &self.key[..end])
    }

    /// The names of the folders that hold this file, outermost first.
    fn folders(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.key.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'))
    }

    /// Advice on where the file belongs.
    /// `None` if it does not look like content. `lower` is its path in lower case.
    fn advice(&self, lower: &str) -> Option<String> {
        let name = lower.rsplit('/').next()?;
        // Some editors add `.txt` to whatever they save, and some systems hide that.
        let extension = name
            .trim_end_matches(".txt")
            .split_once('.')
            .map_or("", |(_, ends)| ends.rsplit('.').next().unwrap_or_default());
        let folder = self.folders().rev().find_map(meant_folder);
        let belongs = |home: String| format!("it belongs at `{home}`");
        match extension {
            "ron" => self.ron_home().or_else(|| self.home_in(folder?)).map(belongs),
            "" if self.key.starts_with("assets/text/") => Some(belongs(self.text_home())),
            "ftl" => Some(belongs(self.text_home())),
            "json" if folder == Some(paths::CARDS) => Some(format!(
                "content is written in RON, at `{}`, or imported with `circenses import cards`",
                self.home_in(paths::CARDS)?
            )),
            _ if OTHER_DATA.contains(&extension) => {
                let home = self.asset().map(str::to_owned).or_else(|| self.home_in(folder?))?;
                Some(format!("content is written in RON, at `{home}`"))
            }
            _ if RECORDINGS.contains(&extension) => {
                folder.map(|_| format!("sounds are made from the numbers in `{}`", paths::SOUNDS))
            }
            _ if PICTURES.contains(&extension) || OTHER_IMAGES.contains(&extension) => {
                self.picture_advice(folder, extension)
            }
            _ if extension.is_empty() || folder.is_some() => match self.document() {
                Some(_) => self.ron_home().map(belongs),
                None if self.is_drawing() => self.picture_advice(folder, extension),
                None => None,
            },
            _ => None,
        }
    }

    fn is_drawing(&self) -> bool {
        read_limited(self.path).is_ok_and(|bytes| bytes.trim_ascii_end().ends_with(b"</svg>"))
    }

    /// The RON file in `assets/` that has the same name as this file, if any.
    fn asset(&self) -> Option<&'static str> {
        paths::ASSETS.into_iter().find(|asset| stem(asset).eq_ignore_ascii_case(stem(self.key)))
    }

    fn document(&self) -> Option<Document> {
        Document::parse(&read_limited(self.path).ok()?).filter(|file| file.root().is_struct())
    }

    /// Where a RON file belongs, by its fields or else by its name.
    fn ron_home(&self) -> Option<String> {
        const CARD_FILE: [&str; 5] = ["format", "tags", "alterations", "spells", "cards"];
        let document = self.document();
        let fields = document.iter().flat_map(|document| document.root().children());
        let fields: Vec<String> = fields.filter_map(Part::key).collect();
        let has = |name: &str| fields.iter().any(|field| field == name);
        let id = stem(self.key);
        if has("grid") && has("legend") && self.asset().is_none() {
            Some(paths::map(id))
        } else if has("name") && has("cards") && !has("steps") {
            self.home_in(paths::DECKS)
        } else if fields.len() > 1 && fields.iter().all(|field| CARD_FILE.contains(&&**field)) {
            self.home_in(paths::CARDS)
        } else if id == stem(paths::DUEL) {
            fields.iter().find_map(|field| Setting::recognise(field)).map(|_| paths::DUEL.into())
        } else if id == stem(paths::CURSUS) {
            // A player's saved run has the same name.
            (!fields.is_empty() && !has("run")).then(|| paths::CURSUS.into())
        } else {
            self.asset().map(str::to_owned)
        }
    }

    /// This file's path as a RON file in `folder`.
    /// `None` for a player's own deck, which is not misplaced.
    fn home_in(&self, folder: &str) -> Option<String> {
        let id = stem(self.key);
        let is_among_saves = self.folders().next_back() == Some("decks")
            && !self.key.starts_with(paths::CARDS)
            && (self.is_users_own || id.starts_with("deck-"));
        match folder {
            _ if is_among_saves => None,
            paths::MAPS | paths::CARDS | paths::DECKS => Some(format!("{folder}{id}.ron")),
            _ => paths::with_near_stem(self.key, paths::ASSETS.into_iter()).map(str::to_owned),
        }
    }

    fn text_home(&self) -> String {
        let code = stem(self.key).split(['-', '_']).next().unwrap_or_default();
        Language::recognise(code).unwrap_or_default().file()
    }

    fn picture_advice(&self, folder: Option<&str>, extension: &str) -> Option<String> {
        const FORMATS: &str = "an SVG, a PNG or a JPEG file";
        let id = plain_id(stem(self.key));
        let has_built_in = |kind: &&str| Files::is_built_in(&format!("{kind}{id}.svg"));
        let home = match folder {
            Some(paths::CARDS) => {
                return Some(format!(
                    "a card's picture is {FORMATS} in `{}`, named by the card's `image`",
                    paths::CARDS
                ));
            }
            Some(paths::MAPS) => sprites::MAP_FOLDER,
            Some(kind) if sprites::kinds().any(|own| own == kind) => kind,
            _ => sprites::kinds().find(has_built_in).or_else(|| {
                let is_drawing =
                    folder.is_some() || (extension == "svg" && self.folders().next().is_none());
                is_drawing.then_some("assets/sprites/food/")
            })?,
        };
        Some(if Sprites::EXTENSIONS.contains(&extension) {
            format!("it belongs at a path such as `{home}{id}.{extension}`")
        } else {
            let extension = if OTHER_IMAGES.contains(&extension) { "png" } else { "svg" };
            format!("a picture is {FORMATS}, at a path such as `{home}{id}.{extension}`")
        })
    }
}
