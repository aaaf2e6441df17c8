//! A save that is cut short. A limit on the size of files stands in for a full disk, and for being killed.

use std::{env, fs, process::Command};

use circenses::{
    content::DataFolder,
    storage::{FolderLock, Original},
};

use crate::support::*;

const FOLDER: &str = "INTERRUPTED_FOLDER";

/// It runs itself again under the limit, to do the saving.
#[test]
fn the_earlier_file_stays_whole() {
    if let Some(root) = env::var_os(FOLDER) {
        let lock = FolderLock::take(root.as_ref()).unwrap();
        let original =
            Original::open(&DataFolder::locate(Some(root.into())).unwrap(), TUNING, &lock).unwrap();
        return println!("told: {}", original.replace(Some(&[b' '; 100_000])).unwrap_err());
    }
    for (trap, is_killed) in [("", true), ("trap '' XFSZ;", false)] {
        let data = data_folder(&[(TUNING, &built_in(TUNING))]);
        let script = format!(
            "ulimit -c 0; ulimit -f 16; {trap} exec \"$0\" the_earlier_file_stays_whole --nocapture"
        );
        let run = Command::new("sh")
            .args(["-c", &script])
            .arg(env::current_exe().unwrap())
            .env(FOLDER, data.path())
            .output()
            .unwrap();
        assert_eq!(
            (run.status.code().is_none(), String::from_utf8_lossy(&run.stdout).contains("told: ")),
            (is_killed, !is_killed)
        );
        assert_eq!(fs::read_to_string(data.path().join(TUNING)).unwrap(), built_in(TUNING));
        crate::cli::circenses(data.path(), "--data . check").assert().success();
    }
}
