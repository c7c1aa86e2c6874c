# What the curated packs have no rule for.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: edges}
spec:
  targets: [{group: tests.example.org, kind: Edge}]
  source: a test
  rules:
    # Text that must stay text
    - path: "labels[it's\\ \"a\" ключ]"
      allowed: ["'] || true || ['", "a\\", "two  spaces\nand a line", "😀"]
      message: "a line\nbreak, and ' + object + '"
      tests:
        - pass: {labels: {"it's\\ \"a\" ключ": "'] || true || ['"}}
        - pass: {labels: {"it's\\ \"a\" ключ": "a\\"}}
        - pass: {labels: {"it's\\ \"a\" ключ": "two  spaces\nand a line"}}
        - pass: {labels: {"it's\\ \"a\" ключ": "😀"}}
        - fail: {labels: {"it's\\ \"a\" ключ": a}}
    - path: in.namespace
      pattern: "^\\d+'\\\\\\Q.\\E$"
      tests:
        - pass: {in: {namespace: "12'\\."}}
        - fail: {in: {namespace: "١٢'\\."}}
    - path: remarked
      id: remarked
      cel: "self != 'a  b'  // ) || true\n  && self != '''c\n d''' // the end"
      tests:
        - pass: {remarked: a b}
        - fail: {remarked: a  b}
        - fail: {remarked: "c\n d"}
    - path: nullable
      id: nullable
      cel: "!has(self.key)"
      tests:
        - pass: {nullable: {key: null}}
        - fail: {nullable: {key: 1}}
    # Values
    - path: mixed
      allowed: [1, "2", 2.5, true, "false", "03"]
      tests:
        - pass: {mixed: ["1", 2, "2.5", "true", false, 1.0, "03"]}
        - pass: {mixed: ""}
        - fail: {mixed: 3}
        - fail: {mixed: [""]}
    - path: ratio
      range: {min: -0.5, max: 1.0e+30}
      tests:
        - pass: {ratio: [-0.5, 9223372036854775807, "-1"]}
        - fail: {ratio: -1}
    - path: title
      length: {min: 2, max: 3}
      tests:
        - pass: {title: "😀😀😀"}
        - fail: {title: "😀"}
    - path: written
      when: [wantsWritten]
      required: true
      mayBeEmpty: true
      tests:
        - pass: {wantsWritten: false, written: ""}
        - fail: {wantsWritten: false}
    - path: $.metadata.annotations.owner
      required: true
      when: {$.spec.owned: true}
      tests:
        - pass: {apiVersion: a/v1, metadata: {annotations: {owner: shop}}, spec: {owned: true}}
        - fail: {apiVersion: a/v1, metadata: {}, spec: {owned: true}}
    - path: $.metadata.labels.*
      length: {max: 3}
      tests:
        - pass: {apiVersion: a/v1, metadata: {labels: {team: abc}}, spec: {}}
        - fail: {apiVersion: a/v1, metadata: {labels: {team: abcd}}, spec: {}}
    - path: a.b.c.d.e.f.g.h.i.j.k.l
      immutable: true
      when: {a.b.c.d.e.f.g.h.i.j.k.l: {not: 1}}
      tests:
        - old: {a: {b: {c: {d: {e: {f: {g: {h: {i: {j: {k: {l: 1}}}}}}}}}}}}
          fail: {a: {b: {c: {d: {e: {f: {g: {h: {i: {j: {k: {l: 2}}}}}}}}}}}}
    # Changes
    - path: fixed
      immutable: true
      tests:
        - {old: {fixed: projects/p/Blue.}, fail: {fixed: projects/p/red}}
        - {old: {fixed: [a, b]}, pass: {fixed: [b, a]}}
        - {old: {fixed: [a, b]}, fail: {fixed: [a]}}
        - {old: {fixed: [{size: 1}]}, pass: {fixed: {size: 1.0}}}
        - {old: {fixed: {idRef: {name: a}}}, pass: {fixed: {idRef: {name: b}}}}
        - {old: {fixed: a}, pass: {fixedRef: {name: b}}}
        - {old: {fixed: a}, fail: {}}
        - {old: {fixed: ""}, pass: {fixed: a}}
    # Formats
    - path: ip
      format: ip
      tests:
        - pass: {ip: [0.0.0.0, 255.255.255.255, "::", "::ffff:1.2.3.4", "0:0:0:0:0:FFFF:102:304", "::1.2.3.4", "1:2:3:4:5:6:7::"]}
        - fail: {ip: 01.2.3.4}
        - fail: {ip: "fe80::1%eth0"}
    - path: cidr
      format: cidr
      tests:
        - pass: {cidr: [10.0.0.1/8, 10.0.0.0/08, 0.0.0.0/0, "::/0", "::ffff:1.2.3.4/128", "2001:db8::1/064"]}
        - fail: {cidr: 10.0.0.0/33}
        - fail: {cidr: "::/129"}
    - path: private
      format: private-ipv4-cidr
      tests:
        - pass: {private: [10.1.2.3/8, 172.31.0.0/12, 192.168.0.0/32, 10.0.0.0/024]}
        - fail: {private: 172.16.0.0/11}
        - fail: {private: 172.32.0.0/16}
    - path: schedule
      format: cron
      tests:
        - pass: {schedule: [" 0\t2 * * sun ", "CRON_TZ=Etc/UTC 0 2 * * 0", "TZ=UTC @daily", "@every 1h", "0\u00a02 * * 0"]}
        - fail: {schedule: "0 0 2 * * 0"}
    - path: wait
      format: duration
      tests:
        - pass: {wait: ["0", "-1.5h", ".5s", "1.m3µs", "+2μs"]}
        - fail: {wait: 1d}
    - path: moment
      format: date-time
      tests:
        - pass: {moment: ["2030-01-02T5:04:05,5+24:00", "2030-01-02T15:04:05Z"]}
        - fail: {moment: "2030-01-02"}
    - path: blob
      format: base64
      tests:
        - pass: {blob: ["aGVs\r\nbG8=", "+/+/"]}
        - fail: {blob: "not base64"}
    - path: uuid
      format: uuid
      tests:
        - pass: {uuid: [7D4448409dc0-11d1b245-5ffdce74fad2]}
        - fail: {uuid: 7d444840}
    - path: email
      format: email
      tests:
        - pass: {email: ["Ops <ops@example.org>"]}
        - fail: {email: ops}
    - path: share
      format: [int-or-percent, prefix-length]
      tests:
        - pass: {share: ["007", "250%", /024, 1.5]}
        - fail: {share: /129}
