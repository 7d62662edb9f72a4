package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTableHasEveryPlatform(t *testing.T) {
	var out strings.Builder
	require.NoError(t, run(&out))
	assert.Equal(t, strings.Fields(`
		PLATFORM    KIND      NAME                 STATE    GPUS  PRICE
		hyperstack  vm        default/notebook     active   1     $1.90
		lightning   job       acme/research/sweep  running  1     $0.60
		nomad       job       default/inference    running  0     unknown
		paasta      instance  web.main             running  0     unknown
		paasta      instance  web.worker           running  0     unknown
		trainer     job       default/finetune     running  0     unknown
		$2.50 an hour, and 4 without a price`), strings.Fields(out.String()))
}
