// ALooper: a thread's list of descriptors to wait on.

#include "standin.h"

#include <jni.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { POLL_WAKE = -1, POLL_CALLBACK = -2, POLL_TIMEOUT = -3, EVENT_INPUT = 1, MOST_SOURCES = 8 };

struct source {
    int fd, ident;
    ALooper_callbackFunc callback;
    void *data;
};

struct ALooper {
    pthread_mutex_t lock;
    int wake, count;
    struct source sources[MOST_SOURCES];
    // Where the next search starts, so that a busy source cannot starve the others.
    unsigned turn;
};

static _Thread_local ALooper *current;
static ALooper *main_looper;

ALooper *ALooper_forThread(void) { return current; }

ALooper *ALooper_prepare(int options) {
    if (!current) {
        current = calloc(1, sizeof *current);
        current->wake = eventfd(0, EFD_NONBLOCK);
        if (main_looper) game_thread = gettid();
    }
    return current;
}

void ALooper_acquire(ALooper *looper) {}

void ALooper_release(ALooper *looper) {}

void ALooper_wake(ALooper *looper) { eventfd_write(looper->wake, 1); }

int ALooper_removeFd(ALooper *looper, int fd) {
    pthread_mutex_lock(&looper->lock);
    int before = looper->count;
    for (int index = before - 1; index >= 0; index--) {
        if (looper->sources[index].fd == fd) looper->sources[index] = looper->sources[--looper->count];
    }
    int removed = before - looper->count;
    pthread_mutex_unlock(&looper->lock);
    return removed;
}

int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback, void *data) {
    if (events != EVENT_INPUT) violation("the stand-in's looper waits only for input");
    if (!callback && ident < 0) violation("a descriptor has neither a callback nor an identifier");
    ALooper_removeFd(looper, fd);
    pthread_mutex_lock(&looper->lock);
    if (looper->count == MOST_SOURCES) violation("a looper is leaking descriptors");
    looper->sources[looper->count++] = (struct source){fd, ident, callback, data};
    pthread_mutex_unlock(&looper->lock);
    if (looper != current) ALooper_wake(looper);
    return 1;
}

int ALooper_pollOnce(int timeout_ms, int *fd, int *events, void **data) {
    if (!current) violation("ALooper_pollOnce on a thread with no looper");
    struct source sources[MOST_SOURCES];
    struct pollfd polled[MOST_SOURCES + 1];
    pthread_mutex_lock(&current->lock);
    int count = current->count;
    for (int index = 0; index < count; index++) {
        sources[index] = current->sources[(index + current->turn) % count];
        polled[index] = (struct pollfd){.fd = sources[index].fd, .events = POLLIN};
    }
    current->turn++;
    pthread_mutex_unlock(&current->lock);
    polled[count] = (struct pollfd){.fd = current->wake, .events = POLLIN};

    int result = poll(polled, count + 1, timeout_ms) == 0 ? POLL_TIMEOUT : POLL_WAKE;
    // As on Android, a wake-up is used up even when something else is what gets reported.
    eventfd_t wakes;
    eventfd_read(current->wake, &wakes);
    struct source found = {.ident = result};
    for (int index = 0; index < count; index++) {
        struct source it = sources[index];
        if (!polled[index].revents || found.ident >= 0) continue;
        if (it.callback) {
            if (!it.callback(it.fd, EVENT_INPUT, it.data)) ALooper_removeFd(current, it.fd);
            found.ident = POLL_CALLBACK;
        } else {
            found = it;
        }
    }
    if (fd) *fd = found.fd;
    if (events) *events = found.ident >= 0 ? EVENT_INPUT : 0;
    if (data) *data = found.data;
    return found.ident;
}

NATIVE(void, prepareMainLooper) { main_looper = ALooper_prepare(0); }

NATIVE(void, pollMainLooper) { ALooper_pollOnce(-1, NULL, NULL, NULL); }

NATIVE(void, wakeMainLooper) { ALooper_wake(main_looper); }
