"""Gets the manifest through Debian's aapt, whose framework stops at API 29.

`before ID` rewrites the manifest's text, with an old stand-in for each newer name. `after APK`
prints the compiled manifest with the newer names' numbers in their place; Android reads only those.
"""

import struct
import sys
import zipfile

# Both are booleans. Attributes are sorted by id, and both ids are the highest in their element.
BACK = ("enableOnBackInvokedCallback", 0x0101066C)
BACK_STAND_IN = ("requestLegacyExternalStorage", 0x01010603)

NEW_CONFIG_CHANGES = {"grammaticalGender": 1 << 15, "fontWeightAdjustment": 1 << 28, "assetsPaths": 1 << 31}
OLD_CONFIG_CHANGES = 0x40007FFF


def before(manifest: str, application_id: str) -> str:
    for name in NEW_CONFIG_CHANGES:
        manifest = manifest.replace(f"|{name}", "")
    manifest = manifest.replace(BACK[0], BACK_STAND_IN[0])
    return manifest.replace("<manifest ", f'<manifest package="{application_id}" ')


def replace_number(compiled: bytes, old: int, new: int) -> bytes:
    old_bytes, new_bytes = struct.pack("<I", old), struct.pack("<I", new)
    if compiled.count(old_bytes) != 1:
        sys.exit(f"error: the compiled manifest does not hold {old:#x} exactly once")
    return compiled.replace(old_bytes, new_bytes)


def after(compiled: bytes) -> bytes:
    compiled = replace_number(compiled, BACK_STAND_IN[1], BACK[1])
    # The name is only for tools that print it. The new one is a letter shorter.
    old_name, new_name = (struct.pack("<H", len(name)) + name.encode("utf-16-le") for name, _ in (BACK_STAND_IN, BACK))
    compiled = compiled.replace(old_name, new_name.ljust(len(old_name), b"\0"))
    return replace_number(compiled, OLD_CONFIG_CHANGES, OLD_CONFIG_CHANGES | sum(NEW_CONFIG_CHANGES.values()))


if __name__ == "__main__":
    if sys.argv[1] == "before":
        sys.stdout.write(before(sys.stdin.read(), sys.argv[2]))
    else:
        sys.stdout.buffer.write(after(zipfile.ZipFile(sys.argv[2]).read("AndroidManifest.xml")))
