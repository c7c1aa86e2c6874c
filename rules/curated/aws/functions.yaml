apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: Function}
    - {group: lambda.aws.m.upbound.io, kind: Function}
  source: the AWS Lambda API's reference (CreateFunction)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 64}
      exceptValues: ':'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail: {apiVersion: a/v1, metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - path: $.externalName
      pattern: '^[A-Za-z0-9_-]+$'
      exceptValues: ':'
      id: resource-name
      message: '`{value}` is not a valid name for a function'
      help: write letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop.web}}}
    - {path: role, is: aws.RoleArn}
    - {path: kmsKeyArn, is: aws.KmsKeyArn, exceptValues: '^arn:'}
    - path: memorySize
      range: {max: 10240}
      when: {capacityProviderConfig: {set: false}}
      severity: warning
      tests: [{pass: {memorySize: 10240}, fail: {memorySize: 16384}}]
    - paths: [handler, runtime]
      required: true
      when: {packageType: {not: Image}, s3Key: {set: true}}
      id: combination
      message: a function from a zip file needs `handler` and `runtime`
      tests: [{pass: {s3Key: a, handler: a, runtime: b}, fail: {s3Key: a}}]
    - path: layers
      forbidden: true
      when: {packageType: Image}
      id: combination
      help: put their files in the image
      tests: [{pass: {packageType: Image, handler: a}, fail: {packageType: Image, layers: [a]}}]
    # The provider leaves these out when it creates a function from an image.
    - paths: [handler, runtime]
      forbidden: true
      when: {packageType: Image}
      id: combination
      severity: warning
      help: the image brings its own; `imageConfig.command` overrides its handler
      tests: [{pass: {packageType: Image}, fail: {packageType: Image, handler: a}}]
    - path: imageUri
      requires: {packageType: Image}
      id: combination
      help: the default is `Zip`
      tests: [{pass: {imageUri: a, packageType: Image}, fail: {imageUri: a}}]
    - path: imageUri
      pattern: '^[0-9]{12}\.dkr[.-]ecr'
      id: format
      message: '`{value}` is not an image in a private ECR repository'
      help: write it like `ACCOUNT.dkr.ecr.REGION.amazonaws.com/NAME:TAG`
      tests:
        - {pass: {imageUri: '123456789012.dkr.ecr.eu-west-1.amazonaws.com/web:1'}, fail: {imageUri: 'nginx:1'}}
        - {fail: {imageUri: 'public.ecr.aws/lambda/python:3'}}
    - path: runtime
      unlike: "^(nodejs(4\\.3(-edge)?|6\\.10|8\\.10|1[024]\\.x)?|python(2\\.7|3\\.[67])|ruby2\\.[57]|dotnetcore.*|go1\
        \\.x|java8|provided)$"
      id: allowed-values
      severity: warning
      message: the runtime `{value}` is retired, and no new function can use it
      help: use a current runtime
      tests: [{pass: {runtime: python3.13}, fail: {runtime: python2.7}}, {fail: {runtime: nodejs12.x}}]
    - path: handler
      unlike: '\s'
      id: format
      message: the handler `{value}` has white space
      tests: [{pass: {handler: index.handler}, fail: {handler: index handler}}]
    - path: layers
      items: {max: 5}
      tests: [{pass: {layers: [a]}, fail: {layers: [a, a, a, a, a, a]}}]
    - path: architectures
      items: {max: 1}
      tests: [{pass: {architectures: [a]}, fail: {architectures: [a, a]}}]
    - path: layers
      forValues: '^arn:'
      pattern: ':(layer:[^:]+:[0-9]+|awslayer:.+)$'
      id: arn
      message: '`{value}` is not the ARN of a layer''s version'
      help: end it with the version, like `:layer:NAME:3`
      tests:
        - pass: {layers: 'arn:aws:lambda:eu-west-1:123456789012:layer:tools:3'}
          fail: {layers: 'arn:aws:lambda:eu-west-1:123456789012:layer:tools'}
    - path: environment.variables
      keys: true
      pattern: '^[A-Za-z_][A-Za-z0-9_]*$'
      id: format
      message: '`{value}` is not a valid name for a variable'
      help: write letters, digits and `_`, with a letter first
      tests:
        - {pass: {environment: {variables: {LOG_LEVEL: a}}}, fail: {environment: {variables: {log-level: a}}}}
        - {fail: {environment: {variables: {'1ST': a}}}}
    - path: environment.variables
      keys: true
      unlike: "^(AWS_((DEFAULT_)?REGION|ACCESS_KEY(_ID)?|SECRET_ACCESS_KEY|SESSION_TOKEN|EXECUTION_ENV|LAMBDA_(FUNCTIO\
        N_(NAME|MEMORY_SIZE|VERSION)|LOG_(GROUP|STREAM)_NAME|RUNTIME_API))|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|_HANDLER)$"
      id: format
      message: Lambda sets `{value}` itself
      help: leave it out, or use another name
      tests: [{pass: {environment: {variables: {REGION: a}}}, fail: {environment: {variables: {AWS_REGION: a}}}}]
    - path: environment.variables
      maxBytes: 4096
      id: length
      tests:
        - pass: {environment: {variables: {A: b}}}
          fail:
            environment:
              variables:
                A: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                  aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: deadLetterConfig.targetArn
      forValues: '^arn:'
      pattern: '^arn:[^:]+:(sqs|sns):'
      id: arn
      message: '`{value}` is neither a queue nor a topic'
      help: write the ARN of an SQS queue or of an SNS topic
      tests:
        - pass: {deadLetterConfig: {targetArn: 'arn:aws:sqs:eu-west-1:123456789012:dead'}}
          fail: {deadLetterConfig: {targetArn: 'arn:aws:s3:::dead'}}
    - path: fileSystemConfig.localMountPath
      pattern: '^/mnt/[A-Za-z0-9._-]+$'
      id: format
      message: '`{value}` is not a folder right under `/mnt`'
      help: write it like `/mnt/data`
      tests:
        - {pass: {fileSystemConfig: {localMountPath: /mnt/data}}, fail: {fileSystemConfig: {localMountPath: /data}}}
        - {fail: {fileSystemConfig: {localMountPath: /mnt/a/b}}}
    - path: fileSystemConfig.arn
      forValues: '^arn:'
      pattern: access-point/
      id: arn
      message: '`{value}` is not the ARN of an access point'
      help: write the ARN of an `AccessPoint`, not the file system's
      tests:
        - pass: {fileSystemConfig: {arn: 'arn:aws:elasticfilesystem:eu-west-1:123456789012:access-point/fsap-1'}}
          fail: {fileSystemConfig: {arn: 'arn:aws:elasticfilesystem:eu-west-1:123456789012:file-system/fs-1'}}
    - path: fileSystemConfig
      requires: [vpcConfig]
      id: combination
      tests: [{pass: {fileSystemConfig: {arn: a}, vpcConfig: {subnetIds: [a]}}, fail: {fileSystemConfig: {arn: a}}}]
    - path: vpcConfig.securityGroupIds
      items: {max: 5}
      tests: [{pass: {vpcConfig: {securityGroupIds: [a]}}, fail: {vpcConfig: {securityGroupIds: [a, a, a, a, a, a]}}}]
    - path: vpcConfig.subnetIds
      items: {max: 16}
      tests:
        - pass: {vpcConfig: {subnetIds: [a]}}
          fail: {vpcConfig: {subnetIds: [a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a, a]}}
    - paths: [loggingConfig.applicationLogLevel, loggingConfig.systemLogLevel]
      forbidden: true
      when: {logFormat: Text}
      id: combination
      help: 'levels need `logFormat: JSON`'
      tests:
        - pass: {loggingConfig: {logFormat: Text}}
          fail: {loggingConfig: {logFormat: Text, applicationLogLevel: INFO}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-permission}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: Permission}
    - {group: lambda.aws.m.upbound.io, kind: Permission}
  source: the AWS Lambda API's reference (AddPermission)
  refusedBy: AWS
  rules:
    - path: action
      pattern: '^(\*|lambda:(\*|[A-Za-z]+))$'
      id: format
      message: '`{value}` is not an action of Lambda'
      help: write it like `lambda:InvokeFunction`
      tests: [{pass: {action: 'lambda:InvokeFunction'}, fail: {action: InvokeFunction}}]
    - path: statementId
      length: {max: 100}
      id: resource-name
      tests:
        - pass: {statementId: aaa}
          fail:
            statementId:
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    - path: statementId
      pattern: '^[A-Za-z0-9._-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a statement'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {statementId: shop-web}, fail: {statementId: shop web}}]
    - {path: sourceAccount, is: aws.AccountId}
    - {path: sourceArn, is: aws.Arn}
    - path: principal
      pattern: '^(\*|[0-9]{12}|arn:\S+|\S+\.\S+)$'
      id: format
      message: '`{value}` is not a service, an account or an ARN'
      help: write it like `s3.amazonaws.com`
      tests: [{pass: {principal: s3.amazonaws.com}, fail: {principal: s3}}, {pass: {principal: '123456789012'}}]
    - path: action
      when: {functionUrlAuthType: {set: true}}
      allowed: ['lambda:InvokeFunctionUrl']
      id: combination
      tests:
        - pass: {functionUrlAuthType: a, action: 'lambda:InvokeFunctionUrl'}
          fail: {functionUrlAuthType: a, action: 'lambda:InvokeFunction'}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-event-source-mapping}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: EventSourceMapping}
    - {group: lambda.aws.m.upbound.io, kind: EventSourceMapping}
  source: the AWS Lambda API's reference (CreateEventSourceMapping)
  refusedBy: AWS
  rules:
    - path: batchSize
      when: {batchSize: {not: 0}}
      range: {max: 10000}
      tests: [{pass: {batchSize: 10000}, fail: {batchSize: 10001}}]
    - path: maximumBatchingWindowInSeconds
      range: {min: 0, max: 300}
      tests: [{pass: {maximumBatchingWindowInSeconds: 300}, fail: {maximumBatchingWindowInSeconds: 301}}]
    - path: parallelizationFactor
      when: {parallelizationFactor: {not: 0}}
      range: {max: 10}
      tests: [{pass: {parallelizationFactor: 10}, fail: {parallelizationFactor: 11}}]
    - path: tumblingWindowInSeconds
      range: {min: 0, max: 900}
      tests: [{pass: {tumblingWindowInSeconds: 900}, fail: {tumblingWindowInSeconds: 901}}]
    - path: startingPosition
      required: true
      when: {eventSourceArn: {matches: '^arn:[a-z-]+:(kinesis|dynamodb):'}}
      id: combination
      message: a stream as the source needs `startingPosition`
      tests: [{pass: {eventSourceArn: 'arn:aws:sqs:a'}, fail: {eventSourceArn: 'arn:aws:kinesis:a'}}]
    - path: startingPosition
      forbidden: true
      when: {eventSourceArn: {matches: '^arn:[a-z-]+:sqs:'}}
      id: combination
      message: a queue as the source takes no `startingPosition`
      tests:
        - {pass: {eventSourceArn: 'arn:aws:sqs:a'}, fail: {eventSourceArn: 'arn:aws:sqs:a', startingPosition: LATEST}}
    - path: startingPosition
      unlike: '^AT_TIMESTAMP$'
      when: {eventSourceArn: {matches: '^arn:[a-z-]+:dynamodb:'}}
      id: combination
      message: a DynamoDB stream cannot be read from a time
      help: write `LATEST` or `TRIM_HORIZON`
      tests:
        - pass: {startingPosition: AT_TIMESTAMP}
          fail: {eventSourceArn: 'arn:aws:dynamodb:a', startingPosition: AT_TIMESTAMP}
    - path: startingPositionTimestamp
      required: true
      when: {startingPosition: AT_TIMESTAMP}
      id: combination
      tests:
        - {pass: {startingPosition: AT_TIMESTAMP, startingPositionTimestamp: a}, fail: {startingPosition: AT_TIMESTAMP}}
    - path: batchSize
      range: {max: 10}
      when: {eventSourceArn: {matches: ':sqs:.*\.fifo$'}, provisionedPollerConfig: {set: false}}
      id: combination
      message: a batch from a FIFO queue holds at most 10 messages
      tests:
        - pass: {eventSourceArn: 'arn:aws:sqs:a', batchSize: 20}
          fail: {eventSourceArn: 'arn:aws:sqs:a.fifo', batchSize: 20}
    - path: batchSize
      requires: {maximumBatchingWindowInSeconds: {above: 0}}
      when:
        eventSourceArn: {matches: '^arn:[a-z-]+:sqs:'}
        batchSize: {above: 10}
        provisionedPollerConfig: {set: false}
      id: combination
      message: a batch of more than 10 messages needs a `maximumBatchingWindowInSeconds` of at least 1
      tests:
        - pass: {eventSourceArn: 'arn:aws:sqs:a', batchSize: 10}
          fail: {eventSourceArn: 'arn:aws:sqs:a', batchSize: 20}
    - path: destinationConfig.onFailure.destinationArn
      forbidden: true
      when: {'@.eventSourceArn': {matches: '^arn:[a-z-]+:sqs:'}}
      id: combination
      message: a queue as the source takes no destination for failures
      help: give the queue a `redrivePolicy`
      tests:
        - pass: {eventSourceArn: 'arn:aws:sqs:a'}
          fail: {eventSourceArn: 'arn:aws:sqs:a', destinationConfig: {onFailure: {destinationArn: a}}}
    - path: eventSourceArn
      unlike: ':dynamodb:.*:table/[^/]+$'
      id: arn
      message: '`{value}` is a table''s ARN, and not its stream''s'
      tests:
        - pass: {eventSourceArn: 'arn:aws:dynamodb:eu-west-1:123456789012:table/a/stream/2030'}
          fail: {eventSourceArn: 'arn:aws:dynamodb:eu-west-1:123456789012:table/a'}
    - {path: eventSourceArn, is: aws.Arn}
    - path: scalingConfig.maximumConcurrency
      when: {maximumConcurrency: {not: 0}}
      range: {min: 2}
      tests: [{pass: {scalingConfig: {maximumConcurrency: 2}}, fail: {scalingConfig: {maximumConcurrency: 1}}}]
    - path: provisionedPollerConfig.maximumPollers
      atLeast: minimumPollers
      when: {maximumPollers: {above: 0}}
      tests:
        - pass: {provisionedPollerConfig: {maximumPollers: 3, minimumPollers: 2}}
          fail: {provisionedPollerConfig: {maximumPollers: 1, minimumPollers: 2}}
    - {path: 'filterCriteria.filter[].pattern', holds: aws.EventPattern}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-alias}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: Alias}
    - {group: lambda.aws.m.upbound.io, kind: Alias}
  source: the AWS Lambda API's reference (CreateAlias)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 128}
      exceptValues: '^arn:'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^[0-9]*[A-Za-z_-][A-Za-z0-9_-]*$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for an alias'
      help: write letters, digits, `-` and `_`, and not only digits
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: v1.2}}}
        - {fail: {apiVersion: a/v1, metadata: {name: '12'}}}
    - path: functionVersion
      pattern: '^(\$LATEST(\.PUBLISHED)?|[0-9]+)$'
      id: format
      message: '`{value}` is not a version'
      help: write a number or `$LATEST`
      tests: [{pass: {functionVersion: '3'}, fail: {functionVersion: latest}}, {pass: {functionVersion: $LATEST}}]
    - path: routingConfig.additionalVersionWeights.*
      range: {min: 0, max: 1}
      help: it is a share, so 10% is `0.1`
      tests:
        - pass: {routingConfig: {additionalVersionWeights: {k: 1}}}
          fail: {routingConfig: {additionalVersionWeights: {k: 2}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-url}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: FunctionURL}
    - {group: lambda.aws.m.upbound.io, kind: FunctionURL}
  source: the AWS Lambda API's reference (CreateFunctionUrlConfig)
  refusedBy: AWS
  rules:
    - path: cors.maxAge
      range: {min: 0, max: 86400}
      tests: [{pass: {cors: {maxAge: 86400}}, fail: {cors: {maxAge: 86401}}}]
    - path: cors.allowMethods
      length: {max: 6}
      id: format
      message: '`{value}` is not a method that a function URL can list'
      help: leave `OPTIONS` out, since Lambda answers it itself
      tests: [{pass: {cors: {allowMethods: DELETE}}, fail: {cors: {allowMethods: OPTIONS}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-invoke-config}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: FunctionEventInvokeConfig}
    - {group: lambda.aws.m.upbound.io, kind: FunctionEventInvokeConfig}
  source: the AWS Lambda API's reference (PutFunctionEventInvokeConfig)
  refusedBy: AWS
  rules:
    - path: maximumRetryAttempts
      range: {min: 0, max: 2}
      tests: [{pass: {maximumRetryAttempts: 2}, fail: {maximumRetryAttempts: 3}}]
    - path: maximumEventAgeInSeconds
      when: {maximumEventAgeInSeconds: {not: 0}}
      range: {min: 60, max: 21600}
      tests: [{pass: {maximumEventAgeInSeconds: 21600}, fail: {maximumEventAgeInSeconds: 21601}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-function-concurrency}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: ProvisionedConcurrencyConfig}
    - {group: lambda.aws.m.upbound.io, kind: ProvisionedConcurrencyConfig}
  source: the AWS Lambda API's reference (PutProvisionedConcurrencyConfig)
  refusedBy: AWS
  rules:
    - path: qualifier
      unlike: '^\$LATEST$'
      id: combination
      message: '`$LATEST` cannot have provisioned concurrency'
      help: name a published version or an alias
      tests: [{pass: {qualifier: live}, fail: {qualifier: $LATEST}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-layer-version}
spec:
  targets:
    - {group: lambda.aws.upbound.io, kind: LayerVersion}
    - {group: lambda.aws.m.upbound.io, kind: LayerVersion}
  source: the AWS Lambda API's reference (PublishLayerVersion)
  refusedBy: AWS
  rules:
    - path: layerName
      pattern: '^[A-Za-z0-9_-]+$'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` is not a valid name for a layer'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {layerName: shop-web}, fail: {layerName: tools-1.2}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-stage}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Stage}
    - {group: apigateway.aws.m.upbound.io, kind: Stage}
  source: the Amazon API Gateway API's reference (CreateStage)
  refusedBy: AWS
  rules:
    - path: stageName
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {stageName: aaa}
          fail:
            stageName: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
              aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: stageName
      pattern: '^[A-Za-z0-9_-]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a stage'
      help: write letters, digits, `-` and `_`
      tests: [{pass: {stageName: shop-web}, fail: {stageName: v1.0}}]
    - path: canarySettings.percentTraffic
      range: {min: 0, max: 100}
      tests: [{pass: {canarySettings: {percentTraffic: 100}}, fail: {canarySettings: {percentTraffic: 101}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-api-access-logs}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Stage}
    - {group: apigateway.aws.m.upbound.io, kind: Stage}
    - {group: apigatewayv2.aws.upbound.io, kind: Stage}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Stage}
  source: the Amazon API Gateway API's reference (AccessLogSettings)
  refusedBy: AWS
  rules:
    - {path: accessLogSettings.destinationArn, is: aws.Arn}
    - path: accessLogSettings.format
      pattern: '\$context\.(requestId|extendedRequestId)'
      id: format
      message: the format has no request's id
      help: add `$context.requestId`
      tests:
        - pass: {accessLogSettings: {format: $context.requestId}}
          fail: {accessLogSettings: {format: $context.status}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-api}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: RestAPI}
    - {group: apigateway.aws.m.upbound.io, kind: RestAPI}
  source: the Amazon API Gateway API's reference (CreateRestApi)
  refusedBy: AWS
  rules:
    - path: minimumCompressionSize
      range: {min: -1, max: 10485760}
      asNumber: true
      tests: [{pass: {minimumCompressionSize: '1024'}, fail: {minimumCompressionSize: '10485761'}}]
    - path: endpointConfiguration.vpcEndpointIds
      requires: {types: PRIVATE}
      id: combination
      tests:
        - pass: {endpointConfiguration: {vpcEndpointIds: [a], types: [PRIVATE]}}
          fail: {endpointConfiguration: {vpcEndpointIds: [a], types: [REGIONAL]}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-resource}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Resource}
    - {group: apigateway.aws.m.upbound.io, kind: Resource}
  source: the Amazon API Gateway API's reference (CreateResource)
  refusedBy: AWS
  rules:
    - path: pathPart
      unlike: /
      id: format
      message: '`{value}` is more than one part of a path'
      help: leave the `/` out, and make a `Resource` for each part
      tests:
        - {pass: {pathPart: orders}, fail: {pathPart: /orders}}
        - {pass: {pathPart: '{id}'}, fail: {pathPart: a/b}}
        - {pass: {pathPart: '{proxy+}'}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-method}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Method}
    - {group: apigateway.aws.m.upbound.io, kind: Method}
  source: the Amazon API Gateway API's reference (PutMethod)
  refusedBy: AWS
  rules:
    - path: authorizerId
      required: true
      when: {authorization: [CUSTOM, COGNITO_USER_POOLS]}
      id: combination
      tests: [{pass: {authorization: CUSTOM, authorizerId: a}, fail: {authorization: CUSTOM}}]
    - path: authorization
      known: [NONE, AWS_IAM, CUSTOM, COGNITO_USER_POOLS]
      ignoreCase: true
      tests: [{pass: {authorization: NONE}, fail: {authorization: IAM}}]
    - path: requestParameters
      keys: true
      pattern: '^method\.request\.'
      id: format
      message: '`{value}` is not a parameter of a method''s request'
      help: write it like `method.request.path.id`
      tests: [{pass: {requestParameters: {method.request.path.id: a}}, fail: {requestParameters: {id: a}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-integration}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Integration}
    - {group: apigateway.aws.m.upbound.io, kind: Integration}
  source: the Amazon API Gateway API's reference (PutIntegration)
  refusedBy: AWS
  rules:
    - paths: [uri, integrationHttpMethod]
      required: true
      when: {type: [AWS, AWS_PROXY, HTTP, HTTP_PROXY]}
      id: combination
      tests: [{pass: {type: MOCK}, fail: {type: AWS_PROXY}}]
    - path: connectionId
      required: true
      when: {connectionType: VPC_LINK}
      id: combination
      tests: [{pass: {connectionType: VPC_LINK, connectionId: a}, fail: {connectionType: VPC_LINK}}]
    - path: uri
      when: {type: [AWS, AWS_PROXY]}
      pattern: '^arn:[a-z-]+:apigateway:'
      id: arn
      message: '`{value}` is not an ARN that API Gateway can call'
      help: for a function, write its `invokeArn`, which starts with `arn:aws:apigateway:`
      tests:
        - pass: {type: AWS, uri: 'arn:aws:apigateway:eu-west-1:lambda:path/a'}
          fail: {type: AWS, uri: 'arn:aws:lambda:eu-west-1:123456789012:function:a'}
    - path: timeoutMilliseconds
      when: {timeoutMilliseconds: {not: 0}}
      range: {min: 50}
      tests: [{pass: {timeoutMilliseconds: 50}, fail: {timeoutMilliseconds: 49}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-authorizer}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Authorizer}
    - {group: apigateway.aws.m.upbound.io, kind: Authorizer}
  source: the Amazon API Gateway API's reference (CreateAuthorizer)
  refusedBy: AWS
  rules:
    - path: authorizerResultTtlInSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {authorizerResultTtlInSeconds: 3600}, fail: {authorizerResultTtlInSeconds: 3601}}]
    - path: providerArns
      required: true
      when: {type: COGNITO_USER_POOLS}
      id: combination
      tests: [{pass: {type: COGNITO_USER_POOLS, providerArns: a}, fail: {type: COGNITO_USER_POOLS}}]
    - path: authorizerUri
      required: true
      when: {type: [TOKEN, REQUEST]}
      id: combination
      tests: [{pass: {type: TOKEN, authorizerUri: a}, fail: {type: TOKEN}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-responses}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: MethodResponse}
    - {group: apigateway.aws.m.upbound.io, kind: MethodResponse}
    - {group: apigateway.aws.upbound.io, kind: IntegrationResponse}
    - {group: apigateway.aws.m.upbound.io, kind: IntegrationResponse}
  source: the Amazon API Gateway API's reference (PutMethodResponse)
  refusedBy: AWS
  rules:
    - path: statusCode
      pattern: '^[1-5][0-9][0-9]$'
      id: format
      message: '`{value}` is not a status code'
      help: write three digits
      tests: [{pass: {statusCode: '200'}, fail: {statusCode: '2XX'}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-method-settings}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: MethodSettings}
    - {group: apigateway.aws.m.upbound.io, kind: MethodSettings}
  source: the Amazon API Gateway API's reference (MethodSetting)
  refusedBy: AWS
  rules:
    - path: settings.cacheTtlInSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {settings: {cacheTtlInSeconds: 3600}}, fail: {settings: {cacheTtlInSeconds: 3601}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-model}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Model}
    - {group: apigateway.aws.m.upbound.io, kind: Model}
    - {group: apigatewayv2.aws.upbound.io, kind: Model}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Model}
  source: the Amazon API Gateway API's reference (CreateModel)
  refusedBy: AWS
  rules:
    - path: name
      pattern: '^[A-Za-z0-9]+$'
      id: resource-name
      message: '`{value}` is not a valid name for a model'
      help: write only letters and digits
      tests: [{pass: {name: Order}, fail: {name: new-order}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-account}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: Account}
    - {group: apigateway.aws.m.upbound.io, kind: Account}
  source: the Amazon API Gateway API's reference (UpdateAccount)
  refusedBy: AWS
  rules:
    - {path: cloudwatchRoleArn, is: aws.RoleArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-rest-domain}
spec:
  targets:
    - {group: apigateway.aws.upbound.io, kind: DomainName}
    - {group: apigateway.aws.m.upbound.io, kind: DomainName}
  source: the Amazon API Gateway API's reference (CreateDomainName)
  refusedBy: AWS
  rules:
    - {paths: [certificateArn, regionalCertificateArn], is: aws.CertificateArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-api}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: API}
    - {group: apigatewayv2.aws.m.upbound.io, kind: API}
  source: the Amazon API Gateway V2 API's reference (CreateApi)
  refusedBy: AWS
  rules:
    - paths: [corsConfiguration, routeKey, target]
      forbidden: true
      when: {protocolType: WEBSOCKET}
      id: combination
      help: it is for HTTP APIs
      tests: [{pass: {protocolType: WEBSOCKET}, fail: {protocolType: WEBSOCKET, corsConfiguration: {maxAge: 1}}}]
    - path: corsConfiguration.maxAge
      range: {min: -1, max: 86400}
      tests: [{pass: {corsConfiguration: {maxAge: 86400}}, fail: {corsConfiguration: {maxAge: 86401}}}]
    - path: corsConfiguration.allowOrigins
      when: {allowCredentials: true}
      unlike: '^\*$'
      id: combination
      message: the origin `*` cannot go with `allowCredentials`
      help: name the origins
      tests:
        - pass: {corsConfiguration: {allowCredentials: true, allowOrigins: 'https://example.org'}}
          fail: {corsConfiguration: {allowCredentials: true, allowOrigins: '*'}}
    - path: routeSelectionExpression
      when: {protocolType: HTTP}
      allowed: [$request.method $request.path, '${request.method} ${request.path}']
      id: combination
      tests:
        - pass: {protocolType: HTTP, routeSelectionExpression: $request.method $request.path}
          fail: {protocolType: HTTP, routeSelectionExpression: $request.body.action}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-stage}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: Stage}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Stage}
  source: the Amazon API Gateway V2 API's reference (CreateStage)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 128}
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata:
              name: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\
                aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    - path: $.externalName
      pattern: '^(\$default|[A-Za-z0-9_-]+)$'
      id: resource-name
      message: '`{value}` is not a valid name for a stage'
      help: write letters, digits, `-` and `_`, or `$default`
      tests: [{pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: v1.0}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-route}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: Route}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Route}
  source: the Amazon API Gateway V2 API's reference (CreateRoute)
  refusedBy: AWS
  rules:
    - path: authorizerId
      required: true
      when: {authorizationType: [JWT, CUSTOM]}
      id: combination
      tests: [{pass: {authorizationType: JWT, authorizerId: a}, fail: {authorizationType: JWT}}]
    - path: target
      pattern: '^integrations/'
      id: format
      message: '`{value}` is not a target'
      help: write `integrations/` and the id of the integration
      tests: [{pass: {target: integrations/a1b2}, fail: {target: a1b2}}]
    - path: routeKey
      unlike: '^(/|(GET|PUT|POST|PATCH|DELETE|HEAD|OPTIONS|ANY)(/| [^/]))'
      id: format
      severity: warning
      message: '`{value}` is not the key of a route in an HTTP API'
      help: write a method and a path, like `GET /orders`
      tests:
        - {pass: {routeKey: GET /orders}, fail: {routeKey: /orders}}
        - {pass: {routeKey: $default}, fail: {routeKey: GET orders}}
        - {pass: {routeKey: send}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-integration}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: Integration}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Integration}
  source: the Amazon API Gateway V2 API's reference (CreateIntegration)
  refusedBy: AWS
  rules:
    - path: connectionId
      required: true
      when: {connectionType: VPC_LINK}
      id: combination
      tests: [{pass: {connectionType: VPC_LINK, connectionId: a}, fail: {connectionType: VPC_LINK}}]
    - path: integrationUri
      required: true
      when: {integrationType: [HTTP, HTTP_PROXY]}
      id: combination
      tests: [{pass: {integrationType: HTTP, integrationUri: a}, fail: {integrationType: HTTP}}]
    - path: payloadFormatVersion
      when: {integrationType: HTTP_PROXY}
      allowed: ['1.0']
      id: combination
      tests:
        - pass: {integrationType: HTTP_PROXY, payloadFormatVersion: '1.0'}
          fail: {integrationType: HTTP_PROXY, payloadFormatVersion: '2.0'}
    - path: timeoutMilliseconds
      when: {timeoutMilliseconds: {not: 0}}
      range: {min: 50}
      tests: [{pass: {timeoutMilliseconds: 50}, fail: {timeoutMilliseconds: 49}}]
    - path: timeoutMilliseconds
      when: {timeoutMilliseconds: {not: 0}}
      range: {max: 30000}
      severity: warning
      tests: [{pass: {timeoutMilliseconds: 30000}, fail: {timeoutMilliseconds: 30001}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-authorizer}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: Authorizer}
    - {group: apigatewayv2.aws.m.upbound.io, kind: Authorizer}
  source: the Amazon API Gateway V2 API's reference (CreateAuthorizer)
  refusedBy: AWS
  rules:
    - path: jwtConfiguration
      required: true
      when: {authorizerType: JWT}
      id: combination
      tests: [{pass: {authorizerType: JWT, jwtConfiguration: {issuer: a}}, fail: {authorizerType: JWT}}]
    - path: authorizerUri
      required: true
      when: {authorizerType: REQUEST}
      id: combination
      tests: [{pass: {authorizerType: REQUEST, authorizerUri: a}, fail: {authorizerType: REQUEST}}]
    - path: authorizerResultTtlInSeconds
      range: {min: 0, max: 3600}
      tests: [{pass: {authorizerResultTtlInSeconds: 3600}, fail: {authorizerResultTtlInSeconds: 3601}}]
    - path: enableSimpleResponses
      requires: {authorizerPayloadFormatVersion: '2.0'}
      when: {enableSimpleResponses: true}
      id: combination
      tests:
        - pass: {enableSimpleResponses: true, authorizerPayloadFormatVersion: '2.0'}
          fail: {enableSimpleResponses: true}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-http-domain}
spec:
  targets:
    - {group: apigatewayv2.aws.upbound.io, kind: DomainName}
    - {group: apigatewayv2.aws.m.upbound.io, kind: DomainName}
  source: the Amazon API Gateway V2 API's reference (CreateDomainName)
  refusedBy: AWS
  rules:
    - {path: domainNameConfiguration.certificateArn, is: aws.CertificateArn}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-state-type}
spec:
  targets: [{type: aws.State}]
  source: the Amazon States Language specification
  refusedBy: AWS
  rules:
    - path: Type
      required: true
      id: format
      tests: [{pass: {Type: Pass}, fail: {End: true}}]
    - path: Type
      allowed: [Task, Pass, Choice, Wait, Succeed, Fail, Parallel, Map]
      id: format
      tests: [{pass: {Type: Task}, fail: {Type: task}}]
    - path: Next
      required: true
      when: {Type: [Task, Pass, Wait, Parallel, Map], End: {not: true}}
      id: format
      message: 'the state has neither `Next` nor `"End": true`'
      tests: [{pass: {Type: Pass, End: true}, fail: {Type: Pass}}]
    - path: Next
      forbidden: true
      when: {End: true}
      id: combination
      tests: [{pass: {End: true}, fail: {End: true, Next: a}}]
    - paths: [Next, End]
      forbidden: true
      when: {Type: [Choice, Succeed, Fail]}
      id: combination
      tests: [{pass: {Type: Choice}, fail: {Type: Choice, Next: a}}]
    - path: Resource
      required: true
      when: {Type: Task}
      id: combination
      tests: [{pass: {Type: Task, Resource: a}, fail: {Type: Task}}]
    - path: Choices
      required: true
      when: {Type: Choice}
      id: combination
      tests: [{pass: {Type: Choice, Choices: a}, fail: {Type: Choice}}]
    - path: Branches
      required: true
      when: {Type: Parallel}
      id: combination
      tests: [{pass: {Type: Parallel, Branches: a}, fail: {Type: Parallel}}]
    - {paths: ['Branches[]', Iterator, ItemProcessor], is: aws.StateMachine}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-state-machine-type}
spec:
  targets: [{type: aws.StateMachine}]
  source: the Amazon States Language specification
  refusedBy: AWS
  rules:
    - paths: [StartAt, States]
      required: true
      id: format
      tests: [{pass: {StartAt: a, States: {a: {Type: Pass, End: true}}}, fail: {Comment: a}}]
    - {path: States.*, is: aws.State}
    - path: StartAt
      cel: self in parameters.States
      id: format
      message: '`StartAt` names `{value}`, which is not a state'
      tests:
        - pass: {StartAt: a, States: {a: {Type: Pass, End: true}}}
          fail: {StartAt: b, States: {a: {Type: Pass, End: true}}}
    - paths: [States.*.Next, States.*.Default, 'States.*.Choices[].Next', 'States.*.Catch[].Next']
      cel: self in parameters.States
      id: format
      message: there is no state `{value}` to go to
      tests: [{pass: {States: {a: {Next: b}, b: {End: true}}}, fail: {States: {a: {Next: c}, b: {End: true}}}}]
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-step-function-names}
spec:
  targets:
    - {group: sfn.aws.upbound.io, kind: StateMachine}
    - {group: sfn.aws.m.upbound.io, kind: StateMachine}
    - {group: sfn.aws.upbound.io, kind: Activity}
    - {group: sfn.aws.m.upbound.io, kind: Activity}
  source: the AWS Step Functions API's reference (CreateStateMachine)
  refusedBy: AWS
  rules:
    - path: $.externalName
      length: {max: 80}
      exceptValues: '^arn:'
      id: resource-name
      tests:
        - pass: {apiVersion: a/v1, metadata: {name: aaa}}
          fail:
            apiVersion: a/v1
            metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - path: $.externalName
      unlike: '[\s<>{}\[\]?*"#%\\^|~`$&,;:/]'
      exceptValues: '^arn:'
      id: resource-name
      message: '`{value}` has a character that Step Functions does not take in a name'
      help: write letters, digits, `-` and `_`
      tests:
        - {pass: {apiVersion: a/v1, metadata: {name: shop-web}}, fail: {apiVersion: a/v1, metadata: {name: shop web}}}
---
apiVersion: fineprint.dev/v1alpha1
kind: RulePack
metadata: {name: aws-state-machine}
spec:
  targets:
    - {group: sfn.aws.upbound.io, kind: StateMachine}
    - {group: sfn.aws.m.upbound.io, kind: StateMachine}
  source: the AWS Step Functions API's reference (CreateStateMachine)
  refusedBy: AWS
  rules:
    - {path: definition, holds: aws.StateMachine}
    - {path: roleArn, is: aws.RoleArn, exceptValues: '^arn:'}
    - path: loggingConfiguration.logDestination
      required: true
      when: {level: [ALL, ERROR, FATAL]}
      id: combination
      tests:
        - {pass: {loggingConfiguration: {level: ALL, logDestination: a}}, fail: {loggingConfiguration: {level: ALL}}}
    - path: loggingConfiguration.logDestination
      pattern: '^arn:.*:\*$'
      id: arn
      message: '`{value}` is not a log group''s ARN that ends with `:*`'
      help: write it like `arn:aws:logs:REGION:ACCOUNT:log-group:NAME:*`
      tests:
        - pass: {loggingConfiguration: {logDestination: 'arn:aws:logs:eu-west-1:123456789012:log-group:a:*'}}
          fail: {loggingConfiguration: {logDestination: 'arn:aws:logs:eu-west-1:123456789012:log-group:a'}}
