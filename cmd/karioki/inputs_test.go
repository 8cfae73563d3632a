//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"net"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// writeInputs fills the directory with the files that cases name. Those that
// are binary, large or secret are made here.
func (p *player) writeInputs() {
	for _, file := range readArchive(p.t, filepath.Join(recordings, "inputs.txt")).Files {
		p.write(file.Name, file.Data)
	}
	p.write("font.ttf", goregular.TTF)
	p.write("long.txt", bytes.Repeat([]byte("1"), 1<<20+1))
	p.writeEncodings()
	p.writeCertificate()
}

func (p *player) writeEncodings() {
	text := strings.ReplaceAll("問題\n"+p.read("easy.txt"), "\n", "\r\n")
	text = strings.ReplaceAll(text, ".", "□")
	for name, encoding := range map[string]encoding.Encoding{
		"shift-jis.txt": japanese.ShiftJIS,
		"euc-jp.txt":    japanese.EUCJP,
		"euc-kr.txt":    korean.EUCKR,
		"utf-16.txt":    unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		encoded, err := encoding.NewEncoder().String(text)
		p.must(err)
		p.write(name, []byte(encoded))
	}

	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(text))
	p.must(err)
	p.must(packer.Close())
	p.write("packed.gz", packed.Bytes())
}

// writeCertificate makes one for loopback that is its own authority.
func (p *player) writeCertificate() {
	public, private, err := ed25519.GenerateKey(nil)
	p.must(err)
	template := &x509.Certificate{
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour),
		IsCA: true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "karioki test"
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	p.must(err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	p.must(err)
	p.write("cert.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}))
	p.write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
}
