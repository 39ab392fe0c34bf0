package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/bundle"
)

func init() { commands = append(commands, newBuildCommand) }

func newBuildCommand(report *reporter) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "build [folder | entry...]",
		Short: "Bundle an app for the browser",
		Long: `Build bundles scripts, style sheets and HTML pages with the .vue files that they
use. Without an entry it builds index.html. Files get hashed names, which
vuec-manifest.json lists. A failed build leaves the output as it was.`,
		Example: `  vuec build
  vuec build src/main.ts -o dist --watch
  vuec build views --islands 'components/*.vue' --base /static/`,
	}
	out := cmd.Flags().StringP("output", "o", "", "output `folder` (default dist in the app's folder)")
	watch := cmd.Flags().BoolP("watch", "w", false, "build again when a file changes")
	sourceMap := cmd.Flags().Bool("sourcemap", false, "write source maps")
	app := addAppFlags(cmd, false)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := app.config(cmd, args, report)
		if err != nil {
			return err
		}
		config.Outdir, config.SourceMap = flagPath(*out), *sourceMap
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		if *watch {
			return bundle.Watch(ctx, config, func(result *bundle.Result, err error) {
				reportRound(cmd, report, result, err)
			})
		}
		start := time.Now()
		result, err := bundle.Build(ctx, config)
		report.progress("")
		if err != nil {
			return err
		}
		report.warn(result.Warnings)
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Built %s in %v\n", shortPath(result.Outdir), time.Since(start).Round(time.Millisecond))
		return err
	}
	return cmd
}

// reportRound tells of one build of a command that keeps running.
func reportRound(cmd *cobra.Command, report *reporter, result *bundle.Result, err error) {
	report.progress("")
	outcome := "Build failed"
	if report.error(err); err == nil {
		report.warn(result.Warnings)
		outcome = "Built"
	}
	report.flush()
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "%s at %s; watching for changes\n", outcome, time.Now().Format(time.TimeOnly))
}

func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}

// appFlags describes an app to build or to serve.
type appFlags struct {
	bundle.Config
	aliases, defines []string
	compiler         *optionFlags
}

func addAppFlags(cmd *cobra.Command, development bool) *appFlags {
	app, set := new(appFlags), cmd.Flags()
	set.StringVar(&app.Root, "root", "", "the app's `folder` (default the nearest with index.html or package.json)")
	set.StringVar(&app.Base, "base", "/", "`URL` at which the output is served")
	set.StringVar(&app.Public, "public", "", "`folder` of files to copy as they are, or - for none (default public)")
	set.BoolVar(&app.Development, "dev", development, "use Vue's development mode, and do not minify")
	set.StringVar(&app.Mode, "mode", "", "`name` that selects the file .env.name (default production or development)")
	set.StringVar(&app.Vue, "vue", "", "`path` of Vue's runtime, in place of the one in node_modules")
	set.StringSliceVar(&app.External, "external", nil, "`imports` to leave to an import map, such as vue")
	set.StringArrayVar(&app.aliases, "alias", nil, "`name=target` to replace at the start of imports, such as '~=./lib'")
	set.StringArrayVar(&app.defines, "define", nil, "`name=expression` to replace in scripts")
	set.StringSliceVar(&app.Islands, "islands", nil, "`patterns` of server-rendered components to hydrate, in the app's folder")
	set.StringVar(&app.Setup, "setup", "", "`module` whose default export prepares each island's app")
	app.compiler = addOptionFlags(cmd, componentFlags)
	return app
}

func (app *appFlags) config(cmd *cobra.Command, args []string, report *reporter) (config bundle.Config, err error) {
	config = app.Config
	config.Root, config.Vue, config.Setup = flagPath(app.Root), flagPath(app.Vue), flagPath(app.Setup)
	if app.Public != "-" {
		config.Public = flagPath(app.Public)
	}
	for _, arg := range args {
		if info, err := os.Stat(flagPath(arg)); err != nil || !info.IsDir() {
			config.Entries = append(config.Entries, flagPath(arg))
		} else if config.Root == "" {
			config.Root = flagPath(arg)
		} else {
			return config, usageError(cmd, "an app has one folder, and "+arg+" would be a second")
		}
	}
	if config.Root == "" && len(config.Entries) > 0 {
		config.Root = appFolder(config.Entries)
	}
	if config.Aliases, err = pairs(cmd, app.aliases); err != nil {
		return config, err
	}
	if config.Define, err = pairs(cmd, app.defines); err != nil {
		return config, err
	}
	config.Progress = func(components int) {
		if components%50 == 0 {
			report.progress("Compiled %d components", components)
		}
	}
	if config.Options, err = app.compiler.options(); err == nil {
		report.root = config.Root
	}
	return config, err
}

// appFolder is the nearest folder around all entries that looks like an app's.
// The search ends at the working directory, which is also the default.
func appFolder(entries []string) string {
	here := flagPath(".")
	for dir := filepath.Dir(entries[0]); dir != here && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		outside := func(entry string) bool { return !strings.HasPrefix(entry, dir+string(filepath.Separator)) }
		has := func(name string) bool {
			_, err := os.Stat(filepath.Join(dir, name))
			return err == nil
		}
		if (has("index.html") || has("package.json")) && !slices.ContainsFunc(entries, outside) {
			return dir
		}
	}
	return here
}

// flagPath resolves a path from the command line, and leaves "" as it is.
func flagPath(path string) string {
	if path == "" {
		return ""
	}
	return absolute(localPath(path))
}

func pairs(cmd *cobra.Command, list []string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range list {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, usageError(cmd, "expected name=value, not "+pair)
		}
		values[name] = value
	}
	return values, nil
}
