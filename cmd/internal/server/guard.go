package server

// Any site that the user visits can make their browser send requests to
// loopback. Its own address in Origin gives it away or, if it has pointed its
// name at this machine, that name in Host.

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/cmd/internal/api"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func guard(hosts, origins []string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Vary", "Origin")
		origin := r.Header.Get("Origin")
		isGuest := slices.Contains(origins, origin)
		if isGuest {
			header.Set("Access-Control-Allow-Origin", origin)
			header.Set("Access-Control-Expose-Headers", "Retry-After, "+unsoundHeader)
		}
		switch {
		case !isOwnHost(r, hosts):
			writeFailure(w, refuse(http.StatusForbidden, api.Forbidden, "the host %.80q is not this server's; allow it with --allow-host", r.Host))
		case origin != "" && !isGuest && !isOwnOrigin(origin, r.Host, hosts):
			writeFailure(w, refuse(http.StatusForbidden, api.Forbidden, "the origin %.80q is another site; allow it with --allow-origin", origin))
		case isGuest && r.Method == http.MethodOptions: // a browser's preflight
			header.Set("Access-Control-Allow-Methods", "GET, POST")
			header.Set("Access-Control-Allow-Headers", "Content-Type")
			header.Set("Access-Control-Max-Age", "600")
			w.WriteHeader(http.StatusNoContent)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost ignores the port, which a tunnel or a container may change.
func isOwnHost(r *http.Request, hosts []string) bool {
	name := nameOf(r.Host)
	isName := func(host string) bool { return name != "" && strings.EqualFold(nameOf(host), name) }
	if isName("localhost") || slices.ContainsFunc(hosts, isName) {
		return true
	}
	address, err := netip.ParseAddr(name)
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return err == nil && (address.IsLoopback() || isTCP && address.Unmap() == local.AddrPort().Addr().Unmap())
}

func nameOf(host string) string { return (&url.URL{Host: host}).Hostname() }

// isOwnOrigin looks at hosts too, since a proxy may have replaced Host. Here the
// port counts: another port is another program.
func isOwnOrigin(origin, requested string, hosts []string) bool {
	scheme, _, _ := strings.Cut(origin, "://")
	isAt := func(host string) bool { return asBrowsersWrite(scheme+"://"+host) == asBrowsersWrite(origin) }
	return (scheme == "http" || scheme == "https") && (isAt(requested) || slices.ContainsFunc(hosts, isAt))
}

var originSyntax = regexp.MustCompile(`^https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::([1-9]\d*))?$`)

// ParseOrigin returns a site's address in the form of the Origin header.
func ParseOrigin(text string) (string, error) {
	origin := asBrowsersWrite(strings.TrimSuffix(text, "/"))
	parts := originSyntax.FindStringSubmatch(origin)
	if parts == nil {
		return "", errors.New("expected http://HOST[:PORT] or https://HOST[:PORT] in ASCII, with no path or wildcard, such as http://localhost:3000")
	}
	if _, err := strconv.ParseUint(parts[1], 10, 16); errors.Is(err, strconv.ErrRange) {
		return "", errors.New("the port is past 65535")
	}
	return origin, nil
}

// asBrowsersWrite puts an origin in lower case and drops its scheme's usual port.
func asBrowsersWrite(origin string) string {
	origin = strings.ToLower(origin)
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}
