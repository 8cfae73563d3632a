package textin

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

var utf16 = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)

func saved(t *testing.T, e encoding.Encoding, text string) string {
	raw, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func zipped(raw string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write([]byte(raw))
	w.Close()
	return packed.String()
}

func expectText(t *testing.T, r io.Reader, want string) {
	t.Helper()
	if got, err := io.ReadAll(r); err != nil || string(got) != want {
		t.Errorf("got %d bytes, %.40q, %v; want %d, %.40q", len(got), got, err, len(want), want)
	}
}

func TestEncodings(t *testing.T) {
	const written, folded = "1 2 ３\u3000４\r\nＱ．\r\n\n５", "1 2 3 4\r\nQ.\r\n\n5"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, utf16, unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		japanese.ShiftJIS, japanese.EUCJP, korean.EUCKR,
	} {
		for _, raw := range []string{saved(t, e, written), zipped(saved(t, e, written))} {
			expectText(t, ReadUnfolded(strings.NewReader(raw), nil), written)
			expectText(t, Read(iotest.OneByteReader(strings.NewReader(raw))), folded)
			expectText(t, Read(Read(iotest.DataErrReader(strings.NewReader(raw)))), folded)
			if err := iotest.TestReader(Read(strings.NewReader(raw)), []byte(folded)); err != nil {
				t.Errorf("%v: %v", e, err)
			}
		}
	}
	joined := saved(t, charmap.Windows1252, "1\u00A02\n") + saved(t, japanese.ShiftJIS, "３\n") + "\uFEFF４"
	expectText(t, Read(strings.NewReader(joined)), "1 2\n3\n 4")
}

func TestALaterFoldChoosesTheEncoding(t *testing.T) {
	raw := saved(t, charmap.Windows1252, "··")
	expectText(t, ReadUnfolded(strings.NewReader(raw), strings.NewReplacer("·", ".").Replace), "··")
}

func TestLongLinesAreCutBetweenCharacters(t *testing.T) {
	for _, e := range []encoding.Encoding{unicode.UTF8, japanese.ShiftJIS, korean.EUCKR} {
		for _, word := range []string{"１２\u3000", "１２ "} {
			r := Read(strings.NewReader(saved(t, e, strings.Repeat(word, 2*maxHeld))))
			expectText(t, r, strings.Repeat("12 ", 2*maxHeld))
			if room := cap(r.held) + r.text.Cap(); room > 8*maxHeld {
				t.Errorf("%v: %d bytes of buffers", e, room)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := zipped("1 2 3\n")
	for raw, want := range map[string]string{
		"%PDF-1.7\n":                  "this is a PDF; save the puzzles as plain text or CSV",
		zipped(whole):                 "this is gzip inside gzip; save the puzzles as plain text or CSV",
		strings.Repeat("\x01\x02", 9): "this is not text",
		whole[:4]:                     "damaged gzip: unexpected EOF",
		whole[:len(whole)-1]:          "the input is cut short or damaged: unexpected EOF",
	} {
		if _, err := io.ReadAll(Read(Read(strings.NewReader(raw)))); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", raw, err, want)
		}
	}
}

func TestAFailureComesAfterTheText(t *testing.T) {
	broken := errors.New("broken")
	got, err := io.ReadAll(Read(io.MultiReader(strings.NewReader("1\n２"), iotest.ErrReader(broken))))
	if string(got) != "1\n2" || err != broken {
		t.Errorf("got %q, %v", got, err)
	}
}

// A typist gives what has been typed, and fails the test if asked for more.
type typist struct {
	t     *testing.T
	typed bytes.Buffer
}

func (p *typist) Read(to []byte) (int, error) {
	if p.typed.Len() == 0 {
		p.t.Fatal("waited for more input")
	}
	return p.typed.Read(to)
}

func TestATypedLineIsGivenAtOnce(t *testing.T) {
	for _, line := range []string{"8\n", "８\n", "\uFEFF8\n", saved(t, japanese.ShiftJIS, "８\n"), saved(t, utf16, "8\n")} {
		in := &typist{t: t}
		r := Read(Read(in))
		for range 2 {
			in.typed.WriteString(line)
			got := make([]byte, 100)
			if n, err := r.Read(got); err != nil || strings.TrimLeft(string(got[:n]), " ") != "8\n" {
				t.Errorf("%q gave %q, %v", line, got[:n], err)
			}
		}
	}
}

func TestMayHoldText(t *testing.T) {
	for raw, want := range map[string]bool{"1\n２\n": false, "1\n２": true, saved(t, utf16, "1\n"): true} {
		r := Read(strings.NewReader(raw))
		if _, err := r.Read(make([]byte, 100)); err != nil || r.MayHoldText() != want {
			t.Errorf("%q: %v, %v", raw, r.MayHoldText(), err)
		}
	}
}
