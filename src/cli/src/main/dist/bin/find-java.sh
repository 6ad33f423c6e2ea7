# Sourced by the launchers. "find_java TOOL" sets java_home and java_version to those of the
# first Java 21 or later that has bin/TOOL, or exits with advice.

try_java() {
    [ -x "$1/bin/$tool" ] && [ -r "$1/release" ] || return 1
    java_version=
    while IFS='="' read -r key _ value _; do
        [ "$key" = JAVA_VERSION ] && java_version=$value
    done <"$1/release"
    [ "${java_version%%[!0-9]*}" -ge 21 ] 2>/dev/null && java_home=$1
}

find_java() {
    tool=$1
    try_java "${JAVA_HOME:-}" && return
    on_path=$(command -v "$tool") && on_path=$(readlink -f "$on_path" 2>/dev/null) &&
        try_java "${on_path%/bin/*}" && return
    for candidate in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /usr/local/*jdk* /opt/*jdk* /opt/java/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
        /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.asdf/installs/java/* \
        "${HOME:-}"/.local/share/mise/installs/java/* "${CONDA_PREFIX:-}"/lib/jvm; do
        try_java "$candidate" && return
    done
    echo "jeoul: found no JDK 21 or later. Install one (apt install openjdk-21-jdk, brew install openjdk," \
        "or https://adoptium.net), or set JAVA_HOME to it." >&2
    exit 2
}
