package cluster

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
)

// Parsing opens no socket.
func TestOnlyLoopbackMayGoWithoutASecret(t *testing.T) {
	for text, loopback := range map[string]bool{
		"127.0.0.1:4222": true, "127.1.2.3:0": true, "[::1]:1": true, "localhost:4222": true,
		":4222": false, "0.0.0.0:4222": false, "[::]:4222": false, "192.0.2.1:4222": false, "localhost.example:4222": false,
	} {
		for _, open := range []Access{{}, {User: "u"}, {CredsFile: "f"}} {
			if _, err := ParseAddress(text, open); loopback && err != nil || !loopback && !errors.Is(err, ErrNeedsSecret) {
				t.Errorf("%s with %+v: got %v", text, open, err)
			}
		}
		for _, guarded := range []Access{{Token: "t"}, {User: "u", Password: "p"}} {
			if _, err := ParseAddress(text, guarded); err != nil {
				t.Errorf("%s with %+v: got %v", text, guarded, err)
			}
		}
	}
}

func TestCheckURLs(t *testing.T) {
	for list, valid := range map[string]bool{
		"nats://a:4222": true, "a": true, "tls://a:1, [::1]:2": true, "wss://a/nats": true,
		"": false, "a,": false, "http://a": false, "a:b": false, "a:65536": false, "nats://secret@a": false,
	} {
		if err := CheckURLs(list); (err == nil) != valid || err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v", list, err)
		}
	}
}

func TestACredentialsFileLogsIn(t *testing.T) {
	public := func(pair nkeys.KeyPair) string { key, _ := pair.PublicKey(); return key }
	operator, _ := nkeys.CreateOperator()
	account, _ := nkeys.CreateAccount()
	stranger, _ := nkeys.CreateAccount()
	accountJWT, _ := jwt.NewAccountClaims(public(account)).Encode(operator)
	accounts := new(server.MemAccResolver)
	accounts.Store(public(account), accountJWT)
	s, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, AuthTimeout: 60,
		TrustedKeys: []string{public(operator)}, AccountResolver: accounts,
	})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Shutdown()
	if s.Start(); !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}
	for issuer, want := range map[nkeys.KeyPair]error{account: nil, stranger: errRefused} {
		user, _ := nkeys.CreateUser()
		seed, _ := user.Seed()
		userJWT, _ := jwt.NewUserClaims(public(user)).Encode(issuer)
		creds, _ := jwt.FormatUserConfig(userJWT, seed)
		path := filepath.Join(t.TempDir(), "creds")
		if err := os.WriteFile(path, creds, 0o600); err != nil {
			t.Fatal(err)
		}
		link, err := Access{CredsFile: path}.dial(t.Context(), s.ClientURL(), func(string) {})
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		} else if err == nil {
			link.Close()
		}
	}
}
