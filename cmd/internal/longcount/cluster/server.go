package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// maxServerMemory is a limit, not an allocation. A queued unit takes about 200 bytes.
const maxServerMemory = 1 << 30

// ErrNeedsSecret matches the error for an open address without a token or password.
var ErrNeedsSecret = errors.New("other machines could reach this address, so it needs a token")

// An Address is where an embedded server listens.
type Address struct {
	host string
	port int // 0 for any that is free
}

// ParseAddress reads HOST:PORT. It refuses any host but loopback unless access
// holds a secret. It looks no name up, so only "localhost" counts as loopback.
func ParseAddress(text string, access Access) (Address, error) {
	host, portText, err := net.SplitHostPort(text)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil {
		return Address{}, errors.New("expected HOST:PORT, such as 127.0.0.1:4222")
	}
	if host == "localhost" {
		host = "127.0.0.1"
	}
	a := Address{cmp.Or(host, "0.0.0.0"), int(port)}
	if !a.isLoopback() && access.Token == "" && (access.User == "" || access.Password == "") {
		return Address{}, ErrNeedsSecret
	}
	return a, nil
}

func (a Address) isLoopback() bool {
	ip, err := netip.ParseAddr(a.host)
	return err == nil && ip.IsLoopback()
}

// A Server is a NATS server in this process.
type Server struct {
	nats    *server.Server
	address Address
	secure  bool
}

// Listen starts a server. Its streams are in memory, so it makes only empty
// folders in scratch.
func Listen(address Address, access Access, scratch string) (*Server, error) {
	s, err := server.NewServer(&server.Options{
		Host:               address.host,
		Port:               cmp.Or(address.port, server.RANDOM_PORT),
		Authorization:      access.Token,
		Username:           access.User,
		Password:           access.Password,
		AuthTimeout:        2 * requestTimeout.Seconds(),
		TLSConfig:          access.TLS,
		TLSTimeout:         requestTimeout.Seconds(),
		PingInterval:       pingInterval,
		NoSigs:             true,
		JetStream:          true,
		JetStreamMaxMemory: maxServerMemory,
		StoreDir:           scratch,
	})
	if err != nil {
		return nil, err
	}
	fatal := make(fatalLog, 1)
	s.SetLogger(fatal, false, false)
	s.Start()
	select {
	case err = <-fatal:
	default:
		if !s.ReadyForConnections(time.Minute) {
			err = errors.New("it did not become ready")
		}
	}
	if err != nil {
		s.Shutdown()
		return nil, fmt.Errorf("cannot start the NATS server: %w", err)
	}
	address.port = s.Addr().(*net.TCPAddr).Port
	return &Server{s, address, access.TLS != nil}, nil
}

// URL returns the address for workers.
func (s *Server) URL() string {
	scheme, host := "nats://", s.address.host
	if s.secure {
		scheme = "tls://"
	}
	if ip, err := netip.ParseAddr(host); err == nil && ip.IsUnspecified() {
		host = journal.Host()
	}
	return scheme + net.JoinHostPort(host, strconv.Itoa(s.address.port))
}

// InTheClear reports whether secrets reach the server over a network without TLS.
func (s *Server) InTheClear() bool { return !s.secure && !s.address.isLoopback() }

// Close stops the server.
func (s *Server) Close() {
	s.nats.Shutdown()
	s.nats.WaitForShutdown()
}

// A fatalLog keeps the server's first fatal message, and drops all else.
type fatalLog chan error

func (l fatalLog) Fatalf(format string, args ...any) {
	select {
	case l <- fmt.Errorf(format, args...):
	default:
	}
}

func (fatalLog) Errorf(string, ...any)  {}
func (fatalLog) Warnf(string, ...any)   {}
func (fatalLog) Noticef(string, ...any) {}
func (fatalLog) Debugf(string, ...any)  {}
func (fatalLog) Tracef(string, ...any)  {}
