//! The shape of the source: imports point one way, and every message and drawing that it names exists.

use std::{collections::BTreeSet, fs, path::Path};

use circenses::content::Content;
use walkdir::WalkDir;

/// A module may use only those in earlier rows.
const LAYERS: [&[&str]; 14] = [
    &["seats"],
    &["content"],
    &["people", "sim"],
    &["bots", "input", "net", "scenario"],
    &["phones"],
    &["feed"],
    &["replay"],
    &["matches"],
    &["storage"],
    &["session"],
    &["view"],
    &["ui"],
    &["app"],
    &["cli"],
];

/// The path below `src/` and the code, without comments, of each source file.
pub fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root).into_iter().flatten().filter(|entry| {
        entry.file_type().is_file() && entry.path().extension().is_none_or(|end| end != "zip")
    });
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.strip_prefix(&root).unwrap().display().to_string(), code.join("\n"))
    };
    files.map(|entry| read(entry.path())).collect()
}

/// Every path into the crate that the file at `path` names, from the crate's root.
fn imports(path: &str, code: &str) -> Vec<Vec<String>> {
    let mut own: Vec<_> =
        path.trim_end_matches(".rs").split(['/', '\\']).map(str::to_owned).collect();
    own.pop_if(|last| last == "mod");
    let is_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    let signs: Vec<char> = code.chars().collect();
    let tokens = signs.chunk_by(|&a, &b| (is_word(a) && is_word(b)) || [a, b] == [':', ':']);
    let tokens: Vec<String> =
        tokens.map(String::from_iter).filter(|token| !token.trim().is_empty()).collect();

    let (mut found, mut path, mut outer) = (Vec::new(), None::<Vec<String>>, Vec::new());
    for window in tokens.windows(3) {
        match (&*window[0], &*window[1], &mut path) {
            ("in", "crate", None) => {}
            (_, "crate", None) if window[2] == "::" => path = Some(Vec::new()),
            (_, "super", None) if window[2] == "::" => path = Some(own[..own.len() - 1].to_vec()),
            (_, "super", Some(path)) => drop(path.pop()),
            (_, "::", _) | (_, _, None) => {}
            ("::", "{", Some(path)) => outer.push(path.clone()),
            ("::" | "{" | ",", word, Some(path)) if word.starts_with(is_word) => {
                path.push(word.into())
            }
            (_, end, Some(_)) => {
                found.extend(path.take());
                outer.truncate(outer.len().saturating_sub(usize::from(end == "}")));
                path = outer.last().cloned();
            }
        }
    }
    found
}

#[test]
fn imports_are_read_in_all_their_forms() {
    let code = "; use super::{a::B, super::c}; use crate::{d::{E, f::G}, H}; crate::i::j(k, l); pub(in crate::m) n;";
    let paths: Vec<_> = imports("x/y/z.rs", code).iter().map(|path| path.join("::")).collect();
    for path in ["x::y::a::B", "x::c", "d::E", "d::f::G", "H", "i::j"] {
        assert!(paths.iter().any(|own| own == path), "{path} is not in {paths:?}");
    }
    assert!(paths.iter().all(|path| !path.contains(['k', 'l', 'm'])), "{paths:?}");
}

#[test]
fn imports_point_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|row| row.contains(&module));
    let mut checked = 0;
    for (path, code) in sources() {
        let own = path.split(['/', '\\', '.']).next().unwrap();
        for import in imports(&path, &code)
            .iter()
            .filter_map(|import| import.first())
            .filter(|module| *module != own)
        {
            assert!(
                layer(import).is_some() && layer(import) < layer(own),
                "{path} imports {import}"
            );
            checked += 1;
        }
    }
    assert!(checked > 50);
}

/// `play`, or one game or mode, such as `modes/festival`.
fn session_folder(path: &[impl AsRef<str>]) -> Option<String> {
    match path.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
        ["session", "play", ..] => Some("play".into()),
        ["session", group @ ("games" | "modes"), own, ..] if own != "mod" => {
            Some(format!("{group}/{own}"))
        }
        _ => None,
    }
}

#[test]
fn no_game_imports_a_mode_and_the_folders_of_the_session_form_no_circle() {
    let mut edges = BTreeSet::new();
    for (path, code) in sources() {
        let parts: Vec<_> = path.trim_end_matches(".rs").split(['/', '\\']).collect();
        let Some(from) = session_folder(&parts) else { continue };
        for to in imports(&path, &code)
            .iter()
            .filter_map(|import| session_folder(import))
            .filter(|to| *to != from)
        {
            assert!(from.starts_with("modes") || to == "play", "{path} imports {to}");
            edges.insert((from.clone(), to));
        }
    }
    assert!(edges.contains(&("modes/festival".into(), "modes/lobby".into())));
    // Whatever leads to a folder that imports nothing is in no circle.
    while let Some(edge) =
        edges.iter().find(|(_, to)| edges.iter().all(|(from, _)| from != to)).cloned()
    {
        edges.remove(&edge);
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn every_message_and_drawing_that_the_interface_names_exists() {
    let content = Content::built_in();
    let is_id = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || "-_/".contains(c));
    let mut checked = 0;
    for (path, code) in
        sources().iter().filter(|(path, _)| path.starts_with("ui") || path.starts_with("view"))
    {
        for id in
            code.split('"').skip(1).step_by(2).filter(is_id).filter(|id| id.contains(['-', '/']))
        {
            assert!(
                content.text.contains(id) || content.sprites.contains(id),
                "{path} names `{id}`"
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
