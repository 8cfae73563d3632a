package cluster

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// pingInterval finds a silent peer in half a minute. The default takes several.
const pingInterval = 10 * time.Second

// Access is what a server asks of its clients, or what a client shows.
type Access struct {
	Token          string
	User, Password string
	CredsFile      string // a NATS credentials file, for a client
	// TLS, if not nil, is required. It holds the server's or the client's
	// certificate, and for a client the authorities to trust.
	TLS *tls.Config
	// TLSFirst makes a client start TLS without waiting for the server's greeting.
	TLSFirst bool
}

// CheckURLs refuses a comma-separated list unless each is a NATS address without
// credentials. Its errors never quote the list, which might hold a secret.
func CheckURLs(list string) error {
	if strings.Contains(list, "@") {
		return errors.New("a URL may not hold credentials, which other users could see: give them in a file or the environment")
	}
	for address := range strings.SplitSeq(list, ",") {
		if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		u, err := url.Parse(address)
		if err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) {
			return errors.New("expected a URL such as nats://host:4222 or tls://host:4222")
		}
		if _, err := strconv.ParseUint(u.Port(), 10, 16); err != nil && u.Port() != "" {
			return errors.New("expected a port from 1 to 65535")
		}
	}
	return nil
}

// A link is a connection that mends itself.
type link struct {
	*nats.Conn
	js   jetstream.JetStream
	note func(string)
	// broken ends if the server has turned the link away for good.
	broken context.Context
}

// dial connects once. From then on the link reconnects for ever.
func (a Access) dial(ctx context.Context, urls string, note func(string), more ...nats.Option) (*link, error) {
	broken, breakWith := context.WithCancelCause(context.Background())
	options := append(more,
		nats.Name("karioki"),
		nats.Token(a.Token),
		nats.UserInfo(a.User, a.Password),
		nats.Timeout(requestTimeout),
		nats.PingInterval(pingInterval),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(retryInterval),
		nats.ReconnectJitter(retryInterval/2, retryInterval/2),
		nats.ReconnectBufSize(-1), // fail a publish at once, not pile up its retries
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { note("lost the connection; trying again") }),
		nats.ReconnectHandler(func(*nats.Conn) { note("connected again") }),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) {
			err = explain(urls, err)
			_, outage := errors.AsType[net.Error](err)
			if errors.Is(err, errRefused) || !outage && !errors.Is(err, io.EOF) {
				note(err.Error())
			}
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if errors.Is(err, nats.ErrPermissionViolation) {
				breakWith(fmt.Errorf("%s: %w; docs/long-counts.md lists the permissions that a count needs", urls, err))
			} else {
				note(err.Error())
			}
		}),
		nats.ClosedHandler(func(conn *nats.Conn) { breakWith(explain(urls, conn.LastError())) }),
	)
	if a.CredsFile != "" {
		options = append(options, nats.UserCredentials(a.CredsFile))
	}
	if a.TLS != nil {
		options = append(options, nats.Secure(a.TLS))
	}
	if a.TLSFirst {
		options = append(options, nats.TLSHandshakeFirst())
	}
	conn, err := connect(ctx, urls, options)
	if err != nil {
		return nil, explain(urls, err)
	}
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(requestTimeout), jetstream.WithPublishAsyncTimeout(requestTimeout))
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &link{conn, js, note, broken}, nil
}

// connect is nats.Connect, but does not outlast ctx.
func connect(ctx context.Context, urls string, options []nats.Option) (*nats.Conn, error) {
	var conn *nats.Conn
	failure := make(chan error)
	go func() {
		var err error
		conn, err = nats.Connect(urls, options...)
		select {
		case failure <- err:
		case <-ctx.Done():
			conn.Close()
		}
	}()
	select {
	case err := <-failure:
		return conn, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// errRefused matches the failures to connect that no new try would mend.
var errRefused = errors.New("refused")

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}

func explain(urls string, err error) error {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	network, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case isAny(err, nats.ErrAuthorization, nats.ErrAuthExpired, nats.ErrAuthRevoked, nats.ErrAccountAuthExpired):
		return fmt.Errorf("%s %w the connection: the token or credentials are missing, wrong or expired", urls, errRefused)
	case untrusted || notTLS || errors.Is(err, nats.ErrSecureConnWanted):
		return fmt.Errorf("%w to talk to %s: %w", errRefused, urls, err)
	case isNetwork && network.Op == "remote error": // how crypto/tls wraps the peer's alert
		return fmt.Errorf("%s %w the connection: %w; give --tls-cert and --tls-key that it trusts", urls, errRefused, network)
	case errors.Is(err, nats.ErrTLS):
		return fmt.Errorf("cannot connect to %s, which may need --tls-cert: %w", urls, err)
	case errors.Is(err, io.EOF) || isNetwork && network.Op == "read" && network.Timeout():
		return fmt.Errorf("cannot connect to %s, which sent no greeting and may need --tls-first: %w", urls, err)
	}
	return fmt.Errorf("cannot connect to %s: %w", urls, err)
}

// report tells the user why something will be tried again, unless that is only
// the end of ctx or a lost connection, which has its own note.
func (l *link) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && l.IsConnected() {
		l.note(fmt.Sprintf("%v; trying again", err))
	}
}

// whileWhole returns a context that also ends, with the cause, if the link breaks.
func (l *link) whileWhole(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	context.AfterFunc(l.broken, func() { cancel(context.Cause(l.broken)) })
	return ctx, cancel
}

// hangUp sends what is waiting, if that is quick, and closes the link.
func (l *link) hangUp() {
	if l.IsConnected() {
		l.FlushTimeout(retryInterval) // whatever is lost is sent again by others
	}
	l.Close()
}

// withoutRepeats returns a note that drops a text if it was the last one too.
func withoutRepeats(note func(string)) func(string) {
	var mu sync.Mutex
	var last string
	return func(text string) {
		mu.Lock()
		defer mu.Unlock()
		if text != last {
			last = text
			note(text)
		}
	}
}
