package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/bundle"
)

func init() { commands = append(commands, newServeCommand) }

func newServeCommand(report *reporter) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve [folder | entry...]",
		Short: "Serve an app for development, reloading on change",
		Long: `Serve builds an app into memory and serves it. When a file changes, open pages
reload or show the errors. Without an entry it serves index.html; an app with
no page gets one with <div id="app">.`,
		Example: `  vuec serve
  vuec serve src/main.ts --addr localhost:3000 --proxy /api=http://localhost:8080`,
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:5173", "`address` to listen on; port 0 picks a free one")
	hosts := cmd.Flags().StringSlice("allow-host", nil, "host `names` to answer to, besides localhost and IP addresses")
	proxies := cmd.Flags().StringArray("proxy", nil, "`path=URL` of requests to forward, such as /api=http://localhost:8080")
	app := addAppFlags(cmd, true)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := app.config(cmd, args, report)
		if err != nil {
			return err
		}
		proxy, err := pairs(cmd, *proxies)
		if err != nil {
			return err
		}
		listener, err := listen(*addr)
		if err != nil {
			return err
		}
		defer listener.Close()
		handler, err := bundle.NewServer(bundle.ServerConfig{
			Config: config, Hosts: *hosts, Proxy: proxy,
			Report: func(result *bundle.Result, err error) { reportRound(cmd, report, result, err) },
		})
		if err != nil {
			return err
		}
		defer handler.Close()
		return serveUntilInterrupted(cmd, listener, handler)
	}
	return cmd
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	return listener, nil
}

func serveUntilInterrupted(cmd *cobra.Command, listener net.Listener, handler http.Handler) error {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Serving at http://%s/\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
