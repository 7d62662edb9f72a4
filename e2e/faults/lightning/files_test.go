package lightning_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

// The two have one size, so that only the bytes can show which is stored.
const content, older = "new weights", "old weights"

var drive = lightning.Drive{TeamspaceID: teamspace}

type result = *lightning.TransferResult

// localFolder returns a folder that holds the file "a".
func (w *world) localFolder() string {
	folder := w.t.TempDir()
	require.NoError(w.t, os.WriteFile(filepath.Join(folder, "a"), []byte(content), 0o600))
	return folder
}

func (w *world) uploading(to lightning.Drive, call func(ctx context.Context, folder string, o options) error) trial {
	w.srv.SetFile(to, "data/a", []byte(older))
	folder := w.localFolder()
	return doing(func(ctx context.Context, o options) error { return call(ctx, folder, o) }, func() error {
		stored, _ := w.srv.File(to, "data/a")
		return equal(string(stored), content)
	})
}

func (w *world) downloading(call func(ctx context.Context, folder string, o options) error) trial {
	w.srv.SetFile(drive, "data/a", []byte(content))
	folder := w.t.TempDir()
	tr := doing(func(ctx context.Context, o options) error { return call(ctx, folder, o) }, func() error {
		_, err := os.Stat(filepath.Join(folder, "a"))
		return err
	})
	tr.Check = func(error) (err error) {
		for _, entry := range must(os.ReadDir(folder)) {
			err = errors.Join(err, equal(string(must(os.ReadFile(filepath.Join(folder, entry.Name())))), content))
		}
		return err
	}
	return tr
}

func (w *world) deleting(call func(context.Context, lightning.Drive, string, ...sdk.Option) error, path string) trial {
	w.srv.SetFile(drive, "data/a", []byte(content))
	return present(doing(func(ctx context.Context, o options) error { return call(ctx, drive, path, o...) }, func() error {
		_, found := w.srv.File(drive, "data/a")
		return equal(found, false)
	}))
}

func (w *world) listing(call func(context.Context, options) ([]lightning.FileInfo, error)) trial {
	w.srv.SetFile(drive, "data/a", []byte(content))
	return returning(call, func(files []lightning.FileInfo) error {
		return equal(files, []lightning.FileInfo{{Path: "a", Size: int64(len(content))}})
	})
}

func (w *world) uploadModel(name string) trial {
	versions := func() (all []lightningapi.ModelVersion) {
		for _, model := range must(w.Models.List(w.ctx, teamspace, nil)).Models {
			all = append(all, must(w.ModelVersions.List(w.ctx, teamspace, model.ID))...)
		}
		return all
	}
	before, request := len(versions()), lightning.ModelRequest{Name: name, Path: w.localFolder()}
	tr := returning(func(ctx context.Context, o options) (*lightningapi.ModelVersion, error) {
		return w.UploadModel(ctx, teamspace, request, o...)
	}, func(*lightningapi.ModelVersion) error {
		folder := w.t.TempDir()
		if _, err := w.DownloadModel(w.ctx, teamspace, name, folder); err != nil {
			return err
		}
		return errors.Join(equal(len(versions()), before+1), equal(string(must(os.ReadFile(folder+"/a"))), content))
	})
	tr.Runs = func() int { return len(versions()) - before }
	tr.Left = func() [][]string {
		if slices.ContainsFunc(versions(), func(v lightningapi.ModelVersion) bool { return !v.UploadComplete }) {
			return [][]string{{"llm"}}
		}
		return nil
	}
	return tr
}

func errorOf(_ result, err error) error { return err }

func fileCases() []table.Case {
	addModel := func(w *world) {
		must(w.UploadModel(w.ctx, teamspace, lightning.ModelRequest{Name: "llm", Path: w.localFolder()}))
	}
	return []table.Case{
		newCase("UploadFile/InParts", func(w *world) trial {
			return w.uploading(drive, func(ctx context.Context, folder string, o options) error {
				return w.UploadFile(ctx, drive, folder+"/a", "data/a", append(o, lightning.WithPartSize(6))...)
			})
		}),
		newCase("UploadFile/ToStudio", func(w *world) trial {
			to := lightning.Drive{TeamspaceID: teamspace, StudioID: studioID}
			return w.uploading(to, func(ctx context.Context, folder string, o options) error {
				return w.UploadFile(ctx, to, folder+"/a", "data/a", o...)
			})
		}),
		newCase("UploadFolder", func(w *world) trial {
			return w.uploading(drive, func(ctx context.Context, folder string, o options) error {
				return errorOf(w.UploadFolder(ctx, drive, folder, "data", o...))
			})
		}),
		newCase("DownloadFile", func(w *world) trial {
			return w.downloading(func(ctx context.Context, folder string, o options) error {
				return w.DownloadFile(ctx, drive, "data/a", folder+"/a", o...)
			})
		}),
		newCase("DownloadFolder", func(w *world) trial {
			return w.downloading(func(ctx context.Context, folder string, o options) error {
				return errorOf(w.DownloadFolder(ctx, drive, "data", folder, o...))
			})
		}),
		newCase("DownloadJobOutputs", func(w *world) trial {
			request := jobRequest()
			request.Spec.Image, request.Spec.StudioID = "", must(w.Studios.Create(w.ctx, teamspace, studioRequest())).ID
			job := must(w.RunJob(w.ctx, teamspace, request))
			w.srv.SetFile(drive, "jobs/train/out/a", []byte(content))
			return w.downloading(func(ctx context.Context, folder string, o options) error {
				return errorOf(w.DownloadJobOutputs(ctx, teamspace, job.ID, "out", folder, o...))
			})
		}),
		newCase("OpenFile", func(w *world) trial {
			w.srv.SetFile(drive, "a", []byte(content))
			return returning(func(ctx context.Context, o options) (string, error) {
				return readAll(w.OpenFile(ctx, drive, "a", o...))
			}, func(text string) error { return equal(text, content) })
		}),
		newCase("ListFiles", func(w *world) trial {
			return w.listing(func(ctx context.Context, o options) ([]lightning.FileInfo, error) {
				return w.ListFiles(ctx, drive, "data", o...)
			})
		}),
		newCase("WalkFiles", func(w *world) trial {
			return w.listing(func(ctx context.Context, o options) ([]lightning.FileInfo, error) {
				return collect(w.WalkFiles(ctx, drive, "data", o...))
			})
		}),
		newCase("DeleteFile", func(w *world) trial { return w.deleting(w.DeleteFile, "data/a") }),
		newCase("DeleteFolder", func(w *world) trial { return w.deleting(w.DeleteFolder, "data") }),
		newCase("UploadModel/FirstVersion", func(w *world) trial { return w.uploadModel("llm:base") }),
		newCase("UploadModel/NextVersion", func(w *world) trial {
			addModel(w)
			return w.uploadModel("llm")
		}),
		newCase("DownloadModel", func(w *world) trial {
			addModel(w)
			return w.downloading(func(ctx context.Context, folder string, o options) error {
				return errorOf(w.DownloadModel(ctx, teamspace, "llm", folder, o...))
			})
		}),
	}
}
