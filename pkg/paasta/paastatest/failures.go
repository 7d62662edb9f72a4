package paastatest

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Failure is the reply of a route that failed, for use in a script. A timeout is Failure(599, "...").
func Failure(status int, message string) sdktest.Reply {
	return sdktest.Text(status, "ERROR: "+message).WithHeader("Content-Type", "text/html; charset=UTF-8")
}

func ok(body any) sdktest.Reply { return sdktest.JSON(http.StatusOK, body) }

func traceback(exception, message string) sdktest.Reply {
	return Failure(http.StatusInternalServerError,
		fmt.Sprintf("Traceback (most recent call last):\n  File \"fake.py\", line 1\n%s: %s\n", exception, message))
}

func frameworkError(status int, detail string) sdktest.Reply {
	title := http.StatusText(status)
	return sdktest.JSON(status, map[string]string{
		"code": fmt.Sprintf("%d %s", status, title), "title": title, "message": title + ".\n\n\n" + detail + "\n\n",
	})
}

// uncaught stands for the web server's own error page, which says nothing of the cause.
func uncaught(*sdktest.Request) sdktest.Reply {
	return sdktest.Text(http.StatusInternalServerError, "Internal Server Error")
}

func notServed(r *sdktest.Request) sdktest.Reply {
	return frameworkError(http.StatusNotFound, r.URL.Path)
}

func notConfigured(r *sdktest.Request) sdktest.Reply {
	return Failure(http.StatusNotFound,
		fmt.Sprintf("%s.%s is not configured in the cluster %s", r.PathValue("service"), r.PathValue("instance"), Cluster))
}

func noConfigFile(r *sdktest.Request) sdktest.Reply {
	return traceback("paasta_tools.utils.NoConfigurationForServiceError", r.PathValue("instance")+" is not configured")
}

// denied gives a 403 on the two routes that declare its body. On the rest, the real server's own check of its
// replies turns the denial into a 500.
func denied(operation, reason string) sdktest.Reply {
	body := map[string]string{"reason": reason}
	switch operation {
	case "RemoteRuns.Start", "RemoteRuns.Stop":
		return sdktest.JSON(http.StatusForbidden, body).WithHeader("X-Auth-Failure-Reason", reason)
	case "RemoteRuns.Poll", "RemoteRuns.CreateToken":
		encoded, _ := json.Marshal(body) // a map of strings always encodes
		return frameworkError(http.StatusInternalServerError, "Response body should be empty: "+string(encoded))
	default:
		return frameworkError(http.StatusInternalServerError, "status_code 403 not found")
	}
}
