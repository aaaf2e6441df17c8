//! The shape of the source: imports point one way, and every message and drawing that it names exists.

use std::{fs, path::Path};

use circenses::content::Content;
use walkdir::WalkDir;

/// A module may use only those in earlier rows.
const LAYERS: [&[&str]; 12] = [
    &["seats"],
    &["content"],
    &["sim"],
    &["bots", "input", "scenario"],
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
    let files =
        WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<_> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.strip_prefix(&root).unwrap().display().to_string(), code.join("\n"))
    };
    files.map(|entry| read(entry.path())).collect()
}

/// The top-level modules that `code` names after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<String> {
    let mut modules = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let (mut depth, mut outermost) = (0, String::new());
        for character in rest.chars().take_while(|&character| character != ';') {
            depth += i32::from(character == '{') - i32::from(character == '}');
            if depth <= i32::from(rest.starts_with('{')) && !"{}".contains(character) {
                outermost.push(character);
            }
        }
        let paths = outermost.split(',').take(if rest.starts_with('{') { usize::MAX } else { 1 });
        modules.extend(paths.filter_map(|path| path.trim().split("::").next().map(str::to_owned)));
    }
    modules
}

#[test]
fn imports_point_one_way() {
    let layer = |module: &str| LAYERS.iter().position(|row| row.contains(&module));
    let mut checked = 0;
    for (path, code) in sources() {
        let own = path.split(['/', '\\', '.']).next().unwrap();
        for module in
            imports(&code).iter().filter(|module| *module != own && layer(module).is_some())
        {
            assert!(layer(module) < layer(own), "{path} imports {module}");
            checked += 1;
        }
    }
    assert!(checked > 50);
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
