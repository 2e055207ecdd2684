#!/usr/bin/env bash
# Sourced by the scripts that run Windows programs.

# Installs Wine and the compiler for Windows, and points Wine at a new, private Windows in this folder.
prepare_wine() {
    local folder=$1
    .ci/apt-install gcc-mingw-w64-x86-64 wine wine64
    mkdir "$folder"
    x86_64-w64-mingw32-gcc -shared -o "$folder/bcryptprimitives.dll" .ci/bcryptprimitives.c
    export WINEPREFIX=$folder/prefix WINEPATH=Z:$folder WINEDEBUG=-all,err+module
    # These keep Wine from fetching .NET and a browser, and from adding to the desktop's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
}
