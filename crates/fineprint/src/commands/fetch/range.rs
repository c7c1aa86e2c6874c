//! The ranges of versions that Crossplane packages depend on.

use semver::{Version, VersionReq};

/// Alternatives between `||`. Each has parts between commas or spaces, and a bare version is exact.
pub(super) struct Range(Vec<Alternative>);

struct Alternative {
    wanted: VersionReq,
    excluded: Vec<VersionReq>,
}

impl Range {
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.split("||").map(Alternative::parse).collect::<Option<_>>().map(Self)
    }

    pub(super) fn admits(&self, version: &Version) -> bool {
        self.0.iter().any(|alternative| alternative.admits(version))
    }
}

impl Alternative {
    fn admits(&self, version: &Version) -> bool {
        let mut wanted = self.wanted.clone();
        // A range that names one pre-release admits those of any version. The crate wants the version named too.
        if wanted.comparators.iter().any(|part| !part.pre.is_empty()) {
            wanted.comparators.extend(format!("={version}").parse());
        }
        wanted.matches(version) && !self.excluded.iter().any(|not| not.matches(version))
    }

    fn parse(text: &str) -> Option<Self> {
        let (mut wanted, mut excluded, mut pending) = (VersionReq::STAR, Vec::new(), String::new());
        let text = text.split_once(" - ").map_or_else(|| text.to_owned(), |(low, high)| format!(">={low} <={high}"));
        for word in text.split([',', ' ']) {
            let number = word.trim_start_matches(['<', '>', '=', '~', '^', '!']);
            pending += &word[..word.len() - number.len()];
            if number.is_empty() {
                continue;
            }
            let written = std::mem::take(&mut pending);
            let operator = match written.as_str() {
                "" | "!=" if number.contains(['*', 'x']) => "",
                "" | "!=" => "=",
                "~>" => "~",
                "=>" => ">=",
                "=<" => "<=",
                other => other,
            };
            let part = VersionReq::parse(&format!("{operator}{}", number.trim_start_matches('v'))).ok()?;
            if written == "!=" { excluded.push(part) } else { wanted.comparators.extend(part.comparators) }
        }
        (pending.is_empty() && !text.trim().is_empty()).then_some(Self { wanted, excluded })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_read_as_crossplane_reads_them() {
        let cases = [
            (">=v1.2.0", "2.0.0", "1.1.9"),
            ("v1.2.3", "1.2.3", "1.2.4"),
            ("v1", "1.9.0", "2.0.0"),
            (">= v1.0.0 < v2.0.0", "1.5.0", "2.0.0"),
            ("~v1.2.0 || >=3", "3.1.0", "1.3.0"),
            ("1.2.x", "1.2.7", "1.3.0"),
            ("v1.0.0 - v1.4.0", "1.4.0", "1.4.1"),
            ("*", "0.1.0", "1.0.0-rc.1"),
            (">=v0.2.0-0", "1.3.0-rc.1", "0.1.0-rc.1"),
            (">=v1.0.0", "1.3.0", "1.3.0-rc.1"),
            ("=>v1.0.0, != v1.2.0", "1.2.1", "1.2.0"),
            ("~>1.2.0 =<1.2.5", "1.2.5", "1.2.6"),
        ];
        for (range, inside, outside) in cases {
            let admits = |version| Range::parse(range).unwrap().admits(&Version::parse(version).unwrap());
            assert_eq!((admits(inside), admits(outside)), (true, false), "{range}");
        }
        assert!(["newest", "", ">="].into_iter().all(|text| Range::parse(text).is_none()));
    }
}
