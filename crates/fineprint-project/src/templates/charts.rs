//! Reading a chart's files, and those of its subcharts. Nothing outside its folder is read.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use fineprint_core::ChartFiles;
use fineprint_doc::{SourceFile, decode};
use fineprint_store::files;
use ignore::gitignore::Gitignore;

pub(crate) const FILE_NAME: &str = "Chart.yaml";
/// Of a chart with its subcharts, unpacked. What is past these is unknown.
const MAX_BYTES: u64 = 100 << 20;
const MAX_FILES: usize = 20_000;
const MAX_DEPTH: usize = 16;

/// A chart as it is on disk.
pub(super) struct SavedChart {
    pub files: ChartFiles,
    /// Its texts and those of its unpacked subcharts.
    pub by_name: HashMap<String, Arc<SourceFile>>,
}

struct Reader<'r> {
    /// With no links in it.
    root: &'r Path,
    bytes_left: u64,
    files_left: usize,
}

/// The chart in a folder.
pub fn read(root: &Path) -> ChartFiles {
    let real = root.canonicalize().unwrap_or_else(|_| root.to_owned());
    Reader { root: &real, bytes_left: MAX_BYTES, files_left: MAX_FILES }.folder(root, 0)
}

impl SavedChart {
    pub(super) fn read(root: &Path) -> Self {
        let (files, mut by_name) = (read(root), HashMap::new());
        let mut charts = vec![&files];
        while let Some(chart) = charts.pop() {
            by_name.extend(chart.files.iter().filter_map(|(_, file)| file.clone()).map(|it| (it.name.clone(), it)));
            charts.extend(chart.subcharts.iter().filter(|it| !it.is_packed));
        }
        Self { files, by_name }
    }
}

/// Whether Helm reads a file whatever the templates say.
fn is_essential(path: &str) -> bool {
    matches!(path, FILE_NAME | "values.yaml" | "requirements.yaml")
        || path.starts_with("templates/")
        || ChartFiles::is_overlay(path)
}

fn reads_files(chart: &ChartFiles) -> bool {
    chart.files.iter().filter_map(|(_, file)| file.as_ref()).any(|file| file.text.contains(".Files"))
        || chart.subcharts.iter().any(reads_files)
}

/// Whether a template names a file, or its folder, where it reads files. Helm applies those in `crds` as they are.
pub(super) fn may_read(chart: &ChartFiles, path: &str) -> bool {
    let start = format!("\"{}", path.split_inclusive('/').next().unwrap_or(path));
    let mut templates =
        chart.files.iter().filter(|(own, _)| own.starts_with("templates/")).filter_map(|it| it.1.as_ref());
    !path.starts_with("crds/")
        && (templates.any(|file| file.text.contains(&start)) || chart.subcharts.iter().any(|it| may_read(it, path)))
}

impl Reader<'_> {
    fn folder(&mut self, folder: &Path, depth: usize) -> ChartFiles {
        let (ignored, mut chart) = (Gitignore::new(folder.join(".helmignore")).0, ChartFiles::default());
        let mut paths = Vec::new();
        self.list(
            folder,
            "",
            &ignored,
            &|path| matches!(path, "templates/" | "values/") || is_essential(path),
            &mut paths,
        );
        chart.files = paths
            .into_iter()
            .map(|path| (self.text(&folder.join(&path)), path))
            .map(|(text, path)| (path, text))
            .collect();
        for (path, is_folder) in entries(&folder.join("charts")).into_iter().filter(|_| depth < MAX_DEPTH) {
            let path = folder.join("charts").join(path);
            if is_folder && path.join(FILE_NAME).is_file() {
                chart.subcharts.push(self.folder(&path, depth + 1));
            } else if path.extension().is_some_and(|it| it == "tgz") {
                chart
                    .subcharts
                    .extend(self.bytes(&path).and_then(|it| self.archive(&path.to_string_lossy(), &it, depth + 1)));
            }
        }
        if reads_files(&chart) {
            let mut paths = Vec::new();
            self.list(
                folder,
                "",
                &ignored,
                &|path| !is_essential(path) && !matches!(path, "charts/" | ".git/"),
                &mut paths,
            );
            chart.files.extend(
                paths.into_iter().map(|path| (self.text(&folder.join(&path)), path)).map(|(text, path)| (path, text)),
            );
        }
        chart
    }

    /// Adds the wanted files below `prefix`, which is empty or ends with `/`, as the paths of folders do.
    fn list(
        &mut self,
        chart: &Path,
        prefix: &str,
        ignored: &Gitignore,
        is_wanted: &dyn Fn(&str) -> bool,
        paths: &mut Vec<String>,
    ) {
        for (name, is_folder) in entries(&chart.join(prefix)) {
            let path = format!("{prefix}{name}{}", if is_folder { "/" } else { "" });
            let is_hidden = prefix.starts_with("templates/") && name.starts_with('.');
            if self.files_left == 0
                || is_hidden
                || !is_wanted(&path)
                || ignored.matched(path.trim_end_matches('/'), is_folder).is_ignore()
            {
                continue;
            }
            self.files_left -= 1;
            if is_folder { self.list(chart, &path, ignored, is_wanted, paths) } else { paths.push(path) }
        }
    }

    fn bytes(&mut self, path: &Path) -> Option<Vec<u8>> {
        let own = path.symlink_metadata().ok()?;
        let about = if own.is_symlink() {
            path.canonicalize().ok().filter(|it| it.starts_with(self.root))?.metadata().ok()?
        } else {
            own
        };
        self.bytes_left = self.bytes_left.checked_sub(about.len()).filter(|_| about.is_file())?;
        files::read(path).ok()
    }

    fn text(&mut self, path: &Path) -> Option<Arc<SourceFile>> {
        source_file(path.to_string_lossy().into_owned(), &self.bytes(path)?)
    }

    fn archive(&mut self, name: &str, bytes: &[u8], depth: usize) -> Option<ChartFiles> {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(bytes).take(self.bytes_left));
        let mut members = Vec::new();
        for entry in archive.entries().ok()? {
            let (mut entry, mut bytes) = (entry.ok()?, Vec::new());
            self.files_left = self.files_left.checked_sub(1)?;
            self.bytes_left = self.bytes_left.checked_sub(entry.read_to_end(&mut bytes).ok()? as u64)?;
            let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            members.extend(
                path.split_once('/')
                    .filter(|_| entry.header().entry_type().is_file())
                    .map(|(_, it)| (it.to_owned(), bytes)),
            );
        }
        members.sort_by(|a, b| a.0.cmp(&b.0));
        let members: Vec<_> = members.iter().map(|(path, bytes)| (&**path, &**bytes)).collect();
        Some(self.packed(name, &members, depth))
    }

    /// `members` are in the order of their paths.
    fn packed(&mut self, name: &str, members: &[(&str, &[u8])], depth: usize) -> ChartFiles {
        let mut chart = ChartFiles { is_packed: true, ..ChartFiles::default() };
        let subchart =
            |path: &'_ str| path.strip_prefix("charts/").map(|it| it.split('/').next().unwrap_or(it).to_owned());
        for group in members.chunk_by(|a, b| subchart(a.0) == subchart(b.0)) {
            let name = |path: &str| format!("{name}/{path}");
            match subchart(group[0].0).map(|own| format!("charts/{own}")) {
                None => chart
                    .files
                    .extend(group.iter().map(|(path, bytes)| ((*path).to_owned(), source_file(name(path), bytes)))),
                Some(_) if depth >= MAX_DEPTH => {}
                Some(own) if own.ends_with(".tgz") => {
                    chart.subcharts.extend(self.archive(&name(&own), group[0].1, depth + 1))
                }
                Some(own) => {
                    let inner: Vec<_> =
                        group.iter().filter_map(|(path, bytes)| Some((path.get(own.len() + 1..)?, *bytes))).collect();
                    chart.subcharts.push(self.packed(&name(&own), &inner, depth + 1));
                }
            }
        }
        chart
    }
}

/// The names in a folder, in order, each with whether it is a folder and no link to one.
pub(crate) fn entries(folder: &Path) -> Vec<(String, bool)> {
    let entry = |it: std::fs::DirEntry| Some((it.file_name().into_string().ok()?, it.file_type().ok()?.is_dir()));
    let mut all: Vec<_> = std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(entry).collect();
    all.sort_unstable();
    all
}

fn source_file(name: String, bytes: &[u8]) -> Option<Arc<SourceFile>> {
    let decoded = decode(bytes);
    decoded.fault.is_none().then(|| SourceFile::new(name, decoded.text))
}

/// Puts another text in the place of a file's.
pub(super) fn replace(chart: &mut ChartFiles, new: &Arc<SourceFile>) {
    let own = chart.files.iter_mut().filter_map(|(_, file)| file.as_mut()).filter(|file| file.name == new.name);
    own.for_each(|file| *file = Arc::clone(new));
    chart.subcharts.iter_mut().filter(|it| !it.is_packed).for_each(|subchart| replace(subchart, new));
}
