package nomadtest

import (
	"cmp"
	"net/http"
	"regexp"
	"strconv"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) handleVariables() {
	s.read("Variables.List", func(r *request) reply {
		var stubs []nomadapi.VariableStub
		for _, variable := range s.variables {
			stubs = append(stubs, variableStub(variable))
		}
		return page(r, filtered(r, stubs), func(v nomadapi.VariableStub) key { return key{v.Namespace, v.Path} })
	})
	s.read("Variables.Get", func(r *request) reply { return found("variable", s.variables[variableKey(r)]) })
	s.write("Variables.Put", withBody(s.putVariable))
	s.write("Variables.CompareAndSet", withBody(s.putVariable))
	s.write("Variables.Delete", s.deleteVariable)
	s.write("Variables.CompareAndDelete", s.deleteVariable)
}

func variableKey(r *request) key { return key{namespaceOf(r), r.PathValue("path")} }

func variableStub(v *nomadapi.Variable) nomadapi.VariableStub {
	return nomadapi.VariableStub{
		Namespace: v.Namespace, Path: v.Path, Lock: v.Lock,
		CreateIndex: v.CreateIndex, ModifyIndex: v.ModifyIndex, CreateTime: v.CreateTime, ModifyTime: v.ModifyTime,
	}
}

var variablePath = regexp.MustCompile(`^[a-zA-Z0-9_~/-]{1,128}$`)

func (s *Server) putVariable(r *request, variable *nomadapi.Variable) reply {
	at := variableKey(r)
	switch {
	case !variablePath.MatchString(at.id):
		return badRequest("invalid path %q", at.id)
	case variable.Lock != nil:
		return badRequest("variable should not contain lock definition")
	case len(variable.Items) == 0:
		return badRequest("variable missing required Items object")
	}
	if current := s.variableConflict(r, ""); current != nil {
		return conflict(current)
	}
	s.storeVariable(at, variable)
	return ok(variable)
}

func (s *Server) storeVariable(at key, variable *nomadapi.Variable) {
	variable.Namespace, variable.Path = at.namespace, at.id
	variable.ModifyIndex, variable.ModifyTime = s.next(), s.Now()
	variable.CreateIndex, variable.CreateTime = variable.ModifyIndex, variable.ModifyTime
	if old := s.variables[at]; old != nil {
		variable.CreateIndex, variable.CreateTime = old.CreateIndex, old.CreateTime
	}
	s.variables[at] = variable
}

func (s *Server) deleteVariable(r *request) reply {
	if current := s.variableConflict(r, ""); current != nil {
		return conflict(current)
	}
	delete(s.variables, variableKey(r))
	s.next()
	return sdktest.Text(http.StatusNoContent, "")
}

// variableConflict returns the body of a 409 if the variable has changed or someone else holds its lock.
func (s *Server) variableConflict(r *request, lockID sdk.Secret) *nomadapi.Variable {
	at := variableKey(r)
	blank := &nomadapi.Variable{Namespace: at.namespace, Path: at.id}
	current := cmp.Or(s.variables[at], blank)
	if current.Lock != nil && current.Lock.ID != lockID {
		return blank
	}
	if cas := r.URL.Query().Get("cas"); cas != "" && cas != strconv.FormatUint(current.ModifyIndex, 10) {
		return current
	}
	return nil
}

func conflict(body *nomadapi.Variable) reply {
	return sdktest.JSON(http.StatusConflict, body).WithHeader("Content-Type", "text/plain; charset=utf-8")
}
