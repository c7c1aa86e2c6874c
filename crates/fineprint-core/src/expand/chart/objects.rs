//! What Helm gives a template beside the values.

use std::sync::Arc;

use fineprint_doc::{Arena, Dialect, Literal, Node, Span, parse};
use fineprint_template::{Author, Fidelity, Input, Methods, Numbers, Origin, Rest, Shape, Sort};

/// Charts choose API versions by it, and those for older clusters are not today's fault.
const RECENT_MINOR: u32 = 36;
const TEXT_FIELDS: [&str; 9] =
    ["Name", "Version", "AppVersion", "Description", "Home", "Icon", "Type", "KubeVersion", "APIVersion"];

/// What `Chart.yaml` says.
pub(super) struct Metadata {
    pub name: String,
    pub dependencies: Vec<Dependency>,
    pub is_library: bool,
    root: Literal,
}

#[derive(Clone, Default)]
pub(super) struct Dependency {
    pub name: String,
    pub alias: Option<String>,
    /// Paths into the values, of which the first that leads to a boolean decides.
    pub conditions: Vec<String>,
    pub tags: Vec<String>,
    pub imports_values: bool,
}

impl Metadata {
    /// A chart of Helm 2 has its dependencies in `requirements`.
    pub(super) fn read(chart: &str, requirements: &str) -> Self {
        let arena = Arena::new();
        let [chart, requirements] = [chart, requirements].map(|text| {
            let chunks = fineprint_doc::split(text).into_iter();
            let mut roots = chunks.filter_map(|chunk| Some(parse(text, chunk, Dialect::Yaml11, &arena).ok()?.root));
            roots.find(Node::is_map).unwrap_or(Node::implied(fineprint_doc::Value::Null, Span::default()))
        });
        let dependency = |it: &Node<'_>| Dependency {
            name: it.text("name").unwrap_or_default().to_owned(),
            alias: it.text("alias").map(str::to_owned),
            conditions: it.text("condition").unwrap_or_default().split(',').map(|it| it.trim().to_owned()).collect(),
            tags: it.list("tags").iter().filter_map(Node::as_str).map(str::to_owned).collect(),
            imports_values: it.get("import-values").is_some(),
        };
        Self {
            name: chart.text("name").unwrap_or_default().to_owned(),
            dependencies: [chart, requirements].iter().flat_map(|it| it.list("dependencies")).map(dependency).collect(),
            is_library: chart.text("type") == Some("library"),
            root: Literal::from(&chart),
        }
    }

    /// `.Chart`, for a chart that goes by `name`.
    pub(super) fn object(&self, name: &str) -> Input {
        let arena = Arena::new();
        let root = self.root.to_node(Span::default(), &arena);
        let written =
            |field: &str| root.entries().iter().find(|it| it.key.eq_ignore_ascii_case(field)).map(|it| it.value);
        let text = |field| match written(field).map(|it| it.as_str()) {
            _ if field == "Name" && !name.is_empty() => (field, Input::text(name)),
            Some(Some(text)) => (field, Input::text(text)),
            Some(None) => (field, Input::unknown(Sort::Word)),
            None => (field, Input { origin: Origin { is_blank: true, ..Origin::default() }, ..Input::text("") }),
        };
        let annotations = written("annotations")
            .map_or(super::values::empty(), |it| Input::of_node(&it, 0, Author::Nobody, Numbers::Floats));
        Input::map(TEXT_FIELDS.map(text).into_iter().chain([("Annotations", annotations)]), Rest::unknown())
    }
}

/// `.Release`. Without a name and a namespace, those are unknown.
pub(super) fn release(given: Option<(&str, &str)>) -> Input {
    let [name, namespace] =
        [given.map(|it| it.0), given.map(|it| it.1)].map(|it| it.map_or(Input::unknown(Sort::Word), Input::text));
    let [yes, no, first] = [Shape::Bool(true), Shape::Bool(false), Shape::Int(1)].map(Input::new);
    let fields = [("IsInstall", yes), ("IsUpgrade", no), ("Revision", first), ("Service", Input::text("Helm"))];
    Input::map(fields.into_iter().chain([("Name", name), ("Namespace", namespace)]), Rest::unknown())
}

/// `.Capabilities`, of a cluster with nothing installed: a recent one, or one of this minor release.
pub(super) fn capabilities(minor: Option<u32>) -> Input {
    let minor = minor.unwrap_or(RECENT_MINOR).to_string();
    let version = format!("v1.{minor}.0");
    let parts = [("Major", "1"), ("Minor", &minor), ("Version", &version), ("GitVersion", &version)];
    let serves = |name: &str| {
        let (group, version) = name.split_once('/').unwrap_or(("", name));
        let is_own = !group.contains('.')
            || (group.ends_with(".k8s.io") && !group.contains("gateway") && !group.contains("autoscaling"));
        is_own && !version.contains("alpha") && !version.contains("beta")
    };
    let versions = Input::new(Shape::Map(Arc::new([]), Rest::unknown(), Methods::ApiVersions(serves)));
    let release = Input::map(parts.map(|(name, text)| (name, Input::text(text))), Rest::unknown());
    Input::map([("KubeVersion", release), ("APIVersions", versions)], Rest::unknown())
}

/// `.Files`, from each path with its text and the offset of that, if it is text.
pub(super) fn files<'f>(all: impl Iterator<Item = (&'f str, Option<(&'f str, u32)>)>) -> Input {
    let file = |(path, text): (&'f str, Option<(&str, u32)>)| {
        let known = text.map(|(text, start)| {
            let span = Span { start, end: start + text.len() as u32 };
            Input { origin: Origin::new(span, Author::Template, Fidelity::Copied), ..Input::text(text) }
        });
        (path, known.unwrap_or_else(|| Input::unknown(Sort::Lines)))
    };
    Input::new(Shape::Map(Input::map(all.map(file), Rest::Nothing).fields().into(), Rest::Nothing, Methods::Files))
}
