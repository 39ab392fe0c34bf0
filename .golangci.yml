version: "2"

run:
  relative-path-mode: cfg

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - makezero
    - mirror
    - misspell
    - nolintlint
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  exclusions:
    presets: [std-error-handling]
  settings:
    misspell:
      mode: restricted # comments only: strings hold Vue's messages and odd test input
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-naming
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: var-declaration
    # Imports only point up the table of docs/architecture.md, and the core
    # links no library but x/net/html and go-sourcemap. Tests are exempt.
    depguard:
      rules:
        core-libraries:
          list-mode: strict
          files:
            - "${config-path}/*.go"
            - "${config-path}/{js,ast,srcmap,diag,options,parse,transform,codegen}/**"
            - "!$test"
          allow:
            - $gostd
            - golang.org/x/net/html
            - github.com/go-sourcemap/sourcemap
            - github.com/vuec/vuec
        esbuild:
          files: ["$all", "!$test", "!${config-path}/{bundle,conformance}/**"]
          deny:
            - { pkg: github.com/evanw/esbuild, desc: only bundle links esbuild }
        js:
          list-mode: lax
          files: ["${config-path}/js/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js/
        ast:
          list-mode: lax
          files: ["${config-path}/ast/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast/
        srcmap:
          list-mode: lax
          files: ["${config-path}/srcmap/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
        diag:
          list-mode: lax
          files: ["${config-path}/diag/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag/
        options:
          list-mode: lax
          files: ["${config-path}/options/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options/
        parse:
          list-mode: lax
          files: ["${config-path}/parse/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse/
        transform:
          list-mode: lax
          files: ["${config-path}/transform/*.go", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse
            - github.com/vuec/vuec/transform/internal
        transform-core:
          list-mode: lax
          files: ["${config-path}/transform/core/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse
            - github.com/vuec/vuec/transform$
            - github.com/vuec/vuec/transform/internal
        transform-dom:
          list-mode: lax
          files: ["${config-path}/transform/dom/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse
            - github.com/vuec/vuec/transform$
            - github.com/vuec/vuec/transform/core
            - github.com/vuec/vuec/transform/internal
        transform-ssr:
          list-mode: lax
          files: ["${config-path}/transform/ssr/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse
            - github.com/vuec/vuec/transform$
            - github.com/vuec/vuec/transform/core
            - github.com/vuec/vuec/transform/dom
            - github.com/vuec/vuec/transform/internal
        codegen:
          list-mode: lax
          files: ["${config-path}/codegen/**", "!$test"]
          deny: [{ pkg: github.com/vuec/vuec, desc: imports only point up }]
          allow:
            - github.com/vuec/vuec/internal
            - github.com/vuec/vuec/js
            - github.com/vuec/vuec/ast
            - github.com/vuec/vuec/srcmap
            - github.com/vuec/vuec/diag
            - github.com/vuec/vuec/options
            - github.com/vuec/vuec/parse
            - github.com/vuec/vuec/transform$
            - github.com/vuec/vuec/codegen/
        root:
          files: ["${config-path}/*.go", "!$test"]
          deny:
            - { pkg: github.com/vuec/vuec/sfc, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/render, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/bundle, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/explore, desc: imports only point up }
        sfc:
          files: ["${config-path}/sfc/**", "!$test"]
          deny:
            - { pkg: github.com/vuec/vuec/render, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/bundle, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/explore, desc: imports only point up }
        render:
          files: ["${config-path}/render/**", "!$test"]
          deny:
            - { pkg: github.com/vuec/vuec/bundle, desc: imports only point up }
            - { pkg: github.com/vuec/vuec/explore, desc: imports only point up }
        bundle:
          files: ["${config-path}/bundle/**", "!$test"]
          deny:
            - { pkg: github.com/vuec/vuec/explore, desc: imports only point up }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
