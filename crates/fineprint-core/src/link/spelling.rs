//! Which names are slips for each other. Names that people give differ little on purpose, so few edits count.

/// Finds the words that may be one edit from another, without comparing it with each.
pub(super) struct Lexicon<T>(Vec<(u32, T)>);

impl<T: Copy + Ord> Lexicon<T> {
    pub(super) fn new<'w>(words: impl Iterator<Item = (&'w str, T)>) -> Self {
        let mut all: Vec<_> = words.flat_map(|(word, it)| variants(word).map(move |hash| (hash, it))).collect();
        all.sort_unstable();
        all.dedup();
        Self(all)
    }

    pub(super) fn near(&self, word: &str) -> impl Iterator<Item = T> + use<'_, T> {
        variants(word).flat_map(|hash| {
            let rest = &self.0[self.0.partition_point(|(own, _)| *own < hash)..];
            rest.iter().take_while(move |(own, _)| *own == hash).map(|(_, it)| *it)
        })
    }
}

/// The hashes of a word's letters, whole and with each that is no digit left out. Words one edit apart share one.
fn variants(word: &str) -> impl Iterator<Item = u32> + use<> {
    const BASE: u32 = 0x0100_0193;
    let letters: Vec<_> = letters(word).map(|(letter, _)| letter).collect();
    let whole = letters.iter().fold(0u32, |hash, it| hash.wrapping_mul(BASE).wrapping_add(*it as u32));
    let (mut before, mut all) = (0u32, vec![whole]);
    for (at, &letter) in letters.iter().enumerate() {
        let (with, weight) =
            (before.wrapping_mul(BASE).wrapping_add(letter as u32), BASE.wrapping_pow((letters.len() - at - 1) as u32));
        all.extend((!letter.is_numeric()).then(|| whole.wrapping_add(before.wrapping_sub(with).wrapping_mul(weight))));
        before = with;
    }
    all.into_iter()
}

/// Each in lower case, with its place in its part of the word and the length of that. A digit ends a part.
fn letters(word: &str) -> impl Iterator<Item = (char, (usize, usize))> {
    let is_mark = |it: char| it.is_ascii() && !it.is_ascii_alphanumeric();
    word.split(is_mark).flat_map(|it| it.split_inclusive(char::is_numeric)).flat_map(|part| {
        let length = part.chars().filter(|it| !it.is_numeric()).count();
        part.chars().enumerate().map(move |(at, letter)| (letter.to_ascii_lowercase(), (at, length)))
    })
}

/// Whether two words differ only in case and marks, or by one letter inside a part that is long enough to be a word.
pub(super) fn is_slip(written: &str, meant: &str) -> bool {
    let [mut shorter, mut longer]: [Vec<_>; 2] = [written, meant].map(|word| letters(word).collect());
    if shorter.len() > longer.len() {
        std::mem::swap(&mut shorter, &mut longer);
    }
    let same = |a: &[(char, _)], b: &[(char, _)]| a.iter().map(|it| it.0).eq(b.iter().map(|it| it.0));
    let at = shorter.iter().zip(&longer).take_while(|(a, b)| a.0 == b.0).count();
    let Some(&(letter, (place, length))) = longer.get(at) else { return written != meant };
    let (a, b) = (&shorter[at..], &longer[at..]);
    let is_swap = || a.len() > 1 && (a[0].0, a[1].0) == (b[1].0, b[0].0) && same(&a[2..], &b[2..]);
    // Another first or last letter makes `west` of `test`, and `zoneb` of `zonea`.
    let is_mistyped = || place > 0 && place + 1 < length && a[0].0.is_ascii_alphabetic() && same(&a[1..], &b[1..]);
    letter.is_ascii_alphabetic()
        && length >= 4
        && if a.len() == b.len() { is_swap() || is_mistyped() } else { same(a, &b[1..]) }
}

/// Whether one name has a word in its midst that the other lacks. One at either end often tells two things apart.
pub(super) fn differs_by_a_word(a: &str, b: &str) -> bool {
    let mut both: [Vec<_>; 2] = [a, b].map(|name| name.split(['-', '.', '_']).collect());
    both.sort_by_key(Vec::len);
    let [shorter, longer] = both;
    longer.len() == shorter.len() + 1
        && (1..shorter.len()).any(|at| longer[..at] == shorter[..at] && longer[at + 1..] == shorter[at..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_told_from_a_name_of_its_own() {
        let slips = "shop-netwrok:shop-network private_north:private-north Production:production toic-rg:topic-rg \
                     groups:group acess=private:access=private dotabase:database";
        let others = "vpc-1:vpc-2 subnet-a:subnet-b subnet:subnet-a zonea:zoneb eu-test:eu-west us-east-1a:us-east-1b \
                      internal:external dev:dex node1:node11 same:same";
        for (pairs, expected) in [(slips, true), (others, false)] {
            for (a, b) in pairs.split_whitespace().filter_map(|pair| pair.split_once(':')) {
                assert_eq!([is_slip(a, b), is_slip(b, a)], [expected; 2], "{a} and {b}");
                assert!(!expected || Lexicon::new([(a, ())].into_iter()).near(b).next().is_some(), "{a} and {b}");
            }
        }
    }
}
