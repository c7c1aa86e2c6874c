//! Templates made from a grammar. Most are well typed, and a few are not.

pub(crate) const VALUES: &str = r#"
name: web-App_1
empty: ""
spaced: "  two words\t"
lines: "first\n  second\n\nlast\n"
long: "a sentence that goes on for long enough to be folded by a writer of YAML, more than once if it is nested deeply enough: and then some"
digits: "0042"
flag: true
unset: false
count: 3
zero: 0
large: 1209600
part: 1.5
names: [b, a, "10", "9", b, "", "yes"]
numbers: [3, 1.25, 0]
none: []
labels: {app: web, tier: "1", a10: x, a9: "y: z", Zone: "*", _x: "2020-01-02", "on": "1:30"}
nested: {a: {b: {c: 1}, list: [{k: v, l: [1, [2]]}, {}]}, flag: false, text: "x\ny"}
other: {a: {b: {d: 2}, list: []}, flag: true, text: "", more: {}}
text: "{{ .Values.name | upper }}-{{ .Values.missing }}"
"#;

/// What each capital letter of a form stands for: a statement, text, an integer, a boolean, a list, a dict or anything.
const FORMS: [(char, &str, &str); 7] = [
    (
        'T',
        "word ¦ \n  two\n ¦{{ A }}¦ {{- A -}} ¦{{/* a comment */}}¦ {{- /* trimmed */ -}} ",
        "TT¦T {{ A }}\n¦{{ if A }}T{{ end }}¦{{ if B -}} T{{ else if A }}T {{- else }}T{{ end }}¦\
         {{ with A }}{{ . }}{{ else with A }}({{ . }}){{ else }}T{{ end }}¦{{ range L }}[{{ . }}]{{ else }}T{{ end }}¦\
         {{ range $k, $v := D }}{{ $k }}={{ $v }};{{ end }}¦{{ range $i := 3 }}{{ $i }}T{{ end }}¦\
         {{ range $i, $_ := L }}{{ if eq $i 1 }}{{ continue }}{{ end }}{{ if gt $i 2 }}{{ break }}{{ end }}T{{ end }}¦\
         {{ $x := A }}{{ if A }}{{ $x = A }}{{ end }}{{ with A }}{{ $x := 1 }}{{ end }}{{ $x }}¦\
         {{ $d := D }}{{ $_ := set $d S A }}{{ $_ := unset $d \"app\" }}{{ toJson $d }}¦{{ template \"pair\" A }}¦\
         {{ A | toYaml }}¦{{ D | toYaml | nindent 2 }}¦{{ toYamlPretty A }}¦{{ toPrettyJson A }}¦{{ A | quote }}",
    ),
    (
        'S',
        "\"a-b\"¦\"\"¦`raw\\n`¦\"é\\t\\\"<x>\\u00e9\"¦\"1.0\"¦\"- x #y\"¦\"it's\"¦$.Values.name¦$.Values.empty¦$.Values.spaced¦\
         $.Values.lines¦$.Values.long¦$.Values.digits",
        "(upper S)¦(lower S)¦(title S)¦(untitle S)¦(trim S)¦(trunc I $.Values.name)¦(trimSuffix \"1\" S)¦(trimPrefix \"a\" S)¦\
         (trimAll \"ab\" S)¦(replace \"e\" S S)¦(quote A)¦(squote A S)¦(cat A S A)¦(print A A S)¦(println A)¦(toString A)¦\
         (printf \"%s-%v\" S A)¦(printf \"%d|%5s|%-4d|%03d\" A S I I)¦(printf \"%q %t%%\" S A)¦(printf \"%.2f %x\" A I)¦\
         (printf \"%s\" A A)¦(printf \"%[2]v %[1]s %v\" S I)¦(printf \"%s %s\" S)¦(indent 2 S)¦(nindent 1 S)¦(repeat 2 S)¦\
         (join \",\" L)¦(b64enc S)¦(b64enc S | b64dec)¦(sha256sum S)¦(toJson A)¦(toRawJson S)¦(toYaml A)¦(kindOf A)¦\
         (default S S)¦(ternary S S B)¦(regexReplaceAll \"([a-z])-(\\\\w)\" S \"${2}+$1\")¦(regexFind \"[a-z]+\" S)¦\
         (regexReplaceAllLiteral \"e|a\" S \"$1\")¦(regexQuoteMeta S)¦(substr 1 4 $.Values.name)¦(base S)¦(ext S)¦\
         (include \"pair\" A)¦(tpl $.Values.text $)¦(seq (mod I 5 | int))¦(nospace $.Values.spaced)¦(plural S S I)¦(required \"x\" \"y\")",
    ),
    (
        'I',
        "0¦1¦-2¦7¦0x10¦'a'",
        "(int A)¦(add A A | int)¦(sub A I | int)¦(mul I 2 | int)¦(div A 2 | int)¦(mod I 3 | int)¦(max A I | int)¦\
         (min I A | int)¦(add1 A | int)¦(len L)¦(len D)¦(len S)¦(atoi S)",
    ),
    (
        'B',
        "true¦false¦$.Values.flag¦$.Values.unset",
        "(not A)¦(empty A)¦(eq S S)¦(eq I I I)¦(ne S S)¦(lt I I)¦(ge S S)¦(eq A A)¦(gt $.Values.count 2.5)¦(contains S S)¦\
         (hasPrefix S S)¦(hasSuffix \"1\" S)¦(hasKey D S)¦(hasKey D \"a\")¦(has S L)¦(kindIs \"map\" A)¦(typeIs \"string\" A)¦\
         (regexMatch \"^[a-z]\" S)¦(any A A)¦(all A A)¦(deepEqual D D)¦(semverCompare \">=1.19-0\" \"v1.20.3\")¦\
         (semverCompare \"^1.2 || ~2.1.x, <2.1.4\" (printf \"%d.1.%d\" (len S) (len L)))",
    ),
    (
        'L',
        "$.Values.names¦$.Values.numbers¦$.Values.none¦$.Values.nested.a.list",
        "(list A A)¦(append L A)¦(prepend L A)¦(concat L (list A))¦(uniq L)¦(compact L)¦(without L S)¦(reverse L)¦\
         (sortAlpha L)¦(splitList \"-\" S)¦(keys D | sortAlpha)¦(until 3)¦(untilStep 5 0 -2)¦(toStrings L)¦\
         (rest $.Values.names)¦(initial $.Values.names)¦(slice $.Values.names 1 3)¦(chunk 2 L)¦(pluck \"flag\" D D)¦\
         (regexSplit \"[- ]\" S -1)¦(toYaml L | fromYamlArray)",
    ),
    (
        'D',
        "$.Values.labels¦$.Values.nested¦$.Values.other¦(dict)",
        "(dict \"k\" A S A)¦(merge (deepCopy D) (deepCopy D))¦(mergeOverwrite (deepCopy D) (deepCopy D))¦(pick D \"a\" S)¦\
         (omit D \"a\" S)¦(set (deepCopy D) S A)¦(toYaml D | fromYaml)¦(toJson D | fromJson)¦(include \"pair\" I | fromYaml)",
    ),
    (
        'A',
        "$.Values.count¦$.Values.zero¦$.Values.large¦$.Values.part¦$.Values.missing¦2.50¦1e21¦($.Values.missing).deeper",
        "S¦S¦I¦B¦L¦D¦(default A A)¦(coalesce A A)¦(and A A)¦(or A A)¦(get D S)¦(index D \"a\")¦(index L 1)¦(first L)¦(last L)¦\
         (dig \"a\" \"b\" A D)¦D.a.b¦(split \"-\" S)._0¦(addf A 0.1)¦(mulf A 2)¦(floor A)¦(round $.Values.part 0)¦(float64 A)¦\
         (upper A)¦(len A)",
    ),
];

pub(crate) struct Generator(u64);

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn template(&mut self) -> String {
        let depth = 1 + self.below(4);
        self.expand('T', depth)
    }

    fn expand(&mut self, letter: char, depth: usize) -> String {
        let (_, leaves, others) = FORMS.iter().find(|(own, ..)| *own == letter).expect("a letter of the grammar");
        let forms: Vec<_> = if depth == 0 || self.below(8) == 0 { leaves } else { others }.split('¦').collect();
        let form: Vec<_> = forms[self.below(forms.len())].chars().collect();
        let is_word = |at: Option<usize>| at.and_then(|at| form.get(at)).is_some_and(char::is_ascii_lowercase);
        let part = |(at, &own): (usize, &char)| {
            let stands_alone = !is_word(at.checked_sub(1)) && !is_word(Some(at + 1));
            if "TSIBLDA".contains(own) && stands_alone { self.expand(own, depth.saturating_sub(1)) } else { own.into() }
        };
        form.iter().enumerate().map(part).collect()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}
