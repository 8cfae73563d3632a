package longcmd

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/nats-io/nkeys"
	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/longcount/cluster"
	"github.com/karioki/karioki/internal/textin"
)

const (
	tokenVariable    = "KARIOKI_NATS_TOKEN"
	userVariable     = "KARIOKI_NATS_USER"
	passwordVariable = "KARIOKI_NATS_PASSWORD"

	maxSecretFile = 1 << 20
	// maxToken fits in the 4,096 bytes that a server allows a client's first line.
	maxToken = 2048
)

const secretsHelp = `Secrets never go on the command line. Give a token with --token-file or
` + tokenVariable + `, a user with ` + userVariable + ` and ` + passwordVariable + `,
or NATS credentials with --creds.`

// natsFlags say how queens coordinate and queens work reach each other.
type natsFlags struct {
	urls, run                 string
	tokenFile, credsFile      string
	certFile, keyFile, caFile string
	tlsFirst                  bool
}

func newNATSFlags(cmd *cobra.Command, urlUsage string) *natsFlags {
	f, flags := new(natsFlags), cmd.Flags()
	flags.StringVar(&f.urls, "nats", "", urlUsage)
	flags.StringVar(&f.run, "run", string(cluster.DefaultRun), "a `NAME` that keeps this count apart from others on the server")
	flags.StringVar(&f.tokenFile, "token-file", "", "read the token from `FILE`")
	flags.StringVar(&f.credsFile, "creds", "", "log in with this NATS credentials `FILE`")
	flags.StringVar(&f.certFile, "tls-cert", "", "use TLS, and show the certificate in this PEM `FILE`")
	flags.StringVar(&f.keyFile, "tls-key", "", "the PEM `FILE` with that certificate's key")
	flags.StringVar(&f.caFile, "tls-ca", "", "use TLS, and trust only the authorities in this PEM `FILE`")
	flags.BoolVar(&f.tlsFirst, "tls-first", false, "use TLS from the first byte, for a server with handshake_first")
	return f
}

// access checks the flags, and reads the files and variables.
func (f *natsFlags) access() (a cluster.Access, err error) {
	if err := cluster.Run(f.run).Check(); err != nil {
		return a, fmt.Errorf("--run: %w", err)
	}
	if err := cluster.CheckURLs(f.urls); err != nil && f.urls != "" {
		return a, fmt.Errorf("--nats: %w", err)
	}
	a = cluster.Access{User: os.Getenv(userVariable), Password: os.Getenv(passwordVariable), CredsFile: f.credsFile, TLSFirst: f.tlsFirst}
	if a.Token, err = f.token(); err != nil {
		return a, err
	}
	switch {
	case (a.User == "") != (a.Password == ""):
		return a, fmt.Errorf("%s and %s must be set together", userVariable, passwordVariable)
	case a.User != "" && a.Token != "":
		return a, fmt.Errorf("expected a token or %s, not both", userVariable)
	case f.credsFile != "":
		text, err := readSecretFile("--creds", f.credsFile)
		if err != nil {
			return a, err
		}
		if _, err := nkeys.ParseDecoratedUserNKey(text); err != nil {
			return a, fmt.Errorf("--creds %s: not a NATS credentials file: %w", f.credsFile, err)
		}
	}
	a.TLS, err = f.tlsConfig()
	return a, err
}

func (f *natsFlags) token() (string, error) {
	token, source := os.Getenv(tokenVariable), tokenVariable
	if f.tokenFile != "" {
		text, err := readSecretFile("--token-file", f.tokenFile)
		if err != nil {
			return "", err
		}
		token, source = string(text), "--token-file "+f.tokenFile
	}
	token = strings.TrimSpace(token)
	if token == "" && f.tokenFile != "" || len(token) > maxToken || strings.ContainsFunc(token, unicode.IsControl) {
		return "", fmt.Errorf("%s: expected one line of 1 to %d characters", source, maxToken)
	}
	return token, nil
}

// readSecretFile reads a small file as UTF-8, whichever way its editor saved it.
func readSecretFile(flag, path string) (text []byte, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		text, err = io.ReadAll(io.LimitReader(textin.ReadUnfolded(file, nil), maxSecretFile))
	}
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", flag, path, command.WithoutPath(err))
	}
	return text, nil
}

func (f *natsFlags) tlsConfig() (*tls.Config, error) {
	if cmp.Or(f.certFile, f.keyFile, f.caFile) == "" {
		return nil, nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if (f.certFile == "") != (f.keyFile == "") {
		return nil, errors.New("--tls-cert and --tls-key must be given together")
	}
	if f.certFile != "" {
		cert, certErr := readSecretFile("--tls-cert", f.certFile)
		key, keyErr := readSecretFile("--tls-key", f.keyFile)
		if err := cmp.Or(certErr, keyErr); err != nil {
			return nil, err
		}
		pair, err := tls.X509KeyPair(cert, key)
		if err != nil {
			return nil, fmt.Errorf("--tls-cert %s and --tls-key %s: %w", f.certFile, f.keyFile, err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	if f.caFile != "" {
		authorities, err := readSecretFile("--tls-ca", f.caFile)
		if err != nil {
			return nil, err
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, fmt.Errorf("--tls-ca %s: expected certificates in PEM", f.caFile)
		}
	}
	return config, nil
}
