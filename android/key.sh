# shellcheck shell=bash
# Sourced by the scripts that sign: finds or makes the signing key, and its password.
# A password reaches keytool, apksigner and Gradle through the environment, since anyone on the
# machine can read a command line.

# Android refuses an update under another key, and uninstalling loses the saves. So the key is made
# once, outside the repository.
export REPRIEVE_KEYSTORE=${REPRIEVE_KEYSTORE:-${XDG_CONFIG_HOME:-$HOME/.config}/reprieve/android.keystore}
# Gradle would look for a relative path in its own folder.
[[ $REPRIEVE_KEYSTORE == /* ]] || REPRIEVE_KEYSTORE=$PWD/$REPRIEVE_KEYSTORE
password_file=$REPRIEVE_KEYSTORE.password
# Keys that were made by release 0.1.0 have this one.
public_password=reprieve

# Makes the key if there is none, and exports the password that opens it.
need_key() {
    if [[ -L $REPRIEVE_KEYSTORE && ! -e $REPRIEVE_KEYSTORE ]]; then
        echo "error: $REPRIEVE_KEYSTORE: it is a link to $(readlink "$REPRIEVE_KEYSTORE"), which is not there" >&2
        return 1
    fi
    [[ -e $REPRIEVE_KEYSTORE ]] || make_key
    find_password
    if [[ $REPRIEVE_KEYSTORE_PASSWORD == "$public_password" ]]; then
        echo "warning: $REPRIEVE_KEYSTORE has a public password; android/protect-key gives it a private one" >&2
    fi
}

find_password() {
    local candidates=("$public_password") password complaint
    local advice="restore $password_file, or set REPRIEVE_KEYSTORE_PASSWORD"
    if [[ $REPRIEVE_KEYSTORE_PASSWORD ]]; then
        candidates=("$REPRIEVE_KEYSTORE_PASSWORD")
        advice="check REPRIEVE_KEYSTORE_PASSWORD"
    elif [[ -e $password_file ]]; then
        # The public one is still right for an older copy of the key, and after a killed protect-key.
        candidates=("$(<"$password_file")" "$public_password")
    fi
    for password in "${candidates[@]}"; do
        export REPRIEVE_KEYSTORE_PASSWORD=$password
        complaint=$(keytool -list -keystore "$REPRIEVE_KEYSTORE" -alias reprieve \
            -storepass:env REPRIEVE_KEYSTORE_PASSWORD 2>&1 </dev/null) && return
    done
    echo "error: $REPRIEVE_KEYSTORE: cannot be opened ($(grep -m1 keytool <<<"$complaint")); if the password is wrong, $advice" >&2
    return 1
}

# The password is on disk before the key that needs it, and each appears whole or not at all.
make_key() (
    start_drafts
    local keep="its password"
    local chosen=$REPRIEVE_KEYSTORE_PASSWORD
    if [[ -z $chosen ]]; then
        need_password_file
        chosen=$(<"$password_file") keep=$password_file
    fi
    NEW_PASSWORD=$chosen keytool -genkeypair -keystore "$drafts/key" -alias reprieve -dname CN=Reprieve \
        -storepass:env NEW_PASSWORD -keyalg RSA -keysize 4096 -validity 20000 >&2 </dev/null
    publish "$drafts/key" "$REPRIEVE_KEYSTORE"
    echo "Made the signing key $REPRIEVE_KEYSTORE. Keep a copy of it and of $keep: every update needs both." >&2
)

# One that is there is never replaced: it may be all that opens a copy of the key.
need_password_file() {
    [[ -e $password_file ]] && return
    od -An -vtx1 -N24 /dev/urandom | tr -d ' \n' >"$drafts/password"
    publish "$drafts/password" "$password_file"
}

# Sets $drafts to a private folder on the key's own file system, until this shell ends.
start_drafts() {
    umask 077
    mkdir -p "$(dirname "$REPRIEVE_KEYSTORE")"
    drafts=$(mktemp -d "$REPRIEVE_KEYSTORE.draft-XXXXXX")
    trap 'rm -rf "$drafts"' EXIT
}

# A link never replaces a file, so of two builds at once the later takes what the earlier made.
publish() {
    sync "$1"
    ln "$1" "$2" || [[ -e $2 ]]
    sync "$(dirname "$2")"
}
