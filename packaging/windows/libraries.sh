#!/usr/bin/env bash
# Cross-builds the libraries that Ronda needs on Windows, from Debian's source packages, into
# CACHE/prefix. Each is built once, and again when its row changes. Usage: libraries.sh CACHE [NAME…]
set -euo pipefail

table() {
  library libxml2 with_cmake -DBUILD_SHARED_LIBS=OFF -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,PYTHON}=OFF \
    -DLIBXML2_WITH_{PROGRAMS,TESTS,HTTP,FTP,HTML,CATALOG,MODULES,DEBUG,C14N,DOCB}=OFF \
    -DLIBXML2_WITH_{SCHEMAS,SCHEMATRON,XINCLUDE,XPATH,XPTR,WRITER}=OFF -DHAVE_PTHREAD_H=0
  library libffi with_configure . --disable-shared --disable-docs --disable-multi-os-directory
  library pcre2 with_cmake -DBUILD_SHARED_LIBS=OFF -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
  library gettext intl
  library glib2.0 with_meson -Dtests=false -Dglib_debug=disabled -Dc_args=-DPCRE2_STATIC
  library jansson with_cmake -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
  library libzstd zstd
  library recastnavigation recast
  library libpng1.6 with_cmake -DPNG_{STATIC,EXECUTABLES,TESTS}=OFF
  library libjpeg-turbo with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
  library tiff with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jpeg,old-jpeg,zstd}=OFF
  library pixman with_meson -D{tests,gtk,libpng,openmp,mmx}=disabled
  library freetype with_meson -D{brotli,bzip2,harfbuzz,png,zlib}=disabled
  library expat expat
  library fontconfig with_meson -D{doc,nls,tests,tools,cache-build}=disabled
  library cairo with_configure 'src util/cairo-gobject' --disable-static \
    --disable-{xlib,xcb,trace,interpreter} --enable-{ft,fc,gobject} ax_cv_c_float_words_bigendian=no
  library harfbuzz harfbuzz
  library fribidi with_meson -Ddocs=false
  library pango1.0 with_meson -Dfontconfig=enabled -Dintrospection=disabled
  library gdk-pixbuf with_meson -Dbuiltin_loaders=all -Dintrospection=disabled \
    -D{man,tests,installed_tests,gio_sniffing}=false
  library check check
  library graphene with_meson -Dintrospection=disabled -D{tests,installed_tests}=false
  library libepoxy with_meson -Dtests=false
  library gtk4 with_meson -D{demos,build-examples,build-tests}=false \
    -D{introspection,media-gstreamer,print-cups}=disabled -Df16c=disabled
  library libadwaita-1 with_meson -Dintrospection=disabled -D{vapi,tests,examples}=false
}

here=$(cd "$(dirname "$0")" && pwd)
cache=$(realpath -m "$1")
wanted=("${@:2}")
prefix=$cache/prefix
host=x86_64-w64-mingw32
jobs=$(nproc)
level=${RONDA_OPTIMIZATION:-2}

# Ways of building. Each starts in the unpacked source.

with_meson() {
  # Some have no option that leaves these out.
  sed -i -E "/^ *subdir\('(bin|tests?|examples|utils?|tools|fuzzing|docs?|thumbnailer)'\)/d" meson.build
  find . -maxdepth 2 -name LINGUAS -exec cp "$here/../../po/LINGUAS" {} \;
  meson setup built --cross-file "$here/mingw.ini" --cross-file "$cache/prefix.ini" \
    --prefix "$prefix" --libdir lib --wrap-mode nodownload -Ddebug=false -Doptimization="$level" "$@"
  ninja -j "$jobs" -C built
  meson install -C built --no-rebuild --strip
  find . -path '*/icons/*' -name '*-symbolic.svg' ! -path './demos/*' -exec cp -t "$prefix/icons" {} +
}

with_cmake() {
  cmake -B built -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER="$host-gcc-posix" -DCMAKE_CXX_COMPILER="$host-g++-posix" \
    -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O$level" -DBUILD_SHARED_LIBS=ON "$@"
  ninja -j "$jobs" -C built install/strip
}

# with_configure FOLDERS OPTION…
with_configure() {
  local folder
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/$host/lib/pkgconfig ./configure --host "$host" \
    --prefix "$prefix" --disable-dependency-tracking CC="$host-gcc-posix" CFLAGS="-O$level" \
    LDFLAGS='-s -fstack-protector' "${@:2}"
  for folder in $1; do
    make -j "$jobs" -C "$folder" install
  done
}

intl() {
  cd gettext-runtime
  with_configure intl --disable-{static,java,csharp,libasprintf} --enable-threads=windows \
    CPPFLAGS=-D__USE_MINGW_ANSI_STDIO gt_cv_func_printf_posix=yes
}

expat() {
  cd expat
  sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat_config.h.cmake # As Debian's patches expect.
  with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

check() {
  with_cmake -DBUILD_TESTING=OFF
  cp "$prefix"/lib/libcheck{,_pic}.a # As Debian's patches call it.
}

zstd() {
  make -j "$jobs" -C lib install-{static,pc,includes} CC="$host-gcc-posix" AR="$host-ar" \
    PREFIX="$prefix" CFLAGS="-O$level" ZSTD_NO_ASM=1 ZSTD_LEGACY_SUPPORT=0 \
    ZSTD_LIB_{COMPRESSION,DICTBUILDER,DEPRECATED}=0
}

# describe NAME VERSION [LINKER OPTION], for pkg-config.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Libs: ${3:-}" \
    >"$prefix/lib/pkgconfig/$1.pc"
}

# As one file, which takes a fifth of the time.
harfbuzz() {
  "$host-g++-posix" "-O$level" -s -shared -fno-{exceptions,rtti,threadsafe-statics} -Wa,-mbig-obj \
    -DHAVE_{FREETYPE,GLIB} -DHB_EXTERN='__declspec(dllexport) extern' src/harfbuzz.cc \
    -I"$prefix"/{include/freetype2,include/glib-2.0,lib/glib-2.0/include} \
    -L"$prefix/lib" -lfreetype -lglib-2.0 \
    -o "$prefix/bin/libharfbuzz-0.dll" -Wl,--out-implib,"$prefix/lib/libharfbuzz.dll.a"
  cp src/hb*.h "$prefix/include"
  describe harfbuzz "$(sed -n 's/^#define HB_VERSION_STRING "\(.*\)"/\1/p' src/hb-version.h)" -lharfbuzz
}

# Baking must give the bits that it gives on Linux.
recast() {
  "$host-g++-posix" "-O$level" -DNDEBUG -ffp-contract=off -IRecast/Include -c Recast/Source/*.cpp
  "$host-ar" rcs "$prefix/lib/libRecast.a" ./*.o
  install -D -t "$prefix/include/recastnavigation" Recast/Include/*.h
}

# Sources.

# The system's own Debian mirrors, with lists of our own, so that nothing of the system's changes.
apt_source() {
  apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" "$@"
}

newest() {
  find "$cache/archives" -name "$1" ! -name '*.asc' ! -name '*.FAILED' | sort -V | tail -n 1
}

# A mirror may lack some files of a security update, so the release's own are fetched too.
fetch() {
  if [[ ! -f $cache/apt/updated ]]; then
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
      'Identifier: Packages' | sort -u >"$cache/apt/sources.list"
    apt_source update
    touch "$cache/apt/updated"
  fi
  cd "$cache/archives"
  apt_source source --download-only --only-source "$1" ||
    apt_source source --download-only --only-source "$1/bookworm" ||
    [[ -n $(newest "$1_*.orig.tar.*") ]]
}

# Leaves the source's exact version and its licence in the prefix.
unpack() {
  local upstream debian part name patch notes=$prefix/licences/$1
  upstream=$(newest "$1_*.orig.tar.*")
  debian=$(newest "$1_*.debian.tar.*")
  tar -xf "$upstream" --strip-components 1
  for part in "${upstream%.tar.*}"-*.tar.?z; do
    [[ -f $part ]] || continue
    name=${part##*.orig-}
    name=${name%.tar.*}
    mkdir -p "$name"
    tar -xf "$part" -C "$name" --transform 's,^[^/]*/,,S' # Not every part has a top folder.
  done
  if [[ -n $debian ]]; then
    tar -xf "$debian"
    [[ ! -f debian/patches/series ]] || sed 's/#.*//' debian/patches/series | while read -r patch _; do
      [[ -z $patch ]] || patch --batch --forward -p1 -i "debian/patches/$patch"
    done
    # Or make would take a patched file as a reason to run autoconf.
    find . -type f -exec touch -r "$upstream" {} +
  fi
  mkdir -p "$notes"
  basename -a "$upstream" ${debian:+"$debian"} >"$notes/SOURCE"
  find . -maxdepth 2 \( -ipath './COPYING*' -o -ipath './LICEN[CS]E*' -o -path ./debian/copyright \) \
    -xtype f -exec cp -L -t "$notes" {} +
}

# library SOURCE-PACKAGE COMMAND…
library() {
  local stamp=$cache/built/$1 source=$cache/sources/$1 log=$cache/built/$1.log
  ((${#wanted[@]} == 0)) || [[ " ${wanted[*]} " == *" $1 "* ]] || return 0
  [[ ! -f $stamp || $(<"$stamp") != "-O$level $*" ]] || return 0
  echo "Building $1 for Windows; see $log" >&2
  rm -rf "$source"
  mkdir -p "$source"
  (
    fetch "$1"
    cd "$source"
    unpack "$1"
    "${@:2}"
  ) >"$log" 2>&1
  rm -rf "$source"
  echo "-O$level $*" >"$stamp"
}

mkdir -p "$cache"/{apt/lists/partial,archives,built} "$prefix"/{bin,lib/pkgconfig,include,icons}
cat >"$cache/prefix.ini" <<END
[properties]
pkg_config_libdir = ['$prefix/lib/pkgconfig', '/usr/$host/lib/pkgconfig']

[binaries]
c = ['$host-gcc-posix', '-DLIBXML_STATIC', '-isystem', '$prefix/include', '-L$prefix/lib']
cpp = ['$host-g++-posix', '-isystem', '$prefix/include', '-L$prefix/lib']
END
table

# These are compiled from their headers, which are the same on every system.
cp -rp /usr/include/{tiny_gltf.h,tiny_obj_loader.h,nlohmann} "$prefix/include"
for name in tinygltf tinyobjloader nlohmann_json; do
  describe "$name" "$(pkg-config --modversion "$name")"
done
