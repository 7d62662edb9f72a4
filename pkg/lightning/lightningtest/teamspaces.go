package lightningtest

import (
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const userID = "user-1"

// AddTeamspace adds a teamspace that the caller belongs to, and returns its ID.
func (s *Server) AddTeamspace(owner, name string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.now()
	teamspace := &lightningapi.Teamspace{
		ID: s.newID("teamspace"), Name: name, DisplayName: name, CreatedAt: now, UpdatedAt: now,
		OwnerID: userID, OwnerType: lightningapi.OwnerTypeUser,
		Settings: &lightningapi.TeamspaceSettings{PreferredCloudAccount: CloudAccountID},
	}
	if owner != Username {
		teamspace.OwnerID, teamspace.OwnerType = "org-"+owner, lightningapi.OwnerTypeOrganization
		if !slices.ContainsFunc(s.organizations, func(o lightningapi.Organization) bool { return o.Name == owner }) {
			s.organizations = append(s.organizations, lightningapi.Organization{
				ID: teamspace.OwnerID, Name: owner, CreatedAt: now, UpdatedAt: now,
			})
		}
	}
	s.teamspaces = append(s.teamspaces, teamspace)
	return teamspace.ID
}

func (s *Server) teamspace(id string) *lightningapi.Teamspace {
	return find(s.teamspaces, func(t *lightningapi.Teamspace) bool { return t.ID == id })
}

func (s *Server) serveTeamspaces() {
	owner, name, _ := strings.Cut(Teamspace, "/")
	s.AddTeamspace(owner, name)

	s.handle("Auth.WhoAmI", func(*sdktest.Request) sdktest.Reply {
		return ok(lightningapi.Identity{UserID: userID, Username: Username, AuthType: lightningapi.AuthTypeUser})
	})
	s.handle("Users.GetCurrent", func(*sdktest.Request) sdktest.Reply {
		return ok(lightningapi.User{ID: userID, Username: Username})
	})
	s.handle("Users.Search", func(r *sdktest.Request) sdktest.Reply {
		var found lightningapi.UserProfilePage
		if strings.Contains(Username, r.URL.Query().Get("query")) {
			found.Users = []lightningapi.UserProfile{{ID: userID, Username: Username}}
		}
		return ok(found)
	}, "query", "pageSize")
	s.handle("Organizations.List", func(*sdktest.Request) sdktest.Reply {
		return ok(object{"organizations": s.organizations})
	})
	s.handle("Organizations.Get", func(r *sdktest.Request) sdktest.Reply {
		for _, o := range s.organizations {
			if o.ID == r.PathValue("orgID") {
				return ok(o)
			}
		}
		return notFound("organization")
	})
	s.handle("Teamspaces.ListMemberships", func(r *sdktest.Request) sdktest.Reply {
		var memberships []lightningapi.Membership
		for _, t := range s.teamspaces {
			if !matches(r, "organizationId", t.OwnerID) {
				continue
			}
			memberships = append(memberships, lightningapi.Membership{
				TeamspaceID: t.ID, Name: t.Name, DisplayName: t.DisplayName, OwnerID: t.OwnerID,
				OwnerType: t.OwnerType, UserID: userID, CreatedAt: t.CreatedAt, UpdatedAt: t.UpdatedAt,
			})
		}
		return ok(object{"memberships": memberships})
	}, "filterByUserId", "organizationId")
	s.handle("Teamspaces.Get", func(r *sdktest.Request) sdktest.Reply {
		return ok(s.teamspace(teamspaceOf(r)))
	})
}
