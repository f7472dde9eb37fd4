// Android's libc, libdl and properties, on top of glibc. Only what differs between the two is here.

#include "standin.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int api_level;

int __xpg_strerror_r(int error, char *buffer, size_t size);

int __system_property_get(const char *name, char *value) {
    enum { PROP_VALUE_MAX = 92 };
    if (strcmp(name, "ro.build.version.sdk") == 0) return snprintf(value, PROP_VALUE_MAX, "%d", api_level);
    const char *found = strcmp(name, "persist.sys.locale") == 0 ? getenv("STANDIN_LOCALE") : NULL;
    return snprintf(value, PROP_VALUE_MAX, "%s", found ? found : "");
}

// It has room for 56 bytes, and glibc's needs 64.
struct bionic_attributes {
    size_t stack_size;
};

static int attr_init(struct bionic_attributes *attributes) {
    attributes->stack_size = 1 << 20;
    return 0;
}

static int attr_setstacksize(struct bionic_attributes *attributes, size_t size) {
    attributes->stack_size = size;
    return 0;
}

static int succeed(void) { return 0; }

static int create_thread(pthread_t *thread, const struct bionic_attributes *wanted, void *(*run)(void *), void *data) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, wanted ? wanted->stack_size : 1 << 20);
    int error = pthread_create(thread, &attributes, run, data);
    pthread_attr_destroy(&attributes);
    return error;
}

static long bionic_sysconf(int name) {
    switch (name) {
    case 0x27:
    case 0x28:
        return sysconf(_SC_PAGESIZE);
    case 0x60:
    case 0x61:
        return sysconf(_SC_NPROCESSORS_ONLN);
    default:
        violation("the stand-in has no sysconf(%#x)", name);
    }
}

static void unsupported(void) { violation("a call was made whose structures the stand-in does not translate"); }

// A thread carries standard error to the log, and needs a moment to pass on a panic's message.
static void abort_slowly(void) {
    sleep(1);
    abort();
}

static void *egl, *vulkan;

static void *open_library(const char *name, int flags) {
    if (strcmp(name, game.path) == 0) return &game;
    if (strcmp(name, "libEGL.so") == 0) return egl = dlopen("libEGL.so.1", RTLD_NOW);
    if (strcmp(name, "libvulkan.so") == 0 && getenv("STANDIN_VULKAN")) {
        return vulkan = dlopen("libvulkan.so.1", RTLD_NOW);
    }
    if (strcmp(name, "libc.so") == 0 || strcmp(name, "libandroid.so") == 0) return &api_level;
    if (strcmp(name, "libnativewindow.so") == 0) return &api_level;
    // This fails too, and leaves a cause for dlerror.
    return dlopen("/system/lib64/absent.so", RTLD_NOW);
}

static void *find_symbol(void *library, const char *name) {
    if (library == &game) return game_symbol(name);
    if (library && library == egl) return egl_symbol(library, name);
    if (library && library == vulkan) return vulkan_symbol(library, name);
    return system_symbol(name);
}

static int find_address(const char *address, Dl_info *info) {
    *info = (Dl_info){.dli_fname = game.path, .dli_fbase = game.base};
    return address >= game.base && address < game.base + game.size;
}

static int each_library(int (*visit)(struct dl_phdr_info *, size_t, void *), void *data) {
    struct dl_phdr_info info = {
        .dlpi_addr = (uintptr_t)game.base,
        .dlpi_name = game.path,
        .dlpi_phdr = game.headers,
        .dlpi_phnum = game.header_count,
    };
    return visit(&info, sizeof info, data);
}

void *find_replacement(const struct replacement *table, size_t count, const char *name) {
    for (size_t index = 0; index < count; index++) {
        if (strcmp(table[index].name, name) == 0) return table[index].address;
    }
    return NULL;
}

void *system_symbol(const char *name) {
    static const struct replacement replacements[] = {
        {"__errno", __errno_location},
        {"__register_atfork", succeed},
        {"abort", abort_slowly},
        {"dl_iterate_phdr", each_library},
        {"dladdr", find_address},
        {"dlclose", succeed},
        {"dlopen", open_library},
        {"dlsym", find_symbol},
        {"getaddrinfo", unsupported},
        {"pthread_attr_destroy", succeed},
        {"pthread_attr_init", attr_init},
        {"pthread_attr_setstacksize", attr_setstacksize},
        {"pthread_create", create_thread},
        {"sigaction", unsupported},
        {"strerror_r", __xpg_strerror_r},
        {"sysconf", bionic_sysconf},
    };
    void *replacement = find_replacement(replacements, COUNT(replacements), name);
    if (replacement) return replacement;
    // The stand-in's own exports come first, and then those of the libraries that it links.
    Dl_info self;
    dladdr(system_symbol, &self);
    return dlsym(dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD), name);
}
