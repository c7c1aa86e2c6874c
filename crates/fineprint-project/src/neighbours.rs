//! Reading the files beside a checked one, which say how it is used.

use std::path::Path;

use fineprint_doc::{Arena, Dialect, Node, parse, split};
use fineprint_store::files::read_text;

/// The text of a file that may not be there, and whose faults are told where it is checked.
pub(crate) fn text_in(folder: &Path, name: &str) -> Option<String> {
    Some(folder.join(name)).filter(|path| path.is_file()).and_then(|path| read_text(&path).ok())
}

/// What `take` makes of the documents that parse, in the first of the `names` that `folder` has.
pub(crate) fn documents_in<T>(folder: &Path, names: &[&str], take: impl FnOnce(&[Node<'_>]) -> T) -> Option<T> {
    let (text, arena) = (names.iter().find_map(|name| text_in(folder, name))?, Arena::new());
    let roots =
        split(&text).into_iter().filter_map(|chunk| Some(parse(&text, chunk, Dialect::Yaml11, &arena).ok()?.root));
    Some(take(&roots.collect::<Vec<_>>()))
}
