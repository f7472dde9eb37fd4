// What the parts of the stand-in share. Android's own types and numbers are from the NDK's reference.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
// Begins one of the native methods of standin.Native.
#define NATIVE(type, name, ...) \
    JNIEXPORT type JNICALL Java_standin_Native_##name(JNIEnv *env, jclass class, ##__VA_ARGS__)

// report.c
// Writes a line for the test to read. The game takes standard output for itself.
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));
// The game has broken one of Android's rules. It ends the process.
_Noreturn void violation(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Around anything that Android would give five seconds.
void begin_wait(const char *what);
void end_wait(void);
// The thread that runs the game, once it has a looper.
extern atomic_int game_thread;

// loader.c
struct library {
    char *base;
    size_t size;
    const char *path;
    const void *headers;
    int header_count;
};
extern struct library game;
void load_game(const char *path);
void *game_symbol(const char *name);

// bionic.c
extern int api_level;
struct replacement {
    const char *name;
    void *address;
};
void *find_replacement(const struct replacement *table, size_t count, const char *name);
// What Android would give the game for this import, or NULL.
void *system_symbol(const char *name);

// looper.c
typedef struct ALooper ALooper;
typedef int (*ALooper_callbackFunc)(int fd, int events, void *data);
ALooper *ALooper_prepare(int options);
int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback, void *data);
int ALooper_removeFd(ALooper *looper, int fd);

// input.c
typedef struct AInputQueue AInputQueue;
AInputQueue *input_queue(void);

// window.c
typedef struct ANativeWindow {
    atomic_int width, height, references;
    atomic_bool is_destroyed;
    // Whether EGL or Vulkan has it. Only one can at a time.
    atomic_bool is_connected;
} ANativeWindow;
extern int density_dpi;
ANativeWindow *new_window(int width, int height);
void use_window(const ANativeWindow *window, const char *function);
// Emulated rasterising takes seconds, so draw calls into the window are dropped unless its picture is
// wanted. Those into a texture are always made, since a later frame may show it.
bool is_frame_drawn(void);
// `pixels` are RGBA, and are read only if the frame was drawn. `stride` is in bytes.
void show_frame(const char *api, const uint8_t *pixels, int width, int height, ptrdiff_t stride);

// egl.c and vulkan.c
void *egl_symbol(void *library, const char *name);
void *vulkan_symbol(void *library, const char *name);
