//! Rule packs from files.

use std::path::Path;
use std::sync::Arc;

use fineprint_core::Source;
use fineprint_core::pack::{Pack, is_pack, read_pack};
use fineprint_doc::{Arena, Dialect, Finding, Node, parse, split};

use crate::Error;
use crate::files::{self, Ignored};

/// The packs in a file or below a folder. A folder may hold other manifests too, but there must be a pack.
pub fn load_packs(path: &Path) -> Result<Vec<Arc<Pack>>, Error> {
    let mut packs = Vec::new();
    for_each_pack_document(path, |document, _| {
        // A slip in a pack's own header must not make it vanish.
        if is_pack(document) || document.text("kind") == Some("RulePack") || document.at(&["spec", "targets"]).is_some()
        {
            packs.push(Arc::new(read_pack(document)?.0));
        }
        Ok(())
    })?;
    if packs.is_empty() {
        let help = "a pack has `apiVersion: fineprint.dev/v1alpha1` and `kind: RulePack`";
        return Err(Error::io(path, "it holds no rule pack").help(help));
    }
    Ok(packs)
}

/// Visits each document, and each item of a `kind: List`, in a file or below a folder, and stops at the first fault.
/// A duplicate key is one.
pub fn for_each_pack_document(
    path: &Path,
    mut visit: impl FnMut(&Node<'_>, Source<'_>) -> Result<(), Finding>,
) -> Result<(), Error> {
    for file in files::find(path, Ignored::Included).whole()? {
        let (name, text) = (file.display().to_string(), files::read_text(&file)?);
        for chunk in split(&text) {
            let arena = Arena::new();
            let visited = parse(&text, chunk, Dialect::Yaml11, &arena).and_then(|document| {
                let (root, source) = (&document.root, Source { name: &name, text: &text });
                let items = root.get("items").filter(|_| root.text("kind").is_some_and(|it| it.ends_with("List")));
                match document.faults.into_iter().next() {
                    Some(fault) => Err(fault),
                    None if document.root.is_null() => Ok(()),
                    None if let Some(items) = items => items.items().iter().try_for_each(|item| visit(item, source)),
                    None => visit(root, source),
                }
            });
            visited.map_err(|fault| Error::in_text(&name, &text, &fault))?;
        }
    }
    Ok(())
}
