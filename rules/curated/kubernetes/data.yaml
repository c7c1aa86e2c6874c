# ConfigMaps and Secrets.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-config-map}
spec:
  targets: [{type: core.v1.ConfigMap}]
  source: kube-apiserver
  rules:
    - lacks: [stringData, type]
      help: only a Secret has it
      tests: [{pass: {}, fail: {stringData: x}}]
    - paths: [data, binaryData]
      keys: true
      format: config-key
      tests: [{pass: {data: {app.ini: x}}, fail: {data: {conf/app.ini: x}}}]
    - path: data
      maxBytes: 1048576
      help: split it over several
      tests: [{pass: {data: {a: b}}}]
    - path: binaryData
      id: duplicate-value
      cel: '!has(parameters.data) || self.all(key, !(key in parameters.data))'
      message: a key is in both `data` and `binaryData`
      tests: [{pass: {data: {a: b}, binaryData: {b: Yg==}}, fail: {data: {a: b}, binaryData: {a: Yg==}}}]
    - paths: [data, binaryData, immutable]
      whenOld: {immutable: true}
      immutable: true
      compare: decoded
      help: it is marked `immutable`, so give the new one another name
      tests:
        - old: {immutable: true, data: {a: b}}
          pass: {immutable: true, data: {a: b}}
          fail: {immutable: true, data: {a: c}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: kubernetes-secret}
spec:
  targets: [{type: core.v1.Secret}]
  source: kube-apiserver
  rules:
    - lacks: [binaryData]
      help: a Secret has `data`, in base64, and `stringData`
      tests: [{pass: {}, fail: {binaryData: x}}]
    - paths: [data, stringData]
      keys: true
      format: config-key
      tests: [{pass: {data: {app.ini: x}}, fail: {data: {conf/app.ini: x}}}]
    # 1 MiB in base64, with room for padding and line breaks.
    - path: data
      maxBytes: 1440000
      message: a Secret holds at most 1 MiB
      tests: [{pass: {data: {a: Yg==}}}]
    - path: stringData
      maxBytes: 1048576
      tests: [{pass: {stringData: {a: b}}}]
    # On an update, `data` keeps the keys that `stringData` once gave it.
    - path: type
      when: {type: kubernetes.io/tls}
      createOnly: true
      id: required
      cel: >-
        ['tls.crt', 'tls.key'].all(key, [parameters.?data, parameters.?stringData].exists(it, it.hasValue() && key in
        it.value()))
      message: a Secret of this type needs the keys `tls.crt` and `tls.key`
      tests:
        - pass: {type: kubernetes.io/tls, data: {tls.crt: ''}, stringData: {tls.key: ''}}
          fail: {type: kubernetes.io/tls, data: {tls.crt: ''}}
    - path: type
      when: {type: kubernetes.io/basic-auth}
      createOnly: true
      id: required
      cel: >-
        ['username', 'password'].exists(key, [parameters.?data, parameters.?stringData].exists(it, it.hasValue() && key
        in it.value()))
      message: a Secret of this type needs the key `username` or `password`
      tests:
        - pass: {type: kubernetes.io/basic-auth, data: {username: ''}}
          fail: {type: kubernetes.io/basic-auth, data: {user: ''}}
    - path: type
      when: {type: kubernetes.io/dockerconfigjson, 'data[.dockerconfigjson]': {set: false},
        'stringData[.dockerconfigjson]': {set: false}}
      forbidden: true
      createOnly: true
      id: required
      message: a Secret of this type needs the key `.dockerconfigjson`
      tests:
        - pass: {type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: e30=}}
          fail: {type: kubernetes.io/dockerconfigjson}
    - path: type
      when: {type: kubernetes.io/dockercfg, 'data[.dockercfg]': {set: false}, 'stringData[.dockercfg]': {set: false}}
      forbidden: true
      createOnly: true
      id: required
      message: a Secret of this type needs the key `.dockercfg`
      tests: [{pass: {type: kubernetes.io/dockercfg, data: {.dockercfg: e30=}}, fail: {type: kubernetes.io/dockercfg}}]
    - path: type
      when: {type: kubernetes.io/ssh-auth, data.ssh-privatekey: {set: false}, stringData.ssh-privatekey: {set: false}}
      forbidden: true
      createOnly: true
      id: required
      message: a Secret of this type needs the key `ssh-privatekey`
      tests:
        - pass: {type: kubernetes.io/ssh-auth, data: {ssh-privatekey: YQ==}}
          fail: {type: kubernetes.io/ssh-auth}
    - path: type
      when: {type: kubernetes.io/service-account-token}
      requires: ['metadata.annotations[kubernetes.io/service-account.name]']
      message: a Secret of this type needs the annotation `kubernetes.io/service-account.name`
      tests:
        - pass: {type: kubernetes.io/service-account-token,
            metadata: {annotations: {kubernetes.io/service-account.name: a}}}
          fail: {type: kubernetes.io/service-account-token}
    - path: stringData[.dockerconfigjson]
      when: {'@.type': kubernetes.io/dockerconfigjson}
      format: json
      tests:
        - pass: {stringData: {.dockerconfigjson: a}}
          fail: {type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: a}}
    # What starts like this in base64 starts with a brace or a space.
    - path: data[.dockerconfigjson]
      when: {'@.type': kubernetes.io/dockerconfigjson, '@.stringData[.dockerconfigjson]': {set: false}}
      pattern: ^\s*(e[w-z0-9+/]|[CDI]|bnVsb)
      id: json
      message: '`.dockerconfigjson` does not hold JSON'
      help: write Docker's `config.json` in base64
      tests:
        - pass: {type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: e30=}}
          fail: {type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: YQ==}}
    - path: type
      immutable: true
      compare: decoded
      default: Opaque
      tests: [{old: {data: {}}, pass: {type: Opaque}, fail: {type: kubernetes.io/tls}}]
    - path: immutable
      whenOld: {immutable: true}
      immutable: true
      compare: decoded
      tests: [{old: {immutable: true}, pass: {immutable: true}, fail: {immutable: false}}]
    # A value may move between the two without a change.
    - path: data
      whenOld: {immutable: true, stringData: {set: false}}
      when: {stringData: {set: false}}
      immutable: true
      compare: decoded
      help: it is marked `immutable`, so give the new one another name
      tests:
        - old: {immutable: true, data: {a: YQ==}}
          pass: {immutable: true, data: {a: YQ==}}
          fail: {immutable: true, data: {a: Yg==}}
    - path: stringData
      whenOld: {immutable: true, data: {set: false}}
      when: {data: {set: false}}
      id: immutable
      cel: self.all(key, !(key in oldSelf) || self[key] == oldSelf[key])
      message: '`stringData` cannot change once the Secret exists'
      help: it is marked `immutable`, so give the new one another name
      tests:
        - old: {immutable: true, stringData: {a: b, c: d}}
          pass: {immutable: true, stringData: {a: b}}
          fail: {immutable: true, stringData: {a: c}}
    - path: stringData[.dockercfg]
      when: {'@.type': kubernetes.io/dockercfg}
      format: json
      tests: [{pass: {stringData: {.dockercfg: a}}, fail: {type: kubernetes.io/dockercfg, stringData: {.dockercfg: a}}}]
    - when: [stringData]
      whenOld: {immutable: true}
      id: immutable
      cel: self.stringData.all(key, key in oldSelf.?data.orValue({}) || key in oldSelf.?stringData.orValue({}))
      message: the Secret cannot gain a key once it exists
      help: it is marked `immutable`, so give the new one another name
      tests: [{old: {immutable: true, data: {a: Yg==}}, pass: {stringData: {a: b}}, fail: {stringData: {c: b}}}]
