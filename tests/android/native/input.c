// AInputQueue and its events. The test sends one at a time, and waits until the game has finished it.

#include "standin.h"

#include <jni.h>
#include <semaphore.h>
#include <sys/eventfd.h>

enum { TYPE_KEY = 1, TYPE_MOTION = 2, AXIS_X = 0, AXIS_Y = 1, AXIS_PRESSURE = 2, MOST_POINTERS = 4 };
enum { VIRTUAL_KEYBOARD = -1, TOUCHSCREEN = 4 };

typedef struct {
    int type, action, key;
    size_t count;
    struct {
        float id, x, y;
    } pointers[MOST_POINTERS];
} AInputEvent;

struct AInputQueue {
    int fd;
    ALooper *looper;
    AInputEvent event;
    atomic_bool is_taken, was_handled;
    sem_t finished;
};

static AInputQueue only_queue;

AInputQueue *input_queue(void) {
    if (!only_queue.fd) {
        only_queue.fd = eventfd(0, EFD_NONBLOCK);
        sem_init(&only_queue.finished, 0, 0);
    }
    return &only_queue;
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int ident, ALooper_callbackFunc callback,
                              void *data) {
    queue->looper = looper;
    ALooper_addFd(looper, queue->fd, ident, 1, callback, data);
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    if (queue->looper) ALooper_removeFd(queue->looper, queue->fd);
    queue->looper = NULL;
}

int AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    enum { WOULD_BLOCK = -11 };
    eventfd_t count;
    if (eventfd_read(queue->fd, &count) != 0) return WOULD_BLOCK;
    queue->is_taken = true;
    *event = &queue->event;
    return 0;
}

int AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }

static const AInputEvent *held(const AInputEvent *event, int type) {
    if (!only_queue.is_taken) violation("an input event was used after it was finished");
    if (type && type != event->type) violation("an input event was read as the wrong type");
    return event;
}

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int was_handled) {
    held(event, 0);
    queue->is_taken = false;
    queue->was_handled = was_handled;
    sem_post(&queue->finished);
}

static size_t pointer(const AInputEvent *event, size_t index) {
    if (index >= held(event, TYPE_MOTION)->count) violation("a touch has no pointer %zu", index);
    return index;
}

int AInputEvent_getType(const AInputEvent *event) { return held(event, 0)->type; }

int AInputEvent_getDeviceId(const AInputEvent *event) {
    return held(event, 0)->type == TYPE_KEY ? VIRTUAL_KEYBOARD : TOUCHSCREEN;
}

int AKeyEvent_getAction(const AInputEvent *event) { return held(event, TYPE_KEY)->action; }

int AKeyEvent_getKeyCode(const AInputEvent *event) { return held(event, TYPE_KEY)->key; }

int AKeyEvent_getMetaState(const AInputEvent *event) { return 0; }

int AKeyEvent_getRepeatCount(const AInputEvent *event) { return 0; }

int AMotionEvent_getAction(const AInputEvent *event) { return held(event, TYPE_MOTION)->action; }

size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return held(event, TYPE_MOTION)->count; }

int AMotionEvent_getPointerId(const AInputEvent *event, size_t index) {
    return (int)event->pointers[pointer(event, index)].id;
}

float AMotionEvent_getAxisValue(const AInputEvent *event, int axis, size_t index) {
    index = pointer(event, index);
    if (axis == AXIS_X || axis == AXIS_Y) return axis == AXIS_X ? event->pointers[index].x : event->pointers[index].y;
    return axis == AXIS_PRESSURE ? 1 : 0;
}

static bool dispatch(AInputEvent event) {
    only_queue.event = event;
    begin_wait("an input event");
    eventfd_write(only_queue.fd, 1);
    while (sem_wait(&only_queue.finished) != 0) continue;
    end_wait();
    return only_queue.was_handled;
}

NATIVE(jboolean, key, jint action, jint key) {
    return dispatch((AInputEvent){.type = TYPE_KEY, .action = action, .key = key});
}

NATIVE(jboolean, motion, jint action, jfloatArray pointers) {
    jsize length = (*env)->GetArrayLength(env, pointers);
    AInputEvent event = {.type = TYPE_MOTION, .action = action, .count = length / 3};
    if (event.count > MOST_POINTERS) violation("the stand-in has only %d fingers", MOST_POINTERS);
    (*env)->GetFloatArrayRegion(env, pointers, 0, length, (float *)event.pointers);
    return dispatch(event);
}
