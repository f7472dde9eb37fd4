// The native half of android.app.NativeActivity, and its configuration.

#include "standin.h"

#include <fcntl.h>
#include <jni.h>
#include <stdlib.h>
#include <string.h>

typedef struct ANativeActivity ANativeActivity;
typedef void (*callback)(ANativeActivity *activity, void *argument);

// The fields of ANativeActivityCallbacks, in their order.
static const char *const CALLBACKS[] = {
    "onStart",
    "onResume",
    "onSaveInstanceState",
    "onPause",
    "onStop",
    "onDestroy",
    "onWindowFocusChanged",
    "onNativeWindowCreated",
    "onNativeWindowResized",
    "onNativeWindowRedrawNeeded",
    "onNativeWindowDestroyed",
    "onInputQueueCreated",
    "onInputQueueDestroyed",
    "onContentRectChanged",
    "onConfigurationChanged",
    "onLowMemory",
};

struct ANativeActivity {
    callback *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject clazz;
    const char *internalDataPath, *externalDataPath;
    int32_t sdkVersion;
    void *instance, *assetManager;
    const char *obbPath;
};

int density_dpi;
static callback callbacks[COUNT(CALLBACKS)];
static ANativeActivity activity;
static ANativeWindow *window;

static void call(const char *name, void *argument) {
    for (size_t index = 0; index < COUNT(CALLBACKS); index++) {
        if (strcmp(CALLBACKS[index], name) != 0 || !callbacks[index]) continue;
        begin_wait(CALLBACKS[index]);
        callbacks[index](&activity, argument);
        end_wait();
    }
}

NATIVE(void, create, jobject object, jstring library, jstring entry, jstring files, jint api, jint dpi) {
    api_level = api;
    density_dpi = dpi;
    load_game((*env)->GetStringUTFChars(env, library, NULL));
    activity = (ANativeActivity){
        .callbacks = callbacks,
        .env = env,
        .clazz = (*env)->NewGlobalRef(env, object),
        .internalDataPath = (*env)->GetStringUTFChars(env, files, NULL),
        .sdkVersion = api,
        .assetManager = &activity,
    };
    (*env)->GetJavaVM(env, &activity.vm);
    void (*on_create)(ANativeActivity *, void *, size_t) = game_symbol((*env)->GetStringUTFChars(env, entry, NULL));
    if (!on_create) violation("the library lacks the entry point that the manifest names");
    begin_wait("onCreate");
    on_create(&activity, NULL, 0);
    end_wait();
}

NATIVE(void, notify, jstring name) {
    // Only onSaveInstanceState uses it.
    size_t size = 0;
    const char *text = (*env)->GetStringUTFChars(env, name, NULL);
    call(text, strstr(text, "InputQueue") ? (void *)input_queue() : &size);
    (*env)->ReleaseStringUTFChars(env, name, text);
}

NATIVE(void, focus, jboolean has_focus) { call("onWindowFocusChanged", has_focus ? (void *)1 : NULL); }

NATIVE(void, showSurface, jint width, jint height) {
    if (window) {
        window->width = width;
        window->height = height;
        call("onNativeWindowResized", window);
    } else {
        window = new_window(width, height);
        call("onNativeWindowCreated", window);
    }
    call("onContentRectChanged", (int32_t[]){0, 0, width, height});
    call("onNativeWindowRedrawNeeded", window);
}

NATIVE(void, destroySurface) {
    call("onNativeWindowDestroyed", window);
    window->is_destroyed = true;
    window = NULL;
}

NATIVE(jint, open, jstring path, jboolean writes) {
    const char *text = (*env)->GetStringUTFChars(env, path, NULL);
    int file = open(text, writes ? O_WRONLY : O_RDONLY);
    (*env)->ReleaseStringUTFChars(env, path, text);
    return file;
}

void ANativeActivity_finish(ANativeActivity *finished) { say("finish"); }

void *AAssetManager_fromJava(JNIEnv *env, jobject manager) { return manager ? &activity : NULL; }

// It holds only the density.
int *AConfiguration_new(void) { return calloc(1, sizeof(int)); }

void AConfiguration_delete(int *configuration) { free(configuration); }

void AConfiguration_copy(int *to, const int *from) { *to = *from; }

void AConfiguration_fromAssetManager(int *configuration, void *manager) { *configuration = density_dpi; }

int AConfiguration_getDensity(const int *configuration) { return *configuration; }

int AConfiguration_getSdkVersion(const int *configuration) { return api_level; }

void AConfiguration_getLanguage(const int *configuration, char *code) { memset(code, 0, 2); }

void AConfiguration_getCountry(const int *configuration, char *code) { memset(code, 0, 2); }

#define ANY(name) \
    int AConfiguration_get##name(const int *configuration) { return 0; }
ANY(Keyboard)
ANY(KeysHidden)
ANY(Mcc)
ANY(Mnc)
ANY(NavHidden)
ANY(Navigation)
ANY(Orientation)
ANY(ScreenLong)
ANY(ScreenSize)
ANY(Touchscreen)
ANY(UiModeNight)
ANY(UiModeType)
