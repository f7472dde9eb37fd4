// Talks to the test, and watches for an app that has stopped answering.

#include "standin.h"

#include <jni.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SAMPLES_PER_SECOND = 10, PATIENCE = 5 * SAMPLES_PER_SECOND, VIOLATION_STATUS = 70 };

atomic_int game_thread;
static FILE *test;
static _Atomic(const char *) awaited;
static atomic_int idle_samples;

static void say_list(const char *prefix, const char *format, va_list arguments) {
    flockfile(test);
    fputs(prefix, test);
    vfprintf(test, format, arguments);
    fputc('\n', test);
    fflush(test);
    funlockfile(test);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list("", format, arguments);
    va_end(arguments);
}

void violation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_list("violation ", format, arguments);
    va_end(arguments);
    _exit(VIOLATION_STATUS);
}

void begin_wait(const char *what) {
    idle_samples = 0;
    awaited = what;
}

void end_wait(void) { awaited = NULL; }

static bool is_game_asleep(void) {
    char path[64], status[512] = "";
    snprintf(path, sizeof path, "/proc/self/task/%d/stat", game_thread);
    FILE *file = fopen(path, "r");
    if (!file) return game_thread != 0;
    fgets(status, sizeof status, file);
    fclose(file);
    return strstr(status, ") S ") != NULL;
}

// Work takes many times longer under qemu, so only the time that the game spends blocked is counted.
static void *watch(void *unused) {
    for (;;) {
        usleep(1000000 / SAMPLES_PER_SECOND);
        const char *what = awaited;
        if (!what || !is_game_asleep()) {
            idle_samples = 0;
        } else if (++idle_samples >= PATIENCE) {
            violation("%s was kept waiting for 5 s", what);
        }
    }
}

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *machine, void *reserved) {
    test = fdopen(dup(STDOUT_FILENO), "w");
    pthread_t thread;
    pthread_create(&thread, NULL, watch, NULL);
    return JNI_VERSION_1_6;
}

NATIVE(void, say, jstring line) {
    const char *text = (*env)->GetStringUTFChars(env, line, NULL);
    say("%s", text);
    (*env)->ReleaseStringUTFChars(env, line, text);
}

NATIVE(void, violation, jstring rule) { violation("%s", (*env)->GetStringUTFChars(env, rule, NULL)); }

int __android_log_write(int priority, const char *tag, const char *text) {
    say("log %.*s", (int)strcspn(text, "\n"), text);
    return 1;
}
