// Android's EGL, on top of Mesa's with no display. A pbuffer stands for each window surface.

#include "standin.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <stdlib.h>

// A window changes shape when the phone turns, and a pbuffer cannot.
enum { LONGEST_SIDE = 1024, MOST_ATTRIBUTES = 64 };

static void *mesa;
static EGLSurface window_surface;
static ANativeWindow *window;
static EGLint own_error;

#define MESA(function) ((__typeof__(&function))dlsym(mesa, #function))
#define GL(function) ((__typeof__(&function))MESA(eglGetProcAddress)(#function))

static EGLDisplay get_display(EGLNativeDisplayType unused) {
    return MESA(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
}

static const char *query_string(EGLDisplay display, EGLint name) {
    if (display == EGL_NO_DISPLAY) return "EGL_EXT_client_extensions EGL_KHR_platform_android";
    return MESA(eglQueryString)(display, name);
}

static EGLBoolean choose_config(EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint room,
                                EGLint *count) {
    EGLint list[MOST_ATTRIBUTES] = {EGL_RED_SIZE, 8, EGL_BUFFER_SIZE, 32, EGL_ALPHA_SIZE, 8}, *end = list + 6;
    for (; *wanted != EGL_NONE && end < list + MOST_ATTRIBUTES - 2; wanted += 2) {
        *end++ = wanted[0];
        *end++ = wanted[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[1];
    }
    *end = EGL_NONE;
    return MESA(eglChooseConfig)(display, list, configs, room, count);
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config, ANativeWindow *target,
                                        const EGLint *wanted) {
    use_window(target, "eglCreateWindowSurface");
    if (atomic_exchange(&target->is_connected, true)) {
        own_error = EGL_BAD_ALLOC;
        return EGL_NO_SURFACE;
    }
    EGLint list[] = {EGL_WIDTH, LONGEST_SIDE, EGL_HEIGHT, LONGEST_SIDE, EGL_NONE, 0, EGL_NONE};
    for (; *wanted != EGL_NONE; wanted += 2) {
        if (wanted[0] != EGL_GL_COLORSPACE) continue;
        list[4] = wanted[0];
        list[5] = wanted[1];
    }
    window = target;
    return window_surface = MESA(eglCreatePbufferSurface)(display, config, list);
}

static EGLBoolean destroy_surface(EGLDisplay display, EGLSurface surface) {
    if (surface == window_surface) {
        window->is_connected = false;
        window_surface = EGL_NO_SURFACE;
    }
    return MESA(eglDestroySurface)(display, surface);
}

static EGLint get_error(void) {
    EGLint error = own_error ? own_error : MESA(eglGetError)();
    own_error = 0;
    return error;
}

static EGLBoolean swap_buffers(EGLDisplay display, EGLSurface surface) {
    static uint8_t pixels[LONGEST_SIDE * LONGEST_SIDE * 4];
    if (surface != window_surface) violation("eglSwapBuffers on a surface that has no window");
    use_window(window, "eglSwapBuffers");
    int width = window->width, height = window->height;
    if (is_frame_drawn()) {
        GL(glBindFramebuffer)(GL_READ_FRAMEBUFFER, 0);
        GL(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
    ptrdiff_t stride = (ptrdiff_t)width * 4;
    show_frame("gles", pixels + (height - 1) * stride, width, height, -stride);
    return EGL_TRUE;
}

// The window's picture is in a renderbuffer.
static bool is_drawn(void) {
    GLint kind = GL_NONE;
    GL(glGetFramebufferAttachmentParameteriv)(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &kind);
    return kind == GL_TEXTURE || is_frame_drawn();
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    if (is_drawn()) GL(glDrawArraysInstanced)(mode, first, count, instances);
}

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices, GLsizei instances) {
    if (is_drawn()) GL(glDrawElementsInstanced)(mode, count, type, indices, instances);
}

static void blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1, GLint to_y1,
                 GLbitfield mask, GLenum filter) {
    if (is_frame_drawn()) GL(glBlitFramebuffer)(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask, filter);
}

static void *get_proc_address(const char *name);

static const struct replacement REPLACEMENTS[] = {
    {"eglChooseConfig", choose_config},
    {"eglCreateWindowSurface", create_window_surface},
    {"eglDestroySurface", destroy_surface},
    {"eglGetDisplay", get_display},
    {"eglGetError", get_error},
    {"eglGetProcAddress", get_proc_address},
    {"eglQueryString", query_string},
    {"eglSwapBuffers", swap_buffers},
    {"glBlitFramebuffer", blit},
    {"glDrawArraysInstanced", draw_arrays},
    {"glDrawElementsInstanced", draw_elements},
};

static void *get_proc_address(const char *name) {
    void *replacement = find_replacement(REPLACEMENTS, COUNT(REPLACEMENTS), name);
    return replacement ? replacement : (void *)MESA(eglGetProcAddress)(name);
}

void *egl_symbol(void *library, const char *name) {
    mesa = library;
    void *replacement = find_replacement(REPLACEMENTS, COUNT(REPLACEMENTS), name);
    return replacement ? replacement : dlsym(mesa, name);
}
