package hyperstacktest

import (
	"io"
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) serveTemplates() {
	s.handle("Templates.Create", func(r *sdktest.Request) (payload, error) {
		file, _, err := r.FormFile("content")
		if err != nil {
			return nil, err
		}
		defer file.Close()
		content, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		template := hyperstackapi.Template{
			ID: s.newID(), Name: r.FormValue("name"), Description: r.FormValue("description"),
			Content: string(content), IsPublic: r.FormValue("is_public") == "true", CreatedAt: s.now(),
		}
		s.templates[template.ID] = template
		return payload{"template": template}, nil
	})
	s.handle("Templates.List", func(r *sdktest.Request) (payload, error) {
		visibility := r.FormValue("visibility")
		return payload{"templates": slices.DeleteFunc(oldestFirst(s.templates), func(t hyperstackapi.Template) bool {
			return visibility != "" && t.IsPublic != (visibility == "public")
		})}, nil
	})
}
