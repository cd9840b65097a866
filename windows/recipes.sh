#!/bin/bash
# shellcheck disable=SC2154 # common.sh sets the folders
# How each library is built. A recipe starts in its unpacked source, and installs into $sysroot.
# They are in the order of pins.txt, where each comes after those that it needs.

with_meson() {
  meson setup _build --cross-file "$work/cross.ini" --prefix "$sysroot" --libdir lib \
    --wrap-mode nodownload --auto-features disabled -Ddebug=false -Doptimization=2 "$@"
  meson install -C _build
}

with_cmake() {
  cmake -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER="$host-gcc" -DCMAKE_CXX_COMPILER="$host-g++" -DCMAKE_RC_COMPILER="$host-windres" \
    -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 \
    -DCMAKE_FIND_ROOT_PATH="$sysroot" -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$sysroot" -DCMAKE_INSTALL_LIBDIR:PATH=lib -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc "$@"
  ninja -C _build install
}

configure() {
  ./configure --build="$(cc -dumpmachine)" --host="$host" --prefix="$sysroot" --disable-static \
    --disable-dependency-tracking CC="ccache $host-gcc" CFLAGS=-O2 CPPFLAGS="-I$sysroot/include" \
    LDFLAGS="-L$sysroot/lib" PKG_CONFIG_LIBDIR="$sysroot/lib/pkgconfig" "$@"
}

# For a library whose own build does not cross-compile, or builds much that we do not need.
link_dll() {
  local name=$1
  shift
  "$host-gcc" -shared -static-libgcc -o "$sysroot/bin/lib$name.dll" \
    -Wl,--out-implib,"$sysroot/lib/lib$name.dll.a" -L"$sysroot/lib" "$@"
}

# describe PKG-CONFIG-NAME LIBRARY [HEADER-FOLDER]
describe() {
  cat >"$sysroot/lib/pkgconfig/$1.pc" <<END
Name: $1
Description: $1
Version: $upstream_version
Libs: -L$sysroot/lib -l$2
Cflags: -I$sysroot/include/${3:-}
END
}

build_gettext() {
  cd gettext-runtime || return
  # mingw's printf already takes numbered arguments, so libintl need not replace it.
  configure --disable-{java,csharp,libasprintf,c++} --enable-threads=windows gt_cv_func_printf_posix=yes
  make -C intl install
}

build_zlib() {
  link_dll z -O2 ./*.c
  cp zlib.h zconf.h "$sysroot/include"
  describe zlib z
}

build_minizip() {
  link_dll minizip -O2 -I"$sysroot/include" ioapi.c iowin32.c unzip.c zip.c -lz
  install -D -t "$sysroot/include/minizip" ioapi.h iowin32.h unzip.h zip.h
  describe minizip minizip minizip
}

build_libffi() {
  configure --disable-{docs,multi-os-directory,symvers}
  make install
}

build_pcre2() {
  with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DBUILD_STATIC_LIBS=OFF -DPCRE2_SUPPORT_JIT=ON
}

build_glib2.0() {
  with_meson -Dtests=false -Dglib_debug=disabled -Dnls=enabled
}

build_libpng1.6() {
  with_cmake -DPNG_{TESTS,STATIC,EXECUTABLES}=OFF
}

build_libjpeg-turbo() {
  with_cmake -DWITH_{SIMD,TURBOJPEG}=OFF -DENABLE_STATIC=OFF
}

# GTK cannot be built without it, but Rebote reads no TIFF.
build_tiff() {
  with_cmake -DCMAKE_C_FLAGS_RELEASE=-O1 -Dtiff-{tools,tests,contrib,docs}=OFF \
    -D{cxx,jbig,lerc,lzma,zstd,webp,libdeflate,jpeg,old-jpeg,pixarlog,logluv,ccitt,thunder,next}=OFF
}

build_pixman() {
  with_meson -D{sse2,ssse3}=enabled
}

build_expat() {
  cd expat || return
  # One of Debian's fixes compares this with 1, where CMake leaves it empty.
  sed -i 's/cmakedefine XML_DTD$/& 1/' expat_config.h.cmake
  with_cmake -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

build_freetype() {
  with_meson -Dzlib=system
}

build_fontconfig() {
  with_meson
}

build_cairo() {
  # libtool takes a .def file or a pattern of names to export, and this gives it both.
  sed -i -E 's/-export-symbols-regex +[^ ]+//' src/Makefile.am
  GTKDOCIZE=true autoreconf --force --install
  configure --disable-{xlib,xcb,trace,gtk-doc} --enable-{ft,fc,win32,gobject,pdf,svg,ps} \
    ax_cv_c_float_words_bigendian=no CFLAGS='-O2 -D_FORTIFY_SOURCE=0'
  for part in src util/cairo-gobject util/cairo-script; do make -C "$part" install; done
}

build_harfbuzz() {
  ccache "$host-g++" -c -O2 -fno-{exceptions,rtti,threadsafe-statics} -DHB_DLL_EXPORT \
    -DHAVE_{FREETYPE,GDI} -I"$sysroot/include/freetype2" src/harfbuzz.cc
  link_dll harfbuzz harfbuzz.o -lfreetype -lgdi32
  install -D -t "$sysroot/include/harfbuzz" src/hb*.h
  describe harfbuzz harfbuzz harfbuzz
}

build_fribidi() {
  with_meson -Ddocs=false
}

build_pango1.0() {
  sed -i -E "/subdir\('(tests|utils|examples|tools)'\)/d" meson.build
  with_meson -D{cairo,fontconfig,freetype}=enabled
}

build_gdk-pixbuf() {
  with_meson -D{png,jpeg}=enabled -Dbuiltin_loaders=png,jpeg -D{man,tests,installed_tests}=false \
    -Drelocatable=true
}

build_libyaml() {
  link_dll yaml -O2 -Iinclude -DYAML_DECLARE_EXPORT -DYAML_VERSION_{MAJOR=0,MINOR=2,PATCH=5} \
    -DYAML_VERSION_STRING="\"$upstream_version\"" src/*.c
  cp include/yaml.h "$sysroot/include"
  describe yaml-0.1 yaml
}

build_cmark() {
  with_cmake -DCMARK_{TESTS,STATIC}=OFF
}

build_snowball() {
  # The stemmers are written in Snowball, whose compiler must run on this machine.
  make snowball CC='ccache cc'
  make libstemmer.a CC="ccache $host-gcc" AR="$host-ar"
  cp libstemmer.a "$sysroot/lib"
  cp include/libstemmer.h "$sysroot/include"
}

build_libsdl2() {
  # Its table for swapping in another SDL names functions of the video that is left out.
  sed -i 's/define SDL_DYNAMIC_API 1/define SDL_DYNAMIC_API 0/' src/dynapi/SDL_dynapi.h
  with_cmake -DSDL_{VIDEO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,LOCALE,MISC,FILESYSTEM}=OFF \
    -DSDL_{OPENGL,OPENGLES,VULKAN,STATIC,TEST}=OFF
}

build_libepoxy() {
  with_meson -Doptimization=1 -D{tests,x11}=false -D{egl,glx}=no
}

build_graphene() {
  with_meson -D{tests,installed_tests}=false
}

build_gtk4() {
  with_meson -Doptimization=1 -D{demos,build-examples,build-tests,x11-backend,wayland-backend}=false \
    -Dmedia-gstreamer=disabled
}

# libadwaita and GtkSourceView ask for a stack protector, which mingw keeps in a library.
with_meson_protected() {
  with_meson -Dc_link_args="-L$sysroot/lib -static-libgcc -l:libssp.a" "$@"
}

build_libadwaita-1() {
  with_meson_protected -D{vapi,tests,examples}=false
}

build_libxml2() {
  autoreconf --force --install
  configure --without-{python,iconv,icu,lzma,zlib,http,ftp,modules,debug,catalog,schematron,html,c14n} CFLAGS=-O1
  make install-libLTLIBRARIES install-pkgconfigDATA
  make -C include install
}

build_gtksourceview5() {
  sed -i -E "/subdir\('(tests|testsuite)'\)/d" meson.build
  with_meson_protected -Dvapi=false
}
