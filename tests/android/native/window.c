// ANativeWindow, and the frames that reach it.

#include "standin.h"

#include <jni.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { REFRESH_MICROSECONDS = 16667 };

static _Atomic(const char *) wanted_picture, current_picture;

// It is never freed, so that a late use can be caught.
ANativeWindow *new_window(int width, int height) {
    ANativeWindow *window = calloc(1, sizeof *window);
    window->width = width;
    window->height = height;
    return window;
}

void use_window(const ANativeWindow *window, const char *function) {
    if (window->is_destroyed) violation("%s on a destroyed window", function);
}

void ANativeWindow_acquire(ANativeWindow *window) {
    use_window(window, __func__);
    window->references++;
}

void ANativeWindow_release(ANativeWindow *window) {
    if (--window->references < 0) violation("a window was released more often than it was acquired");
}

int ANativeWindow_getWidth(ANativeWindow *window) {
    use_window(window, __func__);
    return window->width;
}

int ANativeWindow_getHeight(ANativeWindow *window) {
    use_window(window, __func__);
    return window->height;
}

int ANativeWindow_setBuffersGeometry(ANativeWindow *window, int width, int height, int format) {
    use_window(window, __func__);
    if (width || height) violation("the stand-in's buffers have only the window's size");
    return 0;
}

int ANativeWindow_setFrameRate(ANativeWindow *window, float hertz, int8_t compatibility) {
    use_window(window, __func__);
    if (api_level < 30) violation("%s needs API 30", __func__);
    say("rate %.0f", hertz);
    return 0;
}

bool is_frame_drawn(void) { return current_picture != NULL; }

static void write_ppm(const char *path, const uint8_t *pixels, int width, int height, ptrdiff_t stride) {
    FILE *file = fopen(path, "w");
    fprintf(file, "P6 %d %d 255\n", width, height);
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < width; x++) fwrite(pixels + y * stride + x * 4, 3, 1, file);
    }
    fclose(file);
}

void show_frame(const char *api, const uint8_t *pixels, int width, int height, ptrdiff_t stride) {
    if (current_picture) {
        write_ppm(current_picture, pixels, width, height, stride);
        say("picture %s", current_picture);
    }
    current_picture = atomic_exchange(&wanted_picture, NULL);
    say("frame %s %dx%d", api, width, height);
    usleep(REFRESH_MICROSECONDS);
}

NATIVE(void, wantPicture, jstring path) { wanted_picture = (*env)->GetStringUTFChars(env, path, NULL); }
