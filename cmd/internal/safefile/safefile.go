// Package safefile writes a file whole or not at all.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives write a buffered temporary file beside path, and moves it into
// place once it is on disk. After any failure an existing file is as it was.
// A symbolic link is followed, permissions are kept, and a device or pipe is
// written directly. File errors name path, never the temporary file.
func Write(path string, write func(io.Writer) error) error {
	target := resolve(path)
	old, err := os.Stat(path)
	if err == nil {
		// A rename would replace even a file that may not be written.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() {
			return errors.Join(fill(file, write), file.Close())
		}
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	temporary := filepath.Join(filepath.Dir(target), ".karioki-"+rand.Text())
	if err = create(temporary, old, write); err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == temporary {
		return &fs.PathError{Op: "write", Path: path, Err: failure.Err}
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok && failure.Old == temporary {
		return &fs.PathError{Op: "replace", Path: path, Err: failure.Err}
	}
	return err
}

// resolve follows symbolic links, even to a file that does not exist yet.
func resolve(path string) string {
	for range 40 { // a loop of links fails later, in os.Stat
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(folder, filepath.Base(path))
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			link = filepath.Join(filepath.Dir(path), link)
		}
		path = link
	}
	return path
}

func create(path string, old fs.FileInfo, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err = fill(file, write); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffer := bufio.NewWriter(file)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}
