apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-policy-type}
spec:
  targets: [{type: aws.Policy}]
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - type: [object]
      id: policy
      tests: [{pass: {Id: a}, fail: a}]
    - keys: true
      allowed: [Version, Id, Statement]
      id: policy
      tests: [{pass: {Statement: a}, fail: {Statements: a}}]
    - path: Statement
      required: true
      mayBeEmpty: true
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Id: a}}]
    - path: Statement[]
      type: [object]
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [Allow]}}]
    - path: Statement[]
      keys: true
      allowed: [Sid, Effect, Principal, NotPrincipal, Action, NotAction, Resource, NotResource, Condition]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Actions: a}]}}]
    - path: Statement[].Effect
      required: true
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Action: a}]}}]
    - path: Statement[].Effect
      allowed: [Allow, Deny]
      ignoreCase: true
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: Permit}]}}]
    - path: Statement[]
      atMostOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Action: a, NotAction: b}]}}]
    - path: Statement[]
      atMostOneOf: [Resource, NotResource]
      id: policy
      tests: [{pass: {Statement: [{Resource: a}]}, fail: {Statement: [{Resource: a, NotResource: b}]}}]
    - path: Statement[]
      atMostOneOf: [Principal, NotPrincipal]
      id: policy
      tests: [{pass: {Statement: [{Principal: a}]}, fail: {Statement: [{Principal: a, NotPrincipal: b}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction', 'Statement[].Resource', 'Statement[].NotResource']
      type: [string, array]
      id: policy
      tests: [{pass: {Statement: [{Action: [a]}]}, fail: {Statement: [{Action: {a: b}}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      known: aws-iam-actions
      ignoreCase: true
      forValues: ':'
      exceptValues: '[*?]'
      id: policy
      tests:
        - {pass: {Statement: [{Action: 's3:GetObject'}]}, fail: {Statement: [{Action: 's3:GetObjekt'}]}}
        - {pass: {Statement: [{Action: 's3:Get*'}]}}
    - paths: ['Statement[].Principal', 'Statement[].NotPrincipal']
      pattern: '^\*$'
      id: policy
      message: '`{value}` is not a principal by itself'
      help: 'write `"*"`, or an object such as `{"AWS": "ARN"}` or `{"Service": "NAME"}`'
      tests:
        - {pass: {Statement: [{Principal: '*'}]}, fail: {Statement: [{Principal: 'arn:aws:iam::123456789012:root'}]}}
        - {pass: {Statement: [{Principal: {AWS: '*'}}]}}
    - paths: ['Statement[].Principal', 'Statement[].NotPrincipal']
      keys: true
      allowed: [AWS, Service, Federated, CanonicalUser]
      exceptValues: '^\*$'
      id: policy
      tests: [{pass: {Statement: [{Principal: {Service: a}}]}, fail: {Statement: [{Principal: {Services: a}}]}}]
    - paths: ['Statement[].Principal.AWS', 'Statement[].NotPrincipal.AWS']
      pattern: "^(\\*$|[0-9]{4}-?[0-9]{4}-?[0-9]{4}$|A[A-Z0-9]{15}|arn:aws[a-z-]*:(iam|sts)::([0-9]{12}|[a-z*-]+):(roo\
        t$|\\*|(user|role|assumed-role|federated-user)/))"
      id: policy
      message: '`{value}` is not an account, a role, a user or a session'
      help: write an account's 12 digits or an ARN; a service goes under `Service`, and a group is no principal
      tests:
        - {pass: {Statement: [{Principal: {AWS: '*'}}]}, fail: {Statement: [{Principal: {AWS: ec2.amazonaws.com}}]}}
        - pass: {Statement: [{Principal: {AWS: '123456789012'}}]}
          fail: {Statement: [{Principal: {AWS: 'arn:aws:iam::1234:root'}}]}
        - pass: {Statement: [{Principal: {AWS: 'arn:aws:iam::123456789012:role/ops'}}]}
          fail: {Statement: [{Principal: {AWS: 'arn:aws:iam::123456789012:group/ops'}}]}
    - paths: ['Statement[].Principal.AWS', 'Statement[].NotPrincipal.AWS']
      unlike: '^arn:aws[a-z-]*:(iam|sts)::([0-9]{12}:(user|role|assumed-role|federated-user)/.*\*|([0-9]{12}:)?\*)'
      id: policy
      message: the principal `{value}` has a wildcard in its ARN
      help: name the account, and match `aws:PrincipalArn` in a condition
      tests:
        - pass: {Statement: [{Principal: {AWS: '*'}}]}
          fail: {Statement: [{Principal: {AWS: 'arn:aws:iam::123456789012:role/*'}}]}
    - paths: ['Statement[].Principal.Service', 'Statement[].NotPrincipal.Service']
      pattern: '^(\*|[^:/]+\.[^:/]+)$'
      id: policy
      message: '`{value}` is not the name of a service'
      help: write it like `ec2.amazonaws.com`
      tests:
        - pass: {Statement: [{Principal: {Service: ec2.amazonaws.com}}]}
          fail: {Statement: [{Principal: {Service: ec2}}]}
        - {fail: {Statement: [{Principal: {Service: 'arn:aws:iam::123456789012:root'}}]}}
    - path: Statement[].Condition
      type: [object]
      id: policy
      tests: [{pass: {Statement: [{Condition: {Bool: {a: 'true'}}}]}, fail: {Statement: [{Condition: a}]}}]
    - path: Statement[].Condition
      keys: true
      pattern: "(?i)^(For(AnyValue|AllValues): *)?(String(Not)?(Equals(IgnoreCase)?|Like)|(Numeric|Date)((Not)?Equals|\
        (Less|Greater)Than(Equals)?)|Bool|Binary(Not)?Equals|(Not)?IpAddress|Arn(Not)?(Equals|Like)|Null)((If)?Exists)\
        ?$"
      exceptValues: '^(str|num|date|arn)n?(eqi?|l|[lg]t(eq)?)$'
      id: policy
      message: '`{value}` is not an operator for a condition'
      help: write one such as `StringEquals`, `StringLike`, `ArnLike`, `Bool` or `IpAddress`
      tests:
        - {pass: {Statement: [{Condition: {StringEquals: a}}]}, fail: {Statement: [{Condition: {StringEqual: a}}]}}
        - pass: {Statement: [{Condition: {'ForAnyValue:StringLikeIfExists': a}}]}
          fail: {Statement: [{Condition: {'aws:SourceArn': a}}]}
    - path: Statement[].Condition.*
      type: [object]
      id: policy
      tests: [{pass: {Statement: [{Condition: {k: {'aws:SourceVpc': a}}}]}, fail: {Statement: [{Condition: {k: a}}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-identity-policy-type}
spec:
  targets: [{type: aws.IdentityPolicy}]
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Statement
      items: {min: 1}
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: []}}]
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - path: Statement[]
      atLeastOneOf: [Resource, NotResource]
      id: policy
      tests: [{pass: {Statement: [{Resource: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '^(\*|[^:]+:[^:]*)$'
      id: policy
      message: '`{value}` is not an action'
      help: write a service and an action, like `s3:GetObject`, and several as a list
      tests:
        - {pass: {Statement: [{Action: 's3:Get*'}]}, fail: {Statement: [{Action: GetObject}]}}
        - {pass: {Statement: [{Action: '*'}]}, fail: {Statement: [{Action: 's3:GetObject,s3:PutObject'}]}}
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - path: Statement[].Condition
      keys: true
      unlike: '^(string|bool|numeric|ipaddress|null)'
      id: policy
      message: the operator `{value}` is in the wrong letter case
      help: write it like `StringEquals`
      tests:
        - {pass: {Statement: [{Condition: {StringEquals: a}}]}, fail: {Statement: [{Condition: {stringEquals: a}}]}}
    - path: Statement[].Sid
      pattern: '^[A-Za-z0-9]*$'
      id: policy
      message: the `Sid` `{value}` has more than letters and digits
      help: write it like `ReadLogs`
      tests: [{pass: {Statement: [{Sid: ReadLogs}]}, fail: {Statement: [{Sid: read-logs}]}}]
    - path: Statement[].Sid
      unique: true
      id: policy
      tests: [{pass: {Statement: [{Sid: a}, {Sid: b}]}, fail: {Statement: [{Sid: a}, {Sid: a}]}}]
    - paths: ['Statement[].Principal', 'Statement[].NotPrincipal']
      forbidden: true
      id: policy
      help: this kind of policy applies to whoever it is attached to
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Principal: '*'}]}}]
    - paths: ['Statement[].Resource', 'Statement[].NotResource']
      pattern: '(?i)^(\*|arn:|\$\{)'
      id: policy
      message: the resource `{value}` is neither an ARN nor `*`
      help: write it like `arn:aws:s3:::NAME/*`
      tests:
        - {pass: {Statement: [{Resource: '*'}]}, fail: {Statement: [{Resource: logs}]}}
        - {pass: {Statement: [{Resource: 'arn:aws:s3:::logs/*'}]}}
        - {pass: {Statement: [{Resource: ['arn:aws:s3:::home/${aws:username}/*', '${aws:PrincipalArn}']}]}}
    - paths: ['Statement[].Resource', 'Statement[].NotResource']
      unlike: '^arn:aws[a-z-]*:iam:[a-z]+-[a-z0-9-]+:'
      id: policy
      message: '`{value}` has a region, and IAM''s ARNs have none'
      help: write it like `arn:aws:iam::123456789012:role/NAME`
      tests:
        - pass: {Statement: [{Resource: 'arn:aws:iam::123456789012:role/*'}]}
          fail: {Statement: [{Resource: 'arn:aws:iam:eu-west-1:123456789012:role/ops'}]}
    - paths: ['Statement[].Resource', 'Statement[].NotResource']
      unlike: '^arn:aws[a-z-]*:s3::?[^:*][^:]*$'
      id: policy
      severity: warning
      message: '`{value}` lacks a colon, and names no bucket'
      help: write it like `arn:aws:s3:::NAME`
      tests:
        - {pass: {Statement: [{Resource: 'arn:aws:s3:::logs'}]}, fail: {Statement: [{Resource: 'arn:aws:s3::logs/*'}]}}
        - {pass: {Statement: [{Resource: 'arn:aws:s3:*'}]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-managed-policy-type}
spec:
  targets: [{type: aws.ManagedPolicy}]
  source: the IAM API's reference (CreatePolicy)
  refusedBy: AWS
  rules:
    - {is: aws.IdentityPolicy}
    - path: Version
      required: true
      id: policy
      help: 'write `"Version": "2012-10-17"`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Id: a}}]
    - path: Version
      unlike: '^2008-10-17$'
      id: policy
      message: a managed policy cannot have the version `{value}`
      help: write `2012-10-17`
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2008-10-17'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-trust-policy-type}
spec:
  targets: [{type: aws.TrustPolicy}]
  source: the IAM User Guide (role trust policies)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Statement
      items: {min: 1}
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: []}}]
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '^(\*|[^:]+:[^:]*)$'
      id: policy
      message: '`{value}` is not an action'
      help: write a service and an action, like `s3:GetObject`, and several as a list
      tests:
        - {pass: {Statement: [{Action: 's3:Get*'}]}, fail: {Statement: [{Action: GetObject}]}}
        - {pass: {Statement: [{Action: '*'}]}, fail: {Statement: [{Action: 's3:GetObject,s3:PutObject'}]}}
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      severity: warning
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - path: Statement[].Condition
      keys: true
      unlike: '^(string|bool|numeric|ipaddress|null)'
      id: policy
      message: the operator `{value}` is in the wrong letter case
      help: write it like `StringEquals`
      tests:
        - {pass: {Statement: [{Condition: {StringEquals: a}}]}, fail: {Statement: [{Condition: {stringEquals: a}}]}}
    - path: Statement[].Sid
      pattern: '^[A-Za-z0-9]*$'
      id: policy
      severity: warning
      message: the `Sid` `{value}` has more than letters and digits
      help: write it like `ReadLogs`
      tests: [{pass: {Statement: [{Sid: ReadLogs}]}, fail: {Statement: [{Sid: read-logs}]}}]
    - path: Statement[].Principal
      required: true
      id: policy
      help: a trust policy says who may assume the role; permissions go in a `Policy` or a `RolePolicy`
      tests: [{pass: {Statement: [{Principal: {AWS: a}}]}, fail: {Statement: [{Effect: Allow}]}}]
    - paths: ['Statement[].Resource', 'Statement[].NotResource']
      forbidden: true
      id: policy
      help: the resource of a trust policy is the role itself
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Resource: '*'}]}}]
    - path: Statement[].Principal
      unlike: '^\*$'
      id: policy
      message: a trust policy cannot have `"*"` as its whole principal
      help: name who may assume the role
      tests: [{pass: {Statement: [{Principal: {AWS: '*'}}]}, fail: {Statement: [{Principal: '*'}]}}]
    - path: Statement[].Action
      forValues: ':'
      pattern: '(?i)^(sts|\*):'
      id: policy
      message: '`{value}` is not an action of STS'
      help: a trust policy takes actions such as `sts:AssumeRole`; permissions go in a `Policy` or a `RolePolicy`
      tests: [{pass: {Statement: [{Action: 'sts:AssumeRole'}]}, fail: {Statement: [{Action: 's3:GetObject'}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-resource-policy-type}
spec:
  targets: [{type: aws.ResourcePolicy}]
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      severity: warning
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '^(\*|[^:]+:[^:]*)$'
      id: policy
      severity: warning
      message: '`{value}` is not an action'
      help: write a service and an action, like `s3:GetObject`, and several as a list
      tests:
        - {pass: {Statement: [{Action: 's3:Get*'}]}, fail: {Statement: [{Action: GetObject}]}}
        - {pass: {Statement: [{Action: '*'}]}, fail: {Statement: [{Action: 's3:GetObject,s3:PutObject'}]}}
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      severity: warning
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - path: Statement[]
      atLeastOneOf: [Principal, NotPrincipal]
      id: policy
      severity: warning
      tests: [{pass: {Statement: [{Principal: '*'}]}, fail: {Statement: [{Effect: Allow}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-policy-type}
spec:
  targets: [{type: aws.BucketPolicy}]
  source: the Amazon S3 User Guide (bucket policies)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Statement
      items: {min: 1}
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: []}}]
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - path: Statement[]
      atLeastOneOf: [Resource, NotResource]
      id: policy
      tests: [{pass: {Statement: [{Resource: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - path: Statement[]
      atLeastOneOf: [Principal, NotPrincipal]
      id: policy
      tests: [{pass: {Statement: [{Principal: '*'}]}, fail: {Statement: [{Effect: Allow}]}}]
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      severity: warning
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '(?i)^(\*|s3[a-z-]*:)'
      id: policy
      message: '`{value}` is not an action of S3'
      help: a bucket policy takes actions such as `s3:GetObject`
      tests:
        - {pass: {Statement: [{Action: 's3:GetObject'}]}, fail: {Statement: [{Action: 'kms:Decrypt'}]}}
        - {pass: {Statement: [{Action: '*'}]}}
    - path: Statement[].Resource
      pattern: '^arn:[a-z*-]+:s3[a-z-]*:[^:]*:[^:]*:.'
      id: policy
      message: '`{value}` is not the ARN of a bucket or of its objects'
      help: write `arn:aws:s3:::NAME` or `arn:aws:s3:::NAME/*`
      tests:
        - {pass: {Statement: [{Resource: 'arn:aws:s3:::logs/*'}]}, fail: {Statement: [{Resource: logs/*}]}}
        - {fail: {Statement: [{Resource: '*'}]}}
    - path: Statement[]
      cel: >-
        !(type(self.Action) == string ? [self.Action] : self.Action).all(a,
        a.matches('^s3:(Get|Put|Delete)Object(Acl|Version|Tagging)?$')) || (type(self.Resource) == string ?
        [self.Resource] : self.Resource).exists(r, r.matches('[/*?$]'))
      when:
        Action: {matches: '^s3:(Get|Put|Delete)Object(Acl|Version|Tagging)?$'}
        Resource: {matches: '^arn:aws[a-z-]*:s3:::'}
      id: policy
      message: the actions are on objects, and the statement names only the bucket
      help: add `/*` to the ARN
      tests:
        - pass: {Statement: [{Action: 's3:GetObject', Resource: ['arn:aws:s3:::logs/*']}]}
          fail: {Statement: [{Action: 's3:GetObject', Resource: 'arn:aws:s3:::logs'}]}
    - path: Statement[]
      cel: >-
        !(type(self.Action) == string ? [self.Action] : self.Action).all(a,
        a.matches('^s3:(ListBucket|GetBucket(Acl|Location))$')) || (type(self.Resource) == string ? [self.Resource] :
        self.Resource).exists(r, !r.matches('^[^$]*/'))
      when:
        Action: {matches: '^s3:(ListBucket|GetBucket(Acl|Location))$'}
        Resource: {matches: '^arn:aws[a-z-]*:s3:::'}
      id: policy
      message: the actions are on the bucket, and the statement names only objects
      help: add the ARN without `/*`
      tests:
        - pass: {Statement: [{Action: ['s3:ListBucket'], Resource: 'arn:aws:s3:::logs'}]}
          fail: {Statement: [{Action: ['s3:ListBucket'], Resource: ['arn:aws:s3:::logs/*']}]}
        - pass: {Statement: [{Action: 's3:ListBucket', Resource: 'arn:aws:s3:::${aws:PrincipalTag/bucket}'}]}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-key-policy-type}
spec:
  targets: [{type: aws.KeyPolicy}]
  source: the AWS KMS Developer Guide (creating a key policy)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Statement
      items: {min: 1}
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: []}}]
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      severity: warning
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Principal, NotPrincipal]
      id: policy
      tests: [{pass: {Statement: [{Principal: '*'}]}, fail: {Statement: [{Effect: Allow}]}}]
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      severity: warning
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '^(\*|[^:]+:[^:]*)$'
      id: policy
      severity: warning
      message: '`{value}` is not an action'
      help: write a service and an action, like `s3:GetObject`, and several as a list
      tests:
        - {pass: {Statement: [{Action: 's3:Get*'}]}, fail: {Statement: [{Action: GetObject}]}}
        - {pass: {Statement: [{Action: '*'}]}, fail: {Statement: [{Action: 's3:GetObject,s3:PutObject'}]}}
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
      severity: warning
      help: KMS takes the statement, and it has no effect
    - path: Statement[]
      atLeastOneOf: [Resource, NotResource]
      id: policy
      severity: warning
      help: 'KMS takes the statement, and it has no effect; write `"Resource": "*"`'
      tests: [{pass: {Statement: [{Resource: a}]}, fail: {Statement: [{Effect: Allow}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-control-policy-type}
spec:
  targets: [{type: aws.ServiceControlPolicy}]
  source: the AWS Organizations User Guide (SCP syntax)
  refusedBy: AWS
  rules:
    - {is: aws.Policy}
    - path: Statement
      items: {min: 1}
      id: policy
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: []}}]
    - path: Version
      allowed: ['2012-10-17', '2008-10-17']
      id: policy
      help: 'it is the version of the language, not the policy''s date: write `2012-10-17`'
      tests: [{pass: {Version: '2012-10-17'}, fail: {Version: '2024-01-01'}}]
    - path: Statement[]
      atLeastOneOf: [Action, NotAction]
      id: policy
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Effect: Allow}]}}]
    - paths: ['Statement[].Action', 'Statement[].NotAction']
      pattern: '^(\*|[^:]+:[^:]*)$'
      id: policy
      message: '`{value}` is not an action'
      help: write a service and an action, like `s3:GetObject`, and several as a list
      tests:
        - {pass: {Statement: [{Action: 's3:Get*'}]}, fail: {Statement: [{Action: GetObject}]}}
        - {pass: {Statement: [{Action: '*'}]}, fail: {Statement: [{Action: 's3:GetObject,s3:PutObject'}]}}
    - path: Statement[].Effect
      forValues: '(?i)^(allow|deny)$'
      pattern: '^(Allow|Deny)$'
      id: policy
      severity: warning
      message: the effect `{value}` is in the wrong letter case
      help: write `Allow` or `Deny`
      tests: [{pass: {Statement: [{Effect: Allow}]}, fail: {Statement: [{Effect: allow}]}}]
    - paths: ['Statement[].Principal', 'Statement[].NotPrincipal']
      forbidden: true
      id: policy
      help: this kind of policy applies to whoever it is attached to
      tests: [{pass: {Statement: [{Action: a}]}, fail: {Statement: [{Principal: '*'}]}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-managed-policy}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: Policy}
    - {group: iam.aws.m.upbound.io, kind: Policy}
  source: the IAM User Guide (quotas and character limits)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.ManagedPolicy}
    - path: policy
      cel: >-
        size(self) <= 6144 || size(self.replace(' ', '').replace('\n', '').replace('\t', '').replace('\r', '')) <= 6144
      id: policy
      message: the policy has more than 6144 characters besides white space
      help: split it, or shorten it with wildcards
      tests:
        - pass: {policy: '{}'}
        - fail:
            policy: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              a"
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-role-policies}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: Role}
    - {group: iam.aws.m.upbound.io, kind: Role}
  source: the IAM User Guide (quotas and character limits)
  refusedBy: AWS
  rules:
    - {path: assumeRolePolicy, holds: aws.TrustPolicy}
    - {path: 'inlinePolicy[].policy', holds: aws.IdentityPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-inline-policy}
spec:
  targets:
    - {group: iam.aws.upbound.io, kind: RolePolicy}
    - {group: iam.aws.m.upbound.io, kind: RolePolicy}
  source: the IAM User Guide (quotas and character limits)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.IdentityPolicy}
    - path: policy
      cel: >-
        size(self) <= 10240 || size(self.replace(' ', '').replace('\n', '').replace('\t', '').replace('\r', '')) <=
        10240
      id: policy
      message: the policy has more than 10240 characters besides white space
      help: split it, or shorten it with wildcards
      tests:
        - pass: {policy: '{}'}
        - fail:
            policy: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-permission-set-policy}
spec:
  targets:
    - {group: ssoadmin.aws.upbound.io, kind: PermissionSetInlinePolicy}
    - {group: ssoadmin.aws.m.upbound.io, kind: PermissionSetInlinePolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: inlinePolicy, holds: aws.IdentityPolicy, severity: warning}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-session-policy}
spec:
  targets:
    - {group: transfer.aws.upbound.io, kind: User}
    - {group: transfer.aws.m.upbound.io, kind: User}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.Policy, severity: warning}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-bucket-policy}
spec:
  targets:
    - {group: s3.aws.upbound.io, kind: BucketPolicy}
    - {group: s3.aws.m.upbound.io, kind: BucketPolicy}
  source: the Amazon S3 API's reference (PutBucketPolicy)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.BucketPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-key-policy}
spec:
  targets:
    - {group: kms.aws.upbound.io, kind: Key}
    - {group: kms.aws.m.upbound.io, kind: Key}
    - {group: kms.aws.upbound.io, kind: ExternalKey}
    - {group: kms.aws.m.upbound.io, kind: ExternalKey}
    - {group: kms.aws.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaKey}
    - {group: kms.aws.upbound.io, kind: ReplicaExternalKey}
    - {group: kms.aws.m.upbound.io, kind: ReplicaExternalKey}
  source: the AWS KMS API's reference (PutKeyPolicy)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.KeyPolicy}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-resource-policies}
spec:
  targets:
    - {group: sqs.aws.upbound.io, kind: Queue}
    - {group: sqs.aws.m.upbound.io, kind: Queue}
    - {group: sqs.aws.upbound.io, kind: QueuePolicy}
    - {group: sqs.aws.m.upbound.io, kind: QueuePolicy}
    - {group: sns.aws.upbound.io, kind: Topic}
    - {group: sns.aws.m.upbound.io, kind: Topic}
    - {group: sns.aws.upbound.io, kind: TopicPolicy}
    - {group: sns.aws.m.upbound.io, kind: TopicPolicy}
    - {group: secretsmanager.aws.upbound.io, kind: SecretPolicy}
    - {group: secretsmanager.aws.m.upbound.io, kind: SecretPolicy}
    - {group: ecr.aws.upbound.io, kind: RepositoryPolicy}
    - {group: ecr.aws.m.upbound.io, kind: RepositoryPolicy}
    - {group: ecr.aws.upbound.io, kind: RegistryPolicy}
    - {group: ecr.aws.m.upbound.io, kind: RegistryPolicy}
    - {group: ecrpublic.aws.upbound.io, kind: RepositoryPolicy}
    - {group: ecrpublic.aws.m.upbound.io, kind: RepositoryPolicy}
    - {group: efs.aws.upbound.io, kind: FileSystemPolicy}
    - {group: efs.aws.m.upbound.io, kind: FileSystemPolicy}
    - {group: cloudwatchevents.aws.upbound.io, kind: BusPolicy}
    - {group: cloudwatchevents.aws.m.upbound.io, kind: BusPolicy}
    - {group: backup.aws.upbound.io, kind: VaultPolicy}
    - {group: backup.aws.m.upbound.io, kind: VaultPolicy}
    - {group: dynamodb.aws.upbound.io, kind: ResourcePolicy}
    - {group: dynamodb.aws.m.upbound.io, kind: ResourcePolicy}
    - {group: s3control.aws.upbound.io, kind: AccessPoint}
    - {group: s3control.aws.m.upbound.io, kind: AccessPoint}
    - {group: s3control.aws.upbound.io, kind: AccessPointPolicy}
    - {group: s3control.aws.m.upbound.io, kind: AccessPointPolicy}
    - {group: ec2.aws.upbound.io, kind: VPCEndpoint}
    - {group: ec2.aws.m.upbound.io, kind: VPCEndpoint}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.ResourcePolicy, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
# How strictly the services from here on read a policy is not documented.
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-other-policies}
spec:
  targets:
    - {group: vpclattice.aws.upbound.io, kind: AuthPolicy}
    - {group: vpclattice.aws.m.upbound.io, kind: AuthPolicy}
    - {group: vpclattice.aws.upbound.io, kind: ResourcePolicy}
    - {group: vpclattice.aws.m.upbound.io, kind: ResourcePolicy}
    - {group: kafka.aws.upbound.io, kind: ClusterPolicy}
    - {group: kafka.aws.m.upbound.io, kind: ClusterPolicy}
    - {group: mediastore.aws.upbound.io, kind: ContainerPolicy}
    - {group: mediastore.aws.m.upbound.io, kind: ContainerPolicy}
    - {group: ses.aws.upbound.io, kind: IdentityPolicy}
    - {group: ses.aws.m.upbound.io, kind: IdentityPolicy}
    - {group: s3control.aws.upbound.io, kind: ObjectLambdaAccessPointPolicy}
    - {group: s3control.aws.m.upbound.io, kind: ObjectLambdaAccessPointPolicy}
    - {group: acmpca.aws.upbound.io, kind: Policy}
    - {group: acmpca.aws.m.upbound.io, kind: Policy}
    - {group: bedrockagentcore.aws.upbound.io, kind: ResourcePolicy}
    - {group: bedrockagentcore.aws.m.upbound.io, kind: ResourcePolicy}
    - {group: glue.aws.upbound.io, kind: ResourcePolicy}
    - {group: glue.aws.m.upbound.io, kind: ResourcePolicy}
    - {group: redshiftserverless.aws.upbound.io, kind: ResourcePolicy}
    - {group: redshiftserverless.aws.m.upbound.io, kind: ResourcePolicy}
    - {group: apigateway.aws.upbound.io, kind: RestAPIPolicy}
    - {group: apigateway.aws.m.upbound.io, kind: RestAPIPolicy}
    - {group: apigateway.aws.upbound.io, kind: DomainName}
    - {group: apigateway.aws.m.upbound.io, kind: DomainName}
    - {group: glacier.aws.upbound.io, kind: VaultLock}
    - {group: glacier.aws.m.upbound.io, kind: VaultLock}
    - {group: s3vectors.aws.upbound.io, kind: VectorBucketPolicy}
    - {group: s3vectors.aws.m.upbound.io, kind: VectorBucketPolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-iot-policy}
spec:
  targets:
    - {group: iot.aws.upbound.io, kind: Policy}
    - {group: iot.aws.m.upbound.io, kind: Policy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: policy, holds: aws.Policy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-policy-documents}
spec:
  targets:
    - {group: codeartifact.aws.upbound.io, kind: DomainPermissionsPolicy}
    - {group: codeartifact.aws.m.upbound.io, kind: DomainPermissionsPolicy}
    - {group: codeartifact.aws.upbound.io, kind: RepositoryPermissionsPolicy}
    - {group: codeartifact.aws.m.upbound.io, kind: RepositoryPermissionsPolicy}
    - {group: cloudwatchlogs.aws.upbound.io, kind: ResourcePolicy}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: ResourcePolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: policyDocument, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-search-domain-policies}
spec:
  targets:
    - {group: elasticsearch.aws.upbound.io, kind: Domain}
    - {group: elasticsearch.aws.m.upbound.io, kind: Domain}
    - {group: elasticsearch.aws.upbound.io, kind: DomainPolicy}
    - {group: elasticsearch.aws.m.upbound.io, kind: DomainPolicy}
    - {group: opensearch.aws.upbound.io, kind: DomainPolicy}
    - {group: opensearch.aws.m.upbound.io, kind: DomainPolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: accessPolicies, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-access-policies}
spec:
  targets:
    - {group: cloudwatchlogs.aws.upbound.io, kind: DestinationPolicy}
    - {group: cloudwatchlogs.aws.m.upbound.io, kind: DestinationPolicy}
    - {group: cloudsearch.aws.upbound.io, kind: DomainServiceAccessPolicy}
    - {group: cloudsearch.aws.m.upbound.io, kind: DomainServiceAccessPolicy}
    - {group: glacier.aws.upbound.io, kind: Vault}
    - {group: glacier.aws.m.upbound.io, kind: Vault}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: accessPolicy, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-model-package-policy}
spec:
  targets:
    - {group: sagemaker.aws.upbound.io, kind: ModelPackageGroupPolicy}
    - {group: sagemaker.aws.m.upbound.io, kind: ModelPackageGroupPolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: resourcePolicy, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-multi-region-access-point-policy}
spec:
  targets:
    - {group: s3control.aws.upbound.io, kind: MultiRegionAccessPointPolicy}
    - {group: s3control.aws.m.upbound.io, kind: MultiRegionAccessPointPolicy}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: details.policy, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-repository-template-policy}
spec:
  targets:
    - {group: ecr.aws.upbound.io, kind: RepositoryCreationTemplate}
    - {group: ecr.aws.m.upbound.io, kind: RepositoryCreationTemplate}
  source: the IAM User Guide (grammar of the JSON policy language)
  refusedBy: AWS
  rules:
    - {path: repositoryPolicy, holds: aws.ResourcePolicy, severity: warning, exceptValues: '^\s*(\{\s*\})?\s*$'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-organization-policy}
spec:
  targets:
    - {group: organizations.aws.upbound.io, kind: Policy}
    - {group: organizations.aws.m.upbound.io, kind: Policy}
  source: the AWS Organizations API's reference (CreatePolicy)
  refusedBy: AWS
  rules:
    - {path: content, holds: aws.ServiceControlPolicy, when: {type: SERVICE_CONTROL_POLICY}}
    - {path: content, holds: aws.ServiceControlPolicy, when: {type: {set: false}}}
    - {path: content, holds: aws.Policy, when: {type: RESOURCE_CONTROL_POLICY}}
