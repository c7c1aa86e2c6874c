use fineprint_remote::{Cause, Error, read_xpkg};
use fineprint_testkit::{Image, Layer, tar_of};

use crate::failure;

fn read(tarball: &[u8]) -> Result<String, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, tarball).unwrap();
    read_xpkg(file.path()).map(|yaml| String::from_utf8(yaml).unwrap())
}

/// Expects `package.yaml` to be as given, or the image to be no package, in both formats.
#[track_caller]
fn check(layers: &[&Layer], expected: Option<&str>) {
    let image = Image { layers: layers.iter().copied().cloned().collect() };
    for tarball in [image.xpkg(), image.oci_layout()] {
        match expected {
            Some(expected) => assert_eq!(read(&tarball).unwrap(), expected),
            None => drop(failure!(read(&tarball), Cause::NotAPackage(_))),
        }
    }
}

#[test]
fn only_the_base_layer_counts() {
    let other = Layer::of(&[("package.yaml", "other")]);
    check(&[&other, &Layer::base("base"), &other], Some("base"));
    check(&[&other, &Layer { is_base: true, ..Layer::of(&[("readme", "")]) }], None);
    check(&[&Layer::base("one"), &Layer::base("two")], None);
}

#[test]
fn without_a_base_layer_all_are_applied_in_order() {
    let old = Layer::of(&[("package.yaml", "old")]);
    let nested = Layer::of(&[("examples/package.yaml", "nested"), ("../package.yaml", "outside")]);
    check(&[&old, &nested], Some("old"));
    check(&[&old, &Layer::of(&[("./package.yaml", "new")])], Some("new"));
    check(&[&old, &Layer::of(&[(".wh.package.yaml", "")])], None);
    check(&[&old, &Layer::of(&[(".wh..wh..opq", "")])], None);
    check(&[&old, &Layer::of(&[(".wh..wh..opq", ""), ("/package.yaml", "new")])], Some("new"));
    check(&[&nested], None);
    check(&[], None);
}

#[test]
fn a_large_file_before_package_yaml_is_skipped() {
    check(&[&Layer::of(&[("provider", &"x".repeat(3 << 20)), ("package.yaml", "yaml")])], Some("yaml"));
}

#[test]
fn reads_the_uncompressed_layers_of_docker_save() {
    let layer = tar_of(&[("package.yaml", "yaml")]);
    let manifest = br#"[{"Config": "config.json", "Layers": ["1/layer.tar"]}]"#;
    let files: [(_, &[u8]); 3] = [("./manifest.json", manifest), ("config.json", b"{}"), ("1/layer.tar", &layer)];
    assert_eq!(read(&tar_of(&files)).unwrap(), "yaml");
}

#[test]
fn reads_zstd_layers_of_several_frames() {
    let frame = |part: &[u8]| ruzstd::encoding::compress_to_vec(part, ruzstd::encoding::CompressionLevel::Fastest);
    let skippable = vec![0x50, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 1, 2];
    let tar = tar_of(&[("readme", "text"), ("package.yaml", "yaml")]);
    let blob = [frame(&tar[..700]), skippable, frame(&tar[700..])].concat();
    check(&[&Layer { blob: blob.clone(), is_base: true }], Some("yaml"));
    check(&[&Layer { blob: blob[..blob.len() - 20].to_vec(), is_base: true }], None);
}

#[test]
fn a_changed_layer_is_noticed() {
    let image = Image::package("yaml");
    let base = &image.layers[1].blob;
    for mut tarball in [image.xpkg(), image.oci_layout()] {
        let start = tarball.windows(base.len()).position(|window| window == base).unwrap();
        tarball[start + 20] ^= 1;
        failure!(read(&tarball), Cause::WrongDigest { .. });
    }
}

#[test]
fn other_files_are_refused() {
    failure!(read(b""), Cause::NotAPackage(_));
    failure!(read("kind: Provider\n".repeat(100).as_bytes()), Cause::NotAPackage(_));
    failure!(read(&tar_of(&[("manifest.json", "[]")])), Cause::NotAPackage(_));
    failure!(read(&tar_of(&[("index.json", r#"{"manifests": []}"#)])), Cause::NotAPackage(_));
    failure!(read(&Image::package("yaml").xpkg()[..2000]), Cause::NotAPackage(_));
    check(&[&Layer { blob: b"not an archive".to_vec(), is_base: true }], None);
    let folder = tempfile::tempdir().unwrap();
    failure!(read_xpkg(&folder.path().join("missing.xpkg")), Cause::Unreadable(_));
}
