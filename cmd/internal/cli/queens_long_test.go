//go:build unix

package cli

import (
	"bytes"
	"crypto/ed25519"
	cryptorand "crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// crashCount returns a count that lasts long enough to be killed several times.
func crashCount() (n, total string) {
	switch {
	case os.Getenv("KARIOKI_LONG") == "1":
		return "19", "4968057848"
	case testing.Short():
		return "15", "2279184"
	}
	return "17", "95815104"
}

func TestAStoredCountOutlivesKillsAndATornLine(t *testing.T) {
	t.Parallel()
	n, total := crashCount()
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	args := []string{"count", n, "--state", dir, "--threads", "1"}
	for range 4 {
		count := startQueens(t, args...)
		count.goesOn(dir, random)
		count.kill()
	}
	startQueens(t, args...).ends(exitOK, total, "")

	path := filepath.Join(dir, "journal")
	whole, _ := os.ReadFile(path)
	for size := bytes.LastIndex(whole, []byte("\nunit")) + 1; size < len(whole); size++ {
		if testing.Short() && size%8 != 0 {
			continue
		}
		if err := os.WriteFile(path, whole[:size], 0o666); err != nil {
			t.Fatal(err)
		}
		startQueens(t, args...).ends(exitOK, total, "")
	}
}

func TestAStoredCountHoldsItsDirectoryUntilCtrlC(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	count := startQueens(t, "count", "22", "--state", dir, "--threads", "1")
	count.until(func() bool { s, err := journal.Read(dir); return err == nil && s.Progress().Done > 0 })
	startQueens(t, "count", "22", "--state", dir).ends(exitRefused, "", "is in use by another count")
	status := startQueens(t, "status", "--state", dir)
	if status.wait(); !regexp.MustCompile(`(?s)^N=22: running, \d+ of 5528 units.*left: about \d`).Match(status.out.Bytes()) {
		t.Errorf("status printed %q", &status.out)
	}
	count.cmd.Process.Signal(os.Interrupt)
	count.ends(exitInterrupted, "", "the same command goes on")
}

func TestAStoredCountGoesOnOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	startDaemon(t, nil, "sh", "-c", `ulimit -f 2 && exec karioki queens count 15 --state "$0"`, dir).
		ends(exitRefused, "", "cannot write to "+dir+": file too large")
	startQueens(t, "count", "15", "--state", dir).ends(exitOK, "2279184", "going on from")
}

func TestAClusterOutlivesKills(t *testing.T) {
	t.Parallel()
	n, total := crashCount()
	dir, relay, seed := t.TempDir(), startRelay(t), rand.Uint64()
	t.Log("seed", seed) // the moments differ from run to run in any case
	random := rand.New(rand.NewPCG(seed, 0))
	work := func() *daemon { return startQueens(t, "work", "--nats", relay.url, "--threads", "1") }
	coordinate := func() *daemon {
		// A torn last line also leaves work to do, however far the last run came.
		path := filepath.Join(dir, "journal")
		if info, err := os.Stat(path); err != nil || os.Truncate(path, info.Size()-2) != nil {
			t.Fatal("cannot cut the journal")
		}
		d := startQueens(t, "coordinate", n, "--state", dir, "--listen", "127.0.0.1:0", "--lease", "500ms")
		relay.target.Store(d.says(`127\.0\.0\.1:\d+`))
		return d
	}
	alone := startQueens(t, "count", n, "--state", dir, "--threads", "1")
	alone.goesOn(dir, random)
	alone.kill()

	worker := work()
	worker.says("waiting for it")
	coordinator := coordinate()
	for range 2 {
		coordinator.goesOn(dir, random)
		worker.kill()
		worker = work()
		coordinator.goesOn(dir, random)
		relay.target.Store("")
		coordinator.kill()
		if s, err := journal.Read(dir); err == nil && s.Progress().Complete() {
			t.Log("the run was over before the kill")
			worker.kill()
			worker = work()
		}
		coordinator = coordinate()
	}
	coordinator.ends(exitOK, total, "")
	worker.ends(exitOK, "", "")
	startQueens(t, "count", n, "--state", dir).ends(exitOK, total, "")
}

// writeCertificate writes a self-signed certificate for 127.0.0.1, and its key.
func writeCertificate(t *testing.T) (certFile, keyFile string) {
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{{127, 0, 0, 1}}}
	cert, _ := x509.CreateCertificate(cryptorand.Reader, template, template, public, private)
	key, _ := x509.MarshalPKCS8PrivateKey(private)
	return writeTemporary(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})),
		writeTemporary(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
}

func writeTemporary(t *testing.T, text []byte) string {
	path := filepath.Join(t.TempDir(), "it's a file")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyAWorkerWithTheTokenAndTrustJoins(t *testing.T) {
	t.Parallel()
	cert, key := writeCertificate(t)
	stranger, _ := writeCertificate(t)
	token := writeTemporary(t, []byte("\ufeffopen-sesame\r\n"))
	coordinator := startQueens(t, "coordinate", "12", "--state", t.TempDir(), "--listen", "127.0.0.1:0",
		"--token-file", token, "--tls-cert", cert, "--tls-key", key)
	line, url := coordinator.says(`karioki queens work .*`), coordinator.says(`tls://\S+`)
	daemons := []*daemon{coordinator}
	for _, c := range []struct{ token, authority, want string }{
		{"open-barley", cert, "token or credentials are missing, wrong"},
		{"", cert, "token or credentials are missing, wrong"},
		{"open-sesame", stranger, "unknown authority"},
	} {
		worker := startDaemon(t, []string{"KARIOKI_NATS_TOKEN=" + c.token}, "karioki", "queens", "work", "--nats", url, "--tls-ca", c.authority)
		worker.ends(exitRefused, "", c.want)
		daemons = append(daemons, worker)
	}
	worker := startDaemon(t, nil, "sh", "-c", "exec "+line+` --tls-ca "$0"`, cert)
	worker.ends(exitOK, "", "counting N=12")
	coordinator.ends(exitOK, "14200", "joined")
	for _, d := range append(daemons, worker) {
		if strings.Contains(d.messages(), "open-") {
			t.Errorf("a token is in %q", d.messages())
		}
	}
}

// startTLSServer starts a NATS server with more TLS settings, and returns its URL.
func startTLSServer(t *testing.T, cert, key, settings string) string {
	options := &server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir()}
	if err := options.ProcessConfigString(fmt.Sprintf("tls { cert_file: %q, key_file: %q, ca_file: %[1]q, timeout: 60, %[3]s }", cert, key, settings)); err != nil {
		t.Fatal(err)
	}
	s, err := server.NewServer(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if s.Start(); !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}
	return s.ClientURL()
}

// countAsInvited runs a coordinator, and a worker by the line that it prints.
func countAsInvited(t *testing.T, flags ...string) {
	coordinator := startQueens(t, append([]string{"coordinate", "12", "--state", t.TempDir()}, flags...)...)
	startDaemon(t, nil, "sh", "-c", "exec "+coordinator.says(`karioki queens work .*`)).ends(exitOK, "", "")
	coordinator.ends(exitOK, "14200", "")
}

func TestAServerMayDemandAClientCertificate(t *testing.T) {
	t.Parallel()
	cert, key := writeCertificate(t)
	stranger, strangersKey := writeCertificate(t)
	url := startTLSServer(t, cert, key, "verify: true")
	startQueens(t, "work", "--nats", url, "--tls-ca", cert).ends(exitRefused, "", "give --tls-cert and --tls-key")
	startQueens(t, "work", "--nats", url, "--tls-ca", cert, "--tls-cert", stranger, "--tls-key", strangersKey).ends(exitRefused, "", "that it trusts")
	startQueens(t, "work", "--nats", url, "--tls-ca", cert, "--tls-first").ends(exitRefused, "", "does not look like a TLS handshake")
	countAsInvited(t, "--nats", url, "--tls-ca", cert, "--tls-cert", cert, "--tls-key", key)
}

func TestAServerMayDemandTheHandshakeFirst(t *testing.T) {
	t.Parallel()
	cert, key := writeCertificate(t)
	url := startTLSServer(t, cert, key, "handshake_first: true")
	// Either side may be the first to tire of the other's silence.
	for _, url := range []string{url, startTLSServer(t, cert, key, "handshake_first: true, timeout: 0.1")} {
		defer startQueens(t, "coordinate", "12", "--state", t.TempDir(), "--nats", url, "--tls-ca", cert).ends(exitRefused, "", "may need --tls-first")
	}
	countAsInvited(t, "--nats", url, "--tls-ca", cert, "--tls-first")
}

func TestTheCheckOfATotalKeepsToTheTimeout(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	j, err := journal.Open(dir, 24)
	if err != nil {
		t.Fatal(err)
	}
	for unit := range j.Plan.Units() {
		j.Add(journal.Result{Unit: unit, Host: "test"})
	}
	if err := j.Close(); err != nil {
		t.Fatal(err)
	}
	startQueens(t, "count", "24", "--state", dir, "--timeout", "1ns").ends(exitUnanswered, "timeout", "keeps 21166 of 21166 units")
}

func TestAUserMayStandInForTheToken(t *testing.T) {
	t.Parallel()
	as := func(password string, args ...string) *daemon {
		return startDaemon(t, []string{"KARIOKI_NATS_USER=me", "KARIOKI_NATS_PASSWORD=" + password}, append([]string{"karioki", "queens"}, args...)...)
	}
	coordinator := as("right", "coordinate", "8", "--state", t.TempDir(), "--listen", "127.0.0.1:0", "--run", "mine", "--fundamental")
	url := coordinator.says(`nats://\S+`)
	startQueens(t, "coordinate", "8", "--state", t.TempDir(), "--listen", strings.TrimPrefix(url, "nats://")).ends(exitRefused, "", "address already in use")
	as("wrong", "work", "--nats", url, "--run", "mine").ends(exitRefused, "", "refused the connection")
	as("right", "work", "--nats", url, "--timeout", "300ms").ends(exitUnanswered, "", "left after 300ms")
	as("right", "work", "--nats", url, "--run", "mine").ends(exitOK, "", "")
	coordinator.ends(exitOK, "12", "--run mine")
}

func TestCtrlCStopsAWorkerAndItsCoordinator(t *testing.T) {
	t.Parallel()
	coordinator := startQueens(t, "coordinate", "30", "--state", t.TempDir(), "--listen", "127.0.0.1:0")
	worker := startQueens(t, "work", "--nats", coordinator.says(`nats://\S+`), "--threads", "1")
	worker.says("counting N=30")
	worker.cmd.Process.Signal(os.Interrupt)
	worker.ends(exitInterrupted, "", "")
	coordinator.cmd.Process.Signal(os.Interrupt)
	coordinator.ends(exitInterrupted, "", "keeps 0 of 1212112 units")
}
