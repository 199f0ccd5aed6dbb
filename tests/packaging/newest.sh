# shellcheck shell=bash
# source newest.sh FOLDER: puts conda-forge's newest GTK, libadwaita and libxml2 ahead of the
# system's. They are kept in the folder: remove it, and the build, to move on to later ones.

libraries=$1
if [[ ! -d $libraries ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, which Debian does not package. Install it, and try again." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$libraries" --override-channels --channel conda-forge \
    gtk4 libadwaita libxml2-devel jansson zstd glib expat zlib liblzma-devel xorg-xorgproto
  glib-compile-schemas "$libraries/share/glib-2.0/schemas" # The file chooser aborts without them.
fi

export PKG_CONFIG_PATH=$libraries/lib/pkgconfig:$libraries/share/pkgconfig
export LDFLAGS=-Wl,-rpath,$libraries/lib
export GSETTINGS_SCHEMA_DIR=$libraries/share/glib-2.0/schemas
for name in gtk4 libadwaita-1 glib-2.0 libxml-2.0; do
  echo "$name $(pkg-config --modversion $name)"
done
