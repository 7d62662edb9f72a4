package transport

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// Form makes a body of a model and the members of its JSON. It is a function, so that a program links only the
// kinds of form that it sends.
type Form func(model any, members map[string]any) (requestBody, error)

// URLEncoded sends a body as application/x-www-form-urlencoded. styles has those of the query tag, by field.
func URLEncoded(styles map[string]string) Form {
	return func(model any, members map[string]any) (requestBody, error) {
		form := url.Values{}
		for name, value := range members {
			var err error
			if style := styles[name]; style != "" && value != nil {
				err = codec.SetQuery(form, name, style, value)
			} else {
				for _, item := range formItems(value) {
					text, _ := formText(item)
					form.Add(name, text)
				}
			}
			if err != nil {
				return requestBody{}, fmt.Errorf("%s: %w", name, err)
			}
		}
		return requestBody{contentType: "application/x-www-form-urlencoded", model: model, data: []byte(form.Encode())}, nil
	}
}

// formItems returns the values for which a field is repeated. A form has no null.
func formItems(value any) []any {
	if items, ok := value.([]any); ok || value == nil {
		return items
	}
	return []any{value}
}

// formText returns a string as it is, and any other decoded value as JSON.
func formText(value any) (text, contentType string) {
	switch value := value.(type) {
	case string:
		return value, ""
	case map[string]any, []any:
		contentType = jsonType
	}
	data, _ := codec.Marshal(value) // it was JSON before
	return string(data), contentType
}

// Multipart sends a body as multipart/form-data, with the files last. contentTypes has those of parts, by field.
// It can be retried if every file can.
func Multipart(contentTypes map[string]string) Form {
	return func(model any, members map[string]any) (requestBody, error) {
		var parts multipartBody
		parts.writer = multipart.NewWriter(&parts.pending)
		for _, name := range slices.Sorted(maps.Keys(members)) {
			items := formItems(members[name])
			if contentTypes[name] == jsonType && members[name] != nil {
				data, _ := codec.Marshal(members[name]) // it was JSON before
				items = []any{string(data)}
			}
			for _, item := range items {
				text, contentType := formText(item)
				disposition := `form-data; name="` + quoteEscaper.Replace(name) + `"`
				parts.begin(disposition, cmp.Or(singleType(contentTypes[name]), contentType))
				parts.pending.WriteString(text)
			}
		}
		if err := parts.addFiles(reflect.Indirect(reflect.ValueOf(model)), contentTypes); err != nil {
			return requestBody{}, err
		}
		body := parts.finish()
		body.contentType, body.model = parts.writer.FormDataContentType(), model
		return body, nil
	}
}

var quoteEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r", "%0D", "\n", "%0A")

// singleType returns "" for a list or a range of media types, which no part can have.
func singleType(contentType string) string {
	if strings.ContainsAny(contentType, ",*") {
		return ""
	}
	return contentType
}

// multipartBody is a series of pieces: each file, and the text between them. No file is read to build it.
type multipartBody struct {
	writer  *multipart.Writer
	pending bytes.Buffer // the text since the last file
	pieces  []requestBody
}

func (m *multipartBody) begin(disposition, contentType string) {
	header := textproto.MIMEHeader{"Content-Disposition": {disposition}}
	if contentType != "" {
		header.Set("Content-Type", contentType)
	}
	_, _ = m.writer.CreatePart(header) // a buffer cannot fail
}

func (m *multipartBody) flush() {
	m.pieces = append(m.pieces, readerBody(strings.NewReader(m.pending.String())))
	m.pending.Reset()
}

func (m *multipartBody) addFiles(model reflect.Value, contentTypes map[string]string) error {
	if model.Kind() != reflect.Struct {
		return nil
	}
	for field, value := range model.Fields() {
		name, required := strings.CutSuffix(field.Tag.Get("file"), ",required")
		if name == "" {
			continue
		}
		files := filesIn(value)
		if required && len(files) == 0 {
			return fmt.Errorf("%s is required", field.Name)
		}
		for _, file := range files {
			if isNil(file.Content) {
				return fmt.Errorf("a file in %s has no Content", field.Name)
			}
			if strings.ContainsAny(file.ContentType, "\r\n") {
				return fmt.Errorf("the ContentType of a file in %s holds a line break", field.Name)
			}
			m.begin(multipart.FileContentDisposition(name, cmp.Or(file.Name, name)),
				cmp.Or(file.ContentType, singleType(contentTypes[name]), "application/octet-stream"))
			m.flush()
			m.pieces = append(m.pieces, readerBody(file.Content))
		}
	}
	return nil
}

func filesIn(field reflect.Value) []sdk.File {
	if field.IsZero() {
		return nil
	}
	field = reflect.Indirect(field)
	if field.Kind() != reflect.Slice {
		file, _ := reflect.TypeAssert[sdk.File](field)
		return []sdk.File{file}
	}
	var files []sdk.File
	for _, item := range field.Seq2() {
		files = append(files, filesIn(item)...)
	}
	return files
}

func (m *multipartBody) finish() requestBody {
	_ = m.writer.Close() // a buffer cannot fail
	m.flush()
	var (
		readers []io.Reader
		joined  sections
		size    int64
	)
	for _, piece := range m.pieces {
		if piece.section == nil {
			readers = append(readers, piece.once)
			continue
		}
		readers, joined, size = append(readers, piece.section), append(joined, piece.section), size+piece.section.Size()
	}
	if len(joined) < len(readers) {
		return requestBody{once: io.MultiReader(readers...)}
	}
	return requestBody{section: io.NewSectionReader(joined, 0, size)}
}

// sections reads several as one.
type sections []*io.SectionReader

func (all sections) ReadAt(p []byte, offset int64) (n int, err error) {
	for _, section := range all {
		if offset >= section.Size() {
			offset -= section.Size()
			continue
		}
		want := int(min(int64(len(p)-n), section.Size()-offset))
		got, err := section.ReadAt(p[n:n+want], offset)
		n, offset = n+got, 0
		if got < want {
			return n, fmt.Errorf("a file ended early or cannot be read: %w", err)
		}
		if n == len(p) {
			return n, nil
		}
	}
	return n, io.EOF
}
