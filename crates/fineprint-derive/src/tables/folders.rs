//! The table of Kubernetes' own kinds or of a Pulumi package, from a folder of schemas for each release.

use std::collections::BTreeMap;
use std::path::PathBuf;

use fineprint_store::Error;
use fineprint_store::files::{self, Ignored};
use fineprint_store::tables::{ABOUT_FILE, MAX_RELEASES};

use super::Table;

/// The text of each file, by its name. Each folder is named after a release, and holds its schemas.
pub fn derive_folder_tables(folders: &[PathBuf], about: &[String]) -> Result<BTreeMap<String, String>, Error> {
    let (mut table, mut names) = (Table::default(), Vec::new());
    for (index, folder) in folders.iter().enumerate() {
        let name = folder.file_name().and_then(|it| it.to_str()).filter(|_| index < MAX_RELEASES);
        names.push(name.ok_or_else(|| Error::io(folder, format!("a table takes {MAX_RELEASES} named releases")))?);
        for file in files::find(folder, Ignored::Included).whole()? {
            table.add(&file.display().to_string(), &files::read_text(&file)?, 1 << index)?;
        }
    }
    let listed = names.iter().map(|name| format!("release {name} -"));
    let about = about.iter().cloned().chain(listed).map(|line| line + "\n").collect();
    // The groups share their blocks, so they share a file.
    Ok(BTreeMap::from([(ABOUT_FILE.to_owned(), about), ("kinds.txt".to_owned(), table.text(&names))]))
}
