#!/usr/bin/env bash
# package.sh BUILD PREFIX OUT: makes the portable zip, the installer and the zip for games, from a
# build for Windows and the libraries in PREFIX.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
build=$(realpath "$1")
prefix=$2
out=$(realpath -m "$3")
host=x86_64-w64-mingw32
version=$(sed -n 's/^Version: //p' "$build/meson-private/ronda.pc")
tools=ronda-$version-windows
library=libronda-$version-win64

# Beside a program goes each DLL that it needs and that Windows does not have.
add_dlls() {
  local name folder
  for name in $("$host-objdump" -p "$1" | sed -n 's/.*DLL Name: //p'); do
    for folder in "$prefix/bin" "/usr/$host/lib" "$(dirname "$("$host-gcc-posix" -print-libgcc-file-name)")"; do
      [[ -f $folder/$name && ! -f $tools/$name ]] || continue
      "$host-strip" -o "$tools/$name" "$folder/$name"
      add_dlls "$tools/$name"
    done
  done
}

# add_licences FOLDER DEBIAN-PACKAGE…: Debian's notices refer to the texts in common-licenses.
add_licences() {
  local package
  cp "$root/LICENSE" "$1/LICENSE.txt"
  for package in "${@:2}" gcc-mingw-w64-base mingw-w64-common; do
    install -Dm644 "/usr/share/doc/$package/copyright" "$1/licences/$package/copyright"
  done
  cp -rL /usr/share/common-licenses "$1/licences"
}

gather_tools() {
  mkdir -p "$tools"/{etc/{fonts,gtk-4.0},fonts,share/glib-2.0/schemas}
  cp installed/bin/*.exe "$tools"
  add_dlls "$tools/ronda.exe"
  add_dlls "$tools/ronda-editor.exe"
  cp -r installed/share/{ronda,locale} "$tools/share"
  rm -r "$tools/share/ronda/csharp"
  while read -r language; do
    cp "$prefix/share/locale/$language"/LC_MESSAGES/{glib20,gtk40,libadwaita,gdk-pixbuf}.mo \
      "$tools/share/locale/$language/LC_MESSAGES"
  done <"$root/po/LINGUAS"
  cp "$prefix"/share/glib-2.0/schemas/*.xml installed/share/glib-2.0/schemas
  glib-compile-schemas --targetdir "$tools/share/glib-2.0/schemas" installed/share/glib-2.0/schemas
  "$here/icons.sh" "$tools/share/icons/Adwaita" "$prefix/icons"
  cp "$here/fonts.conf" "$tools/etc/fonts"
  cp "$here/settings.ini" "$tools/etc/gtk-4.0"
  cp /usr/share/fonts/opentype/cantarell/Cantarell-{Regular,Bold,ExtraBold}.otf "$tools/fonts"
  cp -r "$prefix/licences" "$tools"
  rm -r "$tools/licences/check"
  add_licences "$tools" adwaita-icon-theme fonts-cantarell libz-mingw-w64 libtinygltf-dev \
    libtinyobjloader-dev nlohmann-json3-dev wasi-libc
}

gather_library() {
  mkdir -p "$library"/{bin,lib,licences}
  cp installed/bin/ronda.dll "$library/bin"
  cp -r installed/lib/{*.a,cmake} "$prefix/lib/libxml2.a" "$library/lib"
  cp -r installed/include "$library"
  cp installed/share/{lua/5.1/ronda.lua,ronda/csharp/Ronda.cs} "$library"
  cp -r "$prefix/licences/libxml2" "$library/licences"
  add_licences "$library"
}

make_installer() {
  # shellcheck disable=SC2016
  find "$tools" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' \
    -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134' >removals.nsh
  makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFOLDER="$PWD/$tools" \
    -DREMOVALS="$PWD/removals.nsh" -DICON="$build/editor/base/platform/ronda.ico" \
    -DOUTPUT="$out/$tools-setup.exe" "$here/installer.nsi"
}

rm -rf "$build/staged"
rm -f "$out/$tools.zip" "$out/$library.zip"
mkdir -p "$build/staged" "$out"
cd "$build/staged"
meson install -C "$build" --no-rebuild --quiet --strip --destdir "$PWD/installed"
gather_tools
gather_library
zip -qr "$out/$tools.zip" "$tools"
zip -qr "$out/$library.zip" "$library"
make_installer
printf '%s\n' "$out/$tools.zip" "$out/$tools-setup.exe" "$out/$library.zip"
