package hyperstack

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"mime/multipart"
	"strconv"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// TemplateRequest is a marketplace template to upload.
type TemplateRequest struct {
	// Name is required.
	Name string
	// Description says what the template builds.
	Description string
	// Content is the template itself, as YAML. It is required.
	Content []byte
	// Public shows the template to other organizations.
	Public bool

	_ [0]func()
}

// CreateTemplate uploads a marketplace template. It encodes the form that Templates.Create takes.
func (c *Client) CreateTemplate(
	ctx context.Context, request TemplateRequest, opts ...sdk.Option,
) (*hyperstackapi.Template, error) {
	if request.Name == "" || len(request.Content) == 0 {
		return nil, transport.Invalid("a template needs a name and content")
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	err := errors.Join(
		form.WriteField("name", request.Name),
		form.WriteField("description", request.Description),
		form.WriteField("is_public", strconv.FormatBool(request.Public)),
		writeYAML(form, request.Content),
		form.Close(),
	)
	if err != nil {
		return nil, fmt.Errorf("encoding the template: %w", err)
	}
	opts = append([]sdk.Option{sdk.WithHeader("Content-Type", form.FormDataContentType())}, opts...)
	subject := fmt.Sprintf("template %q", request.Name)
	return waiting.Create(ctx, waiting.New(c.transport, subject, opts), waiting.Creation[*hyperstackapi.Template]{
		LookFor: subject,
		Send: func(ctx context.Context) (*hyperstackapi.Template, error) {
			template, err := c.Templates.Create(ctx, bytes.NewReader(body.Bytes()), opts...)
			if err == nil && template.ID == 0 {
				return nil, errNoID
			}
			return template, err
		},
	})
}

func writeYAML(form *multipart.Writer, content []byte) error {
	file, err := form.CreatePart(map[string][]string{
		"Content-Disposition": {multipart.FileContentDisposition("content", "template.yaml")},
		"Content-Type":        {"application/x-yaml"},
	})
	if err == nil {
		_, err = file.Write(content)
	}
	return err
}
