#!/bin/sh
# Double-click this to open the workbench. Your files go in the folder my-work, beside it.
set -eu
cd "$(dirname "$0")"
mkdir -p my-work
cd my-work
exec ../liubo open
