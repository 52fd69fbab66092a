# shellcheck shell=bash
# What the scripts and .ci/run share: packages and builds. Sourced, not run.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 2

# The names are those of Debian 12 and 13. Of a|b, the first that the release has will do.
core_packages=(
    cmake ninja-build libfmt-dev libstb-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev
)
run_packages=(
    "${core_packages[@]}" g++ pkgconf libcgif-dev libcli11-dev libminizip-dev libutf8proc-dev
    libimgui-dev libsdl2-dev fonts-dejavu-core
)
python_packages=(
    pybind11-dev python3-dev python3-pip python3-setuptools-whl python3-venv python3-wheel-whl
)
# shellcheck disable=SC2034 # The scripts that source this one use these.
windows_packages=(
    "${core_packages[@]}" bzip2 dpkg-dev g++-mingw-w64-x86-64-posix libcli11-dev libz-mingw-w64-dev
    xz-utils
)
# shellcheck disable=SC2034
test_packages=(
    "${run_packages[@]}" "${python_packages[@]}" python3-pytest 'libcatch2-dev|catch2'
    cc65 dpkg-dev file gettext imagemagick lintian python3 time x11-xkb-utils xauth xdotool xvfb
)

# The one that the packages above are for, whatever else is on the PATH.
python=/usr/bin/python3
# shellcheck disable=SC2034
[[ -x $python ]] || python=python3

# check_options SCRIPT ARGUMENT...: leaves unless each argument is an option for CMake.
check_options() {
    local argument
    for argument in "${@:2}"; do
        [[ $argument == -D* ]] && continue
        echo "usage: $1 [-DCMAKE_OPTION=VALUE...]" >&2
        exit 2
    done
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Install them as root, then try again." >&2
        exit 2
    fi
}

# One unreachable repository fails the update, though the others may have all that is needed.
update_package_lists() {
    as_root apt-get update -qq || echo "Some package lists could not be updated." >&2
}

is_installed() {
    local names
    IFS='|' read -ra names <<<"$1"
    [[ $(dpkg-query -W -f ' ${db:Status-Status} ' "${names[@]}" 2>/dev/null) == *' installed '* ]]
}

name_in_this_release() {
    if [[ $(apt-cache show "${1%%|*}" 2>/dev/null) ]]; then echo "${1%%|*}"; else echo "${1##*|}"; fi
}

# install_packages NAME...: installs those that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here, so these must already be installed, under any names: $*" >&2
        return
    fi
    local package missing=() names=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    update_package_lists
    for package in "${missing[@]}"; do names+=("$(name_in_this_release "$package")"); done
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${names[@]}"
}

# major_version COMMAND: the first number that its --version prints, or 0.
major_version() {
    local version
    version=$("$1" --version 2>/dev/null) || true
    if [[ $version =~ ([0-9]+)\.[0-9] ]]; then echo "${BASH_REMATCH[1]}"; else echo 0; fi
}

# Puts Emscripten and Node.js on the PATH, or fails and says what to install. Debian's are too old.
# They take 2 GB, so all checkouts share one copy.
use_web_tools() {
    if (($(major_version emcc) >= 4 && $(major_version node) >= 20)); then return 0; fi
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/iskra/emscripten-4.0.9
    if [[ ! -f $folder/is-whole ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The page needs emcc 4 and node 20 on the PATH, or else micromamba to install" \
                "them from conda-forge. See docs/installing.md." >&2
            return 1
        fi
        echo "Installing with micromamba, in $folder: emscripten nodejs" >&2
        micromamba create --yes --quiet --prefix "$folder" --override-channels \
            --channel conda-forge emscripten=4.0.9 'nodejs>=22' >&2 || return 1
        touch "$folder/is-whole"
    fi
    PATH=$folder/bin:$PATH
}

install_browser() {
    [[ -z ${ISKRA_BROWSER:-} ]] || return 0
    command -v chromium >/dev/null || install_packages chromium
    command -v chromium >/dev/null
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 options=()
    shift
    [[ -f $folder/CMakeCache.txt ]] || options+=(-G Ninja)
    if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
    cmake -S . -B "$folder" --log-level=WARNING "${options[@]}" "$@"
}

# build FOLDER [CMAKE_BUILD_OPTION...]
build() {
    cmake --build "$@" --parallel "$(nproc)"
}
